// From what a command did to what the player sees and hears of it.
#include "kits/match3/screens/board_view.h"
#include "kits/match3/screens/sound/sound.h"

enum { MAX_BANNERS = 3 };

// After a script, which nobody watches, what the view remembers is of another board.
static void catch_up(const m3_journey *journey, m3_view *view) {
    if (!view || view->actions_seen == journey->actions) return;
    *view = (m3_view){
        .screen = M3_BOARD_SCREEN, .actions_seen = journey->actions, .serial = view->serial + 1};
}

m3_page m3_page_of(pl_arena *arena, const m3_journey *journey, m3_view *view) {
    catch_up(journey, view);
    return (m3_page){arena, journey, journey->content, {arena, journey}, view};
}

pl_sound m3_sound(const m3_page *page, const char *name, int rise) {
    const m3_music *key = &page->content->stops.items[page->journey->level.stop].music;
    if (page->preferences && pl_view_is(page->preferences, "harmonise", "off")) key = NULL;
    return m3_effect_sound(page->arena, page->content, name, key, rise);
}

void m3_play_sound(const m3_page *page, pl_events *events, const char *name) {
    if (!events) return;
    pl_sound sound = m3_sound(page, name, 0);
    pl_event_sound(events, &sound);
}

void m3_show_sound(const m3_journey *journey, pl_turn *turn, const char *name) {
    m3_page page = m3_page_of(turn->arena, journey, turn->view);
    m3_play_sound(&page, turn->events, name);
}

int m3_trace_action(const m3_page *page, m3_trace *trace) {
    const m3_action *action = &page->view->action;
    if (action->type != M3_SWAPPED && action->type != M3_USED_BOON && action->type != M3_SHUFFLED) {
        return 0;
    }
    m3_board *board = pl_copy(page->arena, &page->view->before, sizeof *board);
    if (action->type == M3_SWAPPED) m3_play_swap(board, action->swap, trace);
    if (action->type == M3_SHUFFLED) m3_shuffle(board, trace);
    if (action->type != M3_USED_BOON) return 0;
    return m3_use_boon(board, &page->content->boons.items[action->boon], action->square, trace)
        .changed;
}

static m3_notice look_notice(const m3_page *page, m3_news news) {
    static const char *const keys[] = {"banner_looks.set", "banner_looks.floor",
                                       "banner_looks.frame", "banner_looks.sparkle"};
    return (m3_notice){SAY(keys[news.detail]),
                       page->content->looks[news.detail].items[news.index].name,
                       SAY("banner.look_where"), m3_icon(page->content, "dock", "customise")};
}

m3_notice m3_notice_of(const m3_page *page, m3_news news) {
    const m3_content *content = page->content;
    switch (news.type) {
    case M3_NEWS_PART:
        return (m3_notice){SAY("banner.new"),
                           SAY(FORMAT("stages.%s.title", m3_part_names[news.index])),
                           SAY(FORMAT("stages.%s.text", m3_part_names[news.index])),
                           m3_part_picture(content, news.index)};
    case M3_NEWS_EVERYTHING:
        return (m3_notice){SAY("banner.everything"), .picture = m3_icon(content, "menu", "pace")};
    case M3_NEWS_RELIC:
        return (m3_notice){SAY("banner.relic_found"), content->relics.items[news.index].name,
                           m3_reward_text(page->words, &content->relics.items[news.index].reward),
                           m3_relic_picture(content, news.index)};
    case M3_NEWS_SEAL:
        return (m3_notice){SAY("banner.seal_stamped"),
                           content->stops.items[news.detail].seals.items[news.index].text,
                           SAY("banner.seal_extra", "stop", content->stops.items[news.detail].name,
                               "n", NUMBER(content->settings.seals.lapis_each)),
                           m3_icon(content, "ui", "seal")};
    case M3_NEWS_LOOK: return look_notice(page, news);
    case M3_NEWS_TRIAL_MET: {
        const m3_boon *boon = &content->boons.items[content->trials.items[news.index].boon];
        return (m3_notice){SAY("popup.trial_complete"), NULL,
                           SAY("trial.prize", "boon", boon->name), m3_boon_picture(boon)};
    }
    case M3_NEWS_TRIAL_FAILED:
        return (m3_notice){SAY("popup.trial_failed"), .picture = m3_icon(content, "ui", "curse")};
    case M3_NEWS_SECOND_WIND:
        return (m3_notice){SAY("popup.second_wind_moves"),
                           .picture = m3_icon(content, "ui", "second-wind")};
    case M3_NEWS_PERSISTENCE:
        return (m3_notice){SAY("popup.persistence_n_moves", "n", NUMBER(news.index)),
                           .picture = m3_icon(content, "ui", "moves")};
    default:
        return (m3_notice){SAY("journey.popup", "n", NUMBER(news.index)),
                           .picture = m3_icon(content, "menu", "journey")};
    }
}

static void show_banners(const m3_page *page, pl_events *events, const m3_bulletin *news) {
    for (int i = 0; i < PL_MIN(news->count, MAX_BANNERS); i++) {
        m3_notice notice = m3_notice_of(page, news->items[i]);
        const char *text = notice.name ? FORMAT("%s: %s", notice.kind, notice.name) : notice.kind;
        bool bad = news->items[i].type == M3_NEWS_TRIAL_FAILED;
        pl_event_toast(events, bad ? "banner bad" : "banner", notice.picture, PLAIN(text));
        if (i == 0) m3_play_sound(page, events, bad ? "bad" : "blessing");
    }
    if (news->count <= MAX_BANNERS) return;
    pl_event_toast(events, "banner", NULL,
                   SAY_PLAIN("banner.more", "n", NUMBER(news->count - MAX_BANNERS)));
}

// A win's news goes on its card, where there is time to read it.
static void deliver_news(const m3_page *page, pl_events *events) {
    m3_view *view = page->view;
    if (view->news.count == 0) return;
    if (page->journey->level.progress == M3_WON && view->card == M3_NO_CARD) {
        view->finds = view->news;
    } else {
        show_banners(page, events, &view->news);
    }
    view->news.count = 0;
}

static void move_lamp(const m3_page *page) {
    m3_view *view = page->view;
    if (!m3_is_lamplit(page)) return;
    m3_trace trace = {.arena = page->arena};
    m3_trace_action(page, &trace);
    for (int i = 0; i < trace.phases.count; i++) {
        view->has_lamp |= m3_find_clearing(&view->before, &trace.phases.items[i], &view->lamp_row,
                                           &view->lamp_column);
    }
}

void m3_end_action(const m3_page *page, pl_events *events) {
    m3_view *view = page->view;
    const m3_journey *journey = page->journey;
    if (view->action.type == M3_SWAPPED || view->action.type == M3_USED_BOON) {
        move_lamp(page);
        int gold = journey->gold - view->gold_shown;
        int lapis = journey->lapis - view->lapis_shown;
        if (gold > 0) pl_event_float(events, "purse-gold", FORMAT("+%d", gold));
        if (lapis > 0) pl_event_float(events, "purse-lapis", FORMAT("+%d", lapis));
        if (journey->board.moves_left >= view->before.moves_left) {
            pl_event_flash(events, "moves", "pop");
        }
    }
    view->action.type = M3_NO_ACTION;
    deliver_news(page, events);
}

void m3_begin_action(m3_view *view, m3_action action) {
    view->action = action;
    view->serial++;
    view->has_selection = view->is_aiming = view->has_aim = false;
    if (action.type != M3_SPRANG_BACK) view->has_hint = false;
}

void m3_watch(const m3_journey *journey, pl_turn *turn) {
    m3_view *view = turn->view;
    if (!view) return;
    m3_page page = m3_page_of(turn->arena, journey, view);
    m3_end_action(&page, turn->events);
    view->before = journey->board;
    view->gold_shown = journey->gold;
    view->lapis_shown = journey->lapis;
}

static void speak_move(const m3_page *page, pl_events *events) {
    const m3_board *before = &page->view->before;
    const m3_board *board = &page->journey->board;
    int left = m3_layers_left(board);
    int gilded = PL_MAX(0, m3_layers_left(before) - left);
    left = m3_goal_progress(board, 0).left;
    pl_event_announce(events, SAY_PLAIN("spoken.move", "cleared",
                                        NUMBER(board->total.removed - before->total.removed),
                                        "gilded", NUMBER(gilded), "left", NUMBER(PL_MAX(left, 0)),
                                        "n", NUMBER(board->moves_left)));
}

const char *m3_show(m3_journey *journey, pl_turn *turn, const char *refusal, m3_action action) {
    m3_view *view = turn->view;
    m3_bulletin news = journey->news;
    journey->news.count = 0;
    if (refusal) return refusal;
    m3_page page = m3_page_of(turn->arena, journey, view);
    journey->actions++;
    if (!view) return NULL;
    view->actions_seen = journey->actions;
    if (action.type == M3_DEALT) view->finds.count = 0;
    for (int i = 0; i < news.count && view->news.count < M3_MAX_NEWS; i++) {
        view->news.items[view->news.count++] = news.items[i];
    }
    if (action.type == M3_NO_ACTION) {
        if (view->action.type <= M3_DEALT) deliver_news(&page, turn->events);
        return NULL;
    }
    view->screen = journey->level.place == M3_NOWHERE ? M3_MAP_SCREEN : M3_BOARD_SCREEN;
    view->card = view->card_below = M3_NO_CARD;
    m3_begin_action(view, action);
    if (action.type == M3_DEALT) {
        view->has_lamp = false;
        if (!m3_has_board(journey)) view->action.type = M3_NO_ACTION;
        deliver_news(&page, turn->events);
    } else if (turn->events) {
        speak_move(&page, turn->events);
    }
    return NULL;
}
