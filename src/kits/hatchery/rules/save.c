// The whole state as JSON, by id. A hub's view of it leaves out the random state and each egg's
// luck.
#include "kits/hatchery/rules/fields.h"
#include "kits/hatchery/rules/rules.h"

// Writes a member of `from`.
#define WRITE(name, low, high) pl_write_int(out, #name, from->name);

static void write_ints(pl_writer *out, const char *key, const int *values, int count) {
    pl_begin_array(out, key);
    for (int i = 0; i < count; i++) pl_write_int(out, NULL, values[i]);
    pl_end_array(out);
}
#define WRITE_INTS(name) write_ints(out, #name, from->name, PL_COUNT(from->name))

static void write_egg(const hatch_content *content, const hatch_pet *from, bool secrets,
                      pl_writer *out) {
    pl_write_text(out, "kind", content->eggs.items[from->kind].id);
    if (secrets) pl_write_u64(out, "luck", from->luck);
    pl_begin_array(out, "care");
    for (int i = 0; i < HATCH_EARNING_NEEDS; i++) pl_write_int(out, NULL, from->care[i]);
    pl_end_array(out);
    pl_begin_array(out, "given");
    for (int i = 0; i < from->given_count; i++) {
        pl_write_text(out, NULL, content->goods.items[from->given[i]].id);
    }
    pl_end_array(out);
}

static void write_creature(const hatch_content *content, const hatch_pet *from, pl_writer *out) {
    pl_write_text(out, "kind", content->species.items[from->kind].id);
    pl_write_text(out, "name", from->name);
    pl_write_text(out, "why", from->why);
    if (from->shell >= 0) pl_write_text(out, "shell", content->eggs.items[from->shell].id);
    WRITE_INTS(stats);
    WRITE_INTS(care_percent);
    HATCH_CREATURE_FIELDS(WRITE)
}

static void write_pets(const hatch_content *content, const char *key, const hatch_pet *pets,
                       int count, bool secrets, pl_writer *out) {
    pl_begin_array(out, key);
    for (int i = 0; i < count; i++) {
        const hatch_pet *from = &pets[i];
        if (!from->number) continue;
        pl_begin_object(out, NULL);
        if (pl_text_is(key, "nests")) pl_write_int(out, "nest", i + 1);
        if (from->is_egg) {
            write_egg(content, from, secrets, out);
        } else {
            write_creature(content, from, out);
        }
        pl_write_text(out, "temper", hatch_temper_names[from->temper]);
        pl_write_text(out, "posture", hatch_posture_names[from->posture]);
        if (from->leaning >= 0)
            pl_write_text(out, "leaning", content->goods.items[from->leaning].id);
        WRITE_INTS(needs);
        WRITE_INTS(lost);
        WRITE_INTS(trained);
        HATCH_PET_FIELDS(WRITE)
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_holdings(const hatch_state *state, pl_writer *out) {
    const hatch_content *content = state->content;
    pl_begin_object(out, "items");
    for (int i = 0; i < content->goods.count; i++) {
        if (state->held[i]) pl_write_int(out, content->goods.items[i].id, state->held[i]);
    }
    pl_end_object(out);
    pl_begin_object(out, "basket");
    for (int i = 0; i < content->goods.count; i++) {
        if (state->basket[i] > 0)
            pl_write_number(out, content->goods.items[i].id, state->basket[i]);
    }
    pl_end_object(out);
    pl_begin_object(out, "discovered");
    for (int i = 0; i < content->species.count; i++) {
        if (!state->discovered[i]) continue;
        pl_write_int(out, content->species.items[i].id, state->discovered[i]);
    }
    pl_end_object(out);
}

static void write_training(const hatch_state *state, pl_writer *out) {
    const hatch_play *from = &state->play;
    pl_begin_object(out, "training");
    pl_write_int(out, "egg", state->trainee);
    if (state->last_activity >= 0) {
        pl_write_text(out, "last", state->content->activities.items[state->last_activity].id);
        pl_write_int(out, "score", state->last_score);
    }
    if (from->activity) {
        pl_write_text(out, "activity", from->activity->id);
        pl_write_u64(out, "seed", from->seed);
        pl_write_int(out, "milliseconds", state->play_milliseconds);
        HATCH_PLAY_FIELDS(WRITE)
    }
    pl_end_object(out);
}

void hatch_write_contest(const hatch_content *content, const hatch_contest *contest,
                         pl_writer *out) {
    pl_write_text(out, "event", content->competitions.items[contest->event].id);
    pl_write_int(out, "league", contest->league + 1);
    pl_write_int(out, "show", contest->seed);
    pl_begin_array(out, "runners");
    for (int i = 0; i < contest->count; i++) {
        const hatch_runner *from = &contest->runners[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "name", from->name);
        if (*from->owner) pl_write_text(out, "owner", from->owner);
        pl_write_text(out, "kind", content->species.items[from->kind].id);
        HATCH_RUNNER_FIELDS(WRITE)
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_news(const hatch_state *state, pl_writer *out) {
    pl_begin_array(out, "news");
    for (int i = 0; i < state->news_count; i++) {
        const hatch_news *news = &state->news[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "type", hatch_news_names[news->type]);
        pl_write_int(out, "time", news->time);
        pl_write_int(out, "number", news->number);
        pl_write_text(out, "name", news->name);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_tree(const hatch_tree *from, pl_writer *out) {
    pl_begin_object(out, "tree");
    HATCH_TREE_FIELDS(WRITE)
    pl_end_object(out);
}

static void write_totals(const hatch_totals *from, pl_writer *out) {
    pl_begin_object(out, "totals");
    HATCH_TOTAL_FIELDS(WRITE)
    pl_end_object(out);
}

static void write_state(const hatch_state *state, bool secrets, pl_writer *out) {
    const hatch_content *content = state->content;
    if (secrets) pl_write_u64(out, "random", state->random.state);
    pl_write_int(out, "time", state->time);
    pl_write_int(out, "microseconds", state->microseconds);
    pl_write_int(out, "visited", state->visited);
    pl_write_int(out, "won_at", state->won_at);
    pl_write_bool(out, "quick", state->quick);
    pl_write_bool(out, "sitter", state->sitter);
    write_holdings(state, out);
    write_tree(&state->tree, out);
    write_pets(content, "nests", state->nests, HATCH_MAX_BRANCHES, secrets, out);
    write_pets(content, "storage", state->storage, state->stored_count, secrets, out);
    write_pets(content, "creatures", state->creatures, state->creature_count, secrets, out);
    write_training(state, out);
    if (state->contest.count) {
        pl_begin_object(out, "contest");
        hatch_write_contest(content, &state->contest, out);
        pl_end_object(out);
    }
    write_news(state, out);
    write_totals(&state->totals, out);
}

void hatch_save(const void *state, pl_writer *out) {
    write_state(state, true, out);
}

void hatch_save_view(const void *state, pl_writer *out) {
    write_state(state, false, out);
}
