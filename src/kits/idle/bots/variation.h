// Random settings for a plan that is about to be built.
#pragma once

#include "base/random.h"
#include "kits/idle/bots/plan.h"

// Evenly spread on a scale of ratios.
double idle_random_size(pl_random *random, double low, double high);
// Gives a new plan resets: near those of `like`, if it has any, or else any up to that many points.
void idle_plan_resets(idle_plan *plan, idle_model *model, pl_random *random, const idle_plan *like,
                      double points);
// With a `share` of 1 all settings are drawn anew; with less, about that share of them is changed.
void idle_vary_settings(idle_plan *plan, const idle_model *model, pl_random *random, double share);
