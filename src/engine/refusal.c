#include "engine/refusal.h"

#include "engine/words/page_phrases.h"

// "too-many" and "leastBid" are spelt "too_many" and "least_bid" in the catalogue.
static const char *snake_case(pl_arena *arena, const char *name) {
    pl_buf out = {.arena = arena};
    for (; *name; name++) {
        if (*name == '-' || (*name >= 'A' && *name <= 'Z')) pl_buf_char(&out, '_');
        if (*name != '-') pl_buf_char(&out, *name);
    }
    return pl_text_lower(arena, pl_buf_string(&out));
}

static const pl_slot *slots_of(pl_arena *arena, const pl_json *answer) {
    pl_slot *slots = PL_NEW(arena, pl_slot, pl_json_count(answer) + 1);
    for (int i = 0; i < pl_json_count(answer); i++) {
        const pl_json *member = pl_json_item(answer, i);
        slots[i] = (pl_slot){.name = snake_case(arena, member->key),
                             .text = pl_json_text(member, NULL),
                             .number = pl_json_number(member, 0)};
    }
    return slots;
}

const char *pl_say_refusal(pl_words words, const pl_json *answer) {
    pl_arena *arena = words.arena;
    const char *code = pl_json_text(pl_json_get(answer, "code"), NULL);
    const char *error = pl_json_text(pl_json_get(answer, "error"), NULL);
    if (!code || !error) return PL_SAY(words, PAGE_HUB_UNREACHABLE);
    // The kit's own sentence is in the game's language already.
    if (pl_text_is(code, "refused")) return error;
    const char *name = snake_case(arena, code);
    const char *cause = snake_case(arena, pl_json_text(pl_json_get(answer, "cause"), ""));
    const char *const keys[] = {pl_format(arena, "online.hub.%s", name),
                                pl_format(arena, "page.hub.%s.%s", name, cause),
                                pl_format(arena, "page.hub.%s", name)};
    const pl_slot *slots = slots_of(arena, answer);
    for (int i = 0; i < PL_COUNT(keys); i++) {
        const char *text = pl_say_key(words, keys[i], slots);
        if (text) return text;
    }
    return PL_SAY(words, PAGE_HUB_OTHER, {"code", code});
}
