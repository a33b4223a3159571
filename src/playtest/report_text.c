// A report for the terminal.
#include "playtest/playtest.h"

#include <string.h>

enum { PAGE_WIDTH = 96 };

// An author's names may hold a terminal's escapes.
static void add_safe(pl_buf *out, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++)
        pl_buf_char(out, (uint8_t)text[i] < ' ' || text[i] == 0x7f ? ' ' : text[i]);
}

static void add_styled(pl_buf *out, const char *style, const char *text) {
    if (style) pl_buf_format(out, "\33[%sm", style);
    if (text) add_safe(out, text, strlen(text));
    if (style) pl_buf_text(out, "\33[0m");
}

static void add_wrapped(pl_buf *out, const char *text, int indent) {
    int column = indent;
    while (text && *text) {
        size_t size = strcspn(text, " ");
        int width = pl_text_width(pl_text_slice(out->arena, text, size));
        if (column > indent && column + 1 + width > PAGE_WIDTH) {
            pl_buf_char(out, '\n');
            pl_buf_repeat(out, ' ', column = indent);
        } else if (column > indent) {
            pl_buf_char(out, ' ');
            column++;
        }
        add_safe(out, text, size);
        column += width;
        text += size + (text[size] == ' ');
    }
    pl_buf_char(out, '\n');
}

bool pl_column_is_numeric(const pl_block *table, int column) {
    int numbers = 0, others = 0;
    for (int i = table->columns + column; i < table->cells.count; i += table->columns) {
        const char *cell = table->cells.items[i];
        cell += *cell == '-' || *cell == '+';
        bool is_number = *cell >= '0' && *cell <= '9';
        numbers += is_number;
        others += *cell && !is_number;
    }
    return numbers > others;
}

static void print_table(const pl_block *table, pl_buf *out, bool colour) {
    if (table->cells.count <= table->columns) return;
    int *widths = PL_NEW(out->arena, int, table->columns);
    bool *numeric = PL_NEW(out->arena, bool, table->columns);
    for (int i = 0; i < table->cells.count; i++) {
        int column = i % table->columns;
        widths[column] = PL_MAX(widths[column], pl_text_width(table->cells.items[i]));
        if (i < table->columns) numeric[i] = pl_column_is_numeric(table, i);
    }
    pl_buf_char(out, '\n');
    add_styled(out, colour ? "1" : NULL, table->title);
    for (int i = 0; i < table->cells.count; i++) {
        int column = i % table->columns,
            gap = widths[column] - pl_text_width(table->cells.items[i]);
        if (column == 0) pl_buf_char(out, '\n');
        pl_buf_repeat(out, ' ', 2 + (numeric[column] ? gap : 0));
        add_styled(out, colour && i < table->columns ? "2" : NULL, table->cells.items[i]);
        if (!numeric[column] && column < table->columns - 1) pl_buf_repeat(out, ' ', gap);
    }
    pl_buf_char(out, '\n');
}

static void print_advice(const pl_report *report, pl_buf *out, bool colour) {
    if (report->advice.count == 0) return;
    pl_buf_char(out, '\n');
    add_styled(out, colour ? "1" : NULL, "What to change, the most important first");
    pl_buf_char(out, '\n');
    for (int i = 0; i < report->advice.count; i++) {
        const pl_advice *advice = &report->advice.items[i];
        const char *place = pl_advice_place(out->arena, advice);
        pl_buf_format(out, "%3d. ", i + 1);
        add_wrapped(
            out, *place ? pl_format(out->arena, "%s: %s", place, advice->text) : advice->text, 5);
    }
}

void pl_report_print(const pl_report *report, const pl_game *game, pl_buf *out, bool colour) {
    add_styled(out, colour ? "1" : NULL, game->info.title);
    pl_buf_format(out, ", played by the %s bot: ", report->bot);
    add_styled(out, !colour ? NULL : report->fair ? "1;32" : "1;33", report->verdict);
    pl_buf_char(out, '\n');
    if (report->headline) add_wrapped(out, report->headline, 0);
    pl_block levels = pl_levels_table(report);
    if (report->levels.count > 1) print_table(&levels, out, colour);
    int label_width = 0;
    for (int i = 0; i < report->blocks.count; i++) {
        const pl_block *block = &report->blocks.items[i];
        if (block->type == PL_BLOCK_FACT)
            label_width = PL_MAX(label_width, pl_text_width(block->title));
    }
    pl_block_type previous = PL_BLOCK_CHART;
    for (int i = 0; i < report->blocks.count; i++) {
        const pl_block *block = &report->blocks.items[i];
        if (block->type == PL_BLOCK_TABLE) print_table(block, out, colour);
        if (block->type == PL_BLOCK_CHART) continue;
        bool is_new_group = block->type != previous;
        previous = block->type;
        if (block->type == PL_BLOCK_TABLE) continue;
        if (is_new_group) pl_buf_char(out, '\n');
        int indent = 0;
        if (block->type == PL_BLOCK_FACT) {
            pl_buf_text(out, "  ");
            add_styled(out, colour ? "2" : NULL, block->title);
            pl_buf_repeat(out, ' ', label_width - pl_text_width(block->title) + 2);
            indent = label_width + 4;
        } else if (block->type == PL_BLOCK_WARNING) {
            add_styled(out, colour ? "1;33" : NULL, "warning: ");
            indent = 9;
        }
        add_wrapped(out, block->text, indent);
    }
    print_advice(report, out, colour);
}
