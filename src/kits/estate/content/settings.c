// The table of game.jsonc.
#include "kits/estate/content/steps.h"

#define GOLD .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e12)
#define SHARE .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1)
#define RATE .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(1e6)
#define POSITIVE .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e6)
#define NUMBER(member) #member, PL_NUMBER, offsetof(estate_settings, member)

// clang-format off
static const pl_table goal_table = PL_TABLE(estate_goal, "goal",
    "What wins the game. All that it names must hold at the end of one day.",
    {"net_worth", PL_NUMBER, offsetof(estate_goal, net_worth), .min = PL_INCLUSIVE(0),
     .max = PL_INCLUSIVE(1e14), .help = "Gold, plus what the buildings and materials would sell for."},
    {"buildings", PL_INT, offsetof(estate_goal, buildings), .min = PL_INCLUSIVE(0),
     .help = "How many buildings to own."},
    {"own", PL_LIST, offsetof(estate_goal, own_ids),
     .item = &(const pl_field){.type = PL_TEXT, .refers_to = "building"}, .relation = PL_NEEDS,
     .one_or_many = true, .no_repeats = true, .help = "Ids of buildings to own."});

static const pl_table story_table = PL_TABLE(estate_story, "story",
    "A line for the gazette, which may change that day's trade.",
    {"text", PL_TEXT, offsetof(estate_story, text), .required = true, .help = "What it says."},
    {"clients", PL_NUMBER, offsetof(estate_story, clients), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(10),
     .default_json = "1", .help = "Multiplies the day's clients."},
    {"location", PL_ENUM, offsetof(estate_story, district), .names = estate_district_names,
     .help = "The one district that it affects. By default, all."});

static const pl_field story_item = {.type = PL_EITHER, .size = sizeof(estate_story),
    .choices = (const pl_field *const[]){
        &(const pl_field){.type = PL_OBJECT, .table = &story_table},
        &(const pl_field){.type = PL_TEXT, .offset = offsetof(estate_story, text)},
        NULL}};

static const pl_table settings_table = PL_TABLE(estate_settings, "game",
    "Every setting is optional. Those about gold scale with the data when left out.",
    PL_GAME_FIELDS(estate_settings),
    {"picture", PL_TEXT, offsetof(estate_settings, picture),
     .editor = PL_EDITOR_PICTURE, .gallery = "front-", .help = "The game's picture in the gallery. By default, the dearest building's."},
    {"start_gold", PL_NUMBER, offsetof(estate_settings, start_gold), GOLD,
     .help = "Gold at the start. By default, enough to open a first business that pays."},
    {"home", PL_TEXT, offsetof(estate_settings, home_id),
     .refers_to = "building", .help = "The id of the building that the hero starts with. By default, the cheapest that has "
             "sections."},
    {"goal", PL_EITHER, offsetof(estate_settings, goal),
     .choices = (const pl_field *const[]){
         &(const pl_field){.type = PL_OBJECT, .table = &goal_table},
         &(const pl_field){.type = PL_NUMBER, .offset = offsetof(estate_goal, net_worth),
                           .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1e14)},
         NULL},
     .help = "The net worth that wins, or a goal. By default, what a good player is worth after "
             "some three months."},
    {"deadline", PL_INT, offsetof(estate_settings, deadline), .min = PL_INCLUSIVE(0),
     .max = PL_INCLUSIVE(ESTATE_MAX_DAYS), .help = "The last day on which to win. 0 means none."},
    {"debt_days", PL_INT, offsetof(estate_settings, debt_days), .min = PL_INCLUSIVE(1),
     .max = PL_INCLUSIVE(ESTATE_MAX_DAYS), .default_json = "7",
     .help = "Ending this many days running in debt loses the game."},
    {NUMBER(income), GOLD,
     .help = "What a client pays in a middling business at tier 0. By default, enough for a "
             "middling building to pay for itself in about a month."},
    {NUMBER(wage), GOLD,
     .help = "A worker's daily pay at tier 0. By default, 1.4 times what a client pays."},
    {NUMBER(steward_wage), GOLD,
     .help = "The daily pay at tier 0 of a steward, who hires and orders cleaning for one "
             "building. By default, the same as \"income\"."},
    {NUMBER(clients_per_place), RATE, .default_json = "7",
     .help = "Clients a day that each serving place draws at full fame."},
    {NUMBER(clients_per_worker), POSITIVE, .default_json = "8",
     .help = "The most clients that a staffed place serves in a day."},
    {NUMBER(reputation_bonus), RATE, .default_json = "0.5",
     .help = "How much more clients pay at full reputation."},
    {NUMBER(skill), POSITIVE, .default_json = "100", .help = "A new crew's skill. 100 is par."},
    {NUMBER(coaching), RATE, .default_json = "20",
     .help = "The skill that crews gain over time from a hero who is fully rested."},
    {NUMBER(fatigue), SHARE, .default_json = "0.2",
     .help = "The share of their energy that a full day's work takes from people."},
    {NUMBER(rough_rest), SHARE, .default_json = "0.05",
     .help = "The energy that someone without a room recovers in a night."},
    {NUMBER(tired_loss), SHARE, .default_json = "0.4",
     .help = "The share of their effectiveness that workers with no energy lose."},
    {NUMBER(fame_fade), SHARE, .default_json = "0",
     .help = "The share of the fame gained since purchase that fades each night."},
    {NUMBER(reputation_fade), SHARE, .default_json = "0", .help = "The same for reputation."},
    {NUMBER(unpaid_reputation), SHARE, .default_json = "0.05",
     .help = "The share of \"maxrep\" lost when an advert's upkeep cannot be paid."},
    {NUMBER(dirt_per_client), RATE, .default_json = "2", .help = "Dirt that each client leaves."},
    {NUMBER(dirt_per_inhabitant), RATE, .default_json = "10",
     .help = "Dirt that each inhabitant leaves in a day."},
    {NUMBER(cleaner_removes), POSITIVE, .default_json = "100",
     .help = "Dirt that a cleaner at par removes in a day."},
    {NUMBER(cleaning_price), GOLD,
     .help = "Gold for paid cleaning, for each unit of dirt at tier 0. By default, 6% of "
             "\"income\"."},
    {NUMBER(dirt_limit), SHARE, .default_json = "0.8",
     .help = "From this share of \"maxdirt\", half the clients or more leave."},
    {NUMBER(dirt_comfort), SHARE, .default_json = "0.4",
     .help = "Above this share of \"maxdirt\", inhabitants rest less well."},
    {"threat_growth", PL_MAP, offsetof(estate_settings, threat_by_district),
     .names = estate_district_names, .item = &(const pl_field){.type = PL_NUMBER, RATE},
     .help = "Threat a day by district, at full fame with no reputation. By default 80 in Flee "
             "Bottom, 40 in Midtown and 0 in Richford."},
    {NUMBER(guard_removes), POSITIVE, .default_json = "40",
     .help = "Threat that a guard at par removes in a day."},
    {NUMBER(threat_limit), SHARE, .default_json = "0.8",
     .help = "From this share of \"maxthreat\", half the clients or more leave."},
    {NUMBER(fine_limit), .min = PL_EXCLUSIVE(0), .max = PL_INCLUSIVE(1), .default_json = "0.9",
     .help = "At this share of \"maxthreat\", the watch fines the building and the threat ends."},
    {NUMBER(fine), GOLD,
     .help = "The fine for each serving place at tier 0. By default, 6 times \"income\"."},
    {NUMBER(fine_reputation), SHARE, .default_json = "0.1",
     .help = "The share of \"maxrep\" that a fine costs."},
    {NUMBER(resale), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(0.9), .default_json = "0.9",
     .help = "The share of what was paid that selling a building or cancelling work gives back."},
    {NUMBER(salvage), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(0.9), .default_json = "0.5",
     .help = "The share that demolishing gives back, at most \"resale\"."},
    {"materials", PL_MAP, offsetof(estate_settings, material_prices),
     .item = &(const pl_field){.type = PL_NUMBER, .min = PL_INCLUSIVE(1), .max = PL_INCLUSIVE(1e8)},
     .help = "The usual price of each material. By default, materials add about 30% to works."},
    {NUMBER(market_swing), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(0.5), .default_json = "0.1",
     .help = "How far the day's prices may stray from the usual ones."},
    {NUMBER(wholesale), SHARE, .default_json = "0.9",
     .help = "The share of the day's price that a building with an inventory pays."},
    {NUMBER(material_resale), .min = PL_INCLUSIVE(0), .max = PL_INCLUSIVE(0.9), .default_json = "0.7",
     .help = "The share of the usual price that the market pays. It never sells for less."},
    {"roles", PL_MAP, offsetof(estate_settings, roles), .target = "business",
     .item = &(const pl_field){.type = PL_ENUM, .names = estate_role_names, .any_case = true},
     .help = "Roles by class, for businesses that have no \"role\" of their own."},
    {"gazette_name", PL_TEXT, offsetof(estate_settings, gazette_name),
     .default_json = "\"The City Gazette\"", .help = "The newspaper's name."},
    {"gazette", PL_LIST, offsetof(estate_settings, gazette), .item = &story_item,
     .help = "Lines or stories. The gazette prints one each morning."});
// clang-format on

const pl_field estate_settings_root = {.type = PL_OBJECT, .table = &settings_table};
