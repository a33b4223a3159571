// Values and pictures for `add`, so that a new thing fits the game that it joins.
#include "kits/match3/bots/study.h"

#include "kits/match3/content/schema.h"

#include <math.h>
#include <string.h>

static const char *amulets_of_last_stop(const m3_content *content, pl_arena *arena) {
    const m3_amulet_list *list = content->stops.items[content->stops.count - 1].amulets.items;
    pl_buf out = {.arena = arena};
    for (int i = 0; i < list->count; i++) {
        pl_buf_format(&out, "%s\"%s\"", i ? ", " : "[",
                      content->amulets.items[list->amulets[i]].id);
    }
    pl_buf_char(&out, ']');
    return pl_buf_string(&out);
}

// The point of a coarse grid that is clear of every stop and, of those, nearest to the last.
static const char *free_map_position(const m3_content *content, pl_arena *arena) {
    enum { STEPS = 12 };
    const m3_map_position *last = &content->stops.items[content->stops.count - 1].map_position;
    if (!m3_anchors_route(last)) return NULL; // the map lays itself out
    double width = content->map_sheet.width, height = content->map_sheet.height;
    double room = fmin(width, height) / 6, best = -INFINITY, best_x = 0, best_y = 0;
    for (int point = 0; point < (STEPS - 1) * (STEPS - 1); point++) {
        int column = 1 + point % (STEPS - 1), row = 1 + point / (STEPS - 1);
        double x = floor(width * column / STEPS), y = floor(height * row / STEPS), nearest = room;
        for (int i = 0; i < content->stops.count; i++) {
            const m3_map_position *at = &content->stops.items[i].map_position;
            nearest = fmin(nearest, sqrt((at->x - x) * (at->x - x) + (at->y - y) * (at->y - y)));
        }
        double worth = 100 * nearest - fabs(last->x - x) - fabs(last->y - y);
        if (worth > best) best = worth, best_x = x, best_y = y;
    }
    return pl_format(arena, "{\"x\": %.0f, \"y\": %.0f}", best_x, best_y);
}

static const char *stop_without_chamber(const m3_content *content, pl_arena *arena) {
    for (int i = 0; i < content->stops.count; i++) {
        if (content->stops.items[i].chamber < 0)
            return pl_json_quote(arena, content->stops.items[i].id);
    }
    return pl_json_quote(arena, content->stops.items[0].id);
}

static const char *free_letters(const m3_content *content, pl_arena *arena, const char *id) {
    for (int i = 0; i < 26; i++) {
        int place = ((id[0] | 0x20) + 7 + i) % 26; // from the id's first letter on
        char lower[2] = {(char)('a' + place)}, upper[2] = {(char)('A' + place)};
        bool taken = false;
        for (int letter = 0; letter < 2 * content->covers.count; letter++) {
            const char *used = content->covers.items[letter / 2].letters.items[letter % 2];
            taken |= pl_text_is(used, lower) || pl_text_is(used, upper);
        }
        if (!taken) return pl_format(arena, "[\"%s\", \"%s\"]", lower, upper);
    }
    return NULL;
}

static const char *strengths(const m3_content *content, pl_arena *arena) {
    const m3_difficulty *names = content->settings.difficulty;
    return pl_format(arena, "{\"%s\": 0, \"%s\": 2, \"%s\": 3, \"%s\": 4}", names[0].name,
                     names[1].name, names[2].name, names[3].name);
}

// Rows that the tables call optional, but that a new thing needs in order to pass `check`.
static const char *needed_example(const char *kind, const char *key) {
    static const struct {
        const char *kind;
        const pl_table *table;
        const char *keys[6];
    } needs[] = {
        {"stop", &m3_stop_table, {"scenery", "moves"}},
        {"event", &m3_event_table, {"goal", "amulet_types", "moves", "reward"}},
        {"omen", &m3_omen_table, {"amount"}},
        {"boon", &m3_boon_table, {"icon"}},
        {"relic", &m3_relic_table, {"icon"}},
        {"amulet", &m3_amulet_table, {"picture"}},
        {"badge", &m3_badge_table, {"picture"}},
        {"cover", &m3_cover_table, {"picture"}},
    };
    for (int i = 0; i < PL_COUNT(needs); i++) {
        if (!pl_text_is(needs[i].kind, kind) || pl_text_index(needs[i].keys, key) < 0) continue;
        return pl_table_field(needs[i].table, key)->example;
    }
    return NULL;
}

static const char *plan_in_rows(pl_arena *arena) {
    pl_buf out = {.arena = arena};
    for (const char *at = pl_table_field(&m3_stop_table, "floor_plan")->example; *at; at++) {
        if (*at == ']') pl_buf_char(&out, '\n');
        pl_buf_char(&out, *at);
        if (*at == '[' || *at == ',') pl_buf_text(&out, *at == '[' ? "\n  " : "\n ");
    }
    return pl_buf_string(&out);
}

static const char *title_from(pl_arena *arena, const char *id) {
    char *title = pl_text_copy(arena, id);
    for (char *hyphen = strchr(title, '-'); hyphen; hyphen = strchr(hyphen, '-')) *hyphen = ' ';
    if (*title >= 'a' && *title <= 'z') *title += 'A' - 'a';
    return pl_json_quote(arena, title);
}

static const char *const FIRST_BOON = "hammer";

const char *m3_add_value(const pl_game *game, pl_arena *arena, const char *kind, const char *key,
                         const char *id) {
    const m3_content *content = game->content;
    if (pl_text_is(key, "floor_plan")) return plan_in_rows(arena);
    const char *example = needed_example(kind, key);
    if (example) return example;
    if (m3_is_id(id) && (pl_text_is(key, "name") || pl_text_is(key, "title"))) {
        return title_from(arena, id);
    }
    if (pl_text_is(key, "random_reward")) return "true";
    if (!content) return NULL;
    if (pl_text_is(kind, "stop") && pl_text_is(key, "amulets")) {
        return amulets_of_last_stop(content, arena);
    }
    if (pl_text_is(key, "map_position")) return free_map_position(content, arena);
    if (pl_text_is(key, "at")) return stop_without_chamber(content, arena);
    if (pl_text_is(key, "letters")) return free_letters(content, arena, id);
    if (pl_text_is(key, "strength")) return strengths(content, arena);
    if (pl_text_is(kind, "trial") && pl_text_is(key, "boon")) {
        return pl_json_quote(arena, content->boons.count ? content->boons.items[0].id : FIRST_BOON);
    }
    return NULL;
}

static void add_floor_pictures(pl_arena *arena, const char *id, pl_new_files *files) {
    static const char *const squares[][3] = {{"bare", "#a8977a", "#c2b395"},
                                             {"thick", "#5f5544", "#7d715b"},
                                             {"gilded", "#e0a82e", "#ffd96a"}};
    for (int i = 0; i < PL_COUNT(squares); i++) {
        *PL_PUSH(arena, *files) = (pl_new_file){
            pl_format(arena, "images/floors/%s/%s.svg", id, squares[i][0]),
            pl_format(
                arena,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 128 128\">\n"
                "  <rect width=\"128\" height=\"128\" fill=\"%s\"/>\n"
                "  <rect x=\"6\" y=\"6\" width=\"116\" height=\"116\" rx=\"12\" fill=\"%s\"/>\n"
                "</svg>\n",
                squares[i][1], squares[i][2])};
    }
}

void m3_add_files(const pl_game *game, pl_arena *arena, const char *kind, const char *id,
                  pl_new_files *files) {
    const m3_content *content = game->content;
    if (pl_text_is(kind, "floor-set")) add_floor_pictures(arena, id, files);
    if (!pl_text_is(kind, "trial") || !content || content->boons.count > 0) return;
    *PL_PUSH(arena, *files) = (pl_new_file){
        pl_format(arena, "content/boons/01-%s.jsonc", FIRST_BOON),
        pl_format(arena,
                  "// The prize of a trial.\n{\n  \"id\": \"%s\",\n  \"short\": \"Hammer\",\n"
                  "  \"name\": \"The mason's hammer\",\n"
                  "  \"description\": \"Shatters one amulet.\",\n  \"effect\": \"shatter_one\",\n"
                  "  \"random_reward\": true,\n  \"icon\": \"hammer\"\n}\n",
                  FIRST_BOON)};
}
