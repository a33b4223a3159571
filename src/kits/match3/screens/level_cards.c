// The cards that a level brings up: a trial on offer, a win and a loss.
#include "engine/parts.h"
#include "kits/match3/screens/cards.h"
#include "kits/match3/screens/feedback.h"
#include "kits/match3/screens/goals.h"

static void trial_offer(const m3_screen *screen, int index) {
    const m3_level *level = &screen->journey->level;
    const m3_offer *offer = &level->offers[index];
    const m3_trial *trial = &screen->content->trials.items[offer->trial];
    const m3_boon *boon = &screen->content->boons.items[trial->boon];
    M3_BEGIN(screen, PL_BUTTON, .key = pl_format(screen->arena, "choice-%d", index + 1),
             .style = "offer",
             .picture =
                 trial->picture ? trial->picture : m3_boon_picture(screen->content, trial->boon),
             .command = m3_choose_command(screen, index + 1),
             .shortcut = pl_format(screen->arena, "%d", index + 1));
    m3_paragraph(screen, "name", m3_offer_text(screen->words, screen->journey, offer));
    m3_paragraph(
        screen, NULL,
        M3_SAY(screen, SAY_TRIAL_PRIZE, {"boon", boon->name}, {"n", .number = M3_TRIAL_LAPIS}));
    m3_paragraph(screen, "muted small",
                 m3_with_amount(screen->words, boon->description, boon->amount));
    if (offer->curse < 0) {
        m3_paragraph(screen, "good small", M3_SAY(screen, SAY_TRIAL_NO_RISK));
    } else {
        m3_paragraph(screen, "bad small",
                     M3_SAY(screen, SAY_TRIAL_RISK,
                            {"curse", screen->content->curses.items[offer->curse].name},
                            {"text", m3_curse_text(screen->words, screen->journey, offer->curse,
                                                   level->difficulty)}));
    }
    pl_ui_end(screen->ui);
}

static void trial_card(const m3_screen *screen) {
    m3_begin_card(screen, "trial-card", M3_SAY(screen, SAY_TRIAL_TITLE), "choose 0");
    m3_paragraph(screen, "centre",
                 M3_SAY(screen, SAY_TRIAL_LEDE, {"stop", m3_place_title(screen->journey)}));
    pl_ui_panel(screen->ui, "offers");
    for (int i = 0; i < screen->journey->level.offer_count; i++) trial_offer(screen, i);
    pl_ui_end(screen->ui);
    m3_paragraph(screen, "muted small centre", M3_SAY(screen, SAY_TRIAL_SWAPS_ONLY));
    m3_button(screen, "choice-0", "quiet", M3_SAY(screen, SAY_TRIAL_DECLINE), "choose 0");
    pl_ui_end(screen->ui);
}

void m3_finds(const m3_screen *screen) {
    const m3_bulletin *finds = &screen->view->finds;
    for (int i = 0; i < finds->count; i++) {
        m3_news_type type = finds->items[i].type;
        if (type == M3_NEWS_TRIAL_FAILED || type == M3_NEWS_UNCOUNTED_BOON) continue;
        m3_notice notice = m3_notice_of(screen, finds->items[i]);
        m3_entry(screen, "find", notice.picture, notice.title, notice.text);
        screen->ui->open->last->vars = pl_format(screen->arena, "--place:%d", i);
    }
    if (finds->unnamed > 0)
        m3_paragraph(screen, "muted centre",
                     M3_SAY(screen, SAY_BANNER_MORE, {"n", .number = finds->unnamed}));
}

static void curse_note(const m3_screen *screen, int phrase) {
    if (screen->journey->level.outcome.curse < 0) return;
    const m3_curse *curse = &screen->content->curses.items[screen->journey->level.outcome.curse];
    m3_entry(screen, "bad", m3_picture_or(screen->content, curse->picture, "ui", "curse"), NULL,
             M3_SAY(screen, phrase, {"curse", curse->name}));
}

static void chamber_offer(const m3_screen *screen, int chamber) {
    const m3_chamber *its = &screen->content->chambers.items[chamber];
    const char *name = m3_name_in_sentence(screen->words, its->name, false);
    bool again = screen->journey->chamber_wins[chamber] > 0;
    int note = again ? m3_chamber_phrase(its, SAY_WIN_CHAMBER_AGAIN, SAY_OASIS_WIN_AGAIN)
                     : m3_chamber_phrase(its, SAY_WIN_CHAMBER, SAY_OASIS_WIN_NOTE);
    int action = again ? m3_chamber_phrase(its, SAY_WIN_GO_BACK, SAY_OASIS_GO_BACK)
                       : m3_chamber_phrase(its, SAY_WIN_EXPLORE, SAY_OASIS_EXPLORE);
    M3_BEGIN(screen, PL_BUTTON, .key = "explore", .style = "entry",
             .picture = m3_chamber_picture(screen->content, its),
             .command = m3_open_command(screen, M3_CHAMBER_CARD, chamber));
    m3_entry_words(screen, M3_SAY(screen, action, {"name", name}),
                   M3_SAY(screen, note, {"name", name}));
    pl_ui_end(screen->ui);
}

static void winnings(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_outcome *outcome = &journey->level.outcome;
    const char *score =
        M3_SAY(screen, SAY_WIN_SCORE,
               {"score", .number = (int64_t)journey->board.total.score + outcome->bonus});
    const char *bonus = M3_SAY(screen, SAY_WIN_SCORE_BONUS, {"bonus", .number = outcome->bonus},
                               {"n", .number = journey->board.moves_left});
    m3_paragraph(screen, "centre",
                 pl_format(screen->arena, "%s%s", score, outcome->bonus > 0 ? bonus : ""));
    m3_paragraph(screen, "centre",
                 M3_SAY(screen, SAY_WIN_REWARDS, {"gold", .number = outcome->prize.gold},
                        {"lapis", .number = outcome->prize.lapis}));
    if (journey->level.omens == 0) return;
    m3_paragraph(screen, "centre good",
                 M3_SAY(screen, SAY_WIN_OMENS,
                        {"x", m3_factor_text(screen->words, screen->journey, journey->level.omens)},
                        {"n", .number = journey->level.omens}));
}

// The story's ending, or else the kit's closing words.
static void closing_words(const m3_screen *screen) {
    const m3_content *content = screen->content;
    const pl_ending *ending = pl_story_ending(&screen->journey->story);
    bool lacks_part = content->relics.count == 0 || !m3_content_has(content, M3_PART_SEALS);
    if (ending) {
        M3_BEGIN(screen, PL_PANEL, .key = "ending", .style = "ending-tale boxed");
        m3_emblem(screen, ending->picture);
        m3_entry_words(screen, ending->title, ending->message);
        pl_ui_end(screen->ui);
    }
    m3_paragraph(screen, ending ? "centre muted small" : "centre name",
                 M3_SAY(screen, m3_variant(screen->words, SAY_WIN_JOURNEY_DONE, lacks_part,
                                           SAY_WIN_JOURNEY_DONE_PLAIN)));
}

static void win_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_content *content = screen->content;
    int stop = journey->level.index;
    const m3_stop *its = &content->stops.items[stop];
    int next = m3_next_stop(journey);
    bool is_gilded = m3_find_goal(&journey->board, M3_GOAL_GILD);
    int lede = next < 0 && !m3_has_other_goals(content) ? SAY_WIN_LEDE_LAST
               : is_gilded                              ? SAY_WIN_LEDE
                                                        : SAY_WIN_LEDE_GOALS;
    m3_begin_card(
        screen, "win-card",
        M3_SAY(screen, is_gilded ? SAY_WIN_TITLE : SAY_WIN_TITLE_GOALS, {"stop", its->name}), NULL);
    m3_stars(screen, "earned", journey->level.outcome.stars);
    m3_paragraph(
        screen, "subtitle",
        M3_SAY(screen, lede, {"first", content->stops.items[0].name}, {"last", its->name}));
    if (next < 0) closing_words(screen);
    winnings(screen);
    curse_note(screen, SAY_WIN_CURSE);
    m3_finds(screen);
    if (its->chamber >= 0 && m3_chamber_is_open(journey, its->chamber))
        chamber_offer(screen, its->chamber);
    pl_ui_panel(screen->ui, "actions");
    if (next >= 0) {
        m3_button(screen, "travel", "primary big",
                  M3_SAY(screen, SAY_WIN_SAIL, {"stop", content->stops.items[next].name}),
                  m3_sized(screen, "travel"));
    } else {
        pl_ui_score_buttons(screen->ui, !journey->trying_out, "primary big");
    }
    m3_button(screen, "to-map", next < 0 ? "primary" : NULL, M3_SAY(screen, SAY_WIN_MAP),
              "@screen map");
    if (m3_is_on(journey, M3_PART_OMENS)) {
        m3_button(screen, "retry", NULL, M3_SAY(screen, SAY_WIN_REPLAY),
                  m3_open_command(screen, M3_STOP_CARD, stop));
    } else {
        m3_button(screen, "retry", NULL, M3_SAY(screen, SAY_WIN_PLAY_AGAIN),
                  m3_sized(screen, "retry"));
    }
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void lose_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_board *board = &journey->board;
    const m3_level *level = &journey->level;
    int stones = m3_count_stones(board, 1) + m3_count_stones(board, 2);
    int extra = m3_persistence_moves(screen->content, journey->stops[level->index].failures);
    int gift = level->outcome.boon_won;
    m3_begin_card(screen, "lose-card", M3_SAY(screen, SAY_LOSE_TITLE), NULL);
    if (m3_only_gilds(board)) {
        m3_paragraph(screen, "subtitle", M3_SAY(screen, SAY_LOSE_LEDE, {"n", .number = stones}));
    } else {
        m3_goals_left(screen);
    }
    const char *persist = extra > 0 ? M3_SAY(screen, SAY_LOSE_PERSIST, {"n", .number = extra}) : "";
    if (gift >= 0) {
        const m3_boon *boon = &screen->content->boons.items[gift];
        m3_entry(screen, "find", m3_boon_picture(screen->content, gift), NULL,
                 pl_format(screen->arena, "%s%s", persist,
                           M3_SAY(screen, SAY_LOSE_GIFT, {"boon", boon->name})));
    } else if (extra > 0) {
        m3_entry(screen, "find", m3_icon(screen->content, "ui", "moves"), NULL, persist);
    }
    curse_note(screen, SAY_LOSE_CURSE);
    m3_paragraph(screen, "muted small centre",
                 M3_SAY(screen, stones > 0 && m3_find_goal(board, M3_GOAL_GILD)
                                    ? SAY_LOSE_TIP
                                    : SAY_LOSE_TIP_GOALS));
    pl_ui_panel(screen->ui, "actions");
    m3_ware rescue = {M3_STALL, m3_rescue_item(journey)};
    if (rescue.index >= 0) {
        const m3_stall_item *item = &screen->content->stall.items[rescue.index];
        M3_BEGIN(screen, PL_BUTTON, .key = "rescue", .style = "big",
                 .command = pl_format(screen->arena, "buy stall:%s", item->id),
                 .text = M3_SAY(screen, SAY_LOSE_BUY, {"n", .number = item->gives.moves}));
        M3_ADD(screen, PL_LABEL, .picture = m3_currency_icon(screen->content, item->currency),
               .text = pl_say_whole(screen->words, m3_price(journey, rescue)),
               .label = m3_price_text(screen, rescue));
        pl_ui_end(screen->ui);
    }
    m3_button(screen, "retry", "primary", M3_SAY(screen, SAY_LOSE_TRY_AGAIN),
              m3_sized(screen, "retry"));
    m3_button(screen, "to-map", NULL, M3_SAY(screen, SAY_LOSE_MAP), "@screen map");
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

// The stop after a chamber's own may be won already, so the way on leads to the first that is not.
static bool onward_button(const m3_screen *screen, const char *style) {
    int stop = m3_first_unwon_stop(screen->journey);
    if (stop < 0) return false;
    const m3_stop *its = &screen->content->stops.items[stop];
    const char *command = stop == m3_next_stop(screen->journey)
                              ? "travel"
                              : pl_format(screen->arena, "start %s", its->id);
    m3_button(screen, "travel", style, M3_SAY(screen, SAY_EVENT_SAIL, {"stop", its->name}),
              m3_sized(screen, command));
    return true;
}

static void chamber_end_card(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    const m3_chamber *its = &screen->content->chambers.items[level->index];
    bool won = level->progress == M3_WON;
    m3_begin_card(screen, won ? "win-card" : "lose-card",
                  M3_SAY(screen, won ? m3_chamber_phrase(its, SAY_CHAMBER_WON, SAY_OASIS_WON)
                                     : m3_chamber_phrase(its, SAY_CHAMBER_LOST, SAY_OASIS_LOST)),
                  NULL);
    if (won) {
        m3_prize_note(screen, level->outcome.prize);
        m3_finds(screen);
    } else {
        m3_paragraph(
            screen, "centre",
            M3_SAY(screen, m3_chamber_phrase(its, SAY_CHAMBER_LOST_TEXT, SAY_OASIS_LOST_TEXT)));
    }
    pl_ui_panel(screen->ui, "actions");
    if (!won)
        m3_button(screen, "retry", "primary big", M3_SAY(screen, SAY_EVENT_TRY_AGAIN), "retry");
    bool leads_on = onward_button(screen, won ? "primary big" : NULL);
    if (won) {
        m3_button(screen, "to-map", leads_on ? NULL : "primary big", M3_SAY(screen, SAY_WIN_MAP),
                  "@screen map");
    } else {
        m3_button(
            screen, "to-map", NULL,
            M3_SAY(screen, SAY_CHAMBER_BACK, {"stop", screen->content->stops.items[its->at].name}),
            pl_format(screen->arena, "@screen map\n%s",
                      m3_open_command(screen, M3_STOP_CARD, its->at)));
    }
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

void m3_level_card(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    if (level->progress == M3_PLAYING) return;
    if (level->place == M3_AT_EVENT) {
        m3_event_card(screen);
    } else if (level->place == M3_AT_CHAMBER) {
        chamber_end_card(screen);
    } else if (level->progress == M3_CHOOSING) {
        trial_card(screen);
    } else {
        (level->progress == M3_WON ? win_card : lose_card)(screen);
    }
}
