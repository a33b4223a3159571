// The dialogs that a player opens, each named by the view value "sheet".
#include "kits/hatchery/screens/screens.h"

static void begin_sheet(const hatch_screen *screen, const char *key, const char *title) {
    PL_BEGIN(screen->ui, PL_DIALOG, .key = key, .style = "sheet", .text = title,
             .command = HATCH_CLOSE);
}

static void offer_gift(const hatch_screen *screen, const hatch_pet *pet, int good) {
    const hatch_state *state = screen->state;
    const hatch_good *gift = &screen->content->goods.items[good];
    const char *id = hatch_quoted(screen, gift->id);
    pl_widget button = {.type = PL_BUTTON,
                        .key = HATCH_TEXT(screen, "give-%s", gift->id),
                        .style = "choice",
                        .picture = gift->picture,
                        .text = gift->name,
                        .detail = hatch_effects_text(screen, gift),
                        .command = HATCH_TEXT(screen, "feed %s %s\n" HATCH_CLOSE,
                                              hatch_pet_word(state, screen->arena, pet), id)};
    button.disabled = hatch_blocks_giving(state, screen->voice, pet, good);
    hatch_offer(screen, &button, good);
}

// What is in the bag, and then the food that can be bought on the spot.
static void give_sheet(const hatch_screen *screen, const hatch_pet *pet) {
    begin_sheet(screen, "give-sheet",
                HATCH_TEXT(screen, "For %s", hatch_pet_name(screen->state, pet)));
    hatch_pager pager = hatch_begin_paging(screen);
    for (int owned = 1; owned >= 0; owned--) {
        for (int i = 0; i < screen->content->items.count; i++) {
            const hatch_item *item = &screen->content->items.items[i];
            bool on_sale = item->price.count && item->type == HATCH_ITEM_FOOD;
            bool listed = screen->state->held[HATCH_CURRENCIES + i] ? owned : !owned && on_sale;
            if (!listed || !hatch_item_is_given(item) || !(pet->is_egg || item->restores.count))
                continue;
            if (hatch_is_on_page(&pager)) offer_gift(screen, pet, HATCH_CURRENCIES + i);
        }
    }
    hatch_end_paging(screen, &pager);
    PL_ADD(screen->ui, PL_BUTTON, .style = "quiet", .text = "More in the shop",
           .command = HATCH_CLOSE "\n@set page\n@set shelf food\n@set tab shop");
    pl_ui_end(screen->ui);
}

static void train_sheet(const hatch_screen *screen, const hatch_pet *egg) {
    pl_ui *ui = screen->ui;
    begin_sheet(screen, "train-sheet", "Training");
    pl_ui_text(ui, "small muted",
               "Care earns points, and training steers them to a stat. Each game "
               "spends some rest, and it has %.0f.",
               hatch_need_level(egg, HATCH_REST));
    hatch_pager pager = hatch_begin_paging(screen);
    pl_ui_panel(ui, "activities");
    for (int i = 0; i < screen->content->activities.count; i++) {
        const hatch_activity *activity = &screen->content->activities.items[i];
        if (!hatch_is_on_page(&pager)) continue;
        PL_ADD(ui, PL_BUTTON, .key = HATCH_TEXT(screen, "activity-%s", activity->id),
               .style = HATCH_TEXT(screen, "activity stat-%d", activity->stat),
               .picture = activity->picture, .text = activity->name,
               .detail = hatch_stat_names[activity->stat],
               .disabled = hatch_blocks_training(screen->state, screen->voice, egg, activity),
               .command = HATCH_TEXT(screen, "@set activity %d\n@set sheet briefing", i));
    }
    pl_ui_end(ui);
    hatch_end_paging(screen, &pager);
    PL_ADD(ui, PL_BUTTON, .key = "rest", .style = "choice", .picture = "builtin:hot-beverage",
           .text = "Rest instead",
           .detail = "Half as good as sleep, but it won't mind being cared for",
           .command = HATCH_TEXT(screen, "rest %d\n" HATCH_CLOSE, hatch_selected_nest(screen) + 1));
    pl_ui_end(ui);
}

static void briefing_sheet(const hatch_screen *screen, const hatch_pet *egg) {
    pl_ui *ui = screen->ui;
    int index = pl_view_get_int(ui->view, "activity", -1);
    if (index < 0 || index >= screen->content->activities.count) return;
    const hatch_activity *activity = &screen->content->activities.items[index];
    begin_sheet(screen, "briefing", activity->name);
    PL_ADD(ui, PL_PICTURE, .style = "portrait", .picture = activity->picture);
    pl_ui_text(ui, "centre", "%s", HATCH_TEXT(screen, "%s", hatch_minigame_help(activity->game)));
    pl_ui_text(ui, "centre small muted", "Up to %g %s training · spends %.0f rest",
               activity->points, hatch_stat_names[activity->stat],
               hatch_effort(egg, activity->rest));
    PL_ADD(ui, PL_BUTTON, .key = "start", .style = "primary", .text = "Start",
           .disabled = hatch_blocks_training(screen->state, screen->voice, egg, activity),
           .command =
               HATCH_TEXT(screen, "train %d %s\n" HATCH_CLOSE, hatch_selected_nest(screen) + 1,
                          hatch_quoted(screen, activity->id)));
    pl_ui_end(ui);
}

static void list_outcomes(const hatch_screen *screen, const hatch_egg *kind) {
    PL_BEGIN(screen->ui, PL_PANEL, .text = "It becomes the first that fits", .level = 3);
    for (int i = 0; i < kind->hatches.count; i++) {
        const hatch_outcome *outcome = &kind->hatches.items[i];
        const hatch_species *species = &screen->content->species.items[outcome->creature];
        const char *asks = hatch_outcome_text(screen->content, screen->arena, outcome);
        bool known = screen->state->discovered[outcome->creature] > 0;
        PL_ADD(screen->ui, PL_LABEL, .style = known ? "entry" : "entry unknown",
               .picture = hatch_creature_picture(screen->arena, species, &(hatch_pose){0}),
               .text = known ? species->name : "???",
               .detail = *asks ? HATCH_TEXT(screen, "With %s", asks) : "Otherwise");
    }
    pl_ui_end(screen->ui);
}

static void add_creature_controls(const hatch_screen *screen, const hatch_pet *creature) {
    pl_ui *ui = screen->ui;
    const char *draft = pl_view_get(ui->view, "draft", "");
    pl_ui_panel(ui, "row");
    PL_ADD(ui, PL_FIELD, .key = "new-name", .style = "grow", .text = "New name",
           .value_text = draft, .command = "@set draft");
    PL_ADD(ui, PL_BUTTON, .key = "rename", .style = *draft ? "primary" : "", .text = "Rename",
           .disabled = *draft ? NULL : "Type a name first.",
           .command = HATCH_TEXT(screen, "name c%d %s\n@set draft", creature->number,
                                 hatch_quoted(screen, draft)));
    pl_ui_end(ui);
    PL_ADD(ui, PL_BUTTON, .key = "release", .style = "quiet danger", .text = "Find it a new home…",
           .command = "@set sheet release");
}

static void about_sheet(const hatch_screen *screen, const hatch_pet *pet) {
    pl_ui *ui = screen->ui;
    const hatch_state *state = screen->state;
    const hatch_content *content = screen->content;
    begin_sheet(screen, "about-sheet", hatch_pet_name(state, pet));
    PL_ADD(ui, PL_LABEL, .style = "entry large", .picture = hatch_picture_of(screen, pet),
           .text = pet->temper == HATCH_HAPPY ? "A sunny nature" : "A gloomy nature",
           .detail = pet->temper == HATCH_HAPPY ? "Its mood lasts, and items help it more."
                                                : "Its mood fades fast, and items help it less.");
    pl_ui_text(ui, "small", "Makes each day, in a good mood: %s.",
               hatch_produce_text(screen, hatch_produce_of(state, pet), pet->leaning));
    if (pet->leaning >= 0)
        pl_ui_text(ui, "small", "Leans toward %s.", content->goods.items[pet->leaning].name);
    int64_t safe = hatch_time_to_live(state, pet);
    if (safe != HATCH_NEVER) {
        pl_ui_text(ui, "small", "Left alone, it would last %s.",
                   pl_words_duration(screen->arena, (double)safe / content->settings.time_scale));
    }
    PL_ADD(ui, PL_LABEL, .level = 3, .text = pet->is_egg ? "Care so far" : "How it was raised",
           .detail = "A need earns in full while it is above the mark on its bar.");
    hatch_upbringing(screen, pet);
    if (pet->is_egg) {
        list_outcomes(screen, &content->eggs.items[pet->kind]);
    } else {
        if (*pet->why) pl_ui_text(ui, "small", "It hatched with %s.", pet->why);
        pl_ui_text(ui, "small", "Competitions won: %d of %d.", pet->wins, pet->contests);
        add_creature_controls(screen, pet);
    }
    pl_ui_end(ui);
}

static void release_sheet(const hatch_screen *screen, const hatch_pet *creature) {
    pl_ui *ui = screen->ui;
    pl_tally worth = {.key.index = HATCH_COINS,
                      .value = screen->content->species.items[creature->kind].worth};
    begin_sheet(screen, "release-sheet", HATCH_TEXT(screen, "Say goodbye to %s?", creature->name));
    PL_ADD(ui, PL_PICTURE, .style = "portrait", .picture = hatch_picture_of(screen, creature));
    pl_ui_text(ui, "centre", "A kind family will take it in. It will not come back.");
    PL_ADD(ui, PL_BUTTON, .style = "primary", .text = "Keep it", .command = HATCH_CLOSE);
    hatch_priced_button(
        screen,
        &(pl_widget){.key = "goodbye",
                     .style = "danger",
                     .text = "Say goodbye",
                     .command = HATCH_TEXT(screen, "release c%d\n" HATCH_CLOSE, creature->number)},
        (pl_tallies){&worth, 1}, 1);
    pl_ui_end(ui);
}

static void add_fertilizers(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    int extra = hatch_extra_branches(state);
    const char *warning = hatch_tree_warning(state, screen->voice);
    PL_ADD(screen->ui, PL_LABEL, .level = 3, .style = warning ? "bad" : "",
           .text = HATCH_TEXT(screen, "{Fertilizer}"),
           .detail = warning ? warning
                     : extra ? HATCH_TEXT(screen, "Enough for %s.",
                                          hatch_time_text(state, screen->arena,
                                                          state->tree.fertilizer / extra))
                             : HATCH_TEXT(screen, "Past %d, {branches} need it to stay.",
                                          screen->content->settings.tree.branches));
    hatch_pager pager = {0};
    for (int good = HATCH_CURRENCIES; good < screen->content->goods.count && extra; good++) {
        const hatch_good *ware = &screen->content->goods.items[good];
        if (!ware->item || ware->item->fertilizer_hours <= 0 || !hatch_is_on_page(&pager)) continue;
        const char *id = hatch_quoted(screen, ware->id);
        pl_widget button = {.type = PL_BUTTON,
                            .key = HATCH_TEXT(screen, "fertilize-%s", ware->id),
                            .style = "choice",
                            .picture = ware->picture,
                            .text = ware->name,
                            .detail = hatch_effects_text(screen, ware),
                            .command = HATCH_TEXT(screen, "fertilize %s", id)};
        button.disabled = hatch_blocks_fertilizing(state, screen->voice, good);
        hatch_offer(screen, &button, good);
    }
}

static void tree_sheet(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const hatch_tree_rules *rules = &screen->content->settings.tree;
    begin_sheet(screen, "tree-sheet", HATCH_TEXT(screen, "The {tree}"));
    PL_ADD(screen->ui, PL_METER, .style = "met", .text = HATCH_TEXT(screen, "{Branches}"),
           .value = state->tree.branches, .max = rules->most_branches,
           .value_text =
               HATCH_TEXT(screen, "%d of %d", state->tree.branches, rules->most_branches));
    for (int at_once = 0; at_once < 2 && state->tree.branches < rules->most_branches; at_once++) {
        int64_t seconds = (int64_t)(rules->grow_hours * HATCH_HOUR);
        pl_widget button = {
            .key = at_once ? "grow-now" : "grow",
            .style = "choice",
            .picture = at_once ? "builtin:high-voltage" : "builtin:hourglass-not-done",
            .text = at_once ? HATCH_TEXT(screen, "Buy one {branch}")
                            : HATCH_TEXT(screen, "{Grow} one {branch}"),
            .detail = at_once ? "At once"
                              : HATCH_TEXT(screen, "Takes %s",
                                           hatch_time_text(state, screen->arena, seconds)),
            .command = at_once ? "grow now\n" HATCH_CLOSE : "grow\n" HATCH_CLOSE,
            .disabled = hatch_blocks_growing(state, screen->voice, at_once)};
        hatch_priced_button(screen, &button, at_once ? rules->instant_price : rules->grow_cost,
                            hatch_branch_factor(state));
    }
    add_fertilizers(screen);
    if (state->stored_count) {
        PL_ADD(screen->ui, PL_LABEL, .key = "storage", .style = "entry",
               .picture = "builtin:snowflake",
               .text = HATCH_TEXT(screen, "In storage: %d", state->stored_count),
               .detail =
                   HATCH_TEXT(screen, "Frozen {eggs} keep. Pick an empty {nest} to thaw one."));
    }
    pl_ui_end(screen->ui);
}

static void settings_sheet(const hatch_screen *screen) {
    pl_ui *ui = screen->ui;
    const hatch_content *content = screen->content;
    begin_sheet(screen, "settings-sheet", "Settings");
    PL_ADD(ui, PL_FIELD, .key = "sitter", .mode = PL_FIELD_SWITCH, .text = "Holiday sitter",
           .picture = "builtin:beach-with-umbrella", .selected = screen->state->sitter,
           .command = "sitter");
    pl_ui_text(ui, "small muted", "Everything stands still until you are back. It costs nothing.");
    PL_BEGIN(ui, PL_TABS, .style = "pills", .label = "Skin");
    for (int i = 0; i < PL_MIN(content->skins.count, 24) && content->skins.count > 1; i++) {
        const hatch_skin *skin = &content->skins.items[i];
        PL_ADD(ui, PL_BUTTON, .key = HATCH_TEXT(screen, "skin-%s", skin->id), .text = skin->name,
               .picture = skin->art[HATCH_ART_ICON], .selected = skin == screen->voice.skin,
               .command = HATCH_TEXT(screen, "@pref skin %s", hatch_quoted(screen, skin->id)));
    }
    pl_ui_end(ui);
    PL_ADD(ui, PL_BUTTON, .key = "menu", .text = "Sound, saves and more",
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
    } else if (pl_text_is(sheet, "release") && !pet->is_egg) {
        release_sheet(screen, pet);
    }
}
