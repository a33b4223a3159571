// The one thing that most needs saying, as a button that leads to it.
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/wording.h"
#include "kits/hatchery/screens/screens.h"

#include <math.h>

bool hatch_offers_quick_time(const hatch_screen *screen) {
    const hatch_settings *settings = &screen->content->settings;
    return (screen->state->quick || settings->quick_time_scale > settings->time_scale) &&
           pl_online_presence(screen->ui->session) != PL_SIGNED_IN;
}

// Death comes before any other trouble, and a full yard, which harms nobody, after all of them.
static int64_t urgency_of(const hatch_state *state, const hatch_pet *pet) {
    if (hatch_is_ready(state, pet)) return HATCH_NEVER;
    if (!hatch_need_is_low(state, pet, HATCH_FOOD)) return HATCH_NEVER - 1;
    return hatch_would_die(state, pet) ? hatch_time_to_live(state, pet) : HATCH_NEVER - 2;
}

hatch_pets hatch_troubled_pets(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    hatch_pets pets = {0};
    HATCH_EACH_PET(pet, state) {
        if (!hatch_pet_warning(state, screen->ui->words, pet)) continue;
        int at = pets.count;
        PL_PUSH(screen->arena, pets);
        for (; at > 0 && urgency_of(state, pets.items[at - 1]) > urgency_of(state, pet); at--)
            pets.items[at] = pets.items[at - 1];
        pets.items[at] = pet;
    }
    return pets;
}

static pl_widget find_alarm(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    pl_widget alarm = {.style = "banner alarm",
                       .picture = "builtin:warning",
                       .text = hatch_tree_warning(state, screen->ui->words),
                       .command = "@set tab tree\n@set sheet tree"};
    hatch_pets troubled = hatch_troubled_pets(screen);
    if (!troubled.count) return alarm;
    const hatch_pet *pet = troubled.items[0];
    bool waits_for_room = hatch_is_ready(state, pet);
    if (waits_for_room && alarm.text) return alarm;
    alarm.text = hatch_pet_warning(state, screen->ui->words, pet);
    alarm.command =
        pet->is_egg
            ? pl_format(screen->arena, "@set tab tree\n@set nest %d", (int)(pet - state->nests) + 1)
            : pl_format(screen->arena, "@set tab yard\n@set creature %d", pet->number);
    if (waits_for_room) {
        alarm.command = "@set tab yard";
    } else if (hatch_need_is_low(state, pet, HATCH_FOOD)) {
        alarm.command =
            pl_format(screen->arena, "%s\n" HATCH_FIRST_PAGE "@set sheet give", alarm.command);
    }
    return alarm;
}

// Quick time stops when food runs out, so the promise holds only if the egg is fed on the way.
static pl_widget quick_tip(const hatch_screen *screen, const hatch_pet *egg) {
    const hatch_settings *settings = &screen->content->settings;
    double left = (double)(screen->content->eggs.items[egg->kind].seconds - egg->age);
    double eaten = settings->egg_needs.hunger * settings->need_scale * left / HATCH_HOUR;
    bool needs_meals = eaten >= hatch_need_level(egg, HATCH_FOOD);
    return (pl_widget){
        .picture = "kit:icons/quick",
        .command = "pace quick",
        .text =
            HATCH_SAY(screen, needs_meals ? SAY_TIP_QUICK_WITH_CARE : SAY_TIP_QUICK,
                      {"time", pl_say_duration(screen->ui->words,
                                               60 * ceil(left / settings->quick_time_scale / 60))},
                      {"need", hatch_need_name(screen->content, screen->ui->words, HATCH_FOOD)})};
}

// For a newcomer, until the first hatching.
static pl_widget find_tip(const hatch_screen *screen) {
    const hatch_state *state = screen->state;
    const hatch_pet *egg = hatch_selected_pet(screen);
    bool on_tree = pl_text_is(pl_view_get(screen->ui->view, "tab", "tree"), "tree");
    if (state->totals.hatched || !egg || !on_tree) return (pl_widget){0};
    if (state->quick && !hatch_need_is_met(state, egg, HATCH_FOOD)) {
        return (pl_widget){
            .picture = screen->content->care[HATCH_FEED].picture,
            .command = HATCH_FIRST_PAGE "@set sheet give",
            .text = HATCH_SAY(
                screen, SAY_TIP_FEED_NOW,
                {"need", hatch_need_name(screen->content, screen->ui->words, HATCH_FOOD)})};
    }
    if (hatch_offers_quick_time(screen) && !state->quick && !state->totals.trainings)
        return quick_tip(screen, egg);
    bool well_kept =
        hatch_need_level(egg, HATCH_MOOD) > 75 && hatch_need_level(egg, HATCH_FOOD) > 75;
    if (well_kept && !state->totals.trainings && screen->content->activities.count) {
        return (pl_widget){.picture = "builtin:light-bulb",
                           .command = "@set sheet train",
                           .text = HATCH_SAY(screen, SAY_TIP_TRAIN)};
    }
    const char *needs[HATCH_EARNING_NEEDS];
    for (int need = 0; need < HATCH_EARNING_NEEDS; need++)
        needs[need] = hatch_need_name(screen->content, screen->ui->words, need);
    return (pl_widget){
        .picture = "builtin:light-bulb",
        .command = "@set sheet about",
        .text = HATCH_SAY(screen, SAY_TIP_NEEDS,
                          {"list", pl_say_list(screen->ui->words, needs, HATCH_EARNING_NEEDS)})};
}

void hatch_banner(const hatch_screen *screen) {
    pl_widget banner = find_alarm(screen);
    if (screen->state->sitter) {
        banner = (pl_widget){.picture = "builtin:beach-with-umbrella",
                             .command = "sitter off",
                             .text = HATCH_SAY(screen, SAY_TIP_SITTER)};
    }
    const pl_story_state *story = &screen->state->story;
    if (!banner.text && story->waiting >= 0) {
        const pl_story_event *event = &screen->content->story.events.items[story->waiting];
        banner = (pl_widget){.style = "banner tale",
                             .picture = event->picture,
                             .text = event->title,
                             .command = "@set sheet event"};
    }
    if (!banner.text) banner = find_tip(screen);
    if (!banner.text) return;
    banner.type = PL_BUTTON;
    banner.key = "banner";
    if (!banner.style) banner.style = "banner";
    pl_ui_add(screen->ui, &banner);
}
