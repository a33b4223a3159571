#include "engine/scene.h"

#include "base/index.h"
#include "base/maths.h"
#include "content/writer.h"

void pl_scene_add(pl_scene *scene, const pl_solid *solid) {
    *PL_PUSH(scene->arena, scene->solids) = *solid;
}

void pl_figure_add(pl_figure *figure, const pl_solid *part) {
    float scale = figure->scale > 0 ? figure->scale : 1;
    float sine = (float)pl_sin(figure->yaw * PL_PI / 180) * scale;
    float cosine = (float)pl_cos(figure->yaw * PL_PI / 180) * scale;
    pl_solid solid = *part;
    solid.key =
        figure->key ? figure->key * PL_PARTS_A_FIGURE + figure->parts++ % PL_PARTS_A_FIGURE : 0;
    float inner = figure->part_scale > 0 ? figure->part_scale : 1, size = inner * scale;
    pl_point at = {figure->origin.x + part->at.x * inner, figure->origin.y + part->at.y * inner,
                   figure->origin.z + part->at.z * inner};
    if (figure->pitch != 0) {
        float up = (float)pl_sin(figure->pitch * PL_PI / 180),
              level = (float)pl_cos(figure->pitch * PL_PI / 180);
        at = (pl_point){at.x, at.y * level - at.z * up, at.y * up + at.z * level};
        solid.pitch += figure->pitch;
    }
    solid.at = (pl_point){figure->at.x + at.x * cosine - at.z * sine, figure->at.y + at.y * scale,
                          figure->at.z + at.x * sine + at.z * cosine};
    solid.size = (pl_point){part->size.x * size, part->size.y * size, part->size.z * size};
    solid.yaw += figure->yaw;
    solid.held = figure->held;
    pl_scene_add(figure->scene, &solid);
}

// Adds the text to the list, unless it is there.
static uint32_t place_in(pl_arena *arena, pl_texts *list, pl_index *known, const char *text) {
    int place = pl_index_get(known, text);
    if (place >= 0) return (uint32_t)place;
    pl_index_set(arena, known, text, list->count);
    *PL_PUSH(arena, *list) = text;
    return (uint32_t)list->count - 1;
}

static pl_bytes pack_solids(pl_scene *scene) {
    pl_arena *arena = scene->arena;
    pl_packed_solid *packed = PL_NEW(arena, pl_packed_solid, scene->solids.count);
    pl_index colours = {0}, pictures = {0};
    scene->colours = scene->pictures = (pl_texts){0};
    for (int i = 0; i < scene->solids.count; i++) {
        const pl_solid *s = &scene->solids.items[i];
        uint32_t colour = place_in(arena, &scene->colours, &colours,
                                   pl_text_empty(s->colour) ? "#fff" : s->colour);
        uint32_t too = pl_text_empty(s->colour_too)
                           ? colour
                           : place_in(arena, &scene->colours, &colours, s->colour_too);
        uint32_t marks =
            s->picture ? place_in(arena, &scene->pictures, &pictures, s->picture) : s->marks;
        packed[i] = (pl_packed_solid){.key = s->key,
                                      .shape = s->shape,
                                      .held = s->held,
                                      .colour = colour,
                                      .colour_too = too,
                                      .marks = marks,
                                      .at = s->at,
                                      .size = s->size,
                                      .yaw = s->yaw,
                                      .pitch = s->pitch,
                                      .roll = s->roll,
                                      .fade = s->fade,
                                      .glow = s->glow,
                                      .wobble = s->wobble,
                                      .face = s->face};
    }
    return (pl_bytes){(const char *)packed, sizeof *packed * (size_t)scene->solids.count};
}

// A page needs no more than a thousandth, and short numbers are quicker to write.
static void write_float(pl_writer *out, const char *key, double value) {
    pl_write_raw(out, key, pl_format(out->buf.arena, "%.3f", value));
}

static void write_point(pl_writer *out, const char *key, pl_point point) {
    pl_begin_array(out, key);
    write_float(out, NULL, point.x);
    write_float(out, NULL, point.y);
    write_float(out, NULL, point.z);
    pl_end_array(out);
}

static void write_texts(pl_writer *out, const char *key, pl_texts texts) {
    pl_begin_array(out, key);
    for (int i = 0; i < texts.count; i++) pl_write_text(out, NULL, texts.items[i]);
    pl_end_array(out);
}

static void write_controls(const pl_controls *controls, pl_writer *out) {
    pl_begin_object(out, "controls");
    pl_write_text(out, "move", controls->move);
    pl_write_text(out, "look", controls->look);
    pl_write_text(out, "release", controls->release);
    write_float(out, "sensitivity", controls->sensitivity > 0 ? controls->sensitivity : 1);
    pl_write_bool(out, "inverted", controls->inverted);
    pl_write_bool(out, "suspended", controls->suspended);
    pl_write_int(out, "resets", controls->resets);
    pl_begin_array(out, "bindings");
    for (const pl_binding *binding = controls->bindings; binding && binding->codes; binding++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "codes", binding->codes);
        pl_write_text(out, "down", binding->down);
        pl_write_text(out, "up", binding->up);
        pl_write_text(out, "touch", binding->touch);
        pl_write_text(out, "style", binding->style);
        pl_write_bool(out, "latches", binding->latches);
        pl_end_object(out);
    }
    pl_end_array(out);
    pl_end_object(out);
}

static int chunk_count(const pl_voxels *voxels) {
    return voxels->width / PL_CHUNK * (voxels->depth / PL_CHUNK);
}

// Read after the solids, whose colours it lists.
static pl_bytes write_settings(const pl_scene *scene) {
    pl_writer out = {.buf = {.arena = scene->arena}};
    pl_begin_object(&out, NULL);
    write_point(&out, "eye", scene->eye);
    pl_write_number(&out, "yaw", scene->yaw);
    pl_write_number(&out, "pitch", scene->pitch);
    write_float(&out, "tilt", scene->tilt);
    write_float(&out, "roll", scene->roll);
    write_float(&out, "shake", scene->shake);
    write_float(&out, "seconds", scene->seconds);
    write_float(&out, "fog", scene->fog);
    pl_write_bool(&out, "sharp", scene->sharp);
    pl_write_text(&out, "sky", scene->sky);
    pl_write_text(&out, "horizon", scene->horizon);
    pl_write_text(&out, "panorama", scene->panorama);
    write_float(&out, "panoramaHorizon", scene->panorama_horizon);
    pl_write_bool(&out, "sunless", scene->is_sunless);
    if (scene->bolt.colour) {
        pl_begin_object(&out, "bolt");
        pl_write_text(&out, "colour", scene->bolt.colour);
        write_point(&out, "from", scene->bolt.from);
        write_point(&out, "to", scene->bolt.to);
        write_float(&out, "sag", scene->bolt.sag);
        write_float(&out, "crackle", scene->bolt.crackle);
        pl_end_object(&out);
    }
    write_controls(&scene->controls, &out);
    write_texts(&out, "colours", scene->colours);
    write_texts(&out, "pictures", scene->pictures);
    pl_write_int(&out, "chunksAcross", scene->voxels->width / PL_CHUNK);
    pl_begin_array(&out, "chunks");
    for (int i = 0; i < chunk_count(scene->voxels); i++) {
        pl_write_int(&out, NULL, scene->voxels->versions[i]);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    return pl_buf_bytes(&out.buf);
}

// Each layer's size in bytes and the light's height, as 32-bit numbers; the layers; the light.
static pl_bytes pack_chunk(const pl_scene *scene, int chunk) {
    if (chunk < 0 || chunk >= chunk_count(scene->voxels)) return (pl_bytes){0};
    pl_mesh mesh = pl_voxels_mesh(scene->arena, scene->voxels, chunk);
    uint32_t head[PL_LAYERS + 1] = {[PL_LAYERS] = (uint32_t)mesh.light_height};
    for (int i = 0; i < PL_LAYERS; i++) head[i] = (uint32_t)mesh.layers[i].size;
    pl_buf out = {.arena = scene->arena};
    pl_buf_add(&out, head, sizeof head);
    for (int i = 0; i < PL_LAYERS; i++) pl_buf_add(&out, pl_buf_string(&mesh.layers[i]), head[i]);
    pl_buf_add(&out, mesh.light, (size_t)(PL_CHUNK + 2) * (PL_CHUNK + 2) * mesh.light_height);
    return pl_buf_bytes(&out);
}

// The number of materials in 32 bits; three tiles for each; then their colours, as a JSON list.
static pl_bytes pack_tiles(const pl_scene *scene) {
    const pl_voxels *voxels = scene->voxels;
    pl_writer out = {.buf = {.arena = scene->arena}};
    uint32_t count = (uint32_t)voxels->material_count;
    pl_buf_add(&out.buf, &count, sizeof count);
    for (int i = 0; i < voxels->material_count * PL_TILE_SIDES; i++) {
        pl_texel tile[PL_TILE * PL_TILE];
        pl_pattern_paint(voxels->materials[i / PL_TILE_SIDES].pattern, i % PL_TILE_SIDES, tile);
        pl_buf_add(&out.buf, tile, sizeof tile);
    }
    pl_begin_array(&out, NULL);
    for (int i = 0; i < voxels->material_count; i++) {
        const pl_material *material = &voxels->materials[i];
        pl_write_text(&out, NULL, material->colour ? material->colour : "#fff");
        pl_write_text(&out, NULL, material->colour_too ? material->colour_too : "#fff");
    }
    pl_end_array(&out);
    return pl_buf_bytes(&out.buf);
}

static pl_bytes read_part(pl_scene *scene, pl_scene_part part, int index) {
    switch (part) {
    case PL_SCENE_SETTINGS: return write_settings(scene);
    case PL_SCENE_SOLIDS: return pack_solids(scene);
    case PL_SCENE_CHUNK: return pack_chunk(scene, index);
    default: return pack_tiles(scene);
    }
}

pl_scene *pl_scene_new(pl_arena *arena, const pl_voxels *voxels) {
    pl_scene *scene = PL_NEW(arena, pl_scene, 1);
    *scene = (pl_scene){.arena = arena, .voxels = voxels, .read = read_part};
    return scene;
}
