// Small parts that several screens use.
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

#include <math.h>

enum { PAGE_SIZE = 48 };

const char *const hatch_stat_colours[HATCH_STATS] = {"#d93a3f", "#23864a", "#f2b50f",
                                                     "#2b6fd6", "#c92a5a", "#0d77a6"};

const char *hatch_quoted(const hatch_screen *screen, const char *id) {
    return pl_command_quote(screen->arena, id);
}

void hatch_stat_chips(const hatch_screen *screen, const int stats[HATCH_STATS]) {
    pl_ui_panel(screen->ui, "stats");
    for (int stat = 0; stat < HATCH_STATS; stat++) {
        PL_ADD(screen->ui, PL_LABEL, .style = pl_format(screen->arena, "stat stat-%d", stat),
               .picture = screen->content->stats[stat].picture,
               .text = pl_say_whole(screen->ui->words, stats[stat]),
               .detail = hatch_stat_name(screen->content, screen->ui->words, stat));
    }
    pl_ui_end(screen->ui);
}

void hatch_price_tags(const hatch_screen *screen, pl_tallies goods, double times) {
    for (int i = 0; i < goods.count; i++) {
        const hatch_good *good = &screen->content->goods.items[goods.items[i].key.index];
        int64_t count = hatch_times(goods.items[i].value, times);
        if (!count) continue;
        PL_ADD(screen->ui, PL_LABEL, .style = "tag", .picture = good->picture,
               .text = pl_say_amount(screen->ui->words, (double)count, PL_ROUND_UP),
               .label = hatch_amount_text(screen->content, screen->ui->words,
                                          goods.items[i].key.index, (double)count));
    }
}

void hatch_priced_button(const hatch_screen *screen, const pl_widget *button, pl_tallies price,
                         double times) {
    pl_widget *added = pl_ui_begin(screen->ui, button);
    added->type = PL_BUTTON;
    added->label = HATCH_SAY(
        screen, SAY_AMOUNT_PRICED, {"action", button->label ? button->label : button->text},
        {"price", hatch_goods_text(screen->content, screen->ui->words, price, times)});
    hatch_price_tags(screen, price, times);
    pl_ui_end(screen->ui);
}

void hatch_offer(const hatch_screen *screen, const pl_widget *button, int good) {
    const hatch_good *ware = &screen->content->goods.items[good];
    int64_t held = screen->state->held[good];
    if (held) {
        pl_ui_begin(screen->ui, button);
        PL_UI_SAY(screen->ui, "tag", SAY_AMOUNT_HELD,
                  {"n", pl_say_amount(screen->ui->words, (double)held, PL_ROUND_DOWN)});
        pl_ui_end(screen->ui);
        return;
    }
    pl_widget buying = *button;
    buying.command =
        pl_format(screen->arena, "buy %s\n%s", hatch_quoted(screen, ware->id), button->command);
    if (!buying.disabled)
        buying.disabled = hatch_blocks_buying(screen->state, screen->ui->words, good, 1);
    hatch_priced_button(screen, &buying, ware->price, 1);
}

static const char *joined(const hatch_screen *screen, pl_texts parts) {
    pl_buf text = {.arena = screen->arena};
    for (int i = 0; i < parts.count; i++)
        pl_buf_format(&text, "%s%s", i ? " · " : "", parts.items[i]);
    return pl_buf_string(&text);
}

// A pet's nature and its limits change what an item does, so it is tried on a copy.
static void add_gift_effects(const hatch_screen *screen, const hatch_item *item,
                             const hatch_pet *pet, pl_texts *parts) {
    hatch_pet after = pet ? *pet : (hatch_pet){0};
    if (pet) hatch_apply_item(screen->state, &after, item);
    for (int i = 0; i < item->restores.count; i++) {
        int need = item->restores.items[i].key.index;
        double change = pet ? round(hatch_need_level(&after, need) - hatch_need_level(pet, need))
                            : item->restores.items[i].value;
        *PL_PUSH(screen->arena, *parts) =
            HATCH_SAY(screen, SAY_AMOUNT_CHANGE,
                      {"name", hatch_need_name(screen->content, screen->ui->words, need)},
                      {"n", pl_say_signed(screen->ui->words, change)});
    }
    for (int i = 0; i < item->steers.count && (!pet || pet->is_egg); i++) {
        int stat = item->steers.items[i].key.index;
        double change = pet ? (double)(after.trained[stat] - pet->trained[stat]) / HATCH_TRAINING
                            : item->steers.items[i].value;
        *PL_PUSH(screen->arena, *parts) =
            HATCH_SAY(screen, SAY_EFFECT_TRAINS,
                      {"stat", hatch_stat_name(screen->content, screen->ui->words, stat)},
                      {"n", pl_say_signed(screen->ui->words, change)});
    }
}

const char *hatch_effects_text(const hatch_screen *screen, const hatch_good *good,
                               const hatch_pet *pet) {
    if (good->egg)
        return HATCH_SAY(
            screen, SAY_EFFECT_EGG,
            {"time", hatch_time_text(screen->state, screen->ui->words, good->egg->seconds)},
            {"n", .number = good->egg->potential});
    const hatch_item *item = good->item;
    if (!item) return "";
    pl_texts parts = {0};
    add_gift_effects(screen, item, pet, &parts);
    if (item->fertilizer_hours > 0)
        *PL_PUSH(screen->arena, parts) =
            HATCH_SAY(screen, SAY_EFFECT_FERTILIZES,
                      {"time", hatch_time_text(screen->state, screen->ui->words,
                                               (int64_t)(item->fertilizer_hours * HATCH_HOUR))});
    hatch_add_perks_text(screen->content, screen->ui->words, &item->yard,
                         HATCH_MAX_CREATURES - hatch_yard_space(screen->state), &parts);
    return joined(screen, parts);
}

const char *hatch_out_of(const hatch_screen *screen, int count, int total) {
    return HATCH_SAY(screen, SAY_AMOUNT_OUT_OF, {"n", .number = count}, {"total", .number = total});
}

const char *hatch_produce_text(const hatch_screen *screen, pl_amounts produce, int leaning) {
    pl_texts parts = {0};
    for (int i = 0; i < produce.count; i++) {
        int good = produce.items[i].key.index;
        double bonus = good == leaning ? screen->content->settings.yard.leaning_bonus : 1;
        *PL_PUSH(screen->arena, parts) = hatch_amount_text(screen->content, screen->ui->words, good,
                                                           produce.items[i].value * bonus);
    }
    return parts.count ? joined(screen, parts) : HATCH_SAY(screen, SAY_AMOUNT_NOTHING);
}

void hatch_collect_button(const hatch_screen *screen) {
    enum { MAX_TAGS = 3 };
    pl_tallies waiting = hatch_collectable(screen->state, screen->arena);
    if (!waiting.count) return;
    PL_BEGIN(screen->ui, PL_BUTTON, .key = "collect", .style = "collect", .command = "collect",
             .picture = "builtin:basket", .shortcut = "b",
             .label = HATCH_SAY(
                 screen, SAY_COLLECT,
                 {"goods", hatch_goods_text(screen->content, screen->ui->words, waiting, 1)}));
    hatch_price_tags(screen, (pl_tallies){waiting.items, PL_MIN(waiting.count, MAX_TAGS)}, 1);
    if (waiting.count > MAX_TAGS) pl_ui_text(screen->ui, "tag", "…");
    pl_ui_end(screen->ui);
}

// Characters of three bytes or more are mostly East Asian, which are square.
static float width_in_lines(const char *text) {
    float width = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if ((*c & 0xc0) != 0x80) width += *c >= 0xe3 ? 0.72F : 0.38F;
    }
    return width;
}

void hatch_draw_label(pl_stage *stage, float x, float y, float height, const char *text,
                      const char *fill, const char *ink) {
    float width = fminf(height * (width_in_lines(text) + 0.8F), stage->width - 4);
    x = PL_CLAMP(x, width / 2 + 2, stage->width - width / 2 - 2);
    PL_DRAW(stage, PL_RECT, .x = x, .y = y, .width = width, .height = height, .radius = height / 2,
            .fill = fill);
    PL_DRAW(stage, PL_WORDS, .x = x, .y = y, .width = width - height / 3, .height = height * 0.7F,
            .text = text, .fill = ink);
}

pl_pager hatch_page(const hatch_screen *screen, int count) {
    return pl_ui_page(screen->ui, "list", count, PAGE_SIZE);
}

void hatch_draw_backdrop(const hatch_screen *screen, pl_stage *stage, const char *picture,
                         float horizon) {
    const pl_backdrop *backdrop = &screen->ui->game->info.theme.backdrop;
    float middle = stage->width / 2;
    if (!picture && backdrop->is_authors) picture = backdrop->picture;
    if (picture) {
        PL_DRAW(stage, PL_IMAGE, .x = middle, .y = stage->height / 2, .width = stage->width,
                .height = stage->height, .cover = true, .picture = picture);
        return;
    }
    PL_DRAW(stage, PL_RECT, .x = middle, .y = horizon / 2, .width = stage->width, .height = horizon,
            .fill = "var(--sky)", .fill_to = "var(--fog)");
    PL_DRAW(stage, PL_RECT, .x = middle, .y = (horizon + stage->height) / 2, .width = stage->width,
            .height = stage->height - horizon, .fill = "var(--ground)");
    if (!backdrop->picture) return;
    // A built-in backdrop is 8 wide to 3 high.
    float above = 1 - (float)backdrop->horizon,
          height = fmaxf(horizon / above, stage->width * 3 / 8);
    PL_DRAW(stage, PL_IMAGE, .x = middle, .y = horizon + height * (0.5F - above),
            .width = height * 8 / 3, .height = height, .picture = backdrop->picture);
}
