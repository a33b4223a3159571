// The player's body: walking, slime, wounds and the home base.
#include "kits/zoo/rules/rules.h"

#define WALK_SPEED 5.5
#define EYE_HEIGHT 1.62
#define REFILL_SECONDS 3.0

const zoo_shape zoo_keeper_shape = {.radius = 0.3, .height = 1.8};

zoo_vec zoo_eye(const zoo_state *zoo) {
    zoo_vec eye = zoo->keeper.body.at;
    eye.y += EYE_HEIGHT;
    return eye;
}

bool zoo_at_base(const zoo_state *zoo) {
    return zoo_flat_distance(zoo->keeper.body.at, zoo_foot_of(zoo->world.base)) <= ZOO_BASE_REACH;
}

void zoo_send_home(zoo_state *zoo) {
    zoo_cell door = zoo_settle(&zoo->world, zoo_beside(zoo->world.base, 0, 0, -2));
    zoo->keeper = (zoo_keeper){.body = {zoo_foot_of(door), .grounded = true}, .health = 100};
    zoo_unhook(zoo);
}

void zoo_hurt(zoo_state *zoo, double damage, zoo_vec shove) {
    zoo_keeper *keeper = &zoo->keeper;
    keeper->health -= damage;
    keeper->shove = zoo_along(keeper->shove, shove, keeper->braced ? 0.3 : 1);
    zoo_cue(zoo, ZOO_CUE_HURT, keeper->body.at, NULL);
    if (keeper->health > 0) return;
    zoo->records.knockouts++;
    zoo_book(zoo, ZOO_FEES, -PL_CLAMP(zoo->money, 0, zoo->content->prices.knockout));
    zoo_send_home(zoo);
    keeper->down = zoo_ticks(2);
    zoo_cue(zoo, ZOO_CUE_KNOCKED_OUT, keeper->body.at, NULL);
}

static zoo_vec walking_velocity(const zoo_state *zoo) {
    const zoo_keeper *keeper = &zoo->keeper;
    double effort = sqrt(keeper->forward * keeper->forward + keeper->right * keeper->right);
    if (keeper->down || effort == 0) return (zoo_vec){0};
    double speed = WALK_SPEED / PL_MAX(effort, 1);
    if (keeper->braced) speed *= 0.45;
    if (keeper->slimed) speed *= 0.5;
    if (zoo_is(&zoo->world, zoo_cell_of(keeper->body.at), ZOO_WATER)) speed *= 0.65;
    zoo_vec ahead = zoo_direction(keeper->yaw, 0);
    return (zoo_vec){(ahead.x * keeper->forward - ahead.z * keeper->right) * speed, 0,
                     (ahead.z * keeper->forward + ahead.x * keeper->right) * speed};
}

void zoo_keeper_tick(zoo_state *zoo) {
    zoo_keeper *keeper = &zoo->keeper;
    zoo_vec velocity = zoo_along(walking_velocity(zoo), keeper->shove, 1);
    zoo_body_move(&zoo->world, &keeper->body, &zoo_keeper_shape, velocity);
    bool spent = fabs(keeper->shove.x) + fabs(keeper->shove.z) < 0.1;
    keeper->shove = zoo_along((zoo_vec){0}, keeper->shove, spent ? 0 : 0.85);
    if (keeper->down) keeper->down--;
    if (keeper->slimed) keeper->slimed--;
    bool home = zoo_at_base(zoo);
    keeper->health = PL_MIN(keeper->health + (home ? 20 : 1) * ZOO_DT, 100);
    if (!home || zoo->gun.firing) return;
    double full = zoo->stats[ZOO_TANK];
    zoo->gun.tank = PL_MIN(zoo->gun.tank + full / REFILL_SECONDS * ZOO_DT, full);
}
