// What a condition asks, for checks, bots and tuning.
#include "kits/zoo/content/content.h"

double zoo_asked(const pl_condition *condition, zoo_count count) {
    double asked = 0;
    for (int i = 0; i < condition->terms.count; i++) {
        const pl_term *term = &condition->terms.items[i];
        if (term->counter == (int)count) asked = PL_MAX(asked, term->value);
    }
    for (int i = 0; i < condition->any.count; i++) {
        double option = zoo_asked(condition->any.items[i], count);
        asked = PL_MAX(asked, option);
    }
    return asked;
}

pl_condition zoo_asking(pl_arena *arena, const pl_condition *condition, zoo_count count,
                        double value) {
    pl_condition copy = *condition;
    copy.terms = (pl_terms){0};
    for (int i = 0; i < condition->terms.count; i++) {
        if (condition->terms.items[i].counter != (int)count)
            *PL_PUSH(arena, copy.terms) = condition->terms.items[i];
    }
    if (value > 0)
        *PL_PUSH(arena, copy.terms) = (pl_term){.counter = count, .subject = -1, .value = value};
    return copy;
}
