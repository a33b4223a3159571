// The tables of the four data files.
#include "kits/estate/content/steps.h"

const char *const estate_district_names[] = {"Flee Bottom", "Midtown", "Richford", NULL};
const char *const estate_role_names[] = {"serve", "clean", "guard", "lodge", NULL};

#define GOLD .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e12)
#define AMOUNT .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e9)
#define SLOTS .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e5)
#define FACTOR .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(100), .default_json = "1"
#define PAIR                                                                                       \
    .item = &whole_item, .min = PL_INCLUSIVE(2), .max = PL_INCLUSIVE(2), .default_json = "[0, 0]"
#define LIST_OF(kind)                                                                              \
    .item = &(const pl_field){.type = PL_REF, .target = (kind)},                                   \
    .max = PL_INCLUSIVE(ESTATE_MAX_LISTED)

static const pl_field whole_item = {
    .type = PL_INT, .min = PL_INCLUSIVE(-1e9), .max = PL_INCLUSIVE(1e9)};
static const pl_field units_item = {
    .type = PL_NUMBER, .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e6)};

static void check_range(pl_loader *loader, const pl_json *value, void *stored) {
    pl_ints *pair = stored;
    if (pair->count != 2 || pair->items[0] <= pair->items[1]) return;
    int high = pair->items[0];
    pair->items[0] = pair->items[1];
    pair->items[1] = high;
    pl_note(loader->problems, "reversed-range", pl_at(value), "this range is read as %d to %d",
            pair->items[0], high);
    pl_fix(loader->problems, "write the smaller number first: [%d, %d]", pair->items[0], high);
}

static void check_duration(pl_loader *loader, const pl_json *value, void *stored) {
    const pl_ints *pair = stored;
    if (pair->count != 2 || (pair->items[0] >= 0 && pair->items[0] <= ESTATE_MAX_DAYS)) return;
    pl_error(loader->problems, "out-of-range", pl_at(pl_json_item(value, 0)),
             "work cannot take %d days", pair->items[0]);
    pl_fix(loader->problems, "write the days first, from 0 (done at once) to %d", ESTATE_MAX_DAYS);
}

static void check_factor(pl_loader *loader, const pl_json *value, void *stored) {
    double factor = *(double *)stored;
    if (factor >= 0.5 || !value || !value->key) return;
    if (factor == 0) {
        *(double *)stored = 1; // files write 0 for "no modifier"
        return;
    }
    pl_warning(loader->problems, "shrinking-factor", pl_at(value),
               "\"%s\" multiplies, so %g leaves only %g%%", value->key, factor, factor * 100);
    pl_fix(loader->problems, "for %g%% more, write %g", factor * 100, 1 + factor);
}

// clang-format off
static const pl_table advert_table = PL_TABLE(estate_advert, "advert",
    "A way to bring clients to a building, and to raise its fame and reputation.",
    {"name", PL_ID, offsetof(estate_advert, name), .target = "advert", .required = true,
     .example = "\"$ID\"", .help = "Its name, by which buildings list it. No two may share one."},
    {"desc", PL_TEXT, offsetof(estate_advert, desc), .label = "Description",
     .help = "A line for the player."},
    {"img", PL_TEXT, offsetof(estate_advert, img),
     .label = "Picture", .editor = PL_EDITOR_PICTURE,
     .help = "A path from the game's folder, or the name of a built-in picture."},
    {"price", PL_NUMBER, offsetof(estate_advert, price), GOLD, .example = "50",
     .help = "Gold to start it, paid once for each building, or each time if it is unique."},
    {"upkeep", PL_NUMBER, offsetof(estate_advert, upkeep), GOLD, .example = "10",
     .help = "Gold for each day that it runs. If that cannot be paid, it stops."},
    {"unique", PL_BOOL, offsetof(estate_advert, unique), .help = "It ends with the day."},
    {"client", PL_INT, offsetof(estate_advert, client), AMOUNT, .example = "3",
     .help = "The running adverts' sum of these is the fewest clients that come in a day."},
    {"fame", PL_LIST, offsetof(estate_advert, fame), PAIR, .check = check_range,
     .example = "[1, 3]", .help = "The least and the most fame that it adds each night."},
    {"reputation", PL_LIST, offsetof(estate_advert, reputation), PAIR, .check = check_range,
     .example = "[0, 1]", .help = "The least and the most reputation that it adds each night."});

#define PICTURE_HELP "A path from the game's folder, or the name of a built-in picture."
#define LOOKS(type, needed, picture)                                                               \
    {"name", PL_TEXT, offsetof(type, name), .required = (needed), .example = "\"$ID\"",            \
     .help = "The name that players see. It may repeat."},                                         \
    {"desc", PL_TEXT, offsetof(type, desc), .label = "Description",                                \
     .help = "A line or two for the player."},                                                     \
    {"img", PL_TEXT, offsetof(type, img), .required = (needed), .example = "\"" picture "\"",      \
     .label = "Picture", .editor = PL_EDITOR_PICTURE, .gallery = "front-", .help = PICTURE_HELP}
#define COSTS(type)                                                                                \
    {"cost", PL_NUMBER, offsetof(type, cost.gold), GOLD, .example = "200",                         \
     .help = "Gold to build it, times the building's tier + 1."},                                  \
    {"materials", PL_MAP, offsetof(type, cost.materials), .item = &units_item,                     \
     .help = "Materials to build it, such as {\"Wood\": 5}, times the tier + 1. The market "       \
             "sells whatever is named here."},                                                     \
    {"duration", PL_LIST, offsetof(type, cost.duration), PAIR, .check = check_duration,            \
     .example = "[2, 10]",                                                                         \
     .help = "Days to build it, and the effectiveness that workers lose meanwhile."},              \
    {"in_slots", PL_INT, offsetof(type, cost.in_slots), SLOTS, .example = "1",                     \
     .label = "Indoor slots",                                                                      \
     .help = "Indoor slots that it takes. In a building's override of a business, this is the "    \
             "total at the starting capacity."},                                                   \
    {"ex_slots", PL_INT, offsetof(type, cost.ex_slots), SLOTS,                                     \
     .label = "Outdoor slots", .help = "Outdoor slots that it takes, counted in the same way."}

static const pl_table upgrade_table = PL_TABLE(estate_upgrade, "upgrade",
    "An improvement to a whole building, or to one business in it.",
    {"class", PL_ID, offsetof(estate_upgrade, class), .target = "upgrade", .required = true,
     .may_repeat = true, .example = "\"$ID\"",
     .help = "Its id, by which businesses, buildings and objects name it."},
    LOOKS(estate_upgrade, true, "potted-plant"),
    COSTS(estate_upgrade),
    {"job_effectiveness_mod", PL_NUMBER, offsetof(estate_upgrade, effectiveness),
     .min = PL_INCLUSIVE(-1e4), .max = PL_INCLUSIVE(1e4), .example = "10",
     .label = "Effectiveness",
     .help = "Added to the effectiveness (100 is par) of its business, or of every business if it "
             "upgrades the building."},
    {"client_flow_mod", PL_NUMBER, offsetof(estate_upgrade, client_flow), FACTOR,
     .check = check_factor, .label = "Client factor",
     .help = "Multiplies the clients that fame brings: 1.2 is 20% more."},
    {"daily_modifier_mod", PL_NUMBER, offsetof(estate_upgrade, daily_modifier), FACTOR,
     .check = check_factor, .label = "Rest factor",
     .help = "Multiplies the energy that inhabitants recover each night."});

#define BUSINESS_ROWS(needed)                                                                      \
    LOOKS(estate_business, needed, "convenience-store"),                                           \
    COSTS(estate_business),                                                                        \
    {"capacity", PL_INT, offsetof(estate_business, capacity), .min = PL_INCLUSIVE(0),              \
     .max = PL_INCLUSIVE(ESTATE_MAX_CAPACITY), .default_json = "1",                                \
     .help = "Places that it starts with. Each is work for one worker who serves, or for three "   \
             "who clean or guard, or is a bed if it lodges."},                                     \
    {"exp_cap_cost", PL_NUMBER, offsetof(estate_business, expansion.gold), GOLD,                   \
     .example = "100", .label = "Cost of a place",                                                 \
     .help = "Gold for each place, times the tier + 1, also for those that it "                    \
                               "starts with. Without this, it cannot be expanded."},               \
    {"exp_cap_materials", PL_MAP, offsetof(estate_business, expansion.materials),                  \
     .item = &units_item, .label = "Materials for a place",                                        \
     .help = "Materials to add one place, times the tier + 1."},                                   \
    {"exp_cap_duration", PL_LIST, offsetof(estate_business, expansion.duration), PAIR,             \
     .check = check_duration,                                                                      \
     .label = "Time to add a place",                                                               \
     .help = "Days to add one place, and the effectiveness that its workers lose meanwhile."},     \
    {"exp_cap_in_slots", PL_INT, offsetof(estate_business, expansion.in_slots), SLOTS,             \
     .example = "1", .label = "Indoor slots for a place", .help = "Indoor slots for each place."}, \
    {"exp_cap_ex_slots", PL_INT, offsetof(estate_business, expansion.ex_slots), SLOTS,             \
     .label = "Outdoor slots for a place", .help = "Outdoor slots for each place."},               \
    {"allowed_upgrades", PL_LIST, offsetof(estate_business, upgrades), LIST_OF("upgrade"),         \
     .relation = PL_UNLOCKS, .help = "Classes of the upgrades that can be built in it."},          \
    {"role", PL_ENUM, offsetof(estate_business, role), .names = estate_role_names,                 \
     .any_case = true,                                                                             \
     .help = "What it does. Without this, a class with \"clean\" or \"caretak\" in it cleans, "    \
             "one with \"guard\", \"warden\" or \"warrior\" guards, one with \"quarters\" or "     \
             "\"lodge\" lodges, and any other serves clients."},                                   \
    {"income", PL_NUMBER, offsetof(estate_business, income), GOLD,                                 \
     .help = "What a client pays, times the tier + 1. By default, dearer businesses take more."},  \
    {"wage", PL_NUMBER, offsetof(estate_business, wage), GOLD,                                     \
     .help = "A worker's daily pay, times the tier + 1. By default it follows from the income."}

static const pl_table business_table = PL_TABLE(estate_business, "business",
    "Something to open in a building: it serves clients, cleans, guards or lodges workers.",
    {"class", PL_ID, offsetof(estate_business, class), .target = "business", .required = true,
     .example = "\"$ID\"", .help = "Its id, by which buildings name it. No two may share one."},
    BUSINESS_ROWS(true));

const pl_table estate_override_table = PL_TABLE(estate_business, "override",
    "A business as it is in one building: its class, and any of its fields to replace.",
    {"class", PL_REF, offsetof(estate_business, base), .target = "business", .required = true,
     .help = "The class of the business."},
    BUSINESS_ROWS(false));

static const pl_field entry_item = {.type = PL_EITHER, .size = sizeof(estate_entry),
    .choices = (const pl_field *const[]){
        &(const pl_field){.type = PL_REF, .offset = offsetof(estate_entry, named),
                          .target = "business"},
        &(const pl_field){.type = PL_OBJECT, .offset = offsetof(estate_entry, over),
                          .table = &estate_override_table},
        NULL}};

static const pl_table object_table = PL_TABLE(estate_object, "object",
    "A picture laid over a section's background. It may be a link.",
    {"name", PL_TEXT, offsetof(estate_object, name),
     .suggestions = PL_NAMES("report", "gazette", "exit"),
     .help = "\"report\" opens the daily report, \"gazette\" the gazette, and \"exit\" leads to "
             "the city. Any other name is only for `walk`."},
    {"img", PL_TEXT, offsetof(estate_object, img), .required = true, .example = "\"door\"",
     .label = "Picture", .editor = PL_EDITOR_PICTURE, .gallery = "prop-", .help = PICTURE_HELP},
    {"pos", PL_LIST, offsetof(estate_object, pos), .required = true, .min = PL_INCLUSIVE(2),
     .max = PL_INCLUSIVE(2), .example = "[0.4, 0.5]",
     .item = &(const pl_field){.type = PL_NUMBER, .min = PL_INCLUSIVE(-1e5), .max = PL_INCLUSIVE(1e5)},
     .label = "Position",
     .help = "Its top left corner, as [x, y]: whole numbers are pixels of the background, and "
             "numbers with a decimal point are shares of it."},
    {"size", PL_NUMBER, offsetof(estate_object, size), .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e5),
     .help = "Its width, in pixels or as a share, like \"pos\". By default, its picture's own."},
    {"tooltip", PL_TEXT, offsetof(estate_object, tooltip), .help = "Shown when it is pointed at."},
    {"layer", PL_NUMBER, offsetof(estate_object, layer), .help = "Lower layers are drawn first."},
    {"location", PL_TEXT, offsetof(estate_object, location),
     .label = "Leads to", .refers_to = "section",
     .help = "The section of this building that it leads to."},
    {"dirt", PL_NUMBER, offsetof(estate_object, dirt),
     .help = "It shows only while the building has at least this much dirt."},
    {"upgrade", PL_TEXT, offsetof(estate_object, upgrade_class),
     .refers_to = "upgrade",
     .help = "It shows only once the building has the upgrade of this class."},
    {"business", PL_TEXT, offsetof(estate_object, business_class),
     .refers_to = "business",
     .help = "It shows only once the building has the business of this class."},
    {"business_upgrade", PL_TEXT, offsetof(estate_object, business_upgrade),
     .refers_to = "business/upgrade",
     .help = "It shows only once a business has an upgrade, written \"Business/Upgrade\"."});

static const pl_table room_table = PL_TABLE(estate_room, "section",
    "A room to walk through.",
    {"img", PL_TEXT, offsetof(estate_room, img), .required = true, .example = "\"room-bedroom\"",
     .label = "Background", .editor = PL_EDITOR_BACKDROP, .gallery = "room-",
     .help = "The background. " PICTURE_HELP},
    {"objects", PL_LIST, offsetof(estate_room, objects),
     .item = &(const pl_field){.type = PL_OBJECT, .table = &object_table}, .max = PL_INCLUSIVE(1000),
     .help = "What stands in it."});

static const pl_field section_item = {.type = PL_EITHER, .size = sizeof(estate_room_or_alias),
    .choices = (const pl_field *const[]){
        &(const pl_field){.type = PL_TEXT, .offset = offsetof(estate_room_or_alias, alias),
                          .refers_to = "section"},
        &(const pl_field){.type = PL_OBJECT, .offset = offsetof(estate_room_or_alias, room),
                          .table = &room_table, .editor = PL_EDITOR_ROOM},
        NULL}};

static const pl_table building_table = PL_TABLE(estate_building, "building",
    "A property to buy: a home, a place of business, or both.",
    {"id", PL_TEXT, offsetof(estate_building, id), .example = "\"$ID\"",
     .declares = "building",
     .help = "Names it in commands and saves. By default it is made from the name."},
    LOOKS(estate_building, true, "front-shop"),
    {"location", PL_ENUM, offsetof(estate_building, district), .names = estate_district_names,
     .required = true, .example = "\"Midtown\"",
     .label = "District",
     .help = "Its district. Threat grows fastest in Flee Bottom, and not at all in Richford."},
    {"price", PL_NUMBER, offsetof(estate_building, price), GOLD, .example = "1500",
     .help = "Gold to buy it."},
    {"tier", PL_INT, offsetof(estate_building, tier), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1000),
     .help = "Works, wages and what clients pay are all multiplied by the tier + 1."},
    {"in_slots_max", PL_INT, offsetof(estate_building, in_slots), AMOUNT, .example = "8",
     .label = "Indoor slots",
     .help = "Indoor slots for its businesses and upgrades, which may fill them all."},
    {"ex_slots_max", PL_INT, offsetof(estate_building, ex_slots), AMOUNT, .example = "2",
     .label = "Outdoor slots", .help = "Outdoor slots."},
    {"maxdirt", PL_INT, offsetof(estate_building, max_dirt), AMOUNT, .default_json = "1000",
     .label = "Most dirt", .help = "The most dirt that it can gather."},
    {"maxthreat", PL_INT, offsetof(estate_building, max_threat), AMOUNT, .default_json = "1000",
     .label = "Most threat", .help = "The most threat that it can be under. 0 means none."},
    {"maxfame", PL_INT, offsetof(estate_building, max_fame), AMOUNT, .example = "100",
     .label = "Most fame",
     .help = "The most fame that it can have. Clients come by the share of this that it has."},
    {"maxrep", PL_INT, offsetof(estate_building, max_rep), AMOUNT, .example = "100",
     .label = "Most reputation",
     .help = "The most reputation that it can have. Clients pay more by the share of this."},
    {"fame", PL_INT, offsetof(estate_building, fame), .example = "30",
     .help = "Its fame when bought."},
    {"rep", PL_INT, offsetof(estate_building, rep), .example = "20",
     .label = "Reputation", .help = "Its reputation when bought."},
    {"adverts", PL_LIST, offsetof(estate_building, adverts), LIST_OF("advert"),
     .relation = PL_UNLOCKS, .help = "Names of the adverts that it can run."},
    {"allowed_businesses", PL_LIST, offsetof(estate_building, allowed_entries), .item = &entry_item,
     .max = PL_INCLUSIVE(ESTATE_MAX_LISTED),
     .relation = PL_UNLOCKS,
     .help = "Businesses that can be built in it: each a class, or an override."},
    {"build_businesses", PL_LIST, offsetof(estate_building, prebuilt_entries), .item = &entry_item,
     .max = PL_INCLUSIVE(ESTATE_MAX_LISTED), .label = "Businesses that it comes with", .relation = PL_UNLOCKS,
     .help = "Classes of the businesses that it comes with."},
    {"allowed_upgrades", PL_LIST, offsetof(estate_building, upgrades), LIST_OF("upgrade"),
     .relation = PL_UNLOCKS,
     .help = "Classes of the upgrades that can be built for the whole building."},
    {"inventory", PL_BOOL, offsetof(estate_building, inventory),
     .help = "It keeps materials of its own, which the market delivers for less and its works "
             "use first."},
    {"rooms", PL_INT, offsetof(estate_building, rooms), AMOUNT,
     .help = "How many can live in it: the hero, and workers."},
    {"daily_modifier", PL_NUMBER, offsetof(estate_building, daily_modifier), .min = PL_INCLUSIVE(-100),
     .max = PL_INCLUSIVE(100), .default_json = "0.1",
     .label = "Rest", .help = "The share of their energy that its inhabitants recover each night."},
    {"sections", PL_MAP, offsetof(estate_building, sections), .item = &section_item,
     .declares = "section",
     .help = "Its rooms by name: each a section, or the name of another section. The hero wakes in "
             "\"mc_bedroom\", and comes home to \"entry\"."});

#define FILE_OF(of) &(const pl_field){.type = PL_LIST,                                             \
                                      .item = &(const pl_field){.type = PL_OBJECT, .table = &(of)}}

const pl_file_kind estate_kinds[] = {
    {"game", "game.jsonc", &estate_settings_root, "The title, the goal and the numbers of play.",
     false},
    {"advert", "content/db/buildings/adverts.json", FILE_OF(advert_table), "Every advert.", false},
    {"upgrade", "content/db/buildings/upgrades.json", FILE_OF(upgrade_table), "Every upgrade.",
     false},
    {"business", "content/db/buildings/businesses.json", FILE_OF(business_table),
     "Every business.", false},
    {"building", "content/db/buildings/buildings.json", FILE_OF(building_table), "Every building.",
     true},
    {0}};
// clang-format on
