#include "kits/idle/bots/story.h"

static int64_t *never(pl_arena *arena, int count) {
    int64_t *ticks = PL_NEW(arena, int64_t, count);
    for (int i = 0; i < count; i++) ticks[i] = -1;
    return ticks;
}

static void note_news(idle_story *story, int *unlocks) {
    const idle_state *state = story->state;
    for (int r = 0; r < state->game->resources.count; r++) {
        if (state->stocks[r].visible && story->first_held[r] < 0)
            story->first_held[r] = state->ticks;
    }
    if (*unlocks == state->unlocks) return;
    *unlocks = state->unlocks;
    for (int i = 0; i < state->game->items.count; i++) {
        if (state->holdings[i].visible && story->shown[i] < 0) story->shown[i] = state->ticks;
    }
}

static void take_sample(idle_story *story) {
    const idle_state *state = story->state;
    int sample = story->sample_count++;
    story->times[sample] = idle_seconds(state->ticks);
    for (int r = 0; r < state->game->resources.count; r++) {
        story->stocks[r * IDLE_MAX_SAMPLES + sample] = state->stocks[r].amount;
    }
    for (int i = 0; i < state->game->items.count; i++) {
        story->counts[i * IDLE_MAX_SAMPLES + sample] = (double)state->holdings[i].count;
    }
}

static void note_wait(idle_story *story, int64_t *since, int item) {
    if (story->state->ticks - *since > story->wait_ticks) {
        story->wait_from = *since;
        story->wait_ticks = story->state->ticks - *since;
        story->wait_for = item;
    }
    *since = story->state->ticks;
}

idle_story idle_tell(pl_arena *arena, const idle_game *game, const idle_moves *moves,
                     int64_t ticks) {
    int resources = game->resources.count, items = game->items.count, unlocks = -1, next = 0;
    idle_story story = {.state = idle_start(arena, game),
                        .shown = never(arena, items),
                        .first_used = never(arena, items),
                        .first_held = never(arena, resources),
                        .wait_for = -1,
                        .times = PL_NEW(arena, double, IDLE_MAX_SAMPLES),
                        .stocks = PL_NEW(arena, double, resources *IDLE_MAX_SAMPLES),
                        .counts = PL_NEW(arena, double, items *IDLE_MAX_SAMPLES)};
    idle_state *state = story.state;
    int64_t every = 1 + ticks / (IDLE_MAX_SAMPLES - 2), bought_at = 0;
    for (;; idle_wait(state, 1)) {
        note_news(&story, &unlocks);
        for (; next < moves->count && moves->items[next].tick <= state->ticks &&
               state->status == PL_PLAYING;
             next++) {
            const idle_move *move = &moves->items[next];
            story.commands += move->is_switch ? 1 : move->count;
            if (move->is_switch) idle_switch(state, move->item, move->count);
            if (move->is_switch || idle_use(state, move->item, move->count) == 0) continue;
            if (story.first_used[move->item] < 0) story.first_used[move->item] = state->ticks;
            if (game->items.items[move->item].kind >= IDLE_BUILDING)
                note_wait(&story, &bought_at, move->item);
            note_news(&story, &unlocks);
        }
        if (state->status != PL_PLAYING || state->ticks >= ticks) break;
        if (state->ticks % every == 0) take_sample(&story);
    }
    take_sample(&story);
    note_wait(&story, &bought_at, -1);
    return story;
}

const char *idle_script_of(pl_arena *arena, const idle_game *game, const idle_moves *moves) {
    static const char *const verbs[] = {"click", "craft", "buy", "buy"};
    const char **words = PL_NEW(arena, const char *, game->items.count);
    pl_buf out = {.arena = arena};
    int32_t now = 0;
    for (int m = 0; m < moves->count; m++) {
        idle_move move = moves->items[m];
        const idle_item *item = &game->items.items[move.item];
        for (; !move.is_switch && m + 1 < moves->count; m++) {
            const idle_move *next = &moves->items[m + 1];
            if (next->is_switch || next->item != move.item || next->tick != move.tick) break;
            move.count += next->count;
        }
        if (move.tick > now) {
            pl_buf_text(&out, "wait ");
            pl_buf_number(&out, idle_seconds(move.tick - now));
            pl_buf_char(&out, '\n');
        }
        now = move.tick;
        if (!words[move.item]) words[move.item] = pl_command_quote(arena, item->id);
        pl_buf_format(&out, "%s %s", move.is_switch ? "switch" : verbs[item->kind],
                      words[move.item]);
        if (move.is_switch || move.count > 1) pl_buf_format(&out, " %d", move.count);
        pl_buf_char(&out, '\n');
    }
    return pl_buf_string(&out);
}
