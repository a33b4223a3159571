// The commands of a toy game.
#include "kits/toy/rules/state.h"
#include "kits/toy/words/words.h"

const char *toy_refusal(pl_words words, const toy_state *state, int jar) {
    const toy_jar *its = &state->content->jars.items[jar];
    return state->drops[jar] < its->size ? NULL : PL_SAY(words, SAY_IS_FULL, {"name", its->name});
}

static const char *pour(void *any_state, const pl_command *command, pl_turn *turn) {
    toy_state *state = any_state;
    int jar;
    const char *refusal = pl_arg_thing(command, 0, state->content->things, "jar", &jar, turn);
    if (!refusal) refusal = toy_refusal(turn->words, state, jar);
    if (refusal) return refusal;
    toy_pour(state, jar);
    const toy_jar *its = &state->content->jars.items[jar];
    PL_CUE(turn->watcher, state->drops[jar] < its->size ? TOY_CUE_POUR : TOY_CUE_FULL, its->picture,
           PL_SLOTS({"name", its->name}));
    return NULL;
}

const pl_verb toy_verbs[] = {
    {"pour", "JAR", "Pours one to three drops into a jar.", pour},
    {0},
};
