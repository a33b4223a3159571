// Finds each thing's picture, or a fitting stand-in for one that is missing, and lays out rooms.
#include "kits/estate/content/steps.h"

#include "content/picture.h"
#include "kits/estate/content/stand_ins.h"

#include <math.h>
#include <string.h>

#define ICON_SHARE 0.11F // of a room's width, for a picture that has no size of its own

// The kit's own art, which authors name like any built-in picture.
typedef struct {
    const char *name;
    float width, height;
} drawing;

static const drawing drawings[] = {
    {"front-stall", 240, 200},      {"front-cottage", 240, 200},   {"front-shop", 240, 200},
    {"front-boathouse", 240, 200},  {"front-warehouse", 240, 200}, {"front-inn", 240, 200},
    {"front-townhouse", 240, 200},  {"front-mill", 240, 200},      {"front-hall", 240, 200},
    {"front-glasshouse", 240, 200}, {"front-theatre", 240, 200},   {"front-manor", 240, 200},
    {"room-bedroom", 1280, 720},    {"room-hall", 1280, 720},      {"room-kitchen", 1280, 720},
    {"room-garden", 1280, 720},     {"room-suite", 1280, 720},     {"room-foyer", 1280, 720},
    {"room-study", 1280, 720},      {"prop-door", 170, 340},       {"prop-front-door", 200, 370},
    {"prop-gate", 200, 260},        {"prop-desk", 230, 190},       {"prop-grand-bed", 400, 400},
    {"prop-rug", 460, 110},         {"prop-stain", 170, 60},       {"prop-flower-bed", 300, 130},
    {"prop-stove", 190, 420},       {"prop-shelf", 200, 320},
};

static const drawing *find_drawing(const char *name) {
    for (int i = 0; i < PL_COUNT(drawings); i++)
        if (pl_text_is(drawings[i].name, name)) return &drawings[i];
    return NULL;
}

typedef struct {
    pl_loader *loader;
    pl_arena scratch;
    pl_index measured; // asset name → place in `sizes`: many objects share one picture
    PL_LIST_OF(drawing) sizes;
} chooser;

// NULL if it is missing, which the loader reports.
static const char *find_picture(chooser *c, const char *written, const pl_json *object,
                                const char *key) {
    if (!pl_json_is(pl_json_get(object, key), PL_JSON_STRING)) return NULL;
    if (find_drawing(written)) return pl_format(c->loader->arena, "kit:%s", written);
    return pl_load_picture(c->loader, written, pl_at_field(object, key));
}

// 0 by 0 for a picture that has no size of its own.
static drawing measure(chooser *c, const char *picture) {
    if (pl_text_starts(picture, "kit:")) return *find_drawing(picture + strlen("kit:"));
    int known = pl_index_get(&c->measured, picture);
    if (known >= 0) return c->sizes.items[known];
    const pl_file *file = pl_files_find(c->loader->files, picture);
    pl_picture_info info = {0};
    if (file) info = pl_picture_scan(&c->scratch, file->path, file->bytes);
    bool sized = info.width >= 1 && info.height >= 1 && info.width < 1e5 && info.height < 1e5;
    drawing size = {picture, sized ? (float)info.width : 0, sized ? (float)info.height : 0};
    pl_index_set(&c->scratch, &c->measured, picture, c->sizes.count);
    *PL_PUSH(&c->scratch, c->sizes) = size;
    return size;
}

static bool is_share(const pl_json *value) {
    double number = pl_json_number(value, 0);
    return value && (value->has_point || number != floor(number));
}

static float in_pixels(double number, const pl_json *written, float whole) {
    return (float)(is_share(written) ? number * whole : number);
}

static void place_object(chooser *c, const estate_room *room, estate_object *object) {
    object->picture = find_picture(c, object->img, object->json, "img");
    object->stand_in = !object->picture;
    if (object->stand_in) object->picture = estate_object_stand_in(&c->scratch, object);
    drawing size = measure(c, object->picture);
    float shape = size.width > 0 ? size.height / size.width : 1;
    bool is_prop = pl_text_starts(object->picture, "kit:");
    object->width = is_prop ? size.width * room->width / ESTATE_ROOM_WIDTH : size.width;
    if (object->width == 0) object->width = ICON_SHARE * room->width;
    if (object->size > 0)
        object->width = in_pixels(object->size, pl_json_get(object->json, "size"), room->width);
    object->height = object->width * shape;
    if (object->pos.count != 2) return;
    const pl_json *pos = pl_json_get(object->json, "pos");
    object->x = in_pixels(object->pos.items[0], pl_json_item(pos, 0), room->width);
    object->y = in_pixels(object->pos.items[1], pl_json_item(pos, 1), room->height);
    if (!object->stand_in) return;
    object->x = PL_CLAMP(object->x, 0, PL_MAX(0, room->width - object->width));
    object->y = PL_CLAMP(object->y, 0, PL_MAX(0, room->height - object->height));
}

// Without its background, a room is as large as the positions in it suggest.
static void size_by_objects(estate_room *room) {
    float scale = 1;
    for (int i = 0; i < room->objects.count; i++) {
        const estate_object *object = &room->objects.items[i];
        if (object->pos.count != 2) continue;
        scale = PL_MAX(scale, (float)object->pos.items[0] / (ESTATE_ROOM_WIDTH * 0.95F));
        scale = PL_MAX(scale, (float)object->pos.items[1] / (ESTATE_ROOM_HEIGHT * 0.95F));
    }
    room->width = ESTATE_ROOM_WIDTH * scale;
    room->height = ESTATE_ROOM_HEIGHT * scale;
}

static void lay_out_room(chooser *c, const estate_building *building, int index) {
    estate_section *section = &building->sections.items[index];
    estate_room *room = &section->value.room;
    room->picture = find_picture(c, room->img, room->json, "img");
    drawing size = room->picture ? measure(c, room->picture) : (drawing){0};
    room->width = size.width;
    room->height = size.height;
    if (size.width == 0) size_by_objects(room);
    room->stand_in = !room->picture;
    if (room->stand_in) room->picture = estate_room_stand_in(&c->scratch, building, index);
    for (int i = 0; i < room->objects.count; i++) place_object(c, room, &room->objects.items[i]);
    estate_arrange_stand_ins(room);
}

static const char *picture_or(chooser *c, const pl_json *json, const char *img,
                              const char *stand_in) {
    const char *picture = find_picture(c, img, json, "img");
    return picture ? picture : stand_in;
}

static void picture_building(chooser *c, const estate_content *content, int index) {
    estate_building *building = &content->buildings.items[index];

    building->picture = picture_or(c, building->json, building->img,
                                   estate_building_stand_in(&c->scratch, building, index));
    for (int i = 0; i < building->offers.count; i++) {
        estate_business *offer = &building->offers.items[i];
        const estate_business *base = &content->businesses.items[offer->base];
        if (offer->img != base->img)
            offer->picture = find_picture(c, offer->img, offer->json, "img");
        if (!offer->picture) offer->picture = base->picture;
    }
    for (int i = 0; i < building->sections.count; i++)
        if (building->sections.items[i].value.room.json) lay_out_room(c, building, i);
}

static void picture_game(chooser *c, estate_content *content) {
    estate_settings *settings = &content->settings;
    settings->picture = find_picture(c, settings->picture, settings->json, "picture");
    const estate_building *dearest = content->buildings.items;
    for (int i = 1; i < content->buildings.count; i++)
        if (content->buildings.items[i].price > dearest->price)
            dearest = &content->buildings.items[i];
    if (!settings->picture && content->buildings.count > 0) settings->picture = dearest->picture;
}

void estate_choose_pictures(pl_loader *loader, estate_content *content) {
    chooser c = {.loader = loader};
    for (int i = 0; i < content->upgrades.count; i++) {
        estate_upgrade *upgrade = &content->upgrades.items[i];
        upgrade->picture = picture_or(&c, upgrade->json, upgrade->img,
                                      estate_upgrade_stand_in(&c.scratch, upgrade));
    }
    for (int i = 0; i < content->adverts.count; i++) {
        estate_advert *advert = &content->adverts.items[i];
        advert->picture =
            picture_or(&c, advert->json, advert->img, estate_advert_stand_in(&c.scratch, advert));
    }
    for (int i = 0; i < content->businesses.count; i++) {
        estate_business *business = &content->businesses.items[i];
        business->picture = picture_or(&c, business->json, business->img,
                                       estate_business_stand_in(&c.scratch, business));
    }
    for (int i = 0; i < content->materials.count; i++) {
        estate_material *material = &content->materials.items[i];
        material->picture = estate_material_picture(&c.scratch, material);
    }
    for (int i = 0; i < content->buildings.count; i++) picture_building(&c, content, i);
    picture_game(&c, content);
    pl_arena_free(&c.scratch);
}

void estate_content_assets(const estate_content *content, pl_arena *arena, pl_texts *names) {
    *PL_PUSH(arena, *names) = content->settings.picture;
    for (int i = 0; i < content->adverts.count; i++)
        *PL_PUSH(arena, *names) = content->adverts.items[i].picture;
    for (int i = 0; i < content->upgrades.count; i++)
        *PL_PUSH(arena, *names) = content->upgrades.items[i].picture;
    for (int i = 0; i < content->materials.count; i++)
        *PL_PUSH(arena, *names) = content->materials.items[i].picture;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        *PL_PUSH(arena, *names) = building->picture;
        for (int j = 0; j < building->offers.count; j++)
            *PL_PUSH(arena, *names) = building->offers.items[j].picture;
        for (int j = 0; j < building->sections.count; j++) {
            const estate_room *room = &building->sections.items[j].value.room;
            if (room->json) *PL_PUSH(arena, *names) = room->picture;
            for (int k = 0; k < room->objects.count; k++)
                *PL_PUSH(arena, *names) = room->objects.items[k].picture;
        }
    }
}
