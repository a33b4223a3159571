// The command line. A command is described once: its flags, --help, the man page and bash
// completion all come from its row. The table of commands is in commands.c.
#pragma once

#include "host/host.h"

enum { PL_EXIT_FINE, PL_EXIT_ERRORS, PL_EXIT_MISUSE, PL_EXIT_STRICT };

typedef struct {
    const char *name;  // without its dashes
    const char *value; // "FILE"; NULL for a switch
    const char *help;
    char letter;
    bool required;
} pl_flag;
#define PL_FLAGS(...) ((const pl_flag[]){__VA_ARGS__, {0}})

typedef struct pl_call pl_call;

typedef struct {
    const char *name;
    const char *usage;   // its arguments: "KIND ID [GAME]"
    const char *summary; // one line, in lower case
    const char *details; // whole sentences. Optional.
    const char *example; // a whole call
    const pl_flag *flags;
    int (*run)(pl_call *call); // gives the exit status
    bool takes_kit_options;    // those of every kit's bots are added to its flags
} pl_cli_command;

extern const pl_cli_command *pl_cli_commands[]; // NULL-terminated
void pl_cli_add_kit_options(pl_arena *arena);   // once, before the commands are used

struct pl_call {
    pl_arena *arena;
    const pl_cli_command *command;
    pl_texts args;       // as many as `usage` allows
    const char **values; // one for each flag
};

// NULL if the flag was not given; "" for a switch that was.
const char *pl_flag_text(const pl_call *call, const char *name);
bool pl_flag_on(const pl_call *call, const char *name);
// These leave `*value` as it is if the flag is absent. False after reporting a bad value.
bool pl_flag_int(const pl_call *call, const char *name, int low, int high, int *value);
bool pl_flag_u64(const pl_call *call, const char *name, uint64_t *value);

// Prints "playloom COMMAND: …" on standard error, and gives PL_EXIT_MISUSE.
int pl_cli_fail(const pl_call *call, const char *format, ...) PL_PRINTF(2);
bool pl_cli_colour(void); // whether standard output takes colour
void pl_cli_print(const pl_buf *text);
void pl_cli_print_json(const pl_writer *json);

const pl_kit_tools *pl_cli_kit(const pl_call *call, const char *name); // NULL after reporting
// NULL after reporting that the path cannot be read. The game may have errors.
pl_game *pl_cli_open(const pl_call *call, const char *path, bool no_media);
// Prints the game's problems, as `check --json` does if `json`, and gives PL_EXIT_ERRORS.
int pl_cli_refuse_game(const pl_call *call, const pl_game *game, bool json);
// `length` random characters of `alphabet`, whose size is a power of two.
const char *pl_cli_random_text(pl_arena *arena, const char *alphabet, int length);
