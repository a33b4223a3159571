// Turns what the rules report into sounds and things for the screens to show.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

static const pl_sound whistle = PL_SOUND({PL_SINE, 0, 0.3F, 1900, 2200, 0.12F});

const pl_cue hatch_cues[HATCH_CUES + 1] = {
    [HATCH_CUE_FED] = {"feed", PL_TONES({PL_NOISE, 0, 0.07F, 900, 500, 0.3F},
                                        {PL_NOISE, 0.14F, 0.07F, 800, 400, 0.3F},
                                        {PL_SINE, 0.3F, 0.14F, 440, 660, 0.2F})},
    [HATCH_CUE_CLEANED] = {"clean", PL_TONES({PL_SINE, 0, 0.07F, 500, 1000, 0.2F},
                                             {PL_SINE, 0.09F, 0.07F, 700, 1400, 0.2F},
                                             {PL_SINE, 0.2F, 0.07F, 600, 1600, 0.2F})},
    [HATCH_CUE_TICKLED] = {"tickle", PL_TONES({PL_TRIANGLE, 0, 0.07F, 880, 1050, 0.2F},
                                              {PL_TRIANGLE, 0.1F, 0.07F, 990, 1170, 0.2F},
                                              {PL_TRIANGLE, 0.2F, 0.1F, 880, 1320, 0.2F})},
    [HATCH_CUE_ENTERTAINED] = {"entertain", PL_TONES({PL_FLUTE, 0, 0.15F, 523, 0, 0.2F},
                                                     {PL_FLUTE, 0.15F, 0.15F, 659, 0, 0.2F},
                                                     {PL_FLUTE, 0.3F, 0.15F, 587, 0, 0.2F},
                                                     {PL_FLUTE, 0.45F, 0.3F, 784, 0, 0.2F})},
    [HATCH_CUE_ROCKED] = {"rock", PL_TONES({PL_BELL, 0, 0.5F, 784, 0, 0.15F},
                                           {PL_BELL, 0.3F, 0.5F, 659, 0, 0.15F},
                                           {PL_BELL, 0.6F, 0.9F, 523, 0, 0.15F})},
    [HATCH_CUE_ANNOYED] = {"annoy", PL_TONES({PL_SAW, 0, 0.25F, 180, 110, 0.12F})},
    [HATCH_CUE_GREETED] = {"greet", &pl_sound_tap},
    [HATCH_CUE_TRADED] = {"trade", &pl_sound_bought},
    [HATCH_CUE_COLLECTED] = {"collect", &pl_sound_coins},
    [HATCH_CUE_TREE] = {"grow", &pl_sound_improved},
    [HATCH_CUE_TRAINING] = {"train", &whistle},
    [HATCH_CUE_TRAINED] = {"trained", &pl_sound_improved},
    [HATCH_CUE_TOUCH] = {"touch", &pl_sound_tap},
    [HATCH_CUE_MISS] = {"miss", PL_TONES({PL_SINE, 0, 0.18F, 170, 60, 0.4F})},
    [HATCH_CUE_HIT] = {"hit", &pl_sound_coins},
    [HATCH_CUE_GREAT] = {"great", PL_TONES({PL_PLUCK, 0, 0.2F, 784, 0, 0.22F},
                                           {PL_PLUCK, 0.07F, 0.2F, 988, 0, 0.22F},
                                           {PL_PLUCK, 0.14F, 0.35F, 1319, 0, 0.22F})},
    [HATCH_CUE_CRACK] = {"crack", PL_TONES({PL_NOISE, 0, 0.05F, 2600, 1400, 0.4F})},
    [HATCH_CUE_HATCHED] = {"hatch", &pl_sound_won},
    [HATCH_CUE_START] = {"start", &whistle},
    [HATCH_CUE_FINISH] = {"finish", &pl_sound_tap},
    [HATCH_CUE_VICTORY] = {"victory", &pl_sound_won},
};

void hatch_stage_cue(const hatch_screen *screen, pl_stage *stage, hatch_cue_type type) {
    const char *recording = pl_recording_find(&screen->ui->game->info.recordings,
                                              PL_RECORDING_SOUND, hatch_cues[type].name);
    pl_stage_sound(stage, recording ? &(pl_sound){.recording = recording} : hatch_cues[type].sound);
}

void hatch_cue(pl_turn *turn, hatch_cue_type type) {
    hatch_view *view = turn->view;
    if (!view) return;
    pl_cue_play(turn->watcher, type, NULL);
    if (type == HATCH_CUE_TRADED || type == HATCH_CUE_COLLECTED)
        pl_event_flash(turn->events, "purse", "pop");
    if (type == HATCH_CUE_TREE) pl_event_flash(turn->events, "tree-care", "pop");
    if (type == HATCH_CUE_TRAINING) view->pointer_down = false;
    if (type == HATCH_CUE_TRAINED) view->trained = true;
}

// Care that has another name gets the author's reply, or plain thanks.
const char *hatch_reaction_text(const hatch_content *content, pl_words words,
                                const hatch_view *view) {
    static const int replies[] = {[HATCH_FEED] = SAY_REPLY_FEED,
                                  [HATCH_WASH] = SAY_REPLY_CLEAN,
                                  [HATCH_TICKLE] = SAY_REPLY_TICKLE,
                                  [HATCH_ENTERTAIN] = SAY_REPLY_ENTERTAIN,
                                  [HATCH_ROCK] = SAY_REPLY_ROCK};
    int phrase = view->reaction.phrase;
    for (int care = 0; care < PL_COUNT(replies); care++) {
        if (phrase != replies[care]) continue;
        if (content->care[care].reply) return content->care[care].reply;
        if (content->care[care].name) return PL_SAY(words, SAY_REPLY_THANKS);
    }
    if (phrase != SAY_WISH_OTHER) return PL_SAY(words, phrase);
    return PL_SAY(words, phrase, {"need", hatch_need_name(content, words, view->reaction.need)});
}

void hatch_cue_reaction(const hatch_state *state, pl_turn *turn, hatch_cue_type type,
                        const hatch_pet *pet, int phrase, int good) {
    hatch_view *view = turn->view;
    if (!view) return;
    hatch_cue(turn, type);
    view->reaction.showing = true;
    view->reaction.serial++;
    view->reaction.type = type;
    view->reaction.is_egg = pet->is_egg;
    view->reaction.number = pet->number;
    view->reaction.phrase = phrase;
    view->reaction.good = good;
    pl_words words = hatch_words_of(state, turn);
    pl_event_announce(turn->events,
                      PL_SAY(words, SAY_REPLY_SPOKEN, {"name", hatch_pet_name(state, words, pet)},
                             {"words", hatch_reaction_text(state->content, words, view)}));
}

void hatch_cue_contest(pl_turn *turn, const hatch_contest *contest) {
    hatch_view *view = turn->view;
    if (!view) return;
    view->contest = *contest;
    view->show = contest->count ? HATCH_SHOW_RACING : HATCH_SHOW_NOTHING;
    view->show_serial++;
    view->trained = false;
}

void hatch_cue_return(pl_turn *turn, double seconds_away) {
    hatch_view *view = turn->view;
    if (!view) return;
    view->away_seconds += seconds_away;
    view->trained = false;
}

void hatch_cue_verdict(const hatch_play *play, pl_turn *turn) {
    static const hatch_cue_type cues[] = {[HATCH_TOUCH] = HATCH_CUE_TOUCH,
                                          [HATCH_MISS] = HATCH_CUE_MISS,
                                          [HATCH_HIT] = HATCH_CUE_HIT,
                                          [HATCH_GREAT] = HATCH_CUE_GREAT};
    if (play->verdict != HATCH_NOTHING) hatch_cue(turn, cues[play->verdict]);
}

// The commands that a hub decides have made no cues on this page, so they are told from the change.
void hatch_show_arrival(const void *earlier, void *later, pl_turn *turn) {
    const hatch_state *before = earlier, *after = later;
    hatch_view *view = turn->view;
    if (!view) return;
    if (!before) {
        *view = (hatch_view){0};
        int64_t absence = after->time - after->visited;
        if (absence >= HATCH_HOUR) view->away_seconds = (double)absence / hatch_pace(after);
        return;
    }
    if (after->contest.count && after->contest.seed != before->contest.seed) {
        hatch_cue_contest(turn, &after->contest);
    }
    if (after->play.activity && after->play.seed != before->play.seed) {
        hatch_cue(turn, HATCH_CUE_TRAINING);
    }
    if (before->play.activity && !after->play.activity) view->trained = true;
    for (int i = 0; i < after->tree.branches; i++) {
        const hatch_pet *egg = &after->nests[i];
        if (egg->number > before->totals.eggs) {
            hatch_cue_reaction(after, turn, HATCH_CUE_GREETED, egg, SAY_REPLY_HELLO, -1);
        }
    }
}

void hatch_show_replay(pl_session *session, const pl_json *replay) {
    pl_arena scratch = {0};
    pl_restore restore = {.arena = &scratch};
    hatch_contest contest;
    hatch_read_contest(session->game->content, &restore, replay, &contest);
    if (!restore.damage) hatch_cue_contest(&(pl_turn){.view = session->view.kit}, &contest);
    pl_arena_free(&scratch);
}
