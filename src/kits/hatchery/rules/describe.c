// The state as `run` prints it: for people and scripts to read, in points and seconds.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

static void write_needs(const hatch_pet *pet, pl_writer *out) {
    for (int need = 0; need < HATCH_NEEDS; need++) {
        pl_write_number(out, hatch_need_names[need],
                        round(hatch_need_level(pet, need) * 100) / 100);
    }
    pl_write_text(out, "posture", hatch_posture_names[pet->posture]);
}

static void write_pet(const hatch_state *state, const hatch_pet *pet, pl_writer *out) {
    const hatch_content *content = state->content;
    int stats[HATCH_STATS];
    hatch_stats_of(state, pet, stats);
    if (pet->is_egg) {
        const hatch_egg *kind = &content->eggs.items[pet->kind];
        pl_write_text(out, "egg", kind->id);
        pl_write_int(out, "hatchesIn", kind->seconds - pet->age);
        pl_write_int(out, "potential", kind->potential);
    } else {
        pl_write_text(out, "id", hatch_pet_word(state, out->buf.arena, pet));
        pl_write_text(out, "name", pet->name);
        pl_write_text(out, "creature", content->species.items[pet->kind].id);
        pl_write_text(out, "why",
                      hatch_why_text(content, (pl_words){out->buf.arena, content->english}, pet));
        pl_write_int(out, "wins", pet->wins);
        pl_write_int(out, "potential", pet->potential);
    }
    pl_write_int(out, "points", hatch_shared_points(stats));
    pl_write_int(out, "lostToSadness",
                 hatch_shared_points(
                     (int[HATCH_STATS]){pet->lost[0], pet->lost[1], pet->lost[2], pet->lost[3]}));
    pl_write_int(out, "age", pet->age);
    pl_write_text(out, "temper", hatch_temper_names[pet->temper]);
    pl_write_text(out, "leaning", pet->leaning < 0 ? NULL : content->goods.items[pet->leaning].id);
    write_needs(pet, out);
    pl_begin_object(out, "stats");
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        pl_write_int(out, hatch_stat_names[stat], stats[stat]);
    }
    pl_end_object(out);
    pl_begin_object(out, "training");
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        pl_write_number(out, hatch_stat_names[stat], (double)pet->trained[stat] / HATCH_TRAINING);
    }
    pl_end_object(out);
}

static void write_pets(const hatch_state *state, const char *key, const hatch_pet *pets, int count,
                       pl_writer *out) {
    pl_begin_array(out, key);
    for (int i = 0; i < count; i++) {
        if (!pets[i].number) {
            pl_write_null(out, NULL);
            continue;
        }
        pl_begin_object(out, NULL);
        write_pet(state, &pets[i], out);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_goods(const hatch_state *state, pl_writer *out) {
    const hatch_content *content = state->content;
    pl_write_int(out, "coins", state->held[HATCH_COINS]);
    pl_write_int(out, "gems", state->held[HATCH_GEMS]);
    pl_begin_object(out, "items");
    for (int i = 0; i < content->goods.count; i++) {
        if (!state->held[i] && i >= HATCH_CURRENCIES) continue;
        pl_write_int(out, content->goods.items[i].id, state->held[i]);
    }
    pl_end_object(out);
    pl_tallies waiting = hatch_collectable(state, out->buf.arena);
    pl_begin_object(out, "toCollect");
    for (int i = 0; i < waiting.count; i++) {
        pl_write_int(out, content->goods.items[waiting.items[i].key.index].id,
                     waiting.items[i].value);
    }
    pl_end_object(out);
}

// What a player sees of the game in progress.
static void write_board(const hatch_play *play, pl_writer *out) {
    int game = play->activity->game;
    if (game == HATCH_WEIGHTS || game == HATCH_SHAKE) {
        hatch_zone zone = game == HATCH_SHAKE ? hatch_shake_zone(play) : hatch_weights_zone(play);
        pl_write_int(out, "marker", play->position);
        pl_write_int(out, "zoneFrom", zone.centre - zone.reach);
        pl_write_int(out, "zoneTo", zone.centre + zone.reach);
        return;
    }
    if (game == HATCH_BALANCE) {
        pl_write_number(out, "tilt", (double)play->position / HATCH_TILT_FALLEN);
        return;
    }
    pl_begin_array(out, "cells");
    for (int cell = 0; cell < hatch_rules_of(play)->cells; cell++) {
        bool marked = play->marks & (1 << cell);
        if (game == HATCH_WHACK) {
            hatch_visitor visitor = hatch_whack_holes(play).at[cell];
            pl_write_text(out, NULL, !visitor.is_up ? NULL : visitor.is_friend ? "friend" : "mole");
        } else if (game == HATCH_PUZZLE) {
            pl_write_text(out, NULL, marked ? "dark" : "lit");
        } else if (marked) {
            pl_write_int(out, NULL, hatch_forage_clue(play, cell));
        } else {
            pl_write_null(out, NULL);
        }
    }
    pl_end_array(out);
}

static void write_training(const hatch_state *state, pl_writer *out) {
    const hatch_play *play = &state->play;
    if (play->activity) {
        pl_begin_object(out, "minigame");
        pl_write_text(out, "activity", play->activity->id);
        pl_write_number(out, "seconds", (double)play->tick / HATCH_TICKS_PER_SECOND);
        pl_write_bool(out, "paused", play->tick < 0 || play->pause > 0);
        pl_write_number(out, "score", (double)hatch_play_score(play) / HATCH_PERFECT);
        write_board(play, out);
        pl_end_object(out);
    } else {
        pl_write_null(out, "minigame");
    }
    if (state->last_activity < 0) return;
    pl_begin_object(out, "lastTraining");
    pl_write_text(out, "activity", state->content->activities.items[state->last_activity].id);
    pl_write_number(out, "score", (double)state->last_score / HATCH_PERFECT);
    pl_end_object(out);
}

static void write_messages(const hatch_state *state, pl_writer *out) {
    pl_words words = {out->buf.arena, state->content->english};
    pl_begin_array(out, "warnings");
    HATCH_EACH_PET(pet, state) {
        const char *warning = hatch_pet_warning(state, words, pet);
        if (warning) pl_write_text(out, NULL, warning);
    }
    const char *warning = hatch_tree_warning(state, words);
    if (warning) pl_write_text(out, NULL, warning);
    pl_end_array(out);
    pl_begin_array(out, "news");
    for (int i = 0; i < state->news_count; i++) {
        pl_write_text(out, NULL, hatch_news_text(state->content, words, &state->news[i]));
    }
    pl_end_array(out);
}

void hatch_describe(const void *opaque, pl_writer *out) {
    const hatch_state *state = opaque;
    int extra = hatch_extra_branches(state);
    pl_write_number(out, "time", (double)state->time + state->microseconds / 1e6);
    pl_write_text(out, "pace", state->quick ? "quick" : "real");
    pl_write_bool(out, "sitter", state->sitter);
    write_goods(state, out);
    pl_write_int(out, "branches", state->tree.branches);
    pl_write_int(out, "nextBranchIn", state->tree.growing);
    pl_write_int(out, "fertilizerLasts", extra ? state->tree.fertilizer / extra : 0);
    write_pets(state, "nests", state->nests, state->tree.branches, out);
    write_pets(state, "storage", state->storage, state->stored_count, out);
    write_pets(state, "creatures", state->creatures, state->creature_count, out);
    pl_write_int(out, "yardSpace", hatch_yard_space(state));
    write_training(state, out);
    if (state->contest.count) {
        pl_begin_object(out, "lastContest");
        pl_write_int(out, "place", state->contest.runners[0].place);
        hatch_write_contest(state->content, &state->contest, out);
        pl_end_object(out);
    }
    write_messages(state, out);
    pl_write_int(out, "hatched", state->totals.hatched);
    pl_write_int(out, "kinds", state->totals.kinds);
    pl_write_int(out, "wins", state->totals.wins);
    pl_write_int(out, "deaths", state->totals.deaths);
    pl_story_describe(&state->story, out);
}
