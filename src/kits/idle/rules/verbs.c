// The commands of an idle game.
#include "content/suggest.h"
#include "kits/idle/rules/outlook.h"

enum { MAX_REPEATS = 1000000000, MAX_FOR_MAX = 1000000, BATCH = 64 };
#define LONGEST_WAIT (366 * 86400.0)

static const char *const verb_of_kind[] = {"click", "craft", "buy", "buy"};

static const char *find_item(const idle_state *state, const pl_command *command, pl_turn *turn,
                             idle_kind first, idle_kind last, int *index) {
    const idle_game *game = state->game;
    const char *id = pl_text_clip(turn->arena, command->args[0], 60);
    *index = pl_index_get(&game->item_ids, command->args[0]);
    if (*index >= game->first[first] && *index < game->first[last + 1]) return NULL;
    if (*index >= 0) {
        idle_kind kind = game->items.items[*index].kind;
        return pl_refuse(turn, "\"%s\" is %s %s: use \"%s %s\".", id,
                         kind == IDLE_ACTION || kind == IDLE_UPGRADE ? "an" : "a",
                         idle_kind_names[kind], verb_of_kind[kind], id);
    }
    const char *over_budget = pl_turn_spend(turn, 10.0 * game->items.count);
    if (over_budget) return over_budget;
    pl_nearest nearest = {.word = id};
    for (int i = game->first[first]; i < game->first[last + 1]; i++) {
        pl_nearest_offer(&nearest, game->items.items[i].id);
    }
    const char *noun = first == last ? idle_kind_names[first] : "building or upgrade";
    if (!nearest.best) return pl_refuse(turn, "There is no %s \"%s\".", noun, id);
    return pl_refuse(turn, "There is no %s \"%s\". Did you mean \"%s\"?", noun, id, nearest.best);
}

static const char *use(idle_state *state, const pl_command *command, pl_turn *turn, idle_kind first,
                       idle_kind last) {
    int item;
    int64_t most = 1, done = 0;
    const char *refusal = find_item(state, command, turn, first, last, &item);
    if (refusal) return refusal;
    if (first != IDLE_ACTION && pl_text_is(command->args[1], "max"))
        most = MAX_FOR_MAX;
    else
        refusal = pl_arg_int(command, 1, 1, MAX_REPEATS, &most, turn);
    if (!refusal) refusal = idle_refusal(state, turn->arena, item);
    if (refusal) return refusal;
    double work = 2 + (first == IDLE_BUILDING ? state->game->size : state->game->resources.count);
    while (done < most && idle_obstacle_to(state, item) == IDLE_READY) {
        int64_t batch = PL_MIN(most - done, PL_MIN(done + 1, BATCH));
        refusal = pl_turn_spend(turn, work * (double)batch);
        if (refusal) break;
        done += idle_use(state, item, batch);
    }
    // One press buys or crafts many; each click is a press of its own.
    turn->inputs = first == IDLE_ACTION ? (int)done : 1;
    return done ? NULL : refusal;
}

static const char *click(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, IDLE_ACTION, IDLE_ACTION);
}

static const char *craft(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, IDLE_CRAFT, IDLE_CRAFT);
}

static const char *buy(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, IDLE_BUILDING, IDLE_UPGRADE);
}

static const char *set_switch(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    int index;
    int64_t on = 0;
    const char *refusal = find_item(state, command, turn, IDLE_BUILDING, IDLE_BUILDING, &index);
    if (!refusal) refusal = pl_arg_int(command, 1, 0, IDLE_MAX_COUNT, &on, turn);
    if (!refusal) refusal = pl_turn_spend(turn, state->game->size);
    if (refusal) return refusal;
    const idle_item *item = &state->game->items.items[index];
    if (!idle_has_switch(item)) {
        return pl_refuse(turn, "%s consumes nothing, so it has no switch.", item->name);
    }
    idle_switch(state, index, on);
    turn->inputs = 1;
    return NULL;
}

static double tick_work(const idle_state *state) {
    return 1 + state->game->size / 16.0;
}

static const char *wait_here(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, LONGEST_WAIT, &seconds, turn);
    if (refusal || state->status != PL_PLAYING) return refusal;
    int64_t ticks = idle_ticks(seconds);
    refusal = pl_turn_spend(turn, (double)PL_MIN(ticks, idle_ticks_left(state)) * tick_work(state));
    if (!refusal) idle_wait(state, ticks);
    return refusal;
}

static const char *go_away(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, IDLE_MOST, &seconds, turn);
    if (refusal || state->status != PL_PLAYING) return refusal;
    const idle_deadline *deadline = &state->game->deadline;
    int64_t ticks = idle_ticks(seconds), run = PL_MIN(ticks, IDLE_DAY_TICKS);
    if (deadline->json && deadline->offline == IDLE_FROZEN) run = 1;
    refusal = pl_turn_spend(turn, (double)run * tick_work(state));
    if (!refusal) idle_away(state, ticks);
    return refusal;
}

const pl_verb idle_verbs[] = {
    {"click", "ID [N]", "Clicks an action, up to N times.", click},
    {"buy", "ID [N|max]", "Buys a building, up to N copies, or an upgrade.", buy},
    {"craft", "ID [N|max]", "Makes a craft or starts a trip, up to N times.", craft},
    {"switch", "ID N", "Leaves N copies of a consuming building switched on.", set_switch},
    {"wait", "SECONDS", "Lets time pass with the game open.", wait_here, .after_end = true},
    {"away", "SECONDS", "Lets time pass with the game closed.", go_away, .after_end = true},
    {0},
};
