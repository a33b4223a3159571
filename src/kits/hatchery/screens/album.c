// The album tab: the goal, and every kind of creature, with a hint for those not yet hatched.
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

static void add_goal_part(const hatch_screen *screen, const char *text, int have, int wanted) {
    if (!wanted) return;
    PL_ADD(screen->ui, PL_METER, .style = have >= wanted ? "met" : "", .text = text,
           .value = PL_MIN(have, wanted), .max = wanted,
           .value_text = hatch_out_of(screen, PL_MIN(have, wanted), wanted));
}

static void add_goal(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_goal *goal = &screen->content->settings.goal;
    const hatch_totals *totals = &screen->state->totals;
    bool won = screen->state->won_at >= 0;
    PL_BEGIN(ui, PL_PANEL, .key = "goal", .style = "card goal", .picture = "builtin:glowing-star",
             .text = won ? HATCH_SAY(screen, SAY_GOAL_REACHED) : HATCH_SAY(screen, SAY_GOAL_OPEN));
    add_goal_part(screen, HATCH_SAY(screen, SAY_GOAL_HATCHED), totals->hatched, goal->hatched);
    add_goal_part(screen, HATCH_SAY(screen, SAY_GOAL_KINDS), totals->kinds, goal->kinds);
    add_goal_part(screen, HATCH_SAY(screen, SAY_GOAL_WINS), totals->wins, goal->wins);
    if (ui->screen.on_hub && pl_online_presence(ui->session) != PL_SIGNED_IN) {
        pl_ui_panel(ui, "row");
        pl_ui_score_buttons(ui, won, NULL);
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
}

// For each species, the first egg that can become it and how.
typedef struct {
    const hatch_egg *egg;
    const hatch_outcome *outcome;
} origin;

static const origin *find_origins(const hatch_screen *screen) {
    const hatch_content *content = screen->content;
    origin *origins = PL_NEW(screen->arena, origin, content->species.count);
    for (int i = content->eggs.count - 1; i >= 0; i--) {
        const hatch_egg *egg = &content->eggs.items[i];
        for (int j = 0; j < egg->hatches.count; j++) {
            origins[egg->hatches.items[j].creature] = (origin){egg, &egg->hatches.items[j]};
        }
    }
    return origins;
}

static void add_entry(const hatch_screen *screen, int kind, const origin *from) {
    pl_ui *ui = screen->ui;
    const hatch_species *species = &screen->content->species.items[kind];
    bool known = screen->state->discovered[kind] > 0;
    const char *asks =
        hatch_reason_text(screen->content, screen->ui->words, hatch_reason_of(from->outcome));
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "album-%s", species->id),
             .style = known ? "card ware" : "card ware unknown");
    PL_ADD(ui, PL_PICTURE,
           .picture = hatch_creature_picture(screen->arena, species, &(hatch_pose){0}));
    if (known) pl_ui_text(ui, "owned", "%d", screen->state->discovered[kind]);
    PL_ADD(ui, PL_LABEL, .level = 3, .text = known ? species->name : "???",
           .detail = *asks ? HATCH_SAY(screen, SAY_ALBUM_ORIGIN, {"name", from->egg->name},
                                       {"list", asks})
                           : from->egg->name);
    if (known) {
        pl_ui_text(ui, "small muted", "%s", species->desc);
        PL_UI_SAY(screen->ui, "small", SAY_ALBUM_MAKES,
                  {"goods", hatch_produce_text(screen, species->produces, -1)});
    }
    pl_ui_end(ui);
}

void hatch_album_tab(const hatch_screen *screen) {
    add_goal(screen);
    pl_ui_achievements_button(screen->ui, &screen->state->story, "feats");
    const origin *origins = find_origins(screen);
    pl_ints kinds = {0};
    for (int kind = 0; kind < screen->content->species.count; kind++) {
        if (origins[kind].egg) *PL_PUSH(screen->arena, kinds) = kind;
    }
    pl_pager pager = hatch_page(screen, kinds.count);
    pl_ui_panel(screen->ui, "cards wares");
    for (int i = pager.first; i < pager.end; i++)
        add_entry(screen, kinds.items[i], &origins[kinds.items[i]]);
    pl_ui_end(screen->ui);
    pl_ui_pager(screen->ui, pager);
}
