// The bot in the field: catching goos and finding food.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"

enum { MAX_TRIES = 6, LONGEST_FIGHT = 40 * ZOO_TICKS, AIMING_PATIENCE = 40, FORAGING_RANGE = 70 };

static const zoo_goo *loose_goo(const zoo_bot *bot, int id) {
    const zoo_goo *goo = zoo_goo_by_id(bot->zoo, id);
    return goo && goo->where == ZOO_LOOSE ? goo : NULL;
}

static zoo_vec middle_of(const zoo_goo *goo) {
    return (zoo_vec){goo->body.at.x, goo->body.at.y + 0.4, goo->body.at.z};
}

static bool has_clear_shot(const zoo_bot *bot, const zoo_goo *goo) {
    zoo_vec eye = zoo_eye(bot->zoo), to = middle_of(goo);
    zoo_vec way = zoo_direction(zoo_yaw_to(eye, to), zoo_pitch_to(eye, to));
    double distance = zoo_distance(eye, to);
    return distance < PL_MIN(bot->zoo->stats[ZOO_RANGE] - 2, goo->engulfing ? 12 : 9) &&
           !zoo_cast(&bot->zoo->world, eye, way, distance, ZOO_GROUND_ROLES).hit;
}

static const zoo_goo *approach(zoo_bot *bot, int id) {
    for (int near = 7; near > 0; near -= 2) {
        const zoo_goo *goo = loose_goo(bot, id);
        if (!goo || has_clear_shot(bot, goo)) return goo;
        zoo_bot_walk(bot, goo->body.at, near);
    }
    return NULL;
}

static void gather_pods(zoo_bot *bot) {
    for (int tries = bot->zoo->pods.count; tries > 0 && bot->zoo->pods.count; tries--) {
        if (zoo_bot_do(bot, "collect")) continue;
        zoo_bot_walk(bot, zoo_foot_of(bot->zoo->pods.items[0].cell), 3);
        zoo_bot_do(bot, "collect");
    }
}

static void note_fight(const zoo_bot *bot, int kind, int began, const zoo_records *before) {
    zoo_outcome *outcome = bot->outcome;
    outcome->fights[kind]++;
    outcome->fight_seconds[kind] += (bot->zoo->tick - began) * ZOO_DT;
    outcome->snaps[kind] += bot->zoo->records.snaps - before->snaps;
    outcome->caught[kind] += bot->zoo->records.captured - before->captured;
}

static zoo_vec nearest_pod(const zoo_state *zoo) {
    zoo_vec best = zoo_pod_place(&zoo->world, zoo->pods.items), here = zoo->player.body.at;
    for (int i = 1; i < zoo->pods.count; i++) {
        zoo_vec at = zoo_pod_place(&zoo->world, &zoo->pods.items[i]);
        if (zoo_distance(at, here) < zoo_distance(best, here)) best = at;
    }
    return best;
}

// It acts on what it saw a moment ago, as a person does.
void zoo_bot_fight(zoo_bot *bot, const zoo_goo *goo) {
    const zoo_state *zoo = bot->zoo;
    const zoo_records before = zoo->records;
    int id = goo->id, kind = goo->kind, began = 0, missed = 0;
    zoo_bot_look_at(bot, middle_of(goo));
    zoo_bot_do(bot, "brace on");
    zoo_bot_do(bot, "fire on");
    while (zoo->player.trigger && !zoo->gun.overheated && zoo->gun.tank > 0 &&
           !zoo_bot_is_done(bot)) {
        goo = loose_goo(bot, zoo->gun.goo ? zoo->gun.goo : id);
        if (!goo || missed > AIMING_PATIENCE || (began && zoo->tick - began > LONGEST_FIGHT)) break;
        if (zoo->gun.goo && !began) began = zoo->tick;
        bool drags =
            zoo->gun.goo && zoo->pods.count && (zoo->gun.phase == ZOO_CALM || zoo->gun.prising > 0);
        zoo_vec aim = drags ? nearest_pod(zoo) : middle_of(goo);
        if (zoo->gun.goo && zoo_in_pack(zoo, goo)) {
            zoo_vec out = zoo_towards(zoo->player.body.at, goo->body.at);
            aim = zoo_along(goo->body.at, (zoo_vec){-out.z, 0, out.x}, 2.5);
        }
        int lag = zoo->gun.goo ? bot->options->reaction : 2;
        missed += zoo->gun.goo ? 0 : lag;
        zoo_bot_wait(bot, lag / 2);
        zoo_bot_look_at(bot, aim);
        zoo_bot_wait(bot, lag - lag / 2);
    }
    if (began) note_fight(bot, kind, began, &before);
    if (zoo->player.trigger) zoo_bot_do(bot, "fire off");
    zoo_bot_do(bot, "brace off");
}

static void get_ready(zoo_bot *bot, bool in_haste) {
    const zoo_state *zoo = bot->zoo;
    if (zoo->gun.tank < (in_haste ? 3 : PL_MIN(20, zoo->stats[ZOO_TANK] * 0.9))) {
        zoo_bot_walk(bot, zoo_foot_of(zoo->world.base), 3);
        zoo_bot_wait(bot, zoo_ticks(3));
    }
    while (zoo->gun.heat > (in_haste ? 0.4 : 0.15) && !zoo_bot_is_done(bot)) zoo_bot_wait(bot, 15);
    zoo_bot_wait(bot, PL_MAX(zoo->gun.recoil, zoo->player.down));
}

bool zoo_bot_wrangle(zoo_bot *bot, int id) {
    const zoo_state *zoo = bot->zoo;
    int carried = zoo_carried(zoo);
    for (int i = 0; i < MAX_TRIES && zoo_carried(zoo) == carried && !zoo_bot_is_done(bot); i++) {
        const zoo_goo *goo = loose_goo(bot, id);
        if (!goo) break;
        get_ready(bot, goo->engulfing);
        goo = approach(bot, id);
        if (!goo) continue;
        int frequency = zoo_kind(zoo, goo)->frequency;
        if (zoo->gun.frequency != frequency && !zoo_bot_do(bot, "tune %d", frequency)) break;
        zoo_vec here = zoo->player.body.at;
        zoo_cell spot = zoo_cell_of(zoo_along(here, zoo_towards(here, goo->body.at), 3.5));
        zoo_bot_do_at(bot, "pod", -1, zoo_beside(spot, 0, 1, 0));
        zoo_bot_do(bot, "activate");
        zoo_bot_fight(bot, goo);
        gather_pods(bot);
    }
    if (zoo_carried(zoo) == carried) bot->skipped_goo = id;
    return zoo_carried(zoo) > carried;
}

bool zoo_bot_catch(zoo_bot *bot, int kind) {
    const zoo_state *zoo = bot->zoo;
    int best = 0;
    double nearest = HUGE_VAL;
    for (int i = 0; i < zoo->goos.count; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (goo->kept || goo->id == bot->skipped_goo || (kind >= 0 && goo->kind != kind)) continue;
        if (zoo_kind(zoo, goo)->frequency > zoo->stats[ZOO_FREQUENCY]) continue;
        double distance = zoo_flat_distance(goo->body.at, zoo->player.body.at);
        if (distance < nearest) best = goo->id;
        nearest = PL_MIN(nearest, distance);
    }
    if (!best) bot->skipped_goo = 0;
    return best && zoo_bot_wrangle(bot, best);
}

static bool dig_for(zoo_bot *bot, int food) {
    const zoo_world *world = &bot->zoo->world;
    zoo_cell here = zoo_cell_of(bot->zoo->player.body.at);
    for (int ring = 0; ring < FORAGING_RANGE; ring++) {
        for (int z = -ring; z <= ring; z++) {
            for (int x = -ring; x <= ring; x += z == -ring || z == ring ? 1 : 2 * ring) {
                zoo_cell cell = zoo_beside(here, x, 0, z);
                if (!zoo_has_column(world, cell.x, cell.z)) continue;
                cell.y = world->voxels.tops[zoo_column(world, cell)] - 1;
                const zoo_block *block = zoo_block_at(world, cell);
                if (!block || block->gives != food) continue;
                zoo_bot_walk(bot, zoo_foot_of(cell), 4);
                return zoo_bot_do_at(bot, "dig", -1, cell);
            }
        }
    }
    return false;
}

static bool chase_for(zoo_bot *bot, int food) {
    const zoo_state *zoo = bot->zoo;
    for (int tries = 0; tries < 4 * MAX_TRIES; tries++) {
        const zoo_critter *best = NULL;
        for (int i = 0; i < zoo->critters.count; i++) {
            const zoo_critter *critter = &zoo->critters.items[i];
            if (bot->content->critters.items[critter->kind].gives != food) continue;
            zoo_vec here = zoo->player.body.at;
            if (!best || zoo_distance(critter->body.at, here) < zoo_distance(best->body.at, here))
                best = critter;
        }
        if (!best) return false;
        zoo_bot_walk(bot, best->body.at, 0);
        if (zoo_bot_do(bot, "catch")) return true;
    }
    return false;
}

bool zoo_bot_get_food(zoo_bot *bot, const zoo_goo *goo) {
    const pl_ints *eats = &zoo_kind(bot->zoo, goo)->eats;
    if (zoo_food_for(bot->zoo, goo) >= 0) return true;
    for (int i = 0; i < eats->count; i++) {
        const char *id =
            pl_command_quote(&bot->scratch, bot->content->foods.items[eats->items[i]].id);
        if (zoo_bot_do(bot, "buy %s", id)) return true;
    }
    bool found = false;
    for (int i = 0; i < eats->count && !found; i++) {
        for (int k = 0; k < 4 && (dig_for(bot, eats->items[i]) || chase_for(bot, eats->items[i]));
             k++)
            found = true;
    }
    return found;
}
