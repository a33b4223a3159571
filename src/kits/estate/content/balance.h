// The numbers that the files leave open, worked out so that data of any scale makes a fair game.
#pragma once

#include "kits/estate/content/content.h"

enum { ESTATE_MAX_VENTURES = 100, ESTATE_MAX_OFFERS_TRIED = 6, ESTATE_MAX_ADDED_PLACES = 32 };

// Fills in incomes, wages, fines, the starting gold and the goal, wherever they are not given.
void estate_balance(estate_content *content, pl_problems *problems);
