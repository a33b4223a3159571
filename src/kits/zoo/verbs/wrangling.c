// Moving, the gun and the slimepods.
#include "kits/zoo/verbs/verbs.h"

#define REMOTE_RANGE 40.0
enum { LONGEST_WAIT = 86400, LONGEST_GAME = 1 << 30 };

const char *zoo_do_wait(zoo_state *zoo, const pl_command *command) {
    double seconds = 0;
    ZOO_TRY(pl_arg_number(command, 0, 0, LONGEST_WAIT, &seconds, zoo->turn));
    int ticks = zoo_ticks(seconds);
    if (ticks > LONGEST_GAME - zoo->tick) return "The zoo has stood as long as it can.";
    int crowd = zoo_count_portals(zoo, ZOO_ENTRANCE) ? zoo->content->crowd.most : 0;
    double each = 150 + 12.0 * (zoo->goos.count + PL_MAX(zoo->visitors.count, crowd));
    ZOO_TRY(pl_turn_spend(zoo->turn, each * ticks));
    for (int i = 0; i < ticks && zoo->status != PL_LOST; i++) zoo_tick(zoo);
    return NULL;
}

const char *zoo_do_move(zoo_state *zoo, const pl_command *command) {
    double forward = 0, right = 0;
    ZOO_TRY(pl_arg_number(command, 0, -1, 1, &forward, zoo->turn));
    ZOO_TRY(pl_arg_number(command, 1, -1, 1, &right, zoo->turn));
    zoo->keeper.forward = forward;
    zoo->keeper.right = right;
    return NULL;
}

const char *zoo_do_look(zoo_state *zoo, const pl_command *command) {
    double yaw = 0, pitch = zoo->keeper.pitch;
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
    zoo->keeper.yaw = yaw < 0 ? yaw + 360 : yaw;
    zoo->keeper.pitch = PL_CLAMP(pitch, -90, 90);
    return NULL;
}

const char *zoo_do_jump(zoo_state *zoo, const pl_command *command) {
    (void)command;
    zoo_body *body = &zoo->keeper.body;
    bool afloat = zoo_is(&zoo->world, zoo_cell_of(body->at), ZOO_WATER);
    if (zoo->keeper.down || !(body->grounded || afloat)) return "You are not on your feet.";
    body->rise = 8.6;
    body->grounded = false;
    return NULL;
}

const char *zoo_do_brace(zoo_state *zoo, const pl_command *command) {
    bool on;
    ZOO_TRY(zoo_arg_switch(command->args[0], &on));
    zoo->keeper.braced = on;
    return NULL;
}

const char *zoo_do_fire(zoo_state *zoo, const pl_command *command) {
    bool on;
    ZOO_TRY(zoo_arg_switch(command->args[0], &on));
    if (on && zoo->keeper.down) return "You are flat on your back.";
    if (on && zoo->gun.tank <= 0) return "The tank is empty. Refill it at the home base.";
    if (on && zoo->gun.overheated) return "The gun is too hot. Let it cool.";
    zoo->keeper.trigger = on;
    return NULL;
}

const char *zoo_do_tune(zoo_state *zoo, const pl_command *command) {
    int kind = zoo_goo_kind_named(zoo->content, command->args[0]);
    int64_t frequency = kind < 0 ? 0 : zoo->content->goos.items[kind].frequency;
    if (kind < 0) ZOO_TRY(pl_arg_int(command, 0, 1, 999, &frequency, zoo->turn));
    if ((double)frequency > zoo->stats[ZOO_FREQUENCY]) {
        return pl_refuse(zoo->turn, "Your gun tunes up to %g, not %d. Better gear reaches higher.",
                         zoo->stats[ZOO_FREQUENCY], (int)frequency);
    }
    zoo->gun.frequency = (int)frequency;
    zoo_cue(zoo, ZOO_CUE_TUNED, zoo->keeper.body.at, NULL);
    return NULL;
}

// The place that a command names from argument `first` on, or else one a few steps ahead.
static const char *spot_for(zoo_state *zoo, const pl_command *command, int first, zoo_cell *cell) {
    if (command->count > first) return zoo_arg_cell(zoo, command, first, ZOO_REACH, cell);
    zoo_vec ahead = zoo_along(zoo->keeper.body.at, zoo_direction(zoo->keeper.yaw, 0), 3);
    *cell = zoo_cell_of(ahead);
    return zoo_why_not_reach(zoo, ahead, ZOO_REACH, zoo->turn->arena);
}

const char *zoo_do_pod(zoo_state *zoo, const pl_command *command) {
    zoo_cell cell;
    ZOO_TRY(spot_for(zoo, command, 0, &cell));
    return zoo_place_pod(zoo, cell);
}

const char *zoo_do_activate(zoo_state *zoo, const pl_command *command) {
    (void)command;
    int opened = 0;
    for (int i = 0; i < zoo->pods.count; i++) {
        zoo_pod *pod = &zoo->pods.items[i];
        zoo_vec at = zoo_foot_of(pod->cell);
        if (pod->open || pod->goo || zoo_distance(at, zoo->keeper.body.at) > REMOTE_RANGE) continue;
        pod->open = true;
        opened++;
        zoo_cue(zoo, ZOO_CUE_POD_OPENED, at, NULL);
    }
    return opened ? NULL : "There is no closed, empty slimepod nearby.";
}

const char *zoo_do_collect(zoo_state *zoo, const pl_command *command) {
    (void)command;
    int best = -1;
    double nearest = HUGE_VAL;
    for (int i = 0; i < zoo->pods.count; i++) {
        zoo_vec at = zoo_foot_of(zoo->pods.items[i].cell);
        if (zoo_why_not_reach(zoo, at, ZOO_REACH, zoo->turn->arena)) continue;
        double rank = zoo_distance(at, zoo->keeper.body.at) - (zoo->pods.items[i].goo ? 100 : 0);
        if (rank < nearest) best = i;
        nearest = PL_MIN(nearest, rank);
    }
    if (best < 0) return "There is no slimepod within reach.";
    zoo_collect_pod(zoo, best);
    return NULL;
}

const char *zoo_do_release(zoo_state *zoo, const pl_command *command) {
    int named = command->count % 3 == 1;
    zoo_goo *goo;
    zoo_cell cell;
    ZOO_TRY(zoo_arg_goo(zoo, named ? command->args[0] : NULL, ZOO_CARRIED, NULL, &goo));
    ZOO_TRY(spot_for(zoo, command, named, &cell));
    if (zoo_barrier(&zoo->world, zoo_settle(&zoo->world, cell), ZOO_BIT(goo->kind))) {
        return "That is on the fence. Aim at the ground inside it.";
    }
    zoo_release(zoo, goo, cell);
    zoo_take_stock(zoo);
    return NULL;
}

const char *zoo_do_catch(zoo_state *zoo, const pl_command *command) {
    (void)command;
    for (int i = 0; i < zoo->critters.count && !zoo->keeper.down; i++) {
        zoo_critter *critter = &zoo->critters.items[i];
        if (zoo_distance(critter->body.at, zoo->keeper.body.at) > ZOO_HAND_REACH) continue;
        int food = zoo->content->critters.items[critter->kind].gives;
        if (food >= 0) zoo->foods[food] = PL_MIN(zoo->foods[food] + 1, ZOO_MAX_FOOD);
        zoo_cue(zoo, ZOO_CUE_PICKED_UP, critter->body.at, NULL);
        for (zoo->critters.count--; i < zoo->critters.count; i++, critter++)
            critter[0] = critter[1];
        return NULL;
    }
    return "No critter is within arm's reach.";
}
