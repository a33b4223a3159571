// Which picture stands for what: the game's own where it has one, else the kit's.
#include "kits/match3/screens/page.h"

#include <math.h>
#include <stdio.h>

static const struct {
    const char *name, *picture;
} own_icons[] = {
    {"map", "builtin:world-map"},
    {"hint", "builtin:light-bulb"},
    {"amulets", "builtin:gem-stone"},
    {"restart", "builtin:counterclockwise-arrows-button"},
    {"treasury", "builtin:money-bag"},
    {"stall", "builtin:basket"},
    {"help", "builtin:open-book"},
    {"customise", "builtin:artist-palette"},
    {"menu", "builtin:scroll"},
    {"pace", "builtin:turtle"},
    {"museum", "builtin:classical-building"},
    {"diff", "builtin:balance-scale"},
    {"audio", "builtin:gear"},
    {"title", "builtin:house"},
    {"saves", "builtin:floppy-disk"},
    {"journey", "builtin:sunrise"},
    {"basics", "builtin:open-book"},
    {"specials", "builtin:sparkles"},
    {"badges", "builtin:military-medal"},
    {"boons", "builtin:magic-wand"},
    {"floors", "builtin:brick"},
    {"trials", "builtin:bullseye"},
    {"events", "builtin:game-die"},
    {"places", "builtin:door"},
    {"relics", "builtin:amphora"},
    {"omens", "builtin:crystal-ball"},
    {"shops", "builtin:money-bag"},
    {"title-mark", "kit:amulets/sun"},
    {"boat", "builtin:round-pushpin"},
    {"keeper", "builtin:basket"},
    {"omen", "builtin:crystal-ball"},
    {"seal", "kit:icons/ui/seal"},
    {"star-on", "kit:icons/ui/star-on"},
    {"star-off", "kit:icons/ui/star-off"},
    {"gold", "kit:icons/ui/gold"},
    {"lapis", "kit:icons/ui/lapis"},
    {"relic", "kit:icons/ui/relic"},
    {"speaker", "builtin:speaker-high-volume"},
    {"chamber-door", "kit:icons/map/door"},
    {"oasis-view", "kit:icons/map/oasis"},
    {"background", "kit:icons/map/background"},
    {"stop", "kit:icons/map/stop"},
    {"stop-locked", "kit:icons/map/stop-locked"},
    {"door", "kit:icons/map/door"},
    {"oasis", "kit:icons/map/oasis"},
    {"curse", "builtin:cloud-with-lightning"},
    {"lock", "builtin:locked"},
    {"second-wind", "builtin:wind-face"},
    {"moves", "builtin:hourglass-not-done"},
};

static const char *const own_specials[] = {"kit:specials/band",        "kit:specials/band-glow",
                                           "kit:specials/band-arrows", "kit:specials/ring",
                                           "kit:specials/ring-glow",   "kit:specials/star-glow",
                                           "kit:specials/star-points"};

static const char *const own_floors[] = {"kit:floors/bare",     "kit:floors/thick",
                                         "kit:floors/gilded-1", "kit:floors/gilded-2",
                                         "kit:floors/gilded-3", "kit:floors/gilded-4"};

static const char *const own_amulets[] = {
    "builtin:red-heart", "builtin:droplet",   "builtin:four-leaf-clover", "builtin:star",
    "builtin:grapes",    "builtin:tangerine", "builtin:snowflake",        "builtin:acorn"};

const char *m3_icon(const m3_content *content, const char *group, const char *name) {
    char folder[16];
    snprintf(folder, sizeof folder, "icons/%s", group);
    const char *picture = m3_media_path(content, folder, name);
    for (int i = 0; !picture && i < PL_COUNT(own_icons); i++) {
        if (pl_text_is(own_icons[i].name, name)) picture = own_icons[i].picture;
    }
    return picture;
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
    if (picture) return picture;
    return amulet < 0 ? "kit:amulets/sun" : own_amulets[amulet % PL_COUNT(own_amulets)];
}

const char *m3_scenery(pl_arena *arena, const m3_content *content, int stop) {
    if (content->stops.items[stop].scenery) return content->stops.items[stop].scenery;
    int count = 1;
    while (m3_scenery_names[count]) count++;
    return pl_format(arena, "kit:backdrops/%s", m3_scenery_names[stop % count]);
}

const char *m3_boon_picture(const m3_boon *boon) {
    return boon->picture ? boon->picture : "builtin:magic-wand";
}

const char *m3_relic_picture(const m3_content *content, int relic) {
    const char *picture = content->relics.items[relic].picture;
    return picture ? picture : "kit:icons/ui/relic";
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
    const char *const *icon = icons[content->treasury.items[upgrade].effect];
    return m3_icon(content, icon[0], icon[1]);
}

const char *m3_part_picture(const m3_content *content, m3_part part) {
    static const char *const icons[M3_PARTS][2] = {
        {"ui", "seal"},      {"codex", "badges"}, {"codex", "trials"}, {"dock", "stall"},
        {"codex", "events"}, {"ui", "curse"},     {"codex", "places"}, {"ui", "omen"}};
    return m3_icon(content, icons[part][0], icons[part][1]);
}

double m3_marker_reach(const m3_media *marker) {
    const double *box = marker->view_box;
    double reach =
        fmax(fmax(fabs(box[0]), fabs(box[0] + box[2])), fmax(fabs(box[1]), fabs(box[1] + box[3])));
    return fmax(reach, 24);
}

#define LIST(name) (*PL_PUSH(arena, *names) = (name))
#define LIST_PICTURES(things)                                                                      \
    for (int thing = 0; thing < (things).count; thing++) LIST((things).items[thing].picture)

static void list_own(pl_arena *arena, pl_texts *names) {
    for (int i = 0; i < PL_COUNT(own_icons); i++) LIST(own_icons[i].picture);
    for (int i = 0; i < PL_COUNT(own_specials); i++) LIST(own_specials[i]);
    for (int i = 0; i < PL_COUNT(own_floors); i++) LIST(own_floors[i]);
}

void m3_list_assets(const void *loaded, pl_arena *arena, pl_texts *names) {
    const m3_content *content = loaded;
    list_own(arena, names);
    for (int i = 0; i < content->media.count; i++) {
        if (content->media.items[i].used) LIST(content->media.items[i].path);
    }
    for (int i = 0; i < content->amulets.count; i++) {
        LIST(m3_amulet_picture(arena, content, NULL, i));
    }
    for (int i = 0; i < content->stops.count; i++) {
        LIST(m3_scenery(arena, content, i));
        LIST(content->stops.items[i].board_backing);
    }
    for (int i = 0; i < content->chambers.count; i++) LIST(content->chambers.items[i].scenery);
    LIST_PICTURES(content->boons);
    LIST_PICTURES(content->badges);
    LIST_PICTURES(content->covers);
    LIST_PICTURES(content->relics);
    LIST_PICTURES(content->stall);
}
