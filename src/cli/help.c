// --help, and the same table as a man page, a Markdown page and bash completion.
#include "cli/help.h"

#include "kits/registry.h"

#include <stdio.h>
#include <string.h>

static const char about[] = "Playloom checks a game that is written as JSON, has bots play it, and "
                            "builds it into one offline HTML file.";
static const char about_games[] =
    "GAME is a .json file, a folder, a .zip, or a folder in one JSON file; - is standard input.";
static const char *const statuses[] = {"fine",
                                       "the game or the save has errors, or breaches a limit",
                                       "a wrong call, or a file that cannot be read or written",
                                       "with --strict, a warning or an unfair verdict"};

// These name the loop's variable `command` and `flag`.
#define EACH_COMMAND()                                                                             \
    for (const pl_cli_command *const *each = pl_cli_commands, *command; (command = *each); each++)
#define EACH_FLAG() for (const pl_flag *flag = command->flags; flag && flag->name; flag++)

static const char *flag_text(pl_arena *arena, const pl_flag *flag, bool both_names) {
    const char *letter = pl_format(arena, "-%c", flag->letter),
               *name = pl_format(arena, "--%s", flag->name);
    if (flag->letter) name = both_names ? pl_format(arena, "%s, %s", letter, name) : letter;
    return flag->value ? pl_format(arena, "%s %s", name, flag->value) : name;
}

const char *pl_help_synopsis(pl_arena *arena, const pl_cli_command *command) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "playloom %s", command->name);
    if (!pl_text_empty(command->usage)) pl_buf_format(&out, " %s", command->usage);
    bool has_options = false;
    EACH_FLAG() {
        if (flag->required) pl_buf_format(&out, " %s", flag_text(arena, flag, false));
        has_options |= !flag->required;
    }
    if (has_options) pl_buf_text(&out, " [OPTIONS]");
    return out.data;
}

static const char *sentence(pl_arena *arena, const char *text) {
    return pl_format(arena, "%c%s.", *text >= 'a' && *text <= 'z' ? *text - 32 : *text, text + 1);
}

static void add_wrapped(pl_buf *out, const char *text, int indent) {
    for (int room = 88 - indent; (int)strlen(text) > room;) {
        int cut = room;
        while (cut > 0 && text[cut] != ' ') cut--;
        if (cut == 0) break;
        pl_buf_format(out, "%.*s\n%*s", cut, text, indent, "");
        text += cut + 1;
    }
    pl_buf_format(out, "%s\n", text);
}

const char *pl_help_overview(pl_arena *arena) {
    pl_buf out = {.arena = arena};
    add_wrapped(&out, about, 0);
    pl_buf_text(&out, "\nusage: playloom COMMAND [ARGUMENTS]\n\n");
    EACH_COMMAND() pl_buf_format(&out, "  %-9s %s\n", command->name, command->summary);
    pl_buf_text(&out, "\nkits:\n");
    for (const pl_kit *const *kit = pl_kits; *kit; kit++)
        pl_buf_format(&out, "  %-9s %s\n", (*kit)->name, (*kit)->summary);
    pl_buf_format(&out,
                  "\n%s\nEvery command has --help.\n\nexample:\n  playloom new %s first.json && "
                  "playloom play first.json\n",
                  about_games, pl_kits[0] ? pl_kits[0]->name : "KIT");
    return out.data;
}

const char *pl_help_of_command(pl_arena *arena, const pl_cli_command *command) {
    pl_buf out = {.arena = arena};
    pl_buf_format(&out, "usage: %s\n\n%s\n", pl_help_synopsis(arena, command),
                  sentence(arena, command->summary));
    if (command->details) add_wrapped(&out, command->details, 0);
    if (command->usage && strstr(command->usage, "GAME"))
        pl_buf_format(&out, "\n%s\n", about_games);
    int width = 0;
    EACH_FLAG() width = PL_MAX(width, (int)strlen(flag_text(arena, flag, true)));
    if (width) pl_buf_text(&out, "\noptions:\n");
    EACH_FLAG() {
        pl_buf_format(&out, "  %-*s  ", width, flag_text(arena, flag, true));
        add_wrapped(&out, flag->help, width + 4);
    }
    pl_buf_format(&out, "\nexample:\n  %s\n", command->example);
    return out.data;
}

// Text with each of `special` behind a backslash.
static const char *escaped(pl_arena *arena, const char *text, const char *special) {
    pl_buf out = {.arena = arena};
    for (; text && *text; text++) {
        if (strchr(special, *text)) pl_buf_char(&out, '\\');
        pl_buf_char(&out, *text);
    }
    return pl_buf_string(&out);
}

static void write_man_page(pl_buf *out) {
    pl_arena *arena = out->arena;
    pl_buf_format(
        out,
        ".\\\" -*- coding: UTF-8 -*-\n.TH PLAYLOOM 1 \"\" \"Playloom %s\"\n.SH NAME\n"
        "playloom \\- check, playtest and build games that are data\n.SH SYNOPSIS\n"
        ".B playloom\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH DESCRIPTION\n%s\n.PP\n%s\n.SH KITS\n",
        PL_VERSION, about, escaped(arena, about_games, "-"));
    for (const pl_kit *const *kit = pl_kits; *kit; kit++)
        pl_buf_format(out, ".TP\n.B %s\n\\&%s\n", (*kit)->name, (*kit)->summary);
    pl_buf_text(out, ".SH COMMANDS\n");
    EACH_COMMAND() {
        pl_buf_format(out, ".SS %s\n%s %s\n",
                      escaped(arena, pl_help_synopsis(arena, command), "-\\"),
                      escaped(arena, sentence(arena, command->summary), "-\\"),
                      escaped(arena, command->details, "-\\"));
        EACH_FLAG() {
            pl_buf_format(out, ".TP\n.B %s\n\\&%s\n",
                          escaped(arena, flag_text(arena, flag, true), "-"),
                          escaped(arena, flag->help, "-\\"));
        }
        pl_buf_format(out, ".PP\nExample: \\fB%s\\fR\n", escaped(arena, command->example, "-\\"));
    }
    pl_buf_text(out, ".SH EXIT STATUS\n");
    for (int i = 0; i < PL_COUNT(statuses); i++)
        pl_buf_format(out, ".TP\n.B %d\n%s\n", i, escaped(arena, statuses[i], "-"));
    pl_buf_text(out, ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nturns colour off\n.TP\n.B BROWSER\nthe "
                     "program that opens pages\n");
}

static void write_markdown(pl_buf *out) {
    pl_arena *arena = out->arena;
    pl_buf_format(out,
                  "# Commands\n\n`./dev docs` makes this page from the program's table of "
                  "commands. [The command line](../cli.md) "
                  "describes what they print.\n\n%s\n\n| Exit status | Means |\n|---|---|\n",
                  about_games);
    for (int i = 0; i < PL_COUNT(statuses); i++)
        pl_buf_format(out, "| %d | %s |\n", i, statuses[i]);
    EACH_COMMAND() {
        pl_buf_format(out, "\n## %s\n\n`%s`\n\n%s%s%s\n", command->name,
                      pl_help_synopsis(arena, command), sentence(arena, command->summary),
                      command->details ? " " : "", command->details ? command->details : "");
        EACH_FLAG() {
            if (flag == command->flags) pl_buf_text(out, "\n| Option | Meaning |\n|---|---|\n");
            pl_buf_format(out, "| `%s` | %s |\n", escaped(arena, flag_text(arena, flag, true), "|"),
                          escaped(arena, flag->help, "|"));
        }
        pl_buf_format(out, "\n```sh\n%s\n```\n", command->example);
    }
}

static void write_completion(pl_buf *out) {
    pl_buf_text(out, "# bash completion for playloom\n_playloom() {\n  local "
                     "word=${COMP_WORDS[COMP_CWORD]} words= kits= bots=\n  kits='");
    for (const pl_kit *const *kit = pl_kits; *kit; kit++) pl_buf_format(out, " %s", (*kit)->name);
    pl_buf_text(out, "'\n  bots='");
    for (const pl_kit_tools *const *tools = pl_all_tools; *tools; tools++) {
        for (const pl_bot *bot = (*tools)->bots; bot->name; bot++)
            pl_buf_format(out, " %s", bot->name);
    }
    pl_buf_text(out, "'\n  if [[ $COMP_CWORD = 1 ]]; then\n    words='--help --version");
    EACH_COMMAND() pl_buf_format(out, " %s", command->name);
    pl_buf_text(out,
                "'\n  elif [[ ${COMP_WORDS[COMP_CWORD - 1]} = --bot ]]; then\n    words=$bots\n"
                "  elif [[ $word = -* ]]; then\n    case ${COMP_WORDS[1]} in\n");
    EACH_COMMAND() {
        pl_buf_format(out, "    %s) words='--help", command->name);
        EACH_FLAG() pl_buf_format(out, " --%s", flag->name);
        pl_buf_text(out, "' ;;\n");
    }
    pl_buf_text(out,
                "    esac\n  elif [[ $COMP_CWORD = 2 ]]; then\n    case ${COMP_WORDS[1]} in\n");
    EACH_COMMAND() {
        if (pl_text_starts(command->usage, "KIT"))
            pl_buf_format(out, "    %s) words=$kits ;;\n", command->name);
    }
    pl_buf_text(
        out, "    esac\n  fi\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
             "complete -o default -F _playloom playloom\n");
}

static int run_help(pl_call *call) {
    const char *format = pl_flag_text(call, "as");
    pl_buf out = {.arena = call->arena};
    if (format) {
        void (*const writers[])(pl_buf *) = {write_man_page, write_markdown, write_completion};
        int index = pl_text_index(PL_NAMES("man", "markdown", "bash"), format);
        if (index < 0)
            return pl_cli_fail(call, "--as takes man, markdown or bash, not \"%s\"", format);
        writers[index](&out);
    } else if (call->args.count == 0) {
        pl_buf_text(&out, pl_help_overview(call->arena));
    } else {
        EACH_COMMAND() {
            if (pl_text_is(command->name, call->args.items[0]))
                pl_buf_text(&out, pl_help_of_command(call->arena, command));
        }
        if (out.size == 0)
            return pl_cli_fail(call, "there is no command \"%s\"", call->args.items[0]);
    }
    pl_cli_print(&out);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_help_command = {
    "help",
    "[COMMAND]",
    "list the commands, or explain one",
    NULL,
    "playloom help playtest",
    PL_FLAGS({"as", "FORMAT",
              "print all commands as a man page (man), as markdown, or as completion for bash"}),
    run_help};
