// What stands beside a game's page, so that a phone can install it (engine/site.h).
#include "engine/site.h"
#include "host/host.h"
#include "hub/handlers.h"
#include "hub/sharing/cache.h"

// It is the same for every game. The page lies outside its folder, hence the last header.
static void answer_with_worker(http_request *request, pl_site_file file) {
    http_answer(request, 200, file.type, file.bytes);
    request->answer_headers = (http_pairs){0};
    http_add_header(request, "Content-Type", file.type);
    http_add_header(request, "Cache-Control", "no-cache");
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    http_add_header(request, "Content-Security-Policy", "default-src 'none'; connect-src 'self'");
    http_add_header(request, "Service-Worker-Allowed", "/g/");
}

void hub_get_beside_page(hub_call *call) {
    const char *name = call->params[1], *page = pl_format(call->arena, "/g/%s", call->params[0]);
    bool is_worker = pl_text_is(name, PL_SITE_WORKER);
    if (!is_worker && call->http->lane == HUB_NETWORK) {
        call->http->lane = HUB_BUILDS;
        return;
    }
    if (!is_worker && !hub_open_game(call)) return;
    pl_site_file file = pl_site_file_named(call->arena, is_worker ? NULL : call->game->game,
                                           pl_host_assets(), name, page);
    if (!file.bytes.data) {
        hub_refuse(call, 404, "not-found", "There is nothing at this address.");
    } else if (is_worker) {
        answer_with_worker(call->http, file);
    } else {
        http_answer(call->http, 200, file.type, file.bytes);
    }
}
