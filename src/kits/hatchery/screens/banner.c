// The one thing that most needs saying, as a button that leads to it.
#include "kits/hatchery/screens/screens.h"

bool hatch_offers_quick_time(const hatch_screen *screen) {
    const hatch_settings *settings = &screen->content->settings;
    return (screen->state->quick || settings->quick_time_scale > settings->time_scale) &&
           pl_online_presence(screen->ui->session) != PL_SIGNED_IN;
}

static pl_widget find_alarm(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    pl_widget alarm = {.style = "banner alarm",
                       .picture = "builtin:warning",
                       .text = hatch_tree_warning(state, screen->voice),
                       .command = "@set tab tree\n@set sheet tree"};
    int64_t soonest = HATCH_NEVER;
    HATCH_EACH_PET(pet, state) {
        const char *warning = hatch_pet_warning(state, screen->voice, pet);
        if (!warning || hatch_time_to_live(state, pet) > soonest) continue;
        soonest = hatch_time_to_live(state, pet);
        alarm.text = warning;
        alarm.command =
            pet->is_egg
                ? HATCH_TEXT(screen, "@set tab tree\n@set nest %d", (int)(pet - state->nests) + 1)
                : HATCH_TEXT(screen, "@set tab yard\n@set creature %d", pet->number);
    }
    return alarm;
}

// For a newcomer, until the first hatching.
static pl_widget find_tip(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const hatch_pet *egg = hatch_selected_pet(screen);
    bool on_tree = pl_text_is(pl_view_get(screen->ui->view, "tab", "tree"), "tree");
    if (state->totals.hatched || !egg || !on_tree) return (pl_widget){0};
    if (hatch_offers_quick_time(screen) && !state->quick && !state->totals.trainings) {
        int64_t left = screen->content->eggs.items[egg->kind].seconds - egg->age;
        int minutes = 1 + (int)((double)left / screen->content->settings.quick_time_scale / 60);
        return (pl_widget){
            .picture = "kit:icons/quick",
            .command = "pace quick",
            .text = HATCH_TEXT(screen, "Can't wait? Turn on quick time, and see it hatch in %s.",
                               pl_words_count(screen->arena, minutes, "minute", "minutes"))};
    }
    bool well_kept =
        hatch_need_level(egg, HATCH_MOOD) > 75 && hatch_need_level(egg, HATCH_FOOD) > 75;
    if (well_kept && !state->totals.trainings && screen->content->activities.count) {
        return (pl_widget){.picture = "builtin:light-bulb",
                           .command = "@set sheet train",
                           .text =
                               "Nicely done. Now train it: its best stat can change what hatches."};
    }
    return (pl_widget){.picture = "builtin:light-bulb",
                       .command = "@set sheet about",
                       .text = "Keep mood, food and rest above their marks, and it earns points."};
}

void hatch_banner(const hatch_screen *screen) {
    pl_widget banner = find_alarm(screen);
    if (screen->state->sitter) {
        banner =
            (pl_widget){.picture = "builtin:beach-with-umbrella",
                        .command = "sitter off",
                        .text = "The sitter has paused everything. Press here when you are back."};
    }
    if (!banner.text) banner = find_tip(screen);
    if (!banner.text) return;
    banner.type = PL_BUTTON;
    banner.key = "banner";
    if (!banner.style) banner.style = "banner";
    pl_ui_add(screen->ui, &banner);
}
