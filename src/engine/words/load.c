// Lays a game's language and its author's own texts over the English, and checks them.
#include "content/suggest.h"
#include "engine/assets.h"
#include "engine/words/private.h"

#include <string.h>

enum { MAX_KEY_BYTES = 200, MAX_SEARCHES = 200 };

static const char *const translated_languages[] = {"de", "es", "fr", NULL};

const pl_field pl_text_file_root = {.type = PL_MAP, .item = &(const pl_field){.type = PL_ANY}};

typedef struct {
    pl_loader *loader;
    pl_catalogue *catalogue;
    int searches; // for a nearest key, each of which compares them all
} loading;

static void index_phrases(pl_arena *arena, pl_catalogue *catalogue) {
    for (int set = 0; set < PL_PHRASE_SETS; set++) {
        const pl_phrase *phrases = pl_phrases_of(catalogue, set);
        int count = 0;
        for (; phrases && phrases[count].key; count++) {
            pl_index_set(arena, &catalogue->phrases, phrases[count].key,
                         PL_BEFORE_PHRASES(set) + 1 + count);
        }
        catalogue->patterns[set] = PL_NEW(arena, const char *, count);
    }
}

// Gives the phrase with that key, or -1.
static int set_pattern(pl_catalogue *catalogue, const char *key, const char *pattern) {
    int phrase = pl_index_get(&catalogue->phrases, key);
    if (phrase >= 0)
        catalogue->patterns[phrase / PL_PHRASES_IN_A_SET][phrase % PL_PHRASES_IN_A_SET - 1] =
            pattern;
    return phrase;
}

static void set_patterns(pl_catalogue *catalogue, const pl_json *text) {
    for (int i = 0; i < pl_json_count(text); i++)
        set_pattern(catalogue, text->items[i].key, text->items[i].text);
}

static const pl_json *read_translation(pl_loader *loader, pl_catalogue *catalogue,
                                       const char *path) {
    pl_bytes bytes = loader->assets->get(loader->assets, path);
    if (!bytes.data) return NULL;
    *PL_PUSH(loader->arena, catalogue->sources) = (pl_catalogue_source){path, bytes};
    return pl_json_parse(loader->arena, bytes);
}

static void report(const loading *l, const char *code, pl_place place, const char *message) {
    bool is_note = l->catalogue->vocabulary->inherits_keys;
    (is_note ? pl_note : pl_warning)(l->loader->problems, code, place, "%s", message);
}

static void report_unknown_key(loading *l, const char *key, const pl_json *value) {
    const pl_catalogue *catalogue = l->catalogue;
    pl_arena *arena = l->loader->arena;
    for (const char *const *group = catalogue->vocabulary->open_groups; group && *group; group++) {
        if (pl_text_ends(*group, ".") ? pl_text_starts(key, *group) : pl_text_is(key, *group))
            return;
    }
    pl_nearest nearest = {.word = key};
    bool may_search = l->searches++ < MAX_SEARCHES;
    for (int set = 0; set < PL_PHRASE_SETS && may_search; set++) {
        for (const pl_phrase *row = pl_phrases_of(catalogue, set); row && row->key; row++)
            pl_nearest_offer(&nearest, row->key);
    }
    report(l, "unknown-phrase", pl_at_key(value),
           pl_format(arena, "there is no phrase \"%s\", so this text is never shown",
                     pl_text_clip(arena, key, 80)));
    if (nearest.best) {
        pl_fix(l->loader->problems, "write the key \"%s\"", nearest.best);
    } else {
        pl_fix(l->loader->problems, "remove it, or use a key that `playloom words` lists");
    }
}

static void report_unknown_slot(const loading *l, const pl_phrase *row, const pl_json *value,
                                const char *slot, pl_texts known) {
    pl_arena *arena = l->loader->arena;
    const char *noun = strchr(slot, ' ');
    pl_nearest nearest = {.word = noun ? noun + 1 : slot};
    const char **braced = PL_NEW(arena, const char *, known.count);
    for (int i = 0; i < known.count; i++) {
        pl_nearest_offer(&nearest, known.items[i]);
        braced[i] = pl_format(arena, "{%s}", known.items[i]);
    }
    for (int i = 0; i < l->catalogue->noun_count; i++) {
        pl_nearest_offer(&nearest, l->catalogue->vocabulary->nouns[i].one);
        pl_nearest_offer(&nearest, l->catalogue->vocabulary->nouns[i].many);
    }
    report(l, "unknown-slot", pl_at(value),
           pl_format(arena, "the phrase \"%s\" has no slot {%s}, which is shown as typed", row->key,
                     slot));
    if (nearest.best) {
        pl_fix(l->loader->problems, "write {%s}", nearest.best);
    } else if (known.count) {
        pl_fix(l->loader->problems, "use %s, or one of the kit's nouns",
               pl_say_choices((pl_words){arena}, braced, known.count));
    } else {
        pl_fix(l->loader->problems, "remove it, or use one of the kit's nouns");
    }
}

static void check_slots(const loading *l, int phrase, const char *pattern, const pl_json *value) {
    pl_words words = {l->loader->arena, l->catalogue};
    const pl_phrase *row = pl_phrase_of(l->catalogue, phrase);
    pl_texts known = pl_pattern_slots(words, pl_format(words.arena, "%s%s", row->english,
                                                       row->spare_slots ? row->spare_slots : ""));
    pl_texts used = pl_pattern_slots(words, pattern);
    for (int i = 0; i < used.count; i++) {
        int k = 0;
        while (k < known.count && !pl_text_is(known.items[k], used.items[i])) k++;
        if (k == known.count) report_unknown_slot(l, row, value, used.items[i], known);
    }
}

// A long text may be written as a list of lines. NULL if it is neither that nor a string.
static const char *pattern_in(pl_arena *arena, const pl_json *value) {
    if (value->type != PL_JSON_ARRAY) return pl_json_text(value, NULL);
    pl_buf joined = {.arena = arena};
    for (int i = 0; i < value->count; i++) {
        if (value->items[i].type != PL_JSON_STRING) return NULL;
        pl_buf_format(&joined, "%s%s", i ? " " : "", pl_text_trim(arena, value->items[i].text));
    }
    return pl_buf_string(&joined);
}

// Groups may be nested, so that {"hud": {"moves": …}} has the key "hud.moves".
static void read_text(loading *l, const char *key, const pl_json *value) {
    pl_arena *arena = l->loader->arena;
    if (!value || value->type == PL_JSON_NULL || value->type == PL_JSON_BROKEN) return;
    if (value->type == PL_JSON_OBJECT) {
        for (int i = 0; i < value->count; i++) {
            const pl_json *member = &value->items[i];
            if (member->key[0] == '$') continue;
            read_text(
                l, key ? pl_format(arena, "%.*s.%s", MAX_KEY_BYTES, key, member->key) : member->key,
                member);
        }
        return;
    }
    const char *pattern = key ? pattern_in(arena, value) : NULL;
    if (!pattern) {
        pl_warning(l->loader->problems, "wrong-type", pl_at(value),
                   "\"%s\" is %s, so it is ignored", key ? pl_text_clip(arena, key, 80) : "text",
                   pl_json_type_name(value));
        pl_fix(l->loader->problems, "%s",
               key ? "write one piece of text in double quotes, with \\n for a new line"
                   : "write {\"KEY\": \"phrase\"}, with the keys that `playloom words` lists");
        return;
    }
    pl_index_set(arena, &l->catalogue->written_keys, key, l->catalogue->written.count);
    *PL_PUSH(arena, l->catalogue->written) = pattern;
    int phrase = set_pattern(l->catalogue, key, pattern);
    if (l->loader->quick || !pl_problems_have_room(l->loader->problems)) return;
    if (phrase < 0) report_unknown_key(l, key, value);
    if (phrase >= 0) check_slots(l, phrase, pattern, value);
}

static void read_text_file(loading *l) {
    typedef struct {
        pl_key key;
        const pl_json *value;
    } group;
    PL_LIST_OF(group) groups = {0};
    if (l->loader->files->single) return;
    pl_load_kind(l->loader, &(const pl_file_kind)PL_TEXT_FILE, &groups);
    for (int i = 0; i < groups.count; i++) {
        if (groups.items[i].key.name[0] != '$')
            read_text(l, groups.items[i].key.name, groups.items[i].value);
    }
}

static void follow_former_keys(pl_catalogue *catalogue) {
    for (const pl_former_key *row = catalogue->vocabulary->former_keys; row && row->key; row++) {
        const char *pattern = pl_written_pattern(catalogue, row->former);
        if (pattern && !pl_written_pattern(catalogue, row->key))
            set_pattern(catalogue, row->key, pattern);
    }
}

static void note_english(const loading *l, const pl_json *language) {
    int english = 0, all = 0;
    for (int set = 0; set < PL_PHRASE_SETS; set++) {
        const pl_phrase *phrases = pl_phrases_of(l->catalogue, set);
        for (int i = 0; phrases && phrases[i].key; i++, all++)
            english += !l->catalogue->patterns[set][i];
    }
    if (english == 0) return;
    pl_note(l->loader->problems, "untranslated", pl_at(language),
            "\"%s\" has no built-in translation, and %d of the %d phrases are still in English",
            l->catalogue->language, english, all);
    pl_fix(l->loader->problems,
           "translate what `playloom words` prints, and put it in \"words\" and \"text\"");
}

pl_catalogue *pl_catalogue_load(pl_loader *loader, const pl_vocabulary *vocabulary,
                                const pl_json *language, const pl_json *words,
                                const pl_json *text) {
    pl_arena *arena = loader->arena;
    pl_catalogue *catalogue = PL_NEW(arena, pl_catalogue, 1);
    catalogue->vocabulary = vocabulary;
    index_phrases(arena, catalogue);
    set_patterns(catalogue, pl_locale_load(loader, catalogue, language));

    const char *tag = catalogue->language;
    const char *base = pl_text_lower(arena, pl_text_slice(arena, tag, strcspn(tag, "-")));
    bool is_translated = pl_text_index(translated_languages, base) >= 0;
    const pl_json *shared = NULL, *own = NULL;
    if (is_translated) {
        shared = read_translation(loader, catalogue, pl_format(arena, "words/%s.json", base));
        own = read_translation(loader, catalogue,
                               pl_format(arena, "kits/%s/words/%s.json", vocabulary->name, base));
    }
    catalogue->grammar = pl_json_get(shared, "grammar");
    pl_nouns_begin(arena, catalogue);
    pl_nouns_rename(loader, catalogue, pl_json_get(own, "words"));
    set_patterns(catalogue, pl_json_get(shared, "text"));
    set_patterns(catalogue, pl_json_get(own, "text"));

    loading l = {.loader = loader, .catalogue = catalogue};
    pl_nouns_rename(loader, catalogue, words);
    read_text(&l, NULL, text);
    read_text_file(&l);
    follow_former_keys(catalogue);
    if (!is_translated && !pl_text_is(base, "en")) note_english(&l, language);
    return catalogue;
}

pl_catalogue *pl_catalogue_english(pl_arena *arena, const pl_vocabulary *vocabulary) {
    pl_catalogue *catalogue = PL_NEW(arena, pl_catalogue, 1);
    catalogue->vocabulary = vocabulary;
    catalogue->language = "en";
    pl_nouns_begin(arena, catalogue);
    return catalogue;
}

void pl_catalogue_substitute(pl_arena *arena, pl_catalogue *copy, int phrase, int other) {
    if (pl_written_pattern(copy, pl_phrase_of(copy, phrase)->key)) return;
    int count = 0;
    while (copy->vocabulary->phrases[count].key) count++;
    const char **shared = copy->patterns[PL_KIT_PHRASES],
               **own = PL_NEW(arena, const char *, count);
    for (int i = 0; shared && i < count; i++) own[i] = shared[i];
    own[phrase % PL_PHRASES_IN_A_SET - 1] = pl_pattern_of(copy, other);
    copy->patterns[PL_KIT_PHRASES] = own;
}
