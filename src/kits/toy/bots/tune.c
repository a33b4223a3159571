// Tuning the number of turns.
#include "kits/toy/bots/bots.h"

#include <math.h>

static double usual_turns(const pl_game *game, const pl_tune_options *options, pl_arena *arena) {
    int runs;
    double *turns = toy_play_all(game->content, &options->playtest, arena, &runs);
    return pl_percentile(turns, runs, 0.5);
}

void toy_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    const toy_content *content = game->content;
    double spare = options->spare < 0 ? 0.25 : options->spare;
    pl_tuning_change(
        tuning, &(pl_change){.object = content->json,
                             .file = "game.jsonc",
                             .key = "turns",
                             .what = "turns",
                             .from = content->turns,
                             .to = ceil(usual_turns(game, options, tuning->arena) / (1 - spare))});
}

void toy_confirm(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning) {
    int allowed = ((const toy_content *)game->content)->turns;
    double usual = usual_turns(game, options, tuning->arena);
    pl_tuning_note(tuning, "On fresh seeds the bot usually needs %g of the %d turns.", usual,
                   allowed);
    if (usual > allowed) tuning->failure = "On fresh seeds the bot usually runs out of turns.";
}
