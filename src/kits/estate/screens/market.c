// The market's stalls.
#include "kits/estate/rules/market.h"
#include "kits/estate/screens/view.h"

static void show_stall(const estate_page *page, int material, int building) {
    pl_ui *ui = page->ui;
    const estate_state *state = page->state;
    const estate_material *goods = &page->content->materials.items[material];
    int64_t price = estate_buying_price(state, material, building >= 0);
    int64_t held = (building >= 0 ? state->holdings[building].store : state->stock)[material];
    double swing = 100 * ((double)price / PL_MAX(1, (double)estate_gold(goods->price)) - 1);
    pl_ui_panel(ui, "card stall");
    PL_ADD(ui, PL_LABEL, .style = "thing", .level = 3, .picture = goods->picture,
           .text = goods->name,
           .detail = ESTATE_TEXT(page, "%s in stock", estate_number(page, (double)held)));
    pl_ui_panel(ui, "row chips");
    estate_chip(page, "", "builtin:coin",
                ESTATE_TEXT(page, "%s each", estate_number(page, (double)price)));
    estate_chip(page, estate_tone(-swing), NULL,
                swing > -0.5 && swing < 0.5
                    ? "the usual price"
                    : ESTATE_TEXT(page, "%s%% on the usual", estate_signed(page, swing)));
    pl_ui_end(ui);
    pl_ui_panel(ui, "row");
    for (int amount = 1; amount <= 100; amount *= 10) {
        pl_widget *button =
            estate_order_button(page, (estate_order){ESTATE_TRADE, building, material, amount},
                                "grow", ESTATE_TEXT(page, "Buy %d", amount));
        button->detail = estate_number(page, (double)price * amount);
    }
    pl_ui_end(ui);
    int64_t lot = PL_CLAMP(held, 1, held > 100 ? 100 : 10);
    estate_order_button(
        page, (estate_order){ESTATE_TRADE, building, material, -lot}, "quiet small",
        ESTATE_TEXT(
            page, "Sell %d for %s gold", (int)lot,
            estate_number(page, (double)(lot * estate_selling_price(page->content, material)))));
    pl_ui_end(ui);
}

// Gives the building whose inventory is chosen, or -1 for the hero's stock.
static int show_destinations(const estate_page *page) {
    pl_ui *ui = page->ui;
    int wanted = pl_view_get_int(ui->view, "deliver", 0) - 1;
    int chosen = -1;
    pl_widget *own = NULL;
    for (int i = 0; i < page->content->buildings.count; i++) {
        const estate_holding *holding = &page->state->holdings[i];
        if (!holding->owned || !holding->store) continue;
        if (!own) {
            PL_BEGIN(ui, PL_TABS, .label = "Deliver to");
            own = PL_ADD(ui, PL_BUTTON, .text = "Your stock", .command = "@set deliver");
        }
        if (i == wanted) chosen = i;
        PL_ADD(ui, PL_BUTTON, .text = holding->building->name, .picture = "builtin:package",
               .selected = i == wanted, .command = ESTATE_TEXT(page, "@set deliver %d", i + 1));
    }
    if (own) {
        own->selected = chosen < 0;
        pl_ui_end(ui);
    }
    return chosen;
}

void estate_show_market(const estate_page *page) {
    estate_begin_street(page, "bazaar", ESTATE_MIDTOWN);
    for (int i = 0; i < 3; i++) PL_ADD(page->ui, PL_PICTURE, .picture = "kit:front-stall");
    pl_ui_end(page->ui);
    PL_ADD(page->ui, PL_LABEL, .level = 2, .text = "The market",
           .detail = "Prices change every morning. Stock up on a cheap day, or buy what is lacking "
                     "when you build. "
                     "A building with an inventory pays wholesale prices.");
    int building = show_destinations(page);
    pl_ui_panel(page->ui, "cards");
    for (int i = 0; i < page->content->materials.count; i++) show_stall(page, i, building);
    pl_ui_end(page->ui);
}
