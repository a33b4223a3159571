// What is on screen but not in the game: the open tab, the selection, this device's preferences.
#pragma once

#include "base/text.h"

enum { PL_MAX_VIEW_VALUES = 64, PL_VIEW_KEY_SIZE = 48, PL_VIEW_VALUE_SIZE = 208 };

typedef struct {
    char key[PL_VIEW_KEY_SIZE];
    char value[PL_VIEW_VALUE_SIZE];
    bool preference; // kept by the page for this device, and over a restart
} pl_view_value;

// How much of the story the player has been told.
typedef struct {
    bool is_known;
    int achieved, waiting;
} pl_story_news;

typedef struct {
    pl_view_value values[PL_MAX_VIEW_VALUES];
    void *kit;           // the kit's `view_size` bytes
    double seconds;      // since the page opened, at the latest frame
    double *cues_resume; // by cue: when it may be played again
    pl_story_news story;
} pl_view_state;

const char *pl_view_get(const pl_view_state *view, const char *key, const char *fallback);
int pl_view_get_int(const pl_view_state *view, const char *key, int fallback);
bool pl_view_is(const pl_view_state *view, const char *key, const char *value);
// An empty or NULL value removes the key.
void pl_view_set(pl_view_state *view, const char *key, const char *value);
void pl_view_prefer(pl_view_state *view, const char *key, const char *value);
