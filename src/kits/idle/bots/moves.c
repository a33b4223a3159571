#include "kits/idle/bots/moves.h"

#include "kits/idle/rules/wording.h"

#include <string.h>

bool idle_make_move(idle_state *state, const idle_move *move) {
    switch (move->type) {
    case IDLE_MOVE_USE: return idle_use(state, move->subject, move->count) > 0;
    case IDLE_MOVE_SWITCH: idle_switch(state, move->subject, move->count); return true;
    case IDLE_MOVE_SELL: return idle_sell(state, move->subject, move->count) > 0;
    case IDLE_MOVE_CHOOSE:
        if (!pl_story_can_choose(&state->story, state, move->subject)) return false;
        idle_choose(state, move->subject);
        return true;
    case IDLE_MOVE_PRESTIGE:
        if (idle_prestige_offer(state) < 1) return false;
        idle_take_prestige(state);
        return true;
    }
    return false;
}

int idle_commands_in(const idle_move *move) {
    return move->type == IDLE_MOVE_USE ? move->count : 1;
}

static void make_room(pl_arena *arena, idle_moves *moves, int count) {
    if (count <= moves->capacity) return;
    moves->capacity = 2 * count + 64;
    idle_move *items = PL_NEW(arena, idle_move, moves->capacity);
    if (moves->count) memcpy(items, moves->items, sizeof *items * (size_t)moves->count);
    moves->items = items;
}

static bool are_like_uses(const idle_move *a, const idle_move *b) {
    return a->type == IDLE_MOVE_USE && b->type == IDLE_MOVE_USE && a->subject == b->subject;
}

// Once its second is over, the last move may turn out to repeat the one before.
static void fold_last(idle_moves *moves) {
    idle_move *last = &moves->items[moves->count - 1], *before = last - 1;
    if (!are_like_uses(before, last) || before->count != last->count) return;
    if (before->second + before->repeats + 1 != last->second) return;
    before->repeats += 1 + last->repeats;
    moves->count--;
}

void idle_log_move(pl_arena *arena, idle_moves *moves, idle_move move) {
    int open = moves->count - moves->sealed;
    idle_move *last = open > 0 ? &moves->items[moves->count - 1] : NULL;
    if (last && last->second == move.second && are_like_uses(last, &move)) {
        last->count += move.count;
        return;
    }
    if (open > 1 && last->second != move.second) fold_last(moves);
    make_room(arena, moves, moves->count + 1);
    moves->items[moves->count++] = move;
}

void idle_splice_moves(pl_arena *arena, idle_moves *to, int kept, const idle_moves *from) {
    to->count = kept;
    if (from->count == 0) return;
    make_room(arena, to, kept + from->count);
    memcpy(to->items + kept, from->items, sizeof(idle_move) * (size_t)from->count);
    to->count += from->count;
}

static const char *command_of(pl_arena *arena, const idle_game *game, const idle_move *move) {
    if (move->type == IDLE_MOVE_PRESTIGE) return "prestige";
    if (move->type == IDLE_MOVE_CHOOSE) return pl_format(arena, "choose %d", move->subject + 1);
    const idle_item *item = &game->items.items[move->subject];
    const char *verb = move->type == IDLE_MOVE_SWITCH ? "switch"
                       : move->type == IDLE_MOVE_SELL ? "sell"
                                                      : idle_verb_for(item);
    const char *id = pl_command_quote(arena, item->id);
    if (move->type == IDLE_MOVE_USE && move->count == 1) return pl_format(arena, "%s %s", verb, id);
    return pl_format(arena, "%s %s %d", verb, id, move->count);
}

const char *idle_script_of(pl_arena *arena, const idle_game *game, const idle_moves *moves) {
    pl_buf out = {.arena = arena};
    pl_arena scratch = {0};
    int now = 0;
    for (const idle_move *move = moves->items; move && move < moves->items + moves->count; move++) {
        const char *command = command_of(&scratch, game, move);
        for (int second = move->second; second <= move->second + move->repeats; second++) {
            if (second > now) pl_buf_format(&out, "wait %d\n", second - now);
            pl_buf_format(&out, "%s\n", command);
            now = second;
        }
        pl_arena_reset(&scratch);
    }
    pl_arena_free(&scratch);
    return pl_buf_string(&out);
}
