// The rules, as the verbs, the screens and the bots ask them. A function that is named for what
// "blocks" something gives NULL, or the reason why it cannot be done now.
#pragma once

#include "kits/hatchery/rules/state.h"

// Wording (wording.c). Texts may hold a skin's words: {nest}, or {Nest} to begin a sentence.

typedef struct {
    pl_arena *arena;
    const hatch_skin *skin;
} hatch_voice;

hatch_voice hatch_voice_of(const hatch_state *state, const pl_turn *turn);
const char *hatch_say(hatch_voice voice, const char *format, ...) PL_PRINTF(2);
const char *hatch_pet_name(const hatch_state *state, const hatch_pet *pet);
// "30 coins and 2 Berry", each count multiplied by `times`; "nothing" if there are none.
const char *hatch_goods_text(pl_arena *arena, const hatch_content *content, pl_tallies goods,
                             double times);
const char *hatch_news_text(hatch_voice voice, const hatch_news *news);
// What is going wrong for it and what will follow, or NULL.
const char *hatch_pet_warning(const hatch_state *state, hatch_voice voice, const hatch_pet *pet);
const char *hatch_tree_warning(const hatch_state *state, hatch_voice voice);
// How long that much game time takes at the present pace.
const char *hatch_time_text(const hatch_state *state, pl_arena *arena, int64_t seconds);
void hatch_copy_text(char *into, size_t size, const char *text); // cut between characters
// A refusal for an id that is none of `count` things, `size` bytes apart, whose ids are at `first`.
const char *hatch_unknown(pl_turn *turn, const char *what, const char *word,
                          const char *const *first, int count, size_t size);
#define HATCH_UNKNOWN(turn, what, word, list)                                                      \
    hatch_unknown(turn, what, word, (list).count ? &(list).items->id : NULL, (list).count,         \
                  sizeof *(list).items)

// What there is to show or sound (screens/cues.c). Without anyone watching, these do nothing.

typedef enum {
    HATCH_CUE_FED,
    HATCH_CUE_CLEANED,
    HATCH_CUE_TICKLED,
    HATCH_CUE_ENTERTAINED,
    HATCH_CUE_ANNOYED,
    HATCH_CUE_ROCKED,
    HATCH_CUE_GREETED,
    HATCH_CUE_TRADED,
    HATCH_CUE_COLLECTED,
    HATCH_CUE_TREE,
    HATCH_CUE_TRAINING,
    HATCH_CUE_TRAINED,
    HATCH_CUE_CONTEST,
    HATCH_CUE_RETURNED,
} hatch_cue_type;

void hatch_cue(const hatch_state *state, pl_turn *turn, hatch_cue_type type, const hatch_pet *pet,
               const char *text);
void hatch_cue_verdict(const hatch_play *play, pl_turn *turn);
int hatch_skin_in_view(const void *view); // -1 if the player has chosen none
void hatch_show_arrival(const void *earlier, void *later, pl_turn *turn);
void hatch_show_replay(pl_session *session, const pl_json *replay);

// Goods (goods.c)

int64_t hatch_times(int count, double times);
void hatch_gain(hatch_state *state, int good, int64_t count);
void hatch_pay(hatch_state *state, pl_tallies price, double times);
bool hatch_can_pay(const hatch_state *state, pl_tallies price, double times);
const char *hatch_blocks_payment(const hatch_state *state, hatch_voice voice, pl_tallies price,
                                 double times);
// Having none. What blocks giving, nesting or fertilizing leaves that out, as one can be bought.
const char *hatch_blocks_using(const hatch_state *state, pl_turn *turn, int good);
double hatch_price_factor(const hatch_state *state, int good);
const char *hatch_blocks_buying(const hatch_state *state, hatch_voice voice, int good, int count);
void hatch_update_perks(hatch_state *state);
int hatch_yard_space(const hatch_state *state);
pl_amounts hatch_produce_of(const hatch_state *state, const hatch_pet *pet);
void hatch_empty_into_basket(hatch_state *state, hatch_pet *pet);
pl_tallies hatch_collectable(const hatch_state *state, pl_arena *arena);

// Needs (needs.c)

// How a pet changes each second, for as long as nothing crosses a threshold.
typedef struct {
    int64_t rates[HATCH_NEEDS];
    int care[HATCH_EARNING_NEEDS];
    int64_t work, most_work; // a second at its best in a plain yard adds 100 × HATCH_BEST_CARE
    bool is_sad;
    int64_t lasts;
} hatch_trend;

const hatch_rates *hatch_rates_of(const hatch_state *state, const hatch_pet *pet);
hatch_trend hatch_trend_of(const hatch_state *state, const hatch_pet *pet);
void hatch_follow_trend(hatch_pet *pet, const hatch_trend *trend, int64_t seconds);
void hatch_change_need(hatch_pet *pet, hatch_need need, double points);
double hatch_need_level(const hatch_pet *pet, hatch_need need); // 0 to 100
bool hatch_need_is_low(const hatch_state *state, const hatch_pet *pet, hatch_need need);
bool hatch_need_is_met(const hatch_state *state, const hatch_pet *pet, hatch_need need);
int64_t hatch_sad_limit(const hatch_state *state, const hatch_pet *pet);
// Until it dies if it is left alone, or HATCH_NEVER.
int64_t hatch_time_to_live(const hatch_state *state, const hatch_pet *pet);
double hatch_effort(const hatch_pet *pet, double rest); // after ENERGY

// Growing up (growth.c)

bool hatch_is_ready(const hatch_state *state, const hatch_pet *pet); // an egg whose time is up
int hatch_points_earned(const hatch_state *state, const hatch_pet *egg);
// A creature's stats, or an egg's so far.
void hatch_stats_of(const hatch_state *state, const hatch_pet *pet, int stats[HATCH_STATS]);
int hatch_best_stat(const int stats[HATCH_STATS]);
int hatch_shared_points(const int stats[HATCH_STATS]);
void hatch_train(const hatch_state *state, hatch_pet *egg, hatch_stat stat, double points);
void hatch_note_given(const hatch_state *state, hatch_pet *egg, int good);
// What an outcome asks for: "SPD is its best stat". Empty if it asks nothing.
const char *hatch_outcome_text(const hatch_content *content, pl_arena *arena,
                               const hatch_outcome *outcome);
const char *hatch_random_name(const hatch_content *content, int draw);
hatch_pet hatch_new_egg(hatch_state *state, int kind);
void hatch_hatch(hatch_state *state, hatch_pet *egg); // there must be room in the yard
void hatch_remove_creature(hatch_state *state, hatch_pet *creature);

// Time (time.c)

double hatch_pace(const hatch_state *state); // game seconds in a real one
void hatch_pass_time(hatch_state *state, int64_t milliseconds, pl_turn *turn);
void hatch_settle(hatch_state *state); // whatever is due happens: hatchings, deaths, the goal
void hatch_add_news(hatch_state *state, hatch_news_type type, const hatch_pet *pet);
const char *hatch_blocks_quick_time(const hatch_state *state);
// Every egg in a nest and then every creature; NULL after the last.
hatch_pet *hatch_next_pet(const hatch_state *state, const hatch_pet *pet);
#define HATCH_EACH_PET(pet, state)                                                                 \
    for (hatch_pet * (pet) = hatch_next_pet(state, NULL); (pet); (pet) = hatch_next_pet(state, pet))

// Care (care.c)

const char *hatch_blocks_anything(const hatch_state *state); // the sitter
const char *hatch_blocks_giving(const hatch_state *state, hatch_voice voice, const hatch_pet *pet,
                                int good);
int hatch_best_food(const hatch_state *state, const hatch_pet *pet); // -1 if none is held
int hatch_tickles_left(const hatch_state *state, const hatch_pet *pet);
void hatch_disturb(const hatch_state *state, hatch_pet *pet, pl_turn *turn);

// Who is who (roster.c)

// A nest's number, or a creature's id or name. For `creature`, a number is a place in the yard.
const char *hatch_find_pet(hatch_state *state, const char *word, pl_turn *turn, hatch_pet **pet);
const char *hatch_find_creature(hatch_state *state, const char *word, pl_turn *turn,
                                hatch_pet **creature);
const char *hatch_pet_word(const hatch_state *state, pl_arena *arena, const hatch_pet *pet);

// The tree (tree.c)

int hatch_extra_branches(const hatch_state *state);
int hatch_free_nest(const hatch_state *state); // -1 if there is none
int hatch_egg_count(const hatch_state *state); // in nests and storage
double hatch_branch_factor(const hatch_state *state);
const char *hatch_blocks_growing(const hatch_state *state, hatch_voice voice, bool at_once);
const char *hatch_blocks_nesting(const hatch_state *state, hatch_voice voice, bool is_new);
const char *hatch_blocks_adopting(const hatch_state *state, hatch_voice voice);
const char *hatch_blocks_fertilizing(const hatch_state *state, hatch_voice voice, int good);
int hatch_best_fertilizer(const hatch_state *state); // -1 if none is held
int64_t hatch_tree_lasts(const hatch_state *state);  // until its next change
void hatch_age_tree(hatch_state *state, int64_t seconds);

// Training (training.c)

const char *hatch_blocks_training(const hatch_state *state, hatch_voice voice, const hatch_pet *egg,
                                  const hatch_activity *activity);
hatch_pet *hatch_trainee(const hatch_state *state); // NULL if it is no longer in a nest
void hatch_end_training(hatch_state *state, pl_turn *turn);

// Competitions (contest.c)

double hatch_rating(const hatch_competition *event, const int stats[HATCH_STATS]);
// The highest league in which that rating has a fair chance, or else the first.
int hatch_league_for(const hatch_content *content, double rating);
// Without the fee.
const char *hatch_blocks_entering(const hatch_state *state, hatch_voice voice,
                                  const hatch_pet *creature, const hatch_competition *event);
void hatch_spend_effort(hatch_state *state, hatch_pet *creature, const hatch_competition *event,
                        pl_turn *turn);
void hatch_add_runner(hatch_contest *contest, const hatch_runner *runner, double rating,
                      double mood);
// Fills the field with rivals, adds luck and gives out the places.
void hatch_run_contest(const hatch_content *content, hatch_contest *contest, pl_random *random);
void hatch_record_place(hatch_state *state, hatch_pet *creature, int place);
pl_tallies hatch_prize_for(const hatch_competition *event, int place);
const char *hatch_result_text(const hatch_content *content, pl_arena *arena,
                              const hatch_contest *contest, const hatch_runner *runner);

// The verbs, each in the file of its subject.
typedef const char *hatch_action(hatch_state *state, const pl_command *command, pl_turn *turn);
hatch_action hatch_do_buy, hatch_do_sell, hatch_do_collect, hatch_do_give, hatch_do_feed,
    hatch_do_clean, hatch_do_tickle, hatch_do_entertain, hatch_do_rock, hatch_do_rest,
    hatch_do_tend, hatch_do_name, hatch_do_release, hatch_do_nest, hatch_do_thaw, hatch_do_adopt,
    hatch_do_grow, hatch_do_fertilize, hatch_do_train, hatch_do_play, hatch_do_stop,
    hatch_do_compete, hatch_do_pace, hatch_do_sitter, hatch_do_read;
const char *hatch_find_good(const hatch_state *state, const char *word, pl_turn *turn, int *good);
