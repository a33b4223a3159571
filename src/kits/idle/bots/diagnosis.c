#include "kits/idle/bots/diagnosis.h"

#include "engine/words.h"
#include "kits/idle/content/dead_ends.h"
#include "kits/idle/rules/wording.h"

const char *idle_time_text(pl_arena *arena, int64_t ticks) {
    return pl_words_duration(arena, idle_seconds(ticks));
}

static bool find_dead_end(pl_arena *arena, const idle_game *game, idle_diagnosis *found) {
    idle_dead_ends ends = idle_find_dead_ends(arena, game);
    for (const idle_dead_end *end = ends.items; end && end < ends.items + ends.count; end++) {
        if (!end->blocks_goal) continue;
        *found = (idle_diagnosis){.item = end->item < 0 ? game->goal.upgrade : end->item,
                                  .resource = end->resource,

                                  .why = end->cause,
                                  .fix = end->fix,
                                  .place = pl_at(end->json)};
        return true;
    }
    return false;
}

// The last season of a calendar that plays once in which something makes the resource, if that is
// before `now`; otherwise -1.
static int last_season_of(pl_arena *arena, const idle_game *game, int r, int now) {
    if (game->calendar.loop) return -1;
    idle_model *model = idle_model_new(arena, game);
    for (int s = game->calendar.seasons.count - 1; s >= 0; s--) {
        if (idle_is_made_in(model, idle_season_period(model, s), r)) return s < now ? s : -1;
    }
    return -1;
}

// The last season of a calendar that plays once in which an item is sold, if that is before `now`.
static const idle_season *last_sale_of(const idle_game *game, const idle_item *item, int now) {
    for (int s = game->calendar.seasons.count - 1; s >= 0 && !game->calendar.loop; s--) {
        if (idle_in_season(item, s)) return s < now ? &game->calendar.seasons.items[s] : NULL;
    }
    return NULL;
}

// Each reason is given only where the numbers beside it bear it out.
static const char *reason_for(pl_arena *arena, const idle_trial *trial, idle_diagnosis *found) {
    const idle_outcome *outcome = &trial->result.outcome;
    const idle_shortfall *lack = &outcome->shortfall;
    const idle_resource *resource = &trial->game->resources.items[lack->resource];
    int last_season = last_season_of(arena, trial->game, lack->resource, lack->season);
    found->fix =
        pl_format(arena, "make \"%s\" easier to come by, or ask for less of it", resource->id);
    if (idle_meets(lack->most_held, lack->amount)) {
        found->fix = "ask for less, or offer it for longer";
        return "it never had all that was asked at once, while it was on offer";
    }
    if (!lack->is_earned && !idle_meets(lack->cap, lack->amount)) {
        found->fix = pl_format(arena, "make storage for \"%s\" cheaper or larger, or ask for less",
                               resource->id);
        found->place = pl_at_field(resource->json, "cap");
        return pl_format(arena, "its cap ended at %s",
                         pl_words_amount(arena, lack->cap, PL_ROUND_DOWN));
    }
    if (last_season >= 0) {
        const idle_season *season = &trial->game->calendar.seasons.items[last_season];
        found->fix = pl_format(arena, "make \"%s\" longer, or ask for less", season->id);
        found->place = pl_at_field(season->json, "seconds");
        return pl_format(arena, "nothing makes it after \"%s\"", season->id);
    }
    if (lack->supply == 0) return "by then it had nothing that could make more";
    if (!lack->is_earned && lack->loss >= lack->supply) {
        found->fix = pl_format(arena, "lower the \"decay\" or \"drain\" of \"%s\", or ask for less",
                               resource->id);
        found->place = pl_at_field(resource->json, resource->decay > 0 ? "decay" : "drain");
        return pl_format(arena,
                         "it is lost as fast as it can be made: at that amount %s a second would "
                         "be lost, and the bot could make about %s",
                         pl_words_amount(arena, lack->loss, PL_ROUND_UP),
                         pl_words_amount(arena, lack->supply, PL_ROUND_DOWN));
    }
    if (outcome->end == IDLE_RUN_TOO_LONG)
        return pl_format(arena, "that was after %s, when the search ends",
                         idle_time_text(arena, outcome->ticks));
    return pl_format(arena, "the stock had stopped growing after %s",
                     idle_time_text(arena, outcome->ticks));
}

// What the lower bound shows of a price that stays out of reach for a year.
static bool find_ceiling(pl_arena *arena, const idle_trial *trial, idle_diagnosis *found) {
    const idle_bound *bound = &trial->bound;
    const idle_game *game = trial->game;
    const idle_shortfall *lack = &trial->result.outcome.shortfall;
    // The bot's own figures say more, where they are about the same thing.
    bool is_told = lack->item == game->goal.upgrade && lack->resource == bound->resource;
    // Where none can be had at all, the cause lies further back, and the bot has met it.
    is_told |= bound->most_held == 0 && lack->resource >= 0;
    if (bound->seconds < IDLE_BOUND_HORIZON || bound->resource < 0 || is_told) return false;
    const idle_item *goal = &game->items.items[game->goal.upgrade];
    const idle_resource *resource = &game->resources.items[bound->resource];
    const char *id = resource->id;
    const char *keeping = resource->has_cap && resource->decay > 0
                              ? ", raise its \"cap\", lower its \"decay\""
                          : resource->has_cap   ? ", raise its \"cap\""
                          : resource->decay > 0 ? ", lower its \"decay\""
                                                : "";
    *found = (idle_diagnosis){
        .item = game->goal.upgrade,
        .resource = bound->resource,
        .why = pl_format(
            arena, "\"%s\" needs %s \"%s\", and no play can hold more than %s in a year", goal->id,
            pl_words_amount(arena, idle_lookup(goal->cost, bound->resource, 0), PL_ROUND_UP), id,
            pl_words_amount(arena, bound->most_held, PL_ROUND_UP)),
        .fix =
            pl_format(arena, "make \"%s\" easier to come by%s, or ask for less of it", id, keeping),
        .place = pl_at_field(goal->json, "cost")};
    return true;
}

idle_diagnosis idle_diagnose(pl_arena *arena, const idle_trial *trial) {
    const idle_game *game = trial->game;
    const idle_outcome *outcome = &trial->result.outcome;
    const idle_shortfall *lack = &outcome->shortfall;
    idle_diagnosis found;
    if (find_dead_end(arena, game, &found)) return found;
    if (find_ceiling(arena, trial, &found)) return found;
    int index = lack->item < 0 ? game->goal.upgrade : lack->item;
    const idle_item *item = &game->items.items[index];
    found = (idle_diagnosis){.item = index,
                             .resource = lack->resource,
                             .place = pl_at_field(item->json, lack->is_earned ? "unlock" : "cost")};
    const idle_season *last_sale = last_sale_of(game, item, lack->season);
    if (outcome->end == IDLE_RUN_OUT_OF_WORK) {
        found.why =
            pl_format(arena, "the bot's budget ran out %s into the game, on the way to \"%s\"",
                      idle_time_text(arena, outcome->ticks), item->id);
        found.fix = "try --bot expert, which has a larger budget, or make the game smaller";
    } else if (lack->resource < 0 && last_sale) {
        found.why = pl_format(arena, "\"%s\" is not on offer after \"%s\", which ends after %s",
                              item->id, last_sale->id, idle_time_text(arena, last_sale->ends));
        found.fix = pl_format(arena, "make \"%s\" longer, or add a season to its \"inSeason\"",
                              last_sale->id);
        found.place = pl_at_field(item->json, "inSeason");
    } else if (lack->resource < 0) {
        found.why = pl_format(arena, "\"%s\" was still out of reach after %s", item->id,
                              idle_time_text(arena, outcome->ticks));
        found.fix = "look at its \"unlock\" and \"inSeason\", at what they wait for, and at what "
                    "\"excludes\" it";
        found.place = pl_at_field(item->json, "unlock");
    } else {
        const char *reason = reason_for(arena, trial, &found);
        found.why = pl_format(arena, "\"%s\" needs %s \"%s\"%s, and the bot had %s at most: %s",
                              item->id, pl_words_amount(arena, lack->amount, PL_ROUND_UP),
                              game->resources.items[lack->resource].id,
                              lack->is_earned ? " to be earned" : "",
                              pl_words_amount(arena, lack->most_held, PL_ROUND_DOWN), reason);
    }
    return found;
}

bool idle_is_proven_unwinnable(pl_arena *arena, const idle_trial *trial) {
    idle_diagnosis found;
    return trial->play.state->status != PL_WON &&
           (trial->bound.is_late || find_dead_end(arena, trial->game, &found));
}

static const char *date_text(pl_arena *arena, const idle_state *state) {
    if (state->date.season < 0) return "";
    const char *season = state->game->calendar.seasons.items[state->date.season].name;
    if (!state->game->calendar.loop) return pl_format(arena, ", in %s", season);
    return pl_format(arena, ", in %s of year %lld", season, (long long)state->date.year);
}

const char *idle_failure_text(pl_arena *arena, const idle_trial *trial) {
    const idle_state *end = trial->play.state;
    const idle_bound *bound = &trial->bound;
    idle_diagnosis found;
    if (find_dead_end(arena, trial->game, &found))
        return pl_format(arena, "It cannot be won: %s.", found.why);
    const char *opening = "No winning plan was found";
    if (bound->is_late || bound->seconds >= IDLE_BOUND_HORIZON) {
        opening = pl_format(arena, "It cannot be won %s at pace %d",
                            bound->is_late ? "in time" : "within a year", trial->pace);
    }
    if (trial->verdict == IDLE_STUCK)
        return pl_format(arena, "%s: %s.", opening, idle_diagnose(arena, trial).why);
    if (trial->verdict == IDLE_LOST) {
        return pl_format(arena, "%s. The best plan lost after %s%s: \"%s\"", opening,
                         idle_time_text(arena, end->ticks), date_text(arena, end),
                         idle_loss_message(end));
    }
    if (trial->needed < 0)
        return pl_format(
            arena, "%s: time ran out, and without the deadline the bot would lose in another way.",
            opening);
    return pl_format(arena, "%s: the bot needs %s, and the deadline is %s.",
                     bound->is_late ? opening : "Time runs out",
                     idle_time_text(arena, trial->needed),
                     idle_time_text(arena, trial->game->deadline.ticks));
}
