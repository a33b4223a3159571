#include "kits/match3/screens/sound/sound.h"

#include "base/maths.h"

#include <math.h>

enum { MAX_TONES = 8 };

typedef struct {
    const char *name;
    bool tuned; // its pitched tones are notes of D major, which follow the music
    pl_tone tones[MAX_TONES];
} effect;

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
static const effect effects[] = {
    {"bad", false, {{PL_TRIANGLE, 0, .09F, 196, 165, .3F}, {PL_TRIANGLE, .11F, .14F, 165, 131, .3F}}},
    {"blessing", true, {{PL_BELL, 0, .6F, D5, 0, .2F}, {PL_BELL, .08F, .6F, FS5, 0, .2F},
                        {PL_BELL, .16F, .6F, A5, 0, .2F}, {PL_BELL, .24F, .9F, D6, 0, .2F}}},
    {"bomb", false, {{PL_NOISE, 0, .45F, 900, 90, .5F}, {PL_SINE, 0, .35F, 130, 42, .55F}}},
    {"coins", true, {{PL_BELL, 0, .14F, FS6, 0, .16F}, {PL_BELL, .07F, .14F, A6, 0, .16F},
                     {PL_BELL, .14F, .35F, A6, 0, .12F}}},
    {"crack", false, {{PL_NOISE, 0, .05F, 3200, 0, .35F}, {PL_NOISE, .05F, .1F, 1900, 900, .28F}}},
    {"create", true, {{PL_SINE, 0, .2F, D5, D6, .16F}, {PL_BELL, .14F, .5F, A5, 0, .22F}}},
    {"gems", true, {{PL_BELL, 0, .3F, A5, 0, .17F}, {PL_BELL, .06F, .3F, D6, 0, .17F},
                    {PL_BELL, .12F, .45F, FS6, 0, .15F}}},
    {"gild", true, {{PL_BELL, .05F, .35F, D6, 0, .09F}, {PL_BELL, .11F, .35F, A6, 0, .06F}}},
    {"land", false, {{PL_SINE, 0, .07F, 170, 95, .16F}}},
    {"line", false, {{PL_NOISE, 0, .3F, 700, 5200, .3F}, {PL_SAW, 0, .22F, 220, 880, .06F}}},
    {"lose", true, {{PL_FLUTE, 0, .35F, D5, 0, .2F}, {PL_FLUTE, .3F, .35F, A4, 0, .2F},
                    {PL_FLUTE, .6F, .9F, D4, 0, .2F}}},
    {"match", true, {{PL_PLUCK, 0, .35F, D5, 0, .3F}, {PL_PLUCK, .04F, .35F, A5, 0, .18F},
                     {PL_NOISE, 0, .05F, 2600, 0, .08F}}},
    {"moves", true, {{PL_PLUCK, 0, .25F, A4, 0, .28F}, {PL_PLUCK, .08F, .25F, D5, 0, .28F},
                     {PL_PLUCK, .16F, .45F, A5, 0, .28F}}},
    {"page", false, {{PL_NOISE, 0, .11F, 2400, 4200, .1F}}},
    {"refund", true, {{PL_BELL, 0, .14F, A6, 0, .14F}, {PL_BELL, .08F, .3F, D6, 0, .14F}}},
    {"rollup", false, {{PL_NOISE, 0, .16F, 2200, 700, .09F}}},
    {"sand", false, {{PL_NOISE, 0, .26F, 4200, 1500, .2F}}},
    {"select", true, {{PL_PLUCK, 0, .12F, A5, 0, .16F}}},
    {"shuffle", false, {{PL_NOISE, 0, .08F, 1500, 0, .2F}, {PL_NOISE, .1F, .08F, 2100, 0, .2F},
                        {PL_NOISE, .2F, .08F, 1700, 0, .2F}, {PL_NOISE, .3F, .14F, 2600, 0, .2F}}},
    {"splash", false, {{PL_NOISE, 0, .3F, 1200, 3600, .24F}, {PL_SINE, 0, .1F, 380, 900, .16F}}},
    {"stone", false, {{PL_NOISE, 0, .12F, 520, 240, .35F}, {PL_TRIANGLE, 0, .1F, 140, 80, .3F}}},
    {"sun", true, {{PL_NOISE, 0, .6F, 1200, 7000, .16F}, {PL_BELL, 0, 1, D5, 0, .2F},
                   {PL_BELL, .07F, 1, A5, 0, .2F}, {PL_BELL, .14F, 1, D6, 0, .18F},
                   {PL_BELL, .21F, 1, FS6, 0, .15F}}},
    {"swap", false, {{PL_SINE, 0, .09F, 330, 520, .14F}}},
    {"ui", false, {{PL_SINE, 0, .05F, 660, 560, .12F}}},
    {"unroll", false, {{PL_NOISE, 0, .2F, 700, 2400, .09F}}},
    {"win", true, {{PL_PLUCK, 0, .4F, D4, 0, .3F}, {PL_PLUCK, .12F, .4F, A4, 0, .3F},
                   {PL_PLUCK, .24F, .4F, D5, 0, .3F}, {PL_PLUCK, .36F, .4F, FS5, 0, .3F},
                   {PL_BELL, .52F, 1.4F, A5, 0, .22F}, {PL_BELL, .52F, 1.4F, D6, 0, .2F},
                   {PL_FLUTE, .52F, 1.1F, D5, 0, .16F}}},
};
// clang-format on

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

pl_sound m3_effect_sound(pl_arena *arena, const m3_content *content, const char *name,
                         const m3_music *key, int rise) {
    static int major[] = {0, 2, 4, 5, 7, 9, 11};
    const m3_music own_key = {.hertz = D4, .steps = {major, PL_COUNT(major)}};
    pl_sound sound = {.recording = m3_media_path(content, "sounds", name)};
    if (!key) key = &own_key;
    for (int i = 0; i < PL_COUNT(effects) && !sound.recording; i++) {
        if (!pl_text_is(effects[i].name, name)) continue;
        pl_tone *tones = pl_copy(arena, effects[i].tones, sizeof effects[i].tones);
        sound.tones = tones;
        for (; sound.count < MAX_TONES && tones[sound.count].gain > 0; sound.count++) {
            pl_tone *tone = &tones[sound.count];
            if (!effects[i].tuned || tone->wave == PL_NOISE) continue;
            tone->hertz = retune(key, tone->hertz, rise);
            if (tone->to_hertz > 0) tone->to_hertz = retune(key, tone->to_hertz, rise);
        }
    }
    return sound;
}
