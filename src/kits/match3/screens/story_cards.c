// The engine's story events and achievements, each on a card.
#include "engine/parts.h"
#include "engine/words/phrases.h"
#include "kits/match3/screens/cards.h"

// An event that cannot be paid for yet can be put off until the next board.
void m3_story_card(const m3_screen *screen) {
    const pl_story_state *story = &screen->journey->story;
    bool can_answer = false;
    for (int i = 0; i < pl_story_answers(story); i++)
        can_answer |= pl_story_can_choose(story, screen->journey, i);
    PL_BEGIN(screen->ui, PL_DIALOG, .key = "story-card", .style = "story-card",
             .label = story->story->events.items[story->waiting].title,
             .command = can_answer ? NULL : "@put-off");
    if (screen->view->story_told != story->serial)
        pl_sound_play(screen->session, "event", &pl_sound_unlocked);
    screen->view->story_told = story->serial;
    pl_ui_story_event(screen->ui, story, screen->journey);
    m3_purse(screen, "story-purse", screen->journey->gold, screen->journey->lapis);
    pl_ui_end(screen->ui);
}

void m3_achievements_card(const m3_screen *screen) {
    m3_begin_card(screen, "achievements-card", M3_SAY(screen, PL_SAY_ACHIEVEMENTS), "@close");
    pl_ui_achievements(screen->ui, &screen->journey->story, screen->journey);
    pl_ui_end(screen->ui);
}
