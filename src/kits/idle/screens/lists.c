// The lists of cards.
#include "kits/idle/screens/parts.h"

const char *idle_list_id(const idle_screen *s, idle_list list) {
    return list.tab < 0 ? idle_kind_names[list.kind] : pl_format(s->arena, "group%d", list.tab);
}

const char *idle_list_heading(const idle_screen *s, idle_list list) {
    static const int headings[] = {SAY_ACTIONS, SAY_CRAFTS, SAY_BUILDINGS, SAY_UPGRADES};
    return list.tab < 0 ? PL_SAY(s->words, headings[list.kind]) : s->game->groups.items[list.tab];
}

static void draw_batches(const idle_screen *s, const char *list) {
    static const char *const batches[] = {"1", "10", "max"};
    const char *const texts[] = {"×1", "×10", PL_SAY(s->words, SAY_MAX)};
    PL_BEGIN(s->ui, PL_TABS, .style = "batches", .label = PL_SAY(s->words, SAY_BATCHES));
    for (int i = 0; i < PL_COUNT(batches); i++) {
        PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "%s-batch-%s", list, batches[i]),
               .text = texts[i], .command = pl_format(s->arena, "@set %s %s", list, batches[i]),
               .selected = pl_text_is(pl_view_get(s->ui->view, list, "1"), batches[i]));
    }
    pl_ui_end(s->ui);
}

static void draw_shelf(const idle_screen *s, pl_ints bought) {
    if (bought.count == 0) return;
    pl_pager pager = pl_ui_page(s->ui, "bought", bought.count, 2 * IDLE_ITEMS_ON_A_PAGE);
    PL_BEGIN(s->ui, PL_PANEL, .key = "bought", .style = "shelf",
             .label = PL_SAY(s->words, SAY_BOUGHT_UPGRADES));
    for (int i = pager.first; i < pager.end && i < bought.count; i++) {
        const idle_item *item = &s->game->items.items[bought.items[i]];
        const char *effect = idle_say_effect(s->words, s->state, &item->effect);
        PL_ADD(s->ui, PL_PICTURE, .key = pl_format(s->arena, "bought-%s", item->id),
               .picture = s->view->icons.items[bought.items[i]], .label = item->name,
               .tooltip = pl_text_trim(s->arena, pl_format(s->arena, "%s\n%s", item->name,
                                                           *effect ? effect : item->desc)));
    }
    pl_ui_end(s->ui);
    pl_ui_pager(s->ui, pager);
}

typedef struct {
    pl_ints offered, bought;
    int locked; // buildings and upgrades
    bool has_batches;
} contents;

static contents contents_of(const idle_screen *s, idle_list list) {
    contents found = {0};
    for (int i = 0; i < s->game->items.count; i++) {
        const idle_item *item = &s->game->items.items[i];
        const idle_holding *holding = &s->state->holdings[i];
        if (item->tab != list.tab || (list.tab < 0 && item->kind != list.kind)) continue;
        if (item->kind == IDLE_UPGRADE && (holding->excluded || holding->count >= item->limit)) {
            if (holding->count > 0) *PL_PUSH(s->arena, found.bought) = i;
        } else if (holding->visible) {
            *PL_PUSH(s->arena, found.offered) = i;
            found.has_batches |= item->kind == IDLE_BUILDING || item->kind == IDLE_CRAFT;
        } else {
            found.locked += item->kind >= IDLE_BUILDING;
        }
    }
    return found;
}

void idle_draw_list(const idle_screen *s, idle_list list) {
    const char *id = idle_list_id(s, list);
    contents found = contents_of(s, list);
    if (!found.offered.count && !found.locked && !found.bought.count) return;
    PL_BEGIN(s->ui, PL_PANEL, .key = pl_format(s->arena, "%ss", id),
             .style = pl_format(s->arena, "section %ss", id));
    pl_ui_panel(s->ui, list.tab < 0 && list.kind == IDLE_ACTION ? "unseen" : "spread heading");
    PL_ADD(s->ui, PL_LABEL, .level = 2, .text = idle_list_heading(s, list));
    if (found.has_batches) draw_batches(s, id);
    pl_ui_end(s->ui);
    pl_pager pager = pl_ui_page(s->ui, id, found.offered.count, IDLE_ITEMS_ON_A_PAGE);
    for (int i = pager.first; i < pager.end && i < found.offered.count; i++)
        idle_draw_card(s, found.offered.items[i]);
    pl_ui_pager(s->ui, pager);
    if (found.locked) {
        PL_UI_SAY(s->ui, "locked", found.offered.count ? SAY_MORE_TO_DISCOVER : SAY_TO_DISCOVER,
                  {"n", .number = found.locked})
            ->key = pl_format(s->arena, "locked-%ss", id);
    }
    draw_shelf(s, found.bought);
    pl_ui_end(s->ui);
}
