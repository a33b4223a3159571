// text.jsonc: its nested groups become dotted keys, which are compared with those the kit shows.
#include "kits/match3/content/loading.h"

#include "kits/match3/words/wording.h"

enum { MAX_KEYS_NAMED = 12, LONGEST_KEY = 200 };

typedef struct {
    pl_key key;
    const pl_json *value;
} group;

typedef struct {
    m3_loading *load;
    pl_index used; // the keys that the kit shows
    pl_texts unused;
    const pl_json *first_unused;
    bool sound;
} reading;

const char *m3_written_text(const m3_content *content, const char *key) {
    int place = pl_index_get(&content->text_index, key);
    return place < 0 ? NULL : content->texts.items[place];
}

static void read_value(reading *r, const char *key, const pl_json *value) {
    pl_arena *arena = r->load->arena;
    m3_content *content = r->load->content;
    if (value->type == PL_JSON_OBJECT) {
        r->sound &= !value->damaged;
        for (int i = 0; i < value->count; i++) {
            const pl_json *member = &value->items[i];
            read_value(r, pl_format(arena, "%.*s.%s", LONGEST_KEY, key, member->key), member);
        }
    } else if (value->type == PL_JSON_STRING) {
        pl_index_set(arena, &content->text_index, key, content->texts.count);
        *PL_PUSH(arena, content->texts) = value->text;
        if (pl_index_get(&r->used, key) >= 0) return;
        *PL_PUSH(arena, r->unused) = key;
        if (!r->first_unused) r->first_unused = value;
    } else if (value->type != PL_JSON_NULL) {
        r->sound = false;
        if (value->type == PL_JSON_BROKEN) return;
        pl_error(r->load->problems, "wrong-type", pl_at(value), "\"%s\" is %s, and must be text",
                 m3_clip(r->load, key), pl_json_type_name(value));
        pl_fix(r->load->problems,
               "write one piece of text in double quotes, with \\n for a new line");
    }
}

static void list_used(reading *r) {
    static const char *const optional[] = {"title.name", "title.sub", "names.article",
                                           "names.article_mid_sentence"};
    pl_arena *arena = r->load->arena;
    for (const m3_phrase *phrase = m3_wording; phrase->key; phrase++) {
        pl_index_set(arena, &r->used, phrase->key, 0);
    }
    for (int i = 0; i < PL_COUNT(optional); i++) pl_index_set(arena, &r->used, optional[i], 0);
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        const char *name = pl_text_lower(arena, r->load->content->settings.difficulty[i].name);
        pl_index_set(arena, &r->used, pl_format(arena, "difficulty.%s", name), 0);
        pl_index_set(arena, &r->used, pl_format(arena, "difficulty_names.%s", name), 0);
    }
}

static const char *name_keys(const m3_loading *load, pl_texts keys) {
    pl_buf out = {.arena = load->arena};
    for (int i = 0; i < PL_MIN(keys.count, MAX_KEYS_NAMED); i++) {
        pl_buf_format(&out, "%s%s", i ? ", " : "", m3_clip(load, keys.items[i]));
    }
    if (keys.count > MAX_KEYS_NAMED)
        pl_buf_format(&out, " and %d more", keys.count - MAX_KEYS_NAMED);
    return pl_buf_string(&out);
}

static void compare_keys(const reading *r, const char *path) {
    const m3_loading *load = r->load;
    if (r->unused.count > 0) {
        pl_note(load->problems, "unused-text", pl_at_key(r->first_unused),
                "the kit never shows these texts: %s", name_keys(load, r->unused));
        pl_fix(load->problems, "check their spelling; otherwise they do no harm");
    }
    pl_texts missing = {0};
    const m3_phrase *first = NULL;
    for (const m3_phrase *phrase = m3_wording; phrase->key; phrase++) {
        if (phrase->own || m3_written_text(load->content, phrase->key)) continue;
        *PL_PUSH(load->arena, missing) = phrase->key;
        if (!first) first = phrase;
    }
    if (!first || !r->sound) return;
    pl_warning(load->problems, "missing-text", pl_at_file(path),
               "these texts are missing, so the kit's own words stand in: %s",
               name_keys(load, missing));
    pl_fix(load->problems, "add each to its group; the kit's %s is \"%s\"", first->key,
           m3_clip(load, first->text));
}

void m3_read_texts(m3_loading *load) {
    PL_LIST_OF(group) groups = {0};
    const pl_file_kind *kind = &m3_file_kinds[M3_TEXT_FILE];
    int errors = load->problems->errors;
    if (!pl_load_kind(load->loader, kind, &groups)) return;
    reading r = {.load = load, .sound = load->problems->errors == errors};
    if (load->warns) list_used(&r);
    for (int i = 0; i < groups.count; i++) {
        const group *entry = &groups.items[i];
        if (entry->value && entry->key.name[0] != '$')
            read_value(&r, entry->key.name, entry->value);
    }
    bool is_jsonc = pl_files_find(load->loader->files, kind->path);
    if (load->warns) compare_keys(&r, is_jsonc ? kind->path : "content/text.json");
}
