#include "cli/mcp/tools.h"

#include "authoring/authoring.h"
#include "authoring/words.h"
#include "cli/bots.h"
#include "cli/progress.h"
#include "content/suggest.h"
#include "engine/page.h"
#include "engine/session.h"
#include "kits/registry.h"
#include "playtest/generate.h"
#include "playtest/playtest.h"
#include "playtest/tune.h"

#include <math.h>

typedef struct {
    const char *name;
    const char *type; // as JSON Schema names it; NULL for a game, which is text or an object
    const char *help;
    bool required;
} parameter;
#define PARAMETERS(...) ((const parameter[]){__VA_ARGS__, {0}})

typedef struct {
    pl_arena *arena;
    pl_json *arguments;
    void (*progress)(const char *line);
    pl_game *game;
    const pl_kit_tools *tools;
    const char *path; // of the game, if it is on disk
    pl_writer out;
} tool_call;

typedef enum { NO_GAME, ANY_GAME, SOUND_GAME, SOUND_GAME_WITH_MEDIA } game_need;

typedef struct {
    const char *name, *help;
    game_need needs;
    const parameter *parameters;
    const char *(*run)(tool_call *call); // NULL, or why it failed
    bool writes, takes_kit_options;
} tool;

static const char *text_of(const tool_call *call, const char *name) {
    return pl_json_text(pl_json_get(call->arguments, name), NULL);
}

static const char *path_of(const tool_call *call, const char *name) {
    const char *text = text_of(call, name);
    return text ? pl_system_path(call->arena, text) : NULL;
}

static int64_t number_of(const tool_call *call, const char *name, int64_t fallback, int64_t most) {
    return PL_MIN(pl_json_int(pl_json_get(call->arguments, name), fallback), most);
}

static bool is_on(const tool_call *call, const char *name) {
    return pl_json_bool(pl_json_get(call->arguments, name), false);
}

static const char *guide(tool_call *call) {
    const pl_kit_tools *tools = pl_tools_named(text_of(call, "kit"));
    if (tools) {
        pl_guide(tools, pl_host_assets(), &call->out.buf);
        return NULL;
    }
    pl_buf kits = {.arena = call->arena};
    for (const pl_kit *const *kit = pl_kits; *kit; kit++)
        pl_buf_format(&kits, "\n- %s: %s", (*kit)->name, (*kit)->summary);
    return pl_format(call->arena, "There is no such kit. The kits are:%s", pl_buf_string(&kits));
}

static const char *words(tool_call *call) {
    pl_words_write(call->tools, call->game, &call->out);
    return NULL;
}

static const char *check(tool_call *call) {
    pl_game_advise_id(call->game);
    pl_problems_write(&call->game->problems, call->game->kit ? call->game->kit->name : NULL,
                      &call->out);
    return NULL;
}

static pl_playtest_options bot_options(const tool_call *call) {
    pl_texts given = {0};
    for (const pl_option *option = pl_cli_kit_options(call->arena); option->name; option++) {
        *PL_PUSH(call->arena, given) = option->name;
        *PL_PUSH(call->arena, given) = text_of(call, option->name);
    }
    *PL_PUSH(call->arena, given) = NULL;
    return (pl_playtest_options){.bot = text_of(call, "bot"),
                                 .only = text_of(call, "only"),
                                 .runs = (int)number_of(call, "runs", 0, PL_MAX_RUNS),
                                 .pace = (int)number_of(call, "pace", 0, PL_MAX_PACE),
                                 .given = given.items,
                                 .seed = (uint64_t)number_of(call, "seed", 1, INT64_MAX),
                                 .wants_replay = is_on(call, "replay"),
                                 .workers = pl_host_workers(0)};
}

// Opens the object that was just written, to add to it.
static void reopen(pl_writer *out) {
    pl_buf_cut(&out->buf, out->buf.size - 1);
    out->depth++;
}

// What the command prints beside its figures, which an agent needs as much as a person.
static void write_advice(const tool_call *call, const pl_report *report, pl_writer *out) {
    pl_writer check = {.buf = {.arena = call->arena}};
    pl_problems_write(&call->game->problems, NULL, &check);
    pl_write_json(out, "problems",
                  pl_json_get(pl_json_parse(call->arena, pl_buf_bytes(&check.buf)), "problems"));
    pl_buf text = {.arena = call->arena};
    pl_report_print(report, call->game, &text, false);
    pl_write_text(out, "report", pl_buf_string(&text));
}

static const char *playtest(tool_call *call) {
    pl_playtest_options options = bot_options(call);
    if (call->progress) pl_progress_start(&options.workers, call->progress);
    double began = pl_cpu_seconds();
    pl_report *report = pl_playtest(call->arena, call->tools, call->game, &options);
    pl_progress_stop();
    if (report->mistake) return report->mistake;
    report->cpu_seconds = pl_cpu_seconds() - began;
    pl_report_write(report, call->game, &call->out);
    reopen(&call->out);
    write_advice(call, report, &call->out);
    if (options.wants_replay) pl_write_text(&call->out, "replay", report->replay);
    pl_end_object(&call->out);
    return NULL;
}

static const char *tune(tool_call *call) {
    bool writes = is_on(call, "write");
    if (writes && !call->path) return "\"write\" needs a game on disk, given by \"path\".";
    pl_tune_options options = {bot_options(call), text_of(call, "target"), text_of(call, "value")};
    uint64_t fingerprint = writes ? pl_host_fingerprint(call->path) : 0;
    if (call->progress) pl_progress_start(&options.playtest.workers, call->progress);
    const pl_tune_result *result = pl_tune(call->arena, call->tools, call->game, &options);
    pl_progress_stop();
    if (result->tuning.mistake) return result->tuning.mistake;
    if (writes && fingerprint != pl_host_fingerprint(call->path))
        return "The game changed while it was being tuned, so nothing is written.";
    const char *fault =
        writes ? pl_host_rewrite(call->arena, call->path, call->game, result->rewrites) : NULL;
    if (fault) return fault;
    pl_tune_write(result, call->game, &call->out);
    reopen(&call->out);
    pl_write_bool(&call->out, "written", writes && result->rewrites.count > 0);
    if (!call->path && result->rewrites.count)
        pl_write_bytes(&call->out, "game", result->rewrites.items->bytes);
    pl_end_object(&call->out);
    return NULL;
}

static const char *generate(tool_call *call) {
    bool writes = is_on(call, "write");
    if (writes && !call->path) return "\"write\" needs a game on disk, given by \"path\".";
    pl_playtest_options bots = bot_options(call);
    uint64_t fingerprint = writes ? pl_host_fingerprint(call->path) : 0;
    if (call->progress) pl_progress_start(&bots.workers, call->progress);
    pl_generate_options options = {(int)number_of(call, "stops", 0, INT32_MAX), bots.seed,
                                   bots.workers};
    const pl_generate_result *result = pl_generate(call->arena, call->tools, call->game, &options);
    pl_progress_stop();
    if (result->mistake) return result->mistake;
    if (writes && fingerprint != pl_host_fingerprint(call->path))
        return "The game changed while the stops were made, so nothing is written.";
    const char *fault =
        writes ? pl_host_rewrite(call->arena, call->path, call->game, result->rewrites) : NULL;
    if (fault) return fault;
    pl_begin_object(&call->out, NULL);
    pl_generate_write(result, call->game, &call->out);
    pl_write_bool(&call->out, "written", writes && result->rewrites.count > 0);
    if (!call->path && result->rewrites.count)
        pl_write_bytes(&call->out, "game", result->rewrites.items->bytes);
    pl_end_object(&call->out);
    return NULL;
}

static const char *run(tool_call *call) {
    pl_start start = {(uint64_t)number_of(call, "seed", 1, INT64_MAX), text_of(call, "at"),
                      is_on(call, "sandbox")};
    pl_session *session = pl_session_new(call->game, &start);
    if (!session) return pl_format(call->arena, "This game has no level \"%s\".", start.at);
    pl_session_write_result(
        session, pl_session_run(session, call->arena, pl_bytes_of(text_of(call, "script"))),
        &call->out);
    pl_session_free(session);
    return NULL;
}

static const char *build(tool_call *call) {
    const char *output = path_of(call, "output");
    // An agent's slip must not replace a file of another kind.
    if (!pl_text_ends(output, ".html") && !pl_text_ends(output, ".htm"))
        return "\"output\" must end in .html.";
    pl_buf page = {.arena = call->arena};
    const char *fault = pl_page_build(call->game, pl_host_assets(), &(pl_page_options){0}, &page);
    if (!fault) fault = pl_create_file(call->arena, output, pl_buf_bytes(&page));
    if (fault) return fault;
    pl_begin_object(&call->out, NULL);
    pl_write_text(&call->out, "output", output);
    pl_write_int(&call->out, "bytes", (int64_t)page.size);
    pl_end_object(&call->out);
    return NULL;
}

// clang-format off
#define GAME_PARAMETERS \
    {"game", NULL, "The game's JSON, as text or as an object. Give this or path."}, \
    {"path", "string", "A game on disk: a .json file, a folder or a .zip."}
#define BOT_PARAMETERS \
    {"bot", "string", "Which of the kit's bots plays."}, \
    {"only", "string", "The id of one level."}, \
    {"runs", "integer", "How many times to play each level."}, \
    {"pace", "integer", "The most commands in a second, in a real-time kit."}, \
    {"seed", "integer", "The same seed gives the same result."}

static const tool tools[] = {
    {"guide", "All that is needed to write a game of one kit, with an example. Read it first.",
     NO_GAME, PARAMETERS({"kit", "string", "The kit's name.", true}), guide},
    {"check", "Lists every problem of a game, with its place, cause and fix.",
     ANY_GAME, PARAMETERS(GAME_PARAMETERS, {"noMedia", "boolean", "Skip pictures and sounds."}),
     check},
    {"playtest", "Has a bot play a game, and says whether it can be won and is fair.",
     SOUND_GAME,
     PARAMETERS(GAME_PARAMETERS, BOT_PARAMETERS, {"replay", "boolean", "Give a winning script."}),
     playtest, .takes_kit_options = true},
    {"tune", "Finds the numbers that make a game fair. Gives a diff, and the whole tuned game "
             "unless it is on disk.",
     SOUND_GAME,
     PARAMETERS(GAME_PARAMETERS, BOT_PARAMETERS,
                {"target", "string", "One of the tuning targets in the kit's guide: NAME or NAME=VALUE."},
                {"value", "string", "The target's value."},
                {"write", "boolean", "Change the files at path."}),
     tune, .writes = true, .takes_kit_options = true},
    {"generate", "Adds stops to a match3 journey, each confirmed fair by the bot. Lists them, and "
                 "gives the whole game unless it is on disk.",
     SOUND_GAME_WITH_MEDIA,
     PARAMETERS(GAME_PARAMETERS, {"stops", "integer", "How many to add, from 1 to 200.", true},
                {"seed", "integer", "The same seed gives the same stops."},
                {"write", "boolean", "Add the files at path."}),
     generate, .writes = true},
    {"run", "Plays a script of the kit's commands, and gives the state and what was refused.",
     SOUND_GAME,
     PARAMETERS(GAME_PARAMETERS, {"script", "string", "One command a line."},
                {"seed", "integer", "The seed, unless the script begins with \"seed N\"."},
                {"at", "string", "The id of a level to begin at."},
                {"sandbox", "boolean", "Allow the kit's commands for authors."}),
     run},
    {"build", "Writes a game as one HTML file that plays offline.",
     SOUND_GAME_WITH_MEDIA,
     PARAMETERS(GAME_PARAMETERS, {"output", "string", "The .html file to write.", true}), build,
     .writes = true},
    {"words", "Lists a game's nouns and phrases, to reword or translate.",
     SOUND_GAME, PARAMETERS(GAME_PARAMETERS), words},
};
// clang-format on

// The tool's own, then the options that the kits declare for their bots.
static const parameter *parameters_of(pl_arena *arena, const tool *t) {
    PL_LIST_OF(parameter) all = {0};
    for (const parameter *p = t->parameters; p->name; p++) *PL_PUSH(arena, all) = *p;
    for (const pl_option *option = pl_cli_kit_options(arena); t->takes_kit_options && option->name;
         option++) {
        *PL_PUSH(arena, all) =
            (parameter){.name = option->name, .type = "string", .help = option->help};
    }
    PL_PUSH(arena, all);
    return all.items;
}

static void write_parameter(const parameter *p, pl_writer *out) {
    pl_begin_object(out, p->name);
    if (p->type) {
        pl_write_text(out, "type", p->type);
    } else {
        pl_write_raw(out, "anyOf", "[{\"type\":\"string\"},{\"type\":\"object\"}]");
    }
    pl_write_text(out, "description", p->help);
    if (pl_text_is(p->name, "kit")) {
        pl_begin_array(out, "enum");
        for (const pl_kit *const *kit = pl_kits; *kit; kit++)
            pl_write_text(out, NULL, (*kit)->name);
        pl_end_array(out);
    }
    pl_end_object(out);
}

void pl_mcp_list_tools(pl_writer *out) {
    pl_begin_array(out, "tools");
    for (const tool *t = tools; t < tools + PL_COUNT(tools); t++) {
        pl_begin_object(out, NULL);
        pl_write_text(out, "name", t->name);
        pl_write_text(out, "description", t->help);
        pl_begin_object(out, "annotations");
        pl_write_bool(out, "readOnlyHint", !t->writes);
        pl_write_bool(out, "destructiveHint", t->writes);
        pl_write_bool(out, "openWorldHint", false);
        pl_end_object(out);
        pl_begin_object(out, "inputSchema");
        pl_write_text(out, "type", "object");
        pl_begin_object(out, "properties");
        for (const parameter *p = parameters_of(out->buf.arena, t); p->name; p++)
            write_parameter(p, out);
        pl_end_object(out);
        pl_begin_array(out, "required");
        for (const parameter *p = t->parameters; p->name; p++) {
            if (p->required) pl_write_text(out, NULL, p->name);
        }
        pl_end_array(out);
        pl_end_object(out);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static bool fits(const parameter *p, const pl_json *value) {
    if (!value || value->type == PL_JSON_NULL) return !p->required;
    if (pl_text_is(p->type, "boolean")) return value->type == PL_JSON_BOOL;
    if (pl_text_is(p->type, "integer")) {
        return value->type == PL_JSON_NUMBER && value->number >= 0 &&
               value->number == floor(value->number);
    }
    return value->type == PL_JSON_STRING || (!p->type && value->type == PL_JSON_OBJECT);
}

// Some clients send every argument as a string, and "" for one that is not used.
static void coerce(pl_arena *arena, const parameter *p, pl_json *value) {
    if (value->type == PL_JSON_NUMBER && pl_text_is(p->type, "string")) {
        value->type = PL_JSON_STRING;
        value->text = pl_number_text(arena, value->number);
    }
    if (value->type != PL_JSON_STRING) return;
    const char *text = pl_text_trim(arena, value->text);
    value->boolean = pl_text_is_any_case(text, "true");
    if (!*text) {
        value->type = PL_JSON_NULL;
    } else if (pl_text_is(p->type, "integer") && pl_parse_number(text, &value->number)) {
        value->type = PL_JSON_NUMBER;
    } else if (pl_text_is(p->type, "boolean") &&
               (value->boolean || pl_text_is_any_case(text, "false"))) {
        value->type = PL_JSON_BOOL;
    }
}

static const char *check_arguments(const tool *t, const tool_call *call) {
    pl_texts names = {0};
    int known = 0;
    for (const parameter *p = parameters_of(call->arena, t); p->name; p++) {
        pl_json *value = (pl_json *)pl_json_get(call->arguments, p->name);
        if (value) coerce(call->arena, p, value);
        *PL_PUSH(call->arena, names) = p->name;
        known += value != NULL;
        if (fits(p, value)) continue;
        return pl_format(call->arena, "\"%s\" must be of the type %s, but is %s.", p->name,
                         p->type ? p->type : "string or object", pl_json_type_name(value));
    }
    if (known == pl_json_count(call->arguments)) return NULL;
    return pl_format(call->arena, "An argument is unknown. Use %s.",
                     pl_choices_text(call->arena, names.items, names.count));
}

static const char *open_game(const tool *t, tool_call *call) {
    const pl_json *given = pl_json_get(call->arguments, "game");
    if (pl_json_is(given, PL_JSON_NULL)) given = NULL;
    call->path = path_of(call, "path");
    if (!given == !call->path || pl_text_is(call->path, "-"))
        return "Give either \"game\", its JSON, or \"path\", its place on disk.";
    pl_load_options options = pl_host_load_options();
    options.no_media = t->needs == SOUND_GAME || is_on(call, "noMedia");
    const char *failure = NULL;
    if (call->path) {
        call->game = pl_host_open(call->arena, call->path, &options, &failure);
    } else {
        pl_writer text = {.buf = {.arena = call->arena}, .pretty = true};
        if (given->type == PL_JSON_STRING) {
            pl_buf_text(&text.buf, given->text);
        } else {
            pl_write_json(&text, NULL, given);
        }
        call->game =
            pl_host_open_bytes(call->arena, "game.json", pl_buf_bytes(&text.buf), &options);
    }
    if (failure || t->needs == ANY_GAME) return failure;
    if (call->game->content) {
        call->tools = pl_tools_named(call->game->kit->name);
        return NULL;
    }
    pl_buf problems = {.arena = call->arena};
    pl_buf_text(&problems, "The game has errors. Mend these first:\n");
    pl_problems_print(&call->game->problems, &problems, false);
    return problems.data;
}

bool pl_mcp_call_tool(pl_arena *arena, const char *name, pl_json *arguments,
                      void (*progress)(const char *line), pl_tool_result *result) {
    for (const tool *t = tools; t < tools + PL_COUNT(tools); t++) {
        if (!pl_text_is(t->name, name)) continue;
        tool_call call = {.arena = arena,
                          .arguments = arguments,
                          .progress = progress,
                          .out = {.buf = {.arena = arena}}};
        const char *fault = check_arguments(t, &call);
        if (!fault && t->needs != NO_GAME) fault = open_game(t, &call);
        if (!fault) fault = t->run(&call);
        const char *text = fault ? fault : pl_buf_string(&call.out.buf);
        *result = (pl_tool_result){text, fault || t->needs == NO_GAME ? NULL : text, fault != NULL};
        return true;
    }
    return false;
}
