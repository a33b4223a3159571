// The commands: each reads its arguments, acts on the journey, and leaves a trail for the screens.
#include "kits/match3/rules/journey/private.h"
#include "kits/match3/rules/trail.h"

#include <string.h>

// In the units of pl_turn_spend: dealing or playing each square, and testing each condition.
static const char *spend_work(const m3_journey *journey, int squares, pl_turn *turn) {
    const m3_content *content = journey->content;
    double tests = content->story.size;
    return pl_turn_spend(turn, 30.0 * squares + tests * (tests + content->stops.count) / 8);
}

// NULL when nobody is watching.
static const m3_snapshot *snapshot(const m3_journey *journey, const pl_turn *turn) {
    if (!turn->view) return NULL;
    m3_snapshot *before = PL_NEW(turn->arena, m3_snapshot, 1);
    *before =
        (m3_snapshot){.board = journey->board, .gold = journey->gold, .lapis = journey->lapis};
    return before;
}

// Ends every command that can change what is shown.
static const char *conclude(m3_journey *journey, pl_turn *turn, m3_refusal refusal,
                            m3_action action, const m3_snapshot *before) {
    m3_trail *trail = turn->view;
    if (refusal) return PL_SAY(turn->words, refusal);
    m3_review_story(journey);
    if (trail) {
        if (trail->actions != journey->actions) *trail = (m3_trail){.has_gap = true};
        trail->actions = journey->actions + 1;
        if (action.type != M3_NO_ACTION) trail->action = action;
        if (before) trail->before = *before;
        for (int i = 0; i < journey->news.count; i++)
            m3_add_news(&trail->news, journey->news.items[i]);
        trail->news.unnamed += journey->news.unnamed;
    }
    journey->actions++;
    journey->news.count = journey->news.unnamed = 0;
    return NULL;
}

static const char *conclude_deal(m3_journey *journey, pl_turn *turn, m3_refusal refusal) {
    return conclude(journey, turn, refusal, (m3_action){.type = M3_DEALT}, NULL);
}

static const char *conclude_change(m3_journey *journey, pl_turn *turn, m3_refusal refusal) {
    return conclude(journey, turn, refusal, (m3_action){.type = M3_NO_ACTION}, NULL);
}

static void sound(const pl_turn *turn, m3_cue cue) {
    m3_trail *trail = turn->view;
    if (!trail) return;
    trail->has_cue = true;
    trail->cue = cue;
}

static const char *read_size(const m3_journey *journey, const pl_command *command, int index,
                             m3_size *size, pl_turn *turn) {
    int64_t columns = 0;
    int64_t rows = 0;
    if (command->count == index + 1) return PL_SAY(turn->words, SAY_REFUSAL_HALF_A_SIZE);
    const char *refusal = pl_arg_int(command, index, 1, M3_MAX_COLUMNS, &columns, turn);
    if (!refusal) refusal = pl_arg_int(command, index + 1, 1, M3_MAX_ROWS, &rows, turn);
    *size = (m3_size){(int)columns, (int)rows};
    return refusal ? refusal : spend_work(journey, M3_MAX_SQUARES, turn);
}

static const char *read_square(const m3_journey *journey, const pl_command *command, int index,
                               int *square, pl_turn *turn) {
    const m3_board *board = &journey->board;
    int64_t row = 0;
    int64_t column = 0;
    if (!m3_has_board(journey)) return PL_SAY(turn->words, SAY_REFUSAL_NO_BOARD);
    if (command->count == index + 1) return PL_SAY(turn->words, SAY_REFUSAL_HALF_A_SQUARE);
    const char *refusal = pl_arg_int(command, index, 0, board->rows - 1, &row, turn);
    if (!refusal) refusal = pl_arg_int(command, index + 1, 0, board->columns - 1, &column, turn);
    *square = m3_square(board, (int)row, (int)column);
    return refusal ? refusal : spend_work(journey, m3_squares(board), turn);
}

// The first argument is an id among `all`, or "PREFIX:ID" for one of those kinds alone.
typedef struct {
    const char *all;
    const char *const *prefixes, *const *targets;
} kinds_of_thing;

static const char *read_one_of(const m3_journey *journey, const pl_command *command,
                               kinds_of_thing kinds, int *kind, int *index, pl_turn *turn) {
    const pl_things *things = journey->content->things;
    const char *word = command->args[0], *colon = strchr(word, ':');
    *kind = colon ? pl_text_index(kinds.prefixes,
                                  pl_text_slice(turn->arena, word, (size_t)(colon - word)))
                  : -1;
    if (*kind >= 0) {
        pl_command bare = {.verb = command->verb, .args = {colon + 1}, .count = 1};
        return pl_arg_thing(&bare, 0, things, kinds.targets[*kind], index, turn);
    }
    const char *refusal = pl_arg_thing(command, 0, things, kinds.all, index, turn);
    for (*kind = 0; !refusal && *index >= pl_thing_count(things, kinds.targets[*kind]); ++*kind)
        *index -= pl_thing_count(things, kinds.targets[*kind]);
    return refusal;
}

static const char *start(void *state, const pl_command *command, pl_turn *turn) {
    static const char *const names[] = {"stop", "chamber", NULL};
    m3_journey *journey = state;
    int is_chamber = 0, index = 0;
    m3_size size;
    const char *refusal =
        read_one_of(journey, command, (kinds_of_thing){"stop|chamber", names, names}, &is_chamber,
                    &index, turn);
    if (!refusal) refusal = read_size(journey, command, 1, &size, turn);
    if (refusal) return refusal;
    return conclude_deal(journey, turn,
                         is_chamber ? m3_go_to_chamber(journey, index)
                                    : m3_go_to_stop(journey, index, size));
}

static const char *retry(void *state, const pl_command *command, pl_turn *turn) {
    m3_size size;
    const char *refusal = read_size(state, command, 0, &size, turn);
    return refusal ? refusal : conclude_deal(state, turn, m3_retry(state, size));
}

static const char *travel(void *state, const pl_command *command, pl_turn *turn) {
    m3_size size;
    const char *refusal = read_size(state, command, 0, &size, turn);
    return refusal ? refusal : conclude_deal(state, turn, m3_travel(state, size));
}

static const char *swap(void *state, const pl_command *command, pl_turn *turn) {
    int from = 0;
    int to = 0;
    const char *refusal = read_square(state, command, 0, &from, turn);
    if (!refusal) refusal = read_square(state, command, 2, &to, turn);
    if (refusal) return refusal;
    m3_action action = {.type = M3_SWAPPED, .swap = {(int16_t)from, (int16_t)to}};
    const m3_snapshot *before = snapshot(state, turn);
    return conclude(state, turn, m3_make_swap(state, action.swap), action, before);
}

static const char *boon(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    m3_action action = {.type = M3_USED_BOON, .square = -1};
    const char *refusal =
        pl_arg_thing(command, 0, journey->content->things, "boon", &action.boon, turn);
    if (!refusal && command->count > 1)
        refusal = read_square(journey, command, 1, &action.square, turn);
    if (refusal) return refusal;
    const m3_snapshot *before = snapshot(journey, turn);
    return conclude(journey, turn, m3_spend_boon(journey, action.boon, action.square), action,
                    before);
}

static const char *choose(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    int64_t number = 0;
    int of_level = -1;
    const char *refusal = pl_arg_int(command, 0, 0, 99, &number, turn);
    if (!refusal) refusal = pl_arg_name(command, 1, "word", PL_NAMES("level"), &of_level, turn);
    if (refusal) return refusal;
    if (journey->story.waiting < 0 || of_level >= 0 || number == 0)
        return conclude_change(journey, turn, m3_choose(journey, (int)number));
    refusal = pl_story_command(&journey->story, journey, command, turn);
    if (refusal) return refusal;
    journey->receipt_count = 0; // what a choice has paid for cannot be taken back
    return conclude_change(journey, turn, M3_ALLOWED);
}

static const char *read_ware(const m3_journey *journey, const pl_command *command, m3_shop first,
                             m3_ware *ware, pl_turn *turn) {
    const char *all = first == M3_STALL ? "stall item|upgrade|amulet set|floor set|frame|sparkle"
                                        : "amulet set|floor set|frame|sparkle";
    int shop = 0;
    const char *refusal = read_one_of(
        journey, command, (kinds_of_thing){all, m3_shop_names + first, m3_shop_targets + first},
        &shop, &ware->index, turn);
    ware->shop = first + shop;
    return refusal;
}

static const char *buy(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    m3_ware ware;
    const char *refusal = read_ware(journey, command, M3_STALL, &ware, turn);
    if (refusal) return refusal;
    bool shuffles =
        ware.shop == M3_STALL && journey->content->stall.items[ware.index].gives.reshuffle;
    const m3_snapshot *before = shuffles ? snapshot(journey, turn) : NULL;
    refusal = conclude(journey, turn, m3_buy(journey, ware),
                       (m3_action){.type = shuffles ? M3_SHUFFLED : M3_NO_ACTION}, before);
    if (!refusal)
        sound(turn,
              m3_ware_currency(journey->content, ware) == M3_GOLD ? M3_CUE_COINS : M3_CUE_GEMS);
    return refusal;
}

static const char *undo(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    int receipt = journey->receipt_count - 1;
    if (command->count > 0) {
        m3_ware ware;
        const char *refusal = read_ware(journey, command, M3_STALL, &ware, turn);
        if (refusal) return refusal;
        receipt = m3_find_receipt(journey, ware);
    }
    if (receipt < 0) return PL_SAY(turn->words, SAY_REFUSAL_NO_PURCHASE);
    m3_undo_purchase(journey, receipt);
    sound(turn, M3_CUE_REFUND);
    return conclude_change(journey, turn, M3_ALLOWED);
}

static const char *close_shop(void *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    (void)turn;
    ((m3_journey *)state)->receipt_count = 0;
    return NULL;
}

static const char *wear(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    m3_ware ware;
    const char *refusal = read_ware(journey, command, M3_LOOK_SHOP, &ware, turn);
    if (refusal) return refusal;
    m3_look_kind kind = (m3_look_kind)(ware.shop - M3_LOOK_SHOP);
    if (!m3_owns_look(journey, kind, ware.index))
        return PL_SAY(turn->words, SAY_REFUSAL_LOOK_NOT_OWNED);
    journey->worn[kind] = ware.index;
    sound(turn, M3_CUE_SELECT);
    return NULL;
}

static const char *omen(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    const pl_things *things = journey->content->things;
    int stop = 0, index = 0, off = 0;
    const char *refusal = pl_arg_thing(command, 0, things, "stop", &stop, turn);
    if (!refusal) refusal = pl_arg_thing(command, 1, things, "omen", &index, turn);
    if (!refusal) refusal = pl_arg_name(command, 2, "switch", PL_NAMES("on", "off"), &off, turn);
    if (refusal) return refusal;
    m3_refusal why = m3_choose_omen(journey, stop, index, !off);
    return why ? PL_SAY(turn->words, why) : NULL;
}

static const char *difficulty(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    const char *names[M3_DIFFICULTIES + 1] = {0};
    for (int i = 0; i < M3_DIFFICULTIES; i++)
        names[i] = journey->content->settings.difficulty[i].name;
    int found = m3_find_difficulty(journey->content, command->args[0]);
    const char *refusal =
        found < 0 ? pl_arg_name(command, 0, "difficulty", names, &found, turn) : NULL;
    if (!refusal) journey->difficulty = found;
    return refusal;
}

static const char *board_kind(void *state, const pl_command *command, pl_turn *turn) {
    int kind = 0;
    const char *refusal = pl_arg_name(command, 0, "board", m3_board_kind_names, &kind, turn);
    if (!refusal) ((m3_journey *)state)->kind = kind;
    return refusal;
}

static const char *pace(void *state, const pl_command *command, pl_turn *turn) {
    int found = 0;
    const char *refusal = pl_arg_name(command, 0, "pace", PL_NAMES("one", "all"), &found, turn);
    if (refusal) return refusal;
    m3_set_pace(state, found);
    return conclude_change(state, turn, M3_ALLOWED);
}

static const char *new_journey(void *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    m3_begin_anew(state);
    return conclude_deal(state, turn, M3_ALLOWED);
}

// Play goes on after the last stop is won, so every verb is allowed after the end.
#define M3_VERB(name, usage, apply, help)                                                          \
    { name, usage, help, apply, .after_end = true }

const pl_verb m3_verbs[] = {
    M3_VERB("start", "ID [COLUMNS ROWS]", start,
            "Deals an open stop or chamber. Write chamber:ID if a stop has the same id."),
    M3_VERB("swap", "ROW COLUMN ROW COLUMN", swap,
            "Swaps two neighbours. The top left square is 0 0."),
    M3_VERB("boon", "ID [ROW COLUMN]", boon, "Uses a boon, on that square if it is aimed."),
    M3_VERB("choose", "N [level]", choose,
            "Answers the story event that waits; or else, or with \"level\", takes a trial or the "
            "choice of an event on the way. N counts from 1, and 0 declines."),
    M3_VERB("travel", "[COLUMNS ROWS]", travel,
            "Goes on from a win, an event or a chamber. After a win it may meet an event."),
    M3_VERB("retry", "[COLUMNS ROWS]", retry, "Deals this board again, with the same omens."),
    M3_VERB("buy", "ID", buy,
            "Buys a stall item, an upgrade or a look. Where ids clash, write stall:, treasury:, "
            "amulet_set:, floor_set:, frame: or sparkle: first."),
    M3_VERB("undo", "[ID]", undo, "Takes back the latest purchase, or the latest of that thing."),
    M3_VERB("close", "", close_shop, "Leaves the shop, as any move does: its purchases are final."),
    M3_VERB("wear", "ID", wear, "Puts on a look."),
    M3_VERB("omen", "STOP ID [on|off]", omen, "Chooses an omen for the next start of a won stop."),
    M3_VERB("difficulty", "NAME", difficulty, "Sets the difficulty, from the next board."),
    M3_VERB("board", "KIND", board_kind,
            "Sets classic, grand, ruins or omega, from the next board."),
    M3_VERB("pace", "one|all", pace, "Brings the game's parts in one at a time, or all now."),
    M3_VERB("journey", "", new_journey, "Begins a new journey. Relics, seals and looks stay."),
    {0},
};
