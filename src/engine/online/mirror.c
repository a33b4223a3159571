// The mirror: the page's copy of a state that the hub owns. A command is applied to it at once
// where the kit can predict it, and waits in the outbox. Each answer replaces the mirror, and what
// the hub has not seen yet is applied again on top.
#include "engine/online/client.h"

#include "engine/refusal.h"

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

bool pl_mirror_is_watching(const pl_online_client *client) {
    return client->name && !client->plays_here && client->kit->in_real_time(client->session->state);
}

const char *pl_mirror_forward(pl_session *session, const char *line) {
    pl_online_client *client = session->online;
    pl_command command;
    const char *fault = pl_command_parse(&client->scratch, line, strlen(line), &command);
    if (fault || !command.verb) return fault;
    pl_words words = pl_words_of(session->game, &client->scratch);
    if (!client->name) return PL_SAY(words, ONLINE_ON_ITS_WAY);
    if (pl_mirror_is_watching(client)) return PL_SAY(words, ONLINE_ELSEWHERE);
    if (client->outbox.text.size > MAX_IN_OUTBOX) return PL_SAY(words, ONLINE_CUT_OFF);
    if (is_time(&command)) return pass_time(client, &command, line);
    // A game of skill rides out a short break, as the hub allows it to lag.
    if (client->link.is_cut_off && !client->kit->in_real_time(session->state)) {
        return PL_SAY(words, ONLINE_CUT_OFF);
    }
    switch (pl_online_route(session->game->kit, &command)) {
    case PL_HUB_ONLY: return PL_SAY(words, ONLINE_OFFLINE_ONLY);
    case PL_ASK:
        // A second tap while the first is on its way is impatience, not a second command.
        if (pl_text_is(client->asked, line)) return NULL;
        (void)snprintf(client->asked, sizeof client->asked, "%s", line);
        client->plays_here = true;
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
    if (pl_mirror_is_watching(client)) return quiet > WHILE_AWAITING;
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
    pl_restore restore = {arena, view, game->kit->saved->version};
    pl_state_restore(game, state, &restore);
    if (restore.damage) return false;
    client->kit->become_mirror(state);
    const void *before = client->name ? session->state : NULL;
    if (!before && game->kit->view_size) memset(session->view.kit, 0, game->kit->view_size);
    session->state = state;
    client->mirror = !client->mirror;
    apply_unsent(client);
    pl_turn turn = {.arena = &client->scratch,
                    .events = session->events,
                    .view = session->view.kit,
                    .watcher = session->events ? session : NULL,
                    .work_left = INT64_MAX,
                    .words = pl_words_of(game, &client->scratch)};
    if (client->kit->arrived) client->kit->arrived(before, state, &turn);
    return true;
}

static void tell_failure(pl_online_client *client, const pl_json *answer) {
    const char *code = pl_text_in(answer, "code");
    // After a pause the hub has ended the game of skill by its own clock, which needs no words.
    if (*code && !pl_text_is(code, "too-early")) {
        pl_words words = pl_words_of(client->session->game, &client->scratch);
        pl_event_toast(client->session->events, "bad", NULL, pl_say_refusal(words, answer));
    } else if (client->sent_size > 0 && !*code && !pl_json_get(answer, "view")) {
        pl_online_toast(client, "bad", ONLINE_UNDONE);
    }
}

void pl_mirror_take_answer(pl_online_client *client, const pl_json *answer) {
    const pl_json *view = pl_json_get(answer, "view");
    bool was_playing = client->name && client->kit->in_real_time(client->session->state);
    tell_failure(client, answer);
    forget_sent(client);
    if (!pl_json_is(view, PL_JSON_OBJECT) || !replace_mirror(client, view)) {
        client->is_stale = client->sent_size > 0;
        return;
    }
    if (!client->name) client->name = pl_text_copy(&client->arena, pl_text_in(answer, "name"));
    client->hub_offset = (double)pl_int_in(answer, "now") / 1000 - client->now;
    // A game of skill is this page's if it came of a command that the hub took from here.
    bool is_playing = client->kit->in_real_time(client->session->state);
    bool was_refused = !was_playing && pl_json_get(answer, "code");
    if ((!is_playing || was_refused) && !*client->asked) client->plays_here = false;
}
