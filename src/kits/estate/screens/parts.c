#include "kits/estate/screens/parts.h"

#include "kits/estate/rules/outlook.h"
#include "kits/estate/rules/works.h"

enum { VIEWS = 4 }; // of one backdrop, which places.css tells apart

bool estate_is_narrow(const estate_screen *s) {
    return s->ui->screen.width > 0 && s->ui->screen.width <= ESTATE_NARROW_PIXELS;
}

const char *estate_days(const estate_screen *s, int64_t days) {
    return PL_SAY(s->words, SAY_AMOUNT_DAYS, estate_count(s->words, (double)days));
}

const char *estate_tone(double change) {
    return change >= 0.5 ? "good" : change <= -0.5 ? "bad" : "muted";
}

const char *estate_goal_text(const estate_screen *s) {
    const estate_goal *goal = &s->settings->goal;
    pl_texts parts = {0};
    if (goal->net_worth > 0)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_GOAL_WORTH, {"amount", estate_money(s->words, goal->net_worth)});
    if (goal->buildings > 0)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_GOAL_COUNT, {"n", .number = goal->buildings});
    for (int i = 0; i < goal->own.count; i++)
        *PL_PUSH(s->arena, parts) = PL_SAY(
            s->words, SAY_GOAL_OWN, {"name", s->content->buildings.items[goal->own.items[i]].name});
    const char *text = pl_say_list(s->words, parts.items, parts.count);
    int deadline = s->settings->deadline;
    return deadline ? PL_SAY(s->words, SAY_GOAL_BY_DAY, {"goal", text}, {"n", .number = deadline})
                    : text;
}

// A building may have its own name for a business.
static const char *subject_of(const estate_content *content, const estate_news *news) {
    if (news->upgrade >= 0) return content->upgrades.items[news->upgrade].name;
    if (news->advert >= 0) return content->adverts.items[news->advert].name;
    if (news->business < 0) return "";
    const estate_building *building = &content->buildings.items[news->building];
    const estate_business *business = &content->businesses.items[news->business];
    int offer = estate_find_offer(building, business->class);
    return offer < 0 ? business->name : building->offers.items[offer].name;
}

const char *estate_news_text(pl_words words, const estate_state *state, const estate_news *news) {
    static const int phrases[ESTATE_NEWS_KINDS] = {
        SAY_NEWS_BOUGHT, SAY_NEWS_SOLD,  SAY_NEWS_OPENED, SAY_NEWS_EXPANDED, SAY_NEWS_UPGRADED,
        SAY_NEWS_UNPAID, SAY_NEWS_FINED, SAY_NEWS_FILTHY, SAY_NEWS_UNSAFE,   SAY_NEWS_FAMOUS};
    const estate_content *content = state->content;
    return PL_SAY(words, phrases[news->kind],
                  {"site", content->buildings.items[news->building].name},
                  {"name", subject_of(content, news)});
}

const char *estate_slots_text(const estate_screen *s, estate_slots slots) {
    pl_texts parts = {0};
    if (slots.in)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_AMOUNT_INDOORS, estate_count(s->words, (double)slots.in));
    if (slots.ex)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_AMOUNT_OUTDOORS, estate_count(s->words, (double)slots.ex));
    return estate_join(s->arena, parts);
}

const char *estate_effects_text(const estate_screen *s, const estate_upgrade *upgrade) {
    pl_texts parts = {0};
    if (upgrade->effectiveness != 0)
        *PL_PUSH(s->arena, parts) = PL_SAY(s->words, SAY_EFFECT_EFFECTIVENESS,
                                           {"n", estate_signed(s->words, upgrade->effectiveness)});
    if (upgrade->client_flow != 1)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_EFFECT_CLIENTS,
                   {"share", estate_signed_share(s->words, upgrade->client_flow - 1)});
    if (upgrade->daily_modifier != 1)
        *PL_PUSH(s->arena, parts) =
            PL_SAY(s->words, SAY_EFFECT_REST,
                   {"share", estate_signed_share(s->words, upgrade->daily_modifier - 1)});
    return parts.count ? estate_join(s->arena, parts) : PL_SAY(s->words, SAY_EFFECT_NONE);
}

bool estate_has_town_street(const estate_district *district) {
    return district->picture && pl_text_starts(district->picture, "kit:");
}

void estate_begin_street(const estate_screen *s, const char *style,
                         const estate_district *district) {
    if (estate_has_town_street(district)) {
        PL_BEGIN(s->ui, PL_PANEL, .style = style,
                 .vars = pl_format(s->arena, "--street:url(asset:%s)", district->picture));
        return;
    }
    pl_ui_panel(s->ui, pl_format(s->arena, "%s scenic view-%d", style, district->repeat % VIEWS));
    if (!district->picture) {
        pl_ui_panel(s->ui, "scenery pl-backdrop");
        pl_ui_end(s->ui);
        return;
    }
    PL_ADD(s->ui, PL_PICTURE, .picture = district->picture,
           .style =
               pl_text_starts(district->picture, "backdrop:") ? "scenery built-in" : "scenery");
}

void estate_chip(const estate_screen *s, const char *style, const char *picture, const char *text) {
    if (text)
        PL_ADD(s->ui, PL_LABEL, .style = pl_format(s->arena, "chip %s", style), .picture = picture,
               .text = text);
}

static pl_widget *button_for(const estate_screen *s, const estate_order *order, const char *style,
                             const char *text) {
    const char *line = estate_order_line(s->state, order, s->arena);
    return PL_ADD(s->ui, PL_BUTTON, .key = line, .style = style, .text = text, .command = line,
                  .disabled =
                      s->state->status == PL_PLAYING ? NULL : PL_SAY(s->words, SAY_REFUSE_OVER));
}

pl_widget *estate_order_button(const estate_screen *s, estate_order order, const char *style,
                               const char *text) {
    pl_widget *button = button_for(s, &order, style, text);
    if (!button->disabled) button->disabled = estate_refusal(s->state, &order, &s->words);
    return button;
}

pl_widget *estate_preview_button(const estate_screen *s, estate_order order, const char *style,
                                 const char *text) {
    pl_widget *button = button_for(s, &order, style, text);
    button->key = pl_format(s->arena, "preview %s", button->command);
    button->command = pl_format(s->arena, "@%s", button->key);
    return button;
}

void estate_work_button(const estate_screen *s, int building, estate_work work, const char *text) {
    const estate_holding *holding = &s->state->holdings[building];
    int64_t price = estate_price_with_supplies(s->state, building, work);
    pl_widget *button =
        estate_preview_button(s, (estate_order){ESTATE_BEGIN, building, .work = work},
                              price > s->state->gold ? "priced dear" : "priced", text);
    button->detail = estate_money(s->words, (double)price);
    if (!holding->owned)
        button->disabled =
            PL_SAY(s->words, SAY_REFUSE_BUY_FIRST, {"name", holding->building->name});
    if (!button->disabled)
        button->disabled = estate_work_obstacle(s->content, holding, work, &s->words);
}

void estate_show_progress(const estate_screen *s, int building, estate_work work) {
    const estate_holding *holding = &s->state->holdings[building];
    int left = holding->works.items[estate_find_work(holding, work)].days_left;
    int days = PL_MAX(left, estate_quote_for(s->content, holding->building, work).days);
    pl_ui_panel(s->ui, "row progress");
    PL_ADD(s->ui, PL_METER, .style = "grow", .picture = s->icons[ESTATE_ICON_WORKS],
           .text = work.kind == ESTATE_EXPANSION ? PL_SAY(s->words, SAY_OFFER_EXPANDING)
                                                 : PL_SAY(s->words, SAY_OFFER_BUILDING),
           .value = days - left + 0.15, .max = days,
           .value_text = PL_SAY(s->words, SAY_OFFER_DAYS_LEFT, {"n", .number = left}));
    estate_preview_button(s, (estate_order){ESTATE_CANCEL, building, .work = work}, "quiet small",
                          PL_SAY(s->words, SAY_DO_CANCEL));
    pl_ui_end(s->ui);
}

const char *estate_restaffing(const estate_screen *s, int building, int *change) {
    const estate_holding *holding = &s->state->holdings[building];
    estate_outlook outlook;
    estate_look_at_today(s->state, holding, &outlook);
    pl_buf lines = {.arena = s->arena};
    *change = 0;
    for (int i = 0; i < holding->building->offers.count; i++) {
        if (!holding->branches[i].open || holding->branches[i].staff == outlook.staff[i]) continue;
        *change += outlook.staff[i] - holding->branches[i].staff;
        estate_order order = {ESTATE_HIRE, building, i, outlook.staff[i]};
        pl_buf_format(&lines, "%s\n", estate_order_line(s->state, &order, s->arena));
    }
    return lines.size ? pl_buf_string(&lines) : NULL;
}
