// The run of one plan, beat by beat.
#include "kits/idle/bots/run.h"

#include <string.h>

idle_position idle_position_new(pl_arena *arena, const idle_economy *economy) {
    return (idle_position){idle_start(arena, economy->game), PL_NEW(arena, int64_t, economy->items),
                           PL_NEW(arena, double, economy->jobs.count)};
}

static void copy_position(idle_player *player, idle_position *to, const idle_position *from) {
    idle_copy(to->state, from->state);
    memcpy(to->bought, from->bought, sizeof(int64_t) * (size_t)player->economy->items);
    memcpy(to->credit, from->credit, sizeof(double) * (size_t)player->economy->jobs.count);
    to->steps = from->steps;
    to->moves = from->moves;
    to->slots = from->slots;
    player->work += 50 + player->game->size;
}

idle_player *idle_player_new(pl_arena *arena, const idle_economy *economy, idle_manner manner) {
    int resources = economy->resources, things = economy->items + 2 * resources;
    idle_player *player = PL_NEW(arena, idle_player, 1);
    *player =
        (idle_player){.arena = arena,
                      .economy = economy,
                      .game = economy->game,
                      .manner = manner,
                      .at = idle_position_new(arena, economy),
                      .start = idle_position_new(arena, economy),
                      .done = idle_plan_new(arena, economy),
                      .mark_every = 2,
                      .most_marks = PL_CLAMP(100000 / (economy->game->size + 1), 4, IDLE_MAX_MARKS),
                      .aim.needs.items = PL_NEW(arena, idle_link, resources),
                      .stores = PL_NEW(arena, idle_store, resources),
                      .tasks = PL_NEW(arena, idle_task, economy->jobs.count),
                      .busy.items = PL_NEW(arena, int, economy->jobs.count),
                      .lines.items = PL_NEW(arena, idle_line, resources),
                      .visited = PL_NEW(arena, uint32_t, things),
                      .verdicts = PL_NEW(arena, uint8_t, things),
                      .supply = PL_NEW(arena, double, 2 * resources),
                      .prices = PL_NEW(arena, double, 4 * (resources + economy->items)),
                      .bundle = PL_NEW(arena, idle_link, resources),
                      .allotter = idle_allotter_new(arena, economy)};
    player->state = player->at.state;
    player->start.slots = manner.pace;
    player->start.state->rehearsal =
        (idle_rehearsal){true, !manner.minds_deadline, .leap = manner.is_rough ? idle_leap : NULL};
    return player;
}

static void finish_step(idle_player *player, idle_run *r, idle_step step) {
    step.tick = player->state->ticks;
    idle_plan_insert(player->arena, &player->done, player->done.count, step);
    player->at.steps++;
    player->changed = true;
    player->next_look = 0;
    r->watched = -2;
    if (player->at.steps % player->mark_every || player->mark_count == player->most_marks) return;
    idle_position *mark = &player->marks[player->mark_count++];
    if (!mark->state) *mark = idle_position_new(player->arena, player->economy);
    copy_position(player, mark, &player->at);
    mark->moves += player->moves.count;
}

static void keep_up(idle_player *player, idle_run *r) {
    const idle_limits *limits = r->limits;
    const idle_plan *plan = player->plan;
    if (limits->race_from < 0 || player->cursor < limits->race_from ||
        player->cursor == plan->count - 1)
        return;
    double from = (double)plan->steps[limits->race_from].tick,
           then = (double)plan->steps[player->cursor].tick;
    double left = 1 - (then - from) / fmax(1, (double)plan->steps[plan->count - 1].tick - from);
    if ((double)player->state->ticks - then <= limits->lag + limits->head_start * left * left)
        return;
    r->outcome.end = IDLE_RUN_CUT_OFF;
    r->over = true;
}

static void note_purchase(idle_player *player, idle_run *r) {
    idle_step step = player->plan->steps[player->cursor];
    int item = player->aim.item;
    if (step.item == item) {
        keep_up(player, r);
    } else {
        step = (idle_step){item, .focus = step.focus, .hint = player->state->ticks};
        if (!player->plan->temper.invests) step.hint = player->plan->steps[player->cursor].hint;
    }
    step.reckless = player->is_reckless;
    player->at.bought[item]++;
    if (item == r->errand || r->remedies == 0) r->errand = -1;
    finish_step(player, r, step);
}

static void take_stock(idle_player *player) {
    const idle_state *state = player->state;
    for (int r = 0; r < player->economy->resources; r++) {
        player->stores[r].coming = 0;
        player->stores[r].peak = fmax(player->stores[r].peak, state->stocks[r].amount);
    }
    for (int t = 0; t < state->trip_count; t++) {
        IDLE_EACH(gift, player->game->items.items[state->trips[t].craft].gives) {
            player->stores[gift->key.index].coming +=
                fmin(gift->value, 1e280) * (double)state->trips[t].count;
        }
    }
    player->work += 6 * state->trip_count;
}

static bool is_done(const idle_player *player, int step) {
    int item = player->plan->steps[step].item;
    return item >= 0 && player->at.bought[item] >= player->copy_of[step];
}

static idle_sighting aim_at_step(idle_player *player, idle_run *r) {
    const idle_step *step = &player->plan->steps[player->cursor];
    bool is_goal = player->cursor == player->plan->count - 1;
    if (is_done(player, player->cursor)) return IDLE_IN_HAND;
    if (!player->is_reckless && idle_aim_at_shortage(player) == IDLE_AIMED &&
        (!is_goal || idle_obstacle_to(player->state, step->item) != IDLE_READY)) {
        return IDLE_AIMED;
    }
    if (r->errand < 0 && is_goal && player->plan->temper.invests &&
        player->at.steps < IDLE_MAX_STEPS) {
        r->errand = idle_choose_purchase(player);
    }
    if (r->errand >= 0 && idle_aim_at_item(player, r->errand, false) == IDLE_AIMED)
        return IDLE_AIMED;
    r->errand = -1;
    if (step->item >= 0) return idle_aim_at_item(player, step->item, step->thrifty);
    idle_sighting sighting = idle_aim_at_stock(player, step->resource, step->amount);
    if (sighting == IDLE_IN_HAND) {
        player->cursor++;
        finish_step(player, r, *step);
        player->cursor--;
    }
    return sighting;
}

static void take_aim(idle_player *player, idle_run *r) {
    while (!r->over) {
        idle_sighting sighting = aim_at_step(player, r);
        if (sighting == IDLE_AIMED) return;
        if (sighting == IDLE_HOPELESS) {
            idle_aim_at_lack(player);
            idle_skip_step(player, r);
        } else {
            player->cursor++;
            r->remedies = 0;
        }
    }
}

static void look(idle_player *player, idle_run *r) {
    const idle_state *state = player->state;
    int64_t now = state->ticks, leaves = idle_attended_until(&player->manner, now);
    if (r->unlocks != state->unlocks && r->remedies == 0) r->errand = -1;
    player->changed |= r->unlocks != state->unlocks || r->season != state->date.season ||
                       r->year != state->date.year || player->seconds == INFINITY ||
                       player->aim.item < 0 || state->works->any_patience;
    r->unlocks = state->unlocks;
    r->season = state->date.season;
    r->year = state->date.year;
    player->glance = fmax(12, idle_seconds(now) / (player->economy->guards.count ? 1000 : 100));
    player->glance =
        PL_CLAMP(idle_seconds(PL_MIN(state->date.ends - now, IDLE_DAY_TICKS)), 1, player->glance);
    player->next_look = PL_MIN(state->date.ends, leaves - 3 * IDLE_BEAT);
    if (leaves - now <= 3 * IDLE_BEAT) {
        player->next_look = leaves;
        player->glance = idle_seconds(idle_next_attended(&player->manner, leaves) - now);
    }
    const idle_plan *plan = player->plan;
    while (is_done(player, player->cursor)) {
        player->cursor++;
        r->remedies = 0;
    }
    player->is_reckless = plan->steps[player->cursor].reckless;
    if (plan->temper.invests && player->cursor == plan->count - 1) {
        player->is_reckless =
            (double)now < plan->temper.daring * (double)player->economy->year_ticks;
    }
    take_stock(player);
    if (player->changed) idle_survey(player);
    idle_set_reserves(player);
    int64_t next_look = player->next_look;
    take_aim(player, r);
    if (r->over) return;
    player->next_look = next_look;
    player->seconds = 0;
    if (player->at.slots > 0 && idle_buy_aim(player)) {
        note_purchase(player, r);
        return;
    }
    idle_set_worth(player);
    idle_allot(player, player->plan->steps[player->cursor].focus);
    bool is_certain = state->date.ends == INT64_MAX && player->seconds < INFINITY;
    if (is_certain && now + idle_ticks(0.6 * player->seconds) > r->limits->tick &&
        r->limits->race_from >= 0) {
        r->outcome.end = IDLE_RUN_CUT_OFF;
        r->over = true;
    }
    idle_watch_progress(player, r);
}

// How long ago, in ticks, the goal's price came to hand.
static double ticks_to_spare(const idle_player *player) {
    double spare = IDLE_BEAT;
    IDLE_LINKS(need, player->aim.needs) {
        double over = player->state->stocks[need->resource].amount - need->rate;
        spare = fmin(spare, IDLE_BEAT * over / fmax(player->stores[need->resource].supply, 1e-200));
    }
    return fmax(0, spare) + (double)player->at.slots / player->manner.pace;
}

// A stride ends at the next thing to react to, or a little before the aim is due.
static int choose_stride(const idle_player *player) {
    const idle_state *state = player->state;
    if (!player->manner.is_rough || state->works->any_starved) return 1;
    int64_t until = PL_MIN(player->next_look, idle_attended_until(&player->manner, state->ticks));
    if (state->trip_count)
        until = PL_MIN(until, PL_MAX(state->trips[0].due, state->ticks + state->ticks / 1000));
    int64_t to_aim = player->due - state->ticks;
    if (player->seconds < INFINITY)
        until = PL_MIN(until, state->ticks + (to_aim > 0 ? to_aim - to_aim / 8 : -to_aim / 3));
    int64_t most = 5 + state->ticks / 2000;
    return (int)PL_CLAMP((until - state->ticks) / IDLE_BEAT, 1, PL_MIN(most, 100000));
}

static void start_stride(idle_player *player) {
    player->stride = choose_stride(player);
    player->at.slots += (player->stride - 1) * player->manner.pace;
    for (int b = 0; b < player->busy.count; b++) {
        int j = player->busy.items[b];
        double due = player->tasks[j].rate * player->stride;
        player->at.credit[j] = fmin(player->at.credit[j], 1.5) + due;
    }
}

static bool try_to_buy(idle_player *player, idle_run *r) {
    const idle_state *state = player->state;
    const idle_aim *aim = &player->aim;
    if (player->tried_to_buy || !idle_needs_are_met(player)) return false;
    if (aim->item == player->game->goal.upgrade && r->outcome.ready == 0) {
        r->outcome.ready = (double)state->ticks - ticks_to_spare(player);
    }
    player->tried_to_buy = true;
    if (aim->item < 0 && aim->needs.count && state->ticks >= aim->not_before) {
        player->next_look = PL_MIN(player->next_look, state->ticks + IDLE_BEAT);
    }
    if (!idle_buy_aim(player)) return false;
    note_purchase(player, r);
    return true;
}

static void play_beat(idle_player *player, idle_run *r) {
    const idle_state *state = player->state;
    bool has_credit = false;
    player->tried_to_buy = false;
    player->stride = 1;
    while (player->at.slots > 0 && !r->over && state->status == PL_PLAYING) {
        if (player->next_look > 0 && try_to_buy(player, r)) continue;
        if (state->ticks >= player->next_look || state->unlocks != r->unlocks) {
            look(player, r);
            player->tried_to_buy = false;
            continue;
        }
        if (!has_credit) start_stride(player);
        has_credit = true;
        idle_work_hands(player);
        if (player->stride > 1 || player->tried_to_buy || player->aim.item < 0 ||
            !idle_needs_are_met(player))
            return;
    }
}

static void pass_time(idle_player *player) {
    idle_state *state = player->state;
    int64_t ticks = idle_next_attended(&player->manner, state->ticks + player->stride * IDLE_BEAT) -
                    state->ticks;
    idle_wait(state, ticks);
    player->at.slots = player->manner.pace;
    if (player->manner.is_rough) ticks = state->works->any_starved ? ticks : 3;
    player->work += 60 + ticks * (2 + 2 * player->economy->resources + state->works->worker_count);
}

idle_outcome idle_play(idle_player *player, const idle_plan *plan, const idle_position *from,
                       const idle_limits *limits) {
    copy_position(player, &player->at, from ? from : &player->start);
    player->plan = plan;
    player->cursor = player->at.steps;
    player->done.count = player->moves.count = player->mark_count = player->busy.count = 0;
    player->changed = true;
    player->next_look = 0;
    player->filler = -1;
    memset(player->stores, 0, sizeof(idle_store) * (size_t)player->economy->resources);
    memset(player->tasks, 0, sizeof(idle_task) * (size_t)player->economy->jobs.count);
    idle_add_up_plan(player);
    idle_state *state = player->state;
    idle_run r = {.errand = -1, .limits = limits, .watched = -2, .unlocks = state->unlocks};
    for (play_beat(player, &r); !r.over && state->status == PL_PLAYING; play_beat(player, &r)) {
        if (state->ticks >= limits->tick || player->work >= limits->work) {
            idle_give_up(player, &r);
            r.outcome.end = IDLE_RUN_CUT_OFF;
            break;
        }
        pass_time(player);
    }
    r.outcome.ticks = state->ticks;
    if (r.outcome.ready == 0) r.outcome.ready = (double)state->ticks;
    r.outcome.deadline = idle_deadline_ticks(state);
    r.outcome.rehearsal = state->rehearsal;
    return r.outcome;
}
