// A kit without screens whose rows and verbs try each feature of the loader and of sessions.
#pragma once

#include "support/testing.h"

extern const pl_kit probe_kit;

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
} probe_jar;

typedef struct {
    const pl_json *json;
    pl_settings common;
    int goal;
} probe_settings;

typedef struct {
    probe_settings settings;
    PL_LIST_OF(probe_jar) jars;
    const pl_things *things;
} probe_content;

// The members of "files" in the one-file form, with ' for ".
pl_game *probe_load(const char *files);
pl_game *probe_load_bytes(const char *name, pl_bytes bytes);
