#include "cli/links.h"

#include "base/hash.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RECORD = 16 << 20 };

// Edit tokens are kept outside the game's folder, which authors zip up and pass around.
static const char *record_path(pl_arena *arena, const char *hub, const char *path) {
    const char *full = pl_system_real_path(arena, path);
    const char *config = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (pl_text_empty(config))
        config = pl_text_empty(home) ? NULL : pl_format(arena, "%s/.config", home);
    if (!config || pl_text_is(path, "-") || !full) return NULL;
    return pl_format(arena, "%s/playloom/links/%016" PRIx64 ".json", pl_system_path(arena, config),
                     pl_hash_text(pl_format(arena, "%s\n%s", hub, full)));
}

bool pl_link_find(const pl_call *call, const char *path, pl_link *link) {
    pl_arena *arena = call->arena;
    const char *to = pl_flag_text(call, "to");
    if (!pl_text_starts(to, "http://") && !pl_text_starts(to, "https://")) {
        pl_cli_fail(call, "--to must begin with https:// or http://");
        return false;
    }
    *link = (pl_link){call, pl_text_slice(arena, to, strlen(to) - pl_text_ends(to, "/"))};
    link->record_path = record_path(arena, link->hub, path);
    pl_bytes kept = {0};
    if (!link->record_path || pl_read_file(arena, link->record_path, MAX_RECORD, &kept))
        return true;
    const pl_json *record = pl_json_parse(arena, kept);
    link->id = pl_json_text(pl_json_get(record, "id"), NULL);
    link->authorization = pl_format(arena, "Authorization: Bearer %s",
                                    pl_json_text(pl_json_get(record, "editToken"), ""));
    return true;
}

pl_answer pl_link_send(const pl_link *link, const char *method, const char *route,
                       const char *header, pl_bytes body) {
    pl_arena *arena = link->call->arena;
    const char *url = pl_format(arena, "%s/api/games%s", link->hub, route);
    pl_response response = {0};
    const char *failure = pl_system_send(arena, method, url, header, body, &response);
    if (failure) return (pl_answer){.failure = failure};
    return (pl_answer){.status = response.status,
                       .body = response.body,
                       .json = pl_json_parse(arena, response.body),
                       .redirect = response.redirect};
}

int pl_link_report_refusal(const pl_link *link, const pl_answer *got) {
    if (got->failure)
        return pl_cli_fail(link->call, "cannot reach %s: %s", link->hub, got->failure);
    if (got->redirect) {
        const char *route = strstr(got->redirect, "/api/games");
        if (!route)
            return pl_cli_fail(link->call, "%s redirects to %s, which is no hub's address",
                               link->hub, got->redirect);
        return pl_cli_fail(link->call,
                           "%s redirects elsewhere. If you trust that address, use --to %.*s",
                           link->hub, (int)(route - got->redirect), got->redirect);
    }
    const char *error = pl_json_text(pl_json_get(got->json, "error"), NULL);
    if (!error)
        return pl_cli_fail(link->call, "%s does not answer as a hub does (status %d)", link->hub,
                           got->status);
    pl_cli_fail(link->call, "the hub refuses: %s", error);
    const pl_json *problems = pl_json_get(got->json, "problems");
    for (int i = 0; i < pl_json_count(problems); i++)
        pl_cli_fail(link->call, "%s",
                    pl_json_text(pl_json_get(pl_json_item(problems, i), "message"), ""));
    return got->status == 413 || got->status == 422 ? PL_EXIT_ERRORS : PL_EXIT_MISUSE;
}
