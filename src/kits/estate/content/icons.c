// The icons of tabs, meters and labels: the author's, or those that suit the game's art.
#include "kits/estate/content/steps.h"

const char *const estate_icon_names[] = {"gold",     "home",    "city",   "building",   "market",
                                         "report",   "gazette", "day",    "night",      "goal",
                                         "loss",     "works",   "fame",   "reputation", "dirt",
                                         "threat",   "advert",  "client", "worker",     "steward",
                                         "material", "slot",    "bed",    "door",       NULL};

static const struct {
    const char *town, *neutral; // the second is for any other art, where it differs
} usual[ESTATE_ICONS] = {
    [ESTATE_ICON_GOLD] = {"coin"},
    [ESTATE_ICON_HOME] = {"house-with-garden", "zzz"},
    [ESTATE_ICON_CITY] = {"cityscape", "compass"},
    [ESTATE_ICON_BUILDING] = {"key"},
    [ESTATE_ICON_MARKET] = {"balance-scale", "package"},
    [ESTATE_ICON_REPORT] = {"ledger", "bar-chart"},
    [ESTATE_ICON_GAZETTE] = {"newspaper", "speech-balloon"},
    [ESTATE_ICON_DAY] = {"sun"},
    [ESTATE_ICON_NIGHT] = {"crescent-moon"},
    [ESTATE_ICON_GOAL] = {"trophy"},
    [ESTATE_ICON_LOSS] = {"cloud-with-rain", "chart-decreasing"},
    [ESTATE_ICON_WORKS] = {"hammer", "hammer-and-wrench"},
    [ESTATE_ICON_FAME] = {"star"},
    [ESTATE_ICON_REPUTATION] = {"red-heart"},
    [ESTATE_ICON_DIRT] = {"broom", "bubbles"},
    [ESTATE_ICON_THREAT] = {"shield"},
    [ESTATE_ICON_ADVERT] = {"megaphone"},
    [ESTATE_ICON_CLIENT] = {"bellhop-bell", "slightly-smiling-face"},
    [ESTATE_ICON_WORKER] = {"busts-in-silhouette", "handshake"},
    [ESTATE_ICON_STEWARD] = {"key", "clipboard"},
    [ESTATE_ICON_MATERIAL] = {"package"},
    [ESTATE_ICON_SLOT] = {"door", "puzzle-piece"},
    [ESTATE_ICON_BED] = {"bed", "zzz"},
    [ESTATE_ICON_DOOR] = {"door", "right-arrow"},
};

static const char *picture_of_role(const estate_content *content, estate_role role) {
    for (int i = 0; i < content->businesses.count; i++)
        if (content->businesses.items[i].role == (int)role)
            return content->businesses.items[i].picture;
    return NULL;
}

// The game's own picture for it, or NULL.
static const char *borrowed(const estate_content *content, estate_icon icon) {
    const estate_building *dearest = estate_dearest_building(content);
    int home = content->settings.home;
    switch (icon) {
    case ESTATE_ICON_HOME: return home >= 0 ? content->buildings.items[home].picture : NULL;
    case ESTATE_ICON_BUILDING: return dearest ? dearest->picture : NULL;
    case ESTATE_ICON_MARKET:
        return content->materials.count > 0 ? content->materials.items[0].picture : NULL;
    case ESTATE_ICON_DIRT: return picture_of_role(content, ESTATE_CLEAN);
    default: return NULL;
    }
}

void estate_choose_icons(pl_loader *loader, estate_content *content) {
    estate_settings *settings = &content->settings;
    bool is_town = settings->art == ESTATE_TOWN_ART;
    pl_icons_load(loader, settings->pictures);
    for (int i = 0; i < ESTATE_ICONS; i++) {
        const char *picture = pl_icons_get(settings->pictures, i);
        if (!picture && !is_town) picture = borrowed(content, (estate_icon)i);
        const char *name = is_town || !usual[i].neutral ? usual[i].town : usual[i].neutral;
        content->icons[i] = picture ? picture : pl_format(loader->arena, "builtin:%s", name);
    }
    if (settings->currency_picture) content->icons[ESTATE_ICON_GOLD] = settings->currency_picture;
}
