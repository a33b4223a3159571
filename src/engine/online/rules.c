// What the hub and the page both work out from a game's online rules.
#include "engine/online.h"
#include "engine/words.h"

#include <math.h>
#include <string.h>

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

const char *pl_parcel_words(pl_arena *arena, const pl_online_rules *rules, pl_parcel parcel) {
    const char *name = rules->goods.items[parcel.good].name;
    const char *count = pl_words_whole(arena, parcel.count);
    if (parcel.good == rules->coin) {
        // Its name is a plural, and only a plain one can be turned into "1 coin".
        bool is_plain =
            pl_text_ends(name, "s") && !pl_text_ends(name, "ss") && !pl_text_ends(name, "es");
        int length = (int)strlen(name) - (parcel.count == 1 && is_plain);
        return pl_format(arena, "%s %.*s", count, length, name);
    }
    return parcel.count == 1 ? name : pl_format(arena, "%s × %s", count, name);
}

const char *pl_parcels_words(pl_arena *arena, const pl_online_rules *rules, pl_parcels parcels) {
    pl_texts parts = {0};
    for (int i = 0; i < parcels.count; i++)
        if (parcels.items[i].count > 0)
            *PL_PUSH(arena, parts) = pl_parcel_words(arena, rules, parcels.items[i]);
    return parts.count ? pl_words_list(arena, parts.items, parts.count) : "";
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
