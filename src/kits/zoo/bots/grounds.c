// The bot's zoo: pens on plots around the base, with the gates and amenities between them.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/progress.h"

#include <stdlib.h>

enum { PITCH = 10, FENCE = ZOO_USUAL_PEN / 2 + 1, MAX_VISIT_BLOCKS = 8, AMENITY_SPOTS = 18 };

static int plot_rings(const zoo_bot *bot) {
    return PL_MIN((bot->content->world.clearing + 1 - FENCE) / PITCH, 3);
}

int zoo_bot_plot_room(const zoo_bot *bot) {
    int across = 2 * plot_rings(bot) + 1;
    return across * across - 1;
}

// The nearest plots first.
static zoo_cell plot_middle(const zoo_bot *bot, int index) {
    int rings = plot_rings(bot), across = 2 * rings + 1;
    for (int reach = 1; reach <= 2 * rings * rings; reach++) {
        for (int i = 0; i < across * across; i++) {
            int x = i % across - rings, z = i / across - rings;
            if (x * x + z * z == reach && index-- == 0) {
                return zoo_beside(bot->zoo->world.base, x * PITCH, 0, z * PITCH);
            }
        }
    }
    return bot->zoo->world.base;
}

bool zoo_bot_lives_in(const zoo_goo *goo, const zoo_plot *plot) {
    zoo_cell cell = zoo_cell_of(goo->body.at);
    return goo->where == ZOO_LOOSE && abs(cell.x - plot->middle.x) < FENCE &&
           abs(cell.z - plot->middle.z) < FENCE;
}

static void stand_by(zoo_bot *bot, const zoo_plot *plot) {
    zoo_bot_walk(
        bot,
        zoo_foot_of(zoo_beside(plot->middle, 0, 0,
                               plot->middle.z > bot->zoo->world.base.z ? -FENCE - 2 : FENCE + 2)),
        0);
}

static bool affords(const zoo_bot *bot, int block, int count) {
    return block >= 0 &&
           bot->zoo->money >= (int64_t)bot->content->blocks.items[block].price * count;
}

static int cheapest(const zoo_bot *bot, zoo_role role) {
    return zoo_cheapest_block(bot->content, role, 0, bot->zoo->story.achieved);
}

bool zoo_bot_build_pen(zoo_bot *bot, int block) {
    zoo_plot plot = {plot_middle(bot, bot->plot_count), block};
    zoo_plan plan;
    zoo_plan_pen(bot->zoo, &plan, block, plot.middle, ZOO_USUAL_PEN);
    if (bot->plot_count == zoo_bot_plot_room(bot) || plan.price > bot->zoo->money) return false;
    stand_by(bot, &plot);
    // It waits for the plot to clear, lest it fence a visitor in.
    for (int i = 0; i < bot->zoo->visitors.count; i++) {
        zoo_cell cell = bot->zoo->visitors.items[i].cell;
        if (abs(cell.x - plot.middle.x) <= FENCE && abs(cell.z - plot.middle.z) <= FENCE)
            return false;
    }
    if (!zoo_bot_do_at(bot, "build", block, plot.middle)) return false;
    bot->plots[bot->plot_count++] = plot;
    return true;
}

bool zoo_bot_upgrade(zoo_bot *bot, zoo_plot *plot) {
    zoo_cell fence = zoo_beside(plot->middle, FENCE, 1, 0);
    zoo_plan plan;
    if (zoo_block_index(&bot->zoo->world, fence) != plot->block) return false;
    zoo_plan_upgrade(bot->zoo, &plan, fence);
    if (plan.price > bot->zoo->money) return false;
    stand_by(bot, plot);
    if (!zoo_bot_do_at(bot, "upgrade", -1, fence)) return false;
    plot->block = plan.block;
    return true;
}

// Puts the block there, on a new floor if acid has eaten the old one.
static bool put(zoo_bot *bot, int block, zoo_cell cell) {
    const zoo_world *world = &bot->zoo->world;
    if (zoo_block_index(world, cell) == block || !affords(bot, block, 1)) return false;
    zoo_bot_walk(bot, zoo_foot_of(cell), 5);
    if (zoo_same_cell(zoo_cell_of(bot->zoo->player.body.at), cell))
        zoo_bot_walk(bot, zoo_foot_of(world->base), 1);
    zoo_cell floor = zoo_beside(cell, 0, -1, 0);
    if (!zoo_solid(world, floor)) zoo_bot_do_at(bot, "place", bot->content->world.ground, floor);
    return zoo_bot_do_at(bot, "place", block, cell);
}

static zoo_cell visit_spot(const zoo_plot *plot, int index) {
    int way = (index + 1) % 4, along = index / 4 ? 1 : -1;
    return zoo_beside(plot->middle, zoo_step_x[way] * (FENCE + 1) + zoo_step_z[way] * along, 0,
                      zoo_step_z[way] * (FENCE + 1) + zoo_step_x[way] * along);
}

static bool build_gate(zoo_bot *bot, zoo_role role) {
    int block = cheapest(bot, role);
    zoo_cell door = zoo_beside(bot->zoo->world.base, role == ZOO_EXIT ? 3 : -3, 0, -3);
    if (zoo_count_portals(bot->zoo, role) || !affords(bot, block, 7)) return false;
    zoo_bot_walk(bot, zoo_foot_of(zoo_beside(bot->zoo->world.base, 0, 0, -1)), 0);
    return zoo_bot_do_at(bot, "build", block, door);
}

bool zoo_bot_open_zoo(zoo_bot *bot) {
    if (!bot->zoo->census.penned) return false;
    int visit = cheapest(bot, ZOO_VISIT);
    int wanted = PL_CLAMP(2 + bot->zoo->visitors.count / 4, 2, MAX_VISIT_BLOCKS);
    for (int i = 0; i < bot->plot_count; i++) {
        zoo_plot *plot = &bot->plots[i];
        if (plot->visit_blocks && !zoo_count_portals(bot->zoo, ZOO_ENTRANCE)) continue;
        if (plot->visit_blocks < wanted && put(bot, visit, visit_spot(plot, plot->visit_blocks))) {
            plot->visit_blocks++;
            return true;
        }
    }
    return build_gate(bot, ZOO_ENTRANCE) || build_gate(bot, ZOO_EXIT);
}

bool zoo_bot_mend(zoo_bot *bot) {
    for (int i = 0; i < bot->plot_count; i++) {
        const zoo_plot *plot = &bot->plots[i];
        for (int k = 0; k < (2 * FENCE + 1) * (2 * FENCE + 1); k++) {
            int x = k % (2 * FENCE + 1) - FENCE, z = k / (2 * FENCE + 1) - FENCE;
            zoo_cell cell = zoo_beside(plot->middle, x, 0, z);
            if (PL_MAX(abs(x), abs(z)) < FENCE) continue;
            for (; cell.y < plot->middle.y + 2; cell.y++) {
                if (!zoo_solid(&bot->zoo->world, cell) && put(bot, plot->block, cell)) return true;
            }
        }
        for (int k = 0; k < plot->visit_blocks; k++) {
            if (put(bot, cheapest(bot, ZOO_VISIT), visit_spot(plot, k))) return true;
        }
    }
    return false;
}

// A toilet comes first and whenever the crowd outgrows them; the rest when they are cheap enough.
static int wanted_amenity(const zoo_bot *bot, bool any) {
    const zoo_state *zoo = bot->zoo;
    int standing[ZOO_MAX_BLOCKS] = {0}, toilets = 0, best = -1;
    for (int i = 0; i < zoo->fixtures.count; i++) {
        standing[zoo->fixtures.items[i].block]++;
        toilets += zoo->fixtures.items[i].role == ZOO_TOILET;
    }
    int toilet = cheapest(bot, ZOO_TOILET);
    if (toilet >= 0 && toilets * 6 < zoo->visitors.count && toilets < AMENITY_SPOTS / 2)
        return toilet;
    for (int i = 0; i < bot->content->blocks.count; i++) {
        const zoo_block *block = &bot->content->blocks.items[i];
        if (block->role < ZOO_BENCH || !zoo_is_unlocked(zoo, block->unlocked_by)) continue;
        if (!any && (standing[i] || !affords(bot, i, 5))) continue;
        if (best < 0 || block->price < bot->content->blocks.items[best].price) best = i;
    }
    return best;
}

bool zoo_bot_add_amenity(zoo_bot *bot, bool any) {
    int block = wanted_amenity(bot, any), index = bot->amenities;
    if (block < 0 || !bot->zoo->records.arrivals || (!any && index >= AMENITY_SPOTS)) return false;
    // Two rows by the base, and then along the lanes between the plots.
    int lane = index - AMENITY_SPOTS;
    zoo_cell spot = lane < 0
                        ? zoo_beside(bot->zoo->world.base, index % 9 - 4, 0, 4 - index / 9 * 2)
                        : zoo_beside(bot->zoo->world.base, lane % 2 ? 5 : -5, 0, lane / 2 - 14);
    if (!put(bot, block, spot)) return false;
    bot->amenities++;
    return true;
}
