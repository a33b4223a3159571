// Moving, the gun and the slimepods.
#include "kits/zoo/rules/wrangling.h"
#include "kits/zoo/rules/building.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/verbs/verbs.h"
#include "kits/zoo/words/words.h"

#define REMOTE_RANGE 40.0
enum { LONGEST_WAIT = 86400, LONGEST_GAME = 1 << 30 };

const char *zoo_do_wait(zoo_state *zoo, const pl_command *command) {
    double seconds = 0;
    ZOO_TRY(pl_arg_number(command, 0, 0, LONGEST_WAIT, &seconds, zoo->turn));
    int ticks = zoo_ticks(seconds);
    if (ticks > LONGEST_GAME - zoo->tick) return ZOO_REFUSE(zoo, SAY_REFUSE_TOO_OLD);
    int crowd = zoo_count_portals(zoo, ZOO_ENTRANCE) ? zoo->content->crowd.max_visitors : 0;
    double each = 150 + 12.0 * (zoo->goos.count + PL_MAX(zoo->visitors.count, crowd)) +
                  4.0 * zoo->pods.count +
                  (double)(zoo->critters.count + zoo->content->story.size) / 10;
    ZOO_TRY(pl_turn_spend(zoo->turn, each * ticks));
    for (int i = 0; i < ticks && zoo->status != PL_LOST; i++) zoo_tick(zoo);
    return NULL;
}

const char *zoo_do_move(zoo_state *zoo, const pl_command *command) {
    double forward = 0, right = 0;
    ZOO_TRY(pl_arg_number(command, 0, -1, 1, &forward, zoo->turn));
    ZOO_TRY(pl_arg_number(command, 1, -1, 1, &right, zoo->turn));
    zoo->player.forward = forward;
    zoo->player.right = right;
    return NULL;
}

const char *zoo_do_look(zoo_state *zoo, const pl_command *command) {
    double yaw = 0, pitch = zoo->player.pitch;
    if (command->count == 3) {
        zoo_cell cell;
        zoo_vec at;
        ZOO_TRY(zoo_arg_cell(zoo, command, 0, 0, &cell));
        pl_parse_number(command->args[0], &at.x);
        pl_parse_number(command->args[1], &at.y);
        pl_parse_number(command->args[2], &at.z);
        yaw = zoo_yaw_to(zoo_eye(zoo), at);
        pitch = zoo_pitch_to(zoo_eye(zoo), at);
    } else {
        ZOO_TRY(pl_arg_number(command, 0, -3600, 3600, &yaw, zoo->turn));
        ZOO_TRY(pl_arg_number(command, 1, -90, 90, &pitch, zoo->turn));
    }
    yaw = fmod(yaw, 360);
    zoo->player.yaw = yaw < 0 ? yaw + 360 : yaw;
    zoo->player.pitch = PL_CLAMP(pitch, -90, 90);
    return NULL;
}

const char *zoo_do_jump(zoo_state *zoo, const pl_command *command) {
    (void)command;
    zoo_body *body = &zoo->player.body;
    bool afloat = zoo_is(&zoo->world, zoo_cell_of(body->at), ZOO_WATER);
    if (zoo->player.down || !(body->grounded || afloat)) return ZOO_REFUSE(zoo, SAY_REFUSE_IN_AIR);
    body->rise = 8.6;
    body->grounded = false;
    return NULL;
}

const char *zoo_do_brace(zoo_state *zoo, const pl_command *command) {
    bool on;
    ZOO_TRY(zoo_arg_switch(zoo, command->args[0], &on));
    zoo->player.braced = on;
    return NULL;
}

const char *zoo_do_fire(zoo_state *zoo, const pl_command *command) {
    bool on;
    ZOO_TRY(zoo_arg_switch(zoo, command->args[0], &on));
    if (on && zoo->player.down) return ZOO_REFUSE(zoo, SAY_REFUSE_DOWN);
    if (on && zoo->gun.tank <= 0) return ZOO_REFUSE(zoo, SAY_CUE_TANK_EMPTY);
    if (on && zoo->gun.overheated) return ZOO_REFUSE(zoo, SAY_REFUSE_TOO_HOT);
    zoo->player.trigger = on;
    return NULL;
}

const char *zoo_do_tune(zoo_state *zoo, const pl_command *command) {
    int kind = zoo_goo_kind_named(zoo->content, command->args[0]);
    int64_t frequency = kind < 0 ? 0 : zoo->content->goos.items[kind].frequency;
    if (kind < 0) ZOO_TRY(pl_arg_int(command, 0, 1, 999, &frequency, zoo->turn));
    if ((double)frequency > zoo->stats[ZOO_FREQUENCY]) {
        return ZOO_REFUSE(zoo, SAY_REFUSE_FREQUENCY, {"max", .number = zoo->stats[ZOO_FREQUENCY]},
                          {"n", .number = (double)frequency});
    }
    zoo->gun.frequency = (int)frequency;
    zoo_cue(zoo, ZOO_CUE_TUNED, zoo->player.body.at, NULL);
    return NULL;
}

// The place that a command names from argument `first` on, or else one a few steps ahead.
static const char *spot_for(zoo_state *zoo, const pl_command *command, int first, zoo_cell *cell) {
    if (command->count > first) return zoo_arg_cell(zoo, command, first, ZOO_REACH, cell);
    zoo_vec ahead = zoo_along(zoo->player.body.at, zoo_direction(zoo->player.yaw, 0), 3);
    *cell = zoo_cell_of(ahead);
    return zoo_why_not_reach(zoo, ahead, ZOO_REACH);
}

const char *zoo_do_pod(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    ZOO_TRY(spot_for(zoo, command, 0, &cell));
    return zoo_place_pod(zoo, cell, zoo->turn->words);
}

const char *zoo_do_activate(zoo_state *zoo, const pl_command *command) {
    (void)command;
    int opened = 0;
    for (int i = 0; i < zoo->pods.count; i++) {
        zoo_pod *pod = &zoo->pods.items[i];
        zoo_vec at = zoo_foot_of(pod->cell);
        if (pod->open || pod->goo || zoo_distance(at, zoo->player.body.at) > REMOTE_RANGE) continue;
        pod->open = true;
        opened++;
        zoo_cue(zoo, ZOO_CUE_POD_OPENED, at, NULL);
    }
    return opened ? NULL : ZOO_REFUSE(zoo, SAY_POD_NONE_CLOSED);
}

const char *zoo_do_collect(zoo_state *zoo, const pl_command *command) {
    (void)command;
    int best = -1;
    double nearest = HUGE_VAL;
    for (int i = 0; i < zoo->pods.count; i++) {
        zoo_vec at = zoo_foot_of(zoo->pods.items[i].cell);
        if (zoo_why_not_reach(zoo, at, ZOO_REACH)) continue;
        double rank = zoo_distance(at, zoo->player.body.at) - (zoo->pods.items[i].goo ? 100 : 0);
        if (rank < nearest) best = i;
        nearest = PL_MIN(nearest, rank);
    }
    if (best < 0) return ZOO_REFUSE(zoo, SAY_POD_NONE_NEAR);
    zoo_collect_pod(zoo, best);
    return NULL;
}

const char *zoo_do_release(zoo_state *zoo, const pl_command *command) {
    int named = command->count % 3 == 1;
    zoo_goo *goo;
    zoo_cell cell;
    ZOO_TRY(zoo_arg_goo(zoo, command, named ? 0 : -1, ZOO_CARRIED, NULL, &goo));
    ZOO_TRY(spot_for(zoo, command, named, &cell));
    if (zoo_barrier(&zoo->world, zoo_settle(&zoo->world, cell), ZOO_BIT(goo->kind))) {
        return ZOO_REFUSE(zoo, SAY_REFUSE_ON_FENCE);
    }
    zoo_release(zoo, goo, cell);
    zoo_review(zoo);
    return NULL;
}

const char *zoo_do_catch(zoo_state *zoo, const pl_command *command) {
    (void)command;
    for (int i = 0; i < zoo->critters.count && !zoo->player.down; i++) {
        zoo_critter *critter = &zoo->critters.items[i];
        if (zoo_distance(critter->body.at, zoo->player.body.at) > ZOO_HAND_REACH) continue;
        int food = zoo->content->critters.items[critter->kind].gives;
        ZOO_TRY(zoo_why_no_room(zoo, food, 1, zoo->turn->words));
        if (food >= 0) zoo->foods[food]++;
        zoo_cue(zoo, ZOO_CUE_PICKED_UP, critter->body.at, NULL);
        for (zoo->critters.count--; i < zoo->critters.count; i++, critter++)
            critter[0] = critter[1];
        return NULL;
    }
    return ZOO_REFUSE(zoo, SAY_REFUSE_NO_CRITTER);
}
