// How each thing that happens sounds.
#include "kits/match3/screens/sound.h"

#include "base/maths.h"
#include "engine/cues.h"
#include "kits/match3/screens/view.h"

#include <math.h>

#define D4 293.66F
#define A4 440.0F
#define D5 587.33F
#define FS5 739.99F
#define A5 880.0F
#define D6 1174.66F
#define FS6 1479.98F
#define A6 1760.0F

// Each tone is its wave, start, length, pitch, the pitch that it glides to, and its loudness.
// clang-format off
const pl_cue m3_cues[M3_CUES + 1] = {
    [M3_CUE_BAD] = {"bad", PL_TONES(
        {PL_TRIANGLE, 0, .09F, 196, 165, .3F}, {PL_TRIANGLE, .11F, .14F, 165, 131, .3F})},
    [M3_CUE_BLESSING] = {"blessing", PL_TONES(
        {PL_BELL, 0, .6F, D5, 0, .2F}, {PL_BELL, .08F, .6F, FS5, 0, .2F},
        {PL_BELL, .16F, .6F, A5, 0, .2F}, {PL_BELL, .24F, .9F, D6, 0, .2F})},
    [M3_CUE_BOMB] = {"bomb", PL_TONES(
        {PL_NOISE, 0, .45F, 900, 90, .5F}, {PL_SINE, 0, .35F, 130, 42, .55F})},
    [M3_CUE_COINS] = {"coins", PL_TONES(
        {PL_BELL, 0, .14F, FS6, 0, .16F}, {PL_BELL, .07F, .14F, A6, 0, .16F},
        {PL_BELL, .14F, .35F, A6, 0, .12F})},
    [M3_CUE_CRACK] = {"crack", PL_TONES(
        {PL_NOISE, 0, .05F, 3200, 0, .35F}, {PL_NOISE, .05F, .1F, 1900, 900, .28F})},
    [M3_CUE_CREATE] = {"create", PL_TONES(
        {PL_SINE, 0, .2F, D5, D6, .16F}, {PL_BELL, .14F, .5F, A5, 0, .22F})},
    [M3_CUE_GEMS] = {"gems", PL_TONES(
        {PL_BELL, 0, .3F, A5, 0, .17F}, {PL_BELL, .06F, .3F, D6, 0, .17F},
        {PL_BELL, .12F, .45F, FS6, 0, .15F})},
    [M3_CUE_GILD] = {"gild", PL_TONES(
        {PL_BELL, .05F, .35F, D6, 0, .09F}, {PL_BELL, .11F, .35F, A6, 0, .06F})},
    [M3_CUE_LAND] = {"land", PL_TONES({PL_SINE, 0, .07F, 170, 95, .16F})},
    [M3_CUE_LINE] = {"line", PL_TONES(
        {PL_NOISE, 0, .3F, 700, 5200, .3F}, {PL_SAW, 0, .22F, 220, 880, .06F})},
    [M3_CUE_LOSE] = {"lose", PL_TONES(
        {PL_FLUTE, 0, .35F, D5, 0, .2F}, {PL_FLUTE, .3F, .35F, A4, 0, .2F},
        {PL_FLUTE, .6F, .9F, D4, 0, .2F})},
    [M3_CUE_MATCH] = {"match", PL_TONES(
        {PL_PLUCK, 0, .35F, D5, 0, .3F}, {PL_PLUCK, .04F, .35F, A5, 0, .18F},
        {PL_NOISE, 0, .05F, 2600, 0, .08F})},
    [M3_CUE_MOVES] = {"moves", PL_TONES(
        {PL_PLUCK, 0, .25F, A4, 0, .28F}, {PL_PLUCK, .08F, .25F, D5, 0, .28F},
        {PL_PLUCK, .16F, .45F, A5, 0, .28F})},
    [M3_CUE_PAGE] = {"page", PL_TONES({PL_NOISE, 0, .11F, 2400, 4200, .1F})},
    [M3_CUE_REFUND] = {"refund", PL_TONES(
        {PL_BELL, 0, .14F, A6, 0, .14F}, {PL_BELL, .08F, .3F, D6, 0, .14F})},
    [M3_CUE_ROLLUP] = {"rollup", PL_TONES({PL_NOISE, 0, .16F, 2200, 700, .09F})},
    [M3_CUE_SAND] = {"sand", PL_TONES({PL_NOISE, 0, .26F, 4200, 1500, .2F})},
    [M3_CUE_SELECT] = {"select", PL_TONES({PL_PLUCK, 0, .12F, A5, 0, .16F})},
    [M3_CUE_SHUFFLE] = {"shuffle", PL_TONES(
        {PL_NOISE, 0, .08F, 1500, 0, .2F}, {PL_NOISE, .1F, .08F, 2100, 0, .2F},
        {PL_NOISE, .2F, .08F, 1700, 0, .2F}, {PL_NOISE, .3F, .14F, 2600, 0, .2F})},
    [M3_CUE_SPLASH] = {"splash", PL_TONES(
        {PL_NOISE, 0, .3F, 1200, 3600, .24F}, {PL_SINE, 0, .1F, 380, 900, .16F})},
    [M3_CUE_STONE] = {"stone", PL_TONES(
        {PL_NOISE, 0, .12F, 520, 240, .35F}, {PL_TRIANGLE, 0, .1F, 140, 80, .3F})},
    [M3_CUE_SUN] = {"sun", PL_TONES(
        {PL_NOISE, 0, .6F, 1200, 7000, .16F}, {PL_BELL, 0, 1, D5, 0, .2F},
        {PL_BELL, .07F, 1, A5, 0, .2F}, {PL_BELL, .14F, 1, D6, 0, .18F},
        {PL_BELL, .21F, 1, FS6, 0, .15F})},
    [M3_CUE_SWAP] = {"swap", PL_TONES({PL_SINE, 0, .09F, 330, 520, .14F})},
    [M3_CUE_UI] = {"ui", PL_TONES({PL_SINE, 0, .05F, 660, 560, .12F})},
    [M3_CUE_UNROLL] = {"unroll", PL_TONES({PL_NOISE, 0, .2F, 700, 2400, .09F})},
    [M3_CUE_WIN] = {"win", PL_TONES(
        {PL_PLUCK, 0, .4F, D4, 0, .3F}, {PL_PLUCK, .12F, .4F, A4, 0, .3F},
        {PL_PLUCK, .24F, .4F, D5, 0, .3F}, {PL_PLUCK, .36F, .4F, FS5, 0, .3F},
        {PL_BELL, .52F, 1.4F, A5, 0, .22F}, {PL_BELL, .52F, 1.4F, D6, 0, .2F},
        {PL_FLUTE, .52F, 1.1F, D5, 0, .16F})},
};
// clang-format on

// The pitched tones of these are notes of D major, which follow the music.
static const bool is_tuned[M3_CUES] = {
    [M3_CUE_BLESSING] = true, [M3_CUE_COINS] = true,  [M3_CUE_CREATE] = true, [M3_CUE_GEMS] = true,
    [M3_CUE_GILD] = true,     [M3_CUE_LOSE] = true,   [M3_CUE_MATCH] = true,  [M3_CUE_MOVES] = true,
    [M3_CUE_REFUND] = true,   [M3_CUE_SELECT] = true, [M3_CUE_SUN] = true,    [M3_CUE_WIN] = true};

static double semitones_between(double low, double high) {
    return 12 * pl_log(high / low) / pl_log(2);
}

// The note of the key that is nearest to what `hertz` is in D, and then `rise` notes up.
static float retune(const m3_music *key, float hertz, int rise) {
    double shift = semitones_between(D4, key->hertz);
    double wanted = hertz * pl_pow(2, (shift - 12 * round(shift / 12)) / 12);
    int length = PL_MAX(key->steps.count, 1);
    int octave = (int)floor(semitones_between(key->hertz, wanted) / 12);
    int best = octave * length;
    for (int note = best + 1; note <= (octave + 1) * length; note++) {
        if (fabs(m3_note_hertz(key, note) - wanted) < fabs(m3_note_hertz(key, best) - wanted)) {
            best = note;
        }
    }
    return m3_note_hertz(key, best + PL_MIN(rise, length));
}

pl_sound m3_tuned_sound(pl_arena *arena, m3_cue cue, const m3_music *key, int rise) {
    static int major[] = {0, 2, 4, 5, 7, 9, 11};
    const m3_music own_key = {.hertz = D4, .steps = {major, PL_COUNT(major)}};
    pl_sound sound = pl_sound_copy(arena, m3_cues[cue].sound);
    if (!key) key = &own_key;
    for (int i = 0; is_tuned[cue] && i < sound.count; i++) {
        pl_tone *tone = (pl_tone *)&sound.tones[i];
        if (tone->wave == PL_NOISE) continue;
        tone->hertz = retune(key, tone->hertz, rise);
        if (tone->to_hertz > 0) tone->to_hertz = retune(key, tone->to_hertz, rise);
    }
    return sound;
}
