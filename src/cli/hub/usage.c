// playloom usage: what takes the space on a hub.
#include "cli/hub/commands.h"
#include "cli/hub/database.h"
#include "hub/operator.h"

#include <inttypes.h>

static void write_game(pl_writer *out, const hub_game_usage *game) {
    pl_begin_object(out, NULL);
    pl_write_text(out, "id", game->id);
    pl_write_text(out, "title", game->title);
    pl_write_text(out, "address", game->address);
    pl_write_int(out, "bytes", game->bytes);
    pl_write_int(out, "sourceBytes", game->source_bytes);
    pl_write_int(out, "earlierBytes", game->earlier_bytes);
    pl_write_int(out, "scores", game->scores);
    pl_write_int(out, "players", game->players);
    pl_write_int(out, "movements", game->movements);
    pl_end_object(out);
}

static void print_json(pl_arena *arena, const hub_usage *usage) {
    pl_writer out = {.buf = {.arena = arena}, .pretty = true};
    pl_begin_object(&out, NULL);
    pl_write_int(&out, "databaseBytes", usage->database_bytes);
    pl_write_int(&out, "sourceBytes", usage->source_bytes);
    pl_write_int(&out, "earlierBytes", usage->earlier_bytes);
    pl_write_int(&out, "games", usage->games);
    pl_write_int(&out, "scores", usage->scores);
    pl_write_int(&out, "accounts", usage->accounts);
    pl_write_int(&out, "movements", usage->movements);
    pl_write_int(&out, "reports", usage->reports);
    pl_begin_array(&out, "largestGames");
    for (int i = 0; i < usage->largest_games.count; i++)
        write_game(&out, &usage->largest_games.items[i]);
    pl_end_array(&out);
    pl_begin_array(&out, "largestAddresses");
    for (int i = 0; i < usage->largest_addresses.count; i++) {
        const hub_address_usage *from = &usage->largest_addresses.items[i];
        pl_begin_object(&out, NULL);
        pl_write_text(&out, "address", from->address);
        pl_write_int(&out, "games", from->games);
        pl_write_int(&out, "bytes", from->bytes);
        pl_end_object(&out);
    }
    pl_end_array(&out);
    pl_end_object(&out);
    pl_cli_print_json(&out);
}

static const char *size_text(pl_arena *arena, int64_t bytes) {
    if (bytes < 1 << 20) return pl_format(arena, "%.1f KiB", (double)bytes / (1 << 10));
    return pl_format(arena, "%.1f MiB", (double)bytes / (1 << 20));
}

static void print_tables(pl_arena *arena, const hub_usage *usage) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out,
                  "The database takes %s. Games are %s of that, and their earlier versions %s.\n",
                  size_text(arena, usage->database_bytes), size_text(arena, usage->source_bytes),
                  size_text(arena, usage->earlier_bytes));
    pl_buf_format(&out,
                  "Games: %" PRId64 ", scores: %" PRId64 ", accounts: %" PRId64
                  ", ledger rows: %" PRId64 ", reports: %" PRId64 "\n",
                  usage->games, usage->scores, usage->accounts, usage->movements, usage->reports);
    if (usage->largest_games.count)
        pl_buf_format(&out, "\n%-20s%12s%8s%9s  %s\n", "game", "about", "scores", "players",
                      "title");
    for (int i = 0; i < usage->largest_games.count; i++) {
        const hub_game_usage *game = &usage->largest_games.items[i];
        pl_buf_format(&out, "%-20s%12s%8" PRId64 "%9" PRId64 "  %s\n", game->id,
                      size_text(arena, game->bytes), game->scores, game->players,
                      pl_json_quote(arena, game->title));
    }
    if (usage->largest_addresses.count)
        pl_buf_format(&out, "\n%-20s%12s%8s\n", "address", "size", "games");
    for (int i = 0; i < usage->largest_addresses.count; i++) {
        const hub_address_usage *from = &usage->largest_addresses.items[i];
        pl_buf_format(&out, "%-20s%12s%8" PRId64 "\n", from->address, size_text(arena, from->bytes),
                      from->games);
    }
    pl_cli_print(&out);
}

int pl_cli_usage(pl_call *call) {
    int top = 10;
    db_link db;
    if (!pl_flag_int(call, "top", 1, 100000, &top) || !pl_cli_open_database(call, &db))
        return PL_EXIT_MISUSE;
    hub_usage usage = hub_measure_usage(&db, top);
    if (!pl_cli_close_database(call, &db)) return PL_EXIT_MISUSE;
    if (pl_flag_on(call, "json"))
        print_json(call->arena, &usage);
    else
        print_tables(call->arena, &usage);
    return PL_EXIT_FINE;
}
