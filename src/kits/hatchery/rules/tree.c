// The birthing tree: its nests, growing and withering, and the storage for eggs that it drops.
#include "kits/hatchery/rules/tree.h"
#include "base/maths.h"
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <string.h>

// The tree takes no more fertilizer once it has this much, and a new branch comes with some.
enum { MAX_DAYS_FED = 14, DAYS_FED_WHEN_NEW = 2 };

static const hatch_tree_rules *rules_of(const hatch_state *state) {
    return &state->content->settings.tree;
}

int hatch_extra_branches(const hatch_state *state) {
    return PL_MAX(state->tree.branches - rules_of(state)->branches, 0);
}

int hatch_free_nest(const hatch_state *state) {
    for (int i = 0; i < state->tree.branches; i++) {
        if (!state->nests[i].number) return i;
    }
    return -1;
}

int hatch_egg_count(const hatch_state *state) {
    int count = state->stored_count;
    for (int i = 0; i < state->tree.branches; i++) count += state->nests[i].number != 0;
    return count;
}

static void add_branch(hatch_state *state) {
    state->tree.branches++;
    state->tree.growing = 0;
    state->tree.withering = 0;
    state->tree.fertilizer += DAYS_FED_WHEN_NEW * HATCH_DAY;
}

static void drop_branch(hatch_state *state) {
    hatch_pet *egg = &state->nests[--state->tree.branches];
    state->tree.withering = 0;
    hatch_add_news(state, HATCH_NEWS_WITHERED, NULL);
    if (!egg->number) return;
    int nest = hatch_free_nest(state);
    if (nest >= 0) {
        state->nests[nest] = *egg;
    } else {
        hatch_empty_into_basket(state, egg);
        hatch_add_news(state, HATCH_NEWS_STORED, egg);
        state->storage[state->stored_count++] = *egg;
    }
    *egg = (hatch_pet){0};
}

static int64_t wither_seconds(const hatch_state *state) {
    return (int64_t)(rules_of(state)->wither_hours * HATCH_HOUR);
}

int64_t hatch_tree_lasts(const hatch_state *state) {
    const hatch_tree *tree = &state->tree;
    int64_t growing = tree->growing ? tree->growing : HATCH_NEVER;
    int extra = hatch_extra_branches(state);
    if (!extra) return growing;
    int64_t lasts = tree->fertilizer ? (tree->fertilizer + extra - 1) / extra
                                     : PL_MAX(wither_seconds(state) - tree->withering, 1);
    return PL_MIN(growing, lasts);
}

void hatch_age_tree(hatch_state *state, int64_t seconds) {
    hatch_tree *tree = &state->tree;
    int extra = hatch_extra_branches(state);
    if (extra && tree->fertilizer) {
        tree->fertilizer = PL_MAX(tree->fertilizer - extra * seconds, 0);
    } else if (extra) {
        tree->withering += seconds;
        if (tree->withering >= wither_seconds(state)) drop_branch(state);
    }
    if (!tree->growing) return;
    tree->growing -= seconds;
    if (tree->growing) return;
    add_branch(state);
    hatch_add_news(state, HATCH_NEWS_GREW, NULL);
}

double hatch_branch_factor(const hatch_state *state) {
    return pl_pow_int(rules_of(state)->price_growth, hatch_extra_branches(state));
}

const char *hatch_blocks_growing(const hatch_state *state, pl_words words, bool at_once) {
    const hatch_tree_rules *rules = rules_of(state);
    if (state->sitter) return hatch_blocks_anything(state, words);
    if (state->tree.branches >= rules->most_branches) {
        return PL_SAY(words, SAY_REFUSE_ALL_BRANCHES);
    }
    if (state->tree.growing) return PL_SAY(words, SAY_REFUSE_GROWING);
    return hatch_blocks_payment(state, words, at_once ? rules->instant_price : rules->grow_cost,
                                hatch_branch_factor(state));
}

const char *hatch_do_grow(hatch_state *state, const pl_command *command, pl_turn *turn) {
    const hatch_tree_rules *rules = rules_of(state);
    bool at_once = pl_text_is(command->args[0], "now");
    if (command->args[0] && !at_once) return hatch_either_word(turn, "grow", "grow now");
    const char *refusal = hatch_blocks_growing(state, turn->words, at_once);
    if (refusal) return refusal;
    hatch_pay(state, at_once ? rules->instant_price : rules->grow_cost, hatch_branch_factor(state));
    if (at_once) {
        add_branch(state);
    } else {
        state->tree.growing = (int64_t)(rules->grow_hours * HATCH_HOUR);
    }
    hatch_cue(turn, HATCH_CUE_TREE);
    return NULL;
}

// The weakest, so that a rarer one is used only on purpose.
int hatch_best_fertilizer(const hatch_state *state) {
    const hatch_content *content = state->content;
    int best = -1;
    for (int i = 0; i < content->items.count; i++) {
        double hours = content->items.items[i].fertilizer_hours;
        if (hours <= 0 || !state->held[HATCH_CURRENCIES + i]) continue;
        if (best < 0 || hours < content->items.items[best].fertilizer_hours) best = i;
    }
    return best < 0 ? -1 : HATCH_CURRENCIES + best;
}

const char *hatch_blocks_fertilizing(const hatch_state *state, pl_words words, int good) {
    int extra = hatch_extra_branches(state);
    if (state->sitter) return hatch_blocks_anything(state, words);
    if (!extra) {
        return PL_SAY(words, SAY_REFUSE_FERTILIZER_UNNEEDED,
                      {"n", .number = rules_of(state)->branches});
    }
    if (state->tree.fertilizer >= (int64_t)extra * MAX_DAYS_FED * HATCH_DAY) {
        return PL_SAY(words, SAY_REFUSE_FERTILIZER_FULL);
    }
    if (good < 0) return PL_SAY(words, SAY_REFUSE_NO_FERTILIZER);
    const hatch_good *offered = &state->content->goods.items[good];
    if (!offered->item || offered->item->fertilizer_hours <= 0) {
        return PL_SAY(words, SAY_REFUSE_NOT_FERTILIZER, {"name", offered->name});
    }
    return NULL;
}

const char *hatch_do_fertilize(hatch_state *state, const pl_command *command, pl_turn *turn) {
    int good = hatch_best_fertilizer(state);
    const char *refusal = hatch_find_good(state, command, 0, turn, &good);
    if (!refusal) refusal = hatch_blocks_fertilizing(state, turn->words, good);
    if (!refusal) refusal = hatch_blocks_using(state, turn->words, good);
    if (refusal) return refusal;
    hatch_pay(state, (pl_tallies){&(pl_tally){.key.index = good, .value = 1}, 1}, 1);
    double hours = state->content->goods.items[good].item->fertilizer_hours;
    state->tree.fertilizer += (int64_t)(hours * HATCH_HOUR);
    state->tree.withering = 0;
    hatch_cue(turn, HATCH_CUE_TREE);
    return NULL;
}

const char *hatch_blocks_nesting(const hatch_state *state, pl_words words, bool is_new) {
    if (state->sitter) return hatch_blocks_anything(state, words);
    if (hatch_free_nest(state) < 0) return PL_SAY(words, SAY_REFUSE_NESTS_TAKEN);
    if (is_new && hatch_egg_count(state) >= HATCH_MAX_EGGS) {
        return PL_SAY(words, SAY_REFUSE_STORAGE_FULL);
    }
    return NULL;
}

// The nest that the command's second word names, or else the first free one.
static const char *choose_nest(hatch_state *state, const pl_command *command, pl_turn *turn,
                               bool is_new, hatch_pet **nest) {

    int64_t number = hatch_free_nest(state) + 1;
    const char *refusal = hatch_blocks_nesting(state, turn->words, is_new);
    if (!refusal) refusal = pl_arg_int(command, 1, 1, state->tree.branches, &number, turn);
    if (refusal) return refusal;
    *nest = &state->nests[number - 1];
    return (*nest)->number
               ? PL_SAY(turn->words, SAY_REFUSE_NEST_TAKEN, {"n", .number = (double)number})
               : NULL;
}

const char *hatch_do_nest(hatch_state *state, const pl_command *command, pl_turn *turn) {
    const hatch_content *content = state->content;
    int kind = 0;
    const char *refusal = pl_arg_thing(command, 0, content->things, "egg", &kind, turn);
    if (refusal) return refusal;
    int good = hatch_good_of_egg(content, kind);
    hatch_pet *nest;
    refusal = hatch_blocks_using(state, turn->words, good);
    if (!refusal) refusal = choose_nest(state, command, turn, true, &nest);
    if (refusal) return refusal;
    state->held[good]--;
    *nest = hatch_new_egg(state, kind);
    hatch_cue_reaction(state, turn, HATCH_CUE_GREETED, nest, SAY_REPLY_HELLO, -1);
    return NULL;
}

const char *hatch_do_thaw(hatch_state *state, const pl_command *command, pl_turn *turn) {
    if (!state->stored_count) return PL_SAY(turn->words, SAY_REFUSE_STORAGE_EMPTY);
    int64_t place = 1;
    hatch_pet *nest;
    const char *refusal = pl_arg_int(command, 0, 1, state->stored_count, &place, turn);
    if (!refusal) refusal = choose_nest(state, command, turn, false, &nest);
    if (refusal) return refusal;
    *nest = state->storage[place - 1];
    memmove(&state->storage[place - 1], &state->storage[place],
            (size_t)(state->stored_count-- - place) * sizeof(hatch_pet));
    hatch_cue_reaction(state, turn, HATCH_CUE_GREETED, nest, SAY_REPLY_THAWED, -1);
    return NULL;
}

const char *hatch_blocks_adopting(const hatch_state *state, pl_words words) {
    const hatch_content *content = state->content;
    if (content->settings.spare_egg < 0) return PL_SAY(words, SAY_REFUSE_NO_SPARE);
    bool has_means = hatch_egg_count(state) || state->creature_count;
    for (int egg = 0; egg < content->eggs.count; egg++) {
        pl_tallies price = content->eggs.items[egg].price;
        has_means |= state->held[hatch_good_of_egg(content, egg)] ||
                     (price.count && hatch_can_pay(state, price, 1));
    }
    if (has_means) return PL_SAY(words, SAY_REFUSE_HAS_MEANS);
    return hatch_blocks_anything(state, words);
}

const char *hatch_do_adopt(hatch_state *state, const pl_command *command, pl_turn *turn) {
    (void)command;
    const char *refusal = hatch_blocks_adopting(state, turn->words);
    if (refusal) return refusal;
    state->nests[0] = hatch_new_egg(state, state->content->settings.spare_egg);
    hatch_cue_reaction(state, turn, HATCH_CUE_GREETED, &state->nests[0], SAY_REPLY_HELLO, -1);
    return NULL;
}
