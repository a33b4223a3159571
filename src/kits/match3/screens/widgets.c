#include "kits/match3/screens/widgets.h"

const char *const m3_card_names[] = {
    "none",         "menu",  "stop", "chamber",    "place", "stall", "treasury", "museum",
    "achievements", "looks", "help", "difficulty", "pace",  "saves", "journey",  NULL};

void m3_paragraph(const m3_screen *screen, const char *style, const char *text) {
    if (!pl_text_empty(text)) M3_ADD(screen, PL_LABEL, .style = style, .text = text);
}

void m3_heading(const m3_screen *screen, const char *text) {
    M3_ADD(screen, PL_LABEL, .style = "rule", .text = text, .level = 3);
}

void m3_entry_words(const m3_screen *screen, const char *title, const char *text) {
    pl_ui_panel(screen->ui, "words");
    m3_paragraph(screen, "name", title);
    m3_paragraph(screen, NULL, text);
    pl_ui_end(screen->ui);
}

void m3_entry(const m3_screen *screen, const char *style, const char *picture, const char *title,
              const char *text) {
    if (!picture && pl_text_empty(title) && pl_text_empty(text)) return;
    M3_BEGIN(screen, PL_PANEL, .style = pl_format(screen->arena, "entry %s", style ? style : ""),
             .picture = picture);
    m3_entry_words(screen, title, text);
    pl_ui_end(screen->ui);
}

void m3_emblem(const m3_screen *screen, const char *picture) {
    if (picture) M3_ADD(screen, PL_PICTURE, .style = "emblem", .picture = picture);
}

pl_widget *m3_button(const m3_screen *screen, const char *key, const char *style, const char *text,
                     const char *command) {
    return M3_ADD(screen, PL_BUTTON, .key = key, .style = style, .text = text, .command = command);
}

void m3_begin_card(const m3_screen *screen, const char *key, const char *title,
                   const char *on_close) {
    M3_BEGIN(screen, PL_DIALOG, .key = key, .style = key, .text = title,
             .label = m3_plain(screen->arena, title), .command = on_close);
}

void m3_stars(const m3_screen *screen, const char *style, int stars) {
    M3_BEGIN(screen, PL_PANEL, .style = pl_format(screen->arena, "stars %s", style),
             .label = M3_SAY_PLAIN(screen, SAY_MAP_STARS, {"n", .number = stars}));
    for (int i = 0; i < 3; i++) {
        M3_ADD(screen, PL_PICTURE, .style = i < stars ? "on" : "off",
               .picture = m3_icon(screen->content, "ui", i < stars ? "star-on" : "star-off"));
    }
    pl_ui_end(screen->ui);
}

void m3_seal_list(const m3_screen *screen, int stop) {
    const m3_stop *its = &screen->content->stops.items[stop];
    if (its->seals.count == 0 || !m3_has_arrived(screen->journey, M3_PART_SEALS)) return;
    M3_BEGIN(screen, PL_PANEL, .key = "seals", .style = "seals");
    m3_heading(screen, M3_SAY(screen, SAY_STOP_SEALS));
    for (int i = 0; i < its->seals.count; i++) {
        bool stamped = screen->journey->stops[stop].seals >> i & 1;
        M3_BEGIN(screen, PL_LABEL, .style = stamped ? "seal stamped" : "seal",
                 .picture = m3_icon(screen->content, "ui", "seal"),
                 .text = its->seals.items[i].text);
        if (stamped) m3_paragraph(screen, "unseen", M3_SAY(screen, SAY_BANNER_SEAL_STAMPED));
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
}

void m3_purse(const m3_screen *screen, const char *key, int gold, int lapis) {
    M3_BEGIN(screen, PL_PANEL, .key = key, .style = "purse");
    for (int currency = M3_GOLD; currency <= M3_LAPIS; currency++) {
        bool is_gold = currency == M3_GOLD;
        int amount = is_gold ? gold : lapis;
        M3_ADD(screen, PL_LABEL,
               .key = pl_format(screen->arena, "%s-%s", key, m3_currency_names[currency]),
               .style = "coin", .text = pl_say_whole(screen->words, amount),
               .picture = m3_currency_icon(screen->content, currency),
               .label = M3_SAY_PLAIN(screen, is_gold ? SAY_SHOP_PURSE_GOLD : SAY_SHOP_PURSE_LAPIS,
                                     {"n", .number = amount}),
               .tooltip = M3_SAY_PLAIN(screen, is_gold ? SAY_HUD_GOLD_TITLE : SAY_HUD_LAPIS_TITLE));
    }
    pl_ui_end(screen->ui);
}

const char *m3_open_command(const m3_screen *screen, m3_card card, int subject) {
    return pl_format(screen->arena, "@open %s %d", m3_card_names[card], subject);
}

const char *m3_choose_command(const m3_screen *screen, int number) {
    return pl_format(screen->arena, "choose %d%s", number,
                     screen->journey->story.waiting < 0 ? "" : " level");
}

bool m3_is_wide(const m3_screen *screen) {
    return screen->ui->screen.width * 10 >= screen->ui->screen.height * 13;
}

// What the style sheet leaves for the board, in either of its two layouts.
m3_size m3_size_for_window(const m3_screen *screen) {
    double width = screen->ui->screen.width;
    double height = screen->ui->screen.height;
    if (width <= 0 || height <= 0) return m3_usual_size(screen->journey->kind);
    bool wide = m3_is_wide(screen);
    double side = PL_CLAMP(width * .2, 168, 290) + 20;
    double frame = wide ? 24 : 14;
    return m3_size_for_area(screen->journey->kind, (wide ? width - 2 * side : width - 8) - frame,
                            (wide ? height - 20 : height - 264) - frame, width,
                            !pl_view_is(&screen->session->view, "fill", "off"));
}

const char *m3_sized(const m3_screen *screen, const char *command) {
    m3_size size = m3_size_for_window(screen);
    return pl_format(screen->arena, "%s %d %d", command, size.columns, size.rows);
}

static bool has_spent_on_board(const m3_journey *journey) {
    for (int i = 0; i < journey->content->stall.count; i++) {
        const m3_gift *gift = &journey->content->stall.items[i].gives;
        if (journey->stall_purchases[i] > 0 && (gift->moves > 0 || gift->reshuffle)) return true;
    }
    return journey->board.boons_used > 0;
}

// `closing` says what becomes of an open trial. NULL if nothing would be lost.
static const char *stakes(const m3_screen *screen, const char *closing) {
    const m3_journey *journey = screen->journey;
    if (!m3_can_move(journey)) return NULL;
    int moves = journey->board.moves_made;
    bool has_spent = has_spent_on_board(journey);
    if (moves == 0 && !has_spent && journey->level.trial_state != M3_TRIAL_OPEN) return NULL;
    const char *sentences[] = {
        moves > 0 ? M3_SAY(screen, SAY_RESTART_PLAYED, {"n", .number = moves}) : NULL,
        has_spent ? M3_SAY(screen, SAY_RESTART_SPENT) : NULL, closing,
        journey->level.curse >= 0 ? M3_SAY(screen, SAY_RESTART_CURSE) : NULL};
    pl_buf text = {.arena = screen->arena};
    for (int i = 0; i < PL_COUNT(sentences); i++) {
        if (sentences[i]) pl_buf_format(&text, "%s%s", text.size ? " " : "", sentences[i]);
    }
    return m3_plain(screen->arena, pl_buf_string(&text));
}

pl_confirm m3_confirm_restart(const m3_screen *screen) {
    bool has_trial = screen->journey->level.trial_state == M3_TRIAL_OPEN;
    const char *loss =
        stakes(screen, pl_format(screen->arena, "%s%s", M3_SAY(screen, SAY_RESTART_TEXT),
                                 has_trial ? M3_SAY(screen, SAY_RESTART_TRIAL) : ""));
    if (!loss) return (pl_confirm){0};
    return (pl_confirm){.question = M3_SAY_PLAIN(screen, SAY_RESTART_TITLE),
                        .loss = loss,
                        .yes = M3_SAY_PLAIN(screen, SAY_RESTART_RESTART)};
}

pl_confirm m3_confirm_leaving(const m3_screen *screen) {
    bool has_trial = screen->journey->level.trial_state == M3_TRIAL_OPEN;
    const char *loss = stakes(screen, has_trial ? M3_SAY(screen, SAY_STOP_LEAVE_TRIAL) : NULL);
    if (!loss) return (pl_confirm){0};
    return (pl_confirm){.question = M3_SAY_PLAIN(screen, SAY_LEAVE_TITLE,
                                                 {"place", m3_place_title(screen->journey)}),
                        .loss = loss,
                        .yes = M3_SAY_PLAIN(screen, SAY_LEAVE_YES)};
}
