// The map, and the list of stops beside it.
#include "kits/match3/screens/page.h"

#include <math.h>

// The kit's own markers are sized for a map this wide.
static const double usual_width = 360, own_reach = 16;

static const char *placing(const m3_page *page, double x, double y, const char *icon) {
    const double *box = page->content->map_view_box;
    const m3_media *marker = icon ? m3_media_find(page->content, "icons/map", icon) : NULL;
    double size = marker ? 2 * m3_marker_reach(marker) / box[2] : 2 * own_reach / usual_width;
    return FORMAT("--x:%.2f%%;--y:%.2f%%;--marker:%.2fcqw", 100 * (x - box[0]) / box[2],
                  100 * (y - box[1]) / box[3], 100 * size);
}

static void route(const m3_page *page) {
    const m3_content *content = page->content;
    const double *box = content->map_view_box;
    double unit = box[2] / usual_width;
    pl_buf svg = {.arena = page->arena};
    pl_buf_format(&svg,
                  "svg:<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%g %g %g %g\" "
                  "fill=\"none\" stroke-linecap=\"round\" stroke-width=\"%g\" "
                  "stroke-dasharray=\"0 %g\">",
                  box[0], box[1], box[2], box[3], 3.2 * unit, 7 * unit);
    for (int i = 1; i < content->stops.count; i++) {
        const m3_map_position *from = &content->stops.items[i - 1].map_position;
        const m3_map_position *to = &content->stops.items[i].map_position;
        double bend = i % 2 ? .12 : -.12;
        pl_buf_format(&svg, "<path d=\"M%g %gQ%g %g %g %g\" stroke=\"%s\"/>", from->x, from->y,
                      (from->x + to->x) / 2 + (to->y - from->y) * bend,
                      (from->y + to->y) / 2 - (to->x - from->x) * bend, to->x, to->y,
                      i < page->journey->open ? "#a8321c" : "#3a2a1455");
    }
    pl_buf_text(&svg, "</svg>");
    ADD(PL_PICTURE, .style = "sheet", .picture = pl_buf_string(&svg));
}

static int seals_at(const m3_page *page, int stop) {
    const bool *seals = page->journey->stops[stop].seals;
    return seals[0] + seals[1] + seals[2];
}

static const char *stop_summary(const m3_page *page, int stop) {
    const m3_stop_record *record = &page->journey->stops[stop];
    if (stop >= page->journey->open) return SAY_PLAIN("map.locked");
    pl_buf text = {.arena = page->arena};
    pl_buf_text(&text, SAY("map.stars", "n", NUMBER(record->stars)));
    if (page->content->stops.items[stop].seals.count &&
        m3_has_arrived(page->journey, M3_PART_SEALS)) {
        pl_buf_format(&text, " · %s",
                      SAY("map.meta_seals", "n", NUMBER(seals_at(page, stop)), "total", "3"));
    }
    if (record->most_omens > 0) {
        pl_buf_format(&text, " · %s", SAY("map.meta_omens", "n", NUMBER(record->most_omens)));
    }
    return PLAIN(pl_buf_string(&text));
}

// The stop's name, with its stars and seals, in the room that the map's edge leaves.
static void flag(const m3_page *page, int stop) {
    const m3_stop *its = &page->content->stops.items[stop];
    const double *box = page->content->map_view_box;
    double before = 100 * (its->map_position.x - box[0]) / box[2];
    double room = its->map_position.label == M3_LABEL_LEFT ? before : 100 - before;
    BEGIN(PL_PANEL, .style = "flag", .vars = FORMAT("--room:%.1fcqw", PL_CLAMP(room - 6, 16, 52)));
    m3_paragraph(page, NULL, its->name);
    if (page->journey->stops[stop].stars > 0 || seals_at(page, stop) > 0) {
        pl_ui_panel(page->ui, "stars small");
        for (int i = 0; i < 3 + seals_at(page, stop); i++) {
            const char *star = i < page->journey->stops[stop].stars ? "star-on" : "star-off";
            ADD(PL_PICTURE, .picture = m3_icon(page->content, "ui", i < 3 ? star : "seal"));
        }
        END();
    }
    END();
}

static void marker(const m3_page *page, int stop) {
    const m3_journey *journey = page->journey;
    const m3_stop *its = &page->content->stops.items[stop];
    bool open = stop < journey->open;
    bool next = open && journey->stops[stop].stars == 0;
    const char *icon = open ? "stop" : "stop-locked";
    BEGIN(PL_BUTTON, .key = FORMAT("stop-%s", its->id),
          .style = FORMAT("marker%s%s", its->map_position.label == M3_LABEL_LEFT ? " left" : "",
                          next ? " next" : ""),
          .vars = placing(page, its->map_position.x, its->map_position.y, icon),
          .picture = m3_icon(page->content, "map", icon),
          .label = FORMAT("%s: %s", PLAIN(its->name), stop_summary(page, stop)),
          .command = m3_open_command(page, M3_STOP_CARD, stop),
          .disabled = open ? NULL : SAY_PLAIN("map.locked"));
    flag(page, stop);
    END();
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
    static const double offsets[][2] = {{27, 8}, {24, -14}, {12, 25}, {10, -26}};
    const double *box = content->map_view_box;
    double unit = box[2] / usual_width;
    double side = stop->label == M3_LABEL_LEFT ? unit : -unit;
    m3_map_position best = *stop;
    for (int i = 0; i < PL_COUNT(offsets); i++) {
        double x = PL_CLAMP(stop->x + offsets[i][0] * side, box[0] + 12 * unit,
                            box[0] + box[2] - 12 * unit);
        double y = PL_CLAMP(stop->y + offsets[i][1] * unit, box[1] + 12 * unit,
                            box[1] + box[3] - 12 * unit);
        double room = distance_to_stops(content, x, y);
        if (room > distance_to_stops(content, best.x, best.y))
            best = (m3_map_position){.x = x, .y = y};
        if (room > 22 * unit) break;
    }
    return best;
}

static void doorway(const m3_page *page, int chamber) {
    const m3_chamber *its = &page->content->chambers.items[chamber];
    m3_map_position at =
        door_position(page->content, &page->content->stops.items[its->at].map_position);
    bool explored = page->journey->chamber_wins[chamber] > 0;
    const char *icon = m3_chamber_key(its, "door", "oasis");
    const char *state = SAY_PLAIN(explored ? m3_chamber_key(its, "map.door_done", "oasis.map_done")
                                           : m3_chamber_key(its, "map.door_new", "oasis.map_new"));
    const char *label = FORMAT("%s: %s", PLAIN(its->name), state);
    ADD(PL_BUTTON, .key = FORMAT("door-%s", its->id),
        .style = explored ? "marker door" : "marker door next",
        .vars = placing(page, at.x, at.y, icon), .picture = m3_icon(page->content, "map", icon),
        .label = label, .tooltip = label,
        .command = m3_open_command(page, M3_CHAMBER_CARD, chamber));
}

// Whether two stops are too close for names of two lines.
static bool is_crowded(const m3_content *content) {
    double unit = content->map_view_box[2] / usual_width;
    for (int i = 1; i < content->stops.count; i++) {
        const m3_map_position *a = &content->stops.items[i - 1].map_position;
        const m3_map_position *b = &content->stops.items[i].map_position;
        if (fabs(a->y - b->y) < 36 * unit && fabs(a->x - b->x) < 90 * unit) return true;
    }
    return false;
}

static void chart(const m3_page *page) {
    const m3_content *content = page->content;
    const m3_journey *journey = page->journey;
    BEGIN(PL_PANEL, .key = "chart", .style = is_crowded(content) ? "chart crowded" : "chart",
          .label = SAY_PLAIN("map.label"),
          .vars = FORMAT("--shape:%.4f", content->map_view_box[2] / content->map_view_box[3]));
    ADD(PL_PICTURE, .style = "sheet", .picture = m3_icon(content, "map", "background"));
    route(page);
    for (int i = 0; i < content->stops.count; i++) {
        int chamber = content->stops.items[i].chamber;
        marker(page, i);
        if (chamber >= 0 && m3_chamber_is_open(journey, chamber)) doorway(page, chamber);
    }
    if (journey->level.place != M3_NOWHERE) {
        const m3_map_position *at = &content->stops.items[journey->level.stop].map_position;
        ADD(PL_PICTURE, .key = "traveller", .style = "traveller",
            .vars = placing(page, at->x, at->y, NULL), .picture = m3_icon(content, "ui", "boat"));
    }
    END();
}

static void stop_list(const m3_page *page) {
    const m3_journey *journey = page->journey;
    BEGIN(PL_PANEL, .key = "stops", .style = "stop-list glass", .text = SAY("map.stops"));
    m3_paragraph(page, "small", SAY("map.lede"));
    for (int i = 0; i < page->content->stops.count; i++) {
        const m3_stop *stop = &page->content->stops.items[i];
        BEGIN(PL_BUTTON, .key = FORMAT("list-%s", stop->id), .style = "stop-row",
              .selected = journey->level.place != M3_NOWHERE && journey->level.stop == i,
              .command = m3_open_command(page, M3_STOP_CARD, i),
              .disabled = i < journey->open ? NULL : SAY_PLAIN("map.locked"));
        m3_paragraph(page, "number", NUMBER(i + 1));
        ADD(PL_LABEL, .style = "grow", .text = stop->name, .detail = stop_summary(page, i));
        if (i < journey->open) m3_stars(page, "small", journey->stops[i].stars);
        END();
    }
    END();
}

void m3_map_screen(const m3_page *page) {
    const m3_journey *journey = page->journey;
    bool nowhere = journey->level.place == M3_NOWHERE;
    BEGIN(PL_PANEL, .key = "map", .style = "map");
    pl_ui_panel(page->ui, "bar glass");
    m3_button(page, "map-back", NULL, SAY("map.back"), nowhere ? "@screen title" : "@screen board")
        ->shortcut = "Escape";
    ADD(PL_LABEL, .style = "grow", .text = SAY("map.title"), .level = 1);
    const char *stars = NUMBER(m3_measure(journey, M3_IF_STARS));
    ADD(PL_LABEL, .key = "stars", .style = "coin",
        .picture = m3_icon(page->content, "ui", "star-on"), .text = stars,
        .label = SAY_PLAIN("map.stars", "n", stars));
    m3_purse(page, "purse", journey->gold, journey->lapis);
    ADD(PL_BUTTON, .key = "dock-menu", .style = "icon", .label = SAY_PLAIN("dock.menu"),
        .picture = m3_icon(page->content, "dock", "menu"),
        .command = m3_open_command(page, M3_MENU_CARD, 0));
    END();
    pl_ui_panel(page->ui, "spread-out");
    pl_ui_panel(page->ui, "chart-holder");
    chart(page);
    END();
    stop_list(page);
    END();
    END();
}
