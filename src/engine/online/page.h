// What a page calls to play online. The page only carries requests to the hub and answers back.
// It gets these through the kit, so a kit without online play links none of this.
#pragma once

#include "engine/online.h"

struct pl_online_page {
    // The page is a hub's. `api` is "/api/games/ID".
    void (*open)(pl_session *session, const char *api);
    // The page has a token: from now on the session's state is the hub's.
    void (*enter)(pl_session *session);
    // Writes {"method", "url", "body"} and gives true if there is a request to make. There is one
    // at a time. `seconds` is the page's monotonic clock.
    bool (*next)(pl_session *session, double seconds, pl_writer *out);
    void (*answer)(pl_session *session, int status, pl_bytes body);
    void (*close)(pl_session *session); // before the session is freed
};
