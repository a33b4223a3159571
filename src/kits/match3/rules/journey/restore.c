// Reading a save, which may be forged or come from another version of the game.
#include "kits/match3/rules/journey/save.h"

static int find(m3_things things, const char *id) {
    return id ? m3_find(things.items, things.count, things.size, id) : -1;
}

// -1 for none, and for a thing that the game no longer has.
static int read_thing(pl_restore *restore, const pl_json *from, const char *key, m3_things things) {
    if (pl_json_is(pl_json_get(from, key), PL_JSON_NULL)) return -1;
    return find(things, pl_restore_text(restore, from, key, NULL));
}

static int read_name(pl_restore *restore, const pl_json *from, const char *key,
                     const char *const *names) {
    int index = pl_text_index(names, pl_restore_text(restore, from, key, names[0]));
    if (index < 0) pl_restore_fail(restore, "\"%s\" has an unknown value", key);
    return PL_MAX(index, 0);
}

static int read_up_to(pl_restore *restore, const pl_json *from, const char *key, int most) {
    return (int)pl_restore_int(restore, from, key, 0, most, 0);
}

static int read_count(pl_restore *restore, const pl_json *from, const char *key) {
    return read_up_to(restore, from, key, M3_MAX_COUNT);
}

// Members of the state's own sections whose things are gone are kept aside.
static void read_counts(pl_restore *restore, const pl_json *from, const char *key, m3_things things,
                        int *counts) {
    const pl_json *saved = pl_restore_object(restore, from, key);
    for (int i = 0; i < pl_json_count(saved); i++) {
        const pl_json *member = pl_json_item(saved, i);
        int index = find(things, member->key);
        if (index >= 0) counts[index] = read_count(restore, member, NULL);
        if (index < 0 && from == restore->state) pl_restore_keep_aside(restore, key, member);
    }
}

static void read_set(pl_restore *restore, const pl_json *from, const char *key, m3_things things,
                     bool *members) {
    const pl_json *saved = pl_restore_array(restore, from, key);
    for (int i = 0; i < pl_json_count(saved); i++) {
        const pl_json *item = pl_json_item(saved, i);
        int index = find(things, pl_restore_text(restore, item, NULL, NULL));
        if (index >= 0) members[index] = true;
        if (index < 0 && from == restore->state) pl_restore_keep_aside(restore, key, item);
    }
}

static void read_stops(m3_journey *journey, pl_restore *restore) {
    const m3_content *content = journey->content;
    const pl_json *saved = pl_restore_object(restore, restore->state, "stops");
    for (int i = 0; i < pl_json_count(saved); i++) {
        const pl_json *member = pl_json_item(saved, i);
        int stop = M3_FIND(content->stops, member->key);
        if (stop < 0) {
            pl_restore_keep_aside(restore, "stops", member);
            continue;
        }
        member = pl_restore_object(restore, member, NULL);
        int seals = read_up_to(restore, member, "seals", (1 << M3_SEALS) - 1);
        m3_stop_record *record = &journey->stops[stop];
        *record = (m3_stop_record){
            .stars = read_up_to(restore, member, "stars", 3),
            .points = read_count(restore, member, "points"),
            .failures = read_count(restore, member, "failures"),
            .consoled = pl_restore_bool(restore, member, "consoled", false),
            .seals = {seals & 1, seals & 2, seals & 4},
            .most_omens = read_up_to(restore, member, "omens", PL_MAX_THINGS),
        };
        int reach = 0;
        if (pl_restore_bool(restore, member, "open", false)) reach = stop + 1;
        if (record->stars > 0) reach = PL_MIN(stop + 2, content->stops.count);
        journey->open = PL_MAX(journey->open, reach);
    }
}

static void read_looks(m3_journey *journey, pl_restore *restore) {
    const pl_json *worn = pl_restore_object(restore, restore->state, "worn");
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        m3_things looks = M3_THINGS(journey->content->looks[kind]);
        read_set(restore, restore->state, m3_look_kind_names[kind], looks, journey->looks[kind]);
        int look = read_thing(restore, worn, m3_look_kind_names[kind], looks);
        if (look >= 0 && m3_owns_look(journey, kind, look)) journey->worn[kind] = look;
    }
}

static void read_holdings(m3_journey *journey, pl_restore *restore) {
    const m3_content *content = journey->content;
    const pl_json *state = restore->state;
    journey->gold = read_count(restore, state, "gold");
    journey->lapis = read_count(restore, state, "lapis");
    journey->second_winds = read_count(restore, state, "secondWinds");
    journey->spare_layers = read_count(restore, state, "spareLayers");
    journey->spare_specials = read_count(restore, state, "spareSpecials");
    const pl_json *boons = pl_restore_array(restore, state, "boons");
    journey->hand.count = 0;
    for (int i = 0; i < pl_json_count(boons); i++) {
        const pl_json *item = pl_json_item(boons, i);
        int boon = find(M3_THINGS(content->boons), pl_restore_text(restore, item, NULL, NULL));
        if (m3_give_boon(journey, boon) < 0) pl_restore_keep_aside(restore, "boons", item);
    }
    read_set(restore, state, "relics", M3_THINGS(content->relics), journey->relics);
    read_counts(restore, state, "upgrades", M3_THINGS(content->treasury), journey->upgrade_levels);
    for (int i = 0; i < content->treasury.count; i++) {
        journey->upgrade_levels[i] =
            PL_MIN(journey->upgrade_levels[i], content->treasury.items[i].prices.count);
    }
    read_looks(journey, restore);
}

static void read_win(m3_journey *journey, pl_restore *restore) {
    const pl_json *saved = pl_restore_object(restore, restore->state, "lastWin");
    int stop = read_thing(restore, saved, "stop", M3_THINGS(journey->content->stops));
    if (stop < 0) return;
    journey->last_win = (m3_win){
        .stop = stop,
        .difficulty = read_up_to(restore, saved, "difficulty", M3_DIFFICULTIES - 1),
        .kind = read_name(restore, saved, "boardKind", m3_board_kind_names),
        .moves_left = read_count(restore, saved, "movesLeft"),
        .failures = read_count(restore, saved, "failures"),
        .omens = read_count(restore, saved, "omens"),
        .suns = read_count(restore, saved, "suns"),
        .specials = read_count(restore, saved, "specials"),
        .depth = read_count(restore, saved, "depth"),
        .without_boons = pl_restore_bool(restore, saved, "withoutBoons", false),
        .two_fired = pl_restore_bool(restore, saved, "twoFired", false),
    };
}

static m3_offer read_offer(const m3_journey *journey, pl_restore *restore, const pl_json *saved) {
    return (m3_offer){
        .trial = read_thing(restore, saved, "id", M3_THINGS(journey->content->trials)),
        .curse = read_thing(restore, saved, "curse", M3_THINGS(journey->content->curses)),
        .kind = read_up_to(restore, saved, "kind", journey->board.kinds.count - 1),
    };
}

static void read_trials(m3_journey *journey, pl_restore *restore, const pl_json *saved) {
    m3_level *level = &journey->level;
    const pl_json *offers = pl_restore_array(restore, saved, "offers");
    int count = level->progress == M3_CHOOSING ? PL_MIN(pl_json_count(offers), M3_MAX_OFFERS) : 0;
    for (int i = 0; i < count; i++) {
        m3_offer offer =
            read_offer(journey, restore, pl_restore_object(restore, pl_json_item(offers, i), NULL));
        if (offer.trial >= 0) level->offers[level->offer_count++] = offer;
    }
    if (level->progress == M3_CHOOSING && level->offer_count == 0) level->progress = M3_PLAYING;
    const pl_json *trial = pl_restore_object(restore, saved, "trial");
    level->trial = read_offer(journey, restore, trial);
    if (level->trial.trial < 0) return;
    level->trial_state = read_name(restore, trial, "state", m3_trial_state_names);
    level->trial_progress = read_count(restore, trial, "progress");
}

static void read_outcome(m3_journey *journey, pl_restore *restore, const pl_json *saved) {
    const m3_content *content = journey->content;
    m3_level *level = &journey->level;
    m3_things boons = M3_THINGS(content->boons);
    int choices =
        level->place == M3_AT_EVENT ? content->events.items[level->index].choices.count : 0;
    level->outcome = (m3_outcome){
        .stars = read_up_to(restore, saved, "stars", 3),
        .bonus = read_count(restore, saved, "bonus"),
        .prize = {read_count(restore, saved, "gold"), read_count(restore, saved, "lapis"),
                  read_thing(restore, saved, "boon", boons)},
        .choice = (int)pl_restore_int(restore, saved, "choice", -1, choices - 1, -1),
        .boon_given_up = read_thing(restore, saved, "boonGivenUp", boons),
        .boon_won = read_thing(restore, saved, "boonWon", boons),
        .curse = read_thing(restore, saved, "curse", M3_THINGS(content->curses)),
        .streak_before = read_count(restore, saved, "streakBefore"),
        .curse_before = read_thing(restore, saved, "curseBefore", M3_THINGS(content->curses)),
        .failed_trial = pl_restore_bool(restore, saved, "failedTrial", false),
    };
}

// For a level whose board the game can no longer hold.
static void deal_afresh(m3_journey *journey) {
    m3_level level = journey->level;
    m3_clear_level(journey, M3_NOWHERE, -1, 0);
    if (level.progress == M3_WON) return;
    if (level.place == M3_AT_STOP) m3_go_to_stop(journey, level.index, (m3_size){0});
    if (level.place == M3_AT_CHAMBER) m3_go_to_chamber(journey, level.index);
    if (level.place == M3_AT_EVENT) m3_go_to_event(journey, level.index, level.stop);
}

static void read_level(m3_journey *journey, pl_restore *restore) {
    const m3_content *content = journey->content;
    const pl_json *saved = pl_restore_object(restore, restore->state, "level");
    m3_clear_level(journey, M3_NOWHERE, -1, 0);
    m3_place place = read_name(restore, saved, "place", m3_place_names);
    int index = read_thing(restore, saved, "id", m3_things_at(content, place));
    if (place == M3_NOWHERE || index < 0) return;
    int stop = read_thing(restore, saved, "stop", M3_THINGS(content->stops));
    if (place == M3_AT_STOP) stop = index;
    if (place == M3_AT_CHAMBER) stop = content->chambers.items[index].at;
    if (stop < 0 || stop >= journey->open) return;

    m3_clear_level(journey, place, index, stop);
    m3_level *level = &journey->level;
    level->progress = read_name(restore, saved, "progress", m3_progress_names);
    level->difficulty = read_up_to(restore, saved, "difficulty", M3_DIFFICULTIES - 1);
    level->kind = read_name(restore, saved, "boardKind", m3_board_kind_names);
    level->curse = read_thing(restore, saved, "curse", M3_THINGS(content->curses));
    level->from_win = place == M3_AT_CHAMBER && pl_restore_bool(restore, saved, "fromWin", false);
    read_set(restore, saved, "omens", M3_THINGS(content->omens), journey->omens_braved);
    for (int i = 0; i < content->omens.count; i++) level->omens += journey->omens_braved[i];
    read_counts(restore, saved, "purchases", M3_THINGS(content->stall), journey->stall_purchases);
    read_outcome(journey, restore, pl_restore_object(restore, saved, "outcome"));
    if (!m3_has_board(journey)) {
        if (level->progress != M3_WON) level->progress = M3_CHOOSING;
        return;
    }
    const pl_json *board = pl_restore_object(restore, saved, "board");
    if (!board || !m3_board_restore(&journey->board, content, board, restore)) {
        deal_afresh(journey);
        return;
    }
    if (place == M3_AT_STOP) read_trials(journey, restore, saved);
    if (place == M3_AT_CHAMBER && level->progress == M3_CHOOSING) level->progress = M3_PLAYING;
    if (level->progress == M3_PLAYING) m3_settle(journey);
}

static void read_receipts(m3_journey *journey, pl_restore *restore) {
    const pl_json *saved = pl_restore_array(restore, restore->state, "receipts");
    for (int i = 0; i < PL_MIN(pl_json_count(saved), M3_MAX_RECEIPTS); i++) {
        const pl_json *item = pl_restore_object(restore, pl_json_item(saved, i), NULL);
        m3_shop shop = read_name(restore, item, "shop", m3_shop_names);
        int index = m3_find_ware(journey->content, shop, pl_restore_text(restore, item, "id", ""));
        if (index < 0) continue;
        journey->receipts[journey->receipt_count++] = (m3_receipt){
            .ware = {shop, index},
            .price = read_count(restore, item, "price"),
            .detail =
                read_thing(restore, item, "detail", m3_receipt_details(journey->content, shop)),
        };
    }
}

void m3_journey_restore(void *state, pl_restore *restore) {
    m3_journey *journey = state;
    const m3_content *content = journey->content;
    const pl_json *saved = restore->state;
    journey->random.state = pl_restore_u64(restore, saved, "random", journey->random.state);
    journey->trying_out |= pl_restore_bool(restore, saved, "tryingOut", false);
    journey->completed = pl_restore_bool(restore, saved, "completed", false);
    journey->difficulty =
        (int)pl_restore_int(restore, saved, "difficulty", 0, M3_DIFFICULTIES - 1, 1);
    journey->kind = read_name(restore, saved, "boardKind", m3_board_kind_names);
    bool everything = pl_restore_bool(restore, saved, "everythingNow", false);
    journey->pace = everything ? M3_EVERYTHING_NOW : M3_ONE_AT_A_TIME;
    const pl_json *counters = pl_restore_object(restore, saved, "counters");
    for (int key = 0; key < M3_CONDITION_KEYS; key++) {
        journey->counters[key] = read_count(restore, counters, m3_condition_names[key]);
    }
    journey->counters[M3_IF_JOURNEYS] = PL_MAX(journey->counters[M3_IF_JOURNEYS], 1);
    read_stops(journey, restore);
    read_counts(restore, saved, "chambers", M3_THINGS(content->chambers), journey->chamber_wins);
    read_holdings(journey, restore);
    journey->curse = read_thing(restore, saved, "curse", M3_THINGS(content->curses));
    journey->last_event = read_thing(restore, saved, "lastEvent", M3_THINGS(content->events));
    journey->omen_stop = read_thing(restore, saved, "omenStop", M3_THINGS(content->stops));
    read_set(restore, saved, "omens", M3_THINGS(content->omens), journey->omens_chosen);
    read_win(journey, restore);
    read_level(journey, restore);
    read_receipts(journey, restore);
    // An author who has edited the level wants to see it, not the board that they left.
    if (journey->try_out_at) m3_try_out(journey, journey->try_out_at);
    journey->news.count = 0;
}
