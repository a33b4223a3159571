#include "kits/zoo/screens/pointing.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/words/words.h"

#define EVERY_ROLE (~(zoo_set)0)
#define HAND_SLACK 1.4 // how far beside a kept goo the hand still means it
#define EVERY_KIND (~(zoo_set)0)
#define BUILT_ON (~(ZOO_BIT(ZOO_PLANT) | ZOO_BIT(ZOO_WATER)))

const int zoo_pen_sizes[5] = {ZOO_USUAL_PEN, 7, 9, 0, 3};

typedef struct {
    const zoo_state *zoo;
    const zoo_view *view;
    pl_arena *arena;
    pl_words words;
    zoo_pointing *out;
    zoo_vec eye, way;
} pointer;

zoo_tool zoo_tool_for(const zoo_block *block) {
    switch (block->role) {
    case ZOO_PEN: return ZOO_TOOL_PEN;
    case ZOO_VISIT: return ZOO_TOOL_VISIT;
    case ZOO_ENTRANCE: return ZOO_TOOL_ENTRANCE;
    case ZOO_EXIT: return ZOO_TOOL_EXIT;
    default: return ZOO_TOOL_BLOCK;
    }
}

const zoo_goo *zoo_chosen_goo(const zoo_state *zoo, const zoo_view *view) {
    const zoo_goo *goo = zoo_goo_by_id(zoo, view->carried);
    return goo && goo->where == ZOO_CARRIED ? goo : zoo_first_carried(zoo, -1);
}

// Until the player picks one, the pen is one that holds the goo in hand.
int zoo_tool_block(const zoo_state *zoo, const zoo_view *view, zoo_tool tool) {
    static const zoo_role roles[] = {ZOO_PEN, ZOO_VISIT, ZOO_ENTRANCE, ZOO_EXIT, ZOO_TOILET};
    if (view->blocks[tool]) return view->blocks[tool] - 1;
    const zoo_goo *goo = tool == ZOO_TOOL_PEN ? zoo_chosen_goo(zoo, view) : NULL;
    zoo_role role = roles[tool - ZOO_TOOL_PEN];
    int block =
        zoo_cheapest_block(zoo->content, role, goo ? ZOO_BIT(goo->kind) : 0, zoo->story.achieved);
    if (block >= 0) return block;
    return zoo_cheapest_block(zoo->content, role == ZOO_TOILET ? ZOO_SOLID : role, 0,
                              zoo->story.achieved);
}

static const char *at_cell(const pointer *p, const char *verb, zoo_cell cell) {
    return pl_format(p->arena, "%s %d %d %d", verb, cell.x, cell.y, cell.z);
}

static zoo_ray cast(const pointer *p, double range, zoo_set roles) {
    zoo_ray ray = zoo_cast(&p->zoo->world, p->eye, p->way, range, roles);
    ray.hit &= zoo_inside(&p->zoo->world, ray.cell) && zoo_inside(&p->zoo->world, ray.before);
    return ray;
}

// Where a thrown thing lands: at the crosshair, or as near to it as the arm reaches.
static zoo_cell landing(const pointer *p) {
    zoo_ray ray = cast(p, ZOO_REACH - 1, ZOO_GROUND_ROLES);
    zoo_vec ahead = zoo_along(p->eye, zoo_direction(p->zoo->player.yaw, 0), ZOO_REACH - 3);
    zoo_ray water = cast(p, ray.distance, ZOO_BIT(ZOO_WATER));
    zoo_cell cell = ray.hit ? ray.before : zoo_cell_of(ahead);
    return zoo_pod_cell(&p->zoo->world, water.hit ? water.cell : cell);
}

static zoo_action pod_action(const pointer *p) {
    const zoo_state *zoo = p->zoo;
    zoo_cell spot = landing(p);
    bool near_one = false;
    for (int i = 0; i < zoo->pods.count; i++) {
        const zoo_pod *pod = &zoo->pods.items[i];
        double distance = zoo_distance(zoo_foot_of(pod->cell), zoo->player.body.at);
        if (pod->goo && distance < ZOO_REACH)
            return (zoo_action){PL_SAY(p->words, SAY_ACTION_PICK_UP_GOO), "collect"};
        if (!pod->open && !pod->goo && distance < 30)
            return (zoo_action){PL_SAY(p->words, SAY_ACTION_OPEN_POD), "activate"};
        near_one |= zoo_distance(zoo_foot_of(pod->cell), zoo_foot_of(spot)) < 1.1 ||
                    (distance < ZOO_REACH && !zoo_empty_pods(zoo));
    }
    if (near_one && !zoo->gun.goo)
        return (zoo_action){PL_SAY(p->words, SAY_ACTION_PICK_UP_POD), "collect"};
    return (zoo_action){PL_SAY(p->words, SAY_ACTION_THROW_POD), at_cell(p, "pod", spot)};
}

static zoo_action refused(const pointer *p, int phrase) {
    return (zoo_action){.refusal = PL_SAY(p->words, phrase)};
}

// A click lets a goo out only in a pen that holds it, and only where the player points.
static zoo_action release_action(const pointer *p) {
    const zoo_goo *goo = zoo_chosen_goo(p->zoo, p->view);
    if (!goo) return p->out->pod;
    const zoo_world *world = &p->zoo->world;
    if (!p->out->ground.hit) return refused(p, SAY_BUILD_AIM_AT_GROUND);
    zoo_cell spot = zoo_settle(world, p->out->ground.before);
    p->out->plan = (zoo_plan){.cells = {spot}, .count = 1, .block = -1};
    if (zoo_distance(p->eye, zoo_foot_of(spot)) > ZOO_REACH + 1)
        return refused(p, SAY_ACTION_COME_CLOSER);
    if (zoo_barrier(world, spot, ZOO_BIT(goo->kind))) return refused(p, SAY_REFUSE_ON_FENCE);
    const pl_slot *name = PL_SLOTS({"name", zoo_kind(p->zoo, goo)->name});
    const char *command = at_cell(p, pl_format(p->arena, "release %d", goo->id), spot);
    if (zoo_survey(world, spot, goo->kind).closed)
        return (zoo_action){pl_say(p->words, SAY_ACTION_RELEASE, name), command};
    const char *label = PL_SAY(p->words, SAY_ACTION_LET_LOOSE);
    p->out->costly = (zoo_action){label, command,
                                  .confirm = {pl_say(p->words, SAY_ASK_LET_LOOSE, name),
                                              PL_SAY(p->words, SAY_ASK_LET_LOOSE_COST), label}};
    return refused(p, SAY_ACTION_AIM_INSIDE);
}

static zoo_action tend_action(const pointer *p, const zoo_goo *goo) {
    const zoo_state *zoo = p->zoo;
    const zoo_goo *suitor = zoo_goo_by_id(zoo, p->view->suitor);
    if (goo->fed < 0.7 && (zoo_food_for(zoo, goo) >= 0 || goo->fed < ZOO_CONTENTED)) {
        // Its hungry neighbours get theirs too. Without food, the refusal names what it eats.
        return (zoo_action){PL_SAY(p->words, SAY_ACTION_FEED),
                            zoo_food_for(zoo, goo) >= 0 ? "feed"
                                                        : pl_format(p->arena, "feed %d", goo->id)};
    }
    if (suitor == goo) return (zoo_action){PL_SAY(p->words, SAY_ACTION_CHOOSE_MATE), "@suitor 0"};
    if (!suitor || suitor->pen.id != goo->pen.id) {
        return (zoo_action){PL_SAY(p->words, SAY_ACTION_CHOOSE),
                            pl_format(p->arena, "@suitor %d", goo->id)};
    }
    int child = zoo_child_kind(zoo->content, suitor->kind, goo->kind);
    const char *refusal = zoo_why_not_pair(zoo, suitor, goo, p->words);
    if (refusal) return (zoo_action){.refusal = refusal};
    const zoo_goo_kind *kind = &zoo->content->goos.items[child];
    int phrase = kind->frequency > zoo->stats[ZOO_FREQUENCY] ? SAY_ACTION_PAIR_UNTUNABLE
                                                             : SAY_ACTION_PAIR_ESCAPES;
    if (zoo_survey(&zoo->world, zoo_cell_of(goo->body.at), child).closed) phrase = SAY_ACTION_PAIR;
    return (zoo_action){PL_SAY(p->words, phrase, {"name", kind->name}),
                        pl_format(p->arena, "pair %d %d", suitor->id, goo->id)};
}

static zoo_action planned(const pointer *p, const char *label, const char *command) {
    return (zoo_action){label, command, zoo_why_not_build(p->zoo, &p->out->plan, p->words),
                        p->out->plan.price};
}

static zoo_action dig_action(const pointer *p, zoo_ray ray, int phrase) {
    if (!ray.hit) return (zoo_action){0};
    p->out->plan = (zoo_plan){.cells = {ray.cell}, .count = 1, .block = -1};
    p->out->digs = true;
    const char *name = zoo_block_at(&p->zoo->world, ray.cell)->name;
    return (zoo_action){PL_SAY(p->words, phrase, {"name", name}), at_cell(p, "dig", ray.cell)};
}

// Goos move, so a click that only just misses one still means it.
static const zoo_goo *kept_goo_beside_aim(const pointer *p) {
    const zoo_goo *best = NULL;
    double least = HAND_SLACK;
    for (int i = 0; i < p->zoo->goos.count; i++) {
        const zoo_goo *goo = &p->zoo->goos.items[i];
        double distance = zoo_distance(p->eye, goo->body.at);
        if (!goo->kept || goo->where != ZOO_LOOSE || distance > ZOO_REACH) continue;
        double miss = zoo_distance(zoo_along(p->eye, p->way, distance), goo->body.at);
        if (miss < least) best = goo;
        least = PL_MIN(least, miss);
    }
    return best;
}

static zoo_action hand_action(const pointer *p) {
    const zoo_state *zoo = p->zoo;
    if (!p->out->goo) p->out->goo = kept_goo_beside_aim(p);
    if (p->out->goo && p->out->goo->kept) return tend_action(p, p->out->goo);
    for (int i = 0; i < zoo->critters.count; i++) {
        const zoo_critter *critter = &zoo->critters.items[i];
        if (zoo_distance(critter->body.at, zoo->player.body.at) > ZOO_HAND_REACH) continue;
        const char *name = zoo->content->critters.items[critter->kind].name;
        return (zoo_action){PL_SAY(p->words, SAY_ACTION_CATCH, {"name", name}), "catch"};
    }
    zoo_ray ray = cast(p, ZOO_REACH, ~ZOO_BIT(ZOO_WATER));
    if (!ray.hit) return (zoo_action){0};
    const zoo_block *block = zoo_block_at(&zoo->world, ray.cell);
    const zoo_portal *portal = zoo_portal_at(zoo, ray.cell);
    if (portal && portal->role == ZOO_ENTRANCE) {
        return (zoo_action){portal->on ? PL_SAY(p->words, SAY_ACTION_SWITCH_OFF)
                                       : PL_SAY(p->words, SAY_ACTION_SWITCH_ON),
                            at_cell(p, portal->on ? "switch off" : "switch on", ray.cell)};
    }
    if (block->gives >= 0) return dig_action(p, ray, SAY_ACTION_GATHER);
    if (block->upgrades_to < 0) return (zoo_action){0};
    zoo_plan_upgrade(zoo, &p->out->plan, ray.cell);
    const pl_slot *name = PL_SLOTS({"name", zoo->content->blocks.items[block->upgrades_to].name});
    zoo_action *upgrade = &p->out->costly;
    *upgrade =
        planned(p, pl_say(p->words, SAY_ACTION_UPGRADE, name), at_cell(p, "upgrade", ray.cell));
    upgrade->confirm = (pl_confirm){
        pl_say(p->words, SAY_ASK_UPGRADE, name),
        PL_SAY(p->words, SAY_ASK_UPGRADE_COST, {"n", .number = (double)upgrade->price}),
        upgrade->label};
    p->out->plan.count = 0;
    return (zoo_action){0};
}

// Whether a plan would stand on a fence, or go around a stretch of one.
static bool crosses_fence(const zoo_world *world, const zoo_plan *plan) {
    for (int i = 0; i < plan->count; i++) {
        if (zoo_barrier(world, plan->cells[i], EVERY_KIND)) return true;
    }
    for (int i = 0; i < plan->inside * plan->inside; i++) {
        zoo_cell cell =
            zoo_beside(plan->corner, i % plan->inside, world->voxels.height, i / plan->inside);
        if (zoo_barrier(world, cell, EVERY_KIND)) return true;
    }
    return false;
}

static zoo_action on_open_ground(const pointer *p, const char *label, const char *command) {
    return crosses_fence(&p->zoo->world, &p->out->plan) ? refused(p, SAY_BUILD_OVERLAPS)
                                                        : planned(p, label, command);
}

static zoo_action blueprint_action(const pointer *p, int block, const char *verb) {
    const zoo_block *kind = &p->zoo->content->blocks.items[block];
    zoo_ray ray = cast(p, ZOO_BLUEPRINT_REACH - 1, ZOO_GROUND_ROLES);
    if (!ray.hit) return refused(p, SAY_BUILD_AIM_AT_GROUND);
    const char *label = PL_SAY(p->words, SAY_ACTION_BUILD, {"name", kind->name}),
               *where = at_cell(p, verb, ray.before);
    if (kind->role == ZOO_PEN) {
        int size = zoo_pen_sizes[p->view->pen_size];
        zoo_plan_pen(p->zoo, &p->out->plan, block, ray.before, size);
        return on_open_ground(p, label, pl_format(p->arena, "%s %d", where, size));
    }
    bool along_x = fabs(p->way.z) > fabs(p->way.x);
    zoo_plan_gate(p->zoo, &p->out->plan, block, ray.before, along_x);
    return on_open_ground(p, label, pl_format(p->arena, "%s %s", where, along_x ? "x" : "z"));
}

static zoo_action build_action(const pointer *p) {
    zoo_tool tool = p->view->tool;
    int block = zoo_tool_block(p->zoo, p->view, tool);
    if (block < 0) return refused(p, SAY_BUILD_NONE_UNLOCKED);
    const zoo_block *kind = &p->zoo->content->blocks.items[block];
    const char *id = pl_command_quote(p->arena, kind->id);
    bool gate = tool == ZOO_TOOL_ENTRANCE || tool == ZOO_TOOL_EXIT;
    if (gate ? !p->view->loose_gates : tool == ZOO_TOOL_PEN && zoo_pen_sizes[p->view->pen_size]) {
        return blueprint_action(p, block, pl_format(p->arena, "build %s", id));
    }
    zoo_ray ray = cast(p, ZOO_REACH, BUILT_ON);
    if (!ray.hit) return refused(p, SAY_BUILD_AIM_AT_BLOCK);
    bool stands = kind->role >= ZOO_VISIT || kind->role == ZOO_PLANT;
    zoo_cell cell = stands ? zoo_settle(&p->zoo->world, ray.before) : ray.before;
    zoo_plan_block(p->zoo, &p->out->plan, block, cell);
    if (kind->role >= ZOO_VISIT && crosses_fence(&p->zoo->world, &p->out->plan))
        return refused(p, SAY_BUILD_OVERLAPS);
    bool astray = kind->role == ZOO_VISIT && !zoo_beside_pen(p->zoo, cell);
    zoo_action action = planned(p, PL_SAY(p->words, SAY_ACTION_PLACE, {"name", kind->name}),
                                at_cell(p, pl_format(p->arena, "place %s", id), cell));
    if (astray && !action.refusal) action.refusal = PL_SAY(p->words, SAY_BUILD_NOT_BESIDE_PEN);
    return action;
}

void zoo_point(const zoo_state *zoo, const zoo_view *view, pl_words words, zoo_pointing *out) {
    const pointer p = {.zoo = zoo,
                       .view = view,
                       .arena = words.arena,
                       .words = words,
                       .out = out,
                       .eye = zoo_eye(zoo),
                       .way = zoo_direction(zoo->player.yaw, zoo->player.pitch)};
    *out = (zoo_pointing){.ground = cast(&p, 24, ZOO_GROUND_ROLES), .plan.block = -1};
    out->goo = zoo_goo_on_ray(zoo, p.way, out->ground.distance);
    out->pod = pod_action(&p);
    switch (view->tool) {
    case ZOO_TOOL_GUN: out->use = (zoo_action){.command = "fire on"}; break;
    case ZOO_TOOL_PODS: out->use = release_action(&p); break;
    case ZOO_TOOL_HAND: out->use = hand_action(&p); break;
    case ZOO_TOOL_DIG:
        out->use = dig_action(&p, cast(&p, ZOO_REACH, EVERY_ROLE), SAY_ACTION_DIG);
        break;
    default: out->use = build_action(&p);
    }
}

int zoo_dial(const zoo_state *zoo, int kinds[ZOO_MAX_KINDS]) {
    const zoo_goo_kind *goos = zoo->content->goos.items;
    for (int count = 0, last = 0;; last = goos[kinds[count++]].frequency) {
        int next = -1;
        for (int i = 0; i < zoo->content->goos.count; i++) {
            if (!goos[i].wild && !ZOO_HAS(zoo->known, i)) continue;
            if (goos[i].frequency <= last || goos[i].frequency > zoo->stats[ZOO_FREQUENCY])
                continue;
            if (next < 0 || goos[i].frequency < goos[next].frequency) next = i;
        }
        if (next < 0) return count;
        kinds[count] = next;
    }
}
