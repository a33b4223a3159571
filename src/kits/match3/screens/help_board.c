// The help's chapters on the board, drawn with the game's own pieces.
#include "kits/match3/screens/help.h"
#include "kits/match3/screens/pieces.h"

#include <string.h>

static int shown_amulet(const m3_screen *screen) {
    return PL_MAX(0, screen->content->settings.amulets_on_show.how_to_play);
}

static void piece_entry(const m3_screen *screen, int layers, const m3_amulet *amulet, int type,
                        const char *title, const char *text) {
    pl_ui_panel(screen->ui, "entry");
    m3_sample(screen, layers, amulet, type);
    m3_entry_words(screen, title, text);
    pl_ui_end(screen->ui);
}

static void worded_entry(const m3_screen *screen, int layers, const m3_amulet *amulet, int title,
                         int text) {
    piece_entry(screen, layers, amulet, shown_amulet(screen), M3_SAY(screen, title),
                M3_SAY(screen, text));
}

void m3_amulet_entry(const m3_screen *screen, int amulet) {
    const m3_amulet_type *its = &screen->content->amulets.items[amulet];
    piece_entry(screen, M3_GAP, &(m3_amulet){M3_PLAIN_AMULET}, amulet, its->name,
                its->json ? its->meaning : M3_SAY(screen, SAY_AMULETS_ADDED));
}

void m3_cover_entry(const m3_screen *screen, int cover, const char *text) {
    const m3_cover *its = &screen->content->covers.items[cover];
    m3_amulet covered = {.cover = (int16_t)cover, .layers = (uint8_t)its->layers, .badge = -1};
    piece_entry(screen, 1, &covered, PL_MAX(0, its->amulet_on_show), its->name, text);
}

// A picture from rows parted by "/": a, b and c are amulets on bare stone, and A, B and C on gold;
// "-" is a row band, "o" a ring, "x" a star and "*" a sun, on gold; "." is empty gold; ">" an
// arrow.
static void diagram(const m3_screen *screen, const char *plan) {
    static const char specials[] = " -|ox*";
    const m3_amulet_list *list = &screen->content->stops.items[0].amulets.items[0];
    int columns = (int)strcspn(plan, "/");
    int rows = ((int)strlen(plan) + 1) / (columns + 1);
    int kinds[3] = {shown_amulet(screen)};
    for (int i = 0, found = 1; i < list->count && found < 3; i++) {
        if (list->amulets[i] != kinds[0]) kinds[found++] = list->amulets[i];
    }
    m3_painter painter =
        m3_painter_for(screen, (float)(columns * M3_SQUARE), (float)(rows * M3_SQUARE));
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
    M3_ADD(screen, PL_STAGE, .style = "diagram",
           .vars = pl_format(screen->arena, "--squares:%d", columns), .stage = painter.stage);
}

static void item(const m3_screen *screen, int phrase) {
    m3_paragraph(screen, "item", M3_SAY(screen, phrase));
}

void m3_help_basics(const m3_screen *screen) {
    const m3_settings *settings = &screen->content->settings;
    bool stall = m3_is_on(screen->journey, M3_PART_STALL);
    m3_paragraph(screen, "subtitle", m3_aim_text(screen->words, screen->content));
    diagram(screen, "bca bcb bcb/aab>aaa>.../cbc cbc cbc");
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_BASICS_STOP_WORKS));
    item(screen, SAY_CODEX_BASICS_SWAP);
    item(screen, SAY_CODEX_BASICS_GILDS);
    item(screen, SAY_CODEX_BASICS_BIGGER);
    item(screen, SAY_CODEX_BASICS_STARS);
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_BASICS_PIECES));
    worded_entry(screen, M3_GAP, &(m3_amulet){M3_PLAIN_AMULET}, SAY_CODEX_BASICS_AMULET,
                 SAY_CODEX_BASICS_AMULET_TEXT);
    worded_entry(screen, 1, NULL, SAY_CODEX_BASICS_BARE, SAY_CODEX_BASICS_BARE_TEXT);
    worded_entry(screen, 0, NULL, SAY_CODEX_BASICS_GILDED, SAY_CODEX_BASICS_GILDED_TEXT);
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_BASICS_CONTROLS));
    item(screen, SAY_CODEX_BASICS_TOUCH);
    item(screen, SAY_KEYS_HELP);
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_BASICS_GOES_WRONG));
    if (m3_persistence_moves(screen->content, 1) > 0) item(screen, SAY_CODEX_BASICS_FAIL_MOVES);
    if (screen->content->boons.count > 0 && settings->persistence.boon_after_failures > 0) {
        item(screen, SAY_CODEX_BASICS_FAIL_BOON);
    }
    if (stall) item(screen, SAY_CODEX_BASICS_FAIL_BUY);
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_BASICS_MONEY));
    m3_paragraph(screen, "item",
                 M3_SAY(screen, SAY_CODEX_BASICS_EARN, {"one", .number = 1},
                        {"gold", .number = settings->earnings.stones_per_gold},
                        {"lapis", .number = settings->earnings.specials_per_lapis}));
    if (screen->content->treasury.count > 0)
        item(screen, stall ? SAY_CODEX_BASICS_SPEND_STALL : SAY_CODEX_BASICS_SPEND);
}

void m3_help_amulets(const m3_screen *screen) {
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_AMULETS_INTRO));
    for (int i = 0; i < screen->content->amulets.count; i++) m3_amulet_entry(screen, i);
}

void m3_help_specials(const m3_screen *screen) {
    static const struct {
        int name, text;

        const char *plan;
    } specials[] = {
        {SAY_CODEX_SPECIALS_BAND, SAY_CODEX_SPECIALS_BAND_TEXT, "aaaa>-"},
        {SAY_CODEX_SPECIALS_RING, SAY_CODEX_SPECIALS_RING_TEXT, "aaa  /a  >o/a    "},
        {SAY_CODEX_SPECIALS_STAR, SAY_CODEX_SPECIALS_STAR_TEXT, "aaaa  / a  >x/ a    "},
        {SAY_CODEX_SPECIALS_SUN, SAY_CODEX_SPECIALS_SUN_TEXT, "aaaaa>*"},
    };
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_SPECIALS_INTRO));
    for (int i = 0; i < PL_COUNT(specials); i++) {
        m3_heading(screen, M3_SAY(screen, specials[i].name));
        diagram(screen, specials[i].plan);
        m3_paragraph(screen, "centre", M3_SAY(screen, specials[i].text));
    }
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_SPECIALS_COMBO));
    diagram(screen, "-o **");
    m3_paragraph(screen, "centre", M3_SAY(screen, SAY_CODEX_SPECIALS_COMBO_TEXT));
}

static void badge_entries(const m3_screen *screen, bool cursed) {
    for (int i = 0; i < screen->content->badges.count; i++) {
        const m3_badge *badge = &screen->content->badges.items[i];
        if (badge->cursed != cursed) continue;
        piece_entry(screen, 1, &(m3_amulet){.cover = -1, .badge = (int16_t)i}, shown_amulet(screen),
                    badge->name,
                    pl_format(screen->arena, "*%s*\n%s", m3_plain(screen->arena, badge->looks),
                              m3_with_amount(screen->words, badge->text, badge->amount)));
    }
}

void m3_help_badges(const m3_screen *screen) {
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_BADGES_INTRO));
    badge_entries(screen, false);
    if (!m3_is_on(screen->journey, M3_PART_CURSES)) return;
    m3_paragraph(screen, "bad", M3_SAY(screen, SAY_CODEX_BADGES_CURSED_INTRO));
    badge_entries(screen, true);
}

void m3_help_boons(const m3_screen *screen) {
    const m3_content *content = screen->content;
    bool has_all_sources = content->trials.count > 0 && content->events.count > 0 &&
                           content->chambers.count > 0 && content->stall.count > 0;
    int where = m3_variant(screen->words, SAY_CODEX_BOONS_WHERE, !has_all_sources, 0);
    m3_paragraph(screen, NULL,
                 pl_format(screen->arena, "%s %s", M3_SAY(screen, SAY_CODEX_BOONS_INTRO),
                           where ? M3_SAY(screen, where) : ""));
    for (int i = 0; i < screen->content->boons.count; i++) {
        const m3_boon *boon = &screen->content->boons.items[i];
        m3_entry(screen, NULL, m3_boon_picture(content, i), boon->name,
                 pl_format(screen->arena, "%s %s",
                           m3_with_amount(screen->words, boon->description, boon->amount),
                           m3_boon_is_aimed(boon) ? M3_SAY(screen, SAY_CODEX_BOONS_CHOOSE) : ""));
    }
}

void m3_help_floors(const m3_screen *screen) {
    const m3_content *content = screen->content;
    worded_entry(screen, 1, NULL, SAY_CODEX_FLOORS_BARE, SAY_CODEX_FLOORS_BARE_TEXT);
    worded_entry(screen, 2, NULL, SAY_CODEX_FLOORS_THICK, SAY_CODEX_FLOORS_THICK_TEXT);
    worded_entry(screen, 0, NULL, SAY_CODEX_FLOORS_GILDED, SAY_CODEX_FLOORS_GILDED_TEXT);
    for (int i = 0; i < content->covers.count; i++)
        m3_cover_entry(screen, i, content->covers.items[i].text);
    pl_texts shapes = {0};
    for (int i = 0; i < content->shapes.count; i++)
        *PL_PUSH(screen->arena, shapes) = content->shapes.items[i].name;
    if (shapes.count > 0)
        m3_paragraph(screen, NULL,
                     M3_SAY(screen, SAY_CODEX_FLOORS_SHAPES,
                            {"shapes", pl_say_series(screen->words, shapes.items, shapes.count)}));
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_FLOORS_KINDS));
    for (int kind = 0; kind < M3_BOARD_KINDS; kind++) {
        const m3_board_phrases *its = &m3_board_kind_phrases[kind];
        m3_paragraph(
            screen, "item",
            m3_labelled(screen->words,
                        pl_format(screen->arena, "**%s**", M3_SAY_PLAIN(screen, its->name)),
                        M3_SAY(screen, its->desc)));
    }
}
