// The dialogs that a player opens, each named by the view value "sheet".
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/rules/tree.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

#include <math.h>

static void begin_sheet(const hatch_screen *screen, const char *key, const char *title) {
    PL_BEGIN(screen->ui, PL_DIALOG, .key = key, .style = "sheet", .text = title,
             .command = HATCH_CLOSE);
}

static void offer_gift(const hatch_screen *screen, const hatch_pet *pet, int good) {
    const hatch_state *state = screen->state;
    const hatch_good *gift = &screen->content->goods.items[good];
    const char *id = hatch_quoted(screen, gift->id);
    pl_widget button = {.type = PL_BUTTON,
                        .key = pl_format(screen->arena, "give-%s", gift->id),
                        .style = "choice",
                        .picture = gift->picture,
                        .text = gift->name,
                        .detail = hatch_effects_text(screen, gift, pet),
                        .command = pl_format(screen->arena, "feed %s %s\n" HATCH_CLOSE,
                                             hatch_pet_word(state, screen->arena, pet), id)};
    button.disabled = hatch_blocks_giving(state, screen->ui->words, pet, good);
    hatch_offer(screen, &button, good);
}

// What is in the bag, and then the food that can be bought on the spot.
static void give_sheet(const hatch_screen *screen, const hatch_pet *pet) {
    begin_sheet(screen, "give-sheet",
                HATCH_SAY(screen, SAY_GIVE_TITLE,
                          {"name", hatch_pet_name(screen->state, screen->ui->words, pet)}));
    pl_ints gifts = {0};
    for (int owned = 1; owned >= 0; owned--) {
        for (int i = 0; i < screen->content->items.count; i++) {
            const hatch_item *item = &screen->content->items.items[i];
            bool on_sale = item->price.count && item->type == HATCH_ITEM_FOOD;
            bool listed = screen->state->held[HATCH_CURRENCIES + i] ? owned : !owned && on_sale;
            if (!listed || !hatch_item_is_given(item) || !(pet->is_egg || item->restores.count))
                continue;
            *PL_PUSH(screen->arena, gifts) = HATCH_CURRENCIES + i;
        }
    }
    pl_pager pager = hatch_page(screen, gifts.count);
    for (int i = pager.first; i < pager.end; i++) offer_gift(screen, pet, gifts.items[i]);
    pl_ui_pager(screen->ui, pager);
    PL_ADD(screen->ui, PL_BUTTON, .style = "quiet", .text = HATCH_SAY(screen, SAY_GIVE_MORE),
           .command = HATCH_CLOSE "\n" HATCH_FIRST_PAGE "@set shelf food\n@set tab shop");
    pl_ui_end(screen->ui);
}

static void train_sheet(const hatch_screen *screen, const hatch_pet *egg) {
    pl_ui *ui = screen->ui;
    begin_sheet(screen, "train-sheet", HATCH_SAY(screen, SAY_TRAIN_TITLE));
    PL_UI_SAY(screen->ui, "small muted", SAY_TRAIN_HELP,
              {"need", hatch_need_name(screen->content, screen->ui->words, HATCH_REST)},
              {"n", .number = floor(hatch_need_level(egg, HATCH_REST))});
    pl_pager pager = hatch_page(screen, screen->content->activities.count);
    pl_ui_panel(ui, "activities");
    for (int i = pager.first; i < pager.end; i++) {
        const hatch_activity *activity = &screen->content->activities.items[i];

        PL_ADD(ui, PL_BUTTON, .key = pl_format(screen->arena, "activity-%s", activity->id),
               .style = pl_format(screen->arena, "activity stat-%d", activity->stat),
               .picture = activity->picture, .text = activity->name,
               .detail = hatch_stat_name(screen->content, screen->ui->words, activity->stat),
               .disabled = hatch_blocks_training(screen->state, screen->ui->words, egg, activity),
               .command = pl_format(screen->arena, "@set activity %d\n@set sheet briefing", i));
    }
    pl_ui_end(ui);
    pl_ui_pager(ui, pager);
    PL_ADD(ui, PL_BUTTON, .key = "rest", .style = "choice",
           .picture = screen->content->needs[HATCH_REST].picture,
           .text = HATCH_SAY(screen, SAY_TRAIN_REST),
           .detail = HATCH_SAY(screen, SAY_TRAIN_REST_HELP),
           .command =
               pl_format(screen->arena, "rest %d\n" HATCH_CLOSE, hatch_selected_nest(screen) + 1));
    pl_ui_end(ui);
}

static void briefing_sheet(const hatch_screen *screen, const hatch_pet *egg) {
    pl_ui *ui = screen->ui;
    int index = pl_view_get_int(ui->view, "activity", -1);
    if (index < 0 || index >= screen->content->activities.count) return;
    const hatch_activity *activity = &screen->content->activities.items[index];
    begin_sheet(screen, "briefing", activity->name);
    PL_ADD(ui, PL_PICTURE, .style = "portrait", .picture = activity->picture);
    if (*activity->desc) pl_ui_label(ui, "centre", activity->desc);
    pl_ui_label(ui, "centre", hatch_minigame_help(screen, activity->game));
    double room = hatch_training_room(screen->state, egg, activity->stat, activity->points);
    PL_UI_SAY(ui, "centre small muted",
              room == 0 && activity->points > 0 ? SAY_TRAIN_AT_LIMIT : SAY_TRAIN_OFFER,
              {"n", .number = room},
              {"stat", hatch_stat_name(screen->content, screen->ui->words, activity->stat)},
              {"cost", .number = round(hatch_effort(egg, activity->rest))},
              {"need", hatch_need_name(screen->content, screen->ui->words, HATCH_REST)});
    PL_ADD(ui, PL_BUTTON, .key = "start", .style = "primary",
           .text = HATCH_SAY(screen, SAY_TRAIN_START),
           .disabled = hatch_blocks_training(screen->state, screen->ui->words, egg, activity),
           .command =
               pl_format(screen->arena, "train %d %s\n" HATCH_CLOSE,
                         hatch_selected_nest(screen) + 1, hatch_quoted(screen, activity->id)));
    pl_ui_end(ui);
}

static void list_outcomes(const hatch_screen *screen, const hatch_egg *kind) {
    PL_BEGIN(screen->ui, PL_PANEL, .text = HATCH_SAY(screen, SAY_OUTCOME_HEADING), .level = 3);
    for (int i = 0; i < kind->hatches.count; i++) {
        const hatch_outcome *outcome = &kind->hatches.items[i];
        const hatch_species *species = &screen->content->species.items[outcome->creature];
        const char *asks =
            hatch_reason_text(screen->content, screen->ui->words, hatch_reason_of(outcome));
        bool known = screen->state->discovered[outcome->creature] > 0;
        PL_ADD(screen->ui, PL_LABEL, .style = known ? "entry" : "entry unknown",
               .picture = hatch_creature_picture(screen->arena, species, &(hatch_pose){0}),
               .text = known ? species->name : "???",
               .detail = *asks ? HATCH_SAY(screen, SAY_OUTCOME_WITH, {"list", asks})
                               : HATCH_SAY(screen, SAY_OUTCOME_OTHERWISE));
    }
    pl_ui_end(screen->ui);
}

static void add_creature_controls(const hatch_screen *screen, const hatch_pet *creature) {
    pl_ui *ui = screen->ui;
    const char *draft = pl_view_get(ui->view, "draft", "");
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_FIELD, .key = "new-name", .style = "grow",
           .text = HATCH_SAY(screen, SAY_ABOUT_NEW_NAME), .value_text = draft,
           .command = "@set draft");
    PL_ADD(ui, PL_BUTTON, .key = "rename", .style = *draft ? "primary" : "",
           .text = HATCH_SAY(screen, SAY_ABOUT_RENAME),
           .disabled = *draft ? NULL : HATCH_SAY(screen, SAY_REFUSE_NO_NAME),
           .command = pl_format(screen->arena, "name c%d %s\n@set draft", creature->number,
                                hatch_quoted(screen, draft)));
    pl_ui_end(ui);
    int worth = screen->content->species.items[creature->kind].worth;
    pl_confirm confirm = {
        .question = HATCH_SAY(screen, SAY_RELEASE_QUESTION,
                              {"name", hatch_pet_name(screen->state, screen->ui->words, creature)}),
        .loss = HATCH_SAY(
            screen, worth ? SAY_RELEASE_LOSS : SAY_RELEASE_FREE,
            {"price", hatch_amount_text(screen->content, screen->ui->words, HATCH_COINS, worth)}),
        .yes = HATCH_SAY(screen, SAY_RELEASE_YES)};
    PL_ADD(ui, PL_BUTTON, .key = "release", .style = "quiet danger",
           .text = HATCH_SAY(screen, SAY_RELEASE_BUTTON), .confirm = confirm,
           .disabled = hatch_blocks_anything(screen->state, screen->ui->words),
           .command = pl_format(screen->arena, "release c%d\n" HATCH_CLOSE, creature->number));
}

static void about_sheet(const hatch_screen *screen, const hatch_pet *pet) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const hatch_content *content = screen->content;
    begin_sheet(screen, "about-sheet", hatch_pet_name(state, screen->ui->words, pet));
    PL_ADD(ui, PL_LABEL, .style = "entry large", .picture = hatch_picture_of(screen, pet),
           .text = HATCH_SAY(screen, pet->temper == HATCH_HAPPY ? SAY_ABOUT_HAPPY : SAY_ABOUT_SAD),
           .detail = HATCH_SAY(screen, pet->temper == HATCH_HAPPY ? SAY_ABOUT_HAPPY_HELP
                                                                  : SAY_ABOUT_SAD_HELP));
    const char *desc =
        pet->is_egg ? content->eggs.items[pet->kind].desc : content->species.items[pet->kind].desc;
    if (*desc) pl_ui_label(ui, "small muted", desc);
    PL_UI_SAY(screen->ui, "small", SAY_ABOUT_MAKES,
              {"goods", hatch_produce_text(screen, hatch_produce_of(state, pet), pet->leaning)});
    if (pet->leaning >= 0)
        PL_UI_SAY(screen->ui, "small", SAY_ABOUT_LEANS,
                  {"name", content->goods.items[pet->leaning].name});
    int64_t safe = hatch_time_to_live(state, pet);
    if (hatch_would_die(state, pet)) {
        PL_UI_SAY(screen->ui, "small", SAY_ABOUT_LASTS,
                  {"time", pl_say_duration(screen->ui->words,
                                           (double)safe / content->settings.time_scale)});
    }
    PL_ADD(ui, PL_LABEL, .level = 3,
           .text = pet->is_egg ? HATCH_SAY(screen, SAY_ABOUT_CARE_SO_FAR)
                               : HATCH_SAY(screen, SAY_ABOUT_RAISED),
           .detail = HATCH_SAY(screen, SAY_ABOUT_MARKS));
    hatch_upbringing(screen, pet);
    if (pet->is_egg) {
        list_outcomes(screen, &content->eggs.items[pet->kind]);
    } else {
        const char *why = hatch_why_text(content, screen->ui->words, pet);
        if (*why) PL_UI_SAY(screen->ui, "small", SAY_ABOUT_WHY, {"list", why});
        if (content->competitions.count)
            PL_UI_SAY(screen->ui, "small", SAY_ABOUT_WINS, {"n", .number = pet->wins},
                      {"total", .number = pet->contests});
        add_creature_controls(screen, pet);
    }
    pl_ui_end(ui);
}

static void event_sheet(const hatch_screen *screen) {
    const pl_story_state *story = &screen->state->story;
    if (story->waiting < 0) {
        pl_view_set(screen->ui->view, "sheet", NULL);
        return;
    }
    begin_sheet(screen, "event-sheet", HATCH_SAY(screen, SAY_NEWS_TITLE));
    pl_ui_story_event(screen->ui, story, screen->state);
    pl_ui_end(screen->ui);
}

static void add_fertilizers(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    int extra = hatch_extra_branches(state);
    const char *warning = hatch_tree_warning(state, screen->ui->words);
    PL_ADD(screen->ui, PL_LABEL, .level = 3, .style = warning ? "bad" : "",
           .text = HATCH_SAY(screen, SAY_TYPE_FERTILIZER),
           .detail = warning ? warning
                     : extra ? HATCH_SAY(screen, SAY_TREE_FED_FOR,
                                         {"time", hatch_time_text(state, screen->ui->words,
                                                                  state->tree.fertilizer / extra)})
                             : HATCH_SAY(screen, SAY_TREE_FED_PAST,
                                         {"n", .number = screen->content->settings.tree.branches}));
    pl_ints offered = {0};
    for (int i = 0; i < screen->content->items.count && extra; i++) {
        if (screen->content->items.items[i].fertilizer_hours > 0)
            *PL_PUSH(screen->arena, offered) = HATCH_CURRENCIES + i;
    }
    pl_pager pager = hatch_page(screen, offered.count);
    for (int i = pager.first; i < pager.end; i++) {
        int good = offered.items[i];
        const hatch_good *ware = &screen->content->goods.items[good];
        const char *id = hatch_quoted(screen, ware->id);
        pl_widget button = {.type = PL_BUTTON,
                            .key = pl_format(screen->arena, "fertilize-%s", ware->id),
                            .style = "choice",
                            .picture = ware->picture,
                            .text = ware->name,
                            .detail = hatch_effects_text(screen, ware, NULL),
                            .command = pl_format(screen->arena, "fertilize %s", id)};
        button.disabled = hatch_blocks_fertilizing(state, screen->ui->words, good);
        hatch_offer(screen, &button, good);
    }
    pl_ui_pager(screen->ui, pager);
}

static void tree_sheet(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const hatch_tree_rules *rules = &screen->content->settings.tree;
    begin_sheet(screen, "tree-sheet", HATCH_SAY(screen, SAY_TREE_TITLE));
    PL_ADD(screen->ui, PL_METER, .style = "met", .text = HATCH_SAY(screen, SAY_TREE_BRANCHES),
           .value = state->tree.branches, .max = rules->most_branches,
           .value_text = hatch_out_of(screen, state->tree.branches, rules->most_branches));
    // A way to buy one at once is not offered for gems in a game that has none.
    int ways =
        screen->content->has_gems || !hatch_tally_of(rules->instant_price, HATCH_GEMS) ? 2 : 1;
    for (int at_once = 0; at_once < ways && state->tree.branches < rules->most_branches;
         at_once++) {
        int64_t seconds = (int64_t)(rules->grow_hours * HATCH_HOUR);
        pl_widget button = {
            .key = at_once ? "grow-now" : "grow",
            .style = "choice",
            .picture = at_once ? "builtin:high-voltage" : "builtin:hourglass-not-done",
            .text = at_once ? HATCH_SAY(screen, SAY_TREE_BUY_ONE)
                            : HATCH_SAY(screen, SAY_TREE_GROW_ONE),
            .detail = at_once
                          ? HATCH_SAY(screen, SAY_TREE_AT_ONCE)
                          : HATCH_SAY(screen, SAY_TREE_TAKES,
                                      {"time", hatch_time_text(state, screen->ui->words, seconds)}),
            .command = at_once ? "grow now\n" HATCH_CLOSE : "grow\n" HATCH_CLOSE,
            .disabled = hatch_blocks_growing(state, screen->ui->words, at_once)};
        hatch_priced_button(screen, &button, at_once ? rules->instant_price : rules->grow_cost,
                            hatch_branch_factor(state));
    }
    add_fertilizers(screen);
    if (state->stored_count) {
        PL_ADD(screen->ui, PL_LABEL, .key = "storage", .style = "entry",
               .picture = "builtin:snowflake",
               .text = HATCH_SAY(screen, SAY_TREE_STORED, {"n", .number = state->stored_count}),
               .detail = HATCH_SAY(screen, SAY_TREE_STORED_HELP));
    }
    pl_ui_end(screen->ui);
}

static void add_skins(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    pl_pager pager = hatch_page(screen, screen->content->skins.count);
    PL_BEGIN(ui, PL_TABS, .style = "pills", .label = HATCH_SAY(screen, SAY_OPTIONS_SKIN));
    for (int i = pager.first; i < pager.end; i++) {
        const hatch_skin *skin = &screen->content->skins.items[i];
        PL_ADD(
            ui, PL_BUTTON, .key = pl_format(screen->arena, "skin-%s", skin->id), .text = skin->name,
            .picture = skin->art[HATCH_ART_ICON], .selected = skin == screen->skin,
            .command = pl_format(screen->arena, "@pref skin %s", hatch_quoted(screen, skin->id)));
    }
    pl_ui_end(ui);
    if (*screen->skin->desc) pl_ui_label(ui, "small muted", screen->skin->desc);
    pl_ui_pager(ui, pager);
}

static void settings_sheet(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_content *content = screen->content;
    begin_sheet(screen, "settings-sheet", HATCH_SAY(screen, SAY_OPTIONS_TITLE));
    PL_ADD(ui, PL_FIELD, .key = "sitter", .mode = PL_FIELD_SWITCH,
           .text = HATCH_SAY(screen, SAY_OPTIONS_SITTER), .picture = "builtin:beach-with-umbrella",
           .selected = screen->state->sitter, .command = "sitter");
    PL_UI_SAY(screen->ui, "small muted", SAY_OPTIONS_SITTER_HELP);
    if (content->skins.count > 1) add_skins(screen);
    PL_ADD(ui, PL_BUTTON, .key = "menu", .text = HATCH_SAY(screen, SAY_OPTIONS_MORE),
           .command = HATCH_CLOSE "\n!menu");
    pl_ui_end(ui);
}

void hatch_sheet(const hatch_screen *screen) {
    const char *sheet = pl_view_get(screen->ui->view, "sheet", "");
    const hatch_pet *pet = hatch_selected_pet(screen);
    if (pl_text_is(sheet, "settings")) {
        settings_sheet(screen);
    } else if (pl_text_is(sheet, "tree")) {
        tree_sheet(screen);
    } else if (pl_text_is(sheet, "event")) {
        event_sheet(screen);
    } else if (!pet) {
        pl_view_set(screen->ui->view, "sheet", NULL); // what it was about has hatched or died
    } else if (pl_text_is(sheet, "give")) {
        give_sheet(screen, pet);
    } else if (pl_text_is(sheet, "about")) {
        about_sheet(screen, pet);
    } else if (pl_text_is(sheet, "train") && pet->is_egg) {
        train_sheet(screen, pet);
    } else if (pl_text_is(sheet, "briefing") && pet->is_egg) {
        briefing_sheet(screen, pet);
    }
}
