#include "kits/idle/bots/playthrough.h"

static int64_t *never(pl_arena *arena, int count) {
    int64_t *ticks = PL_NEW(arena, int64_t, count);
    for (int i = 0; i < count; i++) ticks[i] = -1;
    return ticks;
}

static void note_news(idle_playthrough *play) {
    const idle_state *state = play->state;
    for (int r = 0; r < state->game->resources.count; r++) {
        if (play->first_held[r] < 0 && state->stocks[r].visible) play->first_held[r] = state->ticks;
    }
    if (play->unlocks == state->unlocks) return;
    play->unlocks = state->unlocks;
    for (int i = 0; i < state->game->items.count; i++) {
        if (state->holdings[i].visible && play->shown[i] < 0) play->shown[i] = state->ticks;
    }
}

static void keep_every_other(double *rows, int count) {
    for (double *row = rows; row < rows + (size_t)count * IDLE_MAX_SAMPLES;
         row += IDLE_MAX_SAMPLES) {
        for (int s = 0; s < IDLE_MAX_SAMPLES / 2; s++) row[s] = row[2 * s];
    }
}

static void take_sample(idle_playthrough *play) {
    const idle_state *state = play->state;
    const idle_game *game = state->game;
    if (play->sample_count == IDLE_MAX_SAMPLES) {
        keep_every_other(play->times, 1);
        keep_every_other(play->stocks, game->resources.count);
        keep_every_other(play->counts, game->items.count);
        play->sample_count /= 2;
        play->sample_every *= 2;
    }
    int sample = play->sample_count++;
    play->times[sample] = idle_seconds(state->ticks);
    for (int r = 0; r < game->resources.count; r++) {
        play->stocks[r * IDLE_MAX_SAMPLES + sample] = state->stocks[r].amount;
    }
    for (int i = 0; i < game->items.count; i++) {
        play->counts[i * IDLE_MAX_SAMPLES + sample] = (double)state->holdings[i].count;
    }
}

idle_playthrough idle_playthrough_begin(pl_arena *arena, const idle_game *game) {
    int resources = game->resources.count, items = game->items.count;
    idle_playthrough play = {.arena = arena,
                             .state = idle_start(arena, game),
                             .shown = never(arena, items),
                             .first_used = never(arena, items),
                             .first_held = never(arena, resources),
                             .unlocks = -1,
                             .sample_every = IDLE_TICKS_PER_SECOND,
                             .times = PL_NEW(arena, double, IDLE_MAX_SAMPLES),
                             .stocks = PL_NEW(arena, double, resources *IDLE_MAX_SAMPLES),
                             .counts = PL_NEW(arena, double, items *IDLE_MAX_SAMPLES)};
    note_news(&play);
    take_sample(&play);
    return play;
}

void idle_playthrough_wait(idle_playthrough *play, int64_t ticks) {
    idle_state *state = play->state;
    while (ticks > 0 && state->status == PL_PLAYING) {
        int64_t due = play->sample_count * play->sample_every;
        ticks -= idle_wait_for_change(state, PL_MIN(ticks, due - state->ticks));
        note_news(play);
        if (state->ticks >= due) take_sample(play);
    }
}

bool idle_playthrough_move(idle_playthrough *play, const idle_move *move) {
    idle_state *state = play->state;
    play->commands += idle_commands_in(move);
    idle_reset reset = {.tick = state->ticks, .purchases = play->purchases.count};
    if (move->type == IDLE_MOVE_PRESTIGE) {
        reset.points = idle_prestige_offer(state);
        reset.earned = state->stocks[state->game->prestige.from].earned;
    }
    if (!idle_make_move(state, move)) return false;
    if (move->type == IDLE_MOVE_PRESTIGE) *PL_PUSH(play->arena, play->resets) = reset;
    if (move->type == IDLE_MOVE_SELL) play->sales += move->count;
    note_news(play);
    if (move->type != IDLE_MOVE_USE) return true;
    if (play->first_used[move->subject] < 0) play->first_used[move->subject] = state->ticks;
    if (state->game->items.items[move->subject].kind >= IDLE_BUILDING) {
        *PL_PUSH(play->arena, play->purchases) = (idle_purchase){state->ticks, move->subject};
    }
    return true;
}

void idle_playthrough_end(idle_playthrough *play) {
    take_sample(play);
}

idle_playthrough idle_replay(pl_arena *arena, const idle_game *game, const idle_moves *moves,
                             int64_t ticks) {
    idle_playthrough play = idle_playthrough_begin(arena, game);
    const idle_state *state = play.state;
    for (int m = 0; m < moves->count; m++) {
        const idle_move *move = &moves->items[m];
        for (int64_t second = move->second; second <= move->second + move->repeats; second++) {
            idle_playthrough_wait(&play,
                                  PL_MIN(second * IDLE_TICKS_PER_SECOND, ticks) - state->ticks);
            if (state->status != PL_PLAYING || second * IDLE_TICKS_PER_SECOND > ticks) break;
            idle_playthrough_move(&play, move);
        }
    }
    idle_playthrough_wait(&play, ticks - state->ticks);
    idle_playthrough_end(&play);
    return play;
}

idle_lull idle_longest_lull(const idle_playthrough *play) {
    idle_lull longest = {.item = -1};
    for (int p = 0; p <= play->purchases.count; p++) {
        idle_purchase end = p < play->purchases.count ? play->purchases.items[p]
                                                      : (idle_purchase){play->state->ticks, -1};
        int64_t from = p ? play->purchases.items[p - 1].tick : 0;
        for (int i = 0; i < play->resets.count; i++) {
            if (play->resets.items[i].purchases == p)
                end = (idle_purchase){play->resets.items[i].tick, -1};
        }
        if (end.tick - from > longest.ticks) longest = (idle_lull){from, end.tick - from, end.item};
    }
    return longest;
}
