// The Model Context Protocol on standard input and output: one JSON-RPC message a line.
#include "cli/cli.h"
#include "cli/mcp/tools.h"

#include <stdio.h>

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    NO_SUCH_METHOD = -32601,
    INVALID_PARAMS = -32602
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

static void call_tool(const pl_json *id, const pl_json *params, pl_writer *out) {
    pl_arena *arena = out->buf.arena;
    const char *name = pl_json_text(pl_json_get(params, "name"), NULL);
    const pl_json *arguments = pl_json_get(params, "arguments");
    pl_tool_result result = {0};
    if (!name ||
        (arguments && arguments->type != PL_JSON_OBJECT && arguments->type != PL_JSON_NULL)) {
        reply_error(id, INVALID_PARAMS, "tools/call takes a name, and arguments as an object.",
                    out);
        return;
    }
    if (!pl_mcp_call_tool(arena, name, arguments, &result)) {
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

static void answer_line(const pl_buf *line, pl_writer *out) {
    if (line->size > MAX_MESSAGE_BYTES) {
        reply_error(NULL, INVALID_REQUEST, "The message is over the limit of 96 MiB.", out);
        return;
    }
    if (!*pl_text_trim(line->arena, pl_buf_string(line))) return;
    const pl_json *message = pl_json_parse(line->arena, pl_buf_bytes(line));
    if (!message) {
        reply_error(NULL, PARSE_ERROR, "The line is not JSON.", out);
    } else if (message->type != PL_JSON_ARRAY || message->count == 0) {
        answer(message, out);
    } else {
        pl_begin_array(out, NULL);
        for (int i = 0; i < message->count; i++) answer(&message->items[i], out);
        pl_end_array(out);
        if (out->buf.size == 2) pl_buf_cut(&out->buf, 0); // notifications only
    }
}

static int serve(pl_call *call) {
    (void)call;
    for (int c = 0; c != EOF;) {
        pl_arena arena = {0};
        pl_buf line = {.arena = &arena};
        while ((c = getchar_unlocked()) != EOF && c != '\n') {
            if (line.size <= MAX_MESSAGE_BYTES) pl_buf_char(&line, (char)c);
        }
        pl_writer out = {.buf = {.arena = &arena}};
        answer_line(&line, &out);
        if (out.buf.size) pl_cli_print_json(&out);
        fflush(stdout);
        pl_arena_free(&arena);
    }
    return PL_EXIT_FINE;
}

const pl_cli_command pl_mcp_command = {"mcp",
                                       "",
                                       "serve an AI agent by the Model Context Protocol",
                                       "It talks on standard input and output, and has the tools "
                                       "guide, check, playtest, tune, run and build.",
                                       "playloom mcp",
                                       NULL,
                                       serve};
