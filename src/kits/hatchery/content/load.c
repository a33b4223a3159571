// Reads the files, and works out what follows from them.
#include "base/maths.h"
#include "kits/hatchery/content/art/art.h"
#include "kits/hatchery/content/steps.h"

#include <math.h>

static const char *const currency_ids[HATCH_CURRENCIES] = {"coins", "gems"};
static const char *const currency_pictures[HATCH_CURRENCIES] = {"kit:icons/coin",
                                                                "builtin:gem-stone"};
static const char *const item_pictures[HATCH_ITEM_TYPES] = {
    "builtin:bowl-with-spoon", "builtin:teddy-bear", "builtin:closed-book", "builtin:test-tube",
    "builtin:seedling",        "builtin:package",    "builtin:hut"};

double hatch_amount_of(pl_amounts amounts, int index) {
    for (int i = 0; i < amounts.count; i++) {
        if (amounts.items[i].key.index == index) return amounts.items[i].value;
    }
    return 0;
}

int hatch_tally_of(pl_tallies tallies, int index) {
    for (int i = 0; i < tallies.count; i++) {
        if (tallies.items[i].key.index == index) return tallies.items[i].value;
    }
    return 0;
}

bool hatch_item_is_given(const hatch_item *item) {
    return item && item->type != HATCH_ITEM_IMPROVEMENT &&
           (item->restores.count || item->steers.count);
}

bool hatch_has_item_type(const hatch_content *content, hatch_item_type type) {
    for (int i = 0; i < content->items.count; i++) {
        if (content->items.items[i].type == (int)type) return true;
    }
    return false;
}

// Coins come easiest, so a gem counts for many. An item counts for what it costs or fetches.
static double value_of_one(const hatch_content *content, int good) {
    enum { COINS_IN_A_GEM = 30 };
    if (good < HATCH_CURRENCIES) return good == HATCH_GEMS ? COINS_IN_A_GEM : 1;
    const hatch_good *ware = &content->goods.items[good];
    return fmax(hatch_tally_of(ware->price, HATCH_COINS) +
                    (double)COINS_IN_A_GEM * hatch_tally_of(ware->price, HATCH_GEMS),
                ware->sells_for);
}

double hatch_coin_value(const hatch_content *content, pl_tallies goods) {
    double value = 0;
    for (int i = 0; i < goods.count; i++)
        value += goods.items[i].value * value_of_one(content, goods.items[i].key.index);
    return value;
}

// An egg worth 25 coins takes 3 days, and one worth eight times as much twice as long. Its worth is
// its price, blended with its quality: what its best creature makes in two and a half days.
static double days_for(const hatch_content *content, const hatch_egg *egg) {
    double quality = 0;
    for (int i = 0; i < egg->hatches.count; i++) {
        pl_amounts produce = content->species.items[egg->hatches.items[i].creature].produces;
        double daily = 0;
        for (int k = 0; k < produce.count; k++)
            daily += produce.items[k].value * value_of_one(content, produce.items[k].key.index);
        quality = fmax(quality, 2.5 * daily);
    }
    double price = hatch_coin_value(content, egg->price);
    double worth =
        price > 0 && quality > 0 ? pl_pow(price, 0.75) * pl_pow(quality, 0.25) : price + quality;
    double days = round(3 * pl_pow(fmax(worth, 1) / 25, 1.0 / 3));
    return PL_CLAMP(days, 3, 14);
}

static void find_picture(pl_loader *loader, const pl_json *json, const char **picture,
                         const char *otherwise) {
    const char *found = pl_load_picture(loader, *picture, pl_at_field(json, "picture"));
    *picture = found ? found : otherwise;
}

// Its first stage stands for an egg that has no picture.
static void find_stages(pl_loader *loader, hatch_egg *egg) {
    const pl_json *written = pl_json_get(egg->json, "stages");
    pl_texts found = {0};
    for (int i = 0; i < egg->stages.count; i++) {
        const char *picture =
            pl_load_picture(loader, egg->stages.items[i], pl_at(pl_json_item(written, i)));
        if (picture) *PL_PUSH(loader->arena, found) = picture;
    }
    egg->stages = found;
    find_picture(loader, egg->json, &egg->picture, found.count ? found.items[0] : NULL);
}

static void list_goods(pl_loader *loader, hatch_content *content, const pl_catalogue *catalogue) {
    pl_arena *arena = loader->arena;
    for (int i = 0; i < HATCH_CURRENCIES; i++) {
        hatch_currency *currency = &content->settings.currencies[i];
        find_picture(loader, currency->json, &currency->picture, currency_pictures[i]);
        *PL_PUSH(arena, content->goods) =
            (hatch_good){.id = currency_ids[i],
                         .name = catalogue->nouns[HATCH_NOUN_COIN + i].many,
                         .desc = "",
                         .picture = currency->picture};
    }
    for (int i = 0; i < content->items.count; i++) {
        hatch_item *item = &content->items.items[i];
        item->name = pl_thing_name(arena, item->name, item->id);
        find_picture(loader, item->json, &item->picture, item_pictures[PL_MAX(item->type, 0)]);
        *PL_PUSH(arena, content->goods) = (hatch_good){.id = item->id,
                                                       .name = item->name,
                                                       .desc = item->desc,
                                                       .picture = item->picture,
                                                       .json = item->json,
                                                       .price = item->price,
                                                       .sells_for = item->sells_for,
                                                       .item = item};
    }
    for (int i = 0; i < content->eggs.count; i++) {
        hatch_egg *egg = &content->eggs.items[i];
        egg->name = pl_thing_name(arena, egg->name, egg->id);
        find_stages(loader, egg);
        hatch_complete_shell(egg);

        const char *picture = hatch_egg_picture(arena, egg, &(hatch_pose){HATCH_FACE_NONE});
        *PL_PUSH(arena, content->goods) = (hatch_good){.id = egg->id,
                                                       .name = egg->name,
                                                       .desc = egg->desc,
                                                       .picture = picture,
                                                       .json = egg->json,
                                                       .price = egg->price,
                                                       .sells_for = egg->sells_for,
                                                       .egg = egg};
    }
    for (int i = 0; i < content->eggs.count; i++) {
        hatch_egg *egg = &content->eggs.items[i];
        if (egg->days == 0 && !loader->problems->errors) egg->days = days_for(content, egg);
        egg->seconds = (int64_t)round(egg->days * HATCH_DAY);
        egg->potential = (int)round(egg->days * content->settings.care.points_per_day);
    }
}

static void complete(pl_loader *loader, hatch_content *content, const pl_catalogue *catalogue) {
    pl_arena *arena = loader->arena;
    list_goods(loader, content, catalogue);
    hatch_complete_names(loader, content, (pl_words){arena, catalogue});
    for (int i = 0; i < content->species.count; i++) {
        hatch_species *species = &content->species.items[i];
        species->name = pl_thing_name(arena, species->name, species->id);
        find_picture(loader, species->json, &species->picture, NULL);
        hatch_complete_look(species);
    }
    for (int i = 0; i < content->activities.count; i++) {
        hatch_activity *activity = &content->activities.items[i];
        activity->name = pl_thing_name(arena, activity->name, activity->id);
        find_picture(loader, activity->json, &activity->picture, NULL);
        hatch_complete_activity(content, activity);
    }
    for (int i = 0; i < content->competitions.count; i++) {
        hatch_competition *competition = &content->competitions.items[i];
        competition->name = pl_thing_name(arena, competition->name, competition->id);
        find_picture(loader, competition->json, &competition->picture, NULL);
        hatch_complete_competition(content, competition);
    }
    for (int i = 0; i < content->specials.count; i++) {
        hatch_special *special = &content->specials.items[i];
        special->name = pl_thing_name(arena, special->name, special->id);
        find_picture(loader, special->json, &special->picture, NULL);
    }
    hatch_choose_tab_icons(arena, content);
    hatch_complete_skins(loader, content, catalogue);
    hatch_settings *settings = &content->settings;
    const hatch_skin *skin =
        settings->skin < content->skins.count ? &content->skins.items[settings->skin] : NULL;
    find_picture(loader, settings->json, &settings->picture,
                 skin && (!skin->hatches || hatch_has_own_look(settings))
                     ? skin->art[HATCH_ART_ICON]
                     : "builtin:hatching-chick");
    if (!pl_json_is(pl_json_get(settings->start.json, "eggs"), PL_JSON_ARRAY) &&
        !settings->start.eggs.count && content->eggs.count) {
        settings->start.eggs = (pl_ints){PL_NEW(arena, int, 1), 1};
    }
}

const void *hatch_load(pl_loader *loader, const pl_story_rules *story_rules, pl_game_info *info) {
    hatch_content *content = PL_NEW(loader->arena, hatch_content, 1);
    const hatch_settings *settings = &content->settings;
    content->things = loader->things;
    for (int i = 0; i < HATCH_CURRENCIES; i++) pl_load_declare(loader, "item", currency_ids[i]);
    void *const targets[] = {
        &content->settings,     &content->items,        &content->eggs,
        &content->species,      &content->activities,   &content->competitions,
        &content->specials,     &content->skins,        &content->story.achievements,
        &content->story.events, &content->story.endings};
    for (int i = 0; i < PL_COUNT(targets); i++) pl_load_kind(loader, &hatch_kinds[i], targets[i]);
    pl_settings_apply(loader, &settings->common, settings->json, &hatch_vocabulary, info);
    info->catalogue = hatch_name_currencies(loader, settings, info->catalogue);
    info->catalogue = hatch_choose_props(loader, content, info->catalogue);

    hatch_add_standard(loader, content, (pl_words){loader->arena, info->catalogue});
    pl_load_resolve(loader);
    pl_story_link(loader, &content->story, story_rules);
    complete(loader, content, info->catalogue);
    hatch_check(loader, content);
    if (!loader->problems->errors) {
        hatch_make_online_rules(loader->arena, content);
        content->has_gems = hatch_find_sources(loader->arena, content)[HATCH_GEMS];
    }
    info->picture = settings->picture;
    return content;
}
