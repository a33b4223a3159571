// Who is who: finding the pet that a command names, and naming and releasing creatures.
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/verbs.h"

#include <string.h>

const char *hatch_pet_word(const hatch_state *state, pl_arena *arena, const hatch_pet *pet) {
    return pet->is_egg ? pl_format(arena, "%d", (int)(pet - state->nests) + 1)
                       : pl_format(arena, "c%d", pet->number);
}

const char *hatch_find_creature(hatch_state *state, const char *word, pl_turn *turn,
                                hatch_pet **creature) {
    int64_t place = 0, number = 0;
    if (!pl_parse_int(word, &place) && word[0] == 'c') pl_parse_int(word + 1, &number);
    // An id or a place comes before a name, and a name before a kind.
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < state->creature_count; i++) {
            hatch_pet *found = *creature = &state->creatures[i];
            if (pass == 0 && (found->number == number || place == i + 1)) return NULL;
            if (pass == 1 && pl_text_is_any_case(found->name, word)) return NULL;
            if (pass == 2 && pl_text_is(state->content->species.items[found->kind].id, word)) {
                return NULL;
            }
        }
    }
    *creature = NULL;
    if (!state->creature_count) return PL_SAY(turn->words, SAY_REFUSE_NO_CREATURE_YET);
    return PL_SAY(turn->words, SAY_REFUSE_NO_SUCH_CREATURE,
                  {"word", pl_text_clip(turn->arena, word, 40)},
                  {"id", hatch_pet_word(state, turn->arena, state->creatures)});
}

const char *hatch_find_pet(hatch_state *state, const char *word, pl_turn *turn, hatch_pet **pet) {
    int64_t nest;
    if (!pl_parse_int(word, &nest)) return hatch_find_creature(state, word, turn, pet);

    if (nest < 1 || nest > state->tree.branches) {
        return PL_SAY(turn->words, SAY_REFUSE_NEST_RANGE, {"n", .number = state->tree.branches});
    }
    *pet = &state->nests[nest - 1];
    return (*pet)->number
               ? NULL
               : PL_SAY(turn->words, SAY_REFUSE_NEST_EMPTY, {"n", .number = (double)nest});
}

static bool is_plain_text(const char *text) {
    for (size_t left = strlen(text); left;) {
        uint32_t codepoint;
        int size = pl_utf8_decode(text, left, &codepoint);
        if (!size || codepoint < ' ' || codepoint == 0x7f) return false;
        text += size;
        left -= (size_t)size;
    }
    return true;
}

const char *hatch_do_name(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *creature;
    const char *refusal = hatch_find_creature(state, command->args[0], turn, &creature);
    if (refusal) return refusal;
    const char *name = pl_text_trim(turn->arena, command->args[1]);
    if (!*name || !is_plain_text(name) || pl_text_width(name) > HATCH_NAME_LENGTH) {
        return PL_SAY(turn->words, SAY_REFUSE_BAD_NAME, {"n", .number = HATCH_NAME_LENGTH});
    }
    pl_text_copy_into(creature->name, sizeof creature->name, name);
    creature->is_named = true;
    return NULL;
}

const char *hatch_do_release(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *creature;
    const char *refusal = hatch_blocks_anything(state, turn->words);
    if (!refusal) refusal = hatch_find_creature(state, command->args[0], turn, &creature);
    if (refusal) return refusal;
    hatch_gain(state, HATCH_COINS, state->content->species.items[creature->kind].worth);
    hatch_remove_creature(state, creature);
    hatch_cue(turn, HATCH_CUE_TRADED);
    return NULL;
}
