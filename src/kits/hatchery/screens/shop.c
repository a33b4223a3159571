// The shop tab, which is also the player's bag.
#include "kits/hatchery/rules/goods.h"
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

    bool stocked[SHELVES] = {0};
    for (int good = HATCH_CURRENCIES; good < screen->content->goods.count; good++) {
        stocked[shelf_of(&screen->content->goods.items[good])] |= is_shown(screen, good);
    }
    pl_tab tabs[SHELVES];
    for (int i = 0; i < SHELVES; i++) {
        int shelf = (EGG_SHELF + i) % SHELVES;
        tabs[i] = (pl_tab){.id = shelf_id(shelf),
                           .text = hatch_item_type_name(screen->content, screen->ui->words, shelf),
                           .hidden = !stocked[shelf]};
    }
    int open = pl_ui_tabs(screen->ui, "shelf", "pills", tabs, SHELVES);
    return (EGG_SHELF + PL_MAX(open, 0)) % SHELVES;
}

static void add_ware(const hatch_screen *screen, int good) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const hatch_good *ware = &screen->content->goods.items[good];
    const char *id = hatch_quoted(screen, ware->id);
    pl_ui_begin_ware(ui, &(pl_ware){.id = ware->id,
                                    .picture = ware->picture,
                                    .name = ware->name,
                                    .effect = hatch_effects_text(screen, ware, NULL),
                                    .desc = ware->desc,
                                    .owned = state->held[good]});
    if (ware->price.count) {
        hatch_priced_button(
            screen,
            &(pl_widget){.key = pl_format(screen->arena, "buy-%s", ware->id),
                         .style = "buy",
                         .once = ware->egg || ware->item->type == HATCH_ITEM_IMPROVEMENT,
                         .text = HATCH_SAY(screen, SAY_SHOP_BUY),
                         .label = HATCH_SAY(screen, SAY_SHOP_BUY_LABEL, {"name", ware->name}),
                         .command = pl_format(screen->arena, "buy %s", id),
                         .disabled = hatch_blocks_buying(state, screen->ui->words, good, 1)},
            ware->price, hatch_price_factor(state, good));
    }
    if (ware->sells_for && state->held[good]) {
        pl_tally coins = {.key.index = HATCH_COINS, .value = ware->sells_for};
        hatch_priced_button(
            screen,
            &(pl_widget){.key = pl_format(screen->arena, "sell-%s", ware->id),
                         .style = "quiet sell repeats",
                         .text = HATCH_SAY(screen, SAY_SHOP_SELL),
                         .label = HATCH_SAY(screen, SAY_SHOP_SELL_LABEL, {"name", ware->name}),
                         .command = pl_format(screen->arena, "sell %s", id)},
            (pl_tallies){&coins, 1}, 1);
    }
    pl_ui_end(ui);
}

void hatch_shop_tab(const hatch_screen *screen) {
    int shelf = add_shelves(screen);
    pl_ints wares = {0};
    for (int good = HATCH_CURRENCIES; good < screen->content->goods.count; good++) {
        if (shelf_of(&screen->content->goods.items[good]) == shelf && is_shown(screen, good))
            *PL_PUSH(screen->arena, wares) = good;
    }
    pl_pager pager = hatch_page(screen, wares.count);
    pl_ui_panel(screen->ui, "cards wares");
    for (int i = pager.first; i < pager.end; i++) add_ware(screen, wares.items[i]);
    pl_ui_end(screen->ui);
    if (!wares.count) PL_UI_SAY(screen->ui, "card centre muted", SAY_SHOP_BARE);
    pl_ui_pager(screen->ui, pager);
}
