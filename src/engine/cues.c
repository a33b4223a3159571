#include "engine/cues.h"

#include "engine/session.h"
#include "engine/ui.h"

const pl_sound pl_sound_won =
    PL_SOUND({PL_FLUTE, 0, 0.2F, 523, 0, 0.3F}, {PL_FLUTE, 0.18F, 0.2F, 659, 0, 0.3F},
             {PL_FLUTE, 0.36F, 0.2F, 784, 0, 0.3F}, {PL_FLUTE, 0.54F, 0.9F, 1047, 0, 0.3F},
             {PL_BELL, 0.54F, 1.6F, 523, 0, 0.2F}, {PL_BELL, 0.54F, 1.6F, 1319, 0, 0.12F});
const pl_sound pl_sound_lost =
    PL_SOUND({PL_TRIANGLE, 0, 0.3F, 392, 0, 0.3F}, {PL_TRIANGLE, 0.3F, 0.3F, 330, 0, 0.3F},
             {PL_TRIANGLE, 0.6F, 0.9F, 262, 0, 0.3F});
const pl_sound pl_sound_bought =
    PL_SOUND({PL_PLUCK, 0, 0.14F, 392, 0, 0.3F}, {PL_PLUCK, 0.06F, 0.25F, 587, 0, 0.3F});
const pl_sound pl_sound_improved =
    PL_SOUND({PL_BELL, 0, 0.4F, 523, 0, 0.25F}, {PL_BELL, 0.08F, 0.4F, 659, 0, 0.25F},
             {PL_BELL, 0.16F, 0.7F, 1047, 0, 0.25F});
const pl_sound pl_sound_unlocked =
    PL_SOUND({PL_BELL, 0.1F, 0.5F, 880, 0, 0.14F}, {PL_BELL, 0.22F, 0.8F, 1319, 0, 0.14F});
const pl_sound pl_sound_warning =
    PL_SOUND({PL_TRIANGLE, 0, 0.2F, 330, 0, 0.3F}, {PL_TRIANGLE, 0.22F, 0.35F, 247, 0, 0.3F});
const pl_sound pl_sound_refused = PL_SOUND({PL_TRIANGLE, 0, 0.16F, 196, 147, 0.25F});
const pl_sound pl_sound_tap = PL_SOUND({PL_PLUCK, 0, 0.1F, 660, 0, 0.18F});
const pl_sound pl_sound_coins =
    PL_SOUND({PL_BELL, 0, 0.18F, 1319, 0, 0.16F}, {PL_BELL, 0.07F, 0.4F, 1760, 0, 0.16F});

void pl_sound_play(pl_session *session, const char *name, const pl_sound *sound) {
    if (!session) return;
    const char *recording =
        pl_recording_find(&session->game->info.recordings, PL_RECORDING_SOUND, name);
    pl_event_sound(session->events, recording ? &(pl_sound){.recording = recording} : sound);
}

static const pl_sound *scaled(pl_arena *arena, const pl_sound *sound, float gain) {
    if (!sound || gain == 0) return sound;
    pl_sound copy = pl_sound_copy(arena, sound);
    for (int i = 0; i < copy.count; i++) ((pl_tone *)copy.tones)[i].gain *= gain;
    return pl_copy(arena, &copy, sizeof copy);
}

bool pl_cue_play(pl_session *session, int cue, const pl_cue_details *details) {
    if (!session || !session->events) return false;
    const pl_cue *row = &session->game->kit->cues[cue];
    pl_view_state *view = &session->view;
    if (row->pause > 0 && view->seconds < view->cues_resume[cue]) return false;
    view->cues_resume[cue] = view->seconds + row->pause;
    pl_cue_details own = details ? *details : (pl_cue_details){0};
    pl_words words = pl_words_of(session->game, session->events->arena);
    pl_sound_play(session, row->name,
                  scaled(words.arena, own.sound ? own.sound : row->sound, own.gain));
    if (row->phrase)
        pl_event_toast(session->events, row->style, own.picture,
                       pl_say(words, row->phrase, own.slots));
    return true;
}

void pl_music_play(pl_ui *ui, const char *name, const pl_music *music) {
    const char *recording = pl_recording_find(&ui->game->info.recordings, PL_RECORDING_MUSIC, name);
    ui->music = music;
    if (!recording) return;
    pl_music recorded = {
        .key = recording, .sound.recording = recording, .muffled = music && music->muffled};
    ui->music = pl_copy(ui->arena, &recorded, sizeof recorded);
}
