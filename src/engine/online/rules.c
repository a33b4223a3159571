// What the hub and the page both work out from a game's online rules.
#include "engine/online.h"
#include "engine/words/online_phrases.h"

#include <math.h>

int pl_good_named(const pl_online_rules *rules, const char *id) {
    for (int i = 0; i < rules->goods.count; i++)
        if (pl_text_is(rules->goods.items[i].id, id)) return i;
    return -1;
}

int pl_contest_named(const pl_online_rules *rules, const char *id) {
    for (int i = 0; i < rules->contests.count; i++)
        if (pl_text_is(rules->contests.items[i].id, id)) return i;
    return -1;
}

pl_words pl_online_words(pl_arena *arena, const pl_online_rules *rules) {
    return (pl_words){.arena = arena, .catalogue = rules ? rules->catalogue : NULL};
}

const char *pl_parcel_words(pl_arena *arena, const pl_online_rules *rules, pl_parcel parcel) {
    const pl_good *good = &rules->goods.items[parcel.good];
    bool is_money = parcel.good == rules->coin;
    const char *name = parcel.count == 1 && good->singular ? good->singular : good->name;
    if (parcel.count == 1 && !is_money) return name;
    return PL_SAY(pl_online_words(arena, rules), is_money ? ONLINE_MONEY : ONLINE_PARCEL,
                  {"n", .number = (double)parcel.count}, {"name", name});
}

const char *pl_parcels_words(pl_arena *arena, const pl_online_rules *rules, pl_parcels parcels) {
    pl_texts parts = {0};
    for (int i = 0; i < parcels.count; i++)
        if (parcels.items[i].count > 0)
            *PL_PUSH(arena, parts) = pl_parcel_words(arena, rules, parcels.items[i]);
    return parts.count ? pl_say_list(pl_online_words(arena, rules), parts.items, parts.count) : "";
}

int64_t pl_house_fee(const pl_market *market, int64_t price) {
    return (int64_t)round((double)price * PL_CLAMP(market->fee, 0.0, 1.0));
}

pl_route pl_online_route(const pl_kit *kit, const pl_command *command) {
    if (pl_text_is(command->verb, "wait")) return PL_PREDICT;
    if (pl_text_is(command->verb, "away")) return PL_HUB_ONLY;
    const pl_verb *verb = kit->verbs;
    while (verb->name && !pl_text_is(verb->name, command->verb)) verb++;
    return verb->name && !verb->sandbox ? kit->online->route(command) : PL_HUB_ONLY;
}
