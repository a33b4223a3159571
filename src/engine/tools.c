#include "engine/tools.h"
#include "base/maths.h"

#include <math.h>
#include <stdlib.h>

void pl_tuning_change(pl_tuning *tuning, const pl_change *change) {
    if (change->from != change->to) *PL_PUSH(tuning->arena, tuning->changes) = *change;
}

void pl_tuning_note(pl_tuning *tuning, const char *format, ...) {
    va_list args;
    va_start(args, format);
    const char *text = pl_vformat(tuning->arena, format, args);
    va_end(args);
    *PL_PUSH(tuning->arena, tuning->notes) = text;
}

int64_t pl_search(int64_t low, int64_t high, double wanted, pl_measure *measure, void *context) {
    if (high <= low) return low;
    double low_miss = measure(context, low) - wanted, high_miss = measure(context, high) - wanted;
    while (high - low > 1 && low_miss != 0 && (low_miss < 0) != (high_miss < 0)) {
        int64_t middle = low + (high - low) / 2;
        double miss = measure(context, middle) - wanted;
        if ((miss < 0) == (low_miss < 0)) {
            low = middle, low_miss = miss;
        } else {
            high = middle, high_miss = miss;
        }
    }
    return fabs(low_miss) <= fabs(high_miss) ? low : high;
}

const char *pl_option_value(const pl_playtest_options *options, const char *name) {
    for (const char *const *pair = options->given; pair && pair[0]; pair += 2) {
        if (pl_text_is(pair[0], name)) return pair[1];
    }
    return NULL;
}

double pl_round_to_digits(double number, int digits) {
    if (number == 0 || !isfinite(number)) return number;
    int exponent = 0;
    while (exponent < 308 && fabs(number) >= pl_pow_int(10, exponent + 1)) exponent++;
    while (exponent > -290 && fabs(number) * pl_pow_int(10, -exponent) < 1 && exponent <= 0)
        exponent--;
    int places = digits - 1 - exponent;
    double scale = pl_pow_int(10, abs(places));
    return places > 0 ? round(number * scale) / scale : round(number / scale) * scale;
}

static int compare_numbers(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

double pl_percentile(double *values, int count, double share) {
    if (count <= 0) return 0;
    qsort(values, (size_t)count, sizeof *values, compare_numbers);
    return values[PL_CLAMP((int)(share * count), 0, count - 1)];
}
