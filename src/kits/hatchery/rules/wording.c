// The sentences that the rules and the screens share.
#include "content/suggest.h"
#include "engine/words.h"
#include "kits/hatchery/rules/rules.h"

#include <math.h>
#include <string.h>

hatch_voice hatch_voice_of(const hatch_state *state, const pl_turn *turn) {
    const hatch_content *content = state->content;
    int skin = turn->view ? hatch_skin_in_view(turn->view) : -1;
    return (hatch_voice){turn->arena,
                         &content->skins.items[skin < 0 ? content->settings.skin : skin]};
}

// Adds the skin's word for the "{word}" at `text`, and gives how much of `text` that took.
static size_t add_word(pl_buf *out, const hatch_skin *skin, const char *text) {
    for (int i = 0; i < HATCH_WORDS; i++) {
        const char *name = hatch_word_names[i];
        size_t size = strlen(name);
        bool capital = text[1] == name[0] - ('a' - 'A');
        if (!capital && text[1] != name[0]) continue;
        if (strncmp(text + 2, name + 1, size - 1) != 0 || text[size + 1] != '}') continue;
        char first = skin->word[i][0];
        pl_buf_char(out, capital && first >= 'a' && first <= 'z' ? first - ('a' - 'A') : first);
        pl_buf_text(out, skin->word[i] + 1);
        return size + 2;
    }
    return 0;
}

const char *hatch_say(hatch_voice voice, const char *format, ...) {
    pl_buf plain = {.arena = voice.arena}, out = {.arena = voice.arena};
    va_list args;
    va_start(args, format);
    pl_buf_vformat(&plain, format, args);
    va_end(args);
    const char *text = pl_buf_string(&plain);
    if (!strchr(text, '{')) return text;
    while (*text) {
        size_t taken = *text == '{' ? add_word(&out, voice.skin, text) : 0;
        if (!taken) pl_buf_char(&out, *text);
        text += taken ? taken : 1;
    }
    return pl_buf_string(&out);
}

void hatch_copy_text(char *into, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length && (text[length] & 0xc0) == 0x80) length--;
    }
    memcpy(into, text, length);
    into[length] = 0;
}

const char *hatch_unknown(pl_turn *turn, const char *what, const char *word,
                          const char *const *first, int count, size_t size) {
    const char *shown = pl_text_clip(turn->arena, word, 40);
    const char **ids = PL_NEW(turn->arena, const char *, count + 1);
    for (int i = 0; i < count; i++) ids[i] = *(const char *const *)((const char *)first + i * size);
    const char *nearest = pl_nearest_of(word, ids);
    if (nearest) {
        return pl_refuse(turn, "There is no %s \"%s\". Did you mean \"%s\"?", what, shown, nearest);
    }
    if (!count) return pl_refuse(turn, "This game has no %s.", what);
    return pl_refuse(turn, "There is no %s \"%s\". Choose from %s.", what, shown,
                     pl_choices_text(turn->arena, ids, count));
}

const char *hatch_pet_name(const hatch_state *state, const hatch_pet *pet) {
    return pet->is_egg ? state->content->eggs.items[pet->kind].name : pet->name;
}

const char *hatch_goods_text(pl_arena *arena, const hatch_content *content, pl_tallies goods,
                             double times) {
    pl_texts parts = {0};
    for (int i = 0; i < goods.count; i++) {
        int good = goods.items[i].key.index;
        int64_t count = hatch_times(goods.items[i].value, times);
        const char *name = content->goods.items[good].name;
        if (count == 1 && good < HATCH_CURRENCIES && pl_text_ends(name, "s")) {
            name = pl_text_slice(arena, name, strlen(name) - 1);
        }
        if (!count) continue;
        const char *part = pl_format(arena, "%s%s %s", pl_words_whole(arena, count),
                                     good < HATCH_CURRENCIES || count == 1 ? "" : " ×", name);
        *PL_PUSH(arena, parts) = part;
    }
    return parts.count ? pl_words_list(arena, parts.items, parts.count) : "nothing";
}

const char *hatch_time_text(const hatch_state *state, pl_arena *arena, int64_t seconds) {
    return pl_words_duration(arena, ceil((double)seconds / hatch_pace(state)));
}

const char *hatch_news_text(hatch_voice voice, const hatch_news *news) {
    switch (news->type) {
    case HATCH_NEWS_HATCHED: return hatch_say(voice, "%s hatched!", news->name);
    case HATCH_NEWS_EGG_DIED: return hatch_say(voice, "Your %s went cold and died.", news->name);
    case HATCH_NEWS_CREATURE_DIED: return hatch_say(voice, "%s has died.", news->name);
    case HATCH_NEWS_EGG_SCARRED:
        return hatch_say(voice, "Your %s was sad for too long, and lost strength for good.",
                         news->name);
    case HATCH_NEWS_CREATURE_SCARRED:
        return hatch_say(voice, "%s was sad for too long, and lost strength for good.", news->name);
    case HATCH_NEWS_GREW: return hatch_say(voice, "The {tree} has a new {branch}.");
    case HATCH_NEWS_WITHERED:
        return hatch_say(voice, "The {tree} ran out of {fertilizer} and lost one {branch}.");
    case HATCH_NEWS_STORED:
        return hatch_say(voice, "Your %s is frozen in storage until it has a {nest}.", news->name);
    case HATCH_NEWS_SLOWED: return "Quick time stopped, because someone ran out of food.";
    case HATCH_NEWS_WON: break;
    }
    return "You reached the goal!";
}

const char *hatch_pet_warning(const hatch_state *state, hatch_voice voice, const hatch_pet *pet) {
    if (state->sitter) return NULL;
    const char *name = hatch_pet_name(state, pet);
    if (pet->is_egg && hatch_egg_count(state) > 1) {
        name = hatch_say(voice, "%s in {nest} %d", name, (int)(pet - state->nests) + 1);
    }
    if (hatch_is_ready(state, pet)) {
        if (state->creature_count < hatch_yard_space(state)) return NULL;
        return hatch_say(voice, "%s is ready, but the {yard} is full.", name);
    }
    if (hatch_need_is_low(state, pet, HATCH_FOOD)) {
        const char *hunger = pet->needs[HATCH_FOOD] ? "hungry" : "starving";
        int64_t left = hatch_time_to_live(state, pet);
        // Quick time stops before anything starves, and the time left is told then.
        if (left == HATCH_NEVER || state->quick) return hatch_say(voice, "%s is %s.", name, hunger);
        return hatch_say(voice, "%s is %s, and will die in %s without food.", name, hunger,
                         hatch_time_text(state, voice.arena, left));
    }
    if (!hatch_need_is_low(state, pet, HATCH_MOOD)) return NULL;
    int64_t left = hatch_sad_limit(state, pet) - pet->sad_seconds;
    return hatch_say(voice, "%s is sad, and will lose a stat point for good in %s.", name,
                     hatch_time_text(state, voice.arena, left));
}

const char *hatch_tree_warning(const hatch_state *state, hatch_voice voice) {
    if (state->sitter || !hatch_extra_branches(state) || state->tree.fertilizer) return NULL;
    int64_t left = (int64_t)(state->content->settings.tree.wither_hours * HATCH_HOUR);
    return hatch_say(voice, "The {tree} has no {fertilizer}, and will lose one {branch} in %s.",
                     hatch_time_text(state, voice.arena, left - state->tree.withering));
}
