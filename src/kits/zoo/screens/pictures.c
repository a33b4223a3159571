// Small pictures for menus: made from the content's colours, or built in.
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"

#define SVG "svg:<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>"
#define BODY "M3 23C3 12 9 5 16 5s13 7 13 18c0 5-6 6-13 6S3 28 3 23z"

const char *zoo_unknown_icon(const zoo_goo_kind *kind) {
    if (kind->look.body <= ZOO_BODY_GOO) return SVG "<path d='" BODY "' fill='#8886'/></svg>";
    return SVG "<path d='M10.500 11.500a5.500 5.500 0 1 1 8 5C17 17.300 16 18 16 20m0 5.500v0' "
               "fill='none' stroke='#888a' stroke-width='4' stroke-linecap='round'/></svg>";
}

static const char *goo_icon(pl_arena *arena, const char *tint, const char *accent, bool fierce) {
    return pl_format(
        arena,
        SVG "<path d='" BODY "' fill='%s' stroke='#0005'/>"
            "<path d='M8 13q2-4 6-5' fill='none' stroke='%s' stroke-width='2' "
            "stroke-linecap='round'/><path d='M11 18v0M21 18v0' stroke='#fff' "
            "stroke-width='7' stroke-linecap='round'/><path d='M11.500 18v1M20.500 18v1' "
            "stroke='#213' stroke-width='3.400' stroke-linecap='round'/><path d='%s' "
            "fill='none' stroke='#213' stroke-width='1.400' stroke-linecap='round'/></svg>",
        tint, accent, fierce ? "M13 25q3-2 6 0M7 13l7 3M25 13l-7 3" : "M13 24q3 3 6 0");
}

static const char *block_icon(pl_arena *arena, const zoo_block *block) {
    // The main shape, and one over it in the second colour.
    static const char *const shapes[ZOO_ROLES][2] = {
        [ZOO_SOLID] = {"M16 3l12 6v14l-12 6-12-6V9z", "M4 15l12 6 12-6v2l-12 6-12-6z"},
        [ZOO_WATER] = {"M16 3c5 8 9 12 9 17a9 9 0 0 1-18 0c0-5 4-9 9-17z", "M11 19h2v5h-2z"},
        [ZOO_PLANT] = {"M16 3l3 4 5 1-3 4 1 5-6-2-6 2 1-5-3-4 5-1z",
                       "M15 15h2v14h-2zM17 24l7-4-2 5z"},
        [ZOO_PEN] = {"M3 5h26v22H3zm4 4v14h18V9z", "M11 9h3v14h-3zM18 9h3v14h-3z"},
        [ZOO_ENTRANCE] = {"M4 3h24v26h-6V9H10v20H4z", "M14 27v-7h-3l5-7 5 7h-3v7z"},
        [ZOO_EXIT] = {"M4 3h24v26h-6V9H10v20H4z", "M14 13v7h-3l5 7 5-7h-3v-7z"},
        [ZOO_VISIT] = {"M16 9l15 7v3l-15 7-15-7v-3z", "M9 16a7 3.500 0 1 0 0-.1z"},
        [ZOO_BENCH] = {"M3 8h26v6H3zM2 17h28v4H2z", "M5 21h3v6H5zM24 21h3v6h-3z"},
        [ZOO_STALL] = {"M16 2l14 10H2zM6 20h20v9H6z", "M15 12h2v6h-2zM4 18h24v3H4z"},
        [ZOO_TOILET] = {"M7 5h18v25H7z", "M5 2h22v4H5zM11 9h10v21H11z"},
        [ZOO_ORNAMENT] = {"M14 13h4v12h6v5H8v-5h6z", "M10 8a6 6 0 1 0 0-.1z"},
    };
    static const char *const mesh[] = {"M3 5h26v22H3zm3 3v16h20V8z",
                                       "M6 8h2l18 14v2h-2L6 10zM26 8v2L8 24H6v-2L24 8z"};
    static const char *const pane[] = {"M3 5h26v22H3zm3 3v16h20V8z",
                                       "M8 17l7-7h3L8 20zM16 22l8-8v3l-5 5z"};
    static const char *const planks[] = {"M2 9h28v5H2zM2 19h28v5H2z", "M6 5h4v24H6zM22 5h4v24h-4z"};
    const char *const *shape = shapes[block->role];
    if (block->role == ZOO_PEN && block->pattern >= 0 && block->pattern != PL_PATTERN_BARS) {
        shape = block->pattern == PL_PATTERN_MESH   ? mesh
                : block->pattern == PL_PATTERN_PANE ? pane
                                                    : planks;
    }
    return pl_format(arena,
                     SVG "<g stroke='#0005'><path d='%s' fill='%s' fill-rule='evenodd'/>"
                         "<path d='%s' fill='%s'/></g>%s</svg>",
                     shape[0], block->tint, shape[1], block->accent,
                     block->role == ZOO_SOLID ? "<path d='M16 15l12-6v14l-12 6z' opacity='.25'/>"
                                                "<path d='M16 3l12 6-12 6L4 9z' fill='#fff4'/>"
                                              : "");
}

// A body is drawn from the side, turned a little towards the viewer.
static const char *body_icon(pl_arena *arena, const zoo_thing *thing, const zoo_look *look,
                             bool fierce) {
    if (look->body <= ZOO_BODY_GOO) return goo_icon(arena, thing->tint, look->accent, fierce);
    pl_scene scene = {.arena = arena};
    pl_figure figure = {.scene = &scene,
                        .yaw = zoo_faces_front(look)            ? 160
                               : look->body == ZOO_BODY_VEHICLE ? 140
                                                                : 118};
    zoo_draw_body(
        &figure, thing, look,
        &(zoo_pose){
            .step = 0.5F,
            .flap = 0.6F,
            .face = {.eyes = 1, .smile = 0.5F, .frown = fierce, .mouth = 0.4F * (float)fierce}});
    return pl_scene_outline(&scene);
}

void zoo_make_icons(pl_arena *arena, zoo_content *content) {
    for (int i = 0; i < content->blocks.count; i++) {
        zoo_block *block = &content->blocks.items[i];
        if (!block->icon) block->icon = block_icon(arena, block);
    }
    for (int i = 0; i < content->goos.count; i++) {
        zoo_goo_kind *kind = &content->goos.items[i];
        if (!kind->icon)
            kind->icon = body_icon(arena, (zoo_thing *)kind, &kind->look,
                                   kind->traits[ZOO_CHARGE].chance > 0.5);
    }
    for (int i = 0; i < content->visitors.count; i++) {
        zoo_visitor_kind *kind = &content->visitors.items[i];
        if (!kind->icon && kind->look.body != ZOO_USUAL_BODY)
            kind->icon = body_icon(arena, (zoo_thing *)kind, &kind->look, false);
    }
    for (int i = 0; i < content->critters.count; i++) {
        zoo_critter_kind *kind = &content->critters.items[i];
        if (!kind->icon && kind->look.body != ZOO_USUAL_BODY)
            kind->icon = body_icon(arena, (zoo_thing *)kind, &kind->look, false);
    }
}

const char *zoo_game_icon(const zoo_content *content) {
    const zoo_goo_kind *first = content->goos.items;
    if (first->picture) return first->picture;
    switch (first->look.body) {
    case ZOO_BODY_ROBOT: return "builtin:robot";
    case ZOO_BODY_VEHICLE: return "builtin:automobile";
    case ZOO_BODY_GHOST: return "builtin:ghost";
    default: return first->look.body > ZOO_BODY_GOO ? "builtin:paw-prints" : "kit:goo";
    }
}

const char *zoo_gun_icon(const zoo_content *content) {
    static const char *const icons[] = {[ZOO_RAY_GUN] = "kit:gun",
                                        [ZOO_LASSO] = "kit:lasso",
                                        [ZOO_MAGNET] = "builtin:magnet",
                                        [ZOO_VACUUM] = "kit:vacuum",
                                        [ZOO_WAND] = "builtin:magic-wand"};
    return content->pictures.gun ? content->pictures.gun : icons[content->looks.gun];
}

const char *zoo_pod_icon(const zoo_content *content) {
    static const char *const icons[] = {[ZOO_SAUCER] = "kit:pod",
                                        [ZOO_CRATE] = "kit:crate",
                                        [ZOO_CAGE] = "kit:cage",
                                        [ZOO_NET] = "kit:net",
                                        [ZOO_JAR] = "builtin:jar"};
    return content->pictures.pod ? content->pictures.pod : icons[content->looks.pod];
}

const char *zoo_visitor_icon(const zoo_content *content) {
    return content->visitors.items[0].icon ? content->visitors.items[0].icon : "builtin:alien";
}

static void add_picture(pl_arena *arena, pl_texts *names, const char *picture) {
    if (picture) *PL_PUSH(arena, *names) = picture;
}

void zoo_list_assets(const void *game, pl_arena *arena, pl_texts *names) {
    static const char *const own[] = {
        "builtin:pick",      "builtin:raised-hand",   "builtin:ledger",       "builtin:world-map",
        "builtin:open-book", "builtin:shopping-cart", "builtin:pause-button", "builtin:locked",
        "builtin:red-heart", "builtin:battery",       "builtin:fire",         "builtin:warning"};
    const zoo_content *content = game;
    for (int i = 0; i < PL_COUNT(own); i++) *PL_PUSH(arena, *names) = own[i];
    add_picture(arena, names, zoo_gun_icon(content));
    add_picture(arena, names, zoo_pod_icon(content));
    add_picture(arena, names, content->pictures.coin);
    add_picture(arena, names, content->pictures.base);
    for (int i = 0; i < content->biomes.count; i++)
        add_picture(arena, names, content->biomes.items[i].picture);
    for (int i = 0; i < content->blocks.count; i++)
        add_picture(arena, names, content->blocks.items[i].picture);
    for (int i = 0; i < content->goos.count; i++)
        add_picture(arena, names, content->goos.items[i].picture);
    for (int i = 0; i < content->foods.count; i++)
        add_picture(arena, names, content->foods.items[i].picture);
    for (int i = 0; i < content->critters.count; i++)
        add_picture(arena, names, content->critters.items[i].picture);
    for (int i = 0; i < content->gear.count; i++)
        add_picture(arena, names, content->gear.items[i].picture);
    for (int i = 0; i < content->visitors.count; i++)
        add_picture(arena, names, content->visitors.items[i].picture);
    if (!content->visitors.items[0].icon) add_picture(arena, names, zoo_visitor_icon(content));
    pl_story_assets(&content->story, arena, names);
}
