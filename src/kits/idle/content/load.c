// From the file to a checked idle_game.
#include "kits/idle/content/checks.h"

static void shift_keys(pl_amounts map, int by) {
    for (int i = 0; i < map.count; i++) {
        if (map.items[i].key.index >= 0) map.items[i].key.index += by;
    }
}

// The loader counts buildings and upgrades from 0; the game counts all items together.
static int link_condition(const idle_game *game, idle_condition *condition) {
    shift_keys(condition->buildings, game->first[IDLE_BUILDING]);
    for (int i = 0; i < condition->upgrades.count; i++) {
        int *upgrade = &condition->upgrades.items[i];
        if (*upgrade >= 0) *upgrade += game->first[IDLE_UPGRADE];
    }
    return 1 + condition->resources.count + condition->earned.count + condition->below.count +
           condition->buildings.count + condition->done.count + condition->upgrades.count;
}

static bool has_field(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get(object, key);
    return value && value->type != PL_JSON_NULL;
}

static const char *picture_of(pl_loader *loader, const pl_json *object, const char *icon) {
    if (pl_text_empty(icon)) return NULL;
    return pl_load_picture(loader, icon, pl_at_field(object, "icon"));
}

static void link_item(pl_loader *loader, idle_game *game, idle_item *item) {
    if (pl_text_empty(item->name)) item->name = item->id;
    item->picture = picture_of(loader, item->json, item->icon);
    item->has_in_season = has_field(item->json, "inSeason");
    if (item->kind != IDLE_BUILDING) item->cost_ratio = 1;
    if (item->kind != IDLE_CRAFT) item->vehicle = -1;
    if (item->vehicle >= 0) {
        item->vehicle += game->first[IDLE_BUILDING];
        game->items.items[item->vehicle].is_vehicle = true;
    }
    shift_keys(item->effect.production, game->first[IDLE_BUILDING]);
    game->size += link_condition(game, &item->unlock) + item->cost.count + item->gives.count +
                  item->produces.count + item->consumes.count + item->upkeep.count +
                  item->cap_bonus.count + item->seasonal.count + item->uses.count;
}

static void gather_items(pl_loader *loader, idle_game *game) {
    for (int kind = 0; kind < IDLE_KINDS; kind++) {
        game->first[kind + 1] = game->first[kind] + game->of_kind[kind].count;
    }
    game->items.count = game->first[IDLE_KINDS];
    game->items.items = PL_NEW(loader->arena, idle_item, game->items.count);
    for (int kind = 0; kind < IDLE_KINDS; kind++) {
        idle_item *items = game->items.items + game->first[kind];
        for (int i = 0; i < game->of_kind[kind].count; i++) {
            items[i] = game->of_kind[kind].items[i];
            items[i].kind = (idle_kind)kind;
        }
        game->of_kind[kind].items = items;
    }
    for (int i = 0; i < game->items.count; i++) {
        link_item(loader, game, &game->items.items[i]);
        pl_index_set(loader->arena, &game->item_ids, game->items.items[i].id, i);
    }
    if (game->goal.upgrade >= 0) game->goal.upgrade += game->first[IDLE_UPGRADE];
}

static void link_the_rest(pl_loader *loader, idle_game *game) {
    for (int i = 0; i < game->resources.count; i++) {
        idle_resource *resource = &game->resources.items[i];
        if (pl_text_empty(resource->name)) resource->name = resource->id;
        resource->picture = picture_of(loader, resource->json, resource->icon);
        resource->has_cap = has_field(resource->json, "cap");
        pl_index_set(loader->arena, &game->resource_ids, resource->id, i);
        game->size += 1 + resource->cap_bonus.count;
    }
    int64_t ticks = 0;
    for (int i = 0; i < game->calendar.seasons.count; i++) {
        idle_season *season = &game->calendar.seasons.items[i];
        if (pl_text_empty(season->name)) season->name = season->id;
        season->picture = picture_of(loader, season->json, season->icon);
        ticks += PL_CLAMP(idle_ticks(season->seconds), 1, (int64_t)1 << 44);
        season->ends = ticks;
    }
    for (int i = 0; i < game->lose.count; i++) {
        idle_lose_rule *rule = &game->lose.items[i];
        game->size += link_condition(game, &rule->when);
        rule->grace_ticks = idle_ticks(rule->grace_seconds);
    }
    game->deadline.ticks = PL_MAX(1, idle_ticks(game->deadline.seconds));
    game->picture = picture_of(loader, game->json, game->icon);
}

const void *idle_load(pl_loader *loader, pl_game_info *info) {
    if (loader->files->list.count == 0) return NULL;
    const pl_file *file = &loader->files->list.items[0];
    pl_json *root = file->json
                        ? file->json
                        : pl_json_read(loader->arena, file->path, file->bytes, loader->problems);
    if (!root) return NULL;
    if (root->type == PL_JSON_NULL) {
        pl_error(loader->problems, "wrong-type", pl_at(root),
                 "the game must be an object, not null");
        pl_fix(loader->problems, "start from `playloom new idle game.json`");
        return NULL;
    }
    idle_remove_misplaced(loader, root);
    idle_game *game = PL_NEW(loader->arena, idle_game, 1);
    pl_load_value(loader, idle_file_kinds[0].root, root, game, "the game");
    pl_load_resolve(loader);
    if (!game->json) return NULL;
    gather_items(loader, game);
    link_the_rest(loader, game);
    idle_check_rules(loader, game);
    if (loader->problems->errors == 0 && !loader->quick) {
        idle_warn_of_no_effect(loader, game);
        idle_warn_of_unreachable(loader, game);
    }
    static const pl_vocabulary vocabulary = {"idle"};
    pl_settings_apply(loader, &game->common, game->json, &vocabulary, info);
    game->theme = idle_take_tint(loader->arena, info);
    info->picture = game->picture;
    if (!info->picture && game->resources.count) info->picture = game->resources.items[0].picture;
    return game;
}
