// The fall after a step, and the new amulets and badges that it brings.
#include "kits/match3/rules/board/luck.h"
#include "kits/match3/rules/board/rules.h"

static double badge_weight(const m3_badge *badge, double curse_factor) {
    return badge->cursed ? badge->weight * curse_factor : badge->weight;
}

int m3_badge_for(const m3_content *content, double curse_factor, uint64_t random_bits) {
    double total = 0;
    for (int i = 0; i < content->badges.count; i++) {
        total += badge_weight(&content->badges.items[i], curse_factor);
    }
    double draw = (double)(random_bits >> 11) * 0x1p-53 * total;
    int drawn = -1;
    for (int i = 0; i < content->badges.count && draw >= 0; i++) {
        double weight = badge_weight(&content->badges.items[i], curse_factor);
        if (weight > 0) drawn = i;
        draw -= weight;
    }
    return drawn;
}

// Adds the squares left empty to `holes`, the highest first.
static void drop_column(m3_board *board, int column, m3_square_list *holes) {
    int top = m3_square(board, 0, column), to = top + board->rows - 1;
    while (to >= top && (board->stone[to] == M3_GAP || board->amulets[to].serial)) to--;
    for (int from = to - 1; from >= top; from--) {
        if (!board->amulets[from].serial) continue;
        board->amulets[to] = board->amulets[from];
        do to--;
        while (board->stone[to] == M3_GAP);
    }
    for (int square = top; square <= to; square++) {
        if (board->stone[square] != M3_GAP) holes->items[holes->count++] = (int16_t)square;
    }
}

// Puts the holes of each column in the order that they are filled: the lowest first.
static void turn_columns(const m3_board *board, m3_square_list *holes) {
    for (int first = 0, end = 0; first < holes->count; first = end) {
        int next_column = (m3_column(board, holes->items[first]) + 1) * board->rows;
        while (end < holes->count && holes->items[end] < next_column) end++;
        for (int low = first, high = end - 1; low < high; low++, high--) {
            int16_t held = holes->items[low];
            holes->items[low] = holes->items[high];
            holes->items[high] = held;
        }
    }
}

static void pin_badges(m3_board *board, const m3_square_list *arrivals) {
    const m3_content *content = board->content;
    int good = 0, cursed = 0;
    for (int square = 0; square < m3_squares(board); square++) {
        int badge = board->amulets[square].badge;
        if (badge >= 0) ++*(content->badges.items[badge].cursed ? &cursed : &good);
    }
    uint64_t one_without = m3_chance_of_no_badge(board->badge_chance);
    int most = content->settings.badges.most_good_badges_at_once;
    for (int next = 0; next < arrivals->count && good < most; next++) {
        uint64_t luck = m3_draw_badge_luck(&board->random), all_without = one_without;
        for (; next < arrivals->count && luck < all_without; next++) {
            all_without = m3_both(all_without, one_without);
        }
        if (next == arrivals->count) return;
        int badge =
            m3_badge_for(content, cursed ? 0 : board->curse_factor, pl_random_bits(&board->random));
        board->amulets[arrivals->items[next]].badge = (int16_t)badge;
        if (badge >= 0) ++*(content->badges.items[badge].cursed ? &cursed : &good);
    }
}

void m3_fall(m3_move *move) {
    m3_board *board = move->board;
    m3_trace *trace = move->trace;
    m3_square_list holes;
    holes.count = 0;
    for (int column = 0; column < board->columns; column++) drop_column(board, column, &holes);
    uint64_t word = 0;
    uint32_t fraction = 0;
    for (int i = 0; i < holes.count; i++) {
        if (i % M3_KINDS_PER_WORD == 0) word = pl_random_bits(&board->random);
        if (i % M3_KINDS_PER_HALF == 0)
            fraction = (uint32_t)(i % M3_KINDS_PER_WORD ? word >> 32 : word);
        m3_amulet *amulet = &board->amulets[holes.items[i]];
        *amulet = M3_NO_AMULET;
        amulet->kind = (int8_t)m3_take_digit(&fraction, (unsigned)board->kinds.count);
        if (++board->last_serial == 0) board->last_serial = 1;
        amulet->serial = board->last_serial;
    }
    turn_columns(board, &holes);
    if (board->badge_chance > 0 && board->content->badges.count) pin_badges(board, &holes);
    if (move->brings_piece && m3_bring_piece(board, &holes)) move->brings_piece = false;
    for (int i = 0, height = 0; trace && i < holes.count; i++) {
        int square = holes.items[i];
        height = i > 0 && square < holes.items[i - 1] ? height + 1 : 1;
        m3_note(trace, M3_ARRIVED, square, board->amulets[square], height);
    }
    m3_end_phase(trace, M3_PHASE_FALL, board);
}
