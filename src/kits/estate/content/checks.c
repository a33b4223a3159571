// Checks that what a building lists fits into it.
#include "kits/estate/content/steps.h"

#include <inttypes.h>

typedef struct {
    const char *word, *key;
    int64_t needed, most;
} shortage;

// `word` is NULL if the slots fit.
static shortage shortage_of(const estate_building *building, estate_slots slots) {
    if (slots.in > building->in_slots)
        return (shortage){slots.in == 1 ? "indoor slot" : "indoor slots", "in_slots_max", slots.in,
                          building->in_slots};
    if (slots.ex > building->ex_slots)
        return (shortage){slots.ex == 1 ? "outdoor slot" : "outdoor slots", "ex_slots_max",
                          slots.ex, building->ex_slots};
    return (shortage){0};
}

// The entry of one of the building's lists that names `class`.
static pl_place entry_place(const estate_building *building, const char *key, const char *class) {
    const pl_json *list = pl_json_get(building->json, key);
    for (int i = 0; i < pl_json_count(list); i++) {
        const pl_json *entry = pl_json_item(list, i);
        const pl_json *name =
            pl_json_is(entry, PL_JSON_OBJECT) ? pl_json_get(entry, "class") : entry;
        if (pl_text_is(pl_json_text(name, NULL), class)) return pl_at(name);
    }
    return pl_at_field(building->json, key);
}

static bool check_fits(pl_loader *loader, const estate_building *building, estate_slots slots,
                       const char *key, const char *class) {
    shortage lack = shortage_of(building, slots);
    if (!lack.word) return true;
    pl_warning(loader->problems, "never-fits", entry_place(building, key, class),
               "\"%s\" can never fit into \"%s\": it needs %" PRId64 " %s, of %" PRId64, class,
               building->name, lack.needed, lack.word, lack.most);
    pl_fix(loader->problems, "raise \"%s\" to %" PRId64 ", or take \"%s\" off this list", lack.key,
           lack.needed, class);
    return false;
}

// One warning for each business is enough: the fix is the same for its other upgrades.
static void check_business_upgrades(pl_loader *loader, const estate_content *content,
                                    const estate_building *building, const estate_business *offer) {
    for (int i = 0; i < offer->upgrades.count; i++) {
        const estate_upgrade *upgrade = &content->upgrades.items[offer->upgrades.items[i]];
        estate_slots slots = estate_business_slots(offer, offer->capacity);
        slots.in += upgrade->cost.in_slots;
        slots.ex += upgrade->cost.ex_slots;
        shortage lack = shortage_of(building, slots);
        if (!lack.word) continue;
        pl_warning(loader->problems, "never-fits",
                   entry_place(building, "allowed_businesses", offer->class),
                   "the upgrade \"%s\" of \"%s\" can never fit into \"%s\": together they need "
                   "%" PRId64 " %s, of %" PRId64,
                   upgrade->class, offer->class, building->name, lack.needed, lack.word, lack.most);
        pl_fix(loader->problems,
               "raise \"%s\" to %" PRId64 ", or override \"allowed_upgrades\" in this entry",
               lack.key, lack.needed);
        return;
    }
}

static void check_prebuilt(pl_loader *loader, const estate_building *building) {
    estate_slots total = {0};
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        if (!offer->prebuilt) continue;
        estate_slots slots = estate_business_slots(offer, offer->capacity);
        total.in += slots.in;
        total.ex += slots.ex;
    }
    shortage lack = shortage_of(building, total);
    if (!lack.word) return;
    pl_error(loader->problems, "slots-overflow", pl_at_field(building->json, "build_businesses"),
             "the businesses that \"%s\" comes with need %" PRId64 " %s, but it has %" PRId64,
             building->name, lack.needed, lack.word, lack.most);
    pl_fix(loader->problems, "raise \"%s\" to %" PRId64 ", or pre-build less", lack.key,
           lack.needed);
}

static void check_allowed(pl_loader *loader, const estate_content *content,
                          const estate_building *building) {
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        estate_slots slots = estate_business_slots(offer, offer->capacity);
        bool fits = offer->prebuilt
                        ? !shortage_of(building, slots).word
                        : check_fits(loader, building, slots, "allowed_businesses", offer->class);
        if (fits) check_business_upgrades(loader, content, building, offer);
    }
    for (int i = 0; i < building->upgrades.count; i++) {
        const estate_upgrade *upgrade = &content->upgrades.items[building->upgrades.items[i]];
        check_fits(loader, building, (estate_slots){upgrade->cost.in_slots, upgrade->cost.ex_slots},
                   "allowed_upgrades", upgrade->class);
    }
}

static void check_start(pl_loader *loader, const estate_building *building, const char *key,
                        int value, int most) {
    if (value >= 0 && value <= most) return;
    pl_note(loader->problems, "past-maximum", pl_at_field(building->json, key),
            "\"%s\" starts with \"%s\" at %d, because it stays from 0 to \"max%s\"", building->name,
            key, PL_CLAMP(value, 0, most), key);
    pl_fix(loader->problems, "write a number from 0 to %d, or change \"max%s\"", most, key);
}

static bool is_sound(const pl_loader *loader, const estate_content *content,
                     const estate_building *building) {
    const char *const *keys =
        PL_NAMES("in_slots_max", "ex_slots_max", "allowed_businesses", "maxfame", "maxrep");
    for (; *keys; keys++) {
        const pl_json *value = pl_json_get(building->json, *keys);
        if (value && !pl_load_is_valid(loader, value)) return false;
    }
    for (int i = 0; i < building->offers.count; i++)
        if (!pl_load_is_valid(loader,
                              content->businesses.items[building->offers.items[i].base].json))
            return false;
    return building->json && !building->json->damaged;
}

void estate_check_buildings(pl_loader *loader, const estate_content *content) {
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        if (!is_sound(loader, content, building)) continue;
        check_prebuilt(loader, building);
        if (loader->quick) continue;
        check_allowed(loader, content, building);
        check_start(loader, building, "fame", building->fame, building->max_fame);
        check_start(loader, building, "rep", building->rep, building->max_rep);
    }
}
