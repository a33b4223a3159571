#include "kits/match3/bots/study.h"
#include "kits/match3/words/words.h"

extern const pl_kit pl_match3_kit;

static const pl_option options[] = {
    {"difficulty", "NAME", "One of the game's difficulties, in place of the second."},
    {"board", "KIND", "The kind of board, in place of the classic one."},
    {0}};

const pl_kit_tools pl_match3_tools = {
    .kit = &pl_match3_kit,
    .bots = m3_bots,
    .targets = m3_targets,
    .options = options,
    .playtest = m3_playtest,
    .tune = m3_tune,
    .confirm = m3_confirm,
    .generate = m3_generate,
    .add_value = m3_add_value,
    .add_files = m3_add_files,
    .canvas = m3_canvas,
    .try_floor = m3_try_floor,
    .vocabulary = &m3_vocabulary,
    .phrase_help = m3_phrase_help,
    .opening = m3_opening,
};
