// Prices, shop cards and advice.
#include "engine/parts.h"
#include "engine/words/phrases.h"

void pl_ui_price(pl_ui *ui, pl_price price) {
    for (int i = 0; i < price.count; i++) {
        const pl_price_part *part = &price.items[i];
        PL_ADD(ui, PL_LABEL, .style = part->lacking ? "cost short" : "cost",
               .picture = part->picture, .text = part->amount, .detail = part->name);
    }
    if (price.count == 0) PL_UI_SAY(ui, "cost", PL_SAY_FREE);
}

void pl_ui_begin_ware(pl_ui *ui, const pl_ware *ware) {
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(ui->arena, "ware-%s", ware->id),
             .style = pl_format(ui->arena, "card ware %s", ware->style ? ware->style : ""));
    if (ware->picture) PL_ADD(ui, PL_PICTURE, .picture = ware->picture);
    if (ware->owned > 0) {
        const char *count = pl_say_amount(ui->words, (double)ware->owned, PL_ROUND_DOWN);
        PL_ADD(ui, PL_LABEL, .style = "owned", .text = count,
               .label = PL_SAY(ui->words, PL_SAY_OWNED, {"n", count, (double)ware->owned}));
    }
    PL_ADD(ui, PL_LABEL, .style = "name", .level = 3, .text = ware->name, .detail = ware->effect);
    pl_ui_label(ui, "desc small muted grow", ware->desc);
    if (!ware->buy.text && !ware->buy.command) return;
    pl_widget button = ware->buy;
    button.type = PL_BUTTON;
    if (!button.key) button.key = pl_format(ui->arena, "buy-%s", ware->id);
    if (!button.style) button.style = "buy";
    pl_ui_begin(ui, &button);
    if (ware->price.count || !button.text) pl_ui_price(ui, ware->price);
    pl_ui_end(ui);
}

void pl_ui_advice(pl_ui *ui, const pl_advice_card *advice) {
    PL_BEGIN(ui, PL_PANEL, .key = "advice",
             .style = pl_format(ui->arena, "advice %s", advice->style ? advice->style : ""));
    PL_ADD(ui, PL_LABEL, .key = "advice-text", .style = "grow", .picture = advice->picture,
           .text = advice->text, .detail = advice->detail);
    pl_widget button = advice->action;
    button.type = PL_BUTTON;
    if (!button.key) button.key = "follow-advice";
    if (button.text) pl_ui_add(ui, &button);
    pl_ui_end(ui);
}
