// Competitions against other players: entering, results with their replays, and rankings.
#include "engine/online/client.h"
#include "engine/words.h"

#include <inttypes.h>

enum { RESULTS_ON_A_PAGE = 6, PODIUM = 3, RANKS_SHOWN = 20 };

static const pl_json *gathering_for(const pl_json *board, const pl_contest *contest) {
    const pl_json *heats = pl_json_get(board, "gathering");
    for (int i = 0; i < pl_json_count(heats); i++)
        if (pl_text_is(pl_text_in(pl_json_item(heats, i), "event"), contest->id))
            return pl_json_item(heats, i);
    return NULL;
}

static const char *gathering_words(pl_arena *arena, const pl_online_client *client,
                                   const pl_json *heat, bool *is_in) {
    const pl_json *players = pl_json_get(heat, "players");
    pl_texts names = {0};
    for (int i = 0; i < pl_json_count(players); i++) {
        const char *name = pl_json_text(pl_json_item(players, i), "");
        *is_in |= pl_text_is(name, client->name);
        *PL_PUSH(arena, names) = pl_text_is(name, client->name) ? "you" : name;
    }
    double left = pl_online_seconds_until(client, pl_json_get(heat, "startsAt"));
    return pl_format(arena, "%s, with %s",
                     left > 1 ? pl_format(arena, "Starts in %s", pl_words_duration(arena, left))
                              : "Starting",
                     pl_words_list(arena, names.items, names.count));
}

static const char *terms_words(pl_arena *arena, const pl_online_rules *rules,
                               const pl_contest *contest) {
    const char *fee = pl_parcels_words(arena, rules, contest->fee);
    const char *prize = pl_parcels_words(arena, rules, contest->headline);
    return pl_format(arena, "%s%s%s%s", *fee ? "Entry: " : "Free entry", fee,
                     *prize ? " · First prize: " : "", prize);
}

static void contest_card(pl_ui *ui, const pl_online_client *client, const pl_json *board,
                         int place) {
    pl_arena *arena = ui->arena;
    const pl_contest *contest = &client->rules->contests.items[place];
    const pl_json *heat = gathering_for(board, contest);
    bool is_in = false;
    PL_BEGIN(ui, PL_PANEL, pl_format(arena, "online-event-%s", contest->id), "card online-event");
    PL_ADD(ui, PL_LABEL, .style = "online-what", .text = contest->name, .detail = contest->help,
           .picture = contest->picture);
    pl_ui_text(ui, "small muted grow", "%s", terms_words(arena, client->rules, contest));
    if (heat) pl_ui_text(ui, "small good", "%s", gathering_words(arena, client, heat, &is_in));
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-join-%s", contest->id), "primary grow",
           .text = is_in ? "Entered" : "Enter",
           .label = pl_format(arena, "Enter %s", contest->name),
           .disabled = is_in ? "You are in the next heat." : NULL,
           .command = pl_format(arena, "@set online-joining %d", place));
    PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-ranks-%s", contest->id), "grow",
           .text = "Rankings", .label = pl_format(arena, "Rankings of %s", contest->name),
           .command = pl_format(arena, "@set online-ranks %d", place));
    pl_ui_end(ui);
    pl_ui_end(ui);
}

// The podium, and every player further down.
static void placings_view(pl_ui *ui, const pl_online_client *client, const pl_json *placings) {
    for (int i = 0; i < pl_json_count(placings); i++) {
        const pl_json *placing = pl_json_item(placings, i);
        const char *player = pl_text_in(placing, "player"), *name = pl_text_in(placing, "name");
        if (i >= PODIUM && !*player) continue;
        pl_ui_panel(ui, pl_text_is(player, client->name) ? "online-placing online-own"
                                                         : "online-placing");
        pl_ui_text(ui, "muted", "%d", i + 1);
        PL_ADD(ui, PL_LABEL, .style = "grow",
               .picture = pl_json_text(pl_json_get(placing, "picture"), NULL),
               .text = *player ? pl_format(ui->arena, "%s (%s)", name, player) : name);
        pl_ui_text(ui, "small muted", "%s", pl_text_in(placing, "result"));
        pl_ui_end(ui);
    }
}

static void result_card(pl_ui *ui, const pl_online_client *client, const pl_json *heat) {
    int place = pl_contest_named(client->rules, pl_text_in(heat, "event"));
    if (place < 0) return;
    const pl_contest *contest = &client->rules->contests.items[place];
    int64_t id = pl_int_in(heat, "id");
    bool is_secret = id == client->unwatched_heat;
    double age = -pl_online_seconds_until(client, pl_json_get(heat, "startsAt"));
    PL_BEGIN(ui, PL_PANEL, pl_format(ui->arena, "online-heat-%" PRId64, id), "card online-heat");
    pl_ui_panel(ui, "spread");
    PL_ADD(ui, PL_LABEL, .style = "online-what", .text = contest->name, .picture = contest->picture,
           .detail = is_secret ? "Your heat has run"
                     : age < 60
                         ? "Just now"
                         : pl_format(ui->arena, "%s ago", pl_words_duration(ui->arena, age)));
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-watch-%" PRId64, id),
           is_secret ? "primary" : NULL, .text = "Watch", .disabled = pl_online_busy(client),
           .label = pl_format(ui->arena, "Watch %s", contest->name),
           .command = pl_format(ui->arena, "@online watch %" PRId64, id));
    pl_ui_end(ui);
    if (!is_secret) placings_view(ui, client, pl_json_get(heat, "placings"));
    pl_ui_end(ui);
}

static void joining_view(pl_ui *ui, const pl_online_client *client, int place) {
    pl_arena *arena = ui->arena;
    const pl_contest *contest = &client->rules->contests.items[place];
    pl_candidates candidates = {0};
    client->kit->candidates(client->session->state, place, arena, &candidates);
    PL_BEGIN(ui, PL_DIALOG, "online-joining", "online-dialog", .text = contest->name,
             .picture = contest->picture, .command = "@set online-joining");
    pl_ui_text(ui, "small muted", "%s. A heat starts %s after its first entry, or when it is full.",
               terms_words(arena, client->rules, contest),
               pl_words_duration(arena, contest->gather_seconds));
    pl_ui_text(ui, NULL,
               candidates.count ? "Choose who takes part:" : "You have nobody to enter yet.");
    for (int i = 0; i < candidates.count; i++) {
        const pl_candidate *candidate = &candidates.items[i];
        PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-enter-%s", candidate->id), "online-good",
               .text = candidate->name, .detail = candidate->detail, .picture = candidate->picture,
               .disabled = candidate->disabled ? candidate->disabled : pl_online_busy(client),
               .command =
                   pl_format(arena, "@online enter %s %s", pl_command_quote(arena, contest->id),
                             pl_command_quote(arena, candidate->id)));
    }
    pl_ui_end(ui);
}

static void rankings_view(pl_ui *ui, pl_online_client *client, int place) {
    pl_arena *arena = ui->arena;
    const pl_contest *contest = &client->rules->contests.items[place];
    const char *path = pl_format(arena, "competitions/%s/rankings?limit=%d",
                                 pl_url_escape(arena, contest->id), RANKS_SHOWN);
    const pl_json *list = pl_online_doc(client, PL_DOC_RANKINGS, path, false);
    const pl_json *rows = pl_json_get(list, "rankings");
    PL_BEGIN(ui, PL_DIALOG, "online-rankings", "online-dialog", .text = contest->name,
             .picture = contest->picture, .command = "@set online-ranks");
    if (pl_json_count(rows)) {
        PL_BEGIN(ui, PL_GRID, .label = "Rankings");
        pl_online_row(ui, true, NULL, PL_NAMES("Player", "Heats", "Wins", "Points"));
        for (int i = 0; i < pl_json_count(rows); i++) {
            const pl_json *row = pl_json_item(rows, i);
            const char *name = pl_text_in(row, "name");
            pl_online_row(ui, false, pl_text_is(name, client->name) ? "online-own" : NULL,
                          PL_NAMES(pl_format(arena, "%d. %s", i + 1, name),
                                   pl_words_whole(arena, pl_int_in(row, "heats")),
                                   pl_words_whole(arena, pl_int_in(row, "wins")),
                                   pl_words_whole(arena, pl_int_in(row, "points"))));
        }
        pl_ui_end(ui);
    } else {
        pl_online_empty(ui, list, "Nobody has competed yet.");
    }
    pl_ui_text(ui, "small muted", "A heat gives one point, and one more for each entrant beaten.");
    pl_ui_end(ui);
}

static void results_view(pl_ui *ui, const pl_online_client *client, const pl_json *board,
                         bool unwatched) {
    const pl_json *heats = pl_json_get(board, "results");
    for (int i = 0; i < pl_json_count(heats); i++)
        if ((pl_int_in(pl_json_item(heats, i), "id") == client->unwatched_heat) == unwatched)
            result_card(ui, client, pl_json_item(heats, i));
}

void pl_contests_view(pl_ui *ui, pl_online_client *client) {
    const char *tab = pl_online_tabs(ui, "online-arena", "Contests",
                                     PL_NAMES("events", "Events", "results", "Results"));
    const char *path = pl_format(ui->arena, "competitions?limit=%d&page=%d", RESULTS_ON_A_PAGE,
                                 pl_view_get_int(ui->view, "online-page", 1));
    const pl_json *board = pl_online_doc(client, PL_DOC_CONTESTS, path, true);
    int count = client->rules->contests.count;
    bool shows_results = pl_text_is(tab, "results");
    results_view(ui, client, board, true);
    if (shows_results && !pl_json_count(pl_json_get(board, "results")))
        pl_online_empty(ui, board, "No heat has been run yet.");
    PL_BEGIN(ui, PL_PANEL, "online-board", "cards", "--column:19rem");
    if (shows_results) results_view(ui, client, board, false);
    for (int i = 0; !shows_results && i < count; i++) contest_card(ui, client, board, i);
    pl_ui_end(ui);
    if (shows_results) pl_online_pager(ui, board);
    int joining = pl_view_get_int(ui->view, "online-joining", -1);
    int ranks = pl_view_get_int(ui->view, "online-ranks", -1);
    if (joining >= 0 && joining < count) joining_view(ui, client, joining);
    if (ranks >= 0 && ranks < count) rankings_view(ui, client, ranks);
}

static void entered(pl_online_client *client, const pl_json *entry) {
    client->unwatched_heat = pl_int_in(entry, "heat");
    pl_view_set(&client->session->view, "online-joining", NULL);
    pl_event_toast(client->session->events, "good", NULL, "You are in the next heat.");
}

static void watch(pl_online_client *client, const pl_json *heat) {
    if (pl_int_in(heat, "id") == client->unwatched_heat) client->unwatched_heat = 0;
    const pl_json *replay = pl_json_get(heat, "replay");
    if (!replay) return;
    pl_arena_reset(&client->replay_arena);
    pl_writer copy = {.buf = {.arena = &client->replay_arena}};
    pl_write_json(&copy, NULL, replay);
    client->kit->watch(client->session,
                       pl_json_parse(&client->replay_arena, pl_buf_bytes(&copy.buf)));
}

bool pl_contests_input(pl_online_client *client, const pl_command *command) {
    pl_arena *arena = &client->scratch;
    const char *word = pl_url_escape(arena, command->count > 1 ? command->args[1] : "");
    if (pl_text_is(command->args[0], "watch")) {
        pl_online_send(client,
                       (pl_online_request){"GET", pl_format(arena, "competitions/heats/%s", word),
                                           NULL, watch});
        return true;
    }
    if (!pl_text_is(command->args[0], "enter") || command->count != 3) return false;
    pl_writer body = {.buf = {.arena = arena}};
    pl_begin_object(&body, NULL);
    pl_write_text(&body, "entrant", command->args[2]);
    pl_end_object(&body);
    pl_online_send(client,
                   (pl_online_request){"POST", pl_format(arena, "competitions/%s/entries", word),
                                       body.buf.data, entered});
    return true;
}
