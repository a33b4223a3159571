#include "kits/match3/words/words.h"

#include "kits/match3/words/wording.h"

#include <math.h>
#include <string.h>

static const char *whole(m3_words words, int number) {
    return pl_words_whole(words.arena, number);
}

const char *m3_say(m3_words words, const char *key, const char *const *pairs) {
    const char *text = m3_written_text(words.journey->content, key);
    for (const m3_phrase *phrase = m3_wording; !text && phrase->key; phrase++) {
        if (phrase->key[0] == key[0] && pl_text_is(phrase->key, key)) text = phrase->text;
    }
    return text ? pl_words_fill(words.arena, text, pairs) : "";
}

const char *m3_without_mark_up(pl_arena *arena, const char *text) {
    if (!text || !strpbrk(text, "*\n")) return text;
    pl_buf plain = {.arena = arena};
    bool paired = strchr(text, '*') != strrchr(text, '*');
    for (const char *at = text; *at; at++) {
        if (*at != '*' || !paired) pl_buf_char(&plain, *at == '\n' ? ' ' : *at);
    }
    return pl_buf_string(&plain);
}

const char *m3_with_amount(pl_arena *arena, const char *text, int amount) {
    return PL_FILL(arena, text, "n", pl_words_whole(arena, amount));
}

const char *m3_difficulty_label(m3_words words, int difficulty) {
    const char *name = words.journey->content->settings.difficulty[difficulty].name;
    const char *label = M3_SAY(
        words, pl_format(words.arena, "difficulty_names.%s", pl_text_lower(words.arena, name)));
    return *label ? label : name;
}

const char *m3_board_label(m3_words words, m3_board_kind kind, const char *part) {
    return M3_SAY(words, pl_format(words.arena, "boards.%s.%s", m3_board_kind_names[kind], part));
}

static const char *in_sentence(m3_words words, const char *name, bool always_has_article) {
    const char *article = M3_SAY(words, "names.article");
    const char *inside = M3_SAY(words, "names.article_mid_sentence");
    bool has_article = *article && pl_text_starts(name, article);
    if (!*inside || (!has_article && !always_has_article)) return name;
    return pl_format(words.arena, "%s%s", inside, name + (has_article ? strlen(article) : 0));
}

const char *m3_chamber_in_sentence(m3_words words, int chamber) {
    return in_sentence(words, words.journey->content->chambers.items[chamber].name, false);
}

const char *m3_place_title(m3_words words) {
    const m3_content *content = words.journey->content;
    const m3_level *level = &words.journey->level;
    if (level->place == M3_AT_EVENT) return content->events.items[level->index].title;
    if (level->place == M3_AT_CHAMBER) return content->chambers.items[level->index].name;
    return content->stops.items[level->stop].name;
}

const char *m3_place_story(m3_words words) {
    const m3_content *content = words.journey->content;
    const m3_level *level = &words.journey->level;
    if (level->place == M3_AT_EVENT) return content->events.items[level->index].text;
    if (level->place == M3_AT_CHAMBER) return content->chambers.items[level->index].text;
    return content->stops.items[level->stop].history;
}

const char *m3_chamber_key(const m3_chamber *chamber, const char *tomb_key, const char *oasis_key) {
    return chamber->setting == M3_OASIS ? oasis_key : tomb_key;
}

const char *m3_prize_text(m3_words words, m3_prize prize) {
    const char *parts[3];
    int count = 0;
    if (prize.gold > 0)
        parts[count++] = M3_SAY(words, "reward.gold", "n", whole(words, prize.gold));
    if (prize.lapis > 0) {
        parts[count++] = M3_SAY(words, "reward.lapis", "n", whole(words, prize.lapis));
    }
    if (prize.boon == M3_RANDOM_BOON) parts[count++] = M3_SAY(words, "event.any_boon");
    if (prize.boon >= 0) parts[count++] = words.journey->content->boons.items[prize.boon].name;
    pl_buf text = {.arena = words.arena};
    for (int i = 0; i < count; i++) {
        if (i > 0) pl_buf_text(&text, i == count - 1 ? M3_SAY(words, "reward.and") : ", ");
        pl_buf_text(&text, parts[i]);
    }
    return pl_buf_string(&text);
}

const char *m3_reward_text(m3_words words, const m3_reward *reward) {
    return m3_prize_text(words, (m3_prize){reward->gold, reward->lapis, reward->boon});
}

static const char *term_name(m3_words words, m3_term term) {
    const m3_content *content = words.journey->content;
    switch (term.key) {
    case M3_IF_WIN_ON_DIFFICULTY: return m3_difficulty_label(words, term.value);
    case M3_IF_WIN_ON_BOARD: return m3_board_label(words, term.value, "name");
    case M3_IF_WIN_AT_STOP: return content->stops.items[term.value].name;
    case M3_IF_RELIC: return in_sentence(words, content->relics.items[term.value].name, true);
    default: return "";
    }
}

const char *m3_condition_text(m3_words words, const m3_condition *condition) {
    pl_buf all = {.arena = words.arena};
    for (int i = 0; i < condition->terms.count; i++) {
        m3_term term = condition->terms.items[i];
        const char *key = pl_format(words.arena, "conditions.%s", m3_condition_names[term.key]);
        const char *text =
            M3_SAY(words, key, "n", whole(words, term.value), "name", term_name(words, term));
        int so_far = term.key < M3_IF_WIN_MOVES_TO_SPARE ? m3_measure(words.journey, term.key) : 0;
        if (so_far > 0 && so_far < term.value) {
            text = M3_SAY(words, "conditions.so_far", "text", text, "n", whole(words, so_far));
        }
        if (i > 0) pl_buf_text(&all, M3_SAY(words, "conditions.and"));
        size_t start = all.size;
        pl_buf_text(&all, text);
        // The kit's own wording begins with a capital, which does not belong after "and".
        bool is_capital = text[0] >= 'A' && text[0] <= 'Z';
        if (i > 0 && is_capital && !m3_written_text(words.journey->content, key)) {
            all.data[start] += 'a' - 'A';
        }
    }
    return pl_buf_string(&all);
}

const char *m3_curse_text(m3_words words, int curse, int difficulty) {
    const m3_curse *its = &words.journey->content->curses.items[curse];
    int strength = its->strength[difficulty];
    bool full = strength == 100 && !pl_text_empty(its->text_at_full_strength);
    return m3_with_amount(words.arena, full ? its->text_at_full_strength : its->text, strength);
}

const char *m3_trial_text(m3_words words, const m3_trial *trial, const char *amulets) {
    return PL_FILL(words.arena, trial->text, "target", whole(words, trial->target), "amulets",
                   amulets);
}

const char *m3_offer_text(m3_words words, const m3_offer *offer) {
    const m3_content *content = words.journey->content;
    int amulet = words.journey->board.kinds.amulets[offer->kind];
    return m3_trial_text(words, &content->trials.items[offer->trial],
                         content->amulets.items[amulet].plural);
}

const char *m3_goal_text(m3_words words, const m3_goal *goal, const char *key_start) {
    bool collects = goal->type == M3_GOAL_COLLECT;
    const char *amulets = collects && goal->amulet >= 0
                              ? words.journey->content->amulets.items[goal->amulet].plural
                              : M3_SAY(words, "event.collect_default");
    return M3_SAY(words, pl_format(words.arena, "%s%s", key_start, m3_goal_names[goal->type]), "n",
                  whole(words, collects ? goal->count : goal->points), "amulets", amulets);
}

const char *m3_factor_text(m3_words words, int omens) {
    double factor = m3_omen_factor(words.journey->content, omens);
    return pl_number_text(words.arena, round(factor * 100) / 100);
}

static const char *amulet_text(m3_words words, const m3_amulet *amulet) {
    static const char *const keys[] = {NULL, "square.row_band", "square.column_band", "square.ring",
                                       "square.star"};
    const m3_content *content = words.journey->content;
    const char *text = M3_SAY(words, "codex.specials.sun");
    if (amulet->kind >= 0 && amulet->special != M3_SUN) {
        text = content->amulets.items[words.journey->board.kinds.amulets[amulet->kind]].name;
        if (amulet->special) text = M3_SAY(words, keys[amulet->special], "amulet", text);
    }
    if (amulet->badge >= 0) {
        text = M3_SAY(words, "square.badge", "amulet", text, "badge",
                      content->badges.items[amulet->badge].name);
    }
    if (amulet->layers == 0) return text;
    return M3_SAY(words, "square.cover", "amulet", text, "cover",
                  content->covers.items[amulet->cover].name, "n", whole(words, amulet->layers));
}

const char *m3_square_text(m3_words words, int square) {
    static const char *const stones[] = {"codex.floors.gilded", "codex.floors.bare",
                                         "codex.floors.thick"};
    const m3_board *board = &words.journey->board;
    return m3_without_mark_up(
        words.arena, M3_SAY(words, "square.label", "row", whole(words, m3_row(board, square) + 1),
                            "column", whole(words, m3_column(board, square) + 1), "amulet",
                            amulet_text(words, &board->amulets[square]), "stone",
                            M3_SAY(words, stones[board->stone[square]])));
}
