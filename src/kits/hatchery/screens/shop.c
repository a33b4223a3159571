// The shop tab, which is also the player's bag.
#include "kits/hatchery/screens/screens.h"

enum { EGG_SHELF = HATCH_ITEM_TYPES, SHELVES };

static int shelf_of(const hatch_good *good) {
    return good->egg ? EGG_SHELF : good->item ? good->item->type : -1;
}

static bool is_shown(const hatch_screen *screen, int good) {
    return screen->content->goods.items[good].price.count || screen->state->held[good];
}

static const char *shelf_id(int shelf) {
    return shelf == EGG_SHELF ? "egg" : hatch_item_type_names[shelf];
}

// Gives the shelf that is open.
static int add_shelves(const hatch_screen *screen) {
    static const char *const names[SHELVES] = {"Food",         "Toys",  "Books",  "Potions",
                                               "{Fertilizer}", "Finds", "{Yard}", "{Eggs}"};
    bool stocked[SHELVES] = {0};
    for (int good = HATCH_CURRENCIES; good < screen->content->goods.count; good++) {
        stocked[shelf_of(&screen->content->goods.items[good])] |= is_shown(screen, good);
    }
    int open = EGG_SHELF;
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        if (pl_view_is(screen->ui->view, "shelf", shelf_id(shelf))) open = shelf;
    }
    PL_BEGIN(screen->ui, PL_TABS, .key = "shelves", .style = "pills", .label = "Shelves");
    for (int i = 0; i < SHELVES; i++) {
        int shelf = (EGG_SHELF + i) % SHELVES;
        if (!stocked[shelf] && shelf != open) continue;
        PL_ADD(screen->ui, PL_BUTTON, .key = HATCH_TEXT(screen, "shelf-%s", shelf_id(shelf)),
               .text = HATCH_TEXT(screen, "%s", names[shelf]), .selected = shelf == open,
               .command = HATCH_TEXT(screen, "@set page\n@set shelf %s", shelf_id(shelf)));
    }
    pl_ui_end(screen->ui);
    return open;
}

static void add_ware(const hatch_screen *screen, int good) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const hatch_good *ware = &screen->content->goods.items[good];
    const char *id = hatch_quoted(screen, ware->id);
    PL_BEGIN(ui, PL_PANEL, .key = HATCH_TEXT(screen, "ware-%s", ware->id), .style = "card ware");
    PL_ADD(ui, PL_PICTURE, .picture = ware->picture);
    if (state->held[good]) {
        const char *count =
            pl_words_amount(screen->arena, (double)state->held[good], PL_ROUND_DOWN);
        PL_ADD(ui, PL_LABEL, .style = "owned", .text = count,
               .label = HATCH_TEXT(screen, "You have %s", count));
    }
    PL_ADD(ui, PL_LABEL, .level = 3, .text = ware->name,
           .detail = hatch_effects_text(screen, ware));
    pl_ui_text(ui, "small muted grow", "%s", ware->about);
    if (ware->price.count) {
        hatch_priced_button(
            screen,
            &(pl_widget){.key = HATCH_TEXT(screen, "buy-%s", ware->id),
                         .style = "buy",
                         .text = "Buy",
                         .label = HATCH_TEXT(screen, "Buy %s", ware->name),
                         .command = HATCH_TEXT(screen, "buy %s", id),
                         .disabled = hatch_blocks_buying(state, screen->voice, good, 1)},
            ware->price, hatch_price_factor(state, good));
    }
    if (ware->sells_for && state->held[good]) {
        pl_tally coins = {.key.index = HATCH_COINS, .value = ware->sells_for};
        hatch_priced_button(screen,
                            &(pl_widget){.key = HATCH_TEXT(screen, "sell-%s", ware->id),
                                         .style = "quiet sell repeats",
                                         .text = "Sell",
                                         .label = HATCH_TEXT(screen, "Sell %s", ware->name),
                                         .command = HATCH_TEXT(screen, "sell %s", id)},
                            (pl_tallies){&coins, 1}, 1);
    }
    pl_ui_end(ui);
}

void hatch_shop_tab(const hatch_screen *screen) {
    int shelf = add_shelves(screen);
    hatch_pager pager = hatch_begin_paging(screen);
    pl_ui_panel(screen->ui, "cards wares");
    for (int good = HATCH_CURRENCIES; good < screen->content->goods.count; good++) {
        if (shelf_of(&screen->content->goods.items[good]) != shelf || !is_shown(screen, good))
            continue;
        if (hatch_is_on_page(&pager)) add_ware(screen, good);
    }
    pl_ui_end(screen->ui);
    if (!pager.count) pl_ui_text(screen->ui, "card centre muted", "This shelf is bare.");
    hatch_end_paging(screen, &pager);
}
