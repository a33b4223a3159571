#include "kits/estate/content/stand_ins.h"

#include "kits/estate/content/steps.h"

enum { SPOTS = 6, FLOOR_Y = 526 };

typedef struct {
    const char *picture;
    const char *const *words;
} hint;

static const hint thing_hints[] = {
    {"builtin:broom", PL_NAMES("clean", "broom", "caretak", "sweep")},
    {"builtin:shield", PL_NAMES("guard", "warden", "watch", "secur")},
    {"builtin:crossed-swords", PL_NAMES("warrior", "gladiat", "arena", "spar", "train", "fight")},
    {"builtin:bed", PL_NAMES("quarters", "lodg", "bed", "dorm", "hotel", "suite")},
    {"builtin:tulip", PL_NAMES("garden", "flower", "flor", "landscap", "plant")},
    {"builtin:horse-face", PL_NAMES("stable", "horse")},
    {"builtin:bread", PL_NAMES("bake", "bread", "oven")},
    {"builtin:cooking", PL_NAMES("kitchen", "cook", "restaur", "diner", "food")},
    {"builtin:books", PL_NAMES("book", "librar", "study", "school")},
    {"builtin:bathtub", PL_NAMES("bath", "spa", "pool", "sauna")},
    {"builtin:performing-arts", PL_NAMES("theat", "stage", "club", "dance", "show", "podium")},
    {"builtin:musical-notes", PL_NAMES("music", "piano", "band")},
    {"builtin:world-map", PL_NAMES("explor", "guild", "travel", "map")},
    {"builtin:hammer-and-wrench", PL_NAMES("workshop", "smith", "forge", "tool", "craft")},
    {"builtin:game-die", PL_NAMES("game", "casino", "dice")},
    {"builtin:fountain", PL_NAMES("fountain", "well")},
    {"builtin:moai", PL_NAMES("statue")},
    {"builtin:framed-picture", PL_NAMES("paint", "galler", "picture", "portrait")},
    {"builtin:couch-and-lamp", PL_NAMES("lounge", "sofa", "couch", "furnit", "hall", "room")},
    {"builtin:placard", PL_NAMES("sign", "banner")},
    {"builtin:candle", PL_NAMES("lamp", "light", "candle")},
    {"builtin:hot-beverage", PL_NAMES("tea", "cafe", "coffee")},
    {"builtin:beer-mug", PL_NAMES("bar", "tavern", "pub", "tap", "brew", "cellar")},
    {"builtin:package", PL_NAMES("stor", "closet", "warehouse")},
    {0}};

static const hint material_hints[] = {
    {"builtin:wood", PL_NAMES("wood", "timber", "plank", "log", "lumber")},
    {"builtin:brick", PL_NAMES("brick", "clay", "tile")},
    {"builtin:window", PL_NAMES("glass")},
    {"builtin:rock", PL_NAMES("stone", "rock", "marble", "ore")},
    {"builtin:nut-and-bolt", PL_NAMES("iron", "steel", "nail", "metal", "brass", "copper")},
    {"builtin:thread", PL_NAMES("cloth", "silk", "linen", "wool", "rope", "fabric")},
    {"builtin:gem-stone", PL_NAMES("gem", "crystal", "jewel")},
    {"builtin:artist-palette", PL_NAMES("paint", "dye")},
    {0}};

static const hint advert_hints[] = {
    {"builtin:placard", PL_NAMES("sign", "board", "banner")},
    {"builtin:scroll", PL_NAMES("flyer", "flier", "leaflet", "poster", "bill")},
    {"builtin:newspaper", PL_NAMES("magazine", "paper", "gazette", "press")},
    {"builtin:glowing-star", PL_NAMES("celeb", "star", "famous")},
    {"builtin:party-popper", PL_NAMES("party", "festival", "parade", "gala")},
    {0}};

static const hint front_hints[] = {
    {"kit:front-manor", PL_NAMES("manor", "mansion", "palace", "villa", "castle", "chateau")},
    {"kit:front-cottage", PL_NAMES("cottage", "hut", "shack", "cabin", "hovel")},
    {"kit:front-inn", PL_NAMES("inn", "tavern", "hotel", "lodge")},
    {"kit:front-townhouse", PL_NAMES("apartment", "flat", "townhouse", "studio")},
    {"kit:front-warehouse", PL_NAMES("warehouse", "barn", "depot", "factory")},
    {"kit:front-theatre", PL_NAMES("theat", "opera", "arena")},
    {"kit:front-mill", PL_NAMES("mill", "tower")},
    {"kit:front-stall", PL_NAMES("stall", "kiosk")},
    {0}};

static const hint room_hints[] = {
    {"kit:room-bedroom", PL_NAMES("bed", "attic")},
    {"kit:room-kitchen", PL_NAMES("kitchen", "dining", "cellar", "bath")},
    {"kit:room-garden", PL_NAMES("garden", "yard", "terrace", "outside", "balcon", "roof")},
    {"kit:room-study", PL_NAMES("study", "librar", "office", "living", "lounge")},
    {0}};

static const char *const district_fronts[][4] = {
    {"kit:front-cottage", "kit:front-shop", "kit:front-warehouse", "kit:front-boathouse"},
    {"kit:front-townhouse", "kit:front-inn", "kit:front-shop", "kit:front-hall"},
    {"kit:front-manor", "kit:front-theatre", "kit:front-hall", "kit:front-glasshouse"}};

static const char *const role_pictures[ESTATE_ROLES] = {"builtin:shopping-bags", "builtin:broom",
                                                        "builtin:shield", "builtin:bed"};

static const char *guess(pl_arena *arena, const hint *hints, const char *text,
                         const char *otherwise) {
    for (; hints->picture; hints++)
        if (estate_mentions(arena, text, hints->words)) return hints->picture;
    return otherwise;
}

const char *estate_advert_stand_in(pl_arena *arena, const estate_advert *advert) {
    return guess(arena, advert_hints, advert->name, "builtin:megaphone");
}

const char *estate_upgrade_stand_in(pl_arena *arena, const estate_upgrade *upgrade) {
    return guess(arena, thing_hints, upgrade->name, "builtin:sparkles");
}

const char *estate_business_stand_in(pl_arena *arena, const estate_business *business) {
    return guess(arena, thing_hints, business->name, role_pictures[business->role]);
}

const char *estate_building_stand_in(pl_arena *arena, const estate_building *building, int index) {
    return guess(arena, front_hints, building->name,
                 district_fronts[building->district % PL_COUNT(district_fronts)][index % 4]);
}

const char *estate_material_picture(pl_arena *arena, const estate_material *material) {
    return guess(arena, material_hints, material->name, "builtin:package");
}

const char *estate_room_stand_in(pl_arena *arena, const estate_building *building, int section) {
    if (section == building->bedroom) return "kit:room-bedroom";
    return guess(arena, room_hints, building->sections.items[section].key.name, "kit:room-hall");
}

const char *estate_object_stand_in(pl_arena *arena, const estate_object *object) {
    switch (object->use) {
    case ESTATE_DOOR: return "kit:prop-door";
    case ESTATE_EXIT: return "kit:prop-front-door";
    case ESTATE_REPORT: return "builtin:ledger";
    case ESTATE_GAZETTE: return "builtin:newspaper";
    case ESTATE_SCENERY: break;
    }
    if (object->dirt > 0) return "builtin:spider-web";
    const char *words =
        pl_format(arena, "%s %s %s %s %s", object->name, object->upgrade_class,
                  object->business_class, object->business_upgrade, pl_path_name(object->img));
    return guess(arena, thing_hints, words, "builtin:potted-plant");
}

static bool overlap(const estate_object *a, const estate_object *b) {
    return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
           b->y < a->y + a->height;
}

// By a link, or by anything that is drawn before it.
static bool is_crowded(const estate_room *room, const estate_object *object) {
    for (int i = 0; i < PL_MIN(room->objects.count, ESTATE_MAX_ARRANGED); i++) {
        const estate_object *other = &room->objects.items[i];
        bool counts =
            other->use != ESTATE_SCENERY || (other < object && object->use == ESTATE_SCENERY);
        if (other != object && counts && overlap(object, other)) return true;
    }
    return false;
}

static void find_free_spot(const estate_room *room, estate_object *object) {
    estate_object written = *object;
    for (int spot = 0; spot < SPOTS * SPOTS && is_crowded(room, object); spot++) {
        int row = spot / SPOTS;
        object->x = (room->width - object->width) * (float)(SPOTS - spot % SPOTS) / (SPOTS + 1);
        object->y = (room->height - object->height) * (float)(SPOTS - row) / SPOTS;
    }
    if (is_crowded(room, object)) *object = written;
}

// Doors go where the kit's backgrounds leave room for them, and the papers onto a desk.
static void furnish(estate_room *room) {
    static const float hall_doors[] = {1060, 540, 60, 300};
    static const float bedroom_doors[] = {1020, 530, 300, 60};
    const float *doors = pl_text_is(room->picture, "kit:room-bedroom") ? bedroom_doors : hall_doors;
    bool is_hall = pl_text_is(room->picture, "kit:room-hall");
    float scale = room->width / ESTATE_ROOM_WIDTH;
    for (int i = 0, door = 0; i < PL_MIN(room->objects.count, ESTATE_MAX_ARRANGED); i++) {
        estate_object *object = &room->objects.items[i];
        if (!object->stand_in || object->use == ESTATE_SCENERY) continue;
        if (object->use == ESTATE_REPORT || object->use == ESTATE_GAZETTE) {
            room->desk = "kit:prop-desk";
            object->x = scale * (object->use == ESTATE_REPORT ? 760.0F : 862.0F);
            object->y = scale * 348;
            object->width = object->height = scale * 90;
        } else if (door < PL_COUNT(hall_doors)) {
            // Only the hall and the bedroom have a free wall in the middle.
            int spot =
                doors == hall_doors && !is_hall && (door == 1 || door == 2) ? 3 - door : door;
            object->x = scale * doors[spot];
            object->y = PL_MAX(0, scale * FLOOR_Y - object->height);
            door++;
        }
    }
}

void estate_arrange_stand_ins(estate_room *room) {
    if (room->stand_in) furnish(room);
    for (int i = 0; i < PL_MIN(room->objects.count, ESTATE_MAX_ARRANGED); i++)
        if (room->objects.items[i].stand_in) find_free_spot(room, &room->objects.items[i]);
}
