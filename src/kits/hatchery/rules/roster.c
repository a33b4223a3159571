// Who is who: finding the pet that a command names, and naming and releasing creatures.
#include "kits/hatchery/rules/rules.h"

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
    if (!state->creature_count) return "You have no creature yet.";
    return pl_refuse(turn, "You have no creature \"%s\". Give its name, or its id, such as c%d.",
                     pl_text_clip(turn->arena, word, 40), state->creatures[0].number);
}

const char *hatch_find_pet(hatch_state *state, const char *word, pl_turn *turn, hatch_pet **pet) {
    int64_t nest;
    if (!pl_parse_int(word, &nest)) return hatch_find_creature(state, word, turn, pet);
    hatch_voice voice = hatch_voice_of(state, turn);
    if (nest < 1 || nest > state->tree.branches) {
        return hatch_say(voice, "Choose a {nest} from 1 to %d.", state->tree.branches);
    }
    *pet = &state->nests[nest - 1];
    return (*pet)->number ? NULL : hatch_say(voice, "{Nest} %d is empty.", (int)nest);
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
        return pl_refuse(turn, "A name has 1 to %d letters.", HATCH_NAME_LENGTH);
    }
    hatch_copy_text(creature->name, sizeof creature->name, name);
    return NULL;
}

const char *hatch_do_release(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *creature;
    const char *refusal = hatch_blocks_anything(state);
    if (!refusal) refusal = hatch_find_creature(state, command->args[0], turn, &creature);
    if (refusal) return refusal;
    hatch_gain(state, HATCH_COINS, state->content->species.items[creature->kind].worth);
    hatch_remove_creature(state, creature);
    hatch_cue(state, turn, HATCH_CUE_TRADED, NULL, NULL);
    return NULL;
}
