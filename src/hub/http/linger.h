// Closing a socket with unread bytes resets it, and the client loses the refusal that was just
// sent. So the socket of a request refused before its end is kept open and drained for a while.
#pragma once

typedef struct http_linger http_linger;

http_linger *http_linger_start(void);                  // NULL, with errno set, if it cannot
void http_linger_add(http_linger *linger, int socket); // keeps a duplicate, if there is room
void http_linger_stop(http_linger *linger);
