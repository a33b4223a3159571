// Pagers and tabs.
#include "engine/parts.h"
#include "engine/words/phrases.h"

pl_pager pl_ui_page(const pl_ui *ui, const char *name, int count, int size) {
    int page = pl_view_get_int(ui->view, pl_format(ui->arena, "page-%s", name), 0);
    int first = PL_CLAMP(page, 0, PL_MAX(0, count - 1) / size) * size;
    return (pl_pager){.name = name,
                      .count = count,
                      .size = size,
                      .first = first,
                      .end = PL_MIN(count, first + size)};
}

static void add_step(pl_ui *ui, pl_pager pager, int step) {
    int first = pager.first + step * pager.size;
    if (first < 0 || first >= pager.count) {
        pl_ui_label(ui, "step", "");
        return;
    }
    PL_ADD(ui, PL_BUTTON,
           .key = pl_format(ui->arena, "%s-%s", step < 0 ? "previous" : "next", pager.name),
           .style = "step quiet",
           .text = PL_SAY(ui->words, step < 0 ? PL_SAY_PREVIOUS : PL_SAY_NEXT),
           .command = pl_format(ui->arena, "@set page-%s %d", pager.name, first / pager.size));
}

void pl_ui_pager(pl_ui *ui, pl_pager pager) {
    if (pager.count <= pager.size) return;
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(ui->arena, "pager-%s", pager.name), .style = "pager");
    add_step(ui, pager, -1);
    PL_UI_SAY(ui, "muted small", pager.has_no_total ? PL_SAY_OPEN_RANGE : PL_SAY_RANGE,
              {"first", .number = pager.first + 1}, {"last", .number = pager.end},
              {"total", .number = pager.count});
    add_step(ui, pager, 1);
    pl_ui_end(ui);
}

int pl_ui_tabs(pl_ui *ui, const char *name, const char *style, const pl_tab *tabs, int count) {
    int open = -1, shown = 0;
    for (int i = 0; i < count; i++) {
        if (tabs[i].hidden) continue;
        if (shown++ == 0 || pl_view_is(ui->view, name, tabs[i].id)) open = i;
    }
    if (shown < 2) return open;
    PL_BEGIN(ui, PL_TABS, .key = pl_format(ui->arena, "%ss", name), .style = style);
    for (int i = 0; i < count; i++) {
        if (tabs[i].hidden) continue;
        PL_ADD(ui, PL_BUTTON, .key = pl_format(ui->arena, "%s-%s", name, tabs[i].id),
               .text = tabs[i].text, .picture = tabs[i].picture, .detail = tabs[i].detail,
               .selected = i == open,
               .command = pl_format(ui->arena, "@set %s %s", name,
                                    pl_command_quote(ui->arena, tabs[i].id)));
    }
    pl_ui_end(ui);
    return open;
}
