// A report as one page, with its charts. It has no script.
#include "playtest/playtest.h"

static const char style[] =
    ":root{color-scheme:light "
    "dark;--page:light-dark(#f6f4ef,#17181c);--card:light-dark(#fff,#22242b);"
    "--ink:light-dark(#23262e,#e8e9ed);--muted:light-dark(#626878,#a0a5b3);--line:light-dark(#"
    "e2ded3,#363945)}"
    "*{box-sizing:border-box}"
    "body{margin:0 auto;max-width:72rem;padding:1.5rem 1rem "
    "3rem;background:var(--page);color:var(--ink);"
    "font:16px/1.5 system-ui,sans-serif;overflow-wrap:break-word}"
    "h1{margin:0;font-size:1.7rem}h2{margin:0 0 .4rem;font-size:1.05rem}"
    "header{display:flex;flex-wrap:wrap;gap:.4rem 1rem;align-items:center}"
    ".verdict{padding:.15rem "
    ".8rem;border-radius:1rem;font-weight:700;color:#fff;background:#a85a00}"
    ".verdict.fair{background:#16794f}.lead{font-size:1.15rem}footer,dt,th{color:var(--muted)}"
    "dl,.charts{display:grid;gap:.75rem;margin:1rem 0}"
    "dl{grid-template-columns:repeat(auto-fit,minmax(min(14rem,100%),1fr))}"
    ".charts{grid-template-columns:repeat(auto-fill,minmax(min(26rem,100%),1fr))}"
    "dl>div,figure,section{margin:0;padding:.75rem 1rem;background:var(--card);border:1px solid "
    "var(--line);"
    "border-radius:.75rem}section{margin:1rem 0;overflow-x:auto}"
    "dt{font-size:.85rem}dd{margin:0;font-weight:600}svg{display:block;width:100%}"
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}"
    "th,td{padding:.3rem .6rem;text-align:left}th{font-size:.85rem}td{border-top:1px solid "
    "var(--line)}"
    ".number{text-align:right;white-space:nowrap}"
    ".warning{padding:.5rem 1rem;border-left:4px solid "
    "#e09a1a;border-radius:.4rem;background:#e09a1a22}";

static void add_element(pl_buf *out, const char *tag, const char *class_name, const char *text) {
    pl_buf_format(out, "<%s", tag);
    if (class_name) pl_buf_format(out, " class=\"%s\"", class_name);
    pl_buf_char(out, '>');
    pl_buf_html(out, text);
    pl_buf_format(out, "</%s>", tag);
}

static void add_table(const pl_block *table, pl_buf *out) {
    if (table->cells.count <= table->columns) return;
    bool *numeric = PL_NEW(out->arena, bool, table->columns);
    pl_buf_text(out, "<section>");
    add_element(out, "h2", NULL, table->title);
    pl_buf_text(out, "<table>");
    for (int i = 0; i < table->cells.count; i++) {
        if (i < table->columns) numeric[i] = pl_column_is_numeric(table, i);
        if (i % table->columns == 0) pl_buf_text(out, "\n<tr>");
        add_element(out, i < table->columns ? "th" : "td",
                    numeric[i % table->columns] ? "number" : NULL, table->cells.items[i]);
    }
    pl_buf_text(out, "</table></section>\n");
}

static void add_block(const pl_block *block, pl_buf *out) {
    switch (block->type) {
    case PL_BLOCK_FACT:
        pl_buf_text(out, "<div>");
        add_element(out, "dt", NULL, block->title);
        add_element(out, "dd", NULL, block->text);
        pl_buf_text(out, "</div>");
        break;
    case PL_BLOCK_CHART:
        pl_buf_text(out, "<figure>");
        pl_chart_svg(block->chart, out);
        pl_buf_text(out, "</figure>");
        break;
    case PL_BLOCK_TABLE: add_table(block, out); break;
    default: add_element(out, "p", block->type == PL_BLOCK_WARNING ? "warning" : NULL, block->text);
    }
    pl_buf_char(out, '\n');
}

// Facts that follow each other share a grid, and so do charts.
static void add_blocks(const pl_report *report, pl_buf *out) {
    for (int i = 0; i < report->blocks.count; i++) {
        const pl_block *block = &report->blocks.items[i];
        bool is_fact = block->type == PL_BLOCK_FACT,
             grouped = is_fact || block->type == PL_BLOCK_CHART;
        if (grouped && (i == 0 || block[-1].type != block->type)) {
            pl_buf_text(out, is_fact ? "<dl>" : "<div class=\"charts\">");
        }
        add_block(block, out);
        if (grouped && (i == report->blocks.count - 1 || block[1].type != block->type)) {
            pl_buf_text(out, is_fact ? "</dl>\n" : "</div>\n");
        }
    }
}

static void add_advice(const pl_report *report, pl_buf *out) {
    if (report->advice.count == 0) return;
    pl_buf_text(out, "<h2>What to change, the most important first</h2>\n<ol>");
    for (int i = 0; i < report->advice.count; i++) {
        const pl_advice *advice = &report->advice.items[i];
        pl_buf_text(out, "<li>");
        add_element(out, "code", NULL, pl_advice_place(out->arena, advice));
        add_element(out, "p", NULL, advice->text);
        pl_buf_text(out, "</li>\n");
    }
    pl_buf_text(out, "</ol>\n");
}

void pl_report_html(const pl_report *report, const pl_game *game, pl_buf *out) {
    pl_buf_text(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" "
                     "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<link rel=\"icon\" href=\"data:,\">\n");
    add_element(out, "title", NULL, pl_format(out->arena, "Playtest: %s", game->info.title));
    pl_buf_format(out, "\n<style>%s</style>\n<header>", style);
    add_element(out, "h1", NULL, game->info.title);
    add_element(out, "span", report->fair ? "verdict fair" : "verdict", report->verdict);
    pl_buf_text(out, "</header>\n<main>\n");
    if (report->headline) add_element(out, "p", "lead", report->headline);
    pl_block levels = pl_levels_table(report);
    if (report->levels.count > 1) add_table(&levels, out);
    add_blocks(report, out);
    add_advice(report, out);
    pl_buf_format(out, "</main>\n<footer>Played by Playloom's %s bot.</footer>\n</html>\n",
                  report->bot);
}
