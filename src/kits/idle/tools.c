#include "engine/tools.h"

extern const pl_kit pl_idle_kit;

static void playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report) {
    (void)game, (void)options;
    report->mistake = "the idle kit has no bots yet";
}

static void tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    (void)game, (void)options;
    tuning->mistake = "the idle kit has no bots yet";
}

static const pl_bot bots[] = {{"steady", "An attentive player."}, {0}};
static const pl_target targets[] = {{"deadline", "deadline", "A fair deadline."}, {0}};

const pl_kit_tools pl_idle_tools = {&pl_idle_kit, bots, targets, playtest, tune, tune};
