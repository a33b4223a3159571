// The help's chapters on the board, drawn with the game's own pieces.
#include "kits/match3/screens/help.h"
#include "kits/match3/screens/pieces.h"

#include <string.h>

static int shown_amulet(const m3_page *page) {
    return PL_MAX(0, page->content->settings.amulets_on_show.how_to_play);
}

static void piece_entry(const m3_page *page, int layers, const m3_amulet *amulet, int type,
                        const char *title, const char *text) {
    pl_ui_panel(page->ui, "entry");
    m3_sample(page, layers, amulet, type);
    m3_entry_words(page, title, text);
    END();
}

static void worded_entry(const m3_page *page, int layers, const m3_amulet *amulet,
                         const char *key) {
    piece_entry(page, layers, amulet, shown_amulet(page), SAY(key), SAY(FORMAT("%s_text", key)));
}

void m3_amulet_entry(const m3_page *page, int amulet) {
    const m3_amulet_type *its = &page->content->amulets.items[amulet];
    piece_entry(page, M3_GAP, &(m3_amulet){M3_PLAIN_AMULET}, amulet, its->name,
                its->json ? its->meaning : SAY("amulets.added"));
}

void m3_cover_entry(const m3_page *page, int cover, const char *text) {
    const m3_cover *its = &page->content->covers.items[cover];
    m3_amulet covered = {.cover = (int16_t)cover, .layers = (uint8_t)its->layers, .badge = -1};
    piece_entry(page, 1, &covered, PL_MAX(0, its->amulet_on_show), its->name, text);
}

// A picture from rows parted by "/": a, b and c are amulets on bare stone, and A, B and C on gold;
// "-" is a row band, "o" a ring, "x" a star and "*" a sun, on gold; "." is empty gold; ">" an
// arrow.
static void diagram(const m3_page *page, const char *plan) {
    static const char specials[] = " -|ox*";
    const m3_amulet_list *list = &page->content->stops.items[0].amulets.items[0];
    int columns = (int)strcspn(plan, "/");
    int rows = ((int)strlen(plan) + 1) / (columns + 1);
    int kinds[3] = {shown_amulet(page)};
    for (int i = 0, found = 1; i < list->count && found < 3; i++) {
        if (list->amulets[i] != kinds[0]) kinds[found++] = list->amulets[i];
    }
    m3_painter painter =
        m3_painter_for(page, (float)(columns * M3_SQUARE), (float)(rows * M3_SQUARE));
    for (int i = 0; plan[i]; i++) {
        char mark = plan[i];
        int row = i / (columns + 1);
        m3_spot spot = {.x = ((float)(i % (columns + 1)) + .5F) * M3_SQUARE,
                        .y = ((float)row + .5F) * M3_SQUARE,
                        .scale = 1};
        if (mark == '>') {
            PL_DRAW(painter.stage, PL_PATH, .x = spot.x, .y = spot.y, .stroke = "var(--muted)",
                    .line = 9, .text = "M-24 0H24M6-18 24 0 6 18");
        }
        if (strchr("/ >", mark)) continue;
        bool bare = mark >= 'a' && mark <= 'c';
        m3_draw_stone(&painter, bare, i, spot);
        const char *special = strchr(specials, mark);
        m3_amulet amulet = {M3_PLAIN_AMULET,
                            .special = special ? (uint8_t)(special - specials) : 0};
        if (mark != '.')
            m3_draw_amulet(&painter, &amulet, kinds[special ? 0 : (mark | 32) - 'a'], spot);
    }
    ADD(PL_STAGE, .style = "diagram", .vars = FORMAT("--squares:%d", columns),
        .stage = painter.stage);
}

static void lines(const m3_page *page, const char *const *keys) {
    for (; *keys; keys++) m3_paragraph(page, "item", SAY(FORMAT("codex.basics.%s", *keys)));
}

void m3_help_basics(const m3_page *page) {
    const m3_settings *settings = &page->content->settings;
    bool stall = m3_is_on(page->journey, M3_PART_STALL);
    m3_paragraph(page, "subtitle", SAY("codex.basics.lede"));
    diagram(page, "bca bcb bcb/aab>aaa>.../cbc cbc cbc");
    m3_heading(page, SAY("codex.basics.stop_works"));
    lines(page, PL_NAMES("swap", "gilds", "bigger", "stars"));
    m3_heading(page, SAY("codex.basics.pieces"));
    worded_entry(page, M3_GAP, &(m3_amulet){M3_PLAIN_AMULET}, "codex.basics.amulet");
    worded_entry(page, 1, NULL, "codex.basics.bare");
    worded_entry(page, 0, NULL, "codex.basics.gilded");
    m3_heading(page, SAY("codex.basics.controls"));
    lines(page, PL_NAMES("touch"));
    m3_paragraph(page, "item", SAY("keys.help"));
    m3_heading(page, SAY("codex.basics.goes_wrong"));
    lines(page, PL_NAMES("fail_moves"));
    if (page->content->boons.count > 0 && settings->persistence.boon_after_failures > 0) {
        lines(page, PL_NAMES("fail_boon"));
    }
    if (stall) lines(page, PL_NAMES("fail_buy"));
    m3_heading(page, SAY("codex.basics.money"));
    m3_paragraph(page, "item",
                 SAY("codex.basics.earn", "gold", NUMBER(settings->earnings.stones_per_gold),
                     "lapis", NUMBER(settings->earnings.specials_per_lapis)));
    if (page->content->treasury.count > 0) lines(page, PL_NAMES(stall ? "spend_stall" : "spend"));
}

void m3_help_amulets(const m3_page *page) {
    m3_paragraph(page, NULL, SAY("codex.amulets_intro"));
    for (int i = 0; i < page->content->amulets.count; i++) m3_amulet_entry(page, i);
}

void m3_help_specials(const m3_page *page) {
    static const struct {
        const char *key;

        const char *plan;
    } specials[] = {
        {"codex.specials.band", "aaaa>-"},
        {"codex.specials.ring", "aaa  /a  >o/a    "},
        {"codex.specials.star", "aaaa  / a  >x/ a    "},
        {"codex.specials.sun", "aaaaa>*"},
    };
    m3_paragraph(page, NULL, SAY("codex.specials.intro"));
    for (int i = 0; i < PL_COUNT(specials); i++) {
        m3_heading(page, SAY(specials[i].key));
        diagram(page, specials[i].plan);
        m3_paragraph(page, "centre", SAY(FORMAT("%s_text", specials[i].key)));
    }
    m3_heading(page, SAY("codex.specials.combo"));
    diagram(page, "-o **");
    m3_paragraph(page, "centre", SAY("codex.specials.combo_text"));
}

static void badge_entries(const m3_page *page, bool cursed) {
    for (int i = 0; i < page->content->badges.count; i++) {
        const m3_badge *badge = &page->content->badges.items[i];
        if (badge->cursed != cursed) continue;
        piece_entry(page, 1, &(m3_amulet){.cover = -1, .badge = (int16_t)i}, shown_amulet(page),
                    badge->name,
                    FORMAT("*%s*\n%s", PLAIN(badge->looks),
                           m3_with_amount(page->arena, badge->text, badge->amount)));
    }
}

void m3_help_badges(const m3_page *page) {
    m3_paragraph(page, NULL, SAY("codex.badges.intro"));
    badge_entries(page, false);
    if (!m3_is_on(page->journey, M3_PART_CURSES)) return;
    m3_paragraph(page, "bad", SAY("codex.badges.cursed_intro"));
    badge_entries(page, true);
}

void m3_help_boons(const m3_page *page) {
    m3_paragraph(page, NULL, FORMAT("%s %s", SAY("codex.boons.intro"), SAY("codex.boons.where")));
    for (int i = 0; i < page->content->boons.count; i++) {
        const m3_boon *boon = &page->content->boons.items[i];
        m3_entry(page, NULL, m3_boon_picture(boon), boon->name,
                 FORMAT("%s %s", m3_with_amount(page->arena, boon->description, boon->amount),
                        m3_boon_is_aimed(boon) ? SAY("codex.boons.choose") : ""));
    }
}

void m3_help_floors(const m3_page *page) {
    const m3_content *content = page->content;
    worded_entry(page, 1, NULL, "codex.floors.bare");
    worded_entry(page, 2, NULL, "codex.floors.thick");
    worded_entry(page, 0, NULL, "codex.floors.gilded");
    for (int i = 0; i < content->covers.count; i++)
        m3_cover_entry(page, i, content->covers.items[i].text);
    if (content->shapes.count > 0) {
        m3_paragraph(page, NULL,
                     SAY("codex.floors.shapes", "shapes", M3_NAMES_OF(page, content->shapes)));
    }
    m3_paragraph(page, NULL, SAY("codex.floors.kinds"));
    for (int kind = 0; kind < M3_BOARD_KINDS; kind++) {
        m3_paragraph(page, "item",
                     FORMAT("**%s**: %s", PLAIN(m3_board_label(page->words, kind, "name")),
                            m3_board_label(page->words, kind, "desc")));
    }
}
