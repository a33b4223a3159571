// What must not be spent: enough to keep each `lose` rule false through the seasons ahead, and what
// the plan's habits set aside.
#include "kits/idle/bots/player.h"

static void raise_floor(idle_player *player, int r, double now, double ahead) {
    idle_store *store = &player->stores[r];
    double cap = player->state->stocks[r].cap;
    store->floor = fmax(store->floor, fmin(now, cap));
    store->floor_ahead = fmax(store->floor_ahead, fmin(ahead, cap));
}

static void keep_ceiling(idle_player *player, int g) {
    const idle_guard *guard = &player->economy->guards.items[g];
    const idle_caution *caution = &player->plan->cautions[g];
    const idle_condition *when = &player->game->lose.items[guard->rule].when;
    const idle_state *state = player->state;
    if (caution->ignored || !guard->is_ceiling) return;
    bool is_near = state->date.ends != INT64_MAX && idle_seconds(state->date.ends - state->ticks) <
                                                        player->glance + 5 * caution->margin;
    if (idle_threatens(player, when, state->date) ||
        (is_near && idle_threatens(player, when, idle_date_at(player->game, state->date.ends)))) {
        double *ceiling = &player->stores[guard->resource].ceiling;
        *ceiling = fmin(*ceiling, guard->level / (1.01 + 0.03 * caution->margin));
    }
}

static double floor_with(const idle_line *line, double decay, double seconds_left) {
    double least = line->at_end < line->level ? 0 : line->level;
    // What decays fast is not worth keeping up until the last moments before it is needed.
    if (decay * seconds_left > IDLE_LONGEST_FADE) return least;
    return fmax(least, idle_stock_before(line->at_end, line->net, decay, seconds_left));
}

static void keep_line(idle_player *player, const idle_line *line) {
    const idle_state *state = player->state;
    if (line->at_end == 0 && line->level == 0) return;
    double decay = idle_climate_in(player->economy, state->date.season)->decay[line->resource];
    double left = state->date.ends == INT64_MAX ? 0 : idle_seconds(state->date.ends - state->ticks);
    if (player->is_reckless) {
        raise_floor(player, line->resource, line->level, line->level);
    } else {
        raise_floor(player, line->resource, floor_with(line, decay, left),
                    floor_with(line, decay, fmax(0, left - player->glance)));
    }
    double unsent = line->pipeline - player->stores[line->resource].coming;
    if (unsent > 0)
        raise_floor(player, line->resource, line->level + unsent, line->level + unsent * 1.2);
    player->stores[line->resource].is_guarded = line->is_guarded;
}

static double hoard_at(const idle_player *player, const idle_habit *habit, int64_t tick) {
    const idle_season *seasons = player->game->calendar.seasons.items;
    int64_t year = player->economy->year_ticks, ends = seasons[habit->season].ends;
    int64_t begins = habit->season ? seasons[habit->season - 1].ends : 0;
    if (player->game->calendar.loop) tick %= year;
    if (tick >= begins && tick < ends) {
        return habit->amount * (double)(ends - tick) / (double)(ends - begins) * 0.9;
    }
    if (tick >= ends && !player->game->calendar.loop) return 0;
    int64_t until = tick < begins ? begins - tick : begins + year - tick;
    return habit->amount * fmax(0, 1 - (double)until / (double)habit->lead);
}

static void follow_habit(idle_player *player, const idle_habit *habit, double ahead) {
    int64_t now = player->state->ticks;
    if (now < habit->from) player->next_look = PL_MIN(player->next_look, habit->from);
    if (now < habit->from || now >= habit->to) return;
    player->next_look = PL_MIN(player->next_look, habit->to);
    int subject = habit->subject;
    switch (habit->type) {
    case IDLE_FAVOUR: player->stores[subject].favour *= habit->amount; break;
    case IDLE_SHUN:
        for (int i = 0; i < player->economy->jobs_of[subject].count; i++) {
            int j = player->economy->jobs_of[subject].items[i];
            player->tasks[j].shunned |= player->economy->jobs.items[j].item == subject;
        }
        break;
    case IDLE_KEEP: raise_floor(player, subject, habit->amount, habit->amount); break;
    case IDLE_HOARD: {
        double held = hoard_at(player, habit, now);
        int64_t then = PL_MIN(now + idle_ticks(ahead), player->state->date.ends - 1);
        raise_floor(player, subject, held, hoard_at(player, habit, then));
        if (held > 0 && habit->season != player->state->date.season &&
            habit->amount > player->state->stocks[subject].cap && !player->shortage.type) {
            player->shortage = (idle_shortage){IDLE_SHORT_OF_ROOM, subject, habit->amount};
        }
    }
    }
}

void idle_set_reserves(idle_player *player) {
    const idle_economy *economy = player->economy;
    for (int r = 0; r < economy->resources; r++) {
        idle_store *store = &player->stores[r];
        store->floor = store->floor_ahead = 0;
        store->ceiling = INFINITY;
        store->is_guarded = false;
        store->favour = 1;
    }
    for (int j = 0; j < economy->jobs.count; j++) player->tasks[j].shunned = false;
    for (int g = 0; g < economy->guards.count; g++) keep_ceiling(player, g);
    for (int i = 0; i < player->lines.count; i++) keep_line(player, &player->lines.items[i]);
    for (int h = 0; h < player->plan->habit_count; h++) {
        follow_habit(player, &player->plan->habits[h], player->glance);
    }
    player->work +=
        4 * (economy->resources + player->plan->habit_count) + 30 * economy->guards.count;
}
