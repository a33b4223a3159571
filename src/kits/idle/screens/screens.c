// The page as a whole, and the words that its parts share.
#include "base/hash.h"
#include "kits/idle/screens/parts.h"

#include <math.h>
#include <string.h>

enum { SHOWN_AT_FIRST = 40, THREE_COLUMNS_PIXELS = 980, MAX_CARDS_WITHOUT_TABS = 7 };

const char *idle_amount_words(const idle_screen *s, double amount) {
    return pl_words_amount(s->arena, amount, PL_ROUND_NEAREST);
}

const char *idle_signed_words(const idle_screen *s, double amount) {
    return pl_format(s->arena, "%s%s", amount < 0 ? "−" : "+", idle_amount_words(s, fabs(amount)));
}

const char *idle_gain_words(const idle_screen *s, pl_amounts amounts, double times) {
    pl_buf out = {.arena = s->arena};
    for (int i = 0; i < amounts.count; i++) {
        pl_buf_format(&out, "%s%s %s", i ? ", " : "",
                      idle_signed_words(s, idle_times(amounts.items[i].value, times)),
                      s->game->resources.items[amounts.items[i].key.index].name);
    }
    return pl_buf_string(&out);
}

const char *idle_item_key(const idle_screen *s, int item) {
    static const char *const verbs[] = {"click", "craft", "buy", "buy"};
    const idle_item *it = &s->game->items.items[item];
    return pl_format(s->arena, "%s-%s", verbs[it->kind], it->id);
}

int idle_most_shown(const idle_screen *s, const char *list) {
    return pl_view_get_int(s->ui->view, pl_format(s->arena, "shown-%s", list), SHOWN_AT_FIRST);
}

void idle_offer_more(const idle_screen *s, const char *list, int count) {
    int shown = idle_most_shown(s, list);
    if (count <= shown) return;
    PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "more-%s", list), .style = "quiet",
           .text = pl_format(s->arena, "Show more (%d left)", count - shown),
           .command = pl_format(s->arena, "@set shown-%s %d", list, shown + SHOWN_AT_FIRST));
}

// A game without a theme gets a palette by its id, so that two games seldom look alike.
static void dress(const idle_screen *s) {
    const idle_theme *theme = &s->game->theme;
    const char *palette = theme->palette, *id = s->ui->game->info.id;
    if (pl_text_empty(palette)) {
        int count = 0;
        while (idle_palettes[count]) count++;
        palette = idle_palettes[pl_hash_text(id) % (unsigned)PL_MAX(1, count)];
    }
    s->ui->root->style = pl_format(s->arena, "palette-%s", palette);
    if (!pl_text_empty(theme->accent)) {
        s->ui->root->vars = pl_format(s->arena, "--own-accent:%s", theme->accent);
    }
}

// Where the cards would make one long column, each kind gets a tab, which counts what is ready.
// Gives the open one, or IDLE_KINDS if there are no tabs.
static idle_kind draw_tabs(const idle_screen *s) {
    static const idle_kind kinds[] = {IDLE_BUILDING, IDLE_CRAFT, IDLE_UPGRADE};
    int width = s->ui->screen.width, known[IDLE_KINDS] = {0}, ready[IDLE_KINDS] = {0}, all = 0;
    for (int i = s->game->first[IDLE_CRAFT]; i < s->game->items.count; i++) {
        idle_kind kind = s->game->items.items[i].kind;
        known[kind] += s->state->holdings[i].visible;
        all += s->state->holdings[i].visible;
        ready[kind] += idle_obstacle_to(s->state, i) == IDLE_READY;
    }
    bool is_narrow = width > 0 && width < THREE_COLUMNS_PIXELS;
    if (!is_narrow || all <= MAX_CARDS_WITHOUT_TABS) return IDLE_KINDS;
    idle_kind open = IDLE_KINDS;
    for (int i = 0; i < PL_COUNT(kinds); i++) {
        bool is_chosen = pl_view_is(s->ui->view, "tab", idle_kind_names[kinds[i]]);
        if (known[kinds[i]] && (is_chosen || open == IDLE_KINDS)) open = kinds[i];
    }
    PL_BEGIN(s->ui, PL_TABS, .key = "tabs", .style = "kinds");
    for (int i = 0; i < PL_COUNT(kinds); i++) {
        idle_kind kind = kinds[i];
        if (!known[kind]) continue;
        PL_ADD(s->ui, PL_BUTTON, .key = pl_format(s->arena, "tab-%s", idle_kind_names[kind]),
               .text = idle_headings[kind], .selected = kind == open,
               .detail = ready[kind] ? pl_words_whole(s->arena, ready[kind]) : NULL,
               .command = pl_format(s->arena, "@set tab %s", idle_kind_names[kind]));
    }
    pl_ui_end(s->ui);
    return open;
}

static void draw_columns(const idle_screen *s) {
    pl_ui *ui = s->ui;
    PL_BEGIN(ui, PL_PANEL, .key = "columns", .style = "columns");
    pl_ui_panel(ui, "column first");
    idle_draw_stocks(s);
    idle_draw_items(s, IDLE_ACTION);
    pl_ui_end(ui);
    pl_ui_panel(ui, "column second");
    idle_kind open = draw_tabs(s);
    bool shows_all = open == IDLE_KINDS;
    idle_draw_items(s, shows_all ? IDLE_BUILDING : open);
    pl_ui_end(ui);
    pl_ui_panel(ui, "column third");
    if (shows_all) idle_draw_items(s, IDLE_CRAFT);
    if (shows_all) idle_draw_items(s, IDLE_UPGRADE);
    idle_draw_trips(s); // under the cards, which would jump as trips come and go
    idle_draw_log(s);
    pl_ui_end(ui);
    pl_ui_end(ui);
}

void idle_draw(const void *any_state, pl_ui *ui) {
    const idle_state *state = any_state;
    idle_screen s = {ui, ui->arena, state->game, state, ui->view->kit, idle_look(state, ui->arena)};
    idle_notice_changes(&s);
    dress(&s);
    idle_draw_header(&s);
    idle_draw_dangers(&s);
    draw_columns(&s);
    if (s.view->has_news)
        idle_draw_absence(&s);
    else if (state->status != PL_PLAYING)
        idle_draw_ending(&s);
    idle_draw_breakdown(&s);
    if (state->status != PL_PLAYING) ui->frames_per_second = 1;
}

void idle_input(pl_session *session, const pl_command *command) {
    idle_view *view = session->view.kit;
    if (pl_text_is(command->verb, "read")) view->has_news = false;
}

// The player reads why time stopped before it runs again.
bool idle_paused(const pl_session *session) {
    const idle_view *view = session->view.kit;
    const idle_state *state = session->state;
    bool noticed = view->of == state && view->absence.serial == state->absence.serial;
    if (!noticed && idle_stopped_early(&state->absence)) return true;
    return view->has_news && idle_stopped_early(&view->absence);
}

void idle_assets(const void *content, pl_arena *arena, pl_texts *names) {
    const idle_game *game = content;
    idle_icons icons = idle_choose_icons(game, arena);
    *PL_PUSH(arena, *names) = icons.game;
    for (int r = 0; r < game->resources.count; r++) *PL_PUSH(arena, *names) = icons.resources[r];
    for (int i = 0; i < game->items.count; i++) *PL_PUSH(arena, *names) = icons.items[i];
    for (int i = 0; i < game->calendar.seasons.count; i++) {
        if (icons.seasons[i]) *PL_PUSH(arena, *names) = icons.seasons[i];
    }
}
