// The commands that print what the schema tables say: schema and guide.
#include "authoring/authoring.h"

#include "cli/cli.h"
#include "content/suggest.h"

static int schema(pl_call *call) {
    const pl_kit_tools *tools = pl_cli_kit(call, call->args.items[0]);
    if (!tools) return PL_EXIT_MISUSE;
    const pl_file_kind *kind = NULL;
    if (call->args.count > 1) {
        const char *name = call->args.items[1];
        pl_texts names = {0};
        for (kind = tools->kit->kinds; kind->name && !pl_file_kind_is(kind, name); kind++) {
            *PL_PUSH(call->arena, names) = kind->name;
        }
        if (!kind->name) {
            return pl_cli_fail(call, "the %s kit has no kind of file \"%s\": choose %s",
                               tools->kit->name, name,
                               pl_choices_text(call->arena, names.items, names.count));
        }
    }
    pl_writer out = {.buf = {.arena = call->arena}, .pretty = true};
    pl_json_schema(tools->kit, kind, &out);
    pl_cli_print_json(&out);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_schema_command = {
    "schema",
    "KIT [KIND]",
    "print the JSON Schema of a kind of file, for an editor",
    "Without KIND it describes a whole game in one file, and has every kind in $defs.",
    "playloom schema idle > idle.schema.json",
    NULL,
    schema};

static int guide(pl_call *call) {
    const pl_kit_tools *tools = pl_cli_kit(call, call->args.items[0]);
    if (!tools) return PL_EXIT_MISUSE;
    pl_buf out = {.arena = call->arena};
    pl_flag_on(call, "reference") ? pl_reference(tools, &out)
                                  : pl_guide(tools, pl_host_assets(), &out);
    pl_cli_print(&out);
    return PL_EXIT_FINE;
}

const pl_cli_command pl_guide_command = {
    "guide",
    "KIT",
    "print all that an AI chat needs to write a game of this kit",
    NULL,
    "playloom guide idle > guide.md",
    PL_FLAGS({"reference", NULL, "only the tables of fields, commands, bots and tuning targets"}),
    guide};
