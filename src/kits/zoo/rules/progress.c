// Money, gear, achievements and the goal.
#include "kits/zoo/rules/progress.h"
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/words/words.h"

const char *const zoo_account_names[] = {"tickets",  "views",    "snacks", "rewards",
                                         "sales",    "building", "gear",   "food",
                                         "lawsuits", "fees",     NULL};

void zoo_transact(zoo_state *zoo, zoo_account account, int64_t amount) {
    const int64_t max = (int64_t)ZOO_MAX_COINS;
    zoo->money = PL_CLAMP(zoo->money + amount, -max, max);
    zoo->accounts[account] = PL_CLAMP(zoo->accounts[account] + amount, -max, max);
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
    case ZOO_AMENITIES: return zoo->census.amenities;
    case ZOO_SECONDS: return zoo->tick / ZOO_TICKS;
    case ZOO_LAWSUITS: return zoo->records.lawsuits;
    case ZOO_ESCAPES: return zoo->records.escapes;
    default: return __builtin_popcountll(zoo->census.kinds_penned);
    }
}

bool zoo_is_unlocked(const zoo_state *zoo, int achievement) {
    return achievement < 0 || zoo->story.achieved[achievement];
}

const char *zoo_why_locked(const zoo_state *zoo, int achievement, pl_words words) {
    if (zoo_is_unlocked(zoo, achievement)) return NULL;
    const pl_achievement *needed = &zoo->content->story.achievements.items[achievement];
    return needed->hidden ? PL_SAY(words, SAY_REFUSE_SECRET)
                          : PL_SAY(words, SAY_REFUSE_LOCKED, {"name", needed->name});
}

const char *zoo_why_not_afford(const zoo_state *zoo, int64_t price, pl_words words) {
    if (price <= 0 || price <= zoo->money) return NULL;
    return PL_SAY(words, SAY_REFUSE_PRICE, {"price", .number = (double)price},
                  {"money", .number = (double)zoo->money});
}

const char *zoo_why_no_room(const zoo_state *zoo, int food, int64_t count, pl_words words) {
    return food >= 0 && zoo->foods[food] + count > ZOO_MAX_FOOD ? PL_SAY(words, SAY_REFUSE_BAG_FULL)
                                                                : NULL;
}

const char *zoo_why_not_buy(const zoo_state *zoo, int index, pl_words words) {
    const zoo_gear *gear = &zoo->content->gear.items[index];
    if (ZOO_HAS(zoo->gear, index)) return PL_SAY(words, SAY_REFUSE_OWNED);
    if (!zoo_is_unlocked(zoo, gear->unlocked_by))
        return zoo_why_locked(zoo, gear->unlocked_by, words);
    if (gear->needs >= 0 && !ZOO_HAS(zoo->gear, gear->needs)) {
        return PL_SAY(words, SAY_REFUSE_NEEDS_GEAR,
                      {"name", zoo->content->gear.items[gear->needs].name});
    }
    return zoo_why_not_afford(zoo, gear->price, words);
}

int zoo_tuner_for(const zoo_state *zoo, int frequency) {
    const zoo_gear *gear = zoo->content->gear.items;
    for (int i = 0; i < zoo->content->gear.count; i++) {
        if (gear[i].improves != ZOO_FREQUENCY || gear[i].to < frequency) continue;
        int step = i;
        for (int k = 0; k < ZOO_MAX_KINDS && gear[step].needs >= 0; k++) {
            if (!ZOO_HAS(zoo->gear, gear[step].needs)) step = gear[step].needs;
        }
        if (zoo_is_unlocked(zoo, gear[step].unlocked_by)) return step;
    }
    return -1;
}

void zoo_fit_gear(zoo_state *zoo) {
    for (int i = 0; i < ZOO_GEAR_STATS; i++) zoo->stats[i] = zoo->content->start.gear[i];
    for (int i = 0; i < zoo->content->gear.count; i++) {
        const zoo_gear *gear = &zoo->content->gear.items[i];
        double *stat = &zoo->stats[gear->improves];
        if (ZOO_HAS(zoo->gear, i)) *stat = PL_MAX(*stat, gear->to);
    }
}

void zoo_review_progress(zoo_state *zoo) {
    const zoo_content *content = zoo->content;
    pl_story_review(&zoo->story, zoo, NULL, NULL);
    if (zoo->status != PL_PLAYING) return;
    if (pl_condition_holds(&content->goal.base, zoo)) {
        zoo->status = PL_WON;
        pl_story_end(&zoo->story, zoo);
    } else if ((content->deadline && zoo->tick >= content->deadline * ZOO_TICKS) ||
               (content->max_lawsuits && zoo->records.lawsuits >= content->max_lawsuits)) {
        zoo->status = PL_LOST;
    } else {
        return;
    }
    zoo->ended = zoo->tick;
    zoo->final_records = zoo->records;
    zoo_cue(zoo, zoo->status == PL_WON ? ZOO_CUE_WON : ZOO_CUE_LOST, zoo->player.body.at, NULL);
}
