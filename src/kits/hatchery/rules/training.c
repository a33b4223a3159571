// Training an egg with a minigame.
#include "content/suggest.h"
#include "kits/hatchery/rules/rules.h"

#include <math.h>

static const double fun_from_training = 30;

const char *hatch_blocks_training(const hatch_state *state, hatch_voice voice, const hatch_pet *egg,
                                  const hatch_activity *activity) {
    if (state->sitter) return hatch_blocks_anything(state);
    if (state->play.activity) return "A game is going on. Finish it or stop it first.";
    if (!egg->is_egg) return hatch_say(voice, "Only {eggs} can be trained.");
    if (hatch_is_ready(state, egg)) return "It is ready to hatch, and past training.";
    double effort = hatch_effort(egg, activity->rest);
    if (hatch_need_level(egg, HATCH_REST) >= effort) return NULL;
    return hatch_say(voice, "%s is too tired: that takes %.0f rest. Rock it to sleep.",
                     hatch_pet_name(state, egg), ceil(effort));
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
    if (refusal) return refusal;
    int index = pl_index_get(&content->activity_ids, command->args[1]);
    if (index < 0) return HATCH_UNKNOWN(turn, "activity", command->args[1], content->activities);
    const hatch_activity *activity = &content->activities.items[index];
    refusal = hatch_blocks_training(state, hatch_voice_of(state, turn), egg, activity);
    if (refusal) return refusal;
    hatch_disturb(state, egg, turn);
    hatch_change_need(egg, HATCH_REST, -hatch_effort(egg, activity->rest));
    hatch_play_begin(&state->play, activity, pl_random_bits(&state->random));
    state->trainee = egg->number;
    state->play_milliseconds = 0;
    hatch_cue(state, turn, HATCH_CUE_TRAINING, egg, NULL);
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
    if (egg) {
        double share = (double)state->last_score / HATCH_PERFECT;
        hatch_train(state, egg, activity->stat, share * activity->points);
        hatch_change_need(egg, HATCH_FUN, share * fun_from_training);
    }
    hatch_cue(state, turn, HATCH_CUE_TRAINED, egg, NULL);
    hatch_settle(state);
}

const char *hatch_do_play(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_play *play = &state->play;
    if (!play->activity) return "No game is going on. Begin one with \"train\".";
    int input = hatch_play_find_input(play, command->args[0]);
    if (input < 0) {
        const hatch_minigame_rules *rules = hatch_rules_of(play);
        return pl_refuse(turn, "In this game, play %s.",
                         rules->inputs
                             ? pl_choices_text(turn->arena, rules->inputs, -1)
                             : pl_format(turn->arena, "a number from 1 to %d", rules->cells));
    }
    if (hatch_play_input(play, input) != HATCH_NOTHING) hatch_cue_verdict(play, turn);
    return NULL;
}

const char *hatch_do_stop(hatch_state *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    if (!state->play.activity) return "No game is going on.";
    hatch_end_training(state, turn);
    return NULL;
}
