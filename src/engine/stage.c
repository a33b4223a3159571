#include "engine/stage.h"

pl_stage *pl_stage_new(pl_arena *arena, float width, float height) {
    pl_stage *stage = PL_NEW(arena, pl_stage, 1);
    *stage = (pl_stage){.arena = arena, .width = width, .height = height};
    return stage;
}

void pl_stage_sprite(pl_stage *stage, const pl_sprite *sprite) {
    *PL_PUSH(stage->arena, stage->resting.sprites) = *sprite;
}

void pl_stage_hit(pl_stage *stage, const pl_hit *hit) {
    *PL_PUSH(stage->arena, stage->hits) = *hit;
}

void pl_stage_listen(pl_stage *stage, const char *pointer, const char *keys) {
    stage->pointer = pointer;
    stage->keys = keys;
}

void pl_stage_step(pl_stage *stage, float seconds) {
    stage->resting.seconds = seconds;
    *PL_PUSH(stage->arena, stage->steps) = stage->resting;
    stage->resting = (pl_step){0};
    stage->hits.count = 0;
    stage->hits.items = NULL;
}

void pl_stage_burst(pl_stage *stage, const pl_burst *burst) {
    *PL_PUSH(stage->arena, stage->resting.bursts) = *burst;
}

void pl_stage_sound(pl_stage *stage, const pl_sound *sound) {
    if (sound) *PL_PUSH(stage->arena, stage->resting.sounds) = pl_sound_copy(stage->arena, sound);
}

void pl_stage_animation(pl_stage *stage, uint32_t serial, const char *done) {
    stage->serial = serial;
    stage->done = done;
}

void pl_stage_backdrop(pl_stage *stage) {
    for (int i = 0; i < stage->resting.sprites.count; i++) {
        *PL_PUSH(stage->arena, stage->backdrop.sprites) = stage->resting.sprites.items[i];
    }
    stage->resting.sprites.count = 0;
    stage->resting.sprites.items = NULL;
}

const pl_hit *pl_stage_find(const pl_stage *stage, const char *key) {
    for (int i = 0; i < stage->hits.count; i++) {
        if (pl_text_is(stage->hits.items[i].key, key)) return &stage->hits.items[i];
    }
    return NULL;
}
