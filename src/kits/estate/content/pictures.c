// Finds each thing's picture, or a fitting stand-in for one that is missing, and lays out rooms.
#include "kits/estate/content/steps.h"

#include "content/picture.h"
#include "engine/variant.h"
#include "kits/estate/content/drawings.h"
#include "kits/estate/content/stand_ins.h"

#include <math.h>
#include <string.h>

#define ICON_SHARE 0.11F // of a room's width, for a picture that has no size of its own
enum { FRONT_GROUPS = 4, BED_RIGHT = 400, BED_TOP = 400, BED_BOTTOM = 590 };

typedef struct {
    pl_loader *loader;
    const estate_settings *settings;
    pl_arena scratch;
    pl_index measured; // asset name → place in `sizes`: many objects share one picture
    PL_LIST_OF(estate_drawing) sizes;
    int fronts_chosen[FRONT_GROUPS];
} chooser;

static const char *in_style(const chooser *c, const char *picture) {
    return estate_in_style(c->loader->arena, (estate_art)c->settings->art, picture);
}

static const char *painted(const chooser *c, int district, const char *picture, const char *sign) {
    return estate_painted(c->loader->arena, c->settings, district, picture, sign);
}

// NULL if it is missing, which the loader reports.
static const char *find_picture(chooser *c, const char *written, const pl_json *object,
                                const char *key) {
    if (!pl_json_is(pl_json_get(object, key), PL_JSON_STRING)) return NULL;
    if (estate_find_drawing(written))
        return in_style(c, pl_format(c->loader->arena, "kit:%s", written));
    return pl_load_picture(c->loader, written, pl_at_field(object, key));
}

// 0 by 0 for a picture that has no size of its own.
static estate_drawing measure(chooser *c, const char *picture) {
    if (pl_text_starts(picture, "kit:")) return *estate_find_drawing(picture + strlen("kit:"));
    int known = pl_index_get(&c->measured, picture);
    if (known >= 0) return c->sizes.items[known];
    const pl_file *file = pl_files_find(c->loader->files, picture);
    pl_picture_info info = {0};
    if (file) info = pl_picture_scan(&c->scratch, file->path, file->bytes);
    bool sized = info.width >= 1 && info.height >= 1 && info.width < 1e5 && info.height < 1e5;
    estate_drawing size = {picture, sized ? (float)info.width : 0, sized ? (float)info.height : 0};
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
    if (object->stand_in)
        object->picture = in_style(c, estate_object_stand_in(&c->scratch, object));
    estate_drawing size = measure(c, object->picture);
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

// The arranging of stand-ins goes by the town's rooms, so the style comes last.
static void finish_room(const chooser *c, estate_room *room, int district) {
    room->picture = in_style(c, room->picture);
    if (room->desk) room->desk = painted(c, district, in_style(c, room->desk), NULL);
    for (int i = 0; i < room->objects.count; i++) {
        estate_object *object = &room->objects.items[i];
        object->picture = painted(c, district, object->picture, NULL);
    }
    if (!pl_text_starts(room->picture, "kit:")) return;
    room->view_depth = estate_find_drawing(room->picture + strlen("kit:"))->view_depth;
    if (room->view_depth > 0) room->view = c->settings->districts.items[district].picture;
    room->picture = painted(c, district, room->picture, NULL);
}

// The studio's bed is painted into it, so other furniture cannot stand there.
static void check_floor(const chooser *c, const estate_room *room) {
    for (int i = 0; pl_text_is(room->img, "room-studio") && i < room->objects.count; i++) {
        const estate_object *object = &room->objects.items[i];
        bool stands = pl_text_index(PL_NAMES("kit:prop-desk", "kit:prop-table", "kit:prop-rack",
                                             "kit:prop-shelf"),
                                    object->picture) >= 0 ||
                      (object->use != ESTATE_SCENERY && pl_text_starts(object->picture, "kit:"));
        if (!stands || object->stand_in || object->x >= BED_RIGHT || object->y >= BED_BOTTOM ||
            object->y + object->height <= BED_TOP)
            continue;
        pl_warning(c->loader->problems, "on-the-bed", pl_at_field(object->json, "pos"),
                   "this stands on the bed that is painted into \"room-studio\"");
        pl_fix(c->loader->problems, "give it an x of 430 or more, where the floor is free");
    }
}

static void lay_out_room(chooser *c, const estate_building *building, int index) {
    estate_section *section = &building->sections.items[index];
    estate_room *room = &section->value.room;
    room->picture = find_picture(c, room->img, room->json, "img");
    estate_drawing size = room->picture ? measure(c, room->picture) : (estate_drawing){0};
    room->width = size.width;
    room->height = size.height;
    if (size.width == 0) size_by_objects(room);
    room->stand_in = !room->picture;
    if (room->stand_in) room->picture = estate_room_stand_in(&c->scratch, building, index);
    for (int i = 0; i < room->objects.count; i++) place_object(c, room, &room->objects.items[i]);
    estate_arrange_stand_ins(room);
    check_floor(c, room);
    finish_room(c, room, building->district);
}

static const char *picture_or(chooser *c, const pl_json *json, const char *img,
                              const char *stand_in) {
    const char *picture = find_picture(c, img, json, "img");
    return picture ? picture : in_style(c, stand_in);
}

// The picture of its first business that serves clients, or NULL.
static const char *trade_of(const estate_building *building) {
    for (int i = 0; i < building->offers.count; i++)
        if (building->offers.items[i].role == ESTATE_SERVE)
            return building->offers.items[i].picture;
    return NULL;
}

// Homes have shapes of their own, and the others grow with the tier. Neighbours take turns.
static const char *usual_front(chooser *c, const estate_building *building) {
    static const char *const shapes[FRONT_GROUPS][3] = {{"kiosk", "depot", "store"},
                                                        {"store", "block", "depot"},
                                                        {"dome", "tower", "block"},
                                                        {"house", "tower", "block"}};
    bool is_home = !trade_of(building) || building->bedroom >= 0;
    int group = is_home ? FRONT_GROUPS - 1 : PL_CLAMP(building->tier, 0, FRONT_GROUPS - 2);
    return shapes[group][c->fronts_chosen[group]++ % PL_COUNT(shapes[0])];
}

// An emoji as large as a house would be absurd, so it becomes the sign of one.
static void give_front(chooser *c, estate_building *building) {
    const char *picture = building->picture;
    const char *shape = building->front >= 0 ? estate_front_names[building->front] : NULL;
    if (c->settings->art == ESTATE_TOWN_ART && shape) {
        pl_warning(c->loader->problems, "no-fronts", pl_at_field(building->json, "front"),
                   "\"front\" does nothing in the storybook town's art, which has no signs");
        pl_fix(c->loader->problems, "set a \"theme\" or another \"art\" in game.jsonc");
    }
    if (c->settings->art == ESTATE_TOWN_ART) return;
    bool is_drawing = pl_text_starts(picture, "kit:");
    bool is_icon = pl_text_starts(picture, "builtin:") || pl_text_starts(picture, "emoji:");
    if (!shape && is_icon) shape = usual_front(c, building);
    if (shape && !pl_text_is(shape, "none")) {
        building->picture = pl_format(c->loader->arena, "kit:front-%s", shape);
    } else if (!is_drawing) {
        return;
    }
    const char *sign = is_drawing ? trade_of(building) : picture;
    building->picture =
        painted(c, building->district, building->picture, sign ? sign : "builtin:zzz");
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
    give_front(c, building);
    for (int i = 0; i < building->sections.count; i++)
        if (building->sections.items[i].value.room.json) lay_out_room(c, building, i);
}

static const char *find_street(chooser *c, const estate_district *district) {
    pl_loader *loader = c->loader;
    const char *written = district->img;
    bool is_street =
        pl_text_index(PL_NAMES("street-flee-bottom", "street-midtown", "street-richford"),
                      written) >= 0;
    if (is_street && (district->json || c->settings->art == ESTATE_TOWN_ART))
        return pl_format(loader->arena, "kit:%s", written);
    if (is_street || pl_text_empty(written)) return NULL;
    pl_place place = pl_at_field(district->json, "picture");
    if (strpbrk(written, "./")) return pl_load_picture(loader, written, place);
    const char *backdrop = pl_backdrop_picture(loader->arena, written);
    if (backdrop) return backdrop;
    pl_warning(loader->problems, "unknown-backdrop", place, "there is no backdrop \"%s\"", written);
    pl_fix(loader->problems, "write a backdrop that \"theme\" takes, such as \"city\" or "
                             "\"harbour\", or a picture's path");
    return NULL;
}

static void picture_district(chooser *c, estate_district *district) {
    const pl_theme *theme = &c->settings->common.theme;
    district->picture = find_street(c, district);
    if (district->picture) return;
    if (c->settings->art == ESTATE_TOWN_ART) {
        district->picture = "kit:street-midtown";
    } else {
        district->picture = theme->has_colours ? theme->backdrop.picture
                                               : pl_backdrop_picture(c->loader->arena, "city");
    }
}

static void picture_lodging(chooser *c, estate_content *content) {
    estate_room *room = &content->lodging;
    const estate_object objects[] = {{.picture = in_style(c, "kit:prop-front-door"),
                                      .use = ESTATE_EXIT,
                                      .x = 1000,
                                      .y = 156,
                                      .width = 200,
                                      .height = 370},
                                     {.picture = content->icons[ESTATE_ICON_REPORT],
                                      .use = ESTATE_REPORT,
                                      .x = 760,
                                      .y = 346,
                                      .width = 92,
                                      .height = 92},
                                     {.picture = content->icons[ESTATE_ICON_GAZETTE],
                                      .use = ESTATE_GAZETTE,
                                      .x = 862,
                                      .y = 350,
                                      .width = 90,
                                      .height = 90}};
    *room = (estate_room){.picture = "kit:room-bedroom",
                          .desk = "kit:prop-desk",
                          .width = ESTATE_ROOM_WIDTH,
                          .height = ESTATE_ROOM_HEIGHT};
    for (int i = 0; i < PL_COUNT(objects); i++)
        *PL_PUSH(c->loader->arena, room->objects) = objects[i];
    finish_room(c, room, 0);
}

// Each stall has a district's colours, and a material for its sign.
static void picture_market(const chooser *c, estate_content *content) {
    for (int i = 0; i < ESTATE_STALLS && content->materials.count > 0; i++)
        content->stalls[i] =
            painted(c, i, in_style(c, "kit:front-stall"),
                    content->materials.items[i % content->materials.count].picture);
}

static void picture_game(chooser *c, estate_content *content) {
    estate_settings *settings = &content->settings;
    settings->currency_picture =
        find_picture(c, settings->currency_picture, settings->json, "currency_picture");
    estate_choose_icons(c->loader, content);
    picture_lodging(c, content);
    picture_market(c, content);
    settings->picture = find_picture(c, settings->picture, settings->json, "picture");
    const estate_building *dearest = estate_dearest_building(content);
    if (settings->picture || !dearest) return;
    // A gallery shows single files, so a front gives way to its sign.
    const char *sign = pl_variant_inset(dearest->picture);
    settings->picture = sign ? sign : dearest->picture;
}

void estate_choose_pictures(pl_loader *loader, estate_content *content) {
    chooser c = {.loader = loader, .settings = &content->settings};
    estate_district *districts = content->settings.districts.items;
    for (int i = 0; i < content->settings.districts.count; i++) {
        picture_district(&c, &districts[i]);
        for (int j = 0; j < i; j++)
            districts[i].repeat += districts[i].picture
                                       ? pl_text_is(districts[j].picture, districts[i].picture)
                                       : !districts[j].picture;
    }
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
        material->picture = find_picture(&c, material->img, material->json, "picture");
        if (!material->picture) material->picture = estate_material_picture(&c.scratch, material);
    }
    for (int i = 0; i < content->buildings.count; i++) picture_building(&c, content, i);
    picture_game(&c, content);
    pl_arena_free(&c.scratch);
}

static void add_asset(pl_arena *arena, pl_texts *names, const char *name) {
    if (name) *PL_PUSH(arena, *names) = name;
}

static void add_room_assets(pl_arena *arena, pl_texts *names, const estate_room *room) {
    add_asset(arena, names, room->picture);
    add_asset(arena, names, room->view);
    add_asset(arena, names, room->desk);
    for (int i = 0; i < room->objects.count; i++)
        add_asset(arena, names, room->objects.items[i].picture);
}

void estate_content_assets(const estate_content *content, pl_arena *arena, pl_texts *names) {
    const estate_settings *settings = &content->settings;
    add_asset(arena, names, settings->picture);
    for (int i = 0; i < ESTATE_ICONS; i++) add_asset(arena, names, content->icons[i]);
    pl_story_assets(&content->story, arena, names);
    for (int i = 0; i < content->adverts.count; i++)
        add_asset(arena, names, content->adverts.items[i].picture);
    for (int i = 0; i < content->upgrades.count; i++)
        add_asset(arena, names, content->upgrades.items[i].picture);
    for (int i = 0; i < content->materials.count; i++)
        add_asset(arena, names, content->materials.items[i].picture);
    if (content->materials.count > 0) {
        for (int i = 0; i < ESTATE_STALLS; i++) add_asset(arena, names, content->stalls[i]);
        add_asset(arena, names, estate_market_district(settings)->picture);
    }
    bool needs_lodging = settings->home < 0;
    for (int i = 0; i < content->buildings.count; i++) {
        const estate_building *building = &content->buildings.items[i];
        needs_lodging |= building->bedroom < 0 && (building->rooms > 0 || i == settings->home);
        add_asset(arena, names, building->picture);
        add_asset(arena, names, estate_district_of(settings, building)->picture);
        for (int j = 0; j < building->offers.count; j++)
            add_asset(arena, names, building->offers.items[j].picture);
        for (int j = 0; j < building->sections.count; j++)
            add_room_assets(arena, names, &building->sections.items[j].value.room);
    }
    if (needs_lodging) add_room_assets(arena, names, &content->lodging);
}
