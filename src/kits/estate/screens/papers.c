// The gazette, the help and the ending.
#include "kits/estate/rules/market.h"
#include "kits/estate/screens/parts.h"

enum { DAYS_IN_THE_NEWS = 7, GOSSIPS = SAY_GOSSIP_7 - SAY_GOSSIP_1 + 1, PRICES_ON_A_PAGE = 8 };

// The town's gossip would be out of place in a game with a look or districts of its own.
static int usual_headline(const estate_screen *s) {
    bool is_the_town = s->settings->art == ESTATE_TOWN_ART && !s->settings->districts.items[0].json;
    return is_the_town ? SAY_GOSSIP_1 + s->state->day % GOSSIPS : SAY_GAZETTE_NO_HEADLINE;
}

static void show_lead(const estate_screen *s) {
    const estate_headline *headline = estate_headline_of(s->state, s->state->day);
    const char *effect = NULL;
    if (headline && headline->clients != 1)
        effect =
            PL_SAY(s->words, headline->district < 0 ? SAY_GAZETTE_EVERYWHERE : SAY_GAZETTE_DISTRICT,
                   {"share", estate_signed_share(s->words, headline->clients - 1)},
                   {"name", s->settings->districts.items[PL_MAX(0, headline->district)].name});
    PL_ADD(s->ui, PL_LABEL, .key = "lead", .style = "lead", .level = 3, .detail = effect,
           .text = headline ? headline->text : PL_SAY(s->words, usual_headline(s)));
}

static void show_articles(const estate_screen *s) {
    const estate_state *state = s->state;
    PL_BEGIN(s->ui, PL_PANEL, .style = "articles", .text = PL_SAY(s->words, SAY_GAZETTE_AROUND),
             .level = 4);
    const char *later = NULL;
    for (int i = state->news_count - 1;
         i >= 0 && state->news[i].day >= state->day - DAYS_IN_THE_NEWS; i--) {
        const char *text = estate_news_text(s->words, state, &state->news[i]);
        if (!pl_text_is(text, later))
            PL_ADD(s->ui, PL_LABEL, .text = text,
                   .detail = PL_SAY(s->words, SAY_AMOUNT_DAY, {"n", .number = state->news[i].day}));
        later = text;
    }
    if (!later) PL_UI_SAY(s->ui, NULL, SAY_GAZETTE_QUIET);
    pl_ui_end(s->ui);
}

static void show_prices(const estate_screen *s) {
    pl_pager pager = pl_ui_page(s->ui, "prices", s->content->materials.count, PRICES_ON_A_PAGE);
    PL_BEGIN(s->ui, PL_PANEL, .style = "articles", .text = PL_SAY(s->words, SAY_GAZETTE_PRICES),
             .level = 4);
    for (int i = pager.first; i < pager.end; i++)
        PL_UI_SAY(
            s->ui, NULL, SAY_GAZETTE_PRICE, {"name", s->content->materials.items[i].name},
            {"price", estate_money(s->words, (double)estate_buying_price(s->state, i, false))});
    pl_ui_pager(s->ui, pager);
    pl_ui_end(s->ui);
}

void estate_show_gazette(const estate_screen *s) {
    pl_ui *ui = s->ui;
    PL_BEGIN(ui, PL_DIALOG, .key = "gazette",
             .style = s->settings->art == ESTATE_TOWN_ART ? "gazette broadsheet" : "gazette",
             .text = s->settings->gazette_name, .command = "@read none");
    PL_UI_SAY(ui, "dateline", SAY_GAZETTE_DATE, {"n", .number = s->state->day});
    show_lead(s);
    pl_ui_panel(ui, "columns");
    show_articles(s);
    if (s->content->materials.count > 0) show_prices(s);
    pl_ui_end(ui);
    pl_ui_end(ui);
}

static void add_lesson(const estate_screen *s, const char *picture, int title, const char *text) {
    PL_ADD(s->ui, PL_LABEL, .style = "thing", .picture = picture, .text = PL_SAY(s->words, title),
           .detail = text);
}

static void add_care_lesson(const estate_screen *s) {
    bool has_dirt = false;
    bool has_threat = false;
    for (int i = 0; i < s->content->buildings.count; i++) {
        has_dirt |= s->content->buildings.items[i].max_dirt > 0;
        has_threat |= estate_can_be_threatened(s->settings, &s->content->buildings.items[i]);
    }
    if (has_dirt || has_threat)
        add_lesson(s, s->icons[ESTATE_ICON_DIRT], SAY_HELP_CARE,
                   pl_format(s->arena, "%s %s",
                             has_dirt ? PL_SAY(s->words, SAY_HELP_DIRT_TEXT) : "",
                             has_threat ? PL_SAY(s->words, SAY_HELP_THREAT_TEXT) : ""));
}

static void add_keys_lesson(const estate_screen *s) {
    static const struct {
        char key;
        int phrase;
    } keys[] = {{'H', SAY_NAV_HOME},   {'C', SAY_NAV_CITY},   {'B', SAY_NAV_BUILDINGS},
                {'M', SAY_NAV_MARKET}, {'R', SAY_NAV_REPORT}, {'G', SAY_NAV_GAZETTE}};
    pl_texts parts = {0};
    for (int i = 0; i < PL_COUNT(keys); i++)
        if (keys[i].phrase != SAY_NAV_MARKET || s->content->materials.count > 0)
            *PL_PUSH(s->arena, parts) =
                pl_format(s->arena, "%c %s", keys[i].key, PL_SAY(s->words, keys[i].phrase));
    add_lesson(s, "builtin:light-bulb", SAY_HELP_KEYS,
               PL_SAY(s->words, SAY_HELP_KEYS_TEXT,
                      {"keys", pl_say_series(s->words, parts.items, parts.count)}));
}

void estate_show_help(const estate_screen *s) {
    PL_BEGIN(s->ui, PL_DIALOG, .key = "help-dialog", .text = PL_SAY(s->words, SAY_HELP_TITLE),
             .command = "@read none");
    add_lesson(s, s->icons[ESTATE_ICON_GOAL], SAY_HELP_GOAL,
               PL_SAY(s->words, SAY_HELP_GOAL_TEXT, {"goal", estate_goal_text(s)},
                      {"n", .number = s->settings->debt_days}));
    add_lesson(s, s->icons[ESTATE_ICON_WORKS], SAY_HELP_BUY, PL_SAY(s->words, SAY_HELP_BUY_TEXT));
    if (s->content->adverts.count > 0)
        add_lesson(s, s->icons[ESTATE_ICON_FAME], SAY_HELP_FAME,
                   PL_SAY(s->words, SAY_HELP_FAME_TEXT));
    add_care_lesson(s);
    if (s->settings->fatigue > 0)
        add_lesson(s, s->icons[ESTATE_ICON_BED], SAY_HELP_REST,
                   PL_SAY(s->words, SAY_HELP_REST_TEXT));
    if (!s->ui->screen.touch) add_keys_lesson(s);
    pl_ui_end(s->ui);
}

void estate_show_ending(const estate_screen *s) {
    const estate_state *state = s->state;
    bool won = state->status == PL_WON;
    bool bankrupt = state->days_in_debt >= s->settings->debt_days;
    int lost_title = bankrupt ? SAY_END_BANKRUPT : SAY_END_LATE;
    pl_ending_card card = {.won = won,
                           .title = PL_SAY(s->words, won ? SAY_END_WON : lost_title),
                           .picture = won ? s->icons[ESTATE_ICON_GOAL] : s->icons[ESTATE_ICON_LOSS],
                           .story = &state->story,
                           .close = "@ending seen",
                           .play_on = won ? "continue" : NULL};
    pl_ui_begin_ending(s->ui, &card);
    PL_UI_SAY(s->ui, NULL, SAY_END_SUMMARY, {"days", .number = state->day - 1},
              {"n", .number = estate_owned_count(state)},
              {"amount", estate_money(s->words, (double)estate_net_worth(state))});
    if (!won && bankrupt)
        PL_UI_SAY(s->ui, "muted", SAY_END_DEBT, {"n", .number = state->days_in_debt});
    if (!won && !bankrupt) PL_UI_SAY(s->ui, "muted", SAY_END_GOAL, {"goal", estate_goal_text(s)});
    pl_ui_end_ending(s->ui, &card);
}
