// A music-box waltz.
#include "base/maths.h"
#include "kits/hatchery/screens/screens.h"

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
