// An event's cards: a puzzle before and after, and a choice and what came of it.
#include "kits/match3/screens/cards.h"

static const char *prize_picture(const m3_screen *screen, m3_prize prize) {
    if (prize.boon >= 0) return m3_boon_picture(screen->content, prize.boon);
    if (prize.boon == M3_RANDOM_BOON) return m3_icon(screen->content, "codex", "boons");
    return m3_currency_icon(screen->content, prize.gold > 0 ? M3_GOLD : M3_LAPIS);
}

static const char *reward_picture(const m3_screen *screen, const m3_reward *reward) {
    return prize_picture(screen, (m3_prize){reward->gold, reward->lapis, reward->boon});
}

void m3_prize_note(const m3_screen *screen, m3_prize prize) {
    const char *text = m3_prize_text(screen->words, screen->journey, prize);
    if (*text)
        m3_entry(screen, "find", prize_picture(screen, prize),
                 M3_SAY(screen, SAY_EVENT_GAIN, {"reward", text}), NULL);
}

void m3_terms(const m3_screen *screen, const char *goal, int moves, const m3_reward *reward) {
    m3_entry(screen, "boxed", reward_picture(screen, reward), NULL,
             pl_format(screen->arena, "%s\n%s %s",
                       M3_SAY(screen, SAY_EVENT_GOAL, {"goal", goal}, {"n", .number = moves}),
                       M3_SAY(screen, SAY_EVENT_GET),
                       m3_reward_text(screen->words, screen->journey, reward)));
    if (screen->journey->second_winds > 0)
        m3_paragraph(screen, "muted small centre", M3_SAY(screen, SAY_HUD_WINDS_IDLE));
}

static void begin_event(const m3_screen *screen, const m3_event *event) {
    int stop = screen->journey->level.stop;
    const char *to = screen->content->stops.items[stop].name;
    m3_begin_card(screen, "event-card", event->title, NULL);
    m3_emblem(screen, event->picture);
    m3_paragraph(screen, "subtitle",
                 stop == 0
                     ? M3_SAY(screen, SAY_EVENT_ON_THE_WAY, {"stop", to})
                     : M3_SAY(screen, SAY_EVENT_BETWEEN,
                              {"from", screen->content->stops.items[stop - 1].name}, {"to", to}));
}

static void travel_button(const m3_screen *screen, const char *style) {
    const char *stop = screen->content->stops.items[screen->journey->level.stop].name;
    m3_button(screen, "travel", style, M3_SAY(screen, SAY_EVENT_SAIL, {"stop", stop}),
              m3_sized(screen, "travel"));
}

static void puzzle_card(const m3_screen *screen, const m3_event *event) {
    begin_event(screen, event);
    m3_paragraph(screen, NULL, event->text);
    m3_terms(screen, m3_goal_text(screen->words, screen->journey, &event->goal),
             screen->journey->board.budget, &event->reward);
    m3_paragraph(screen, "muted small centre", M3_SAY(screen, SAY_EVENT_NO_HARM));
    pl_ui_panel(screen->ui, "actions");
    m3_button(screen, "choice-1", "primary", M3_SAY(screen, SAY_EVENT_BEGIN),
              m3_choose_command(screen, 1));
    m3_button(screen, "travel", NULL, M3_SAY(screen, SAY_EVENT_SKIP), m3_sized(screen, "travel"));
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void puzzle_end_card(const m3_screen *screen) {
    bool won = screen->journey->level.progress == M3_WON;
    m3_begin_card(screen, won ? "win-card" : "lose-card",
                  M3_SAY(screen, won ? SAY_EVENT_WON : SAY_EVENT_LOST), NULL);
    if (won) {
        m3_prize_note(screen, screen->journey->level.outcome.prize);
        m3_finds(screen);
    } else {
        m3_paragraph(screen, "centre", M3_SAY(screen, SAY_EVENT_LOST_TEXT));
    }
    pl_ui_panel(screen->ui, "actions");
    if (!won) m3_button(screen, "retry", "primary", M3_SAY(screen, SAY_EVENT_TRY_AGAIN), "retry");
    travel_button(screen, won ? "primary big" : NULL);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

static void bargain_line(const m3_screen *screen, int phrase, const char *first,
                         const char *second) {
    if (!*first && !*second) return;
    m3_paragraph(screen, NULL,
                 pl_format(screen->arena, "**%s** %s%s%s", M3_SAY_PLAIN(screen, phrase), first,
                           *first && *second ? M3_SAY(screen, SAY_REWARD_AND) : "", second));
}

static void choice_offer(const m3_screen *screen, const m3_choice *choice, int number) {
    m3_refusal lacks = m3_choice_lacks(screen->journey, choice);
    M3_BEGIN(screen, PL_BUTTON, .key = pl_format(screen->arena, "choice-%d", number),
             .style = "offer",
             .picture = choice->give.json ? reward_picture(screen, &choice->give)
                                          : m3_icon(screen->content, "codex", "events"),
             .command = m3_choose_command(screen, number),
             .shortcut = pl_format(screen->arena, "%d", number),
             .disabled = lacks ? M3_SAY_PLAIN(screen, lacks) : NULL);
    m3_paragraph(screen, "name", choice->label);
    bargain_line(screen, SAY_EVENT_PAY,
                 choice->cost.json ? m3_reward_text(screen->words, screen->journey, &choice->cost)
                                   : "",
                 choice->take_a_boon ? M3_SAY(screen, SAY_EVENT_PAY_BOON) : "");
    bargain_line(screen, SAY_EVENT_GET,
                 choice->give.json ? m3_reward_text(screen->words, screen->journey, &choice->give)
                                   : "",
                 choice->gamble ? M3_SAY(screen, SAY_EVENT_GAMBLE_GET) : "");
    if (choice->gamble) m3_paragraph(screen, "bad small", M3_SAY(screen, SAY_EVENT_GAMBLE_RISK));
    if (lacks) m3_paragraph(screen, "bad small", M3_SAY(screen, lacks));
    pl_ui_end(screen->ui);
}

static void choice_card(const m3_screen *screen, const m3_event *event) {
    begin_event(screen, event);
    m3_paragraph(screen, NULL, event->text);
    m3_purse(screen, "event-purse", screen->journey->gold, screen->journey->lapis);
    pl_ui_panel(screen->ui, "offers");
    for (int i = 0; i < event->choices.count; i++) {
        const m3_choice *choice = &event->choices.items[i];
        if (m3_choice_does_something(choice)) choice_offer(screen, choice, i + 1);
    }
    pl_ui_end(screen->ui);
    bool has_way_out = false;
    for (int i = 0; i < event->choices.count; i++) {
        if (m3_choice_does_something(&event->choices.items[i])) continue;
        m3_button(screen, has_way_out ? NULL : "travel", NULL, event->choices.items[i].label,
                  m3_sized(screen, "travel"));
        has_way_out = true;
    }
    if (!has_way_out)
        m3_button(screen, "travel", "quiet", M3_SAY(screen, SAY_EVENT_SKIP),
                  m3_sized(screen, "travel"));
    pl_ui_end(screen->ui);
}

static const char *bargain_told(const m3_screen *screen, const m3_choice *choice) {
    const m3_outcome *outcome = &screen->journey->level.outcome;
    const m3_boon *boons = screen->content->boons.items;
    m3_prize prize = outcome->prize;
    pl_buf text = {.arena = screen->arena};
    if (choice->cost.json) {
        pl_buf_text(
            &text, M3_SAY(screen, SAY_EVENT_PAID,
                          {"cost", m3_reward_text(screen->words, screen->journey, &choice->cost)}));
    }
    if (outcome->boon_given_up >= 0) {
        pl_buf_text(&text, M3_SAY(screen, SAY_EVENT_PART_WITH,
                                  {"boon", boons[outcome->boon_given_up].name}));
    }
    if (prize.gold > 0 || prize.lapis > 0) {
        pl_buf_text(&text,
                    M3_SAY(screen, SAY_EVENT_RECEIVE,
                           {"reward", m3_prize_text(screen->words, screen->journey, prize)}));
    } else if (prize.boon >= 0) {
        pl_buf_text(&text,
                    M3_SAY(screen, SAY_EVENT_RECEIVE_BOON, {"boon", boons[prize.boon].name}));
    }
    return pl_buf_string(&text);
}

static void choice_end_card(const m3_screen *screen, const m3_event *event) {
    const m3_level *level = &screen->journey->level;
    const m3_outcome *outcome = &level->outcome;
    begin_event(screen, event);
    const char *told =
        outcome->choice < 0 ? "" : bargain_told(screen, &event->choices.items[outcome->choice]);
    if (*told) m3_entry(screen, "find", prize_picture(screen, outcome->prize), NULL, told);
    if (outcome->boon_won >= 0) {
        const m3_boon *boon = &screen->content->boons.items[outcome->boon_won];
        m3_entry(screen, "find", m3_boon_picture(screen->content, outcome->boon_won), NULL,
                 M3_SAY(screen, SAY_EVENT_KIND, {"boon", boon->name}));
    }
    if (outcome->curse >= 0) {
        m3_entry(screen, "bad",
                 m3_picture_or(screen->content,
                               screen->content->curses.items[outcome->curse].picture, "ui",
                               "curse"),
                 NULL,
                 M3_SAY(screen, SAY_EVENT_UNKIND,
                        {"curse", screen->content->curses.items[outcome->curse].name},
                        {"text", m3_curse_text(screen->words, screen->journey, outcome->curse,
                                               level->difficulty)}));
    }
    m3_finds(screen);
    travel_button(screen, "primary big");
    pl_ui_end(screen->ui);
}

void m3_event_card(const m3_screen *screen) {
    const m3_level *level = &screen->journey->level;
    const m3_event *event = &screen->content->events.items[level->index];
    if (event->kind == M3_EVENT_CHOICE) {
        (level->progress == M3_CHOOSING ? choice_card : choice_end_card)(screen, event);
    } else if (level->progress == M3_CHOOSING) {
        puzzle_card(screen, event);
    } else {
        puzzle_end_card(screen);
    }
}
