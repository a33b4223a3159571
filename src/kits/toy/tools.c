// The toy kit's bot and tuning.
#include "kits/toy/bots/bots.h"
#include "kits/toy/words/words.h"

extern const pl_kit pl_toy_kit;

const pl_kit_tools pl_toy_tools = {
    .kit = &pl_toy_kit,
    .bots = (const pl_bot[]){{"steady", "Fills one jar after another."}, {0}},
    .targets = (const pl_target[]){{"deadline", "deadline[=25%]",
                                    "The turns that leave the bot that share to spare."},
                                   {0}},
    .playtest = toy_playtest,
    .tune = toy_tune,
    .confirm = toy_confirm,
    .vocabulary = &toy_vocabulary,
    .phrase_help = toy_phrase_help,
};
