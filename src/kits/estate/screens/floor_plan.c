// A building's slots as a floor and a yard of tiles, coloured by what stands on them.
#include "kits/estate/rules/works.h"
#include "kits/estate/screens/parts.h"

enum { MAX_TILES = 40, MAX_COLUMNS = 10, HUE_STEP = 67 };

typedef struct {
    const estate_screen *s;
    const estate_holding *holding;
    bool outdoors;
    int64_t slots_per_tile, slots;
    int64_t tiles;
} floor_plan;

static void lay_tiles(floor_plan *f, int64_t slots, pl_widget tile) {
    f->slots += slots;
    for (; f->tiles * f->slots_per_tile < f->slots; f->tiles++) pl_ui_add(f->s->ui, &tile);
}

static void lay_work(floor_plan *f, estate_work work, const estate_slots *slots,
                     const char *style) {
    const estate_screen *s = f->s;
    estate_quote quote = estate_quote_for(s->content, f->holding->building, work);
    if (!slots) slots = &quote.slots;
    lay_tiles(
        f, f->outdoors ? slots->ex : slots->in,
        (pl_widget){PL_LABEL, .style = pl_format(s->arena, "tile %s", style),
                    .picture = quote.picture, .tooltip = quote.name,
                    .vars = pl_format(s->arena, "--hue:%d", (work.offer + 1) * HUE_STEP + 330)});
}

// As few rows as will do, evenly filled.
static int columns_for(int tiles) {
    int rows = (tiles + MAX_COLUMNS - 1) / MAX_COLUMNS;
    return (tiles + rows - 1) / rows;
}

static void show_area(floor_plan f, const estate_work *planned) {
    const estate_screen *s = f.s;
    const estate_holding *holding = f.holding;
    const estate_building *building = holding->building;
    int64_t most = f.outdoors ? building->ex_slots : building->in_slots;
    if (most == 0) return;
    f.slots_per_tile = (most + MAX_TILES - 1) / MAX_TILES;
    double used = (double)(f.outdoors ? holding->used.ex : holding->used.in);
    const char *text =
        PL_SAY(s->words, f.outdoors ? SAY_PLAN_OUTDOORS : SAY_PLAN_INDOORS,
               estate_count(s->words, used), {"total", estate_number(s->words, (double)most)});
    if (f.slots_per_tile > 1)
        text = PL_SAY(s->words, SAY_PLAN_SCALE, {"used", text},
                      estate_count(s->words, (double)f.slots_per_tile));
    pl_ui_label(s->ui, "small muted", text);
    PL_BEGIN(s->ui, PL_PANEL, .style = f.outdoors ? "tiles yard" : "tiles floor",
             .vars =
                 pl_format(s->arena, "--columns:%d",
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
    pl_ui_end(s->ui);
}

void estate_show_plan(const estate_screen *s, const estate_holding *holding,
                      const estate_work *planned) {
    estate_slots needed = {1, 1};
    if (planned) needed = estate_quote_for(s->content, holding->building, *planned).slots;
    pl_ui_panel(s->ui, "plan");
    if (needed.in > 0) show_area((floor_plan){s, holding, false}, planned);
    if (needed.ex > 0) show_area((floor_plan){s, holding, true}, planned);
    pl_ui_end(s->ui);
}
