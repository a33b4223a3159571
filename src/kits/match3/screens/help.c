// The help card, and its chapters on the journey.
#include "kits/match3/screens/help.h"
#include "engine/parts.h"

static void trials(const m3_screen *screen) {
    const m3_content *content = screen->content;
    int difficulty = screen->journey->difficulty;
    m3_paragraph(screen, NULL,
                 M3_SAY(screen, SAY_CODEX_TRIALS_INTRO, {"n", .number = M3_TRIAL_LAPIS}));
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_TRIAL_SWAPS_ONLY));
    pl_widget *intro = M3_ADD(screen, PL_LABEL, .text = M3_SAY(screen, SAY_CODEX_TRIALS_NO_CURSES));
    for (int i = 0; i < content->curses.count; i++) {
        if (content->curses.items[i].strength[difficulty] == 0) continue;
        intro->text = M3_SAY(screen, SAY_CODEX_TRIALS_CURSES_ON,
                             {"difficulty", content->settings.difficulty[difficulty].label});
        m3_entry(screen, "compact",
                 m3_picture_or(content, content->curses.items[i].picture, "ui", "curse"),
                 content->curses.items[i].name,
                 m3_curse_text(screen->words, screen->journey, i, difficulty));
    }
    m3_heading(screen, M3_SAY(screen, SAY_CODEX_TRIALS_EVERY));
    for (int i = 0; i < content->trials.count; i++) {
        const m3_trial *trial = &content->trials.items[i];
        const m3_boon *boon = &content->boons.items[trial->boon];
        m3_entry(screen, "compact",
                 trial->picture ? trial->picture : m3_boon_picture(content, trial->boon),
                 m3_trial_text(screen->words, trial, M3_SAY(screen, SAY_EVENT_COLLECT_DEFAULT)),
                 boon->name);
    }
}

static const char *puzzle_goal(const m3_screen *screen, const m3_goal *goal) {
    if (goal->type == M3_GOAL_GILD) return M3_SAY(screen, SAY_CODEX_MORE_EVENT_GILD);
    if (goal->type == M3_GOAL_SCORE)
        return M3_SAY(screen, SAY_CODEX_MORE_EVENT_SCORE, {"n", .number = goal->points});
    return M3_SAY(screen, SAY_CODEX_MORE_EVENT_COLLECT, {"n", .number = goal->count},
                  {"amulets", screen->content->amulets.items[goal->amulet].plural});
}

static void events(const m3_screen *screen) {
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_MORE_EVENTS_INTRO));
    for (int i = 0; i < screen->content->events.count; i++) {
        const m3_event *event = &screen->content->events.items[i];
        const char *text = M3_SAY(screen, SAY_CODEX_MORE_EVENT_CHOICE);
        if (event->kind == M3_EVENT_PUZZLE) {
            text = M3_SAY(
                screen, SAY_CODEX_MORE_EVENT_LINE, {"goal", puzzle_goal(screen, &event->goal)},
                {"moves", .number = m3_small_budget(&event->plan, event->moves)},
                {"lamp", event->by_lamplight ? M3_SAY(screen, SAY_CODEX_MORE_EVENT_LAMP) : ""},
                {"reward", m3_reward_text(screen->words, screen->journey, &event->reward)});
        }
        m3_entry(screen, "compact",
                 m3_picture_or(screen->content, event->picture, "codex",
                               event->kind == M3_EVENT_PUZZLE ? "floors" : "events"),
                 event->title, text);
    }
}

static void places_of(const m3_screen *screen, m3_chamber_setting setting, int heading,
                      const char *text) {
    const m3_content *content = screen->content;
    bool introduced = false;
    for (int i = 0; i < content->chambers.count; i++) {
        const m3_chamber *its = &content->chambers.items[i];
        if (its->setting != setting) continue;
        if (!introduced) {
            m3_heading(screen, M3_SAY(screen, heading));
            m3_paragraph(screen, NULL, text);
        }
        introduced = true;
        m3_entry(
            screen, NULL, m3_chamber_picture(content, its), its->name,
            M3_SAY(screen, SAY_CODEX_PLACES_LINE, {"stop", content->stops.items[its->at].name},
                   {"reward", m3_reward_text(screen->words, screen->journey, &its->reward)},
                   {"again", m3_reward_text(screen->words, screen->journey, &its->return_reward)}));
    }
}

static void places(const m3_screen *screen) {
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_PLACES_INTRO));
    bool stirs = screen->journey->difficulty > 0 && m3_is_on(screen->journey, M3_PART_CURSES);
    places_of(screen, M3_TOMB, SAY_CODEX_PLACES_TOMBS,
              stirs ? M3_SAY(screen, SAY_CODEX_PLACES_TOMBS_TEXT) : NULL);
    places_of(screen, M3_OASIS, SAY_CODEX_PLACES_OASES,
              M3_SAY(screen, SAY_CODEX_PLACES_OASES_TEXT));
}

static void relics(const m3_screen *screen) {
    m3_paragraph(screen, NULL, M3_SAY(screen, SAY_CODEX_RELICS_INTRO));
    m3_relic_shelf(screen);
}

static void omens(const m3_screen *screen) {
    const m3_content *content = screen->content;
    if (m3_is_on(screen->journey, M3_PART_SEALS)) {
        m3_entry(screen, NULL, m3_icon(content, "ui", "seal"), NULL,
                 M3_SAY(screen, SAY_CODEX_OMENS_SEALS,
                        {"n", .number = content->settings.seals.lapis_each}));
    }
    if (!m3_is_on(screen->journey, M3_PART_OMENS)) return;
    m3_entry(screen, NULL, m3_icon(content, "ui", "omen"), NULL,
             M3_SAY(screen, SAY_CODEX_OMENS_OMENS));
    for (int i = 0; i < content->omens.count; i++) {
        const m3_omen *omen = &content->omens.items[i];
        m3_entry(screen, "compact", m3_picture_or(content, omen->picture, "ui", "omen"), omen->name,
                 m3_with_amount(screen->words, omen->text, omen->amount));
    }
}

static void shops(const m3_screen *screen) {
    const m3_content *content = screen->content;
    pl_texts upgrades = {0}, items = {0};
    for (int i = 0; i < content->treasury.count; i++)
        *PL_PUSH(screen->arena, upgrades) = content->treasury.items[i].name;
    for (int i = 0; i < content->stall.count; i++)
        *PL_PUSH(screen->arena, items) = content->stall.items[i].name;
    m3_entry(screen, NULL, m3_currency_icon(content, M3_GOLD), NULL,
             M3_SAY(screen, SAY_CODEX_MORE_SHOPS_MONEY));
    if (content->treasury.count > 0) {
        m3_entry(screen, NULL, m3_icon(content, "dock", "treasury"), NULL,
                 M3_SAY(screen,
                        m3_variant(screen->words, SAY_CODEX_MORE_SHOPS_TREASURY,
                                   content->relics.count == 0, SAY_CODEX_MORE_SHOPS_TREASURY_PLAIN),
                        {"upgrades", pl_say_series(screen->words, upgrades.items, upgrades.count)},
                        {"n", .number = content->relics.count}));
    }
    if (m3_is_on(screen->journey, M3_PART_STALL)) {
        m3_entry(screen, NULL, m3_icon(content, "dock", "stall"), NULL,
                 M3_SAY(screen, SAY_CODEX_MORE_SHOPS_STALL,
                        {"items", pl_say_series(screen->words, items.items, items.count)}));
    }
    if (m3_has_looks(content)) {
        m3_entry(screen, NULL, m3_icon(content, "dock", "customise"), NULL,
                 M3_SAY(screen, SAY_CODEX_MORE_SHOPS_CUSTOMISE));
    }
}

void m3_help_card(const m3_screen *screen) {
    const m3_journey *journey = screen->journey;
    const m3_content *content = screen->content;
    bool has_seals = m3_is_on(journey, M3_PART_SEALS), has_omens = m3_is_on(journey, M3_PART_OMENS);
    const struct {
        const char *name;
        int title;
        void (*build)(const m3_screen *screen);
        bool shown;
    } chapters[] = {
        {"basics", SAY_CODEX_TABS_BASICS, m3_help_basics, true},
        {"specials", SAY_CODEX_TABS_SPECIALS, m3_help_specials, true},
        {"floors", SAY_CODEX_TABS_FLOORS, m3_help_floors, true},
        {"amulets", SAY_CODEX_TABS_AMULETS, m3_help_amulets, true},
        {"badges", SAY_CODEX_TABS_BADGES, m3_help_badges, m3_is_on(journey, M3_PART_BADGES)},
        {"boons", SAY_CODEX_TABS_BOONS, m3_help_boons, content->boons.count > 0},
        {"trials", SAY_CODEX_TABS_TRIALS, trials, m3_is_on(journey, M3_PART_TRIALS)},
        {"events", SAY_CODEX_TABS_EVENTS, events, m3_is_on(journey, M3_PART_EVENTS)},
        {"places", SAY_CODEX_TABS_PLACES, places, m3_is_on(journey, M3_PART_CHAMBERS)},
        {"relics", SAY_CODEX_TABS_RELICS, relics, content->relics.count > 0},
        {"omens",
         m3_variant(screen->words, SAY_CODEX_TABS_OMENS, has_seals != has_omens,
                    has_seals ? SAY_STOP_SEALS : SAY_STOP_OMENS),
         omens, has_seals || has_omens},
        {"shops", SAY_CODEX_TABS_SHOPS, shops,
         content->treasury.count > 0 || m3_is_on(journey, M3_PART_STALL)},
    };
    pl_tab tabs[PL_COUNT(chapters)];
    for (int i = 0; i < PL_COUNT(chapters); i++) {
        tabs[i] = (pl_tab){.id = chapters[i].name,
                           .text = M3_SAY_PLAIN(screen, chapters[i].title),
                           .picture = m3_icon(content, "codex", chapters[i].name),
                           .hidden = !chapters[i].shown};
    }
    m3_begin_card(screen, "help-card", M3_SAY(screen, SAY_CODEX_TITLE), "@close");
    int open = pl_ui_tabs(screen->ui, "tab", NULL, tabs, PL_COUNT(chapters));
    M3_BEGIN(screen, PL_PANEL, .key = pl_format(screen->arena, "chapter-%s", chapters[open].name),
             .style = "chapter");
    chapters[open].build(screen);
    pl_ui_end(screen->ui);
    pl_ui_end(screen->ui);
}
