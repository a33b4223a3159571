// The estate kit: buy buildings, run businesses in them, and walk through the rooms of a home.
#include "engine/milestones.h"
#include "kits/estate/rules/story.h"
#include "kits/estate/rules/verbs.h"
#include "kits/estate/screens/screens.h"
#include "kits/estate/words/words.h"

#include <string.h>

static bool recognises(const pl_files *files) {
    return pl_files_under(files, "content/db/buildings/").count > 0;
}

static const void *load(pl_loader *loader, pl_game_info *info) {
    return estate_load(loader, &estate_story_rules, info);
}

// To try a room out, the hero is given its building. `at` is "BUILDING/SECTION".
static bool move_into(estate_state *state, const char *at) {
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_building *building = &state->content->buildings.items[i];
        size_t size = strlen(building->id);
        if (!pl_text_starts(at, building->id) || at[size] != '/') continue;
        state->section = estate_find_section(building, at + size + 1);
        if (state->section < 0) continue;
        if (state->home != i) estate_take_over(state, i, true);
        state->home = i;
        return true;
    }
    return false;
}

static void *start(pl_arena *arena, const void *content, const pl_start *options) {
    estate_state *state = estate_start(arena, content, options->seed);
    return !options->at || move_into(state, options->at) ? state : NULL;
}

static pl_status status(const void *state) {
    return ((const estate_state *)state)->status;
}

static bool score(const void *any, pl_score *result) {
    const estate_state *state = any;
    *result = (pl_score){.value = state->won_on, .lower_is_better = true, .unit = "days"};
    return state->won_on > 0;
}

static const char *say_score(pl_words words, double days) {
    return PL_SAY(words, SAY_AMOUNT_DAYS, {"n", .number = days});
}

static bool has_opened(const estate_state *state, int business) {
    for (int i = 0; i < state->content->buildings.count; i++) {
        const estate_holding *holding = &state->holdings[i];
        for (int j = 0; holding->owned && j < holding->building->offers.count; j++) {
            if (holding->branches[j].open && holding->building->offers.items[j].base == business)
                return true;
        }
    }
    return false;
}

static void milestones(const void *any, pl_milestones *all) {
    const estate_state *state = any;
    const estate_content *content = state->content;
    // A building's id comes from its name, and its counts are to outlast a change of wording.
    for (int i = 0; i < content->buildings.count; i++) {
        if (i == content->settings.home) continue;
        pl_add_milestone(all, "building", pl_format(all->arena, "%d", i + 1),
                         content->buildings.items[i].name, state->holdings[i].owned);
    }
    for (int i = 0; i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        pl_add_milestone(all, "business", business->class, business->name, has_opened(state, i));
    }
    pl_add_achievements(all, &state->story);
}

const pl_kit pl_estate_kit = {
    .name = "estate",
    .summary = "Buy buildings, run businesses in them, and walk through the rooms of your home",
    .heading_font = "playful",
    .kinds = estate_file_kinds,
    .verbs = estate_verbs,
    .limits = estate_limits,
    .cues = estate_cues,
    .recognises = recognises,
    .load = load,
    .assets = estate_assets,
    .start = start,
    .status = status,
    .score = score,
    .say_score = say_score,
    .milestones = milestones,
    .describe = estate_describe,
    .saved = &estate_state_table,
    .view_size = sizeof(estate_view),
    .view = estate_show,
    .input = estate_take_input,
};
