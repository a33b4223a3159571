// Looking after eggs and creatures.
#include "kits/hatchery/rules/care.h"
#include "kits/hatchery/rules/clock.h"
#include "kits/hatchery/rules/cues.h"
#include "kits/hatchery/rules/goods.h"
#include "kits/hatchery/rules/growth.h"
#include "kits/hatchery/rules/needs.h"
#include "kits/hatchery/rules/roster.h"
#include "kits/hatchery/rules/training.h"
#include "kits/hatchery/rules/verbs.h"
#include "kits/hatchery/rules/wording.h"

#include <math.h>

static const double entertaining_rest = 5; // spent on ending complete boredom

const char *hatch_blocks_anything(const hatch_state *state, pl_words words) {
    return state->sitter ? PL_SAY(words, SAY_REFUSE_SITTER) : NULL;
}

// The pet that a command of care is for.
static const char *find_charge(hatch_state *state, const pl_command *command, pl_turn *turn,
                               hatch_pet **pet) {
    const char *refusal = hatch_blocks_anything(state, turn->words);
    return refusal ? refusal : hatch_find_pet(state, command->args[0], turn, pet);
}

void hatch_disturb(const hatch_state *state, hatch_pet *pet, pl_turn *turn) {
    if (pet->posture == HATCH_ASLEEP) {
        hatch_change_need(pet, HATCH_MOOD, -state->content->settings.care.annoyance);
        hatch_cue_reaction(state, turn, HATCH_CUE_ANNOYED, pet, SAY_REPLY_WOKEN, -1);
    }
    pet->posture = HATCH_AWAKE;
}

// Gentle care wakes a sleeper, but lets one that is resting rest on. True if it did not annoy.
static bool approach(const hatch_state *state, hatch_pet *pet, pl_turn *turn) {
    if (pet->posture != HATCH_ASLEEP) return true;
    hatch_disturb(state, pet, turn);
    return false;
}

static double shortfall(const hatch_pet *pet, hatch_need need) {
    return 100 - hatch_need_level(pet, need);
}

static bool would_help(const hatch_pet *pet, const hatch_item *item) {
    for (int i = 0; i < item->restores.count; i++) {
        const pl_amount *effect = &item->restores.items[i];
        if (effect->value < 0 || shortfall(pet, effect->key.index) >= 0.5) return true;
    }
    return pet->is_egg && item->steers.count;
}

const char *hatch_blocks_giving(const hatch_state *state, pl_words words, const hatch_pet *pet,
                                int good) {
    const hatch_good *gift = &state->content->goods.items[good];
    if (!hatch_item_is_given(gift->item)) {
        return PL_SAY(words, SAY_REFUSE_NOT_A_GIFT, {"name", gift->name});
    }

    if (!pet->is_egg && !gift->item->restores.count) {
        return PL_SAY(words, SAY_REFUSE_ONLY_FOR_EGGS, {"name", gift->name});
    }
    if (would_help(pet, gift->item)) return NULL;
    if (pet->is_egg) {
        hatch_pet after = *pet;
        hatch_note_given(state, &after, good);
        if (after.given_count > pet->given_count) return NULL;
    }
    return PL_SAY(words, SAY_REFUSE_NOT_NEEDED, {"name", hatch_pet_name(state, words, pet)});
}

// The food that comes nearest to filling it. What also trains is kept for last.
int hatch_best_food(const hatch_state *state, const hatch_pet *pet) {
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < state->content->items.count; i++) {
        const hatch_item *item = &state->content->items.items[i];
        if (!state->held[HATCH_CURRENCIES + i] || !hatch_item_is_given(item)) continue;
        double food = hatch_amount_of(item->restores, HATCH_FOOD);
        double misfit = fabs(food - shortfall(pet, HATCH_FOOD)) +
                        100 * (item->steers.count > 0 || item->type != HATCH_ITEM_FOOD);
        if (food > 0 && misfit < least) {
            least = misfit;
            best = HATCH_CURRENCIES + i;
        }
    }
    return best;
}

void hatch_apply_item(const hatch_state *state, hatch_pet *pet, const hatch_item *item) {
    double help = state->content->settings.care.tempers[pet->temper].item_help;
    for (int i = 0; i < item->restores.count; i++) {
        const pl_amount *effect = &item->restores.items[i];
        hatch_change_need(pet, effect->key.index, effect->value * (effect->value > 0 ? help : 1));
    }
    pet->needs[HATCH_HEALTH] = PL_MAX(pet->needs[HATCH_HEALTH], 1); // no gift kills outright
    if (!pet->is_egg) return;
    for (int i = 0; i < item->steers.count; i++) {
        hatch_train(state, pet, item->steers.items[i].key.index,
                    item->steers.items[i].value * help);
    }
}

static void give(hatch_state *state, hatch_pet *pet, int good) {
    state->held[good]--;
    hatch_apply_item(state, pet, state->content->goods.items[good].item);
    if (pet->is_egg) hatch_note_given(state, pet, good);
}

const char *hatch_do_feed(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *pet;
    const char *refusal = find_charge(state, command, turn, &pet);
    if (refusal) return refusal;
    int good = hatch_best_food(state, pet);
    refusal = hatch_find_good(state, command, 1, turn, &good);
    if (!refusal && good < 0) refusal = PL_SAY(turn->words, SAY_REFUSE_NO_FOOD);
    if (!refusal) refusal = hatch_blocks_giving(state, turn->words, pet, good);
    if (!refusal) refusal = hatch_blocks_using(state, turn->words, good);
    if (refusal) return refusal;
    give(state, pet, good);
    hatch_cue_reaction(state, turn, HATCH_CUE_FED, pet, SAY_REPLY_FEED, good);
    return NULL;
}

// Mood rises by how much was put right, so doing it twice gains nothing.
static void clean(const hatch_state *state, hatch_pet *pet) {
    double share = shortfall(pet, HATCH_CLEAN) / 100;
    hatch_change_need(pet, HATCH_MOOD, share * state->content->settings.care.clean);
    pet->needs[HATCH_CLEAN] = HATCH_FULL;
}

static void entertain(const hatch_state *state, hatch_pet *pet) {
    double share = shortfall(pet, HATCH_FUN) / 100;
    hatch_change_need(pet, HATCH_MOOD, share * state->content->settings.care.entertain);
    hatch_change_need(pet, HATCH_REST, -hatch_effort(pet, share * entertaining_rest));
    pet->needs[HATCH_FUN] = HATCH_FULL;
}

int hatch_tickles_left(const hatch_state *state, const hatch_pet *pet) {
    int most = state->content->settings.care.tickles_per_hour;
    return state->time >= pet->tickles_end ? most : PL_MAX(most - pet->tickles, 0);
}

// True if it was welcome.
static bool tickle(const hatch_state *state, hatch_pet *pet) {
    const hatch_care_rules *care = &state->content->settings.care;
    if (state->time >= pet->tickles_end) {
        pet->tickles_end = state->time + HATCH_HOUR;
        pet->tickles = 0;
    }
    bool welcome = hatch_tickles_left(state, pet) > 0;
    pet->tickles += welcome;
    hatch_change_need(pet, HATCH_MOOD, welcome ? care->tickle : -care->annoyance);
    return welcome;
}

const char *hatch_do_clean(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *pet;
    const char *refusal = find_charge(state, command, turn, &pet);
    if (refusal) return refusal;
    if (approach(state, pet, turn))
        hatch_cue_reaction(state, turn, HATCH_CUE_CLEANED, pet, SAY_REPLY_CLEAN, -1);
    clean(state, pet);
    return NULL;
}

const char *hatch_do_entertain(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *pet;
    const char *refusal = find_charge(state, command, turn, &pet);
    if (refusal) return refusal;
    if (approach(state, pet, turn))
        hatch_cue_reaction(state, turn, HATCH_CUE_ENTERTAINED, pet, SAY_REPLY_ENTERTAIN, -1);
    entertain(state, pet);
    return NULL;
}

const char *hatch_do_tickle(hatch_state *state, const pl_command *command, pl_turn *turn) {
    hatch_pet *pet;
    const char *refusal = find_charge(state, command, turn, &pet);
    if (refusal || !approach(state, pet, turn)) return refusal;
    bool welcome = tickle(state, pet);
    hatch_cue_reaction(state, turn, welcome ? HATCH_CUE_TICKLED : HATCH_CUE_ANNOYED, pet,
                       welcome ? SAY_REPLY_TICKLE : SAY_REPLY_TOO_MUCH, -1);
    return NULL;
}

static const char *lay_down(hatch_state *state, const pl_command *command, pl_turn *turn,
                            hatch_posture posture) {
    hatch_pet *pet;
    const char *refusal = find_charge(state, command, turn, &pet);
    if (refusal) return refusal;
    if (state->play.activity && pet == hatch_trainee(state))
        return PL_SAY(turn->words, SAY_REFUSE_FINISH_GAME);
    pet->posture = posture;
    hatch_cue_reaction(state, turn, HATCH_CUE_ROCKED, pet,
                       posture == HATCH_ASLEEP ? SAY_REPLY_ROCK : SAY_REPLY_REST, -1);
    return NULL;
}

const char *hatch_do_rock(hatch_state *state, const pl_command *command, pl_turn *turn) {
    return lay_down(state, command, turn, HATCH_ASLEEP);
}

const char *hatch_do_rest(hatch_state *state, const pl_command *command, pl_turn *turn) {
    return lay_down(state, command, turn, HATCH_RESTING);
}

// The hungry get whatever there is; others only plain food, of which little would be wasted.
static void feed_enough(hatch_state *state, hatch_pet *pet, bool only_if_hungry) {
    for (int meals = 0; meals < 100; meals++) {
        int good = hatch_best_food(state, pet);
        if (good < 0) return;
        const hatch_item *item = state->content->goods.items[good].item;
        bool plain = item->type == HATCH_ITEM_FOOD && !item->steers.count;
        bool fits =
            shortfall(pet, HATCH_FOOD) >= 0.75 * hatch_amount_of(item->restores, HATCH_FOOD);
        bool wanted =
            plain && (fits || !hatch_need_is_met(state, pet, HATCH_FOOD)) && !only_if_hungry;
        if (!wanted && !hatch_need_is_low(state, pet, HATCH_FOOD)) return;
        give(state, pet, good);
    }
}

static void cheer_up(hatch_state *state, hatch_pet *pet) {
    if (pet->posture == HATCH_ASLEEP) return;
    clean(state, pet);
    entertain(state, pet);
    while (hatch_tickles_left(state, pet) && shortfall(pet, HATCH_MOOD) >= 1) tickle(state, pet);
}

static const char *tending_text(const hatch_content *content, pl_words words, bool is_short) {
    if (!hatch_need_is_renamed(content, HATCH_FOOD) && !content->care[HATCH_WASH].name)
        return PL_SAY(words, is_short ? SAY_TEND_SHORT : SAY_TEND_DONE);
    return PL_SAY(words, is_short ? SAY_TEND_SHORT_OTHER : SAY_TEND_DONE_OTHER,
                  {"need", hatch_need_name(content, words, HATCH_FOOD)});
}

const char *hatch_do_tend(hatch_state *state, const pl_command *command, pl_turn *turn) {
    bool eggs = pl_text_is(command->args[0], "eggs");
    if (command->args[0] && !eggs) return hatch_either_word(turn, "tend", "tend eggs");
    if (state->sitter) return hatch_blocks_anything(state, turn->words);
    // The hungriest eat first, in case there is not enough.
    hatch_pet *queue[HATCH_MAX_CREATURES];
    int count = 0, hungry = 0;
    HATCH_EACH_PET(pet, state) {
        if (pet->is_egg != eggs) continue;
        int at = count++;
        for (; at > 0 && queue[at - 1]->needs[HATCH_FOOD] > pet->needs[HATCH_FOOD]; at--)
            queue[at] = queue[at - 1];
        queue[at] = pet;
    }
    if (!count) return PL_SAY(turn->words, SAY_REFUSE_NOBODY_TO_TEND);
    for (int i = 0; i < count; i++) feed_enough(state, queue[i], true);
    for (int i = 0; i < count; i++) {
        feed_enough(state, queue[i], false);
        cheer_up(state, queue[i]);
        hungry += !hatch_need_is_met(state, queue[i], HATCH_FOOD);
    }
    hatch_cue(turn, HATCH_CUE_ENTERTAINED);
    if (turn->events)
        pl_event_toast(turn->events, "", "builtin:sparkles",
                       tending_text(state->content, turn->words, hungry > 0));
    return NULL;
}
