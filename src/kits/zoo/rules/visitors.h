// Visitors and their errands.
#pragma once

#include "kits/zoo/rules/state.h"

zoo_visitor *zoo_add_visitor(zoo_state *zoo, zoo_cell cell);
int zoo_fair_ticket(const zoo_state *zoo);
int zoo_ticket(const zoo_state *zoo);
double zoo_visitors_a_minute(const zoo_state *zoo);
void zoo_set_errand(zoo_state *zoo, zoo_visitor *visitor, zoo_errand errand, int wait);
void zoo_choose_errand(zoo_state *zoo, zoo_visitor *visitor);
void zoo_finish_errand(zoo_state *zoo, zoo_visitor *visitor);
void zoo_engulf(zoo_state *zoo, zoo_goo *goo, zoo_visitor *visitor);
void zoo_disgorge(zoo_state *zoo, zoo_goo *goo);
void zoo_visitors_tick(zoo_state *zoo);
