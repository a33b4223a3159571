#include "kits/match3/rules/wording.h"

#include <math.h>
#include <string.h>

const m3_board_phrases m3_board_kind_phrases[M3_BOARD_KINDS] = {
    [M3_CLASSIC] = {SAY_BOARDS_CLASSIC_NAME, SAY_BOARDS_CLASSIC_LABEL, SAY_BOARDS_CLASSIC_DESC},
    [M3_GRAND] = {SAY_BOARDS_GRAND_NAME, SAY_BOARDS_GRAND_LABEL, SAY_BOARDS_GRAND_DESC},
    [M3_RUINS] = {SAY_BOARDS_RUINS_NAME, SAY_BOARDS_RUINS_LABEL, SAY_BOARDS_RUINS_DESC},
    [M3_OMEGA] = {SAY_BOARDS_OMEGA_NAME, SAY_BOARDS_OMEGA_LABEL, SAY_BOARDS_OMEGA_DESC},
};

static const int condition_phrases[M3_CONDITION_KEYS] = {
    [M3_IF_STARS] = SAY_CONDITIONS_STARS,
    [M3_IF_THREE_STAR_STOPS] = SAY_CONDITIONS_THREE_STAR_STOPS,
    [M3_IF_STOPS_GILDED] = SAY_CONDITIONS_STOPS_GILDED,
    [M3_IF_STOPS_WON] = SAY_CONDITIONS_STOPS_WON,
    [M3_IF_HARD_WINS] = SAY_CONDITIONS_HARD_WINS,
    [M3_IF_TRIALS_FINISHED] = SAY_CONDITIONS_TRIALS_FINISHED,
    [M3_IF_RIVER_EVENTS] = SAY_CONDITIONS_RIVER_EVENTS,
    [M3_IF_RELICS_FOUND] = SAY_CONDITIONS_RELICS_FOUND,
    [M3_IF_SUNS_FORGED] = SAY_CONDITIONS_SUNS_FORGED,
    [M3_IF_BEST_CASCADE] = SAY_CONDITIONS_BEST_CASCADE,
    [M3_IF_THICK_STONES_CRACKED] = SAY_CONDITIONS_THICK_STONES_CRACKED,
    [M3_IF_GOLD_EARNED] = SAY_CONDITIONS_GOLD_EARNED,
    [M3_IF_GOLD_HELD] = SAY_CONDITIONS_GOLD_HELD,
    [M3_IF_LAPIS_HELD] = SAY_CONDITIONS_LAPIS_HELD,
    [M3_IF_WIN_STREAK] = SAY_CONDITIONS_WIN_STREAK,
    [M3_IF_JOURNEYS] = SAY_CONDITIONS_JOURNEYS,
    [M3_IF_SEALS_STAMPED] = SAY_CONDITIONS_SEALS_STAMPED,
    [M3_IF_OMENS_BRAVED] = SAY_CONDITIONS_OMENS_BRAVED,
    [M3_IF_CHAMBERS_EXPLORED] = SAY_CONDITIONS_CHAMBERS_EXPLORED,
    [M3_IF_WIN_MOVES_TO_SPARE] = SAY_CONDITIONS_WIN_MOVES_TO_SPARE,
    [M3_IF_WIN_AFTER_FAILURES] = SAY_CONDITIONS_WIN_AFTER_FAILURES,
    [M3_IF_WIN_WITH_OMENS] = SAY_CONDITIONS_WIN_WITH_OMENS,
    [M3_IF_WIN_SUNS_FORGED] = SAY_CONDITIONS_WIN_SUNS_FORGED,
    [M3_IF_WIN_BEST_CASCADE] = SAY_CONDITIONS_WIN_BEST_CASCADE,
    [M3_IF_WIN_SPECIALS_MADE] = SAY_CONDITIONS_WIN_SPECIALS_MADE,
    [M3_IF_WIN_WITHOUT_BOONS] = SAY_CONDITIONS_WIN_WITHOUT_BOONS,
    [M3_IF_WIN_TWO_SPECIALS_AT_ONCE] = SAY_CONDITIONS_WIN_TWO_SPECIALS_AT_ONCE,
    [M3_IF_WIN_ON_DIFFICULTY] = SAY_CONDITIONS_WIN_ON_DIFFICULTY,
    [M3_IF_WIN_ON_BOARD] = SAY_CONDITIONS_WIN_ON_BOARD,
    [M3_IF_WIN_AT_STOP] = SAY_CONDITIONS_WIN_AT_STOP,
    [M3_IF_RELIC] = SAY_CONDITIONS_RELIC,
};

const char *m3_plain(pl_arena *arena, const char *text) {
    if (!text || !strpbrk(text, "*\n")) return text;
    pl_buf plain = {.arena = arena};
    bool paired = strchr(text, '*') != strrchr(text, '*');
    for (const char *at = text; *at; at++) {
        if (*at != '*' || !paired) pl_buf_char(&plain, *at == '\n' ? ' ' : *at);
    }
    return pl_buf_string(&plain);
}

const char *m3_with_amount(pl_words words, const char *text, int amount) {
    return pl_fill(words, text, PL_SLOTS({"n", .number = amount}));
}

const char *m3_labelled(pl_words words, const char *label, const char *text) {
    return PL_SAY(words, SAY_FORMAT_LABELLED, {"label", label}, {"text", text});
}

int m3_variant(pl_words words, int usual, bool applies, int variant) {
    return applies &&
                   !pl_written_pattern(words.catalogue, pl_phrase_of(words.catalogue, usual)->key)
               ? variant
               : usual;
}

int m3_chamber_phrase(const m3_chamber *chamber, int at_tomb, int at_oasis) {
    return chamber->setting == M3_OASIS ? at_oasis : at_tomb;
}

bool m3_turns_gold(const m3_content *content) {
    return content->game.floor.is_gold && !pl_json_get_any_case(content->game.common.words, "gild");
}

// A game's text may say how "The hall" is written inside a sentence.
const char *m3_name_in_sentence(pl_words words, const char *name, bool always_has_article) {
    const char *article = pl_written_pattern(words.catalogue, "names.article");
    const char *inside = pl_written_pattern(words.catalogue, "names.article_mid_sentence");
    bool has_article = !pl_text_empty(article) && pl_text_starts(name, article);
    if (pl_text_empty(inside) || (!has_article && !always_has_article)) return name;
    return pl_format(words.arena, "%s%s", inside, name + (has_article ? strlen(article) : 0));
}

const char *m3_place_title(const m3_journey *journey) {
    const m3_content *content = journey->content;
    const m3_level *level = &journey->level;
    if (level->place == M3_AT_EVENT) return content->events.items[level->index].title;
    if (level->place == M3_AT_CHAMBER) return content->chambers.items[level->index].name;
    return content->stops.items[level->stop].name;
}

const char *m3_place_story(const m3_journey *journey) {
    const m3_content *content = journey->content;
    const m3_level *level = &journey->level;
    if (level->place == M3_AT_EVENT) return content->events.items[level->index].text;
    if (level->place == M3_AT_CHAMBER) return content->chambers.items[level->index].text;
    return content->stops.items[level->stop].history;
}

const char *m3_aim_text(pl_words words, const m3_content *content) {
    bool has_goals = m3_has_other_goals(content);
    return PL_SAY(words,
                  m3_variant(words, SAY_CODEX_BASICS_LEDE, has_goals || !m3_turns_gold(content),
                             has_goals ? SAY_CODEX_BASICS_LEDE_GOALS : SAY_CODEX_BASICS_LEDE_OWN));
}

const char *m3_prize_text(pl_words words, const m3_journey *journey, m3_prize prize) {
    const char *parts[3];
    int count = 0;
    if (prize.gold > 0)
        parts[count++] = PL_SAY(words, SAY_REWARD_GOLD, {"n", .number = prize.gold});
    if (prize.lapis > 0)
        parts[count++] = PL_SAY(words, SAY_REWARD_LAPIS, {"n", .number = prize.lapis});
    if (prize.boon == M3_RANDOM_BOON) parts[count++] = PL_SAY(words, SAY_EVENT_ANY_BOON);
    if (prize.boon >= 0) parts[count++] = journey->content->boons.items[prize.boon].name;
    if (count < 2) return count ? parts[0] : "";
    return pl_format(words.arena, "%s%s%s", pl_say_series(words, parts, count - 1),
                     PL_SAY(words, SAY_REWARD_AND), parts[count - 1]);
}

const char *m3_reward_text(pl_words words, const m3_journey *journey, const m3_reward *reward) {
    return m3_prize_text(words, journey, (m3_prize){reward->gold, reward->lapis, reward->boon});
}

static const char *subject_name(pl_words words, const m3_content *content, const pl_term *term) {
    switch (term->counter) {
    case M3_IF_WIN_ON_DIFFICULTY: return content->settings.difficulty[term->subject].label;
    case M3_IF_WIN_ON_BOARD: return PL_SAY(words, m3_board_kind_phrases[term->subject].name);
    case M3_IF_WIN_AT_STOP: return content->stops.items[term->subject].name;
    case M3_IF_RELIC:
        return m3_name_in_sentence(words, content->relics.items[term->subject].name, true);
    default: return "";
    }
}

const char *m3_term_text(pl_words words, const void *state, const pl_term *term) {
    const m3_journey *journey = state;
    const char *text = PL_SAY(words, condition_phrases[term->counter], {"n", .number = term->value},
                              {"name", subject_name(words, journey->content, term)});
    int so_far = term->counter < M3_IF_WIN_MOVES_TO_SPARE ? m3_measure(journey, term->counter) : 0;
    if (so_far == 0 || so_far >= term->value) return text;
    return PL_SAY(words, SAY_CONDITIONS_SO_FAR, {"text", text}, {"n", .number = so_far});
}

// The format has a text of its own for joining the kit's terms.
const char *m3_condition_text(pl_words words, const m3_journey *journey,
                              const pl_condition *condition) {
    if (!condition) return "";
    if (condition->any.count || condition->negated || condition->achievements.count ||
        condition->choices.count)
        return pl_capitalised(words.arena, pl_condition_say(words, condition, journey));
    pl_buf all = {.arena = words.arena};
    for (int i = 0; i < condition->terms.count; i++) {
        if (i > 0) pl_buf_text(&all, PL_SAY(words, SAY_CONDITIONS_AND));
        pl_buf_text(&all, m3_term_text(words, journey, &condition->terms.items[i]));
    }
    return pl_capitalised(words.arena, pl_buf_string(&all));
}

const char *m3_curse_text(pl_words words, const m3_journey *journey, int curse, int difficulty) {
    const m3_curse *its = &journey->content->curses.items[curse];
    int strength = its->strength[difficulty];
    bool full = strength == 100 && !pl_text_empty(its->text_at_full_strength);
    return m3_with_amount(words, full ? its->text_at_full_strength : its->text, strength);
}

const char *m3_trial_text(pl_words words, const m3_trial *trial, const char *amulets) {
    const char *task = pl_fill(words, trial->text,
                               PL_SLOTS({"target", .number = trial->target}, {"amulets", amulets}));
    return pl_text_empty(trial->name) ? task : m3_labelled(words, trial->name, task);
}

const char *m3_offer_text(pl_words words, const m3_journey *journey, const m3_offer *offer) {
    const m3_content *content = journey->content;
    int amulet = journey->board.kinds.amulets[offer->kind];
    return m3_trial_text(words, &content->trials.items[offer->trial],
                         content->amulets.items[amulet].plural);
}

const char *m3_factor_text(pl_words words, const m3_journey *journey, int omens) {
    return pl_say_amount(words, round(m3_omen_factor(journey->content, omens) * 100) / 100,
                         PL_ROUND_NEAREST);
}

// The board has the numbers, as the stop may have been edited since it was dealt.
m3_goal m3_goal_in_play(const m3_journey *journey, int goal) {
    const m3_board_goal *its = &journey->board.goals[goal];
    const m3_stop *stop = &journey->content->stops.items[journey->level.stop];
    m3_goal whole = {.type = its->type,
                     .amulet = -1,
                     .count = its->amount,
                     .points = its->amount,
                     .cover = its->subject};
    if (its->type == M3_GOAL_COLLECT) whole.amulet = journey->board.kinds.amulets[its->subject];
    for (int i = 0; its->type == M3_GOAL_DROP && i < stop->goals.count; i++) {
        if (stop->goals.items[i].type != M3_GOAL_DROP) continue;
        whole.name = stop->goals.items[i].name;
        whole.picture = stop->goals.items[i].picture;
    }
    return whole;
}

const char *m3_pieces_name(pl_words words, const m3_goal *goal) {
    return pl_text_empty(goal->name) ? PL_SAY(words, SAY_GOAL_PIECES) : goal->name;
}

const char *m3_goal_text(pl_words words, const m3_journey *journey, const m3_goal *goal) {
    const m3_content *content = journey->content;
    switch (goal->type) {
    case M3_GOAL_COLLECT:
        return PL_SAY(words, SAY_EVENT_COLLECT, {"n", .number = goal->count},
                      {"amulets", content->amulets.items[goal->amulet].plural});
    case M3_GOAL_SCORE: return PL_SAY(words, SAY_EVENT_SCORE, {"n", .number = goal->points});
    case M3_GOAL_BREAK:
        return PL_SAY(words, SAY_GOAL_BREAK, {"name", content->covers.items[goal->cover].name});
    case M3_GOAL_DROP:
        return pl_capitalised(words.arena,
                              PL_SAY(words, goal->count == 1 ? SAY_GOAL_DROP_ONE : SAY_GOAL_DROP,
                                     {"n", .number = goal->count},
                                     {"pieces", m3_pieces_name(words, goal)}));
    default: return PL_SAY(words, SAY_EVENT_GILD);
    }
}

const char *m3_goal_left_text(pl_words words, const m3_journey *journey, int goal) {
    int left = m3_goal_progress(&journey->board, goal).left;
    return PL_SAY(words, left > 0 ? SAY_HUD_LEFT : SAY_GOAL_MET, {"n", .number = left});
}

static const char *piece_text(pl_words words, const m3_journey *journey) {
    const m3_board_goal *drop = m3_find_goal(&journey->board, M3_GOAL_DROP);
    m3_goal goal = m3_goal_in_play(journey, drop ? (int)(drop - journey->board.goals) : 0);
    return PL_SAY(words, SAY_SQUARE_PIECE, {"pieces", m3_pieces_name(words, &goal)});
}

static const char *amulet_text(pl_words words, const m3_journey *journey, const m3_amulet *amulet) {
    static const int specials[M3_SPECIALS] = {[M3_ROW_BAND] = SAY_SQUARE_ROW_BAND,
                                              [M3_COLUMN_BAND] = SAY_SQUARE_COLUMN_BAND,
                                              [M3_RING] = SAY_SQUARE_RING,
                                              [M3_STAR] = SAY_SQUARE_STAR};
    const m3_content *content = journey->content;
    if (amulet->is_piece) return piece_text(words, journey);
    const char *text =
        amulet->kind < 0 ? PL_SAY(words, SAY_CODEX_SPECIALS_SUN)
                         : content->amulets.items[journey->board.kinds.amulets[amulet->kind]].name;
    if (specials[amulet->special])
        text = PL_SAY(words, specials[amulet->special], {"amulet", text});
    if (amulet->badge >= 0)
        text = PL_SAY(words, SAY_SQUARE_BADGE, {"amulet", text},
                      {"badge", content->badges.items[amulet->badge].name});
    if (amulet->layers == 0) return text;
    return PL_SAY(words, SAY_SQUARE_COVER, {"amulet", text},
                  {"cover", content->covers.items[amulet->cover].name},
                  {"n", .number = amulet->layers});
}

const char *m3_square_text(pl_words words, const m3_journey *journey, int square) {
    static const int stones[] = {SAY_CODEX_FLOORS_GILDED, SAY_CODEX_FLOORS_BARE,
                                 SAY_CODEX_FLOORS_THICK};
    const m3_board *board = &journey->board;
    return m3_plain(words.arena,
                    PL_SAY(words, SAY_SQUARE_LABEL, {"row", .number = m3_row(board, square) + 1},
                           {"column", .number = m3_column(board, square) + 1},
                           {"amulet", amulet_text(words, journey, &board->amulets[square])},
                           {"stone", PL_SAY(words, stones[board->stone[square]])}));
}
