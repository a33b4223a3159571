#include "kits/estate/rules/market.h"

int64_t estate_selling_price(const estate_content *content, int material) {
    return (int64_t)(content->materials.items[material].price * content->settings.material_resale);
}

int64_t estate_buying_price(const estate_state *state, int material, bool delivered) {
    const estate_settings *settings = &state->content->settings;
    pl_random random = pl_random_from(state->seed, ((uint64_t)state->day << 16) + 1 + material);
    double swing = 1 + settings->market_swing * (2 * pl_random_unit(&random) - 1);
    int64_t price = estate_gold(state->content->materials.items[material].price * swing *
                                (delivered ? settings->wholesale : 1));
    return PL_MAX(price, estate_selling_price(state->content, material) + 1);
}

int64_t estate_stock_value(const estate_content *content, const int64_t *stock) {
    int64_t value = 0;
    for (int i = 0; i < content->materials.count; i++)
        if (stock[i]) value = estate_gold_sum(value, stock[i] * estate_selling_price(content, i));
    return value;
}
