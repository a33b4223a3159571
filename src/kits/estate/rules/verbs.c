#include "kits/estate/rules/verbs.h"

#include "kits/estate/screens/cues.h"

#define WORK_PER_BUILDING 40

static const char *give_order(void *any, const pl_command *command, pl_turn *turn) {
    estate_state *state = any;
    estate_order order;
    const char *refusal = estate_read_order(state, command, turn, &order);
    if (!refusal) refusal = estate_refusal(state, &order, turn->arena);
    if (refusal) return refusal;
    int64_t gold = state->gold;
    estate_carry_out(state, &order);
    estate_cue_order(state, &order, state->gold - gold, turn);
    return NULL;
}

static const char *walk(void *any, const pl_command *command, pl_turn *turn) {
    estate_state *state = any;
    if (!estate_room_now(state)) return "You are out in the city. Go home first.";
    const estate_object *object = estate_find_object(state, command->args[0]);
    if (!object) return pl_refuse(turn, "There is no \"%s\" in this room.", command->args[0]);
    if (object->use == ESTATE_SCENERY)
        return pl_refuse(turn, "\"%s\" leads nowhere.", command->args[0]);
    if (object->use == ESTATE_DOOR) state->section = object->leads_to;
    if (object->use == ESTATE_EXIT) state->section = -1;
    estate_cue_walk(state, object->use, turn);
    return NULL;
}

static const char *go_out(void *any, const pl_command *command, pl_turn *turn) {
    (void)command;
    estate_state *state = any;
    if (state->section < 0) return "You are out in the city already.";
    state->section = -1;
    estate_cue_walk(state, ESTATE_EXIT, turn);
    return NULL;
}

static double work_of_a_day(const estate_state *state) {
    double work = WORK_PER_BUILDING + state->content->materials.count;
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

static const char *end_days(void *any, const pl_command *command, pl_turn *turn) {
    estate_state *state = any;
    int64_t days = 1;
    const char *refusal = pl_arg_int(command, 0, 1, ESTATE_MAX_DAYS, &days, turn);
    if (refusal) return refusal;
    if (state->day + days > ESTATE_LAST_DAY) return "The calendar goes no further.";
    refusal = pl_turn_spend(turn, (double)days * work_of_a_day(state));
    if (refusal) return refusal;
    int first = state->day;
    int64_t gold = state->gold;
    for (; days > 0 && state->status == PL_PLAYING; days--) estate_end_day(state);
    estate_cue_morning(state, first, state->gold - gold, turn);
    return NULL;
}

static const char *play_on(void *any, const pl_command *command, pl_turn *turn) {
    (void)command;
    (void)turn;
    estate_state *state = any;
    if (state->status != PL_WON) return "Only a game that has just been won can go on.";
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
    {"day", "[N]", "Ends the day, or N days.", end_days},
    {"continue", "", "Plays on after winning.", play_on, .after_end = true},
    {0}};
