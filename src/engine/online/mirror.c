// The mirror: the page's copy of a state that the hub owns. A command is applied to it at once
// where the kit can predict it, and waits in the outbox. Each answer replaces the mirror, and what
// the hub has not seen yet is applied again on top.
#include "engine/online/client.h"

#include <stdio.h>
#include <string.h>

enum { MAX_IN_REQUEST = 12 << 10, MAX_IN_OUTBOX = 48 << 10 }; // bytes

// Seconds between requests.
#define IN_REAL_TIME 0.5
#define WHILE_AWAITING 1.0
#define WHILE_WATCHING 3.0
#define AT_REST 15.0

static const char *apply_here(pl_session *session, const char *line) {
    session->forward = NULL;
    const char *refusal = pl_session_apply(session, line);
    session->forward = pl_mirror_forward;
    return refusal;
}

static void post(pl_online_client *client, const char *line) {
    pl_buf_format(&client->outbox.text, "%s\n", line);
}

// The hub passes time by its own clock, but follows a game of skill tick by tick.
static const char *pass_time(pl_online_client *client, const pl_command *command,
                             const char *line) {
    pl_session *session = client->session;
    client->is_stale |= pl_text_is(command->verb, "away");
    if (!client->kit->in_real_time(session->state) || command->count != 1)
        return apply_here(session, line);
    line = pl_format(&client->scratch, "wait %s", command->args[0]);
    const char *refusal = apply_here(session, line);
    if (!refusal) post(client, line);
    return refusal;
}

static bool is_time(const pl_command *command) {
    return pl_text_is(command->verb, "wait") || pl_text_is(command->verb, "away");
}

const char *pl_mirror_forward(pl_session *session, const char *line) {
    pl_online_client *client = session->online;
    pl_command command;
    const char *fault = pl_command_parse(&client->scratch, line, strlen(line), &command);
    if (fault || !command.verb) return fault;
    if (!client->name) return "Your online game is on its way from the hub.";
    if (client->outbox.text.size > MAX_IN_OUTBOX) return "The hub cannot be reached.";
    if (is_time(&command)) return pass_time(client, &command, line);
    switch (pl_online_route(session->game->kit, &command)) {
    case PL_HUB_ONLY: return "That is no part of online play.";
    case PL_ASK:
        // A second tap while the first is on its way is impatience, not a second command.
        if (pl_text_is(client->asked, line)) return NULL;
        (void)snprintf(client->asked, sizeof client->asked, "%s", line);
        break;
    default: fault = apply_here(session, line);
    }
    if (!fault) post(client, line);
    return fault;
}

bool pl_mirror_is_due(const pl_online_client *client, bool is_watching_hub) {
    double quiet = client->now - client->played_at;
    if (!client->name) return client->is_stale || quiet > WHILE_WATCHING;
    const void *state = client->session->state;
    if (client->kit->in_real_time(state)) return quiet > IN_REAL_TIME;
    if (client->outbox.text.size || client->is_stale) return true;
    if (client->kit->awaits_hub(state)) return quiet > WHILE_AWAITING;
    return quiet > (is_watching_hub ? WHILE_WATCHING : AT_REST);
}

void pl_mirror_write_request(pl_online_client *client, pl_writer *out) {
    const char *lines = pl_buf_string(&client->outbox.text);
    size_t size = client->outbox.text.size;
    if (size > MAX_IN_REQUEST) size = MAX_IN_REQUEST + strcspn(lines + MAX_IN_REQUEST, "\n") + 1;
    client->sent_size = PL_MIN(size, client->outbox.text.size);
    client->played_at = client->now;
    client->is_stale = false;
    pl_writer body = {.buf = {.arena = &client->scratch}};
    pl_begin_object(&body, NULL);
    pl_write_bytes(&body, "script", (pl_bytes){lines, client->sent_size});
    pl_end_object(&body);
    pl_write_request(out, size ? "POST" : "GET",
                     pl_format(&client->scratch, "%s/play", client->api),
                     size ? body.buf.data : NULL);
}

static void forget_sent(pl_online_client *client) {
    pl_outbox *outbox = &client->outbox;
    const char *rest =
        pl_text_copy(&client->scratch, pl_buf_string(&outbox->text) + client->sent_size);
    pl_arena_reset(&outbox->arena);
    outbox->text = (pl_buf){.arena = &outbox->arena};
    pl_buf_text(&outbox->text, rest);
    if (!strstr(rest, client->asked)) *client->asked = 0;
}

// Without sounds: they were played the first time.
static void apply_unsent(pl_online_client *client) {
    pl_session *session = client->session;
    pl_events *events = session->events;
    session->events = NULL;
    for (const char *at = pl_buf_string(&client->outbox.text); *at; at += strcspn(at, "\n") + 1) {
        const char *line = pl_text_slice(&client->scratch, at, strcspn(at, "\n"));
        pl_command command;
        if (!pl_command_parse(&client->scratch, line, strlen(line), &command) && command.verb &&
            pl_online_route(session->game->kit, &command) == PL_PREDICT)
            apply_here(session, line);
    }
    session->events = events;
}

static bool replace_mirror(pl_online_client *client, const pl_json *view) {
    pl_session *session = client->session;
    const pl_game *game = session->game;
    pl_arena *arena = &client->mirrors[!client->mirror];
    void *state = game->kit->start(arena, game->content, &(pl_start){.seed = 1});
    pl_restore restore = {arena, view, pl_state_version(game->kit)};
    pl_state_restore(game, state, &restore);
    if (restore.damage) return false;
    client->kit->become_mirror(state);
    const void *before = client->name ? session->state : NULL;
    if (!before && game->kit->view_size) memset(session->view.kit, 0, game->kit->view_size);
    session->state = state;
    client->mirror = !client->mirror;
    apply_unsent(client);
    pl_turn turn = {&client->scratch, session->events, session->view.kit, .work_left = INT64_MAX};
    if (client->kit->arrived) client->kit->arrived(before, state, &turn);
    return true;
}

void pl_mirror_take_answer(pl_online_client *client, const pl_json *answer) {
    enum { MAX_TOASTS = 4 };
    pl_events *events = client->session->events;
    const pl_json *view = pl_json_get(answer, "view"), *news = pl_json_get(answer, "news");
    const char *error = pl_text_in(answer, "error");
    bool had_commands = client->sent_size > 0;
    forget_sent(client);
    // After a pause the hub has ended the game of skill by its own clock, which needs no words.
    if (*error && !pl_text_is(pl_text_in(answer, "code"), "too-early"))
        pl_event_toast(events, "bad", NULL, error);
    if (!pl_json_is(view, PL_JSON_OBJECT) || !replace_mirror(client, view)) {
        client->is_stale = had_commands;
        return;
    }
    if (!client->name) client->name = pl_text_copy(&client->arena, pl_text_in(answer, "name"));
    client->hub_offset = (double)pl_int_in(answer, "now") / 1000 - client->now;
    for (int i = PL_MAX(pl_json_count(news) - MAX_TOASTS, 0); i < pl_json_count(news); i++)
        pl_event_toast(events, "good", NULL, pl_json_text(pl_json_item(news, i), ""));
}
