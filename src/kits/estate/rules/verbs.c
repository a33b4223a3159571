// The commands of an estate game.
#include "kits/estate/rules/verbs.h"

#include "kits/estate/rules/outcome.h"
#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/words/words.h"

enum { WORK_PER_BUILDING = 40, WEEK = 7 };

static void note_outcome(pl_turn *turn, estate_destination destination, int64_t gold_change) {
    estate_outcome *outcome = turn->view;
    if (!outcome) return;
    outcome->has_order = true;
    outcome->gold_change = estate_gold_sum(outcome->gold_change, gold_change);
    if (destination != ESTATE_STAY) outcome->destination = destination;
}

static estate_cue cue_of(const estate_order *order, int64_t gold_change) {
    switch (order->kind) {
    case ESTATE_BUY: return ESTATE_CUE_BUY;
    case ESTATE_BEGIN:
    case ESTATE_DEMOLISH: return ESTATE_CUE_BUILD;
    case ESTATE_CLEAN_UP: return ESTATE_CUE_CLEAN;
    case ESTATE_GO_HOME: return ESTATE_CUE_WALK;
    default: return gold_change ? ESTATE_CUE_PAY : ESTATE_CUE_TAP;
    }
}

static void show_order(const estate_state *state, const estate_order *order, int64_t gold_change,
                       pl_turn *turn) {
    const estate_building *building = state->holdings[PL_MAX(0, order->building)].building;
    PL_CUE(turn->watcher, cue_of(order, gold_change), .picture = building->picture,
           .slots = PL_SLOTS({"name", building->name}));
    estate_destination destination = ESTATE_STAY;
    if (order->kind == ESTATE_SELL) destination = ESTATE_TO_LIST;
    if (order->kind == ESTATE_GO_HOME) destination = ESTATE_TO_HOME;
    note_outcome(turn, destination, gold_change);
}

// Any term of the story may look at every building.
static double work_of_a_review(const estate_state *state) {
    return 4.0 * state->content->story.size * state->content->buildings.count;
}

static const char *give_order(void *any, const pl_command *command, pl_turn *turn) {
    estate_state *state = any;
    estate_order order;
    const char *refusal = estate_read_order(state, command, turn, &order);
    if (!refusal) refusal = estate_refusal(state, &order, &turn->words);
    if (!refusal) refusal = pl_turn_spend(turn, work_of_a_review(state));
    if (refusal) return refusal;
    int64_t gold = state->gold;
    estate_carry_out(state, &order);
    show_order(state, &order, state->gold - gold, turn);
    return NULL;
}

static const char *choose(void *any, const pl_command *command, pl_turn *turn) {
    estate_state *state = any;
    int64_t gold = state->gold;
    const char *refusal = pl_turn_spend(turn, work_of_a_review(state));
    if (!refusal) refusal = pl_story_command(&state->story, state, command, turn);
    if (refusal) return refusal;
    estate_review_story(state);
    pl_cue_play(turn->watcher, state->gold == gold ? ESTATE_CUE_TAP : ESTATE_CUE_PAY, NULL);
    note_outcome(turn, ESTATE_STAY, state->gold - gold);
    return NULL;
}

static const char *walk(void *any, const pl_command *command, pl_turn *turn) {
    static const estate_destination destinations[] = {[ESTATE_DOOR] = ESTATE_TO_HOME,
                                                      [ESTATE_REPORT] = ESTATE_TO_REPORT,
                                                      [ESTATE_GAZETTE] = ESTATE_TO_GAZETTE,
                                                      [ESTATE_EXIT] = ESTATE_TO_CITY};
    estate_state *state = any;
    if (!estate_room_now(state)) return PL_SAY(turn->words, SAY_REFUSE_NOT_AT_HOME);
    const estate_object *object = estate_find_object(state, command->args[0]);
    if (!object || object->use == ESTATE_SCENERY)
        return PL_SAY(turn->words, object ? SAY_SCRIPT_SCENERY : SAY_SCRIPT_NO_OBJECT,
                      {"word", command->args[0]});
    if (object->use == ESTATE_DOOR) state->section = object->leads_to;
    if (object->use == ESTATE_EXIT) state->section = -1;
    bool is_paper = object->use == ESTATE_REPORT || object->use == ESTATE_GAZETTE;
    pl_cue_play(turn->watcher, is_paper ? ESTATE_CUE_READ : ESTATE_CUE_WALK, NULL);
    note_outcome(turn, destinations[object->use], 0);
    return NULL;
}

static const char *go_out(void *any, const pl_command *command, pl_turn *turn) {
    (void)command;
    estate_state *state = any;
    if (state->section < 0) return PL_SAY(turn->words, SAY_REFUSE_ALREADY_OUT);
    state->section = -1;
    pl_cue_play(turn->watcher, ESTATE_CUE_WALK, NULL);
    note_outcome(turn, ESTATE_TO_CITY, 0);
    return NULL;
}

static double work_of_a_day(const estate_state *state) {
    double work = WORK_PER_BUILDING + state->content->materials.count + work_of_a_review(state);
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        work += 2;
        if (!holding->owned) continue;
        work += WORK_PER_BUILDING + 4 * holding->building->offers.count +
                holding->building->adverts.count + holding->works.count +
                (holding->store ? state->content->materials.count / 8.0 : 0);
    }
    return work;
}

static bool calls_for_player(const estate_state *state, const estate_news *news) {
    const estate_holding *holding = &state->holdings[news->building];
    if (estate_is_bad_news(news) || news->kind == ESTATE_NEWS_FILTHY ||
        news->kind == ESTATE_NEWS_UNSAFE)
        return true;
    if (news->business < 0 || !holding->owned || holding->steward) return false;
    estate_outlook today;
    estate_look_at_today(state, holding, &today);
    for (int i = 0; i < holding->building->offers.count; i++)
        if (holding->branches[i].open && holding->branches[i].staff < today.staff[i]) return true;
    return false;
}

// Debt or unpayable adverts, a new event, the last day, trouble overnight, or new places to staff.
static bool needs_player(const estate_state *state, int event_before) {
    if (state->gold < estate_upkeep_due(state) || state->story.waiting != event_before) return true;
    if (!state->won_on && state->day == state->content->settings.deadline) return true;
    for (int i = state->news_count - 1; i >= 0 && state->news[i].day == state->day - 1; i--)
        if (calls_for_player(state, &state->news[i])) return true;
    return false;
}

static const char *end_days(estate_state *state, const pl_command *command, pl_turn *turn,
                            bool may_stop) {
    int64_t days = may_stop ? WEEK : 1;
    const char *refusal = pl_arg_int(command, 0, 1, ESTATE_MAX_DAYS, &days, turn);
    if (refusal) return refusal;
    if (state->day + days > ESTATE_LAST_DAY) return PL_SAY(turn->words, SAY_SCRIPT_LAST_DAY);
    refusal = pl_turn_spend(turn, (double)days * work_of_a_day(state));
    if (refusal) return refusal;

    int ended = 0;
    int event = state->story.waiting;
    int64_t gold = state->gold;
    while (ended < days && state->status == PL_PLAYING) {
        estate_end_day(state);
        ended++;
        if (may_stop && needs_player(state, event)) break;
    }
    if (ended < days && state->status == PL_PLAYING)
        PL_CUE(turn->watcher, ESTATE_CUE_STOPPED, .slots = PL_SLOTS({"n", .number = ended}));
    note_outcome(turn, ESTATE_TO_HOME, state->gold - gold);
    estate_outcome *outcome = turn->view;
    if (outcome) {
        outcome->days_ended = ended;
        outcome->gold_over_days = state->gold - gold;
    }
    return NULL;
}

static const char *end_all_days(void *state, const pl_command *command, pl_turn *turn) {
    return end_days(state, command, turn, false);
}

static const char *skip_days(void *state, const pl_command *command, pl_turn *turn) {
    return end_days(state, command, turn, true);
}

static const char *play_on(void *any, const pl_command *command, pl_turn *turn) {
    (void)command;
    estate_state *state = any;
    if (state->status != PL_WON) return PL_SAY(turn->words, SAY_SCRIPT_NOT_WON);
    state->status = PL_PLAYING;
    return NULL;
}

const pl_verb estate_verbs[] = {
    {"buy", "B", "Buys a building. B is its place in buildings.json, from 1, or its id.",
     give_order},
    {"sell", "B", "Sells a building with all that is in it.", give_order},
    {"market", "MATERIAL N [B]",
     "Buys N of a material, or sells if N is below 0. With B, for that building's inventory.",
     give_order},
    {"build", "B CLASS", "Begins to build a business.", give_order},
    {"upgrade", "B CLASS",
     "Begins an upgrade of the building, or with BUSINESS/CLASS of one business.", give_order},
    {"expand", "B BUSINESS", "Begins to add one place to a business.", give_order},
    {"cancel", "B CLASS", "Stops the work on a business, its expansion or an upgrade.", give_order},
    {"demolish", "B CLASS", "Tears down a business or an upgrade.", give_order},
    {"advert", "B NAME on|off", "Starts or stops an advert.", give_order},
    {"hire", "B BUSINESS N", "Sets how many work in a business from now on.", give_order},
    {"clean", "B [DIRT]", "Pays to have all of its dirt removed, or that much.", give_order},
    {"steward", "B on|off", "Employs someone to hire and to order cleaning there each day.",
     give_order},
    {"home", "[B]", "Goes to the entry of the home. With B, moves there first.", give_order},
    {"walk", "OBJECT",
     "Uses an object in the room: by its name, the section that it leads to, or its place among "
     "those shown.",
     walk},
    {"out", "", "Leaves the home for the city, from any room.", go_out},
    {"day", "[N]", "Ends the day, or N days.", end_all_days},
    {"skip", "[N]", "Ends up to N days, or 7, and stops on a morning that needs the player.",
     skip_days},
    PL_CHOOSE_VERB(choose),
    {"continue", "", "Plays on after winning.", play_on, .after_end = true},
    {0}};
