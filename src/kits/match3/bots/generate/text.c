// A draft as a stop's file, laid out as an author would write it.
#include "kits/match3/bots/generate/draft.h"

#include "engine/words.h"

// The kit's own scenery, with stone and a tune for each.
static const struct {
    const char *scenery, *stone, *key, *scale, *instrument;
} regions[] = {
    {"meadow", "#a8977a", "G3", "major pentatonic", "flute"},
    {"forest", "#7f8f7c", "E3", "dorian", "lyre"},
    {"shore", "#9aa0ac", "D3", "mixolydian", "harp"},
    {"dunes", "#b09273", "D3", "hijaz", "oud"},
    {"peaks", "#8b96a8", "A2", "lydian", "bell"},
    {"night", "#7d7a99", "F3", "minor pentatonic", "harp"},
};

typedef struct {
    pl_arena *arena;
    const m3_content *content;
    const m3_draft *draft;
    pl_buf out;
} stop_file;

static void add_member(stop_file *file, const char *key, const char *json) {
    pl_buf_format(&file->out, ",\n  \"%s\": %s", key, json);
}

static void add_text(stop_file *file, const char *key, const char *text) {
    add_member(file, key, pl_json_quote(file->arena, text));
}

static const m3_amulet_type *amulet_of(const m3_content *content, const m3_draft *draft, int kind) {
    return &content->amulets.items[draft->amulets.amulets[kind]];
}

// The pieces that the game already has, or else keys.
static const char *pieces(const stop_file *file) {
    const m3_content *content = file->content;
    for (int i = 0; i < content->stops.count; i++) {
        for (int j = 0; j < content->stops.items[i].goals.count; j++) {
            const m3_goal *goal = &content->stops.items[i].goals.items[j];
            if (goal->type != M3_GOAL_DROP) continue;
            const char *picture = pl_json_text(pl_json_get(goal->json, "picture"), "");
            const char *name =
                pl_format(file->arena, ", \"name\": %s", pl_json_quote(file->arena, goal->name));
            return pl_format(file->arena, "%s%s", pl_json_quote(file->arena, picture),
                             pl_text_empty(goal->name) ? "" : name);
        }
    }
    for (int i = 0; i < content->media.count; i++) {
        const m3_media *media = &content->media.items[i];
        if (pl_text_is(media->folder, "pieces")) return pl_json_quote(file->arena, media->name);
    }
    return m3_find_amulet(content, "key") < 0 ? "\"key\", \"name\": \"keys\""
                                              : "\"crown\", \"name\": \"crowns\"";
}

static void add_goals(stop_file *file) {
    const m3_draft *draft = file->draft;
    pl_buf *out = &file->out;
    add_member(file, "goals", "[");
    for (int i = 0; i < draft->goal_count; i++) {
        m3_board_goal goal = draft->goals[i];
        pl_buf_format(out, "%s%s{ \"type\": \"%s\"", i ? "," : "",
                      draft->goal_count > 1 ? "\n    " : "", m3_goal_names[goal.type]);
        if (goal.type == M3_GOAL_COLLECT) {
            pl_buf_format(out, ", \"amulet\": \"%s\", \"count\": %d",
                          amulet_of(file->content, draft, goal.subject)->id, goal.amount);
        } else if (goal.type == M3_GOAL_SCORE) {
            pl_buf_format(out, ", \"points\": %d", goal.amount);
        } else if (goal.type == M3_GOAL_BREAK) {
            pl_buf_format(out, ", \"cover\": \"%s\"", file->content->covers.items[goal.subject].id);
        } else if (goal.type == M3_GOAL_DROP) {
            pl_buf_format(out, ", \"picture\": %s, \"count\": %d", pieces(file), goal.amount);
        }
        pl_buf_text(out, " }");
    }
    pl_buf_text(out, draft->goal_count > 1 ? "\n  ]" : "]");
}

static void add_floor(stop_file *file) {
    const m3_plan *plan = &file->draft->plan;
    add_member(file, "floor_plan", "[");
    for (int row = 0; row < plan->rows; row++) {
        pl_buf line = {.arena = file->arena};
        for (int column = 0; column < plan->columns; column++) {
            int stone = (int)plan->stone[row][column], cover = plan->cover[row][column];
            if (cover >= 0) {
                pl_buf_text(&line, file->content->covers.items[cover].letters.items[stone - 1]);
            } else {
                pl_buf_char(&line, ".012"[stone - M3_GAP]);
            }
        }
        pl_buf_format(&file->out, "%s\n    %s", row ? "," : "",
                      pl_json_quote(file->arena, line.data));
    }
    pl_buf_text(&file->out, "\n  ]");
}

// The name by which a stop asks for one of the game's own pictures, or NULL.
static const char *name_of_picture(const m3_content *content, const char *path) {
    for (int i = 0; i < content->media.count; i++) {
        if (pl_text_is(content->media.items[i].path, path)) return content->media.items[i].name;
    }
    return NULL;
}

static void copy_member(stop_file *file, const m3_stop *model, const char *key) {
    const pl_json *value = pl_json_get(model->json, key);
    if (!value) return;
    pl_span span = value->span;
    add_member(file, key,
               pl_text_slice(file->arena, span.source->text + span.start, span.end - span.start));
}

// A game with scenery of its own lends a region the look of one of its stops.
static void add_looks(stop_file *file) {
    const m3_content *content = file->content;
    const m3_stop *model = &content->stops.items[file->draft->region % content->stops.count];
    const char *scenery = name_of_picture(content, model->scenery);
    if (!scenery) {
        int place = file->draft->region % PL_COUNT(regions);
        add_text(file, "stone_colour", regions[place].stone);
        add_text(file, "scenery", regions[place].scenery);
        add_member(file, "music",
                   pl_format(file->arena,
                             "{ \"key\": \"%s\", \"scale\": \"%s\", \"instrument\": \"%s\" }",
                             regions[place].key, regions[place].scale, regions[place].instrument));
    } else {
        copy_member(file, model, "stone_colour");
        copy_member(file, model, "frame_colours");
        add_text(file, "scenery", scenery);
        copy_member(file, model, "music");
    }
    const char *backing = name_of_picture(content, model->board_backing);
    if (backing) add_text(file, "board_backing", backing);
}

static void add_seals(stop_file *file) {
    bool has_seals = false;
    for (int i = 0; i < file->content->stops.count; i++)
        has_seals |= file->content->stops.items[i].seals.count > 0;
    if (!has_seals) return;
    const m3_draft *draft = file->draft;
    int spare = PL_MAX(2, draft->budget * 3 / 10), specials = PL_MAX(2, draft->budget / 3);
    int depth = draft->amulets.count == M3_MAX_KINDS ? 4 : 5;
    add_member(file, "seals", "[");
    pl_buf_format(&file->out,
                  "\n    { \"text\": \"Win with %d moves to spare\", \"when\": { "
                  "\"win_moves_to_spare\": %d } },",
                  spare, spare);
    if (draft->plan.rows % 2) {
        pl_buf_format(&file->out,
                      "\n    { \"text\": \"Win with a cascade of %d\", \"when\": { "
                      "\"win_best_cascade\": %d } },",
                      depth, depth);
    } else {
        pl_buf_format(&file->out,
                      "\n    { \"text\": \"Make %d specials in one win\", \"when\": { "
                      "\"win_specials_made\": %d } },",
                      specials, specials);
    }
    pl_buf_text(&file->out, "\n    { \"text\": \"Win without a boon\", \"when\": { "
                            "\"win_without_boons\": true } }\n  ]");
}

const char *m3_draft_text(pl_arena *arena, const m3_content *content, const m3_draft *draft) {
    stop_file file = {arena, content, draft, {.arena = arena}};
    pl_buf_format(&file.out, "{\n  \"id\": \"%s\"", draft->id);
    add_text(&file, "name", draft->name);
    add_member(&file, "budget", pl_number_text(arena, draft->budget));
    add_goals(&file);
    add_member(&file, "amulets", "[");
    for (int kind = 0; kind < draft->amulets.count; kind++) {
        pl_buf_format(&file.out, "%s\"%s\"", kind ? ", " : "", amulet_of(content, draft, kind)->id);
    }
    pl_buf_char(&file.out, ']');
    add_floor(&file);
    add_looks(&file);
    add_seals(&file);
    pl_buf_text(&file.out, "\n}");
    return file.out.data;
}

const char *m3_draft_summary(pl_arena *arena, const m3_content *content, const m3_draft *draft) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "%d×%d in %d moves:", draft->plan.columns, draft->plan.rows, draft->budget);
    for (int i = 0; i < draft->goal_count; i++) {
        m3_board_goal goal = draft->goals[i];
        pl_buf_format(&out, "%s %s", i ? "," : "", m3_goal_names[goal.type]);
        if (goal.amount) pl_buf_format(&out, " %s", pl_words_whole(arena, goal.amount));
        if (goal.type == M3_GOAL_COLLECT)
            pl_buf_format(&out, " %s", amulet_of(content, draft, goal.subject)->id);
        if (goal.type == M3_GOAL_BREAK)
            pl_buf_format(&out, " %s", content->covers.items[goal.subject].id);
    }
    for (int i = m3_draft_has_goal(draft, M3_GOAL_BREAK), first = i; i < draft->cover_count; i++) {
        pl_buf_format(&out, "%s %s", i == first ? "; with" : " and",
                      content->covers.items[draft->covers[i]].id);
    }
    return out.data;
}
