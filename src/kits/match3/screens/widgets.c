// The small pieces that every screen and card is made of.
#include "kits/match3/screens/page.h"

const char *const m3_card_names[] = {"none",    "menu",       "stop",     "chamber",  "place",
                                     "restart", "stall",      "treasury", "museum",   "looks",
                                     "help",    "difficulty", "pace",     "settings", "saves",
                                     "journey", NULL};

void m3_paragraph(const m3_page *page, const char *style, const char *text) {
    if (!pl_text_empty(text)) ADD(PL_LABEL, .style = style, .text = text);
}

void m3_heading(const m3_page *page, const char *text) {
    ADD(PL_LABEL, .style = "rule", .text = text, .level = 3);
}

void m3_entry_words(const m3_page *page, const char *title, const char *text) {
    pl_ui_panel(page->ui, "words");
    m3_paragraph(page, "name", title);
    m3_paragraph(page, NULL, text);
    END();
}

void m3_entry(const m3_page *page, const char *style, const char *picture, const char *title,
              const char *text) {
    BEGIN(PL_PANEL, .style = FORMAT("entry %s", style ? style : ""), .picture = picture);
    m3_entry_words(page, title, text);
    END();
}

pl_widget *m3_button(const m3_page *page, const char *key, const char *style, const char *text,
                     const char *command) {
    return ADD(PL_BUTTON, .key = key, .style = style, .text = text, .command = command);
}

void m3_begin_card(const m3_page *page, const char *key, const char *title, const char *on_close) {
    BEGIN(PL_DIALOG, .key = key, .style = key, .text = title, .label = PLAIN(title),
          .command = on_close);
}

void m3_stars(const m3_page *page, const char *style, int stars) {
    BEGIN(PL_PANEL, .style = FORMAT("stars %s", style),
          .label = SAY_PLAIN("map.stars", "n", NUMBER(stars)));
    for (int i = 0; i < 3; i++) {
        ADD(PL_PICTURE, .style = i < stars ? "on" : "off",
            .picture = m3_icon(page->content, "ui", i < stars ? "star-on" : "star-off"));
    }
    END();
}

void m3_seal_list(const m3_page *page, int stop) {
    const m3_stop *its = &page->content->stops.items[stop];
    if (its->seals.count == 0 || !m3_has_arrived(page->journey, M3_PART_SEALS)) return;
    BEGIN(PL_PANEL, .key = "seals", .style = "seals");
    m3_heading(page, SAY("stop.seals"));
    for (int i = 0; i < its->seals.count; i++) {
        bool stamped = page->journey->stops[stop].seals[i];
        BEGIN(PL_LABEL, .style = stamped ? "seal stamped" : "seal",
              .picture = m3_icon(page->content, "ui", "seal"), .text = its->seals.items[i].text);
        if (stamped) m3_paragraph(page, "unseen", SAY("banner.seal_stamped"));
        END();
    }
    END();
}

void m3_purse(const m3_page *page, const char *key, int gold, int lapis) {
    BEGIN(PL_PANEL, .key = key, .style = "purse");
    for (int currency = M3_GOLD; currency <= M3_LAPIS; currency++) {
        const char *name = m3_currency_names[currency];
        const char *amount = NUMBER(currency == M3_GOLD ? gold : lapis);
        ADD(PL_LABEL, .key = FORMAT("%s-%s", key, name), .style = "coin", .text = amount,
            .picture = m3_currency_icon(page->content, currency),
            .label = SAY_PLAIN(FORMAT("shop.purse_%s", name), "n", amount),
            .tooltip = SAY_PLAIN(FORMAT("hud.%s_title", name)));
    }
    END();
}

const char *m3_open_command(const m3_page *page, m3_card card, int subject) {
    return FORMAT("@open %s %d", m3_card_names[card], subject);
}

// What the style sheet leaves for the board, in either of its two layouts.
m3_size m3_size_for_window(const m3_page *page) {
    double width = page->ui->screen.width;
    double height = page->ui->screen.height;
    if (width <= 0 || height <= 0) return m3_usual_size(page->journey->kind);
    bool wide = width * 10 >= height * 13;
    double side = PL_CLAMP(width * .2, 168, 290) + 20;
    double frame = wide ? 24 : 14;
    return m3_size_for_area(page->journey->kind, (wide ? width - 2 * side : width - 8) - frame,
                            (wide ? height - 20 : height - 264) - frame, width,
                            !pl_view_is(page->preferences, "fill", "off"));
}

const char *m3_sized(const m3_page *page, const char *command) {
    m3_size size = m3_size_for_window(page);
    return FORMAT("%s %d %d", command, size.columns, size.rows);
}
