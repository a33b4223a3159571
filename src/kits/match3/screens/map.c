// The map, and the list of stops beside it.
#include "kits/match3/screens/widgets.h"

#include <math.h>

// The kit's own markers are sized for a map that is M3_MAP_WIDTH wide.
static const double own_reach = 16;

static const char *placing(const m3_screen *screen, double x, double y, const char *icon) {
    const m3_box *box = &screen->content->map_extent;
    const m3_media *marker = icon ? m3_media_find(screen->content, "icons/map", icon) : NULL;
    double size = marker ? 2 * m3_marker_reach(marker) / box->width : 2 * own_reach / M3_MAP_WIDTH;
    return pl_format(screen->arena, "--x:%.2f%%;--y:%.3f%%;--marker:%.2fcqw",
                     100 * (x - box->left) / box->width, 100 * (y - box->top) / box->height,
                     100 * size);
}

static void route(const m3_screen *screen) {
    const m3_content *content = screen->content;
    const m3_box *box = &content->map_extent;
    double unit = box->width / M3_MAP_WIDTH;
    const m3_map_look *look = &content->game.map;
    const char *behind = look->is_dark                     ? "#fff"
                         : look->style == M3_MAP_PARCHMENT ? "#a8321c"
                                                           : "#1d2233";
    const char *ahead = look->is_dark ? "#ffffff55" : "#3a2a1455";
    pl_buf svg = {.arena = screen->arena};
    pl_buf_format(&svg,
                  "svg:<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%g %g %g %g\" "
                  "fill=\"none\" stroke-linecap=\"round\" stroke-width=\"%g\" "
                  "stroke-dasharray=\"0 %g\">",
                  box->left, box->top, box->width, box->height, 3.2 * unit, 7 * unit);
    for (int i = 1; i < content->stops.count; i++) {
        const m3_map_position *from = &content->stops.items[i - 1].map_position;
        const m3_map_position *to = &content->stops.items[i].map_position;
        // A path that the map laid out winds by itself.
        double bend = !to->json ? 0 : i % 2 ? .12 : -.12;
        pl_buf_format(&svg, "<path d=\"M%g %gQ%g %g %g %g\" stroke=\"%s\"/>", from->x, from->y,
                      (from->x + to->x) / 2 + (to->y - from->y) * bend,
                      (from->y + to->y) / 2 - (to->x - from->x) * bend, to->x, to->y,
                      i < screen->journey->open ? behind : ahead);
    }
    pl_buf_text(&svg, "</svg>");
    M3_ADD(screen, PL_PICTURE, .style = "sheet", .picture = pl_buf_string(&svg));
}

static int seals_at(const m3_screen *screen, int stop) {
    return m3_count_seals(&screen->journey->stops[stop]);
}

static const char *stop_summary(const m3_screen *screen, int stop) {
    const m3_stop_record *record = &screen->journey->stops[stop];
    if (stop >= screen->journey->open) return M3_SAY_PLAIN(screen, SAY_MAP_LOCKED);
    pl_buf text = {.arena = screen->arena};
    pl_buf_text(&text, M3_SAY(screen, SAY_MAP_STARS, {"n", .number = record->stars}));
    if (screen->content->stops.items[stop].seals.count &&
        m3_has_arrived(screen->journey, M3_PART_SEALS)) {
        pl_buf_format(&text, " · %s",
                      M3_SAY(screen, SAY_MAP_META_SEALS, {"n", .number = seals_at(screen, stop)},
                             {"total", .number = M3_SEALS}));
    }
    if (record->most_omens > 0) {
        pl_buf_format(&text, " · %s",
                      M3_SAY(screen, SAY_MAP_META_OMENS, {"n", .number = record->most_omens}));
    }
    return m3_plain(screen->arena, pl_buf_string(&text));
}

// The stop's name, with its stars and seals, in the room that the map's edge leaves.
static void flag(const m3_screen *screen, int stop) {
    const m3_stop *its = &screen->content->stops.items[stop];
    const m3_box *box = &screen->content->map_extent;
    double before = 100 * (its->map_position.x - box->left) / box->width;
    double room = its->map_position.label == M3_LABEL_LEFT ? before : 100 - before;
    M3_BEGIN(screen, PL_PANEL, .style = "flag",
             .vars = pl_format(screen->arena, "--room:%.1fcqw", PL_CLAMP(room - 6, 16, 52)));
    M3_ADD(screen, PL_LABEL, .picture = its->picture, .text = its->name);
    if (screen->journey->stops[stop].stars > 0 || seals_at(screen, stop) > 0) {
        pl_ui_panel(screen->ui, "stars small");
        for (int i = 0; i < 3 + seals_at(screen, stop); i++) {
            const char *star = i < screen->journey->stops[stop].stars ? "star-on" : "star-off";
            M3_ADD(screen, PL_PICTURE,
                   .picture = m3_icon(screen->content, "ui", i < 3 ? star : "seal"));
        }
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
}

// The kit's gold markers belong to its parchment. Elsewhere a stop is a disc with its number.
static bool has_discs(const m3_content *content) {
    if (m3_media_find(content, "icons/map", "stop")) return false;
    return content->game.map.style != M3_MAP_PARCHMENT ||
           !m3_anchors_route(&content->stops.items[content->stops.count - 1].map_position);
}

static void marker(const m3_screen *screen, int stop) {
    const m3_journey *journey = screen->journey;
    const m3_stop *its = &screen->content->stops.items[stop];
    bool open = stop < journey->open, is_disc = has_discs(screen->content);
    const char *icon = open ? "stop" : "stop-locked";
    const char *state = !open ? "" : journey->stops[stop].stars == 0 ? " next" : " won";
    M3_BEGIN(screen, PL_BUTTON, .key = pl_format(screen->arena, "stop-%s", its->id),
             .style = pl_format(screen->arena, "marker%s%s%s", is_disc ? " disc" : "",
                                its->map_position.label == M3_LABEL_LEFT ? " left" : "", state),
             .vars = placing(screen, its->map_position.x, its->map_position.y, icon),
             .picture = is_disc ? NULL : m3_icon(screen->content, "map", icon),
             .text = is_disc ? pl_say_whole(screen->words, stop + 1) : NULL,
             .label = m3_labelled(screen->words, m3_plain(screen->arena, its->name),
                                  stop_summary(screen, stop)),
             .command = m3_open_command(screen, M3_STOP_CARD, stop),
             .disabled = open ? NULL : M3_SAY_PLAIN(screen, SAY_MAP_LOCKED));
    flag(screen, stop);
    pl_ui_end(screen->ui);
}

static double distance_to_stops(const m3_content *content, double x, double y) {
    double least = INFINITY;
    for (int i = 0; i < content->stops.count; i++) {
        const m3_map_position *at = &content->stops.items[i].map_position;
        least = fmin(least, (at->x - x) * (at->x - x) + (at->y - y) * (at->y - y));
    }
    return sqrt(least);
}

// On the side away from the stop's name: the first place that is clear, or else the clearest.
static m3_map_position door_position(const m3_content *content, const m3_map_position *stop) {
    static const double offsets[][2] = {{40, 8}, {36, -20}, {18, 36}, {16, -38}, {27, 8}};
    const m3_box *box = &content->map_extent;
    double unit = box->width / M3_MAP_WIDTH;
    double side = stop->label == M3_LABEL_LEFT ? unit : -unit;
    m3_map_position best = *stop;
    for (int i = 0; i < PL_COUNT(offsets); i++) {
        double x = PL_CLAMP(stop->x + offsets[i][0] * side, box->left + 12 * unit,
                            box->left + box->width - 12 * unit);
        double y = PL_CLAMP(stop->y + offsets[i][1] * unit, box->top + 12 * unit,
                            box->top + box->height - 12 * unit);
        double room = distance_to_stops(content, x, y);
        if (room > distance_to_stops(content, best.x, best.y))
            best = (m3_map_position){.x = x, .y = y};
        if (room > 36 * unit) break;
    }
    return best;
}

static void doorway(const m3_screen *screen, int chamber) {
    const m3_chamber *its = &screen->content->chambers.items[chamber];
    m3_map_position at =
        door_position(screen->content, &screen->content->stops.items[its->at].map_position);
    bool explored = screen->journey->chamber_wins[chamber] > 0;
    const char *icon = its->setting == M3_OASIS ? "oasis" : "door";
    const char *state = M3_SAY_PLAIN(
        screen, explored ? m3_chamber_phrase(its, SAY_MAP_DOOR_DONE, SAY_OASIS_MAP_DONE)
                         : m3_chamber_phrase(its, SAY_MAP_DOOR_NEW, SAY_OASIS_MAP_NEW));
    const char *label = m3_labelled(screen->words, m3_plain(screen->arena, its->name), state);
    M3_ADD(screen, PL_BUTTON, .key = pl_format(screen->arena, "door-%s", its->id),
           .style = explored ? "marker door" : "marker door next",
           .vars = placing(screen, at.x, at.y, icon),
           .picture = m3_picture_or(screen->content, its->picture, "map", icon), .label = label,
           .tooltip = label, .command = m3_open_command(screen, M3_CHAMBER_CARD, chamber));
}

// Whether two stops are too close for names of two lines.
static bool is_crowded(const m3_content *content) {
    double unit = content->map_extent.width / M3_MAP_WIDTH;
    for (int i = 1; i < content->stops.count; i++) {
        const m3_map_position *a = &content->stops.items[i - 1].map_position;
        const m3_map_position *b = &content->stops.items[i].map_position;
        if (fabs(a->y - b->y) < 36 * unit && fabs(a->x - b->x) < 90 * unit) return true;
    }
    return false;
}

static void sheet(const m3_screen *screen, const char *style, const char *picture, double top,
                  double height) {
    const m3_box *box = &screen->content->map_extent;
    M3_ADD(screen, PL_PICTURE, .style = style, .picture = picture,
           .vars = pl_format(screen->arena, "--top:%.4f%%;--height:%.4f%%",
                             100 * (top - box->top) / box->height, 100 * height / box->height));
}

static void ground(const m3_screen *screen) {
    pl_backgrounds all = m3_map_backgrounds(screen->arena, screen->content);
    for (int i = 0; i < all.count; i++) {
        const pl_background *one = &all.items[i];
        sheet(screen, one->is_mirrored ? "sheet mirrored" : "sheet", one->picture, one->top,
              one->height);
    }
}

// Where the player is, or is about to go.
static int present_stop(const m3_journey *journey) {
    return journey->level.place == M3_NOWHERE ? m3_next_stop(journey) : journey->level.stop;
}

static void chart(const m3_screen *screen) {
    const m3_content *content = screen->content;
    const m3_box *box = &content->map_extent;
    const char *style = pl_format(screen->arena, "chart%s%s", is_crowded(content) ? " crowded" : "",
                                  box->height > 2 * box->width ? " tall" : "");
    M3_BEGIN(screen, PL_PANEL, .key = "chart", .style = style,
             .label = M3_SAY_PLAIN(screen, SAY_MAP_LABEL),
             .vars = pl_format(screen->arena, "--shape:%.6f;--land:%s", box->width / box->height,
                               content->game.map.colour));
    ground(screen);
    route(screen);
    for (int i = 0; i < content->stops.count; i++) {
        int chamber = content->stops.items[i].chamber;
        marker(screen, i);
        if (chamber >= 0 && m3_chamber_is_open(screen->journey, chamber)) doorway(screen, chamber);
    }
    const m3_map_position *at = &content->stops.items[present_stop(screen->journey)].map_position;
    // Another key for each layout brings it into view again when a phone is turned.
    M3_ADD(screen, PL_PICTURE, .key = m3_is_wide(screen) ? "traveller-wide" : "traveller",
           .style = "traveller in-view", .vars = placing(screen, at->x, at->y, NULL),
           .picture = m3_icon(content, "ui", "boat"));
    pl_ui_end(screen->ui);
}

static void stop_list(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    M3_BEGIN(screen, PL_PANEL, .key = "stops", .style = "stop-list glass",
             .text = M3_SAY(screen, SAY_MAP_STOPS));
    m3_paragraph(screen, "small", M3_SAY(screen, SAY_MAP_LEDE));
    for (int i = 0; i < screen->content->stops.count; i++) {
        const m3_stop *stop = &screen->content->stops.items[i];
        M3_BEGIN(screen, PL_BUTTON, .key = pl_format(screen->arena, "list-%s", stop->id),
                 .style = "stop-row", .selected = present_stop(journey) == i,
                 .command = m3_open_command(screen, M3_STOP_CARD, i),
                 .disabled = i < journey->open ? NULL : M3_SAY_PLAIN(screen, SAY_MAP_LOCKED));
        m3_paragraph(screen, "number", pl_say_whole(screen->words, i + 1));
        M3_ADD(screen, PL_LABEL, .style = "grow", .text = stop->name,
               .detail = stop_summary(screen, i));
        if (i < journey->open) m3_stars(screen, "small", journey->stops[i].stars);
        // Beside the map, the list scrolls by itself.
        if (i == present_stop(journey) && m3_is_wide(screen))
            M3_ADD(screen, PL_PICTURE, .key = "here", .style = "in-view",
                   .picture = m3_icon(screen->content, "ui", "boat"));
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
}

void m3_map_screen(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    bool nowhere = journey->level.place == M3_NOWHERE;
    M3_BEGIN(screen, PL_PANEL, .key = "map", .style = "map");
    pl_ui_panel(screen->ui, "bar glass");
    m3_button(screen, "map-back", NULL, M3_SAY(screen, SAY_MAP_BACK),
              nowhere ? "@screen title" : "@screen board")
        ->shortcut = "Escape";
    M3_ADD(screen, PL_LABEL, .style = "grow", .text = M3_SAY(screen, SAY_MAP_TITLE), .level = 1);
    int stars = m3_measure(journey, M3_IF_STARS);
    M3_ADD(screen, PL_LABEL, .key = "stars", .style = "coin",
           .picture = m3_icon(screen->content, "ui", "star-on"),
           .text = pl_say_whole(screen->words, stars),
           .label = M3_SAY_PLAIN(screen, SAY_MAP_STARS, {"n", .number = stars}));
    m3_purse(screen, "purse", journey->gold, journey->lapis);
    M3_ADD(screen, PL_BUTTON, .key = "dock-menu", .style = "icon",
           .label = M3_SAY_PLAIN(screen, SAY_DOCK_MENU),
           .picture = m3_icon(screen->content, "dock", "menu"),
           .command = m3_open_command(screen, M3_MENU_CARD, 0));
    pl_ui_end(screen->ui);
    pl_ui_panel(screen->ui, "spread-out");
    pl_ui_panel(screen->ui, "chart-holder");
    chart(screen);
    pl_ui_end(screen->ui);
    stop_list(screen);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
