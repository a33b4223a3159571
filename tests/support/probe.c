#include "support/probe.h"

#include "host/host.h"

#include <math.h>

#define JAR(member) offsetof(probe_jar, member)
static const pl_field number_label = {.type = PL_NUMBER},
                      word_label = {.type = PL_TEXT, .offset = sizeof(double)};
static const pl_table jar_table = PL_TABLE(
    probe_jar, "jar", "Holds drops.", {"id", PL_ID, JAR(id), .target = "jar", .required = true},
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
    PL_TABLE(probe_settings, "game", "The whole game.", PL_GAME_FIELDS(probe_settings),
             {"goal", PL_INT, offsetof(probe_settings, goal), .default_json = "50"});
static const pl_file_kind kinds[] = {
    {"game", "game.jsonc", &(const pl_field){.type = PL_OBJECT, .table = &settings_table}},
    {"jar", "content/jars/", &(const pl_field){.type = PL_OBJECT, .table = &jar_table},
     .required = true},
    {0}};

static const void *load(pl_loader *loader, pl_game_info *info) {
    probe_content *content = PL_NEW(loader->arena, probe_content, 1);
    pl_load_kind(loader, &kinds[0], &content->settings);
    pl_load_kind(loader, &kinds[1], &content->jars);
    pl_load_resolve(loader);
    content->things = loader->things;
    static const pl_vocabulary vocabulary = {"probe"};
    pl_settings_apply(loader, &content->settings.common, content->settings.json, &vocabulary, info);
    return content;
}

typedef struct {
    const probe_content *content;
    int64_t ticks, *drops;
} probe_state;

static void *start(pl_arena *arena, const void *content, const pl_start *how) {
    probe_state *state = PL_NEW(arena, probe_state, 1);
    state->content = content;
    state->drops = PL_NEW(arena, int64_t, state->content->jars.count);
    state->drops[0] = (int64_t)(how->seed % 3);
    return how->at ? NULL : state;
}

static const char *drip(void *state, const pl_command *command, pl_turn *turn) {
    int64_t count = 1;
    int jar;
    const char *refusal =
        pl_arg_thing(command, 0, ((probe_state *)state)->content->things, "jar", &jar, turn);
    if (!refusal) refusal = pl_arg_int(command, 1, 1, 99, &count, turn);
    if (refusal) return refusal;
    ((probe_state *)state)->drops[jar] += count;
    turn->inputs = (int)count;
    return NULL;
}

static const char *pass_time(void *state, const pl_command *command, pl_turn *turn) {
    double seconds = 0;
    const char *refusal = pl_arg_number(command, 0, 0, 1e9, &seconds, turn);
    if (!refusal) refusal = pl_turn_spend(turn, seconds * 10);
    if (!refusal) ((probe_state *)state)->ticks += (int64_t)ceil(seconds * 10 - 1e-6);
    return refusal;
}

static pl_status status(const void *state) {
    const probe_state *s = state;
    return s->drops[0] >= s->content->settings.goal ? PL_WON : PL_PLAYING;
}

static double seconds(const void *state) {
    return (double)((const probe_state *)state)->ticks / 10;
}

static bool score(const void *state, pl_score *result) {
    *result = (pl_score){seconds(state), true, "seconds"};
    return status(state) == PL_WON;
}

#define PL_OWNER probe_state
static const pl_saved state_rows[] = {
    PL_SAVED_INT("ticks", ticks, 0, 1LL << 50),
    PL_SAVED_MAP("drops", drops, PL_EACH_INT(0, 1 << 30), .target = "jar"),
    {0}};
#undef PL_OWNER

static void describe(const void *state, pl_writer *out) {
    const pl_things *things = ((const probe_state *)state)->content->things;
    pl_saved_write(state_rows, state, &(pl_saving){.out = out, .things = things, .state = state});
}

static const pl_verb verbs[] = {
    {"drip", "JAR [N]", "Adds drops.", drip},
    {"pour", "JAR [N]", "The same, for authors.", drip, .sandbox = true},
    {"wait", "SECONDS", "Lets time pass.", pass_time},
    {"away", "SECONDS", "The same, unwatched.", pass_time},
    {0}};

const pl_kit probe_kit = {"probe",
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
                          .describe = describe,
                          .saved = &(const pl_state_table){.version = 1, .rows = state_rows}};

pl_game *probe_load_bytes(const char *name, pl_bytes bytes) {
    static const pl_kit *const kits[] = {&probe_kit, NULL};
    return pl_host_open_bytes(test_arena(), name, bytes, &(pl_load_options){kits});
}

pl_game *probe_load(const char *files) {
    const char *text = test_json(pl_format(test_arena(), "{'kit': 'probe', 'files': {%s}}", files));
    return probe_load_bytes("probe.json", pl_bytes_of(text));
}
