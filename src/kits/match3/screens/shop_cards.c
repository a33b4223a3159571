// The stall, the treasury, the museum and the looks.
#include "kits/match3/screens/pieces.h"

const char *m3_price_text(const m3_page *page, m3_ware ware) {
    const char *currency = m3_currency_names[m3_ware_currency(page->content, ware)];
    return SAY_PLAIN(FORMAT("reward.%s", currency), "n", NUMBER(m3_price(page->journey, ware)));
}

static const char *why_not(const m3_page *page, m3_ware ware) {
    const m3_journey *journey = page->journey;
    if (!m3_why_not_buy(journey, ware)) return NULL;
    bool gold = m3_ware_currency(page->content, ware) == M3_GOLD;
    if ((gold ? journey->gold : journey->lapis) >= m3_price(journey, ware)) {
        return SAY_PLAIN("shop.needs_board");
    }
    return SAY_PLAIN(gold ? "event.short_gold" : "event.short_lapis");
}

static void price_buttons(const m3_page *page, m3_ware ware, const char *name) {
    const char *id = FORMAT("%s:%s", m3_shop_names[ware.shop], m3_ware_id(page->content, ware));
    int price = m3_price(page->journey, ware);
    if (price > 0) {
        ADD(PL_BUTTON, .key = FORMAT("buy-%s", id), .style = "price", .text = NUMBER(price),
            .picture = m3_currency_icon(page->content, m3_ware_currency(page->content, ware)),
            .label = FORMAT("%s: %s", PLAIN(name), m3_price_text(page, ware)),
            .command = FORMAT("buy %s", id), .disabled = why_not(page, ware));
    }
    if (m3_find_receipt(page->journey, ware) < 0) return;
    m3_button(page, FORMAT("undo-%s", id), "quiet small", SAY("shop.undo"), FORMAT("undo %s", id));
}

static void begin_shop(const m3_page *page, const char *group, const char *picture) {
    m3_begin_card(page, FORMAT("%s-card", group), SAY(FORMAT("%s.title", group)), "@close");
    BEGIN(PL_PANEL, .style = "counter", .picture = picture);
    m3_paragraph(page, "muted grow", SAY(FORMAT("%s.lede", group)));
    m3_purse(page, "shop-purse", page->journey->gold, page->journey->lapis);
    END();
}

static void end_shop(const m3_page *page, const char *note) {
    m3_paragraph(page, "muted small centre", FORMAT("%s %s", note, SAY("shop.undo_note")));
    END();
}

// Leaves the ware's words open, for more lines.
static void begin_ware(const m3_page *page, const char *picture, const char *name,
                       const char *text) {
    BEGIN(PL_PANEL, .style = "entry boxed", .picture = picture);
    pl_ui_panel(page->ui, "words");
    m3_paragraph(page, "name", name);
    m3_paragraph(page, "small", text);
}

static void end_ware(const m3_page *page, m3_ware ware, const char *name) {
    END();
    pl_ui_panel(page->ui, "till");
    if (m3_price(page->journey, ware) == 0) m3_paragraph(page, "good name", SAY("shop.owned"));
    price_buttons(page, ware, name);
    END();
    END();
}

void m3_stall_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    begin_shop(page, "stall", m3_icon(page->content, "ui", "keeper"));
    for (int i = 0; i < page->content->stall.count; i++) {
        const m3_stall_item *item = &page->content->stall.items[i];
        const pl_ints *boons = &item->gives.boons;
        int held = item->gives.second_wind > 0 ? journey->second_winds : 0;
        if (boons->count == 1) held = m3_boons_held(journey, boons->items[0]);
        begin_ware(page, m3_stall_picture(page->content, i), item->name, item->description);
        if (held > 0) m3_paragraph(page, "good small", SAY("shop.held", "n", NUMBER(held)));
        int receipt = m3_find_receipt(journey, (m3_ware){M3_STALL, i});
        int drawn = receipt >= 0 && held == 0 ? journey->receipts[receipt].detail : -1;
        if (drawn >= 0) {
            m3_paragraph(page, "good small",
                         SAY("event.receive_boon", "boon", page->content->boons.items[drawn].name));
        } else if (receipt >= 0 && item->gives.moves > 0) {
            m3_paragraph(page, "good small",
                         FORMAT("%s: %d", SAY("hud.moves"), journey->board.moves_left));
        }
        end_ware(page, (m3_ware){M3_STALL, i}, item->name);
    }
    end_shop(page, SAY("stall.note"));
}

void m3_treasury_card(const m3_page *page) {
    begin_shop(page, "treasury", m3_icon(page->content, "menu", "treasury"));
    for (int i = 0; i < page->content->treasury.count; i++) {
        const m3_upgrade *upgrade = &page->content->treasury.items[i];
        int level = page->journey->upgrade_levels[i];
        const char *text =
            SAY_PLAIN("treasury.level", "n", NUMBER(level), "of", NUMBER(upgrade->prices.count));
        begin_ware(page, m3_upgrade_picture(page->content, i), upgrade->name, upgrade->description);
        ADD(PL_METER, .style = "levels small", .value = level, .max = upgrade->prices.count,
            .label = PLAIN(upgrade->name), .value_text = text);
        end_ware(page, (m3_ware){M3_TREASURY, i}, upgrade->name);
    }
    end_shop(page, "");
}

void m3_relic_shelf(const m3_page *page) {
    pl_ui_panel(page->ui, "shelf");
    for (int i = 0; i < page->content->relics.count; i++) {
        const m3_relic *relic = &page->content->relics.items[i];
        bool found = page->journey->relics[i];
        BEGIN(PL_PANEL, .key = FORMAT("relic-%s", relic->id),
              .style = found ? "exhibit boxed" : "exhibit boxed locked",
              .picture = m3_relic_picture(page->content, i));
        m3_paragraph(page, "name", found ? relic->name : SAY("museum.unknown"));
        if (found) m3_paragraph(page, "small", relic->description);
        m3_paragraph(page, found ? "muted small" : "small",
                     m3_condition_text(page->words, &relic->found_when));
        if (relic->reward.json) {
            m3_paragraph(page, "muted small",
                         FORMAT("%s %s", SAY(found ? "museum.gave" : "museum.gives"),
                                m3_reward_text(page->words, &relic->reward)));
        }
        END();
    }
    END();
}

void m3_museum_card(const m3_page *page) {
    m3_begin_card(page, "museum-card", SAY("museum.title"), "@close");
    m3_paragraph(page, "muted centre", SAY("museum.lede"));
    m3_relic_shelf(page);
    END();
}

// A corner of a board as it would be in that look.
static void look_preview(const m3_page *page, m3_look_kind kind, const m3_look *look) {
    static const int layers[] = {1, 0, 2, 0};
    const m3_amulet_list *amulets = &page->content->settings.amulets_on_show.previews;
    m3_painter painter =
        m3_painter_for(page, 4 * M3_SQUARE + 2 * M3_FRAME, M3_SQUARE + 2 * M3_FRAME);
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
    ADD(PL_STAGE, .style = "preview", .stage = painter.stage);
}

static void look_exhibit(const m3_page *page, m3_look_kind kind, int index) {
    const m3_look *look = &page->content->looks[kind].items[index];
    m3_ware ware = {M3_LOOK_SHOP + kind, index};
    const char *id = FORMAT("%s:%s", m3_look_kind_names[kind], look->id);
    bool owned = m3_owns_look(page->journey, kind, index);
    bool worn = page->journey->worn[kind] == index;
    BEGIN(PL_PANEL, .key = id, .style = "exhibit boxed", .selected = worn);
    look_preview(page, kind, look);
    m3_paragraph(page, "name", look->name);
    m3_paragraph(page, "small grow", look->description);
    const char *how = look->how_to_unlock;
    if (pl_text_empty(how)) how = m3_condition_text(page->words, &look->unlocked_by);
    if (!owned && *how) {
        ADD(PL_LABEL, .style = "muted small", .picture = m3_icon(page->content, "ui", "lock"),
            .text = how);
    }
    pl_ui_panel(page->ui, "row centre");
    if (owned) {
        m3_button(page, FORMAT("wear-%s", id), NULL,
                  SAY(worn ? "customise.in_use" : "customise.use"), FORMAT("wear %s", id))
            ->selected = worn;
    }
    price_buttons(page, ware, look->name);
    END();
    END();
}

bool m3_has_looks(const m3_content *content) {
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        if (content->looks[kind].count > 1) return true;
    }
    return false;
}

void m3_looks_card(const m3_page *page) {
    static const char *const tabs[] = {"sets", "floors", "frames", "sparkles"};
    const m3_looks *looks = page->content->looks;
    int shown = page->view->subject % M3_LOOK_KINDS;
    for (int i = 0; i < M3_LOOK_KINDS && looks[shown].count == 0; i++)
        shown = (shown + 1) % M3_LOOK_KINDS;
    begin_shop(page, "customise", NULL);
    BEGIN(PL_TABS, .key = "look-tabs");
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        if (looks[kind].count == 0) continue;
        m3_button(page, FORMAT("tab-%s", tabs[kind]), NULL,
                  SAY(FORMAT("customise.tabs.%s", tabs[kind])),
                  m3_open_command(page, M3_LOOKS_CARD, kind))
            ->selected = kind == shown;
    }
    END();
    pl_ui_panel(page->ui, "shelf roomy");
    for (int i = 0; i < looks[shown].count; i++) look_exhibit(page, shown, i);
    END();
    END();
}
