// What has happened since the last frame, as log lines, toasts and sounds.
#include "kits/idle/screens/parts.h"

enum { JOINED_WITHIN_TICKS = 100 };

// The pitches of clicks: a pentatonic run, which sounds well in any order.
static const float click_pitches[] = {523, 587, 659, 784, 880, 784, 659, 587};

static void write_log(const idle_screen *s, idle_log_kind kind, int subject, int64_t count) {
    idle_view *view = s->view;
    idle_log_line *last = &view->log[(view->log_count + IDLE_LOG_LINES - 1) % IDLE_LOG_LINES];
    int64_t now = s->state->ticks;
    bool goes_on = view->log_count > 0 && last->kind == kind && last->subject == subject &&
                   count > 0 && now - last->tick < JOINED_WITHIN_TICKS;
    if (goes_on)
        *last = (idle_log_line){kind, subject, last->count + count, now};
    else
        view->log[view->log_count++ % IDLE_LOG_LINES] = (idle_log_line){kind, subject, count, now};
}

static void notice_use(const idle_screen *s, int index, int64_t times) {
    pl_session *session = s->ui->session;
    const idle_item *item = &s->game->items.items[index];
    const idle_holding *holding = &s->state->holdings[index];
    const char *key = idle_item_key(s, index);
    if (item->kind >= IDLE_BUILDING) {
        write_log(s, IDLE_LOG_BOUGHT, index, times);
        pl_event_flash(session->events, key, "bought");
        if (index != s->game->goal.upgrade)
            pl_cue_play(session, item->kind == IDLE_BUILDING ? IDLE_CUE_BUILD : IDLE_CUE_UPGRADE,
                        NULL);
        return;
    }
    // What is automated works in silence.
    if (session->revision == s->view->revision || s->state->absence.serial != s->view->absences)
        return;
    bool is_craft = item->kind == IDLE_CRAFT;
    float pitch = click_pitches[holding->count % PL_COUNT(click_pitches)];
    PL_CUE(session, is_craft ? IDLE_CUE_CRAFT : IDLE_CUE_CLICK,
           .sound = PL_TONES({PL_PLUCK, 0, 0.12F, is_craft ? pitch / 2 : pitch, 0, 0.2F}));
    double factor = idle_times(holding->boost, idle_season_factor(item, s->state->date.season));
    pl_event_float(session->events, key,
                   item->takes > 0 ? PL_SAY(s->words, SAY_UNDER_WAY)
                                   : idle_say_gain(s->words, s->game, item->gives,
                                                   idle_times((double)times, factor)));
}

static void notice_item(const idle_screen *s, int index) {
    const idle_holding *now = &s->state->holdings[index], *before = &s->view->seen->holdings[index];
    const char *icon = s->view->icons.items[index];
    pl_slot name = {"name", s->game->items.items[index].name};
    int64_t left = now->left - before->left, gained = now->count - before->count + left;
    if (gained > 0) notice_use(s, index, gained);
    if (gained < 0) {
        write_log(s, IDLE_LOG_SOLD, index, -gained);
        pl_cue_play(s->ui->session, IDLE_CUE_SELL, NULL);
    }
    if (left > 0) {
        write_log(s, IDLE_LOG_LEFT, index, left);
        PL_CUE(s->ui->session, IDLE_CUE_LEAVE, icon, PL_SLOTS(name, {"n", .number = (double)left}));
    }
    if (now->visible && !before->visible && idle_goes_on(s->state)) {
        write_log(s, IDLE_LOG_UNLOCKED, index, 0);
        // A later run has seen it all before.
        if (s->state->legacy.resets == 0 || s->game->items.items[index].unlock.resets > 0)
            PL_CUE(s->ui->session, IDLE_CUE_UNLOCK, icon, PL_SLOTS(name));
    }
}

static void notice_world(const idle_screen *s) {
    const idle_state *now = s->state, *before = s->view->seen;
    pl_session *session = s->ui->session;
    for (int t = 0; t < before->trip_count && before->trips[t].due <= now->ticks; t++) {
        const idle_trip *trip = &before->trips[t];
        pl_amounts gives = s->game->items.items[trip->craft].gives;
        write_log(s, IDLE_LOG_ARRIVED, trip->craft, trip->count);
        pl_event_float(session->events, idle_item_key(s, trip->craft),
                       idle_say_gain(s->words, s->game, gives, (double)trip->count));
    }
    int season = now->date.season;
    if (season != before->date.season || now->date.year != before->date.year) {
        write_log(s, IDLE_LOG_SEASON, season, 0);
        PL_CUE(session, IDLE_CUE_SEASON, s->view->icons.seasons[season],
               PL_SLOTS({"name", s->game->calendar.seasons.items[season].name}));
    }
    for (int rule = 0; rule < s->game->lose.count; rule++) {
        if (now->losing[rule] < 0 || before->losing[rule] >= 0) continue;
        write_log(s, IDLE_LOG_DANGER, rule, 0);
        pl_event_announce(session->events, PL_SAY(s->words, SAY_IN_DANGER));
        pl_cue_play(session, IDLE_CUE_DANGER, NULL);
    }
    if (now->absence.serial != s->view->absences && now->absence.stop == IDLE_STOPPED_FROZEN &&
        now->absence.asked >= IDLE_MIN_REPORTED_TICKS)
        pl_cue_play(session, IDLE_CUE_FROZEN, NULL);
    if (now->status != before->status)
        pl_cue_play(session, now->status == PL_WON ? IDLE_CUE_WIN : IDLE_CUE_LOSE, NULL);
}

static void begin_watching(const idle_screen *s) {
    pl_arena *arena = s->state->arena;
    *s->view = (idle_view){.of = s->state,
                           .seen = idle_start(arena, s->game),
                           .icons = idle_choose_icons(s->game, arena)};
    idle_copy(s->view->seen, s->state);
    // One who plays on after a win has read its ending.
    if (s->state->status == PL_WON && s->state->ticks > s->state->won_at)
        pl_view_set(s->ui->view, "ending", "read");
}

void idle_notice_changes(const idle_screen *s) {
    if (s->view->of != s->state) begin_watching(s);
    if (s->state->legacy.resets != s->view->seen->legacy.resets) {
        write_log(s, IDLE_LOG_RESET, 0, 0);
        pl_cue_play(s->ui->session, IDLE_CUE_RESET, NULL);
    } else {
        for (int i = 0; i < s->game->items.count; i++) notice_item(s, i);
    }
    notice_world(s);
    idle_copy(s->view->seen, s->state);
    s->view->revision = s->ui->session->revision;
    s->view->absences = s->state->absence.serial;
}
