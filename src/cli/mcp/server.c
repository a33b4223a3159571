// The Model Context Protocol on standard input and output: one JSON-RPC message a line.
#include "cli/cli.h"
#include "cli/mcp/jobs.h"
#include "cli/mcp/tools.h"

#include <stdio.h>
#include <string.h>

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    NO_SUCH_METHOD = -32601,
    INVALID_PARAMS = -32602,
    INTERNAL_ERROR = -32603
};
enum { MAX_MESSAGE_BYTES = 96 << 20 }; // the largest game, in base64

static const char *const versions[] = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05",
                                       NULL};

static void begin_reply(const pl_json *id, const char *member, pl_writer *out) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "jsonrpc", "2.0");
    pl_write_json(out, "id", id);
    pl_begin_object(out, member);
}

static void end_reply(pl_writer *out) {
    pl_end_object(out);
    pl_end_object(out);
}

static void reply_error(const pl_json *id, int code, const char *message, pl_writer *out) {
    begin_reply(id, "error", out);
    pl_write_int(out, "code", code);
    pl_write_text(out, "message", message);
    end_reply(out);
}

static void write_greeting(const pl_json *params, pl_writer *out) {
    int version =
        pl_text_index(versions, pl_json_text(pl_json_get(params, "protocolVersion"), NULL));
    pl_write_text(out, "protocolVersion", versions[PL_MAX(version, 0)]);
    pl_write_raw(out, "capabilities", "{\"tools\":{}}");
    pl_write_raw(out, "serverInfo", "{\"name\":\"playloom\",\"version\":\"" PL_VERSION "\"}");
    pl_write_text(out, "instructions",
                  "To make a game: read the kit's guide, write the game, check it until it has no "
                  "problems, playtest it, tune it if it is "
                  "not fair, and build it.");
}

// Of the call that this task is running.
static const pl_json *progress_token;

static void send_progress(const char *line) {
    static int sent;
    pl_arena arena = {0};
    pl_writer out = {.buf = {.arena = &arena}};
    pl_begin_object(&out, NULL);
    pl_write_text(&out, "jsonrpc", "2.0");
    pl_write_text(&out, "method", "notifications/progress");
    pl_begin_object(&out, "params");
    pl_write_json(&out, "progressToken", progress_token);
    pl_write_int(&out, "progress", ++sent);
    pl_write_text(&out, "message", line);
    end_reply(&out);
    pl_cli_print_json(&out);
    fflush(stdout);
    pl_arena_free(&arena);
}

static void call_tool(const pl_json *id, const pl_json *params, pl_writer *out) {
    pl_arena *arena = out->buf.arena;
    const char *name = pl_json_text(pl_json_get(params, "name"), NULL);
    pl_json *arguments = (pl_json *)pl_json_get(params, "arguments");
    progress_token = pl_json_path(params, "_meta.progressToken");
    pl_tool_result result = {0};
    if (!name ||
        (arguments && arguments->type != PL_JSON_OBJECT && arguments->type != PL_JSON_NULL)) {
        reply_error(id, INVALID_PARAMS, "tools/call takes a name, and arguments as an object.",
                    out);
        return;
    }
    if (!pl_mcp_call_tool(arena, name, arguments, progress_token ? send_progress : NULL, &result)) {
        reply_error(id, INVALID_PARAMS, pl_format(arena, "There is no tool \"%.80s\".", name), out);
        return;
    }
    begin_reply(id, "result", out);
    pl_begin_array(out, "content");
    pl_begin_object(out, NULL);
    pl_write_text(out, "type", "text");
    pl_write_text(out, "text", result.text);
    pl_end_object(out);
    pl_end_array(out);
    if (result.json) pl_write_raw(out, "structuredContent", result.json);
    pl_write_bool(out, "isError", result.failed);
    end_reply(out);
}

static void answer(const pl_json *message, pl_writer *out) {
    const pl_json *id = pl_json_get(message, "id"), *params = pl_json_get(message, "params");
    const char *method = pl_json_text(pl_json_get(message, "method"), NULL);
    bool has_id = pl_json_is(id, PL_JSON_STRING) || pl_json_is(id, PL_JSON_NUMBER);
    if (!method && (pl_json_get(message, "result") || pl_json_get(message, "error"))) return;
    if (!method || (id && !has_id) ||
        !pl_text_is(pl_json_text(pl_json_get(message, "jsonrpc"), NULL), "2.0")) {
        reply_error(has_id ? id : NULL, INVALID_REQUEST,
                    "A request is an object with \"jsonrpc\": \"2.0\", a method, and a number or "
                    "string as its id.",
                    out);
        return;
    }
    if (!id) return; // a notification
    if (pl_text_is(method, "tools/call")) {
        call_tool(id, params, out);
    } else if (pl_text_index(PL_NAMES("initialize", "ping", "tools/list"), method) < 0) {
        reply_error(id, NO_SUCH_METHOD,
                    pl_format(out->buf.arena, "There is no method \"%.80s\".", method), out);
    } else {
        begin_reply(id, "result", out);
        if (pl_text_is(method, "initialize")) write_greeting(params, out);
        if (pl_text_is(method, "tools/list")) pl_mcp_list_tools(out);
        end_reply(out);
    }
}

static void answer_all(pl_arena *arena, const pl_json *message) {
    pl_writer out = {.buf = {.arena = arena}};
    if (message->type != PL_JSON_ARRAY || message->count == 0) {
        answer(message, &out);
    } else {
        pl_begin_array(&out, NULL);
        for (int i = 0; i < message->count; i++) answer(&message->items[i], &out);
        pl_end_array(&out);
    }
    // Notifications get no answer, nor does a batch of them.
    if (out.buf.size > strlen("[]")) pl_cli_print_json(&out);
}

static void answer_job(const pl_bytes *line) {
    static pl_arena arena;
    answer_all(&arena, pl_json_parse(&arena, *line));
}

static void print_error(const pl_json *id, int code, const char *message) {
    pl_arena arena = {0};
    pl_writer out = {.buf = {.arena = &arena}};
    reply_error(id, code, message, &out);
    pl_cli_print_json(&out);
    pl_arena_free(&arena);
}

static void report_loss(const pl_mcp_job *job) {
    print_error(pl_json_get(job->message, "id"), INTERNAL_ERROR,
                "The call's process ended without a result.");
}

static const char *id_text(pl_arena *arena, const pl_json *id) {
    pl_writer out = {.buf = {.arena = arena}};
    if (id) pl_write_json(&out, NULL, id);
    return out.buf.data;
}

// A job takes the line's arena over, and leaves it empty.
static void queue(pl_mcp_jobs *jobs, const pl_buf *line, const pl_json *message) {
    pl_arena *arena = line->arena;
    const pl_json *arguments = pl_json_path(message, "params.arguments"),
                  *write = pl_json_get(arguments, "write");
    pl_mcp_job *job = PL_NEW(arena, pl_mcp_job, 1);
    job->line = pl_buf_bytes(line);
    job->message = message;
    job->id = id_text(arena, pl_json_get(message, "id"));
    job->path = pl_json_text(pl_json_get(arguments, "path"), NULL);
    job->writes = pl_json_bool(write, pl_text_is_any_case(pl_json_text(write, NULL), "true"));
    job->arena = *arena;
    *arena = (pl_arena){0};
    pl_mcp_jobs_add(jobs, job);
}

static void take_line(pl_mcp_jobs *jobs, const pl_buf *line) {
    if (line->size > MAX_MESSAGE_BYTES) {
        print_error(NULL, INVALID_REQUEST, "The message is over the limit of 96 MiB.");
        return;
    }
    if (!*pl_text_trim(line->arena, pl_buf_string(line))) return;
    const pl_json *message = pl_json_parse(line->arena, pl_buf_bytes(line));
    const char *method = pl_json_text(pl_json_get(message, "method"), NULL);
    const pl_json *cancelled = pl_json_path(message, "params.requestId");
    if (!message) {
        print_error(NULL, PARSE_ERROR, "The line is not JSON.");
    } else if (cancelled && pl_text_is(method, "notifications/cancelled")) {
        pl_mcp_jobs_cancel(jobs, id_text(line->arena, cancelled));
    } else if (message->type == PL_JSON_ARRAY ||
               (pl_text_is(method, "tools/call") && pl_json_path(message, "params.name"))) {
        queue(jobs, line, message);
    } else {
        answer_all(line->arena, message);
    }
}

static int serve(pl_call *call) {
    (void)call;
    pl_mcp_jobs jobs = {.answer = answer_job, .report_loss = report_loss};
    static pl_arena arena;
    pl_buf line = {.arena = &arena};
    pl_piece piece;
    do {
        pl_mcp_jobs_run_until_input(&jobs, &piece);
        for (const char *at = piece.data, *end = at + piece.size; at < end;) {
            const char *line_end = memchr(at, '\n', (size_t)(end - at));
            if (line.size <= MAX_MESSAGE_BYTES)
                pl_buf_add(&line, at, (size_t)((line_end ? line_end : end) - at));
            if (!line_end) break;
            take_line(&jobs, &line);
            pl_arena_free(line.arena);
            line = (pl_buf){.arena = line.arena};
            at = line_end + 1;
        }
    } while (piece.size);
    take_line(&jobs, &line);
    pl_mcp_jobs_finish(&jobs);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_mcp_command = {
    "mcp",
    "",
    "serve an AI agent by the Model Context Protocol",
    "It talks on standard input and output, and has the tools "
    "guide, check, playtest, tune, generate, run, build and words. It "
    "speaks the revisions 2025-11-25, 2025-06-18, "
    "2025-03-26 and 2024-11-05.",
    "playloom mcp",
    NULL,
    serve};
