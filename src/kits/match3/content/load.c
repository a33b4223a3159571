// Loads a journey: reads every kind of file, then settles and checks them in order of need.
#include "kits/match3/content/loading.h"
#include "kits/match3/words/words.h"

bool m3_recognises(const pl_files *files) {
    for (int kind = 0; kind < M3_SETTINGS_FILE; kind++) {
        bool is_shared = kind >= M3_ACHIEVEMENT_FILES && kind <= M3_ENDING_FILES; // by all kits
        if (!is_shared && pl_files_under(files, m3_file_kinds[kind].path).count > 0) return true;
    }
    return false;
}

bool m3_is_written(const pl_json *object, const char *key) {
    const pl_json *member = pl_json_get(object, key);
    return member && member->type != PL_JSON_NULL;
}

const pl_json *m3_sound_member(const m3_loading *load, const pl_json *object, const char *key) {
    const pl_json *member = pl_json_get(object, key);
    return m3_is_written(object, key) && pl_load_is_valid(load->loader, member) ? member : NULL;
}

const char *m3_clip(const m3_loading *load, const char *text) {
    return pl_text_clip(load->arena, text, 60);
}

void m3_require(const m3_loading *load, const pl_json *object, const char *key, const char *owner,
                const char *example) {
    if (!object || object->damaged || m3_is_written(object, key)) return;
    pl_error(load->problems, "missing-field", pl_at(object), "%s needs \"%s\"", owner, key);
    pl_fix(load->problems, "add \"%s\": %s", key, example);
}

static void read_files(m3_loading *load) {
    m3_content *content = load->content;
    void *const lists[] = {
        [M3_STOP_FILES] = &content->stops,
        [M3_SHAPE_FILES] = &content->shapes,
        [M3_AMULET_FILES] = &content->amulets,
        [M3_TRIAL_FILES] = &content->trials,
        [M3_BOON_FILES] = &content->boons,
        [M3_BADGE_FILES] = &content->badges,
        [M3_COVER_FILES] = &content->covers,
        [M3_CURSE_FILES] = &content->curses,
        [M3_OMEN_FILES] = &content->omens,
        [M3_RELIC_FILES] = &content->relics,
        [M3_CHAMBER_FILES] = &content->chambers,
        [M3_STALL_FILES] = &content->stall,
        [M3_TREASURY_FILES] = &content->treasury,
        [M3_SETTINGS_FILE] = &content->settings,
        [M3_GAME_FILE] = &content->game,
        [M3_ACHIEVEMENT_FILES] = &content->story.achievements,
        [M3_ENDING_FILES] = &content->story.endings,
    };
    for (int kind = 0; kind < PL_COUNT(lists); kind++) {
        if (lists[kind]) pl_load_kind(load->loader, &m3_file_kinds[kind], lists[kind]);
    }
    for (int look = 0; look < M3_LOOK_KINDS; look++) {
        pl_load_kind(load->loader, &m3_file_kinds[M3_LOOK_FILES + look], &content->looks[look]);
    }
    pl_load_kind(load->loader, &m3_file_kinds[M3_EDITION_FILE], &content->edition);
    m3_read_events(load);
    m3_declare_relics(load);
    pl_load_resolve(load->loader);
}

static const char *first_of(const char *one, const char *other) {
    return !pl_text_empty(one) ? one : !pl_text_empty(other) ? other : NULL;
}

static void name_game(const m3_loading *load, pl_game_info *info) {
    m3_content *content = load->content;
    const m3_edition *edition = &content->edition;
    if (m3_sound_member(load, edition->json, "try_key") &&
        pl_text_is(edition->try_key, edition->save_key)) {
        pl_error(load->problems, "same-key", pl_at_field(edition->json, "try_key"),
                 "\"try_key\" is the same as \"save_key\", so a try-out would overwrite a save");
        pl_fix(load->problems, "write \"%s-try\"", m3_clip(load, edition->save_key));
    }
    const char *name = pl_written_pattern(content->catalogue, "title.name");
    const char *line = pl_written_pattern(content->catalogue, "title.sub");
    info->id = first_of(content->game.common.id, edition->file);
    info->title = first_of(name, first_of(content->game.common.title, edition->name));
    info->tagline = first_of(content->game.common.tagline, line);
    info->save_key = first_of(edition->save_key, NULL);
    info->try_key = first_of(edition->try_key, NULL);
    info->picture = first_of(m3_use_media(load, "", "favicon"),
                             content->amulets.count ? content->amulets.items[0].picture : NULL);
    const char *folder = first_of(load->loader->files->name, "Journey");
    content->title = first_of(info->title, first_of(pl_path_stem(load->arena, folder), folder));
}

// A stop's tune is named after it, and "default" stands in for any.
static const char *const *tune_names(const m3_loading *load) {
    int count = load->content->stops.count;
    const char **names = PL_NEW(load->arena, const char *, count + 2);
    for (int i = 0; i < count; i++) names[i] = load->content->stops.items[i].id;
    names[count] = "default";
    return names;
}

const m3_content *m3_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info) {
    m3_loading load = {
        .loader = loader,
        .arena = loader->arena,
        .problems = loader->problems,
        .content = PL_NEW(loader->arena, m3_content, 1),
        .rules = rules,
        .has_media = !loader->no_media,
        .warns = !loader->quick,
    };
    m3_content *content = load.content;
    content->things = loader->things;
    read_files(&load);
    pl_settings_apply(loader, &content->game.common, content->game.json, &m3_vocabulary, info);
    m3_settle_appearance(&load, info);
    content->catalogue = info->catalogue;
    m3_read_media(&load);
    m3_gather_amulets(&load);
    m3_gather_letters(&load);
    m3_settle_settings(&load);
    m3_settle_things(&load);
    m3_settle_levels(&load);
    m3_settle_events(&load);
    m3_settle_looks(&load);
    m3_find_pictures(&load);
    m3_settle_story(&load);
    m3_lay_out_map(&load);
    name_game(&load, info);
    info->tunes = tune_names(&load);
    return content;
}
