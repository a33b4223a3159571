// A hub in the test's own process, on SQLite, with no network before it.
#pragma once

#include "hub/call.h"
#include "support/testing.h"

extern hub_state *hub;
extern const char *hub_folder; // holds its database, hub.db

// A group's set-up and tear-down, for cmocka.
int open_local_hub(void **state);
int close_local_hub(void **state);

// `url` may have a query, and `token` may be NULL. hub_admit comes next.
http_request new_request(pl_arena *arena, const char *method, const char *url, const char *body,
                         const char *token);
void finish_request(http_request *request); // handles it, in as many lanes as that takes
// All of that. It fails the test if the hub does.
http_request ask(pl_arena *arena, const char *method, const char *url, const char *body,
                 const char *token);
const char *text_of(const pl_json *json, const char *key);
const char *answer_text(http_request request, const char *key);
int64_t hub_number(const char *sql);
