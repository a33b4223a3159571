// Turns what the rules report into sounds, toasts and things for the screens to show.
#include "kits/hatchery/screens/screens.h"

static const hatch_sound cue_sounds[] = {
    [HATCH_CUE_FED] = HATCH_SOUND_MUNCH,        [HATCH_CUE_CLEANED] = HATCH_SOUND_BUBBLES,
    [HATCH_CUE_TICKLED] = HATCH_SOUND_GIGGLE,   [HATCH_CUE_ENTERTAINED] = HATCH_SOUND_TUNE,
    [HATCH_CUE_ANNOYED] = HATCH_SOUND_GRUMBLE,  [HATCH_CUE_ROCKED] = HATCH_SOUND_LULLABY,
    [HATCH_CUE_GREETED] = HATCH_SOUND_POP,      [HATCH_CUE_TRADED] = HATCH_SOUND_COIN,
    [HATCH_CUE_COLLECTED] = HATCH_SOUND_COIN,   [HATCH_CUE_TREE] = HATCH_SOUND_SPARKLE,
    [HATCH_CUE_TRAINING] = HATCH_SOUND_WHISTLE, [HATCH_CUE_TRAINED] = HATCH_SOUND_SPARKLE,
};

int hatch_skin_in_view(const void *view) {
    return ((const hatch_view *)view)->skin - 1;
}

static void react(const hatch_state *state, pl_turn *turn, hatch_cue_type type,
                  const hatch_pet *pet, const char *text) {
    hatch_view *view = turn->view;
    bool fed = type == HATCH_CUE_FED;
    view->reaction.showing = true;
    view->reaction.serial++;
    view->reaction.type = type;
    view->reaction.is_egg = pet->is_egg;
    view->reaction.number = pet->number;
    view->reaction.good = fed ? pl_index_get(&state->content->good_ids, text) : -1;
    hatch_copy_text(view->reaction.words, sizeof view->reaction.words, fed ? "Yum!" : text);
    pl_event_announce(turn->events, pl_format(turn->arena, "%s: %s", hatch_pet_name(state, pet),
                                              view->reaction.words));
}

static void show_contest(hatch_view *view, const hatch_contest *contest) {
    view->contest = *contest;
    view->show = contest->count ? HATCH_SHOW_RACING : HATCH_SHOW_NOTHING;
    view->show_serial++;
    view->trained = false;
}

void hatch_cue(const hatch_state *state, pl_turn *turn, hatch_cue_type type, const hatch_pet *pet,
               const char *text) {
    hatch_view *view = turn->view;
    if (!view) return;
    if ((int)type < PL_COUNT(cue_sounds))
        pl_event_sound(turn->events, &hatch_sounds[cue_sounds[type]]);
    double seconds = 0;
    switch (type) {
    case HATCH_CUE_TRADED: pl_event_flash(turn->events, "purse", "pop"); break;
    case HATCH_CUE_COLLECTED:
        pl_event_flash(turn->events, "purse", "pop");
        pl_event_toast(turn->events, "good", "builtin:basket", text);
        break;
    case HATCH_CUE_TREE: pl_event_flash(turn->events, "tree-care", "pop"); break;
    case HATCH_CUE_TRAINING: view->pointer_down = false; break;
    case HATCH_CUE_TRAINED: view->trained = true; break;
    case HATCH_CUE_CONTEST: show_contest(view, &state->contest); break;
    case HATCH_CUE_RETURNED:
        if (pl_parse_number(text, &seconds)) view->away_seconds += seconds;
        view->trained = false;
        break;
    default:
        if (pet) react(state, turn, type, pet, text);
        if (!pet) pl_event_toast(turn->events, "", "builtin:sparkles", text);
    }
}

void hatch_cue_verdict(const hatch_play *play, pl_turn *turn) {
    static const hatch_sound sounds[] = {[HATCH_TOUCH] = HATCH_SOUND_POP,
                                         [HATCH_MISS] = HATCH_SOUND_THUD,
                                         [HATCH_HIT] = HATCH_SOUND_COIN,
                                         [HATCH_GREAT] = HATCH_SOUND_SPARKLE};
    if (play->verdict != HATCH_NOTHING)
        pl_event_sound(turn->events, &hatch_sounds[sounds[play->verdict]]);
}

// The commands that a hub decides have made no cues on this page, so they are told from the change.
void hatch_show_arrival(const void *earlier, void *later, pl_turn *turn) {
    const hatch_state *before = earlier, *after = later;
    hatch_view *view = turn->view;
    if (!view) return;
    if (!before) {
        *view = (hatch_view){.skin = view->skin};
        int64_t absence = after->time - after->visited;
        if (absence >= HATCH_HOUR) view->away_seconds = (double)absence / hatch_pace(after);
        return;
    }
    if (after->contest.count && after->contest.seed != before->contest.seed) {
        show_contest(view, &after->contest);
    }
    if (after->play.activity && after->play.seed != before->play.seed) {
        hatch_cue(after, turn, HATCH_CUE_TRAINING, NULL, NULL);
    }
    if (before->play.activity && !after->play.activity) view->trained = true;
    for (int i = 0; i < after->tree.branches; i++) {
        const hatch_pet *egg = &after->nests[i];
        if (egg->number > before->totals.eggs) {
            hatch_cue(after, turn, HATCH_CUE_GREETED, egg, "Hello!");
        }
    }
}

void hatch_show_replay(pl_session *session, const pl_json *replay) {
    pl_arena scratch = {0};
    pl_restore restore = {.arena = &scratch, .state = replay};
    hatch_contest contest;
    hatch_read_contest(session->game->content, &restore, replay, &contest);
    if (!restore.damage) show_contest(session->view.kit, &contest);
    pl_arena_free(&scratch);
}
