// The goo book: the colour wheel, and a page for each kind.
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

enum { PAIRS_NAMED = 3, RESIDENTS_ON_A_PAGE = 8 };

static bool is_known(const zoo_screen *screen, int kind) {
    return screen->content->goos.items[kind].wild || ZOO_HAS(screen->zoo->known, kind);
}

static const char *icon_of(const zoo_screen *screen, int index) {
    const zoo_goo_kind *kind = &screen->content->goos.items[index];
    return is_known(screen, index) ? kind->icon : zoo_unknown_icon(kind);
}

static void entry(const zoo_screen *screen, int index, int open, const char *style, int turn) {
    const zoo_goo_kind *kind = &screen->content->goos.items[index];
    bool shown = ZOO_HAS(screen->zoo->census.kinds_shown, index);
    PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "goo-%s", kind->id),
           .style = pl_format(screen->arena, "%s%s", style, shown ? " shown" : ""),
           .label = kind->name,
           .vars = pl_format(screen->arena, "--turn:%ddeg;--tint:%s", turn, kind->tint),
           .tooltip = kind->name, .picture = icon_of(screen, index), .selected = index == open,
           .command = pl_format(screen->arena, "@set page %d", index));
}

static void wheel(const zoo_screen *screen, int open) {
    const zoo_content *content = screen->content;
    pl_ui_panel(screen->ui, "wheel");
    for (int i = 0; i < ZOO_WHEEL; i++) {
        int kind = content->goo_of_colour[zoo_wheel[i]];
        if (kind >= 0)
            entry(screen, kind, open, i % 5 ? "spoke" : "spoke prime", i * 360 / ZOO_WHEEL);
    }
    if (content->goo_of_colour[ZOO_BROWN] >= 0)
        entry(screen, content->goo_of_colour[ZOO_BROWN], open, "hub", 0);
    pl_ui_end(screen->ui);
}

// The wheel is for goos, which mix like paints. Creatures with other bodies stand in rows.
static void contents(const zoo_screen *screen, int open) {
    const zoo_content *content = screen->content;
    bool has_wheel = false;
    for (int i = 0; i < content->goos.count; i++) {
        has_wheel |=
            content->goos.items[i].colour && content->goos.items[i].look.body <= ZOO_BODY_GOO;
    }
    pl_ui_panel(screen->ui, "");
    if (has_wheel) wheel(screen, open);
    pl_ui_panel(screen->ui, "row centre kinds");
    for (int i = 0; i < content->goos.count; i++) {
        if (!has_wheel || content->goo_of_colour[content->goos.items[i].colour] != i)
            entry(screen, i, open, "icon", 0);
    }
    pl_ui_end(screen->ui);
    PL_UI_SAY(screen->ui, "muted small centre", SAY_BOOK_TICKS);
    if (has_wheel && content->goo_of_colour[ZOO_BROWN] >= 0)
        PL_UI_SAY(screen->ui, "muted small centre", SAY_BOOK_BROWN);
    pl_ui_end(screen->ui);
}

static void fact(const zoo_screen *screen, int label, const char *const *items, int count) {
    if (!count) return;
    PL_ADD(screen->ui, PL_LABEL, .style = "fact", .detail = PL_SAY(screen->words, label),
           .text = pl_say_list(screen->words, items, count));
}

static void habits(const zoo_screen *screen, const zoo_goo_kind *kind) {
    const zoo_content *content = screen->content;
    const char *items[ZOO_MAX_BLOCKS + 1];
    int count = 0;
    for (; count < kind->eats.count; count++)
        items[count] = content->foods.items[kind->eats.items[count]].name;
    fact(screen, SAY_BOOK_EATS, items, count);
    for (count = 0; count < kind->habitat.count; count++)
        items[count] = content->blocks.items[kind->habitat.items[count]].name;
    if (kind->light != ZOO_ANY_LIGHT)
        items[count++] =
            PL_SAY(screen->words, kind->light == ZOO_SHADE ? SAY_TARGET_SHADE : SAY_TARGET_SUN);
    fact(screen, SAY_BOOK_LIKES, items, count);
    count = 0;
    for (int i = 0; i < ZOO_TRAITS; i++) {
        if (kind->traits[i].chance > 0)
            items[count++] = PL_SAY(screen->words, SAY_HABIT_WANDER + i);
    }
    fact(screen, SAY_BOOK_HABITS, items, count);
}

static void origins(const zoo_screen *screen, int index) {
    const zoo_content *content = screen->content;
    const char *items[ZOO_MAX_BLOCKS];
    int count = 0;
    for (int i = 0; i < content->blocks.count; i++) {
        if (ZOO_HAS(content->blocks.items[i].held, index))
            items[count++] = content->blocks.items[i].name;
    }
    fact(screen, SAY_SHOP_PENS, items, count);
    count = 0;
    for (int i = 0; i < content->biomes.count; i++) {
        const zoo_biome *biome = &content->biomes.items[i];
        for (int k = 0; k < biome->goos.count; k++) {
            if (biome->goos.items[k].key.index == index) items[count++] = biome->name;
        }
    }
    fact(screen, SAY_BOOK_LIVES_IN, items, count);
    count = 0;
    for (int b = 0; b < content->goos.count && !content->goos.items[index].wild; b++) {
        for (int a = 0; a <= b; a++) {
            if (a == index || b == index || zoo_child_kind(content, a, b) != index) continue;
            if (count++ >= PAIRS_NAMED) continue;
            const char *pair = pl_format(screen->arena, "%s + %s", content->goos.items[a].name,
                                         content->goos.items[b].name);
            fact(screen, count > 1 ? SAY_BOOK_OR : SAY_BOOK_BRED_FROM, &pair, 1);
        }
    }
    if (count > PAIRS_NAMED)
        PL_UI_SAY(screen->ui, "muted small", SAY_HUD_MORE, {"n", .number = count - PAIRS_NAMED});
}

static void resident(const zoo_screen *screen, const zoo_goo *goo, int number) {
    pl_words words = screen->words;
    PL_ADD(screen->ui, PL_LABEL, .style = "resident",
           .text = PL_SAY(words, SAY_BOOK_RESIDENT, {"n", .number = number},
                          {"fed", pl_say_percent(words, goo->fed)},
                          {"happy", pl_say_percent(words, goo->happiness)},
                          {"pay", .number = round(zoo_worth(screen->zoo, goo))}),
           .detail = PL_SAY(words, SAY_BOOK_GENES,
                            {"size", pl_say_decimal(words, goo->genes[ZOO_SIZE], 2)},
                            {"speed", pl_say_decimal(words, goo->genes[ZOO_SPEED], 2)},
                            {"strength", pl_say_decimal(words, goo->genes[ZOO_STRENGTH], 2)},
                            {"charm", pl_say_decimal(words, goo->genes[ZOO_CHARM], 2)}));
}

static void residents(const zoo_screen *screen, int index) {
    const zoo_state *zoo = screen->zoo;
    PL_LIST_OF(const zoo_goo *) kept = {0};
    for (int i = 0; i < zoo->goos.count; i++) {
        if (zoo->goos.items[i].kept && zoo->goos.items[i].kind == index)
            *PL_PUSH(screen->arena, kept) = &zoo->goos.items[i];
    }
    pl_pager pager = pl_ui_page(screen->ui, "residents", kept.count, RESIDENTS_ON_A_PAGE);
    for (int i = pager.first; i < PL_MIN(pager.end, kept.count); i++)
        resident(screen, kept.items[i], i + 1);
    pl_ui_pager(screen->ui, pager);
}

void zoo_book_page(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    int open = PL_CLAMP(pl_view_get_int(ui->view, "page", 0), 0, screen->content->goos.count - 1);
    const zoo_goo_kind *kind = &screen->content->goos.items[open];
    bool known = is_known(screen, open);
    const char *figures = PL_SAY(screen->words, SAY_BOOK_FIGURES, {"n", .number = kind->frequency},
                                 {"pay", .number = kind->pay});
    if (kind->colour && kind->colour != ZOO_BROWN && kind->look.body <= ZOO_BODY_GOO)
        figures = pl_format(screen->arena, "%s · %s", figures, zoo_colour_code(kind->colour));
    pl_ui_panel(ui, "columns");
    contents(screen, open);
    PL_BEGIN(ui, PL_PANEL, .key = "goo-page", .style = "card leaf");
    PL_ADD(ui, PL_LABEL, .level = 3, .text = kind->name, .picture = icon_of(screen, open),
           .detail = figures);
    pl_ui_label(ui, "muted", known ? kind->desc : PL_SAY(screen->words, SAY_BOOK_UNKNOWN));
    if (known) habits(screen, kind);
    origins(screen, open);
    residents(screen, open);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
