// A building's slots as a floor and a yard of tiles, coloured by what stands on them.
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/view.h"

enum { MAX_TILES = 40, MAX_COLUMNS = 10, HUE_STEP = 67 };

typedef struct {
    const estate_page *page;
    const estate_holding *holding;
    bool outdoors;
    int64_t slots_per_tile, slots;
    int64_t tiles;
} floor_plan;

static void lay_tiles(floor_plan *f, int64_t slots, pl_widget tile) {
    f->slots += slots;
    for (; f->tiles * f->slots_per_tile < f->slots; f->tiles++) pl_ui_add(f->page->ui, &tile);
}

static void lay_work(floor_plan *f, estate_work work, const estate_slots *slots,
                     const char *style) {
    const estate_page *page = f->page;
    estate_quote quote = estate_quote_for(page->content, f->holding->building, work);
    if (!slots) slots = &quote.slots;
    lay_tiles(
        f, f->outdoors ? slots->ex : slots->in,
        (pl_widget){PL_LABEL, .style = ESTATE_TEXT(page, "tile %s", style),
                    .picture = quote.picture, .tooltip = quote.name,
                    .vars = ESTATE_TEXT(page, "--hue:%d", (work.offer + 1) * HUE_STEP + 330)});
}

// As few rows as will do, evenly filled.
static int columns_for(int tiles) {
    int rows = (tiles + MAX_COLUMNS - 1) / MAX_COLUMNS;
    return (tiles + rows - 1) / rows;
}

static void show_area(floor_plan f, const estate_work *planned) {
    const estate_page *page = f.page;
    const estate_holding *holding = f.holding;
    const estate_building *building = holding->building;
    int64_t most = f.outdoors ? building->ex_slots : building->in_slots;
    if (most == 0) return;
    f.slots_per_tile = (most + MAX_TILES - 1) / MAX_TILES;
    double used = (double)(f.outdoors ? holding->used.ex : holding->used.in);
    pl_ui_text(page->ui, "small muted", "%s: %s of %s slots used%s",
               f.outdoors ? "Outdoors" : "Indoors", estate_number(page, used),
               estate_number(page, (double)most),
               f.slots_per_tile > 1 ? ESTATE_TEXT(page, " (%s to a tile)",
                                                  estate_number(page, (double)f.slots_per_tile))
                                    : "");
    PL_BEGIN(page->ui, PL_PANEL, .style = f.outdoors ? "tiles yard" : "tiles floor",
             .vars =
                 ESTATE_TEXT(page, "--columns:%d",
                             columns_for((int)((most + f.slots_per_tile - 1) / f.slots_per_tile))));
    for (int offer = -1; offer < building->offers.count; offer++) {
        if (offer >= 0 && holding->branches[offer].open) {
            estate_slots slots = estate_business_slots(&building->offers.items[offer],
                                                       holding->branches[offer].capacity);
            lay_work(&f, (estate_work){ESTATE_OPENING, offer}, &slots, "taken");
        }
        for (estate_set set = offer < 0 ? holding->upgrades : holding->branches[offer].upgrades;
             set; set &= set - 1)
            lay_work(&f, (estate_work){ESTATE_UPGRADE, offer, __builtin_ctzll(set)}, NULL, "taken");
    }
    for (int i = 0; i < holding->works.count; i++)
        lay_work(&f, holding->works.items[i], NULL, "taken unfinished");
    if (planned) lay_work(&f, *planned, NULL, "taken planned");
    lay_tiles(&f, most - f.slots, (pl_widget){PL_LABEL, .style = "tile"});
    pl_ui_end(page->ui);
}

void estate_show_plan(const estate_page *page, const estate_holding *holding,
                      const estate_work *planned) {
    estate_slots needed = {1, 1};
    if (planned) needed = estate_quote_for(page->content, holding->building, *planned).slots;
    pl_ui_panel(page->ui, "plan");
    if (needed.in > 0) show_area((floor_plan){page, holding, false}, planned);
    if (needed.ex > 0) show_area((floor_plan){page, holding, true}, planned);
    pl_ui_end(page->ui);
}
