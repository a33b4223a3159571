// What the player's commands do. Each is in the file of its subject.
#pragma once

#include "kits/hatchery/rules/state.h"

typedef const char *hatch_action(hatch_state *state, const pl_command *command, pl_turn *turn);
hatch_action hatch_do_buy, hatch_do_sell, hatch_do_collect, hatch_do_give, hatch_do_feed,
    hatch_do_clean, hatch_do_tickle, hatch_do_entertain, hatch_do_rock, hatch_do_rest,
    hatch_do_tend, hatch_do_name, hatch_do_release, hatch_do_nest, hatch_do_thaw, hatch_do_adopt,
    hatch_do_grow, hatch_do_fertilize, hatch_do_train, hatch_do_play, hatch_do_stop,
    hatch_do_compete, hatch_do_pace, hatch_do_sitter, hatch_do_read, hatch_do_choose;
