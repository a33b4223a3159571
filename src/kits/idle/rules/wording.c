#include "kits/idle/rules/wording.h"

#include "base/maths.h"
#include "engine/words/phrases.h"

const char *idle_verb_for(const idle_item *item) {
    return item->kind == IDLE_ACTION ? "click" : item->kind == IDLE_CRAFT ? "craft" : "buy";
}

const char *idle_name_after(const idle_game *game, int resource, const char *shown) {
    const idle_resource *named = &game->resources.items[resource];
    return pl_text_is(shown, "1") && !pl_text_empty(named->singular) ? named->singular
                                                                     : named->name;
}

const char *idle_say_amount(pl_words words, const idle_game *game, int resource, double amount,
                            pl_rounding rounding) {
    const char *shown = pl_say_amount(words, amount, rounding);
    return PL_SAY(words, SAY_AMOUNT, {"n", shown, amount},
                  {"name", idle_name_after(game, resource, shown)});
}

const char *idle_say_gain(pl_words words, const idle_game *game, pl_amounts amounts, double times) {
    pl_texts parts = {0};
    IDLE_EACH(part, amounts) {
        const char *shown = pl_say_amount(words, idle_times(part->value, times), PL_ROUND_NEAREST);
        *PL_PUSH(words.arena, parts) =
            PL_SAY(words, SAY_GIVES, {"n", shown},
                   {"name", idle_name_after(game, part->key.index, shown)});
    }
    return pl_say_series(words, parts.items, parts.count);
}

static const char *say_amounts(pl_words words, const idle_game *game, pl_amounts amounts) {
    pl_texts parts = {0};
    IDLE_EACH(part, amounts) {
        *PL_PUSH(words.arena, parts) =
            idle_say_amount(words, game, part->key.index, part->value, PL_ROUND_UP);
    }
    return pl_say_list(words, parts.items, parts.count);
}

static const char *too_dear(pl_words words, const idle_state *state, int index) {
    const idle_game *game = state->game;
    const idle_item *item = &game->items.items[index];
    int full = idle_cap_in_the_way(state, index, 1);
    if (full >= 0)
        return PL_SAY(words, SAY_OVER_CAP, {"name", item->name},
                      {"what", game->resources.items[full].name});
    pl_texts missing = {0};
    for (int part = 0; part < item->cost.count; part++) {
        int r = item->cost.items[part].key.index;
        double price = idle_price(state, index, part), stock = state->stocks[r].amount;
        if (idle_meets(stock, price)) continue;
        *PL_PUSH(words.arena, missing) =
            idle_say_amount(words, game, r, idle_least(price) - stock, PL_ROUND_UP);
    }
    return PL_SAY(words, SAY_TOO_DEAR, {"name", item->name},
                  {"what", pl_say_list(words, missing.items, missing.count)});
}

static const char *no_tool(pl_words words, const idle_game *game, const idle_item *action) {
    pl_texts options = {0};
    for (int i = 0; i < action->uses.count; i++)
        *PL_PUSH(words.arena, options) = say_amounts(words, game, action->uses.items[i]);
    return PL_SAY(words, SAY_NO_TOOL, {"name", action->name},
                  {"what", pl_say_choices(words, options.items, options.count)});
}

static const char *out_of_season(pl_words words, const idle_game *game, const idle_item *item) {
    pl_texts names = {0};
    for (int i = 0; i < item->in_season.count; i++) {
        *PL_PUSH(words.arena, names) = game->calendar.seasons.items[item->in_season.items[i]].name;
    }
    return PL_SAY(words, names.count ? SAY_OUT_OF_SEASON : SAY_NEVER_IN_SEASON,
                  {"name", item->name}, {"when", pl_say_list(words, names.items, names.count)});
}

static const char *excluder_of(const idle_state *state, int index) {
    const idle_game *game = state->game;
    for (int i = game->first[IDLE_UPGRADE]; i < game->items.count; i++) {
        const idle_item *other = &game->items.items[i];
        for (int k = 0; state->holdings[i].count && i != index && k < other->excludes.count; k++) {
            if (other->excludes.items[k] == index) return other->name;
        }
    }
    return "";
}

const char *idle_refusal(pl_words words, const idle_state *state, int index) {
    const idle_game *game = state->game;
    const idle_item *item = &game->items.items[index];
    pl_slot name = {"name", item->name};
    switch (idle_obstacle_to(state, index)) {
    case IDLE_READY: return NULL;
    case IDLE_ENDED:
        return PL_SAY(words, state->status == PL_WON ? PL_SAY_ALREADY_WON : PL_SAY_ALREADY_LOST);
    case IDLE_LOCKED: return PL_SAY(words, SAY_LOCKED, name);
    case IDLE_BOUGHT: return PL_SAY(words, SAY_ALREADY_BOUGHT, name);
    case IDLE_AT_MOST: return PL_SAY(words, SAY_AT_MOST, name, {"n", .number = item->limit});
    case IDLE_EXCLUDED:
        return PL_SAY(words, SAY_EXCLUDED, name, {"other", excluder_of(state, index)});
    case IDLE_COOLING:
        return PL_SAY(words, SAY_COOLING, name,
                      {"time", pl_say_duration(words, idle_seconds(state->holdings[index].ready_at -
                                                                   state->ticks))});
    case IDLE_OUT_OF_SEASON: return out_of_season(words, game, item);
    case IDLE_RESTING:
        return PL_SAY(words, SAY_GIVES_NOTHING, name,
                      {"when", game->calendar.seasons.items[state->date.season].name});
    case IDLE_NO_TOOL: return no_tool(words, game, item);
    case IDLE_TOO_DEAR: return too_dear(words, state, index);
    case IDLE_NO_VEHICLE:
        return PL_SAY(words, state->holdings[item->vehicle].count ? SAY_ALL_AWAY : SAY_NONE_OWNED,
                      {"name", game->items.items[item->vehicle].name});
    case IDLE_TOO_MANY: break;
    }
    return PL_SAY(words, item->takes > 0 ? SAY_TOO_MANY_TRIPS : SAY_TOO_MANY);
}

const char *idle_sale_refusal(pl_words words, const idle_state *state, int index) {
    const idle_item *item = &state->game->items.items[index];
    if (idle_sellable(state, index) > 0) return NULL;
    if (!idle_goes_on(state)) return idle_refusal(words, state, index);
    int phrase = state->holdings[index].count ? SAY_ALL_AWAY : SAY_NONE_OWNED;
    return PL_SAY(words, item->sell_share < 0 ? SAY_NOT_FOR_SALE : phrase, {"name", item->name});
}

const char *idle_prestige_refusal(pl_words words, const idle_state *state) {
    const idle_prestige *prestige = &state->game->prestige;
    if (idle_prestige_offer(state) >= 1) return NULL;
    if (!state->legacy.visible || !idle_goes_on(state)) return PL_SAY(words, SAY_NO_PRESTIGE);
    double needed =
        idle_times(prestige->per, pl_pow(state->legacy.points + 1, 1 / prestige->power));
    return PL_SAY(
        words, SAY_NO_POINTS,
        {"what", idle_say_amount(words, state->game, prestige->from,
                                 fmax(0, needed - idle_prestige_earned(state)), PL_ROUND_UP)});
}

idle_effect_lines idle_say_effect_lines(pl_words words, const idle_game *game,
                                        const idle_effect *effect) {
    const struct {
        pl_amounts map;
        int phrase;
        bool of_items, is_factor;
    } parts[] = {
        {effect->gives, SAY_GIVES, false, false},
        {effect->production, SAY_TIMES, true, true},
        {effect->clicks, SAY_TIMES, true, true},
        {effect->resources, SAY_OUTPUT_TIMES, false, true},
        {effect->caps, SAY_STORAGE_TIMES, false, true},
        {effect->costs, SAY_PRICE_TIMES, true, true},
        {effect->automates, SAY_AUTOMATES, true, false},
    };
    idle_effect_lines lines = {0};
    for (int i = 0; i < PL_COUNT(parts); i++) {
        IDLE_EACH(entry, parts[i].map) {
            int index = entry->key.index;
            const char *name = parts[i].of_items ? game->items.items[index].name
                                                 : game->resources.items[index].name;
            bool is_good = parts[i].phrase == SAY_PRICE_TIMES
                               ? entry->value <= 1
                               : !parts[i].is_factor || entry->value >= 1;
            const char *amount = pl_say_amount(words, entry->value, PL_ROUND_NEAREST);
            *PL_PUSH(words.arena, lines) = (idle_effect_line){
                PL_SAY(words, parts[i].phrase, {"name", name}, {"n", amount}), is_good};
        }
    }
    if (effect->add_time <= 0) return lines;
    const idle_show *show = &game->deadline.show;
    const char *time =
        show->json
            ? PL_SAY(words, SAY_GIVES, {"n", .number = effect->add_time}, {"name", show->unit})
            : PL_SAY(words, SAY_ADDS_TIME, {"time", pl_say_duration(words, effect->add_time)});
    *PL_PUSH(words.arena, lines) = (idle_effect_line){time, true};
    return lines;
}

const char *idle_say_effect(pl_words words, const void *state, const void *effect) {
    idle_effect_lines lines =
        idle_say_effect_lines(words, ((const idle_state *)state)->game, effect);
    const char **texts = PL_NEW(words.arena, const char *, lines.count);
    for (int i = 0; i < lines.count; i++) texts[i] = lines.items[i].text;
    return pl_say_series(words, texts, lines.count);
}

const char *idle_say_cost(pl_words words, const void *state, const pl_cost *cost) {
    return say_amounts(words, ((const idle_state *)state)->game, cost->amounts);
}

const char *idle_say_term(pl_words words, const void *state, const pl_term *term) {
    static const int phrases[] = {SAY_IF_HELD,   SAY_IF_EARNED, SAY_IF_OWNED, SAY_IF_BOUGHT,
                                  SAY_IF_DONE,   SAY_IF_SEASON, SAY_IF_YEAR,  SAY_IF_BELOW,
                                  SAY_IF_PLAYED, SAY_IF_RESETS};
    const idle_game *game = ((const idle_state *)state)->game;
    const char *name, *shown = pl_say_amount(words, term->value, PL_ROUND_UP);
    switch (term->counter) {
    case IDLE_IF_RESOURCES:
    case IDLE_IF_EARNED:
    case IDLE_IF_BELOW: name = idle_name_after(game, term->subject, shown); break;
    case IDLE_IF_SEASON: name = game->calendar.seasons.items[term->subject].name; break;
    default: name = term->subject >= 0 ? game->items.items[term->subject].name : "";
    }
    return PL_SAY(words, phrases[term->counter], {"name", name}, {"n", shown, term->value},
                  {"time", pl_say_duration(words, term->value)});
}

const char *idle_say_deadline(pl_words words, const idle_state *state) {
    const idle_deadline *deadline = &state->game->deadline;
    double seconds = idle_seconds(idle_ticks_left(state));
    if (!deadline->show.json) return pl_say_clock(words, ceil(seconds));
    double units = idle_times(seconds / idle_seconds(deadline->ticks), deadline->show.total);
    double step = deadline->show.total >= 20 ? 1 : 0.1;
    pl_slot left = {
        "left", pl_say_amount(words, fmax(0, ceil(units / step - 1e-9)) * step, PL_ROUND_NEAREST)};
    if (pl_text_empty(deadline->show.label))
        return PL_SAY(words, *deadline->show.unit ? SAY_UNITS_LEFT : SAY_NUMBER_LEFT, left,
                      {"unit", deadline->show.unit});
    return pl_fill(
        words, deadline->show.label,
        PL_SLOTS(left, {"total", pl_say_amount(words, deadline->show.total, PL_ROUND_NEAREST)}));
}

const char *idle_say_loss(pl_words words, const idle_state *state) {
    const idle_game *game = state->game;
    if (state->lost_by >= 0) return game->lose.items[state->lost_by].message;
    return pl_text_empty(game->deadline.lose_message) ? PL_SAY(words, SAY_TIME_RAN_OUT)
                                                      : game->deadline.lose_message;
}

const char *idle_loss_message(const idle_state *state) {
    static const pl_catalogue english = {.vocabulary = &idle_vocabulary};
    return idle_say_loss((pl_words){.catalogue = &english}, state);
}
