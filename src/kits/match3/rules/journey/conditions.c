// What conditions measure, and the relics and looks that they unlock.
#include "kits/match3/rules/journey/inner.h"

static int of_stop(const m3_stop_record *record, m3_condition_key key) {
    switch (key) {
    case M3_IF_STARS: return record->stars;
    case M3_IF_THREE_STAR_STOPS: return record->stars == 3;
    case M3_IF_STOPS_GILDED: return record->stars > 0;
    case M3_IF_SEALS_STAMPED: return record->seals[0] + record->seals[1] + record->seals[2];
    default: return record->most_omens;
    }
}

int m3_measure(const m3_journey *journey, m3_condition_key key) {
    const m3_content *content = journey->content;
    const m3_win *win = &journey->last_win;
    int sum = 0;
    switch (key) {
    case M3_IF_STARS:
    case M3_IF_THREE_STAR_STOPS:
    case M3_IF_STOPS_GILDED:
    case M3_IF_SEALS_STAMPED:
    case M3_IF_OMENS_BRAVED:
        for (int i = 0; i < content->stops.count; i++) sum += of_stop(&journey->stops[i], key);
        return sum;
    case M3_IF_RELICS_FOUND:
        for (int i = 0; i < content->relics.count; i++) sum += journey->relics[i];
        return sum;
    case M3_IF_CHAMBERS_EXPLORED:
        for (int i = 0; i < content->chambers.count; i++) sum += journey->chamber_wins[i] > 0;
        return sum;
    case M3_IF_GOLD_HELD: return journey->gold;
    case M3_IF_LAPIS_HELD: return journey->lapis;
    case M3_IF_WIN_MOVES_TO_SPARE: return win->moves_left;
    case M3_IF_WIN_AFTER_FAILURES: return win->failures;
    case M3_IF_WIN_WITH_OMENS: return win->omens;
    case M3_IF_WIN_SUNS_FORGED: return win->suns;
    case M3_IF_WIN_BEST_CASCADE: return win->depth;
    case M3_IF_WIN_SPECIALS_MADE: return win->specials;
    default: return journey->counters[key];
    }
}

static bool term_holds(const m3_journey *journey, m3_term term) {
    const m3_win *win = &journey->last_win;
    bool won = win->stop >= 0;
    switch (term.key) {
    case M3_IF_WIN_WITHOUT_BOONS: return won && win->without_boons;
    case M3_IF_WIN_TWO_SPECIALS_AT_ONCE: return won && win->two_fired;
    case M3_IF_WIN_ON_DIFFICULTY: return won && win->difficulty >= term.value;
    case M3_IF_WIN_ON_BOARD: return won && (int)win->kind == term.value;
    case M3_IF_WIN_AT_STOP: return win->stop == term.value;
    case M3_IF_RELIC: return journey->relics[term.value];
    default: return m3_measure(journey, term.key) >= term.value;
    }
}

bool m3_holds(const m3_journey *journey, const m3_condition *condition) {
    for (int i = 0; i < condition->terms.count; i++) {
        if (!term_holds(journey, condition->terms.items[i])) return false;
    }
    return true;
}

bool m3_owns_look(const m3_journey *journey, m3_look_kind kind, int look) {
    const m3_content *content = journey->content;
    const m3_look *its = &content->looks[kind].items[look];
    return journey->looks[kind][look] || journey->trying_out ||
           look == content->edition.starting_looks.look[kind] ||
           (!its->unlocked_by.json && its->price == 0);
}

static bool find_relics(m3_journey *journey) {
    const m3_content *content = journey->content;
    bool found = false;
    for (int i = 0; i < content->relics.count; i++) {
        const m3_relic *relic = &content->relics.items[i];
        if (journey->relics[i] || !m3_holds(journey, &relic->found_when)) continue;
        journey->relics[i] = found = true;
        if (relic->reward.json) m3_pay(journey, &relic->reward);
        m3_tell(journey, M3_NEWS_RELIC, i, 0);
    }
    return found;
}

void m3_discover(m3_journey *journey) {
    while (find_relics(journey)) continue;
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        const m3_looks *looks = &journey->content->looks[kind];
        for (int i = 0; i < looks->count; i++) {
            const m3_condition *condition = &looks->items[i].unlocked_by;
            if (!condition->json || m3_owns_look(journey, kind, i)) continue;
            if (!m3_holds(journey, condition)) continue;
            journey->looks[kind][i] = true;
            m3_tell(journey, M3_NEWS_LOOK, i, kind);
        }
    }
}
