// The sound effects, and a music-box waltz.
#include "base/maths.h"
#include "kits/hatchery/screens/screens.h"

const pl_sound hatch_sounds[] = {
    [HATCH_SOUND_MUNCH] =
        PL_SOUND({PL_NOISE, 0, 0.07F, 900, 500, 0.3F}, {PL_NOISE, 0.14F, 0.07F, 800, 400, 0.3F},
                 {PL_SINE, 0.3F, 0.14F, 440, 660, 0.2F}),
    [HATCH_SOUND_BUBBLES] =
        PL_SOUND({PL_SINE, 0, 0.07F, 500, 1000, 0.2F}, {PL_SINE, 0.09F, 0.07F, 700, 1400, 0.2F},
                 {PL_SINE, 0.2F, 0.07F, 600, 1600, 0.2F}),
    [HATCH_SOUND_GIGGLE] = PL_SOUND({PL_TRIANGLE, 0, 0.07F, 880, 1050, 0.2F},
                                    {PL_TRIANGLE, 0.1F, 0.07F, 990, 1170, 0.2F},
                                    {PL_TRIANGLE, 0.2F, 0.1F, 880, 1320, 0.2F}),
    [HATCH_SOUND_TUNE] =
        PL_SOUND({PL_FLUTE, 0, 0.15F, 523, 0, 0.2F}, {PL_FLUTE, 0.15F, 0.15F, 659, 0, 0.2F},
                 {PL_FLUTE, 0.3F, 0.15F, 587, 0, 0.2F}, {PL_FLUTE, 0.45F, 0.3F, 784, 0, 0.2F}),
    [HATCH_SOUND_GRUMBLE] = PL_SOUND({PL_SAW, 0, 0.25F, 180, 110, 0.12F}),
    [HATCH_SOUND_LULLABY] =
        PL_SOUND({PL_BELL, 0, 0.5F, 784, 0, 0.15F}, {PL_BELL, 0.3F, 0.5F, 659, 0, 0.15F},
                 {PL_BELL, 0.6F, 0.9F, 523, 0, 0.15F}),
    [HATCH_SOUND_POP] = PL_SOUND({PL_SINE, 0, 0.07F, 380, 760, 0.22F}),
    [HATCH_SOUND_COIN] =
        PL_SOUND({PL_BELL, 0, 0.1F, 988, 0, 0.18F}, {PL_BELL, 0.08F, 0.3F, 1319, 0, 0.18F}),
    [HATCH_SOUND_SPARKLE] =
        PL_SOUND({PL_PLUCK, 0, 0.2F, 784, 0, 0.22F}, {PL_PLUCK, 0.07F, 0.2F, 988, 0, 0.22F},
                 {PL_PLUCK, 0.14F, 0.35F, 1319, 0, 0.22F}),
    [HATCH_SOUND_CRACK] = PL_SOUND({PL_NOISE, 0, 0.05F, 2600, 1400, 0.4F}),
    [HATCH_SOUND_FANFARE] = PL_SOUND(
        {PL_TRIANGLE, 0, 0.14F, 523, 0, 0.25F}, {PL_TRIANGLE, 0.14F, 0.14F, 659, 0, 0.25F},
        {PL_TRIANGLE, 0.28F, 0.14F, 784, 0, 0.25F}, {PL_BELL, 0.42F, 0.8F, 1047, 0, 0.25F}),
    [HATCH_SOUND_WHISTLE] = PL_SOUND({PL_SINE, 0, 0.3F, 1900, 2200, 0.12F}),
    [HATCH_SOUND_THUD] = PL_SOUND({PL_SINE, 0, 0.18F, 170, 60, 0.4F}),
};

static float hertz_of(int semitones_from_c) {
    return (float)(523.25 * pl_pow(2, semitones_from_c / 12.0));
}

const pl_music *hatch_music(pl_arena *arena) {
    enum { HUSH = 99, BEATS = 3, BARS = 16 };
    static const int tune[BARS][BEATS] = {
        {4, HUSH, 7}, {9, 7, 4},       {5, HUSH, 2},  {7, HUSH, HUSH}, {4, 7, 12}, {9, HUSH, 5},
        {2, 4, 5},    {4, HUSH, HUSH}, {9, HUSH, 12}, {7, 4, 0},       {5, 4, 2},  {-1, HUSH, 2},
        {0, 4, 7},    {5, HUSH, 9},    {7, 2, -1},    {0, HUSH, HUSH}};
    static const int bass[BARS] = {0, -3, -7, -5, 0, -7, -5, 0, -7, 0, -10, -5, 0, -7, -5, 0};
    const float beat = 0.62F;
    pl_tone *tones = PL_NEW(arena, pl_tone, BARS * (BEATS + 1));
    int count = 0;
    for (int bar = 0; bar < BARS; bar++) {
        float start = beat * (float)(bar * BEATS);
        tones[count++] =
            (pl_tone){PL_SINE, start, beat * BEATS, hertz_of(bass[bar] - 12), 0, 0.05F};
        for (int i = 0; i < BEATS; i++) {
            if (tune[bar][i] == HUSH) continue;
            tones[count++] = (pl_tone){
                PL_BELL, start + beat * (float)i, 2 * beat, hertz_of(tune[bar][i]), 0, 0.05F};
        }
    }
    // Two bars of quiet before it comes round again.
    pl_music music = {"waltz", {NULL, tones, count}, beat * BEATS * (BARS + 2)};
    return pl_copy(arena, &music, sizeof music);
}
