// From the file to a checked idle_game.
#include "kits/idle/content/checks.h"
#include "kits/idle/words/words.h"

static void shift_keys(pl_amounts map, int by) {
    for (int i = 0; i < map.count; i++) {
        if (map.items[i].key.index >= 0) map.items[i].key.index += by;
    }
}

static void shift_places(pl_ints places, int by) {
    for (int i = 0; i < places.count; i++) {
        if (places.items[i] >= 0) places.items[i] += by;
    }
}

// The loader counts each kind of item from 0; the game counts all items together.
static void renumber_condition(const idle_game *game, pl_condition *whole) {
    idle_condition *condition = (idle_condition *)whole;
    if (!whole) return;
    shift_keys(condition->buildings, game->first[IDLE_BUILDING]);
    shift_places(condition->upgrades, game->first[IDLE_UPGRADE]);
    renumber_condition(game, whole->negated);
    for (int i = 0; i < whole->any.count; i++) renumber_condition(game, whole->any.items[i]);
}

static void renumber_effect(void *context, const idle_effect *effect, const char *owner, int item) {
    idle_game *game = context;
    (void)owner, (void)item;
    shift_keys(effect->production, game->first[IDLE_BUILDING]);
    shift_keys(effect->costs, game->first[IDLE_CRAFT]);
    game->size += effect->resources.count + effect->clicks.count + effect->costs.count +
                  effect->automates.count;
}

static int link_condition(pl_loader *loader, const idle_game *game, idle_condition *condition) {
    renumber_condition(game, &condition->whole);
    return 1 + pl_condition_link(loader->arena, game->story.rules->counters, &condition->whole);
}

static bool has_field(const pl_json *object, const char *key) {
    const pl_json *value = pl_json_get(object, key);
    return value && value->type != PL_JSON_NULL;
}

static const char *picture_of(pl_loader *loader, const pl_json *object, const char *written) {
    return pl_load_picture(loader, written, pl_at_field(object, "picture"));
}

static int tab_of(pl_loader *loader, idle_game *game, pl_index *tabs, const char *group) {
    if (pl_text_empty(group)) return -1;
    if (pl_index_get(tabs, group) < 0) {
        pl_index_set(loader->arena, tabs, group, game->groups.count);
        *PL_PUSH(loader->arena, game->groups) = group;
    }
    return pl_index_get(tabs, group);
}

static void link_item(pl_loader *loader, idle_game *game, idle_item *item) {
    item->name = pl_thing_name(loader->arena, item->name, item->id);
    item->picture = picture_of(loader, item->json, item->picture);
    item->has_in_season = has_field(item->json, "inSeason");
    bool has_ratio = item->kind == IDLE_BUILDING || item->limit > 1;
    if (!has_ratio) item->cost_ratio = 1;
    if (item->kind != IDLE_BUILDING) item->sell_share = -1;
    item->cooldown_ticks = idle_ticks(item->cooldown);
    if (item->kind != IDLE_CRAFT) item->vehicle = -1;
    if (item->vehicle >= 0) {
        item->vehicle += game->first[IDLE_BUILDING];
        game->items.items[item->vehicle].is_vehicle = true;
    }
    shift_places(item->excludes, game->first[IDLE_UPGRADE]);
    game->size += item->excludes.count + link_condition(loader, game, &item->unlock) +
                  item->cost.count + item->gives.count + item->produces.count +
                  item->consumes.count + item->upkeep.count + item->cap_bonus.count +
                  item->seasonal.count + item->uses.count;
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
    for (int i = 0; i < game->items.count; i++) link_item(loader, game, &game->items.items[i]);
    // Tabs come in the order in which buildings name them, and then upgrades, actions and crafts.
    pl_index tabs = {0};
    for (int i = 0; i < game->items.count; i++) {
        idle_item *item = &game->items.items[(game->first[IDLE_BUILDING] + i) % game->items.count];
        item->tab = tab_of(loader, game, &tabs, item->group);
    }
    if (game->goal.upgrade >= 0) game->goal.upgrade += game->first[IDLE_UPGRADE];
}

static void link_the_rest(pl_loader *loader, idle_game *game) {
    for (int i = 0; i < game->resources.count; i++) {
        idle_resource *resource = &game->resources.items[i];
        resource->name = pl_thing_name(loader->arena, resource->name, resource->id);
        resource->picture = picture_of(loader, resource->json, resource->picture);
        resource->has_cap = has_field(resource->json, "cap");
        game->size += 1 + resource->cap_bonus.count;
    }
    int64_t ticks = 0;
    for (int i = 0; i < game->calendar.seasons.count; i++) {
        idle_season *season = &game->calendar.seasons.items[i];
        season->name = pl_thing_name(loader->arena, season->name, season->id);
        season->picture = picture_of(loader, season->json, season->picture);
        ticks += PL_CLAMP(idle_ticks(season->seconds), 1, (int64_t)1 << 44);
        season->ends = ticks;
    }
    for (int i = 0; i < game->lose.count; i++) {
        idle_lose_rule *rule = &game->lose.items[i];
        game->size += link_condition(loader, game, &rule->when);
        rule->grace_ticks = idle_ticks(rule->grace_seconds);
    }
    game->deadline.ticks = PL_MAX(1, idle_ticks(game->deadline.seconds));
    game->picture = picture_of(loader, game->json, game->picture);
}

static void link_prestige(pl_loader *loader, idle_game *game) {
    idle_prestige *prestige = &game->prestige;
    prestige->kept_resources =
        PL_NEW(loader->arena, bool, game->resources.count + game->items.count);
    prestige->kept_items = prestige->kept_resources + game->resources.count;
    if (!prestige->json) return;
    prestige->picture = picture_of(loader, prestige->json, prestige->picture);
    game->size += link_condition(loader, game, &prestige->unlock);
    if (loader->problems->errors) return;
    prestige->kept_resources[prestige->resource] = true;
    for (int i = 0; i < prestige->keeps.count; i++)
        prestige->kept_resources[prestige->keeps.items[i]] = true;
}

static void link_story(pl_loader *loader, idle_game *game) {
    pl_story *story = &game->story;
    for (int i = 0; i < story->achievements.count; i++)
        renumber_condition(game, story->achievements.items[i].when);
    for (int i = 0; i < story->events.count; i++)
        renumber_condition(game, story->events.items[i].when);
    for (int i = 0; i < story->endings.count; i++)
        renumber_condition(game, story->endings.items[i].when);
    idle_each_effect(game, renumber_effect, game);
    pl_story_link(loader, story, story->rules);
    game->size += story->size;
}

const void *idle_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info) {
    if (loader->files->list.count == 0) return NULL;
    const pl_file *file = pl_files_main(loader->files);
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
    game->things = loader->things;
    game->story.rules = rules;
    gather_items(loader, game);
    link_the_rest(loader, game);
    link_prestige(loader, game);
    link_story(loader, game);
    idle_check_rules(loader, game);
    if (loader->problems->errors == 0 && !loader->quick) {
        idle_warn_of_no_effect(loader, game);
        idle_warn_of_unreachable(loader, game);
        idle_warn_of_loops(loader, game);
    }
    pl_settings_apply(loader, &game->common, game->json, &idle_vocabulary, info);
    game->theme = idle_take_tint(loader->arena, info);
    info->picture = game->picture;
    if (!info->picture && game->resources.count) info->picture = game->resources.items[0].picture;
    return game;
}
