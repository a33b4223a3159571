#include "kits/estate/rules/wording.h"

#include <math.h>

const char *estate_number(pl_words words, double number) {
    double size = fabs(number);
    const char *text = size < 1e8 ? pl_say_whole(words, estate_gold(size))
                                  : pl_say_amount(words, size, PL_ROUND_NEAREST);
    return number <= -0.5 ? pl_format(words.arena, "−%s", text) : text;
}

const char *estate_signed(pl_words words, double number) {
    return pl_format(words.arena, "%s%s", number >= 0.5 ? "+" : "", estate_number(words, number));
}

const char *estate_signed_share(pl_words words, double change) {
    return pl_format(words.arena, "%s%s", change < 0 ? "−" : "+",
                     pl_say_percent(words, fabs(change)));
}

pl_slot estate_count(pl_words words, double number) {
    return (pl_slot){"n", estate_number(words, number), round(fabs(number))};
}

const char *estate_money(pl_words words, double gold) {
    return PL_SAY(words, SAY_AMOUNT_MONEY, estate_count(words, gold));
}

const char *estate_signed_money(pl_words words, double gold) {
    return PL_SAY(words, SAY_AMOUNT_MONEY, {"n", estate_signed(words, gold), round(fabs(gold))});
}

const char *estate_join(pl_arena *arena, pl_texts parts) {
    pl_buf text = {.arena = arena};
    for (int i = 0; i < parts.count; i++)
        pl_buf_format(&text, "%s%s", i ? " · " : "", parts.items[i]);
    return parts.count ? pl_buf_string(&text) : NULL;
}
