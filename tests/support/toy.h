// A small kit for testing the engine without any real one: jars that fill up as time passes.
#pragma once

#include "support/testing.h"

extern const pl_kit toy_kit;

typedef struct {
    const pl_json *json;
    const char *id, *name, *colour;
    int size, shape, next;
    double rate;
    bool sealed;
    pl_amounts spills;
    pl_texts tags;
    struct {
        double number;
        const char *word;
    } label;
} toy_jar;

typedef struct {
    const pl_json *json;
    pl_settings common;
    int goal;
} toy_settings;

typedef struct {
    toy_settings settings;
    PL_LIST_OF(toy_jar) jars;
} toy_content;

// The members of "files" in the one-file form, with ' for ".
pl_game *toy_load(const char *files);
pl_game *toy_load_bytes(const char *name, pl_bytes bytes);
