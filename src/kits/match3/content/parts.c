// Which parts a game has.
#include "kits/match3/content/content.h"

bool m3_content_has(const m3_content *content, m3_part part) {
    switch (part) {
    case M3_PART_SEALS:
        for (int i = 0; i < content->stops.count; i++) {
            if (content->stops.items[i].seals.count > 0) return true;
        }
        return false;
    case M3_PART_CURSES:
        for (int i = 0; i < content->badges.count; i++) {
            if (content->badges.items[i].cursed) return true;
        }
        return false;
    case M3_PART_BADGES: return content->badges.count > 0;
    case M3_PART_TRIALS: return content->trials.count > 0;
    case M3_PART_STALL: return content->stall.count > 0;
    case M3_PART_EVENTS: return content->events.count > 0;
    case M3_PART_CHAMBERS: return content->chambers.count > 0;
    default: return content->omens.count > 0;
    }
}

bool m3_has_looks(const m3_content *content) {
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        if (content->looks[kind].count > 1) return true;
    }
    return false;
}

bool m3_has_other_goals(const m3_content *content) {
    for (int i = 0; i < content->stops.count; i++) {
        const m3_stop *stop = &content->stops.items[i];
        if (stop->goals.count > 1 || !m3_stop_has_goal(stop, M3_GOAL_GILD)) return true;
    }
    return false;
}
