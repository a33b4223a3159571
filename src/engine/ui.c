#include "engine/ui.h"

#include "engine/session.h"

#include <string.h>

pl_widget *pl_ui_add(pl_ui *ui, const pl_widget *widget) {
    pl_widget *added = pl_copy(ui->arena, widget, sizeof *widget);
    pl_widget *parent = ui->open;
    added->parent = parent;
    added->first = added->last = added->next = NULL;
    if (parent->last) {
        parent->last->next = added;
    } else {
        parent->first = added;
    }
    parent->last = added;
    return added;
}

pl_widget *pl_ui_begin(pl_ui *ui, const pl_widget *widget) {
    ui->open = pl_ui_add(ui, widget);
    return ui->open;
}

void pl_ui_end(pl_ui *ui) {
    if (ui->open->parent) ui->open = ui->open->parent;
}

pl_widget *pl_ui_panel(pl_ui *ui, const char *style) {
    return PL_BEGIN(ui, PL_PANEL, .style = style);
}

pl_widget *pl_ui_text(pl_ui *ui, const char *style, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *text = pl_vformat(ui->arena, format, args);
    va_end(args);
    return PL_ADD(ui, PL_LABEL, .style = style, .text = text);
}

pl_widget *pl_ui_label(pl_ui *ui, const char *style, const char *text) {
    return PL_ADD(ui, PL_LABEL, .style = style, .text = text);
}

void pl_ui_after(pl_ui *ui, const char *key, double seconds, const char *command) {
    *PL_PUSH(ui->arena, ui->timers) = (pl_timer){key, command, seconds};
}

pl_ui *pl_ui_build_for(pl_session *session, pl_arena *arena, const pl_screen *screen) {
    const pl_kit *kit = session->game->kit;
    pl_ui *ui = PL_NEW(arena, pl_ui, 1);
    *ui = (pl_ui){
        .arena = arena,
        .words = pl_words_of(session->game, arena),
        .game = session->game,
        .view = &session->view,
        .session = session,
        .screen = *screen,
        .frames_per_second = kit->clock.frames_per_second,
        .root = PL_NEW(arena, pl_widget, 1),
    };
    ui->open = ui->root;
    session->view.seconds = screen->seconds;
    if (kit->view) kit->view(session->state, ui);
    return ui;
}

pl_ui *pl_ui_build(pl_session *session, pl_arena *arena) {
    return pl_ui_build_for(session, arena, &(pl_screen){0});
}

// The widget after this one in reading order.
static const pl_widget *following(const pl_widget *widget) {
    if (widget->first) return widget->first;
    while (widget && !widget->next) widget = widget->parent;
    return widget ? widget->next : NULL;
}

const pl_widget *pl_ui_find(const pl_ui *ui, const char *key) {
    for (const pl_widget *widget = ui->root; widget; widget = following(widget)) {
        if (pl_text_is(widget->key, key)) return widget;
    }
    return NULL;
}

bool pl_ui_shows(const pl_ui *ui, const char *text) {
    for (const pl_widget *widget = ui->root; widget; widget = following(widget)) {
        const char *texts[] = {widget->text,    widget->detail,   widget->label,
                               widget->tooltip, widget->disabled, widget->value_text};
        for (int i = 0; i < PL_COUNT(texts); i++) {
            if (texts[i] && strstr(texts[i], text)) return true;
        }
    }
    return false;
}
