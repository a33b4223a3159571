#include "engine/tools.h"

#include <math.h>

void pl_parallel(const pl_workers *workers, int count, pl_job *job, void *context) {
    if (workers->run && workers->threads > 1 && count > 1) {
        workers->run(workers, count, job, context);
        return;
    }
    for (int i = 0; i < count; i++) job(context, i, 0);
}

void pl_progress(const pl_workers *workers, const char *text) {
    if (workers->progress) workers->progress(text);
}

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
