// The difficulties, whose names a game may choose, and the amulets on show.
#include "kits/match3/content/loading.h"
#include "kits/match3/words/words.h"

#include <ctype.h>

static const m3_difficulty usual[M3_DIFFICULTIES] = {
    {NULL, "Relaxed", 140, 4, 6},
    {NULL, "Normal", 100, 2.2, 9},
    {NULL, "Hard", 85, 1.5, 15},
    {NULL, "Hardest", 72, 0.8, 0},
};

static bool is_name(const char *text) {
    if (!isalpha((unsigned char)*text)) return false;
    while (isalnum((unsigned char)*text) || *text == '_' || *text == '-') text++;
    return !*text;
}

static bool names_its_own(const pl_json *group) {
    if (!pl_json_is(group, PL_JSON_OBJECT) || group->count != M3_DIFFICULTIES) return false;
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        if (!is_name(group->items[i].key)) return false;
    }
    return true;
}

static void take_numbers(m3_difficulty *into, const m3_difficulty *written) {
    const pl_json *json = into->json = written->json;
    if (m3_is_written(json, "moves_percent")) into->moves_percent = written->moves_percent;
    if (m3_is_written(json, "badge_chance_percent")) {
        into->badge_chance_percent = written->badge_chance_percent;
    }
    if (m3_is_written(json, "hint_after_seconds")) {
        into->hint_after_seconds = written->hint_after_seconds;
    }
}

static bool is_readable(const m3_loading *load, const pl_json *group) {
    const pl_json *file = load->content->settings.json;
    if (!file) {
        return !pl_files_find(load->loader->files, "content/settings.jsonc") &&
               !pl_files_find(load->loader->files, "content/settings.json");
    }
    if (!m3_is_written(file, "difficulty")) return !file->damaged;
    return group->type == PL_JSON_OBJECT && !group->damaged;
}

static void settle_difficulties(m3_loading *load) {
    m3_settings *settings = &load->content->settings;
    const pl_json *group = pl_json_get(settings->json, "difficulty");
    bool own = names_its_own(group);
    for (int i = 0; i < M3_DIFFICULTIES; i++) {
        settings->difficulty[i] = usual[i];
        if (own) settings->difficulty[i].name = group->items[i].key;
    }
    load->knows_difficulties = is_readable(load, group);
    for (int i = 0; i < settings->written_difficulty.count; i++) {
        const m3_written_difficulty *written = &settings->written_difficulty.items[i];
        int place = m3_find_difficulty(load->content, written->key.name);
        if (place >= 0) {
            take_numbers(&settings->difficulty[place], &written->value);
        } else if (load->knows_difficulties) {
            load->knows_difficulties = false;
            pl_error(load->problems, "unknown-difficulty", pl_at_key(written->key.json),
                     "\"%s\" is none of Relaxed, Normal, Hard and Hardest",
                     m3_clip(load, written->key.name));
            pl_fix(load->problems, "use those names, or write exactly four of your own, easiest "
                                   "first, each one word that begins with a letter");
        }
    }
}

// The game's text knows a difficulty by its name in lower case.
static void word_difficulty(const m3_loading *load, m3_difficulty *difficulty) {
    static const int labels[M3_DIFFICULTIES] = {
        SAY_DIFFICULTY_NAMES_RELAXED, SAY_DIFFICULTY_NAMES_NORMAL, SAY_DIFFICULTY_NAMES_HARD,
        SAY_DIFFICULTY_NAMES_HARDEST};
    pl_words words = {load->arena, load->content->catalogue};
    const char *name = pl_text_lower(load->arena, difficulty->name);
    const char *label =
        pl_written_pattern(words.catalogue, pl_format(load->arena, "difficulty_names.%s", name));
    const char *desc =
        pl_written_pattern(words.catalogue, pl_format(load->arena, "difficulty.%s", name));
    difficulty->label = pl_text_empty(label) ? difficulty->name : pl_fill(words, label, NULL);
    difficulty->desc = pl_text_empty(desc) ? NULL : pl_fill(words, desc, NULL);
    for (int i = 0; !label && i < M3_DIFFICULTIES; i++) {
        if (pl_text_is(usual[i].name, difficulty->name))
            difficulty->label = PL_SAY(words, labels[i]);
    }
}

static int settle_sample(const m3_loading *load, const char *key, const char *id) {
    const pl_json *written =
        m3_sound_member(load, load->content->settings.amulets_on_show.json, key);
    return written ? m3_settle_amulet(load, id, written) : 0;
}

void m3_settle_settings(m3_loading *load) {
    settle_difficulties(load);
    for (int i = 0; i < M3_DIFFICULTIES; i++)
        word_difficulty(load, &load->content->settings.difficulty[i]);
    m3_on_show *shown = &load->content->settings.amulets_on_show;
    shown->button = settle_sample(load, "button", shown->written.button);
    shown->how_to_play = settle_sample(load, "how_to_play", shown->written.how_to_play);
    const pl_json *previews = m3_sound_member(load, shown->json, "previews");
    shown->previews = previews ? m3_settle_amulet_list(load, shown->written.previews, previews, 4)
                               : (m3_amulet_list){4, {0, 1, 2, 3}};
}
