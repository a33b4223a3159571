// The simple player, which shares nothing with the bots, and the ending that is fitted to its play.
#include "c/idle/planted.h"

#include "base/maths.h"
#include "kits/idle/bots/playthrough.h"

extern const pl_kit pl_idle_kit;

enum { SECOND = IDLE_TICKS_PER_SECOND, FRESH_STARTS = 10, MAX_SEASONS = 4, MAX_WANTED = 3 };

// How it means to play. Times are in turns, and a turn is one command.
typedef struct {
    int *copies; // by item: how many it means to own; an action or craft with 0 is not used
    int *from;   // by item: when it begins to want it
    int stops_buying, resets_at;
    double thaws_at; // the share of the first season after which it lays in what melts
    bool switches_off;
    uint64_t luck;
} habits;

typedef struct {
    pl_arena *arena;
    const idle_game *game;
    int wanted[MAX_WANTED], wanted_count; // the resources for the goal
    int melting;
    int turns, turn_seconds;
    habits habits;
    pl_random random;
    idle_state *state;
    idle_moves moves;
    double *least, *most; // by resource and season, and by resource: the stock
} player;

static const pl_game *load(pl_arena *arena, const char **text) {
    pl_buf json = {.arena = arena};
    for (const char *c = *text; *c; c++) {
        const char *next = c[1] == '\n' ? c + 2 : c + 1;
        if (*c != ',' || *next != ']') pl_buf_char(&json, *c == '\'' ? '"' : *c);
    }
    *text = pl_buf_string(&json);
    pl_files *files = PL_NEW(arena, pl_files, 1);
    *files = (pl_files){.arena = arena, .name = "planted.json", .single = true};
    pl_problems problems = {.arena = arena};
    pl_files_add(files, files->name, pl_buf_bytes(&json), &problems);
    pl_files_finish(files);
    const pl_kit *const kits[] = {&pl_idle_kit, NULL};
    return pl_game_load(arena, files, &problems,
                        &(pl_load_options){.kits = kits, .no_media = true});
}

static bool make(player *p, idle_move_type type, int subject, int count) {
    idle_move move = {.type = type,
                      .subject = subject,
                      .count = count,
                      .second = (int)(p->state->ticks / SECOND)};
    if (!idle_make_move(p->state, &move)) return false;
    idle_log_move(p->arena, &p->moves, move);
    return true;
}

// Uses the latest action or craft that gives a resource, or else works for what that lacks.
static bool work_for(player *p, int r, int depth) {
    for (int i = p->game->first[IDLE_BUILDING] - 1; i >= 0; i--) {
        const idle_item *item = &p->game->items.items[i];
        if (p->habits.copies[i] == 0 ||
            idle_lookup(item->gives, r, 0) <= idle_lookup(item->cost, r, 0))
            continue;
        idle_obstacle obstacle = idle_obstacle_to(p->state, i);
        if (obstacle == IDLE_READY) return make(p, IDLE_MOVE_USE, i, 1);
        if (depth > 3 || (obstacle != IDLE_TOO_DEAR && obstacle != IDLE_NO_TOOL)) continue;
        IDLE_EACH(part, item->uses.count ? item->uses.items[0] : item->cost) {
            int in = part->key.index;
            if (in != r && p->state->stocks[in].amount < 3 * part->value &&
                work_for(p, in, depth + 1))
                return true;
        }
    }
    for (int i = p->game->first[IDLE_BUILDING]; i < p->game->first[IDLE_UPGRADE] && depth <= 3;
         i++) {
        const idle_item *item = &p->game->items.items[i];
        if (p->state->holdings[i].on == 0 || idle_lookup(item->produces, r, 0) == 0) continue;
        IDLE_EACH(part, item->consumes.count ? item->consumes : item->upkeep) {
            if (part->key.index != r && work_for(p, part->key.index, depth + 1)) return true;
        }
    }
    return false;
}

static bool shop(player *p, int turn) {
    const idle_game *game = p->game;
    int aim = -1, seen = 0;
    for (int i = game->first[IDLE_BUILDING]; i < game->items.count; i++) {
        if (p->state->holdings[i].count >= p->habits.copies[i] || turn < p->habits.from[i])
            continue;
        idle_obstacle obstacle = idle_obstacle_to(p->state, i);
        if (obstacle == IDLE_READY) return make(p, IDLE_MOVE_USE, i, 1);
        if (obstacle == IDLE_TOO_DEAR &&
            pl_mix((uint64_t)turn / 15 * 1000 + (uint64_t)i) % (uint64_t)++seen == 0)
            aim = i;
    }
    // Trying things out meets unlocks, and fills jars.
    int any = pl_random_below(&p->random, game->first[IDLE_BUILDING]);
    if (p->habits.copies[any] && p->state->holdings[any].count < 10 &&
        pl_random_chance(&p->random, 0.3) && make(p, IDLE_MOVE_USE, any, 1))
        return true;
    for (int part = 0; aim >= 0 && part < game->items.items[aim].cost.count; part++) {
        int r = game->items.items[aim].cost.items[part].key.index;
        if (p->state->stocks[r].amount < idle_price(p->state, aim, part) && work_for(p, r, 0))
            return true;
    }
    return false;
}

static bool wind_up(player *p, int left) {
    for (int i = p->game->first[IDLE_BUILDING]; i < p->game->first[IDLE_UPGRADE]; i++) {
        const idle_item *item = &p->game->items.items[i];
        int r = p->wanted[0];
        if (left < 4 && idle_lookup(item->cost, r, 0) > 0 && !item->cap_bonus.count &&
            make(p, IDLE_MOVE_SELL, i, 1000))
            return true;
        bool eats = idle_lookup(item->consumes, r, 0) + idle_lookup(item->upkeep, r, 0) >
                    idle_lookup(item->produces, r, 0);
        if (p->habits.switches_off && eats && p->state->holdings[i].on > 0)
            return make(p, IDLE_MOVE_SWITCH, i, 0);
    }
    return false;
}

static void take_turn(player *p, int turn) {
    const idle_state *state = p->state;
    const habits *h = &p->habits;
    int answers = pl_story_answers(&state->story);
    if (answers > 0 &&
        make(p, IDLE_MOVE_CHOOSE, pl_random_chance(&p->random, 0.97) ? answers - 1 : 0, 1))
        return;
    if (h->resets_at && turn >= h->resets_at && state->legacy.resets == 0 &&
        make(p, IDLE_MOVE_PRESTIGE, 0, 1))
        return;
    bool is_thawing = p->melting >= 0 && state->date.season == 0 &&
                      (double)state->ticks > h->thaws_at * (double)state->date.ends;
    if (is_thawing && work_for(p, p->melting, 0)) return;
    if (turn < h->stops_buying ? shop(p, turn) : wind_up(p, p->turns - turn)) return;
    int first = turn < h->stops_buying
                    ? 0
                    : (p->turns - turn) * p->wanted_count / (p->turns - h->stops_buying + 1);
    for (int k = 0; k < p->wanted_count; k++) {
        if (work_for(p, p->wanted[(first + k) % p->wanted_count], 0)) return;
    }
    work_for(p, pl_random_below(&p->random, p->game->resources.count), 0);
}

// Gives how well it did.
static double play(player *p) {
    int resources = p->game->resources.count;
    p->state = idle_start(p->arena, p->game);
    p->random = pl_random_from(p->habits.luck, 0);
    p->least = PL_NEW(p->arena, double, resources *MAX_SEASONS);
    p->most = PL_NEW(p->arena, double, resources);
    for (int i = 0; i < resources * MAX_SEASONS; i++) p->least[i] = INFINITY;
    for (int turn = 0; turn < p->turns; turn++) {
        take_turn(p, turn);
        idle_wait(p->state, (int64_t)p->turn_seconds * SECOND);
        for (int r = 0; r < resources; r++) {
            double *least = &p->least[r * MAX_SEASONS + PL_MAX(0, p->state->date.season)];
            *least = fmin(*least, p->state->stocks[r].amount);
            p->most[r] = fmax(p->most[r], p->state->stocks[r].amount);
        }
    }
    double score = 0;
    for (int k = 0; k < p->wanted_count; k++)
        score += pl_log(1e-3 + p->state->stocks[p->wanted[k]].amount);
    return p->melting < 0 ? score : score + 0.5 * pl_log(1 + p->state->stocks[p->melting].amount);
}

static habits fresh_habits(const player *p, pl_random *random) {
    const idle_game *game = p->game;
    habits h = {.copies = PL_NEW(p->arena, int, game->items.count),
                .from = PL_NEW(p->arena, int, game->items.count),
                .thaws_at = 0.6};
    double appetite = idle_random_size(random, 2, 25);
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        if (item->id[0] == 'x' || i == game->goal.upgrade || pl_random_chance(random, 0.07))
            continue;
        bool is_useful = item->produces.count || item->cap_bonus.count || item->is_vehicle ||
                         item->kind == IDLE_UPGRADE;
        h.copies[i] = is_useful ? (int)idle_random_size(random, 1 + appetite / 4, 1 + appetite)
                                : 1 + pl_random_below(random, 2);
    }
    h.stops_buying = (int)(p->turns * idle_random_size(random, 0.4, 0.85));
    if (game->prestige.json && pl_random_chance(random, 0.7))
        h.resets_at = (int)(p->turns * idle_random_size(random, 0.1, 0.3));
    h.switches_off = pl_random_chance(random, 0.7);
    h.luck = pl_random_bits(random);
    return h;
}

static habits changed_habits(const player *p, pl_random *random) {
    size_t size = sizeof(int) * (size_t)p->game->items.count;
    habits h = p->habits;
    h.copies = pl_copy(p->arena, h.copies, size);
    h.from = pl_copy(p->arena, h.from, size);
    do {
        int i = pl_random_below(random, p->game->items.count), what = pl_random_below(random, 12);
        double factor = idle_random_size(random, 0.5, 2);
        if (i == p->game->goal.upgrade) continue;
        if (what < 5) h.copies[i] = (int)((h.copies[i] + 0.7) * factor);
        if (what == 5) h.copies[i] = 0;
        if (what == 6 || what == 7) h.from[i] = (int)idle_random_size(random, 5, p->turns);
        if (what == 8) h.stops_buying = PL_MIN(p->turns, (int)(h.stops_buying * sqrt(factor)));
        if (what == 9) h.resets_at = (int)(h.resets_at * factor);
        if (what == 10) h.thaws_at = pl_random_unit(random);
        if (what == 11) h.switches_off = !h.switches_off;
    } while (pl_random_chance(random, 0.5));
    return h;
}

// Hill climbing: it keeps the habits with which it ends richest.
static void practise(player *p, pl_random *random, int games) {
    pl_arena scratch = {0};
    double highest = -INFINITY;
    for (int i = 0; i < games; i++) {
        player trial = *p;
        trial.arena = &scratch;
        trial.habits = i < FRESH_STARTS ? fresh_habits(p, random) : changed_habits(p, random);
        double score = play(&trial);
        if (score >= highest) p->habits = trial.habits;
        highest = fmax(highest, score);
        pl_arena_reset(&scratch);
    }
    pl_arena_free(&scratch);
}

static const char *goal_for(player *p) {
    const idle_state *state = p->state;
    pl_buf price = {.arena = p->arena};
    for (int k = 0; k <= p->wanted_count; k++) {
        int r = k < p->wanted_count ? p->wanted[k] : p->melting;
        if (r < 0 || state->stocks[r].amount < 0.5 + 2 * p->game->resources.items[r].start)
            continue;
        pl_buf_format(&price, "%s'%s': %.3g", price.size ? ", " : "",
                      p->game->resources.items[r].id, 0.99 * state->stocks[r].amount);
    }
    if (price.size == 0) return NULL;
    const char *extra = "";
    int i = pl_random_below(&p->random, p->game->items.count);
    idle_kind kind = p->game->items.items[i].kind;
    if (state->legacy.resets > 0 && pl_random_chance(&p->random, 0.5)) {
        extra = ", 'unlock': {'resets': 1}";
    } else if (state->holdings[i].count > 0 && kind != IDLE_UPGRADE) {
        extra = pl_format(p->arena, ", 'unlock': {'%s': {'%s': %lld}}",
                          kind == IDLE_BUILDING ? "buildings" : "done", p->game->items.items[i].id,
                          (long long)state->holdings[i].count);
    } else if (state->holdings[i].count > 0) {
        extra = pl_format(p->arena, ", 'unlock': {'upgrades': ['%s']}", p->game->items.items[i].id);
    }
    if (state->date.season >= 0 && pl_random_chance(&p->random, 0.3))
        extra = pl_format(p->arena, "%s, 'inSeason': ['s%d']", extra, state->date.season);
    return pl_format(p->arena, "{'id': 'win', 'cost': {%s}%s}", pl_buf_string(&price), extra);
}

static const char *dangers_for(player *p) {
    pl_buf rules = {.arena = p->arena};
    for (int tries = 0; tries < 3; tries++) {
        int r = pl_random_below(&p->random, p->game->resources.count),
            season = pl_random_below(&p->random, MAX_SEASONS);
        // The first try is for the season that drains.
        for (int other = 0; tries == 0 && other < p->game->resources.count; other++) {
            if (p->game->resources.items[other].drain.seasonal.count == 0) continue;
            r = other;
            season = 1;
        }
        double least = p->least[r * MAX_SEASONS + season];
        const char *id = p->game->resources.items[r].id, *when = NULL;
        if (least > 0.5 && least < INFINITY && season > 0) {
            when = pl_format(p->arena, "'season': 's%d', 'below': {'%s': %.2g}", season, id,
                             0.6 * least);
        } else if (pl_random_chance(&p->random, 0.1)) {
            when = pl_format(p->arena, "'resources': {'%s': %.2g}", id, 1.4 * p->most[r] + 1);
        }
        if (when)
            pl_buf_format(&rules, "{'when': {%s}, 'graceSeconds': %d, 'message': 'Lost.'},", when,
                          5 * pl_random_below(&p->random, 3) * p->turn_seconds);
    }
    // The time that the player bought on the way is taken off.
    int seconds =
        (int)(1.11 * idle_seconds(p->state->ticks) - idle_seconds(p->state->bought_ticks));
    const char *deadline = pl_random_chance(&p->random, 0.2)
                               ? pl_format(p->arena, "'deadline': {'seconds': %d},\n", seconds)
                               : "";
    return pl_format(p->arena, "%s'lose': [%s],\n", deadline, pl_buf_string(&rules));
}

static const char *file_of(pl_arena *arena, const random_game *draft, const char *dangers,
                           const char *goal) {
    return pl_format(arena,
                     "{'id': 'planted', 'title': 'Planted',\n%s%s'upgrades': [\n%s%s],\n'goal': "
                     "{'upgrade': 'win'}}\n",
                     draft->head, dangers, draft->upgrades, goal);
}

static int resource_named(const idle_game *game, int number) {
    for (int r = 0; r < game->resources.count; r++) {
        int64_t own;
        const char *id = game->resources.items[r].id;
        if (id[0] == 'r' && pl_parse_int(id + 1, &own) && own == number) return r;
    }
    return -1;
}

// The text is NULL if this draft came to nothing. The player practises a game of `turns` seconds,
// and then plays it in slow motion, with a turn every `stretch` seconds.
static planted_game try_planting(pl_arena *arena, pl_random *random, int practice, int stretch) {
    int turns = (int)idle_random_size(random, 100, 3000), seconds = turns * stretch;
    pl_random same = *random;
    random_game quick = make_random_game(arena, random, turns, stretch > 1, 1);
    random_game draft = make_random_game(arena, &same, turns, stretch > 1, stretch);
    const char *quick_text = file_of(arena, &quick, "", "{'id': 'win'}");
    const char *text = file_of(arena, &draft, "", "{'id': 'win'}");
    const idle_game *game = load(arena, &text)->content;
    player best = {.arena = arena,
                   .game = load(arena, &quick_text)->content,
                   .turns = turns,
                   .turn_seconds = 1};
    if (!game || !best.game) return (planted_game){0};
    best.melting = resource_named(game, draft.melting);
    for (int r = draft.resources - 1; r >= 0 && best.wanted_count < MAX_WANTED; r--) {
        if (best.wanted_count == 0 || pl_random_chance(random, 0.3))
            best.wanted[best.wanted_count++] = resource_named(game, r);
    }
    practise(&best, random, practice);
    best.game = game;
    best.turn_seconds = stretch;
    play(&best);
    const char *goal = goal_for(&best);
    if (!goal) return (planted_game){0};
    planted_game planted = {.text = file_of(arena, &draft, dangers_for(&best), goal),
                            .seconds = seconds};
    planted.game = load(arena, &planted.text);
    if (!planted.game->content) return (planted_game){0};
    idle_log_move(arena, &best.moves,
                  (idle_move){.subject = game->goal.upgrade, .count = 1, .second = seconds});
    bool wins = idle_replay(arena, planted.game->content, &best.moves, (int64_t)seconds * SECOND)
                    .state->status == PL_WON;
    return wins ? planted : (planted_game){0};
}

planted_game plant_game(pl_arena *arena, uint64_t seed, int practice, bool may_be_long) {
    static const int stretches[] = {100, 100, 1000, 1000, 1000, 10000};
    pl_random random = pl_random_from(seed, 0);
    int draw = pl_random_below(&random, 8 * PL_COUNT(stretches));
    int stretch = may_be_long && draw < PL_COUNT(stretches) ? stretches[draw] : 1;
    planted_game planted = {0};
    while (!planted.text) planted = try_planting(arena, &random, practice, stretch);
    return planted;
}
