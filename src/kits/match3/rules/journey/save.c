// The journey as a save. Things are named by id, and only what differs from a fresh start is kept.
#include "kits/match3/rules/journey/save.h"

#define ID_OF(list, index) ((index) < 0 ? NULL : (list).items[index].id)

static void save_stops(const m3_journey *journey, pl_writer *out) {
    pl_begin_object(out, "stops");
    for (int i = 0; i < journey->content->stops.count; i++) {
        const m3_stop_record *record = &journey->stops[i];
        int seals = record->seals[0] | record->seals[1] << 1 | record->seals[2] << 2;
        if (i >= journey->open && !seals && !record->most_omens) continue;
        pl_begin_object(out, journey->content->stops.items[i].id);
        pl_write_bool(out, "open", i < journey->open);
        pl_write_int(out, "stars", record->stars);
        pl_write_int(out, "points", record->points);
        pl_write_int(out, "failures", record->failures);
        pl_write_bool(out, "consoled", record->consoled);
        pl_write_int(out, "seals", seals);
        pl_write_int(out, "omens", record->most_omens);
        pl_end_object(out);
    }
    pl_end_object(out);
}

static const char *id_at(m3_things things, int index) {
    // Every kind of content begins with its JSON and its id.
    const char *thing = (const char *)things.items + things.size * (size_t)index;
    return *(const char *const *)(thing + offsetof(m3_stop, id));
}

static void save_counts(pl_writer *out, const char *key, m3_things things, const int *counts) {
    pl_begin_object(out, key);
    for (int i = 0; i < things.count; i++) {
        if (counts[i] > 0) pl_write_int(out, id_at(things, i), counts[i]);
    }
    pl_end_object(out);
}

static void save_set(pl_writer *out, const char *key, m3_things things, const bool *members) {
    pl_begin_array(out, key);
    for (int i = 0; i < things.count; i++) {
        if (members[i]) pl_write_text(out, NULL, id_at(things, i));
    }
    pl_end_array(out);
}

static void save_win(const m3_journey *journey, pl_writer *out) {
    const m3_win *win = &journey->last_win;
    if (win->stop < 0) return;
    pl_begin_object(out, "lastWin");
    pl_write_text(out, "stop", journey->content->stops.items[win->stop].id);
    pl_write_int(out, "difficulty", win->difficulty);
    pl_write_text(out, "boardKind", m3_board_kind_names[win->kind]);
    pl_write_int(out, "movesLeft", win->moves_left);
    pl_write_int(out, "failures", win->failures);
    pl_write_int(out, "omens", win->omens);
    pl_write_int(out, "suns", win->suns);
    pl_write_int(out, "specials", win->specials);
    pl_write_int(out, "depth", win->depth);
    pl_write_bool(out, "withoutBoons", win->without_boons);
    pl_write_bool(out, "twoFired", win->two_fired);
    pl_end_object(out);
}

static void save_offer(const m3_content *content, const m3_offer *offer, pl_writer *out) {
    pl_write_text(out, "id", ID_OF(content->trials, offer->trial));
    pl_write_text(out, "curse", ID_OF(content->curses, offer->curse));
    pl_write_int(out, "kind", offer->kind);
}

static void save_outcome(const m3_content *content, const m3_outcome *outcome, pl_writer *out) {
    pl_begin_object(out, "outcome");
    pl_write_int(out, "stars", outcome->stars);
    pl_write_int(out, "bonus", outcome->bonus);
    pl_write_int(out, "gold", outcome->prize.gold);
    pl_write_int(out, "lapis", outcome->prize.lapis);
    pl_write_text(out, "boon", ID_OF(content->boons, outcome->prize.boon));
    pl_write_int(out, "choice", outcome->choice);
    pl_write_text(out, "boonGivenUp", ID_OF(content->boons, outcome->boon_given_up));
    pl_write_text(out, "boonWon", ID_OF(content->boons, outcome->boon_won));
    pl_write_text(out, "curse", ID_OF(content->curses, outcome->curse));
    pl_write_int(out, "streakBefore", outcome->streak_before);
    pl_write_text(out, "curseBefore", ID_OF(content->curses, outcome->curse_before));
    pl_write_bool(out, "failedTrial", outcome->failed_trial);
    pl_end_object(out);
}

m3_things m3_things_at(const m3_content *content, m3_place place) {
    if (place == M3_AT_STOP) return M3_THINGS(content->stops);
    return place == M3_AT_EVENT ? M3_THINGS(content->events) : M3_THINGS(content->chambers);
}

static void save_level(const m3_journey *journey, pl_writer *out) {
    const m3_content *content = journey->content;
    const m3_level *level = &journey->level;
    if (level->place == M3_NOWHERE) return;
    pl_begin_object(out, "level");
    pl_write_text(out, "place", m3_place_names[level->place]);
    pl_write_text(out, "id", id_at(m3_things_at(content, level->place), level->index));
    pl_write_text(out, "stop", content->stops.items[level->stop].id);
    pl_write_text(out, "progress", m3_progress_names[level->progress]);
    pl_write_int(out, "difficulty", level->difficulty);
    pl_write_text(out, "boardKind", m3_board_kind_names[level->kind]);
    pl_write_text(out, "curse", ID_OF(content->curses, level->curse));
    pl_write_bool(out, "fromWin", level->from_win);
    save_set(out, "omens", M3_THINGS(content->omens), journey->omens_braved);
    save_counts(out, "purchases", M3_THINGS(content->stall), journey->stall_purchases);
    pl_begin_array(out, "offers");
    for (int i = 0; i < level->offer_count; i++) {
        pl_begin_object(out, NULL);
        save_offer(content, &level->offers[i], out);
        pl_end_object(out);
    }
    pl_end_array(out);
    if (level->trial_state != M3_NO_TRIAL) {
        pl_begin_object(out, "trial");
        save_offer(content, &level->trial, out);
        pl_write_text(out, "state", m3_trial_state_names[level->trial_state]);
        pl_write_int(out, "progress", level->trial_progress);
        pl_end_object(out);
    }
    save_outcome(content, &level->outcome, out);
    if (m3_has_board(journey)) m3_board_save(&journey->board, "board", out);
    pl_end_object(out);
}

m3_things m3_receipt_details(const m3_content *content, m3_shop shop) {
    return shop < M3_LOOK_SHOP ? M3_THINGS(content->boons)
                               : M3_THINGS(content->looks[shop - M3_LOOK_SHOP]);
}

static void save_receipts(const m3_journey *journey, pl_writer *out) {
    pl_begin_array(out, "receipts");
    for (int i = 0; i < journey->receipt_count; i++) {
        const m3_receipt *receipt = &journey->receipts[i];
        m3_things details = m3_receipt_details(journey->content, receipt->ware.shop);
        pl_begin_object(out, NULL);
        pl_write_text(out, "shop", m3_shop_names[receipt->ware.shop]);
        pl_write_text(out, "id", m3_ware_id(journey->content, receipt->ware));
        pl_write_int(out, "price", receipt->price);
        pl_write_text(out, "detail", receipt->detail < 0 ? NULL : id_at(details, receipt->detail));
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void save_holdings(const m3_journey *journey, pl_writer *out) {
    const m3_content *content = journey->content;
    pl_write_int(out, "gold", journey->gold);
    pl_write_int(out, "lapis", journey->lapis);
    pl_write_int(out, "secondWinds", journey->second_winds);
    pl_write_int(out, "spareLayers", journey->spare_layers);
    pl_write_int(out, "spareSpecials", journey->spare_specials);
    pl_begin_array(out, "boons");
    for (int i = 0; i < journey->hand.count; i++) {
        pl_write_text(out, NULL, content->boons.items[journey->hand.boons[i]].id);
    }
    pl_end_array(out);
    save_set(out, "relics", M3_THINGS(content->relics), journey->relics);
    save_counts(out, "upgrades", M3_THINGS(content->treasury), journey->upgrade_levels);
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        save_set(out, m3_look_kind_names[kind], M3_THINGS(content->looks[kind]),
                 journey->looks[kind]);
    }
    pl_begin_object(out, "worn");
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        pl_write_text(out, m3_look_kind_names[kind],
                      ID_OF(content->looks[kind], journey->worn[kind]));
    }
    pl_end_object(out);
}

void m3_journey_save(const void *state, pl_writer *out) {
    const m3_journey *journey = state;
    const m3_content *content = journey->content;
    pl_write_u64(out, "random", journey->random.state);
    pl_write_bool(out, "tryingOut", journey->trying_out);
    pl_write_bool(out, "completed", journey->completed);
    pl_write_int(out, "difficulty", journey->difficulty);
    pl_write_text(out, "boardKind", m3_board_kind_names[journey->kind]);
    pl_write_bool(out, "everythingNow", journey->pace == M3_EVERYTHING_NOW);
    pl_begin_object(out, "counters");
    for (int key = 0; key < M3_CONDITION_KEYS; key++) {
        if (journey->counters[key])
            pl_write_int(out, m3_condition_names[key], journey->counters[key]);
    }
    pl_end_object(out);
    save_stops(journey, out);
    save_counts(out, "chambers", M3_THINGS(content->chambers), journey->chamber_wins);
    save_holdings(journey, out);
    pl_write_text(out, "curse", ID_OF(content->curses, journey->curse));
    pl_write_text(out, "lastEvent", ID_OF(content->events, journey->last_event));
    pl_write_text(out, "omenStop", ID_OF(content->stops, journey->omen_stop));
    save_set(out, "omens", M3_THINGS(content->omens), journey->omens_chosen);
    save_win(journey, out);
    save_level(journey, out);
    save_receipts(journey, out);
}
