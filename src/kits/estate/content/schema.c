// The tables of the four data files.
#include "engine/story/tables.h"
#include "kits/estate/content/steps.h"

const char *const estate_district_names[] = {"Flee Bottom", "Midtown", "Richford", NULL};
const char *const estate_role_names[] = {"serve", "clean", "guard", "lodge", NULL};

#define GOLD PL_RANGE(0, 1e12)
#define AMOUNT PL_RANGE(0, 1e9)
#define SLOTS PL_RANGE(0, 1e5)
#define FACTOR PL_RANGE(0, 100), .default_json = "1"
#define PAIR .item = &whole_item, PL_RANGE(2, 2), .default_json = "[0, 0]"
#define LIST_OF(kind)                                                                              \
    .item = &(const pl_field){.type = PL_REF, .target = (kind)},                                   \
    .max = PL_INCLUSIVE(ESTATE_MAX_LISTED)

static const pl_field whole_item = {.type = PL_INT, PL_RANGE(-1e9, 1e9)};
static const pl_field units_item = {.type = PL_NUMBER, PL_RANGE(0, 1e6)};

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

#define PL_OWNER estate_advert
static const pl_table advert_table = PL_TABLE(
    estate_advert, "advert",
    "A way to bring clients to a building, and to raise its fame and reputation.",
    PL_ANY_ROW("name", PL_ID, name, "Its name, by which buildings list it. No two may share one.",
               .target = "advert", .relation = PL_UNLOCKS, .required = true, .example = "\"$ID\""),
    PL_TEXT_ROW("desc", desc, "A line for the player.", .label = "Description"),
    ESTATE_IMG_ROW(ESTATE_PICTURE_HELP, .editor = PL_EDITOR_PICTURE),
    PL_ANY_ROW("price", PL_NUMBER, price,
               "Gold to start it, paid once for each building, or each time if it is unique.", GOLD,
               .example = "50"),
    PL_ANY_ROW("upkeep", PL_NUMBER, upkeep,
               "Gold for each day that it runs. If that cannot be paid, it stops.", GOLD,
               .example = "10"),
    PL_ANY_ROW("unique", PL_BOOL, unique, "It ends with the day."),
    PL_ANY_ROW("client", PL_INT, client,
               "The running adverts' sum of these is the fewest clients that come in a day.",
               AMOUNT, .example = "3"),
    PL_ANY_ROW("fame", PL_LIST, fame, "The least and the most fame that it adds each night.", PAIR,
               .item_labels = PL_NAMES("Least", "Most"), .check = check_range, .example = "[1, 3]"),
    PL_ANY_ROW("reputation", PL_LIST, reputation,
               "The least and the most reputation that it adds each night.", PAIR,
               .item_labels = PL_NAMES("Least", "Most"), .check = check_range,
               .example = "[0, 1]"));
#undef PL_OWNER

#define LOOKS(needed, picture)                                                                     \
    PL_TEXT_ROW("name", name, "The name that players see. It may repeat.", .required = (needed),   \
                .example = "\"$ID\""),                                                             \
        PL_TEXT_ROW("desc", desc, "A line or two for the player.", .label = "Description"),        \
        ESTATE_IMG_ROW(ESTATE_PICTURE_HELP, .required = (needed), .example = "\"" picture "\"",    \
                       .editor = PL_EDITOR_PICTURE, .gallery = "front-")
#define COSTS()                                                                                    \
    PL_ANY_ROW("cost", PL_NUMBER, cost.gold, "Gold to build it, times the building's tier + 1.",   \
               GOLD, .example = "200"),                                                            \
        PL_ANY_ROW("materials", PL_MAP, cost.materials,                                            \
                   "Materials to build it, such as {\"Wood\": 5}, times the tier + 1. The market " \
                   "sells whatever is named here.",                                                \
                   .item = &units_item),                                                           \
        PL_ANY_ROW("duration", PL_LIST, cost.duration,                                             \
                   "Days to build it, and the effectiveness that workers lose meanwhile.", PAIR,   \
                   .item_labels = PL_NAMES("Days", "Effectiveness lost"), .check = check_duration, \
                   .example = "[2, 10]"),                                                          \
        PL_ANY_ROW("in_slots", PL_INT, cost.in_slots,                                              \
                   "Indoor slots that it takes. In a building's override of a business, this is "  \
                   "the total at the starting capacity.",                                          \
                   SLOTS, .example = "1", .label = "Indoor slots"),                                \
        PL_ANY_ROW("ex_slots", PL_INT, cost.ex_slots,                                              \
                   "Outdoor slots that it takes, counted in the same way.", SLOTS,                 \
                   .label = "Outdoor slots")

#define PL_OWNER estate_upgrade
static const pl_table upgrade_table = PL_TABLE(
    estate_upgrade, "upgrade", "An improvement to a whole building, or to one business in it.",
    PL_ANY_ROW("class", PL_ID, class, "Its id, by which businesses, buildings and objects name it.",
               .target = "upgrade", .relation = PL_UNLOCKS, .label = "Id", .required = true,
               .may_repeat = true, .example = "\"$ID\""),
    LOOKS(true, "potted-plant"), COSTS(),
    PL_ANY_ROW("job_effectiveness_mod", PL_NUMBER, effectiveness,
               "Added to the effectiveness (100 is par) of its business, or of every business if "
               "it upgrades the building.",
               PL_RANGE(-1e4, 1e4), .example = "10", .label = "Effectiveness"),
    PL_ANY_ROW("client_flow_mod", PL_NUMBER, client_flow,
               "Multiplies the clients that fame brings: 1.2 is 20% more.", FACTOR,
               .check = check_factor, .label = "Client factor"),
    PL_ANY_ROW("daily_modifier_mod", PL_NUMBER, daily_modifier,
               "Multiplies the energy that inhabitants recover each night.", FACTOR,
               .check = check_factor, .label = "Rest factor"));
#undef PL_OWNER

#define BUSINESS_ROWS(needed)                                                                      \
    LOOKS(needed, "convenience-store"), COSTS(),                                                   \
        PL_ANY_ROW("capacity", PL_INT, capacity,                                                   \
                   "Places that it starts with. Each is work for one worker who serves, or for "   \
                   "three who clean or guard, or is a bed if it lodges.",                          \
                   PL_RANGE(0, ESTATE_MAX_CAPACITY), .default_json = "1"),                         \
        PL_ANY_ROW("exp_cap_cost", PL_NUMBER, expansion.gold,                                      \
                   "Gold for each place, times the tier + 1, also for those that it starts with. " \
                   "Without this, it cannot be expanded.",                                         \
                   GOLD, .example = "100", .label = "Cost of a place"),                            \
        PL_ANY_ROW("exp_cap_materials", PL_MAP, expansion.materials,                               \
                   "Materials to add one place, times the tier + 1.", .item = &units_item,         \
                   .label = "Materials for a place", .is_obscure = true),                          \
        PL_ANY_ROW(                                                                                \
            "exp_cap_duration", PL_LIST, expansion.duration,                                       \
            "Days to add one place, and the effectiveness that its workers lose meanwhile.", PAIR, \
            .item_labels = PL_NAMES("Days", "Effectiveness lost"), .check = check_duration,        \
            .label = "Time to add a place"),                                                       \
        PL_ANY_ROW("exp_cap_in_slots", PL_INT, expansion.in_slots, "Indoor slots for each place.", \
                   SLOTS, .example = "1", .label = "Indoor slots for a place"),                    \
        PL_ANY_ROW("exp_cap_ex_slots", PL_INT, expansion.ex_slots,                                 \
                   "Outdoor slots for each place.", SLOTS, .label = "Outdoor slots for a place"),  \
        PL_ANY_ROW("allowed_upgrades", PL_LIST, upgrades,                                          \
                   "Classes of the upgrades that can be built in it.", LIST_OF("upgrade"),         \
                   .relation = PL_UNLOCKS),                                                        \
        PL_ANY_ROW("role", PL_ENUM, role,                                                          \
                   "What it does. Without this, a class with \"clean\" or \"caretak\" in it "      \
                   "cleans, one with \"guard\", \"warden\" or \"warrior\" guards, one with "       \
                   "\"quarters\" or \"lodge\" lodges, and any other serves clients.",              \
                   .names = estate_role_names, .any_case = true),                                  \
        PL_ANY_ROW(                                                                                \
            "income", PL_NUMBER, income,                                                           \
            "What a client pays, times the tier + 1. By default, dearer businesses take more.",    \
            GOLD),                                                                                 \
        PL_ANY_ROW(                                                                                \
            "wage", PL_NUMBER, wage,                                                               \
            "A worker's daily pay, times the tier + 1. By default it follows from the income.",    \
            GOLD)

#define PL_OWNER estate_business
static const pl_table business_table = PL_TABLE(
    estate_business, "business",
    "Something to open in a building: it serves clients, cleans, guards or lodges workers.",
    PL_ANY_ROW("class", PL_ID, class, "Its id, by which buildings name it. No two may share one.",
               .target = "business", .relation = PL_UNLOCKS, .label = "Id", .required = true,
               .example = "\"$ID\""),
    BUSINESS_ROWS(true));
#undef PL_OWNER

#define PL_OWNER estate_business
const pl_table estate_override_table =
    PL_TABLE(estate_business, "override",
             "A business as it is in one building: its class, and any of its fields to replace.",
             PL_ANY_ROW("class", PL_REF, base, "The class of the business.", .target = "business",
                        .required = true),
             BUSINESS_ROWS(false));
#undef PL_OWNER

static const pl_field entry_item = {
    .type = PL_EITHER,
    .size = sizeof(estate_entry),
    .choices = (const pl_field *const[]){&(const pl_field){.type = PL_REF,
                                                           .offset = offsetof(estate_entry, named),
                                                           .target = "business"},
                                         &(const pl_field){.type = PL_OBJECT,
                                                           .offset = offsetof(estate_entry, over),
                                                           .table = &estate_override_table},
                                         NULL}};

#define PL_OWNER estate_object
static const pl_table object_table = PL_TABLE(
    estate_object, "object", "A picture laid over a section's background. It may be a link.",
    PL_TEXT_ROW("name", name,
                "\"report\" opens the daily report, \"gazette\" the gazette, and \"exit\" leads to "
                "the city. Any other name is only for `walk`.",
                .suggestions = PL_NAMES("report", "gazette", "exit")),
    ESTATE_IMG_ROW(ESTATE_PICTURE_HELP, .required = true, .example = "\"door\"",
                   .editor = PL_EDITOR_PICTURE, .gallery = "prop-"),
    PL_ANY_ROW("pos", PL_LIST, pos,
               "Its top left corner, as [x, y]: whole numbers are pixels of the background, and "
               "numbers with a decimal point are shares of it.",
               .required = true, PL_RANGE(2, 2), .example = "[0.4, 0.5]",
               .item = &(const pl_field){.type = PL_NUMBER, PL_RANGE(-1e5, 1e5)},
               .label = "Position", .item_labels = PL_NAMES("Across", "Down")),
    PL_ANY_ROW("size", PL_NUMBER, size,
               "Its width, in pixels or as a share, like \"pos\". By default, its picture's own.",
               .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e5)),
    PL_TEXT_ROW("tooltip", tooltip, "Shown when it is pointed at.", .alias = "desc"),
    PL_ANY_ROW("layer", PL_NUMBER, layer, "Lower layers are drawn first.", .is_obscure = true),
    PL_TEXT_ROW("location", location, "The room of this building that it leads to.",
                .label = "Leads to", .refers_to = "room"),
    PL_ANY_ROW("dirt", PL_NUMBER, dirt,
               "It shows only while the building has at least this much dirt."),
    PL_TEXT_ROW("upgrade", upgrade_class,
                "It shows only once the building has the upgrade of this class.",
                .refers_to = "upgrade"),
    PL_TEXT_ROW("business", business_class,
                "It shows only once the building has the business of this class.",
                .refers_to = "business"),
    PL_TEXT_ROW("business_upgrade", business_upgrade,
                "It shows only once a business has an upgrade, written \"Business/Upgrade\".",
                .refers_to = "business/upgrade", .is_obscure = true));
#undef PL_OWNER

#define PL_OWNER estate_room
static const pl_table room_table = PL_TABLE(
    estate_room, "section", "A room to walk through.",
    PL_TEXT_ROW("name", name, "What players see. Without it, one is made from its key."),
    PL_DESC_ROW(),
    ESTATE_IMG_ROW("The background. " ESTATE_PICTURE_HELP, .required = true,
                   .example = "\"room-bedroom\"", .editor = PL_EDITOR_BACKDROP, .gallery = "room-"),
    PL_ANY_ROW("objects", PL_LIST, objects, "What stands in it.",
               .item = PL_OBJECT_OF(object_table), .max = PL_INCLUSIVE(1000)));
#undef PL_OWNER

static const pl_field section_item = {
    .type = PL_EITHER,
    .size = sizeof(estate_room_or_alias),
    .choices = (const pl_field *const[]){
        &(const pl_field){
            .type = PL_TEXT, .offset = offsetof(estate_room_or_alias, alias), .refers_to = "room"},
        &(const pl_field){.type = PL_OBJECT,
                          .offset = offsetof(estate_room_or_alias, room),
                          .table = &room_table,
                          .editor = PL_EDITOR_ROOM},
        NULL}};

const char *const estate_front_names[] = {"kiosk", "house", "store", "depot", "block", "tower",
                                          "dome",  "truck", "van",   "none",  NULL};

#define PL_OWNER estate_building
static const pl_table building_table = PL_TABLE(
    estate_building, "building", "A property to buy: a home, a place of business, or both.",
    PL_TEXT_ROW("id", id, "Names it in commands and saves. By default it is made from the name.",
                .example = "\"$ID\"", .declares = "building"),
    LOOKS(true, "front-shop"),
    PL_ANY_ROW("front", PL_ENUM, front,
               "The shape that carries its picture as a sign. By default it suits the tier.",
               .names = estate_front_names, .any_case = true),
    PL_TEXT_ROW(
        "location", location,
        "The name of its district. Without \"districts\": Flee Bottom, Midtown or Richford.",
        .required = true, .example = "\"Midtown\"", .label = "District", .refers_to = "district",
        .suggestions = estate_district_names),
    PL_ANY_ROW("price", PL_NUMBER, price, "Gold to buy it.", GOLD, .example = "1500"),
    PL_ANY_ROW("tier", PL_INT, tier,
               "Works, wages and what clients pay are all multiplied by the tier + 1.",
               PL_RANGE(0, 1000)),
    PL_ANY_ROW("in_slots_max", PL_INT, in_slots,
               "Indoor slots for its businesses and upgrades, which may fill them all.", AMOUNT,
               .example = "8", .label = "Indoor slots"),
    PL_ANY_ROW("ex_slots_max", PL_INT, ex_slots, "Outdoor slots.", AMOUNT, .example = "2",
               .label = "Outdoor slots"),
    PL_ANY_ROW("maxdirt", PL_INT, max_dirt, "The most dirt that it can gather.", AMOUNT,
               .default_json = "1000", .label = "Most dirt", .is_obscure = true),
    PL_ANY_ROW("maxthreat", PL_INT, max_threat,
               "The most threat that it can be under. 0 means none.", AMOUNT,
               .default_json = "1000", .label = "Most threat", .is_obscure = true),
    PL_ANY_ROW("maxfame", PL_INT, max_fame,
               "The most fame that it can have. Clients come by the share of this that it has.",
               AMOUNT, .example = "100", .label = "Most fame"),
    PL_ANY_ROW("maxrep", PL_INT, max_rep,
               "The most reputation that it can have. Clients pay more by the share of this.",
               AMOUNT, .example = "100", .label = "Most reputation"),
    PL_ANY_ROW("fame", PL_INT, fame, "Its fame when bought.", .example = "30"),
    PL_ANY_ROW("rep", PL_INT, rep, "Its reputation when bought.", .example = "20",
               .label = "Reputation"),
    PL_ANY_ROW("adverts", PL_LIST, adverts, "Names of the adverts that it can run.",
               LIST_OF("advert"), .relation = PL_UNLOCKS),
    PL_ANY_ROW("allowed_businesses", PL_LIST, allowed_entries,
               "Businesses that can be built in it: each a class, or an override.",
               .item = &entry_item, .max = PL_INCLUSIVE(ESTATE_MAX_LISTED), .relation = PL_UNLOCKS),
    PL_ANY_ROW("build_businesses", PL_LIST, prebuilt_entries,
               "Classes of the businesses that it comes with.", .item = &entry_item,
               .max = PL_INCLUSIVE(ESTATE_MAX_LISTED), .label = "Businesses that it comes with",
               .relation = PL_UNLOCKS),
    PL_ANY_ROW("allowed_upgrades", PL_LIST, upgrades,
               "Classes of the upgrades that can be built for the whole building.",
               LIST_OF("upgrade"), .relation = PL_UNLOCKS),
    PL_ANY_ROW("inventory", PL_BOOL, inventory,
               "It keeps materials of its own, which the market delivers for less and its works "
               "use first.",
               .is_obscure = true),
    PL_ANY_ROW("rooms", PL_INT, rooms, "How many can live in it: the hero, and workers.", AMOUNT),
    PL_ANY_ROW("daily_modifier", PL_NUMBER, daily_modifier,
               "The share of their energy that its inhabitants recover each night.",
               PL_RANGE(-100, 100), .default_json = "0.1", .label = "Rest"),
    PL_ANY_ROW("sections", PL_MAP, sections,
               "Its rooms by name: each a section, or the name of another section. The hero wakes "
               "in \"mc_bedroom\", and comes home to \"entry\".",
               .item = &section_item, .declares = "room", .label = "Rooms"));
#undef PL_OWNER

#define FILE_OF(of)                                                                                \
    &(const pl_field) {                                                                            \
        .type = PL_LIST, .item = PL_OBJECT_OF(of)                                                  \
    }

const pl_file_kind estate_file_kinds[] = {
    {"game", "game.jsonc", &estate_settings_root, "The title, the goal and the numbers of play.",
     false},
    {"advert", "content/db/buildings/adverts.json", FILE_OF(advert_table), "Every advert.", false},
    {"upgrade", "content/db/buildings/upgrades.json", FILE_OF(upgrade_table), "Every upgrade.",
     false},
    {"business", "content/db/buildings/businesses.json", FILE_OF(business_table), "Every business.",
     false},
    {"building", "content/db/buildings/buildings.json", FILE_OF(building_table), "Every building.",
     true},
    PL_ACHIEVEMENT_FILES(estate_achievement_table),
    PL_EVENT_FILES(estate_event_table),
    PL_ENDING_FILES(estate_ending_table),
    PL_TEXT_FILE,
    {0}};
