// The errors that no single field shows.
#include "kits/idle/content/checks.h"

#include "base/maths.h"
#include "engine/words.h"

#include <math.h>
#include <string.h>

static bool asks_nothing(const idle_condition *condition) {
    return !idle_any(condition->resources) && !idle_any(condition->earned) &&
           !idle_any(condition->buildings) && condition->done.count == 0 &&
           condition->upgrades.count == 0 && condition->season <= 0 && condition->year <= 1 &&
           condition->resets == 0;
}

static void check_first_step(pl_loader *loader, const idle_game *game) {
    idle_items actions = game->of_kind[IDLE_ACTION];
    if (game->json->damaged || !pl_load_is_valid(loader, pl_json_get(game->json, "actions")) ||
        !pl_load_is_valid(loader, pl_json_get(game->json, "resources"))) {
        return;
    }
    for (int i = 0; i < actions.count; i++) {
        if (asks_nothing(&actions.items[i].unlock)) return;
    }
    for (int i = 0; i < game->resources.count; i++) {
        if (game->resources.items[i].start > 0) return;
    }
    for (int i = game->first[IDLE_BUILDING]; i < game->first[IDLE_UPGRADE]; i++) {
        if (game->items.items[i].start > 0) return;
    }
    if (game->story.events.count > 0) return;
    if (actions.count == 0) {
        pl_error(loader->problems, "no-first-step", pl_at_field(game->json, "actions"),
                 "the player cannot begin: there is no action, and no resource has a \"start\"");
        pl_fix(loader->problems,
               "add \"actions\": [{\"id\": \"gather\", \"gives\": {\"%s\": 1}}], or give a "
               "resource a \"start\"",
               game->resources.count ? game->resources.items[0].id : "wood");
        return;
    }
    pl_error(loader->problems, "no-first-step", pl_at_key(actions.items[0].unlock.whole.json),
             "the player cannot begin: every action has an \"unlock\", and no resource has a "
             "\"start\"");
    pl_fix(loader->problems, "remove the \"unlock\" of \"%s\", or give a resource a \"start\"",
           actions.items[0].id);
}

// The most that each cap could be if everything were bought. Holders come before what they hold;
// in a ring of holders the caps have no bound.
static double *highest_caps(const pl_loader *loader, const idle_game *game) {
    pl_arena *arena = loader->arena;
    int count = game->resources.count;
    double *caps = PL_NEW(arena, double, count), *boost = PL_NEW(arena, double, count);
    int *holders = PL_NEW(arena, int, count), *ready = PL_NEW(arena, int, count), ready_count = 0;
    for (int r = 0; r < count; r++) {
        const idle_resource *resource = &game->resources.items[r];
        bool known =
            resource->has_cap && pl_load_is_valid(loader, pl_json_get(resource->json, "cap"));
        caps[r] = known ? resource->cap : INFINITY;
        boost[r] = 1;
        IDLE_EACH(bonus, resource->cap_bonus) holders[bonus->key.index] += bonus->value > 0;
    }
    for (int i = 0; i < game->items.count; i++) {
        IDLE_EACH(bonus, game->items.items[i].cap_bonus) {
            if (bonus->value > 0) caps[bonus->key.index] = INFINITY;
        }
        IDLE_EACH(factor, game->items.items[i].effect.caps) {
            int r = factor->key.index;
            boost[r] = idle_times(boost[r],
                                  pl_pow_int(fmax(1, factor->value), game->items.items[i].limit));
        }
    }
    for (int r = 0; r < count; r++) {
        if (holders[r] == 0) ready[ready_count++] = r;
    }
    for (int next = 0; next < ready_count; next++) {
        int r = ready[next];
        caps[r] *= boost[r];
        IDLE_EACH(bonus, game->resources.items[r].cap_bonus) {
            if (bonus->value == 0) continue;
            caps[bonus->key.index] += bonus->value * idle_whole_units(caps[r]);
            if (--holders[bonus->key.index] == 0) ready[ready_count++] = bonus->key.index;
        }
    }
    for (int r = 0; r < count; r++) {
        if (holders[r] > 0) caps[r] = INFINITY;
    }
    return caps;
}

static bool is_understood(const pl_loader *loader, const pl_json *value, pl_amounts map) {
    IDLE_EACH(entry, map) {
        if (entry->key.index < 0) return false;
    }
    return pl_load_is_valid(loader, value) && !(value && value->damaged);
}

// A broken bonus or multiplier may be the very one that makes a price fit.
static bool cap_growth_is_known(const pl_loader *loader, const idle_game *game) {
    for (int r = 0; r < game->resources.count; r++) {
        const idle_resource *resource = &game->resources.items[r];
        const pl_json *bonus = pl_json_get(resource->json, "capBonus");
        if (!is_understood(loader, bonus, resource->cap_bonus)) return false;
    }
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        if (!item->json || item->json->damaged ||
            !is_understood(loader, pl_json_get(item->json, "capBonus"), item->cap_bonus) ||
            !is_understood(loader, pl_json_path(item->json, "effect.capMultiplier"),
                           item->effect.caps)) {
            return false;
        }
    }
    return pl_load_is_complete(loader, "building") && pl_load_is_complete(loader, "upgrade");
}

static void note_other_ways(void *context, const idle_effect *effect, const char *owner, int item) {
    (void)owner;
    *(bool *)context |= effect->costs.count > 0 || (item < 0 && effect->caps.count > 0);
}

// Where a discount or the story may make a price fit, the search for dead ends judges it.
static void check_prices_fit(pl_loader *loader, const idle_game *game) {
    bool has_other_ways = false;
    idle_each_effect(game, note_other_ways, &has_other_ways);
    if (has_other_ways || !cap_growth_is_known(loader, game)) return;
    pl_arena *arena = loader->arena;
    const double *caps = highest_caps(loader, game);
    // The dearest price of each resource is the one to report: a cap that fits it fits them all.
    const idle_item **dearest = PL_NEW(arena, const idle_item *, game->resources.count);
    double *highest = PL_NEW(arena, double, game->resources.count);
    int *misfits = PL_NEW(arena, int, game->resources.count);
    for (int i = 0; i < game->items.count; i++) {
        const idle_item *item = &game->items.items[i];
        if (!pl_load_is_valid(loader, pl_json_get(item->json, "seasonalCost"))) continue;
        for (int part = 0; part < item->cost.count; part++) {
            int r = item->cost.items[part].key.index;
            if (r < 0) continue;
            double price = idle_lowest_price(game, item, part, 0);
            if (idle_meets(caps[r], price)) continue;
            misfits[r]++;
            if (price <= highest[r]) continue;
            highest[r] = price;
            dearest[r] = item;
        }
    }
    for (int r = 0; r < game->resources.count; r++) {
        if (!dearest[r]) continue;
        const char *id = game->resources.items[r].id, *price = pl_number_text(arena, highest[r]);
        const char *others = "";
        if (misfits[r] > 1) {
            others =
                pl_format(arena, " (too little for %s too)",
                          pl_words_count(arena, misfits[r] - 1, "other price", "other prices"));
        }
        pl_error(loader->problems, "cost-over-cap",
                 pl_at_field(pl_json_get(dearest[r]->json, "cost"), id),
                 "\"%s\" costs %s \"%s\", but the cap of \"%s\" can never be more than %s%s",
                 dearest[r]->id, price, id, id, pl_number_text(arena, caps[r]), others);
        pl_fix(loader->problems,
               "lower the cost, raise the \"cap\" to %s, or give a building \"capBonus\": "
               "{\"%s\": …}",
               price, id);
    }
}

static void check_label(pl_loader *loader, const idle_show *show) {
    for (const char *open = show->json ? strchr(show->label, '{') : NULL; open;
         open = strchr(open + 1, '{')) {
        const char *close = strchr(open, '}');
        if (!close) return;
        if (pl_text_starts(open, "{left}") || pl_text_starts(open, "{total}")) continue;
        const char *word = pl_text_slice(loader->arena, open, (size_t)(close - open) + 1);
        pl_error(loader->problems, "bad-placeholder", pl_at_field(show->json, "label"),
                 "the deadline's label has %s, but only {left} and {total} are filled in",
                 pl_text_clip(loader->arena, word, 40));
        pl_fix(loader->problems, pl_text_is_any_case(word, "{unit}")
                                     ? "write the unit out, as in \"{left} days to go\""
                                     : "write {left} for what remains, or {total} for the whole");
        return;
    }
}

static void check_year(pl_loader *loader, const idle_game *game, const idle_condition *condition,
                       bool *reported) {
    const pl_json *year = pl_json_get(condition->whole.json, "year");
    if (*reported || !year || year->type == PL_JSON_NULL || game->calendar.loop) return;
    if (!game->calendar.json || !pl_load_is_valid(loader, game->calendar.json) ||
        game->json->damaged)
        return;
    pl_error(loader->problems, "year-needs-loop", pl_at_key(year),
             "\"year\" needs a calendar that loops, and this one plays only once");
    pl_fix(loader->problems, "write \"loop\": true in \"calendar\", or remove \"year\"");
    *reported = true;
}

static void check_leaving(pl_loader *loader, const idle_item *item) {
    if (item->leaves_after == 0 || !pl_load_is_valid(loader, item->json)) return;
    if (idle_any(item->consumes) || idle_any(item->upkeep)) return;
    pl_error(loader->problems, "leaves-without-consuming",
             pl_at_key(pl_json_get(item->json, "leavesAfter")),
             "\"%s\" has \"leavesAfter\", but consumes nothing, so it can never starve", item->id);
    pl_fix(loader->problems, "give it \"consumes\" or \"upkeep\", or remove \"leavesAfter\"");
}

static void check_not_blank(pl_loader *loader, const pl_json *object, const char *key,
                            const char *owner) {
    const pl_json *value = pl_json_get(object, key);
    if (!pl_json_is(value, PL_JSON_STRING) || *pl_text_trim(loader->arena, value->text)) return;
    pl_error(loader->problems, "empty-text", pl_at(value), "%s \"%s\" is empty", owner, key);
    pl_fix(loader->problems, "write something between the quotes");
}

static void check_start(pl_loader *loader, const idle_item *item) {
    if (item->limit == 0 || item->start <= item->limit) return;
    pl_warning(loader->problems, "start-over-most", pl_at_field(item->json, "start"),
               "\"%s\" starts with %d copies, but \"most\" allows only %d", item->id, item->start,
               item->limit);
    pl_fix(loader->problems, "lower \"start\", or raise \"most\"");
}

static void check_prestige(pl_loader *loader, const idle_prestige *prestige) {
    if (!prestige->json || prestige->from < 0 || prestige->from != prestige->resource) return;
    pl_error(
        loader->problems, "prestige-loop", pl_at_field(prestige->json, "from"),
        "prestige counts the very resource that it gives, so each reset would pay for the next");
    pl_fix(loader->problems,
           "add a resource of its own for the points, and name it in \"resource\"");
}

void idle_check_rules(pl_loader *loader, const idle_game *game) {
    check_not_blank(loader, game->json, "id", "the game's");
    check_not_blank(loader, game->json, "title", "the game's");
    check_first_step(loader, game);
    check_prestige(loader, &game->prestige);
    check_label(loader, &game->deadline.show);
    bool year_reported = false;
    for (int i = 0; i < game->items.count; i++) {
        check_leaving(loader, &game->items.items[i]);
        check_start(loader, &game->items.items[i]);
        check_year(loader, game, &game->items.items[i].unlock, &year_reported);
    }
    for (int i = 0; i < game->lose.count; i++) {
        check_not_blank(loader, game->lose.items[i].json, "message", "a lose rule's");
        check_year(loader, game, &game->lose.items[i].when, &year_reported);
    }
    if (!game->json->damaged) check_prices_fit(loader, game);
}
