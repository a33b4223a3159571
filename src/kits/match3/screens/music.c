// Composes a stop's loop: two tunes of two bars, as A A B A, over a drone and broken chords.
#include "kits/match3/screens/sound.h"

#include "base/maths.h"
#include "base/random.h"

enum { BAR = 8, PHRASE = 2 * BAR, PHRASES = 8, REST = -99 }; // lengths in quavers

typedef struct {
    pl_wave wave;
    float ring; // how long a note sounds, in lengths of the note
    float gain;
    int octave;   // of the tune, above the key
    bool doubled; // by a second string, slightly out of tune
} voice;

// In the order of m3_instrument_names: harp, lyre, oud, flute, bell.
static const voice voices[] = {
    {PL_PLUCK, 3.0F, .22F, 1, false}, {PL_PLUCK, 1.8F, .2F, 2, false},
    {PL_PLUCK, 1.2F, .16F, 1, true},  {PL_FLUTE, 1.0F, .13F, 2, false},
    {PL_BELL, 3.5F, .1F, 2, false},
};

typedef struct {
    pl_arena *arena;
    m3_music music;
    float quaver; // seconds
    PL_LIST_OF(pl_tone) tones;
} score;

float m3_note_hertz(const m3_music *music, int note) {
    int length = PL_MAX(music->steps.count, 1);
    int place = (note % length + length) % length;
    int octave = (note - place) / length;
    int step = music->steps.count > 0 ? music->steps.items[place] : 0;
    return (float)(music->hertz * pl_pow(2, octave + step / 12.0));
}

static void sound_note(score *s, pl_wave wave, int at, float quavers, float hertz, float gain) {
    *PL_PUSH(s->arena, s->tones) =
        (pl_tone){wave, (float)at * s->quaver, quavers * s->quaver, hertz, 0, gain};
}

// Mostly steps, with notes likelier on the beat, and a breath at the end.
static void compose(pl_random *random, int tune[PHRASE], int first, int highest) {
    static const int moves[] = {-2, -1, -1, -1, 1, 1, 1, 2, 3, -3};
    int note = first;
    for (int at = 0; at < PHRASE; at++) {
        bool sounds = at % 4 == 0 || pl_random_chance(random, at % 2 ? 0.3 : 0.7);
        tune[at] = sounds && at <= PHRASE - 4 ? note : REST;
        if (tune[at] == REST) continue;
        int move = moves[pl_random_below(random, PL_COUNT(moves))];
        note += note + move < -1 || note + move > highest ? -move : move;
    }
}

static void play_tune(score *s, const int tune[PHRASE], int start, bool goes_home) {
    const voice *v = &voices[PL_CLAMP(s->music.instrument, 0, PL_COUNT(voices) - 1)];
    for (int at = 0; at < PHRASE; at++) {
        if (tune[at] == REST) continue;
        int length = 1;
        while (at + length < PHRASE && tune[at + length] == REST) length++;
        int note = goes_home && at + length == PHRASE ? 0 : tune[at];
        float hertz = m3_note_hertz(&s->music, note) * (float)(1 << v->octave);
        float quavers = PL_MIN((float)length * v->ring, BAR);
        float gain = v->gain * (at % 4 == 0 ? 1 : .75F);
        sound_note(s, v->wave, start + at, quavers, hertz, gain);
        if (v->doubled) sound_note(s, v->wave, start + at, quavers, hertz * 1.005F, gain * .6F);
    }
}

static void accompany(score *s, int start, int root) {
    static const int chord[] = {0, 4, 2, 4};
    sound_note(s, PL_SINE, start, BAR, m3_note_hertz(&s->music, root) / 2, .12F);
    for (int i = 0; i < PL_COUNT(chord); i++) {
        int note = root + chord[i] * s->music.steps.count / 7;
        sound_note(s, PL_PLUCK, start + 2 * i, 4, m3_note_hertz(&s->music, note), .09F);
    }
}

pl_music m3_stop_music(pl_arena *arena, const m3_stop *stop, bool muffled) {
    pl_music music = {.muffled = muffled};
    uint64_t seed = 0;
    for (const char *letter = stop->id; *letter; letter++) seed = pl_mix(seed + (uint8_t)*letter);
    pl_random random = pl_random_from(seed, 0);
    score s = {arena, stop->music, .3F + .02F * (float)pl_random_below(&random, 5)};
    // Whatever octave the key is written in, the piece stays where small speakers can play it.
    while (s.music.hertz > 220) s.music.hertz /= 2;
    while (s.music.hertz > 0 && s.music.hertz < 110) s.music.hertz *= 2;

    int length = PL_MAX(s.music.steps.count, 1);
    int tunes[3][PHRASE];
    for (int i = 0; i < 3; i++) compose(&random, tunes[i], i * length * 2 / 7, length + 1);
    static const int form[PHRASES] = {0, 0, 1, 0, -1, 2, 1, 0}; // -1: the tune rests
    static const int roots[2 * PHRASES] = {0, 0, 3, 0, 3, 4, 0, 0, 0, -2, 3, 0, -2, 4, 3, 0};
    for (int phrase = 0; phrase < PHRASES; phrase++) {
        if (form[phrase] >= 0) play_tune(&s, tunes[form[phrase]], phrase * PHRASE, phrase % 2);
    }
    for (int bar = 0; bar < 2 * PHRASES; bar++) accompany(&s, bar * BAR, roots[bar] * length / 7);
    music.key = stop->id;
    music.sound = (pl_sound){NULL, s.tones.items, s.tones.count};
    music.seconds = s.quaver * PHRASE * PHRASES;
    return music;
}
