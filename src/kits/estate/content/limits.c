// The estate kit's limits.
#include "kits/estate/content/balance.h"
#include "kits/estate/rules/state.h"

static double most_stand_ins(const void *any, pl_place *place) {
    const estate_content *content = any;
    int most = 0;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        for (int j = 0; j < building->sections.count; j++) {
            const estate_room *room = &building->sections.items[j].value.room;
            for (int k = most; k < room->objects.count; k++) {
                if (!room->objects.items[k].stand_in) continue;
                most = k + 1;
                *place = pl_at_field(room->json, "objects");
            }
        }
    }
    return most;
}

const pl_limit estate_limits[] = {
    {"businesses of one building, allowed and pre-built together", ESTATE_MAX_LISTED,
     "The game does not load."},
    {"materials", ESTATE_MAX_MATERIALS, "The game does not load."},
    {"places of one business", ESTATE_MAX_CAPACITY,
     "It cannot be expanded, and the player is told."},
    {"gold", ESTATE_MAX_GOLD, "No more is gained."},
    {"units of a material in one stock", ESTATE_MAX_UNITS,
     "No more can be bought, and the player is told."},
    {"objects of a room among which stand-ins are kept apart", ESTATE_MAX_ARRANGED,
     "Later ones stay where they are written, and may overlap.", most_stand_ins,
     "add the missing pictures"},
    {"buildings from which omitted numbers are worked out", ESTATE_MAX_VENTURES,
     "The cheapest count, and `check` gives a note."},
    {"businesses of a building from which omitted numbers are worked out", ESTATE_MAX_OFFERS_TRIED,
     "The first that serve clients count, and `check` gives a note."},
    {"places added to a business when omitted numbers are worked out", ESTATE_MAX_ADDED_PLACES,
     "Larger sizes are not tried."},
    {"articles that the gazette keeps", ESTATE_NEWS_KEPT, "The oldest is dropped."},
    {"days in the report's chart of net worth", ESTATE_DAYS_KEPT, "The oldest is dropped."},
    {0},
};
