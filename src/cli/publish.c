// playloom publish: uploads a game and prints its share link.
#include "base/hash.h"
#include "cli/cli.h"
#include "content/picture.h"
#include "engine/online/client.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_RECORD = 16 << 20, KEY_LENGTH = 32 };

typedef struct {
    const pl_call *call;
    const char *hub;
    const char *name;
    pl_bytes bytes;
    const char *record_path; // NULL if there is nowhere to keep the edit token
} upload;

typedef struct {
    int status;
    const pl_json *json;
    const char *failure;  // if there was no answer
    const char *redirect; // where the server points instead
} answer;

// A new link if `id` is NULL. `header` has the edit token, or for a new link the key.
static answer send_game(const upload *game, const char *id, const char *header) {
    pl_arena *arena = game->call->arena;
    const char *listed = pl_flag_on(game->call, "listed")     ? "&listed=true"
                         : pl_flag_on(game->call, "unlisted") ? "&listed=false"
                                                              : "";
    const char *url = pl_format(arena, "%s/api/games%s%s?name=%s%s", game->hub, id ? "/" : "",
                                id ? id : "", pl_url_escape(arena, game->name), listed);
    pl_response response = {0};
    const char *failure =
        pl_system_send(arena, id ? "PUT" : "POST", url, header, game->bytes, &response);
    if (failure) return (answer){.failure = failure};
    return (answer){.status = response.status,
                    .json = pl_json_parse(arena, response.body),
                    .redirect = response.redirect};
}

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

// NULL, or what went wrong.
static const char *write_private(pl_arena *arena, const char *path, pl_bytes bytes) {
    if (!path) return "there is no file to go with it";
    pl_system_write_privately(true);
    const char *failure = pl_create_file(arena, path, bytes);
    pl_system_write_privately(false);
    return failure;
}

// The key of an upload stays in a file until the hub has answered. So when an answer is lost,
// publishing again gets the link that was made, and makes no second one.
static const char *key_path(const upload *game) {
    return game->record_path ? pl_format(game->call->arena, "%s.key", game->record_path) : NULL;
}

// With links/ and playloom/, if they were made for it alone.
static void remove_key(pl_arena *arena, const char *path) {
    char *name = pl_text_copy(arena, path);
    for (int level = 0; level < 3 && pl_system_remove(name); level++) *strrchr(name, '/') = 0;
}

static answer create(const upload *game) {
    pl_arena *arena = game->call->arena;
    const char *path = key_path(game);
    pl_bytes key = {0};
    if (!path || pl_read_file(arena, path, KEY_LENGTH, &key) || key.size != KEY_LENGTH) {
        key =
            pl_bytes_of(pl_cli_random_text(arena, "abcdefghijkmnpqrstuvwxyz23456789", KEY_LENGTH));
        write_private(arena, path, key);
    }
    uint64_t digest = pl_hash(game->bytes.data, game->bytes.size, 0);
    answer got = send_game(
        game, NULL,
        pl_format(arena, "Idempotency-Key: %.*s-%016" PRIx64, KEY_LENGTH, key.data, digest));
    if (path && !got.failure && got.status < 500) remove_key(arena, path);
    return got;
}

static void keep_token(const upload *game, const pl_json *created) {
    pl_arena *arena = game->call->arena;
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_write_json(&out, NULL, created);
    const char *failure = write_private(arena, game->record_path, pl_buf_bytes(&out.buf));
    if (failure)
        pl_cli_fail(game->call, "the edit token is not kept (%s). It is %s", failure,
                    pl_json_text(pl_json_get(created, "editToken"), ""));
}

// Only what a game can use leaves the machine: no notes, keys or other files of the folder.
static const char *pack(upload *into, const pl_game *game, const char *path) {
    pl_arena *arena = into->call->arena;
    into->name = game->files.name;
    if (game->files.single) {
        into->bytes = game->files.list.items[0].bytes;
        return NULL;
    }
    if (pl_system_entry(path, true).kind == PL_FILE_ENTRY)
        return pl_read_file(arena, path, (size_t)2 * PL_MAX_GAME_BYTES, &into->bytes);
    pl_files used = {.arena = arena, .name = game->files.name};
    for (int i = 0; i < game->files.list.count; i++) {
        const pl_file *file = &game->files.list.items[i];
        if (pl_media_type(file->path) || pl_text_ends(file->path, ".json") ||
            pl_text_ends(file->path, ".jsonc"))
            *PL_PUSH(arena, used.list) = *file;
    }
    into->name = pl_format(arena, "%s.zip", game->files.name);
    into->bytes = pl_host_zip(arena, &used);
    return NULL;
}

static answer update_or_create(const upload *game) {
    pl_arena *arena = game->call->arena;
    pl_bytes kept = {0};
    const pl_json *record = NULL;
    if (game->record_path && !pl_flag_on(game->call, "new") &&
        !pl_read_file(arena, game->record_path, MAX_RECORD, &kept))
        record = pl_json_parse(arena, kept);
    const char *id = pl_json_text(pl_json_get(record, "id"), NULL);
    if (id) {
        const char *token = pl_json_text(pl_json_get(record, "editToken"), "");
        answer got = send_game(game, id, pl_format(arena, "Authorization: Bearer %s", token));
        if (!pl_text_is(pl_json_text(pl_json_get(got.json, "code"), ""), "no-such-game"))
            return got;
        pl_cli_fail(game->call, "the earlier link has been removed, so this is a new one");
    }
    return create(game);
}

static int report_refusal(const upload *game, const answer *got) {
    if (got->failure)
        return pl_cli_fail(game->call, "cannot reach %s: %s", game->hub, got->failure);
    if (got->redirect) {
        const char *route = strstr(got->redirect, "/api/games");
        if (!route)
            return pl_cli_fail(game->call, "%s redirects to %s, which is no hub's address",
                               game->hub, got->redirect);
        return pl_cli_fail(game->call,
                           "%s redirects elsewhere. If you trust that address, use --to %.*s",
                           game->hub, (int)(route - got->redirect), got->redirect);
    }
    const char *error = pl_json_text(pl_json_get(got->json, "error"), NULL);
    if (!error)
        return pl_cli_fail(game->call, "%s does not answer as a hub does (status %d)", game->hub,
                           got->status);
    pl_cli_fail(game->call, "the hub refuses: %s", error);
    const pl_json *problems = pl_json_get(got->json, "problems");
    for (int i = 0; i < pl_json_count(problems); i++)
        pl_cli_fail(game->call, "%s",
                    pl_json_text(pl_json_get(pl_json_item(problems, i), "message"), ""));
    return got->status == 413 || got->status == 422 ? PL_EXIT_ERRORS : PL_EXIT_MISUSE;
}

static int publish(pl_call *call) {
    const char *path = call->args.items[0], *to = pl_flag_text(call, "to");
    if (!pl_text_starts(to, "http://") && !pl_text_starts(to, "https://"))
        return pl_cli_fail(call, "--to must begin with https:// or http://");
    const pl_game *game = pl_cli_open(call, path, false);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, false);
    upload sent = {call, pl_text_slice(call->arena, to, strlen(to) - pl_text_ends(to, "/"))};
    sent.record_path = record_path(call->arena, sent.hub, path);
    const char *failure = pack(&sent, game, path);
    if (failure) return pl_cli_fail(call, "%s", failure);

    answer got = update_or_create(&sent);
    const char *url = pl_json_text(pl_json_get(got.json, "url"), NULL);
    if (got.failure || got.status / 100 != 2 || !url) return report_refusal(&sent, &got);
    if (got.status == 201) keep_token(&sent, got.json);
    if (pl_flag_on(call, "listed") && !pl_json_bool(pl_json_get(got.json, "listed"), false))
        pl_cli_fail(call, "this hub lists no games, but the link works");
    if (pl_json_bool(pl_json_get(got.json, "newBoard"), false))
        pl_cli_fail(call, "the rules have changed, so a new leaderboard begins; the old one stays");
    printf("%s\n", url);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_publish_command = {
    .name = "publish",
    .usage = "GAME",
    .summary = "upload a game to a hub, and print its share link",
    .details = "The edit token is kept in ~/.config/playloom/links, so publishing the same path "
               "again updates that link.",
    .example = "playloom publish orchard.json --to http://127.0.0.1:8080",
    .flags = PL_FLAGS({"to", "URL", "the hub", .required = true},
                      {"listed", NULL, "show it in the hub's gallery"},
                      {"unlisted", NULL, "take it out of the gallery"},
                      {"new", NULL, "make a new link, and leave the earlier one as it is"}),
    .run = publish,
};
