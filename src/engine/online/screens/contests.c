// Competitions against other players: entering, results with their replays, and rankings.
#include "engine/online/screens/screens.h"

#include <inttypes.h>

enum { RESULTS_ON_A_PAGE = 6, PODIUM = 3, RANKS_SHOWN = 20 };

static const pl_json *gathering_for(const pl_json *board, const pl_contest *contest) {
    const pl_json *heats = pl_json_get(board, "gathering");
    for (int i = 0; i < pl_json_count(heats); i++)
        if (pl_text_is(pl_text_in(pl_json_item(heats, i), "event"), contest->id))
            return pl_json_item(heats, i);
    return NULL;
}

static const char *gathering_words(const pl_ui *ui, const pl_online_client *client,
                                   const pl_json *heat, bool *is_in) {
    const pl_json *players = pl_json_get(heat, "players");
    pl_texts names = {0};
    for (int i = 0; i < pl_json_count(players); i++) {
        const char *name = pl_json_text(pl_json_item(players, i), "");
        *is_in |= pl_text_is(name, client->name);
        *PL_PUSH(ui->arena, names) =
            pl_text_is(name, client->name) ? PL_SAY(ui->words, ONLINE_HEAT_YOU) : name;
    }
    double left = pl_online_seconds_until(client, pl_json_get(heat, "startsAt"));
    return PL_SAY(ui->words, left > 1 ? ONLINE_HEAT_STARTS : ONLINE_HEAT_STARTING,
                  {"time", pl_say_duration(ui->words, PL_MAX(left, 0.0))},
                  {"names", pl_say_list(ui->words, names.items, names.count)});
}

static const char *terms_words(const pl_ui *ui, const pl_online_rules *rules,
                               const pl_contest *contest) {
    const char *fee = pl_parcels_words(ui->arena, rules, contest->fee);
    const char *prize = pl_parcels_words(ui->arena, rules, contest->headline);
    const char *entry = PL_SAY(ui->words, *fee ? ONLINE_HEAT_FEE : ONLINE_HEAT_FREE, {"fee", fee});
    return *prize ? PL_SAY(ui->words, ONLINE_HEAT_PRIZE, {"entry", entry}, {"prize", prize})
                  : entry;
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
    pl_ui_label(ui, "small muted grow", terms_words(ui, client->rules, contest));
    if (heat) pl_ui_label(ui, "small good", gathering_words(ui, client, heat, &is_in));
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-join-%s", contest->id), "primary grow",
           .text = is_in ? PL_SAY(ui->words, ONLINE_HEAT_ENTERED)
                         : PL_SAY(ui->words, ONLINE_HEAT_ENTER),
           .label = PL_SAY(ui->words, ONLINE_HEAT_ENTER_EVENT, {"name", contest->name}),
           .disabled = is_in ? PL_SAY(ui->words, ONLINE_HEAT_IS_IN) : NULL,
           .command = pl_format(arena, "@set online-joining %d", place));
    PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-ranks-%s", contest->id), "grow",
           .text = PL_SAY(ui->words, ONLINE_RANKS_TITLE),
           .label = PL_SAY(ui->words, ONLINE_RANKS_OF, {"name", contest->name}),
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
        pl_ui_label(ui, "muted", pl_say_whole(ui->words, i + 1));
        PL_ADD(ui, PL_LABEL, .style = "grow",
               .picture = pl_json_text(pl_json_get(placing, "picture"), NULL),
               .text = *player ? PL_SAY(ui->words, ONLINE_HEAT_ENTRANT, {"name", name},
                                        {"player", player})
                               : name);
        pl_ui_label(ui, "small muted", pl_text_in(placing, "result"));
        pl_ui_end(ui);
    }
}

static void result_card(pl_ui *ui, const pl_online_client *client, const pl_json *heat) {
    int place = pl_contest_named(client->rules, pl_text_in(heat, "event"));
    if (place < 0) return;
    const pl_contest *contest = &client->rules->contests.items[place];
    int64_t id = pl_int_in(heat, "id");
    bool is_secret = id == client->unwatched_heat;
    PL_BEGIN(ui, PL_PANEL, pl_format(ui->arena, "online-heat-%" PRId64, id), "card online-heat");
    pl_ui_panel(ui, "spread");
    PL_ADD(ui, PL_LABEL, .style = "online-what", .text = contest->name, .picture = contest->picture,
           .detail = is_secret ? PL_SAY(ui->words, ONLINE_HEAT_HAS_RUN)
                               : pl_online_ago(ui, client, pl_json_get(heat, "startsAt")));
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-watch-%" PRId64, id),
           is_secret ? "primary" : NULL, .text = PL_SAY(ui->words, ONLINE_HEAT_WATCH),
           .disabled = pl_online_busy(ui, client),
           .label = PL_SAY(ui->words, ONLINE_HEAT_WATCH_EVENT, {"name", contest->name}),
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
    pl_ui_label(ui, "small muted", terms_words(ui, client->rules, contest));
    pl_ui_label(ui, "small muted",
                PL_SAY(ui->words, ONLINE_HEAT_START_RULE,
                       {"time", pl_say_duration(ui->words, contest->gather_seconds)}));
    pl_ui_label(ui, NULL,
                PL_SAY(ui->words, candidates.count ? ONLINE_HEAT_CHOOSE : ONLINE_HEAT_NOBODY));
    for (int i = 0; i < candidates.count; i++) {
        const pl_candidate *candidate = &candidates.items[i];
        PL_ADD(ui, PL_BUTTON, pl_format(arena, "online-enter-%s", candidate->id), "online-good",
               .text = candidate->name, .detail = candidate->detail, .picture = candidate->picture,
               .disabled = candidate->disabled ? candidate->disabled : pl_online_busy(ui, client),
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
        PL_BEGIN(ui, PL_GRID, .style = "online-ranks",
                 .label = PL_SAY(ui->words, ONLINE_RANKS_TITLE));
        pl_online_row(
            ui, true, NULL,
            PL_NAMES(PL_SAY(ui->words, ONLINE_RANKS_PLAYER), PL_SAY(ui->words, ONLINE_RANKS_HEATS),
                     PL_SAY(ui->words, ONLINE_RANKS_WINS), PL_SAY(ui->words, ONLINE_RANKS_POINTS)));
        for (int i = 0; i < pl_json_count(rows); i++) {
            const pl_json *row = pl_json_item(rows, i);
            const char *name = pl_online_player(ui, row, "name");
            pl_online_row(ui, false, pl_text_is(name, client->name) ? "online-own" : NULL,
                          PL_NAMES(PL_SAY(ui->words, ONLINE_RANKS_PLACE, {"n", .number = i + 1},
                                          {"name", name}),
                                   pl_say_whole(ui->words, pl_int_in(row, "heats")),
                                   pl_say_whole(ui->words, pl_int_in(row, "wins")),
                                   pl_say_whole(ui->words, pl_int_in(row, "points"))));
        }
        pl_ui_end(ui);
    } else {
        pl_online_empty(ui, list, ONLINE_RANKS_NONE);
    }
    pl_ui_label(ui, "small muted", PL_SAY(ui->words, ONLINE_RANKS_RULE));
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
    static const pl_online_tab tabs[] = {
        {"events", ONLINE_EVENTS}, {"results", ONLINE_RESULTS}, {0}};
    const char *tab = pl_online_tabs(ui, "online-arena", ONLINE_CONTESTS, tabs);
    const char *path = pl_format(ui->arena, "competitions?limit=%d&page=%d", RESULTS_ON_A_PAGE,
                                 pl_online_page_number(ui));
    const pl_json *board = pl_online_doc(client, PL_DOC_CONTESTS, path, true);
    int count = client->rules->contests.count;
    bool shows_results = pl_text_is(tab, "results");
    results_view(ui, client, board, true);
    if (shows_results && !pl_json_count(pl_json_get(board, "results")))
        pl_online_empty(ui, board, ONLINE_HEAT_NONE);
    PL_BEGIN(ui, PL_PANEL, "online-board", "cards", "--column:19rem");
    if (shows_results) results_view(ui, client, board, false);
    for (int i = 0; !shows_results && i < count; i++) contest_card(ui, client, board, i);
    pl_ui_end(ui);
    if (shows_results)
        pl_online_pager(ui, board, pl_json_count(pl_json_get(board, "results")), RESULTS_ON_A_PAGE);
    int joining = pl_view_get_int(ui->view, "online-joining", -1);
    int ranks = pl_view_get_int(ui->view, "online-ranks", -1);
    if (joining >= 0 && joining < count) joining_view(ui, client, joining);
    if (ranks >= 0 && ranks < count) rankings_view(ui, client, ranks);
}

static void entered(pl_online_client *client, const pl_json *entry) {
    client->unwatched_heat = pl_int_in(entry, "heat");
    pl_view_set(&client->session->view, "online-joining", NULL);
    pl_online_toast(client, "good", ONLINE_HEAT_IS_IN);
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
