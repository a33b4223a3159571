// The tables of conditions, effects and the story, and the search for what can never come.
#include "kits/estate/content/steps.h"

#include "engine/story/tables.h"

#define COUNTER(member, help) PL_ANY_ROW(#member, PL_NUMBER, member, help, PL_RANGE(0, 1e15))
#define COUNTS PL_ITEM(PL_INT, .min = PL_INCLUSIVE(1))
#define CHANGE(member)                                                                             \
    PL_ANY_ROW(#member, PL_INT, member, "Added in every building that the player owns.",           \
               PL_RANGE(-1e9, 1e9))

#define PL_OWNER estate_condition
const pl_table estate_condition_table = PL_TABLE(
    estate_condition, "condition",
    "All that it names must hold. A number is the least that will do.", COUNTER(day, "The day."),
    COUNTER(gold, "Gold in hand."), COUNTER(net_worth, "Net worth."),
    COUNTER(profit, "Yesterday's profit."), COUNTER(clients, "Clients served yesterday."),
    COUNTER(workers, "Workers employed."), COUNTER(buildings, "Buildings owned, with the home."),
    COUNTER(fame, "The highest fame of a building."),
    COUNTER(reputation, "The highest reputation."),
    PL_LIST_ROW("own", own, PL_REF_TO("building"), "These buildings are owned.",
                .one_or_many = true),
    PL_REF_ROW("home", home, "building", "The player lives there."),
    PL_MAP_ROW("businesses", businesses, "business", COUNTS, "How many of each are open."),
    PL_MAP_ROW("upgrades", upgrades, "upgrade", COUNTS, "How many of each are built."),
    PL_CONDITION_ROWS(estate_condition_table));
#undef PL_OWNER

#define PL_OWNER estate_effect
static const pl_table effect_table =
    PL_TABLE(estate_effect, "effect", "What an achievement or a choice does.",
             PL_ANY_ROW("gold", PL_NUMBER, gold, "Gold given once, or below 0 taken.",
                        PL_RANGE(-1e12, 1e12)),
             PL_MAP_ROW("materials", materials, "material", PL_ITEM(PL_INT, PL_RANGE(1, 1e6)),
                        "Materials given once."),
             CHANGE(fame), CHANGE(reputation), CHANGE(dirt), CHANGE(threat),
             PL_NUMBER_ROW("clients", clients, 0.1, 10, 1, "Multiplies all clients from then on."),
             PL_NUMBER_ROW("income", income, 0.1, 10, 1, "Multiplies what they pay from then on."));
#undef PL_OWNER

static const pl_table choice_table =
    PL_CHOICE_TABLE(effect_table, PL_COST_NUMBER("Its price in gold."));
const pl_table estate_achievement_table =
    PL_ACHIEVEMENT_TABLE(estate_condition_table, effect_table, "{\"buildings\": 2}");
const pl_table estate_event_table = PL_EVENT_TABLE(estate_condition_table, choice_table, "days");
const pl_table estate_ending_table = PL_ENDING_TABLE(estate_condition_table);

static int count_upgrade(pl_ints list, int upgrade) {
    int count = 0;
    for (int i = 0; i < list.count; i++) count += list.items[i] == upgrade;
    return count;
}

// How many of a business or an upgrade the building can have.
static int room_for(const estate_building *building, const pl_term *term) {
    bool is_upgrade = term->counter == ESTATE_IF_UPGRADES;
    int count = is_upgrade ? count_upgrade(building->upgrades, term->subject) : 0;
    for (int i = 0; i < building->offers.count; i++) {
        const estate_business *offer = &building->offers.items[i];
        count += is_upgrade ? count_upgrade(offer->upgrades, term->subject)
                            : offer->base == term->subject;
    }
    return count;
}

// A won game can go on past its deadline, so any day can come.
static bool can_hold(void *context, const pl_term *term) {
    const estate_content *content = context;
    double best = 0;
    for (int i = 0; i < content->buildings.count && best < term->value; i++) {
        const estate_building *building = &content->buildings.items[i];
        switch (term->counter) {
        case ESTATE_IF_BUILDINGS: best++; break;
        case ESTATE_IF_FAME: best = building->max_fame; break;
        case ESTATE_IF_REPUTATION: best = building->max_rep; break;
        case ESTATE_IF_BUSINESSES:
        case ESTATE_IF_UPGRADES: best += room_for(building, term); break;
        case ESTATE_IF_HOME:
            building = &content->buildings.items[term->subject];
            return building->bedroom >= 0 || building->rooms > 0 ||
                   term->subject == content->settings.home;
        default: return true;
        }
    }
    return best >= term->value;
}

static bool can_ever_pay(void *context, const pl_cost *cost) {
    (void)context;
    return cost->number <= ESTATE_MAX_GOLD;
}

// An ending is settled at the win, which is never after the deadline.
static void check_endings(pl_loader *loader, const estate_content *content) {
    int deadline = content->settings.deadline;
    for (int i = 0; deadline > 0 && i < content->story.endings.count; i++) {
        const estate_condition *when =
            (const estate_condition *)content->story.endings.items[i].when;
        if (!when || when->day <= deadline) continue;
        pl_warning(loader->problems, "after-deadline", pl_at_field(when->whole.json, "day"),
                   "this ending can never come: the game is lost after day %d", deadline);
        pl_fix(loader->problems, "write %d or less, or raise \"deadline\"", deadline);
    }
}

void estate_check_story(pl_loader *loader, const estate_content *content) {
    pl_story_check(loader, &content->story,
                   &(pl_story_reach){.context = (void *)content,
                                     .can_hold = can_hold,
                                     .can_ever_pay = can_ever_pay});
    check_endings(loader, content);
}
