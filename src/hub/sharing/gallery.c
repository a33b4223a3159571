// Reading what is stored: the gallery, and a game's page, picture and source.
#include "hub/handlers.h"
#include "hub/http/document.h"
#include "hub/sharing/cache.h"

#include <string.h>

#define SELECT_GAMES                                                                               \
    "SELECT id, version, kit, title, tagline, picture_type, emoji, listed, created_at,"            \
    " author, credits FROM games"
enum { ID, VERSION, KIT, TITLE, TAGLINE, PICTURE_TYPE, EMOJI, LISTED, CREATED_AT, AUTHOR, CREDITS };

static const char *origin(const hub_call *call) {
    const hub_options *options = &call->hub->options;
    if (options->public_url) return options->public_url;
    const char *host = http_header(call->http, "Host");
    const char *letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
    if (pl_text_empty(host) || host[strspn(host, letters)]) return "";
    bool is_secure =
        options->behind_proxy && pl_text_is(http_header(call->http, "X-Forwarded-Proto"), "https");
    return pl_format(call->arena, "%s://%s", is_secure ? "https" : "http", host);
}

void hub_write_link(hub_call *call, const char *id) {
    pl_write_text(&call->out, "id", id);
    pl_write_text(&call->out, "url", pl_format(call->arena, "%s/g/%s", origin(call), id));
}

static void write_game(hub_call *call, db_row row) {
    pl_writer *out = &call->out;
    const char *id = row[ID].bytes.data;
    hub_write_link(call, id);
    pl_write_int(out, "version", row[VERSION].integer);
    pl_write_text(out, "kit", row[KIT].bytes.data);
    pl_write_text(out, "title", row[TITLE].bytes.data);
    pl_write_text(out, "tagline", row[TAGLINE].bytes.data);
    pl_write_text(out, "author", row[AUTHOR].bytes.data);
    pl_write_text(out, "credits", row[CREDITS].bytes.data);
    pl_write_text(out, "picture",
                  row[PICTURE_TYPE].bytes.data ? pl_format(call->arena, "/api/games/%s/picture", id)
                                               : NULL);
    pl_write_text(out, "emoji", row[EMOJI].bytes.data);
    pl_write_bool(out, "listed", row[LISTED].integer);
    pl_write_int(out, "at", row[CREATED_AT].integer);
}

void hub_get_gallery(hub_call *call) {
    hub_paging page;
    if (!hub_read_paging(call, &page)) return;
    db_rows rows =
        DB_ALL(call->db,
               SELECT_GAMES " WHERE listed = 1 ORDER BY created_at DESC, arrival DESC, id DESC"
                            " LIMIT $1 OFFSET $2",
               DB_INT(page.size + 1), DB_INT(page.offset));
    pl_writer *out = hub_begin_reply(call);
    hub_end_paging(call, &page, &rows);
    pl_begin_array(out, "games");
    for (int i = 0; i < rows.count; i++) {
        pl_begin_object(out, NULL);
        write_game(call, rows.items[i]);
        pl_end_object(out);
    }
    pl_end_array(out);
    hub_reply(call);
}

void hub_get_game(hub_call *call) {
    db_row row = DB_ONE(call->db, SELECT_GAMES " WHERE id = $1", DB_TEXT(call->params[0]));
    if (!row) {
        hub_refuse_missing_game(call);
        return;
    }
    hub_begin_reply(call);
    write_game(call, row);
    hub_reply(call);
}

// Like every answer that is not a document it is sandboxed, so an SVG runs no script even when it
// is opened by itself.
void hub_get_picture(hub_call *call) {
    db_row row = DB_ONE(call->db,
                        "SELECT g.picture_type, s.picture FROM games g JOIN sources s"
                        " ON s.game = g.id WHERE g.id = $1 AND g.picture_type IS NOT NULL",
                        DB_TEXT(call->params[0]));
    if (row)
        http_answer(call->http, 200, row[0].bytes.data, row[1].bytes);
    else
        hub_refuse(call, 404, "no-picture", "There is no such game, or it has no picture.");
}

void hub_get_source(hub_call *call) {
    if (hub_find_game(call, HUB_SOURCE) && hub_make_form(call))
        http_send(call->http, call->game->document);
}

// A person who follows a dead link gets a page; a program gets JSON.
static void explain_missing_page(hub_call *call) {
    static const char page[] =
        "<!doctype html><html lang=en><meta charset=utf-8>"
        "<meta name=viewport content='width=device-width,initial-scale=1'>"
        "<title>No game here</title>"
        "<body style='font:1.1rem system-ui;color-scheme:light dark;text-align:center;"
        "margin:20vh 1rem'><h1>No game here</h1>"
        "<p>The link may be cut short, or its author has removed the game."
        "<p><a href=/>See other games, or make your own</a>";
    const char *accepted = http_header(call->http, "Accept");
    if (accepted && strstr(accepted, "text/html"))
        http_answer(call->http, 404, "text/html; charset=utf-8", pl_bytes_of(page));
}

// SQLite answers in microseconds and never waits for a writer, so a network thread may ask it.
void hub_get_page(hub_call *call) {
    http_request *request = call->http;
    if (request->lane == HUB_NETWORK && !db_is_embedded(call->hub->source)) {
        request->lane = HUB_QUICK;
    } else if (!hub_find_game(call, HUB_PAGE)) {
        explain_missing_page(call);
    } else if (!call->game->document &&
               (request->lane == HUB_NETWORK || request->lane == HUB_QUICK)) {
        request->lane = HUB_BUILDS;
    } else if (hub_make_form(call)) {
        http_send(request, call->game->document);
    }
}
