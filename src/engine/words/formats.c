// Numbers, times and lists, as the game's language writes them.
#include "base/maths.h"
#include "engine/words/phrases.h"
#include "engine/words/private.h"

#include <math.h>
#include <string.h>

static void add_digit(pl_buf *out, const pl_locale *locale, char digit) {
    if (!locale->digits) {
        pl_buf_char(out, digit);
        return;
    }
    size_t width = strlen(locale->digits) / 10;
    pl_buf_add(out, locale->digits + width * (size_t)(digit - '0'), width);
}

// Rewrites a number that printf wrote with the language's own digits and separators.
static const char *localised(pl_words words, const char *printed) {
    const pl_locale *locale = pl_locale_of(words.catalogue);
    pl_buf out = {.arena = words.arena};
    if (*printed == '-') pl_buf_char(&out, *printed++);
    int left = (int)strspn(printed, "0123456789");
    bool is_grouped = left >= locale->min_grouped;
    for (; *printed; printed++) {
        if (*printed == '.') {
            pl_buf_text(&out, locale->decimal);
        } else if (*printed < '0' || *printed > '9') {
            pl_buf_char(&out, *printed);
        } else {
            add_digit(&out, locale, *printed);
            bool ends_group = --left >= 3 && (left - 3) % locale->group_size == 0;
            if (is_grouped && ends_group) pl_buf_text(&out, locale->group);
        }
    }
    return pl_buf_string(&out);
}

const char *pl_say_whole(pl_words words, int64_t number) {
    return localised(words, pl_format(words.arena, "%lld", (long long)number));
}

const char *pl_say_decimal(pl_words words, double number, int places) {
    return localised(words, pl_format(words.arena, "%.*f", places, number));
}

static const char *short_number(pl_words words, double number) {
    return localised(words, pl_format(words.arena, "%g", number));
}

// The nudge keeps 0.3 from becoming 0.29 or 0.31 for the way it is stored.
static double rounded(double number, pl_rounding rounding) {
    if (rounding == PL_ROUND_DOWN) return floor(number * (1 + 1e-12));
    return rounding == PL_ROUND_UP ? ceil(number * (1 - 1e-12)) : round(number);
}

static const char *large_amount(pl_words words, double number, pl_rounding rounding) {
    static const int scales[] = {PL_SAY_MILLION, PL_SAY_BILLION, PL_SAY_TRILLION,
                                 PL_SAY_QUADRILLION, PL_SAY_QUINTILLION};
    int exponent = 5;
    while (exponent < 308 && pl_pow_int(10, exponent + 1) <= number * (1 + 1e-12)) exponent++;
    double digits = rounded(number / pl_pow_int(10, exponent - 2), rounding);
    if (digits >= 1000) {
        digits = 100;
        exponent++;
    }
    int scale = exponent / 3 - 2;
    if (scale < 0 || scale >= PL_COUNT(scales))
        return localised(words, pl_format(words.arena, "%ge%d", digits / 100, exponent));
    double shown = digits / pl_pow_int(10, 2 - exponent % 3);
    return PL_SAY(words, scales[scale], {"n", short_number(words, shown), shown});
}

const char *pl_say_amount(pl_words words, double number, pl_rounding rounding) {
    if (isnan(number) || isinf(number)) return isnan(number) ? "?" : number > 0 ? "∞" : "-∞";
    if (number < 0) {
        pl_rounding mirrored =
            rounding == PL_ROUND_NEAREST ? rounding : PL_ROUND_DOWN + PL_ROUND_UP - rounding;
        const char *size = pl_say_amount(words, -number, mirrored);
        return pl_text_is(size, pl_say_whole(words, 0)) ? size
                                                        : pl_format(words.arena, "-%s", size);
    }
    if (number < 100) {
        double scale = number < 0.01 ? 10000 : number < 0.1 ? 1000 : number < 10 ? 100 : 10;
        return short_number(words, rounded(number * scale, rounding) / scale);
    }
    if (rounded(number, rounding) < 1e6)
        return pl_say_whole(words, (int64_t)rounded(number, rounding));
    return large_amount(words, number, rounding);
}

const char *pl_say_signed(pl_words words, double number) {
    return pl_format(words.arena, "%s%s", number < 0 ? "−" : "+",
                     pl_say_amount(words, fabs(number), PL_ROUND_NEAREST));
}

static int64_t whole_seconds(double seconds) {
    return seconds > 0 ? (int64_t)round(PL_MIN(seconds, 1e15)) : 0;
}

const char *pl_say_duration(pl_words words, double seconds) {
    static const struct {
        int phrase;
        int64_t seconds;
    } units[] = {
        {PL_SAY_DAYS, 86400}, {PL_SAY_HOURS, 3600}, {PL_SAY_MINUTES, 60}, {PL_SAY_SECONDS, 1}};
    if (seconds > 0 && seconds < 10)
        return PL_SAY(words, PL_SAY_SECONDS, {"n", .number = PL_MAX(round(seconds * 10), 1) / 10});
    int64_t total = whole_seconds(seconds);
    int unit = 0;
    while (unit < 3 && total < units[unit].seconds) unit++;
    int64_t count = total / units[unit].seconds;
    int64_t rest = unit < 3 ? total % units[unit].seconds / units[unit + 1].seconds : 0;
    const char *first = PL_SAY(words, units[unit].phrase, {"n", .number = (double)count});
    if (!rest) return first;
    return pl_format(words.arena, "%s %s", first,
                     PL_SAY(words, units[unit + 1].phrase, {"n", .number = (double)rest}));
}

const char *pl_say_clock(pl_words words, double seconds) {
    int64_t total = whole_seconds(seconds);
    int minutes = (int)(total / 60 % 60), rest = (int)(total % 60);
    if (total < 3600) return localised(words, pl_format(words.arena, "%d:%02d", minutes, rest));
    return localised(
        words, pl_format(words.arena, "%lld:%02d:%02d", (long long)(total / 3600), minutes, rest));
}

const char *pl_say_percent(pl_words words, double share) {
    return PL_SAY(words, PL_SAY_PERCENT,
                  {"n", pl_say_amount(words, round(share * 100), PL_ROUND_NEAREST)});
}

const char *pl_say_series(pl_words words, const char *const *items, int count) {
    const char *comma = PL_SAY(words, PL_SAY_LIST_SEPARATOR);
    pl_buf out = {.arena = words.arena};
    for (int i = 0; i < count; i++) {
        if (i) pl_buf_text(&out, comma);
        pl_buf_text(&out, items[i]);
    }
    return pl_buf_string(&out);
}

static const char *joined(pl_words words, int last_link, const char *const *items, int count) {
    if (count < 2) return pl_say_series(words, items, count);
    return PL_SAY(words, last_link, {"first", pl_say_series(words, items, count - 1)},
                  {"last", items[count - 1] ? items[count - 1] : ""});
}

const char *pl_say_list(pl_words words, const char *const *items, int count) {
    return joined(words, PL_SAY_LIST_AND, items, count);
}

const char *pl_say_choices(pl_words words, const char *const *items, int count) {
    return joined(words, PL_SAY_LIST_OR, items, count);
}

const char *pl_words_amount(pl_arena *arena, double number, pl_rounding rounding) {
    return pl_say_amount((pl_words){arena}, number, rounding);
}

const char *pl_words_whole(pl_arena *arena, int64_t number) {
    return pl_say_whole((pl_words){arena}, number);
}

const char *pl_words_duration(pl_arena *arena, double seconds) {
    return pl_say_duration((pl_words){arena}, seconds);
}

const char *pl_words_clock(pl_arena *arena, double seconds) {
    return pl_say_clock((pl_words){arena}, seconds);
}

const char *pl_words_percent(pl_arena *arena, double share) {
    return pl_say_percent((pl_words){arena}, share);
}

const char *pl_words_count(pl_arena *arena, int64_t count, const char *one, const char *many) {
    return pl_format(arena, "%s %s", pl_words_whole(arena, count), count == 1 ? one : many);
}

const char *pl_words_list(pl_arena *arena, const char *const *items, int count) {
    return pl_say_list((pl_words){arena}, items, count);
}
