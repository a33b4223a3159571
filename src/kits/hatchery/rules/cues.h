// What the rules tell whoever is watching. Without a watcher, these do nothing.
#pragma once

#include "kits/hatchery/rules/state.h"

typedef enum {
    HATCH_CUE_FED,
    HATCH_CUE_CLEANED,
    HATCH_CUE_TICKLED,
    HATCH_CUE_ENTERTAINED,
    HATCH_CUE_ROCKED,
    HATCH_CUE_ANNOYED,
    HATCH_CUE_GREETED,
    HATCH_CUE_TRADED,
    HATCH_CUE_COLLECTED,
    HATCH_CUE_TREE,
    HATCH_CUE_TRAINING,
    HATCH_CUE_TRAINED,
    HATCH_CUE_TOUCH,
    HATCH_CUE_MISS,
    HATCH_CUE_HIT,
    HATCH_CUE_GREAT,
    HATCH_CUE_CRACK,
    HATCH_CUE_HATCHED,
    HATCH_CUE_START,
    HATCH_CUE_FINISH,
    HATCH_CUE_VICTORY,
    HATCH_CUES
} hatch_cue_type;

void hatch_cue(pl_turn *turn, hatch_cue_type type);
// A pet answers with a phrase. `good` is what it was given, or -1.
void hatch_cue_reaction(const hatch_state *state, pl_turn *turn, hatch_cue_type type,
                        const hatch_pet *pet, int phrase, int good);
void hatch_cue_verdict(const hatch_play *play, pl_turn *turn);
void hatch_cue_contest(pl_turn *turn, const hatch_contest *contest);
void hatch_cue_return(pl_turn *turn, double seconds_away);
// Two hooks of pl_kit_online.
void hatch_show_arrival(const void *earlier, void *later, pl_turn *turn);
void hatch_show_replay(pl_session *session, const pl_json *replay);
