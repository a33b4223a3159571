// Three ways in which a game can be unfair whatever the bots happen to do, each tried on the rules.
#include "engine/words.h"
#include "kits/hatchery/bots/bots.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"

#include <math.h>

enum { LOOP_ROUNDS = 40, MAX_PARTS = 200, MAX_HELPINGS = 100 };
#define FORTUNE (HATCH_MAX_HELD / 100)

static hatch_pet well_kept(bool egg) {
    hatch_pet pet = {.number = 1,
                     .is_egg = egg,
                     .leaning = -1,
                     .shell = -1,
                     .potential = 1,
                     .reason = hatch_reason_of(NULL)};
    for (int need = 0; need < HATCH_NEEDS; need++) pet.needs[need] = HATCH_FULL;
    return pet;
}

double hatch_hours_unattended(const pl_game *game, bool egg) {
    pl_arena arena = {0};
    const hatch_state *state = hatch_start(&arena, game->content, &(pl_start){0});
    hatch_pet pet = well_kept(egg);
    int64_t seconds = hatch_time_to_live(state, &pet), longest = 0;
    for (int i = 0; i < state->content->eggs.count; i++) {
        longest = PL_MAX(longest, state->content->eggs.items[i].seconds);
    }
    bool hatches_first = egg && seconds >= longest;
    double hours = seconds == HATCH_NEVER || hatches_first
                       ? INFINITY
                       : (double)seconds / HATCH_HOUR / hatch_pace(state);
    pl_arena_free(&arena);
    return hours;
}

const char *hatch_find_fatal_night(const pl_game *game, pl_arena *arena) {
    double egg = hatch_hours_unattended(game, true), creature = hatch_hours_unattended(game, false);
    if (fmin(egg, creature) > HATCH_NIGHT_HOURS) return NULL;
    return pl_format(
        arena,
        "A night's sleep is fatal: %s dies %s after full care. Lower \"need_scale\" or "
        "\"time_scale\" in game.jsonc, or run `playloom tune`.",
        egg <= creature ? "an egg" : "a creature",
        pl_words_duration(arena, fmin(egg, creature) * HATCH_HOUR));
}

// A player who has spent everything and lost everything tries each way to an egg.
const char *hatch_find_dead_end(const pl_game *game, pl_arena *arena) {
    pl_session *session = pl_session_new(game, &(pl_start){0});
    hatch_state *state = session->state;
    const hatch_content *content = state->content;
    hatch_keeper keeper = {session, state};
    for (int good = 0; good < content->goods.count; good++) state->held[good] = 0;
    for (int nest = 0; nest < HATCH_MAX_BRANCHES; nest++) state->nests[nest] = (hatch_pet){0};
    bool has_way = hatch_order(&keeper, "adopt");
    for (int egg = 0; egg < content->eggs.count && !has_way; egg++) {
        has_way =
            hatch_order(&keeper, "buy %s", pl_command_quote(arena, content->eggs.items[egg].id));
    }
    pl_session_free(session);
    if (has_way) return NULL;
    return pl_format(
        arena,
        "The game can reach a dead end, with no egg and no way to one, after losing or "
        "parting with every creature. Add \"spare_egg\": \"%s\" to game.jsonc.",
        content->eggs.items[0].id);
}

typedef struct {
    const hatch_content *content;
    pl_arena *arena;
    pl_session *session;
    hatch_keeper keeper;
    pl_place place; // of what the loop that was found turns on
} trial;

// A rich player, with a champion that a perfectly kept egg could have become.
static hatch_state *begin_trial(trial *t) {
    pl_session_restart(t->session, 1);
    hatch_state *state = t->session->state;
    t->keeper.state = state;
    state->held[HATCH_COINS] = state->held[HATCH_GEMS] = FORTUNE;
    state->creatures[state->creature_count++] = well_kept(false);
    return state;
}

static bool made_money(const hatch_state *state) {
    int64_t coins = state->held[HATCH_COINS] - FORTUNE, gems = state->held[HATCH_GEMS] - FORTUNE;
    return coins >= 0 && gems >= 0 && coins + gems > 0;
}

// Buys one, and first whatever items its price asks for.
static bool buy_with_parts(trial *t, int good, int64_t count, int depth) {
    const hatch_good *ware = &t->content->goods.items[good];
    for (int i = 0; i < ware->price.count; i++) {
        const pl_tally *part = &ware->price.items[i];
        if (part->key.index < HATCH_CURRENCIES || !part->value) continue;
        if (!depth || count * part->value > MAX_PARTS ||
            !buy_with_parts(t, part->key.index, count * part->value, depth - 1)) {
            return false;
        }
    }
    return hatch_order(&t->keeper, "buy %s %d", pl_command_quote(t->arena, ware->id), (int)count);
}

static void sell_everything(trial *t, const hatch_state *state, const int64_t *before) {
    for (int good = HATCH_CURRENCIES; good < t->content->goods.count; good++) {
        int64_t gained = PL_MIN(state->held[good] - before[good], 1000000);
        if (gained <= 0) continue;
        hatch_order(&t->keeper, "sell %s %d",
                    pl_command_quote(t->arena, t->content->goods.items[good].id), (int)gained);
    }
}

static const char *try_reselling(trial *t) {
    hatch_state *state = begin_trial(t);
    for (int good = HATCH_CURRENCIES; good < t->content->goods.count; good++) {
        const hatch_good *ware = &t->content->goods.items[good];
        const char *id = pl_command_quote(t->arena, ware->id);
        state->held[HATCH_COINS] = state->held[HATCH_GEMS] = FORTUNE;
        if (!ware->sells_for || !buy_with_parts(t, good, 1, 3) ||
            !hatch_order(&t->keeper, "sell %s", id))
            continue;
        if (made_money(state)) {
            t->place = pl_at_field(ware->json, "sells_for");
            return pl_format(t->arena, "`buy %s`, `sell %s`. Lower its \"sells_for\".", id, id);
        }
    }
    return NULL;
}

// `tonic` is an item that restores rest, or -1 to go without.
static bool racing_pays(trial *t, const hatch_competition *event, int tonic) {
    hatch_state *state = begin_trial(t);
    hatch_pet *champion = state->creatures;
    const int64_t *before =
        pl_copy(t->arena, state->held, sizeof(int64_t) * (size_t)t->content->goods.count);
    int potential = 0, best = 0;
    for (int i = 0; i < t->content->eggs.count; i++)
        potential = PL_MAX(potential, t->content->eggs.items[i].potential);
    for (int stat = 0; stat < HATCH_SHARED_STATS; stat++) {
        if (event->weight_of[stat] > event->weight_of[best]) best = stat;
    }
    champion->stats[best] = potential;
    champion->stats[HATCH_ENERGY] = potential / 2;
    champion->needs[HATCH_REST] = 0; // so that it pays for all the rest that it spends
    int league = hatch_league_for(t->content, hatch_rating(event, champion->stats)) + 1;
    const char *id = pl_command_quote(t->arena, event->id);
    for (int round = 0, helpings = 0; round < LOOP_ROUNDS;) {
        if (hatch_order(&t->keeper, "compete c1 %s %d", id, league)) {
            round++;
            helpings = 0;
        } else if (tonic < 0 || helpings++ > MAX_HELPINGS || !buy_with_parts(t, tonic, 1, 3) ||
                   !hatch_order(&t->keeper, "feed c1 %s",
                                pl_command_quote(t->arena, t->content->goods.items[tonic].id))) {
            return false;
        }
    }
    sell_everything(t, state, before);
    return made_money(state);
}

static const char *try_racing(trial *t) {
    int tried = 0;
    for (int i = 0; i < PL_MIN(t->content->competitions.count, HATCH_MAX_LOOP_TRIES); i++) {
        const hatch_competition *event = &t->content->competitions.items[i];
        if (racing_pays(t, event, -1)) {
            t->place = pl_at_field(event->json, "rest");
            return pl_format(t->arena,
                             "`compete CREATURE %s`, over and over. Give it a \"rest\" to spend.",
                             event->id);
        }
        for (int item = 0; item < t->content->items.count && tried < HATCH_MAX_LOOP_TRIES; item++) {
            const hatch_item *tonic = &t->content->items.items[item];
            if (!tonic->price.count || hatch_amount_of(tonic->restores, HATCH_REST) <= 0) continue;
            tried++;
            if (!racing_pays(t, event, HATCH_CURRENCIES + item)) continue;
            t->place = pl_at_field(tonic->json, "price");
            return pl_format(
                t->arena,
                "`buy %s`, `feed CREATURE %s`, `compete CREATURE %s`. Raise the item's "
                "price, or lower the prizes.",
                tonic->id, tonic->id, event->id);
        }
    }
    return NULL;
}

const char *hatch_find_money_loop(const pl_game *game, pl_arena *arena, pl_place *place) {
    trial t = {game->content, arena, pl_session_new(game, &(pl_start){0})};
    t.keeper.session = t.session;
    const char *loop = try_reselling(&t);
    if (!loop) loop = try_racing(&t);
    pl_session_free(t.session);
    if (place) *place = t.place;
    return loop ? pl_format(arena, "A loop of commands makes money from nothing: %s", loop) : NULL;
}
