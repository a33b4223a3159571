// How each thing that happens sounds, looks and reads.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

#define EARSHOT 30.0
#define BLIP(wave, from, to, seconds, gain) PL_TONES({wave, 0, seconds, from, to, gain})
#define NOTE(start, hertz)                                                                         \
    { PL_BELL, start, 0.5F, hertz, 0, 0.22F }

const pl_cue zoo_cues[ZOO_CUES + 1] = {
    [ZOO_CUE_BEAM] = {"beam"},
    [ZOO_CUE_HOOKED] = {"hooked", BLIP(PL_SQUARE, 220, 880, 0.18F, 0.14F)},
    [ZOO_CUE_GLANCED] = {"glanced", BLIP(PL_SQUARE, 130, 90, 0.25F, 0.14F), SAY_CUE_GLANCED, "warn",
                         .pause = 3},
    [ZOO_CUE_TENSING] = {"tensing", BLIP(PL_TRIANGLE, 180, 520, 0.45F, 0.3F)},
    [ZOO_CUE_SNAPPED] = {"snapped",
                         PL_TONES({PL_NOISE, 0, 0.25F, 3000, 400, 0.5F},
                                  {PL_PLUCK, 0, 0.6F, 330, 70, 0.4F}),
                         SAY_CUE_SNAPPED, "bad"},
    [ZOO_CUE_UNSTUCK] = {"unstuck", BLIP(PL_SINE, 200, 1100, 0.14F, 0.4F)},
    [ZOO_CUE_OVERHEATED] = {"overheated", BLIP(PL_NOISE, 5000, 1500, 1.0F, 0.25F),
                            SAY_CUE_OVERHEATED, "warn"},
    [ZOO_CUE_TANK_EMPTY] = {"tank-empty", BLIP(PL_SAW, 300, 50, 0.7F, 0.15F), SAY_CUE_TANK_EMPTY,
                            "warn"},
    [ZOO_CUE_KNOCKED_OVER] = {"knocked-over",
                              PL_TONES({PL_NOISE, 0, 0.3F, 900, 120, 0.6F},
                                       {PL_SINE, 0.15F, 0.3F, 110, 45, 0.6F}),
                              SAY_CUE_KNOCKED_OVER, "bad"},
    [ZOO_CUE_KNOCKED_OUT] = {"knocked-out", BLIP(PL_TRIANGLE, 440, 60, 1.2F, 0.3F),
                             SAY_CUE_KNOCKED_OUT, "bad"},
    [ZOO_CUE_HURT] = {"hurt", BLIP(PL_SAW, 160, 60, 0.18F, 0.3F)},
    [ZOO_CUE_LICKED] = {"licked", BLIP(PL_SINE, 300, 900, 0.25F, 0.25F), .pause = 0.5},
    [ZOO_CUE_POD_PLACED] = {"pod-placed", BLIP(PL_TRIANGLE, 190, 120, 0.1F, 0.35F)},
    [ZOO_CUE_POD_OPENED] = {"pod-opened", BLIP(PL_SINE, 300, 1200, 0.35F, 0.22F)},
    [ZOO_CUE_CAPTURED] = {"captured",
                          PL_TONES({PL_SINE, 0, 0.25F, 900, 120, 0.4F}, NOTE(0.25F, 523),
                                   NOTE(0.35F, 659), NOTE(0.45F, 784), NOTE(0.55F, 1047)),
                          SAY_CUE_CAUGHT, "good"},
    [ZOO_CUE_PICKED_UP] = {"picked-up", BLIP(PL_TRIANGLE, 500, 950, 0.1F, 0.25F)},
    [ZOO_CUE_RELEASED] = {"released", BLIP(PL_SINE, 140, 620, 0.22F, 0.4F)},
    [ZOO_CUE_PLACED] = {"placed", BLIP(PL_TRIANGLE, 170, 90, 0.12F, 0.45F)},
    [ZOO_CUE_BROKEN] = {"broken", BLIP(PL_NOISE, 900, 300, 0.14F, 0.35F)},
    [ZOO_CUE_FED] = {"fed", PL_TONES({PL_SINE, 0, 0.1F, 380, 220, 0.3F},
                                     {PL_SINE, 0.14F, 0.14F, 420, 640, 0.3F})},
    [ZOO_CUE_PAIRED] = {"paired", PL_TONES(NOTE(0, 659), NOTE(0.16F, 880)), SAY_CUE_PAIRED, "good"},
    [ZOO_CUE_PARTED] = {"parted", NULL, SAY_CUE_PARTED, "warn", .pause = 2},
    [ZOO_CUE_BORN] = {"born",
                      PL_TONES(NOTE(0, 784), NOTE(0.1F, 988), NOTE(0.2F, 1175), NOTE(0.3F, 1568)),
                      SAY_CUE_BORN, "good"},
    [ZOO_CUE_ESCAPED] = {"escaped",
                         PL_TONES({PL_SQUARE, 0, 0.2F, 660, 0, 0.1F},
                                  {PL_SQUARE, 0.22F, 0.3F, 495, 0, 0.1F}),
                         SAY_CUE_ESCAPED, "bad", .pause = 1},
    [ZOO_CUE_DISSOLVED] = {"dissolved", BLIP(PL_NOISE, 2500, 500, 0.8F, 0.3F), SAY_CUE_DISSOLVED,
                           "bad"},
    [ZOO_CUE_PORTAL_OPENED] = {"portal-opened",
                               PL_TONES({PL_FLUTE, 0, 0.9F, 220, 880, 0.25F}, NOTE(0.5F, 1319)),
                               SAY_CUE_PORTAL_OPENED, "good"},
    [ZOO_CUE_PORTAL_CLOSED] = {"portal-closed", BLIP(PL_FLUTE, 660, 140, 0.7F, 0.25F),
                               SAY_CUE_PORTAL_CLOSED, "warn"},
    [ZOO_CUE_TELEPORTED] = {"teleported", BLIP(PL_SINE, 500, 1500, 0.25F, 0.08F), .pause = 0.4},
    [ZOO_CUE_PAID] = {"paid", &pl_sound_coins, .pause = 0.3},
    [ZOO_CUE_ENGULFED] = {"engulfed",
                          PL_TONES({PL_SINE, 0, 0.4F, 420, 70, 0.5F},
                                   {PL_SAW, 0.4F, 0.5F, 600, 900, 0.1F}),
                          SAY_CUE_ENGULFED, "bad"},
    [ZOO_CUE_RESCUED] = {"rescued", PL_TONES({PL_SINE, 0, 0.15F, 150, 900, 0.5F}, NOTE(0.2F, 880)),
                         SAY_CUE_RESCUED, "good"},
    [ZOO_CUE_SUED] = {"sued",
                      PL_TONES({PL_SAW, 0, 0.35F, 196, 0, 0.16F},
                               {PL_SAW, 0.4F, 0.8F, 147, 130, 0.16F}),
                      SAY_CUE_SUED, "bad"},
    [ZOO_CUE_ACID] = {"acid", BLIP(PL_NOISE, 4000, 2500, 0.6F, 0.15F), SAY_CUE_ACID, "warn",
                      .pause = 20},
    [ZOO_CUE_BOUGHT] = {"bought", &pl_sound_bought},
    [ZOO_CUE_TUNED] = {"tuned", BLIP(PL_SINE, 700, 900, 0.06F, 0.15F)},
    [ZOO_CUE_WON] = {"win", &pl_sound_won},
    [ZOO_CUE_LOST] = {"lose", &pl_sound_lost},
};

static const struct {
    zoo_puff_kind kind;
    const char *colour; // NULL: that of the thing concerned
} puffs[ZOO_CUES] = {
    [ZOO_CUE_HOOKED] = {ZOO_SPARKS},
    [ZOO_CUE_GLANCED] = {ZOO_SPARKS, "#fff"},
    [ZOO_CUE_SNAPPED] = {ZOO_SPARKS, "#fff"},
    [ZOO_CUE_UNSTUCK] = {ZOO_CRUMBS},
    [ZOO_CUE_LICKED] = {ZOO_RISING, "#ff7ab0"},
    [ZOO_CUE_POD_OPENED] = {ZOO_RISING, "#8ff6ff"},
    [ZOO_CUE_CAPTURED] = {ZOO_CONFETTI},
    [ZOO_CUE_RELEASED] = {ZOO_CRUMBS},
    [ZOO_CUE_BROKEN] = {ZOO_CRUMBS},
    [ZOO_CUE_FED] = {ZOO_RISING, "#ff7ab0"},
    [ZOO_CUE_PAIRED] = {ZOO_RISING, "#ff7ab0"},
    [ZOO_CUE_BORN] = {ZOO_CONFETTI},
    [ZOO_CUE_DISSOLVED] = {ZOO_RISING},
    [ZOO_CUE_PORTAL_OPENED] = {ZOO_CONFETTI},
    [ZOO_CUE_PORTAL_CLOSED] = {ZOO_SPARKS},
    [ZOO_CUE_TELEPORTED] = {ZOO_RISING},
    [ZOO_CUE_PAID] = {ZOO_RISING, "#ffd23f"},
    [ZOO_CUE_ENGULFED] = {ZOO_CRUMBS},
    [ZOO_CUE_RESCUED] = {ZOO_CRUMBS},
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
    PL_CUE(zoo->turn->watcher, ZOO_CUE_BEAM, .sound = &sound);
}

void zoo_cue(const zoo_state *zoo, zoo_cue_kind cue, zoo_vec at, const void *about) {
    pl_turn *turn = zoo->turn;
    if (!turn || !turn->watcher) return;
    const zoo_thing *thing = about;
    zoo_view *view = turn->view;
    view->heard[cue] = zoo->tick + 1;
    if (puffs[cue].kind) {
        const char *own = thing ? thing->tint : "#fff";
        view->puffs[view->puff_count++ % ZOO_MAX_PUFFS] =
            (zoo_puff){.kind = puffs[cue].kind,
                       .at = at,
                       .colour = puffs[cue].colour ? puffs[cue].colour : own,
                       .tick = zoo->tick};
    }
    if (cue == ZOO_CUE_PAID) pl_event_flash(turn->events, "money", "pop");
    if (cue == ZOO_CUE_BEAM) {
        hum(zoo);
    } else if (zoo_cues[cue].phrase || zoo_distance(at, zoo->player.body.at) < EARSHOT) {
        PL_CUE(turn->watcher, cue, .slots = PL_SLOTS({"name", thing ? thing->name : ""}));
    }
}

bool zoo_heard_within(const zoo_screen *screen, zoo_cue_kind cue, double seconds) {
    int heard = screen->view->heard[cue];
    return heard && screen->zoo->tick < heard + zoo_ticks(seconds);
}
