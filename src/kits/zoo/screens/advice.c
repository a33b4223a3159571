// What to do next: a newcomer's lessons, then hints. It follows from the state, so it never nags
// about what is done.
#include "kits/zoo/screens/screens.h"

#include <stdlib.h>

typedef struct {
    const zoo_screen *screen;
    const zoo_state *zoo;
    pl_arena *arena;
} adviser;

// Names the controls as this device has them.
static zoo_advice say(const adviser *a, int step, int tool, const char *title, const char *text) {
    bool touch = a->screen->ui->screen.touch;
    const char *take =
        touch || tool < 0 ? "Take the marked tool" : pl_format(a->arena, "Press **%d**", tool + 1);
    text =
        PL_FILL(a->arena, text, "take", take, "walk", touch ? "with the stick" : "with **W A S D**",
                "tune", touch ? "Tap its face on the dial" : "Press **Q** or **E**", "pod",
                touch ? "tap **Pod**" : "press **F**", "brace",
                touch ? "Tap **Brace**" : "Hold **Shift** to brace", "fire",
                touch ? "hold **Fire**" : "hold the **mouse button**", "click",
                touch ? "tap the big button" : "**click**");
    return (zoo_advice){title, text, .tool = tool, .step = step};
}

static zoo_advice at(zoo_advice advice, zoo_vec place) {
    advice.has_place = true;
    advice.place = place;
    return advice;
}

// The weakest kind first, unless the player has walked up to another.
static const zoo_goo *quarry(const zoo_state *zoo) {
    const zoo_goo *best = NULL;
    double least = HUGE_VAL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        const zoo_goo_kind *kind = zoo_kind(zoo, goo);
        if (goo->kept || kind->frequency > zoo->stats[ZOO_FREQUENCY]) continue;
        if (ZOO_HAS(zoo->census.kinds_penned, goo->kind)) continue;
        double distance = zoo_distance(goo->body.at, zoo->keeper.body.at);
        double rank = distance + (distance < 8 ? 0 : kind->fight.strength * 100);
        if (rank < least) best = goo;
        least = PL_MIN(least, rank);
    }
    return best;
}

static zoo_advice catching(const adviser *a) {
    const zoo_state *zoo = a->zoo;
    const zoo_pod *pod = NULL;
    for (int i = 0; i < zoo->pods.count; i++) {
        zoo_vec place = zoo_foot_of(zoo->pods.items[i].cell);
        if (zoo->pods.items[i].goo) {
            return at(say(a, 4, -1, "Pick it up", "Walk over the pod, or {pod}."), place);
        }
        if (zoo_in_sight(a->screen, place, 14)) pod = &zoo->pods.items[i];
    }
    if (zoo->gun.goo && pod) {
        return say(a, 4, -1, "Reel it in",
                   "Aim at the pod to **drag** it there. When it surges, **follow it** or the beam "
                   "snaps.");
    }
    const zoo_goo *goo = quarry(zoo);
    if (!goo) return (zoo_advice){.tool = -1};
    const zoo_goo_kind *kind = zoo_kind(zoo, goo);
    if (!zoo_in_sight(a->screen, goo->body.at, 11)) {
        const char *title = pl_format(a->arena, "Find a wild %s", kind->name);
        return at(say(a, 1, -1, title, "Walk to the yellow marker {walk}."), goo->body.at);
    }
    if (abs(zoo->gun.frequency - kind->frequency) > ZOO_TUNING_SLACK) {
        const char *title = pl_format(a->arena, "Tune the gun to %d", kind->frequency);
        return at(say(a, 2, ZOO_TOOL_GUN, title, "Each goo has its own frequency. {tune}."),
                  goo->body.at);
    }
    if (!pod) return say(a, 3, -1, "Throw a slimepod", "Aim at the ground near the goo and {pod}.");
    if (!pod->open) return say(a, 3, -1, "Open the pod", "Now {pod} again.");
    return at(say(a, 4, ZOO_TOOL_GUN, "Lasso it", "{brace}, aim at the goo and {fire}."),
              goo->body.at);
}

// The nearest ground that a closed fence for that kind goes around, among the latest built.
static bool find_pen(const zoo_state *zoo, int kind, zoo_vec *middle) {
    const zoo_world *world = &zoo->world;
    int width = world->voxels.width, tries = 0;
    for (int column = 0; column < width * (world->voxels.depth - 1) - 1 && tries < 40; column++) {
        if (!world->pens[column] || world->pens[column + width + 1] || !world->pens[column + 1] ||
            !world->pens[column + width]) {
            continue;
        }
        tries++;
        zoo_cell corner =
            zoo_settle(world, (zoo_cell){column % width + 1, ZOO_GROUND, column / width + 1});
        zoo_pen pen = zoo_survey(world, corner, kind);
        int half = (int)sqrt(pen.area) / 2;
        *middle = zoo_foot_of(zoo_beside(corner, half, 0, half));
        if (pen.closed) return true;
    }
    return false;
}

static zoo_advice housing(const adviser *a, const zoo_goo *goo, int step) {
    const zoo_state *zoo = a->zoo;
    zoo_vec place = zoo_foot_of(zoo->world.base);
    if (find_pen(zoo, goo->kind, &place)) {
        return at(say(a, step, ZOO_TOOL_PODS, "Let it out in the pen",
                      "{take}, aim at the ground inside the fence and {click}."),
                  place);
    }
    place = zoo_foot_of(zoo->world.base);
    if (!zoo_in_sight(a->screen, place, 14)) {
        return at(say(a, step, -1, "Take it home",
                      "The flat ground by the base is a good place for a zoo."),
                  place);
    }
    return say(a, step, ZOO_TOOL_PEN,
               pl_format(a->arena, "Build a pen for %s", zoo_kind(zoo, goo)->name),
               "{take}, aim at open ground and {click}. A pen stops only the goos it is made for.");
}

static zoo_advice opening(const adviser *a, const zoo_goo *unseen) {
    bool entrance = false;
    for (int i = 0; i < a->zoo->portals.count; i++)
        entrance |= a->zoo->portals.items[i].role == ZOO_ENTRANCE;
    if (unseen) {
        return at(say(a, a->zoo->records.visitors ? 0 : 6, ZOO_TOOL_VISIT, "Add a visit block",
                      "{take}, aim just outside the fence and {click}. Visitors pay from there."),
                  unseen->body.at);
    }
    if (!zoo_count_portals(a->zoo, ZOO_EXIT)) {
        return say(a, 7, ZOO_TOOL_EXIT, "Build an exit",
                   "{take} and {click} on open ground, so that visitors can go home.");
    }
    if (!entrance)
        return say(a, 8, ZOO_TOOL_ENTRANCE, "Open the zoo",
                   "{take} and {click} to build an entrance.");
    if (!a->zoo->records.visitors)
        return say(a, 8, -1, "You are open!", "Here comes your first visitor.");
    return (zoo_advice){.tool = -1};
}

static zoo_advice growing(const adviser *a, const zoo_goo *hungry) {
    const zoo_state *zoo = a->zoo;
    bool toilet = zoo_cheapest_block(zoo->content, ZOO_TOILET, 0, zoo->achieved) < 0;
    for (int i = 0; i < zoo->fixtures.count; i++)
        toilet |= zoo->fixtures.items[i].role == ZOO_TOILET;
    if (hungry) {
        const zoo_goo_kind *kind = zoo_kind(zoo, hungry);
        const char *text =
            pl_format(a->arena, "{take} and {click} on it. It eats %s: gather or buy some.",
                      zoo->content->foods.items[kind->eats.items[0]].name);
        return at(say(a, 0, ZOO_TOOL_HAND, pl_format(a->arena, "%s is hungry", kind->name), text),
                  hungry->body.at);
    }
    if (!toilet)
        return say(a, 0, ZOO_TOOL_BLOCK, "Build a toilet",
                   "Visitors who find none leave acid. It is in the shop.");
    const zoo_goo *goo = quarry(zoo);
    if (goo && !zoo->gun.goo) {
        const char *title = pl_format(a->arena, "Catch a wild %s", zoo_kind(zoo, goo)->name);
        return at(say(a, 0, -1, title, "More kinds bring more visitors, who pay a dearer ticket."),
                  goo->body.at);
    }
    if (goo || zoo->records.bred) return (zoo_advice){.tool = -1};
    return say(a, 0, ZOO_TOOL_HAND, "Breed a new colour",
               "Put two goos in a pen that holds both. {take} and {click} on each.");
}

zoo_advice zoo_advise(const zoo_screen *screen) {
    const zoo_state *zoo = screen->zoo;
    const adviser a = {screen, zoo, screen->arena};
    if (pl_view_is(screen->ui->view, "guide", "off")) return (zoo_advice){.tool = -1};
    const zoo_goo *carried = zoo_chosen_goo(zoo, screen->view), *unseen = NULL, *hungry = NULL,
                  *loose = NULL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->kept || goo->where != ZOO_LOOSE) continue;
        if (!goo->pen.closed) loose = goo;
        if (goo->pen.closed && !ZOO_HAS(zoo->census.kinds_shown, goo->kind)) unseen = goo;
        if (goo->pen.closed && goo->fed < 0.35 && zoo_kind(zoo, goo)->eats.count) hungry = goo;
    }
    if (zoo->gun.tank < 4 && !zoo->gun.goo) {
        return at(say(&a, 0, -1, "Refill the tank", "Stand by the home base."),
                  zoo_foot_of(zoo->world.base));
    }
    if (loose) {
        return at(say(&a, 0, -1, "Get it back", "Close the fence around it, or catch it again."),
                  loose->body.at);
    }
    if (carried) return housing(&a, carried, zoo->census.penned ? 0 : 5);
    if (!zoo->census.penned) return catching(&a);
    zoo_advice advice = opening(&a, unseen);
    return advice.title ? advice : growing(&a, hungry);
}
