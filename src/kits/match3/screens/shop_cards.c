// The stall, the treasury, the museum and the looks.
#include "engine/parts.h"
#include "kits/match3/screens/cards.h"
#include "kits/match3/screens/pieces.h"

enum { RELICS_ON_A_PAGE = 30 };

const char *m3_price_text(const m3_screen *screen, m3_ware ware) {
    bool is_gold = m3_ware_currency(screen->content, ware) == M3_GOLD;
    return M3_SAY_PLAIN(screen, is_gold ? SAY_REWARD_GOLD : SAY_REWARD_LAPIS,
                        {"n", .number = m3_price(screen->journey, ware)});
}

static const char *why_not(const m3_screen *screen, m3_ware ware) {
    m3_refusal refusal = m3_why_not_buy(screen->journey, ware);
    switch (refusal) {
    case M3_ALLOWED: return NULL;
    case SAY_REFUSAL_SHORT_GOLD: return M3_SAY_PLAIN(screen, SAY_EVENT_SHORT_GOLD);
    case SAY_REFUSAL_SHORT_LAPIS: return M3_SAY_PLAIN(screen, SAY_EVENT_SHORT_LAPIS);
    case SAY_REFUSAL_NEEDS_BOARD: return M3_SAY_PLAIN(screen, SAY_SHOP_NEEDS_BOARD);
    default: return M3_SAY_PLAIN(screen, refusal);
    }
}

static const char *full_id(const m3_screen *screen, m3_ware ware) {
    return pl_format(screen->arena, "%s:%s", m3_shop_names[ware.shop],
                     m3_ware_id(screen->content, ware));
}

// Empty for what is not for sale.
static pl_widget buy_button(const m3_screen *screen, m3_ware ware, const char *name) {
    int price = m3_price(screen->journey, ware);
    if (price == 0) return (pl_widget){0};
    return (pl_widget){
        .type = PL_BUTTON,
        .key = pl_format(screen->arena, "buy-%s", full_id(screen, ware)),
        .style = "price",
        .text = pl_say_whole(screen->words, price),
        .picture = m3_currency_icon(screen->content, m3_ware_currency(screen->content, ware)),
        .label =
            m3_plain(screen->arena, m3_labelled(screen->words, name, m3_price_text(screen, ware))),
        .command = pl_format(screen->arena, "buy %s", full_id(screen, ware)),
        .disabled = why_not(screen, ware),
        .once = true};
}

static void undo_button(const m3_screen *screen, m3_ware ware) {
    if (m3_find_receipt(screen->journey, ware) < 0) return;
    const char *id = full_id(screen, ware);
    m3_button(screen, pl_format(screen->arena, "undo-%s", id), "quiet small",
              M3_SAY(screen, SAY_SHOP_UNDO), pl_format(screen->arena, "undo %s", id));
}

static void begin_shop(const m3_screen *screen, const char *key, int title, int lede,
                       const char *picture) {
    m3_begin_card(screen, key, M3_SAY(screen, title), "@close");
    M3_BEGIN(screen, PL_PANEL, .style = "counter", .picture = picture);
    m3_paragraph(screen, "muted grow", M3_SAY(screen, lede));
    m3_purse(screen, "shop-purse", screen->journey->gold, screen->journey->lapis);
    pl_ui_end(screen->ui);
}

static void end_shop(const m3_screen *screen, int note) {
    m3_paragraph(screen, "muted small centre",
                 pl_format(screen->arena, "%s %s", M3_SAY(screen, note),
                           M3_SAY(screen, SAY_SHOP_UNDO_NOTE)));
    pl_ui_end(screen->ui);
}

static void begin_ware(const m3_screen *screen, m3_ware ware, const char *picture, const char *name,
                       const char *desc) {
    pl_ui_begin_ware(screen->ui, &(pl_ware){.id = full_id(screen, ware),
                                            .style = "boxed",
                                            .picture = picture,
                                            .name = m3_plain(screen->arena, name),
                                            .desc = m3_plain(screen->arena, desc),
                                            .buy = buy_button(screen, ware, name)});
}

// What the player has of it, or must know before buying.
static const char *stall_note(const m3_screen *screen, int index) {
    const m3_journey *journey = screen->journey;
    const m3_gift *gift = &screen->content->stall.items[index].gives;
    int receipt = m3_find_receipt(journey, (m3_ware){M3_STALL, index});
    int held = gift->second_wind > 0    ? journey->second_winds
               : gift->boons.count == 1 ? m3_boons_held(journey, gift->boons.items[0])
                                        : 0;
    if (held > 0) return M3_SAY(screen, SAY_SHOP_HELD, {"n", .number = held});
    if (receipt < 0) return NULL;
    int drawn = journey->receipts[receipt].detail;
    if (drawn >= 0)
        return M3_SAY(screen, SAY_EVENT_RECEIVE_BOON,
                      {"boon", screen->content->boons.items[drawn].name});
    return m3_labelled(screen->words, M3_SAY(screen, SAY_HUD_MOVES),
                       pl_say_whole(screen->words, journey->board.moves_left));
}

static const char *stall_warning(const m3_screen *screen, const m3_gift *gift) {
    const m3_journey *journey = screen->journey;
    if (!m3_can_move(journey)) return NULL;
    if (gift->reshuffle) return M3_SAY(screen, SAY_SHOP_FINAL);
    if (gift->second_wind > 0 && journey->level.place != M3_AT_STOP)
        return M3_SAY(screen, SAY_HUD_WINDS_IDLE);
    return gift->boons.count > 0 && journey->board.boons_locked ? M3_SAY(screen, SAY_STOP_SILENT)
                                                                : NULL;
}

void m3_stall_card(const m3_screen *screen) {
    begin_shop(screen, "stall-card", SAY_STALL_TITLE, SAY_STALL_LEDE,
               m3_icon(screen->content, "ui", "keeper"));
    pl_ui_panel(screen->ui, "shelf");
    for (int i = 0; i < screen->content->stall.count; i++) {
        const m3_stall_item *item = &screen->content->stall.items[i];
        m3_ware ware = {M3_STALL, i};
        begin_ware(screen, ware, m3_stall_picture(screen->content, i), item->name,
                   item->description);
        m3_paragraph(screen, "warn small", stall_warning(screen, &item->gives));
        m3_paragraph(screen, "good small", stall_note(screen, i));
        undo_button(screen, ware);
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
    end_shop(screen, SAY_STALL_NOTE);
}

void m3_treasury_card(const m3_screen *screen) {
    begin_shop(screen, "treasury-card", SAY_TREASURY_TITLE, SAY_TREASURY_LEDE,
               m3_icon(screen->content, "menu", "treasury"));
    pl_ui_panel(screen->ui, "shelf");
    for (int i = 0; i < screen->content->treasury.count; i++) {
        const m3_upgrade *upgrade = &screen->content->treasury.items[i];
        m3_ware ware = {M3_TREASURY, i};
        int level = screen->journey->upgrade_levels[i];
        begin_ware(screen, ware, m3_upgrade_picture(screen->content, i), upgrade->name,
                   upgrade->description);
        if (level == upgrade->prices.count)
            m3_paragraph(screen, "good name", M3_SAY(screen, SAY_SHOP_OWNED));
        M3_ADD(screen, PL_METER, .style = "levels small", .value = level,
               .max = upgrade->prices.count, .label = m3_plain(screen->arena, upgrade->name),
               .value_text = M3_SAY_PLAIN(screen, SAY_TREASURY_LEVEL, {"n", .number = level},
                                          {"of", .number = upgrade->prices.count}));
        undo_button(screen, ware);
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
    end_shop(screen, SAY_TREASURY_NOTE);
}

void m3_relic_shelf(const m3_screen *screen) {
    pl_pager pager =
        pl_ui_page(screen->ui, "relics", screen->content->relics.count, RELICS_ON_A_PAGE);
    pl_ui_panel(screen->ui, "shelf");
    for (int i = pager.first; i < pager.end; i++) {
        const m3_relic *relic = &screen->content->relics.items[i];
        bool found = m3_has_relic(screen->journey, i);
        M3_BEGIN(screen, PL_PANEL, .key = pl_format(screen->arena, "relic-%s", relic->id),
                 .style = found ? "exhibit boxed" : "exhibit boxed locked",
                 .picture = m3_relic_picture(screen->content, i));
        m3_paragraph(screen, "name", found ? relic->name : M3_SAY(screen, SAY_MUSEUM_UNKNOWN));
        if (found) m3_paragraph(screen, "small", relic->description);
        m3_paragraph(screen, found ? "muted small" : "small",
                     m3_condition_text(screen->words, screen->journey, relic->found_when));
        if (relic->reward.json) {
            m3_paragraph(screen, "muted small",
                         pl_format(screen->arena, "%s %s",
                                   M3_SAY(screen, found ? SAY_MUSEUM_GAVE : SAY_MUSEUM_GIVES),
                                   m3_reward_text(screen->words, screen->journey, &relic->reward)));
        }
        pl_ui_end(screen->ui);
    }
    pl_ui_end(screen->ui);
    pl_ui_pager(screen->ui, pager);
}

void m3_museum_card(const m3_screen *screen) {
    m3_begin_card(screen, "museum-card", M3_SAY(screen, SAY_MUSEUM_TITLE), "@close");
    m3_paragraph(screen, "muted centre", M3_SAY(screen, SAY_MUSEUM_LEDE));
    m3_relic_shelf(screen);
    pl_ui_end(screen->ui);
}

// A corner of a board as it would be in that look.
static void look_preview(const m3_screen *screen, m3_look_kind kind, const m3_look *look) {
    static const int layers[] = {1, 0, 2, 0};
    const m3_amulet_list *amulets = &screen->content->settings.amulets_on_show.previews;
    m3_painter painter =
        m3_painter_for(screen, 4 * M3_SQUARE + 2 * M3_FRAME, M3_SQUARE + 2 * M3_FRAME);
    painter.looks[kind] = look;
    for (int i = 0; i < 4; i++) {
        m3_spot spot = {.x = M3_FRAME + ((float)i + .5F) * M3_SQUARE,
                        .y = painter.stage->height / 2,
                        .scale = 1};
        m3_draw_stone(&painter, kind == M3_SPARKLES ? 2 : layers[i], i, spot);
        if (kind != M3_FLOOR_SETS && kind != M3_SPARKLES && i < amulets->count) {
            m3_draw_amulet(&painter, &(m3_amulet){M3_PLAIN_AMULET}, amulets->amulets[i], spot);
        }
    }
    pl_random random = pl_random_from(1, 0);
    for (int i = 0; kind == M3_SPARKLES && i < 46; i++) {
        float size = (float)pl_random_between(&random, 6, 17);
        float x = (float)pl_random_between(&random, 30, 4 * M3_SQUARE);
        PL_DRAW(painter.stage, PL_ELLIPSE, .x = x, .y = (float)pl_random_between(&random, 28, 108),
                .width = size, .height = size, .fill = m3_sparkle_colour(&painter, i % 2));
    }
    m3_draw_frame(&painter);
    M3_ADD(screen, PL_STAGE, .style = "preview", .stage = painter.stage);
}

static void look_exhibit(const m3_screen *screen, m3_look_kind kind, int index) {
    const m3_look *look = &screen->content->looks[kind].items[index];
    m3_ware ware = {M3_LOOK_SHOP + kind, index};
    const char *id = pl_format(screen->arena, "%s:%s", m3_look_kind_names[kind], look->id);
    bool owned = m3_owns_look(screen->journey, kind, index);
    bool worn = screen->journey->worn[kind] == index;
    M3_BEGIN(screen, PL_PANEL, .key = id, .style = "exhibit boxed", .selected = worn);
    look_preview(screen, kind, look);
    M3_ADD(screen, PL_LABEL, .style = "name", .picture = look->picture, .text = look->name);
    m3_paragraph(screen, "small grow", look->description);
    const char *how = look->how_to_unlock;
    if (pl_text_empty(how))
        how = m3_condition_text(screen->words, screen->journey, look->unlocked_by);
    if (!owned && *how) {
        M3_ADD(screen, PL_LABEL, .style = "muted small",
               .picture = m3_icon(screen->content, "ui", "lock"), .text = how);
    }
    pl_ui_panel(screen->ui, "row centre");
    if (owned) {
        m3_button(screen, pl_format(screen->arena, "wear-%s", id), NULL,
                  M3_SAY(screen, worn ? SAY_CUSTOMISE_IN_USE : SAY_CUSTOMISE_USE),
                  pl_format(screen->arena, "wear %s", id))
            ->selected = worn;
    }
    pl_widget buy = buy_button(screen, ware, look->name);
    if (buy.command) pl_ui_add(screen->ui, &buy);
    undo_button(screen, ware);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}

void m3_looks_card(const m3_screen *screen) {
    const m3_looks *looks = screen->content->looks;
    pl_tab tabs[M3_LOOK_KINDS] = {{"sets", M3_SAY_PLAIN(screen, SAY_CUSTOMISE_TABS_SETS)},
                                  {"floors", M3_SAY_PLAIN(screen, SAY_CUSTOMISE_TABS_FLOORS)},
                                  {"frames", M3_SAY_PLAIN(screen, SAY_CUSTOMISE_TABS_FRAMES)},
                                  {"sparkles", M3_SAY_PLAIN(screen, SAY_CUSTOMISE_TABS_SPARKLES)}};
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) tabs[kind].hidden = looks[kind].count == 0;
    begin_shop(screen, "customise-card", SAY_CUSTOMISE_TITLE, SAY_CUSTOMISE_LEDE, NULL);
    int open = pl_ui_tabs(screen->ui, "tab", NULL, tabs, M3_LOOK_KINDS);
    pl_ui_panel(screen->ui, "shelf roomy");
    for (int i = 0; open >= 0 && i < looks[open].count; i++) look_exhibit(screen, open, i);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
