// The start of a game, and the table of its commands.
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/story.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

enum { LONGEST_WAIT = 1000000000, LONG_ABSENCE = 300 };

void *hatch_start(pl_arena *arena, const void *loaded, const pl_start *start) {
    if (start->at) return NULL;
    const hatch_content *content = loaded;
    const hatch_opening *opening = &content->settings.start;
    hatch_state *state = PL_NEW(arena, hatch_state, 1);
    state->content = content;
    state->random = pl_random_from(start->seed, 0);
    state->won_at = state->last_activity = state->last_score = -1;
    state->held = PL_NEW(arena, int64_t, content->goods.count);
    state->basket = PL_NEW(arena, double, content->goods.count);
    state->discovered = PL_NEW(arena, int, content->species.count);
    state->tree.branches = content->settings.tree.branches;
    for (int i = 0; i < opening->items.count; i++) {
        state->held[opening->items.items[i].key.index] = opening->items.items[i].value;
    }
    for (int i = 0; i < opening->eggs.count; i++) {
        state->nests[i] = hatch_new_egg(state, opening->eggs.items[i]);
    }
    state->contest.event = -1;
    pl_story_start(arena, &content->story, start->seed, &state->story);
    hatch_update_perks(state);
    hatch_review_story(state);
    return state;
}

// Each pet changes course a few times, and once more for each point that it loses.
static double most_changes(const hatch_state *state, double hours) {
    double changes = 0;
    HATCH_EACH_PET(pet, state) {
        int potential = pet->is_egg ? state->content->eggs.items[pet->kind].potential : 0;
        changes += fmin(hours, 20 + 2 * potential + hatch_shared_points(pet->stats));
    }
    return changes;
}

static double work_of(const hatch_state *state, double seconds) {
    double pets = 1 + hatch_egg_count(state) + state->creature_count;
    double hours = seconds * hatch_pace(state) / HATCH_HOUR;
    double changes = 4 + (hours < 1 ? 0 : most_changes(state, hours));
    if (state->play.activity) {
        changes += fmin(seconds, state->play.activity->seconds + 2) * HATCH_TICKS_PER_SECOND;
    }
    return 3 * (pets + state->content->story.size) * (changes + state->content->story.size);
}

static const char *pass_time(void *opaque, const pl_command *command, pl_turn *turn) {
    hatch_state *state = opaque;
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, LONGEST_WAIT, &seconds, turn);
    if (!refusal) refusal = pl_turn_spend(turn, work_of(state, seconds));
    if (refusal) return refusal;
    bool is_absence = pl_text_is(command->verb, "away") && !state->sitter &&
                      seconds * hatch_pace(state) >= LONG_ABSENCE && seconds >= 60;
    hatch_pass_time(state, (int64_t)round(seconds * 1000), turn);
    if (is_absence) hatch_cue_return(turn, seconds);
    return NULL;
}

// After anything that a player does, whatever it has made due happens.
static const char *act(hatch_action *action, hatch_state *state, const pl_command *command,
                       pl_turn *turn) {
    turn->words = hatch_words_of(state, turn);
    const char *refusal = action(state, command, turn);
    if (refusal) return refusal;
    state->visited = state->time;
    hatch_settle(state);
    return NULL;
}

#define ACTIONS(X)                                                                                 \
    X(buy, "ITEM [COUNT]", "Buys an item or an egg in the shop.")                                  \
    X(sell, "ITEM [COUNT]", "Sells an item or an egg to the shop.")                                \
    X(nest, "EGG [N]", "Puts an egg from the bag in nest N, or in the first free one.")            \
    X(feed, "N [ITEM]",                                                                            \
      "Gives an item, or else the best food, to the egg in nest N. Here and below, N may also be " \
      "a creature's id (c1) or name.")                                                             \
    X(clean, "N", "Washes it.")                                                                    \
    X(tickle, "N", "Tickles it. Too many in an hour annoy it.")                                    \
    X(entertain, "N", "Sings to it, which ends its boredom.")                                      \
    X(rock, "N", "Rocks it to sleep until it is rested. Waking it sooner annoys it.")              \
    X(rest, "N", "Lets it rest, at half the rate of sleep, but without minding care.")             \
    X(train, "N ACTIVITY", "Begins a minigame with the egg in nest N. It runs as time passes.")    \
    X(play, "INPUT", "One input of the minigame: lift, a direction, still, or a number.")          \
    X(stop, "", "Ends the minigame with the score so far.")                                        \
    X(collect, "", "Collects all that eggs and creatures have produced.")                          \
    X(tend, "[eggs]", "Feeds, washes, entertains and tickles every creature, or every egg.")       \
    X(grow, "[now]", "Starts a new branch, or with \"now\" buys one at once.")                     \
    X(fertilize, "[ITEM]", "Feeds the tree's extra branches.")                                     \
    X(thaw, "[PLACE] [N]", "Moves an egg from storage to a free nest.")                            \
    X(adopt, "", "Takes the spare egg, if the player has nothing left.")                           \
    X(compete, "CREATURE EVENT [LEAGUE]",                                                          \
      "Enters a creature (its id, name, kind or place in the yard) against computer rivals.")      \
    X(name, "CREATURE NAME", "Renames a creature.")                                                \
    X(release, "CREATURE", "Finds a creature a new home, for its worth in coins.")                 \
    X(sitter, "on|off", "Pauses everything for a holiday, or ends the pause.")                     \
    X(pace, "quick|real", "Turns quick time on or off, in a game that offers it.")                 \
    X(choose, "N", "Answers the event that is waiting, with its Nth choice.")                      \
    X(read, "[COUNT]", "Clears the news, or that many of its oldest items.")

#define DEFINE_VERB(name, usage, help)                                                             \
    static const char *apply_##name(void *state, const pl_command *command, pl_turn *turn) {       \
        return act(hatch_do_##name, state, command, turn);                                         \
    }
ACTIONS(DEFINE_VERB)
DEFINE_VERB(give, , )

#define VERB_ROW(name, usage, help) {#name, usage, help, apply_##name, .after_end = true},
const pl_verb hatch_verbs[] = {
    ACTIONS(VERB_ROW) //
    {"wait", "SECONDS", "Lets real time pass.", pass_time, .after_end = true},
    {"away", "SECONDS", "The same, with a summary on return.", pass_time, .after_end = true},
    {"give", "ITEM [COUNT]", "Hands the player coins, gems, items or eggs.", apply_give,
     .sandbox = true, .after_end = true},
    {0},
};
