// An event's cards: a puzzle before and after, and a choice and what came of it.
#include "kits/match3/screens/page.h"

static const char *prize_picture(const m3_page *page, m3_prize prize) {
    if (prize.boon >= 0) return m3_boon_picture(&page->content->boons.items[prize.boon]);
    if (prize.boon == M3_RANDOM_BOON) return m3_icon(page->content, "codex", "boons");
    return m3_currency_icon(page->content, prize.gold > 0 ? M3_GOLD : M3_LAPIS);
}

static const char *reward_picture(const m3_page *page, const m3_reward *reward) {
    return prize_picture(page, (m3_prize){reward->gold, reward->lapis, reward->boon});
}

void m3_prize_note(const m3_page *page, m3_prize prize) {
    const char *text = m3_prize_text(page->words, prize);
    if (*text)
        m3_entry(page, "find", prize_picture(page, prize), SAY("event.gain", "reward", text), NULL);
}

void m3_terms(const m3_page *page, const char *goal, int moves, const m3_reward *reward) {
    m3_entry(page, "boxed", reward_picture(page, reward), NULL,
             FORMAT("%s\n%s %s", SAY("event.goal", "goal", goal, "n", NUMBER(moves)),
                    SAY("event.get"), m3_reward_text(page->words, reward)));
}

static void begin_event(const m3_page *page, const m3_event *event) {
    int stop = page->journey->level.stop;
    const char *to = page->content->stops.items[stop].name;
    m3_begin_card(page, "event-card", event->title, NULL);
    m3_paragraph(page, "subtitle",
                 stop == 0 ? SAY("event.on_the_way", "stop", to)
                           : SAY("event.between", "from", page->content->stops.items[stop - 1].name,
                                 "to", to));
}

static void travel_button(const m3_page *page, const char *style) {
    const char *stop = page->content->stops.items[page->journey->level.stop].name;
    m3_button(page, "travel", style, SAY("event.sail", "stop", stop), m3_sized(page, "travel"));
}

static void puzzle_card(const m3_page *page, const m3_event *event) {
    begin_event(page, event);
    m3_paragraph(page, NULL, event->text);
    m3_terms(page, m3_goal_text(page->words, &event->goal, "event."), page->journey->board.budget,
             &event->reward);
    m3_paragraph(page, "muted small centre", SAY("event.no_harm"));
    pl_ui_panel(page->ui, "actions");
    m3_button(page, "choice-1", "primary", SAY("event.begin"), "choose 1");
    m3_button(page, "travel", NULL, SAY("event.skip"), m3_sized(page, "travel"));
    END();
    END();
}

static void puzzle_end_card(const m3_page *page) {
    bool won = page->journey->level.progress == M3_WON;
    m3_begin_card(page, won ? "win-card" : "lose-card", SAY(won ? "event.won" : "event.lost"),
                  NULL);
    if (won) {
        m3_prize_note(page, page->journey->level.outcome.prize);
        m3_finds(page);
    } else {
        m3_paragraph(page, "centre", SAY("event.lost_text"));
    }
    pl_ui_panel(page->ui, "actions");
    if (!won) m3_button(page, "retry", "primary", SAY("event.try_again"), "retry");
    travel_button(page, won ? "primary big" : NULL);
    END();
    END();
}

static void bargain_line(const m3_page *page, const char *key, const char *first,
                         const char *second) {
    if (!*first && !*second) return;
    m3_paragraph(page, NULL,
                 FORMAT("**%s** %s%s%s", SAY_PLAIN(key), first,
                        *first && *second ? SAY("reward.and") : "", second));
}

static void choice_offer(const m3_page *page, const m3_choice *choice, int number) {
    const char *lacks = m3_choice_lacks(page->journey, choice);
    BEGIN(PL_BUTTON, .key = FORMAT("choice-%d", number), .style = "offer",
          .picture = choice->give.json ? reward_picture(page, &choice->give)
                                       : m3_icon(page->content, "codex", "events"),
          .command = FORMAT("choose %d", number), .shortcut = NUMBER(number),
          .disabled = lacks ? SAY_PLAIN(lacks) : NULL);
    m3_paragraph(page, "name", choice->label);
    bargain_line(page, "event.pay",
                 choice->cost.json ? m3_reward_text(page->words, &choice->cost) : "",
                 choice->take_a_boon ? SAY("event.pay_boon") : "");
    bargain_line(page, "event.get",
                 choice->give.json ? m3_reward_text(page->words, &choice->give) : "",
                 choice->gamble ? SAY("event.gamble_get") : "");
    if (choice->gamble) m3_paragraph(page, "bad small", SAY("event.gamble_risk"));
    if (lacks) m3_paragraph(page, "bad small", SAY(lacks));
    END();
}

static void choice_card(const m3_page *page, const m3_event *event) {
    begin_event(page, event);
    m3_paragraph(page, NULL, event->text);
    m3_purse(page, "event-purse", page->journey->gold, page->journey->lapis);
    pl_ui_panel(page->ui, "offers");
    for (int i = 0; i < event->choices.count; i++) {
        const m3_choice *choice = &event->choices.items[i];
        if (m3_choice_does_something(choice)) choice_offer(page, choice, i + 1);
    }
    END();
    bool has_way_out = false;
    for (int i = 0; i < event->choices.count; i++) {
        if (m3_choice_does_something(&event->choices.items[i])) continue;
        m3_button(page, has_way_out ? NULL : "travel", NULL, event->choices.items[i].label,
                  m3_sized(page, "travel"));
        has_way_out = true;
    }
    if (!has_way_out)
        m3_button(page, "travel", "quiet", SAY("event.skip"), m3_sized(page, "travel"));
    END();
}

static const char *bargain_told(const m3_page *page, const m3_choice *choice) {
    const m3_outcome *outcome = &page->journey->level.outcome;
    const m3_boon *boons = page->content->boons.items;
    m3_prize prize = outcome->prize;
    pl_buf text = {.arena = page->arena};
    if (choice->cost.json) {
        pl_buf_text(&text, SAY("event.paid", "cost", m3_reward_text(page->words, &choice->cost)));
    }
    if (outcome->boon_given_up >= 0) {
        pl_buf_text(&text, SAY("event.part_with", "boon", boons[outcome->boon_given_up].name));
    }
    if (prize.gold > 0 || prize.lapis > 0) {
        pl_buf_text(&text, SAY("event.receive", "reward", m3_prize_text(page->words, prize)));
    } else if (prize.boon >= 0) {
        pl_buf_text(&text, SAY("event.receive_boon", "boon", boons[prize.boon].name));
    }
    return pl_buf_string(&text);
}

static void choice_end_card(const m3_page *page, const m3_event *event) {
    const m3_level *level = &page->journey->level;
    const m3_outcome *outcome = &level->outcome;
    begin_event(page, event);
    const char *told =
        outcome->choice < 0 ? "" : bargain_told(page, &event->choices.items[outcome->choice]);
    if (*told) m3_entry(page, "find", prize_picture(page, outcome->prize), NULL, told);
    if (outcome->boon_won >= 0) {
        const m3_boon *boon = &page->content->boons.items[outcome->boon_won];
        m3_entry(page, "find", m3_boon_picture(boon), NULL, SAY("event.kind", "boon", boon->name));
    }
    if (outcome->curse >= 0) {
        m3_entry(page, "bad", m3_icon(page->content, "ui", "curse"), NULL,
                 SAY("event.unkind", "curse", page->content->curses.items[outcome->curse].name,
                     "text", m3_curse_text(page->words, outcome->curse, level->difficulty)));
    }
    m3_finds(page);
    travel_button(page, "primary big");
    END();
}

void m3_event_card(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    const m3_event *event = &page->content->events.items[level->index];
    if (event->kind == M3_EVENT_CHOICE) {
        (level->progress == M3_CHOOSING ? choice_card : choice_end_card)(page, event);
    } else if (level->progress == M3_CHOOSING) {
        puzzle_card(page, event);
    } else {
        puzzle_end_card(page);
    }
}
