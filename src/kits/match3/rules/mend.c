// Sets a restored journey right, as the game may have been edited or the save forged.
#include "kits/match3/rules/journey/private.h"

static void mend_holdings(m3_journey *journey) {
    const m3_content *content = journey->content;
    journey->counters[M3_IF_JOURNEYS] = PL_MAX(journey->counters[M3_IF_JOURNEYS], 1);
    if (journey->last_win.stop < 0) journey->last_win = (m3_win){.stop = -1};
    for (int i = 0; i < content->stops.count; i++) {
        if (journey->stops[i].stars > 0)
            journey->open = PL_CLAMP(i + 2, journey->open, content->stops.count);
    }
    for (int i = 0; i < content->treasury.count; i++) {
        journey->upgrade_levels[i] =
            PL_MIN(journey->upgrade_levels[i], content->treasury.items[i].prices.count);
    }
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        if (journey->worn[kind] < 0 || !m3_owns_look(journey, kind, journey->worn[kind]))
            journey->worn[kind] = content->edition.starting_looks.look[kind];
    }
    int kept = 0;
    for (int i = 0; i < journey->receipt_count; i++) {
        if (journey->receipts[i].ware.index >= 0) journey->receipts[kept++] = journey->receipts[i];
    }
    journey->receipt_count = kept;
}

static void mend_trials(m3_journey *journey) {
    m3_level *level = &journey->level;
    int last_kind = journey->board.kinds.count - 1, kept = 0;
    for (int i = 0; level->progress == M3_CHOOSING && i < level->offer_count; i++) {
        level->offers[i].kind = PL_MIN(level->offers[i].kind, last_kind);
        if (level->offers[i].trial >= 0) level->offers[kept++] = level->offers[i];
    }
    level->offer_count = kept;
    if (level->progress == M3_CHOOSING && kept == 0) level->progress = M3_PLAYING;
    level->trial.kind = PL_MIN(level->trial.kind, last_kind);
    if (level->trial.trial < 0) level->trial_state = M3_NO_TRIAL;
}

// For a level whose board the game can no longer hold.
static void deal_afresh(m3_journey *journey) {
    m3_level level = journey->level;
    m3_clear_level(journey, M3_NOWHERE, -1, 0);
    if (level.progress == M3_WON) return;
    if (level.place == M3_AT_STOP) m3_go_to_stop(journey, level.index, (m3_size){0});
    if (level.place == M3_AT_CHAMBER) m3_go_to_chamber(journey, level.index);
    if (level.place == M3_AT_EVENT) m3_go_to_event(journey, level.index, level.stop);
}

static void mend_level(m3_journey *journey) {
    const m3_content *content = journey->content;
    m3_level *level = &journey->level;
    bool is_known = level->place != M3_NOWHERE && level->index >= 0;
    if (is_known && level->place == M3_AT_STOP) level->stop = level->index;
    if (is_known && level->place == M3_AT_CHAMBER)
        level->stop = content->chambers.items[level->index].at;
    if (!is_known || level->stop < 0 || level->stop >= journey->open) {
        int receipts = journey->receipt_count;
        m3_clear_level(journey, M3_NOWHERE, -1, 0);
        journey->receipt_count = receipts;
        return;
    }
    for (int i = 0; i < content->omens.count; i++) level->omens += journey->omens_braved[i];
    int choices =
        level->place == M3_AT_EVENT ? content->events.items[level->index].choices.count : 0;
    level->outcome.choice = PL_MIN(level->outcome.choice, choices - 1);
    if (!m3_has_board(journey)) {
        if (level->progress != M3_WON) level->progress = M3_CHOOSING;
    } else if (!journey->board.content) {
        deal_afresh(journey);
    } else {
        if (level->place != M3_AT_EVENT) mend_trials(journey);
        if (level->progress == M3_PLAYING) m3_settle(journey);
    }
}

void m3_mend(void *state, pl_restore *restore) {
    m3_journey *journey = state;
    (void)restore;
    pl_story_mend(&journey->story, journey->random.state);
    journey->trying_out |= journey->try_out_at != NULL;
    mend_holdings(journey);
    mend_level(journey);
    // An author who has edited the level wants to see it, not the board that they left.
    if (journey->try_out_at) m3_try_out(journey, journey->try_out_at);
    journey->news = (m3_bulletin){0};
}
