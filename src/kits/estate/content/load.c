// Reads the five files, and links what they name.
#include "kits/estate/content/steps.h"

#include "content/suggest.h"
#include "kits/estate/content/balance.h"
#include "kits/estate/words/words.h"

#include <string.h>

// "The Old Mill" → "the-old-mill". Letters beyond ASCII are kept as they are.
static const char *slug_of(pl_arena *arena, const char *name) {
    pl_buf slug = {.arena = arena};
    bool gap = false;
    for (const char *c = pl_text_lower(arena, name ? name : ""); *c; c++) {
        bool kept = (*c >= 'a' && *c <= 'z') || (*c >= '0' && *c <= '9') || (*c & 0x80);
        if (kept && gap && slug.size > 0) pl_buf_char(&slug, '-');
        if (kept) pl_buf_char(&slug, *c);
        gap = !kept && *c != '\'';
    }
    int64_t number;
    if (slug.size == 0) return "building";
    if (!pl_parse_int(pl_buf_string(&slug), &number)) return pl_buf_string(&slug);
    return pl_format(arena, "building-%s", pl_buf_string(&slug));
}

static void claim_written_id(pl_loader *loader, const estate_content *content, pl_index *ids,
                             int index) {
    const estate_building *building = &content->buildings.items[index];
    pl_place place = pl_at_field(building->json, "id");
    int64_t number;
    if (pl_parse_int(building->id, &number)) {
        pl_error(loader->problems, "bad-id", place,
                 "the id \"%s\" is a number, which commands take for a place in the list",
                 building->id);
        pl_fix(loader->problems, "write \"%s\"", slug_of(loader->arena, building->name));
    } else if (pl_index_get(ids, building->id) >= 0) {
        pl_error(loader->problems, "duplicate-id", place, "two buildings have the id \"%s\"",
                 building->id);
        pl_fix(loader->problems, "give this one another id, or leave \"id\" out");
    } else {
        pl_index_set(loader->arena, ids, building->id, index);
    }
}

static void name_buildings(pl_loader *loader, estate_content *content) {
    pl_index ids = {0};
    for (int i = 0; i < content->buildings.count; i++)
        if (!pl_text_empty(content->buildings.items[i].id))
            claim_written_id(loader, content, &ids, i);
    pl_index last_count = {0};
    for (int i = 0; i < content->buildings.count; i++) {
        estate_building *building = &content->buildings.items[i];
        if (!pl_text_empty(building->id)) continue;
        const char *slug = slug_of(loader->arena, building->name);
        int count = PL_MAX(1, pl_index_get(&last_count, slug));
        building->id = slug;
        while (pl_index_get(&ids, building->id) >= 0)
            building->id = pl_format(loader->arena, "%s-%d", slug, ++count);
        pl_index_set(loader->arena, &last_count, slug, count);
        pl_index_set(loader->arena, &ids, building->id, i);
    }
    for (int i = 0; i < content->buildings.count; i++)
        pl_load_declare(loader, "building", content->buildings.items[i].id);
}

// By its id, its name, or its place from 1.
static int find_building(pl_loader *loader, const estate_content *content, const char *id,
                         const pl_json *written) {
    int index = pl_thing_find(content->things, "building", id);
    if (index < 0) index = pl_thing_find(content->things, "building", slug_of(loader->arena, id));
    int64_t place;
    if (index < 0 && pl_parse_int(id, &place) && place >= 1 && place <= content->buildings.count)
        index = (int)place - 1;
    if (index >= 0 || content->buildings.count == 0) return index;
    pl_nearest nearest = {.word = id};
    for (int i = 0; i < content->buildings.count && pl_problems_have_room(loader->problems); i++)
        pl_nearest_offer(&nearest, content->buildings.items[i].id);
    pl_error(loader->problems, "unknown-id", pl_at(written), "no building has the id \"%s\"", id);
    pl_fix(loader->problems, "write the id of a building, such as \"%s\"",
           nearest.best ? nearest.best : content->buildings.items[0].id);
    return -1;
}

static void link_home(pl_loader *loader, estate_content *content) {
    estate_settings *settings = &content->settings;
    const estate_building *buildings = content->buildings.items;
    settings->home = -1;
    if (!pl_text_empty(settings->home_id)) {
        settings->home =
            find_building(loader, content, settings->home_id, pl_json_get(settings->json, "home"));
        return;
    }
    for (int i = 0; i < content->buildings.count; i++) {
        bool cheaper = settings->home < 0 || buildings[i].price < buildings[settings->home].price;
        if (buildings[i].bedroom >= 0 && cheaper) settings->home = i;
    }
}

static void link_goal(pl_loader *loader, estate_content *content) {
    estate_goal *goal = &content->settings.goal;
    const pl_json *own = pl_json_get(goal->json, "own");
    for (int i = 0; i < goal->own_ids.count; i++) {
        const pl_json *written = pl_json_is(own, PL_JSON_ARRAY) ? pl_json_item(own, i) : own;
        if (!pl_json_is(written, PL_JSON_STRING)) continue;
        int index = find_building(loader, content, goal->own_ids.items[i], written);
        if (index >= 0) *PL_PUSH(loader->arena, goal->own) = index;
    }
    if (goal->buildings <= content->buildings.count || content->buildings.count == 0) return;
    pl_error(loader->problems, "impossible-goal", pl_at_field(goal->json, "buildings"),
             "the goal is to own %d buildings, but the game has %d", goal->buildings,
             content->buildings.count);
    pl_fix(loader->problems, "write %d or fewer", content->buildings.count);
}

static void link_material_prices(pl_loader *loader, estate_content *content) {
    for (int i = 0; i < content->settings.materials.count; i++) {
        const estate_material_entry *entry = &content->settings.materials.items[i];
        const pl_key *key = &entry->key;
        int index = pl_thing_find(content->things, "material", key->name);
        if (index >= 0) {
            estate_material *material = &content->materials.items[index];
            const char *id = material->id;
            *material = entry->value;
            material->id = id;
            if (pl_text_empty(material->name)) material->name = id;
        }
        if (index >= 0 || loader->problems->errors > 0) continue;
        pl_nearest nearest = {.word = key->name};
        for (int j = 0; j < content->materials.count; j++)
            pl_nearest_offer(&nearest, content->materials.items[j].id);
        pl_warning(loader->problems, "unused-material", pl_at_key(key->json),
                   "\"%s\" has a price, but nothing is built with it", key->name);
        if (nearest.best)
            pl_fix(loader->problems, "write \"%s\"", nearest.best);
        else
            pl_fix(loader->problems, "remove it, or name it in some \"materials\"");
    }
}

static void link_settings(pl_loader *loader, estate_content *content, pl_words words) {
    estate_settings *settings = &content->settings;
    if (pl_text_empty(settings->gazette_name))
        settings->gazette_name = PL_SAY(words, SAY_GAZETTE_NAME);
    for (int rank = SAY_RANK_1; rank <= SAY_RANK_7 && !estate_is_given(settings->json, "ranks");
         rank++)
        *PL_PUSH(loader->arena, settings->ranks) = PL_SAY(words, rank);
    settings->salvage = PL_MIN(settings->salvage, settings->resale);
    link_home(loader, content);
    link_goal(loader, content);
    link_material_prices(loader, content);
}

static void check_has_buildings(pl_loader *loader, const estate_content *content) {
    if (content->buildings.count > 0 || loader->problems->errors > 0) return;
    pl_error(loader->problems, "no-buildings",
             pl_at_file(estate_file_kinds[ESTATE_BUILDING_FILE].path), "the game has no buildings");
    pl_fix(loader->problems, "add one, with a \"name\", an \"img\" and a \"location\"");
}

// The format's document lists "allowed_businesses" twice, and means another key by the second.
static void explain_second_list(pl_problems *problems) {
    for (int i = 0; i < problems->list.count; i++) {
        pl_problem *problem = &problems->list.items[i];
        if (pl_text_is(problem->code, "duplicate-key") &&
            strstr(problem->message, "\"allowed_businesses\""))
            problem->fix = "if these are the businesses that the building comes with, rename this "
                           "key to \"build_businesses\"";
    }
}

// An author who renames the city means the town too.
static void rename_town(const estate_settings *settings, const pl_catalogue *catalogue) {
    const pl_json *words = settings->common.words;
    if (!pl_json_get(words, "city") || pl_json_get(words, "town")) return;
    for (int i = 0; i < catalogue->noun_count; i++)
        if (pl_text_is(estate_vocabulary.nouns[i].one, "city"))
            catalogue->nouns[i + 1] = catalogue->nouns[i];
}

// Bailiffs, ledgers and the open air belong to the storybook town.
static void use_neutral_phrases(pl_loader *loader, pl_catalogue *catalogue) {
    static const int pairs[][2] = {{SAY_AMOUNT_INDOORS, SAY_NEUTRAL_AMOUNT_INDOORS},
                                   {SAY_AMOUNT_OUTDOORS, SAY_NEUTRAL_AMOUNT_OUTDOORS},
                                   {SAY_REFUSE_INDOORS, SAY_NEUTRAL_REFUSE_INDOORS},
                                   {SAY_REFUSE_OUTDOORS, SAY_NEUTRAL_REFUSE_OUTDOORS},
                                   {SAY_PLAN_INDOORS, SAY_NEUTRAL_PLAN_INDOORS},
                                   {SAY_PLAN_OUTDOORS, SAY_NEUTRAL_PLAN_OUTDOORS},
                                   {SAY_DO_DEMOLISH, SAY_NEUTRAL_DO_DEMOLISH},
                                   {SAY_PREVIEW_DEMOLISH, SAY_NEUTRAL_PREVIEW_DEMOLISH},
                                   {SAY_REPORT_EMPTY, SAY_NEUTRAL_REPORT_EMPTY},
                                   {SAY_GAZETTE_DATE, SAY_NEUTRAL_GAZETTE_DATE},
                                   {SAY_NEWS_FINED, SAY_NEUTRAL_NEWS_FINED},
                                   {SAY_END_BANKRUPT, SAY_NEUTRAL_END_BANKRUPT}};
    for (int i = 0; i < PL_COUNT(pairs); i++)
        pl_catalogue_substitute(loader->arena, catalogue, pairs[i][0], pairs[i][1]);
}

// A broken file may have held any building or material, so naming one would be no mistake.
static bool are_all_declared(const pl_loader *loader, const estate_content *content) {
    for (int i = 0; i < content->buildings.count; i++)
        if (!content->buildings.items[i].json || content->buildings.items[i].json->damaged)
            return false;
    return content->buildings.count > 0 && pl_load_is_complete(loader, "business") &&
           pl_load_is_complete(loader, "upgrade");
}

// It is read last, as it names the buildings and materials that the other files have declared.
static void load_story(pl_loader *loader, estate_content *content, const pl_story_rules *rules) {
    pl_story *story = &content->story;
    pl_load_kind(loader, &estate_file_kinds[ESTATE_ACHIEVEMENT_FILES], &story->achievements);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_EVENT_FILES], &story->events);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_ENDING_FILES], &story->endings);
    pl_load_resolve(loader);
    pl_story_link(loader, story, rules);
    if (loader->problems->errors == 0 && !loader->quick) estate_check_story(loader, content);
}

estate_content *estate_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info) {
    estate_content *content = PL_NEW(loader->arena, estate_content, 1);
    estate_settings *settings = &content->settings;
    pl_load_kind(loader, &estate_file_kinds[ESTATE_GAME_FILE], settings);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_ADVERT_FILE], &content->adverts);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_UPGRADE_FILE], &content->upgrades);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_BUSINESS_FILE], &content->businesses);
    pl_load_kind(loader, &estate_file_kinds[ESTATE_BUILDING_FILE], &content->buildings);
    pl_load_resolve(loader);
    content->things = loader->things;
    explain_second_list(loader->problems);
    pl_settings_apply(loader, &settings->common, settings->json, &estate_vocabulary, info);
    rename_town(settings, info->catalogue);
    pl_words words = {loader->arena, info->catalogue};

    check_has_buildings(loader, content);
    name_buildings(loader, content);
    estate_link_districts(loader, content, words);
    if (settings->art != ESTATE_TOWN_ART) {
        pl_catalogue *own = pl_catalogue_renamed(loader, info->catalogue, NULL);
        use_neutral_phrases(loader, own);
        words.catalogue = info->catalogue = own;
    }
    estate_link_offers(loader, content);
    for (int i = 0; i < content->buildings.count; i++)
        estate_link_rooms(loader, content, &content->buildings.items[i]);
    link_settings(loader, content, words);
    estate_check_buildings(loader, content);
    estate_choose_pictures(loader, content);
    if (loader->problems->errors == 0) {
        estate_work_out_prices(content);
        estate_balance(content, loader->problems);
    }
    if (loader->problems->errors == 0 || are_all_declared(loader, content))
        load_story(loader, content, rules);
    info->picture = settings->picture;
    return content;
}
