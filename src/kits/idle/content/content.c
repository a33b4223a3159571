// What follows from a game's numbers alone: durations, dates, prices and seasonal factors.
#include "kits/idle/content/content.h"

#include "base/maths.h"

#include <math.h>

int64_t idle_ticks(double seconds) {
    double ticks = ceil(seconds * IDLE_TICKS_PER_SECOND - 1e-9);
    return (int64_t)PL_CLAMP(ticks, 0, 0x1p50);
}

double idle_seconds(int64_t ticks) {
    return (double)ticks / IDLE_TICKS_PER_SECOND;
}

double idle_lookup(pl_amounts map, int index, double fallback) {
    for (int i = 0; i < map.count; i++) {
        if (map.items[i].key.index == index) return map.items[i].value;
    }
    return fallback;
}

bool idle_any(pl_amounts map) {
    IDLE_EACH(entry, map) {
        if (entry->value > 0) return true;
    }
    return false;
}

bool idle_in_season(const idle_item *item, int season) {
    for (int i = 0; i < item->in_season.count; i++) {
        if (item->in_season.items[i] == season) return true;
    }
    return !item->has_in_season;
}

double idle_season_factor(const idle_item *item, int season) {
    return idle_lookup(item->seasonal, season, 1);
}

double idle_price_part(const idle_item *item, int part, int64_t owned, int season) {
    const pl_amount *cost = &item->cost.items[part];
    double price = cost->value;
    if (item->kind >= IDLE_BUILDING && price > 0) {
        price = idle_times(price, pl_pow_int(item->cost_ratio, owned));
    }
    for (int i = 0; i < item->seasonal_cost.count; i++) {
        const idle_seasonal_cost *seasonal = &item->seasonal_cost.items[i];
        if (seasonal->key.index != season) continue;
        return idle_times(price, idle_lookup(seasonal->factors, cost->key.index, 1));
    }
    return price;
}

double idle_lowest_price(const idle_game *game, const idle_item *item, int part, int64_t owned) {
    double lowest = INFINITY;
    int sold_in = item->has_in_season ? item->in_season.count : game->calendar.seasons.count;
    int special = 0;
    for (int i = 0; i < item->seasonal_cost.count; i++) {
        int season = item->seasonal_cost.items[i].key.index;
        if (!idle_in_season(item, season)) continue;
        lowest = fmin(lowest, idle_price_part(item, part, owned, season));
        special++;
    }
    if (special > 0 && special >= sold_in) return lowest;
    return fmin(lowest, idle_price_part(item, part, owned, -1));
}

double idle_drain(const idle_resource *resource, int season) {
    return idle_lookup(resource->drain.seasonal, season, resource->drain.always);
}

double idle_kept(const idle_resource *resource, int season, double seconds) {
    if (resource->decay == 0) return 1;
    return pl_pow(1 - resource->decay, idle_lookup(resource->seasonal_decay, season, 1) * seconds);
}

bool idle_has_switch(const idle_item *item) {
    return item->consumes.count > 0 || item->upkeep.count > 0;
}

int64_t idle_added_ticks(const idle_game *game, const idle_item *upgrade) {
    return idle_effect_ticks(game, &upgrade->effect);
}

int64_t idle_effect_ticks(const idle_game *game, const idle_effect *effect) {
    if (effect->add_time == 0) return 0;
    const idle_deadline *deadline = &game->deadline;
    double unit = deadline->show.json ? deadline->seconds / deadline->show.total : 1;
    return idle_ticks(effect->add_time * unit);
}

idle_date idle_date_at(const idle_game *game, int64_t tick) {
    const idle_season *seasons = game->calendar.seasons.items;
    int last = game->calendar.seasons.count - 1;
    if (last < 0) return (idle_date){-1, 1, INT64_MAX};
    int64_t years = game->calendar.loop ? tick / seasons[last].ends : 0;
    int64_t new_year = years * seasons[last].ends;
    int low = 0, high = last;
    while (low < high) {
        int middle = (low + high) / 2;
        if (seasons[middle].ends > tick - new_year)
            high = middle;
        else
            low = middle + 1;
    }
    bool stays = low == last && !game->calendar.loop;
    return (idle_date){low, years + 1, stays ? INT64_MAX : new_year + seasons[low].ends};
}

void idle_each_effect(const idle_game *game, idle_effect_visitor *visit, void *context) {
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++)
        visit(context, &game->items.items[i].effect, game->items.items[i].id, i);
    for (int i = 0; i < game->story.achievements.count; i++) {
        const pl_achievement *achievement = &game->story.achievements.items[i];
        if (achievement->effect) visit(context, achievement->effect, achievement->id, -1);
    }
    for (int i = 0; i < game->story.events.count; i++) {
        const pl_story_event *event = &game->story.events.items[i];
        for (int k = 0; k < event->choices.count; k++) {
            const pl_choice *choice = &event->choices.items[k];
            if (choice->effect) visit(context, choice->effect, choice->id, -1);
        }
    }
}
