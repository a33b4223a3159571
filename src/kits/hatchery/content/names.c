#include "kits/hatchery/content/names.h"

#include "kits/hatchery/content/steps.h"

#include <string.h>

static const char *name_of(const hatch_label *label, pl_words words, int phrase) {
    return label->name ? label->name : PL_SAY(words, phrase);
}

const char *hatch_need_name(const hatch_content *content, pl_words words, hatch_need need) {
    static const int phrases[HATCH_NEEDS] = {SAY_NEED_MOOD,  SAY_NEED_FOOD, SAY_NEED_REST,
                                             SAY_NEED_CLEAN, SAY_NEED_FUN,  SAY_NEED_HEALTH};
    return name_of(&content->needs[need], words, phrases[need]);
}

const char *hatch_stat_name(const hatch_content *content, pl_words words, hatch_stat stat) {
    static const int phrases[HATCH_STATS] = {SAY_STAT_STR, SAY_STAT_DEX, SAY_STAT_SPD,
                                             SAY_STAT_INT, SAY_STAT_HP,  SAY_STAT_ENERGY};
    return name_of(&content->stats[stat], words, phrases[stat]);
}

const char *hatch_care_name(const hatch_content *content, pl_words words, hatch_care care) {
    static const int phrases[HATCH_CARES] = {SAY_CARE_FEED,      SAY_CARE_CLEAN, SAY_CARE_TICKLE,
                                             SAY_CARE_ENTERTAIN, SAY_CARE_ROCK,  SAY_CARE_TRAIN,
                                             SAY_CARE_COMPETE};
    return name_of(&content->care[care], words, phrases[care]);
}

const char *hatch_item_type_name(const hatch_content *content, pl_words words, int type) {
    static const int phrases[HATCH_ITEM_TYPES + 1] = {
        SAY_TYPE_FOOD,       SAY_TYPE_TOY,      SAY_TYPE_BOOK,        SAY_TYPE_POTION,
        SAY_TYPE_FERTILIZER, SAY_TYPE_MATERIAL, SAY_TYPE_IMPROVEMENT, SAY_TYPE_EGG};
    return type == HATCH_ITEM_FOOD ? name_of(&content->needs[HATCH_FOOD], words, phrases[type])
                                   : PL_SAY(words, phrases[type]);
}

const char *hatch_weights_text(const hatch_content *content, pl_words words,
                               const hatch_competition *competition) {
    const char *text = "";
    bool told[HATCH_STATS] = {0};
    for (;;) {
        int next = -1;
        for (int stat = 0; stat < HATCH_STATS; stat++) {
            double heaviest = next < 0 ? 0 : competition->weight_of[next];
            if (!told[stat] && competition->weight_of[stat] > heaviest) next = stat;
        }
        if (next < 0) return text;
        told[next] = true;
        const char *name = hatch_stat_name(content, words, next);
        text = *text ? PL_SAY(words, SAY_AMOUNT_THEN, {"first", text}, {"next", name}) : name;
    }
}

const char *hatch_shown_name(const hatch_content *content, pl_words words, const char *name,
                             bool is_typed) {
    if (is_typed || !content->shown_names.count || words.catalogue == content->english) return name;
    for (int i = 0; i < content->names.count; i++) {
        if (pl_text_is(content->names.items[i], name))
            return content->shown_names.items[i % content->shown_names.count];
    }
    return name;
}

static pl_texts split_at_commas(pl_arena *arena, const char *text) {
    pl_texts parts = {0};
    while (*text) {
        size_t size = strcspn(text, ",");
        const char *part = pl_text_trim(arena, pl_text_slice(arena, text, size));
        if (*part) *PL_PUSH(arena, parts) = part;
        text += size + (text[size] == ',');
    }
    return parts;
}

static void apply_labels(pl_loader *loader, hatch_named_labels written, hatch_label *labels) {
    for (int i = 0; i < written.count; i++) {
        const hatch_label *own = &written.items[i].value;
        if (written.items[i].key.index < 0) continue;
        hatch_label *label = &labels[written.items[i].key.index];
        if (!pl_text_empty(own->name)) label->name = own->name;
        if (!pl_text_empty(own->reply)) label->reply = own->reply;
        const char *picture =
            own->json ? pl_load_picture(loader, own->picture, pl_at_field(own->json, "picture"))
                      : NULL;
        if (picture) label->picture = picture;
    }
}

void hatch_complete_names(pl_loader *loader, hatch_content *content, pl_words words) {
    static const char *const need_pictures[HATCH_NEEDS] = {"builtin:smiling-face-with-smiling-eyes",
                                                           "builtin:red-apple",
                                                           "builtin:crescent-moon",
                                                           "builtin:soap",
                                                           "kit:icons/song",
                                                           "builtin:red-heart"};
    static const char *const care_pictures[HATCH_CARES] = {
        NULL, NULL, "builtin:feather", NULL, NULL, "kit:icons/weights", "builtin:trophy"};
    static const int needs_met[HATCH_CARES] = {HATCH_FOOD, HATCH_CLEAN, HATCH_MOOD, HATCH_FUN,
                                               HATCH_REST};
    static const int leagues[] = {SAY_LEAGUE_GARDEN, SAY_LEAGUE_VILLAGE, SAY_LEAGUE_COUNTY,
                                  SAY_LEAGUE_ROYAL};
    hatch_settings *settings = &content->settings;
    for (int need = 0; need < HATCH_NEEDS; need++)
        content->needs[need].picture = need_pictures[need];
    // In a game with its own look, its first food stands for all food.
    for (int i = content->items.count - 1; i >= 0 && hatch_has_own_look(settings); i--) {
        if (content->items.items[i].type == HATCH_ITEM_FOOD)
            content->needs[HATCH_FOOD].picture = content->items.items[i].picture;
    }
    apply_labels(loader, settings->labels.needs, content->needs);
    // A button without a picture of its own shows that of the need which it meets.
    for (int care = 0; care < HATCH_CARES; care++)
        content->care[care].picture =
            care_pictures[care] ? care_pictures[care] : content->needs[needs_met[care]].picture;
    apply_labels(loader, settings->labels.care, content->care);
    apply_labels(loader, settings->labels.stats, content->stats);

    bool has_own_leagues = pl_json_is(pl_json_get(settings->json, "leagues"), PL_JSON_ARRAY);
    for (int i = 0; i < settings->leagues.count; i++) {
        hatch_league *league = &settings->leagues.items[i];
        league->shown =
            has_own_leagues || i >= PL_COUNT(leagues) ? league->name : PL_SAY(words, leagues[i]);
    }
    content->names = settings->names;
    if (content->names.count) return;
    content->names =
        split_at_commas(loader->arena, pl_phrase_of(words.catalogue, SAY_NAMES)->english);
    content->shown_names = split_at_commas(loader->arena, PL_SAY(words, SAY_NAMES));
}
