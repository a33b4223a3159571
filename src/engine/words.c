#include "engine/words.h"

#include "base/maths.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *pl_words_whole(pl_arena *arena, int64_t number) {
    const char *digits = pl_format(arena, "%lld", (long long)number);
    pl_buf out = {.arena = arena};
    for (size_t left = strlen(digits); *digits; digits++) {
        pl_buf_char(&out, *digits);
        if (--left > 0 && left % 3 == 0 && *digits != '-') pl_buf_char(&out, ',');
    }
    return out.data;
}

// The nudge keeps 0.3 from becoming 0.29 or 0.31 for the way it is stored.
static double rounded(double number, pl_rounding rounding) {
    if (rounding == PL_ROUND_DOWN) return floor(number * (1 + 1e-12));
    return rounding == PL_ROUND_UP ? ceil(number * (1 - 1e-12)) : round(number);
}

const char *pl_words_amount(pl_arena *arena, double number, pl_rounding rounding) {
    static const char *const suffixes[] = {"M", "B", "T", "Qa", "Qi"};
    if (isnan(number) || isinf(number)) return isnan(number) ? "?" : number > 0 ? "∞" : "-∞";
    if (number < 0) {
        pl_rounding mirrored =
            rounding == PL_ROUND_NEAREST ? rounding : PL_ROUND_DOWN + PL_ROUND_UP - rounding;
        const char *size = pl_words_amount(arena, -number, mirrored);
        return pl_text_is(size, "0") ? size : pl_format(arena, "-%s", size);
    }
    if (number < 100) {
        double scale = number < 0.01 ? 10000 : number < 0.1 ? 1000 : number < 10 ? 100 : 10;
        return pl_format(arena, "%g", rounded(number * scale, rounding) / scale);
    }
    if (rounded(number, rounding) < 1e6)
        return pl_words_whole(arena, (int64_t)rounded(number, rounding));
    int exponent = 5;
    while (exponent < 308 && pl_pow_int(10, exponent + 1) <= number * (1 + 1e-12)) exponent++;
    double digits = rounded(number / pl_pow_int(10, exponent - 2), rounding);
    if (digits >= 1000) digits = 100, exponent++;
    int suffix = exponent / 3 - 2;
    if (suffix < 0 || suffix >= PL_COUNT(suffixes))
        return pl_format(arena, "%ge%d", digits / 100, exponent);
    return pl_format(arena, "%g %s", digits / pl_pow_int(10, 2 - exponent % 3), suffixes[suffix]);
}

static int64_t whole_seconds(double seconds) {
    return seconds > 0 ? (int64_t)round(PL_MIN(seconds, 1e15)) : 0;
}

const char *pl_words_duration(pl_arena *arena, double seconds) {
    static const struct {
        const char *name;
        int64_t seconds;
    } units[] = {{"d", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    if (seconds > 0 && seconds < 10)
        return pl_format(arena, "%g s", PL_MAX(round(seconds * 10), 1) / 10);
    int64_t total = whole_seconds(seconds);
    int unit = 0;
    while (unit < 3 && total < units[unit].seconds) unit++;
    const char *first = pl_format(
        arena, "%s %s", pl_words_whole(arena, total / units[unit].seconds), units[unit].name);
    int64_t rest = unit < 3 ? total % units[unit].seconds / units[unit + 1].seconds : 0;
    return rest ? pl_format(arena, "%s %d %s", first, (int)rest, units[unit + 1].name) : first;
}

const char *pl_words_clock(pl_arena *arena, double seconds) {
    int64_t total = whole_seconds(seconds);
    int minutes = (int)(total / 60 % 60), rest = (int)(total % 60);
    if (total < 3600) return pl_format(arena, "%d:%02d", minutes, rest);
    return pl_format(arena, "%lld:%02d:%02d", (long long)(total / 3600), minutes, rest);
}

const char *pl_words_percent(pl_arena *arena, double share) {
    return pl_format(arena, "%s%%", pl_words_amount(arena, round(share * 100), PL_ROUND_NEAREST));
}

const char *pl_words_count(pl_arena *arena, int64_t count, const char *one, const char *many) {
    return pl_format(arena, "%s %s", pl_words_whole(arena, count), count == 1 ? one : many);
}

const char *pl_words_list(pl_arena *arena, const char *const *items, int count) {
    pl_buf out = {.arena = arena};
    for (int i = 0; i < count; i++) {
        if (i) pl_buf_text(&out, i == count - 1 ? " and " : ", ");
        pl_buf_text(&out, items[i]);
    }
    return pl_buf_string(&out);
}

static const char *value_of(const char *word, size_t size, const char *const *pairs) {
    for (; pairs && pairs[0]; pairs += 2) {
        if (strlen(pairs[0]) == size && memcmp(pairs[0], word, size) == 0) return pairs[1];
    }
    return NULL;
}

const char *pl_words_fill(pl_arena *arena, const char *pattern, const char *const *pairs) {
    pl_buf out = {.arena = arena};
    for (const char *at = pattern; at && *at; at++) {
        const char *end = *at == '{' ? at + 1 + strcspn(at + 1, "{}") : at;
        size_t size = *end == '}' && end > at ? strcspn(at + 1, "|}") : 0;
        const char *value = size ? value_of(at + 1, size, pairs) : NULL;
        if (!value) {
            pl_buf_char(&out, *at);
            continue;
        }
        const char *one = at + size + 2, *bar = one <= end ? one + strcspn(one, "|}") : NULL;
        if (!bar) {
            pl_buf_text(&out, value);
        } else if (pl_text_is(value, "1")) {
            pl_buf_add(&out, one, (size_t)(bar - one));
        } else if (bar < end) {
            pl_buf_add(&out, bar + 1, (size_t)(end - bar - 1));
        }
        at = end;
    }
    return pl_buf_string(&out);
}
