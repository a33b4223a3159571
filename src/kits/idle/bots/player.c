#include "kits/idle/bots/player.h"

#include "base/maths.h"
#include "kits/idle/bots/greedy.h"
#include "kits/idle/bots/hands.h"
#include "kits/idle/bots/sales.h"
#include "kits/idle/bots/skip.h"

enum { SECOND = IDLE_TICKS_PER_SECOND, MAX_STALLS = 6 };
// A casual player is there for the first five minutes, and then for the last of every five.
enum { VISIT_EVERY = 300 * SECOND, VISIT = 60 * SECOND };

// What one run knows beside the state.
typedef struct {
    const idle_plan *plan;
    const idle_limits *limits;
    idle_playthrough *playthrough;
    bool logs_moves, is_over;
    idle_outcome outcome;
    int step;               // of the plan
    idle_target investment; // on the way to the step
    idle_target answer;     // to the event that is waiting, which comes before both
    uint32_t story_serial;  // at which the event was last looked at
    idle_step current;      // what is worked for now: the step, or something that it needs first
    int64_t decided_at, next_decision;
    int64_t next_choice; // of an investment, if the wait for the step goes on that long
    bool has_schedule, is_new_target;
    double horizon;
    double missing,
        spare; // for `ready`: the weight of the ticks since the decision, and the last second's
    int unlocks;
    // A target is given up when it has not come nearer for long.
    double nearest;
    int64_t began, nearer_at, patience, lap_number;
    int stalls, desperate; // `desperate` counts down investments that need not pay
} run;

struct idle_player {
    idle_model *model;
    idle_manner manner;
    int grain;
    idle_checkpoint start, at;
    idle_state *state; // at.state
    idle_record record;
    idle_rates rates, average;
    idle_router *router;
    idle_greedy *greedy;
    idle_schedule schedule;
    idle_hands hands;
    idle_lap lap;
    double *peaks;     // by resource: the most held for the present target
    idle_plan working; // the plan, less the steps that were done early
    run run;
};

idle_player *idle_player_new(idle_model *model, idle_manner manner, const idle_state *start) {
    idle_player *player = PL_NEW(model->arena, idle_player, 1);
    *player = (idle_player){.model = model,
                            .manner = manner,
                            .start = {.state = idle_start(model->arena, model->game),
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
    player->greedy = idle_greedy_new(model, player->router, player->schedule.reserves.ceiling);
    player->hands = idle_hands_new(&player->schedule, &player->rates);
    if (start) idle_copy(player->start.state, start);
    player->start.state->rehearsal =
        (idle_rehearsal){.on = true, .ignores_deadline = !manner.minds_deadline};
    return player;
}

void idle_set_grain(idle_player *player, int seconds) {
    player->grain = seconds;
}

idle_record *idle_record_of(idle_player *player) {
    return &player->record;
}

static int64_t next_present(const idle_player *player, int64_t tick) {
    int64_t into = tick % VISIT_EVERY;
    bool is_away = player->manner.is_casual && tick >= VISIT_EVERY && into < VISIT_EVERY - VISIT;
    return is_away ? tick - into + VISIT_EVERY - VISIT : tick;
}

static int64_t leaves_at(const idle_player *player, int64_t tick) {
    return player->manner.is_casual ? tick - tick % VISIT_EVERY + VISIT_EVERY : INT64_MAX;
}

static void copy_checkpoint(idle_player *player, idle_checkpoint *to, const idle_checkpoint *from) {
    idle_state *state =
        to->state ? to->state : idle_start(player->model->arena, player->model->game);
    idle_copy(state, from->state);
    *to = *from;
    to->state = state;
    player->model->work += 50 + player->model->game->size;
}

static bool make_move(idle_player *player, idle_move move) {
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

static void end_run(idle_player *player, idle_run_end end) {
    player->run.outcome.end = end;
    player->run.is_over = true;
}

static void drop_target(idle_player *player) {
    player->run.current.target.type = IDLE_NO_TARGET;
    player->run.next_decision = 0;
}

static double ready_so_far(const idle_player *player) {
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

static void record_step(idle_player *player, idle_step step) {
    idle_record *record = &player->record;
    step.tick = player->state->ticks;
    step.invests = false;
    idle_plan_insert(player->model->arena, &record->done, record->done.count, step);
    if (++player->at.steps % record->checkpoint_every ||
        record->checkpoint_count == IDLE_MAX_CHECKPOINTS)
        return;
    if (player->run.playthrough || player->state->status != PL_PLAYING) return;
    idle_checkpoint *checkpoint = &record->checkpoints[record->checkpoint_count++];
    copy_checkpoint(player, checkpoint, &player->at);
    checkpoint->moves += record->moves.count;
    checkpoint->ready = ready_so_far(player);
    record->moves.sealed = record->moves.count;
}

static void next_step(idle_player *player) {
    run *r = &player->run;
    r->step++;
    r->investment.type = IDLE_NO_TARGET;
    r->stalls = r->desperate = 0;
    drop_target(player);
}

static void keep_up(idle_player *player) {
    const run *r = &player->run;
    const idle_step *steps = r->plan->steps;
    int first = r->limits->race_from, last = r->plan->count - 1;
    if (first < 0 || r->step < first || r->step == last) return;
    double left = (double)(steps[last].tick - steps[r->step].tick) /
                  fmax(1, (double)(steps[last].tick - steps[first].tick));
    double behind = (double)(player->state->ticks - steps[r->step].tick);
    if (behind > r->limits->lag + r->limits->head_start * left * left)
        end_run(player, IDLE_RUN_OUTRUN);
}

// A purchase that was needed early stands for the plan's next one of that item.
static void strike_later_step(idle_player *player, idle_target target) {
    idle_plan *plan = &player->working;
    for (int s = player->run.step + 1; s < plan->count - 1; s++) {
        if (plan->steps[s].target.type == IDLE_RESET) return;
        if (!idle_same_target(plan->steps[s].target, target)) continue;
        plan->steps[s].target.type = IDLE_NO_TARGET;
        return;
    }
}

static void finish_target(idle_player *player) {
    run *r = &player->run;
    const idle_step *step = &r->plan->steps[r->step];
    idle_target target = r->current.target;
    bool is_step = idle_same_target(target, step->target);
    // What only leads to a purchase needs no step of its own.
    bool is_new_process =
        target.type == IDLE_UNLOCK && target.subject < player->model->game->first[IDLE_BUILDING];
    bool is_lasting = target.type == IDLE_BUY || target.type == IDLE_SELL ||
                      target.type == IDLE_ACHIEVE || target.type == IDLE_RESET;
    if (target.type == IDLE_RESET) r->current.target.amount = player->state->legacy.points;
    if (is_step || is_lasting || is_new_process || (step->invests && target.type == IDLE_HOLD))
        record_step(player, r->current);
    player->schedule.reserves.valid_until = 0;
    if (is_step) keep_up(player);
    if (is_step && r->step < r->plan->count - 1) next_step(player);
    if (!is_step && is_lasting && !step->invests) strike_later_step(player, target);
    if (idle_same_target(target, r->investment)) r->investment.type = IDLE_NO_TARGET;
    if (idle_same_target(target, r->answer)) r->answer.type = IDLE_NO_TARGET;
    if (target.type == IDLE_RESET) {
        idle_greedy_forget(player->greedy);
        idle_add_up_plan(&player->schedule.worth, player->state, r->plan, r->step);
    }
    drop_target(player);
}

// How long ago, in ticks, the goal's price came to hand.
static double ticks_to_spare(const idle_player *player) {
    const idle_needs *needs = &player->schedule.needs;
    double spare = SECOND;
    for (const idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        if (need->type != IDLE_NEEDS_STOCK) continue;
        double over = player->state->stocks[need->subject].amount - need->amount;
        spare = fmin(spare, SECOND * over / fmax(player->rates.supply[need->subject], 1e-200));
    }
    return fmax(0, spare) + (double)player->at.commands / player->manner.pace;
}

static bool try_to_finish(idle_player *player) {
    run *r = &player->run;
    const idle_state *state = player->state;
    idle_target target = r->current.target;
    if (!target.type) return false;
    const idle_needs *needs = &player->schedule.needs;
    bool is_goal = target.type == IDLE_BUY && target.subject == state->game->goal.upgrade,
         is_met = true, waits = false;
    for (const idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        int s = need->subject;
        waits |= need->type == IDLE_NEEDS_TIME;
        if (need->type == IDLE_NEEDS_EARNED) is_met &= state->stocks[s].earned >= need->amount;
        if (need->type != IDLE_NEEDS_STOCK) continue;
        const idle_stock *stock = &state->stocks[s];
        double floor = is_goal || target.type != IDLE_BUY
                           ? 0
                           : player->hands.floor[s] + idle_seed_for(&player->schedule, s);
        player->peaks[s] = PL_MAX(player->peaks[s], stock->amount);
        is_met &= idle_meets(
            stock->amount, PL_MAX(need->amount, PL_MIN(need->amount + floor, 0.999 * stock->cap)));
    }
    if (idle_is_reached(state, target)) return !waits || target.type != IDLE_HOLD;
    if (!is_met || (waits && !is_goal)) return false;
    if (is_goal) r->spare = ticks_to_spare(player);
    idle_move move;
    while (!waits && r->current.sells && target.type == IDLE_BUY && player->at.commands > 0 &&
           idle_next_sale(state, target.subject, &move)) {
        make_move(player, move);
        r->next_decision = PL_MIN(r->next_decision, state->ticks + SECOND);
    }
    if (player->at.commands == 0 || !idle_move_for(state, target, &move)) return false;
    player->model->work += 8 * state->game->size;
    return make_move(player, move);
}

// The share of each need that is still missing, summed. The need that lacks most goes in `worst`.
static double distance_of(const idle_player *player, const idle_need **worst) {
    const idle_state *state = player->state;
    const idle_needs *needs = &player->schedule.needs;
    double sum = 0, most = -1;
    for (const idle_need *need = needs->items; need < needs->items + needs->count; need++) {
        int s = need->subject;
        if (need->type >= IDLE_NEEDS_TIME || need->amount <= 0) continue;
        double missing =
            need->type == IDLE_NEEDS_STOCK
                ? 1 - fmax(player->peaks[s], state->stocks[s].amount) / need->amount
            : need->type == IDLE_NEEDS_EARNED ? 1 - state->stocks[s].earned / need->amount
            : need->type == IDLE_NEEDS_LESS   ? state->stocks[s].amount / need->amount - 1
                                              : 1 - (double)state->holdings[s].count / need->amount;
        sum += fmax(missing, 0);
        if (missing <= most) continue;
        most = missing;
        *worst = need;
    }
    return sum;
}

static void give_up(idle_player *player, idle_run_end end) {
    run *r = &player->run;
    const idle_state *state = player->state;
    const idle_plan *plan = r->plan;
    idle_route route = idle_route_to(player->router, state, &player->average,
                                     plan->steps[plan->count - 1].target, 0);
    idle_shortfall found = {.item = route.item,
                            .resource = route.resource,
                            .amount = route.amount,
                            .season = state->date.season};
    r->outcome.remaining = route.seconds;
    const idle_need *worst = NULL;
    if (idle_is_possible(&route) && r->current.target.type) {
        r->outcome.remaining *= 1 + distance_of(player, &worst);
        if (r->current.target.type <= IDLE_UNLOCK) found.item = r->current.target.subject;
        if (worst && (worst->type == IDLE_NEEDS_STOCK || worst->type == IDLE_NEEDS_EARNED)) {
            found.resource = worst->subject;
            found.amount = worst->amount;
            found.is_earned = worst->type == IDLE_NEEDS_EARNED;
        }
    }
    if (found.resource >= 0) {
        const idle_stock *stock = &state->stocks[found.resource];
        const idle_period *period = player->average.period;
        found.most_held =
            found.is_earned ? stock->earned : fmax(player->peaks[found.resource], stock->amount);
        found.cap = stock->cap;
        found.supply = player->average.supply[found.resource];
        found.loss = period->drain[found.resource] + period->decay[found.resource] * found.amount;
    }
    r->outcome.shortfall = found;
    end_run(player, end);
}

// The present target is out of reach, or has stopped coming nearer.
static void abandon(idle_player *player, bool is_impossible) {
    run *r = &player->run;
    idle_step *step = &player->working.steps[r->step];
    bool is_last = r->step == r->plan->count - 1;
    if (r->answer.type) {
        r->answer.type = IDLE_NO_TARGET;
    } else if (r->investment.type) {
        idle_greedy_reject(player->greedy, r->investment);
        r->investment.type = IDLE_NO_TARGET;
    } else if (!is_impossible && r->current.hands_off) {
        step->hands_off = false;
    } else if (!is_impossible && (step->invests || (is_last && r->limits->race_from < 0)) &&
               r->stalls < MAX_STALLS) {
        step->invests = true;
        r->desperate = 1 << r->stalls++;
    } else if (is_last) {
        give_up(player, IDLE_RUN_STUCK);
    } else {
        // As much as could be gathered stays in the plan.
        if (step->target.type == IDLE_HOLD && idle_same_target(step->target, r->current.target)) {
            r->current.target.amount = 0.98 * player->peaks[step->target.subject];
            record_step(player, r->current);
        }
        next_step(player);
    }
    drop_target(player);
}

static idle_route route_to(idle_player *player, idle_target target) {
    return idle_route_to(player->router, player->state, &player->average, target,
                         player->run.plan->greed.taste);
}

// What the seasons ahead call for, if the reserves for them cannot be kept.
static idle_target remedy(idle_player *player) {
    const idle_reserves *reserves = &player->schedule.reserves;
    int r = reserves->short_of;
    if (r < 0 || player->run.stalls > 0) return (idle_target){IDLE_NO_TARGET};
    idle_target target = {IDLE_STORE, r, player->state->stocks[r].cap * 1.01};
    if (!reserves->lacks_room)
        target = (idle_target){IDLE_HOLD, r, player->state->stocks[r].amount + 1};
    idle_route route = route_to(player, target);
    double patience = 0.3 * idle_seconds(PL_MAX(player->model->year_ticks, player->state->ticks));
    return route.seconds < patience && route.first.type == IDLE_BUY ? route.first
                                                                    : (idle_target){IDLE_NO_TARGET};
}

static void invest(idle_player *player, const idle_situation *now, const idle_route *route) {
    run *r = &player->run;
    idle_set_reserves(&player->schedule.reserves, now);
    r->next_choice = 2 * player->state->ticks + 10 * SECOND;
    r->investment = remedy(player);
    double season_left = idle_seconds(player->state->date.ends - player->state->ticks);
    bool is_pressed = route->is_urgent && route->first.type == IDLE_HOLD &&
                      1.3 * route_to(player, route->first).seconds + 20 > season_left &&
                      player->rates.supply[route->first.subject] > 0;
    if (!r->investment.type && !is_pressed) {
        r->investment = idle_choose_investment(player->greedy, now, r->plan->steps[r->step].target,
                                               route, r->desperate > 0);
    }
    if (r->desperate > 0 && !r->investment.type) r->stalls = MAX_STALLS;
    r->desperate = r->investment.type ? PL_MAX(0, r->desperate - 1) : 0;
}

static void take_target(idle_player *player, idle_target target) {
    run *r = &player->run;
    const idle_step *step = &r->plan->steps[r->step];
    if (idle_same_target(target, r->current.target)) return;
    r->current = *step;
    r->current.target = target;
    if (!idle_same_target(target, step->target)) {
        r->current.season = -1;
        r->current.sells = false;
    }
    if (step->invests) {
        r->current.focus = r->plan->greed.focus;
        r->current.reckless = player->state->ticks < r->plan->greed.reckless_until;
    }
    r->is_new_target = true;
    r->nearest = INFINITY;
    r->began = player->state->ticks;
    player->lap.tick = -1;
    for (int i = 0; i < player->model->resources; i++) player->peaks[i] = 0;
}

// Makes the answer to a new event the target, if it has choices; otherwise it is just dismissed.
static void read_event(idle_player *player, const idle_situation *now) {
    run *r = &player->run;
    const idle_state *state = player->state;
    int waiting = state->story.waiting;
    r->story_serial = state->story.serial;
    r->answer.type = IDLE_NO_TARGET;
    if (waiting < 0) return;
    const pl_story_event *event = &state->game->story.events.items[waiting];
    if (event->choices.count == 0) {
        make_move(player, (idle_move){.type = IDLE_MOVE_CHOOSE});
        return;
    }
    int planned = waiting < IDLE_MAX_ANSWERS ? r->plan->answers[waiting] : 0, choice = -1;
    idle_target needed =
        route_to(player, r->investment.type ? r->investment : r->plan->steps[r->step].target).first;
    if (needed.type == IDLE_CHOOSE &&
        state->game->story.choices.items[needed.subject]->event == waiting)
        return;
    if (planned > 0) choice = event->choices.items[planned - 1].index;
    double left = idle_seconds(r->plan->steps[r->plan->count - 1].tick - state->ticks);
    if (planned == 0)
        choice = idle_choose_answer(player->greedy, now,
                                    left > 0 ? left : 300 + idle_seconds(state->ticks));
    if (choice >= 0) r->answer = (idle_target){IDLE_CHOOSE, choice};
}

static void choose_target(idle_player *player, const idle_situation *now) {
    run *r = &player->run;
    if (r->story_serial != player->state->story.serial) read_event(player, now);
    while (!r->is_over) {
        const idle_step *step = &r->plan->steps[r->step];
        idle_target *errand = r->answer.type       ? &r->answer
                              : r->investment.type ? &r->investment
                                                   : NULL;
        idle_set_hoarding(player->router, step->invests && !errand ? r->plan->greed.hoarding : 0);
        idle_route route = route_to(player, errand ? *errand : step->target);
        idle_set_hoarding(player->router, 0);
        // Only the goal is worth a reset that the plan does not have.
        bool may_reset =
            !errand && (step->target.type == IDLE_RESET || r->step == r->plan->count - 1);
        if (!idle_is_possible(&route) || (route.first.type == IDLE_RESET && !may_reset)) {
            abandon(player, true);
        } else if (!route.first.type && errand) {
            errand->type = IDLE_NO_TARGET;
        } else if (!route.first.type) {
            next_step(player);
        } else if (step->invests && !errand &&
                   (!r->current.target.type || player->state->ticks >= r->next_choice) &&
                   player->at.steps < IDLE_MAX_STEPS) {
            invest(player, now, &route);
            if (!r->investment.type && route.first.type == IDLE_HOLD && route.is_urgent)
                r->investment = route.first;
            if (r->investment.type) continue;
            take_target(player, route.first);
            return;
        } else {
            take_target(player, route.first);
            return;
        }
    }
}

static idle_situation situation_of(idle_player *player) {
    const run *r = &player->run;
    bool is_casual = player->manner.is_casual && player->state->ticks > VISIT_EVERY / 2;
    return (idle_situation){.state = player->state,
                            .plan = r->plan,
                            .rates = &player->rates,
                            .average = &player->average,
                            .pace =
                                player->manner.pace * (is_casual ? (double)VISIT / VISIT_EVERY : 1),
                            .horizon = r->horizon,
                            .absence = is_casual ? idle_seconds(VISIT_EVERY - VISIT) : 0,
                            .is_reckless = r->current.reckless};
}

static bool is_leaving(const idle_player *player) {
    return leaves_at(player, player->state->ticks) - player->state->ticks <= 3 * SECOND;
}

static void skip_laps(idle_player *player) {
    run *r = &player->run;
    idle_state *state = player->state;
    int64_t period = state->game->calendar.loop ? player->model->year_ticks : 0;
    if (player->manner.is_casual)
        period = period ? period * (VISIT_EVERY / period + 1) : VISIT_EVERY;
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
    run *r = &player->run;
    idle_model *model = player->model;
    const idle_state *state = player->state;
    if (player->grain) skip_laps(player);
    int64_t now = state->ticks;
    r->unlocks = state->unlocks;
    player->at.ready = ready_so_far(player);
    r->missing = share_missing(player);
    r->decided_at = now;
    r->horizon = fmax(fmax(12, idle_seconds(now - r->began) / 4), idle_seconds(now) / 60);
    r->horizon = PL_CLAMP(idle_seconds(state->date.ends - now), 1, r->horizon);
    if (is_leaving(player)) r->horizon = idle_seconds(VISIT_EVERY - VISIT);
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
    choose_target(player, &situation);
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

static bool has_stalled(idle_player *player) {
    run *r = &player->run;
    const idle_state *state = player->state;
    const idle_need *worst;
    double distance = distance_of(player, &worst), seconds = player->schedule.seconds;
    if (distance < r->nearest * (1 - 1e-4)) {
        r->nearest = distance;
        r->nearer_at = state->ticks;
        r->patience = 0;
    }
    bool has_seasons = state->date.ends < IDLE_LONGEST_GAME;
    int64_t slack = (has_seasons ? player->model->year_ticks : 0) +
                    (player->manner.is_casual ? 2 * VISIT_EVERY : 0) +
                    idle_ticks(12 + (state->trip_count ? 2 * player->model->longest_trip : 0));
    if (seconds < INFINITY && state->ticks - r->nearer_at <= slack)
        r->patience = PL_MAX(r->patience, idle_ticks(2 * seconds));
    return state->ticks > r->nearer_at + slack + r->patience;
}

static void schedule(idle_player *player) {
    run *r = &player->run;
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
    if (has_stalled(player)) {
        abandon(player, false);
        return;
    }
    // The last seconds before a target are played, so that the end of its trips is too.
    double latency = 0;
    for (int p = 0; p < player->model->processes.count; p++) {
        if (made->rate[p] > 0) latency = fmax(latency, player->model->processes.items[p].takes);
    }
    double grain = fmax(player->grain, 2 * latency);
    int64_t wake = PL_MAX(state->works->wake_tick, now + now / 200);
    double seconds = fmin(ceil(fmin(made->interval, made->seconds - latency) - 1e-6),
                          ceil(idle_seconds(PL_MIN(end, wake) - now)));
    if (player->grain && seconds >= grain && !leaves && made->primer < 0 &&
        (latency > 0 || !state->trip_count ||
         state->trips[0].due > now + (int64_t)seconds * SECOND)) {
        idle_skip_by_rates(player->state, made, &player->rates, (int64_t)seconds * SECOND,
                           latency > 0);
        player->at.is_exact = false;
        player->at.commands = player->manner.pace;
        r->next_decision = 0;
        return;
    }
    seconds = fmin(made->interval + (made->interval == made->seconds), made->switch_interval);
    r->next_decision = leaves ? leaving : PL_MIN(now + PL_MAX(1, idle_ticks(seconds)), end);
}

static void play_second(idle_player *player) {
    run *r = &player->run;
    const idle_state *state = player->state;
    int64_t credited = -1;
    if (state->works->any_starved && state->ticks - r->decided_at >= 2 * SECOND)
        r->next_decision = 0;
    while (player->at.commands > 0 && !r->is_over && state->status == PL_PLAYING) {
        bool is_due = state->ticks >= r->next_decision || state->unlocks != r->unlocks ||
                      state->story.serial != r->story_serial;
        idle_move move;
        if ((!is_due || !player->schedule.reserves.any) && try_to_finish(player)) {
            finish_target(player);
        } else if (is_due &&
                   (state->ticks >= r->limits->tick || player->model->work >= r->limits->work)) {
            give_up(player,
                    state->ticks >= r->limits->tick ? IDLE_RUN_TOO_LONG : IDLE_RUN_OUT_OF_WORK);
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
            make_move(player, move);
        }
    }
}

// In coarse play, the time between the departures and arrivals of trips is skipped.
static void skip_between_trips(idle_player *player) {
    const run *r = &player->run;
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
    if (seconds < player->grain - 2 || made->primer >= 0 || is_leaving(player)) return;
    idle_skip_by_rates(state, made, &player->rates, seconds * SECOND, false);
    player->at.is_exact = false;
    for (int a = 0; a < made->active.count; a++) {
        int p = made->active.items[a];
        if (player->model->processes.items[p].takes > 0)
            player->hands.credit[p] += made->rate[p] * (double)seconds;
        else
            made->quota[p] -= made->rate[p] * (double)seconds;
    }
}

static void pass_time(idle_player *player) {
    if (player->grain && player->run.has_schedule && player->model->longest_trip > 0)
        skip_between_trips(player);
    const run *r = &player->run;
    idle_state *state = player->state;
    int64_t seconds = 1;
    if (player->schedule.active.count == 0 && player->schedule.primer < 0 &&
        player->hands.spare_click < 0 && r->has_schedule && !state->works->any_patience) {
        seconds = PL_MAX(1, (r->next_decision - state->ticks) / (8 * SECOND));
    }
    int64_t ticks = next_present(player, state->ticks + seconds * SECOND) - state->ticks;
    int trips = state->trip_count;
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
    run *r = &player->run;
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
    player->schedule.reserves.short_of = -1;
    idle_greedy_forget(player->greedy);
    idle_add_up_plan(&player->schedule.worth, state, plan, r->step);
    idle_measure(player->model, state, idle_average_period(player->model, state->date.season),
                 player->manner.pace, &player->average);
    for (play_second(player); !r->is_over && state->status == PL_PLAYING; play_second(player))
        pass_time(player);
    if (state->status == PL_WON) r->outcome.end = IDLE_RUN_WON;
    if (state->status == PL_LOST) give_up(player, IDLE_RUN_STUCK);
    r->outcome.ticks = state->ticks;
    r->outcome.is_exact = player->at.is_exact;
    if (state->game->prestige.json)
        r->outcome.points =
            pl_pow(fmin(idle_prestige_earned(state) / state->game->prestige.per, IDLE_MOST),
                   state->game->prestige.power);
    r->outcome.ready = ready_so_far(player) - r->spare;
    r->outcome.deadline = idle_deadline_ticks(state);
    r->outcome.rehearsal = state->rehearsal;
    return r->outcome;
}

idle_outcome idle_play(idle_player *player, const idle_plan *plan, const idle_checkpoint *from,
                       const idle_limits *limits) {
    copy_checkpoint(player, &player->at, from ? from : &player->start);
    player->run = (run){.limits = limits, .logs_moves = true};
    return play(player, plan);
}

idle_outcome idle_perform(idle_player *player, const idle_plan *plan, idle_playthrough *playthrough,
                          int64_t last_tick, bool logs_moves) {
    idle_limits limits = {.tick = last_tick, .work = INT64_MAX, .race_from = -1};
    player->at = player->start;
    player->state = player->at.state = playthrough->state;
    player->run = (run){.limits = &limits, .playthrough = playthrough, .logs_moves = logs_moves};
    return play(player, plan);
}
