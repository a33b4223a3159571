// Kept goos: their pens, hunger and happiness, what they earn, and their children.
#include "kits/zoo/rules/cues.h"
#include "kits/zoo/rules/goos.h"
#include "kits/zoo/rules/grid.h"
#include "kits/zoo/words/words.h"

#include <stdlib.h>

#define MOOD_SECONDS 12.0

static int by_pen(const void *a, const void *b) {
    const zoo_goo *first = *(zoo_goo *const *)a, *second = *(zoo_goo *const *)b;
    return (first->pen.id > second->pen.id) - (first->pen.id < second->pen.id);
}

static void count_pen_mates(zoo_goo **penned, int count) {
    qsort(penned, (size_t)count, sizeof *penned, by_pen);
    for (int first = 0, last = 0; first < count; first = last) {
        while (last < count && penned[last]->pen.id == penned[first]->pen.id) last++;
        for (int i = first; i < last; i++) penned[i]->pen_mates = last - first;
    }
}

// A wild goo that a fence closes around is kept from then on.
void zoo_survey_pens(zoo_state *zoo) {
    zoo_goo *penned[ZOO_MAX_GOOS];
    zoo->census.penned = 0;
    zoo->census.kinds_penned = 0;
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        goo->pen_mates = 0;
        if (goo->where != ZOO_LOOSE) continue;
        bool was_closed = goo->pen.closed;
        zoo_cell cell = zoo_cell_of(goo->body.at);
        if (goo->surveyed_after != zoo->world.edits || !zoo_same_cell(goo->surveyed_at, cell)) {
            goo->pen = zoo_survey(&zoo->world, cell, goo->kind);
        }
        goo->surveyed_at = cell;
        goo->surveyed_after = zoo->world.edits;
        if (goo->pen.closed) {
            if (goo->stuck_to) zoo_leave_pack(zoo, goo);
            goo->kept = true;
            zoo->known |= ZOO_BIT(goo->kind);
            zoo->census.kinds_penned |= ZOO_BIT(goo->kind);
            penned[zoo->census.penned++] = goo;
        } else if (was_closed) {
            zoo->records.escapes++;
            zoo_cue(zoo, ZOO_CUE_ESCAPED, goo->body.at, zoo_kind(zoo, goo));
        }
    }
    count_pen_mates(penned, zoo->census.penned);
}

zoo_welfare zoo_welfare_of(const zoo_state *zoo, const zoo_goo *goo) {
    const zoo_goo_kind *kind = zoo_kind(zoo, goo);
    const zoo_pen *pen = &goo->pen;
    double room = pen->closed ? pen->area / (goo->pen_mates * zoo->content->care.room) : 1;
    zoo_welfare welfare = {
        .fed = goo->fed >= ZOO_CONTENTED,
        .habitat = !kind->habitat.count || pen->habitat,
        .light = kind->light == ZOO_SHADE ? pen->shaded > 0
                                          : kind->light != ZOO_SUN || 2 * pen->shaded <= pen->area,
        .roomy = room >= 1,
    };
    double sum = 0.1 + 0.5 * PL_MIN(goo->fed / 0.6, 1) + 0.2 * welfare.habitat +
                 0.1 * welfare.light + pen->comfort - 0.8 * (1 - PL_MIN(room, 1));
    welfare.happiness = PL_CLAMP(sum, 0, 1) * goo->health;
    return welfare;
}

double zoo_worth(const zoo_state *zoo, const zoo_goo *goo) {
    double spirits = (0.3 + 0.9 * goo->happiness) * (0.6 + 0.4 * PL_MIN(goo->fed * 2, 1));
    return zoo_kind(zoo, goo)->pay * goo->genes[ZOO_CHARM] * spirits * (1 + goo->pen.appeal) *
           zoo->pay_multiplier;
}

int zoo_sale_price(const zoo_state *zoo, const zoo_goo *goo) {
    return zoo_kind(zoo, goo)->pay * 3;
}

int zoo_food_for(const zoo_state *zoo, const zoo_goo *goo) {
    const pl_ints *eats = &zoo_kind(zoo, goo)->eats;
    for (int i = 0; i < eats->count; i++) {
        if (zoo->foods[eats->items[i]] > 0) return eats->items[i];
    }
    return -1;
}

void zoo_eat(zoo_state *zoo, zoo_goo *goo, int food) {
    goo->fed = PL_MIN(goo->fed + zoo->content->foods.items[food].fills, 1);
    goo->happiness = PL_MIN(goo->happiness + 0.1, 1);
    if (goo->body.grounded) goo->body.rise = 5;
    zoo_cue(zoo, ZOO_CUE_FED, goo->body.at, zoo_kind(zoo, goo));
}

void zoo_care_second(zoo_state *zoo) {
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i];
        goo->health = PL_MIN(goo->health + 0.01, 1);
        if (!goo->kept || goo->where != ZOO_LOOSE) continue;
        if (zoo_kind(zoo, goo)->eats.count) {
            goo->fed = PL_MAX(goo->fed - 1 / zoo->content->care.hunger_seconds, 0);
        }
        goo->happiness += (zoo_welfare_of(zoo, goo).happiness - goo->happiness) / MOOD_SECONDS;
    }
}

static bool share_pen(const zoo_goo *a, const zoo_goo *b) {
    return a->pen.closed && b->pen.closed && a->pen.id == b->pen.id;
}

const char *zoo_why_not_pair(const zoo_state *zoo, const zoo_goo *a, const zoo_goo *b,
                             pl_words words) {
    if (a == b) return PL_SAY(words, SAY_PAIR_NEEDS_TWO);
    if (!share_pen(a, b)) return PL_SAY(words, SAY_PAIR_APART);
    if (zoo_child_kind(zoo->content, a->kind, b->kind) < 0) {
        return PL_SAY(words, SAY_PAIR_NO_CHILD, {"first", zoo_kind(zoo, a)->name},
                      {"second", zoo_kind(zoo, b)->name});
    }
    for (int i = 0; i < 2; i++) {
        const zoo_goo *goo = i ? b : a;
        const pl_slot *name = PL_SLOTS({"name", zoo_kind(zoo, goo)->name});
        if (goo->mate) return pl_say(words, SAY_PAIR_TAKEN, name);
        if (goo->fed < ZOO_CONTENTED) return pl_say(words, SAY_PAIR_HUNGRY, name);
        if (goo->happiness < ZOO_CONTENTED) return pl_say(words, SAY_PAIR_UNHAPPY, name);
    }
    return zoo->goos.count < ZOO_MAX_GOOS ? NULL : PL_SAY(words, SAY_REFUSE_WORLD_FULL);
}

// Each gene falls somewhere between the parents', so crossing one kind in again and again leaves
// less and less of the other.
zoo_goo *zoo_add_child(zoo_state *zoo, const zoo_goo *a, const zoo_goo *b) {
    int kind = zoo_child_kind(zoo->content, a->kind, b->kind);
    zoo_goo *child = zoo_add_goo(zoo, kind, a->body.at);
    if (!child) return NULL;
    for (int i = 0; i < ZOO_GENES; i++) {
        double share = 0.25 + 0.5 * pl_random_unit(&zoo->random);
        child->genes[i] = round((a->genes[i] + (b->genes[i] - a->genes[i]) * share) * 1000) / 1000;
    }
    child->kept = true;
    child->fed = 1;
    child->happiness = 0.8;
    child->body.rise = 6;
    child->pen = a->pen; // so that one whom this pen does not hold counts as an escape
    zoo->last_bred = kind;
    zoo->records.bred++;
    zoo_cue(zoo, ZOO_CUE_BORN, child->body.at, zoo_kind(zoo, child));
    zoo->known |= ZOO_BIT(kind);
    return child;
}

void zoo_breeding_second(zoo_state *zoo) {
    for (int i = 0; i < zoo->goos.count; i++) {
        zoo_goo *goo = &zoo->goos.items[i], *mate = zoo_goo_by_id(zoo, goo->mate);
        if (!goo->mate) continue;
        if (!mate || mate->mate != goo->id || !share_pen(goo, mate) ||
            zoo_child_kind(zoo->content, goo->kind, mate->kind) < 0) {
            goo->mate = goo->breed_left = 0;
            zoo_cue(zoo, ZOO_CUE_PARTED, goo->body.at, zoo_kind(zoo, goo));
            continue;
        }
        goo->breed_left = PL_MAX(goo->breed_left - ZOO_TICKS, 0);
        if (goo->breed_left || mate->breed_left) continue;
        goo->mate = mate->mate = 0;
        goo->fed = PL_MAX(goo->fed - 0.25, 0);
        mate->fed = PL_MAX(mate->fed - 0.25, 0);
        zoo_add_child(zoo, goo, mate);
    }
}
