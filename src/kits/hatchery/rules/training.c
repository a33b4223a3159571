// Training an egg with a minigame.

#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

static const double fun_from_training = 30;

const char *hatch_blocks_training(const hatch_state *state, pl_words words, const hatch_pet *egg,
                                  const hatch_activity *activity) {
    if (state->sitter) return hatch_blocks_anything(state, words);
    if (state->play.activity) return PL_SAY(words, SAY_REFUSE_GAME_GOING);
    if (!egg->is_egg) return PL_SAY(words, SAY_REFUSE_TRAIN_CREATURE);
    if (hatch_is_ready(state, egg)) return PL_SAY(words, SAY_REFUSE_TRAIN_READY);
    double effort = hatch_effort(egg, activity->rest);
    if (hatch_need_level(egg, HATCH_REST) >= effort) return NULL;
    return hatch_too_tired(state, words, egg, SAY_REFUSE_TRAIN_TIRED, effort);
}

hatch_pet *hatch_trainee(const hatch_state *state) {
    for (int i = 0; i < state->tree.branches; i++) {
        const hatch_pet *egg = &state->nests[i];
        if (egg->number && egg->number == state->trainee) return (hatch_pet *)egg;
    }
    return NULL;
}

const char *hatch_do_train(hatch_state *state, const pl_command *command, pl_turn *turn) {
    const hatch_content *content = state->content;
    hatch_pet *egg;
    const char *refusal = hatch_find_pet(state, command->args[0], turn, &egg);
    int index = 0;
    if (!refusal) refusal = pl_arg_thing(command, 1, content->things, "activity", &index, turn);
    if (refusal) return refusal;
    const hatch_activity *activity = &content->activities.items[index];
    refusal = hatch_blocks_training(state, turn->words, egg, activity);
    if (refusal) return refusal;
    hatch_disturb(state, egg, turn);
    hatch_change_need(egg, HATCH_REST, -hatch_effort(egg, activity->rest));
    hatch_play_begin(&state->play, activity, pl_random_bits(&state->random));
    state->trainee = egg->number;
    state->play_milliseconds = 0;
    hatch_cue(turn, HATCH_CUE_TRAINING);
    return NULL;
}

void hatch_end_training(hatch_state *state, pl_turn *turn) {
    const hatch_activity *activity = state->play.activity;
    hatch_pet *egg = hatch_trainee(state);
    state->last_activity = (int)(activity - state->content->activities.items);
    state->last_score = hatch_play_score(&state->play);
    state->totals.trainings = PL_MIN(state->totals.trainings + 1, HATCH_MAX_COUNT);
    state->play = (hatch_play){0};
    state->play_milliseconds = 0;
    state->last_gain = 0;
    if (egg) {
        double share = (double)state->last_score / HATCH_PERFECT;
        int before = egg->trained[activity->stat];
        hatch_train(state, egg, activity->stat, share * activity->points);
        state->last_gain = egg->trained[activity->stat] - before;
        hatch_change_need(egg, HATCH_FUN, share * fun_from_training);
    }
    hatch_cue(turn, HATCH_CUE_TRAINED);
    hatch_settle(state);
}

const char *hatch_do_play(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_play *play = &state->play;
    if (!play->activity) return PL_SAY(turn->words, SAY_REFUSE_NO_GAME);
    int input = hatch_play_find_input(play, command->args[0]);
    if (input < 0) {
        const hatch_minigame_rules *rules = hatch_rules_of(play);
        if (!rules->inputs)
            return PL_SAY(turn->words, SAY_REFUSE_INPUT_NUMBER, {"n", .number = rules->cells});
        pl_texts inputs = {0};
        for (const char *const *name = rules->inputs; *name; name++)
            *PL_PUSH(turn->arena, inputs) = *name;
        return PL_SAY(turn->words, SAY_REFUSE_INPUT_WORD,
                      {"choices", pl_quoted_choices(turn->words, inputs)});
    }
    if (hatch_play_input(play, input) != HATCH_NOTHING) hatch_cue_verdict(play, turn);
    return NULL;
}

const char *hatch_do_stop(hatch_state *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    if (!state->play.activity) return PL_SAY(turn->words, SAY_REFUSE_NO_GAME);
    hatch_end_training(state, turn);
    return NULL;
}
