// Which amulets a game has, and the lists of them that its files write.
#include "kits/match3/content/loading.h"

#include "content/suggest.h"
#include "kits/match3/words/words.h"

#include <stdlib.h>
#include <string.h>

static const char *own_picture(const m3_loading *load, const char *id) {
    return m3_use_media(load, "amulets", id);
}

// A built-in picture stands in by its name alone only in a game that draws none of its own, so
// that a lost file is still an error in a game that does.
static const char *picture_by_id(const m3_loading *load, const char *id) {
    if (!load->has_media) return NULL;
    if (load->has_amulet_pictures) return own_picture(load, id);
    return pl_load_builtin_picture(load->loader, id, NULL);
}

// An id is in English more often than not, so it takes an English plural.
static const char *plural_of(pl_arena *arena, const char *name) {
    static const struct {
        const char *one, *many;
    } endings[] = {{"fish", "fish"},     {"sheep", "sheep"},
                   {"deer", "deer"},     {"mouse", "mice"},
                   {"goose", "geese"},   {"tooth", "teeth"},
                   {"foot", "feet"},     {"child", "children"},
                   {"woman", "women"},   {"snowman", "snowmen"},
                   {"leaf", "leaves"},   {"loaf", "loaves"},
                   {"wolf", "wolves"},   {"elf", "elves"},
                   {"knife", "knives"},  {"ato", "atoes"},
                   {"mango", "mangoes"}, {"fox", "foxes"},
                   {"box", "boxes"},     {"ss", "sses"},
                   {"us", "uses"},       {"sh", "shes"},
                   {"ch", "ches"},       {"x", "xes"},
                   {"s", "s"},           {"ay", "ays"},
                   {"ey", "eys"},        {"oy", "oys"},
                   {"y", "ies"},         {"", "s"}};
    int i = 0;
    while (!pl_text_ends(name, endings[i].one)) i++;
    return pl_format(arena, "%.*s%s", (int)(strlen(name) - strlen(endings[i].one)), name,
                     endings[i].many);
}

static bool speaks_english(const m3_loading *load) {
    const char *language = load->content->catalogue->language;
    return pl_text_is(language, "en") || pl_text_starts(language, "en-");
}

// A built-in picture's name is English, and so is no name in a game in another language.
static void name_amulet(const m3_loading *load, m3_amulet_type *amulet, int number) {
    pl_words words = {load->arena, load->content->catalogue};
    char *name = pl_text_copy(load->arena, amulet->id);
    for (char *hyphen = strchr(name, '-'); hyphen; hyphen = strchr(hyphen, '-')) *hyphen = ' ';
    amulet->name = pl_capitalised(load->arena, name);
    amulet->plural = plural_of(load->arena, name);
    if (speaks_english(load) || !amulet->picture || !pl_text_starts(amulet->picture, "builtin:"))
        return;
    amulet->name = PL_SAY(words, SAY_AMULETS_NUMBERED, {"n", .number = number});
    amulet->plural = PL_SAY(words, SAY_EVENT_COLLECT_DEFAULT);
}

static void add(m3_loading *load, const char *id) {
    if (!id || !m3_is_id(id) || pl_text_is(id, "sun")) return;
    if (pl_index_get(&load->content->amulet_places, id) >= 0) return;
    const char *picture = picture_by_id(load, id);
    if (load->has_media && !picture) return;
    pl_index_set(load->arena, &load->content->amulet_places, id, load->content->amulets.count);
    *PL_PUSH(load->arena, load->content->amulets) =
        (m3_amulet_type){.id = id, .meaning = "", .picture = picture};
}

static void add_all(m3_loading *load, pl_texts ids) {
    for (int i = 0; i < ids.count; i++) add(load, ids.items[i]);
}

static void add_lists(m3_loading *load, const m3_amulet_lists *lists) {
    for (int i = 0; i < lists->written.count; i++) {
        add(load, lists->written.items[i].id);
        add_all(load, lists->written.items[i].ids);
    }
}

static void add_described(m3_loading *load, m3_amulet_type amulet) {
    if (!m3_is_id(amulet.id) || pl_text_is(amulet.id, "sun")) return;
    if (pl_index_get(&load->content->amulet_places, amulet.id) >= 0) return;
    const char *written = amulet.picture;
    amulet.picture = own_picture(load, amulet.id);
    if (load->has_media && !amulet.picture && *written) {
        pl_place place = pl_at_field(amulet.json, "picture");
        amulet.picture = pl_load_picture(load->loader, written, place);
    } else if (load->has_media && !amulet.picture) {
        amulet.picture = picture_by_id(load, amulet.id);
        if (!amulet.picture) return;
    }
    pl_index_set(load->arena, &load->content->amulet_places, amulet.id,
                 load->content->amulets.count);
    *PL_PUSH(load->arena, load->content->amulets) = amulet;
}

static int compare_ids(const void *one, const void *other) {
    return strcmp(((const m3_amulet_type *)one)->id, ((const m3_amulet_type *)other)->id);
}

static void add_named(m3_loading *load) {
    const m3_content *content = load->content;
    for (int i = 0; i < content->media.count; i++) {
        const m3_media *media = &content->media.items[i];
        if (pl_text_is(media->folder, "amulets")) add(load, media->name);
    }
    for (int i = 0; i < content->stops.count; i++)
        add_lists(load, &content->stops.items[i].amulets);
    for (int i = 0; i < content->chambers.count; i++) {
        add_lists(load, &content->chambers.items[i].amulets);
    }
    for (int i = 0; i < content->events.count; i++) {
        add_lists(load, &content->events.items[i].amulets);
        add(load, content->events.items[i].goal.written_amulet);
    }
    for (int i = 0; i < content->covers.count; i++)
        add(load, content->covers.items[i].written_amulet);
    const m3_on_show *shown = &content->settings.amulets_on_show;
    add(load, shown->written.button);
    add(load, shown->written.how_to_play);
    add_all(load, shown->written.previews);
}

void m3_gather_amulets(m3_loading *load) {
    m3_content *content = load->content;
    const m3_amulet_type *described = content->amulets.items;
    int count = content->amulets.count;
    content->amulets.items = NULL;
    content->amulets.count = content->amulets.capacity = 0;
    for (int i = 0; i < count; i++) add_described(load, described[i]);
    int first_unnamed = content->amulets.count;
    add_named(load);
    if (content->amulets.count > first_unnamed) {
        qsort(content->amulets.items + first_unnamed,
              (size_t)(content->amulets.count - first_unnamed), sizeof(m3_amulet_type),
              compare_ids);
    }
    for (int i = 0; i < content->amulets.count; i++) {
        if (i >= first_unnamed) name_amulet(load, &content->amulets.items[i], i + 1);
        pl_index_set(load->arena, &load->content->amulet_places, content->amulets.items[i].id, i);
    }
    for (int i = 0; load->has_media && i < count; i++) {
        const char *id = described[i].id;
        if (!m3_is_id(id) || pl_index_get(&load->content->amulet_places, id) >= 0 ||
            own_picture(load, id))
            continue;
        pl_warning(load->problems, "missing-picture", pl_at_field(described[i].json, "id"),
                   "the amulet \"%s\" has no picture, so no stop can use it", m3_clip(load, id));
        pl_fix(load->problems, "add images/amulets/%s.svg, or name a built-in one as \"picture\"",
               m3_clip(load, id));
    }
}

static const char *nearest_amulet(const m3_loading *load, const char *id) {
    pl_nearest nearest = {.word = id};
    if (!pl_problems_have_room(load->problems)) return NULL;
    for (int i = 0; i < load->content->amulets.count; i++) {
        pl_nearest_offer(&nearest, load->content->amulets.items[i].id);
    }
    for (int i = 0; !load->has_amulet_pictures && i < load->loader->pictures.count; i++) {
        pl_nearest_offer(&nearest, load->loader->pictures.names[i]);
    }
    return nearest.best;
}

int m3_settle_amulet(const m3_loading *load, const char *id, const pl_json *place) {
    int amulet = pl_index_get(&load->content->amulet_places, id);
    if (amulet >= 0 || !pl_load_is_valid(load->loader, place)) return amulet;
    const char *shown = m3_clip(load, id), *nearest = nearest_amulet(load, id);
    if (pl_text_is(id, "sun")) {
        pl_error(load->problems, "unknown-id", pl_at(place),
                 "\"sun\" is a special, which runs of five make, and not an amulet");
        pl_fix(load->problems, "name another amulet");
    } else if (!m3_is_id(id)) {
        m3_check_id(load->loader, place, (void *)&id);
    } else if (pl_load_is_complete(load->loader, "amulet") || load->has_amulet_pictures) {
        pl_error(load->problems, "unknown-id", pl_at(place),
                 "there is no amulet \"%s\": images/amulets/ has no picture of that name", shown);
        const char *remedy = pl_format(load->arena, "add images/amulets/%s.svg", shown);
        if (nearest) {
            pl_fix(load->problems, "write \"%s\", or %s", nearest, remedy);
        } else {
            pl_fix(load->problems, "%s, or an amulet file with a built-in \"picture\"", remedy);
        }
    }
    return -1;
}

m3_amulet_list m3_settle_amulet_list(const m3_loading *load, pl_texts ids, const pl_json *list,
                                     int least) {
    m3_amulet_list settled = {0};
    if (ids.count < least || ids.count > M3_MAX_KINDS) {
        pl_error(load->problems, "amulet-count", pl_at(list),
                 "this list needs %d to %d amulets, and has %d", least, M3_MAX_KINDS, ids.count);
        pl_fix(load->problems, "%s %d", ids.count < least ? "add" : "take away",
               ids.count < least ? least - ids.count : ids.count - M3_MAX_KINDS);
        return settled;
    }
    bool sound = true;
    for (int i = 0; i < ids.count; i++) {
        int amulet = m3_settle_amulet(load, ids.items[i], pl_json_item(list, i));
        for (int before = 0; amulet >= 0 && before < i; before++) {
            if (settled.amulets[before] != amulet) continue;
            pl_error(load->problems, "repeated", pl_at(pl_json_item(list, i)),
                     "\"%s\" is in this list twice", m3_clip(load, ids.items[i]));
            pl_fix(load->problems, "put another amulet in its place");
            amulet = -1;
        }
        settled.amulets[i] = amulet;
        sound &= amulet >= 0;
    }
    settled.count = sound ? ids.count : 0;
    return settled;
}

void m3_settle_amulet_lists(const m3_loading *load, m3_amulet_lists *lists, const pl_json *owner,
                            int least) {
    const pl_json *written = m3_sound_member(load, owner, "amulets");
    if (!written) return;
    bool nested = pl_json_is(pl_json_item(written, 0), PL_JSON_ARRAY);
    pl_texts ids = {0};
    for (int i = 0; i < lists->written.count; i++) {
        const pl_json *item = pl_json_item(written, i);
        const m3_written_amulets *entry = &lists->written.items[i];
        if (pl_json_is(item, PL_JSON_ARRAY) != nested) {
            pl_error(load->problems, "wrong-type", pl_at(item),
                     "\"amulets\" mixes single amulets with lists of them");
            pl_fix(load->problems, "write one list of amulets, or only lists inside the list");
            return;
        }
        if (nested) {
            *PL_PUSH(load->arena, *lists) = m3_settle_amulet_list(load, entry->ids, item, least);
        } else {
            *PL_PUSH(load->arena, ids) = entry->id;
        }
    }
    if (!nested) *PL_PUSH(load->arena, *lists) = m3_settle_amulet_list(load, ids, written, least);
}

int m3_find_amulet(const m3_content *content, const char *id) {
    return pl_index_get(&content->amulet_places, id);
}
