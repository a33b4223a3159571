// What happened while the player was away, and how the game ended.
#include "kits/idle/screens/parts.h"

enum { COLUMNS = 5, TALLIES_ON_A_PAGE = 30 };
#define TRACE 0.005

static const char *why_stopped(const idle_screen *s) {
    const idle_news *news = &s->state->news;
    pl_slot ran = {"time", pl_say_duration(s->words, idle_seconds(news->ran))};
    switch (news->stop) {
    case IDLE_STOPPED_DAY: return PL_SAY(s->words, SAY_STOPPED_DAY);
    case IDLE_STOPPED_DANGER: return PL_SAY(s->words, SAY_STOPPED_DANGER, ran);
    case IDLE_STOPPED_DEADLINE:
        return PL_SAY(s->words, SAY_STOPPED_DEADLINE, ran,
                      {"left", pl_say_duration(s->words, idle_seconds(idle_ticks_left(s->state)))});
    case IDLE_STOPPED_ENDED: return PL_SAY(s->words, SAY_STOPPED_ENDED);
    default: return NULL;
    }
}

static double cell_of(const idle_tally *tally, int column) {
    const double cells[COLUMNS] = {tally->made, tally->used, tally->spoiled, tally->drained,
                                   tally->spilled};
    return cells[column];
}

static void draw_tally(const idle_screen *s, int r, const bool *has_column) {
    PL_BEGIN(s->ui, PL_ROW);
    PL_ADD(s->ui, PL_LABEL, .picture = s->view->icons.resources[r],
           .text = s->game->resources.items[r].name);
    for (int c = 0; c < COLUMNS; c++) {
        double amount = cell_of(&s->state->news.tally[r], c);
        if (!has_column[c]) continue;
        pl_ui_label(s->ui, c == 0 ? "good" : "muted",
                    amount < TRACE ? "–" : pl_say_amount(s->words, amount, PL_ROUND_NEAREST));
    }
    pl_ui_end(s->ui);
}

static void draw_tallies(const idle_screen *s) {
    static const int headings[COLUMNS] = {SAY_MADE, SAY_USED, SAY_SPOILED, SAY_STEADY_LOSS,
                                          SAY_NO_ROOM};
    pl_ui *ui = s->ui;
    pl_ints rows = {0};
    bool has_column[COLUMNS] = {true};
    for (int r = 0; r < s->game->resources.count; r++) {
        bool has_row = false;
        for (int c = 0; c < COLUMNS; c++) {
            if (cell_of(&s->state->news.tally[r], c) >= TRACE) has_column[c] = has_row = true;
        }
        if (has_row) *PL_PUSH(s->arena, rows) = r;
    }
    if (rows.count == 0) {
        PL_UI_SAY(ui, "muted", SAY_NOTHING_MADE);
        return;
    }
    PL_BEGIN(ui, PL_GRID, .key = "tallies", .style = "figures");
    PL_BEGIN(ui, PL_ROW, .level = 1);
    PL_UI_SAY(ui, "unseen", SAY_RESOURCE);
    for (int c = 0; c < COLUMNS; c++) {
        if (has_column[c]) PL_UI_SAY(ui, NULL, headings[c]);
    }
    pl_ui_end(ui);
    pl_pager pager = pl_ui_page(ui, "tallies", rows.count, TALLIES_ON_A_PAGE);
    for (int i = pager.first; i < pager.end && i < rows.count; i++)
        draw_tally(s, rows.items[i], has_column);
    pl_ui_end(ui);
    pl_ui_pager(ui, pager);
}

void idle_draw_absence(const idle_screen *s) {
    pl_ui *ui = s->ui;
    const idle_news *news = &s->state->news;
    const char *why = why_stopped(s);
    PL_BEGIN(ui, PL_DIALOG, .key = "absence", .text = PL_SAY(s->words, SAY_AWAY_TITLE),
             .command = "@read");
    PL_UI_SAY(ui, NULL, SAY_AWAY_FOR,
              {"time", pl_say_duration(s->words, idle_seconds(news->asked))});
    if (why) PL_ADD(ui, PL_LABEL, .key = "why-stopped", .style = "warn", .text = why);
    for (int i = 0; i < s->game->items.count; i++) {
        if (news->left[i] == 0) continue;
        const char *copies = idle_say_copies(s, s->game->items.items[i].name, news->left[i]);
        PL_UI_SAY(ui, "bad", SAY_LOG_LEFT, {"name", copies})->picture = s->view->icons.items[i];
    }
    draw_tallies(s);
    PL_ADD(ui, PL_BUTTON, .key = "carry-on", .style = "primary",
           .text = PL_SAY(s->words, SAY_CARRY_ON), .command = "@read");
    pl_ui_end(ui);
}

static void draw_total(const idle_screen *s, int phrase, int64_t count) {
    PL_ADD(s->ui, PL_LABEL, .text = pl_say_whole(s->words, count),
           .detail = PL_SAY(s->words, phrase, {"n", .number = (double)count}));
}

static void draw_totals(const idle_screen *s) {
    const idle_state *state = s->state;
    int64_t totals[IDLE_KINDS] = {0};
    for (int i = 0; i < s->game->items.count; i++) {
        int64_t *total = &totals[s->game->items.items[i].kind];
        *total = PL_MIN(*total + state->holdings[i].count, IDLE_MAX_COUNT);
    }
    double played = idle_seconds(state->status == PL_WON ? state->won_at : state->ticks);
    pl_ui_panel(s->ui, "totals");
    PL_ADD(s->ui, PL_LABEL, .key = "time-played", .detail = PL_SAY(s->words, SAY_PLAYED),
           .text = pl_say_clock(s->words, floor(played)));
    // After a reset, the clicks are only those of the last run.
    if (state->legacy.resets) draw_total(s, SAY_TOTAL_RESETS, state->legacy.resets);
    if (!state->legacy.resets) draw_total(s, SAY_TOTAL_CLICKS, totals[IDLE_ACTION]);
    draw_total(s, SAY_TOTAL_BUILDINGS, totals[IDLE_BUILDING]);
    pl_ui_end(s->ui);
}

void idle_draw_ending(const idle_screen *s) {
    const idle_game *game = s->game;
    if (pl_view_is(s->ui->view, "ending", "read")) return;
    bool won = s->state->status == PL_WON;
    int rule = s->state->lost_by;
    pl_ending_card card = {
        .won = won,
        .message = won ? game->goal.message : idle_say_loss(s->words, s->state),
        .picture = won ? s->view->icons.items[game->goal.upgrade] : s->view->icons.game,
        .story = &s->state->story,
        .hint = rule >= 0 ? game->lose.items[rule].hint : game->deadline.hint,
        .close = "@set ending read",
        .play_on = idle_goes_on(s->state) ? "@set ending read" : NULL,
    };
    pl_ui_begin_ending(s->ui, &card);
    draw_totals(s);
    pl_ui_end_ending(s->ui, &card);
}
