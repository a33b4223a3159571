// The help card, and its chapters on the journey.
#include "kits/match3/screens/help.h"

const char *m3_join_names(const m3_page *page, const char *const *first, int count, size_t stride) {
    pl_buf text = {.arena = page->arena};
    for (int i = 0; i < count; i++) {
        const char *name = *(const char *const *)((const char *)first + stride * (size_t)i);
        pl_buf_format(&text, "%s%s", i ? ", " : "", name);
    }
    return pl_buf_string(&text);
}

static void trials(const m3_page *page) {
    const m3_content *content = page->content;
    int difficulty = page->journey->difficulty;
    m3_paragraph(page, NULL, SAY("codex.trials.intro"));
    pl_widget *intro = ADD(PL_LABEL, .text = SAY("codex.trials.no_curses"));
    for (int i = 0; i < content->curses.count; i++) {
        if (content->curses.items[i].strength[difficulty] == 0) continue;
        intro->text = SAY("codex.trials.curses_on", "difficulty",
                          m3_difficulty_label(page->words, difficulty));
        m3_entry(page, "compact", m3_icon(content, "ui", "curse"), content->curses.items[i].name,
                 m3_curse_text(page->words, i, difficulty));
    }
    m3_heading(page, SAY("codex.trials.every"));
    for (int i = 0; i < content->trials.count; i++) {
        const m3_trial *trial = &content->trials.items[i];
        const m3_boon *boon = &content->boons.items[trial->boon];
        m3_entry(page, "compact", m3_boon_picture(boon),
                 m3_trial_text(page->words, trial, SAY("event.collect_default")), boon->name);
    }
}

static void events(const m3_page *page) {
    m3_paragraph(page, NULL, SAY("codex_more.events_intro"));
    for (int i = 0; i < page->content->events.count; i++) {
        const m3_event *event = &page->content->events.items[i];
        const char *text = SAY("codex_more.event_choice");
        if (event->kind == M3_EVENT_PUZZLE) {
            text = SAY("codex_more.event_line", "goal",
                       m3_goal_text(page->words, &event->goal, "codex_more.event_"), "moves",
                       NUMBER(m3_small_budget(&event->plan, event->moves)), "lamp",
                       event->by_lamplight ? SAY("codex_more.event_lamp") : "", "reward",
                       m3_reward_text(page->words, &event->reward));
        }
        m3_entry(
            page, "compact",
            m3_icon(page->content, "codex", event->kind == M3_EVENT_PUZZLE ? "floors" : "events"),
            event->title, text);
    }
}

static void places_of(const m3_page *page, m3_chamber_setting setting, const char *key) {
    const m3_content *content = page->content;
    bool introduced = false;
    for (int i = 0; i < content->chambers.count; i++) {
        const m3_chamber *its = &content->chambers.items[i];
        if (its->setting != setting) continue;
        if (!introduced) {
            m3_heading(page, SAY(key));
            m3_paragraph(page, NULL, SAY(FORMAT("%s_text", key)));
        }
        introduced = true;
        m3_entry(page, NULL,
                 m3_icon(content, "ui", m3_chamber_key(its, "chamber-door", "oasis-view")),
                 its->name,
                 SAY("codex.places.line", "stop", content->stops.items[its->at].name, "reward",
                     m3_reward_text(page->words, &its->reward), "again",
                     m3_reward_text(page->words, &its->return_reward)));
    }
}

static void places(const m3_page *page) {
    m3_paragraph(page, NULL, SAY("codex.places.intro"));
    places_of(page, M3_TOMB, "codex.places.tombs");
    places_of(page, M3_OASIS, "codex.places.oases");
}

static void relics(const m3_page *page) {
    m3_paragraph(page, NULL, SAY("codex.relics.intro"));
    m3_relic_shelf(page);
}

static void omens(const m3_page *page) {
    const m3_content *content = page->content;
    if (m3_is_on(page->journey, M3_PART_SEALS)) {
        m3_entry(page, NULL, m3_icon(content, "ui", "seal"), NULL,
                 SAY("codex.omens.seals", "n", NUMBER(content->settings.seals.lapis_each)));
    }
    if (!m3_is_on(page->journey, M3_PART_OMENS)) return;
    m3_entry(page, NULL, m3_icon(content, "ui", "omen"), NULL, SAY("codex.omens.omens"));
    for (int i = 0; i < content->omens.count; i++) {
        const m3_omen *omen = &content->omens.items[i];
        m3_paragraph(page, "item",
                     FORMAT("**%s**: %s", PLAIN(omen->name),
                            m3_with_amount(page->arena, omen->text, omen->amount)));
    }
}

static void shops(const m3_page *page) {
    const m3_content *content = page->content;
    m3_entry(page, NULL, m3_currency_icon(content, M3_GOLD), NULL, SAY("codex_more.shops_money"));
    if (content->treasury.count > 0) {
        m3_entry(page, NULL, m3_icon(content, "dock", "treasury"), NULL,
                 SAY("codex_more.shops_treasury", "upgrades", M3_NAMES_OF(page, content->treasury),
                     "n", NUMBER(content->relics.count)));
    }
    if (m3_is_on(page->journey, M3_PART_STALL)) {
        m3_entry(page, NULL, m3_icon(content, "dock", "stall"), NULL,
                 SAY("codex_more.shops_stall", "items", M3_NAMES_OF(page, content->stall)));
    }
    if (m3_has_looks(content)) {
        m3_entry(page, NULL, m3_icon(content, "dock", "customise"), NULL,
                 SAY("codex_more.shops_customise"));
    }
}

void m3_help_card(const m3_page *page) {
    const m3_journey *journey = page->journey;
    const m3_content *content = page->content;
    const struct {
        const char *name;
        void (*build)(const m3_page *page);
        bool shown;
    } chapters[] = {
        {"basics", m3_help_basics, true},
        {"specials", m3_help_specials, true},
        {"floors", m3_help_floors, true},
        {"amulets", m3_help_amulets, true},
        {"badges", m3_help_badges, m3_is_on(journey, M3_PART_BADGES)},
        {"boons", m3_help_boons, content->boons.count > 0},
        {"trials", trials, m3_is_on(journey, M3_PART_TRIALS)},
        {"events", events, m3_is_on(journey, M3_PART_EVENTS)},
        {"places", places, m3_is_on(journey, M3_PART_CHAMBERS)},
        {"relics", relics, content->relics.count > 0},
        {"omens", omens, m3_is_on(journey, M3_PART_SEALS) || m3_is_on(journey, M3_PART_OMENS)},
        {"shops", shops, content->treasury.count > 0 || m3_is_on(journey, M3_PART_STALL)},
    };
    int open = page->view->subject;
    if (open >= PL_COUNT(chapters) || !chapters[open].shown) open = 0;
    m3_begin_card(page, "help-card", SAY("codex.title"), "@close");
    BEGIN(PL_TABS, .key = "chapters");
    for (int i = 0; i < PL_COUNT(chapters); i++) {
        if (!chapters[i].shown) continue;
        ADD(PL_BUTTON, .key = FORMAT("tab-%s", chapters[i].name), .selected = i == open,
            .picture = m3_icon(content, "codex", chapters[i].name),
            .text = SAY(FORMAT("codex.tabs.%s", chapters[i].name)),
            .command = m3_open_command(page, M3_HELP_CARD, i));
    }
    END();
    BEGIN(PL_PANEL, .key = FORMAT("chapter-%s", chapters[open].name), .style = "chapter");
    chapters[open].build(page);
    END();
    END();
}
