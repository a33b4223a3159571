// What every command uses: its flags, its game and its output.
#include "cli/cli.h"
#include "content/suggest.h"
#include "engine/words.h"
#include "kits/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *pl_flag_text(const pl_call *call, const char *name) {
    for (const pl_flag *flag = call->command->flags; flag && flag->name; flag++) {
        if (pl_text_is(flag->name, name)) return call->values[flag - call->command->flags];
    }
    return NULL;
}

bool pl_flag_on(const pl_call *call, const char *name) {
    return pl_flag_text(call, name) != NULL;
}

bool pl_flag_int(const pl_call *call, const char *name, int low, int high, int *value) {
    const char *text = pl_flag_text(call, name);
    int64_t number;
    if (!text) return true;
    if (pl_parse_int(text, &number) && number >= low && number <= high) {
        *value = (int)number;
        return true;
    }
    pl_cli_fail(call, "--%s takes a whole number from %d to %d, not \"%s\"", name, low, high, text);
    return false;
}

bool pl_flag_u64(const pl_call *call, const char *name, uint64_t *value) {
    const char *text = pl_flag_text(call, name);
    if (!text || pl_parse_u64(text, value)) return true;
    pl_cli_fail(call, "--%s takes a whole number of 0 or more, not \"%s\"", name, text);
    return false;
}

int pl_cli_fail(const pl_call *call, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *message = pl_vformat(call->arena, format, args);
    va_end(args);
    fflush(stdout);
    fprintf(stderr, "playloom %s: %s\n", call->command->name, message);
    return PL_EXIT_MISUSE;
}

bool pl_cli_colour(void) {
    return isatty(STDOUT_FILENO) && pl_text_empty(getenv("NO_COLOR")) &&
           !pl_text_is(getenv("TERM"), "dumb");
}

void pl_cli_print(const pl_buf *text) {
    fwrite(pl_buf_string(text), 1, text->size, stdout);
}

void pl_cli_print_json(const pl_writer *json) {
    pl_cli_print(&json->buf);
    putchar('\n');
}

const pl_kit_tools *pl_cli_kit(const pl_call *call, const char *name) {
    const pl_kit_tools *tools = pl_tools_named(name);
    if (tools) return tools;
    pl_texts names = {0};
    for (const pl_kit *const *kit = pl_kits; *kit; kit++)
        *PL_PUSH(call->arena, names) = (*kit)->name;
    pl_cli_fail(call, "there is no kit \"%s\": choose %s", name,
                pl_choices_text(call->arena, names.items, names.count));
    return NULL;
}

pl_game *pl_cli_open(const pl_call *call, const char *path, bool no_media) {
    pl_load_options options = pl_host_load_options();
    options.no_media = no_media;
    const char *failure;
    pl_game *game = pl_host_open(call->arena, path, &options, &failure);
    if (!game) pl_cli_fail(call, "%s", failure);
    return game;
}

int pl_cli_refuse_game(const pl_call *call, const pl_game *game, bool json) {
    const pl_problems *problems = &game->problems;
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    if (json) {
        pl_problems_write(problems, game->kit ? game->kit->name : NULL, &out);
        pl_cli_print_json(&out);
        return PL_EXIT_ERRORS;
    }
    pl_problems_print(problems, &out.buf, pl_cli_colour());
    const char *errors = pl_words_count(call->arena, problems->errors, "error", "errors");
    const char *warnings = pl_words_count(call->arena, problems->warnings, "warning", "warnings");
    if (problems->errors || problems->warnings) {
        pl_buf_format(&out.buf, "%s%s%s.\n", problems->errors ? errors : "",
                      problems->errors && problems->warnings ? ", " : "",
                      problems->warnings ? warnings : "");
    }
    pl_cli_print(&out.buf);
    return PL_EXIT_ERRORS;
}

const char *pl_cli_random_text(pl_arena *arena, const char *alphabet, int length) {
    char *text = pl_alloc(arena, 1, (size_t)length + 1);
    if (getentropy(text, (size_t)length) != 0) abort();
    for (int i = 0; i < length; i++) text[i] = alphabet[(uint8_t)text[i] % strlen(alphabet)];
    return text;
}
