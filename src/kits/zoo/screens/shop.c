// The shop: blocks to build with, gear, food, and goos to sell.
#include "kits/zoo/screens/screens.h"

static const char *locked_by(const zoo_screen *screen, int achievement) {
    if (zoo_is_unlocked(screen->zoo, achievement)) return NULL;
    const zoo_achievement *needed = &screen->content->achievements.items[achievement];
    return pl_format(screen->arena, "Earn “%s” first. %s", needed->name, needed->text);
}

static void ware(const zoo_screen *screen, pl_widget button, const char *price) {
    button.type = PL_BUTTON;
    button.style = "ware";
    pl_ui_begin(screen->ui, &button);
    PL_ADD(screen->ui, PL_LABEL, .style = "price", .picture = "builtin:coin", .text = price);
    pl_ui_end(screen->ui);
}

static const char *about_block(const zoo_screen *screen, const zoo_block *block) {
    if (block->role != ZOO_PEN || !pl_text_empty(block->text)) return block->text;
    const char *names[ZOO_MAX_KINDS];
    for (int i = 0; i < block->holds.count; i++)
        names[i] = screen->content->goos.items[block->holds.items[i]].name;
    return pl_format(screen->arena, "Holds %s.",
                     pl_words_list(screen->arena, names, block->holds.count));
}

static void blocks(const zoo_screen *screen, const char *heading, zoo_role first, zoo_role last) {
    PL_BEGIN(screen->ui, PL_PANEL, .style = "cards", .text = heading, .level = 3);
    for (int i = 0; i < screen->content->blocks.count; i++) {
        const zoo_block *block = &screen->content->blocks.items[i];
        if (block->role < (int)first || block->role > (int)last) continue;
        const char *locked = locked_by(screen, block->unlocked_by);
        ware(screen,
             (pl_widget){.key = pl_format(screen->arena, "block-%s", block->id),
                         .text = block->name,
                         .picture =
                             locked ? "builtin:locked" : zoo_block_picture(screen->arena, block),
                         .detail = locked ? locked : about_block(screen, block),
                         .disabled = locked,
                         .command = pl_format(screen->arena, "@hold %d", i)},
             pl_words_whole(screen->arena, block->price));
    }
    pl_ui_end(screen->ui);
}

static const char *buy(const zoo_screen *screen, const char *id) {
    return pl_format(screen->arena, "buy %s", pl_command_quote(screen->arena, id));
}

static void gear(const zoo_screen *screen) {
    static const char *const pictures[ZOO_GEAR_STATS] = {
        "kit:pod", "builtin:battery", "builtin:fire", "kit:gun", "kit:gun", "kit:gun"};
    pl_ui_panel(screen->ui, "cards");
    for (int i = 0; i < screen->content->gear.count; i++) {
        const zoo_gear *item = &screen->content->gear.items[i];
        bool owned = ZOO_HAS(screen->zoo->gear, i);
        const char *effect = pl_format(screen->arena, "%s %s: %g → %g", item->text,
                                       zoo_gear_stat_names[item->improves],
                                       screen->zoo->stats[item->improves], item->to);
        ware(screen,
             (pl_widget){.key = pl_format(screen->arena, "gear-%s", item->id),
                         .text = item->name,
                         .picture = pictures[item->improves],
                         .detail = owned ? item->text : effect,
                         .disabled = zoo_why_not_buy(screen->zoo, i, screen->arena),
                         .selected = owned,
                         .command = buy(screen, item->id)},
             owned ? "✓" : pl_words_whole(screen->arena, item->price));
    }
    pl_ui_end(screen->ui);
}

static void supplies(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui_panel(screen->ui, "cards");
    for (int i = 0; i < screen->content->foods.count; i++) {
        const zoo_food *food = &screen->content->foods.items[i];
        ware(screen,
             (pl_widget){.key = pl_format(screen->arena, "food-%s", food->id),
                         .picture = food->asset,
                         .text = pl_format(screen->arena, "%s × %d", food->name, zoo->foods[i]),
                         .detail = food->text,
                         .disabled = food->price
                                         ? zoo_why_not_afford(zoo, food->price, screen->arena)
                                         : "Find it in the wild.",
                         .command = buy(screen, food->id)},
             food->price ? pl_words_whole(screen->arena, food->price) : "–");
    }
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where != ZOO_CARRIED) continue;
        ware(screen,
             (pl_widget){.key = pl_format(screen->arena, "sell-%d", goo->id),
                         .picture = zoo_goo_picture(screen->arena, zoo_kind(zoo, goo)),
                         .text = pl_format(screen->arena, "Sell %s", zoo_kind(zoo, goo)->name),
                         .detail = "Frees its slimepod.",
                         .command = pl_format(screen->arena, "sell %d", goo->id)},
             pl_format(screen->arena, "+%d", zoo_sale_price(zoo, goo)));
    }
    pl_ui_end(screen->ui);
}

void zoo_shop(const zoo_screen *screen) {
    static const char *const shelves[] = {"Zoo", "Land", "Gear", "Food"};
    int shelf = PL_CLAMP(pl_view_get_int(screen->ui->view, "shelf", 0), 0, PL_COUNT(shelves) - 1);
    PL_BEGIN(screen->ui, PL_TABS, .style = "shelves", .label = "Shelves");
    for (int i = 0; i < PL_COUNT(shelves); i++) {
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "shelf-%d", i),
               .text = shelves[i], .selected = i == shelf,
               .command = pl_format(screen->arena, "@set shelf %d", i));
    }
    pl_ui_end(screen->ui);
    if (shelf < 2)
        pl_ui_text(screen->ui, "muted small",
                   "Pick a block to hold it. You pay for each as you place it.");
    if (shelf == 0) {
        blocks(screen, "Pens", ZOO_PEN, ZOO_PEN);
        blocks(screen, "For visitors", ZOO_ENTRANCE, ZOO_ORNAMENT);
    }
    if (shelf == 1) blocks(screen, NULL, ZOO_SOLID, ZOO_PLANT);
    if (shelf == 2) gear(screen);
    if (shelf == 3) supplies(screen);
}
