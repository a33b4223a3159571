// A page's side of online play: the mirror, what waits to be sent, and what the hub last said.
#pragma once

#include "engine/online/page.h"
#include "engine/session.h"
#include "engine/ui.h"
#include "engine/words/online_phrases.h"

// What the screens show of the hub. Each is fetched again and again while it is on screen.
typedef enum {
    PL_DOC_LOTS,
    PL_DOC_MY_LOTS,
    PL_DOC_MY_BIDS,
    PL_DOC_LOT,
    PL_DOC_PRICES,
    PL_DOC_CONTESTS,
    PL_DOC_RANKINGS,
    PL_DOC_COUNT
} pl_doc_kind;

enum { PL_PATH_SIZE = 1024 };

typedef struct {
    pl_arena arena;
    const pl_json *json;
    char wanted[PL_PATH_SIZE], loaded[PL_PATH_SIZE];
    double wanted_at, loaded_at;
} pl_doc;

typedef struct pl_online_client pl_online_client;
typedef void pl_online_then(pl_online_client *client, const pl_json *answer);

// A request that the player made. `then` is called if it succeeds.
typedef struct {
    const char *method, *url, *body;
    pl_online_then *then;
} pl_online_request;

// The texts of commands, each with a line end.
typedef struct {
    pl_arena arena;
    pl_buf text;
} pl_outbox;

struct pl_online_client {
    pl_session *session;
    const pl_kit_online *kit;
    const pl_online_rules *rules;
    pl_arena arena, scratch; // `scratch` lives for one call
    const char *api;
    const char *name; // the player's, once there is a mirror
    bool entered;
    pl_online_link link;

    pl_arena mirrors[2];
    int mirror;
    pl_outbox outbox;
    size_t sent_size;      // of the outbox's text: on its way to the hub
    char asked[256];       // the latest command that waits for the hub's answer
    bool plays_here;       // a game of skill, if there is one, was begun by this page
    bool is_stale;         // the hub has news, or time has jumped
    double now, played_at; // the page's seconds
    double hub_offset;     // added to those, it gives the hub's

    enum { PL_SENT_NOTHING, PL_SENT_PLAY, PL_SENT_REQUEST, PL_SENT_DOC } sent;
    pl_doc *sent_doc;
    char sent_path[PL_PATH_SIZE];
    pl_arena request_arena;
    pl_online_request request; // its method is NULL if there is none
    const char *failure;       // why the latest request failed
    pl_doc docs[PL_DOC_COUNT];

    pl_arena replay_arena;
    int64_t unwatched_heat; // the player's own, whose result the screens keep back
};

// mirror.c
const char *pl_mirror_forward(pl_session *session, const char *line);
bool pl_mirror_is_watching(const pl_online_client *client);
bool pl_mirror_is_due(const pl_online_client *client, bool is_watching_hub);
void pl_mirror_write_request(pl_online_client *client, pl_writer *out);
void pl_mirror_take_answer(pl_online_client *client, const pl_json *answer);

// client.c
void pl_write_request(pl_writer *out, const char *method, const char *url, const char *body);
// What is known of `path`, under the game's routes; NULL until it has come. With `or_earlier`, the
// answer for another path stands in meanwhile.
const pl_json *pl_online_doc(pl_online_client *client, pl_doc_kind kind, const char *path,
                             bool or_earlier);
// Does nothing while another request is under way. A url without a first "/" is under the game's.
void pl_online_send(pl_online_client *client, pl_online_request request);
double pl_online_seconds_until(const pl_online_client *client, const pl_json *time);
const char *pl_url_escape(pl_arena *arena, const char *text);

void pl_online_toast(pl_online_client *client, const char *style, int phrase);
const char *pl_text_in(const pl_json *object, const char *key); // "" if absent
int64_t pl_int_in(const pl_json *object, const char *key);      // 0 if absent
