// The contests tab, and the screen on which one is watched.
#include "kits/hatchery/screens/sports.h"

// The highest league in which it has a fair chance at something.
static int league_for(const hatch_content *content, const hatch_pet *creature) {
    double best = 0;
    for (int i = 0; i < content->competitions.count; i++) {
        double rating = hatch_rating(&content->competitions.items[i], creature->stats);
        best = PL_MAX(best, rating);
    }
    return hatch_league_for(content, best);
}

// Gives the one that is chosen.
static int add_leagues(const hatch_screen *screen, const hatch_pet *creature) {
    const hatch_settings *settings = &screen->content->settings;
    int chosen = pl_view_get_int(screen->ui->view, "league", league_for(screen->content, creature));
    chosen = PL_CLAMP(chosen, 0, settings->leagues.count - 1);
    PL_BEGIN(screen->ui, PL_TABS, .key = "leagues", .style = "pills", .label = "League");
    for (int i = 0; i < settings->leagues.count; i++) {
        PL_ADD(screen->ui, PL_BUTTON, .key = HATCH_TEXT(screen, "league-%d", i + 1),
               .text = settings->leagues.items[i].name, .selected = i == chosen,
               .command = HATCH_TEXT(screen, "@set league %d", i));
    }
    pl_ui_end(screen->ui);
    return chosen;
}

// From 0, a long shot, to 2, the favourite.
static int odds_of(const hatch_screen *screen, const hatch_competition *event,
                   const hatch_pet *creature, int league) {
    double rating = hatch_rating(event, creature->stats),
           rivals = screen->content->settings.leagues.items[league].rivals;
    return (rating >= 0.85 * rivals) + (rating >= 1.1 * rivals);
}

static void add_event(const hatch_screen *screen, const hatch_competition *event,
                      const hatch_pet *creature, int league) {
    pl_ui *ui = screen->ui;
    const hatch_league *level = &screen->content->settings.leagues.items[league];
    int odds = odds_of(screen, event, creature, league);
    PL_BEGIN(ui, PL_PANEL, .key = HATCH_TEXT(screen, "event-%s", event->id), .style = "card event");
    PL_ADD(ui, PL_LABEL, .level = 3, .style = "entry", .picture = event->picture,
           .text = event->name, .detail = hatch_weights_text(screen->arena, event));
    pl_ui_panel(ui, "row small");
    pl_ui_text(ui, PL_NAMES("odds bad", "odds warn", "odds good")[odds], "%s",
               PL_NAMES("Long shot", "Fair chance", "Favourite")[odds]);
    hatch_price_tags(screen, hatch_prize_for(event, 1), level->prizes);
    pl_ui_end(ui);
    const char *blocked = hatch_blocks_entering(screen->state, screen->voice, creature, event);
    if (!blocked) blocked = hatch_blocks_payment(screen->state, screen->voice, event->fee, 1);
    hatch_priced_button(
        screen,
        &(pl_widget){.key = HATCH_TEXT(screen, "enter-%s", event->id),
                     .style = "buy",
                     .text = "Enter",
                     .disabled = blocked,
                     .label = HATCH_TEXT(screen, "Enter %s", event->name),
                     .command = HATCH_TEXT(screen, "compete c%d %s %d", creature->number,
                                           hatch_quoted(screen, event->id), league + 1)},
        event->fee, 1);
    pl_ui_end(ui);
}

void hatch_contest_tab(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_pet *creature = hatch_selected_creature(screen);
    if (!creature) {
        PL_BEGIN(ui, PL_PANEL, .style = "card centre");
        PL_ADD(ui, PL_PICTURE, .style = "portrait", .picture = "builtin:trophy");
        PL_ADD(
            ui, PL_LABEL, .level = 2, .text = "Hatch a champion first",
            .detail =
                "Creatures race, swim, lift and puzzle with the stats that they were born with.");
        pl_ui_end(ui);
        return;
    }
    pl_ui_panel(ui, "card");
    hatch_roster(screen);
    hatch_stat_chips(screen, creature->stats);
    PL_ADD(ui, PL_METER, .key = "rest", .style = "met", .picture = hatch_need_pictures[HATCH_REST],
           .text = HATCH_TEXT(screen, "%s's rest", creature->name), .max = 100,
           .value = (int)hatch_need_level(creature, HATCH_REST));
    pl_ui_end(ui);
    int league = add_leagues(screen, creature);
    hatch_pager pager = hatch_begin_paging(screen);
    pl_ui_panel(ui, "cards events");
    for (int odds = 2; odds >= 0; odds--) {
        for (int i = 0; i < screen->content->competitions.count; i++) {
            const hatch_competition *event = &screen->content->competitions.items[i];
            if (odds_of(screen, event, creature, league) != odds || !hatch_is_on_page(&pager))
                continue;
            add_event(screen, event, creature, league);
        }
    }
    pl_ui_end(ui);
    hatch_end_paging(screen, &pager);
}

static void add_standing(const hatch_screen *screen, const hatch_contest *contest,
                         const hatch_runner *runner) {
    const hatch_content *content = screen->content;
    PL_BEGIN(screen->ui, PL_PANEL, .key = HATCH_TEXT(screen, "place-%d", runner->place),
             .style = runner->entry >= 0 ? "standing own" : "standing");
    PL_ADD(screen->ui, PL_LABEL, .style = "grow",
           .picture = hatch_creature_picture(screen->arena, &content->species.items[runner->kind],
                                             &(hatch_pose){.number = runner->number}),
           .text = HATCH_TEXT(screen, "%d. %s%s%s", runner->place, runner->name,
                              *runner->owner ? " · " : "", runner->owner));
    if (runner->entry >= 0) {
        hatch_price_tags(
            screen, hatch_prize_for(&content->competitions.items[contest->event], runner->place),
            content->settings.leagues.items[contest->league].prizes);
    }
    pl_ui_text(screen->ui, "muted small", "%s",
               hatch_result_text(content, screen->arena, contest, runner));
    pl_ui_end(screen->ui);
}

void hatch_contest_screen(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_contest *contest = &screen->view->contest;
    const hatch_competition *event = &screen->content->competitions.items[contest->event];
    bool racing = screen->view->show == HATCH_SHOW_RACING && !ui->screen.reduced_motion;
    ui->frames_per_second = 1; // the page plays the steps by itself
    PL_BEGIN(ui, PL_PANEL, .key = "contest", .style = "arena contest");
    pl_ui_panel(ui, "arena-bar");
    PL_ADD(ui, PL_LABEL, .level = 1, .style = "grow", .picture = event->picture,
           .text = event->name);
    pl_ui_text(ui, "badge", "%s", screen->content->settings.leagues.items[contest->league].name);
    pl_ui_end(ui);
    PL_ADD(ui, PL_STAGE, .key = "track", .style = "track", .label = event->name,
           .stage = hatch_draw_contest(screen, contest, racing));
    PL_BEGIN(ui, PL_PANEL, .key = "standings", .style = "standings", .live = true);
    for (int place = 1; place <= contest->count && !racing; place++) {
        for (int i = 0; i < contest->count; i++) {
            if (contest->runners[i].place == place)
                add_standing(screen, contest, &contest->runners[i]);
        }
    }
    pl_ui_end(ui);
    pl_ui_panel(ui, "row centre");
    if (racing) {
        PL_ADD(ui, PL_BUTTON, .key = "skip", .text = "Skip to the result", .command = "@finish",
               .shortcut = "Escape");
    } else {
        if (!ui->screen.reduced_motion)
            PL_ADD(ui, PL_BUTTON, .key = "watch-again", .text = "Watch again", .command = "@again");
        PL_ADD(ui, PL_BUTTON, .key = "leave", .style = "primary", .text = "Done",
               .command = "@leave", .shortcut = "Escape");
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}
