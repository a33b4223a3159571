#include "support/toy.h"

#include "host/host.h"

#include <math.h>

#define JAR(member) offsetof(toy_jar, member)
static const pl_field number_label = {.type = PL_NUMBER},
                      word_label = {.type = PL_TEXT, .offset = sizeof(double)};
static const pl_table jar_table = PL_TABLE(
    toy_jar, "jar", "Holds drops.", {"id", PL_ID, JAR(id), .target = "jar", .required = true},
    {"name", PL_TEXT, JAR(name), .joins_lines = true},
    {"colour", PL_COLOUR, JAR(colour), .default_json = "\"teal\""},
    {"size", PL_INT, JAR(size), .required = true, .min = PL_INCLUSIVE(1), .max = PL_INCLUSIVE(99)},
    {"shape", PL_ENUM, JAR(shape), .names = PL_NAMES("round", "square")},
    {"next", PL_REF, JAR(next), .target = "jar"},
    {"fillRate", PL_NUMBER, JAR(rate), .default_json = "0.5", .min = PL_INCLUSIVE(0),
     .max = PL_INCLUSIVE(1)},
    {"sealed", PL_BOOL, JAR(sealed)},
    {"spills", PL_MAP, JAR(spills), .target = "jar", .item = &(const pl_field){.type = PL_NUMBER}},
    {"tags", PL_LIST, JAR(tags), .item = &(const pl_field){.type = PL_TEXT}, .one_or_many = true,
     .no_repeats = true, .max = PL_INCLUSIVE(3)},
    {"label", PL_EITHER, JAR(label),
     .choices = (const pl_field *const[]){&number_label, &word_label, NULL}});
static const pl_table settings_table =
    PL_TABLE(toy_settings, "game", "The whole game.", PL_GAME_FIELDS(toy_settings),
             {"goal", PL_INT, offsetof(toy_settings, goal), .default_json = "50"});
static const pl_file_kind kinds[] = {
    {"game", "game.jsonc", &(const pl_field){.type = PL_OBJECT, .table = &settings_table}},
    {"jar", "content/jars/", &(const pl_field){.type = PL_OBJECT, .table = &jar_table},
     .required = true},
    {0}};

static const void *load(pl_loader *loader, pl_game_info *info) {
    toy_content *content = PL_NEW(loader->arena, toy_content, 1);
    pl_load_kind(loader, &kinds[0], &content->settings);
    pl_load_kind(loader, &kinds[1], &content->jars);
    pl_load_resolve(loader);
    static const pl_vocabulary vocabulary = {"toy"};
    pl_settings_apply(loader, &content->settings.common, content->settings.json, &vocabulary, info);
    return content;
}

typedef struct {
    const toy_content *content;
    int64_t ticks, *drops;
} toy_state;

static void *start(pl_arena *arena, const void *content, const pl_start *how) {
    toy_state *state = PL_NEW(arena, toy_state, 1);
    state->content = content;
    state->drops = PL_NEW(arena, int64_t, state->content->jars.count);
    state->drops[0] = (int64_t)(how->seed % 3);
    return how->at ? NULL : state;
}

static int find_jar(const toy_state *state, const char *id) {
    for (int i = 0; i < state->content->jars.count; i++) {
        if (pl_text_is(state->content->jars.items[i].id, id)) return i;
    }
    return -1;
}

static const char *drip(void *state, const pl_command *command, pl_turn *turn) {
    int64_t count = 1;
    int jar = find_jar(state, command->args[0]);
    const char *refusal =
        jar < 0 ? "There is no such jar." : pl_arg_int(command, 1, 1, 99, &count, turn);
    if (refusal) return refusal;
    ((toy_state *)state)->drops[jar] += count;
    turn->inputs = (int)count;
    return NULL;
}

static const char *pass_time(void *state, const pl_command *command, pl_turn *turn) {
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, 1e9, &seconds, turn);
    if (!refusal) refusal = pl_turn_spend(turn, seconds * 10);
    if (!refusal) ((toy_state *)state)->ticks += (int64_t)ceil(seconds * 10 - 1e-6);
    return refusal;
}

static pl_status status(const void *state) {
    const toy_state *s = state;
    return s->drops[0] >= s->content->settings.goal ? PL_WON : PL_PLAYING;
}

static double seconds(const void *state) {
    return (double)((const toy_state *)state)->ticks / 10;
}

static bool score(const void *state, pl_score *result) {
    *result = (pl_score){seconds(state), true, "seconds"};
    return status(state) == PL_WON;
}

static void save(const void *state, pl_writer *out) {
    const toy_state *s = state;
    pl_write_int(out, "ticks", s->ticks);
    pl_begin_object(out, "drops");
    for (int i = 0; i < s->content->jars.count; i++)
        pl_write_int(out, s->content->jars.items[i].id, s->drops[i]);
    pl_end_object(out);
}

static void restore(void *state, pl_restore *from) {
    toy_state *s = state;
    s->ticks = pl_restore_int(from, from->state, "ticks", 0, 1LL << 50, 0);
    const pl_json *drops = pl_restore_object(from, from->state, "drops");
    for (int i = 0; i < pl_json_count(drops); i++) {
        int jar = find_jar(s, drops->items[i].key);
        if (jar < 0) pl_restore_keep_aside(from, "drops", &drops->items[i]);
        if (jar >= 0) s->drops[jar] = pl_restore_int(from, &drops->items[i], NULL, 0, 1 << 30, 0);
    }
}

static const pl_verb verbs[] = {
    {"drip", "JAR [N]", "Adds drops.", drip},
    {"pour", "JAR [N]", "The same, for authors.", drip, .sandbox = true},
    {"wait", "SECONDS", "Lets time pass.", pass_time},
    {"away", "SECONDS", "The same, unwatched.", pass_time},
    {0}};

const pl_kit toy_kit = {"toy",
                        "Jars",
                        kinds,
                        verbs,
                        .clock = {10, 10, true},
                        .max_inputs_per_second = 15,
                        .load = load,
                        .start = start,
                        .status = status,
                        .seconds = seconds,
                        .score = score,
                        .describe = save,
                        .save = save,
                        .restore = restore,
                        .save_version = 1};

pl_game *toy_load_bytes(const char *name, pl_bytes bytes) {
    static const pl_kit *const kits[] = {&toy_kit, NULL};
    return pl_host_open_bytes(test_arena(), name, bytes, &(pl_load_options){kits});
}

pl_game *toy_load(const char *files) {
    const char *text = test_json(pl_format(test_arena(), "{'kit': 'toy', 'files': {%s}}", files));
    return toy_load_bytes("toy.json", pl_bytes_of(text));
}
