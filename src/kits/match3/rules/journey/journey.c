// A journey's beginning, its staging, and what the player holds.
#include "kits/match3/rules/journey/private.h"

#include <math.h>
#include <string.h>

const char *const m3_place_names[] = {"nowhere", "stop", "event", "chamber", NULL};
const char *const m3_progress_names[] = {"choosing", "playing", "won", "lost", NULL};
const char *const m3_trial_state_names[] = {"none", "open", "met", "failed", NULL};

enum { TRY_OUT_GOLD = 99999, TRY_OUT_LAPIS = 9999 };

void m3_add(int *count, double amount) {
    *count = (int)PL_CLAMP(*count + floor(amount + 0.5 + 1e-9), 0, M3_MAX_COUNT);
}

void m3_add_news(m3_bulletin *bulletin, m3_news news) {
    if (bulletin->count < M3_MAX_NEWS) {
        bulletin->items[bulletin->count++] = news;
    } else {
        bulletin->unnamed++;
    }
}

void m3_tell(m3_journey *journey, m3_news_type type, int index, int detail) {
    m3_add_news(&journey->news, (m3_news){type, index, detail});
}

static void set_out(m3_journey *journey) {
    const m3_content *content = journey->content;
    journey->open = PL_MIN(content->settings.stops_open_at_start, content->stops.count);
    journey->curse = journey->last_event = journey->omen_stop = -1;
    journey->last_win = (m3_win){.stop = -1};
    journey->counters[M3_IF_JOURNEYS] = PL_MIN(journey->counters[M3_IF_JOURNEYS] + 1, M3_MAX_COUNT);
    m3_clear_level(journey, M3_NOWHERE, -1, 0);
}

m3_journey *m3_journey_new(pl_arena *arena, const m3_content *content, uint64_t seed) {
    m3_journey *journey = PL_NEW(arena, m3_journey, 1);
    journey->arena = arena;
    journey->content = content;
    journey->random = pl_random_from(seed, 0);
    journey->difficulty = 1;
    journey->pace = content->settings.staging.learning_pace;
    journey->stops = PL_NEW(arena, m3_stop_record, content->stops.count);
    journey->chamber_wins = PL_NEW(arena, int, content->chambers.count);
    journey->upgrade_levels = PL_NEW(arena, int, content->treasury.count);
    journey->stall_purchases = PL_NEW(arena, int, content->stall.count);
    pl_story_start(arena, &content->story, seed, &journey->story);
    journey->omens_chosen = PL_NEW(arena, bool, content->omens.count);
    journey->omens_braved = PL_NEW(arena, bool, content->omens.count);
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        journey->looks[kind] = PL_NEW(arena, bool, content->looks[kind].count);
        journey->worn[kind] = content->edition.starting_looks.look[kind];
    }
    set_out(journey);
    m3_review_story(journey);
    return journey;
}

void m3_begin_anew(m3_journey *journey) {
    const m3_content *content = journey->content;
    for (int key = 0; key < M3_CONDITION_KEYS; key++) {
        bool lasts = key == M3_IF_STOPS_WON || key == M3_IF_HARD_WINS ||
                     key == M3_IF_RIVER_EVENTS || key == M3_IF_JOURNEYS;
        if (!lasts) journey->counters[key] = 0;
    }
    for (int i = 0; i < content->stops.count; i++) {
        m3_stop_record *record = &journey->stops[i];
        record->stars = record->points = record->failures = 0;
        record->consoled = false;
    }
    memset(journey->chamber_wins, 0, sizeof(int) * (size_t)content->chambers.count);
    memset(journey->upgrade_levels, 0, sizeof(int) * (size_t)content->treasury.count);
    memset(journey->omens_chosen, 0, (size_t)content->omens.count);
    journey->gold = journey->lapis = journey->second_winds = journey->hand.count = 0;
    journey->spare_layers = journey->spare_specials = 0;
    journey->story.ending = NULL;
    set_out(journey);
    m3_tell(journey, M3_NEWS_JOURNEY, journey->counters[M3_IF_JOURNEYS], 0);
    m3_discover(journey);
}

static void open_everything(m3_journey *journey) {
    const m3_content *content = journey->content;
    journey->trying_out = true;
    journey->open = content->stops.count;
    journey->gold = TRY_OUT_GOLD;
    journey->lapis = TRY_OUT_LAPIS;
    for (int i = 0; i < content->stops.count; i++) {
        journey->stops[i].stars = PL_MAX(journey->stops[i].stars, 1);
        journey->stops[i].failures = 0;
    }
    journey->hand.count = 0;
    for (int i = 0; i < content->boons.count; i++) m3_give_boon(journey, i);
    journey->curse = -1;
    m3_clear_level(journey, M3_NOWHERE, -1, 0);
}

bool m3_try_out(m3_journey *journey, const char *id) {
    const m3_content *content = journey->content;
    int stop = pl_thing_find(content->things, "stop", id);
    int chamber = pl_thing_find(content->things, "chamber", id);
    int event = pl_thing_find(content->things, "event", id);
    if (stop < 0 && chamber < 0 && event < 0) return false;
    open_everything(journey);
    journey->try_out_at = pl_text_copy(journey->arena, id);
    journey->actions++;
    if (stop >= 0) {
        m3_go_to_stop(journey, stop, (m3_size){0});
    } else if (chamber >= 0) {
        m3_go_to_chamber(journey, chamber);
    } else {
        m3_go_to_event(journey, event, PL_MIN(1, content->stops.count - 1));
    }
    return true;
}

bool m3_has_arrived(const m3_journey *journey, m3_part part) {
    if (journey->trying_out || journey->pace == M3_EVERYTHING_NOW) return true;
    if (journey->counters[M3_IF_JOURNEYS] > 1) return true;
    const m3_content *content = journey->content;
    // A part staged beyond the last stop would otherwise never come.
    if (journey->stops[content->stops.count - 1].stars > 0) return true;
    int from = content->settings.staging.arrives[part];
    return from != M3_AFTER_THE_JOURNEY && journey->open >= from;
}

bool m3_is_on(const m3_journey *journey, m3_part part) {
    return m3_has_arrived(journey, part) && m3_content_has(journey->content, part);
}

unsigned m3_parts_on(const m3_journey *journey) {
    unsigned parts = 0;
    for (int part = 0; part < M3_PARTS; part++) parts |= (unsigned)m3_is_on(journey, part) << part;
    return parts;
}

void m3_tell_arrivals(m3_journey *journey, unsigned parts_before) {
    unsigned arrived = m3_parts_on(journey) & ~parts_before;
    for (int part = 0; part < M3_PARTS; part++) {
        if (arrived >> part & 1) m3_tell(journey, M3_NEWS_PART, part, 0);
    }
}

void m3_set_pace(m3_journey *journey, m3_pace pace) {
    unsigned before = m3_parts_on(journey);
    journey->pace = pace;
    if (m3_parts_on(journey) & ~before) m3_tell(journey, M3_NEWS_EVERYTHING, 0, 0);
}

int m3_give_boon(m3_journey *journey, int boon) {
    const pl_ints *pool = &journey->content->random_boons;
    if (boon == M3_RANDOM_BOON && pool->count > 0) {
        boon = pool->items[pl_random_below(&journey->random, pool->count)];
    }
    if (boon < 0) return -1;
    *PL_PUSH(journey->arena, journey->hand) = boon;
    return boon;
}

void m3_take_boon(m3_journey *journey, int boon) {
    int *boons = journey->hand.items;
    for (int i = journey->hand.count - 1; i >= 0; i--) {
        if (boons[i] != boon) continue;
        journey->hand.count--;
        memmove(boons + i, boons + i + 1, sizeof(int) * (size_t)(journey->hand.count - i));
        return;
    }
}

int m3_boons_held(const m3_journey *journey, int boon) {
    int held = 0;
    for (int i = 0; i < journey->hand.count; i++) held += journey->hand.items[i] == boon;
    return held;
}

m3_prize m3_pay(m3_journey *journey, const m3_reward *reward) {
    m3_add(&journey->gold, reward->gold);
    m3_add(&journey->lapis, reward->lapis);
    return (m3_prize){reward->gold, reward->lapis, m3_give_boon(journey, reward->boon)};
}
