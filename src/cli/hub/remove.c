// playloom remove: takes something off a hub.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"
#include "content/suggest.h"
#include "engine/words.h"
#include "hub/operator.h"

#include <stdio.h>
#include <string.h>

enum { GAME, ADDRESS, NAME, SCORES, ACCOUNT, REPORT, KIND_COUNT };
static const char *const kinds[] = {"game", "address", "name", "scores", "account", "report", NULL};

typedef struct {
    int games, scores, accounts, reports;
} removed;

// A share link stands for its id, whatever a chat has added after it.
static const char *game_id(pl_arena *arena, const char *text) {
    const char *route = text ? strstr(text, "/g/") : NULL;
    if (!route) return text && strrchr(text, '/') ? strrchr(text, '/') + 1 : text;
    const char *id = route + strlen("/g/");
    return pl_text_slice(arena, id, strcspn(id, "/?#"));
}

static removed remove_once(db_link *db, int kind, const char *which, const char *game) {
    removed gone = {0};
    int64_t id = 0;
    db_begin(db);
    if (kind == GAME) gone.games = hub_remove_game(db, game_id(db->arena, which));
    if (kind == ADDRESS) gone.games = hub_remove_games_from(db, which);
    if (kind == NAME || kind == ACCOUNT) gone.accounts = hub_remove_account(db, which);
    if (kind == NAME || kind == SCORES)
        gone.scores = hub_remove_scores(db, which, game_id(db->arena, game));
    if (kind == REPORT && pl_parse_int(which, &id)) gone.reports = hub_remove_report(db, id);
    db_commit(db);
    return gone;
}

static void print_count(pl_arena *arena, int count, const char *one, const char *many) {
    if (count) printf("Removed %s.\n", pl_words_count(arena, count, one, many));
}

int pl_cli_remove(pl_call *call) {
    const char *which = call->args.items[1], *game = pl_flag_text(call, "game");
    int kind = pl_text_index(kinds, call->args.items[0]);
    if (kind < 0)
        return pl_cli_fail(call, "cannot remove a \"%s\": choose %s", call->args.items[0],
                           pl_choices_text(call->arena, kinds, KIND_COUNT));
    if (game && kind != SCORES) return pl_cli_fail(call, "--game goes only with \"scores\"");
    db_link db;
    if (!pl_cli_open_database(call, &db)) return PL_EXIT_MISUSE;
    removed gone = remove_once(&db, kind, which, game);
    while (db.fault == DB_FULL && db_spend_reserve(db.source)) {
        db_recover(&db);
        gone = remove_once(&db, kind, which, game);
    }
    if (!pl_cli_close_database(call, &db)) return PL_EXIT_MISUSE;
    print_count(call->arena, gone.games, "game", "games");
    print_count(call->arena, gone.accounts, "account", "accounts");
    print_count(call->arena, gone.scores, "score", "scores");
    print_count(call->arena, gone.reports, "report", "reports");
    if (gone.games || gone.accounts || gone.scores || gone.reports) return PL_EXIT_FINE;
    pl_cli_fail(call, "the hub has nothing under the %s \"%s\"",
                kinds[kind == SCORES || kind == ACCOUNT ? NAME : kind], which);
    return PL_EXIT_ERRORS;
}
