#include "kits/match3/bots/study.h"

extern const pl_kit pl_match3_kit;

const pl_kit_tools pl_match3_tools = {
    .kit = &pl_match3_kit,
    .bots = m3_bots,
    .targets = m3_targets,
    .playtest = m3_playtest,
    .tune = m3_tune,
    .confirm = m3_confirm,
    .add_value = m3_add_value,
    .add_files = m3_add_files,
    .canvas = m3_canvas,
    .try_floor = m3_try_floor,
    .opening = m3_opening,
};
