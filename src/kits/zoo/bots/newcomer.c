// A bot that knows only what the screen says: the guide's step and marker, the alerts, and the
// prompt at the crosshair. It has no plan of its own, so a dead end in the guide stops it.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/screens/advice.h"
#include "kits/zoo/screens/pointing.h"

enum { MAX_GLANCES = 12 };

static zoo_pointing point_with(zoo_bot *bot, zoo_tool tool) {
    zoo_pointing pointing;
    zoo_point(bot->zoo, &(zoo_view){.tool = tool}, (pl_words){&bot->scratch}, &pointing);
    return pointing;
}

static bool press(zoo_bot *bot, zoo_action action) {
    return action.command && !action.refusal && zoo_bot_do(bot, "%s", action.command);
}

static bool click_at(zoo_bot *bot, zoo_tool tool, zoo_vec at) {
    zoo_bot_look_at(bot, at);
    return press(bot, point_with(bot, tool).use);
}

static bool press_pod_key(zoo_bot *bot, zoo_vec at) {
    zoo_bot_look_at(bot, at);
    return press(bot, point_with(bot, ZOO_TOOL_GUN).pod);
}

static zoo_vec somewhere_around(zoo_bot *bot, zoo_vec middle, double distance) {
    return zoo_along(middle, zoo_random_way(&bot->random), distance);
}

// It looks about until the prompt stops refusing, and failing that takes a few steps.
static bool build_nearby(zoo_bot *bot, zoo_tool tool) {
    zoo_vec here = bot->zoo->player.body.at;
    for (int i = 0; i < MAX_GLANCES; i++) {
        if (click_at(bot, tool, somewhere_around(bot, here, tool == ZOO_TOOL_PEN ? 7 : 4)))
            return true;
        zoo_bot_wait(bot, bot->options->reaction);
    }
    zoo_bot_walk(bot, somewhere_around(bot, here, 4), 1);
    return true;
}

static bool add_visit_block(zoo_bot *bot, zoo_vec goo) {
    zoo_bot_walk(bot, goo, 6);
    for (int step = 1; step <= 2 * MAX_GLANCES; step++) {
        zoo_vec here = bot->zoo->player.body.at;
        if (click_at(bot, ZOO_TOOL_VISIT, zoo_along(here, zoo_towards(here, goo), step * 0.3)))
            return true;
    }
    zoo_bot_walk(bot, somewhere_around(bot, goo, 7), 1);
    return true;
}

// Each time it comes from wherever it is, and a little nearer.
static bool approach(zoo_bot *bot, zoo_vec place) {
    double distance = zoo_flat_distance(bot->zoo->player.body.at, place);
    zoo_bot_walk(bot, place, (int)PL_CLAMP(distance - 3, 0, 7));
    return true;
}

static bool lasso(zoo_bot *bot, const zoo_goo *goo) {
    const zoo_state *zoo = bot->zoo;
    if (zoo->gun.overheated || zoo->gun.recoil || zoo->player.down) return true;
    zoo_bot_fight(bot, goo);
    return true;
}

static bool feed(zoo_bot *bot, const zoo_goo *goo) {
    int id = goo->id;
    if (!zoo_bot_get_food(bot, goo) || !(goo = zoo_goo_by_id(bot->zoo, id))) return false;
    zoo_bot_walk(bot, goo->body.at, 5);
    goo = zoo_goo_by_id(bot->zoo, id);
    return goo && click_at(bot, ZOO_TOOL_HAND, goo->body.at);
}

// The alert names the frequency, and points the way.
static bool answer_alert(zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    for (int i = 0; i < zoo->goos.count && zoo->gun.tank > 2; i++) {
        const zoo_goo *goo = &zoo->goos.items[i];
        if (!goo->engulfing || !zoo_bot_do(bot, "tune %d", zoo_kind(zoo, goo)->frequency)) continue;
        int id = goo->id;
        approach(bot, goo->body.at);
        goo = zoo_goo_by_id(zoo, id);
        return !goo || lasso(bot, goo);
    }
    return false;
}

bool zoo_bot_follow_guide(zoo_bot *bot) {
    if (answer_alert(bot)) return true;
    zoo_advice advice = zoo_advise(bot->zoo, &(zoo_view){0});
    switch (advice.step) {
    case ZOO_STEP_FIND:
    case ZOO_STEP_CATCH:
    case ZOO_STEP_RAISE:
    case ZOO_STEP_RECAPTURE: return approach(bot, advice.place);
    case ZOO_STEP_HOME:
    case ZOO_STEP_REFILL: return zoo_bot_walk(bot, advice.place, 3);
    case ZOO_STEP_TUNE: return zoo_bot_do(bot, "tune %d", (int)advice.number);
    case ZOO_STEP_THROW:
    case ZOO_STEP_OPEN: return press_pod_key(bot, advice.place);
    case ZOO_STEP_LASSO: return lasso(bot, advice.goo);
    case ZOO_STEP_FETCH:
    case ZOO_STEP_PICK_UP: {
        int placed = bot->zoo->pods.count;
        zoo_bot_walk(bot, advice.place, 3);
        return bot->zoo->pods.count < placed || press_pod_key(bot, advice.place);
    }
    case ZOO_STEP_LET_OUT:
        zoo_bot_walk(bot, advice.place, 6);
        return click_at(bot, ZOO_TOOL_PODS, advice.place) ||
               zoo_bot_walk(bot, somewhere_around(bot, advice.place, 5), 1);
    case ZOO_STEP_VISIT: return add_visit_block(bot, advice.place);
    case ZOO_STEP_PEN:
    case ZOO_STEP_EXIT:
    case ZOO_STEP_ENTRANCE:
    case ZOO_STEP_TOILET: return build_nearby(bot, zoo_step_tool(advice.step));
    case ZOO_STEP_FEED: return feed(bot, advice.goo);
    case ZOO_STEP_SELL:
    case ZOO_STEP_SELL_UNHOUSED: return zoo_bot_do(bot, "sell %d", advice.goo->id);
    case ZOO_STEP_MOVE_FIXTURE:
        zoo_bot_walk(bot, advice.place, 3);
        return click_at(bot, ZOO_TOOL_DIG, advice.place);
    default: return false;
    }
}
