// A player's whole progress, and the level in front of them. Each action gives M3_ALLOWED, or why
// it was refused; a refusal changes nothing.
#pragma once

#include "kits/match3/rules/board/board.h"
#include "kits/match3/words/words.h"

enum {
    M3_SEALS = 3,
    M3_TRIAL_LAPIS = 3,
    M3_SECOND_WIND_MOVES = 3,
    M3_POINTS_PER_SPARE_MOVE = 100,
    M3_MAX_OFFERS = 2,
};

typedef int m3_refusal; // the phrase that says why
enum { M3_ALLOWED = 0 };

typedef enum { M3_NOWHERE, M3_AT_STOP, M3_AT_EVENT, M3_AT_CHAMBER } m3_place;
extern const char *const m3_place_names[];

typedef enum {
    M3_CHOOSING, // a trial is on offer, or an event's card waits
    M3_PLAYING,
    M3_WON, // also once a choice is made
    M3_LOST
} m3_progress;
extern const char *const m3_progress_names[];

typedef struct {
    int stars, points; // the best on this journey
    int failures;      // since its last win
    bool consoled;     // those failures have earned their boon
    unsigned seals;    // a bit for each that is stamped
    int most_omens;
} m3_stop_record;

// What the `win_*` conditions read.
typedef struct {
    int stop; // -1 before the first win
    int difficulty;
    m3_board_kind kind;
    int moves_left, failures, omens, suns, specials, depth;
    bool without_boons, two_fired;
} m3_win;

typedef struct {
    int trial, curse; // the curse is -1 if failing is free
    int kind;         // for clear_amulets: a place in the board's `kinds`
} m3_offer;

typedef enum { M3_NO_TRIAL, M3_TRIAL_OPEN, M3_TRIAL_MET, M3_TRIAL_FAILED } m3_trial_state;
extern const char *const m3_trial_state_names[];

typedef struct {
    int gold, lapis, boon; // the boon is -1 for none
} m3_prize;

// How a level ended, for its card. Things are -1 for none.
typedef struct {
    int stars, bonus;
    m3_prize prize;
    int choice, boon_given_up, boon_won;
    int curse; // newly carried
    // What buying more moves after a loss puts back
    int streak_before, curse_before;
    bool failed_trial;
} m3_outcome;

typedef struct {
    m3_place place;
    int index; // of the stop, event or chamber
    int stop;  // whose scenery and music it has: at an event, the coming stop
    m3_progress progress;
    int difficulty; // these two are as chosen when it began
    m3_board_kind kind;
    int curse;     // in force on this board, or -1
    int omens;     // how many are braved
    bool from_win; // a chamber entered from the win card: travelling on may still meet an event
    m3_offer offers[M3_MAX_OFFERS];
    int offer_count;
    m3_offer trial;
    m3_trial_state trial_state;
    int trial_progress;
    m3_outcome outcome;
} m3_level;

// A look's shop is M3_LOOK_SHOP plus its m3_look_kind.
typedef enum {
    M3_STALL,
    M3_TREASURY,
    M3_LOOK_SHOP,
    M3_SHOPS = M3_LOOK_SHOP + M3_LOOK_KINDS
} m3_shop;
extern const char *const m3_shop_names[];
extern const char *const m3_shop_targets[]; // the kind of thing that each sells

typedef struct {
    m3_shop shop;
    int index;
} m3_ware;

typedef struct {
    m3_ware ware;
    int price;
    int detail; // the boon that it gave, or the look worn before; else -1
} m3_receipt;

typedef enum {
    M3_NEWS_PART,        // an m3_part has arrived
    M3_NEWS_EVERYTHING,  // all parts have, at once
    M3_NEWS_ACHIEVEMENT, // or a relic
    M3_NEWS_SEAL,        // `index` is its place at the stop `detail`
    M3_NEWS_LOOK,        // `detail` is its m3_look_kind
    M3_NEWS_TRIAL_MET,
    M3_NEWS_TRIAL_FAILED,
    M3_NEWS_SECOND_WIND,
    M3_NEWS_PERSISTENCE, // `index` extra moves
    M3_NEWS_JOURNEY,
    M3_NEWS_UNCOUNTED_BOON, // it did not advance the open trial
} m3_news_type;

typedef struct {
    m3_news_type type;
    int index, detail;
} m3_news;

typedef struct {
    m3_news items[M3_MAX_NEWS];
    int count;
    int unnamed; // further news, for which there was no room
} m3_bulletin;

void m3_add_news(m3_bulletin *bulletin, m3_news news);

typedef struct {
    pl_arena *arena;
    const m3_content *content;
    pl_random random;
    bool trying_out;
    const char *try_out_at; // the level that `play --at` named; not saved

    int difficulty;
    m3_board_kind kind;
    m3_pace pace;

    bool completed; // the last stop has been won, on any journey
    int open;       // how many stops are
    int gold, lapis, second_winds;
    int spare_layers, spare_specials; // not yet enough to pay
    int counters[M3_CONDITION_KEYS];  // those that do not follow from the rest
    int curse;                        // carried to the next stop, or -1
    int last_event;
    m3_win last_win;
    pl_ints hand; // boons, the newest last
    pl_story_state story;

    // One for each thing of the content
    m3_stop_record *stops;
    int *chamber_wins, *upgrade_levels;
    int *stall_purchases;              // on this board
    bool *omens_chosen, *omens_braved; // for the next start of `omen_stop`; on this board
    bool *looks[M3_LOOK_KINDS];        // unlocked or bought
    int omen_stop;
    int worn[M3_LOOK_KINDS]; // -1: the kit's own

    m3_receipt receipts[M3_MAX_RECEIPTS]; // purchases that can still be undone
    int receipt_count;

    m3_level level;
    m3_board board; // if m3_has_board

    // Counts the actions so far, so that a screen can tell when it has missed some. Not saved.
    uint32_t actions;
    m3_bulletin news; // for a screen to announce; whoever reads it empties it. Not saved.
} m3_journey;

m3_journey *m3_journey_new(pl_arena *arena, const m3_content *content, uint64_t seed);
// Opens everything and goes to the stop, chamber or event with that id. False if there is none.
bool m3_try_out(m3_journey *journey, const char *id);
void m3_begin_anew(m3_journey *journey);

// Staging

bool m3_has_arrived(const m3_journey *journey, m3_part part);
bool m3_is_on(const m3_journey *journey, m3_part part); // it has arrived, and the game has any
void m3_set_pace(m3_journey *journey, m3_pace pace);

// Getting about. A size of zero is the usual one for the chosen board kind.

m3_setup m3_setup_for(const m3_journey *journey, int stop, m3_size size); // without hardships
m3_refusal m3_go_to_stop(m3_journey *journey, int stop, m3_size size);
m3_refusal m3_go_to_chamber(m3_journey *journey, int chamber);
void m3_go_to_event(m3_journey *journey, int event, int coming_stop);
m3_refusal m3_retry(m3_journey *journey, m3_size size);
// On from a win, perhaps to an event; from an event or a chamber, on to the next stop.
m3_refusal m3_travel(m3_journey *journey, m3_size size);
int m3_next_stop(const m3_journey *journey); // where travelling leads, or -1
bool m3_chamber_is_open(const m3_journey *journey, int chamber);
int m3_first_unwon_stop(const m3_journey *journey); // of those that are open, or -1
// Whether a return to it brings cursed badges, and with them a growing reward.
bool m3_chamber_stirs(const m3_journey *journey, int chamber, int difficulty);
m3_reward m3_chamber_reward(const m3_journey *journey, int chamber,
                            int difficulty); // for its next win
m3_refusal m3_choose_omen(m3_journey *journey, int stop, int omen, bool chosen);
double m3_omen_factor(const m3_content *content, int omens);

// Playing. A move while a trial is on offer declines it, and one at a puzzle's card begins it.

bool m3_has_board(const m3_journey *journey);
bool m3_can_move(const m3_journey *journey);
m3_refusal m3_make_swap(m3_journey *journey, m3_swap swap);
m3_refusal m3_spend_boon(m3_journey *journey, int boon, int square);
// From 1: a trial on offer, or an event's choice (1 begins a puzzle). 0 declines a trial or passes
// an event by, which `m3_travel` then leaves.
m3_refusal m3_choose(m3_journey *journey, int number);
int m3_stars_for(const m3_journey *journey, int moves_left); // on this board
int m3_trial_target(const m3_journey *journey, const m3_trial *trial);
bool m3_trial_counts_swaps(const m3_trial *trial); // and not what a boon clears
bool m3_choice_does_something(const m3_choice *choice);
m3_refusal m3_choice_lacks(const m3_journey *journey, const m3_choice *choice);

// Shops and looks

int m3_price(const m3_journey *journey, m3_ware ware); // 0: not for sale
m3_currency m3_ware_currency(const m3_content *content, m3_ware ware);
const char *m3_ware_id(const m3_content *content, m3_ware ware);
m3_refusal m3_why_not_buy(const m3_journey *journey, m3_ware ware);
m3_refusal m3_buy(m3_journey *journey, m3_ware ware);
int m3_find_receipt(const m3_journey *journey, m3_ware ware); // its latest, or -1
void m3_undo_purchase(m3_journey *journey, int receipt);
int m3_rescue_item(const m3_journey *journey); // the stall item offered after a near miss, or -1
double m3_upgrade_total(const m3_journey *journey, m3_upgrade_effect effect);
bool m3_owns_look(const m3_journey *journey, m3_look_kind kind, int look);
int m3_boons_held(const m3_journey *journey, int boon);

// Conditions

int m3_measure(const m3_journey *journey, m3_condition_key key); // of one that is a count
bool m3_has_relic(const m3_journey *journey, int relic);
int m3_count_seals(const m3_stop_record *record);

// For the kit's table

extern const pl_verb m3_verbs[];
extern const pl_state_table m3_state_table;
extern const pl_story_rules m3_story_rules;
void m3_describe(const void *state, pl_writer *out);
