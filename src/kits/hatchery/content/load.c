// Reads the files, and works out what follows from them.
#include "kits/hatchery/art/art.h"
#include "kits/hatchery/content/parts.h"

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

const char *hatch_weights_text(pl_arena *arena, const hatch_competition *competition) {
    pl_buf text = {.arena = arena};
    bool told[HATCH_STATS] = {0};
    for (;;) {
        int next = -1;
        for (int stat = 0; stat < HATCH_STATS; stat++) {
            double heaviest = next < 0 ? 0 : competition->weight_of[next];
            if (!told[stat] && competition->weight_of[stat] > heaviest) next = stat;
        }
        if (next < 0) return pl_buf_string(&text);
        told[next] = true;
        pl_buf_format(&text, "%s%s", text.size ? ", then " : "", hatch_stat_names[next]);
    }
}

// "moon-moth" gives "Moon moth".
static void name_from_id(pl_arena *arena, const char **name, const char *id) {
    if (!pl_text_empty(*name)) return;
    char *made = pl_text_copy(arena, id);
    for (char *c = made; *c; c++) {
        if (*c == '-' || *c == '_') *c = ' ';
    }
    if (made[0] >= 'a' && made[0] <= 'z') made[0] -= 'a' - 'A';
    *name = made;
}

static void find_picture(pl_loader *loader, const pl_json *json, const char **picture,
                         const char *otherwise) {
    const char *found = pl_load_picture(loader, *picture, pl_at_field(json, "picture"));
    *picture = found ? found : otherwise;
}

#define NAME_AND_INDEX(arena, list, ids)                                                           \
    for (int at = 0; at < (list).count; at++) {                                                    \
        name_from_id(arena, &(list).items[at].name, (list).items[at].id);                          \
        pl_index_set(arena, ids, (list).items[at].id, at);                                         \
    }

static void list_goods(pl_loader *loader, hatch_content *content) {
    pl_arena *arena = loader->arena;
    for (int i = 0; i < HATCH_CURRENCIES; i++) {
        hatch_currency *currency = &content->settings.currencies[i];
        find_picture(loader, currency->json, &currency->picture, currency_pictures[i]);
        *PL_PUSH(arena, content->goods) = (hatch_good){
            currency_ids[i], pl_text_empty(currency->name) ? currency_ids[i] : currency->name, "",
            currency->picture};
    }
    for (int i = 0; i < content->items.count; i++) {
        hatch_item *item = &content->items.items[i];
        name_from_id(arena, &item->name, item->id);
        find_picture(loader, item->json, &item->picture, item_pictures[PL_MAX(item->type, 0)]);
        *PL_PUSH(arena, content->goods) =
            (hatch_good){item->id,   item->name,  item->about,     item->picture,
                         item->json, item->price, item->sells_for, .item = item};
    }
    for (int i = 0; i < content->eggs.count; i++) {
        hatch_egg *egg = &content->eggs.items[i];
        name_from_id(arena, &egg->name, egg->id);
        find_picture(loader, egg->json, &egg->picture, NULL);
        hatch_complete_shell(egg);
        egg->seconds = (int64_t)round(egg->days * HATCH_DAY);
        egg->potential = (int)round(egg->days * content->settings.care.points_per_day);
        const char *picture = hatch_egg_picture(arena, egg, &(hatch_pose){HATCH_FACE_NONE});
        *PL_PUSH(arena, content->goods) =
            (hatch_good){egg->id,   egg->name,  egg->about,     picture,
                         egg->json, egg->price, egg->sells_for, .egg = egg};
    }
    NAME_AND_INDEX(arena, content->goods, &content->good_ids)
}

static void complete(pl_loader *loader, hatch_content *content) {
    pl_arena *arena = loader->arena;
    list_goods(loader, content);
    NAME_AND_INDEX(arena, content->species, &content->species_ids)
    NAME_AND_INDEX(arena, content->activities, &content->activity_ids)
    NAME_AND_INDEX(arena, content->competitions, &content->competition_ids)
    NAME_AND_INDEX(arena, content->skins, &content->skin_ids)
    for (int i = 0; i < content->species.count; i++) {
        hatch_species *species = &content->species.items[i];
        find_picture(loader, species->json, &species->picture, NULL);
        hatch_complete_look(species);
    }
    for (int i = 0; i < content->activities.count; i++) {
        hatch_activity *activity = &content->activities.items[i];
        find_picture(loader, activity->json, &activity->picture, NULL);
        hatch_complete_activity(activity);
    }
    for (int i = 0; i < content->competitions.count; i++) {
        hatch_competition *competition = &content->competitions.items[i];
        find_picture(loader, competition->json, &competition->picture, NULL);
        hatch_complete_competition(competition);
    }
    for (int i = 0; i < content->specials.count; i++) {
        name_from_id(arena, &content->specials.items[i].name, content->specials.items[i].id);
    }
    for (int i = 0; i < content->skins.count; i++) {
        hatch_complete_skin(loader, &content->skins.items[i]);
    }
    hatch_settings *settings = &content->settings;
    find_picture(loader, settings->json, &settings->picture, "builtin:hatching-chick");
    settings->skin = PL_MAX(settings->skin, 0);
    if (!pl_json_is(pl_json_get(settings->start.json, "eggs"), PL_JSON_ARRAY) &&
        !settings->start.eggs.count && content->eggs.count) {
        settings->start.eggs = (pl_ints){PL_NEW(arena, int, 1), 1};
    }
}

const void *hatch_load(pl_loader *loader, pl_game_info *info) {
    hatch_content *content = PL_NEW(loader->arena, hatch_content, 1);
    for (int i = 0; i < HATCH_CURRENCIES; i++) pl_load_declare(loader, "item", currency_ids[i]);
    void *const targets[] = {&content->settings, &content->items,      &content->eggs,
                             &content->species,  &content->activities, &content->competitions,
                             &content->specials, &content->skins};
    for (int i = 0; i < PL_COUNT(targets); i++) pl_load_kind(loader, &hatch_kinds[i], targets[i]);
    hatch_add_standard(loader, content);
    pl_load_resolve(loader);
    complete(loader, content);
    hatch_check(loader, content);
    if (!loader->problems->errors) hatch_make_online_rules(loader->arena, content);

    const hatch_settings *settings = &content->settings;
    static const pl_vocabulary vocabulary = {"hatchery"};
    pl_settings_apply(loader, &settings->common, settings->json, &vocabulary, info);
    content->online.catalogue = info->catalogue;
    info->picture = settings->picture;
    return content;
}
