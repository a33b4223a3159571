// Commands from a page, and the view that it gets back. No state, item or time is ever taken from
// a client: a `wait` is believed only as far as the hub's own clock has come.
#include "hub/handlers.h"
#include "hub/online/player.h"

#include <math.h>
#include <string.h>

// The leeway is for the clocks of several machines. It cannot be gained twice, as the player's
// clock stays ahead by it.
enum { MAX_LINES = 2000, LEEWAY_MILLISECONDS = 250 };

typedef struct {
    int number;
    const char *text;
    pl_command command;
} script_line;
typedef PL_LIST_OF(script_line) script_lines;

static bool read_script(hub_player *player, script_lines *lines) {
    hub_call *call = player->call;
    const pl_json *body = hub_body_object(call);
    const char *at = body ? hub_member_text(call, body, "script") : NULL;
    if (!at) return false;
    for (int number = 1; *at; number++) {
        size_t size = strcspn(at, "\r\n");
        script_line line = {number, pl_text_slice(call->arena, at, size)};
        at += size + (at[size] == '\r');
        at += *at == '\n';
        const char *fault = pl_command_parse(call->arena, line.text, size, &line.command);
        if (fault) return hub_refuse(call, 422, "bad-command", "Line %d: %s", number, fault);
        if (!line.command.verb) continue;
        if (pl_online_route(call->game->game->kit, &line.command) == PL_HUB_ONLY)
            return hub_refuse(call, 403, "not-allowed", "\"%s\" is no command of online play.",
                              pl_text_clip(call->arena, line.command.verb, 40));
        if (lines->count == MAX_LINES)
            return hub_refuse(call, 413, "script-too-long", "A request has at most %d commands.",
                              MAX_LINES);
        *PL_PUSH(call->arena, *lines) = line;
    }
    return true;
}

// Rounded up to whole ticks, so that many short waits buy no time.
static int64_t claimed_milliseconds(const hub_player *player, const pl_command *wait) {
    double rate = PL_MAX(player->session->game->kit->clock.ticks_per_second, 1);
    double seconds = 0;
    if (wait->count != 1 || !pl_parse_number(wait->args[0], &seconds) || seconds < 0) return -1;
    return (int64_t)ceil(ceil(fmin(seconds, 1e9) * rate - 1e-6) * 1000 / rate);
}

static const char *apply_wait(hub_player *player, const script_line *line, bool *too_early) {
    int64_t claimed = claimed_milliseconds(player, &line->command);
    if (claimed < 0) return "Write \"wait\" with a number of seconds.";
    *too_early = player->clock + claimed > player->ledger.now + LEEWAY_MILLISECONDS;
    if (*too_early) return "That claims more time than has passed on the hub's clock.";
    const char *refusal = hub_apply(player, line->text);
    if (!refusal) player->clock += claimed;
    return refusal;
}

static const char *apply_line(hub_player *player, const script_line *line, bool *too_early) {
    if (pl_text_is(line->command.verb, "wait")) return apply_wait(player, line, too_early);
    if (!player->kit->in_real_time(player->session->state)) hub_catch_up(player);
    return hub_apply(player, line->text);
}

// As in any script, the run goes on after a refusal; but what follows a false time means nothing.
static void play(hub_player *player) {
    hub_call *call = player->call;
    script_lines lines = {0};
    if (!read_script(player, &lines)) return;
    pl_writer *out = hub_begin_reply(call);
    const char *first = NULL;
    bool too_early = false;
    pl_begin_array(out, "refused");
    for (int i = 0; i < lines.count && !too_early; i++) {
        const char *refusal = apply_line(player, &lines.items[i], &too_early);
        if (!refusal) continue;
        if (!first || too_early) first = pl_text_copy(call->arena, refusal);
        pl_begin_object(out, NULL);
        pl_write_int(out, "line", lines.items[i].number);
        pl_write_text(out, "reason", refusal);
        pl_end_object(out);
    }
    pl_end_array(out);
    if (first) {
        pl_write_text(out, "error", first);
        pl_write_text(out, "code", too_early ? "too-early" : "refused");
    }
    hub_reply_with(call, first ? 422 : 200);
}

static void add_view(hub_player *player) {
    hub_call *call = player->call;
    const void *state = player->session->state;
    pl_writer *out = hub_extend_reply(call, call->http->answer);
    pl_write_text(out, "name", call->account_name);
    pl_write_int(out, "version", call->game->version);
    pl_write_int(out, "now", player->ledger.now);
    pl_begin_array(out, "news");
    for (const char *at = pl_buf_string(&player->news); *at; at += strcspn(at, "\n") + 1)
        pl_write_bytes(out, NULL, (pl_bytes){at, strcspn(at, "\n")});
    pl_end_array(out);
    pl_buf_cut(&player->news, 0);
    pl_begin_object(out, "holdings");
    for (int i = 0; i < player->rules->goods.count; i++) {
        int64_t held = player->kit->held(state, i);
        if (held) pl_write_int(out, player->rules->goods.items[i].id, held);
    }
    pl_end_object(out);
    pl_begin_object(out, "view");
    pl_state_write(player->session->game, state, PL_FOR_VIEW, out);
    pl_end_object(out);
    hub_reply_with(call, call->http->status);
}

static void look(hub_player *player) {
    hub_begin_reply(player->call);
    hub_reply(player->call);
}

const hub_action hub_look_action = {look, add_view}, hub_play_action = {play, add_view};
