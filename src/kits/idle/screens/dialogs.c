// What happened while the player was away, and how the game ended.
#include "kits/idle/screens/parts.h"

#include <math.h>

enum { MAX_TALLIES = 60 };

static const char *why_stopped(const idle_screen *s) {
    const idle_absence *absence = &s->view->absence;
    const char *ran = pl_words_duration(s->arena, idle_seconds(absence->ran));
    switch (absence->stop) {
    case IDLE_STOPPED_DAY: return "Work goes on for 24 hours at most, and stopped then.";
    case IDLE_STOPPED_DANGER:
        return pl_format(s->arena,
                         "Time stopped after %s, because you were in danger of losing. "
                         "The countdown goes on when you do.",
                         ran);
    case IDLE_STOPPED_DEADLINE:
        return pl_format(s->arena, "Time stopped after %s, because the deadline is near.", ran);
    case IDLE_STOPPED_ENDED: return "The game ended before you came back.";
    default: return NULL;
    }
}

static void draw_tallies(const idle_screen *s) {
    static const char *const headings[] = {"Made", "Used", "Spoiled", "No room"};
    pl_ui *ui = s->ui;
    pl_ints rows = {0};
    bool has_column[PL_COUNT(headings)] = {true};
    for (int r = 0; r < s->game->resources.count && rows.count < MAX_TALLIES; r++) {
        const idle_tally *tally = &s->view->absence.tally[r];
        if (tally->made + tally->used + tally->spoiled < 0.005) continue;
        *PL_PUSH(s->arena, rows) = r;
        has_column[1] |= tally->used >= 0.005;
        has_column[2] |= tally->spoiled >= 0.005;
        has_column[3] |= tally->spilled >= 0.005;
    }
    if (rows.count == 0) {
        PL_ADD(ui, PL_LABEL, .style = "muted", .text = "Nothing was made or used.");
        return;
    }
    PL_BEGIN(ui, PL_GRID, .key = "tallies", .style = "figures");
    PL_BEGIN(ui, PL_ROW, .level = 1);
    PL_ADD(ui, PL_LABEL, .style = "unseen", .text = "Resource");
    for (int c = 0; c < PL_COUNT(headings); c++) {
        if (has_column[c]) PL_ADD(ui, PL_LABEL, .text = headings[c]);
    }
    pl_ui_end(ui);
    for (int i = 0; i < rows.count; i++) {
        int r = rows.items[i];
        const idle_tally *tally = &s->view->absence.tally[r];
        const double amounts[] = {tally->made, tally->used, tally->spoiled, tally->spilled};
        PL_BEGIN(ui, PL_ROW);
        PL_ADD(ui, PL_LABEL, .picture = s->view->icons.resources[r],
               .text = s->game->resources.items[r].name);
        for (int c = 0; c < PL_COUNT(headings); c++) {
            if (!has_column[c]) continue;
            PL_ADD(ui, PL_LABEL, .style = c == 0 ? "good" : "muted",
                   .text = amounts[c] < 0.005 ? "–"
                                              : idle_amount_words(s, fmin(amounts[c], IDLE_MOST)));
        }
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}

void idle_draw_absence(const idle_screen *s) {
    pl_ui *ui = s->ui;
    const char *why = why_stopped(s);
    PL_BEGIN(ui, PL_DIALOG, .key = "absence", .text = "While you were away", .command = "@read");
    pl_ui_text(ui, "", "You were gone for %s.",
               pl_words_duration(s->arena, idle_seconds(s->view->absence.asked)));
    if (why) PL_ADD(ui, PL_LABEL, .key = "why-stopped", .style = "warn", .text = why);
    draw_tallies(s);
    PL_ADD(ui, PL_BUTTON, .key = "carry-on", .style = "primary", .text = "Carry on",
           .command = "@read");
    pl_ui_end(ui);
}

static void draw_totals(const idle_screen *s) {
    int64_t totals[IDLE_KINDS] = {0};
    for (int i = 0; i < s->game->items.count; i++) {
        int64_t *total = &totals[s->game->items.items[i].kind];
        *total = PL_MIN(*total + s->state->holdings[i].count, IDLE_MAX_COUNT);
    }
    pl_ui_panel(s->ui, "totals");
    PL_ADD(s->ui, PL_LABEL, .key = "time-played", .detail = "played",
           .text = pl_words_clock(s->arena, floor(idle_seconds(s->state->ticks))));
    PL_ADD(s->ui, PL_LABEL, .text = pl_words_whole(s->arena, totals[IDLE_ACTION]),
           .detail = "clicks");
    PL_ADD(s->ui, PL_LABEL, .text = pl_words_whole(s->arena, totals[IDLE_BUILDING]),
           .detail = "buildings");
    pl_ui_end(s->ui);
}

void idle_draw_ending(const idle_screen *s) {
    pl_ui *ui = s->ui;
    const idle_game *game = s->game;
    if (pl_view_is(ui->view, "ending", "read")) return;
    bool won = s->state->status == PL_WON, posts = won && ui->screen.on_hub;
    int rule = s->state->lost_by;
    const char *hint = rule >= 0 ? game->lose.items[rule].hint : game->deadline.hint;
    PL_BEGIN(ui, PL_DIALOG, .key = "ending", .style = won ? "ending won" : "ending",
             .text = won ? "You won!" : "Game over", .command = "@set ending read");
    PL_ADD(ui, PL_PICTURE, .style = "emblem",
           .picture = won ? s->view->icons.items[game->goal.upgrade] : s->view->icons.game);
    PL_ADD(ui, PL_LABEL, .style = "message",
           .text = won ? game->goal.message : idle_loss_message(s->state));
    if (!won && !pl_text_empty(hint)) pl_ui_text(ui, "hint", "Hint: %s", hint);
    draw_totals(s);
    pl_ui_panel(ui, "row centre");
    if (posts) {
        PL_ADD(ui, PL_BUTTON, .key = "post-score", .style = "primary", .text = "Post your score",
               .command = "!score");
    }
    if (ui->screen.on_hub)
        PL_ADD(ui, PL_BUTTON, .key = "scores", .text = "Leaderboard", .command = "!scores");
    // A win comes in the middle of clicking, so starting again asks first.
    PL_ADD(ui, PL_BUTTON, .key = "again", .style = posts ? NULL : "primary",
           .text = won ? "Play again" : "Try again", .command = won ? "!restart" : "!again");
    pl_ui_end(ui);
    pl_ui_end(ui);
}
