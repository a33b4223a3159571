// A toy game as its files describe it.
#pragma once

#include "engine/kit.h"

typedef struct {
    const pl_json *json;
    const char *id, *name, *desc, *picture;
    int size;
} toy_jar;

typedef struct {
    const pl_json *json;
    pl_settings common;
    int turns;
    PL_LIST_OF(toy_jar) jars;
    const pl_things *things;
} toy_content;

extern const pl_file_kind toy_file_kinds[];
const void *toy_load(pl_loader *loader, pl_game_info *info);
