// The page as a whole.
#include "base/hash.h"
#include "kits/idle/screens/parts.h"

enum { THREE_COLUMNS_PIXELS = 980, MAX_CARDS_WITHOUT_TABS = 7 };

const char *idle_item_key(const idle_screen *s, int item) {
    const idle_item *it = &s->game->items.items[item];
    return pl_format(s->arena, "%s-%s", idle_verb_for(it), it->id);
}

const char *idle_say_copies(const idle_screen *s, const char *name, int64_t count) {
    return count > 1 ? PL_SAY(s->words, SAY_COPIES, {"name", name}, {"n", .number = (double)count})
                     : name;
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

static bool is_narrow(const idle_screen *s) {
    return s->ui->screen.width > 0 && s->ui->screen.width < THREE_COLUMNS_PIXELS;
}

// Each group has a tab, and so has each kind where its cards would make one long column. A tab
// counts what is ready. False if there are no tabs.
static bool draw_tabs(const idle_screen *s) {
    static const idle_kind kinds[] = {IDLE_BUILDING, IDLE_CRAFT, IDLE_UPGRADE};
    static const int place_of_kind[] = {-1, 1, 0, 2};
    int groups = s->game->groups.count, count = groups + PL_COUNT(kinds), all = 0;
    int *known = PL_NEW(s->arena, int, count), *ready = PL_NEW(s->arena, int, count);
    for (int i = 0; i < s->game->items.count; i++) {
        const idle_item *item = &s->game->items.items[i];
        if (!s->state->holdings[i].visible || (item->tab < 0 && item->kind == IDLE_ACTION))
            continue;
        int place = item->tab >= 0 ? item->tab : groups + place_of_kind[item->kind];
        known[place]++;
        all++;
        ready[place] += idle_obstacle_to(s->state, i) == IDLE_READY;
    }
    if (groups == 0 && (!is_narrow(s) || all <= MAX_CARDS_WITHOUT_TABS)) return false;
    idle_list *lists = PL_NEW(s->arena, idle_list, count);
    pl_tab *tabs = PL_NEW(s->arena, pl_tab, count);
    for (int i = 0; i < count; i++) {
        lists[i] =
            i < groups ? (idle_list){.tab = i} : (idle_list){.tab = -1, .kind = kinds[i - groups]};
        tabs[i] = (pl_tab){.id = idle_list_id(s, lists[i]),
                           .text = idle_list_heading(s, lists[i]),
                           .detail = ready[i] ? pl_say_whole(s->words, ready[i]) : NULL,
                           .hidden = !known[i]};
    }
    int open = pl_ui_tabs(s->ui, "tab", "kinds", tabs, count);
    if (open >= 0) idle_draw_list(s, lists[open]);
    return true;
}

static void draw_kind(const idle_screen *s, idle_kind kind) {
    idle_draw_list(s, (idle_list){.tab = -1, .kind = kind});
}

static void draw_columns(const idle_screen *s) {
    pl_ui *ui = s->ui;
    PL_BEGIN(ui, PL_PANEL, .key = "columns", .style = "columns");
    pl_ui_panel(ui, "column first");
    idle_draw_stocks(s);
    draw_kind(s, IDLE_ACTION);
    pl_ui_end(ui);
    pl_ui_panel(ui, "column second");
    bool has_tabs = draw_tabs(s);
    if (!has_tabs) draw_kind(s, IDLE_BUILDING);
    pl_ui_end(ui);
    pl_ui_panel(ui, "column third");
    if (!has_tabs) draw_kind(s, IDLE_CRAFT);
    if (!has_tabs) draw_kind(s, IDLE_UPGRADE);
    idle_draw_prestige(s);
    idle_draw_trips(s); // under the cards, which would jump as trips come and go
    idle_draw_log(s);
    pl_ui_end(ui);
    pl_ui_end(ui);
}

// These lie over the page, so that no card moves when one comes. On a narrow screen an event would
// cover the cards, so it waits behind a button.
static void draw_alerts(const idle_screen *s) {
    pl_ui *ui = s->ui;
    const idle_state *state = s->state;
    const pl_story_state *story = &state->story;
    PL_BEGIN(ui, PL_PANEL, .key = "alerts", .style = "alerts");
    if (story->waiting >= 0 && idle_goes_on(state)) {
        const pl_story_event *event = &s->game->story.events.items[story->waiting];
        const char *mark = pl_format(s->arena, "%d-%lld", story->waiting,
                                     (long long)story->events[story->waiting].times);
        bool is_open = is_narrow(s) == pl_view_is(ui->view, "event", mark);
        const char *flip = pl_view_is(ui->view, "event", mark)
                               ? "@set event"
                               : pl_format(s->arena, "@set event %s", mark);
        if (is_open) pl_ui_story_event(ui, story, state);
        PL_ADD(ui, PL_BUTTON, .key = "show-event", .style = is_open ? "fold" : "primary call",
               .command = flip, .picture = is_open ? NULL : event->picture,
               .text = is_open ? PL_SAY(s->words, SAY_LATER) : event->title);
    }
    idle_draw_dangers(s);
    if (!idle_goes_on(state) && pl_view_is(ui->view, "ending", "read")) {
        PL_ADD(ui, PL_BUTTON, .key = "show-ending", .style = "primary", .command = "@set ending",
               .text =
                   PL_SAY(s->words, state->status == PL_WON ? PL_SAY_SEE_WIN : PL_SAY_SEE_LOSS));
    }
    pl_ui_end(ui);
}

void idle_draw(const void *any_state, pl_ui *ui) {
    const idle_state *state = any_state;
    idle_screen s = {.ui = ui,
                     .arena = ui->arena,
                     .words = ui->words,
                     .game = state->game,
                     .state = state,
                     .view = ui->view->kit,
                     .outlook = idle_look(state, ui->arena)};
    idle_notice_changes(&s);
    pl_ui_story_news(ui, &state->story);
    dress(&s);
    idle_draw_header(&s);
    draw_alerts(&s);
    idle_draw_goal(&s);
    draw_columns(&s);
    if (state->news.unread) {
        idle_draw_absence(&s);
    } else if (state->status != PL_PLAYING) {
        idle_draw_ending(&s);
    }
    idle_draw_breakdown(&s);
    pl_ui_achievements_dialog(ui, &state->story, state);
    if (!idle_goes_on(state)) ui->frames_per_second = 1;
}

void idle_input(pl_session *session, const pl_command *command) {
    if (!pl_text_is(command->verb, "read")) return;
    idle_forget_news(session->state);
    session->revision++;
}

// The player reads why time stopped before it runs again.
bool idle_paused(const pl_session *session) {
    const idle_news *news = &((const idle_state *)session->state)->news;
    return news->unread && idle_stopped_early(news->stop);
}

void idle_assets(const void *content, pl_arena *arena, pl_texts *names) {
    const idle_game *game = content;
    idle_icons icons = idle_choose_icons(game, arena);
    *PL_PUSH(arena, *names) = icons.game;
    if (game->prestige.picture) *PL_PUSH(arena, *names) = game->prestige.picture;
    pl_story_assets(&game->story, arena, names);
    for (int r = 0; r < game->resources.count; r++) *PL_PUSH(arena, *names) = icons.resources[r];
    for (int i = 0; i < game->items.count; i++) *PL_PUSH(arena, *names) = icons.items[i];
    for (int i = 0; i < game->calendar.seasons.count; i++) {
        if (icons.seasons[i]) *PL_PUSH(arena, *names) = icons.seasons[i];
    }
}
