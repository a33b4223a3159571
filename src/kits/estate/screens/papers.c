// The gazette, the help and the ending.
#include "kits/estate/rules/market.h"
#include "kits/estate/screens/view.h"

enum { MAX_ARTICLES = 8, MAX_PRICES = 8, DAYS_IN_THE_NEWS = 7 };

// For a game without stories of its own.
static const char *const small_talk[] = {
    "Town clock strikes thirteen; council blames the pigeons.",
    "Ferryman's goose elected to the harbour committee.",
    "Record marrow too wide for the market gate.",
    "Night watch asks singers to choose one song and agree on it.",
    "Lost: one left boot. Found: one right boot. Owners urged to meet.",
    "Fine weather promised, says the man who promised it last week.",
    "Richford lawn measured again, and found to be perfect."};

static void show_lead(const estate_page *page) {
    const estate_state *state = page->state;
    const estate_story *story = estate_story_of(state, state->day);
    const char *effect = NULL;
    if (story && story->clients != 1)
        effect = ESTATE_TEXT(page, "%s%% clients today %s%s.",
                             estate_signed(page, 100 * story->clients - 100),
                             story->district < 0 ? "all over the city" : "in ",
                             story->district < 0 ? "" : estate_district_names[story->district]);
    PL_ADD(page->ui, PL_LABEL, .key = "lead", .style = "lead", .level = 3, .detail = effect,
           .text = story ? story->text : small_talk[state->day % PL_COUNT(small_talk)]);
}

static void show_articles(const estate_page *page) {
    const estate_state *state = page->state;
    PL_BEGIN(page->ui, PL_PANEL, .style = "articles", .text = "Around town", .level = 4);
    int count = 0;
    for (int i = state->news_count - 1; i >= 0 && count < MAX_ARTICLES; i--) {
        const estate_news *news = &state->news[i];
        const estate_news *later = news + 1;
        bool repeats = i + 1 < state->news_count && later->kind == news->kind &&
                       later->building == news->building &&
                       pl_text_is(later->subject, news->subject);
        if (news->day < state->day - DAYS_IN_THE_NEWS || repeats) continue;
        count++;
        PL_ADD(page->ui, PL_LABEL, .text = estate_news_text(state, news, page->arena),
               .detail = ESTATE_TEXT(page, "Day %d", news->day));
    }
    if (count == 0)
        pl_ui_text(page->ui, NULL, "A quiet week. The town waits for someone with plans.");
    pl_ui_end(page->ui);
}

void estate_show_gazette(const estate_page *page) {
    pl_ui *ui = page->ui;
    PL_BEGIN(ui, PL_DIALOG, .key = "gazette", .style = "gazette",
             .text = page->settings->gazette_name, .command = "@read none");
    pl_ui_text(ui, "dateline", "Morning edition · Day %d", page->state->day);
    show_lead(page);
    pl_ui_panel(ui, "columns");
    show_articles(page);
    if (page->content->materials.count > 0) {
        PL_BEGIN(ui, PL_PANEL, .style = "articles", .text = "Market prices", .level = 4);
        for (int i = 0; i < PL_MIN(page->content->materials.count, MAX_PRICES); i++)
            pl_ui_text(ui, NULL, "%s: %s gold", page->content->materials.items[i].name,
                       estate_number(page, (double)estate_buying_price(page->state, i, false)));
        pl_ui_end(ui);
    }
    pl_ui_end(ui);
    pl_ui_end(ui);
}

void estate_show_help(const estate_page *page) {
    static const char *const lessons[][3] = {
        {"builtin:hammer", "Buy, build, hire",
         "Buy a building in the city, open a business in its slots, and hire workers. Then end the "
         "day."},
        {"builtin:star", "Fame brings clients",
         "Adverts raise fame, and more places draw more clients. A good reputation makes them pay "
         "more."},
        {"builtin:broom", "Keep it clean and safe",
         "Clients leave a dirty or a threatened place. Threat grows while fame is above "
         "reputation."},
        {"builtin:bed", "Rest matters",
         "Workers with a bed work better, and a good home lets you coach them all."},
        {"builtin:light-bulb", "Keys",
         "H home, C city, B buildings, M market, R report, G gazette. E ends the day and W a week. "
         "Tab and the arrows move around a room."}};
    pl_ui *ui = page->ui;
    PL_BEGIN(ui, PL_DIALOG, .key = "help-dialog", .text = "How to play", .command = "@read none");
    PL_ADD(ui, PL_LABEL, .style = "thing", .picture = "builtin:trophy", .text = "Your goal",
           .detail =
               ESTATE_TEXT(page, "To win, %s. Staying in debt for %s loses the game.",
                           estate_goal_text(page), estate_days(page, page->settings->debt_days)));
    for (int i = 0; i < PL_COUNT(lessons); i++)
        PL_ADD(ui, PL_LABEL, .style = "thing", .picture = lessons[i][0], .text = lessons[i][1],
               .detail = lessons[i][2]);
    pl_ui_end(ui);
}

void estate_show_ending(const estate_page *page) {
    pl_ui *ui = page->ui;
    const estate_state *state = page->state;
    bool won = state->status == PL_WON;
    bool bankrupt = state->days_in_debt >= page->settings->debt_days;
    PL_BEGIN(ui, PL_DIALOG, .key = "ending", .style = "ending", .command = "@dismiss",
             .text = won        ? "The town is yours!"
                     : bankrupt ? "The bailiffs have come"
                                : "Time has run out");
    pl_ui_panel(ui, "centre");
    PL_ADD(ui, PL_PICTURE, .style = "emblem",
           .picture = won ? "builtin:trophy" : "builtin:cloud-with-rain");
    pl_ui_text(ui, NULL, "After %s you own %s, and are worth %s gold.",
               estate_days(page, state->day - 1),
               pl_words_count(page->arena, estate_owned_count(state), "building", "buildings"),
               estate_number(page, (double)estate_net_worth(state)));
    if (!won && bankrupt)
        pl_ui_text(ui, "muted", "You stayed in debt for %s.",
                   estate_days(page, state->days_in_debt));
    if (!won && !bankrupt) pl_ui_text(ui, "muted", "The goal was to %s.", estate_goal_text(page));
    pl_ui_panel(ui, "row centre");
    if (won)
        PL_ADD(ui, PL_BUTTON, .key = "play-on", .style = "primary", .text = "Play on",
               .command = "continue");
    if (won && ui->screen.on_hub)
        PL_ADD(ui, PL_BUTTON, .text = "Post my score", .command = "!score");
    if (ui->screen.on_hub) PL_ADD(ui, PL_BUTTON, .text = "Leaderboard", .command = "!scores");
    PL_ADD(ui, PL_BUTTON, .key = "again", .style = won ? NULL : "primary", .text = "New game",
           .command = "!again");
    pl_ui_end(ui);
    pl_ui_end(ui);
    pl_ui_end(ui);
}
