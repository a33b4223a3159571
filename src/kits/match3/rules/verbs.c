// The commands: each reads its arguments, acts on the journey, and tells the screen.
#include "content/suggest.h"
#include "kits/match3/screens/view.h"

#include <string.h>

// In the units of pl_turn_spend: dealing or playing each square, and testing each relic.
static const char *spend_work(const m3_journey *journey, int squares, pl_turn *turn) {
    const m3_content *content = journey->content;
    double relics = content->relics.count;
    return pl_turn_spend(turn, 30.0 * squares + relics * (relics + content->stops.count) / 8);
}

static const char *unknown(pl_turn *turn, const char *what, const char *id) {
    return pl_refuse(turn, "There is no %s \"%s\".", what, id);
}

static const char *read_name(const pl_command *command, int index, const char *const *names,
                             int *found, pl_turn *turn) {
    *found = pl_text_index(names, pl_text_lower(turn->arena, command->args[index]));
    if (*found >= 0) return NULL;
    return pl_refuse(turn, "\"%s\" should be %s.", command->args[index],
                     pl_choices_text(turn->arena, names, -1));
}

static const char *read_size(const m3_journey *journey, const pl_command *command, int index,
                             m3_size *size, pl_turn *turn) {
    int64_t columns = 0;
    int64_t rows = 0;
    if (command->count == index + 1) return "Give both the columns and the rows.";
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
    if (!m3_has_board(journey)) return "No board is in play: start a stop first.";
    if (command->count == index + 1) return "Give both the row and the column.";
    const char *refusal = pl_arg_int(command, index, 0, board->rows - 1, &row, turn);
    if (!refusal) refusal = pl_arg_int(command, index + 1, 0, board->columns - 1, &column, turn);
    *square = m3_square(board, (int)row, (int)column);
    return refusal ? refusal : spend_work(journey, m3_squares(board), turn);
}

// The id in "KIND:ID" if that is its kind, and any word without a kind; else NULL.
static const char *id_as(const char *kind, const char *word) {
    const char *colon = strchr(word, ':');
    if (!colon) return word;
    return pl_text_starts(word, kind) && word + strlen(kind) == colon ? colon + 1 : NULL;
}

static const char *show_deal(m3_journey *journey, pl_turn *turn, const char *refusal) {
    return m3_show(journey, turn, refusal, (m3_action){M3_DEALT});
}

static const char *show_change(m3_journey *journey, pl_turn *turn, const char *refusal) {
    return m3_show(journey, turn, refusal, (m3_action){M3_NO_ACTION});
}

static const char *start(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    const char *stop_id = id_as("stop", command->args[0]);
    const char *chamber_id = id_as("chamber", command->args[0]);
    int stop = stop_id ? M3_FIND(journey->content->stops, stop_id) : -1;
    int chamber = chamber_id ? M3_FIND(journey->content->chambers, chamber_id) : -1;
    if (stop < 0 && chamber < 0) return unknown(turn, "stop or chamber", command->args[0]);
    m3_size size;
    const char *refusal = read_size(journey, command, 1, &size, turn);
    if (refusal) return refusal;
    return show_deal(journey, turn,
                     stop >= 0 ? m3_go_to_stop(journey, stop, size)
                               : m3_go_to_chamber(journey, chamber));
}

static const char *retry(void *state, const pl_command *command, pl_turn *turn) {
    m3_size size;
    const char *refusal = read_size(state, command, 0, &size, turn);
    return refusal ? refusal : show_deal(state, turn, m3_retry(state, size));
}

static const char *travel(void *state, const pl_command *command, pl_turn *turn) {
    m3_size size;
    const char *refusal = read_size(state, command, 0, &size, turn);
    return refusal ? refusal : show_deal(state, turn, m3_travel(state, size));
}

static const char *swap(void *state, const pl_command *command, pl_turn *turn) {
    int from = 0;
    int to = 0;
    const char *refusal = read_square(state, command, 0, &from, turn);
    if (!refusal) refusal = read_square(state, command, 2, &to, turn);
    if (refusal) return refusal;
    m3_action action = {M3_SWAPPED, .swap = {(int16_t)from, (int16_t)to}};
    m3_watch(state, turn);
    return m3_show(state, turn, m3_make_swap(state, action.swap), action);
}

static const char *boon(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    m3_action action = {M3_USED_BOON, .square = -1};
    action.boon = M3_FIND(journey->content->boons, command->args[0]);
    if (action.boon < 0) return unknown(turn, "boon", command->args[0]);
    const char *refusal =
        command->count > 1 ? read_square(journey, command, 1, &action.square, turn) : NULL;
    if (refusal) return refusal;
    m3_watch(journey, turn);
    return m3_show(journey, turn, m3_spend_boon(journey, action.boon, action.square), action);
}

static const char *choose(void *state, const pl_command *command, pl_turn *turn) {
    int64_t number = 0;
    const char *refusal = pl_arg_int(command, 0, 0, 99, &number, turn);
    return refusal ? refusal : show_change(state, turn, m3_choose(state, (int)number));
}

static const char *read_ware(const m3_journey *journey, const char *word, m3_shop first,
                             m3_ware *ware, pl_turn *turn) {
    for (ware->shop = first; ware->shop < M3_SHOPS; ware->shop++) {
        const char *id = id_as(m3_shop_names[ware->shop], word);
        ware->index = id ? m3_find_ware(journey->content, ware->shop, id) : -1;
        if (ware->index >= 0) return NULL;
    }
    return unknown(turn, first == M3_STALL ? "stall item, upgrade or look" : "look", word);
}

static const char *buy(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    m3_ware ware;
    const char *refusal = read_ware(journey, command->args[0], M3_STALL, &ware, turn);
    if (!refusal) refusal = m3_why_not_buy(journey, ware);
    if (refusal) return refusal;
    bool shuffles =
        ware.shop == M3_STALL && journey->content->stall.items[ware.index].gives.reshuffle;
    if (shuffles) m3_watch(journey, turn);
    bool gold = m3_ware_currency(journey->content, ware) == M3_GOLD;
    m3_show_sound(journey, turn, gold ? "coins" : "gems");
    return m3_show(journey, turn, m3_buy(journey, ware),
                   (m3_action){shuffles ? M3_SHUFFLED : M3_NO_ACTION});
}

static const char *undo(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    int receipt = journey->receipt_count - 1;
    if (command->count > 0) {
        m3_ware ware;
        const char *refusal = read_ware(journey, command->args[0], M3_STALL, &ware, turn);
        if (refusal) return refusal;
        receipt = m3_find_receipt(journey, ware);
    }
    if (receipt < 0) return "There is no such purchase to take back.";
    m3_undo_purchase(journey, receipt);
    m3_show_sound(journey, turn, "refund");
    return show_change(journey, turn, NULL);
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
    const char *refusal = read_ware(journey, command->args[0], M3_LOOK_SHOP, &ware, turn);
    if (refusal) return refusal;
    m3_look_kind kind = (m3_look_kind)(ware.shop - M3_LOOK_SHOP);
    if (!m3_owns_look(journey, kind, ware.index)) return "That look is not yours yet.";
    journey->worn[kind] = ware.index;
    m3_show_sound(journey, turn, "select");
    return NULL;
}

static const char *omen(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    int stop = M3_FIND(journey->content->stops, command->args[0]);
    int index = M3_FIND(journey->content->omens, command->args[1]);
    if (stop < 0) return unknown(turn, "stop", command->args[0]);
    if (index < 0) return unknown(turn, "omen", command->args[1]);
    int off = 0;
    const char *refusal =
        command->count > 2 ? read_name(command, 2, PL_NAMES("on", "off"), &off, turn) : NULL;
    return refusal ? refusal : m3_choose_omen(journey, stop, index, !off);
}

static const char *difficulty(void *state, const pl_command *command, pl_turn *turn) {
    m3_journey *journey = state;
    const char *names[M3_DIFFICULTIES];
    for (int i = 0; i < M3_DIFFICULTIES; i++)
        names[i] = journey->content->settings.difficulty[i].name;
    int found = m3_find_difficulty(journey->content, command->args[0]);
    if (found < 0) {
        return pl_refuse(turn, "\"%s\" should be %s.", command->args[0],
                         pl_choices_text(turn->arena, names, M3_DIFFICULTIES));
    }
    journey->difficulty = found;
    return NULL;
}

static const char *board_kind(void *state, const pl_command *command, pl_turn *turn) {
    int kind = 0;
    const char *refusal = read_name(command, 0, m3_board_kind_names, &kind, turn);
    if (!refusal) ((m3_journey *)state)->kind = kind;
    return refusal;
}

static const char *pace(void *state, const pl_command *command, pl_turn *turn) {
    int found = 0;
    const char *refusal = read_name(command, 0, PL_NAMES("one", "all"), &found, turn);
    if (!refusal) m3_set_pace(state, found);
    return show_change(state, turn, refusal);
}

static const char *new_journey(void *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    m3_begin_anew(state);
    return show_deal(state, turn, NULL);
}

// Play goes on after the last stop is won, so every verb is allowed after the end.
#define VERB(name, usage, apply, help)                                                             \
    { name, usage, help, apply, .after_end = true }

const pl_verb m3_verbs[] = {
    VERB("start", "ID [COLUMNS ROWS]", start,
         "Deals an open stop or chamber. Write chamber:ID if a stop has the same id."),
    VERB("swap", "ROW COLUMN ROW COLUMN", swap,
         "Swaps two neighbours. The top left square is 0 0."),
    VERB("boon", "ID [ROW COLUMN]", boon, "Uses a boon, on that square if it is aimed."),
    VERB("choose", "N", choose,
         "Takes a trial or an event's choice, counting from 1; 0 declines. A move declines a "
         "trial by itself."),
    VERB("travel", "[COLUMNS ROWS]", travel,
         "Goes on from a win, an event or a chamber. After a win it may meet an event."),
    VERB("retry", "[COLUMNS ROWS]", retry, "Deals this board again, with the same omens."),
    VERB("buy", "ID", buy,
         "Buys a stall item, an upgrade or a look. Where ids clash, write stall:, treasury:, "
         "amulet_set:, floor_set:, frame: or sparkle: first."),
    VERB("undo", "[ID]", undo, "Takes back the latest purchase, or the latest of that thing."),
    VERB("close", "", close_shop, "Leaves the shop, as any move does: its purchases are final."),
    VERB("wear", "ID", wear, "Puts on a look."),
    VERB("omen", "STOP ID [on|off]", omen, "Chooses an omen for the next start of a won stop."),
    VERB("difficulty", "NAME", difficulty, "Sets the difficulty, from the next board."),
    VERB("board", "KIND", board_kind, "Sets classic, grand, ruins or omega, from the next board."),
    VERB("pace", "one|all", pace, "Brings the game's parts in one at a time, or all now."),
    VERB("journey", "", new_journey, "Begins a new journey. Relics, seals and looks stay."),
    {0},
};
