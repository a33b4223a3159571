// The passing of a run: seconds, decisions and skips.
#include "base/maths.h"
#include "kits/idle/bots/run.h"
#include "kits/idle/bots/sales.h"

enum { SECOND = IDLE_TICKS_PER_SECOND, SHORTEST_SKIP = 6, SHORTEST_SKIPPED_REST = 12 };

idle_player *idle_player_new(idle_model *model, idle_manner manner, const idle_state *start) {
    idle_player *player = PL_NEW(model->arena, idle_player, 1);
    *player = (idle_player){.model = model,
                            .manner = manner,
                            .start = {.state = idle_start(model->arena, model->game),
                                      .gap = INFINITY,
                                      .commands = manner.pace,
                                      .is_exact = true},
                            .at.state = idle_start(model->arena, model->game),
                            .record.checkpoint_every = 2,
                            .rates = idle_rates_new(model),
                            .average = idle_rates_new(model),
                            .router = idle_router_new(model),
                            .schedule = idle_schedule_new(model),
                            .lap = idle_lap_new(model),
                            .peaks = PL_NEW(model->arena, double, model->resources)};
    player->state = player->at.state;
    player->greedy = idle_greedy_new(model, player->router, &player->schedule.reserves);
    player->hands = idle_hands_new(&player->schedule, &player->rates);
    if (start) idle_copy(player->start.state, start);
    player->start.state->rehearsal =
        (idle_rehearsal){.on = true, .ignores_deadline = !manner.minds_deadline};
    return player;
}

void idle_set_fidelity(idle_player *player, idle_fidelity fidelity) {
    player->fidelity = fidelity;
}

idle_record *idle_record_of(idle_player *player) {
    return &player->record;
}

static int64_t next_present(const idle_player *player, int64_t tick) {
    int64_t into = tick % IDLE_VISIT_EVERY;
    bool is_away = player->manner.is_casual && tick >= IDLE_VISIT_EVERY &&
                   into < IDLE_VISIT_EVERY - IDLE_VISIT;
    return is_away ? tick - into + IDLE_VISIT_EVERY - IDLE_VISIT : tick;
}

static int64_t leaves_at(const idle_player *player, int64_t tick) {
    return player->manner.is_casual ? tick - tick % IDLE_VISIT_EVERY + IDLE_VISIT_EVERY : INT64_MAX;
}

void idle_copy_checkpoint(idle_player *player, idle_checkpoint *to, const idle_checkpoint *from) {
    idle_state *state =
        to->state ? to->state : idle_start(player->model->arena, player->model->game);
    idle_copy(state, from->state);
    *to = *from;
    to->state = state;
    player->model->work += 50 + player->model->game->size;
}

bool idle_give_command(idle_player *player, idle_move move) {
    idle_state *state = player->state;
    move.second = (int)(state->ticks / SECOND);
    player->at.commands--;
    player->model->work += 25 + 5 * player->model->resources;
    bool is_made = player->run.playthrough ? idle_playthrough_move(player->run.playthrough, &move)
                                           : idle_make_move(state, &move);
    if (is_made && player->run.logs_moves && player->at.is_exact)
        idle_log_move(player->model->arena, &player->record.moves, move);
    return is_made;
}

void idle_end_run(idle_player *player, idle_run_end end) {
    player->run.outcome.end = end;
    player->run.is_over = true;
}

double idle_ready_so_far(const idle_player *player) {
    return player->at.ready +
           player->run.missing * (double)(player->state->ticks - player->run.decided_at);
}

// With seasons, a better plan often wins no sooner. That it comes nearer a year earlier must show.
static double share_missing(const idle_player *player) {
    const idle_state *state = player->state;
    const idle_item *goal = &state->game->items.items[state->game->goal.upgrade];
    double missing =
        player->model->seasons > 1 && state->holdings[state->game->goal.upgrade].visible ? 0 : 1;
    for (int part = 0; part < goal->cost.count && missing < 1; part++) {
        double price = goal->cost.items[part].value;
        if (price > 0)
            missing += fmax(0, 1 - state->stocks[goal->cost.items[part].key.index].amount / price);
    }
    return missing >= 1 ? 1 : sqrt(sqrt(missing));
}

// A stock that melts may have been enough while another was not, so the end says too little.
static void note_gap(idle_player *player) {
    const idle_state *state = player->state;
    double ratio = 1;
    IDLE_EACH(part, state->game->items.items[state->game->goal.upgrade].cost) {
        double held = state->stocks[part->key.index].amount;
        if (held < part->value) ratio = idle_times(ratio, 1 / fmax(held / part->value, 1e-4));
    }
    player->at.gap = fmin(player->at.gap, ratio);
}

// Playing on past a loss shows how near a plan came, but not for ever.
static bool is_long_lost(const idle_player *player) {
    const idle_state *state = player->state;
    return state->rehearsal.overdue > state->ticks / 100 &&
           state->ticks >
               8 * state->rehearsal.first_tick + 4 * player->model->year_ticks + 3600 * SECOND;
}

static idle_situation situation_of(idle_player *player) {
    const idle_run *r = &player->run;
    bool is_casual = player->manner.is_casual && player->state->ticks > IDLE_VISIT_EVERY / 2;
    return (idle_situation){.state = player->state,
                            .plan = r->plan,
                            .rates = &player->rates,
                            .average = &player->average,
                            .pace = player->manner.pace *
                                    (is_casual ? (double)IDLE_VISIT / IDLE_VISIT_EVERY : 1),
                            .horizon = r->horizon,
                            .absence = is_casual ? idle_seconds(IDLE_VISIT_EVERY - IDLE_VISIT) : 0,
                            .is_reckless = r->current.reckless};
}

static bool is_leaving(const idle_player *player) {
    return leaves_at(player, player->state->ticks) - player->state->ticks <= 3 * SECOND;
}

static void skip_laps(idle_player *player) {
    idle_run *r = &player->run;
    idle_state *state = player->state;
    int64_t period = state->game->calendar.loop ? player->model->year_ticks : 0;
    if (player->manner.is_casual)
        period = period ? period * (IDLE_VISIT_EVERY / period + 1) : IDLE_VISIT_EVERY;
    if (period == 0 || !r->current.target.type) return;
    period *= 1 + (int64_t)(SECOND * (10 + 3 * player->model->longest_trip)) / period;
    if (state->ticks / period == r->lap_number) return;
    int64_t before = state->ticks;
    idle_list_needs(state, &player->average, r->current.target, r->current.season,
                    &player->schedule.needs);
    int64_t most =
        PL_MIN(8 * (before - r->began),
               PL_MIN(r->limits->tick, state->game->calendar.loop ? INT64_MAX : state->date.ends) -
                   before);
    idle_skip_laps(state, &player->lap, &player->schedule.needs, player->average.period,
                   player->peaks, period, most);
    r->lap_number = state->ticks / period;
    if (state->ticks == before) return;
    player->at.is_exact = false;
    r->nearer_at = state->ticks;
}

static void decide(idle_player *player) {
    idle_run *r = &player->run;
    idle_model *model = player->model;
    const idle_state *state = player->state;
    if (player->fidelity == IDLE_COARSE) skip_laps(player);
    int64_t now = state->ticks;
    r->unlocks = state->unlocks;
    player->at.ready = idle_ready_so_far(player);
    r->missing = share_missing(player);
    note_gap(player);
    r->decided_at = now;
    r->horizon = fmax(fmax(12, idle_seconds(now - r->began) / 4), idle_seconds(now) / 60);
    r->horizon = PL_CLAMP(idle_seconds(state->date.ends - now), 1, r->horizon);
    if (is_leaving(player)) r->horizon = idle_seconds(IDLE_VISIT_EVERY - IDLE_VISIT);
    idle_situation situation = situation_of(player);
    situation.is_reckless = false;
    idle_measure(model, state, idle_average_period(model, state->date.season), situation.pace,
                 &player->average);
    if (model->seasons > 1 || player->manner.is_casual) {
        idle_measure(model, state, idle_season_period(model, state->date.season),
                     player->manner.pace, &player->rates);
    } else {
        player->rates = player->average;
    }
    idle_choose_target(player, &situation);
    if (r->is_over) return;
    idle_list_needs(state, &player->average, r->current.target, r->current.season,
                    &player->schedule.needs);
    if (r->current.sells && r->current.target.type == IDLE_BUY)
        idle_deduct_refunds(state, r->current.target.subject, &player->schedule.needs);
    situation.is_reckless = r->current.reckless;
    idle_set_reserves(&player->schedule.reserves, &situation);
    idle_count_cargo(state, player->schedule.cargo);
    idle_hands_begin_second(&player->hands, -1);
    r->has_schedule = false;
    r->next_decision = now + 1;
    model->work += 120;
}

static void schedule(idle_player *player) {
    idle_run *r = &player->run;
    const idle_state *state = player->state;
    idle_schedule *made = &player->schedule;
    idle_situation situation = situation_of(player);
    bool leaves = is_leaving(player);
    idle_make_schedule(made, &situation, leaves ? 0 : player->manner.pace, r->step, &r->current);
    idle_hands_take_schedule(&player->hands, r->is_new_target);

    r->is_new_target = false;
    r->has_schedule = true;
    int64_t now = state->ticks, leaving = leaves_at(player, now) - (leaves ? 0 : 3 * SECOND);
    int64_t end = PL_MIN(PL_MIN(state->date.ends, leaving), r->limits->tick);
    if (idle_has_stalled(player)) {
        idle_abandon_target(player, false);
        return;
    }
    // The last seconds before a target are played, so that the end of its trips is too.
    double latency = 0;
    for (int p = 0; p < player->model->processes.count; p++) {
        if (made->rate[p] > 0) latency = fmax(latency, player->model->processes.items[p].takes);
    }
    double grain = fmax(SHORTEST_SKIP, 2 * latency);
    int64_t wake = PL_MAX(state->works->wake_tick, now + now / 200);
    double seconds = fmin(ceil(fmin(made->interval, made->seconds - latency) - 1e-6),
                          ceil(idle_seconds(PL_MIN(end, wake) - now)));
    if (player->fidelity == IDLE_COARSE && seconds >= grain && !leaves &&
        (latency > 0 || !state->trip_count ||
         state->trips[0].due > now + (int64_t)seconds * SECOND)) {
        idle_skip_by_rates(player->state, made, &player->rates, (int64_t)seconds * SECOND,
                           latency > 0 ? IDLE_SKIP_TRIPS : IDLE_SKIP_HANDS);
        player->at.is_exact = false;
        player->at.commands = player->manner.pace;
        r->next_decision = 0;
        return;
    }
    seconds = fmin(made->interval + (made->interval == made->seconds), made->switch_interval);
    r->next_decision = leaves ? leaving : PL_MIN(now + PL_MAX(1, idle_ticks(seconds)), end);
}

static void play_second(idle_player *player) {
    idle_run *r = &player->run;
    const idle_state *state = player->state;
    int64_t credited = -1;
    if (state->works->any_starved && state->ticks - r->decided_at >= 2 * SECOND)
        r->next_decision = 0;
    while (player->at.commands > 0 && !r->is_over && state->status == PL_PLAYING) {
        bool is_due = state->ticks >= r->next_decision || state->unlocks != r->unlocks ||
                      state->story.serial != r->story_serial;
        idle_move move;
        if ((!is_due || !player->schedule.reserves.any) && idle_try_to_finish(player)) {
            idle_finish_target(player);
        } else if (is_due &&
                   (state->ticks >= r->limits->tick || player->model->work >= r->limits->work)) {
            idle_give_up(player, state->ticks >= r->limits->tick ? IDLE_RUN_TOO_LONG
                                                                 : IDLE_RUN_OUT_OF_WORK);
        } else if (is_due && is_long_lost(player)) {
            idle_give_up(player, IDLE_RUN_LOST);
        } else if (is_due && idle_is_outrun(player)) {
            idle_end_run(player, IDLE_RUN_OUTRUN);
        } else if (is_due) {
            decide(player);
        } else if (!r->has_schedule) {
            schedule(player);
            credited = -1;
        } else {
            if (credited != state->ticks)
                idle_hands_begin_second(&player->hands,
                                        idle_seconds(state->ticks - r->decided_at) / r->horizon);
            credited = state->ticks;
            if (!idle_next_move(&player->hands, state, &move)) return;
            idle_give_command(player, move);
        }
    }
}

// In coarse play, the time between the departures and arrivals of trips is skipped.
static void skip_between_trips(idle_player *player) {
    const idle_run *r = &player->run;
    idle_state *state = player->state;
    const idle_schedule *made = &player->schedule;
    int64_t until = PL_MIN(r->next_decision - SECOND, state->works->wake_tick);
    for (int a = 0; a < state->works->automated_count; a++) {
        if (state->game->items.items[state->works->automated[a]].takes > 0) return;
    }
    if (state->trip_count) until = PL_MIN(until, state->trips[0].due);
    for (int a = 0; a < made->active.count && until > state->ticks; a++) {
        int p = made->active.items[a];
        const idle_process *process = &player->model->processes.items[p];
        if (process->is_unattended) return;
        if (process->takes == 0) continue;
        idle_obstacle obstacle = idle_obstacle_to(state, process->item);
        if (obstacle == IDLE_READY && (made->quota[p] > 0 || player->hands.credit[p] > 0)) return;
        if (obstacle != IDLE_NO_VEHICLE)
            until = PL_MIN(until, state->ticks +
                                      idle_ticks(fmin(0.15 * process->takes, 0.5 / made->rate[p])));
    }
    int64_t seconds = (until - state->ticks) / SECOND - 1;
    if (seconds < SHORTEST_SKIP - 2 || is_leaving(player)) return;
    idle_skip_by_rates(state, made, &player->rates, seconds * SECOND, IDLE_SKIP_HANDS);
    player->at.is_exact = false;
    for (int a = 0; a < made->active.count; a++) {
        int p = made->active.items[a];
        if (player->model->processes.items[p].takes > 0)
            player->hands.credit[p] += made->rate[p] * (double)seconds;
        else
            made->quota[p] -= made->rate[p] * (double)seconds;
    }
}

// How long hands that have nothing to do can stay idle: until a cooldown or a trip ends, a small
// part of the time between two uses, and never so long that a worker could leave.
static int64_t seconds_to_rest(const idle_player *player) {
    const idle_run *r = &player->run;
    const idle_state *state = player->state;
    const idle_schedule *made = &player->schedule;
    bool has_work = made->active.count > 0 || player->hands.spare_click >= 0;
    if (!r->has_schedule || (has_work && player->at.commands == 0)) return 1;
    int64_t ticks = (r->next_decision - state->ticks) / 8;
    if (player->hands.spare_click >= 0) ticks = PL_MIN(ticks, state->ticks / 200);
    if (ticks < 2 * SECOND) return 1;
    if (state->trip_count) ticks = PL_MIN(ticks, state->trips[0].due - state->ticks);
    for (int a = 0; a < made->active.count; a++) {
        int p = made->active.items[a], item = player->model->processes.items[p].item;
        idle_obstacle obstacle = idle_obstacle_to(state, item);
        if (obstacle == IDLE_COOLING)
            ticks = PL_MIN(ticks, state->holdings[item].ready_at - state->ticks);
        else if (obstacle != IDLE_NO_VEHICLE)
            ticks = PL_MIN(ticks,
                           PL_MIN(state->ticks / 200, idle_ticks(0.1 / fmax(made->rate[p], 1e-9))));
    }
    for (int w = 0; state->works->any_patience && w < state->works->worker_count; w++) {
        int64_t patience = state->works->workers[w].patience;
        if (patience > 0) ticks = PL_MIN(ticks, patience / 8);
    }
    return PL_MAX(1, ticks / SECOND);
}

static void pass_time(idle_player *player) {
    if (player->fidelity == IDLE_COARSE && player->run.has_schedule &&
        player->model->longest_trip > 0)
        skip_between_trips(player);
    const idle_run *r = &player->run;
    idle_state *state = player->state;
    int64_t seconds = seconds_to_rest(player);
    for (int a = 0; seconds > 1 && a < player->schedule.active.count; a++) {
        int p = player->schedule.active.items[a];
        player->hands.credit[p] += player->schedule.rate[p] * (double)(seconds - 1);
    }
    int64_t ticks = next_present(player, state->ticks + seconds * SECOND) - state->ticks;
    int trips = state->trip_count;
    bool skips = player->fidelity != IDLE_EXACT && seconds >= SHORTEST_SKIPPED_REST &&
                 ticks == seconds * SECOND && state->works->automated_count == 0 &&
                 !state->works->any_starved;
    if (skips) {
        // The last second is played, so that trips arrive.
        idle_skip_by_rates(state, &player->schedule, &player->rates, ticks - SECOND,
                           IDLE_SKIP_BUILDINGS);
        player->at.is_exact = false;
        ticks = SECOND;
    }
    if (r->playthrough)
        idle_playthrough_wait(r->playthrough, ticks);
    else
        idle_wait(state, ticks);
    if (trips) idle_count_cargo(state, player->schedule.cargo);
    player->at.commands = player->manner.pace;
    player->model->work += 60 + 8 * trips +
                           ticks * (2 + 2 * player->model->resources + state->works->worker_count +
                                    5 * state->works->automated_count);
}

static idle_outcome play(idle_player *player, const idle_plan *plan) {
    idle_run *r = &player->run;
    idle_record *record = &player->record;
    const idle_state *state = player->state;
    idle_plan_copy(player->model->arena, &player->working, plan);
    r->plan = &player->working;
    r->step = player->at.steps;
    r->decided_at = state->ticks;
    r->story_serial = state->story.serial - 1;
    record->done.count = record->moves.count = record->moves.sealed = record->checkpoint_count = 0;
    for (int p = 0; p < player->model->processes.count; p++) player->hands.credit[p] = 0;
    player->schedule.reserves.valid_until = 0;
    idle_greedy_forget(player->greedy);
    idle_add_up_plan(&player->schedule.worth, state, plan, r->step);
    idle_measure(player->model, state, idle_average_period(player->model, state->date.season),
                 player->manner.pace, &player->average);
    for (play_second(player); !r->is_over && state->status == PL_PLAYING; play_second(player))
        pass_time(player);
    if (state->status == PL_WON) r->outcome.end = IDLE_RUN_WON;
    if (state->status == PL_LOST) idle_give_up(player, IDLE_RUN_STUCK);
    r->outcome.ticks = state->ticks;
    r->outcome.is_exact = player->at.is_exact;
    if (state->game->prestige.json)
        r->outcome.points =
            pl_pow(fmin(idle_prestige_earned(state) / state->game->prestige.per, IDLE_MOST),
                   state->game->prestige.power);
    r->outcome.ready = idle_ready_so_far(player) - r->spare;
    r->outcome.gap = pl_log(fmin(player->at.gap, IDLE_MOST));
    r->outcome.deadline = idle_deadline_ticks(state);
    r->outcome.rehearsal = state->rehearsal;
    return r->outcome;
}

idle_outcome idle_play(idle_player *player, const idle_plan *plan, const idle_checkpoint *from,
                       const idle_limits *limits) {
    idle_copy_checkpoint(player, &player->at, from ? from : &player->start);
    player->run = (idle_run){.limits = limits, .logs_moves = true};
    return play(player, plan);
}

idle_outcome idle_perform(idle_player *player, const idle_plan *plan, idle_playthrough *playthrough,
                          int64_t last_tick, bool logs_moves) {
    idle_limits limits = {.tick = last_tick, .work = INT64_MAX, .race_from = -1};
    player->at = player->start;
    player->state = player->at.state = playthrough->state;
    player->run =
        (idle_run){.limits = &limits, .playthrough = playthrough, .logs_moves = logs_moves};
    return play(player, plan);
}
