// Which request goes next, and where its answer belongs.
#include "engine/online/client.h"

#include "engine/refusal.h"

#include <stdio.h>
#include <string.h>

#define DOC_FRESH_SECONDS 3.0
#define DOC_SHOWN_SECONDS 1.5

static void open_client(pl_session *session, const char *api) {
    pl_arena arena = {0};
    pl_online_client *client = PL_NEW(&arena, pl_online_client, 1);
    client->session = session;
    client->kit = session->game->kit->online;
    client->rules = client->kit->rules(session->game->content);
    client->api = pl_text_copy(&arena, api);
    client->arena = arena;
    client->outbox.text.arena = &client->outbox.arena;
    session->online = client;
}

static void close_client(pl_session *session) {
    pl_online_client *client = session->online;
    pl_arena *arenas[] = {&client->scratch,      &client->mirrors[0],    &client->mirrors[1],
                          &client->outbox.arena, &client->request_arena, &client->replay_arena};
    for (int i = 0; i < PL_COUNT(arenas); i++) pl_arena_free(arenas[i]);
    for (int i = 0; i < PL_DOC_COUNT; i++) pl_arena_free(&client->docs[i].arena);
    pl_arena own = client->arena;
    pl_arena_free(&own);
    session->online = NULL;
    session->forward = NULL;
    session->unlogged = false;
}

static void enter(pl_session *session) {
    session->online->entered = true;
    session->online->is_stale = true;
    session->forward = pl_mirror_forward;
    session->unlogged = true;
}

const char *pl_url_escape(pl_arena *arena, const char *text) {
    pl_buf out = {.arena = arena};
    for (; *text; text++) {
        char lower = (char)(*text | 0x20);
        if ((lower >= 'a' && lower <= 'z') || (*text >= '0' && *text <= '9') || strchr("-_", *text))
            pl_buf_char(&out, *text);
        else
            pl_buf_format(&out, "%%%02X", (unsigned char)*text);
    }
    return pl_buf_string(&out);
}

double pl_online_seconds_until(const pl_online_client *client, const pl_json *time) {
    return pl_json_number(time, 0) / 1000 - (client->now + client->hub_offset);
}

const pl_json *pl_online_doc(pl_online_client *client, pl_doc_kind kind, const char *path,
                             bool or_earlier) {
    pl_doc *doc = &client->docs[kind];
    (void)snprintf(doc->wanted, sizeof doc->wanted, "%s", path);
    doc->wanted_at = client->now;
    return or_earlier || pl_text_is(doc->wanted, doc->loaded) ? doc->json : NULL;
}

void pl_online_toast(pl_online_client *client, const char *style, int phrase) {
    pl_words words = pl_words_of(client->session->game, &client->scratch);
    pl_event_toast(client->session->events, style, NULL, PL_SAY(words, phrase));
}

const char *pl_text_in(const pl_json *object, const char *key) {
    return pl_json_text(pl_json_get(object, key), "");
}

int64_t pl_int_in(const pl_json *object, const char *key) {
    return pl_json_int(pl_json_get(object, key), 0);
}

void pl_online_send(pl_online_client *client, pl_online_request request) {
    if (client->request.method) return;
    pl_arena *arena = &client->request_arena;
    client->failure = NULL;
    pl_arena_reset(arena);
    request.url =
        *request.url == '/' ? request.url : pl_format(arena, "%s/%s", client->api, request.url);
    request.body = request.body ? pl_text_copy(arena, request.body) : NULL;
    client->request = request;
}

void pl_write_request(pl_writer *out, const char *method, const char *url, const char *body) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "method", method);
    pl_write_text(out, "url", url);
    if (body) pl_write_text(out, "body", body);
    pl_end_object(out);
}

static bool is_shown(const pl_online_client *client, const pl_doc *doc) {
    return *doc->wanted && client->now - doc->wanted_at < DOC_SHOWN_SECONDS;
}

static bool is_due(const pl_online_client *client, const pl_doc *doc) {
    return is_shown(client, doc) && (!pl_text_is(doc->wanted, doc->loaded) ||
                                     client->now - doc->loaded_at > DOC_FRESH_SECONDS);
}

// Commands go first, as a request may rest on them: listing what was just bought, say.
static bool next(pl_session *session, double seconds, pl_writer *out) {
    pl_online_client *client = session->online;
    client->now = seconds;
    pl_arena_reset(&client->scratch);
    if (client->sent) return false;
    pl_doc *due = NULL;
    bool is_watching_hub = false;
    for (int i = 0; i < PL_DOC_COUNT; i++) {
        pl_doc *doc = &client->docs[i];
        is_watching_hub |= is_shown(client, doc);
        if (is_due(client, doc) && (!due || doc->loaded_at < due->loaded_at)) due = doc;
    }
    bool has_commands = client->outbox.text.size > 0;
    if (client->request.method && !has_commands) {
        client->sent = PL_SENT_REQUEST;
        pl_write_request(out, client->request.method, client->request.url, client->request.body);
    } else if (client->entered && pl_mirror_is_due(client, is_watching_hub)) {
        client->sent = PL_SENT_PLAY;
        pl_mirror_write_request(client, out);
    } else if (due) {
        client->sent = PL_SENT_DOC;
        client->sent_doc = due;
        memcpy(client->sent_path, due->wanted, sizeof due->wanted);
        pl_write_request(out, "GET", pl_format(&client->scratch, "%s/%s", client->api, due->wanted),
                         NULL);
    }
    return client->sent != PL_SENT_NOTHING;
}

static void finish_request(pl_online_client *client, bool succeeded, const pl_json *json) {
    pl_online_request request = client->request;
    client->request = (pl_online_request){0};
    client->is_stale = true;
    for (int i = 0; i < PL_DOC_COUNT; i++) client->docs[i].loaded_at = -DOC_FRESH_SECONDS;
    if (succeeded) {
        if (request.then) request.then(client, json);
        return;
    }
    const char *error = pl_say_refusal(pl_words_of(client->session->game, &client->scratch), json);
    client->failure = pl_text_copy(&client->request_arena, error);
    bool has_form = pl_view_get(&client->session->view, "online-form", NULL) != NULL;
    if (client->entered && !has_form) pl_event_toast(client->session->events, "bad", NULL, error);
}

static void answer(pl_session *session, int status, pl_bytes body) {
    pl_online_client *client = session->online;
    pl_arena_reset(&client->scratch);
    bool succeeded = status / 100 == 2;
    if (client->sent == PL_SENT_DOC) {
        pl_doc *doc = client->sent_doc;
        pl_arena_reset(&doc->arena);
        body.data = pl_text_slice(&doc->arena, body.data, body.size);
        doc->json = succeeded ? pl_json_parse(&doc->arena, body) : NULL;
        doc->loaded_at = client->now;
        memcpy(doc->loaded, client->sent_path, sizeof doc->loaded);
    } else if (client->sent == PL_SENT_REQUEST) {
        finish_request(client, succeeded, pl_json_parse(&client->scratch, body));
    } else if (client->sent == PL_SENT_PLAY) {
        // A state may keep pointers into the answer that it was restored from.
        pl_arena *spare = &client->mirrors[!client->mirror];
        pl_arena_reset(spare);
        body.data = pl_text_slice(spare, body.data, body.size);
        pl_mirror_take_answer(client, pl_json_parse(spare, body));
    }
    client->sent = PL_SENT_NOTHING;
}

static void set_link(pl_session *session, pl_online_link link) {
    session->online->link = link;
}

static const char *unsent(const pl_session *session) {
    const pl_online_client *client = session->online;
    size_t on_its_way = client->sent == PL_SENT_PLAY ? client->sent_size : 0;
    return pl_buf_string(&client->outbox.text) + on_its_way;
}

static bool is_watching(const pl_session *session) {
    return pl_mirror_is_watching(session->online);
}

const pl_online_page pl_online_screens = {
    .open = open_client,
    .enter = enter,
    .set_link = set_link,
    .next = next,
    .answer = answer,
    .unsent = unsent,
    .is_watching = is_watching,
    .close = close_client,
};
