// Warnings for fields that are in the right place, but do nothing in this game.
#include "kits/idle/content/checks.h"

#include <string.h>

static void warn(pl_loader *loader, const pl_json *member, const char *owner, const char *cause,
                 const char *fix) {
    pl_warning(loader->problems, "no-effect", pl_at_key(member),
               "\"%s\" does nothing on \"%s\": %s", member->key, owner, cause);
    pl_fix(loader->problems, "%s", fix);
}

static void check_capped(pl_loader *loader, const idle_game *game, pl_amounts map,
                         const char *field, const char *owner) {
    IDLE_EACH(entry, map) {
        if (game->resources.items[entry->key.index].has_cap) continue;
        pl_warning(loader->problems, "no-effect", pl_at_key(entry->key.json),
                   "the \"%s\" of \"%s\" does nothing for \"%s\", which has no cap", field, owner,
                   entry->key.name);
        pl_fix(loader->problems, "give \"%s\" a \"cap\", or remove it here", entry->key.name);
    }
}

// A script must put such an id in quotes, and a chat often forgets to.
static void check_odd_id(pl_loader *loader, const pl_json *thing, const char *id) {
    if (pl_command_quote(loader->arena, id) == id) return;
    pl_warning(loader->problems, "odd-id", pl_at_field(thing, "id"),
               "the id \"%s\" has a space or a quote in it, which commands do not expect", id);
    pl_fix(loader->problems, "write it like \"big-apple\", and put what players see in \"name\"");
}

typedef struct {
    pl_loader *loader;
    const idle_game *game;
} checking;

static void check_effect(void *context, const idle_effect *effect, const char *owner, int item) {
    pl_loader *loader = ((checking *)context)->loader;
    const idle_game *game = ((checking *)context)->game;
    check_capped(loader, game, effect->caps, "capMultiplier", owner);
    IDLE_EACH(factor, effect->production) {
        if (idle_any(game->items.items[factor->key.index].produces)) continue;
        pl_warning(loader->problems, "no-effect", pl_at_key(factor->key.json),
                   "\"%s\" multiplies what \"%s\" produces, but it produces nothing", owner,
                   factor->key.name);
        pl_fix(loader->problems, "name a building that has \"produces\"; trips and storage are not "
                                 "changed by \"productionMultiplier\"");
    }
    if (item < 0 && effect->add_time > 0 && !game->deadline.json) {
        warn(loader, pl_json_get(effect->json, "addTime"), owner, "the game has no deadline",
             "add a \"deadline\", or remove it");
    }
}

static void check_season(pl_loader *loader, const idle_game *game, const idle_season *season) {
    check_odd_id(loader, season->json, season->id);
    if (pl_thing_find(game->things, "resource|" IDLE_ITEM_KINDS, season->id) < 0) return;
    pl_warning(loader->problems, "shared-id", pl_at_field(season->json, "id"),
               "the season \"%s\" has the id of another thing, so the two are easily mixed up",
               season->id);
    pl_fix(loader->problems, "give one of the two another id");
}

static void check_resource(pl_loader *loader, const idle_game *game,
                           const idle_resource *resource) {
    check_odd_id(loader, resource->json, resource->id);
    check_capped(loader, game, resource->cap_bonus, "capBonus", resource->id);
    if (resource->seasonal_decay.count && resource->decay == 0) {
        warn(loader, pl_json_get(resource->json, "seasonalDecay"), resource->id,
             "it multiplies \"decay\", which is 0", "add \"decay\": 0.01, or remove it");
    }
}

static void check_starts(pl_loader *loader, const idle_game *game) {
    double *held_room = PL_NEW(loader->arena, double, game->resources.count);
    for (int r = 0; r < game->resources.count; r++) {
        const idle_resource *holder = &game->resources.items[r];
        IDLE_EACH(bonus, holder->cap_bonus) {
            held_room[bonus->key.index] += bonus->value * idle_whole_units(holder->start);
        }
    }
    for (int r = 0; r < game->resources.count; r++) {
        const idle_resource *resource = &game->resources.items[r];
        double cap = resource->cap + held_room[r];
        if (!resource->has_cap || resource->start <= cap) continue;
        pl_warning(loader->problems, "start-over-cap", pl_at_field(resource->json, "start"),
                   "\"%s\" starts above its cap of %s, so the rest is lost at once", resource->id,
                   pl_number_text(loader->arena, cap));
        pl_fix(loader->problems, "lower \"start\", or raise \"cap\"");
    }
}

static void check_seasonal_cost(pl_loader *loader, const idle_item *item) {
    for (int i = 0; i < item->seasonal_cost.count; i++) {
        const idle_seasonal_cost *seasonal = &item->seasonal_cost.items[i];
        if (!idle_in_season(item, seasonal->key.index)) {
            warn(loader, seasonal->key.json, item->id, "its \"inSeason\" leaves that season out",
                 "remove it from \"seasonalCost\", or add it to \"inSeason\"");
            continue;
        }
        IDLE_EACH(factor, seasonal->factors) {
            if (idle_lookup(item->cost, factor->key.index, 0) > 0) continue;
            warn(loader, factor->key.json, item->id,
                 "\"seasonalCost\" multiplies a part of \"cost\", which has none of it",
                 "add it to \"cost\", or remove it here");
        }
    }
}

static void check_item(pl_loader *loader, const idle_game *game, const idle_item *item) {
    check_capped(loader, game, item->cap_bonus, "capBonus", item->id);
    check_odd_id(loader, item->json, item->id);
    check_seasonal_cost(loader, item);
    const pl_json *ratio = pl_json_get(item->json, "costRatio");
    if (item->kind == IDLE_UPGRADE && item->limit == 1 && pl_json_is(ratio, PL_JSON_NUMBER)) {
        warn(loader, ratio, item->id, "it is bought only once", "add \"levels\": 5, or remove it");
    }
    for (int i = 0; i < item->excludes.count; i++) {
        if (&game->items.items[item->excludes.items[i]] != item) continue;
        warn(loader, pl_json_get(item->json, "excludes"), item->id, "it names the upgrade itself",
             "name the other upgrades");
    }
    if (item->vehicle >= 0 && item->takes == 0) {
        pl_warning(loader->problems, "no-effect", pl_at_key(pl_json_get(item->json, "vehicle")),
                   "\"%s\" has a \"vehicle\" but no \"takes\", so the vehicle is never away",
                   item->id);
        pl_fix(loader->problems, "add \"takes\": 30, the seconds that a trip lasts");
    }
    if (item->kind == IDLE_BUILDING && item->seasonal.count && !item->produces.count &&
        !item->consumes.count) {
        warn(loader, pl_json_get(item->json, "seasonal"), item->id,
             "it scales \"produces\" and \"consumes\", and there is neither",
             "remove it. To keep a vehicle at home, give its crafts \"inSeason\"");
    }
}

static void check_game_id(pl_loader *loader, const idle_game *game) {
    if (!game->common.id[strspn(game->common.id, "abcdefghijklmnopqrstuvwxyz0123456789-_")]) return;
    pl_warning(loader->problems, "odd-id", pl_at_field(game->json, "id"),
               "the game's \"id\" names its saves, and should have only lower-case letters, "
               "digits, - and _");
    pl_fix(loader->problems, "write something like \"my-game\"");
}

static void check_lose_rule(pl_loader *loader, const idle_lose_rule *rule) {
    const idle_condition *when = &rule->when;
    int parts = when->resources.count + when->earned.count + when->below.count +
                when->buildings.count + when->done.count + when->upgrades.count;
    parts += when->whole.any.count + when->whole.achievements.count + when->whole.choices.count;
    if (parts > 0 || when->season >= 0 || when->year > 1 || when->whole.negated) return;
    if (when->seconds > 0 || when->resets > 0) return;
    pl_warning(loader->problems, "always-lost", pl_at(when->whole.json),
               "this \"when\" asks for nothing, so it is always true and the game is soon lost");
    pl_fix(loader->problems, "name a danger, such as \"below\": {…}, or remove the rule");
}

void idle_warn_of_no_effect(pl_loader *loader, const idle_game *game) {
    check_game_id(loader, game);
    check_starts(loader, game);
    idle_each_effect(game, check_effect, &(checking){loader, game});
    for (int i = 0; i < game->calendar.seasons.count; i++)
        check_season(loader, game, &game->calendar.seasons.items[i]);
    for (int i = 0; i < game->lose.count; i++) check_lose_rule(loader, &game->lose.items[i]);
    for (int r = 0; r < game->resources.count; r++) {
        check_resource(loader, game, &game->resources.items[r]);
    }
    for (int i = 0; i < game->items.count; i++) check_item(loader, game, &game->items.items[i]);
}
