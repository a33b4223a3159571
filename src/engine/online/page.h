// What a page calls to play online. The page only carries requests to the hub and answers back.
// It gets these through the kit, so a kit without online play links none of this.
#pragma once

#include "engine/online.h"

// What only the page knows.
typedef struct {
    bool has_account; // it holds a token, though perhaps from another game of the hub
    bool is_cut_off;  // the hub does not answer, so nothing more may look done
} pl_online_link;

struct pl_online_page {
    // The page is a hub's. `api` is "/api/games/ID".
    void (*open)(pl_session *session, const char *api);
    // The page has a token: from now on the session's state is the hub's.
    void (*enter)(pl_session *session);
    void (*set_link)(pl_session *session, pl_online_link link);
    // Writes {"method", "url", "body"} and gives true if there is a request to make. There is one
    // at a time. `seconds` is the page's monotonic clock.
    bool (*next)(pl_session *session, double seconds, pl_writer *out);
    void (*answer)(pl_session *session, int status, pl_bytes body);
    // The commands that are in no request yet, one a line.
    const char *(*unsent)(const pl_session *session);
    // Whether another device is playing a game of skill, which this one must keep out of.
    bool (*is_watching)(const pl_session *session);
    // Afterwards the session has no state: free it, or start it again.
    void (*close)(pl_session *session);
};
