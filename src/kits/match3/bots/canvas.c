// For the studio: the brushes of a floor and how the bot fares on it, the map, and where to open.
#include "kits/match3/bots/study.h"

#include "kits/match3/screens/pictures.h"

static void add_brushes(const m3_content *content, pl_canvas *canvas) {
    static const pl_brush stones[] = {{"1", "Bare stone", "kit:floors/bare"},
                                      {"2", "Thick stone", "kit:floors/thick"},
                                      {"0", "Gilded", "kit:floors/gilded-1"},
                                      {".", "Gap"}};
    for (int i = 0; i < PL_COUNT(stones); i++) *PL_PUSH(canvas->arena, canvas->brushes) = stones[i];
    for (int i = 0; content && i < content->covers.count; i++) {
        const m3_cover *cover = &content->covers.items[i];
        const char *on_thick = pl_format(canvas->arena, "%s on thick stone", cover->name);
        for (int thick = 0; thick < 2; thick++) {
            *PL_PUSH(canvas->arena, canvas->brushes) =
                (pl_brush){cover->letters.items[thick], thick ? on_thick : cover->name,
                           stones[thick].ground, cover->picture};
        }
    }
}

static void add_stops(const m3_content *content, pl_canvas *canvas) {
    canvas->backgrounds = m3_map_backgrounds(canvas->arena, content);
    canvas->left = content->map_extent.left;
    canvas->top = content->map_extent.top;
    canvas->width = content->map_extent.width;
    canvas->height = content->map_extent.height;
    canvas->is_route = true;
    for (int i = 0; i < content->stops.count; i++) {
        const m3_stop *stop = &content->stops.items[i];
        *PL_PUSH(canvas->arena, canvas->markers) = (pl_marker){
            .owner = stop->json,
            .position = stop->map_position.json,
            .name = stop->name,
            .picture = m3_icon(content, "map", "stop"),
            .x = stop->map_position.x,
            .y = stop->map_position.y,
        };
    }
}

void m3_canvas(const pl_game *game, pl_editor editor, const pl_json *owner, pl_canvas *canvas) {
    (void)owner;
    if (editor == PL_EDITOR_FLOOR) add_brushes(game->content, canvas);
    canvas->new_position = "{ \"x\": 0, \"y\": 0, \"alone\": true }";
    if (editor == PL_EDITOR_MAP && game->content) add_stops(game->content, canvas);
}

// A shared shape is played at the first stop that uses it.
static const pl_json *level_of(const m3_content *content, const pl_json *owner) {
    for (int i = 0; i < content->stops.count; i++) {
        const m3_stop *stop = &content->stops.items[i];
        for (int j = 0; j < stop->shapes.count; j++) {
            if (content->shapes.items[stop->shapes.items[j]].json == owner) return stop->json;
        }
    }
    return owner;
}

bool m3_try_floor(const pl_game *game, pl_arena *arena, const pl_json *owner,
                  const pl_playtest_options *options, pl_floor_trial *trial) {
    m3_study study;
    if (m3_study_begin(&study, arena, game->content, options)) return false;
    const pl_json *level = level_of(game->content, owner);
    const m3_course *course = study.courses.items, *end = course + study.courses.count;
    while (course < end && course->json != level) course++;
    if (course == end) return false;

    m3_results results;
    m3_measure_course(&study, course, M3_WITH_HEAT, options->runs, &results);
    m3_board floor;
    m3_usual_floor(&floor, game->content, course);
    m3_band band = m3_band_of(course);
    *trial = (pl_floor_trial){course->name, (int)results.runs, (int)results.wins,
                              band.low,     band.high,         floor.columns};
    if (level != owner || !m3_find_goal(&floor, M3_GOAL_GILD) || results.mapped_losses == 0)
        return true;
    trial->heat.count = m3_squares(&floor);
    trial->heat.items = PL_NEW(arena, double, trial->heat.count);
    for (int square = 0; square < m3_squares(&floor); square++) {
        trial->heat.items[m3_row(&floor, square) * floor.columns + m3_column(&floor, square)] =
            (double)results.left_on[square] / (double)results.mapped_losses;
    }
    return true;
}

pl_opening m3_opening(const pl_game *game, pl_arena *arena, const pl_json *owner) {
    (void)arena;
    const m3_content *content = game->content;
    owner = level_of(content, owner);
    bool is_level = false;
    for (int i = 0; i < content->stops.count; i++)
        is_level |= content->stops.items[i].json == owner;
    bool is_stop = is_level;
    for (int i = 0; i < content->events.count; i++)
        is_level |= content->events.items[i].json == owner;
    for (int i = 0; i < content->chambers.count; i++)
        is_level |= content->chambers.items[i].json == owner;
    if (!is_level) return (pl_opening){0};
    // The offer of a trial would hide a stop's floor, so it is declined.
    return (pl_opening){pl_json_text(pl_json_get(owner, "id"), NULL), is_stop ? "choose 0" : NULL};
}
