// Chooses what to get next on the way to a target. It knows no mechanic: it gives a copy of the
// state each thing in turn, with all that the thing needs first, lets the rules work out what
// follows, and measures how much faster the needed resources can then be made.
#pragma once

#include "kits/idle/bots/reserves.h"

typedef struct idle_greedy idle_greedy;

idle_greedy *idle_greedy_new(idle_model *model, idle_router *router, const idle_reserves *reserves);
void idle_greedy_forget(idle_greedy *greedy); // before a run
// The choice that pays best, or IDLE_NO_TARGET if it is best to go on with `route`, which leads to
// `target`. A bot that is `desperate` takes whatever helps at all.
idle_target idle_choose_investment(idle_greedy *greedy, const idle_situation *now,
                                   idle_target target, const idle_route *route, bool is_desperate);
// A choice came to nothing, and is passed over for a while.
void idle_greedy_reject(idle_greedy *greedy, idle_target choice);
// The best choice in the event that is waiting, by its place among all choices; or -1. It will
// count for about `seconds` more.
int idle_choose_answer(idle_greedy *greedy, const idle_situation *now, double seconds);
