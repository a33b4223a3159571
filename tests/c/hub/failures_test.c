// Requests whose allocations and disk writes fail at each point in turn. ASan finds what leaks.
#include "host/host.h"
#include "hub/sharing/cache.h"
#include "kits/registry.h"
#include "local.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *pebbles(int cost) {
    return test_json(
        pl_format(test_arena(),
                  "{'id': 'p', 'title': 'P',"
                  " 'resources': [{'id': 'pebbles', 'name': 'P', 'startsVisible': true}],"
                  " 'actions': [{'id': 'pick', 'name': 'P', 'gives': {'pebbles': 1}}],"
                  " 'upgrades': [{'id': 'cairn', 'name': 'C', 'cost': {'pebbles': %d}}],"
                  " 'goal': {'upgrade': 'cairn'}}",
                  cost));
}

static const char market[] =
    "{'kit': 'hatchery', 'files': {"
    "'game.jsonc': {'kit': 'hatchery', 'start': {'items': {'coins': 900000}}},"
    "'content/eggs/e.jsonc': {'id': 'e', 'days': 3, 'price': {'coins': 5},"
    " 'hatches': {'creature': 'c'}},"
    "'content/creatures/c.jsonc': {'id': 'c'},"
    "'content/items/apple.jsonc': {'id': 'apple', 'type': 'food', 'price': {'coins': 4},"
    " 'restores': {'food': 40}}}}";

typedef struct {
    const char *api, *token;
} link_to_game;

static link_to_game publish(const char *source) {
    http_request done = ask(test_arena(), "POST", "/api/games", source, NULL);
    assert_int_equal(done.status, 201);
    return (link_to_game){pl_format(test_arena(), "/api/games/%s", answer_text(done, "id")),
                          answer_text(done, "editToken")};
}

static bool give_up(void *has_failed) {
    *(bool *)has_failed = true;
    return true;
}

// Abandons the request at that step, and lets the hub go on as it does when a budget is outgrown.
// False if the request has fewer steps.
static bool ask_failing_at(int64_t step, http_request request, int status) {
    pl_arena arena = {0};
    bool has_failed = false;
    request.arena = &arena;
    hub_admit(hub, &request);
    hub_handle_within(&request, &(pl_budget){SIZE_MAX, give_up, &has_failed, step});
    if (has_failed) assert_int_equal(request.lane, HUB_LARGE);
    finish_request(&request);
    assert_int_equal(request.status, status);
    pl_arena_free(&arena);
    return has_failed;
}

// Every step of the first 300, and then ever wider strides, to keep the test short.
// PLAYLOOM_EVERY_STEP=1 leaves none out.
static int64_t after(int64_t step) {
    return step + 1 + (getenv("PLAYLOOM_EVERY_STEP") ? 0 : step / 300);
}

#define REQUEST(...) new_request(test_arena(), __VA_ARGS__)

TEST(an_upload_that_is_abandoned_anywhere_stores_one_game) {
    if (!pl_tools_named("idle")) skip();
    int64_t games = hub_number("SELECT COUNT(*) FROM games") + 1;
    http_request upload = REQUEST("POST", "/api/games", pebbles(3), NULL);
    for (int64_t step = 1; ask_failing_at(step, upload, 201); step = after(step)) games++;
    assert_true(games > 300);
    assert_int_equal(hub_number("SELECT COUNT(*) FROM games"), games);
    assert_int_equal(hub_number("SELECT COUNT(*) FROM sources"), games);
    assert_int_equal(hub_number("SELECT SUM(count) FROM attempts"), games);
}

TEST(a_score_across_an_update_that_is_abandoned_anywhere_makes_one_row) {
    if (!pl_tools_named("idle")) skip();
    link_to_game game = publish(pebbles(3));
    assert_int_equal(ask(test_arena(), "PUT", game.api, pebbles(4), game.token).status, 200);
    const char *url = pl_format(test_arena(), "%s/scores", game.api);
    int64_t scores = 0;
    for (int64_t step = 1;; step = after(step) + step / 100) {
        const char *body =
            pl_format(test_arena(),
                      "{\"name\": \"n%d\", \"script\": \"# version 1\\nclick pick 2\\n"
                      "# version 2\\nclick pick 2\\nbuy cairn\"}",
                      (int)++scores);
        if (!ask_failing_at(step, REQUEST("POST", url, body, NULL), 201)) break;
    }
    assert_int_equal(hub_number("SELECT COUNT(*) FROM scores"), scores);
}

typedef struct {
    const char *name;
    pl_bytes bytes;
} stored;

static void open_and_play(void *context) {
    const stored *source = context;
    pl_arena arena = {0};
    const pl_game *game = hub_open_stored(&arena, source->name, source->bytes);
    pl_session *session = pl_session_new(game, &(pl_start){.seed = 1});
    pl_writer save = {.buf = {.arena = &arena}};
    pl_session_save(session, &save);
    pl_session_load(session, &arena, pl_buf_bytes(&save.buf));
    pl_session_free(session);
    hub_write_page(game, &(hub_game){.id = "id", .version = 1}, NULL, &(pl_buf){.arena = &arena},
                   NULL);
    pl_arena_free(&arena);
}

// As a zip with its pictures, which takes in the libraries that loading uses.
TEST(every_kit_can_be_abandoned_while_it_loads_starts_and_builds_its_page) {
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) {
        const char *path = pl_format(test_arena(), "games/%s/starter%s", (*kit)->name,
                                     (*kit)->single_file ? ".json" : "");
        const pl_files *files = &test_open(path)->given;
        stored source = {"game", files->single ? files->list.items[0].bytes
                                               : pl_host_zip(test_arena(), files)};
        bool has_failed = true;
        int failures = 0;
        for (int64_t step = 1; has_failed; step += 1 + step / 25) {
            has_failed = false;
            pl_within(&(pl_budget){SIZE_MAX, give_up, &has_failed, step}, open_and_play, &source);
            failures += has_failed;
        }
        assert_true(failures > 50);
    }
}

TEST(a_purchase_that_is_abandoned_anywhere_happens_once) {
    if (!pl_tools_named("hatchery")) skip();
    link_to_game game = publish(test_json(market));
    const char *credentials = test_json("{'name': 'Ann', 'password': 'a password'}");
    const char *token =
        answer_text(ask(test_arena(), "POST", "/api/accounts", credentials, NULL), "token");
    const char *url = pl_format(test_arena(), "%s/play", game.api);
    http_request purchase = REQUEST("POST", url, test_json("{'script': 'buy apple'}"), token);
    int64_t apples = 1;
    for (int64_t step = 1; ask_failing_at(step, purchase, 200); step = after(step)) apples++;
    const pl_json *view =
        pl_json_parse(test_arena(), ask(test_arena(), "GET", url, "", token).answer);
    assert_int_equal(pl_json_int(pl_json_path(view, "holdings.apple"), 0), apples);
    assert_int_equal(hub_audit(hub_link(hub, test_arena())).faults.count, 0);
}

TEST(a_download_that_is_abandoned_anywhere_is_made_later) {
    if (!pl_tools_named("idle")) skip();
    for (int64_t step = 1;; step++) {
        const char *url = pl_format(test_arena(), "%s/source", publish(pebbles(3)).api);
        if (!ask_failing_at(step, REQUEST("GET", url, "", NULL), 200)) break;
    }
}

// SQLite's writes go through this, as on a disk that takes so many more and is then full. Each
// part of the reserve that is spent makes room for some more.
static int64_t writes_left = INT64_MAX, reserve_size;

static int64_t size_of_reserve(void) {
    struct stat status = {0};
    stat(pl_format(test_arena(), "%s/hub.db-reserve", hub_folder), &status);
    return status.st_size;
}

static ssize_t write_to_small_disk(int file, const void *data, size_t size, off_t offset) {
    if (writes_left == 0 && size_of_reserve() < reserve_size) {
        writes_left = (reserve_size - size_of_reserve()) / 4096;
        reserve_size = size_of_reserve();
    }
    if (writes_left == 0) {
        errno = ENOSPC;
        return -1;
    }
    writes_left--;
    return pwrite(file, data, size, offset);
}

static void use_small_disk(void) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_to_small_disk);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_to_small_disk);
}

static http_request ask_with_room_for(int64_t writes, http_request request) {
    writes_left = writes;
    hub_admit(hub, &request);
    finish_request(&request);
    writes_left = INT64_MAX;
    return request;
}

TEST(an_update_on_a_disk_that_fills_anywhere_changes_all_or_nothing) {
    if (!pl_tools_named("idle")) skip();
    use_small_disk();
    link_to_game game = publish(pebbles(3));
    int64_t rulesets = hub_number("SELECT COUNT(*) FROM rulesets"), writes = 0;
    for (;; writes++) {
        http_request done =
            ask_with_room_for(writes, REQUEST("PUT", game.api, pebbles(4), game.token));
        if (done.status == 200) break;
        assert_string_equal(answer_text(done, "code"), "disk-full");
        assert_int_equal(hub_number("SELECT COUNT(*) FROM rulesets"), rulesets);
        assert_contains(ask(test_arena(), "GET", game.api, "", NULL).answer.data, "\"version\":1,");
    }
    assert_true(writes > 5);
    assert_int_equal(hub_number("SELECT COUNT(*) FROM rulesets"), rulesets + 1);
}

TEST(on_a_full_disk_the_hub_is_unhealthy_and_a_game_can_still_be_removed) {
    if (!pl_tools_named("idle")) skip();
    use_small_disk();
    link_to_game game = publish(pebbles(3));
    db_keep_reserve(hub->source);
    reserve_size = size_of_reserve();
    assert_int_equal(ask_with_room_for(0, REQUEST("GET", "/healthz", "", NULL)).status, 503);
    assert_int_equal(ask_with_room_for(0, REQUEST("DELETE", game.api, "", game.token)).status, 204);
    assert_int_equal(ask(test_arena(), "GET", game.api, "", NULL).status, 404);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        T(an_upload_that_is_abandoned_anywhere_stores_one_game),
        T(a_score_across_an_update_that_is_abandoned_anywhere_makes_one_row),
        T(every_kit_can_be_abandoned_while_it_loads_starts_and_builds_its_page),
        T(a_purchase_that_is_abandoned_anywhere_happens_once),
        T(a_download_that_is_abandoned_anywhere_is_made_later),
        T(an_update_on_a_disk_that_fills_anywhere_changes_all_or_nothing),
        T(on_a_full_disk_the_hub_is_unhealthy_and_a_game_can_still_be_removed),
    };
    return cmocka_run_group_tests(tests, open_local_hub, close_local_hub);
}
