// The map: the land from above, with what is on it.
#include "kits/zoo/screens/drawing.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

enum { MAP_CELLS = 128 };

typedef struct {
    int west, north, span, step; // in blocks
} sheet;

static int top_block(const zoo_world *world, int x, int z) {
    zoo_cell cell = {x, 0, z};
    if (!zoo_has_column(world, x, z)) return -1;
    for (cell.y = world->voxels.tops[zoo_column(world, cell)]; cell.y >= 0; cell.y--) {
        const zoo_block *block = zoo_block_at(world, cell);
        if (block && (block->role != ZOO_PLANT || block->gives >= 0))
            return zoo_block_index(world, cell);
    }
    return -1;
}

// A path for each block, of its runs along each row.
static void draw_land(const zoo_screen *screen, const sheet *map, pl_buf *svg) {
    pl_buf *paths = PL_NEW(screen->arena, pl_buf, screen->content->blocks.count);
    for (int z = map->north; z < map->north + map->span; z += map->step) {
        for (int x = map->west, end; x < map->west + map->span; x = end) {
            int block = top_block(&screen->zoo->world, x, z);
            for (end = x + map->step; end < map->west + map->span; end += map->step) {
                if (top_block(&screen->zoo->world, end, z) != block) break;
            }
            if (block < 0) continue;
            paths[block].arena = screen->arena;
            pl_buf_format(&paths[block], "M%d %dH%dv%dH%dz", x, z, end, map->step, x);
        }
    }
    for (int i = 0; i < screen->content->blocks.count; i++) {
        if (!paths[i].size) continue;
        pl_buf_format(svg, "<path shape-rendering='crispEdges' fill='%s' d='%s'/>",
                      screen->content->blocks.items[i].tint, pl_buf_string(&paths[i]));
    }
}

static void dot(pl_buf *svg, zoo_vec at, double radius, const char *fill, const char *rim) {
    pl_buf_format(svg, "<circle cx='%.1f' cy='%.1f' r='%.2f' fill='%s' stroke='%s'/>", at.x, at.z,
                  radius, fill, rim);
}

static void draw_marks(const zoo_screen *screen, double unit, pl_buf *svg) {
    const zoo_state *zoo = screen->zoo;
    pl_buf_format(svg, "<g stroke-width='%.2f'>", unit * 0.4);
    for (int i = 0; i < zoo->visitors.count; i++)
        dot(svg, zoo->visitors.items[i].at, unit * 0.6, "#fff", "#213");
    for (int i = 0; i < zoo->pods.count; i++)
        dot(svg, zoo_foot_of(zoo->pods.items[i].cell), unit, "#213", "#6ff3ff");
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where == ZOO_LOOSE)
            dot(svg, goo->body.at, unit * 1.2, zoo_kind(zoo, goo)->tint,
                goo->kept ? "#fff" : "#213");
    }
    zoo_vec base = zoo_foot_of(zoo->world.base), player = zoo->player.body.at;
    pl_buf_format(svg,
                  "</g><g stroke='#213' stroke-width='.5' stroke-linejoin='round'>"
                  "<path transform='translate(%.1f %.1f) scale(%.2f)' d='M0-2.500l3 "
                  "2.500h-1v2.500h-4v-2.500h-1z' fill='#ff8a3d'/>"
                  "<path transform='translate(%.1f %.1f) scale(%.2f) rotate(%.0f)' d='M0-3l2.200 "
                  "5.200L0 1l-2.200 1.200z' fill='#fff'/></g>",
                  base.x, base.z, unit, player.x, player.z, unit, zoo->player.yaw);
}

void zoo_map(const zoo_screen *screen) {
    const pl_voxels *land = &screen->zoo->world.voxels;
    pl_ui *ui = screen->ui;
    bool whole = pl_view_is(ui->view, "whole", "on");
    zoo_cell here = zoo_cell_of(screen->zoo->player.body.at);
    int span = PL_MAX(land->width, land->depth);
    sheet map =
        whole ? (sheet){0, 0, span, (span + MAP_CELLS - 1) / MAP_CELLS}
              : (sheet){PL_CLAMP(here.x - MAP_CELLS / 2, 0, land->width - MAP_CELLS),
                        PL_CLAMP(here.z - MAP_CELLS / 2, 0, land->depth - MAP_CELLS), MAP_CELLS, 1};
    pl_buf svg = {.arena = screen->arena};
    pl_buf_format(&svg, "svg:<svg xmlns='http://www.w3.org/2000/svg' viewBox='%d %d %d %d'>",
                  map.west, map.north, map.span, map.span);
    draw_land(screen, &map, &svg);
    draw_marks(screen, map.span / 110.0, &svg);
    pl_buf_text(&svg, "</svg>");
    const zoo_biome *biome =
        &screen->content->biomes
             .items[screen->zoo->world.biomes[zoo_column(&screen->zoo->world, here)]];
    PL_ADD(ui, PL_PICTURE, .key = "chart", .style = "chart", .picture = pl_buf_string(&svg),
           .label = PL_SAY(screen->words, SAY_MAP_LABEL));
    pl_ui_panel(ui, "spread");
    bool home =
        zoo_in_sight(screen, zoo_foot_of(screen->zoo->world.base), screen->content->world.clearing);
    PL_UI_SAY(ui, "muted small", SAY_MAP_HERE,
              {"name", home ? PL_SAY(screen->words, SAY_MAP_HOME) : biome->name},
              {"x", .number = here.x}, {"y", .number = here.y}, {"z", .number = here.z});
    PL_ADD(ui, PL_FIELD, .key = "whole", .mode = PL_FIELD_SWITCH,
           .text = PL_SAY(screen->words, SAY_MAP_WHOLE), .selected = whole,
           .command = "@set whole");
    pl_ui_end(ui);
    for (int i = 0; i < screen->content->biomes.count; i++)
        zoo_thing_card(screen, (const zoo_thing *)&screen->content->biomes.items[i]);
}
