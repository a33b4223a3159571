// Money, gear, achievements and the goal.
#include "kits/zoo/rules/rules.h"

#define MAX_COINS ((int64_t)1 << 50)

const char *const zoo_account_names[] = {"tickets",  "views",    "snacks", "rewards",
                                         "sales",    "building", "gear",   "food",
                                         "lawsuits", "fees",     NULL};

void zoo_book(zoo_state *zoo, zoo_account account, int64_t amount) {
    zoo->money = PL_CLAMP(zoo->money + amount, -MAX_COINS, MAX_COINS);
    zoo->accounts[account] = PL_CLAMP(zoo->accounts[account] + amount, -MAX_COINS, MAX_COINS);
}

int64_t zoo_count_of(const zoo_state *zoo, zoo_count count) {
    switch (count) {
    case ZOO_CAPTURED: return zoo->records.captured;
    case ZOO_PENNED: return zoo->census.penned;
    case ZOO_KINDS: return __builtin_popcountll(zoo->census.kinds_shown);
    case ZOO_COLOURS: return zoo->census.colours;
    case ZOO_BRED: return zoo->records.bred;
    case ZOO_VISITORS: return zoo->records.visitors;
    case ZOO_EARNED:
        return zoo->accounts[ZOO_TICKETS] + zoo->accounts[ZOO_VIEWS] + zoo->accounts[ZOO_SNACKS];
    case ZOO_MONEY: return zoo->money;
    case ZOO_RESCUED: return zoo->records.rescued;
    default: return zoo->census.amenities;
    }
}

bool zoo_is_met(const zoo_state *zoo, const zoo_condition *condition) {
    for (int i = 0; i < ZOO_COUNTS; i++) {
        if (condition->counts[i] && zoo_count_of(zoo, i) < condition->counts[i]) return false;
    }
    for (int i = 0; i < condition->kept.count; i++) {
        if (!ZOO_HAS(zoo->census.kinds_penned, condition->kept.items[i])) return false;
    }
    return true;
}

const char *zoo_why_not_buy(const zoo_state *zoo, int index, pl_arena *arena) {
    const zoo_gear *gear = &zoo->content->gear.items[index];
    if (ZOO_HAS(zoo->gear, index)) return "You have that already.";
    if (!zoo_is_unlocked(zoo, gear->unlocked_by)) {
        return pl_format(arena, "Earn “%s” first.",
                         zoo->content->achievements.items[gear->unlocked_by].name);
    }
    if (gear->needs >= 0 && !ZOO_HAS(zoo->gear, gear->needs)) {
        return pl_format(arena, "Buy %s first.", zoo->content->gear.items[gear->needs].name);
    }
    return zoo_why_not_afford(zoo, gear->price, arena);
}

void zoo_fit_gear(zoo_state *zoo) {
    for (int i = 0; i < ZOO_GEAR_STATS; i++) zoo->stats[i] = zoo->content->start.gear[i];
    for (int i = 0; i < zoo->content->gear.count; i++) {
        const zoo_gear *gear = &zoo->content->gear.items[i];
        double *stat = &zoo->stats[gear->improves];
        if (ZOO_HAS(zoo->gear, i)) *stat = PL_MAX(*stat, gear->to);
    }
    zoo->stats[ZOO_PODS] = PL_MIN(zoo->stats[ZOO_PODS], ZOO_MAX_PODS);
    zoo->stats[ZOO_RANGE] = PL_MIN(zoo->stats[ZOO_RANGE], 40);
}

void zoo_judge_progress(zoo_state *zoo) {
    const zoo_content *content = zoo->content;
    for (int i = 0; i < content->achievements.count; i++) {
        const zoo_achievement *achievement = &content->achievements.items[i];
        if (ZOO_HAS(zoo->achieved, i) || !zoo_is_met(zoo, &achievement->when)) continue;
        zoo->achieved |= ZOO_BIT(i);
        zoo_book(zoo, ZOO_REWARDS, achievement->reward);
        zoo_cue(zoo, ZOO_CUE_ACHIEVED, zoo->keeper.body.at, achievement);
    }
    if (zoo->status != PL_PLAYING) return;
    const zoo_condition *goal = &content->goal;
    if (zoo_is_met(zoo, goal)) {
        zoo->status = PL_WON;
        zoo_cue(zoo, ZOO_CUE_WON, zoo->keeper.body.at, NULL);
    } else if ((goal->seconds && zoo->tick >= goal->seconds * ZOO_TICKS) ||
               (goal->lawsuits && zoo->records.lawsuits >= goal->lawsuits)) {
        zoo->status = PL_LOST;
    }
    if (zoo->status != PL_PLAYING) zoo->ended = zoo->tick;
}
