// The commands of an idle game.
#include "engine/words/phrases.h"
#include "kits/idle/rules/wording.h"
#include "kits/idle/rules/works.h"

#include <string.h>

enum { MAX_REPEATS = 1000000000, MAX_FOR_MAX = 1000000, BATCH = 64 };
#define LONGEST_WAIT (366 * 86400.0)

static const char *refuse_if_over(const idle_state *state, const pl_turn *turn) {
    if (idle_goes_on(state)) return NULL;
    return PL_SAY(turn->words, state->status == PL_WON ? PL_SAY_ALREADY_WON : PL_SAY_ALREADY_LOST);
}

// `kinds` is a run of the kinds of item.
static const char *find_item(const idle_state *state, const pl_command *command, pl_turn *turn,
                             const char *kinds, int *index) {
    const idle_game *game = state->game;
    const char *id = command->args[0], *refusal = refuse_if_over(state, turn);
    if (refusal) return refusal;
    *index = pl_thing_find(game->things, IDLE_ITEM_KINDS, id);
    if (*index < 0) return pl_arg_thing(command, 0, game->things, kinds, index, turn);
    if (pl_thing_find(game->things, kinds, id) >= 0) return NULL;
    return PL_SAY(turn->words, SAY_WRONG_VERB, {"id", id}, {"verb", command->verb},
                  {"right", idle_verb_for(&game->items.items[*index])});
}

static const char *use(idle_state *state, const pl_command *command, pl_turn *turn,
                       const char *kinds) {
    int item;
    int64_t most = 1, done = 0;
    const char *refusal = find_item(state, command, turn, kinds, &item);
    if (refusal) return refusal;
    idle_kind kind = state->game->items.items[item].kind;
    if (kind != IDLE_ACTION && pl_text_is(command->args[1], "max"))
        most = MAX_FOR_MAX;
    else
        refusal = pl_arg_int(command, 1, 1, MAX_REPEATS, &most, turn);
    if (!refusal) refusal = idle_refusal(turn->words, state, item);
    if (refusal) return refusal;
    double work = 2 + (kind >= IDLE_BUILDING ? state->game->size : state->game->resources.count);
    while (done < most && idle_obstacle_to(state, item) == IDLE_READY) {
        int64_t batch = PL_MIN(most - done, PL_MIN(done + 1, BATCH));
        refusal = pl_turn_spend(turn, work * (double)batch);
        if (refusal) break;
        done += idle_use(state, item, batch);
    }
    // One press buys or crafts many; each click is a press of its own.
    turn->inputs = kind == IDLE_ACTION ? (int)done : 1;
    return done ? NULL : refusal;
}

static const char *click(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, "action");
}

static const char *craft(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, "craft");
}

static const char *buy(void *state, const pl_command *command, pl_turn *turn) {
    return use(state, command, turn, "building|upgrade");
}

static const char *set_switch(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    int index;
    int64_t on = 0;
    const char *refusal = find_item(state, command, turn, "action|craft|building", &index);
    if (pl_text_is(command->args[1], "on")) {
        on = IDLE_MAX_COUNT;
    } else if (!refusal && !pl_text_is(command->args[1], "off")) {
        refusal = pl_arg_int(command, 1, 0, IDLE_MAX_COUNT, &on, turn);
    }
    if (!refusal) refusal = pl_turn_spend(turn, state->game->size);
    if (refusal) return refusal;
    const idle_item *item = &state->game->items.items[index];
    if (!idle_has_switch(item) && state->holdings[index].automation == 0) {
        return PL_SAY(turn->words, item->kind == IDLE_BUILDING ? SAY_NO_SWITCH : SAY_NOT_AUTOMATED,
                      {"name", item->name});
    }
    idle_switch(state, index, on);
    turn->inputs = 1;
    return NULL;
}

static const char *sell(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    int index;
    int64_t most = MAX_FOR_MAX;
    const char *refusal = find_item(state, command, turn, "building", &index);
    if (!refusal && !pl_text_is(command->args[1], "max")) {
        most = 1;
        refusal = pl_arg_int(command, 1, 1, MAX_REPEATS, &most, turn);
    }
    if (!refusal) refusal = idle_sale_refusal(turn->words, state, index);
    if (refusal) return refusal;
    most = PL_MIN(most, idle_sellable(state, index));
    refusal = pl_turn_spend(turn, (double)most * state->game->size);
    if (!refusal) idle_sell(state, index, most);
    turn->inputs = 1;
    return refusal;
}

static const char *choose(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    const char *refusal = refuse_if_over(state, turn);
    if (!refusal) refusal = pl_turn_spend(turn, state->game->size);
    if (!refusal) refusal = pl_story_command(&state->story, state, command, turn);
    if (!refusal) idle_settle(state, true, NULL);
    turn->inputs = 1;
    return refusal;
}

static const char *prestige(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    (void)command;
    const char *refusal = refuse_if_over(state, turn);
    if (!refusal) refusal = idle_prestige_refusal(turn->words, state);
    if (!refusal) refusal = pl_turn_spend(turn, 2.0 * state->game->size);
    if (!refusal) idle_take_prestige(state);
    turn->inputs = 1;
    return refusal;
}

// Automation and the story may bring a review of the whole game every second.
static double tick_work(const idle_state *state) {
    bool is_restless = state->works->automated_count > 0 || state->game->story.events.count > 0;
    return 1 + state->game->size / (is_restless ? 8.0 : 16.0);
}

static const char *wait_here(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, LONGEST_WAIT, &seconds, turn);
    if (refusal || !idle_goes_on(state)) return refusal;
    int64_t ticks = idle_ticks(seconds);
    refusal = pl_turn_spend(turn, (double)PL_MIN(ticks, idle_ticks_left(state)) * tick_work(state));
    if (!refusal) idle_wait(state, ticks);
    return refusal;
}

static double bounded_sum(double a, double b) {
    return PL_CLAMP(a + b, 0, IDLE_MOST);
}

// `news->left` comes with this absence's leavers already counted.
static void add_to_news(idle_state *state) {
    const idle_absence *absence = &state->absence;
    idle_news *news = &state->news;
    news->asked = PL_MIN(news->asked + absence->asked, IDLE_MAX_TICKS);
    news->ran = PL_MIN(news->ran + absence->ran, IDLE_MAX_TICKS);
    if (!idle_stopped_early(news->stop)) news->stop = absence->stop;
    for (int r = 0; r < state->game->resources.count; r++) {
        idle_tally *sum = &news->tally[r];
        const idle_tally *more = &absence->tally[r];
        *sum = (idle_tally){.made = bounded_sum(sum->made, more->made),
                            .used = bounded_sum(sum->used, more->used),
                            .spoiled = bounded_sum(sum->spoiled, more->spoiled),
                            .drained = bounded_sum(sum->drained, more->drained),
                            .spilled = bounded_sum(sum->spilled, more->spilled)};
    }
    news->unread |= idle_stopped_early(news->stop) || news->ran >= IDLE_MIN_REPORTED_TICKS;
    if (!news->unread) idle_forget_news(state);
}

void idle_forget_news(idle_state *state) {
    idle_news *news = &state->news;
    memset(news->tally, 0, sizeof *news->tally * (size_t)state->game->resources.count);
    memset(news->left, 0, sizeof *news->left * (size_t)state->game->items.count);
    *news = (idle_news){.tally = news->tally, .left = news->left};
}

static void be_away(idle_state *state, int64_t ticks) {
    int count = state->game->items.count;
    for (int i = 0; i < count; i++) state->news.left[i] -= state->holdings[i].left;
    idle_away(state, ticks);
    for (int i = 0; i < count; i++) {
        state->news.left[i] += state->holdings[i].left;
        state->news.unread |= state->news.left[i] > 0;
    }
    add_to_news(state);
}

static const char *go_away(void *any_state, const pl_command *command, pl_turn *turn) {
    idle_state *state = any_state;
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, IDLE_MOST, &seconds, turn);
    if (refusal || !idle_goes_on(state)) return refusal;
    const idle_deadline *deadline = &state->game->deadline;
    int64_t ticks = idle_ticks(seconds), run = PL_MIN(ticks, IDLE_DAY_TICKS);
    if (deadline->json && deadline->offline == IDLE_FROZEN && state->status == PL_PLAYING) run = 1;
    refusal = pl_turn_spend(turn, (double)run * tick_work(state));
    if (!refusal) be_away(state, ticks);
    return refusal;
}

// Each judges for itself whether the game is over, as play may go on after a win.
const pl_verb idle_verbs[] = {
    {"click", "ID [N]", "Clicks an action, up to N times.", click, .after_end = true},
    {"buy", "ID [N|max]", "Buys a building or an upgrade, up to N copies or levels.", buy,
     .after_end = true},
    {"sell", "ID [N|max]", "Sells up to N copies of a building.", sell, .after_end = true},
    {"craft", "ID [N|max]", "Makes a craft or starts a trip, up to N times.", craft,
     .after_end = true},
    {"switch", "ID N|on|off",
     "Leaves N copies of a consuming building on, or switches automation on or off.", set_switch,
     .after_end = true},
    PL_CHOOSE_VERB(choose, .after_end = true),
    {"prestige", "", "Starts again, for the points on offer.", prestige, .after_end = true},
    {"wait", "SECONDS", "Lets time pass with the game open.", wait_here, .after_end = true},
    {"away", "SECONDS", "Lets time pass with the game closed.", go_away, .after_end = true},
    {0},
};
