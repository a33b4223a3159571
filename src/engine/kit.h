// The kit interface. A kit's rules are a pure function of content, seed and commands: no clock,
// files or mutable globals. A kit defines `pl_NAME_kit`, and `pl_NAME_tools` (engine/tools.h).
#pragma once

#include "content/loader.h"
#include "content/writer.h"
#include "engine/command.h"
#include "engine/cues.h"
#include "engine/limits.h"
#include "engine/saved.h"
#include "engine/settings.h"

typedef struct pl_kit_online pl_kit_online;
typedef struct pl_milestones pl_milestones;

typedef enum { PL_PLAYING, PL_WON, PL_LOST } pl_status;

typedef struct {
    uint64_t seed;
    const char *at; // `play --at`: begin at this level. NULL: at the start.
    bool sandbox;
} pl_start;

typedef struct {
    double value;
    bool lower_is_better;
    const char *unit; // one word, for the hub's API: "seconds"
} pl_score;

// How the page's real time becomes `wait SECONDS` and `away SECONDS`. Waits for whole ticks must
// add up, as the log joins them.
typedef struct {
    int ticks_per_second;  // 0: turn-based
    int frames_per_second; // how often the page redraws while time passes
    bool runs_while_away;  // the kit has `away`; otherwise a hidden page is paused
} pl_clock;

typedef struct pl_kit {
    const char *name;
    const char *summary; // one line
    const pl_file_kind *kinds;
    const pl_verb *verbs;
    bool single_file;         // a game is one JSON file
    bool uses_scene;          // its page needs the 3D stage
    const char *heading_font; // a built-in font that its style sheet names, unless a theme has one
    const pl_limit *limits;   // optional, as are the next two
    const pl_cue *cues;
    const char *const *tunes; // the names that it gives pl_music_play
    pl_clock clock;
    int max_inputs_per_second; // for a score to count; needs `seconds`. 0: no limit.

    // Whether a folder without a `kit` in game.jsonc is this kit's. Optional.
    bool (*recognises)(const pl_files *files);
    // Reads and checks the content. With any error, the result is not used.
    const void *(*load)(pl_loader *loader, pl_game_info *info);
    // Adds the name of every asset that the page may show or play: a path in the game,
    // "builtin:NAME", or "kit:PATH" for src/kits/NAME/pictures/PATH.svg. Repeats are fine.
    void (*assets)(const void *content, pl_arena *arena, pl_texts *names);
    // Reworks one of the game's own files on its way into a page. Optional.
    pl_bytes (*prepare)(const void *content, pl_arena *arena, const char *name, pl_bytes bytes);

    // A new state, which lives in `arena` and may keep it. NULL if `start->at` names nothing.
    void *(*start)(pl_arena *arena, const void *content, const pl_start *start);
    pl_status (*status)(const void *state);
    double (*seconds)(const void *state); // game time. Optional.
    // Whether the state has a result that counts on a leaderboard.
    bool (*score)(const void *state, pl_score *score);
    // A score's value for a player, as "3:20". Optional for one in seconds.
    const char *(*say_score)(pl_words words, double value);
    // Lists its milestones and levels, and how they stand (engine/milestones.h). Optional.
    void (*milestones)(const void *state, pl_milestones *all);
    // The members of `state` in what `run` prints.
    void (*describe)(const void *state, pl_writer *out);
    // All of the state, from which its save and its hash are made.
    const pl_state_table *saved;

    // View state (selection, what to animate) is outside the hash, the save and the replay.
    size_t view_size; // zeroed at each start
    void (*view)(const void *state, pl_ui *ui);
    // Takes the page's lines that begin with "@" (which the verb comes without), other than those
    // that the engine takes. It may change view state and call pl_session_apply. Optional.
    void (*input)(pl_session *session, const pl_command *command);
    // Whether the page's clock should hold, as while a card waits to be read. Optional.
    bool (*paused)(const pl_session *session);

    const pl_kit_online *online; // makes it playable on a hub. Optional.
} pl_kit;

extern const char *const pl_status_names[]; // for a state table
// All that an author can replace with a recording in sounds/. NULL-terminated.
const char *const *pl_sound_names(pl_arena *arena, const pl_kit *kit);
const char *pl_status_name(pl_status status);
