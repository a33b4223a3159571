// Outlines of plans that are laid out backwards from the goal's price. Greedy construction fills
// them in. They suit games in which what pays back soonest leads away from the win.
#pragma once

#include "base/random.h"
#include "kits/idle/bots/plan.h"

// Adds a random outline to a plan that has just been begun.
void idle_outline_plan(idle_plan *plan, idle_model *model, pl_random *random);
