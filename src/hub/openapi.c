// The table of routes as an OpenAPI 3.1 document.
#include "hub/handlers.h"

#include <string.h>

typedef struct {
    const char *name, *type;
    bool optional;
} field;
typedef PL_LIST_OF(field) fields;

static fields split_fields(pl_arena *arena, const char *text) {
    fields list = {0};
    while (text && *text) {
        size_t name_size = strcspn(text, "?:");
        const char *type = strchr(text, ':') + 1;
        size_t type_size = strcspn(type, " ");
        *PL_PUSH(arena, list) =
            (field){pl_text_slice(arena, text, name_size), pl_text_slice(arena, type, type_size),
                    text[name_size] == '?'};
        text = type + type_size + strspn(type + type_size, " ");
    }
    return list;
}

static void write_type(pl_writer *out, const char *key, const char *type) {
    pl_begin_object(out, key);
    pl_write_text(out, "type", type);
    pl_end_object(out);
}

static void write_parameter(pl_writer *out, const char *name, const char *place, const char *type) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "name", name);
    pl_write_text(out, "in", place);
    pl_write_bool(out, "required", pl_text_is(place, "path"));
    write_type(out, "schema", type);
    pl_end_object(out);
}

static void write_parameters(pl_writer *out, const hub_route *route) {
    pl_arena *arena = out->buf.arena;
    pl_begin_array(out, "parameters");
    for (const char *at = strchr(route->path, '{'); at; at = strchr(at + 1, '{'))
        write_parameter(out, pl_text_slice(arena, at + 1, strcspn(at + 1, "}")), "path", "string");
    fields query = split_fields(arena, route->query);
    for (int i = 0; i < query.count; i++)
        write_parameter(out, query.items[i].name, "query", query.items[i].type);
    bool is_online_write = route->access == HUB_PLAYER && strchr(route->path, '{') &&
                           !pl_text_is(route->method, "GET");
    if (is_online_write || route->handle == hub_post_game)
        write_parameter(out, "Idempotency-Key", "header", "string");
    pl_end_array(out);
}

static void write_members(pl_writer *out, fields members) {
    pl_begin_object(out, "schema");
    pl_write_text(out, "type", "object");
    pl_begin_object(out, "properties");
    for (int i = 0; i < members.count; i++)
        write_type(out, members.items[i].name, members.items[i].type);
    pl_end_object(out);
    pl_begin_array(out, "required");
    for (int i = 0; i < members.count; i++)
        if (!members.items[i].optional) pl_write_text(out, NULL, members.items[i].name);
    pl_end_array(out);
    pl_end_object(out);
}

static void write_body(pl_writer *out, const hub_route *route) {
    if (!route->members && route->body != HUB_GAME_BODY) return;
    pl_begin_object(out, "requestBody");
    pl_write_bool(out, "required", true);
    pl_begin_object(out, "content");
    pl_begin_object(out, "application/json");
    if (route->members) write_members(out, split_fields(out->buf.arena, route->members));
    pl_end_object(out);
    if (route->body == HUB_GAME_BODY) pl_write_raw(out, "application/zip", "{}");
    pl_end_object(out);
    pl_end_object(out);
}

static void write_operation(pl_writer *out, const hub_route *route) {
    pl_arena *arena = out->buf.arena;
    pl_begin_object(out, pl_text_lower(arena, route->method));
    pl_write_text(out, "summary", route->summary);
    if (route->access != HUB_ANYONE)
        pl_write_raw(out, "security",
                     route->access == HUB_EDITOR ? "[{\"editToken\":[]}]" : "[{\"account\":[]}]");
    write_parameters(out, route);
    write_body(out, route);
    pl_begin_object(out, "responses");
    pl_begin_object(out, pl_format(arena, "%d", route->status));
    pl_write_text(out, "description", "Done.");
    if (route->status != 204)
        pl_write_raw(
            out, "content",
            pl_format(arena, "{\"%s\":{}}", route->type ? route->type : "application/json"));
    pl_end_object(out);
    pl_write_raw(out, "default", "{\"$ref\":\"#/components/responses/refusal\"}");
    pl_end_object(out);
    pl_end_object(out);
}

static void write_components(pl_writer *out) {
    static const char bearer[] = "{\"type\":\"http\",\"scheme\":\"bearer\"}";
    pl_begin_object(out, "components");
    pl_begin_object(out, "securitySchemes");
    pl_write_raw(out, "editToken", bearer);
    pl_write_raw(out, "account", bearer);
    pl_end_object(out);
    pl_begin_object(out, "responses");
    pl_begin_object(out, "refusal");
    pl_write_text(out, "description", "Refused: the cause as a sentence, and a stable code.");
    pl_begin_object(out, "content");
    pl_begin_object(out, "application/json");
    write_members(out, split_fields(out->buf.arena, "error:string code:string"));
    for (int depth = 0; depth < 5; depth++) pl_end_object(out);
}

void hub_get_openapi(hub_call *call) {
    pl_writer *out = hub_begin_reply(call);
    pl_write_text(out, "openapi", "3.1.0");
    pl_write_raw(out, "info", "{\"title\":\"Playloom hub\",\"version\":\"" PL_VERSION "\"}");
    pl_begin_object(out, "paths");
    // The routes of one path stand together in the table.
    for (const hub_route *route = hub_routes; route->path; route++) {
        if (route == hub_routes || !pl_text_is(route->path, route[-1].path))
            pl_begin_object(out, route->path);
        write_operation(out, route);
        if (!pl_text_is(route->path, route[1].path)) pl_end_object(out);
    }
    pl_end_object(out);
    write_components(out);
    hub_reply(call);
}
