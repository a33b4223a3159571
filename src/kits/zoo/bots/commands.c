// The bot's commands, its clock and its legs.
#include "kits/zoo/bots/bot.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/wrangling.h"

enum { LONGEST_PATH = 400, MAX_REPLANS = 14, EFFORT = 12000 };

bool zoo_bot_do(zoo_bot *bot, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *line = pl_vformat(&bot->scratch, format, args);
    va_end(args);
    if (pl_session_apply(bot->session, line)) return false;
    if (bot->script) pl_buf_format(bot->script, "%s\n", line);
    return true;
}

bool zoo_bot_do_at(zoo_bot *bot, const char *verb, int block, zoo_cell cell) {
    if (block < 0) return zoo_bot_do(bot, "%s %d %d %d", verb, cell.x, cell.y, cell.z);
    const char *id = pl_command_quote(&bot->scratch, bot->content->blocks.items[block].id);
    return zoo_bot_do(bot, "%s %s %d %d %d", verb, id, cell.x, cell.y, cell.z);
}

bool zoo_bot_is_done(const zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    return zoo->status == PL_LOST || (zoo->status == PL_WON && !bot->options->plays_on) ||
           zoo->tick >= zoo_ticks(bot->options->seconds);
}

static void note_progress(const zoo_bot *bot) {
    const zoo_state *zoo = bot->zoo;
    zoo_outcome *outcome = bot->outcome;
    double now = zoo->tick * ZOO_DT;
    outcome->earned_in_all = zoo_count_of(zoo, ZOO_EARNED);
    if (!outcome->first_capture && zoo->records.captured) outcome->first_capture = now;
    if (!outcome->first_profit && outcome->earned_in_all) outcome->first_profit = now;
    for (int i = 0; i < bot->content->goos.count; i++) {
        if (!outcome->shown[i] && ZOO_HAS(zoo->census.kinds_shown, i)) outcome->shown[i] = now;
    }
    while (outcome->minutes < PL_MIN((int)(now / 60), ZOO_BOT_MINUTES)) {
        outcome->earned[++outcome->minutes] = (double)outcome->earned_in_all;
    }
}

void zoo_bot_wait(zoo_bot *bot, int ticks) {
    if (zoo_bot_is_done(bot) || ticks <= 0) return;
    zoo_bot_do(bot, "wait %.3f", ticks * ZOO_DT);
    note_progress(bot);
}

void zoo_bot_look_at(zoo_bot *bot, zoo_vec at) {
    zoo_vec eye = zoo_eye(bot->zoo);
    zoo_bot_do(bot, "look %.0f %.1f", zoo_yaw_to(eye, at), zoo_pitch_to(eye, at));
}

// In a straight line; false if it does not get there in about the time that this should take.
static bool stride_to(zoo_bot *bot, zoo_cell cell) {
    const zoo_player *player = &bot->zoo->player;
    zoo_vec to = zoo_foot_of(cell);
    int patience = 20 + (int)(zoo_flat_distance(player->body.at, to) * 18);
    while (patience > 0 && !zoo_bot_is_done(bot)) {
        double distance = zoo_flat_distance(player->body.at, to);
        if (distance < 0.2) return true;
        if (player->down) return false;
        int yaw = (int)(zoo_yaw_to(player->body.at, to) + 360.5) % 360;
        if (player->yaw != yaw || player->pitch != -5) zoo_bot_do(bot, "look %d -5", yaw);
        if (player->forward == 0) zoo_bot_do(bot, "move 1");
        if (cell.y - player->body.at.y > 1.5 && distance < 1.3) zoo_bot_do(bot, "jump");
        int ticks = PL_CLAMP((int)(distance * 5.45 + 0.5), 1, 24);
        zoo_bot_wait(bot, ticks);
        patience -= ticks;
    }
    return false;
}

static bool follow(zoo_bot *bot, const zoo_route *route, const char *steps) {
    zoo_cell cell = route->from;
    for (; *steps; steps++) {
        zoo_cell next, after;
        if (!zoo_walk_step(&bot->zoo->world, cell, *steps - '0', route->climb, &next)) return false;
        bool goes_on = steps[1] == steps[0] && next.y - cell.y < 2 &&
                       zoo_walk_step(&bot->zoo->world, next, *steps - '0', 1, &after);
        if (!goes_on && !stride_to(bot, next)) return false;
        cell = next;
    }
    return true;
}

// Out of a pit or a thicket, it digs.
static void clear_the_way(zoo_bot *bot, zoo_vec to) {
    zoo_vec here = bot->zoo->player.body.at;
    zoo_cell ahead = zoo_cell_of(zoo_along(here, zoo_towards(here, to), 1));
    for (int y = 1; y <= 2; y++) {
        zoo_cell cell = zoo_beside(ahead, 0, y, 0);
        if (zoo_is(&bot->zoo->world, cell, ZOO_SOLID)) zoo_bot_do_at(bot, "dig", -1, cell);
    }
    zoo_bot_do(bot, "jump");
    stride_to(bot, ahead);
}

bool zoo_bot_walk(zoo_bot *bot, zoo_vec to, int near) {
    const zoo_state *zoo = bot->zoo;
    bool there = false;
    for (int i = 0; i < MAX_REPLANS && !there && !zoo_bot_is_done(bot); i++) {
        char steps[LONGEST_PATH];
        zoo_bot_wait(bot, zoo->player.down);
        zoo_cell from = zoo_cell_of(zoo->player.body.at);
        if (!zoo_is(&zoo->world, from, ZOO_WATER)) from = zoo_settle(&zoo->world, from);
        zoo_route route = {from, zoo_settle(&zoo->world, zoo_cell_of(to)), near, 2, EFFORT};
        bool found = zoo_find_path(&zoo->world, &route, steps, sizeof steps);
        there = follow(bot, &route, steps) && found;
        if (!there && i >= 2) clear_the_way(bot, to);
    }
    if (zoo->player.forward != 0) zoo_bot_do(bot, "move 0");
    return there;
}
