// Reading `tune --target NAME=VALUE`.
#include "playtest/targets.h"

#include "content/suggest.h"

#include <string.h>

// A number and what follows it. A bare number has the unit `usual`. NULL if there is no number.
static const char *split_unit(pl_arena *arena, const char *text, const char *usual,
                              double *number) {
    size_t digits = strspn(text, "0123456789.");
    if (!pl_parse_number(pl_text_slice(arena, text, digits), number)) return NULL;
    const char *unit = pl_text_lower(arena, pl_text_trim(arena, text + digits));
    return *unit ? unit : usual;
}

static const char *read_length(pl_arena *arena, const pl_target *target, pl_tune_options *options) {
    static const char *const names[] = {"s", "m", "min", "h", "d", NULL};
    static const double seconds[] = {1, 60, 60, 3600, 86400};
    double number = 0;
    const char *unit =
        split_unit(arena, options->value, target->unit ? target->unit : "s", &number);
    int place = unit ? pl_text_index(names, unit) : -1;
    if (place < 0 || number <= 0)
        return "a length is a number and s, m, h or d, as in --target length=30m";
    options->seconds = number * seconds[place];
    return NULL;
}

static const char *read_deadline(pl_arena *arena, const pl_target *target,
                                 pl_tune_options *options) {
    double number = 0;
    const char *unit = split_unit(arena, options->value, "", &number);
    if (unit && !*unit && number >= 1) unit = target->unit ? target->unit : "%";
    if (pl_text_is(unit, "")) options->spare = number;
    if (pl_text_is(unit, "%")) options->spare = number / 100;
    if (pl_text_is(unit, "x") && number >= 1) options->spare = 1 - 1 / number;
    bool is_read = unit && pl_text_index(PL_NAMES("", "%", "x"), unit) >= 0;
    if (is_read && options->spare >= 0 && options->spare < 1) return NULL;
    return "a deadline is the share that the bot has to spare, as in --target deadline=25%";
}

static const char *read_value(pl_arena *arena, const pl_target *target, pl_tune_options *options) {
    options->target = target->same_as ? target->same_as : target->name;
    options->seconds = options->spare = -1;
    if (!options->value) return NULL;
    if (pl_text_is(options->target, "length")) return read_length(arena, target, options);
    return pl_text_is(options->target, "deadline") ? read_deadline(arena, target, options) : NULL;
}

const char *pl_target_read(pl_arena *arena, const pl_kit_tools *tools, pl_tune_options *options) {
    const char *equals = options->target ? strchr(options->target, '=') : NULL;
    if (equals) {
        options->value = equals + 1;
        options->target = pl_text_slice(arena, options->target, (size_t)(equals - options->target));
    }
    pl_texts names = {0};
    for (const pl_target *target = tools->targets; target && target->name; target++) {
        if (!target->same_as) *PL_PUSH(arena, names) = target->name;
        if (!options->target || pl_text_is_any_case(options->target, target->name))
            return read_value(arena, target, options);
    }
    if (names.count == 0)
        return pl_format(arena, "the %s kit offers nothing to tune", tools->kit->name);
    return pl_format(arena, "the %s kit has no target \"%s\": choose %s", tools->kit->name,
                     options->target, pl_choices_text(arena, names.items, names.count));
}
