// The guide for an AI chat and the reference page: the same tables, with different words around.
#include "authoring/authoring.h"

#include <string.h>

enum { FAR_BOUND = 1000000 };

typedef struct {
    pl_buf *out;
    pl_arena *arena;
    PL_LIST_OF(const pl_table *) tables; // all that are named so far
    int printed;
    bool is_brief; // a guide, which a chat must read whole
    pl_index said; // the lines of a guide so far
} manual;

static void add_cell(pl_buf *out, const char *text) {
    for (; text && *text; text++) {
        if (*text == '|' || *text == '<') pl_buf_char(out, '\\');
        pl_buf_char(out, *text == '\n' ? ' ' : *text);
    }
    pl_buf_text(out, " | ");
}

static void add_row(pl_buf *out, const char *const *cells, int count) {
    pl_buf_text(out, "| ");
    for (int i = 0; i < count; i++) add_cell(out, cells[i]);
    pl_buf_cut(out, out->size - 1);
    pl_buf_char(out, '\n');
}

// Notes the table for printing. Two of one name are told apart by a number.
static const char *table_name(manual *m, const pl_table *table) {
    int namesakes = 0, place = 0;
    for (; place < m->tables.count && m->tables.items[place]->fields != table->fields; place++) {
        namesakes += pl_text_is(m->tables.items[place]->name, table->name);
    }
    if (place == m->tables.count) *PL_PUSH(m->arena, m->tables) = table;
    return namesakes ? pl_format(m->arena, "%s %d", table->name, namesakes + 1) : table->name;
}

static const char *names_text(pl_arena *arena, const char *const *names) {
    pl_buf out = {.arena = arena};
    for (; *names; names++) pl_buf_format(&out, "%s`%s`", out.size ? ", " : "", *names);
    return pl_buf_string(&out);
}

// Without the bounds that no game comes near, and the 0 that the guide's heading speaks for.
static const char *brief_range(pl_arena *arena, const pl_field *field) {
    pl_field shown = *field;
    if (shown.max.value >= FAR_BOUND) shown.max.set = false;
    const char *range = pl_field_range_text(arena, &shown);
    return pl_text_is(range, "at least 0") ? "" : range;
}

static const char *type_text(manual *m, const pl_field *field) {
    pl_arena *arena = m->arena;
    const char *range = m->is_brief ? brief_range(arena, field) : pl_field_range_text(arena, field);
    const char *count = *range ? pl_format(arena, " (%s)", range) : "";
    pl_buf choices = {.arena = arena};
    switch (field->type) {
    case PL_INT:
    case PL_NUMBER:
        return pl_format(arena, "%snumber%s%s", field->type == PL_INT ? "whole " : "",
                         *range ? ", " : "", range);
    case PL_TEXT: return "text";
    case PL_COLOUR: return "colour";
    case PL_ID: return "new id";
    case PL_REF: return pl_format(arena, "%s id", pl_target_text(arena, field->target));
    case PL_ENUM: return names_text(arena, field->names);
    case PL_OBJECT: return pl_format(arena, "*%s*", table_name(m, field->table));
    case PL_LIST:
        return pl_format(arena, "%s%s of %s", field->one_or_many ? "one or a list" : "list", count,
                         type_text(m, field->item));
    case PL_MAP:
        return pl_format(
            arena, "{ %s: %s }%s",
            field->target  ? pl_format(arena, "%s id", pl_target_text(arena, field->target))
            : field->names ? pl_format(arena, "any of %s", names_text(arena, field->names))
                           : "name",
            type_text(m, field->item), count);
    case PL_EITHER:
        for (const pl_field *const *choice = field->choices; *choice; choice++) {
            pl_buf_format(&choices, "%s%s", choices.size ? "; or " : "", type_text(m, *choice));
        }
        return choices.data;
    default: return pl_field_type_text(arena, field);
    }
}

static const char *help_text(const manual *m, const pl_field *row) {
    bool has_shape = row->type == PL_LIST || row->type == PL_MAP || row->type >= PL_EITHER;
    bool shows_example = has_shape && row->example && strlen(row->example) > 4 &&
                         strlen(row->example) < 100 && !strchr(row->example, '\n');
    const char *help = row->help ? row->help : "";
    if (!shows_example) return help;
    return pl_format(m->arena, "%s For example `%s`.", help,
                     pl_field_sample(m->arena, row, "my-id"));
}

// A field that an earlier table has described in the same words is only named.
static void add_list(manual *m, const pl_table *table) {
    pl_texts repeated = {0};
    if (table->help) pl_buf_format(m->out, "%s\n", table->help);
    for (const pl_field *row = table->fields; row->key; row++) {
        if (row->is_obscure) continue;
        const char *usual = pl_field_default(row);
        const char *line =
            pl_format(m->arena, "- `%s`%s %s%s%s. %s\n", row->key, row->required ? "!" : "",
                      type_text(m, row), usual ? " = " : "", usual ? usual : "", help_text(m, row));
        if (pl_index_get(&m->said, line) >= 0) {
            *PL_PUSH(m->arena, repeated) = row->key;
        } else {
            pl_index_set(m->arena, &m->said, line, 0);
            pl_buf_text(m->out, line);
        }
    }
    *PL_PUSH(m->arena, repeated) = NULL;
    if (repeated.items[0])
        pl_buf_format(m->out, "- As above: %s.\n", names_text(m->arena, repeated.items));
}

static void add_table(manual *m, const pl_table *table) {
    if (table->help) pl_buf_format(m->out, "\n%s\n", table->help);
    pl_buf_text(m->out, "\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n");
    for (const pl_field *row = table->fields; row->key; row++) {
        const char *fallback = pl_field_default(row), *help = help_text(m, row);
        const char *cells[] = {row->alias
                                   ? pl_format(m->arena, "`%s` or `%s`", row->key, row->alias)
                                   : pl_format(m->arena, "`%s`", row->key),
                               type_text(m, row),
                               row->required ? "**required**"
                               : fallback    ? pl_format(m->arena, "`%s`", fallback)
                                             : "",
                               help};
        add_row(m->out, cells, PL_COUNT(cells));
    }
}

static void add_files(const pl_kit *kit, bool is_brief, pl_buf *out) {
    manual m = {.out = out, .arena = out->arena, .is_brief = is_brief};
    pl_buf_format(
        out, "\n## Fields\n\nA name in *italics* is an object with a %s.\n",
        is_brief
            ? "list of its own. \"!\" marks a required field, and \"=\" a default. "
              "Amounts are 0 or more"
            : "table of its own. A field without a default may be left out, unless it is required");
    for (const pl_file_kind *kind = kit->kinds; kind->name; kind++) {
        if (is_brief && kind->is_obscure) continue;
        bool is_folder = pl_text_ends(kind->path, "/");
        const char *shape = type_text(&m, kind->root);
        if (*kind->path) {
            pl_buf_format(out, "\n### `%s%s`\n\n%s%s %s %s%s.\n", kind->path,
                          is_folder ? "*.jsonc" : "", kind->required ? "Required." : "Optional.",
                          kind->help ? pl_format(m.arena, " %s", kind->help) : "",
                          is_folder ? "Each file holds:" : "It holds:", shape,
                          is_folder ? ". Files count in the order of their names" : "");
        }
        for (; m.printed < m.tables.count; m.printed++) {
            const pl_table *table = m.tables.items[m.printed];
            pl_buf_format(out, "\n%s %s\n", *kind->path ? "####" : "###", table_name(&m, table));
            (is_brief ? add_list : add_table)(&m, table);
        }
    }
}

static const char *usage_of(pl_arena *arena, const char *name, const char *separator,
                            const char *usage) {
    return pl_text_empty(usage) ? pl_format(arena, "`%s`", name)
                                : pl_format(arena, "`%s%s%s`", name, separator, usage);
}

static void add_tools(const pl_kit_tools *tools, pl_buf *out) {
    pl_arena *arena = out->arena;
    pl_buf_text(out, "\n## Commands\n\nA script for `playloom run` has one on each line.\n\n| "
                     "Command | Does |\n|---|---|\n");
    for (const pl_verb *verb = tools->kit->verbs; verb->name; verb++) {
        const char *help =
            pl_format(arena, "%s%s", verb->sandbox ? "With `--sandbox` only. " : "", verb->help);
        add_row(out, (const char *[]){usage_of(arena, verb->name, " ", verb->usage), help}, 2);
    }
    pl_buf_text(out, "\n## Bots\n\nFor `playloom playtest --bot`. The first is the default.\n\n| "
                     "Bot | Plays |\n|---|---|\n");
    for (const pl_bot *bot = tools->bots; bot->name; bot++) {
        add_row(out, (const char *[]){usage_of(arena, bot->name, "", NULL), bot->help}, 2);
    }
    if (tools->options) pl_buf_text(out, "\n| Option | Sets |\n|---|---|\n");
    for (const pl_option *option = tools->options; option && option->name; option++) {
        const char *flag = pl_format(arena, "--%s", option->name);
        add_row(out, (const char *[]){usage_of(arena, flag, " ", option->usage), option->help}, 2);
    }
    pl_buf_text(out, "\n## Tuning\n\nFor `playloom tune --target`. The first is the default.\n\n| "
                     "Target | Aims at |\n|---|---|\n");
    for (const pl_target *target = tools->targets; target && target->name; target++) {
        if (target->same_as) continue;
        bool is_whole = pl_text_starts(target->usage, target->name);
        const char *usage =
            is_whole ? usage_of(arena, target->usage, "", NULL)
                     : usage_of(arena, target->name, pl_text_starts(target->usage, "[=") ? "" : "=",
                                target->usage);
        add_row(out, (const char *[]){usage, target->help}, 2);
    }
}

static void add_limit_rows(const pl_limit *limits, pl_buf *out) {
    for (const pl_limit *limit = limits; limit && limit->what; limit++) {
        const char *cells[] = {pl_capitalised(out->arena, limit->what),
                               pl_words_amount(out->arena, limit->max, PL_ROUND_NEAREST),
                               limit->beyond, limit->measure ? "yes" : ""};
        add_row(out, cells, PL_COUNT(cells));
    }
}

static void add_limits(const pl_kit *kit, pl_buf *out) {
    pl_buf_text(
        out, "\n## Limits\n\nThese come on top of each field's range and the [limits of a game's "
             "files](../game-files.md#limits).\n\n| Of | At most | Beyond that | `check` warns |\n"
             "|---|---|---|---|\n");
    add_limit_rows(kit->limits, out);
    add_limit_rows(pl_engine_limits, out);
}

static void add_sound_names(const pl_kit *kit, pl_buf *out) {
    pl_buf_format(out,
                  "\n## Sounds\n\nA recording named after one of these is played in its place.\n\n"
                  "- In `sounds/`: %s.\n",
                  names_text(out->arena, pl_sound_names(out->arena, kit)));
    if (kit->tunes) pl_buf_format(out, "- In `music/`: %s.\n", names_text(out->arena, kit->tunes));
}

void pl_reference(const pl_kit_tools *tools, pl_buf *out) {
    const pl_kit *kit = tools->kit;
    pl_buf_format(out,
                  "# The %s kit: reference\n\n%s. [The kit's manual](../kits/%s.md) explains how "
                  "it plays. `./dev docs` makes this "
                  "page from the kit's tables.\n",
                  kit->name, kit->summary, kit->name);
    add_files(kit, false, out);
    add_tools(tools, out);
    if (kit->cues && !kit->single_file) add_sound_names(kit, out);
    add_limits(kit, out);
}

static void add_asset(const pl_kit *kit, const pl_assets *assets, const char *name, pl_buf *out) {
    pl_bytes text = assets->get(assets, pl_format(out->arena, "kits/%s/%s", kit->name, name));
    if (text.data)
        pl_buf_format(out, "%s\n",
                      pl_text_trim(out->arena, pl_text_slice(out->arena, text.data, text.size)));
}

static void add_nouns(const pl_vocabulary *vocabulary, pl_buf *out) {
    pl_buf_text(out, "\n## The nouns that `words` renames\n\n");
    for (const pl_noun *noun = vocabulary->nouns; noun && noun->one; noun++) {
        if (!noun->is_obscure) pl_buf_format(out, "- `%s`: %s\n", noun->one, noun->help);
    }
}

void pl_guide(const pl_kit_tools *tools, const pl_assets *assets, pl_buf *out) {
    const pl_kit *kit = tools->kit;
    pl_buf_format(
        out,
        "# Writing a game for Playloom's %s kit\n\n%s. A Playloom game is JSON and no code. "
        "Playloom checks it, has bots play it, and "
        "turns it into a web page.\n\n## How to reply\n\n"
        "- Give the whole game in one code block, with nothing left out or shortened.\n"
        "- Use only the fields listed here. Comments and trailing commas are fine. Numbers are "
        "plain: `1500` or `0.25`.\n"
        "- Spanish, German and French games address the player informally (tú, du, tu).\n"
        "- When you are given a list of problems, mend every one and give the whole game again.\n",
        kit->name, kit->summary);
    if (!kit->single_file) {
        pl_buf_format(out,
                      "- A game of this kit is a folder of files. Deliver it as one JSON object, "
                      "`{\"kit\": \"%s\", \"files\": {PATH: CONTENT}}`, as the example below does. "
                      "The content of a data file is its JSON, "
                      "written in place. That of an SVG picture is a string, and that of any other "
                      "file is a base64 `data:` URL.\n",
                      kit->name);
    }
    pl_buf_text(out, "- You need not draw. Every emoji is a built-in picture under its English "
                     "name, in lower case with hyphens: `red-apple`, "
                     "`gem-stone`, `house-with-garden`, `fox`, `sparkles`. A wrong name is "
                     "reported with the nearest right one.\n\n");
    add_asset(kit, assets, "guide.md", out);
    add_nouns(tools->vocabulary, out);
    pl_buf_text(out, "\n## A small, complete game\n\n```json\n");
    add_asset(kit, assets, "example.json", out);
    pl_buf_text(out, "```\n");
    add_files(kit, true, out);
    add_tools(tools, out);
}
