// A run's way through its plan: choosing a target, reaching it, and giving it up.
#include "kits/idle/bots/run.h"
#include "kits/idle/bots/sales.h"

enum { SECOND = IDLE_TICKS_PER_SECOND, MAX_STALLS = 6 };

static void drop_target(idle_player *player) {
    if (idle_same_target(player->run.current.target, player->run.watched))
        player->run.watched.type = IDLE_NO_TARGET;
    player->run.current.target.type = IDLE_NO_TARGET;
    player->run.next_decision = 0;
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
    idle_copy_checkpoint(player, checkpoint, &player->at);
    checkpoint->moves += record->moves.count;
    checkpoint->ready = idle_ready_so_far(player);
    record->moves.sealed = record->moves.count;
}

static void next_step(idle_player *player) {
    idle_run *r = &player->run;
    r->step++;
    r->investment.type = IDLE_NO_TARGET;
    r->stalls = r->desperate = 0;
    drop_target(player);
}

bool idle_is_outrun(const idle_player *player) {
    const idle_run *r = &player->run;
    const idle_step *steps = r->plan->steps;
    int first = r->limits->race_from, last = r->plan->count - 1, step = PL_MAX(first, r->step);
    if (first < 0 || step >= last) return false;
    double left = (double)(steps[last].tick - steps[step].tick) /
                  fmax(1, (double)(steps[last].tick - steps[first].tick));
    return (double)(player->state->ticks - steps[step].tick) >
           r->limits->lag + r->limits->head_start * left * left;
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

void idle_finish_target(idle_player *player) {
    idle_run *r = &player->run;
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
    if (is_step && idle_is_outrun(player)) idle_end_run(player, IDLE_RUN_OUTRUN);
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

bool idle_try_to_finish(idle_player *player) {
    idle_run *r = &player->run;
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
    // The earnings asked for have a margin against rounding, too small for a schedule to make up.
    if (target.type == IDLE_RESET && !is_met &&
        state->stocks[state->game->prestige.from].earned >= (1 - 1e-6) * needs->items[0].amount)
        is_met = state->legacy.points + idle_prestige_offer(state) >= target.amount;
    if (idle_is_reached(state, target)) return !waits || target.type != IDLE_HOLD;
    if (!is_met || (waits && !is_goal)) return false;
    if (is_goal) r->spare = ticks_to_spare(player);
    idle_move move;
    while (!waits && r->current.sells && target.type == IDLE_BUY && player->at.commands > 0 &&
           idle_next_sale(state, target.subject, &move)) {
        idle_give_command(player, move);
        r->next_decision = PL_MIN(r->next_decision, state->ticks + SECOND);
    }
    if (player->at.commands == 0 || !idle_move_for(state, target, &move)) return false;
    player->model->work += 8 * state->game->size;
    return idle_give_command(player, move);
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

void idle_give_up(idle_player *player, idle_run_end end) {
    idle_run *r = &player->run;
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
    idle_end_run(player, end);
}

void idle_abandon_target(idle_player *player, bool is_impossible) {
    idle_run *r = &player->run;
    idle_step *step = &player->working.steps[r->step];
    bool is_last = r->step == r->plan->count - 1;
    if (r->answer.type) {
        r->answer.type = IDLE_NO_TARGET;
    } else if (r->investment.type) {
        idle_greedy_reject(player->greedy, r->investment);
        r->investment.type = IDLE_NO_TARGET;
    } else if (!is_impossible && (step->invests || (is_last && r->limits->race_from < 0)) &&
               r->stalls < MAX_STALLS) {
        step->invests = true;
        r->desperate = 1 << r->stalls++;
    } else if (is_last) {
        idle_give_up(player, IDLE_RUN_STUCK);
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

static void invest(idle_player *player, const idle_situation *now, const idle_route *route) {
    idle_run *r = &player->run;
    idle_set_reserves(&player->schedule.reserves, now);
    r->next_choice = 2 * player->state->ticks + 10 * SECOND;
    double season_left = idle_seconds(player->state->date.ends - player->state->ticks);
    bool is_pressed = route->is_urgent && route->first.type == IDLE_HOLD &&
                      1.3 * route_to(player, route->first).seconds + 20 > season_left &&
                      player->rates.supply[route->first.subject] > 0;
    if (!is_pressed) {
        r->investment = idle_choose_investment(player->greedy, now, r->plan->steps[r->step].target,
                                               route, r->desperate > 0);
    }
    // What can be had only for now must not wait for an investment that takes most of the season.
    if (route->is_urgent && r->investment.type && r->desperate == 0 &&
        route_to(player, r->investment).seconds > 0.5 * season_left)
        r->investment.type = IDLE_NO_TARGET;
    if (r->desperate > 0 && !r->investment.type) r->stalls = MAX_STALLS;
    r->desperate = r->investment.type ? PL_MAX(0, r->desperate - 1) : 0;
}

static void take_target(idle_player *player, idle_target target) {
    idle_run *r = &player->run;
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
    // An event that keeps coming must not hide that the target behind it is no nearer.
    bool is_aside =
        idle_same_target(target, r->answer) &&
        player->model->game->story.choices.items[target.subject]->cost.amounts.count == 0;
    if (is_aside || idle_same_target(target, r->watched)) return;
    r->watched = target;
    r->nearest = INFINITY;
    r->began = player->state->ticks;
    player->lap.tick = -1;
    for (int i = 0; i < player->model->resources; i++) player->peaks[i] = 0;
}

// Makes the answer to a new event the target, if it has choices; otherwise it is just dismissed.
static void read_event(idle_player *player, const idle_situation *now) {
    idle_run *r = &player->run;
    const idle_state *state = player->state;
    int waiting = state->story.waiting;
    r->story_serial = state->story.serial;
    r->answer.type = IDLE_NO_TARGET;
    if (waiting < 0) return;
    const pl_story_event *event = &state->game->story.events.items[waiting];
    if (event->choices.count == 0) {
        idle_give_command(player, (idle_move){.type = IDLE_MOVE_CHOOSE});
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

void idle_choose_target(idle_player *player, const idle_situation *now) {
    idle_run *r = &player->run;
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
            idle_abandon_target(player, true);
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

bool idle_has_stalled(idle_player *player) {
    idle_run *r = &player->run;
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
                    (player->manner.is_casual ? 2 * IDLE_VISIT_EVERY : 0) +
                    idle_ticks(12 + player->model->longest_cooldown +
                               (state->trip_count ? 2 * player->model->longest_trip : 0));
    // What starved buildings make rises by fits and starts.
    if (r->current.starves) slack += (r->nearer_at - r->began) / 4;
    if (seconds < INFINITY && state->ticks - r->nearer_at <= slack)
        r->patience = PL_MAX(r->patience, idle_ticks(2 * seconds));
    return state->ticks > r->nearer_at + slack + r->patience;
}
