// What the tables cannot tell: whether the pieces of a zoo fit together.
#include "kits/zoo/content/content.h"

// Each round of the search finds something new, so a chain longer than this is left unjudged.
enum { MAX_ROUNDS = 300 };

// All that a player could come to have, given time and money.
typedef struct {
    const zoo_content *content;
    zoo_set goos, penned, gear;
    bool *achieved;
    int achieved_count;
    double frequency;
} reachable;

static int count_colours(const zoo_content *content, zoo_set goos) {
    int count = 0;
    for (int i = 0; i < ZOO_WHEEL; i++) {
        bool found = false;
        for (int k = 0; k < content->goos.count; k++) {
            found |= ZOO_HAS(goos, k) && content->goos.items[k].colour == zoo_wheel[i];
        }
        count += found;
    }
    return count;
}

static bool can_hold(void *context, const pl_term *term) {
    const reachable *reach = context;
    const zoo_content *content = reach->content;
    switch (term->counter) {
    case PL_COUNTER_ACHIEVEMENT: return reach->achieved[term->subject];
    case ZOO_KINDS: return term->value <= __builtin_popcountll(reach->penned);
    case ZOO_COLOURS: return term->value <= count_colours(content, reach->penned);
    case ZOO_KEPT: return ZOO_HAS(reach->penned, term->subject);
    case ZOO_AMENITIES:
        for (int role = ZOO_BENCH; role < ZOO_ROLES; role++) {
            if (zoo_cheapest_block(content, role, 0, NULL) >= 0) return true;
        }
        return term->value <= 0;
    default: return true;
    }
}

// Visitors go on paying, so any sum can be had.
static bool can_ever_pay(void *context, const pl_cost *cost) {
    (void)context;
    return cost->number <= ZOO_MAX_COINS;
}

static void add_children(const zoo_content *content, reachable *reach, zoo_set together) {
    for (int a = 0; a < content->goos.count; a++) {
        for (int b = a; ZOO_HAS(together, a) && b < content->goos.count; b++) {
            int child = ZOO_HAS(together, b) ? zoo_child_kind(content, a, b) : -1;
            if (child >= 0) reach->goos |= ZOO_BIT(child);
        }
    }
}

static void widen(const zoo_content *content, reachable *reach) {
    for (int i = 0; i < content->gear.count; i++) {
        const zoo_gear *gear = &content->gear.items[i];
        if (gear->unlocked_by >= 0 && !reach->achieved[gear->unlocked_by]) continue;
        if (gear->needs >= 0 && !ZOO_HAS(reach->gear, gear->needs)) continue;
        reach->gear |= ZOO_BIT(i);
        if (gear->improves == ZOO_FREQUENCY) reach->frequency = PL_MAX(reach->frequency, gear->to);
    }
    for (int i = 0; i < content->goos.count; i++) {
        const zoo_goo_kind *goo = &content->goos.items[i];
        if (goo->wild && goo->frequency <= reach->frequency) reach->goos |= ZOO_BIT(i);
    }
    for (int i = 0; i < content->blocks.count; i++) {
        const zoo_block *block = &content->blocks.items[i];
        if (block->unlocked_by >= 0 && !reach->achieved[block->unlocked_by]) continue;
        reach->penned |= block->held & reach->goos;
        add_children(content, reach, block->held & reach->goos);
    }
    for (int i = 0; i < content->story.achievements.count; i++) {
        if (reach->achieved[i] ||
            !pl_condition_can_hold(content->story.achievements.items[i].when, can_hold, reach))
            continue;
        reach->achieved[i] = true;
        reach->achieved_count++;
    }
}

// False if the search did not come to an end.
static bool find_reachable(const zoo_content *content, reachable *reach) {
    for (int round = 0; round < MAX_ROUNDS; round++) {
        reachable before = *reach;
        widen(content, reach);
        if (reach->goos == before.goos && reach->penned == before.penned &&
            reach->achieved_count == before.achieved_count && reach->gear == before.gear)
            return true;
    }
    return false;
}

static double highest_frequency(const zoo_content *content) {
    double highest = content->start.gear[ZOO_FREQUENCY];
    for (int i = 0; i < content->gear.count; i++) {
        const zoo_gear *gear = &content->gear.items[i];
        if (gear->improves == ZOO_FREQUENCY) highest = PL_MAX(highest, gear->to);
    }
    return highest;
}

static void check_keeping(pl_problems *problems, const zoo_content *content, int index) {
    const zoo_goo_kind *goo = &content->goos.items[index];
    if (zoo_cheapest_block(content, ZOO_PEN, ZOO_BIT(index), NULL) < 0) {
        pl_warning(problems, "no-pen", pl_at_field(goo->json, "id"), "no pen holds \"%s\"",
                   goo->id);
        pl_fix(problems, "add \"%s\" to \"holds\" of a block whose role is \"pen\"", goo->id);
    }
    double highest = highest_frequency(content);
    if (goo->frequency > highest) {
        pl_warning(problems, "frequency-out-of-reach", pl_at_field(goo->json, "frequency"),
                   "\"%s\" needs frequency %d, but no gear reaches past %g", goo->id,
                   goo->frequency, highest);
        pl_fix(problems, "write %g or less, or add gear that improves \"frequency\" to %d", highest,
               goo->frequency);
    }
}

static void warn_not_bred(pl_problems *problems, const zoo_content *content, const reachable *reach,
                          int index) {
    const zoo_goo_kind *goo = &content->goos.items[index];
    for (int a = 0; a < content->goos.count; a++) {
        for (int b = a; ZOO_HAS(reach->goos, a) && b < content->goos.count; b++) {
            if (!ZOO_HAS(reach->goos, b) || zoo_child_kind(content, a, b) != index) continue;
            const char *first = content->goos.items[a].id, *second = content->goos.items[b].id;
            pl_warning(problems, "cannot-be-bred", pl_at_field(goo->json, "colour"),
                       "\"%s\" cannot be bred: no pen that can be unlocked holds both \"%s\" and "
                       "\"%s\"",
                       goo->id, first, second);
            pl_fix(problems, "list both in \"holds\" of one pen block");
            return;
        }
    }
    pl_warning(problems, "cannot-be-bred", pl_at_field(goo->json, "colour"),
               "\"%s\" lives in no biome, and no two goos that can be had breed it", goo->id);
    pl_fix(problems, "add it to \"goos\" of a biome, or %s",
           !goo->colour                                   ? "give it a \"colour\""
           : content->goo_of_colour[goo->colour] != index ? "give it a colour that no other goo has"
                                                          : "add the colours that it is bred from");
}

// Names the first goos that cannot be had, and not those that only descend from them.
static void check_origins(pl_problems *problems, const zoo_content *content,
                          const reachable *reach) {
    int before = problems->warnings;
    zoo_set left = 0;
    for (int i = 0; i < content->goos.count; i++) {
        if (!ZOO_HAS(reach->goos, i) && !content->goos.items[i].wild) left |= ZOO_BIT(i);
    }
    reachable next = *reach;
    add_children(content, &next, reach->goos);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < content->goos.count; i++) {
            if (!ZOO_HAS(left, i) || (pass == 0 && !ZOO_HAS(next.goos, i))) continue;
            warn_not_bred(problems, content, reach, i);
            next.goos |= ZOO_BIT(i);
            for (int depth = 0; depth < 3; depth++) add_children(content, &next, next.goos);
            left &= ~next.goos;
        }
        if (problems->warnings > before) return;
    }
}

static void check_condition(pl_problems *problems, reachable *reach, const pl_condition *condition,
                            const char *what) {
    const pl_term *term = NULL;
    for (int i = condition->terms.count - 1; i >= 0; i--) {
        const pl_term *each = &condition->terms.items[i];
        if (each->counter >= 0 && !can_hold(reach, each)) term = each;
    }
    if (!term) return;
    const char *key = zoo_count_names[term->counter];
    pl_warning(problems, "out-of-reach", pl_at_field(condition->json, key),
               "%s can never be met: of the goos, %d kinds in %d colours can be penned%s", what,
               __builtin_popcountll(reach->penned), count_colours(reach->content, reach->penned),
               term->counter == ZOO_AMENITIES ? ", and no block is an amenity" : "");
    pl_fix(problems,
           "ask for less in \"%s\", or see that no pen or gear that it needs is "
           "unlocked only by meeting it",
           key);
}

static void check_block(pl_problems *problems, const zoo_content *content, const zoo_block *block) {
    if (block->role != ZOO_PEN && block->holds.count) {
        pl_warning(problems, "not-a-pen", pl_at_field(block->json, "holds"),
                   "\"%s\" is not a pen, so it holds nothing", block->id);
        pl_fix(problems, "add \"role\": \"pen\"");
    }
    if (block->role == ZOO_PEN && !block->holds.count) {
        pl_warning(problems, "empty-pen", pl_at_field(block->json, "role"),
                   "the pen \"%s\" holds no goo", block->id);
        pl_fix(problems, "add \"holds\": [\"%s\"]", content->goos.items[0].id);
    }
    if (block->upgrades_to < 0) return;
    const zoo_block *next = &content->blocks.items[block->upgrades_to];
    if (block->role != ZOO_PEN || next->role != ZOO_PEN || next == block) {
        pl_error(problems, "bad-upgrade", pl_at_field(block->json, "upgradesTo"),
                 "only a pen can be upgraded, and only to another pen");
        pl_fix(problems, "name another block whose role is \"pen\", or remove \"upgradesTo\"");
    } else if (block->held & ~next->held) {
        const char *goo = content->goos.items[__builtin_ctzll(block->held & ~next->held)].id;
        pl_warning(problems, "upgrade-frees-goo", pl_at_field(block->json, "upgradesTo"),
                   "upgrading \"%s\" to \"%s\" would let \"%s\" out", block->id, next->id, goo);
        pl_fix(problems, "add \"%s\" to \"holds\" of \"%s\"", goo, next->id);
    }
}

static void check_role(pl_problems *problems, const zoo_content *content, const pl_json *object,
                       const char *key, int block, zoo_role role) {
    if (block < 0 || !pl_json_get(object, key) || content->blocks.items[block].role == (int)role) {
        return;
    }
    const char *wanted = role == ZOO_WATER ? "water" : "solid";
    pl_error(problems, "wrong-role", pl_at_field(object, key),
             "\"%s\" must be a %s block, and \"%s\" is not", key, wanted,
             content->blocks.items[block].id);
    pl_fix(problems, "name a block whose role is \"%s\"", wanted);
}

static void check_land(pl_problems *problems, const zoo_content *content) {
    const struct zoo_land *land = &content->world;
    check_role(problems, content, land->json, "ground", land->ground, ZOO_SOLID);
    check_role(problems, content, land->json, "rock", land->rock, ZOO_SOLID);
    check_role(problems, content, land->json, "pad", land->pad, ZOO_SOLID);
    for (int i = 0; i < content->biomes.count; i++) {
        const zoo_biome *biome = &content->biomes.items[i];
        check_role(problems, content, biome->json, "ground", biome->ground, ZOO_SOLID);
        check_role(problems, content, biome->json, "soil", biome->soil, ZOO_SOLID);
        check_role(problems, content, biome->json, "water", biome->water, ZOO_WATER);
        check_role(problems, content, biome->trees.json, "trunk", biome->trees.trunk, ZOO_SOLID);
        check_role(problems, content, biome->trees.json, "leaves", biome->trees.leaves, ZOO_SOLID);
        for (int k = 0; k < biome->scatter.count; k++) {
            const pl_key *key = &biome->scatter.items[k].key;
            if (content->blocks.items[key->index].role <= ZOO_PLANT) continue;
            pl_error(problems, "wrong-role", pl_at_key(key->json),
                     "\"%s\" is for the player to build, and cannot lie about", key->name);
            pl_fix(problems, "name a block whose role is \"solid\" or \"plant\"");
        }
    }
}

static bool effect_gives(const zoo_effect *effect, int food) {
    for (int i = 0; effect && i < effect->foods.count; i++) {
        if (effect->foods.items[i].key.index == food) return true;
    }
    return false;
}

static bool story_gives(const pl_story *story, int food) {
    bool gives = false;
    for (int i = 0; i < story->achievements.count; i++)
        gives |= effect_gives(story->achievements.items[i].effect, food);
    for (int i = 0; i < story->choices.count; i++)
        gives |= effect_gives(story->choices.items[i]->effect, food);
    return gives;
}

static void check_food(pl_problems *problems, const zoo_content *content, int food) {
    if (content->foods.items[food].price > 0) return;
    for (int i = 0; i < content->blocks.count; i++) {
        if (content->blocks.items[i].gives == food) return;
    }
    for (int i = 0; i < content->critters.count; i++) {
        if (content->critters.items[i].gives == food) return;
    }
    if (story_gives(&content->story, food)) return;
    const zoo_food *thing = &content->foods.items[food];
    pl_warning(problems, "no-source", pl_at_field(thing->json, "price"),
               "\"%s\" is not sold, and nothing gives it", thing->id);
    pl_fix(problems, "give it a price, or add \"gives\": \"%s\" to a block or a critter",
           thing->id);
}

static void check_gear(pl_problems *problems, const zoo_content *content, const zoo_gear *gear) {
    const char *stat = zoo_gear_stat_names[gear->improves];
    double first = content->start.gear[gear->improves];
    if (gear->to <= first) {
        pl_warning(problems, "useless-gear", pl_at_field(gear->json, "to"),
                   "\"%s\" raises \"%s\" to %g, but the player starts with %g", gear->id, stat,
                   gear->to, first);
        pl_fix(problems, "write more than %g: \"to\" is the new value, not what is added", first);
    }
    int step = gear->needs;
    for (int i = 0; i < content->gear.count && step > gear - content->gear.items; i++) {
        step = content->gear.items[step].needs;
    }
    if (step != gear - content->gear.items) return;
    pl_error(problems, "gear-loop", pl_at_field(gear->json, "needs"),
             "\"%s\" can be bought only after itself", gear->id);
    pl_fix(problems, "remove this \"needs\"");
}

static void check_opening(pl_problems *problems, const zoo_content *content) {
    static const char *const roles[] = {"entrance", "exit", "visit"};
    for (int role = ZOO_ENTRANCE; role <= ZOO_VISIT; role++) {
        if (zoo_cheapest_block(content, role, 0, NULL) >= 0) continue;
        const char *name = roles[role - ZOO_ENTRANCE];
        pl_warning(problems, "missing-role", pl_at_file(zoo_kinds[ZOO_FILE_BLOCK].path),
                   "no block has the role \"%s\", so the zoo cannot open", name);
        pl_fix(problems, "add a block with \"role\": \"%s\"", name);
    }
    const pl_condition *goal = &content->goal.base;
    if (goal->any.count || goal->negated) return;
    for (int i = 0; i < goal->terms.count; i++) {
        const pl_term *term = &goal->terms.items[i];
        if (term->counter != ZOO_MONEY || term->value > content->start.money) return;
    }
    pl_error(problems, "empty-goal", pl_at(goal->json), "the goal is met before play begins");
    pl_fix(problems, "ask for something, such as {\"kinds\": 2, \"earned\": 200}");
}

void zoo_check(pl_loader *loader, const zoo_content *content) {
    pl_problems *problems = loader->problems;
    check_land(problems, content);
    check_opening(problems, content);
    for (int i = 0; i < content->foods.count; i++) check_food(problems, content, i);

    // What can be reached is judged only once the pieces are sound, so that no fault cascades.
    int before = problems->warnings;
    for (int i = 0; i < content->gear.count; i++)
        check_gear(problems, content, &content->gear.items[i]);
    for (int i = 0; i < content->blocks.count; i++) {
        check_block(problems, content, &content->blocks.items[i]);
    }
    if (problems->errors || problems->warnings > before) return;
    for (int i = 0; i < content->goos.count; i++) check_keeping(problems, content, i);
    if (problems->warnings > before) return;
    reachable reach = {.content = content,
                       .frequency = content->start.gear[ZOO_FREQUENCY],
                       .achieved = PL_NEW(loader->arena, bool, content->story.achievements.count)};
    if (!find_reachable(content, &reach)) return;
    check_origins(problems, content, &reach);
    if (problems->warnings > before) return;
    for (int i = 0; i < content->story.achievements.count; i++) {
        const pl_achievement *achievement = &content->story.achievements.items[i];
        check_condition(problems, &reach, achievement->when,
                        pl_format(loader->arena, "\"%s\"", achievement->id));
    }
    if (problems->warnings > before) return;
    check_condition(problems, &reach, &content->goal.base, "the goal");
    if (problems->warnings > before) return;
    pl_story_check(loader, &content->story, &(pl_story_reach){&reach, can_hold, can_ever_pay});
    if (problems->warnings > before || pl_condition_can_hold(&content->goal.base, can_hold, &reach))
        return;
    pl_warning(problems, "out-of-reach", pl_at(content->goal.base.json),
               "the goal can never be met: its \"any\" or \"not\" cannot be true");
    pl_fix(problems, "ask for less there");
}
