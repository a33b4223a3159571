// The numbers that the files leave open, worked out so that data of any scale makes a fair game.
#pragma once

#include "kits/estate/content/content.h"

// Fills in incomes, wages, fines, the starting gold and the goal, wherever they are not given.
void estate_balance(estate_content *content, pl_problems *problems);
