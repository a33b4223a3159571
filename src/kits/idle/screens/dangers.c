// The countdowns of the `lose` rules that hold.
#include "kits/idle/screens/parts.h"

enum { SHOWN = 3 };

// What the player can do about a `lose` rule that is counting.
static const char *remedy(const idle_screen *s, const idle_condition *when) {
    bool is_short = when->below.count > 0;
    pl_texts ways = {0};
    IDLE_EACH(limit, is_short ? when->below : when->resources) {
        *PL_PUSH(s->arena, ways) = PL_SAY(
            s->words, is_short ? SAY_GET_UP_TO : SAY_GET_BELOW,
            {"name", s->game->resources.items[limit->key.index].name},
            {"n", pl_say_amount(s->words, limit->value, is_short ? PL_ROUND_UP : PL_ROUND_DOWN)});
    }
    return PL_SAY(s->words, ways.count ? SAY_DANGER_REMEDY : SAY_DANGER,
                  {"what", pl_say_choices(s->words, ways.items, ways.count)});
}

// The nearest come first, and the rest are counted.
void idle_draw_dangers(const idle_screen *s) {
    int nearest[SHOWN + 1], shown = 0, all = 0;
    for (int rule = 0; rule < s->game->lose.count && s->state->status == PL_PLAYING; rule++) {
        double left = idle_seconds_to_lose(s->state, rule);
        if (left < 0) continue;
        int place = shown;
        for (; place > 0 && idle_seconds_to_lose(s->state, nearest[place - 1]) > left; place--)
            nearest[place] = nearest[place - 1];
        nearest[place] = rule;
        shown = PL_MIN(shown + 1, SHOWN);
        all++;
    }
    for (int i = 0; i < shown; i++) {
        const idle_lose_rule *lose = &s->game->lose.items[nearest[i]];
        double left = idle_seconds_to_lose(s->state, nearest[i]);
        PL_ADD(s->ui, PL_METER, .key = pl_format(s->arena, "danger-%d", nearest[i]),
               .style = "alarm", .text = remedy(s, &lose->when), .value = left,
               .max = lose->grace_seconds,
               .value_text =
                   PL_SAY(s->words, SAY_LOSE_IN, {"time", pl_say_duration(s->words, ceil(left))}));
    }
    if (all > shown) PL_UI_SAY(s->ui, "alarm", SAY_MORE_DANGERS, {"n", .number = all - shown});
}
