// Links and checks a building's sections and their objects.
#include "kits/estate/content/steps.h"

#include "content/suggest.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    pl_loader *loader;
    const estate_content *content;
    estate_building *building;
    bool links_sound; // false once a link was reported: what it cuts off is no further mistake
} home;

static void report_unknown_section(home *h, const char *name, pl_place place) {
    pl_problems *problems = h->loader->problems;
    pl_nearest nearest = {.word = name};
    for (int i = 0; i < h->building->sections.count && pl_problems_have_room(problems); i++)
        pl_nearest_offer(&nearest, h->building->sections.items[i].key.name);
    h->links_sound = false;
    if (pl_json_get(h->building->json, "sections")->damaged) return;
    pl_error(problems, "unknown-id", place, "\"%s\" has no section \"%s\"", h->building->name,
             name);
    if (nearest.best)
        pl_fix(problems, "write \"%s\", or add \"%s\" to its \"sections\"", nearest.best, name);
    else
        pl_fix(problems, "add \"%s\" to its \"sections\", or name one that is there", name);
}

static void check_alias(home *h, const estate_section *section) {
    const char *name = section->value.alias;
    int target = pl_index_get(&h->building->section_names, name);
    if (target < 0) {
        report_unknown_section(h, name, pl_at(section->key.json));
        return;
    }
    const char *further = h->building->sections.items[target].value.alias;
    if (pl_text_empty(further)) return;
    h->links_sound = false;
    pl_error(h->loader->problems, "alias-to-alias", pl_at(section->key.json),
             "the section \"%s\" is an alias of \"%s\", which is an alias too, and only one step "
             "is followed",
             section->key.name, name);
    if (estate_find_section(h->building, name) >= 0)
        pl_fix(h->loader->problems, "write \"%s\"", further);
    else
        pl_fix(h->loader->problems, "name a section that has an \"img\"");
}

static bool is_known(home *h, const char *target, const char *id, const pl_json *written) {
    pl_place place = pl_at(written);
    return pl_load_find(h->loader, target, id, &place) >= 0;
}

static void warn_never_shown(home *h, estate_object *object, const pl_json *written,
                             const char *owner, const char *class, const char *list) {
    object->never_shown = true;
    if (h->loader->problems->errors > 0) return; // the list may have lost it to a reported mistake
    pl_warning(h->loader->problems, "never-shown", pl_at(written),
               "this object never shows, because \"%s\" cannot have \"%s\"", owner, class);
    pl_fix(h->loader->problems, "add \"%s\" to the \"%s\" of \"%s\"", class, list, owner);
}

static int link_business(home *h, estate_object *object, const char *class, const char *key) {
    const pl_json *written = pl_json_get(object->json, key);
    if (!is_known(h, "business", class, written)) return -1;
    int offer = estate_find_offer(h->building, class);
    if (offer < 0)
        warn_never_shown(h, object, written, h->building->name, class, "allowed_businesses");
    return offer;
}

static void link_pair(home *h, estate_object *object) {
    const pl_json *written = pl_json_get(object->json, "business_upgrade");
    const char *pair = object->business_upgrade;
    const char *slash = strchr(pair, '/');
    if (!slash || slash == pair || !slash[1]) {
        pl_error(h->loader->problems, "bad-pair", pl_at(written),
                 "\"business_upgrade\" needs a business and its upgrade, but is \"%s\"", pair);
        pl_fix(h->loader->problems, "write both classes, as in \"Cleaners/BroomCloset\"");
        return;
    }
    const char *class = pl_text_slice(h->loader->arena, pair, (size_t)(slash - pair));
    bool upgrade_known = is_known(h, "upgrade", slash + 1, written);
    object->needs_pair_business = link_business(h, object, class, "business_upgrade");
    if (!upgrade_known || object->needs_pair_business < 0) return;
    const estate_business *offer = &h->building->offers.items[object->needs_pair_business];
    object->needs_pair_upgrade = estate_find_upgrade(h->content, offer->upgrades, slash + 1);
    if (object->needs_pair_upgrade < 0)
        warn_never_shown(h, object, written, class, slash + 1, "allowed_upgrades");
}

static void link_conditions(home *h, estate_object *object) {
    object->needs_upgrade = object->needs_business = -1;
    object->needs_pair_business = object->needs_pair_upgrade = -1;
    const pl_json *written = pl_json_get(object->json, "upgrade");
    const char *class = object->upgrade_class;
    if (!pl_text_empty(class) && is_known(h, "upgrade", class, written)) {
        object->needs_upgrade = estate_find_upgrade(h->content, h->building->upgrades, class);
        if (object->needs_upgrade < 0)
            warn_never_shown(h, object, written, h->building->name, class, "allowed_upgrades");
    }
    if (!pl_text_empty(object->business_class))
        object->needs_business = link_business(h, object, object->business_class, "business");
    if (!pl_text_empty(object->business_upgrade)) link_pair(h, object);
    if (object->dirt > h->building->max_dirt && pl_load_is_valid(h->loader, h->building->json)) {
        pl_warning(h->loader->problems, "never-shown", pl_at_field(object->json, "dirt"),
                   "this object never shows, because \"%s\" gathers at most %d dirt",
                   h->building->name, h->building->max_dirt);
        pl_fix(h->loader->problems, "write %d or less, or raise \"maxdirt\"",
               h->building->max_dirt);
    }
}

static void link_object(home *h, estate_object *object) {
    link_conditions(h, object);
    object->leads_to = -1;
    if (!pl_text_empty(object->location)) {
        object->leads_to = estate_find_section(h->building, object->location);
        if (pl_index_get(&h->building->section_names, object->location) < 0)
            report_unknown_section(h, object->location, pl_at_field(object->json, "location"));
    }
    if (object->leads_to >= 0) object->use = ESTATE_DOOR;
    if (pl_text_is(object->name, "report")) object->use = ESTATE_REPORT;
    if (pl_text_is(object->name, "gazette")) object->use = ESTATE_GAZETTE;
    if (pl_text_is(object->name, "exit")) object->use = ESTATE_EXIT;
}

// Objects of one layer keep their written order, which is that of their JSON values.
static int by_layer(const void *left, const void *right) {
    const estate_object *a = left;
    const estate_object *b = right;
    if (a->layer != b->layer) return a->layer < b->layer ? -1 : 1;
    return (a->json > b->json) - (a->json < b->json);
}

// Marks every section that doors lead to from `start`, and tells whether one has an exit.
static bool explore(const home *h, int start, bool *seen) {
    int *queue = PL_NEW(h->loader->arena, int, h->building->sections.count + 1);
    int count = 0;
    bool has_exit = false;
    queue[count++] = start;
    seen[start] = true;
    for (int next = 0; next < count; next++) {
        const estate_room *room = &h->building->sections.items[queue[next]].value.room;
        for (int i = 0; i < room->objects.count; i++) {
            const estate_object *object = &room->objects.items[i];
            if (object->never_shown) continue;
            has_exit |= object->use == ESTATE_EXIT;
            if (object->use != ESTATE_DOOR || seen[object->leads_to]) continue;
            seen[object->leads_to] = true;
            queue[count++] = object->leads_to;
        }
    }
    return has_exit;
}

static void check_ways(const home *h, const pl_json *sections) {
    const estate_building *building = h->building;
    pl_problems *problems = h->loader->problems;
    bool *from_bed = PL_NEW(h->loader->arena, bool, building->sections.count);
    bool *from_entry = PL_NEW(h->loader->arena, bool, building->sections.count);
    bool bed_exit = explore(h, building->bedroom, from_bed);
    bool entry_exit = explore(h, building->entry, from_entry);
    if (!bed_exit || !entry_exit) {
        pl_warning(
            problems, "no-exit", pl_at_key(sections),
            "in \"%s\", no way leads from \"%s\" to an exit", building->name,
            building->sections.items[bed_exit ? building->entry : building->bedroom].key.name);
        pl_fix(problems, "add an object named \"exit\", or a \"location\" that leads to one");
    }
    for (int i = 0; i < building->sections.count; i++) {
        const estate_section *section = &building->sections.items[i];
        if (!section->value.room.json || from_bed[i] || from_entry[i]) continue;
        pl_warning(problems, "unreachable-section", pl_at_key(section->key.json),
                   "in \"%s\", nothing leads to the section \"%s\"", building->name,
                   section->key.name);
        pl_fix(problems, "give an object in another section \"location\": \"%s\"",
               section->key.name);
    }
}

// The section of that name, or else the nearest thing to it.
static int landing(const home *h, const char *name, const char *other, const char *purpose) {
    const estate_building *building = h->building;
    int index = estate_find_section(building, name);
    if (index < 0) index = estate_find_section(building, other);
    for (int i = 0; index < 0 && i < building->sections.count; i++)
        if (building->sections.items[i].value.room.json) index = i;
    if (index < 0 || !h->links_sound || pl_index_get(&building->section_names, name) >= 0)
        return index;
    const char *instead = building->sections.items[index].key.name;
    pl_warning(h->loader->problems, "missing-section",
               pl_at_key(pl_json_get(building->json, "sections")),
               "\"%s\" has no section \"%s\", so the hero %s \"%s\"", building->name, name, purpose,
               instead);
    pl_fix(h->loader->problems, "add \"%s\": \"%s\" to its \"sections\"", name, instead);
    return index;
}

void estate_link_rooms(pl_loader *loader, const estate_content *content,
                       estate_building *building) {
    const pl_json *sections = pl_json_get(building->json, "sections");
    home h = {loader, content, building, sections && pl_load_is_valid(loader, sections)};
    for (int i = 0; i < building->sections.count; i++)
        pl_index_set(loader->arena, &building->section_names, building->sections.items[i].key.name,
                     i);
    for (int i = 0; i < building->sections.count; i++) {
        estate_section *section = &building->sections.items[i];
        estate_room *room = &section->value.room;
        if (pl_json_is(section->key.json, PL_JSON_STRING)) check_alias(&h, section);
        for (int j = 0; j < room->objects.count; j++) link_object(&h, &room->objects.items[j]);
        if (room->objects.count > 1)
            qsort(room->objects.items, (size_t)room->objects.count, sizeof(estate_object),
                  by_layer);
    }
    building->bedroom = landing(&h, "mc_bedroom", "entry", "wakes in");
    building->entry = landing(&h, "entry", "mc_bedroom", "comes home to");
    if (building->bedroom >= 0 && h.links_sound && !loader->quick) check_ways(&h, sections);
}
