// Settles the districts, and finds the one that each `location` names.
#include "kits/estate/content/steps.h"

#include "content/suggest.h"
#include "kits/estate/content/drawings.h"
#include "kits/estate/words/words.h"

const estate_usual_district estate_usual_districts[] = {
    {SAY_DISTRICT_POOR, 80, "street-flee-bottom"},
    {SAY_DISTRICT_MIDDLE, 40, "street-midtown"},
    {SAY_DISTRICT_RICH, 0, "street-richford"}};

static void add_usual_districts(pl_arena *arena, estate_settings *settings) {
    for (int i = 0; i < PL_COUNT(estate_usual_districts); i++) {
        *PL_PUSH(arena, settings->districts) =
            (estate_district){.id = estate_district_names[i],
                              .img = estate_usual_districts[i].street,
                              .threat = estate_usual_districts[i].threat};
    }
}

// They keep their names in the game's language when a game lists them beside its own.
static void name_usual_districts(estate_settings *settings, pl_words words) {
    for (int i = 0; i < settings->districts.count; i++) {
        estate_district *district = &settings->districts.items[i];
        int usual = pl_text_index(estate_district_names, district->id);
        if (usual >= 0) district->name = PL_SAY(words, estate_usual_districts[usual].phrase);
    }
}

static int find_district(const estate_settings *settings, const char *name) {
    for (int i = 0; i < settings->districts.count; i++)
        if (pl_text_is_any_case(settings->districts.items[i].id, name)) return i;
    return -1;
}

static void name_own_districts(pl_loader *loader, estate_settings *settings) {
    for (int i = 0; i < settings->districts.count; i++) {
        estate_district *district = &settings->districts.items[i];
        district->id = district->name;
        if (pl_text_empty(district->id) || find_district(settings, district->id) == i) continue;
        pl_error(loader->problems, "duplicate-id", pl_at_field(district->json, "name"),
                 "two districts are called \"%s\"", district->id);
        pl_fix(loader->problems, "give this one another name");
    }
}

static int link_district(pl_loader *loader, const estate_settings *settings, const char *name,
                         pl_place place) {
    int found = find_district(settings, name);
    const pl_json *own = pl_json_get(settings->json, "districts");
    if (found >= 0 || (own && !pl_load_is_valid(loader, own))) return found;
    if (pl_problems_count_unlisted(loader->problems, PL_ERROR)) return -1;
    const char **names = PL_NEW(loader->arena, const char *, settings->districts.count + 1);
    for (int i = 0; i < settings->districts.count; i++) names[i] = settings->districts.items[i].id;
    const char *nearest = pl_nearest_of(name, names);
    pl_error(loader->problems, "unknown-name", place, "there is no district \"%s\"", name);
    if (nearest) {
        pl_fix(loader->problems, "write \"%s\"", nearest);
    } else {
        pl_fix(loader->problems, "write %s, or list your own \"districts\" in game.jsonc",
               pl_choices_text(loader->arena, names, -1));
    }
    return -1;
}

// -1 if there is none, which the loader reports where one is required.
static int link_location(pl_loader *loader, const estate_settings *settings, const pl_json *thing) {
    const pl_json *location = pl_json_get(thing, "location");
    if (!pl_json_is(location, PL_JSON_STRING)) return -1;
    return link_district(loader, settings, location->text, pl_at(location));
}

void estate_link_districts(pl_loader *loader, estate_content *content, pl_words words) {
    estate_settings *settings = &content->settings;
    bool has_own = settings->districts.count > 0;
    if (settings->art < 0) settings->art = (int)estate_usual_art(loader->arena, settings);
    name_own_districts(loader, settings);
    if (!has_own) add_usual_districts(words.arena, settings);
    name_usual_districts(settings, words);
    for (int i = 0; i < settings->threat_by_district.count; i++) {
        const pl_amount *growth = &settings->threat_by_district.items[i];
        int district =
            link_district(loader, settings, growth->key.name, pl_at_key(growth->key.json));
        if (district >= 0) settings->districts.items[district].threat = growth->value;
    }
    for (int i = 0; i < content->buildings.count; i++) {
        estate_building *building = &content->buildings.items[i];
        building->district = PL_MAX(0, link_location(loader, settings, building->json));
    }
    for (int i = 0; i < settings->gazette.count; i++) {
        estate_headline *headline = &settings->gazette.items[i];
        headline->district = link_location(loader, settings, headline->json);
        if (!headline->json) headline->clients = 1;
    }
}
