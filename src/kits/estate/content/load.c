// Reads the five files, and links what they name.
#include "kits/estate/content/steps.h"

#include "content/suggest.h"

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

static void claim_written_id(pl_loader *loader, estate_content *content, int index) {
    const estate_building *building = &content->buildings.items[index];
    pl_place place = pl_at_field(building->json, "id");
    int64_t number;
    if (pl_parse_int(building->id, &number)) {
        pl_error(loader->problems, "bad-id", place,
                 "the id \"%s\" is a number, which commands take for a place in the list",
                 building->id);
        pl_fix(loader->problems, "write \"%s\"", slug_of(loader->arena, building->name));
    } else if (pl_index_get(&content->building_ids, building->id) >= 0) {
        pl_error(loader->problems, "duplicate-id", place, "two buildings have the id \"%s\"",
                 building->id);
        pl_fix(loader->problems, "give this one another id, or leave \"id\" out");
    } else {
        pl_index_set(loader->arena, &content->building_ids, building->id, index);
    }
}

static void name_buildings(pl_loader *loader, estate_content *content) {
    for (int i = 0; i < content->buildings.count; i++)
        if (!pl_text_empty(content->buildings.items[i].id)) claim_written_id(loader, content, i);
    pl_index last_count = {0};
    for (int i = 0; i < content->buildings.count; i++) {
        estate_building *building = &content->buildings.items[i];
        if (!pl_text_empty(building->id)) continue;
        const char *slug = slug_of(loader->arena, building->name);
        int count = PL_MAX(1, pl_index_get(&last_count, slug));
        building->id = slug;
        while (pl_index_get(&content->building_ids, building->id) >= 0)
            building->id = pl_format(loader->arena, "%s-%d", slug, ++count);
        pl_index_set(loader->arena, &last_count, slug, count);
        pl_index_set(loader->arena, &content->building_ids, building->id, i);
    }
}

// By its id, its name, or its place from 1.
static int find_building(pl_loader *loader, const estate_content *content, const char *id,
                         const pl_json *written) {
    int index = pl_index_get(&content->building_ids, id);
    if (index < 0) index = pl_index_get(&content->building_ids, slug_of(loader->arena, id));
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
    pl_amounts prices = content->settings.material_prices;
    for (int i = 0; i < prices.count; i++) {
        const pl_key *key = &prices.items[i].key;
        int index = pl_index_get(&content->material_names, key->name);
        if (index >= 0) content->materials.items[index].price = prices.items[i].value;
        if (index >= 0 || loader->problems->errors > 0) continue;
        pl_nearest nearest = {.word = key->name};
        for (int j = 0; j < content->materials.count; j++)
            pl_nearest_offer(&nearest, content->materials.items[j].name);
        pl_warning(loader->problems, "unused-material", pl_at_key(key->json),
                   "\"%s\" has a price, but nothing is built with it", key->name);
        if (nearest.best)
            pl_fix(loader->problems, "write \"%s\"", nearest.best);
        else
            pl_fix(loader->problems, "remove it, or name it in some \"materials\"");
    }
}

static void link_settings(pl_loader *loader, estate_content *content) {
    estate_settings *settings = &content->settings;
    settings->threat_growth[ESTATE_FLEE_BOTTOM] = 80;
    settings->threat_growth[ESTATE_MIDTOWN] = 40;
    for (int i = 0; i < settings->threat_by_district.count; i++) {
        const pl_amount *growth = &settings->threat_by_district.items[i];
        if (growth->key.index >= 0) settings->threat_growth[growth->key.index] = growth->value;
    }
    for (int i = 0; i < settings->gazette.count; i++) {
        estate_story *story = &settings->gazette.items[i];
        if (!story->json)
            *story = (estate_story){.text = story->text, .district = -1, .clients = 1};
    }
    settings->salvage = PL_MIN(settings->salvage, settings->resale);
    link_home(loader, content);
    link_goal(loader, content);
    link_material_prices(loader, content);
}

static void check_has_buildings(pl_loader *loader, const estate_content *content) {
    if (content->buildings.count > 0 || loader->problems->errors > 0) return;
    pl_error(loader->problems, "no-buildings", pl_at_file(estate_kinds[ESTATE_BUILDING_FILE].path),
             "the game has no buildings");
    pl_fix(loader->problems, "add one, with a \"name\", an \"img\" and a \"location\"");
}

estate_content *estate_load(pl_loader *loader, pl_game_info *info) {
    estate_content *content = PL_NEW(loader->arena, estate_content, 1);
    pl_load_kind(loader, &estate_kinds[ESTATE_GAME_FILE], &content->settings);
    pl_load_kind(loader, &estate_kinds[ESTATE_ADVERT_FILE], &content->adverts);
    pl_load_kind(loader, &estate_kinds[ESTATE_UPGRADE_FILE], &content->upgrades);
    pl_load_kind(loader, &estate_kinds[ESTATE_BUSINESS_FILE], &content->businesses);
    pl_load_kind(loader, &estate_kinds[ESTATE_BUILDING_FILE], &content->buildings);
    pl_load_resolve(loader);
    check_has_buildings(loader, content);

    name_buildings(loader, content);
    estate_link_offers(loader, content);
    for (int i = 0; i < content->buildings.count; i++)
        estate_link_rooms(loader, content, &content->buildings.items[i]);
    link_settings(loader, content);
    estate_check_buildings(loader, content);
    estate_choose_pictures(loader, content);
    if (loader->problems->errors == 0) estate_work_out_prices(content);

    static const pl_vocabulary vocabulary = {"estate"};
    pl_settings_apply(loader, &content->settings.common, content->settings.json, &vocabulary, info);
    info->picture = content->settings.picture;
    return content;
}
