// What a direct editor draws: a floor's brushes, or the markers of a map or a room.
#include "authoring/forms/describe.h"

static void write_brushes(const pl_canvas *canvas, const pl_field *row, pl_writer *out) {
    pl_write_number(out, "minSide", row->min.value);
    pl_write_number(out, "maxSide", row->max.value);
    pl_begin_array(out, "brushes");
    for (int i = 0; i < canvas->brushes.count; i++) {
        const pl_brush *brush = &canvas->brushes.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "letter", brush->letter);
        pl_write_text(out, "name", brush->name);
        pl_write_text(out, "ground", brush->ground);
        pl_write_text(out, "picture", brush->picture);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static const char *address_of(const pl_outline *outline, const pl_json *json) {
    const pl_node *node = pl_outline_locate(outline, &(pl_problem){.place = pl_at(json)});
    return node ? pl_node_address(outline->arena, node) : NULL;
}

static void write_backgrounds(pl_backgrounds backgrounds, pl_writer *out) {
    pl_begin_array(out, "backgrounds");
    for (int i = 0; i < backgrounds.count; i++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "picture", backgrounds.items[i].picture);
        pl_write_number(out, "top", backgrounds.items[i].top);
        pl_write_number(out, "height", backgrounds.items[i].height);
        pl_write_bool(out, "isMirrored", backgrounds.items[i].is_mirrored);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_markers(const pl_outline *outline, const pl_canvas *canvas, const pl_node *node,
                          pl_writer *out) {
    write_backgrounds(canvas->backgrounds, out);
    pl_write_number(out, "left", canvas->left);
    pl_write_number(out, "top", canvas->top);
    pl_write_number(out, "width", canvas->width);
    pl_write_number(out, "height", canvas->height);
    pl_write_bool(out, "isRoute", canvas->is_route);
    pl_write_bool(out, "takesShares", canvas->takes_shares);
    pl_begin_array(out, "markers");
    for (int i = 0; i < canvas->markers.count; i++) {
        const pl_marker *marker = &canvas->markers.items[i];
        const char *owner = address_of(outline, marker->owner);
        if (!owner) continue;
        pl_begin_object(out, NULL);
        pl_write_text(out, "owner", owner);
        pl_write_text(out, "position",
                      marker->position ? address_of(outline, marker->position)
                                       : pl_address_within(outline->arena, owner, node->key));
        pl_write_text(out, "name", marker->name);
        pl_write_text(out, "picture", marker->picture);
        pl_write_number(out, "x", marker->x);
        pl_write_number(out, "y", marker->y);
        pl_write_number(out, "width", marker->width);
        pl_write_number(out, "height", marker->height);
        pl_end_object(out);
    }
    pl_end_array(out);
}

void pl_describe_canvas(const pl_outline *outline, const pl_kit_tools *tools, const pl_node *node,
                        pl_writer *out) {
    pl_editor editor = node->field->editor;
    bool is_direct =
        editor == PL_EDITOR_FLOOR || editor == PL_EDITOR_MAP || editor == PL_EDITOR_ROOM;
    if (!is_direct || !tools->canvas) return;
    const pl_node *owner = editor == PL_EDITOR_ROOM ? node : node->parent;
    pl_canvas canvas = {.arena = outline->arena};
    tools->canvas(outline->game, editor, owner->json, &canvas);
    pl_begin_object(out, "canvas");
    pl_write_text(out, "owner", pl_node_address(outline->arena, owner));
    // With errors in the game, a kit knows less, and the studio keeps what it last heard.
    pl_write_bool(out, "isWhole", outline->game->content != NULL);
    editor == PL_EDITOR_FLOOR ? write_brushes(&canvas, node->field, out)
                              : write_markers(outline, &canvas, node, out);
    pl_end_object(out);
}
