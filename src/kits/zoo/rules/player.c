// The player's body: walking, slime, wounds and the home base.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/wrangling.h"

#define WALK_SPEED 5.5
#define EYE_HEIGHT 1.62
#define REFILL_SECONDS 3.0

const zoo_shape zoo_player_shape = {.radius = 0.3, .height = 1.8};

zoo_vec zoo_eye(const zoo_state *zoo) {
    zoo_vec eye = zoo->player.body.at;
    eye.y += EYE_HEIGHT;
    return eye;
}

bool zoo_at_base(const zoo_state *zoo) {
    return zoo_flat_distance(zoo->player.body.at, zoo_foot_of(zoo->world.base)) <= ZOO_BASE_REACH;
}

void zoo_send_home(zoo_state *zoo) {
    zoo_cell door = zoo_settle(&zoo->world, zoo_beside(zoo->world.base, 0, 0, -2));
    zoo->player = (zoo_player){.body = {zoo_foot_of(door), .grounded = true}, .health = 100};
    zoo_unhook(zoo);
}

void zoo_hurt(zoo_state *zoo, double damage, zoo_vec shove) {
    zoo_player *player = &zoo->player;
    player->health -= damage;
    player->shove = zoo_along(player->shove, shove, player->braced ? 0.3 : 1);
    zoo_cue(zoo, ZOO_CUE_HURT, player->body.at, NULL);
    if (player->health > 0) return;
    zoo->records.knockouts++;
    zoo_transact(zoo, ZOO_FEES, -PL_CLAMP(zoo->money, 0, zoo->content->prices.knockout));
    zoo_send_home(zoo);
    player->down = zoo_ticks(2);
    zoo_cue(zoo, ZOO_CUE_KNOCKED_OUT, player->body.at, NULL);
}

static zoo_vec walking_velocity(const zoo_state *zoo) {
    const zoo_player *player = &zoo->player;
    double effort = sqrt(player->forward * player->forward + player->right * player->right);
    if (player->down || effort == 0) return (zoo_vec){0};
    double speed = WALK_SPEED / PL_MAX(effort, 1);
    if (player->braced) speed *= 0.45;
    if (player->slimed) speed *= 0.5;
    if (zoo_is(&zoo->world, zoo_cell_of(player->body.at), ZOO_WATER)) speed *= 0.65;
    zoo_vec ahead = zoo_direction(player->yaw, 0);
    return (zoo_vec){(ahead.x * player->forward - ahead.z * player->right) * speed, 0,
                     (ahead.z * player->forward + ahead.x * player->right) * speed};
}

void zoo_player_tick(zoo_state *zoo) {
    zoo_player *player = &zoo->player;
    zoo_vec velocity = zoo_along(walking_velocity(zoo), player->shove, 1);
    zoo_body_move(&zoo->world, &player->body, &zoo_player_shape, velocity);
    bool spent = fabs(player->shove.x) + fabs(player->shove.z) < 0.1;
    player->shove = zoo_along((zoo_vec){0}, player->shove, spent ? 0 : 0.85);
    if (player->down) player->down--;
    if (player->slimed) player->slimed--;
    bool home = zoo_at_base(zoo);
    player->health = PL_MIN(player->health + (home ? 20 : 1) * ZOO_DT, 100);
    if (!home || zoo->gun.firing) return;
    double full = zoo->stats[ZOO_TANK];
    zoo->gun.tank = PL_MIN(zoo->gun.tank + full / REFILL_SECONDS * ZOO_DT, full);
}
