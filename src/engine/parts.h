// The parts of a screen that kits share. web/styles/base/parts.css gives them a look, which a kit's
// style sheet may change.
#pragma once

#include "engine/story.h"
#include "engine/ui.h"

// The dialog at the end of a game. The kit adds its own figures between the two calls.
typedef struct {
    bool won;
    // Each may be NULL. The story's ending, if it has one, outranks them.
    const char *title, *message, *picture;
    const pl_story_state *story;
    const char *hint;    // for the next try
    const char *close;   // the command that puts it away. NULL: it stays.
    const char *play_on; // the command that goes on playing, if the game can
    bool has_no_score;   // a win that does not count, as after a sandbox command
    bool cannot_restart; // as in a game that is played online
} pl_ending_card;
void pl_ui_begin_ending(pl_ui *ui, const pl_ending_card *card);
void pl_ui_end_ending(pl_ui *ui, const pl_ending_card *card);
// "Post your score" if there is one to post, and "Leaderboard". Nothing off a hub.
void pl_ui_score_buttons(pl_ui *ui, bool can_post, const char *style);

// The part of a long list to show. `name` keeps its place, which `@set page-NAME` puts back.
typedef struct {
    const char *name;
    int count, size; // of the list, and of one part
    int first, end;
    bool has_no_total; // `count` is only a lower bound, as for a list that a hub gives part by part
} pl_pager;
pl_pager pl_ui_page(const pl_ui *ui, const char *name, int count, int size);
void pl_ui_pager(pl_ui *ui, pl_pager pager); // its buttons; nothing if all fits

// Tabs over the view value `name`. Gives the place of the open one, or -1 if all are hidden. A
// single tab is not drawn.
typedef struct {
    const char *id, *text, *picture, *detail;
    bool hidden;
} pl_tab;
int pl_ui_tabs(pl_ui *ui, const char *name, const char *style, const pl_tab *tabs, int count);

// One part of a price. `lacking` marks what the player is short of.
typedef struct {
    const char *picture, *amount, *name;
    bool lacking;
} pl_price_part;
typedef PL_LIST_OF(pl_price_part) pl_price;
void pl_ui_price(pl_ui *ui, pl_price price); // "Free" if it is empty

// A shop's card. It stays open, so that the kit can add to it before pl_ui_end.
typedef struct {
    const char *id; // its keys are "ware-ID", and "buy-ID" for its button
    const char *style, *picture, *name;
    const char *effect, *desc; // what it does, and a line of story
    int64_t owned;
    pl_price price;
    // The button: `text`, `command`, `disabled` and the like. Without text or command, there is
    // none.
    pl_widget buy;
} pl_ware;
void pl_ui_begin_ware(pl_ui *ui, const pl_ware *ware);

// What to do next, with a button that goes there if `action.text` is set.
typedef struct {
    const char *style, *picture, *text, *detail;
    pl_widget action;
} pl_advice_card;
void pl_ui_advice(pl_ui *ui, const pl_advice_card *advice);

// Tells of new achievements and events. A kit calls it in every frame.
void pl_ui_story_news(pl_ui *ui, const pl_story_state *story);
// The event that waits, if any, as a card with its choices.
void pl_ui_story_event(pl_ui *ui, const pl_story_state *story, const void *state);
// A button that opens their list, and that dialog while it is open. Nothing if the game has none.
void pl_ui_achievements_button(pl_ui *ui, const pl_story_state *story, const char *style);
void pl_ui_achievements_dialog(pl_ui *ui, const pl_story_state *story, const void *state);
// The list alone, for a kit that has a page for it.
void pl_ui_achievements(pl_ui *ui, const pl_story_state *story, const void *state);
