// The content as a hub needs it: goods, the auction house's terms, specials and contests.
#include "kits/hatchery/content/names.h"
#include "kits/hatchery/content/steps.h"

#include <math.h>

bool hatch_parse_date(const char *text, int *year, int *month, int *day) {
    static const int month_days[] = {31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int parts[3] = {0}, count = 1, digits = 0;
    for (; *text; text++) {
        if (*text == '-' && digits && count < 3) {
            count++;
            digits = 0;
        } else if (*text >= '0' && *text <= '9' && digits++ < 4) {
            parts[count - 1] = parts[count - 1] * 10 + (*text - '0');
        } else {
            return false;
        }
    }
    *day = parts[count - 1];
    *month = count >= 2 ? parts[count - 2] : 0;
    *year = count == 3 ? parts[0] : 0;
    if ((count >= 2 && (*month < 1 || *month > 12)) || (count == 3 && *year < 1970)) return false;
    bool leap = *year % 4 == 0 && (*year % 100 != 0 || *year % 400 == 0);
    return *day >= 1 && *day <= month_days[*month] - (*month == 2 && !leap);
}

static pl_parcels parcels_of(pl_arena *arena, pl_tallies tallies) {
    pl_parcels parcels = {0};
    for (int i = 0; i < tallies.count; i++) {
        const pl_tally *tally = &tallies.items[i];
        if (tally->value) *PL_PUSH(arena, parcels) = (pl_parcel){tally->key.index, tally->value};
    }
    return parcels;
}

static pl_good good_of(const hatch_content *content, pl_words words, int index) {
    const hatch_good *good = &content->goods.items[index];
    pl_good made = {.id = good->id,
                    .name = good->name,
                    .picture = good->picture,
                    .type = "currency",
                    .value = PL_MAX(hatch_tally_of(good->price, HATCH_COINS), good->sells_for)};
    if (good->item) {
        made.type = hatch_item_type_names[good->item->type];
        made.type_name = hatch_item_type_name(content, words, good->item->type);
        made.tradable = good->item->tradable;
    } else if (good->egg) {
        made.type = "egg";
        made.type_name = hatch_item_type_name(content, words, HATCH_ITEM_TYPES);
        made.tradable = good->egg->tradable;
    } else {
        made.singular = words.catalogue->nouns[HATCH_NOUN_COIN + index].one;
    }
    return made;
}

static pl_special special_of(pl_arena *arena, const hatch_special *special) {
    const pl_table *table = hatch_kinds[HATCH_FILE_SPECIAL].root->table;
    const char *const *types = pl_table_field(table, "item_type")->names;
    pl_special made = {
        .id = special->id,
        .name = special->name,
        .help = special->desc,
        .picture = special->picture,
        .over = special->over,
        .item_type = special->item_type < 0 ? NULL : types[special->item_type],
        .chance = special->chance,
        .to_buyer = special->to != HATCH_TO_SELLER,
        .to_seller = special->to != HATCH_TO_BUYER,
        .share = special->share,
        .bonus = parcels_of(arena, special->bonus),
        .daily_limit = special->daily_limit,
    };
    if (!pl_text_empty(special->date)) {
        hatch_parse_date(special->date, &made.year, &made.month, &made.day);
    }
    for (int i = 0; i < special->weekdays.count; i++) {
        made.weekdays |= 1U << special->weekdays.items[i];
    }
    return made;
}

void hatch_make_online_rules(pl_arena *arena, hatch_content *content) {
    pl_online_rules *rules = &content->online;
    const hatch_market_rules *market = &content->settings.market;
    pl_words words = {arena, content->skins.items[content->settings.skin].catalogue};
    rules->catalogue = words.catalogue;
    rules->coin = HATCH_COINS;
    rules->market = (pl_market){
        .fee = market->fee,
        .shortest_seconds = (int)round(market->shortest_hours * HATCH_HOUR),
        .longest_seconds = (int)round(market->longest_hours * HATCH_HOUR),
        .closing_seconds = (int)round(market->closing_minutes * 60),
        .most_lots = market->most_lots,
    };
    for (int i = 0; i < content->goods.count; i++) {
        *PL_PUSH(arena, rules->goods) = good_of(content, words, i);
    }
    for (int i = 0; i < content->specials.count; i++) {
        pl_special special = special_of(arena, &content->specials.items[i]);
        *PL_PUSH(arena, rules->specials) = special;
    }
    for (int i = 0; i < content->competitions.count; i++) {
        const hatch_competition *event = &content->competitions.items[i];
        pl_contest contest = {.id = event->id,
                              .name = event->name,
                              .picture = event->picture,
                              .help = hatch_weights_text(content, words, event),
                              .gather_seconds = event->gather_seconds,
                              .field = event->field,
                              .fee = parcels_of(arena, event->fee)};
        if (event->prizes.count) contest.headline = parcels_of(arena, event->prizes.items[0]);
        *PL_PUSH(arena, rules->contests) = contest;
    }
}
