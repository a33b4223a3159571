// Makes each building's own list of businesses, with roles, overrides and materials settled.
#include "kits/estate/content/steps.h"

#include <string.h>

static estate_role role_by_class(pl_arena *arena, const char *class) {
    if (estate_mentions(arena, class, PL_NAMES("clean", "caretak"))) return ESTATE_CLEAN;
    if (estate_mentions(arena, class, PL_NAMES("guard", "warden", "warrior"))) return ESTATE_GUARD;
    if (estate_mentions(arena, class, PL_NAMES("quarters", "lodge"))) return ESTATE_LODGE;
    return ESTATE_SERVE;
}

static void link_materials(pl_loader *loader, estate_content *content, pl_amounts materials) {
    for (int i = 0; i < materials.count; i++) {
        pl_key *key = &materials.items[i].key;
        key->index = pl_thing_find(content->things, "material", key->name);
        if (key->index >= 0) continue;
        key->index = pl_load_declare(loader, "material", key->name);
        *PL_PUSH(loader->arena, content->materials) =
            (estate_material){.id = key->name, .name = key->name};
        if (key->index != ESTATE_MAX_MATERIALS) continue;
        pl_error(loader->problems, "too-many-materials", pl_at_key(key->json),
                 "a game may have at most %d materials", ESTATE_MAX_MATERIALS);
        pl_fix(loader->problems, "use a material that is named already");
    }
}

static void link_business(pl_loader *loader, estate_content *content, estate_business *business) {
    estate_tidy_list(&business->upgrades);
    link_materials(loader, content, business->cost.materials);
    link_materials(loader, content, business->expansion.materials);
    business->expands = business->expansion.gold > 0;
    business->income_given = estate_is_given(business->json, "income");
    business->wage_given = estate_is_given(business->json, "wage");
}

// An override gives the slots at the starting capacity; the rules want them at none.
static void take_total_slots(estate_business *offer, const pl_json *over) {
    int in = offer->capacity * offer->expansion.in_slots;
    int ex = offer->capacity * offer->expansion.ex_slots;
    if (estate_is_given(over, "in_slots")) offer->cost.in_slots -= in;
    if (estate_is_given(over, "ex_slots")) offer->cost.ex_slots -= ex;
}

static void apply_override(estate_business *offer, const estate_business *over) {
    for (const pl_field *field = estate_override_table.fields; field->key; field++)
        if (estate_is_given(over->json, field->key))
            memcpy((char *)offer + field->offset, (const char *)over + field->offset,
                   pl_field_size(field));
    offer->json = over->json;
    offer->income_given |= over->income_given;
    offer->wage_given |= over->wage_given;
    offer->expands = offer->expansion.gold > 0;
    take_total_slots(offer, over->json);
}

static estate_business *find_offer(estate_building *building, int base) {
    for (int i = 0; i < building->offers.count; i++)
        if (building->offers.items[i].base == base) return &building->offers.items[i];
    return NULL;
}

static void warn_repeat(pl_loader *loader, const estate_building *building, const char *class,
                        const pl_json *entry) {
    pl_warning(loader->problems, "listed-twice", pl_at(entry),
               "\"%s\" lists the business \"%s\" twice, and the first entry counts", building->name,
               class);
    pl_fix(loader->problems, "remove this entry");
}

static void warn_not_allowed(pl_loader *loader, const estate_building *building, const char *class,
                             const pl_json *entry) {
    pl_warning(loader->problems, "prebuilt-not-allowed", pl_at(entry),
               "\"%s\" comes with \"%s\", which it does not allow, so it could not be rebuilt",
               building->name, class);
    pl_fix(loader->problems, "add \"%s\" to its \"allowed_businesses\"", class);
}

// Gives false if an entry named no known business.
static bool add_offers(pl_loader *loader, estate_content *content, estate_building *building,
                       bool prebuilt, bool all_known) {
    estate_entries entries = prebuilt ? building->prebuilt_entries : building->allowed_entries;
    const pl_json *list =
        pl_json_get(building->json, prebuilt ? "build_businesses" : "allowed_businesses");
    for (int i = 0; i < entries.count; i++) {
        estate_entry *entry = &entries.items[i];
        const pl_json *written = pl_json_item(list, i);
        int base = entry->over.json ? entry->over.base : entry->named;
        bool readable = entry->over.json || pl_json_is(written, PL_JSON_STRING);
        if (!readable || base < 0 || base >= content->businesses.count) {
            all_known = false;
            continue;
        }
        estate_business *offer = find_offer(building, base);
        if (offer && (!prebuilt || offer->prebuilt)) {
            warn_repeat(loader, building, offer->class, written);
            continue;
        }
        if (!offer && building->offers.count == ESTATE_MAX_LISTED) {
            if (!pl_load_is_valid(loader, list)) return false;
            pl_error(loader->problems, "too-many-businesses", pl_at(written),
                     "a building may have at most %d businesses", ESTATE_MAX_LISTED);
            pl_fix(loader->problems, "move some to another building");
            return false;
        }
        if (!offer) {
            offer = PL_PUSH(loader->arena, building->offers);
            *offer = content->businesses.items[base];
            if (prebuilt && all_known) warn_not_allowed(loader, building, offer->class, written);
        }
        offer->prebuilt |= prebuilt;
        offer->allowed |= !prebuilt;
        if (!entry->over.json || !pl_load_is_valid(loader, written)) continue;
        link_business(loader, content, &entry->over);
        apply_override(offer, &entry->over);
    }
    return all_known;
}

static void settle_roles(pl_loader *loader, estate_content *content) {
    pl_tallies mapped = content->settings.roles;
    for (int i = 0; i < mapped.count; i++) {
        int index = mapped.items[i].key.index;
        if (index < 0 || index >= content->businesses.count) continue;
        estate_business *business = &content->businesses.items[index];
        if (business->role < 0) business->role = mapped.items[i].value;
    }
    for (int i = 0; i < content->businesses.count; i++) {
        estate_business *business = &content->businesses.items[i];
        if (business->role >= 0) continue;
        business->role = (int)role_by_class(loader->arena, business->class);
        if (business->role == ESTATE_SERVE || loader->quick) continue;
        const char *role = estate_role_names[business->role];
        pl_note(
            loader->problems, "guessed-role", pl_at_field(business->json, "class"),
            "\"%s\" serves no clients: its role is taken to be \"%s\", from a word in its class",
            business->class, role);
        pl_fix(loader->problems,
               "add \"role\": \"%s\" if that is right, or else \"role\": \"serve\"", role);
    }
}

void estate_link_offers(pl_loader *loader, estate_content *content) {
    settle_roles(loader, content);
    for (int i = 0; i < content->businesses.count; i++) {
        content->businesses.items[i].base = i;
        link_business(loader, content, &content->businesses.items[i]);
    }
    for (int i = 0; i < content->upgrades.count; i++)
        link_materials(loader, content, content->upgrades.items[i].cost.materials);
    for (int i = 0; i < content->buildings.count; i++) {
        estate_building *building = &content->buildings.items[i];
        estate_tidy_list(&building->adverts);
        estate_tidy_list(&building->upgrades);
        bool all_known =
            pl_load_is_valid(loader, pl_json_get(building->json, "allowed_businesses"));
        all_known = add_offers(loader, content, building, false, all_known);
        add_offers(loader, content, building, true, all_known);
    }
}
