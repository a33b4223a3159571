// playloom publish: uploads a game and prints its share link.
#include "base/hash.h"
#include "cli/links.h"
#include "content/picture.h"
#include "engine/online/client.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { KEY_LENGTH = 32 };

typedef struct {
    const pl_call *call;
    pl_link link;
    const char *name;
    pl_bytes bytes;
} upload;

// A new link if `id` is NULL. `header` has the edit token, or for a new link the key.
static pl_answer send_game(const upload *game, const char *id, const char *header) {
    pl_arena *arena = game->call->arena;
    const char *listed = pl_flag_on(game->call, "listed")     ? "&listed=true"
                         : pl_flag_on(game->call, "unlisted") ? "&listed=false"
                                                              : "";
    const char *route = pl_format(arena, "%s%s?name=%s%s", id ? "/" : "", id ? id : "",
                                  pl_url_escape(arena, game->name), listed);
    return pl_link_send(&game->link, id ? "PUT" : "POST", route, header, game->bytes);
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
    return game->link.record_path ? pl_format(game->call->arena, "%s.key", game->link.record_path)
                                  : NULL;
}

// With links/ and playloom/, if they were made for it alone.
static void remove_key(pl_arena *arena, const char *path) {
    char *name = pl_text_copy(arena, path);
    for (int level = 0; level < 3 && pl_system_remove(name); level++) *strrchr(name, '/') = 0;
}

static pl_answer create(const upload *game) {
    pl_arena *arena = game->call->arena;
    const char *path = key_path(game);
    pl_bytes key = {0};
    if (!path || pl_read_file(arena, path, KEY_LENGTH, &key) || key.size != KEY_LENGTH) {
        key =
            pl_bytes_of(pl_cli_random_text(arena, "abcdefghijkmnpqrstuvwxyz23456789", KEY_LENGTH));
        write_private(arena, path, key);
    }
    uint64_t digest = pl_hash(game->bytes.data, game->bytes.size, 0);
    pl_answer got = send_game(
        game, NULL,
        pl_format(arena, "Idempotency-Key: %.*s-%016" PRIx64, KEY_LENGTH, key.data, digest));
    if (path && !got.failure && got.status < 500) remove_key(arena, path);
    return got;
}

static void keep_token(const upload *game, const pl_json *created) {
    pl_arena *arena = game->call->arena;
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_write_json(&out, NULL, created);
    const char *failure = write_private(arena, game->link.record_path, pl_buf_bytes(&out.buf));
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

static pl_answer update_or_create(const upload *game) {
    if (game->link.id && !pl_flag_on(game->call, "new")) {
        pl_answer got = send_game(game, game->link.id, game->link.authorization);
        if (!pl_text_is(pl_json_text(pl_json_get(got.json, "code"), ""), "no-such-game"))
            return got;
        pl_cli_fail(game->call, "the earlier link has been removed, so this is a new one");
    }
    return create(game);
}

static int publish(pl_call *call) {
    const char *path = call->args.items[0];
    upload sent = {call};
    if (!pl_link_find(call, path, &sent.link)) return PL_EXIT_MISUSE;
    const pl_game *game = pl_cli_open(call, path, false);
    if (!game) return PL_EXIT_MISUSE;
    if (!game->content) return pl_cli_refuse_game(call, game, false);
    const char *failure = pack(&sent, game, path);
    if (failure) return pl_cli_fail(call, "%s", failure);

    pl_answer got = update_or_create(&sent);
    const char *url = pl_json_text(pl_json_get(got.json, "url"), NULL);
    if (got.failure || got.status / 100 != 2 || !url)
        return pl_link_report_refusal(&sent.link, &got);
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
