// Time passing, watched or away: steps 5 to 8 of a tick, and the spans between events.
#include "kits/idle/rules/works.h"

#include <string.h>

int64_t idle_deadline_ticks(const idle_state *state) {
    return state->game->deadline.ticks + state->bought_ticks;
}

int64_t idle_ticks_left(const idle_state *state) {
    if (!state->game->deadline.json || state->rehearsal.ignores_deadline) return INT64_MAX;
    if (state->status == PL_WON && state->game->goal.play_on) return INT64_MAX;
    return PL_MAX(0, idle_deadline_ticks(state) - state->forfeit_ticks - state->ticks);
}

static void end_trips(idle_state *state, idle_tally *tally) {
    int ended = 0;
    for (; ended < state->trip_count && state->trips[ended].due <= state->ticks; ended++) {
        const idle_trip *trip = &state->trips[ended];
        const idle_item *craft = &state->game->items.items[trip->craft];
        idle_gain(state, craft->gives, (double)trip->count, tally);
        if (craft->vehicle >= 0) state->holdings[craft->vehicle].away -= trip->count;
    }
    if (ended == 0) return;
    state->trip_count -= ended;
    memmove(state->trips, state->trips + ended, sizeof(idle_trip) * (size_t)state->trip_count);
}

static bool lose_starved_workers(idle_state *state) {
    const idle_works *works = state->works;
    bool any = false;
    for (int w = 0; works->any_starved && w < works->worker_count; w++) {
        idle_holding *holding = &state->holdings[works->workers[w].item];
        if (holding->starved == 0 || holding->starved < works->workers[w].patience) continue;
        holding->count--;
        holding->on--;
        holding->left++;
        holding->starved = 0;
        any = true;
    }
    if (any) idle_count_holdings(state);
    return any;
}

// `ticks` is how long it has been too late, in the span that has just run.
static void lose(idle_state *state, int rule, int64_t ticks) {
    if (state->status != PL_PLAYING) return;
    idle_rehearsal *rehearsal = &state->rehearsal;
    if (rehearsal->on) {
        if (rehearsal->overdue == 0) {
            rehearsal->first_tick = state->ticks;
            rehearsal->first_rule = rule;
        }
        rehearsal->overdue += ticks;
        return;
    }
    state->status = PL_LOST;
    state->lost_by = rule;
}

static int64_t grace_ticks(const idle_state *state, int rule) {
    return state->game->lose.items[rule].grace_ticks;
}

// Within a span each `lose` rule stays as it is, except perhaps at the last tick.
static int64_t quiet_ticks(const idle_state *state, int64_t most) {
    int64_t span = PL_MIN(most, state->date.ends - state->ticks);
    if (!state->rehearsal.on) span = PL_MIN(span, idle_ticks_left(state));
    span = PL_MIN(span, state->works->wake_tick - state->ticks);
    if (state->works->automated_count)
        span = PL_MIN(span, IDLE_TICKS_PER_SECOND - state->ticks % IDLE_TICKS_PER_SECOND);
    if (state->trip_count) span = PL_MIN(span, state->trips[0].due - state->ticks);
    for (int i = 0; i < state->game->lose.count; i++) {
        if (!state->works->holding[i]) {
            if (state->losing[i] >= 0) span = 1;
        } else if (!state->rehearsal.on || state->losing[i] < grace_ticks(state, i)) {
            span = PL_MIN(span, grace_ticks(state, i) - state->losing[i]);
        }
    }
    return PL_MAX(span, 1);
}

static int64_t run_span(idle_state *state, int64_t most, bool can_lose, idle_tally *tally) {
    const idle_game *game = state->game;
    int64_t span = quiet_ticks(state, most);
    int64_t ran = idle_flow(state, span, tally);
    for (int i = 0; i < game->lose.count; i++) {
        if (state->works->holding[i]) state->losing[i] += ran - 1;
    }
    state->ticks += ran;
    end_trips(state, tally);
    bool changed = lose_starved_workers(state);
    if (state->ticks >= state->date.ends) {
        state->date = idle_date_at(game, state->ticks);
        state->works->stale = changed = true;
    }
    idle_settle(state, changed || state->ticks >= state->works->wake_tick, tally);
    if (state->works->automated_count && state->ticks % IDLE_TICKS_PER_SECOND == 0) {
        bool woken = idle_automate(state, tally);
        idle_settle(state, woken, tally);
    }
    for (int i = 0; i < game->lose.count; i++) {
        state->losing[i] = state->works->holding[i] ? state->losing[i] + 1 : -1;
        if (!can_lose || state->losing[i] < 0) continue;
        int64_t late = state->losing[i] - grace_ticks(state, i) + 1;
        if (late > 0) lose(state, i, PL_MIN(late, ran));
    }
    if (idle_ticks_left(state) == 0) lose(state, -1, ran);
    return ran;
}

void idle_wait(idle_state *state, int64_t ticks) {
    ticks = PL_MIN(ticks, IDLE_MAX_TICKS - state->ticks);
    while (ticks > 0 && idle_goes_on(state)) ticks -= run_span(state, ticks, true, NULL);
}

int64_t idle_wait_for_change(idle_state *state, int64_t most) {
    return run_span(state, most, true, NULL);
}

static idle_stop run_unwatched(idle_state *state, int64_t ticks) {
    const idle_deadline *deadline = &state->game->deadline;
    idle_absence *absence = &state->absence;
    bool can_lose = deadline->json && deadline->offline == IDLE_RUNNING;
    int64_t kept_back = (int64_t)((double)idle_deadline_ticks(state) * 0.05);
    while (absence->ran < ticks) {
        int64_t most = ticks - absence->ran;
        if (!can_lose) {
            absence->rule = state->works->danger;
            if (absence->rule >= 0) return IDLE_STOPPED_DANGER;
            // The very last tick would end the game.
            most = PL_MIN(most, idle_ticks_left(state) - PL_MAX(kept_back, 1));
            if (most <= 0) return IDLE_STOPPED_DEADLINE;
        }
        absence->ran += run_span(state, most, can_lose, absence->tally);
        if (!idle_goes_on(state)) return IDLE_STOPPED_ENDED;
    }
    return IDLE_RAN_ALL;
}

void idle_away(idle_state *state, int64_t ticks) {
    const idle_deadline *deadline = &state->game->deadline;
    idle_absence *absence = &state->absence;
    if (!idle_goes_on(state)) return;
    bool is_racing = deadline->json && state->status == PL_PLAYING;
    *absence =
        (idle_absence){absence->serial + 1, ticks, 0, IDLE_STOPPED_FROZEN, -1, absence->tally};
    memset(absence->tally, 0, sizeof(idle_tally) * (size_t)state->game->resources.count);
    if (is_racing && deadline->offline == IDLE_FROZEN) return;
    int64_t most = PL_MIN(IDLE_DAY_TICKS, IDLE_MAX_TICKS - state->ticks);
    absence->stop = run_unwatched(state, PL_MIN(ticks, most));
    if (absence->stop != IDLE_RAN_ALL || ticks <= IDLE_DAY_TICKS) return;
    absence->stop = IDLE_STOPPED_DAY;
    if (!is_racing || deadline->offline != IDLE_RUNNING) return;
    state->forfeit_ticks += PL_MIN(ticks - IDLE_DAY_TICKS, idle_ticks_left(state));
    if (idle_ticks_left(state) > 0) return;
    lose(state, -1, 1);
    absence->stop = IDLE_STOPPED_ENDED;
}
