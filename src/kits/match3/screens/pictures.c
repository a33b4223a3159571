#include "kits/match3/screens/pictures.h"

#include "kits/match3/screens/view.h"

#include <math.h>
#include <stdio.h>

// The parts of a game that can show an icon.
enum {
    NEEDS_SEALS = 1 << M3_PART_SEALS,
    NEEDS_BADGES = 1 << M3_PART_BADGES,
    NEEDS_TRIALS = 1 << M3_PART_TRIALS,
    NEEDS_STALL = 1 << M3_PART_STALL,
    NEEDS_EVENTS = 1 << M3_PART_EVENTS,
    NEEDS_CHAMBERS = 1 << M3_PART_CHAMBERS,
    NEEDS_OMENS = 1 << M3_PART_OMENS,
    NEEDS_BOONS = 1 << (M3_PARTS + 0),
    NEEDS_TREASURY = 1 << (M3_PARTS + 1),
    NEEDS_RELICS = 1 << (M3_PARTS + 2),
    NEEDS_LOOKS = 1 << (M3_PARTS + 3),
    NEEDS_GOALS = 1 << (M3_PARTS + 4),
    NEEDS_ACHIEVEMENTS = 1 << (M3_PARTS + 5),
};

enum { GILDED_VARIETIES = 4 };

typedef struct {
    const char *name, *picture;
    const char *neutral; // for a game with a look of its own
    const char *noun;    // under which game.jsonc's "pictures" replaces it
    unsigned needs;      // any of these; 0 if every game shows it
} icon;

static const icon own_icons[] = {
    {"map", "builtin:world-map", .neutral = "builtin:compass", .noun = "map"},
    {"hint", "builtin:light-bulb"},
    {"amulets", "builtin:gem-stone", .neutral = "builtin:information"},
    {"restart", "builtin:counterclockwise-arrows-button"},
    {"treasury", "builtin:money-bag", .neutral = "builtin:toolbox", .noun = "treasury",
     .needs = NEEDS_TREASURY},
    {"stall", "builtin:basket", .neutral = "builtin:shopping-cart", .noun = "stall",
     .needs = NEEDS_STALL},
    {"help", "builtin:open-book"},
    {"customise", "builtin:artist-palette", .needs = NEEDS_LOOKS},
    {"menu", "builtin:scroll", .neutral = "builtin:clipboard"},
    {"pace", "builtin:turtle", .neutral = "builtin:stopwatch"},
    {"museum", "builtin:classical-building", .neutral = "builtin:package", .noun = "museum",
     .needs = NEEDS_RELICS},
    {"diff", "builtin:balance-scale"},
    {"audio", "builtin:gear"},
    {"title", "builtin:house"},
    {"saves", "builtin:floppy-disk"},
    {"journey", "builtin:sunrise", .neutral = "builtin:triangular-flag", .noun = "journey"},
    {"basics", "builtin:open-book"},
    {"specials", "builtin:sparkles"},
    {"badges", "builtin:military-medal", .needs = NEEDS_BADGES | NEEDS_TREASURY},
    {"boons", "builtin:magic-wand", .neutral = "builtin:high-voltage", .noun = "boon",
     .needs = NEEDS_BOONS},
    {"floors", "builtin:brick", .neutral = "builtin:puzzle-piece"},
    {"trials", "builtin:bullseye", .noun = "trial", .needs = NEEDS_TRIALS | NEEDS_TREASURY},
    {"events", "builtin:game-die", .needs = NEEDS_EVENTS},
    {"places", "builtin:door", .noun = "chamber", .needs = NEEDS_CHAMBERS},
    {"relics", "builtin:amphora", .neutral = "builtin:sports-medal", .noun = "relic",
     .needs = NEEDS_RELICS},
    {"omens", "builtin:crystal-ball", .neutral = "builtin:warning", .noun = "omen",
     .needs = NEEDS_OMENS | NEEDS_SEALS},
    {"shops", "builtin:money-bag", .neutral = "builtin:shopping-cart", .noun = "treasury",
     .needs = NEEDS_STALL | NEEDS_TREASURY},
    {"title-mark", "kit:amulets/sun", .neutral = "builtin:glowing-star", .noun = "journey"},
    {"boat", "builtin:round-pushpin", .noun = "traveller"},
    {"keeper", "builtin:basket", .neutral = "builtin:shopping-cart", .noun = "stall",
     .needs = NEEDS_STALL},
    {"omen", "builtin:crystal-ball", .neutral = "builtin:warning", .noun = "omen",
     .needs = NEEDS_OMENS},
    {"seal", "kit:icons/ui/seal", .noun = "seal", .needs = NEEDS_SEALS},
    {"star-on", "kit:icons/ui/star-on"},
    {"star-off", "kit:icons/ui/star-off"},
    {"gold", "kit:icons/ui/gold", .noun = "gold"},
    {"lapis", "kit:icons/ui/lapis", .noun = "lapis"},
    {"relic", "kit:icons/ui/relic", .neutral = "builtin:sports-medal", .noun = "relic",
     .needs = NEEDS_RELICS},
    {"speaker", "builtin:speaker-high-volume"},
    {"chamber-door", "kit:icons/map/door", .neutral = "builtin:door", .noun = "chamber",
     .needs = NEEDS_CHAMBERS},
    {"oasis-view", "kit:icons/map/oasis", .neutral = "builtin:sparkles", .noun = "oasis",
     .needs = NEEDS_CHAMBERS},
    {"stop", "kit:icons/map/stop"},
    {"stop-locked", "kit:icons/map/stop-locked"},
    {"door", "kit:icons/map/door", .neutral = "builtin:door", .noun = "chamber",
     .needs = NEEDS_CHAMBERS},
    {"oasis", "kit:icons/map/oasis", .neutral = "builtin:sparkles", .noun = "oasis",
     .needs = NEEDS_CHAMBERS},
    {"curse", "builtin:cloud-with-lightning", .noun = "curse",
     .needs = NEEDS_TRIALS | NEEDS_BADGES | NEEDS_EVENTS},
    {"lock", "builtin:locked", .needs = NEEDS_LOOKS},
    {"second-wind", "builtin:wind-face", .neutral = "builtin:recycling-symbol",
     .needs = NEEDS_STALL},
    {"moves", "builtin:hourglass-not-done"},
    {"score", "builtin:chart-increasing", .needs = NEEDS_GOALS},
    {"achievements", "builtin:trophy", .needs = NEEDS_ACHIEVEMENTS},
};

static const char *const own_specials[] = {"kit:specials/band",        "kit:specials/band-glow",
                                           "kit:specials/band-arrows", "kit:specials/ring",
                                           "kit:specials/ring-glow",   "kit:specials/star-glow",
                                           "kit:specials/star-points"};

static const char *const own_amulets[] = {
    "builtin:red-heart", "builtin:droplet",   "builtin:four-leaf-clover", "builtin:star",
    "builtin:grapes",    "builtin:tangerine", "builtin:snowflake",        "builtin:acorn"};

static const char *noun_picture(const m3_content *content, const char *noun) {
    return noun ? pl_icons_get(content->game.pictures, pl_text_index(m3_icon_noun_names, noun))
                : NULL;
}

static const char *stand_in(const m3_content *content, const icon *its) {
    const char *chosen = noun_picture(content, its->noun);
    bool has_own_look = m3_theme(content)->has_colours || !content->game.floor.is_gold;
    return chosen ? chosen : has_own_look && its->neutral ? its->neutral : its->picture;
}

const char *m3_icon(const m3_content *content, const char *group, const char *name) {
    char folder[16];
    snprintf(folder, sizeof folder, "icons/%s", group);
    const char *picture = m3_media_path(content, folder, name);
    for (int i = 0; !picture && i < PL_COUNT(own_icons); i++) {
        if (pl_text_is(own_icons[i].name, name)) picture = stand_in(content, &own_icons[i]);
    }
    return picture;
}

const char *m3_picture_or(const m3_content *content, const char *picture, const char *group,
                          const char *name) {
    return picture ? picture : m3_icon(content, group, name);
}

const char *m3_currency_icon(const m3_content *content, m3_currency currency) {
    return m3_icon(content, "ui", m3_currency_names[currency]);
}

const char *m3_special_picture(const m3_content *content, const char *name) {
    const char *picture = m3_media_path(content, "specials", name);
    for (int i = 0; !picture && i < PL_COUNT(own_specials); i++) {
        if (pl_text_is(pl_path_name(own_specials[i]), name)) picture = own_specials[i];
    }
    return picture;
}

const char *m3_amulet_picture(pl_arena *arena, const m3_content *content, const m3_look *set,
                              int amulet) {
    const char *id = amulet < 0 ? "sun" : content->amulets.items[amulet].id;
    const char *picture =
        set ? m3_media_path(content, pl_format(arena, "amulet-sets/%s", set->id), id) : NULL;
    if (picture) return picture;
    picture =
        amulet < 0 ? m3_media_path(content, "amulets", id) : content->amulets.items[amulet].picture;
    if (!picture && amulet < 0) picture = noun_picture(content, "sun");
    if (picture) return picture;
    return amulet < 0 ? "kit:amulets/sun" : own_amulets[amulet % PL_COUNT(own_amulets)];
}

const char *m3_piece_picture(const m3_goal *goal) {
    return goal->picture ? goal->picture : "builtin:package";
}

// Those of a style other than stone are see-through, over the floor's colours.
const char *m3_floor_picture(pl_arena *arena, const m3_content *content, int layers, int variety) {
    static const char *const states[] = {"gilded", "bare", "thick"};
    int style = content->game.floor.style;
    if (style != M3_FLOOR_STONE)
        return pl_format(arena, "kit:floors/%s-%s", m3_floor_style_names[style], states[layers]);
    return layers ? pl_format(arena, "kit:floors/%s", states[layers])
                  : pl_format(arena, "kit:floors/gilded-%d", variety % GILDED_VARIETIES + 1);
}

const char *m3_scenery(pl_arena *arena, const m3_content *content, int stop) {
    if (content->stops.items[stop].scenery) return content->stops.items[stop].scenery;
    if (m3_theme(content)->has_colours) return m3_theme(content)->backdrop.picture;
    int count = 1;
    while (m3_scenery_names[count]) count++;
    return pl_format(arena, "kit:backdrops/%s", m3_scenery_names[stop % count]);
}

const char *m3_boon_picture(const m3_content *content, int boon) {
    return m3_picture_or(content, content->boons.items[boon].picture, "codex", "boons");
}

const char *m3_chamber_picture(const m3_content *content, const m3_chamber *chamber) {
    return m3_picture_or(content, chamber->picture, "ui",
                         chamber->setting == M3_OASIS ? "oasis-view" : "chamber-door");
}

const char *m3_relic_picture(const m3_content *content, int relic) {
    return m3_picture_or(content, content->relics.items[relic].picture, "ui", "relic");
}

const char *m3_stall_picture(const m3_content *content, int item) {
    const m3_stall_item *its = &content->stall.items[item];
    if (its->picture) return its->picture;
    if (its->gives.moves > 0) return m3_icon(content, "ui", "moves");
    if (its->gives.second_wind > 0) return m3_icon(content, "ui", "second-wind");
    return its->gives.reshuffle ? m3_icon(content, "dock", "restart")
                                : m3_icon(content, "codex", "boons");
}

const char *m3_upgrade_picture(const m3_content *content, int upgrade) {
    static const char *const icons[][2] = {
        {"ui", "moves"}, {"codex", "badges"}, {"codex", "trials"}, {"ui", "gold"}, {"ui", "lapis"}};
    const char *const *its = icons[content->treasury.items[upgrade].effect];
    return m3_picture_or(content, content->treasury.items[upgrade].picture, its[0], its[1]);
}

const char *m3_part_picture(const m3_content *content, m3_part part) {
    static const char *const icons[M3_PARTS][2] = {
        {"ui", "seal"},      {"codex", "badges"}, {"codex", "trials"}, {"dock", "stall"},
        {"codex", "events"}, {"ui", "curse"},     {"codex", "places"}, {"ui", "omen"}};
    return m3_icon(content, icons[part][0], icons[part][1]);
}

static bool has_grown(const m3_content *content) {
    return content->map_extent.height > content->map_sheet.height;
}

const char *m3_map_sheet_picture(const m3_content *content) {
    const char *own = m3_media_path(content, "icons/map", "background");
    const m3_map_look *map = &content->game.map;
    bool is_usual = map->style == M3_MAP_PARCHMENT && !map->json && !has_grown(content);
    return own ? own : is_usual ? "kit:icons/map/background" : NULL;
}

const char *m3_map_pattern(const m3_content *content) {
    static const char *const patterns[M3_MAP_STYLES] = {
        "kit:maps/parchment", "kit:maps/plain", "kit:maps/space",    "kit:maps/sea",
        "kit:maps/fields",    "kit:maps/city",  "kit:maps/blueprint"};
    return m3_map_sheet_picture(content) && !has_grown(content) ? NULL
                                                                : patterns[content->game.map.style];
}

// The pattern is repeated from the bottom up, every other one mirrored.
pl_backgrounds m3_map_backgrounds(pl_arena *arena, const m3_content *content) {
    const m3_box *box = &content->map_extent, *sheet = &content->map_sheet;
    const char *pattern = m3_map_pattern(content), *picture = m3_map_sheet_picture(content);
    double height = box->width * M3_MAP_HEIGHT / M3_MAP_WIDTH;
    int count = pattern ? (int)fmin(ceil(box->height / height), content->stops.count + 1) : 0;
    pl_backgrounds all = {0};
    for (int i = 0; i < count; i++) {
        *PL_PUSH(arena, all) =
            (pl_background){pattern, box->top + box->height - (i + 1) * height, height, i % 2};
    }
    if (picture) *PL_PUSH(arena, all) = (pl_background){picture, sheet->top, sheet->height};
    return all;
}

double m3_marker_reach(const m3_media *marker) {
    const double *box = marker->view_box;
    double reach =
        fmax(fmax(fabs(box[0]), fabs(box[0] + box[2])), fmax(fabs(box[1]), fabs(box[1] + box[3])));
    return fmax(reach, 24);
}

static void add_name(pl_arena *arena, pl_texts *names, const char *name) {
    if (name) *PL_PUSH(arena, *names) = name;
}

#define ADD_PICTURES(things)                                                                       \
    for (int thing = 0; thing < (things).count; thing++)                                           \
    add_name(arena, names, (things).items[thing].picture)

static unsigned parts_of(const m3_content *content) {
    unsigned parts = 0;
    for (int part = 0; part < M3_PARTS; part++)
        parts |= (unsigned)m3_content_has(content, part) << part;
    if (content->boons.count > 0) parts |= NEEDS_BOONS;
    if (content->treasury.count > 0) parts |= NEEDS_TREASURY;
    if (content->relics.count > 0) parts |= NEEDS_RELICS;
    if (content->first_relic > 0) parts |= NEEDS_ACHIEVEMENTS;
    if (m3_has_looks(content)) parts |= NEEDS_LOOKS;
    if (m3_has_other_goals(content) || content->events.count > 0) parts |= NEEDS_GOALS;
    return parts;
}

static void list_own(const m3_content *content, pl_arena *arena, pl_texts *names) {
    unsigned parts = parts_of(content);
    for (int i = 0; i < PL_COUNT(own_icons); i++) {
        if (!own_icons[i].needs || own_icons[i].needs & parts)
            add_name(arena, names, stand_in(content, &own_icons[i]));
    }
    for (int i = 0; i < PL_COUNT(own_specials); i++) add_name(arena, names, own_specials[i]);
    for (int i = 0; i < 3 * GILDED_VARIETIES; i++)
        add_name(arena, names, m3_floor_picture(arena, content, i % 3, i / 3));
    add_name(arena, names, m3_amulet_picture(arena, content, NULL, -1));
    add_name(arena, names, m3_map_sheet_picture(content));
    add_name(arena, names, m3_map_pattern(content));
}

void m3_list_assets(const void *loaded, pl_arena *arena, pl_texts *names) {
    const m3_content *content = loaded;
    list_own(content, arena, names);
    for (int i = 0; i < content->media.count; i++) {
        if (content->media.items[i].used) add_name(arena, names, content->media.items[i].path);
    }
    for (int i = 0; i < content->amulets.count; i++) {
        add_name(arena, names, m3_amulet_picture(arena, content, NULL, i));
    }
    for (int i = 0; i < content->stops.count; i++) {
        add_name(arena, names, m3_scenery(arena, content, i));
        const m3_stop *stop = &content->stops.items[i];
        add_name(arena, names, stop->board_backing);
        for (int k = 0; k < stop->goals.count; k++) {
            if (stop->goals.items[k].type == M3_GOAL_DROP)
                add_name(arena, names, m3_piece_picture(&stop->goals.items[k]));
        }
    }
    for (int i = 0; i < content->chambers.count; i++)
        add_name(arena, names, content->chambers.items[i].scenery);
    ADD_PICTURES(content->boons);
    ADD_PICTURES(content->badges);
    ADD_PICTURES(content->covers);
    ADD_PICTURES(content->relics);
    ADD_PICTURES(content->stall);
    ADD_PICTURES(content->stops);
    ADD_PICTURES(content->shapes);
    ADD_PICTURES(content->trials);
    ADD_PICTURES(content->curses);
    ADD_PICTURES(content->omens);
    ADD_PICTURES(content->events);
    ADD_PICTURES(content->chambers);
    ADD_PICTURES(content->treasury);
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) ADD_PICTURES(content->looks[kind]);
    if (content->first_relic > 0 || content->story.events.count > 0 ||
        content->story.endings.count > 0)
        pl_story_assets(&content->story, arena, names);
}
