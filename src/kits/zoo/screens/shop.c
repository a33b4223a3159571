// The shop: blocks to build with, gear, food, and goos to sell.
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

static const char *joined(const zoo_screen *screen, const char *sentence, const char *next) {
    return pl_text_empty(sentence) ? next : pl_format(screen->arena, "%s %s", sentence, next);
}

static const char *locked_by(const zoo_screen *screen, int achievement) {
    const char *refusal = zoo_why_locked(screen->zoo, achievement, screen->words);
    if (!refusal) return NULL;
    const pl_achievement *needed = &screen->content->story.achievements.items[achievement];
    return needed->hidden ? refusal : joined(screen, refusal, needed->desc);
}

static void offer(const zoo_screen *screen, pl_widget button, const char *price) {
    button.type = PL_BUTTON;
    button.style = "offer";
    pl_ui_begin(screen->ui, &button);
    PL_ADD(screen->ui, PL_LABEL, .style = "price", .picture = screen->content->pictures.coin,
           .text = price);
    pl_ui_end(screen->ui);
}

static const char *about_block(const zoo_screen *screen, const zoo_block *block) {
    if (block->role != ZOO_PEN || !pl_text_empty(block->desc)) return block->desc;
    const char *names[ZOO_MAX_KINDS];
    for (int i = 0; i < block->holds.count; i++)
        names[i] = screen->content->goos.items[block->holds.items[i]].name;
    return PL_SAY(screen->words, SAY_SHOP_HOLDS,
                  {"names", pl_say_list(screen->words, names, block->holds.count)});
}

static void blocks(const zoo_screen *screen, const char *heading, zoo_role first, zoo_role last) {
    PL_BEGIN(screen->ui, PL_PANEL, .style = "cards", .text = heading, .level = 3);
    for (int i = 0; i < screen->content->blocks.count; i++) {
        const zoo_block *block = &screen->content->blocks.items[i];
        if (block->role < (int)first || block->role > (int)last) continue;
        const char *locked = locked_by(screen, block->unlocked_by);
        offer(screen,
              (pl_widget){.key = pl_format(screen->arena, "block-%s", block->id),
                          .text = block->name,
                          .picture = locked ? "builtin:locked" : block->icon,
                          .detail = locked ? locked : about_block(screen, block),
                          .disabled = locked,
                          .command = pl_format(screen->arena, "@hold %d", i)},
              pl_say_whole(screen->words, block->price));
    }
    pl_ui_end(screen->ui);
}

static const char *buy(const zoo_screen *screen, const char *id) {
    return pl_format(screen->arena, "buy %s", pl_command_quote(screen->arena, id));
}

static void gear(const zoo_screen *screen) {
    const char *gun = zoo_gun_icon(screen->content);
    const char *const pictures[ZOO_GEAR_STATS] = {
        zoo_pod_icon(screen->content), "builtin:battery", "builtin:fire", gun, gun, gun};
    pl_ui_panel(screen->ui, "cards");
    for (int i = 0; i < screen->content->gear.count; i++) {
        const zoo_gear *item = &screen->content->gear.items[i];
        bool owned = ZOO_HAS(screen->zoo->gear, i);
        double now = screen->zoo->stats[item->improves];
        const char *change = PL_SAY(
            screen->words, item->to > now ? SAY_GEAR_PODS + item->improves : SAY_GEAR_NO_BETTER,
            {"from", .number = now}, {"to", .number = item->to});
        const char *effect = joined(screen, item->desc, change);
        offer(screen,
              (pl_widget){.key = pl_format(screen->arena, "gear-%s", item->id),
                          .text = item->name,
                          .picture = item->icon ? item->icon : pictures[item->improves],
                          .detail = owned ? item->desc : effect,
                          .disabled = zoo_why_not_buy(screen->zoo, i, screen->words),
                          .selected = owned,
                          .command = buy(screen, item->id)},
              owned ? "✓" : pl_say_whole(screen->words, item->price));
    }
    pl_ui_end(screen->ui);
}

static void sale(const zoo_screen *screen, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(screen->zoo, goo);
    int price = zoo_sale_price(screen->zoo, goo);
    const pl_slot *slots = PL_SLOTS({"name", kind->name}, {"n", .number = price});
    const char *label = pl_say(screen->words, SAY_SHOP_SELL, slots);
    offer(screen,
          (pl_widget){.key = pl_format(screen->arena, "sell-%d", goo->id),
                      .picture = kind->icon,
                      .text = label,
                      .detail = PL_SAY(screen->words, SAY_SHOP_FREES),
                      .command = pl_format(screen->arena, "sell %d", goo->id),
                      .confirm = {pl_say(screen->words, SAY_ASK_SELL, slots),
                                  pl_say(screen->words, SAY_ASK_SELL_COST, slots), label}},
          pl_say_signed(screen->words, price));
}

static void supplies(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    pl_ui_panel(screen->ui, "cards");
    for (int i = 0; i < screen->content->foods.count; i++) {
        const zoo_food *food = &screen->content->foods.items[i];
        offer(screen,
              (pl_widget){.key = pl_format(screen->arena, "food-%s", food->id),
                          .picture = food->icon,
                          .text = PL_SAY(screen->words, SAY_SHOP_HELD, {"name", food->name},
                                         {"n", .number = zoo->foods[i]}),
                          .detail = food->desc,
                          .disabled = food->price
                                          ? zoo_why_not_afford(zoo, food->price, screen->words)
                                          : PL_SAY(screen->words, SAY_SHOP_WILD),
                          .command = buy(screen, food->id)},
              food->price ? pl_say_whole(screen->words, food->price) : "–");
    }
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->where == ZOO_CARRIED) sale(screen, goo);
    }
    pl_ui_end(screen->ui);
    if (!screen->content->foods.count) PL_UI_SAY(screen->ui, "muted small", SAY_SHOP_SALES_ONLY);
    for (int i = 0; i < screen->content->critters.count; i++)
        zoo_thing_card(screen, (const zoo_thing *)&screen->content->critters.items[i]);
}

void zoo_shop(const zoo_screen *screen) {
    enum { FOR_ZOO, LAND, GEAR, SUPPLIES };
    const pl_tab shelves[] = {
        [FOR_ZOO] = {.id = "zoo", .text = PL_SAY(screen->words, SAY_SHOP_ZOO)},
        [LAND] = {.id = "land", .text = PL_SAY(screen->words, SAY_SHOP_LAND)},
        [GEAR] = {.id = "gear",
                  .text = PL_SAY(screen->words, SAY_LEDGER_GEAR),
                  .hidden = !screen->content->gear.count},
        [SUPPLIES] = {.id = "supplies",
                      .text = PL_SAY(screen->words, screen->content->foods.count ? SAY_LEDGER_FOOD
                                                                                 : SAY_MENU_GOOS)}};
    int shelf = pl_ui_tabs(screen->ui, "shelf", "shelves", shelves, PL_COUNT(shelves));
    if (shelf <= LAND) PL_UI_SAY(screen->ui, "muted small", SAY_SHOP_HOW);
    if (shelf == FOR_ZOO) {
        blocks(screen, PL_SAY(screen->words, SAY_SHOP_PENS), ZOO_PEN, ZOO_PEN);
        blocks(screen, PL_SAY(screen->words, SAY_SHOP_FOR_VISITORS), ZOO_ENTRANCE, ZOO_ORNAMENT);
    }
    if (shelf == LAND) blocks(screen, NULL, ZOO_SOLID, ZOO_PLANT);
    if (shelf == GEAR) gear(screen);
    if (shelf == SUPPLIES) supplies(screen);
}
