#include "clearing.h"
#include "kits/zoo/rules/grid.h"

pl_session *quiet_zoo_of(const pl_game *game, uint64_t seed) {
    zoo_content *content = (zoo_content *)game->content;
    assert_non_null(content);
    for (int i = 0; i < content->biomes.count; i++) {
        content->biomes.items[i].goos.count = content->biomes.items[i].critters.count = 0;
    }
    content->goal.base = zoo_asking(test_arena(), &content->goal.base, ZOO_EARNED, 1e9);
    content->start.money = 10000;
    for (int i = 0; i < content->story.achievements.count; i++)
        content->story.achievements.items[i].effect = NULL;
    return test_start_sandbox(game, seed);
}

pl_session *quiet_zoo(void) {
    static const pl_game *game;
    if (!game) game = test_open(STARTER);
    return quiet_zoo_of(game, 1);
}

zoo_state *zoo_of(const pl_session *session) {
    return session->state;
}

void play(pl_session *session, const char *format, ...) {
    pl_buf script = {.arena = test_arena()};
    va_list args;
    va_start(args, format);
    pl_buf_vformat(&script, format, args);
    va_end(args);
    test_play(session, pl_buf_string(&script));
}

int spawn(pl_session *session, const char *kind, int x, int z) {
    play(session, "spawn %s %d 20 %d", kind, x, z);
    return zoo_of(session)->next_id - 1;
}

zoo_goo *goo(const pl_session *session, int id) {
    zoo_goo *found = zoo_goo_by_id(zoo_of(session), id);
    assert_non_null(found);
    return found;
}

const char *block_at(const pl_session *session, int x, int y, int z) {
    const zoo_block *block = zoo_block_at(&zoo_of(session)->world, (zoo_cell){x, y, z});
    return block ? block->id : "air";
}

void ring(pl_session *session, const char *block, int x, int z, int reach, int height) {
    for (int y = 20; y < 20 + height; y++) {
        for (int i = -reach; i < reach; i++) {
            play(session, "set %d %d %d %s", x + i, y, z - reach, block);
            play(session, "set %d %d %d %s", x + reach, y, z + i, block);
            play(session, "set %d %d %d %s", x - i, y, z + reach, block);
            play(session, "set %d %d %d %s", x - reach, y, z - i, block);
        }
    }
}

int exhibit(pl_session *session) {
    play(session, "build blue-pen 128 20 118\nplace visit 128 20 122");
    return spawn(session, "blue", 128, 118);
}

void gates(pl_session *session) {
    play(session, "build entrance 124 20 125\nbuild exit 132 20 125");
}

static void look_at(pl_session *session, zoo_vec at) {
    play(session, "look %.3f %.3f %.3f", at.x, at.y, at.z);
}

static zoo_vec middle_of(const zoo_goo *one) {
    return (zoo_vec){one->body.at.x, one->body.at.y + 0.4, one->body.at.z};
}

void aim_at(pl_session *session, int id) {
    look_at(session, middle_of(goo(session, id)));
}

double wrangle(pl_session *session, int id, habit how) {
    const zoo_state *zoo = zoo_of(session);
    int began = zoo->tick, lag = how == FOLLOWS_SLOWLY ? 7 : 3;
    aim_at(session, id);
    play(session, "pod\nactivate\ntune %s\nbrace\nfire\nwait 0.1",
         zoo_kind(zoo, goo(session, id))->id);
    zoo_vec pod = zoo_foot_of(zoo->pods.items[zoo->pods.count - 1].cell);
    while (zoo->gun.goo) {
        bool drags = how == ONLY_DRAGS || zoo->gun.phase == ZOO_CALM;
        zoo_vec aim = drags ? pod : middle_of(goo(session, zoo->gun.goo));
        play(session, "wait %.3f", lag * ZOO_DT);
        look_at(session, aim);
        play(session, "wait %.3f", lag * ZOO_DT);
    }
    play(session, "fire off\nbrace off");
    return (zoo->tick - began) * ZOO_DT;
}
