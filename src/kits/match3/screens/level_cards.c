// The cards that a level brings up: a trial on offer, a win and a loss.
#include "kits/match3/screens/page.h"

static void trial_offer(const m3_page *page, int index) {
    const m3_level *level = &page->journey->level;
    const m3_offer *offer = &level->offers[index];
    const m3_boon *boon =
        &page->content->boons.items[page->content->trials.items[offer->trial].boon];
    BEGIN(PL_BUTTON, .key = FORMAT("choice-%d", index + 1), .style = "offer",
          .picture = m3_boon_picture(boon), .command = FORMAT("choose %d", index + 1),
          .shortcut = NUMBER(index + 1));
    m3_paragraph(page, "name", m3_offer_text(page->words, offer));
    m3_paragraph(page, NULL, SAY("trial.prize", "boon", boon->name));
    m3_paragraph(page, "muted small", m3_with_amount(page->arena, boon->description, boon->amount));
    if (offer->curse < 0) {
        m3_paragraph(page, "good small", SAY("trial.no_risk"));
    } else {
        m3_paragraph(page, "bad small",
                     SAY("trial.risk", "curse", page->content->curses.items[offer->curse].name,
                         "text", m3_curse_text(page->words, offer->curse, level->difficulty)));
    }
    END();
}

static void trial_card(const m3_page *page) {
    m3_begin_card(page, "trial-card", SAY("trial.title"), "choose 0");
    m3_paragraph(page, "centre", SAY("trial.lede", "stop", m3_place_title(page->words)));
    pl_ui_panel(page->ui, "offers");
    for (int i = 0; i < page->journey->level.offer_count; i++) trial_offer(page, i);
    END();
    m3_button(page, "choice-0", "quiet", SAY("trial.decline"), "choose 0");
    END();
}

void m3_finds(const m3_page *page) {
    const m3_bulletin *finds = &page->view->finds;
    for (int i = 0; i < finds->count; i++) {
        if (finds->items[i].type == M3_NEWS_TRIAL_FAILED) continue;
        m3_notice notice = m3_notice_of(page, finds->items[i]);
        m3_entry(page, "find", notice.picture,
                 notice.name ? FORMAT("%s: %s", notice.kind, notice.name) : notice.kind,
                 notice.text);
        page->ui->open->last->vars = FORMAT("--place:%d", i);
    }
}

static void curse_note(const m3_page *page, const char *key) {
    const m3_level *level = &page->journey->level;
    if (level->outcome.curse < 0) return;
    m3_entry(page, "bad", m3_icon(page->content, "ui", "curse"), NULL,
             SAY(key, "curse", page->content->curses.items[level->outcome.curse].name));
}

static void chamber_offer(const m3_page *page, int chamber) {
    const m3_chamber *its = &page->content->chambers.items[chamber];
    const char *name = m3_chamber_in_sentence(page->words, chamber);
    bool again = page->journey->chamber_wins[chamber] > 0;
    const char *note = again ? m3_chamber_key(its, "win.chamber_again", "oasis.win_again")
                             : m3_chamber_key(its, "win.chamber", "oasis.win_note");
    const char *action = again ? m3_chamber_key(its, "win.go_back", "oasis.go_back")
                               : m3_chamber_key(its, "win.explore", "oasis.explore");
    BEGIN(PL_BUTTON, .key = "explore", .style = "entry",
          .picture =
              m3_icon(page->content, "ui", m3_chamber_key(its, "chamber-door", "oasis-view")),
          .command = m3_open_command(page, M3_CHAMBER_CARD, chamber));
    m3_entry_words(page, SAY(action, "name", name), SAY(note, "name", name));
    END();
}

static void winnings(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_outcome *outcome = &journey->level.outcome;
    const char *score =
        SAY("win.score", "score", NUMBER((int64_t)journey->board.total.score + outcome->bonus));
    const char *bonus = SAY("win.score_bonus", "bonus", NUMBER(outcome->bonus), "n",
                            NUMBER(journey->board.moves_left));
    m3_paragraph(page, "centre", FORMAT("%s%s", score, outcome->bonus > 0 ? bonus : ""));
    m3_paragraph(page, "centre",
                 SAY("win.rewards", "gold", NUMBER(outcome->prize.gold), "lapis",
                     NUMBER(outcome->prize.lapis)));
    if (journey->level.omens == 0) return;
    m3_paragraph(page, "centre good",
                 SAY("win.omens", "x", m3_factor_text(page->words, journey->level.omens), "n",
                     NUMBER(journey->level.omens)));
}

static void win_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_content *content = page->content;
    int stop = journey->level.index;
    const m3_stop *its = &content->stops.items[stop];
    int next = m3_next_stop(journey);
    m3_begin_card(page, "win-card", SAY("win.title", "stop", its->name), NULL);
    m3_stars(page, "earned", journey->level.outcome.stars);
    m3_paragraph(page, "subtitle",
                 SAY(next < 0 ? "win.lede_last" : "win.lede", "first", content->stops.items[0].name,
                     "last", its->name));
    winnings(page);
    if (next < 0) m3_paragraph(page, "centre name", SAY("win.journey_done"));
    curse_note(page, "win.curse");
    m3_finds(page);
    if (its->chamber >= 0 && m3_chamber_is_open(journey, its->chamber))
        chamber_offer(page, its->chamber);
    pl_ui_panel(page->ui, "actions");
    if (next >= 0) {
        m3_button(page, "travel", "primary big",
                  SAY("win.sail", "stop", content->stops.items[next].name),
                  m3_sized(page, "travel"));
    } else if (page->ui->screen.on_hub) {
        m3_button(page, "post-score", "primary big", SAY("settings.post_score"), "!score");
    }
    m3_button(page, "to-map", next < 0 ? "primary" : NULL, SAY("win.map"), "@screen map");
    if (m3_is_on(journey, M3_PART_OMENS)) {
        m3_button(page, "retry", NULL, SAY("win.replay"),
                  m3_open_command(page, M3_STOP_CARD, stop));
    } else {
        m3_button(page, "retry", NULL, SAY("win.play_again"), m3_sized(page, "retry"));
    }
    END();
    END();
}

static void lose_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_board *board = &journey->board;
    const m3_level *level = &journey->level;
    int stones = m3_count_stones(board, 1) + m3_count_stones(board, 2);
    int extra = m3_persistence_moves(page->content, journey->stops[level->index].failures);
    int gift = level->outcome.boon_won;
    m3_begin_card(page, "lose-card", SAY("lose.title"), NULL);
    m3_paragraph(page, "subtitle", SAY("lose.lede", "n", NUMBER(stones)));
    const char *persist = extra > 0 ? SAY("lose.persist", "n", NUMBER(extra)) : "";
    if (gift >= 0) {
        const m3_boon *boon = &page->content->boons.items[gift];
        m3_entry(page, "find", m3_boon_picture(boon), NULL,
                 FORMAT("%s%s", persist, SAY("lose.gift", "boon", boon->name)));
    } else if (extra > 0) {
        m3_entry(page, "find", m3_icon(page->content, "ui", "moves"), NULL, persist);
    }
    curse_note(page, "lose.curse");
    m3_paragraph(page, "muted small centre", SAY("lose.tip"));
    pl_ui_panel(page->ui, "actions");
    m3_ware rescue = {M3_STALL, m3_rescue_item(journey)};
    if (rescue.index >= 0) {
        const m3_stall_item *item = &page->content->stall.items[rescue.index];
        BEGIN(PL_BUTTON, .key = "rescue", .style = "big",
              .command = FORMAT("buy stall:%s", item->id),
              .text = SAY("lose.buy", "n", NUMBER(item->gives.moves)));
        ADD(PL_LABEL, .picture = m3_currency_icon(page->content, item->currency),
            .text = NUMBER(m3_price(journey, rescue)), .label = m3_price_text(page, rescue));
        END();
    }
    m3_button(page, "retry", "primary", SAY("lose.try_again"), m3_sized(page, "retry"));
    m3_button(page, "to-map", NULL, SAY("lose.map"), "@screen map");
    END();
    END();
}

static void chamber_end_card(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    const m3_chamber *its = &page->content->chambers.items[level->index];
    bool won = level->progress == M3_WON;
    int next = m3_next_stop(page->journey);
    m3_begin_card(page, won ? "win-card" : "lose-card",
                  SAY(won ? m3_chamber_key(its, "chamber.won", "oasis.won")
                          : m3_chamber_key(its, "chamber.lost", "oasis.lost")),
                  NULL);
    if (won) {
        m3_prize_note(page, level->outcome.prize);
        m3_finds(page);
    } else {
        m3_paragraph(page, "centre",
                     SAY(m3_chamber_key(its, "chamber.lost_text", "oasis.lost_text")));
    }
    pl_ui_panel(page->ui, "actions");
    if (!won) m3_button(page, "retry", "primary big", SAY("event.try_again"), "retry");
    if (next >= 0) {
        m3_button(page, "travel", won ? "primary big" : NULL,
                  SAY("event.sail", "stop", page->content->stops.items[next].name),
                  m3_sized(page, "travel"));
    }
    m3_button(page, "to-map", NULL,
              SAY("chamber.back", "stop", page->content->stops.items[its->at].name),
              FORMAT("@screen map\n%s", m3_open_command(page, M3_STOP_CARD, its->at)));
    END();
    END();
}

void m3_level_card(const m3_page *page) {
    const m3_level *level = &page->journey->level;
    if (level->progress == M3_PLAYING) return;
    if (level->place == M3_AT_EVENT) {
        m3_event_card(page);
    } else if (level->place == M3_AT_CHAMBER) {
        chamber_end_card(page);
    } else if (level->progress == M3_CHOOSING) {
        trial_card(page);
    } else {
        (level->progress == M3_WON ? win_card : lose_card)(page);
    }
}
