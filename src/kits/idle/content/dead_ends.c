// An item that is out of reach either waits on another such item or has a cause of its own.
// Following the waits ends at a cause, or goes round in a ring, which is a cause too.
#include "kits/idle/content/dead_ends.h"

#include "engine/words.h"
#include "kits/idle/content/checks.h"

enum { UNSEEN = -2, ON_THE_WAY = -1, MAX_NAMED = 5 };

typedef struct {
    pl_arena *arena;
    const idle_game *game;
    idle_reach reach;
    idle_dead_ends ends;
    // By resource, or -1.
    int *maker;        // an item that would make it
    int *absent_store; // an item that would raise its cap, and is out of reach
    int *dear_store;   // a building that raises its cap until the next copy is too dear
    int *holder;       // a resource that would raise its cap, and is never held
    int *unmade;       // its dead end, if nothing makes it
    int *cramped;      // its dead end, if its cap is too low
    int *end_of;       // by item: a dead end, UNSEEN or ON_THE_WAY
} finder;

static const char *item_id(const finder *f, int item) {
    return f->game->items.items[item].id;
}

static const char *resource_id(const finder *f, int r) {
    return f->game->resources.items[r].id;
}

static const char *amount_text(const finder *f, double amount) {
    return pl_words_amount(f->arena, amount, PL_ROUND_NEAREST);
}

static int add_end(finder *f, idle_dead_end end) {
    end.others = -1;
    *PL_PUSH(f->arena, f->ends) = end;
    return f->ends.count - 1;
}

static int *all_absent(const finder *f, int count, int absent) {
    int *list = PL_NEW(f->arena, int, count);
    for (int i = 0; i < count; i++) list[i] = absent;
    return list;
}

static void note_suppliers(finder *f) {
    const idle_game *game = f->game;
    for (int i = game->items.count - 1; i >= 0; i--) {
        const idle_item *item = &game->items.items[i];
        pl_amounts made = item->kind == IDLE_BUILDING ? item->produces : item->gives;
        IDLE_EACH(gift, item->kind == IDLE_UPGRADE ? item->effect.gives : made) {
            if (gift->value > 0) f->maker[gift->key.index] = i;
        }
        IDLE_EACH(bonus, item->kind == IDLE_UPGRADE ? item->effect.caps : item->cap_bonus) {
            if (bonus->value <= (item->kind == IDLE_UPGRADE ? 1 : 0)) continue;
            if (f->reach.copies[i] == 0)
                f->absent_store[bonus->key.index] = i;
            else if (item->kind == IDLE_BUILDING)
                f->dear_store[bonus->key.index] = i;
        }
    }
    if (game->prestige.json && f->maker[game->prestige.resource] < 0)
        f->maker[game->prestige.resource] = f->maker[game->prestige.from];
    for (int r = 0; r < game->resources.count; r++) {
        IDLE_EACH(bonus, game->resources.items[r].cap_bonus) {
            if (bonus->value > 0 && !f->reach.made[r]) f->holder[bonus->key.index] = r;
        }
    }
}

static int never_made(finder *f, int r, int item, const idle_snag *snag) {
    if (f->unmade[r] >= 0) return f->unmade[r];
    const idle_resource *resource = &f->game->resources.items[r];
    const char *cause = pl_format(f->arena, "nothing makes \"%s\"", resource->id);
    if (item >= 0 && snag->type == IDLE_SNAG_STOCK && resource->start > 0) {
        cause = pl_format(f->arena, "%s: the game starts with %s, and \"%s\" needs %s", cause,
                          amount_text(f, resource->start), item_id(f, item),
                          amount_text(f, snag->amount));
    } else if (item >= 0) {
        cause = pl_format(f->arena, "%s, which \"%s\" needs", cause, item_id(f, item));
    }
    const char *fix = pl_format(f->arena,
                                "add \"%s\" to the \"gives\" of an action or craft, or to the "
                                "\"produces\" of a building",
                                resource->id);
    const pl_json *json = pl_json_get(resource->json, "id");
    return f->unmade[r] = add_end(f, (idle_dead_end){"never-made", json, cause, fix, item, r});
}

// The resource whose cap stops a building at the copies that are within reach.
static int limiting_part(const finder *f, int building, double *price) {
    const idle_item *item = &f->game->items.items[building];
    int64_t owned = (int64_t)fmin(f->reach.copies[building], 1e15);
    int r = -1;
    for (int part = item->cost.count - 1; part >= 0; part--) {
        double next = idle_lowest_price(f->game, item, part, owned);
        int resource = item->cost.items[part].key.index;
        if (r >= 0 && idle_meets(f->reach.most[resource], next)) continue;
        r = resource;
        *price = next;
    }
    return r;
}

static const char *why_no_more(const finder *f, int building, int *r) {
    double price = 0;
    *r = limiting_part(f, building, &price);
    int limit = f->game->items.items[building].limit;
    if (limit && f->reach.copies[building] >= limit)
        return pl_format(f->arena, "the \"most\" of \"%s\" is %d", item_id(f, building), limit);
    if (*r < 0) return "there can be no more";
    return pl_format(f->arena, "copy %s of \"%s\" costs %s \"%s\" when at most %s can be held",
                     amount_text(f, f->reach.copies[building] + 1), item_id(f, building),
                     pl_words_amount(f->arena, price, PL_ROUND_UP), resource_id(f, *r),
                     pl_words_amount(f->arena, f->reach.most[*r], PL_ROUND_DOWN));
}

static int cap_too_low(finder *f, int item, const idle_snag *snag) {
    int r = snag->on, store = f->dear_store[r], paid_in;
    if (f->cramped[r] >= 0) return f->cramped[r];
    bool is_flow = pl_text_is(snag->field, "consumes") || pl_text_is(snag->field, "upkeep");
    const char *cause =
        is_flow
            ? pl_format(f->arena, "\"%s\" runs on \"%s\", whose cap never rises above 0",
                        item_id(f, item), resource_id(f, r))
            : pl_format(f->arena,
                        "the \"%s\" of \"%s\" asks for %s \"%s\", whose cap never rises above %s",
                        snag->field, item_id(f, item), amount_text(f, snag->amount),
                        resource_id(f, r),
                        pl_words_amount(f->arena, f->reach.cap[r], PL_ROUND_DOWN));
    const char *fix = pl_format(f->arena,
                                "ask for less, raise the \"cap\" of \"%s\", or give a "
                                "building a \"capBonus\" for it",
                                resource_id(f, r));
    if (store >= 0) {
        cause = pl_format(f->arena, "%s, because %s", cause, why_no_more(f, store, &paid_in));
        fix = pl_format(
            f->arena, "lower the \"costRatio\" of \"%s\", raise its \"capBonus\", or ask for less",
            item_id(f, store));
    }
    const char *code = store >= 0 ? "storage-stalls" : "above-cap";
    return f->cramped[r] = add_end(f, (idle_dead_end){code, snag->json, cause, fix, item, r});
}

static int too_many_copies(finder *f, int item, const idle_snag *snag) {
    int r;
    const char *cause =
        pl_format(f->arena, "\"%s\" unlocks at %s of \"%s\", but %s", item_id(f, item),
                  amount_text(f, snag->amount), item_id(f, snag->on), why_no_more(f, snag->on, &r));
    const char *fix =
        pl_format(f->arena, "ask for at most %s, lower the \"costRatio\" of \"%s\", or add storage",
                  amount_text(f, f->reach.copies[snag->on]), item_id(f, snag->on));
    return add_end(f, (idle_dead_end){"above-cap", snag->json, cause, fix, item, r});
}

static int never_in_season(finder *f, int item, const idle_snag *snag) {
    bool rests = pl_text_is(snag->field, "seasonal") || pl_json_count(snag->json) > 0;
    const char *cause = pl_format(f->arena,
                                  rests ? "\"%s\" rests in every season in which it could work"
                                        : "the \"inSeason\" of \"%s\" names no season",
                                  item_id(f, item));
    const char *fix = rests ? "give a season a factor above 0 in \"seasonal\""
                            : "name a season, or remove \"inSeason\"";
    return add_end(f, (idle_dead_end){"never-in-season", snag->json, cause, fix, item, -1});
}

static int needs_rivals(finder *f, int item, const idle_snag *snag) {
    const char *cause =
        pl_format(f->arena, "\"%s\" needs both \"%s\" and \"%s\", which exclude each other",
                  item_id(f, item), item_id(f, (int)snag->amount), item_id(f, snag->on));
    const char *fix = "ask for either, with \"any\": [{\"upgrades\": […]}, {\"upgrades\": […]}]";
    return add_end(f, (idle_dead_end){"excluded", snag->json, cause, fix, item, -1});
}

// The resource whose making the snag waits for, or -1 if it is room that is lacking.
static int unmade_resource(const finder *f, const idle_snag *snag) {
    if (!f->reach.made[snag->on]) return snag->on;
    return f->absent_store[snag->on] < 0 ? f->holder[snag->on] : -1;
}

// The item that this one waits on, or -1 if the cause is its own.
static int waits_on(const finder *f, int item) {
    const idle_snag *snag = &f->reach.snags[item];
    if (snag->type == IDLE_SNAG_NEVER_IN_SEASON || snag->type == IDLE_SNAG_RIVALS) return -1;
    if (snag->type == IDLE_SNAG_COPIES) return f->reach.copies[snag->on] == 0 ? snag->on : -1;
    int unmade = unmade_resource(f, snag);
    return unmade >= 0 ? f->maker[unmade] : f->absent_store[snag->on];
}

static int own_cause(finder *f, int item) {
    const idle_snag *snag = &f->reach.snags[item];
    if (snag->type == IDLE_SNAG_NEVER_IN_SEASON) return never_in_season(f, item, snag);
    if (snag->type == IDLE_SNAG_RIVALS) return needs_rivals(f, item, snag);
    if (snag->type == IDLE_SNAG_COPIES) return too_many_copies(f, item, snag);
    int unmade = unmade_resource(f, snag);
    if (unmade < 0) return cap_too_low(f, item, snag);
    return never_made(f, unmade, unmade == snag->on ? item : -1, snag);
}

static void tell_wait(const finder *f, pl_buf *out, int item) {
    const idle_snag *snag = &f->reach.snags[item];
    const char *next = item_id(f, waits_on(f, item));
    if (snag->type == IDLE_SNAG_COPIES) {
        pl_buf_format(out, "\"%s\" waits for \"%s\"", item_id(f, item), next);
    } else if (unmade_resource(f, snag) >= 0) {
        pl_buf_format(out, "\"%s\" needs \"%s\" from \"%s\"", item_id(f, item),
                      resource_id(f, unmade_resource(f, snag)), next);
    } else {
        pl_buf_format(out, "\"%s\" needs room for %s \"%s\" from \"%s\"", item_id(f, item),
                      amount_text(f, snag->amount), resource_id(f, snag->on), next);
    }
}

static int ring_at(finder *f, int first) {
    pl_buf cause = {.arena = f->arena};
    bool is_alone = waits_on(f, first) == first;
    pl_buf_format(&cause, is_alone ? "\"%s\" waits on itself: " : "things wait on each other: ",
                  item_id(f, first));
    int item = first, named = 0;
    do {
        pl_buf_text(&cause, named ? ", and " : "");
        tell_wait(f, &cause, item);
        item = waits_on(f, item);
    } while (item != first && ++named < MAX_NAMED);
    if (item != first) pl_buf_text(&cause, ", and so on round");
    const idle_snag *snag = &f->reach.snags[first];
    const char *fix =
        pl_format(f->arena, "change the \"%s\" of \"%s\" to something that can be had before it",
                  snag->field, item_id(f, first));
    int resource = snag->type == IDLE_SNAG_COPIES ? -1 : snag->on;
    return add_end(f, (idle_dead_end){"unlock-cycle", snag->json, pl_buf_string(&cause), fix, first,
                                      resource});
}

static void trace(finder *f, int start) {
    int item = start, end = UNSEEN;
    while (f->end_of[item] == UNSEEN && end == UNSEEN) {
        f->end_of[item] = ON_THE_WAY;
        int next = waits_on(f, item);
        if (next < 0)
            end = own_cause(f, item);
        else
            item = next;
    }
    if (end == UNSEEN) end = f->end_of[item] == ON_THE_WAY ? ring_at(f, item) : f->end_of[item];
    for (item = start; item >= 0 && f->end_of[item] == ON_THE_WAY; item = waits_on(f, item)) {
        f->end_of[item] = end;
        f->ends.items[end].others++;
        f->ends.items[end].blocks_goal |= item == f->game->goal.upgrade;
    }
}

idle_dead_ends idle_find_dead_ends(pl_arena *arena, const idle_game *game) {
    finder f = {arena, game, idle_reach_of(arena, game)};
    int **by_resource[] = {&f.maker,  &f.absent_store, &f.dear_store,
                           &f.holder, &f.unmade,       &f.cramped};
    for (int i = 0; i < PL_COUNT(by_resource); i++)
        *by_resource[i] = all_absent(&f, game->resources.count, -1);
    f.end_of = all_absent(&f, game->items.count, UNSEEN);
    note_suppliers(&f);
    if (!f.reach.works[game->goal.upgrade]) trace(&f, game->goal.upgrade);
    for (int i = 0; i < game->items.count; i++) {
        if (!f.reach.works[i]) trace(&f, i);
    }
    for (int r = 0; r < game->resources.count; r++) {
        if (f.maker[r] < 0 && !f.reach.made[r] && game->resources.items[r].start == 0)
            never_made(&f, r, -1, NULL);
    }
    return f.ends;
}

static bool can_ever_pay(void *context, const pl_cost *cost) {
    const idle_reach *reach = context;
    IDLE_EACH(part, cost->amounts) {
        if (!idle_meets(reach->most[part->key.index], part->value)) return false;
    }
    return true;
}

static void warn_of_story(pl_loader *loader, const idle_game *game) {
    if (game->story.size + game->story.endings.count == 0) return;
    idle_reach reach = idle_reach_of(loader->arena, game);
    pl_story_check(loader, &game->story,
                   &(pl_story_reach){.context = &reach,
                                     .can_hold = idle_term_in_reach,
                                     .can_ever_pay = can_ever_pay});
}

void idle_warn_of_unreachable(pl_loader *loader, const idle_game *game) {
    warn_of_story(loader, game);
    idle_dead_ends ends = idle_find_dead_ends(loader->arena, game);
    for (int i = 0; i < ends.count; i++) {
        const idle_dead_end *end = &ends.items[i];
        const char *result = "";
        if (end->blocks_goal) {
            result = pl_format(loader->arena,
                               ", so the goal \"%s\" is unreachable: the game cannot be won",
                               game->items.items[game->goal.upgrade].id);
        } else if (end->others > 0) {
            result = pl_format(loader->arena, ", so %d things can never be used", end->others + 1);
        } else if (end->others == 0) {
            result = ", so it can never be used";
        }
        pl_warning(loader->problems, end->code, pl_at(end->json), "%s%s", end->cause, result);
        pl_fix(loader->problems, "%s", end->fix);
    }
}
