// Finds the command, reads its flags, and runs it.
#include "cli/cli.h"
#include "cli/help.h"
#include "content/suggest.h"

#include <stdio.h>
#include <string.h>

static const pl_cli_command *find_command(pl_arena *arena, const char *name) {
    pl_nearest nearest = {.word = name};
    for (const pl_cli_command *const *command = pl_cli_commands; *command; command++) {
        if (pl_text_is((*command)->name, name)) return *command;
        pl_nearest_offer(&nearest, (*command)->name);
    }
    fprintf(stderr, "playloom: there is no command \"%s\". %s\n", name,
            nearest.best ? pl_format(arena, "Did you mean \"%s\"?", nearest.best)
                         : "See playloom --help.");
    return NULL;
}

// `role` is what the help calls the value, and whatever follows that in a command's usage.
static const char *value_as(pl_arena *arena, const char *role, const char *value) {
    role += *role == '[';
    role = pl_text_slice(arena, role, strcspn(role, "] "));
    bool is_path = pl_text_index(PL_NAMES("GAME", "PATH", "FILE", "FOLDER", "DIR"), role) >= 0;
    return is_path ? pl_system_path(arena, value) : value;
}

static void take_argument(pl_call *call, const char *word) {
    const char *role = call->command->usage ? call->command->usage : "";
    for (int i = 0; i < call->args.count; i++) {
        role += strcspn(role, " ");
        role += strspn(role, " ");
    }
    *PL_PUSH(call->arena, call->args) = value_as(call->arena, role, word);
}

// Takes the flag at `words[0]`. Gives how many words that used, or 0 after reporting a mistake.
static int take_flag(pl_call *call, char **words) {
    bool is_long = words[0][1] == '-';
    const char *name = words[0] + 1 + is_long, *equals = strchr(name, '=');
    if (equals) name = pl_text_slice(call->arena, name, (size_t)(equals - name));
    pl_nearest nearest = {.word = name};
    const pl_flag *flag = call->command->flags;
    for (; flag && flag->name; flag++) {
        if (is_long ? pl_text_is(flag->name, name) : name[0] && name[0] == flag->letter && !name[1])
            break;
        pl_nearest_offer(&nearest, flag->name);
    }
    if (!flag || !flag->name) {
        pl_cli_fail(call, "there is no option %s. %s", words[0],
                    nearest.best
                        ? pl_format(call->arena, "Did you mean --%s?", nearest.best)
                        : pl_format(call->arena, "See playloom %s --help.", call->command->name));
        return 0;
    }
    const char *value = !flag->value ? "" : equals ? equals + 1 : words[1];
    if (flag->value ? pl_text_empty(value) || (!equals && pl_text_starts(value, "--"))
                    : equals != NULL) {
        pl_cli_fail(call, "--%s takes %s", flag->name, flag->value ? flag->value : "no value");
        return 0;
    }
    if (flag->value) value = value_as(call->arena, flag->value, value);
    call->values[flag - call->command->flags] = value;
    return flag->value && !equals ? 2 : 1;
}

static bool is_complete(const pl_call *call) {
    const pl_cli_command *command = call->command;
    int least = 0, most = 0;
    for (const char *word = command->usage; word && *word; word += strspn(word, " ")) {
        most++;
        least += *word != '[';
        word += strcspn(word, " ");
    }
    const char *fault = call->args.count < least ? "an argument is missing" : NULL;
    if (call->args.count > most)
        fault = pl_format(call->arena, "\"%s\" is one argument too many", call->args.items[most]);
    for (const pl_flag *flag = command->flags; flag && flag->name && !fault; flag++) {
        if (flag->required && !pl_flag_on(call, flag->name))
            fault = pl_format(call->arena, "--%s is missing", flag->name);
    }
    if (fault)
        pl_cli_fail(call, "%s\nusage: %s\nexample: %s", fault,
                    pl_help_synopsis(call->arena, command), command->example);
    return !fault;
}

static bool asks_for_help(const char *word) {
    return pl_text_is(word, "--help") || pl_text_is(word, "-h");
}

static int run(pl_arena *arena, const pl_cli_command *command, char **words) {
    int flags = 0;
    while (command->flags && command->flags[flags].name) flags++;
    pl_call call = {arena, command, .values = PL_NEW(arena, const char *, flags)};
    for (char **word = words; *word && !pl_text_is(*word, "--"); word++) {
        if (!asks_for_help(*word)) continue;
        fputs(pl_help_of_command(arena, command), stdout);
        return PL_EXIT_FINE;
    }
    for (bool takes_flags = true; *words;) {
        int used = 1;
        if (takes_flags && pl_text_is(*words, "--")) {
            takes_flags = false;
        } else if (takes_flags && words[0][0] == '-' && words[0][1]) {
            used = take_flag(&call, words);
        } else {
            take_argument(&call, *words);
        }
        if (used == 0) return PL_EXIT_MISUSE;
        words += used;
    }
    return is_complete(&call) ? command->run(&call) : PL_EXIT_MISUSE;
}

static int dispatch(pl_arena *arena, char **words) {
    if (!*words || asks_for_help(*words)) {
        fputs(pl_help_overview(arena), *words ? stdout : stderr);
        return *words ? PL_EXIT_FINE : PL_EXIT_MISUSE;
    }
    if (pl_text_is(*words, "--version")) {
        puts("playloom " PL_VERSION);
        return PL_EXIT_FINE;
    }
    const pl_cli_command *command = find_command(arena, *words);
    return command ? run(arena, command, words + 1) : PL_EXIT_MISUSE;
}

int main(int count, char **words) {
    static pl_arena arena;
    pl_system_start();
    pl_cli_add_kit_options(&arena);
    int status = dispatch(&arena, words + (count > 0));
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    perror("playloom: cannot write the result");
    return PL_EXIT_MISUSE;
}
