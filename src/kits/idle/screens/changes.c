// What has happened since the last frame, as log lines, toasts and sounds.
#include "kits/idle/screens/parts.h"

#include <string.h>

// A shorter absence in which nothing went wrong is not worth a report.
enum { LEAST_REPORTED_TICKS = 30 * IDLE_TICKS_PER_SECOND, JOINED_WITHIN_TICKS = 100 };

// The pitches of clicks: a pentatonic run, which sounds well in any order.
static const float click_pitches[] = {523, 587, 659, 784, 880, 784, 659, 587};

static const pl_tone bought[] = {{PL_PLUCK, 0, 0.14F, 392, 0, 0.3F},
                                 {PL_PLUCK, 0.06F, 0.25F, 587, 0, 0.3F}};
static const pl_tone improved[] = {{PL_BELL, 0, 0.4F, 523, 0, 0.25F},
                                   {PL_BELL, 0.08F, 0.4F, 659, 0, 0.25F},
                                   {PL_BELL, 0.16F, 0.7F, 1047, 0, 0.25F}};
static const pl_tone unlocked[] = {{PL_BELL, 0.1F, 0.5F, 880, 0, 0.14F},
                                   {PL_BELL, 0.22F, 0.8F, 1319, 0, 0.14F}};
static const pl_tone warned[] = {{PL_TRIANGLE, 0, 0.2F, 330, 0, 0.3F},
                                 {PL_TRIANGLE, 0.22F, 0.35F, 247, 0, 0.3F}};
static const pl_tone won[] = {
    {PL_FLUTE, 0, 0.2F, 523, 0, 0.3F},     {PL_FLUTE, 0.18F, 0.2F, 659, 0, 0.3F},
    {PL_FLUTE, 0.36F, 0.2F, 784, 0, 0.3F}, {PL_FLUTE, 0.54F, 0.9F, 1047, 0, 0.3F},
    {PL_BELL, 0.54F, 1.6F, 523, 0, 0.2F},  {PL_BELL, 0.54F, 1.6F, 1319, 0, 0.12F}};
#define SOUND(s, tones)                                                                            \
    pl_event_sound((s)->ui->session->events, &(pl_sound){NULL, tones, PL_COUNT(tones)})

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
    pl_events *events = s->ui->session->events;
    const idle_item *item = &s->game->items.items[index];
    const char *key = idle_item_key(s, index);
    if (item->kind >= IDLE_BUILDING) {
        write_log(s, IDLE_LOG_BOUGHT, index, times);
        pl_event_flash(events, key, "bought");
        if (item->kind == IDLE_BUILDING)
            SOUND(s, bought);
        else if (index != s->game->goal.upgrade)
            SOUND(s, improved);
        return;
    }
    float pitch = click_pitches[s->state->holdings[index].count % PL_COUNT(click_pitches)];
    const pl_tone click[] = {
        {PL_PLUCK, 0, 0.12F, item->kind == IDLE_CRAFT ? pitch / 2 : pitch, 0, 0.2F}};
    SOUND(s, click);
    double factor = idle_times((double)times, idle_season_factor(item, s->state->date.season));
    pl_event_float(events, key,
                   item->takes > 0 ? "Under way" : idle_gain_words(s, item->gives, factor));
}

static void notice_item(const idle_screen *s, int index) {
    pl_events *events = s->ui->session->events;
    const idle_holding *now = &s->state->holdings[index], *before = &s->view->seen->holdings[index];
    const char *name = s->game->items.items[index].name, *icon = s->view->icons.items[index];
    if (now->count > before->count) notice_use(s, index, now->count - before->count);
    if (now->count < before->count) {
        write_log(s, IDLE_LOG_LEFT, index, before->count - now->count);
        pl_event_toast(events, "bad", icon,
                       pl_format(s->arena, "%s ran short, and one left.", name));
        SOUND(s, warned);
    }
    if (now->visible && !before->visible && s->state->status == PL_PLAYING) {
        write_log(s, IDLE_LOG_UNLOCKED, index, 0);
        pl_event_toast(events, "", icon, pl_format(s->arena, "New: %s", name));
        SOUND(s, unlocked);
    }
}

static void notice_world(const idle_screen *s) {
    const idle_state *now = s->state, *before = s->view->seen;
    pl_events *events = s->ui->session->events;
    for (int t = 0; t < before->trip_count && before->trips[t].due <= now->ticks; t++) {
        const idle_trip *trip = &before->trips[t];
        pl_amounts gives = s->game->items.items[trip->craft].gives;
        write_log(s, IDLE_LOG_ARRIVED, trip->craft, trip->count);
        pl_event_float(events, idle_item_key(s, trip->craft),
                       idle_gain_words(s, gives, (double)trip->count));
    }
    int season = now->date.season;
    if (season != before->date.season || now->date.year != before->date.year) {
        write_log(s, IDLE_LOG_SEASON, season, 0);
        pl_event_toast(
            events, "", s->view->icons.seasons[season],
            pl_format(s->arena, "%s begins.", s->game->calendar.seasons.items[season].name));
    }
    for (int rule = 0; rule < s->game->lose.count; rule++) {
        if (now->losing[rule] < 0 || before->losing[rule] >= 0) continue;
        write_log(s, IDLE_LOG_DANGER, rule, 0);
        pl_event_announce(events, "You are in danger of losing.");
        SOUND(s, warned);
    }
    if (now->status == before->status) return;
    if (now->status == PL_WON)
        SOUND(s, won);
    else
        SOUND(s, warned);
}

bool idle_stopped_early(const idle_absence *absence) {
    return absence->stop != IDLE_RAN_ALL && absence->stop != IDLE_STOPPED_FROZEN;
}

static void notice_absence(const idle_screen *s) {
    const idle_absence *latest = &s->state->absence;
    idle_absence *sum = &s->view->absence;
    if (latest->serial == sum->serial) return;
    if (!s->view->has_news) {
        memset(sum->tally, 0, sizeof *sum->tally * (size_t)s->game->resources.count);
        *sum = (idle_absence){.tally = sum->tally};
    }
    sum->serial = latest->serial;
    sum->asked += latest->asked;
    sum->ran += latest->ran;
    if (!idle_stopped_early(sum)) {
        sum->stop = latest->stop;
        sum->rule = latest->rule;
    }
    for (int r = 0; latest->tally && r < s->game->resources.count; r++) {
        sum->tally[r].made += latest->tally[r].made;
        sum->tally[r].used += latest->tally[r].used;
        sum->tally[r].spoiled += latest->tally[r].spoiled;
        sum->tally[r].spilled += latest->tally[r].spilled;
    }
    s->view->has_news = idle_stopped_early(sum) || sum->ran >= LEAST_REPORTED_TICKS;
    if (latest->stop == IDLE_STOPPED_FROZEN && latest->asked >= LEAST_REPORTED_TICKS) {
        pl_event_toast(s->ui->session->events, "", NULL, "Time stood still while you were away.");
    }
}

static void begin_watching(const idle_screen *s) {
    pl_arena *arena = s->state->arena;
    *s->view = (idle_view){
        .of = s->state,
        .seen = idle_start(arena, s->game),
        .icons = idle_choose_icons(s->game, arena),
        .absence.tally = PL_NEW(arena, idle_tally, s->game->resources.count),
    };
    idle_copy(s->view->seen, s->state);
}

void idle_notice_changes(const idle_screen *s) {
    if (s->view->of != s->state) begin_watching(s);
    for (int i = 0; i < s->game->items.count; i++) notice_item(s, i);
    notice_world(s);
    notice_absence(s);
    idle_copy(s->view->seen, s->state);
}
