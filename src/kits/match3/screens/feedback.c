#include "kits/match3/screens/feedback.h"

#include "engine/words/phrases.h"
#include "kits/match3/screens/board_view.h"
#include "kits/match3/screens/goals.h"
#include "kits/match3/screens/sound.h"

enum { MAX_BANNERS = 3 };

const m3_part_phrases m3_parts_phrases[M3_PARTS] = {
    [M3_PART_SEALS] = {SAY_STAGES_SEALS_TITLE, SAY_STAGES_SEALS_WHAT, SAY_STAGES_SEALS_TEXT},
    [M3_PART_BADGES] = {SAY_STAGES_BADGES_TITLE, SAY_STAGES_BADGES_WHAT, SAY_STAGES_BADGES_TEXT},
    [M3_PART_TRIALS] = {SAY_STAGES_TRIALS_TITLE, SAY_STAGES_TRIALS_WHAT, SAY_STAGES_TRIALS_TEXT},
    [M3_PART_STALL] = {SAY_STAGES_STALL_TITLE, SAY_STAGES_STALL_WHAT, SAY_STAGES_STALL_TEXT},
    [M3_PART_EVENTS] = {SAY_STAGES_EVENTS_TITLE, SAY_STAGES_EVENTS_WHAT, SAY_STAGES_EVENTS_TEXT},
    [M3_PART_CURSES] = {SAY_STAGES_CURSES_TITLE, SAY_STAGES_CURSES_WHAT, SAY_STAGES_CURSES_TEXT},
    [M3_PART_CHAMBERS] = {SAY_STAGES_CHAMBERS_TITLE, SAY_STAGES_CHAMBERS_WHAT,
                          SAY_STAGES_CHAMBERS_TEXT},
    [M3_PART_OMENS] = {SAY_STAGES_OMENS_TITLE, SAY_STAGES_OMENS_WHAT, SAY_STAGES_OMENS_TEXT},
};

pl_sound m3_sound(const m3_screen *screen, m3_cue cue, int rise) {
    const char *recording = pl_recording_find(&screen->session->game->info.recordings,
                                              PL_RECORDING_SOUND, m3_cues[cue].name);
    const m3_music *key = &screen->content->stops.items[screen->journey->level.stop].music;
    if (recording) return (pl_sound){.recording = recording};
    return m3_tuned_sound(screen->arena, cue,
                          pl_view_is(&screen->session->view, "harmonise", "off") ? NULL : key,
                          rise);
}

void m3_play_sound(const m3_screen *screen, m3_cue cue) {
    pl_sound sound = m3_sound(screen, cue, 0);
    PL_CUE(screen->session, cue, .sound = &sound);
}

bool m3_is_playing_out(const m3_view *view) {
    return view->action.type == M3_SWAPPED || view->action.type == M3_USED_BOON ||
           view->action.type == M3_SHUFFLED;
}

int m3_trace_action(const m3_screen *screen, m3_trace *trace) {
    const m3_action *action = &screen->view->action;
    if (!m3_is_playing_out(screen->view)) return 0;
    m3_board *board = pl_copy(screen->arena, &screen->view->before.board, sizeof *board);
    if (action->type == M3_SWAPPED) m3_play_swap(board, action->swap, trace);
    if (action->type == M3_SHUFFLED) m3_shuffle(board, trace);
    if (action->type != M3_USED_BOON) return 0;
    return m3_use_boon(board, &screen->content->boons.items[action->boon], action->square, trace)
        .changed;
}

static m3_notice named_notice(const m3_screen *screen, int kind, const char *name, const char *text,
                              const char *picture) {
    return (m3_notice){.title = m3_labelled(screen->words, M3_SAY(screen, kind), name),
                       .text = text,
                       .picture = picture};
}

static m3_notice achievement_notice(const m3_screen *screen, int index) {
    const pl_achievement *its = &screen->content->story.achievements.items[index];
    const char *reward =
        its->effect ? m3_reward_text(screen->words, screen->journey, its->effect) : NULL;
    int relic = index - screen->content->first_relic;
    if (relic >= 0)
        return named_notice(screen, SAY_BANNER_RELIC_FOUND, its->name, reward,
                            m3_relic_picture(screen->content, relic));
    return (m3_notice){.title = M3_SAY(screen, PL_SAY_ACHIEVED, {"name", its->name}),
                       .text = reward,
                       .picture = its->picture};
}

static m3_notice seal_notice(const m3_screen *screen, const m3_stop *stop, int seal) {
    return named_notice(screen, SAY_BANNER_SEAL_STAMPED, stop->seals.items[seal].text,
                        M3_SAY(screen, SAY_BANNER_SEAL_EXTRA, {"stop", stop->name},
                               {"n", .number = screen->content->settings.seals.lapis_each}),
                        m3_icon(screen->content, "ui", "seal"));
}

static m3_notice look_notice(const m3_screen *screen, m3_look_kind kind, int index) {
    static const int kinds[] = {SAY_BANNER_LOOKS_SET, SAY_BANNER_LOOKS_FLOOR,
                                SAY_BANNER_LOOKS_FRAME, SAY_BANNER_LOOKS_SPARKLE};
    const m3_look *look = &screen->content->looks[kind].items[index];
    return named_notice(screen, kinds[kind], look->name, M3_SAY(screen, SAY_BANNER_LOOK_WHERE),
                        m3_picture_or(screen->content, look->picture, "dock", "customise"));
}

static m3_notice trial_notice(const m3_screen *screen, int boon) {
    return (m3_notice){.title = M3_SAY(screen, SAY_POPUP_TRIAL_COMPLETE),
                       .text = M3_SAY(screen, SAY_TRIAL_PRIZE,
                                      {"boon", screen->content->boons.items[boon].name},
                                      {"n", .number = M3_TRIAL_LAPIS}),
                       .picture = m3_boon_picture(screen->content, boon)};
}

static m3_notice brief_notice(const m3_screen *screen, int phrase, int n, const char *group,
                              const char *icon) {
    return (m3_notice){.title = M3_SAY(screen, phrase, {"n", .number = n}),
                       .picture = m3_icon(screen->content, group, icon)};
}

m3_notice m3_notice_of(const m3_screen *screen, m3_news news) {
    const m3_content *content = screen->content;
    switch (news.type) {
    case M3_NEWS_PART:
        return named_notice(screen, SAY_BANNER_NEW,
                            M3_SAY(screen, m3_parts_phrases[news.index].title),
                            M3_SAY(screen, m3_parts_phrases[news.index].text),
                            m3_part_picture(content, news.index));
    case M3_NEWS_ACHIEVEMENT: return achievement_notice(screen, news.index);
    case M3_NEWS_SEAL: return seal_notice(screen, &content->stops.items[news.detail], news.index);
    case M3_NEWS_LOOK: return look_notice(screen, news.detail, news.index);
    case M3_NEWS_TRIAL_MET: return trial_notice(screen, content->trials.items[news.index].boon);
    case M3_NEWS_EVERYTHING: return brief_notice(screen, SAY_BANNER_EVERYTHING, 0, "menu", "pace");
    case M3_NEWS_TRIAL_FAILED:
        return brief_notice(screen, SAY_POPUP_TRIAL_FAILED, 0, "ui", "curse");
    case M3_NEWS_UNCOUNTED_BOON:
        return brief_notice(screen, SAY_TRIAL_SWAPS_ONLY, 0, "codex", "trials");
    case M3_NEWS_SECOND_WIND:
        return brief_notice(screen, SAY_POPUP_SECOND_WIND_MOVES, 0, "ui", "second-wind");
    case M3_NEWS_PERSISTENCE:
        return brief_notice(screen, SAY_POPUP_PERSISTENCE_N_MOVES, news.index, "ui", "moves");
    default: return brief_notice(screen, SAY_JOURNEY_POPUP, news.index, "menu", "journey");
    }
}

static void show_banners(const m3_screen *screen, const m3_bulletin *news) {
    pl_events *events = screen->session->events;
    int shown = PL_MIN(news->count, MAX_BANNERS), more = news->count - shown + news->unnamed;
    for (int i = 0; i < shown; i++) {
        m3_notice notice = m3_notice_of(screen, news->items[i]);
        bool bad = news->items[i].type == M3_NEWS_TRIAL_FAILED;
        pl_event_toast(events, bad ? "banner bad" : "banner", notice.picture,
                       m3_plain(screen->arena, notice.title));
    }
    if (more > 0)
        pl_event_toast(events, "banner", NULL,
                       M3_SAY_PLAIN(screen, SAY_BANNER_MORE, {"n", .number = more}));
    m3_news_type first = news->items[0].type;
    if (first != M3_NEWS_ACHIEVEMENT && first != M3_NEWS_UNCOUNTED_BOON)
        m3_play_sound(screen, first == M3_NEWS_TRIAL_FAILED ? M3_CUE_BAD : M3_CUE_BLESSING);
}

// A win's news goes on its card, where there is time to read it.
static void deliver_news(const m3_screen *screen) {
    m3_view *view = screen->view;
    m3_bulletin *news = &view->trail.news;
    if (news->count == 0) return;
    bool has_achievement = false;
    for (int i = 0; i < news->count; i++)
        has_achievement |= news->items[i].type == M3_NEWS_ACHIEVEMENT;
    if (has_achievement) pl_sound_play(screen->session, "achievement", &pl_sound_improved);
    if (screen->journey->level.progress == M3_WON && view->card == M3_NO_CARD &&
        view->shown == M3_BOARD_SCREEN) {
        view->finds = *news;
    } else {
        show_banners(screen, news);
    }
    news->count = news->unnamed = 0;
}

static void move_lamp(const m3_screen *screen) {
    m3_view *view = screen->view;
    if (!m3_is_lamplit(screen)) return;
    m3_trace trace = {.arena = screen->arena};
    m3_trace_action(screen, &trace);
    for (int i = 0; i < trace.phases.count; i++) {
        view->has_lamp |= m3_find_clearing(&view->before.board, &trace.phases.items[i],
                                           &view->lamp_row, &view->lamp_column);
    }
}

static void float_gain(const m3_screen *screen, const char *key, int gain) {
    if (gain > 0) pl_event_float(screen->session->events, key, pl_say_signed(screen->words, gain));
}

void m3_end_action(const m3_screen *screen) {
    m3_view *view = screen->view;
    const m3_journey *journey = screen->journey;
    if (view->action.type == M3_SWAPPED || view->action.type == M3_USED_BOON) {
        move_lamp(screen);
        float_gain(screen, "purse-gold", journey->gold - view->before.gold);
        float_gain(screen, "purse-lapis", journey->lapis - view->before.lapis);
        if (journey->board.moves_left >= view->before.board.moves_left)
            pl_event_flash(screen->session->events, "moves", "pop");
    }
    view->action.type = M3_NO_ACTION;
    deliver_news(screen);
}

void m3_begin_action(m3_view *view, m3_action action) {
    view->action = action;
    view->serial++;
    view->has_selection = view->is_aiming = view->has_aim = false;
    if (action.type != M3_SPRANG_BACK) view->has_hint = false;
}

static void speak_move(const m3_screen *screen) {
    const m3_board *before = &screen->view->before.board, *board = &screen->journey->board;
    int cleared = board->total.removed - before->total.removed, left = m3_layers_left(board);
    const char *text =
        m3_only_gilds(board)
            ? M3_SAY(screen, SAY_SPOKEN_MOVE, {"cleared", .number = cleared},
                     {"gilded", .number = PL_MAX(0, m3_layers_left(before) - left)},
                     {"left", .number = left}, {"n", .number = board->moves_left})
            : M3_SAY(screen, SAY_SPOKEN_MOVE_GOALS, {"cleared", .number = cleared},
                     {"goals", m3_goals_text(screen, true)}, {"n", .number = board->moves_left});
    pl_event_announce(screen->session->events, m3_plain(screen->arena, text));
}

static void take_deal(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    m3_view *view = screen->view;
    view->finds.count = view->finds.unnamed = 0;
    view->has_lamp = view->story_put_off = false;
    if (!m3_has_board(journey)) view->action.type = M3_NO_ACTION;
    if (journey->level.place == M3_AT_STOP && !m3_only_gilds(&journey->board))
        pl_event_toast(screen->session->events, "banner", NULL, m3_goals_text(screen, false));
}

static void take_action(const m3_screen *screen) {
    m3_view *view = screen->view;
    view->shown = screen->journey->level.place == M3_NOWHERE ? M3_MAP_SCREEN : M3_BOARD_SCREEN;
    view->card = view->card_below = M3_NO_CARD;
    m3_begin_action(view, view->trail.action);
    view->trail.action.type = M3_NO_ACTION;
    if (view->action.type == M3_DEALT) {
        take_deal(screen);
    } else {
        view->before = view->trail.before;
        speak_move(screen);
    }
}

// After a script, which nobody watches, what the view remembers is of another board.
static void forget_view(const m3_journey *journey, m3_view *view) {
    m3_trail trail = view->trail;
    if (trail.actions != journey->actions) trail = (m3_trail){.actions = journey->actions};
    trail.has_gap = false;
    *view = (m3_view){.trail = trail, .shown = M3_BOARD_SCREEN, .serial = view->serial + 1};
}

void m3_follow_trail(const m3_screen *screen) {
    m3_view *view = screen->view;
    m3_trail *trail = &view->trail;
    if (trail->has_gap || trail->actions != screen->journey->actions)
        forget_view(screen->journey, view);
    if (trail->has_cue) m3_play_sound(screen, trail->cue);
    trail->has_cue = false;
    if (trail->action.type != M3_NO_ACTION) take_action(screen);
    if (!m3_is_playing_out(view)) deliver_news(screen);
}
