// How each thing that happens sounds, looks and reads.
#include "kits/zoo/screens/screens.h"

#define EARSHOT 30.0
#define BLIP(wave, from, to, seconds, gain) PL_SOUND({wave, 0, seconds, from, to, gain})
#define NOTE(start, hertz)                                                                         \
    { PL_BELL, start, 0.5F, hertz, 0, 0.22F }

static const struct {
    pl_sound sound;
    zoo_puff_kind puff;
    const char *colour; // NULL: that of the thing concerned
    const char *style, *toast;
    double pause; // seconds before it is told again
} cues[ZOO_CUES] = {
    [ZOO_CUE_HOOKED] = {BLIP(PL_SQUARE, 220, 880, 0.18F, 0.14F), ZOO_SPARKS},
    [ZOO_CUE_GLANCED] = {BLIP(PL_SQUARE, 130, 90, 0.25F, 0.14F), ZOO_SPARKS, "#fff", "warn",
                         "Wrong frequency for {name}!", 3},
    [ZOO_CUE_TENSING] = {BLIP(PL_TRIANGLE, 180, 520, 0.45F, 0.3F)},
    [ZOO_CUE_SNAPPED] = {PL_SOUND({PL_NOISE, 0, 0.25F, 3000, 400, 0.5F},
                                  {PL_PLUCK, 0, 0.6F, 330, 70, 0.4F}),
                         ZOO_SPARKS, "#fff", "bad",
                         "Snap! Follow it with your aim when it surges."},
    [ZOO_CUE_UNSTUCK] = {BLIP(PL_SINE, 200, 1100, 0.14F, 0.4F), ZOO_CRUMBS},
    [ZOO_CUE_OVERHEATED] = {BLIP(PL_NOISE, 5000, 1500, 1.0F, 0.25F), 0, NULL, "warn",
                            "The gun overheated. Let it cool."},
    [ZOO_CUE_TANK_EMPTY] = {BLIP(PL_SAW, 300, 50, 0.7F, 0.15F), 0, NULL, "warn",
                            "The tank is empty. Refill it at the home base."},
    [ZOO_CUE_KNOCKED_OVER] = {PL_SOUND({PL_NOISE, 0, 0.3F, 900, 120, 0.6F},
                                       {PL_SINE, 0.15F, 0.3F, 110, 45, 0.6F}),
                              0, NULL, "bad", "What a kick! Brace yourself before you fire."},
    [ZOO_CUE_KNOCKED_OUT] = {BLIP(PL_TRIANGLE, 440, 60, 1.2F, 0.3F), 0, NULL, "bad",
                             "Knocked out! You wake up at the home base."},
    [ZOO_CUE_HURT] = {BLIP(PL_SAW, 160, 60, 0.18F, 0.3F)},
    [ZOO_CUE_LICKED] = {BLIP(PL_SINE, 300, 900, 0.25F, 0.25F), ZOO_RISING, "#ff7ab0", NULL, NULL,
                        0.5},
    [ZOO_CUE_POD_PLACED] = {BLIP(PL_TRIANGLE, 190, 120, 0.1F, 0.35F)},
    [ZOO_CUE_POD_OPENED] = {BLIP(PL_SINE, 300, 1200, 0.35F, 0.22F), ZOO_RISING, "#8ff6ff"},
    [ZOO_CUE_CAPTURED] = {PL_SOUND({PL_SINE, 0, 0.25F, 900, 120, 0.4F}, NOTE(0.25F, 523),
                                   NOTE(0.35F, 659), NOTE(0.45F, 784), NOTE(0.55F, 1047)),
                          ZOO_CONFETTI, NULL, "good", "Caught: {name}!"},
    [ZOO_CUE_PICKED_UP] = {BLIP(PL_TRIANGLE, 500, 950, 0.1F, 0.25F)},
    [ZOO_CUE_RELEASED] = {BLIP(PL_SINE, 140, 620, 0.22F, 0.4F), ZOO_CRUMBS},
    [ZOO_CUE_PLACED] = {BLIP(PL_TRIANGLE, 170, 90, 0.12F, 0.45F)},
    [ZOO_CUE_BROKEN] = {BLIP(PL_NOISE, 900, 300, 0.14F, 0.35F), ZOO_CRUMBS},
    [ZOO_CUE_FED] = {PL_SOUND({PL_SINE, 0, 0.1F, 380, 220, 0.3F},
                              {PL_SINE, 0.14F, 0.14F, 420, 640, 0.3F}),
                     ZOO_RISING, "#ff7ab0"},
    [ZOO_CUE_PAIRED] = {PL_SOUND(NOTE(0, 659), NOTE(0.16F, 880)), ZOO_RISING, "#ff7ab0", "good",
                        "They are courting. Expect: {name}."},
    [ZOO_CUE_PARTED] = {{0}, 0, NULL, "warn", "A pair was parted before its child came.", 2},
    [ZOO_CUE_BORN] = {PL_SOUND(NOTE(0, 784), NOTE(0.1F, 988), NOTE(0.2F, 1175), NOTE(0.3F, 1568)),
                      ZOO_CONFETTI, NULL, "good", "Born: {name}!"},
    [ZOO_CUE_ESCAPED] = {PL_SOUND({PL_SQUARE, 0, 0.2F, 660, 0, 0.1F},
                                  {PL_SQUARE, 0.22F, 0.3F, 495, 0, 0.1F}),
                         0, NULL, "bad", "{name} is loose!", 1},
    [ZOO_CUE_DISSOLVED] = {BLIP(PL_NOISE, 2500, 500, 0.8F, 0.3F), ZOO_RISING, NULL, "bad",
                           "{name} dissolved in acid."},
    [ZOO_CUE_PORTAL_OPENED] = {PL_SOUND({PL_FLUTE, 0, 0.9F, 220, 880, 0.25F}, NOTE(0.5F, 1319)),
                               ZOO_CONFETTI, NULL, "good", "{name} is open."},
    [ZOO_CUE_PORTAL_CLOSED] = {BLIP(PL_FLUTE, 660, 140, 0.7F, 0.25F), ZOO_SPARKS, NULL, "warn",
                               "{name} closed: its frame is broken."},
    [ZOO_CUE_TELEPORTED] = {BLIP(PL_SINE, 500, 1500, 0.25F, 0.08F), ZOO_RISING, NULL, NULL, NULL,
                            0.4},
    [ZOO_CUE_PAID] = {PL_SOUND({PL_BELL, 0, 0.15F, 1319, 0, 0.1F},
                               {PL_BELL, 0.07F, 0.3F, 1760, 0, 0.1F}),
                      ZOO_RISING, "#ffd23f", NULL, NULL, 0.3},
    [ZOO_CUE_ENGULFED] = {PL_SOUND({PL_SINE, 0, 0.4F, 420, 70, 0.5F},
                                   {PL_SAW, 0.4F, 0.5F, 600, 900, 0.1F}),
                          ZOO_CRUMBS, NULL, "bad", "{name} has engulfed a visitor!"},
    [ZOO_CUE_RESCUED] = {PL_SOUND({PL_SINE, 0, 0.15F, 150, 900, 0.5F}, NOTE(0.2F, 880)), ZOO_CRUMBS,
                         NULL, "good", "Rescued, and no lawsuit."},
    [ZOO_CUE_SUED] = {PL_SOUND({PL_SAW, 0, 0.35F, 196, 0, 0.16F},
                               {PL_SAW, 0.4F, 0.8F, 147, 130, 0.16F}),
                      0, NULL, "bad", "A visitor was digested, and the family has sued."},
    [ZOO_CUE_ACID] = {BLIP(PL_NOISE, 4000, 2500, 0.6F, 0.15F), 0, NULL, "warn",
                      "A visitor found no toilet. That puddle is acid!", 20},
    [ZOO_CUE_BOUGHT] = {PL_SOUND(NOTE(0, 988), NOTE(0.08F, 1319))},
    [ZOO_CUE_TUNED] = {BLIP(PL_SINE, 700, 900, 0.06F, 0.15F)},
    [ZOO_CUE_ACHIEVED] = {PL_SOUND(NOTE(0.6F, 523), NOTE(0.72F, 784), NOTE(0.84F, 1047)), 0, NULL,
                          "good", "Achievement: {name}"},
    [ZOO_CUE_WON] = {PL_SOUND(NOTE(0, 523), NOTE(0.15F, 659), NOTE(0.3F, 784), NOTE(0.45F, 1047),
                              NOTE(0.75F, 784), NOTE(0.9F, 1047), NOTE(0.9F, 1319))},
};

#define BASS(beat, hertz)                                                                          \
    { PL_SINE, (beat)*0.5F, 0.9F, hertz, 0, 0.1F }
#define TUNE(beat, hertz)                                                                          \
    { PL_PLUCK, (beat)*0.5F, 0.9F, hertz, 0, 0.07F }
const pl_music zoo_music = {
    "meadow",
    PL_SOUND(BASS(0, 131), BASS(3, 196), BASS(4, 131), BASS(8, 110), BASS(11, 165), BASS(12, 110),
             BASS(16, 87), BASS(19, 131), BASS(20, 175), BASS(24, 98), BASS(27, 147), BASS(28, 196),
             TUNE(1, 523), TUNE(2, 659), TUNE(3.5F, 784), TUNE(6, 659), TUNE(9, 440), TUNE(10, 523),
             TUNE(11.5F, 659), TUNE(14, 587), TUNE(17, 440), TUNE(18, 523), TUNE(19.5F, 880),
             TUNE(22, 784), TUNE(25, 587), TUNE(26, 659), TUNE(27.5F, 587), TUNE(29, 392)),
    16};

// The beam hums higher as it tightens.
static void hum(const zoo_state *zoo) {
    if (zoo->tick % 4) return;
    float hertz = (float)(zoo->gun.goo ? 110 + 330 * zoo->gun.tension : 82);
    float crackle = (float)(1800 + zoo->tick * 733 % 2200);
    const pl_sound sound = PL_SOUND({PL_SAW, 0, 0.22F, hertz, hertz * 1.04F, 0.1F},
                                    {PL_NOISE, 0, 0.12F, crackle, 0, 0.12F});
    pl_event_sound(zoo->turn->events, &sound);
}

static const char *tint_of(const zoo_state *zoo, const void *about) {
    for (int i = 0; i < zoo->content->goos.count; i++) {
        if (about == &zoo->content->goos.items[i]) return zoo->content->goos.items[i].tint;
    }
    return about ? ((const zoo_block *)about)->tint : "#fff";
}

void zoo_cue(const zoo_state *zoo, zoo_cue_kind cue, zoo_vec at, const void *about) {
    pl_turn *turn = zoo->turn;
    if (!turn || !turn->view || !turn->events) return;
    if (cue == ZOO_CUE_BEAM) hum(zoo);
    zoo_view *view = turn->view;
    if (cues[cue].puff) {
        const char *colour = cues[cue].colour ? cues[cue].colour : tint_of(zoo, about);
        view->puffs[view->puff_count++ % ZOO_MAX_PUFFS] =
            (zoo_puff){cues[cue].puff, at, colour, zoo->tick};
    }
    if (view->heard[cue] && zoo->tick + 1 < view->heard[cue] + zoo_ticks(cues[cue].pause)) return;
    view->heard[cue] = zoo->tick + 1;
    if (cues[cue].sound.count &&
        (cues[cue].toast || zoo_distance(at, zoo->keeper.body.at) < EARSHOT)) {
        pl_event_sound(turn->events, &cues[cue].sound);
    }
    if (cue == ZOO_CUE_PAID) pl_event_flash(turn->events, "money", "pop");
    if (!cues[cue].toast) return;
    const char *name = about ? ((const zoo_thing *)about)->name : "";
    pl_event_toast(turn->events, cues[cue].style, NULL,
                   PL_FILL(turn->arena, cues[cue].toast, "name", name));
}

bool zoo_heard_within(const zoo_screen *screen, zoo_cue_kind cue, double seconds) {
    int heard = screen->view->heard[cue];
    return heard && screen->zoo->tick < heard + zoo_ticks(seconds);
}
