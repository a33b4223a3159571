// Achievements, story events and endings. Each relic is an achievement too.
#include "kits/match3/content/loading.h"

#include <math.h>

void m3_declare_relics(const m3_loading *load) {
    m3_content *content = load->content;
    content->first_relic = content->story.achievements.count;
    for (int i = 0; i < content->relics.count; i++) {
        const m3_relic *relic = &content->relics.items[i];
        int twin = pl_thing_find(content->things, "achievement", relic->id);
        pl_load_declare(load->loader, "achievement", relic->id);
        if (twin < 0 || twin >= content->first_relic || !*relic->id) continue;
        pl_error(load->problems, "duplicate-id",
                 pl_at_field(content->story.achievements.items[twin].json, "id"),
                 "the id \"%s\" is already used by a relic, which is an achievement too",
                 relic->id);
        pl_fix(load->problems, "give one of the two another id");
    }
}

static void add_relics(const m3_loading *load) {
    m3_content *content = load->content;
    for (int i = 0; i < content->relics.count; i++) {
        const m3_relic *relic = &content->relics.items[i];
        *PL_PUSH(load->arena, content->story.achievements) =
            (pl_achievement){.json = relic->json,
                             .id = relic->id,
                             .name = relic->name,
                             .desc = "",
                             .picture = relic->picture ? relic->picture : "builtin:trophy",
                             .when = relic->found_when,
                             .effect = relic->reward.json ? &relic->reward : NULL};
    }
}

static void settle_effect(const m3_loading *load, const void *effect) {
    if (effect) m3_settle_reward(load, (m3_reward *)effect);
}

// The most that a counter can reach.
static double ceiling_of(const m3_content *content, m3_condition_key key) {
    int seals = 0;
    for (int i = 0; i < content->stops.count; i++) seals += content->stops.items[i].seals.count;
    switch (key) {
    case M3_IF_STARS: return 3.0 * content->stops.count;
    case M3_IF_THREE_STAR_STOPS:
    case M3_IF_STOPS_GILDED: return content->stops.count;
    case M3_IF_TRIALS_FINISHED: return content->trials.count ? INFINITY : 0;
    case M3_IF_RIVER_EVENTS: return content->events.count ? INFINITY : 0;
    case M3_IF_RELICS_FOUND: return content->relics.count;
    case M3_IF_SEALS_STAMPED: return seals;
    case M3_IF_OMENS_BRAVED: return (double)content->omens.count * content->stops.count;
    case M3_IF_WIN_WITH_OMENS: return content->omens.count;
    case M3_IF_CHAMBERS_EXPLORED: return content->chambers.count;
    default: return INFINITY;
    }
}

static bool can_hold(void *context, const pl_term *term) {
    return term->value <= ((const double *)context)[term->counter];
}

// Stops can be played again, and pay each time.
static bool can_ever_pay(void *context, const pl_cost *cost) {
    (void)context;
    (void)cost;
    return true;
}

void m3_settle_story(const m3_loading *load) {
    m3_content *content = load->content;
    pl_story *story = &content->story;
    pl_story_link(load->loader, story, load->rules);
    for (int i = 0; i < story->achievements.count; i++) {
        m3_find_difficulties(load, story->achievements.items[i].when);
        settle_effect(load, story->achievements.items[i].effect);
    }
    for (int i = 0; i < story->events.count; i++)
        m3_find_difficulties(load, story->events.items[i].when);
    for (int i = 0; i < story->choices.count; i++)
        settle_effect(load, story->choices.items[i]->effect);
    for (int i = 0; i < story->endings.count; i++)
        m3_find_difficulties(load, story->endings.items[i].when);
    add_relics(load);
    story->size += content->relics.count;
    double ceilings[M3_CONDITION_KEYS];
    for (int key = 0; key < M3_CONDITION_KEYS; key++) ceilings[key] = ceiling_of(content, key);
    pl_story_check(load->loader, story, &(pl_story_reach){ceilings, can_hold, can_ever_pay});
}
