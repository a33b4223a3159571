// The prices that the files leave open: of materials, and of each business against the others.
#include "kits/estate/content/steps.h"

#include <math.h>
#include <stdlib.h>

#define MATERIAL_SHARE 0.3 // of the gold of works

static void tally_materials(double gold, pl_amounts materials, double *worth, double *units) {
    for (int i = 0; i < materials.count && gold > 0; i++) {
        worth[materials.items[i].key.index] += gold * MATERIAL_SHARE / materials.count;
        units[materials.items[i].key.index] += materials.items[i].value;
    }
}

static void price_materials(pl_arena *arena, estate_content *content) {
    double *worth = PL_NEW(arena, double, content->materials.count);
    double *units = PL_NEW(arena, double, content->materials.count);
    for (int i = 0; i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        tally_materials(estate_opening_gold(business), business->cost.materials, worth, units);
        tally_materials(business->expansion.gold, business->expansion.materials, worth, units);
    }
    for (int i = 0; i < content->upgrades.count; i++) {
        const estate_cost *cost = &content->upgrades.items[i].cost;
        tally_materials(cost->gold, cost->materials, worth, units);
    }
    double all_worth = 0;
    double all_units = 0;
    for (int i = 0; i < content->materials.count; i++) {
        all_worth += worth[i];
        all_units += units[i];
    }
    for (int i = 0; i < content->materials.count; i++) {
        estate_material *material = &content->materials.items[i];
        double price = units[i] > 0 ? worth[i] / units[i] : estate_ratio(all_worth, all_units);
        if (material->price == 0) material->price = estate_round_figure(PL_CLAMP(price, 2, 1e8));
    }
}

// What one place costs in a business of a typical size.
static double place_cost(const estate_content *content, const estate_business *business) {
    double opening =
        estate_outlay(content, estate_opening_gold(business), business->cost.materials);
    double more = business->expansion.gold > 0 ? 4 : 0;
    double each = estate_outlay(content, business->expansion.gold, business->expansion.materials);
    return (opening + more * each) / PL_MAX(1, business->capacity + more);
}

static int by_value(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

// For each business, its income as a share of the usual one: dearer places take more.
static void weigh_businesses(pl_arena *arena, estate_content *content) {
    double *weights = PL_NEW(arena, double, content->businesses.count);
    double *serving = PL_NEW(arena, double, content->businesses.count);
    int count = 0;
    for (int i = 0; i < content->businesses.count; i++) {
        weights[i] = place_cost(content, &content->businesses.items[i]);
        if (content->businesses.items[i].role == ESTATE_SERVE) serving[count++] = weights[i];
    }
    qsort(serving, (size_t)count, sizeof(double), by_value);
    double middle = count > 0 ? serving[count / 2] : 0;
    for (int i = 0; i < content->businesses.count; i++) {
        bool serves = content->businesses.items[i].role == ESTATE_SERVE;
        content->businesses.items[i].weight =
            serves && middle > 0 ? PL_CLAMP(sqrt(weights[i] / middle), 0.6, 1.8) : 1;
    }
}

void estate_work_out_prices(estate_content *content) {
    pl_arena scratch = {0};
    price_materials(&scratch, content);
    weigh_businesses(&scratch, content);
    pl_arena_free(&scratch);
}
