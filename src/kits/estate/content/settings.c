// The table of game.jsonc.
#include "kits/estate/content/steps.h"

#define GOLD PL_RANGE(0, 1e12)
#define SHARE PL_RANGE(0, 1)
#define RATE PL_RANGE(0, 1e6)
#define POSITIVE .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e6)

#define PL_OWNER estate_goal
static const pl_table goal_table = PL_TABLE(
    estate_goal, "goal", "What wins the game. All that it names must hold at the end of one day.",
    PL_ANY_ROW("net_worth", PL_NUMBER, net_worth,
               "Gold, plus what the buildings and materials would sell for.", PL_RANGE(0, 1e14)),
    PL_ANY_ROW("buildings", PL_INT, buildings, "How many buildings to own.",
               .min = PL_INCLUSIVE(0)),
    PL_ANY_ROW("own", PL_LIST, own_ids, "Ids of buildings to own.",
               .item = &(const pl_field){.type = PL_TEXT, .refers_to = "building"},
               .relation = PL_NEEDS, .one_or_many = true, .no_repeats = true));
#undef PL_OWNER

#define PL_OWNER estate_headline
static const pl_table headline_table = PL_TABLE(
    estate_headline, "headline", "A line for the gazette, which may change that day's trade.",
    PL_TEXT_ROW("text", text, "What it says.", .required = true),
    PL_ANY_ROW("clients", PL_NUMBER, clients, "Multiplies the day's clients.", PL_RANGE(0, 10),
               .default_json = "1"),
    PL_TEXT_ROW("location", location, "The one district that it affects. By default, all.",
                .refers_to = "district", .suggestions = estate_district_names));
#undef PL_OWNER

static const pl_field headline_item = {
    .type = PL_EITHER,
    .size = sizeof(estate_headline),
    .choices = (const pl_field *const[]){
        PL_OBJECT_OF(headline_table),
        &(const pl_field){.type = PL_TEXT, .offset = offsetof(estate_headline, text)}, NULL}};

#define PL_OWNER estate_district
static const pl_table district_table = PL_TABLE(
    estate_district, "district", "A part of the city, with a street of its own.",
    PL_TEXT_ROW("name", name, "What players see, and what \"location\" says.", .required = true,
                .declares = "district", .example = "\"$ID\""),
    PL_DESC_ROW(),
    PL_NUMBER_ROW("threat", threat, 0, 1e6, 40,
                  "Threat a day at full fame with no reputation: 0 is safe, and 80 is rough."),
    PL_TEXT_ROW("picture", img,
                "A backdrop's name, or a file of the game. By default, the theme's backdrop.",
                .editor = PL_EDITOR_BACKDROP, .gallery = "street-"));
#undef PL_OWNER

#define PL_OWNER estate_material
static const pl_table material_table = PL_TABLE(
    estate_material, "material", "Something to build with, which the market sells.",
    PL_ANY_ROW("price", PL_NUMBER, price, "Its usual price.", PL_RANGE(1, 1e8)),
    PL_TEXT_ROW("name", name, "What players see. Without it, one is made from its key."),
    PL_DESC_ROW(), PL_TEXT_ROW("picture", img, ESTATE_PICTURE_HELP, .editor = PL_EDITOR_PICTURE));
#undef PL_OWNER

static const pl_field material_item = {
    .type = PL_EITHER,
    .size = sizeof(estate_material),
    .choices = (const pl_field *const[]){
        PL_ITEM(PL_NUMBER, .offset = offsetof(estate_material, price), PL_RANGE(1, 1e8)),
        PL_OBJECT_OF(material_table), NULL}};

#define PL_OWNER estate_settings
static const pl_table settings_table = PL_TABLE(
    estate_settings, "game",
    "Every setting is optional. Those about gold scale with the data when left out.",
    PL_GAME_FIELDS(estate_settings),
    PL_LIST_ROW("districts", districts, PL_OBJECT_OF(district_table), "The parts of the city.",
                .max = PL_INCLUSIVE(64)),
    PL_LIST_ROW("ranks", ranks, PL_ITEM(PL_TEXT),
                "The player's titles, from the start to the goal. An empty list means none.",
                .max = PL_INCLUSIVE(64), .example = "[\"Novice\", \"Expert\", \"Legend\"]"),
    PL_ANY_ROW("art", PL_ENUM, art,
               "The style of buildings and rooms. By default it suits the theme.",
               .names = estate_art_names, .any_case = true),
    PL_ICONS_ROW(pictures, estate_icon_names, "{\"client\": \"fish\"}"),
    PL_TEXT_ROW("currency_picture", currency_picture, "The same as \"gold\" in \"pictures\".",
                .editor = PL_EDITOR_PICTURE, .is_obscure = true),
    PL_TEXT_ROW("picture", picture,
                "The game's picture in the gallery. By default, the dearest building's.",
                .editor = PL_EDITOR_PICTURE, .gallery = "front-"),
    PL_ANY_ROW("start_gold", PL_NUMBER, start_gold,
               "Gold at the start. By default, enough to open a first business that pays.", GOLD),
    PL_TEXT_ROW("home", home_id,
                "The id of the building that the hero starts with. By default, the cheapest that "
                "has sections.",
                .refers_to = "building"),
    PL_ANY_ROW("goal", PL_EITHER, goal,
               "The net worth that wins, or a goal. By default, what a good player is worth after "
               "some three months.",
               .choices = (const pl_field *const[]){PL_OBJECT_OF(goal_table),
                                                    &(const pl_field){
                                                        .type = PL_NUMBER,
                                                        .offset = offsetof(estate_goal, net_worth),
                                                        .min = PL_EXCLUSIVE(0),
                                                        .max = PL_INCLUSIVE(1e14)},
                                                    NULL}),
    PL_ANY_ROW("deadline", PL_INT, deadline, "The last day on which to win. 0 means none.",
               PL_RANGE(0, ESTATE_MAX_DAYS)),
    PL_ANY_ROW("debt_days", PL_INT, debt_days,
               "Ending this many days running in debt loses the game.", .is_obscure = true,
               PL_RANGE(1, ESTATE_MAX_DAYS), .default_json = "7"),
    PL_ANY_ROW("income", PL_NUMBER, income,
               "What a client pays in a middling business at tier 0. By default, enough for a "
               "middling building to pay for itself in about a month.",
               GOLD),
    PL_ANY_ROW("wage", PL_NUMBER, wage,
               "A worker's daily pay at tier 0. By default, 1.6 times what a client pays.",
               .is_obscure = true, GOLD),
    PL_ANY_ROW("steward_wage", PL_NUMBER, steward_wage,
               "The daily pay at tier 0 of a steward, who hires and orders cleaning for one "
               "building. By default, the same as \"income\".",
               .is_obscure = true, GOLD),
    PL_ANY_ROW("clients_per_place", PL_NUMBER, clients_per_place,
               "Clients a day that each serving place draws at full fame.", .is_obscure = true,
               RATE, .default_json = "7"),
    PL_ANY_ROW("clients_per_worker", PL_NUMBER, clients_per_worker,
               "The most clients that a staffed place serves in a day.", .is_obscure = true,
               POSITIVE, .default_json = "8"),
    PL_ANY_ROW("reputation_bonus", PL_NUMBER, reputation_bonus,
               "How much more clients pay at full reputation.", .is_obscure = true, RATE,
               .default_json = "0.5"),
    PL_ANY_ROW("skill", PL_NUMBER, skill, "A new crew's skill. 100 is par.", .is_obscure = true,
               POSITIVE, .default_json = "100"),
    PL_ANY_ROW("coaching", PL_NUMBER, coaching,
               "The skill that crews gain over time from a hero who is fully rested.",
               .is_obscure = true, RATE, .default_json = "20"),
    PL_ANY_ROW("fatigue", PL_NUMBER, fatigue,
               "The share of their energy that a full day's work takes from people.",
               .is_obscure = true, SHARE, .default_json = "0.2"),
    PL_ANY_ROW("rough_rest", PL_NUMBER, rough_rest,
               "The energy that someone without a room recovers in a night.", .is_obscure = true,
               SHARE, .default_json = "0.05"),
    PL_ANY_ROW("tired_loss", PL_NUMBER, tired_loss,
               "The share of their effectiveness that workers with no energy lose.",
               .is_obscure = true, SHARE, .default_json = "0.4"),
    PL_ANY_ROW("fame_fade", PL_NUMBER, fame_fade,
               "The share of the fame gained since purchase that fades each night.", SHARE,
               .default_json = "0"),
    PL_ANY_ROW("reputation_fade", PL_NUMBER, reputation_fade, "The same for reputation.",
               .is_obscure = true, SHARE, .default_json = "0"),
    PL_ANY_ROW("unpaid_reputation", PL_NUMBER, unpaid_reputation,
               "The share of \"maxrep\" lost when an advert's upkeep cannot be paid.",
               .is_obscure = true, SHARE, .default_json = "0.05"),
    PL_ANY_ROW("dirt_per_client", PL_NUMBER, dirt_per_client, "Dirt that each client leaves.",
               .is_obscure = true, RATE, .default_json = "2"),
    PL_ANY_ROW("dirt_per_inhabitant", PL_NUMBER, dirt_per_inhabitant,
               "Dirt that each inhabitant leaves in a day.", .is_obscure = true, RATE,
               .default_json = "10"),
    PL_ANY_ROW("cleaner_removes", PL_NUMBER, cleaner_removes,
               "Dirt that a cleaner at par removes in a day.", .is_obscure = true, POSITIVE,
               .default_json = "100"),
    PL_ANY_ROW(
        "cleaning_price", PL_NUMBER, cleaning_price,
        "Gold for paid cleaning, for each unit of dirt at tier 0. By default, 6% of \"income\".",
        .is_obscure = true, GOLD),
    PL_ANY_ROW("dirt_limit", PL_NUMBER, dirt_limit,
               "From this share of \"maxdirt\", half the clients or more leave.",
               .is_obscure = true, SHARE, .default_json = "0.8"),
    PL_ANY_ROW("dirt_comfort", PL_NUMBER, dirt_comfort,
               "Above this share of \"maxdirt\", inhabitants rest less well.", .is_obscure = true,
               SHARE, .default_json = "0.4"),
    PL_ANY_ROW("threat_growth", PL_MAP, threat_by_district,
               "Replaces the \"threat\" of districts, by name. It is 80 in Flee Bottom, 40 in "
               "Midtown and 0 in Richford.",
               .item = PL_ITEM(PL_NUMBER, RATE), .is_obscure = true),
    PL_ANY_ROW("guard_removes", PL_NUMBER, guard_removes,
               "Threat that a guard at par removes in a day.", .is_obscure = true, POSITIVE,
               .default_json = "40"),
    PL_ANY_ROW("threat_limit", PL_NUMBER, threat_limit,
               "From this share of \"maxthreat\", half the clients or more leave.",
               .is_obscure = true, SHARE, .default_json = "0.8"),
    PL_ANY_ROW("fine_limit", PL_NUMBER, fine_limit,
               "At this share of \"maxthreat\", the building is fined and the threat ends.",
               .is_obscure = true, .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1),
               .default_json = "0.9"),
    PL_ANY_ROW("fine", PL_NUMBER, fine,
               "The fine for each serving place at tier 0. By default, 4 times \"income\".",
               .is_obscure = true, GOLD),
    PL_ANY_ROW("fine_reputation", PL_NUMBER, fine_reputation,
               "The share of \"maxrep\" that a fine costs.", .is_obscure = true, SHARE,
               .default_json = "0.1"),
    PL_ANY_ROW("resale", PL_NUMBER, resale,
               "The share of what was paid that selling a building or cancelling work gives back.",
               .is_obscure = true, PL_RANGE(0, 0.9), .default_json = "0.9"),
    PL_ANY_ROW("salvage", PL_NUMBER, salvage,
               "The share that demolishing gives back, at most \"resale\".", .is_obscure = true,
               PL_RANGE(0, 0.9), .default_json = "0.5"),
    PL_ANY_ROW("materials", PL_MAP, materials,
               "The usual price of each material, or the material in full. By default, materials "
               "add about 30% to works.",
               .item = &material_item),
    PL_ANY_ROW("market_swing", PL_NUMBER, market_swing,
               "How far the day's prices may stray from the usual ones.", .is_obscure = true,
               PL_RANGE(0, 0.5), .default_json = "0.1"),
    PL_ANY_ROW("wholesale", PL_NUMBER, wholesale,
               "The share of the day's price that a building with an inventory pays.",
               .is_obscure = true, SHARE, .default_json = "0.9"),
    PL_ANY_ROW("material_resale", PL_NUMBER, material_resale,
               "The share of the usual price that the market pays. It never sells for less.",
               .is_obscure = true, PL_RANGE(0, 0.9), .default_json = "0.7"),
    PL_ANY_ROW(
        "roles", PL_MAP, roles,
        "Roles by class, for businesses that have no \"role\" of their own.", .is_obscure = true,
        .target = "business",
        .item = &(const pl_field){.type = PL_ENUM, .names = estate_role_names, .any_case = true}),
    PL_TEXT_ROW("gazette_name", gazette_name, "The newspaper's name."),
    PL_ANY_ROW("gazette", PL_LIST, gazette,
               "Lines or headlines. The gazette prints one each morning.", .item = &headline_item));
#undef PL_OWNER

const pl_field estate_settings_root = {.type = PL_OBJECT, .table = &settings_table};
