// Any request to a hub, without the network: it is answered, never with a 500, and the books still
// balance. An input is "METHOD PATH?QUERY", header lines, a blank line and the body. In the path,
// "@" stands for a published game; the token is one of two players', by the input's length.
#include "engine/online.h"
#include "engine/words.h"
#include "host/host.h"
#include "hub/call.h"
#include "kits/registry.h"
#include "support/fuzzing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pl_arena lasting;
static hub_state *hub;
static char folder[] = "/tmp/playloom-fuzz-XXXXXX";
static const char *game_path = "", *tokens[2];

static char *split_at(char *text, const char *separator) {
    char *found = text ? strstr(text, separator) : NULL;
    if (!found) return NULL;
    *found = 0;
    return found + strlen(separator);
}

static void read_pairs(pl_arena *arena, char *text, const char *between, const char *inside,
                       http_pairs *pairs) {
    while (text) {
        char *rest = split_at(text, between);
        const char *value = split_at(text, inside);
        *PL_PUSH(arena, *pairs) = (http_pair){text, value ? value : ""};
        text = rest;
    }
}

static http_request read_request(pl_arena *arena, pl_bytes input) {
    char *method = pl_text_slice(arena, input.data, input.size);
    char *body = split_at(method, "\n\n"), *headers = split_at(method, "\n");
    char *path = split_at(method, " "), *query = split_at(path, "?");
    http_request request = {arena,       method,          path ? path : "",
                            "127.0.0.1", .body = {"", 0}, .arrived = http_nanoseconds()};
    if (*request.path == '@') request.path = pl_format(arena, "%s%s", game_path, path + 1);
    if (body) request.body = (pl_bytes){body, input.size - (size_t)(body - method)};
    if (tokens[input.size % 2])
        *PL_PUSH(arena, request.headers) = (http_pair){"Authorization", tokens[input.size % 2]};
    read_pairs(arena, query, "&", "=", &request.query);
    read_pairs(arena, headers, "\n", ": ", &request.headers);
    return request;
}

// Gives the answer's JSON.
static const pl_json *ask(pl_arena *arena, pl_bytes input) {
    http_request request = read_request(arena, input);
    http_accepts_gzip(&request);
    hub_admit(hub, &request);
    if (!request.status && request.lane == HUB_BATCHES)
        hub_handle_batch(&(http_request *){&request}, 1);
    while (!request.status) hub_handle(&request);
    const pl_json *json = request.document ? NULL : pl_json_parse(arena, request.answer);
    const char *code = pl_json_text(pl_json_get(json, "code"), NULL);
    // This build has no page inside.
    fuzz_require(request.status < 500 || pl_text_is(code, "no-page"), request.answer.data);
    fuzz_require(request.status < 400 || code || http_header(&request, "Accept"),
                 "a refusal has a code");
    hub_finish(&request);
    return json;
}

static const char *member_of_answer(const char *input, const char *key) {
    return pl_json_text(pl_json_get(ask(&lasting, pl_bytes_of(input)), key), "");
}

static void finish(void) {
    db_link *db = hub_link(hub, &lasting);
    hub_audit_report report = hub_audit(db);
    fuzz_require(!db->fault, db->message);
    fuzz_require(!report.faults.count, report.faults.count ? report.faults.items[0] : "");
    hub_close(hub);
    static const char *const endings[] = {"", "-wal", "-shm"};
    for (int i = 0; i < PL_COUNT(endings); i++)
        unlink(pl_format(&lasting, "%s/hub.db%s", folder, endings[i]));
    rmdir(folder);
}

// The example of a kit that is played online, if this build has one. Gives something to trade.
static const char *publish_example(void) {
    const pl_kit *kit = pl_kits[0];
    for (const pl_kit *const *other = pl_kits; *other; other++)
        if ((*other)->online) kit = *other;
    pl_bytes example = pl_host_assets()->get(
        pl_host_assets(), pl_format(&lasting, "kits/%s/example.json", kit->name));
    const char *upload = pl_format(&lasting, "POST /api/games?listed=true\n\n%s", example.data);
    game_path = pl_format(&lasting, "/api/games/%s", member_of_answer(upload, "id"));
    pl_load_options options = pl_host_load_options();
    const pl_game *game = pl_host_open_bytes(&lasting, "game.json", example, &options);
    const pl_online_rules *rules = kit->online ? kit->online->rules(game->content) : NULL;
    for (int i = 0; rules && i < rules->goods.count; i++)
        if (rules->goods.items[i].tradable) return rules->goods.items[i].id;
    return "apple";
}

static void add_seeds(const char *item) {
    static const char *const seeds[] = {
        "POST @/play\nIdempotency-Key: a\n\n{\"script\":\"buy {item}\"}",
        "POST @/play\n\n{\"script\":\"train 1 shake\\nwait 0.1\\nplay left\\nstop\"}",
        "POST @/auctions\n\n{\"item\":\"{item}\",\"quantity\":1,\"price\":2,\"seconds\":3600}",
        "POST @/auctions/1/bids\n\n{\"amount\":3}",
        "POST @/auctions/1/bids\n\n{\"amount\":30}",
        "DELETE @/auctions/2",
        "GET @/auctions?search=a&type=food&page=1&limit=5",
        "GET @/auctions?mine=bids",
        "GET @/auctions/prices?item={item}",
        "POST @/competitions/running/entries\n\n{\"entrant\":\"c1\"}",
        "GET @/competitions/heats/1",
        "GET @/competitions/running/rankings",
        "POST @/scores\nX-Forwarded-For: 192.0.2.1, ::1\n\n{\"name\":\"A\",\"script\":\"wait 1\"}",
        "GET /api/games?page=1\nHost: hub\nX-Forwarded-Proto: https",
        "GET /assets/index.json\nAccept-Encoding: br, gzip;q=0.1\nIf-None-Match: W/\"0\"",
        "POST /api/games?name=a.json\n\n{}",
        "POST @/scores\n\n{\"name\":\"A\",\"script\":\"# version 1\\nwait 1\\n# version 2\"}",
        "GET @/scores?version=1",
        "POST /api/reports\nX-Forwarded-For: [::1]:80\n\n{\"name\":\"P0\",\"reason\":\"rude\"}",
        "GET /api/openapi.json",
        "GET /metrics",
    };
    for (int i = 0; i < PL_COUNT(seeds); i++)
        fuzz_seed(pl_bytes_of(pl_fill((pl_words){&lasting}, seeds[i], PL_SLOTS({"item", item}))));
}

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count, (void)words;
    fuzz_require(mkdtemp(folder) != NULL, "there is a folder for the database");
    hub_options options = {pl_format(&lasting, "%s/hub.db", folder), .listing = true,
                           .behind_proxy = true, .limits = hub_default_limits()};
    const char *failure =
        hub_set_limits(&lasting, &options.limits, "replay-ms=2,plays=1000000000,scores=1000000000");
    if (!failure) hub = hub_open(&lasting, &options, &failure);
    fuzz_require(hub != NULL, failure);
    add_seeds(publish_example());
    for (int i = 0; i < PL_COUNT(tokens); i++) {
        const char *sign_up = pl_format(
            &lasting, "POST /api/accounts\n\n{\"name\":\"P%d\",\"password\":\"a password\"}", i);
        tokens[i] = pl_format(&lasting, "Bearer %s", member_of_answer(sign_up, "token"));
    }
    return atexit(finish);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pl_arena arena = {0};
    ask(&arena, (pl_bytes){(const char *)data, size});
    pl_arena_free(&arena);
    return 0;
}
