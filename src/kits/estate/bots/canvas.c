#include "kits/estate/bots/canvas.h"

#include "engine/variant.h"
#include "kits/estate/content/content.h"

static const estate_section *section_written_as(const estate_building *building,
                                                const pl_json *json) {
    for (int i = 0; i < building->sections.count; i++) {
        if (building->sections.items[i].value.room.json == json)
            return &building->sections.items[i];
    }
    return NULL;
}

static const char *name_of(pl_arena *arena, const estate_object *object) {
    if (*object->tooltip) return object->tooltip;
    if (*object->name) return object->name;
    return *object->location ? pl_format(arena, "To %s", object->location) : object->img;
}

static void describe_room(const estate_room *room, pl_canvas *canvas) {
    *PL_PUSH(canvas->arena, canvas->backgrounds) = (pl_background){
        .picture = pl_variant_drawing(canvas->arena, room->picture), .height = room->height};
    canvas->width = room->width;
    canvas->height = room->height;
    canvas->takes_shares = true;
    for (int i = 0; i < room->objects.count; i++) {
        const estate_object *object = &room->objects.items[i];
        *PL_PUSH(canvas->arena, canvas->markers) = (pl_marker){
            .owner = object->json,
            .position = pl_json_get(object->json, "pos"),
            .name = name_of(canvas->arena, object),
            .picture = pl_variant_drawing(canvas->arena, object->picture),
            .x = object->x,
            .y = object->y,
            .width = object->width,
            .height = object->height,
        };
    }
}

void estate_canvas(const pl_game *game, pl_editor editor, const pl_json *owner, pl_canvas *canvas) {
    const estate_content *content = game->content;
    for (int i = 0; content && editor == PL_EDITOR_ROOM && i < content->buildings.count; i++) {
        const estate_section *section = section_written_as(&content->buildings.items[i], owner);
        if (section) describe_room(&section->value.room, canvas);
    }
}

// Whether that business or advert can be had there.
static bool offers(const estate_content *content, const estate_building *building,
                   const pl_json *thing) {
    for (int i = 0; i < building->offers.count; i++) {
        if (content->businesses.items[building->offers.items[i].base].json == thing) return true;
    }
    for (int i = 0; i < building->adverts.count; i++) {
        if (content->adverts.items[building->adverts.items[i]].json == thing) return true;
    }
    return false;
}

pl_opening estate_opening(const pl_game *game, pl_arena *arena, const pl_json *owner) {
    const estate_content *content = game->content;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        if (building->json == owner)
            return (pl_opening){.input = pl_format(arena, "@visit %d", i + 1)};
        const estate_section *section = section_written_as(building, owner);
        if (section)
            return (pl_opening){pl_format(arena, "%s/%s", building->id, section->key.name)};
    }
    for (int i = 0; i < content->buildings.count; i++) {
        if (offers(content, &content->buildings.items[i], owner))
            return (pl_opening){.input = pl_format(arena, "@visit %d", i + 1)};
    }
    return (pl_opening){0};
}
