// The table of commands.
#include "kits/zoo/rules/verbs/verbs.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/words/words.h"

static const char *apply(zoo_state *zoo, const pl_command *command, pl_turn *turn, zoo_verb *verb,
                         bool sandbox) {
    if (zoo->status == PL_LOST) return PL_SAY(turn->words, SAY_REFUSE_GAME_OVER);
    zoo->turn = turn;
    const char *refusal = verb(zoo, command);
    if (!refusal) zoo->sandboxed |= sandbox;
    if (zoo->rebuilt) zoo_review(zoo);
    // Time is left to the ticks, so that two waits do the same as one that is as long.
    if (!refusal && verb != zoo_do_wait && zoo->content->story.events.count)
        zoo_review_progress(zoo);
    zoo->turn = NULL;
    return refusal;
}

#define PLAYER_VERBS(X)                                                                            \
    X(wait, "SECONDS", "Lets time pass, in ticks of a thirtieth of a second.")                     \
    X(move, "FORWARD [RIGHT]",                                                                     \
      "Walks until told otherwise. Each is from -1 to 1; `move 0` stops.")                         \
    X(look, "YAW|X [PITCH|Y] [Z]",                                                                 \
      "Turns, in degrees (0 is -Z, 90 is +X; a pitch above 0 is up), or looks at a point.")        \
    X(jump, "", "Jumps. One block is stepped up without it; with it, two.")                        \
    X(brace, "[on|off]", "Bends the knees against the gun's kick.")                                \
    X(fire, "[on|off]", "Holds or lets go of the trigger.")                                        \
    X(tune, "FREQUENCY|GOO", "Sets the gun to a frequency, or to that of a kind of goo.")          \
    X(pod, "[X] [Y] [Z]", "Places a slimepod there, or three blocks ahead.")                       \
    X(activate, "", "Opens the empty slimepods nearby.")                                           \
    X(collect, "", "Picks up the nearest slimepod, a full one first.")                             \
    X(release, "[GOO] [X] [Y] [Z]", "Lets a carried goo out there, or three blocks ahead.")        \
    X(catch, "", "Grabs a critter within arm's reach.")                                            \
    X(place, "BLOCK X Y Z", "Buys a block and places it.")                                         \
    X(build, "BLOCK X Y Z [SIZE|x|z]",                                                             \
      "Builds a whole pen, two high, around SIZE by SIZE blocks (5), or a gate along x or z.")     \
    X(upgrade, "X Y Z", "Raises the fence that has a block there to its next tier.")               \
    X(dig, "X Y Z", "Digs a block up, for its food or a refund.")                                  \
    X(switch, "on|off [X] [Y] [Z]", "Switches that entrance, or all of them.")                     \
    X(ticket, "PRICE|fair", "Sets the ticket, or has it follow what visitors find fair.")          \
    X(buy, "GEAR|FOOD [COUNT]", "Buys from the shop.")                                             \
    X(sell, "[GOO]", "Sells a carried goo.")                                                       \
    X(feed, "[GOO]", "Feeds that goo, or each hungry one within reach.")                           \
    X(pair, "GOO GOO", "Pairs two fed, happy goos that share a closed pen.")                       \
    X(choose, "N", "Answers the event that is waiting, with its Nth choice.")

#define SANDBOX_VERBS(X)                                                                           \
    X(set, "X Y Z BLOCK", "Sets a block, or `air`, at any distance and for nothing.")              \
    X(spawn, "GOO X Y Z", "Adds a goo, by id or colour code; or a critter, or `visitor`.")         \
    X(teleport, "X Y Z", "Moves the player.")                                                      \
    X(cross, "GOO GOO", "Adds the child of two colours, and puts its code in `state.lastBred`.")   \
    X(give, "COINS|ACHIEVEMENT", "Hands over coins or an achievement.")

#define ENTRY(name, sandbox)                                                                       \
    static const char *apply_##name(void *zoo, const pl_command *command, pl_turn *turn) {         \
        return apply(zoo, command, turn, zoo_do_##name, sandbox);                                  \
    }
#define PLAYER_ENTRY(name, usage, help) ENTRY(name, false)
#define SANDBOX_ENTRY(name, usage, help) ENTRY(name, true)
PLAYER_VERBS(PLAYER_ENTRY)
SANDBOX_VERBS(SANDBOX_ENTRY)

// A zoo that has met its goal stays open.
#define PLAYER_ROW(name, usage, help) {#name, usage, help, apply_##name, false, true},
#define SANDBOX_ROW(name, usage, help) {#name, usage, help, apply_##name, true, true},
const pl_verb zoo_verbs[] = {PLAYER_VERBS(PLAYER_ROW) SANDBOX_VERBS(SANDBOX_ROW){0}};
