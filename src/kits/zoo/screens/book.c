// The goo book: the colour wheel, and a page for each kind.
#include "kits/zoo/screens/screens.h"

enum { MAX_RECIPES = 3 };

static bool is_known(const zoo_screen *screen, int kind) {
    return screen->content->goos.items[kind].wild || ZOO_HAS(screen->zoo->known, kind);
}

static void entry(const zoo_screen *screen, int index, int open, const char *style, int turn) {
    const zoo_goo_kind *kind = &screen->content->goos.items[index];
    bool shown = ZOO_HAS(screen->zoo->census.kinds_shown, index);
    PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "goo-%s", kind->id),
           .style = pl_format(screen->arena, "%s%s", style, shown ? " shown" : ""),
           .label = kind->name,
           .vars = pl_format(screen->arena, "--turn:%ddeg;--tint:%s", turn, kind->tint),
           .tooltip = kind->name,
           .picture = zoo_goo_picture(screen->arena, is_known(screen, index) ? kind : NULL),
           .selected = index == open, .command = pl_format(screen->arena, "@set page %d", index));
}

static void wheel(const zoo_screen *screen, int open) {
    const zoo_content *content = screen->content;
    pl_ui_panel(screen->ui, "");
    pl_ui_panel(screen->ui, "wheel");
    for (int i = 0; i < ZOO_WHEEL; i++) {
        int kind = content->goo_of_colour[zoo_wheel[i]];
        if (kind >= 0)
            entry(screen, kind, open, i % 5 ? "spoke" : "spoke prime", i * 360 / ZOO_WHEEL);
    }
    if (content->goo_of_colour[ZOO_BROWN] >= 0)
        entry(screen, content->goo_of_colour[ZOO_BROWN], open, "hub", 0);
    pl_ui_end(screen->ui);
    pl_ui_panel(screen->ui, "row centre");
    for (int i = 0; i < content->goos.count; i++) {
        if (content->goo_of_colour[content->goos.items[i].colour] != i)
            entry(screen, i, open, "icon", 0);
    }
    pl_ui_end(screen->ui);
    pl_ui_text(screen->ui, "muted small centre",
               "A tick marks those on show. All three primaries make brown.");
    pl_ui_end(screen->ui);
}

static void fact(const zoo_screen *screen, const char *label, const char *const *items, int count) {
    if (!count) return;
    PL_ADD(screen->ui, PL_LABEL, .style = "fact", .detail = label,
           .text = pl_words_list(screen->arena, items, count));
}

static void habits(const zoo_screen *screen, const zoo_goo_kind *kind) {
    static const char *const doings[ZOO_TRAITS] = {"roams",
                                                   "charges",
                                                   "swarms and licks",
                                                   "sticks in packs",
                                                   "runs away",
                                                   "hops",
                                                   "seeks shade",
                                                   "basks",
                                                   "keeps to its habitat",
                                                   "naps",
                                                   "circles you",
                                                   "dances",
                                                   "starts fires",
                                                   "stalks visitors"};
    const zoo_content *content = screen->content;
    const char *items[ZOO_MAX_BLOCKS + 1];
    int count = 0;
    for (; count < kind->eats.count; count++)
        items[count] = content->foods.items[kind->eats.items[count]].name;
    fact(screen, "Eats", items, count);
    for (count = 0; count < kind->habitat.count; count++)
        items[count] = content->blocks.items[kind->habitat.items[count]].name;
    if (kind->light != ZOO_ANY_LIGHT) items[count++] = kind->light == ZOO_SHADE ? "shade" : "sun";
    fact(screen, "Likes", items, count);
    count = 0;
    for (int i = 0; i < ZOO_TRAITS; i++) {
        if (kind->traits[i].chance > 0) items[count++] = doings[i];
    }
    fact(screen, "Habits", items, count);
}

static void origins(const zoo_screen *screen, int index) {
    const zoo_content *content = screen->content;
    const char *items[ZOO_MAX_BLOCKS];
    int count = 0;
    for (int i = 0; i < content->blocks.count; i++) {
        if (ZOO_HAS(content->blocks.items[i].held, index))
            items[count++] = content->blocks.items[i].name;
    }
    fact(screen, "Pens", items, count);
    count = 0;
    for (int i = 0; i < content->biomes.count; i++) {
        const zoo_biome *biome = &content->biomes.items[i];
        for (int k = 0; k < biome->goos.count; k++) {
            if (biome->goos.items[k].key.index == index) items[count++] = biome->name;
        }
    }
    fact(screen, "Lives in", items, count);
    count = 0;
    for (int b = 0; b < content->goos.count && !content->goos.items[index].wild; b++) {
        for (int a = 0; a <= b && count < MAX_RECIPES; a++) {
            if (a == index || b == index || zoo_child_kind(content, a, b) != index) continue;
            const char *pair = pl_format(screen->arena, "%s + %s", content->goos.items[a].name,
                                         content->goos.items[b].name);
            fact(screen, count++ ? "or" : "Bred from", &pair, 1);
        }
    }
}

static void residents(const zoo_screen *screen, int index) {
    const zoo_state *zoo = screen->zoo;
    for (int i = 0, shown = 0; i < zoo->goos.count && shown < 8; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->kept || goo->kind != index) continue;
        const double *genes = goo->genes;
        PL_ADD(screen->ui, PL_LABEL, .style = "resident",
               .text =
                   pl_format(screen->arena, "No. %d: fed %.0f%%, happy %.0f%%, earns %.0f", ++shown,
                             goo->fed * 100, goo->happiness * 100, zoo_worth(zoo, goo)),
               .detail = pl_format(
                   screen->arena, "Size %.2f · speed %.2f · strength %.2f · charm %.2f",
                   genes[ZOO_SIZE], genes[ZOO_SPEED], genes[ZOO_STRENGTH], genes[ZOO_CHARM]));
    }
}

void zoo_book_page(const zoo_screen *screen) {
    pl_ui *ui = screen->ui;
    int open = PL_CLAMP(pl_view_get_int(ui->view, "page", 0), 0, screen->content->goos.count - 1);
    const zoo_goo_kind *kind = &screen->content->goos.items[open];
    bool known = is_known(screen, open);
    pl_ui_panel(ui, "columns");
    wheel(screen, open);
    PL_BEGIN(ui, PL_PANEL, .key = "goo-page", .style = "card leaf");
    PL_ADD(ui, PL_LABEL, .level = 3, .text = kind->name,
           .picture = zoo_goo_picture(screen->arena, known ? kind : NULL),
           .detail =
               pl_format(screen->arena, "Frequency %d · pays %d%s%s", kind->frequency, kind->pay,
                         kind->colour ? " · " : "", zoo_colour_code(kind->colour)));
    pl_ui_text(ui, "muted", "%s", known ? kind->text : "Breed one to learn its ways.");
    if (known) habits(screen, kind);
    origins(screen, open);
    residents(screen, open);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
