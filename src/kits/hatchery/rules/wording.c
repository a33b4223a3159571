#include "kits/hatchery/rules/wording.h"
#include "engine/session.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/tree.h"

#include <math.h>

const hatch_skin *hatch_skin_in(const hatch_content *content, const pl_view_state *view) {
    int skin = view ? pl_thing_find(content->things, "skin", pl_view_get(view, "skin", NULL)) : -1;
    return &content->skins.items[skin < 0 ? content->settings.skin : skin];
}

pl_words hatch_words_of(const hatch_state *state, const pl_turn *turn) {
    return (pl_words){
        turn->arena,
        hatch_skin_in(state->content, turn->watcher ? &turn->watcher->view : NULL)->catalogue};
}

const char *hatch_pet_name(const hatch_state *state, pl_words words, const hatch_pet *pet) {
    return pet->is_egg ? state->content->eggs.items[pet->kind].name
                       : hatch_shown_name(state->content, words, pet->name, pet->is_named);
}

const char *hatch_runner_name(const hatch_content *content, pl_words words,
                              const hatch_runner *runner) {
    return hatch_shown_name(content, words, runner->name, runner->is_named);
}

const char *hatch_amount_text(const hatch_content *content, pl_words words, int good,
                              double count) {
    if (good < HATCH_CURRENCIES)
        return PL_SAY(words, good == HATCH_COINS ? SAY_AMOUNT_COINS : SAY_AMOUNT_GEMS,
                      {"n", .number = count});
    return PL_SAY(words, SAY_AMOUNT_OF, {"n", .number = count},
                  {"name", content->goods.items[good].name});
}

const char *hatch_goods_text(const hatch_content *content, pl_words words, pl_tallies goods,
                             double times) {
    pl_texts parts = {0};
    for (int i = 0; i < goods.count; i++) {
        int good = goods.items[i].key.index;
        double count = (double)hatch_times(goods.items[i].value, times);
        if (count == 0) continue;
        const char *part = good < HATCH_CURRENCIES || count == 1
                               ? hatch_amount_text(content, words, good, count)
                               : PL_SAY(words, SAY_AMOUNT_SEVERAL, {"n", .number = count},
                                        {"name", content->goods.items[good].name});
        *PL_PUSH(words.arena, parts) = part;
    }
    return parts.count ? pl_say_list(words, parts.items, parts.count)
                       : PL_SAY(words, SAY_AMOUNT_NOTHING);
}

void hatch_add_perks_text(const hatch_content *content, pl_words words, const hatch_perks *perks,
                          int space, pl_texts *parts) {
    if (perks->space)
        *PL_PUSH(words.arena, *parts) =
            PL_SAY(words, space > 0 ? SAY_EFFECT_SPACE : SAY_EFFECT_NO_SPACE,
                   {"n", .number = PL_MIN(perks->space, space)});
    const struct {
        double share;
        hatch_need need;
        int phrase;
    } slowed[] = {{perks->hunger, HATCH_FOOD, SAY_EFFECT_HUNGER},
                  {perks->dirt, HATCH_CLEAN, SAY_EFFECT_DIRT},
                  {perks->boredom, HATCH_FUN, SAY_EFFECT_BOREDOM}};
    for (int i = 0; i < PL_COUNT(slowed); i++) {
        if (slowed[i].share <= 0) continue;
        *PL_PUSH(words.arena, *parts) = PL_SAY(
            words,
            hatch_need_is_renamed(content, slowed[i].need) ? SAY_EFFECT_SLOWER : slowed[i].phrase,
            {"share", pl_say_percent(words, slowed[i].share)},
            {"need", hatch_need_name(content, words, slowed[i].need)});
    }
    if (perks->produce > 0)
        *PL_PUSH(words.arena, *parts) =
            PL_SAY(words, SAY_EFFECT_PRODUCE, {"share", pl_say_percent(words, perks->produce)});
}

const char *hatch_reason_text(const hatch_content *content, pl_words words, hatch_reason reason) {
    const char *parts[HATCH_STATS + 5];
    int count = 0;
    if (reason.best_stat >= 0)
        parts[count++] = PL_SAY(words, SAY_OUTCOME_BEST_STAT,
                                {"stat", hatch_stat_name(content, words, reason.best_stat)});
    for (int i = 0; i < reason.at_least_count; i++)
        parts[count++] =
            PL_SAY(words, SAY_OUTCOME_AT_LEAST, {"n", .number = reason.at_least[i].least},
                   {"stat", hatch_stat_name(content, words, reason.at_least[i].stat)});
    if (reason.care > 0)
        parts[count++] =
            PL_SAY(words, SAY_OUTCOME_CARE, {"share", pl_say_percent(words, reason.care)});
    if (reason.given >= 0)
        parts[count++] =
            PL_SAY(words, SAY_OUTCOME_GIVEN, {"name", content->goods.items[reason.given].name});
    if (reason.temper >= 0)
        parts[count++] =
            PL_SAY(words, reason.temper == HATCH_HAPPY ? SAY_OUTCOME_HAPPY : SAY_OUTCOME_SAD);
    if (reason.chance > 0)
        parts[count++] =
            PL_SAY(words, SAY_OUTCOME_LUCK, {"share", pl_say_percent(words, reason.chance)});
    return count ? pl_say_list(words, parts, count) : "";
}

const char *hatch_why_text(const hatch_content *content, pl_words words,
                           const hatch_pet *creature) {
    return pl_text_empty(creature->old_reason) ? hatch_reason_text(content, words, creature->reason)
                                               : creature->old_reason;
}

const char *hatch_time_text(const hatch_state *state, pl_words words, int64_t seconds) {
    return pl_say_duration(words, ceil((double)seconds / hatch_pace(state)));
}

const char *hatch_news_text(const hatch_content *content, pl_words words, const hatch_news *news) {
    static const int phrases[] = {
        [HATCH_NEWS_HATCHED] = SAY_NEWS_HATCHED,
        [HATCH_NEWS_EGG_DIED] = SAY_NEWS_EGG_DIED,
        [HATCH_NEWS_CREATURE_DIED] = SAY_NEWS_CREATURE_DIED,
        [HATCH_NEWS_EGG_SCARRED] = SAY_NEWS_EGG_SCARRED,
        [HATCH_NEWS_CREATURE_SCARRED] = SAY_NEWS_CREATURE_SCARRED,
        [HATCH_NEWS_GREW] = SAY_NEWS_GREW,
        [HATCH_NEWS_WITHERED] = SAY_NEWS_WITHERED,
        [HATCH_NEWS_STORED] = SAY_NEWS_STORED,
        [HATCH_NEWS_SLOWED] = SAY_NEWS_SLOWED,
        [HATCH_NEWS_WON] = SAY_NEWS_WON,
    };
    if (news->type == HATCH_NEWS_SLOWED && hatch_need_is_renamed(content, HATCH_FOOD))
        return PL_SAY(words, SAY_NEWS_RAN_OUT,
                      {"need", hatch_need_name(content, words, HATCH_FOOD)});
    const char *name = news->egg >= 0
                           ? content->eggs.items[news->egg].name
                           : hatch_shown_name(content, words, news->name, news->is_named);
    return PL_SAY(words, phrases[news->type], {"name", name});
}

static const char *hunger_warning(const hatch_state *state, pl_words words, const hatch_pet *pet,
                                  const char *name) {
    // Quick time stops before anything starves, and the time left is told then.
    bool dies = hatch_would_die(state, pet) && !state->quick;
    int phrase = dies ? SAY_WARNING_HUNGRY_DIES : SAY_WARNING_HUNGRY;
    if (!pet->needs[HATCH_FOOD]) phrase = dies ? SAY_WARNING_STARVING_DIES : SAY_WARNING_STARVING;
    if (hatch_need_is_renamed(state->content, HATCH_FOOD))
        phrase = dies ? SAY_WARNING_LOW_DIES : SAY_WARNING_LOW;
    return PL_SAY(
        words, phrase, {"name", name}, {"need", hatch_need_name(state->content, words, HATCH_FOOD)},
        {"time", dies ? hatch_time_text(state, words, hatch_time_to_live(state, pet)) : ""});
}

// No point is lost if it hatches or dies first, or has none to lose.
static const char *sadness_warning(const hatch_state *state, pl_words words, const hatch_pet *pet,
                                   const char *name) {
    int64_t left = hatch_sad_limit(state, pet) - pet->sad_seconds;
    int stats[HATCH_STATS];
    hatch_stats_of(state, pet, stats);
    bool loses = hatch_shared_points(stats) > 0 && left <= hatch_time_to_live(state, pet) &&
                 (!pet->is_egg || left <= state->content->eggs.items[pet->kind].seconds - pet->age);
    int phrase = loses ? SAY_WARNING_SAD_LOSES : SAY_WARNING_SAD;
    if (hatch_need_is_renamed(state->content, HATCH_MOOD))
        phrase = loses ? SAY_WARNING_LOW_LOSES : SAY_WARNING_LOW;
    return PL_SAY(words, phrase, {"name", name},
                  {"need", hatch_need_name(state->content, words, HATCH_MOOD)},
                  {"time", hatch_time_text(state, words, left)});
}

const char *hatch_pet_warning(const hatch_state *state, pl_words words, const hatch_pet *pet) {
    bool is_ready = hatch_is_ready(state, pet),
         is_hungry = hatch_need_is_low(state, pet, HATCH_FOOD);
    bool is_troubled = is_ready ? state->creature_count >= hatch_yard_space(state)
                                : is_hungry || hatch_need_is_low(state, pet, HATCH_MOOD);
    if (state->sitter || !is_troubled) return NULL;
    const char *name = hatch_pet_name(state, words, pet);
    if (pet->is_egg && hatch_egg_count(state) > 1)
        name = PL_SAY(words, SAY_WARNING_IN_NEST, {"name", name},
                      {"n", .number = (double)(pet - state->nests) + 1});
    if (is_ready) return PL_SAY(words, SAY_WARNING_YARD_FULL, {"name", name});
    return is_hungry ? hunger_warning(state, words, pet, name)
                     : sadness_warning(state, words, pet, name);
}

const char *hatch_tree_warning(const hatch_state *state, pl_words words) {
    const hatch_tree *tree = &state->tree;
    if (state->sitter || !hatch_extra_branches(state) || tree->fertilizer) return NULL;
    int64_t left =
        (int64_t)(state->content->settings.tree.wither_hours * HATCH_HOUR) - tree->withering;
    if (tree->growing && tree->growing < left) return NULL; // the new branch brings fertilizer
    return PL_SAY(words, SAY_WARNING_WITHERING, {"time", hatch_time_text(state, words, left)});
}

const char *hatch_too_tired(const hatch_state *state, pl_words words, const hatch_pet *pet,
                            int phrase, double effort) {
    const hatch_content *content = state->content;
    if (hatch_need_is_renamed(content, HATCH_REST) || content->care[HATCH_ROCK].name)
        phrase = SAY_REFUSE_LACKS;
    return PL_SAY(words, phrase, {"name", hatch_pet_name(state, words, pet)},
                  {"n", .number = ceil(effort)},
                  {"need", hatch_need_name(content, words, HATCH_REST)});
}

const char *hatch_either_word(pl_turn *turn, const char *one, const char *other) {
    return PL_SAY(turn->words, SAY_REFUSE_EITHER, {"one", one}, {"other", other});
}
