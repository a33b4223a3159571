// A game's link on the hub that `--to` names, for the commands that speak to one.
#pragma once

#include "cli/cli.h"

typedef struct {
    const pl_call *call;
    const char *hub;
    const char *record_path;   // NULL if there is nowhere to keep the edit token
    const char *id;            // NULL if the game has not been published there
    const char *authorization; // a header with the edit token
} pl_link;

typedef struct {
    int status;
    pl_bytes body;
    const pl_json *json;
    const char *failure;  // if there was no answer
    const char *redirect; // where the server points instead
} pl_answer;

// For the game at `path`. False after reporting a bad address.
bool pl_link_find(const pl_call *call, const char *path, pl_link *link);
// `route` follows "/api/games".
pl_answer pl_link_send(const pl_link *link, const char *method, const char *route,
                       const char *header, pl_bytes body);
int pl_link_report_refusal(const pl_link *link, const pl_answer *got); // gives the exit status
