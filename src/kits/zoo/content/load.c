// Reads a zoo game, and works out what follows from its files.

#include "kits/zoo/content/content.h"

const zoo_thing *zoo_thing_at(zoo_things things, int index) {
    return (const zoo_thing *)(things.items + things.size * (size_t)index);
}

int zoo_find(zoo_things things, const char *id) {
    for (int i = 0; id && i < things.count; i++) {
        if (pl_text_is(zoo_thing_at(things, i)->id, id)) return i;
    }
    return -1;
}

int zoo_cheapest_block(const zoo_content *content, zoo_role role, zoo_set goos, zoo_set achieved) {
    int best = -1;
    for (int i = 0; i < content->blocks.count; i++) {
        const zoo_block *block = &content->blocks.items[i];
        if (block->role != (int)role || (block->held & goos) != goos) continue;
        if (block->unlocked_by >= 0 && !ZOO_HAS(achieved, block->unlocked_by)) continue;
        if (best < 0 || block->price < content->blocks.items[best].price) best = i;
    }
    return best;
}

// Gives each its name, and refuses more of them than the rules can hold.
static void settle_things(pl_loader *loader, zoo_things things, zoo_file file, int most) {
    for (int i = 0; i < things.count; i++) {
        zoo_thing *thing = (zoo_thing *)zoo_thing_at(things, i);
        if (pl_text_empty(thing->name)) thing->name = thing->id;
    }
    if (things.count <= most) return;
    pl_error(loader->problems, "too-many", pl_at(zoo_thing_at(things, most)->json),
             "%s has %d files, and the limit is %d", zoo_kinds[file].path, things.count, most);
    pl_fix(loader->problems, "remove %d of them", things.count - most);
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
    if (pl_text_empty(goo->accent)) goo->accent = "#fff";
    // A trait that is only inherited acts with these numbers.
    for (int i = 0; i < ZOO_TRAITS; i++) goo->traits[i] = (zoo_trait){NULL, i, 0, 8, 1};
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

static pl_material material_of(const zoo_block *block) {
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
    content->materials[index + 1] = material_of(block);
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

const void *zoo_load(pl_loader *loader, pl_game_info *info) {
    zoo_content *content = PL_NEW(loader->arena, zoo_content, 1);
    void *const into[] = {content,        &content->biomes,   &content->blocks,
                          &content->goos, &content->foods,    &content->critters,
                          &content->gear, &content->visitors, &content->achievements};
    for (int i = 0; i < PL_COUNT(into); i++) pl_load_kind(loader, &zoo_kinds[i], into[i]);
    pl_load_resolve(loader);
    const zoo_things lists[] = {{0},
                                ZOO_THINGS(content->biomes),
                                ZOO_THINGS(content->blocks),
                                ZOO_THINGS(content->goos),
                                ZOO_THINGS(content->foods),
                                ZOO_THINGS(content->critters),
                                ZOO_THINGS(content->gear),
                                ZOO_THINGS(content->visitors),
                                ZOO_THINGS(content->achievements)};
    for (int i = ZOO_FILE_BIOME; i < PL_COUNT(lists); i++) {
        settle_things(loader, lists[i], i, i == ZOO_FILE_BLOCK ? ZOO_MAX_BLOCKS : ZOO_MAX_KINDS);
    }
    for (int i = 0; i < ZOO_COLOUR_CODES; i++) content->goo_of_colour[i] = -1;
    for (int i = 0; i < content->goos.count; i++) settle_goo(loader, content, i);
    for (int i = 0; i < content->foods.count; i++) {
        zoo_food *food = &content->foods.items[i];
        food->asset = pl_load_picture(loader, food->picture, pl_at_field(food->json, "picture"));
    }
    static const pl_vocabulary vocabulary = {"zoo"};
    pl_settings_apply(loader, &content->common, content->json, &vocabulary, info);
    info->picture = "kit:goo";
    if (loader->problems->errors) return content;

    for (int i = 0; i < content->blocks.count; i++) settle_block(content, i);
    for (int i = 0; i < content->visitors.count; i++) {
        zoo_visitor_kind *kind = &content->visitors.items[i];
        if (pl_text_empty(kind->accent)) kind->accent = "#7d5bd6";
    }
    settle_world(content);
    if (!loader->quick) zoo_check(loader, content);
    return content;
}
