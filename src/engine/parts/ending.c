// The dialog at the end of a game, and the buttons for its score.
#include "engine/parts.h"
#include "engine/words/phrases.h"

static const char *first_of(const char *text, const char *otherwise) {
    return pl_text_empty(text) ? otherwise : text;
}

void pl_ui_begin_ending(pl_ui *ui, const pl_ending_card *card) {
    const pl_ending *found = card->won && card->story ? pl_story_ending(card->story) : NULL;
    pl_ending own = found ? *found : (pl_ending){0};
    const char *usual_title = PL_SAY(ui->words, card->won ? PL_SAY_WON : PL_SAY_LOST);
    PL_BEGIN(ui, PL_DIALOG, .key = "ending", .style = card->won ? "ending won" : "ending",
             .text = first_of(own.title, first_of(card->title, usual_title)),
             .command = card->close);
    const char *picture = first_of(own.picture, card->picture);
    const char *message = first_of(own.message, card->message);
    if (picture) PL_ADD(ui, PL_PICTURE, .style = "emblem", .picture = picture);
    if (!pl_text_empty(message)) pl_ui_label(ui, "message", message);
    if (!card->won && !pl_text_empty(card->hint))
        PL_UI_SAY(ui, "hint", PL_SAY_HINT, {"hint", card->hint});
}

void pl_ui_score_buttons(pl_ui *ui, bool can_post, const char *style) {
    if (!ui->screen.on_hub) return;
    if (can_post) {
        PL_ADD(ui, PL_BUTTON, .key = "post-score", .style = style, .command = "!score",
               .text = PL_SAY(ui->words, PL_SAY_POST_SCORE));
    }
    PL_ADD(ui, PL_BUTTON, .key = "scores", .command = "!scores",
           .text = PL_SAY(ui->words, PL_SAY_LEADERBOARD));
}

void pl_ui_end_ending(pl_ui *ui, const pl_ending_card *card) {
    bool can_post = card->won && !card->has_no_score;
    bool has_primary = card->play_on || (can_post && ui->screen.on_hub);
    pl_ui_panel(ui, "row centre");
    if (card->play_on) {
        PL_ADD(ui, PL_BUTTON, .key = "play-on", .style = "primary", .command = card->play_on,
               .text = PL_SAY(ui->words, PL_SAY_PLAY_ON));
    }
    pl_ui_score_buttons(ui, can_post, card->play_on ? NULL : "primary");
    // A won game is worth keeping, so starting again asks first.
    if (!card->cannot_restart) {
        PL_ADD(ui, PL_BUTTON, .key = "again", .style = has_primary ? NULL : "primary",
               .text = PL_SAY(ui->words, card->won ? PL_SAY_PLAY_AGAIN : PL_SAY_TRY_AGAIN),
               .command = card->won ? "!restart" : "!again");
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}
