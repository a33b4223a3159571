// Gives each thing its picture, and reports those that are missing or left over.
#include "kits/match3/content/loading.h"

#include "content/picture.h"
#include "content/suggest.h"

#include <string.h>

// As a file's name is read: trimmed, in lower case, with hyphens for spaces, and no ending.
static const char *tidy(const m3_loading *load, const char *written) {
    char *name = pl_text_lower(load->arena, pl_text_trim(load->arena, written));
    if (pl_media_type(name)) *strrchr(name, '.') = '\0';
    for (char *space = strchr(name, ' '); space; space = strchr(space, ' ')) *space = '-';
    return name;
}

static void report_missing(const m3_loading *load, pl_place place, const char *folder,
                           const char *name, const char *otherwise) {
    const char *shown = m3_clip(load, name), *nearest = m3_nearest_media(load, folder, name);
    pl_error(load->problems, "missing-picture", place, "there is no picture \"%s\" in images/%s/",
             shown, folder);
    const char *hint = nearest ? pl_format(load->arena, " (there is a \"%s\")", nearest) : "";
    pl_fix(load->problems, "add images/%s/%s.svg%s%s%s", folder, shown, hint,
           otherwise ? ", or " : "", otherwise ? otherwise : "");
}

static bool has_id(const m3_loading *load, const pl_json *thing) {
    return m3_sound_member(load, thing, "id");
}

// A theme shows none of the kit's own scenery: its backdrop stands in.
static const char *built_in_scenery(const m3_loading *load, const char *name, bool *is_known) {
    bool is_kits = pl_text_index(m3_scenery_names, name) >= 0;
    const char *backdrop = is_kits ? NULL : pl_backdrop_picture(load->arena, name);
    *is_known = is_kits || backdrop;
    return is_kits && !m3_theme(load->content)->has_colours
               ? pl_format(load->arena, "kit:backdrops/%s", name)
               : backdrop;
}

static const char *scenery_advice(const m3_loading *load) {
    return pl_format(
        load->arena,
        "give the game a \"theme\", or write as \"scenery\" a backdrop or one of the kit's: %s",
        pl_choices_text(load->arena, m3_scenery_names, -1));
}

static const char *named_scene(const m3_loading *load, const pl_json *written, const char *folder,
                               const char *text) {
    const char *name = tidy(load, text), *path = m3_use_media(load, folder, name);
    bool is_scenery = pl_text_is(folder, "backdrops");
    bool is_known = path != NULL;
    if (!path && is_scenery) path = built_in_scenery(load, name, &is_known);
    if (!is_known && pl_load_is_valid(load->loader, written)) {
        report_missing(load, pl_at(written), folder, name,
                       is_scenery ? scenery_advice(load) : NULL);
    }
    return path;
}

static const char *stop_scene(const m3_loading *load, int index, const char *key, const char *text,
                              bool needed) {
    const m3_stop *stop = &load->content->stops.items[index];
    bool is_scenery = pl_text_is(key, "scenery");
    const char *folder = is_scenery ? "backdrops" : "boards";
    if (m3_is_written(stop->json, key)) {
        return named_scene(load, pl_json_get(stop->json, key), folder, text);
    }
    const char *path = m3_use_media(load, folder, stop->id);
    if (!path) path = m3_use_media(load, folder, pl_format(load->arena, "%d", index + 1));
    if (!path && needed && has_id(load, stop->json) && !stop->json->damaged) {
        report_missing(load, pl_at_field(stop->json, "id"), folder, stop->id,
                       is_scenery ? scenery_advice(load) : "name another as \"board_backing\"");
    }
    return path;
}

static bool has_folder(const m3_loading *load, const char *folder) {
    return pl_files_under(load->loader->files, pl_format(load->arena, "images/%s/", folder)).count;
}

static void find_for_levels(const m3_loading *load) {
    const m3_content *content = load->content;
    // A game that draws only some scenery of its own has the kit's board in front of it.
    bool draws_boards = has_folder(load, "boards") || load->has_amulet_pictures;
    for (int i = 0; i < content->stops.count; i++) {
        m3_stop *stop = &content->stops.items[i];
        stop->scenery =
            stop_scene(load, i, "scenery", stop->scenery, !m3_theme(content)->has_colours);
        bool is_built_in = stop->scenery
                               ? strchr(stop->scenery, ':') != NULL
                               : m3_theme(content)->has_colours || !has_folder(load, "boards");
        stop->board_backing =
            stop_scene(load, i, "board_backing", stop->board_backing, draws_boards && !is_built_in);
    }
    for (int i = 0; i < content->chambers.count; i++) {
        m3_chamber *chamber = &content->chambers.items[i];
        const pl_json *written = pl_json_get(chamber->json, "scenery");
        chamber->scenery = m3_is_written(chamber->json, "scenery")
                               ? named_scene(load, written, "backdrops", chamber->scenery)
                               : m3_use_media(load, "backdrops", chamber->id);
        if (!chamber->scenery && chamber->at >= 0) {
            chamber->scenery = content->stops.items[chamber->at].scenery;
        }
    }
}

// What a thing's `key` names: a file in `folder`, or a built-in picture.
static const char *named_picture(const m3_loading *load, const pl_json *thing, const char *key,
                                 const char *folder) {
    const pl_json *written = m3_sound_member(load, thing, key);
    if (!written) return NULL;
    const char *name = tidy(load, pl_json_text(written, ""));
    const char *path = m3_use_media(load, folder, name);
    if (!path) path = pl_load_builtin_picture(load->loader, name, NULL);
    if (path) return path;
    if (strchr(name, '/') || !pl_text_is_ascii(name))
        return pl_load_picture(load->loader, written->text, pl_at(written));
    pl_nearest builtin = {.word = name};
    for (int i = 0; pl_problems_have_room(load->problems) && i < load->loader->pictures.count;
         i++) {
        pl_nearest_offer(&builtin, load->loader->pictures.names[i]);
    }
    report_missing(load, pl_at(written), folder, name,
                   pl_format(load->arena, "name a built-in picture, such as \"%s\"",
                             builtin.best ? builtin.best : "sparkles"));
    return NULL;
}

// The same, or with nothing written the file that is named after the thing.
static const char *needed_picture(const m3_loading *load, const pl_json *thing, const char *id,
                                  const char *key, const char *folder) {
    if (m3_is_written(thing, key)) return named_picture(load, thing, key, folder);
    const char *path = m3_use_media(load, folder, id);
    if (!path && has_id(load, thing) && !thing->damaged) {
        report_missing(load, pl_at_field(thing, "id"), folder, id,
                       pl_format(load->arena, "name a built-in picture as \"%s\"", key));
    }
    return path;
}

static void find_for_cover(const m3_loading *load, m3_cover *cover) {
    cover->picture = needed_picture(load, cover->json, cover->id, "picture", "covers");
    for (int left = 0; left <= M3_MAX_COVER_LAYERS; left++) {
        const char *name = pl_format(load->arena, "%s-%d", cover->id, left);
        const char *own =
            left >= 1 && left <= cover->layers ? m3_use_media(load, "covers", name) : NULL;
        cover->pictures[left] = own ? own : cover->picture;
    }
}

static void find_for_goals(const m3_loading *load, const m3_stop *stop) {
    for (int i = 0; i < stop->goals.count; i++) {
        m3_goal *goal = &stop->goals.items[i];
        bool has_pieces = goal->type == M3_GOAL_DROP && load->has_media;
        goal->picture = has_pieces ? named_picture(load, goal->json, "picture", "pieces") : NULL;
    }
}

static void find_for_things(const m3_loading *load) {
    const m3_content *content = load->content;
    for (int i = 0; i < content->boons.count; i++) {
        m3_boon *boon = &content->boons.items[i];
        boon->picture = needed_picture(load, boon->json, boon->id, "icon", "icons/boons");
    }
    for (int i = 0; i < content->badges.count; i++) {
        m3_badge *badge = &content->badges.items[i];
        badge->picture = needed_picture(load, badge->json, badge->id, "picture", "badges");
    }
    for (int i = 0; i < content->covers.count; i++) find_for_cover(load, &content->covers.items[i]);
    for (int i = 0; i < content->relics.count; i++) {
        m3_relic *relic = &content->relics.items[i];
        relic->picture = m3_use_media(load, "relics", relic->id);
        if (!relic->picture) relic->picture = m3_use_media(load, "icons/relics", relic->id);
        const char *named = named_picture(load, relic->json, "icon", "icons/relics");
        if (!relic->picture) relic->picture = named;
    }
    for (int i = 0; i < content->stall.count; i++) {
        m3_stall_item *item = &content->stall.items[i];
        const pl_ints *boons = &item->gives.boons;
        item->picture = named_picture(load, item->json, "icon", "icons/stall");
        if (item->picture || boons->count != 1 || boons->items[0] < 0) continue;
        item->picture = content->boons.items[boons->items[0]].picture;
    }
}

#define FIND_PLAIN_PICTURES(things)                                                                \
    for (int thing = 0; thing < (things).count; thing++)                                           \
    find_plain_picture(load, (things).items[thing].json, &(things).items[thing].picture)

static void find_plain_picture(const m3_loading *load, const pl_json *thing, const char **picture) {
    *picture = pl_load_picture(load->loader, *picture, pl_at_field(thing, "picture"));
}

// These kinds have no folder of pictures.
static void find_plain_pictures(const m3_loading *load) {
    const m3_content *content = load->content;
    FIND_PLAIN_PICTURES(content->stops);
    FIND_PLAIN_PICTURES(content->shapes);
    FIND_PLAIN_PICTURES(content->trials);
    FIND_PLAIN_PICTURES(content->curses);
    FIND_PLAIN_PICTURES(content->omens);
    FIND_PLAIN_PICTURES(content->events);
    FIND_PLAIN_PICTURES(content->chambers);
    FIND_PLAIN_PICTURES(content->treasury);
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) FIND_PLAIN_PICTURES(content->looks[kind]);
    pl_icons_load(load->loader, content->game.pictures);
}

static bool is_gilded(const char *name) {
    if (!pl_text_starts(name, "gilded")) return false;
    const char *rest = name + strlen("gilded");
    return !*rest || (rest[0] == '-' && rest[1] && !rest[1 + strspn(rest + 1, "0123456789")]);
}

// The look whose own folder this is, or NULL.
static m3_look *owner(const m3_loading *load, const m3_media *media, const char *group,
                      m3_look_kind kind) {
    if (!pl_text_starts(media->folder, group)) return NULL;
    const char *id = media->folder + strlen(group);
    int place = pl_load_find(load->loader, m3_look_tables[kind].name, id, NULL);
    return place < 0 ? NULL : &load->content->looks[kind].items[place];
}

static void find_for_looks(const m3_loading *load) {
    const m3_content *content = load->content;
    for (int i = 0; i < content->media.count; i++) {
        m3_media *media = &content->media.items[i];
        m3_look *floor = owner(load, media, "floors/", M3_FLOOR_SETS);
        if (floor && is_gilded(media->name)) {
            *PL_PUSH(load->arena, floor->gilded) = media->path;
            media->used = true;
        }
        if (owner(load, media, "amulet-sets/", M3_AMULET_SETS)) {
            media->used = pl_text_is(media->name, "sun") ||
                          pl_index_get(&load->content->amulet_places, media->name) >= 0;
        }
    }
    for (int i = 0; i < content->looks[M3_FLOOR_SETS].count; i++) {
        m3_look *floor = &content->looks[M3_FLOOR_SETS].items[i];
        const char *folder = pl_format(load->arena, "floors/%s", floor->id);
        floor->bare = m3_use_media(load, folder, "bare");
        floor->thick = m3_use_media(load, folder, "thick");
        const char *missing[3];
        int count = 0;
        if (!floor->bare) missing[count++] = "bare";
        if (!floor->thick) missing[count++] = "thick";
        if (!floor->gilded.count) missing[count++] = "gilded";
        if (count == 0 || !has_id(load, floor->json)) continue;
        pl_error(load->problems, "missing-picture", pl_at_field(floor->json, "id"),
                 "there is no picture %s in images/%s/",
                 pl_choices_text(load->arena, missing, count), m3_clip(load, folder));
        pl_fix(load->problems, "a floor set needs bare.svg, thick.svg and gilded.svg there");
    }
}

static void report_unused(const m3_loading *load, const m3_media *media, const char *message,
                          const char *fix, const char *nearest) {
    pl_warning(load->problems, "unused-file", pl_at_file(media->path), "%s", message);
    if (nearest) {
        pl_fix(load->problems, "rename it \"%s\", or remove it", nearest);
    } else {
        pl_fix(load->problems, "%s, or remove it", fix);
    }
}

static const char *nearest_id(const m3_loading *load, const char *name, const char *target) {
    pl_nearest nearest = {.word = name};
    int count =
        pl_problems_have_room(load->problems) ? pl_thing_count(load->loader->things, target) : 0;
    for (int i = 0; i < count; i++)
        pl_nearest_offer(&nearest, pl_thing_id(load->loader->things, target, i));
    return nearest.best;
}

// A misspelt name or a broken file leaves a picture unused, and is reported by itself.
static void check_unused(const m3_loading *load, const m3_media *media) {
    if (pl_text_is(media->folder, "backdrops") || pl_text_is(media->folder, "boards")) {
        report_unused(load, media, "no stop or chamber uses this picture",
                      "name it in a stop's \"scenery\" or \"board_backing\"", NULL);
    } else if (pl_text_is(media->folder, "relics")) {
        report_unused(load, media, "no relic has this picture's name as its id",
                      "name it after a relic", nearest_id(load, media->name, "relic"));
    } else if (owner(load, media, "amulet-sets/", M3_AMULET_SETS)) {
        report_unused(load, media, "no amulet has this picture's name", "name it after an amulet",
                      m3_nearest_media(load, "amulets", media->name));
    }
}

static void forget_names(const m3_content *content) {
    for (int i = 0; i < content->stops.count; i++) {
        content->stops.items[i].scenery = content->stops.items[i].board_backing = NULL;
    }
    for (int i = 0; i < content->chambers.count; i++) content->chambers.items[i].scenery = NULL;
    for (int i = 0; i < content->boons.count; i++) content->boons.items[i].picture = NULL;
    for (int i = 0; i < content->badges.count; i++) content->badges.items[i].picture = NULL;
    for (int i = 0; i < content->covers.count; i++) content->covers.items[i].picture = NULL;
    for (int i = 0; i < content->relics.count; i++) content->relics.items[i].picture = NULL;
    for (int i = 0; i < content->stall.count; i++) content->stall.items[i].picture = NULL;
}

void m3_find_pictures(m3_loading *load) {
    const m3_content *content = load->content;
    int errors = load->problems->errors;
    for (int i = 0; i < content->stops.count; i++) find_for_goals(load, &content->stops.items[i]);
    find_plain_pictures(load);
    if (!load->has_media) {
        forget_names(content);
        return;
    }
    find_for_levels(load);
    find_for_things(load);
    find_for_looks(load);
    bool all_sound = load->warns && load->problems->errors == errors;
    for (const char *const *kind = PL_NAMES("stop", "chamber", "relic"); *kind; kind++) {
        all_sound &= pl_load_is_complete(load->loader, *kind);
    }
    for (int i = 0; all_sound && i < content->media.count; i++) {
        if (!content->media.items[i].used) check_unused(load, &content->media.items[i]);
    }
}
