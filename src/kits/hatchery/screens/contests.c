// The contests tab, and the screen on which one is watched.
#include "kits/hatchery/rules/contest.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/wording.h"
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
    PL_BEGIN(screen->ui, PL_TABS, .key = "leagues", .style = "pills",
             .label = HATCH_SAY(screen, SAY_CONTEST_LEAGUE));
    for (int i = 0; i < settings->leagues.count; i++) {
        PL_ADD(screen->ui, PL_BUTTON, .key = pl_format(screen->arena, "league-%d", i + 1),
               .text = settings->leagues.items[i].shown, .selected = i == chosen,
               .command = pl_format(screen->arena, "@set league %d", i));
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
    PL_BEGIN(ui, PL_PANEL, .key = pl_format(screen->arena, "event-%s", event->id),
             .style = "card event");
    PL_ADD(ui, PL_LABEL, .level = 3, .style = "entry", .picture = event->picture,
           .text = event->name,
           .detail = hatch_weights_text(screen->content, screen->ui->words, event));
    if (*event->desc) pl_ui_label(ui, "small muted desc", event->desc);
    pl_ui_panel(ui, "row small");
    static const int phrases[] = {SAY_CONTEST_LONG_SHOT, SAY_CONTEST_FAIR_CHANCE,
                                  SAY_CONTEST_FAVOURITE};
    PL_UI_SAY(ui, PL_NAMES("odds bad", "odds warn", "odds good")[odds], phrases[odds]);
    hatch_price_tags(screen, hatch_prize_for(event, 1), level->prizes);
    pl_ui_end(ui);
    const char *blocked = hatch_blocks_entering(screen->state, screen->ui->words, creature, event);
    if (!blocked) blocked = hatch_blocks_payment(screen->state, screen->ui->words, event->fee, 1);
    hatch_priced_button(
        screen,
        &(pl_widget){.key = pl_format(screen->arena, "enter-%s", event->id),
                     .style = "buy",
                     .text = HATCH_SAY(screen, SAY_CONTEST_ENTER),
                     .disabled = blocked,
                     .label = HATCH_SAY(screen, SAY_CONTEST_ENTER_LABEL, {"name", event->name}),
                     .command = pl_format(screen->arena, "compete c%d %s %d", creature->number,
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
        PL_ADD(ui, PL_LABEL, .level = 2, .text = HATCH_SAY(screen, SAY_CONTEST_NONE),
               .detail = HATCH_SAY(screen, SAY_CONTEST_NONE_HELP));
        pl_ui_end(ui);
        return;
    }
    pl_ui_panel(ui, "card");
    hatch_roster(screen);
    hatch_stat_chips(screen, creature->stats);
    PL_ADD(ui, PL_METER, .key = "rest", .style = "met",
           .picture = screen->content->needs[HATCH_REST].picture,
           .text =
               HATCH_SAY(screen, SAY_CONTEST_REST,
                         {"name", hatch_pet_name(screen->state, screen->ui->words, creature)},
                         {"need", hatch_need_name(screen->content, screen->ui->words, HATCH_REST)}),
           .max = 100, .value = (int)hatch_need_level(creature, HATCH_REST));
    pl_ui_end(ui);
    int league = add_leagues(screen, creature);
    pl_ints events = {0}; // the best odds first
    for (int odds = 2; odds >= 0; odds--) {
        for (int i = 0; i < screen->content->competitions.count; i++) {
            if (odds_of(screen, &screen->content->competitions.items[i], creature, league) == odds)
                *PL_PUSH(screen->arena, events) = i;
        }
    }
    pl_pager pager = hatch_page(screen, events.count);
    pl_ui_panel(ui, "cards events");
    for (int i = pager.first; i < pager.end; i++)
        add_event(screen, &screen->content->competitions.items[events.items[i]], creature, league);
    pl_ui_end(ui);
    pl_ui_pager(ui, pager);
}

static void add_standing(const hatch_screen *screen, const hatch_contest *contest,
                         const hatch_runner *runner) {
    const hatch_content *content = screen->content;
    PL_BEGIN(screen->ui, PL_PANEL, .key = pl_format(screen->arena, "place-%d", runner->place),
             .style = runner->entry >= 0 ? "standing own" : "standing");
    PL_ADD(screen->ui, PL_LABEL, .style = "grow",
           .picture = hatch_creature_picture(screen->arena, &content->species.items[runner->kind],
                                             &(hatch_pose){.number = runner->number}),
           .text = HATCH_SAY(screen, SAY_RACE_STANDING, {"n", .number = runner->place},
                             {"name", hatch_runner_name(content, screen->ui->words, runner)}),
           .detail = *runner->owner ? runner->owner : NULL);
    if (runner->entry >= 0) {
        hatch_price_tags(
            screen, hatch_prize_for(&content->competitions.items[contest->event], runner->place),
            hatch_league_of(content, contest)->prizes);
    }
    pl_ui_text(screen->ui, "muted small", "%s",
               hatch_result_text(content, screen->ui->words, contest, runner));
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
    pl_ui_text(ui, "badge", "%s", hatch_league_of(screen->content, contest)->shown);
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
        PL_ADD(ui, PL_BUTTON, .key = "skip", .text = HATCH_SAY(screen, SAY_RACE_SKIP),
               .command = "@finish", .shortcut = "Escape");
    } else {
        if (!ui->screen.reduced_motion)
            PL_ADD(ui, PL_BUTTON, .key = "watch-again", .text = HATCH_SAY(screen, SAY_RACE_AGAIN),
                   .command = "@again");
        PL_ADD(ui, PL_BUTTON, .key = "leave", .style = "primary",
               .text = HATCH_SAY(screen, SAY_GAME_DONE), .command = "@leave", .shortcut = "Escape");
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}
