// Materials: the day's prices, and what a stock is worth.
#pragma once

#include "kits/estate/rules/state.h"

// For one unit. `delivered` is the price for a building that has an inventory.
int64_t estate_buying_price(const estate_state *state, int material, bool delivered);
int64_t estate_selling_price(const estate_content *content, int material);
int64_t estate_stock_value(const estate_content *content, const int64_t *stock);
