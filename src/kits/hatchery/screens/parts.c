// Small parts that several screens use.
#include "kits/hatchery/screens/screens.h"

enum { PAGE_SIZE = 48 };

const char *const hatch_stat_colours[HATCH_STATS] = {"#d93a3f", "#23864a", "#f2b50f",
                                                     "#2b6fd6", "#c92a5a", "#0f7fb0"};
const char *const hatch_need_labels[HATCH_NEEDS] = {"Mood",  "Food", "Rest",
                                                    "Clean", "Fun",  "Health"};
const char *const hatch_need_pictures[HATCH_NEEDS] = {"builtin:smiling-face-with-smiling-eyes",
                                                      "builtin:red-apple",
                                                      "builtin:crescent-moon",
                                                      "builtin:soap",
                                                      "kit:icons/song",
                                                      "builtin:red-heart"};

const char *hatch_quoted(const hatch_screen *screen, const char *id) {
    return pl_command_quote(screen->arena, id);
}

void hatch_stat_chips(const hatch_screen *screen, const int stats[HATCH_STATS]) {
    pl_ui_panel(screen->ui, "stats");
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        PL_ADD(screen->ui, PL_LABEL, .style = HATCH_TEXT(screen, "stat stat-%d", stat),
               .text = HATCH_TEXT(screen, "%d", stats[stat]), .detail = hatch_stat_names[stat]);
    }
    pl_ui_end(screen->ui);
}

void hatch_price_tags(const hatch_screen *screen, pl_tallies goods, double times) {
    for (int i = 0; i < goods.count; i++) {
        const hatch_good *good = &screen->content->goods.items[goods.items[i].key.index];
        int64_t count = hatch_times(goods.items[i].value, times);
        if (!count) continue;
        PL_ADD(screen->ui, PL_LABEL, .style = "tag", .picture = good->picture,
               .text = pl_words_amount(screen->arena, (double)count, PL_ROUND_UP),
               .label = HATCH_TEXT(screen, "%lld %s", (long long)count, good->name));
    }
}

void hatch_priced_button(const hatch_screen *screen, const pl_widget *button, pl_tallies price,
                         double times) {
    pl_widget *added = pl_ui_begin(screen->ui, button);
    added->type = PL_BUTTON;
    added->label = HATCH_TEXT(screen, "%s, for %s", button->label ? button->label : button->text,
                              hatch_goods_text(screen->arena, screen->content, price, times));
    hatch_price_tags(screen, price, times);
    pl_ui_end(screen->ui);
}

void hatch_offer(const hatch_screen *screen, const pl_widget *button, int good) {
    const hatch_good *ware = &screen->content->goods.items[good];
    int64_t held = screen->state->held[good];
    if (held) {
        pl_ui_begin(screen->ui, button);
        pl_ui_text(screen->ui, "tag", "× %s",
                   pl_words_amount(screen->arena, (double)held, PL_ROUND_DOWN));
        pl_ui_end(screen->ui);
        return;
    }
    pl_widget buying = *button;
    buying.command =
        pl_format(screen->arena, "buy %s\n%s", hatch_quoted(screen, ware->id), button->command);
    if (!buying.disabled)
        buying.disabled = hatch_blocks_buying(screen->state, screen->voice, good, 1);
    hatch_priced_button(screen, &buying, ware->price, 1);
}

static void add_part(pl_buf *text, const char *part) {
    pl_buf_format(text, "%s%s", text->size ? " · " : "", part);
}

static void add_share(const hatch_screen *screen, pl_buf *text, const char *what, double share) {
    if (share <= 0) return;
    add_part(text, HATCH_TEXT(screen, "%s %s", pl_words_percent(screen->arena, share), what));
}

const char *hatch_effects_text(const hatch_screen *screen, const hatch_good *good) {
    if (good->egg) {
        return HATCH_TEXT(screen, "%s · up to %d points",
                          hatch_time_text(screen->state, screen->arena, good->egg->seconds),
                          good->egg->potential);
    }
    const hatch_item *item = good->item;
    pl_buf text = {.arena = screen->arena};
    for (int i = 0; item && i < item->restores.count; i++) {
        const pl_amount *effect = &item->restores.items[i];
        add_part(&text,
                 HATCH_TEXT(screen, "%s %+g", hatch_need_labels[effect->key.index], effect->value));
    }
    if (!item) return "";
    for (int i = 0; i < item->steers.count; i++) {
        const pl_amount *effect = &item->steers.items[i];
        add_part(&text, HATCH_TEXT(screen, "Trains %s +%g", hatch_stat_names[effect->key.index],
                                   effect->value));
    }
    if (item->fertilizer_hours > 0) {
        int64_t seconds = (int64_t)(item->fertilizer_hours * HATCH_HOUR);
        add_part(&text, HATCH_TEXT(screen, "Keeps one {branch} for %s",
                                   hatch_time_text(screen->state, screen->arena, seconds)));
    }
    if (item->yard.space) add_part(&text, HATCH_TEXT(screen, "Room for %d more", item->yard.space));
    add_share(screen, &text, "less hunger", item->yard.hunger);
    add_share(screen, &text, "less dirt", item->yard.dirt);
    add_share(screen, &text, "less boredom", item->yard.boredom);
    add_share(screen, &text, "more produce", item->yard.produce);
    return pl_buf_string(&text);
}

const char *hatch_produce_text(const hatch_screen *screen, pl_amounts produce, int leaning) {
    pl_buf text = {.arena = screen->arena};
    for (int i = 0; i < produce.count; i++) {
        int good = produce.items[i].key.index;
        double bonus = good == leaning ? screen->content->settings.yard.leaning_bonus : 1;
        add_part(&text, HATCH_TEXT(screen, "%s %s",
                                   pl_words_amount(screen->arena, produce.items[i].value * bonus,
                                                   PL_ROUND_NEAREST),
                                   screen->content->goods.items[good].name));
    }
    return text.size ? pl_buf_string(&text) : "nothing";
}

void hatch_collect_button(const hatch_screen *screen) {
    enum { MAX_TAGS = 3 };
    pl_tallies waiting = hatch_collectable(screen->state, screen->arena);
    if (!waiting.count) return;
    PL_BEGIN(screen->ui, PL_BUTTON, .key = "collect", .style = "collect", .command = "collect",
             .picture = "builtin:basket", .shortcut = "b",
             .label = HATCH_TEXT(screen, "Collect %s",
                                 hatch_goods_text(screen->arena, screen->content, waiting, 1)));
    hatch_price_tags(screen, (pl_tallies){waiting.items, PL_MIN(waiting.count, MAX_TAGS)}, 1);
    if (waiting.count > MAX_TAGS) pl_ui_text(screen->ui, "tag", "…");
    pl_ui_end(screen->ui);
}

void hatch_draw_label(pl_stage *stage, float x, float y, float height, const char *text,
                      const char *fill, const char *ink) {
    float width = height * (0.38F * (float)pl_text_width(text) + 0.8F);
    x = PL_CLAMP(x, width / 2 + 2, stage->width - width / 2 - 2);
    PL_DRAW(stage, PL_RECT, .x = x, .y = y, .width = width, .height = height, .radius = height / 2,
            .fill = fill);
    PL_DRAW(stage, PL_WORDS, .x = x, .y = y, .width = width - height / 3, .height = height * 0.7F,
            .text = text, .fill = ink);
}

hatch_pager hatch_begin_paging(const hatch_screen *screen) {
    int page = pl_view_get_int(screen->ui->view, "page", 0);
    return (hatch_pager){PL_CLAMP(page, 0, PL_MAX_THINGS) * PAGE_SIZE};
}

bool hatch_is_on_page(hatch_pager *pager) {
    int at = pager->count++;
    return at >= pager->first && at < pager->first + PAGE_SIZE;
}

void hatch_end_paging(const hatch_screen *screen, const hatch_pager *pager) {
    if (pager->count <= PAGE_SIZE && !pager->first) return;
    int page = pager->first / PAGE_SIZE;
    pl_ui_panel(screen->ui, "spread pager");
    PL_ADD(screen->ui, PL_BUTTON, .text = "Back",
           .disabled = page ? NULL : "This is the first page.",
           .command = HATCH_TEXT(screen, "@set page %d", page - 1));
    PL_ADD(screen->ui, PL_BUTTON, .text = "More",
           .disabled = pager->first + PAGE_SIZE < pager->count ? NULL : "This is the last page.",
           .command = HATCH_TEXT(screen, "@set page %d", page + 1));
    pl_ui_end(screen->ui);
}
