// The idle kit's bots and tuning.
#include "kits/idle/bots/trial.h"
#include "kits/idle/words/words.h"

extern const pl_kit pl_idle_kit;

static const pl_bot bots[] = {
    {"steady", "An attentive player at one command a second. If no plan wins, it tries pace 3."},
    {"expert", "Searches longer for the fastest win, at three commands a second."},
    {"casual", "After five minutes of play, looks in for a minute every five."},
    {0},
};

static const pl_target targets[] = {
    {"deadline", "deadline[=25%]", "The deadline that leaves the bot that share to spare."},
    {"length", "length=30m",
     "Prices with which the bot wins in about that time, and a deadline to suit."},
    {0},
};

const pl_kit_tools pl_idle_tools = {&pl_idle_kit,
                                    bots,
                                    targets,
                                    idle_playtest,
                                    idle_tune,
                                    idle_confirm,
                                    .vocabulary = &idle_vocabulary,
                                    .phrase_help = idle_phrase_help};
