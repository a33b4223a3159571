// The hooks by which a hub runs this kit's games.
#include "base/hash.h"
#include "kits/hatchery/content/art/art.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

static const pl_online_rules *rules(const void *content) {
    return &((const hatch_content *)content)->online;
}

static pl_route route(const pl_command *command) {
    if (pl_text_is(command->verb, "pace")) return PL_HUB_ONLY;
    // These draw random numbers.
    bool secret = pl_text_index(PL_NAMES("nest", "adopt", "train", "compete"), command->verb) >= 0;
    return secret ? PL_ASK : PL_PREDICT;
}

static void become_mirror(void *state) {
    ((hatch_state *)state)->is_mirror = true;
}

static bool awaits_hub(const void *opaque) {
    const hatch_state *state = opaque;
    if (state->play.activity || state->creature_count >= hatch_yard_space(state)) return false;
    for (int i = 0; i < state->tree.branches; i++) {
        if (hatch_is_ready(state, &state->nests[i])) return true;
    }
    return false;
}

static void reseed(void *any, uint64_t seed) {
    hatch_state *state = any;
    state->random = pl_random_from(seed, 0);
    if (state->story.seed) state->story.seed = pl_mix(~seed) | 1;
}

static bool in_real_time(const void *state) {
    return ((const hatch_state *)state)->play.activity != NULL;
}

static int64_t held(const void *state, int good) {
    return ((const hatch_state *)state)->held[good];
}

static const char *move(void *opaque, int good, int64_t count, pl_turn *turn) {
    hatch_state *state = opaque;
    const hatch_good *moved = &state->content->goods.items[good];
    if (count < -state->held[good]) {
        return PL_SAY(turn->words, SAY_REFUSE_NOT_ENOUGH, {"name", moved->name});
    }
    if (count > HATCH_MAX_HELD - state->held[good]) {
        return PL_SAY(turn->words, SAY_REFUSE_TOO_MANY);
    }
    state->held[good] += count;
    if (moved->item && moved->item->type == HATCH_ITEM_IMPROVEMENT) hatch_update_perks(state);
    return NULL;
}

static const char *stats_that_count(const hatch_content *content, pl_words words,
                                    const hatch_competition *event, const hatch_pet *creature) {
    pl_buf text = {.arena = words.arena};
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        if (event->weight_of[stat] == 0) continue;
        pl_buf_format(&text, "%s%s %d", text.size ? " · " : "",
                      hatch_stat_name(content, words, stat), creature->stats[stat]);
    }
    return pl_buf_string(&text);
}

static void candidates(const void *opaque, int contest, pl_arena *arena, pl_candidates *list) {
    const hatch_state *state = opaque;
    const hatch_content *content = state->content;
    const hatch_competition *event = &content->competitions.items[contest];
    pl_words words = hatch_words_of(state, &(pl_turn){.arena = arena});
    for (int i = 0; i < state->creature_count; i++) {
        const hatch_pet *creature = &state->creatures[i];
        pl_candidate candidate = {
            .id = hatch_pet_word(state, arena, creature),
            .name = pl_text_copy(arena, hatch_pet_name(state, words, creature)),
            .picture = hatch_creature_picture(arena, &content->species.items[creature->kind],
                                              &(hatch_pose){.number = creature->number}),
            .detail = stats_that_count(content, words, event, creature),
            .disabled = hatch_blocks_entering(state, words, creature, event),
        };
        *PL_PUSH(arena, *list) = candidate;
    }
}

// Only by id, as a heat outlasts renamings and moves in the yard.
static hatch_pet *find_by_id(hatch_state *state, const char *id) {
    int64_t number;
    if (id[0] != 'c' || !pl_parse_int(id + 1, &number)) return NULL;
    for (int i = 0; i < state->creature_count; i++) {
        if (state->creatures[i].number == number) return &state->creatures[i];
    }
    return NULL;
}

static const char *enter(void *opaque, int contest, const char *candidate, pl_turn *turn,
                         pl_writer *entrant) {
    hatch_state *state = opaque;
    const hatch_competition *event = &state->content->competitions.items[contest];
    hatch_pet *creature = find_by_id(state, candidate);
    turn->words = hatch_words_of(state, turn);
    if (!creature) return PL_SAY(turn->words, SAY_REFUSE_CREATURE_GONE);
    const char *refusal = hatch_blocks_entering(state, turn->words, creature, event);
    if (refusal) return refusal;
    hatch_spend_effort(state, creature, event, turn);
    pl_write_text(entrant, "name", creature->name);
    if (creature->is_named) pl_write_bool(entrant, "isNamed", true);
    pl_write_text(entrant, "kind", state->content->species.items[creature->kind].id);
    pl_write_int(entrant, "number", creature->number);
    pl_write_number(entrant, "mood", round(hatch_need_level(creature, HATCH_MOOD)));
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        pl_write_int(entrant, hatch_stat_names[stat], creature->stats[stat]);
    }
    return NULL;
}

static int whole_of(const pl_json *entrant, const char *key, int most) {
    int64_t value = pl_json_int(pl_json_get(entrant, key), 0);
    return (int)PL_CLAMP(value, 0, most);
}

// Gives its rating.
static double add_entrant(const hatch_content *content, hatch_contest *contest,
                          const pl_entry *entry) {
    const pl_json *entrant = entry->entrant;
    int stats[HATCH_STATS];
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        stats[stat] = whole_of(entrant, hatch_stat_names[stat], HATCH_MAX_STAT);
    }
    int kind =
        pl_thing_find(content->things, "creature", pl_json_text(pl_json_get(entrant, "kind"), ""));
    hatch_runner runner = {.kind = PL_MAX(kind, 0),
                           .number = whole_of(entrant, "number", HATCH_MAX_COUNT),
                           .is_named = pl_json_get(entrant, "isNamed") != NULL,
                           .entry = contest->count};
    pl_text_copy_into(runner.name, sizeof runner.name,
                      pl_json_text(pl_json_get(entrant, "name"), "?"));
    pl_text_copy_into(runner.owner, sizeof runner.owner, entry->owner);
    double rating = hatch_rating(&content->competitions.items[contest->event], stats);
    hatch_add_runner(contest, &runner, rating, whole_of(entrant, "mood", 100));
    return rating;
}

static pl_placing placing_of(const hatch_content *content, pl_arena *arena,
                             const hatch_contest *contest, const hatch_runner *runner) {
    pl_words words = pl_online_words(arena, &content->online);
    pl_placing placing = {
        .entry = runner->entry,
        .name = pl_text_copy(arena, hatch_runner_name(content, words, runner)),
        .picture = hatch_creature_picture(arena, &content->species.items[runner->kind],
                                          &(hatch_pose){.number = runner->number}),
        .result = hatch_result_text(content, words, contest, runner),
    };
    pl_tallies prize = hatch_prize_for(&content->competitions.items[contest->event], runner->place);
    double times = hatch_league_of(content, contest)->prizes;
    for (int i = 0; i < prize.count; i++) {
        pl_parcel parcel = {prize.items[i].key.index, hatch_times(prize.items[i].value, times)};
        if (parcel.count) *PL_PUSH(arena, placing.prize) = parcel;
    }
    return placing;
}

// A heat is run in the highest league whose rivals its best entrant is a match for.
static void run_heat(const void *loaded, pl_heat *heat) {
    const hatch_content *content = loaded;
    hatch_contest contest = {.event = heat->contest};
    double best = 0;
    for (int i = 0; i < PL_MIN(heat->entries.count, HATCH_MAX_RUNNERS); i++) {
        best = fmax(best, add_entrant(content, &contest, &heat->entries.items[i]));
    }
    contest.league = hatch_league_for(content, best) + 1;
    pl_random random = pl_random_from(heat->seed, 0);
    hatch_run_contest(content, &contest, &random);
    heat->placings.items = PL_NEW(heat->arena, pl_placing, contest.count);
    heat->placings.count = contest.count;
    for (int i = 0; i < contest.count; i++) {
        const hatch_runner *runner = &contest.runners[i];
        heat->placings.items[runner->place - 1] =
            placing_of(content, heat->arena, &contest, runner);
    }
    hatch_write_contest(content, &contest, &heat->replay);
}

static void placed(void *state, int contest, const char *candidate, int place) {
    (void)contest;
    hatch_record_place(state, find_by_id(state, candidate), place);
    hatch_settle(state);
}

const pl_kit_online hatch_online = {
    .page = &pl_online_screens,
    .rules = rules,
    .route = route,

    .become_mirror = become_mirror,
    .awaits_hub = awaits_hub,
    .arrived = hatch_show_arrival,
    .reseed = reseed,
    .in_real_time = in_real_time,
    .held = held,
    .move = move,
    .candidates = candidates,
    .enter = enter,
    .run_heat = run_heat,
    .placed = placed,
    .watch = hatch_show_replay,
};
