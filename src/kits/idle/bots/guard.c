// Looks a year ahead for `lose` rules, and works back to what must be in stock by the end of this
// season: of the guarded things, and of what they are made from.
#include "kits/idle/bots/player.h"

enum { MAX_SEASONS_AHEAD = 12 };

typedef struct {
    idle_date date;
    const idle_climate *climate;
    double seconds, starts_in;
    bool is_now;
    const double *passive;
} stretch;

bool idle_threatens(const idle_player *player, const idle_condition *when, idle_date date) {
    const idle_holding *holdings = player->state->holdings;
    if ((when->season >= 0 && when->season != date.season) || date.year < when->year) return false;
    int next = player->plan->steps[player->cursor].item;
    IDLE_EACH(need, when->buildings) {
        int64_t owned = holdings[need->key.index].count + (need->key.index == next);
        if ((double)owned < need->value) return false;
    }
    for (int i = 0; i < when->upgrades.count; i++) {
        int upgrade = when->upgrades.items[i];
        if (holdings[upgrade].count == 0 && upgrade != next) return false;
    }
    return true;
}

double idle_stock_before(double end, double net, double decay, double seconds) {
    if (decay * seconds > IDLE_LONGEST_FADE) seconds = IDLE_LONGEST_FADE / decay;
    double x = decay * seconds, growth = 1 + x * (0.5 + x * (1.0 / 6 + x / 24));
    return end + (decay * end - net) * seconds * growth;
}

static idle_line *line_for(idle_player *player, int r, const idle_caution *caution) {
    for (int i = 0; i < player->lines.count; i++) {
        if (player->lines.items[i].resource == r) return &player->lines.items[i];
    }
    idle_line *line = &player->lines.items[player->lines.count++];
    *line = (idle_line){r, caution};
    return line;
}

// The most a second that a job could make of a resource, or use up, given its inputs.
static double capacity_of(const idle_player *player, const stretch *s, int j, int r, bool to_use) {
    const idle_job *job = &player->economy->jobs.items[j];
    const idle_recipe *recipe = &s->climate->recipes[j];
    double most = job->type == IDLE_FREE ? 0 : player->tasks[j].most * recipe->open;
    if (job->type < IDLE_WORK && player->manner.is_casual) most *= 0.1;
    IDLE_LINKS(link, recipe->in) {
        if (!player->stores[link->resource].makeable &&
            player->state->stocks[link->resource].amount == 0)
            return 0;
        if (job->type < IDLE_WORK && !to_use)
            most = fmin(most, 2 * player->stores[link->resource].supply / link->rate);
    }
    if (to_use) return most * idle_rate_in(recipe->in, r);
    return most * idle_rate_in(recipe->out, r) *
           (job->type == IDLE_WORK ? fmin(player->state->holdings[job->item].boost, 1e100) : 1);
}

// Making a guarded thing drains what it is made from.
static void charge_inputs(idle_player *player, const stretch *s, const idle_line *line,
                          double share) {
    pl_ints makers = player->economy->makers[line->resource];
    for (int i = 0; i < makers.count; i++) {
        int j = makers.items[i];
        const idle_job *job = &player->economy->jobs.items[j];
        const idle_recipe *recipe = &s->climate->recipes[j];
        double made = share * capacity_of(player, s, j, line->resource, false);
        if (made == 0) continue;
        double each = idle_rate_in(recipe->out, line->resource) *
                      (job->type == IDLE_WORK ? player->state->holdings[job->item].boost : 1);
        IDLE_LINKS(link, recipe->in) {
            line_for(player, link->resource, line->caution)->drawn +=
                1.1 * link->rate * made / each;
        }
    }
}

// Whether what a thing is made from cannot be had in this season at the rate that is needed.
static bool lacks_ingredients(const idle_player *player, const stretch *s, int r, double rate) {
    const idle_economy *economy = player->economy;
    for (int i = 0; i < economy->makers[r].count; i++) {
        int j = economy->makers[r].items[i];
        const idle_recipe *recipe = &s->climate->recipes[j];
        if (capacity_of(player, s, j, r, false) == 0) continue;
        double made = INFINITY;
        IDLE_LINKS(link, recipe->in) {
            double inflow = s->passive[link->resource];
            pl_ints makers = economy->makers[link->resource];
            for (int m = 0; m < makers.count; m++)
                inflow += capacity_of(player, s, makers.items[m], link->resource, false);
            made = fmin(made, inflow / link->rate * idle_rate_in(recipe->out, r));
        }
        rate -= made;
    }
    return rate > 0;
}

static void note_shortage(idle_player *player, const stretch *s, const idle_caution *caution,
                          idle_shortage shortage) {
    double notice = caution->notice * idle_seconds(PL_MAX(1, player->economy->year_ticks));
    if (s->starts_in < notice) player->shortage = shortage;
}

static void step_back(idle_player *player, const stretch *s, idle_line *line) {
    const idle_caution *caution = line->caution;
    int r = line->resource;
    double decay = s->climate->decay[r], drain = s->climate->drain[r] + line->drawn;
    double latency = INFINITY, by_hand = 0, converted = 0,
           passive = fmin(1, 0.4 + caution->trust) * s->passive[r];
    for (int i = 0; i < player->economy->makers[r].count; i++) {
        int j = player->economy->makers[r].items[i];
        double capacity = capacity_of(player, s, j, r, false);
        *(s->climate->recipes[j].in.count ? &converted : &by_hand) += capacity;
        if (capacity > 0) latency = fmin(latency, player->economy->jobs.items[j].takes);
    }
    double margin = 1 + caution->margin;
    if (line->level > 0) line->level *= 1.01 + fmin(decay * margin, 1.5);
    if (line->level > 0 || line->drawn > 0) line->level += drain * margin;
    line->net = passive + caution->trust * (by_hand + converted) - drain;
    bool fades = decay * s->seconds > IDLE_LONGEST_FADE || s->date.ends == INT64_MAX ||
                 player->economy->seasons == 1;
    if (line->level > 0 && line->at_end == 0 && line->net < 0 && !fades) {
        line->at_end = line->level + line->net * line->grace;
    } else {
        line->at_end = fmax(line->at_end, line->level);
    }
    double start = line->level;
    if (line->at_end != 0)
        start = fmax(start, idle_stock_before(line->at_end, line->net, decay, s->seconds));
    if (line->level == 0 && fades) start = 0;
    double to_make = drain + decay * line->level - passive;
    if (!fades) to_make += (line->at_end - start) / fmax(1, s->seconds);
    if (line->level == 0 && line->at_end == 0) to_make = 0;
    if (!fades && to_make > 0 && converted > 0 && lacks_ingredients(player, s, r, to_make)) {
        const idle_stock *stock = &player->state->stocks[r];
        double room = s->is_now ? stock->amount - start
                                : caution->stow * (fmin(stock->cap, IDLE_MOST) - start);
        double stowed = PL_CLAMP(room, 0, caution->stow * to_make * s->seconds);
        start += stowed;
        to_make -= stowed / fmax(1, s->seconds);
        if (stowed > 0)
            line->net =
                fmin(line->net, (line->at_end - start) / fmax(1, s->seconds) + decay * start);
    }
    if (to_make > caution->trust * by_hand && converted > 0) {
        charge_inputs(player, s, line, fmin(1, (to_make - caution->trust * by_hand) / converted));
    }
    double peak = s->is_now ? line->level : start, cap = player->state->stocks[r].cap;
    if (line->level > 0 && fades && to_make > 0.9 * (by_hand + converted) + 1e-12) {
        note_shortage(player, s, caution,
                      (idle_shortage){IDLE_SHORT_OF_MAKERS, r, 0, s->date.season});
    } else if (peak > 0 && !player->stores[r].makeable && peak > player->state->stocks[r].amount) {
        note_shortage(player, s, caution, (idle_shortage){IDLE_SHORT_OF_MAKERS, r, 0, -1});
    } else if (peak > cap) {
        note_shortage(player, s, caution,
                      (idle_shortage){IDLE_SHORT_OF_ROOM, r, fades ? line->level : peak});
    }
    line->pipeline = 0;
    if (line->level > 0 && latency < INFINITY) {
        line->pipeline =
            fmax(0, drain + decay * line->level - passive) * latency * (1.3 - 0.3 * caution->trust);
    }
    if (!s->is_now) line->at_end = fmax(start, line->level + line->pipeline);
    player->work += 60;
}

static void check_ceiling(idle_player *player, const stretch *s, const idle_guard *guard,
                          const idle_caution *caution) {
    int r = guard->resource;
    double rise = s->passive[r] - s->climate->drain[r] - 0.9 * s->climate->decay[r] * guard->level;
    for (int i = 0; i < player->economy->users[r].count; i++) {
        rise -= capacity_of(player, s, player->economy->users[r].items[i], r, true);
    }
    double room = guard->level - player->state->stocks[r].amount;
    if (rise > 0 && player->state->stocks[r].cap >= guard->level &&
        rise * 400 * caution->notice > room) {
        note_shortage(player, s, caution,
                      (idle_shortage){IDLE_SHORT_OF_USERS, r, 0, s->date.season});
    }
}

static void look_at_season(idle_player *player, const stretch *s) {
    const idle_economy *economy = player->economy;
    for (int i = 0; i < player->lines.count; i++) {
        idle_line *line = &player->lines.items[i];
        line->level = line->drawn = line->grace = 0;
    }
    for (int g = 0; g < economy->guards.count; g++) {
        const idle_guard *guard = &economy->guards.items[g];
        const idle_caution *caution = &player->plan->cautions[g];
        const idle_lose_rule *rule = &player->game->lose.items[guard->rule];
        if (caution->ignored || !idle_threatens(player, &rule->when, s->date)) continue;
        if (guard->is_ceiling) {
            check_ceiling(player, s, guard, caution);
            continue;
        }
        idle_line *line = line_for(player, guard->resource, caution);
        line->is_guarded = true;
        line->level = fmax(line->level, fmin(guard->level, 1e290));
        if (rule->when.season >= 0) line->grace = caution->dare * idle_seconds(rule->grace_ticks);
    }
    for (int i = 0; i < player->lines.count; i++) step_back(player, s, &player->lines.items[i]);
}

void idle_draw_lines(idle_player *player) {
    const idle_economy *economy = player->economy;
    player->shortage.type = IDLE_NO_SHORTAGE;
    player->lines.count = 0;
    if (economy->guards.count == 0) return;
    idle_date dates[MAX_SEASONS_AHEAD] = {player->state->date};
    int count = 1;
    for (; count < PL_MIN(economy->seasons + 1, MAX_SEASONS_AHEAD) &&
           dates[count - 1].ends != INT64_MAX;
         count++) {
        dates[count] = idle_date_at(player->game, dates[count - 1].ends);
    }
    for (int i = count - 1; i >= 0; i--) {
        int64_t begins = i ? dates[i - 1].ends : player->state->ticks;
        stretch s = {dates[i], idle_climate_in(economy, dates[i].season),
                     0,        idle_seconds(begins - player->state->ticks),
                     i == 0,   player->supply};
        s.seconds = dates[i].ends == INT64_MAX ? 120 : idle_seconds(dates[i].ends - begins);
        idle_supply_in(player, s.climate, player->supply, NULL);
        look_at_season(player, &s);
    }
}
