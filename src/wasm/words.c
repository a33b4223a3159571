// The exports by which the page's script speaks (web/player/words.ts).
#include "engine/refusal.h"
#include "wasm/player.h"

// Takes a phrase's key, and its slots as a JSON object of texts and numbers.
PL_EXPORT("say") const pl_bytes *pl_player_say(void) {
    pl_arena *arena = pl_bridge_begin();
    const pl_json *values = pl_json_parse(arena, pl_bridge_bytes(1));
    pl_slot *slots = PL_NEW(arena, pl_slot, pl_json_count(values) + 1);
    for (int i = 0; i < pl_json_count(values); i++) {
        const pl_json *value = pl_json_item(values, i);
        slots[i] = (pl_slot){.name = value->key,
                             .text = pl_json_text(value, NULL),
                             .number = pl_json_number(value, 0)};
    }
    pl_words words = pl_words_of(pl_player_session->game, arena);
    return pl_bridge_reply_text(pl_say_key(words, pl_bridge_text(0), slots));
}

// Takes the body of the hub's answer.
PL_EXPORT("say_refusal") const pl_bytes *pl_player_say_refusal(void) {
    pl_arena *arena = pl_bridge_begin();
    const pl_json *answer = pl_json_parse(arena, pl_bridge_bytes(0));
    return pl_bridge_reply_text(
        pl_say_refusal(pl_words_of(pl_player_session->game, arena), answer));
}

PL_EXPORT("say_score") const pl_bytes *pl_player_say_score(double score) {
    return pl_bridge_reply_text(pl_say_score(pl_player_session->game, pl_bridge_begin(), score));
}
