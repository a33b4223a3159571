// Reads a zoo game, and works out what follows from its files.

#include "kits/zoo/content/content.h"
#include "kits/zoo/words/words.h"

int zoo_cheapest_block(const zoo_content *content, zoo_role role, zoo_set goos,
                       const int *achieved) {
    int best = -1;
    for (int i = 0; i < content->blocks.count; i++) {
        const zoo_block *block = &content->blocks.items[i];
        if (block->role != (int)role || (block->held & goos) != goos) continue;
        if (achieved && block->unlocked_by >= 0 && !achieved[block->unlocked_by]) continue;
        if (best < 0 || block->price < content->blocks.items[best].price) best = i;
    }
    return best;
}

// Gives each thing of a folder its name and picture, and refuses more than the rules can hold.
static void settle_things(pl_loader *loader, void *items, int count, zoo_file file) {
    int max = file == ZOO_FILE_BLOCK ? ZOO_MAX_BLOCKS : ZOO_MAX_KINDS;
    for (int i = 0; i < count; i++) {
        zoo_thing *thing =
            (zoo_thing *)((char *)items + zoo_kinds[file].root->table->size * (size_t)i);
        thing->name = pl_thing_name(loader->arena, thing->name, thing->id);
        thing->picture = thing->icon =
            pl_load_picture(loader, thing->picture, pl_at_field(thing->json, "picture"));
        if (i != max) continue;
        pl_error(loader->problems, "too-many", pl_at(thing->json),
                 "%s has %d files, and the limit is %d", zoo_kinds[file].path, count, max);
        pl_fix(loader->problems, "remove %d of them", count - max);
    }
}

static void settle_look(pl_loader *loader, const zoo_thing *thing, zoo_look *look,
                        const char *usual_accent) {
    if (look->body == ZOO_USUAL_BODY && thing->picture) look->body = ZOO_BODY_PICTURE;
    bool has_limbs = look->body > ZOO_BODY_GOO && look->body < ZOO_BODY_PICTURE;
    pl_rgb tint;
    if (pl_text_empty(look->accent)) {
        look->accent = has_limbs && pl_rgb_parse(loader->arena, thing->tint, &tint)
                           ? pl_rgb_text(loader->arena, pl_rgb_mix(tint, 0xfff2d0, 0.6))
                           : usual_accent;
    }
    for (int i = 0; i < look->part_list.count; i++) {
        if (look->part_list.items[i] >= 0) look->parts |= ZOO_BIT(look->part_list.items[i]);
    }
    if (loader->problems->errors) return;
    bool wants_chassis =
        (ZOO_HAS(look->parts, ZOO_PART_FOUR_LEGS) && look->body != ZOO_BODY_FOUR_LEGGED) ||
        (ZOO_HAS(look->parts, ZOO_PART_WHEELS) && look->body != ZOO_BODY_VEHICLE);
    if (wants_chassis && has_limbs && look->body != ZOO_BODY_ROBOT) {
        pl_warning(loader->problems, "parts-without-body", pl_at_field(thing->json, "parts"),
                   "\"%s\" is no robot, so it has neither \"four-legs\" nor \"wheels\"", thing->id);
        pl_fix(loader->problems, "make its \"body\" \"robot\", \"four-legged\" or \"vehicle\"");
    }
    if (!look->parts || has_limbs) return;
    pl_warning(loader->problems, "parts-without-body", pl_at_field(thing->json, "parts"),
               "\"%s\" has no body that can wear parts", thing->id);
    pl_fix(loader->problems, "add a \"body\" such as \"four-legged\", or remove \"parts\"");
}

static void settle_colour(pl_loader *loader, zoo_goo_kind *goo) {
    if (pl_text_empty(goo->code)) return;
    goo->colour = zoo_colour_parse(goo->code);
    if (goo->colour != ZOO_NO_COLOUR) return;
    pl_error(loader->problems, "bad-colour-code", pl_at_field(goo->json, "colour"),
             "\"%s\" is not a place on the colour wheel",
             pl_text_clip(loader->arena, goo->code, 40));
    pl_fix(loader->problems,
           "write \"1b\", \"1r\", \"1y\", \"brown\", or 1 or 2 each of two primaries in the order "
           "b, r, y, such as \"1b2y\"; the colour of its body is \"tint\"");
}

static void settle_goo(pl_loader *loader, zoo_content *content, int index) {
    zoo_goo_kind *goo = &content->goos.items[index];
    settle_colour(loader, goo);
    if (goo->colour && content->goo_of_colour[goo->colour] < 0) {
        content->goo_of_colour[goo->colour] = index;
    }
    settle_look(loader, (zoo_thing *)goo, &goo->look, "#fff");
    // A trait that is only inherited acts with these numbers.
    for (int i = 0; i < ZOO_TRAITS; i++)
        goo->traits[i] = (zoo_trait){.trait = i, .range = 8, .power = 1};
    for (int i = 0; i < goo->trait_list.count; i++) {
        const zoo_trait *trait = &goo->trait_list.items[i];
        if (trait->trait < 0) continue;
        if (goo->traits[trait->trait].json) {
            pl_warning(loader->problems, "repeated-trait", pl_at(trait->json),
                       "\"%s\" has the trait \"%s\" twice, and only this one counts", goo->id,
                       zoo_trait_names[trait->trait]);
            pl_fix(loader->problems, "remove one of them");
        }
        goo->traits[trait->trait] = *trait;
    }
}

static void settle_props(pl_loader *loader, zoo_content *content) {
    for (int i = 0; i < content->blocks.count; i++) {
        zoo_block *block = &content->blocks.items[i];
        if (block->role != ZOO_PROP) continue;
        block->role = ZOO_PLANT;
        block->is_prop = block->picture != NULL;
        if (pl_json_get(block->json, "picture")) continue;
        pl_warning(loader->problems, "prop-without-picture", pl_at_field(block->json, "role"),
                   "the prop \"%s\" has no picture, so it is drawn as a plant", block->id);
        pl_fix(loader->problems, "add a \"picture\" such as \"oil-drum\"");
    }
}

static pl_material material_of(const zoo_block *block, zoo_wording wording) {
    static const struct {
        pl_form form;
        pl_pattern pattern;
    } usual[ZOO_ROLES] = {
        [ZOO_SOLID] = {PL_FORM_CUBE, PL_PATTERN_SPECKLE},
        [ZOO_WATER] = {PL_FORM_LIQUID, PL_PATTERN_RIPPLES},
        [ZOO_PLANT] = {PL_FORM_PLANT, PL_PATTERN_FLOWER},
        [ZOO_PEN] = {PL_FORM_CUBE, PL_PATTERN_BARS},
        [ZOO_ENTRANCE] = {PL_FORM_CUBE, PL_PATTERN_RUNES},
        [ZOO_EXIT] = {PL_FORM_CUBE, PL_PATTERN_RUNES},
    };
    pl_material material = {usual[block->role].form, usual[block->role].pattern, block->tint,
                            block->accent};
    if (block->is_prop) material.form = PL_FORM_NONE;
    // Outside slime a gate is plain masonry, and its banner has the accent.
    if (material.pattern == PL_PATTERN_RUNES && block->pattern < 0 &&
        wording != ZOO_WORDING_SLIME) {
        material.pattern = PL_PATTERN_BRICKS;
        material.colour_too = "#b8b2a6";
    }
    if (block->pattern >= 0) material.pattern = block->pattern;
    if (material.form == PL_FORM_CUBE && material.pattern >= PL_PATTERN_BARS) {
        material.form = PL_FORM_LATTICE;
    }
    return material;
}

static void settle_block(zoo_content *content, int index) {
    zoo_block *block = &content->blocks.items[index];
    if (pl_text_empty(block->accent)) {
        block->accent = block->role == ZOO_PLANT   ? "#3f9b3a"
                        : block->role == ZOO_SOLID ? block->tint
                                                   : "#fff";
    }
    for (int i = 0; block->role == ZOO_PEN && i < block->holds.count; i++) {
        block->held |= ZOO_BIT(block->holds.items[i]);
    }
    content->materials[index + 1] = material_of(block, content->wording);
}

static void settle_world(zoo_content *content) {
    struct zoo_land *land = &content->world;
    land->width = (land->width + PL_CHUNK - 1) / PL_CHUNK * PL_CHUNK;
    land->depth = (land->depth + PL_CHUNK - 1) / PL_CHUNK * PL_CHUNK;
    if (land->ground < 0) land->ground = content->biomes.items[0].ground;
    for (int i = 0; i < content->biomes.count; i++) {
        zoo_biome *biome = &content->biomes.items[i];
        if (biome->soil < 0) biome->soil = biome->ground;
        for (int k = 0; k < biome->goos.count; k++) {
            const pl_tally *tally = &biome->goos.items[k];
            if (tally->value > 0) content->goos.items[tally->key.index].wild = true;
        }
    }
}

// The backdrop gives the colours that the author has left open.
static void apply_backdrop(pl_arena *arena, zoo_content *content, const pl_backdrop *backdrop) {
    struct zoo_land *land = &content->world;
    if (!pl_json_get(land->json, "sky")) land->sky = pl_rgb_text(arena, backdrop->sky);
    if (!pl_json_get(land->json, "horizon")) land->horizon = pl_rgb_text(arena, backdrop->fog);
    for (int i = -1; i < content->biomes.count; i++) {
        zoo_block *ground =
            &content->blocks.items[i < 0 ? land->ground : content->biomes.items[i].ground];
        if (!pl_json_get(ground->json, "tint")) ground->tint = pl_rgb_text(arena, backdrop->ground);
    }
}

static pl_tallies *wildlife_of(zoo_biome *biome, zoo_file file) {
    return file == ZOO_FILE_GOO ? &biome->goos : &biome->critters;
}

// Over the limit, every biome gives up the same share of its wildlife, so that none is left empty.
// Gives how many the biomes asked for.
static int thin_out(zoo_content *content, zoo_file file, int max) {
    int total = 0, entries = 0;
    for (int i = 0; i < content->biomes.count; i++) {
        const pl_tallies *wild = wildlife_of(&content->biomes.items[i], file);
        entries += wild->count;
        for (int k = 0; k < wild->count; k++) total += wild->items[k].value;
    }
    for (int i = 0; total > max && i < content->biomes.count; i++) {
        pl_tallies *wild = wildlife_of(&content->biomes.items[i], file);
        for (int k = 0; k < wild->count; k++) {
            int *count = &wild->items[k].value;
            *count = PL_MIN(*count, 1 + *count * PL_MAX(max - entries, 0) / total);
        }
    }
    return total;
}

static void add_achievement(pl_arena *arena, zoo_content *content, const zoo_achievement *written) {
    pl_achievement *achievement = PL_PUSH(arena, content->story.achievements);
    *achievement = written->base;
    if (!written->reward) return;
    zoo_effect effect = achievement->effect ? *(const zoo_effect *)achievement->effect
                                            : (zoo_effect){.pay_multiplier = 1};
    effect.money += written->reward;
    achievement->effect = pl_copy(arena, &effect, sizeof effect);
}

// At the goal's top level, `seconds` and `lawsuits` are limits. Its other terms go in row order.
static void link_goal(pl_arena *arena, zoo_content *content, const pl_counters *counters) {
    pl_condition *goal = &content->goal.base;
    pl_condition_link(arena, counters, goal);
    content->deadline = content->goal.counts[ZOO_SECONDS];
    content->max_lawsuits = content->goal.counts[ZOO_LAWSUITS];
    pl_terms written = goal->terms;
    goal->terms = (pl_terms){0};
    for (int counter = PL_COUNTER_CHOICE; counter <= ZOO_KEPT; counter++) {
        for (int i = 0; i < written.count; i++) {
            if (written.items[i].counter == counter && written.items[i].value > 0)
                *PL_PUSH(arena, goal->terms) = written.items[i];
        }
    }
}

static void settle_creatures(pl_loader *loader, zoo_content *content) {
    for (int i = 0; i < ZOO_COLOUR_CODES; i++) content->goo_of_colour[i] = -1;
    for (int i = 0; i < content->goos.count; i++) settle_goo(loader, content, i);
    for (int i = 0; i < content->critters.count; i++) {
        zoo_critter_kind *kind = &content->critters.items[i];
        settle_look(loader, (zoo_thing *)kind, &kind->look, "#f3e3b0");
    }
    for (int i = 0; i < content->visitors.count; i++) {
        zoo_visitor_kind *kind = &content->visitors.items[i];
        settle_look(loader, (zoo_thing *)kind, &kind->look, "#7d5bd6");
        kind->look.is_clothed = true;
        if (!ZOO_HAS(kind->look.parts, ZOO_PART_TAIL))
            kind->look.parts |= ZOO_BIT(ZOO_PART_UPRIGHT);
    }
}

zoo_content *zoo_load(pl_loader *loader, const pl_story_rules *rules, pl_game_info *info) {
    zoo_content *content = PL_NEW(loader->arena, zoo_content, 1);
    PL_LIST_OF(zoo_achievement) achievements = {0};
    void *const into[] = {
        content,         &content->biomes,       &content->blocks,       &content->goos,
        &content->foods, &content->critters,     &content->gear,         &content->visitors,
        &achievements,   &content->story.events, &content->story.endings};
    for (int i = 0; i < PL_COUNT(into); i++) pl_load_kind(loader, &zoo_kinds[i], into[i]);
    pl_load_resolve(loader);
    content->things = loader->things;
    pl_settings_apply(loader, &content->common, content->json, &zoo_vocabulary, info);
    settle_things(loader, content->biomes.items, content->biomes.count, ZOO_FILE_BIOME);
    settle_things(loader, content->blocks.items, content->blocks.count, ZOO_FILE_BLOCK);
    settle_things(loader, content->goos.items, content->goos.count, ZOO_FILE_GOO);
    settle_things(loader, content->foods.items, content->foods.count, ZOO_FILE_FOOD);
    settle_things(loader, content->critters.items, content->critters.count, ZOO_FILE_CRITTER);
    settle_things(loader, content->gear.items, content->gear.count, ZOO_FILE_GEAR);
    settle_things(loader, content->visitors.items, content->visitors.count, ZOO_FILE_VISITOR);
    settle_creatures(loader, content);
    settle_props(loader, content);
    zoo_settle_looks(loader, content, info);
    for (int i = 0; i < achievements.count; i++)
        add_achievement(loader->arena, content, &achievements.items[i]);
    pl_story_link(loader, &content->story, rules);
    if (loader->problems->errors) return content;

    link_goal(loader->arena, content, rules->counters);
    settle_world(content);
    if (info->theme.has_colours) apply_backdrop(loader->arena, content, &info->theme.backdrop);
    for (int i = 0; i < content->blocks.count; i++) settle_block(content, i);
    content->wild_goos = thin_out(content, ZOO_FILE_GOO, ZOO_MAX_WILD);
    content->wild_critters = thin_out(content, ZOO_FILE_CRITTER, ZOO_MAX_CRITTERS);
    if (!loader->quick) zoo_check(loader, content);
    return content;
}
