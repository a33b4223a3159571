// What a kit offers so that a hub can run its games online, naming no kit (docs/hub-api.md).
//
// The hub keeps each player's state as a save, passes time with `away SECONDS`
// on its own clock, and applies the player's commands. The page holds a *mirror*: a state restored
// from a view without the rows that are `secret`. It draws that, and time passes in it
// as usual until the hub's next answer.
#pragma once

#include "engine/kit.h"

// Anything that a player holds a number of: each currency and each item.
typedef struct {
    const char *id, *name, *picture;
    const char *type; // "food": for browsing, and for specials
    int64_t value;    // in coins, to suggest a price; 0 if unknown
    bool tradable;    // never a currency
    // These two are optional: the name of one coin, and `type` as players read it.
    const char *singular, *type_name;
} pl_good;

typedef struct {
    int good; // in pl_online_rules.goods
    int64_t count;
} pl_parcel;
typedef PL_LIST_OF(pl_parcel) pl_parcels;

// A bonus that the house adds to a sale which meets every condition that is set.
typedef struct {
    const char *id, *name, *help;
    int64_t over;          // the price is above this
    const char *item_type; // NULL or "": any
    int year, month, day;  // UTC; each 0 for any
    unsigned weekdays;     // bit 0 is Monday, UTC; 0 for any
    double chance;         // 1 for always
    bool to_buyer, to_seller;
    double share;        // of the price, in coins
    pl_parcels bonus;    // and these
    int daily_limit;     // times a player can get it in a UTC day
    const char *picture; // optional
} pl_special;

// Real seconds: a kit that can speed up time has already allowed for that.
typedef struct {
    double fee; // the house's share of a sale, 0 to 1
    int shortest_seconds, longest_seconds;
    int closing_seconds; // a later bid leaves the lot open for this long again
    int most_lots;       // that one player has open
} pl_market;

typedef struct {
    const char *id, *name, *picture;
    const char *help;    // "Speed first, then dexterity"
    int gather_seconds;  // a heat starts this long after its first entry, or as soon as it is full
    int field;           // entrants in a heat, rivals included
    pl_parcels fee;      // the hub takes it
    pl_parcels headline; // the first prize, to show
} pl_contest;

typedef struct {
    const pl_catalogue *catalogue; // the game's, for what the hub tells players
    PL_LIST_OF(pl_good) goods;
    int coin; // the good that prices are in
    pl_market market;
    PL_LIST_OF(pl_special) specials;
    PL_LIST_OF(pl_contest) contests;
} pl_online_rules;

// Something of the player's that could enter a contest.
typedef struct {
    const char *id, *name, *picture;
    const char *detail;   // "SPD 12 · DEX 7"
    const char *disabled; // why it cannot now, or NULL
} pl_candidate;
typedef PL_LIST_OF(pl_candidate) pl_candidates;

typedef struct {
    const char *owner;      // the player's name
    const pl_json *entrant; // the object that `enter` wrote
} pl_entry;

typedef struct {
    int entry; // -1 for a computer rival
    const char *name, *picture;
    const char *result; // "12.4 s"
    pl_parcels prize;
} pl_placing;

typedef struct {
    pl_arena *arena;
    int contest;
    uint64_t seed;
    PL_LIST_OF(const pl_entry) entries;
    // Filled in by the kit:
    PL_LIST_OF(pl_placing) placings; // the whole field, the winner first
    pl_writer replay;                // inside an open object: all that `watch` needs
} pl_heat;

typedef enum {
    PL_HUB_ONLY, // a client may not send it. `wait`, `away` and sandbox verbs are never asked
                 // about.
    PL_PREDICT,  // the mirror applies it at once, with its sounds, and the hub gets it too
    PL_ASK,      // its outcome is the hub's secret: the page waits for the answer
} pl_route;

typedef struct pl_online_page pl_online_page;

struct pl_kit_online {
    const pl_online_page *page;                           // &pl_online_screens
    const pl_online_rules *(*rules)(const void *content); // made by `load`
    pl_route (*route)(const pl_command *command);

    // Called on the page after `restore` of a view. A mirror must not guess at a secret: what would
    // reveal one (a hatching) waits, and `awaits_hub` is true until the page has asked.
    void (*become_mirror)(void *state);
    bool (*awaits_hub)(const void *state);
    // The page has a new mirror: note in `turn->events` and `turn->view` what there is to show.
    // `before` is NULL for the first one. Optional.
    void (*arrived)(const void *before, void *after, pl_turn *turn);
    // Fresh secret randomness, given before each command and each catching up, so that nothing a
    // player has seen tells what comes next.
    void (*reseed)(void *state, uint64_t seed);
    // True during a game of skill. Then the page sends its `wait`s between the inputs, and the hub
    // applies them as far as its own clock has come, so both see the same game. The command that
    // begins one is PL_ASK, the view holds its own seed, and its inputs are PL_PREDICT.
    bool (*in_real_time)(const void *state);

    int64_t (*held)(const void *state, int good); // whole units
    // Adds, or with a negative count takes. NULL, or why not, with nothing changed.
    const char *(*move)(void *state, int good, int64_t count, pl_turn *turn);

    void (*candidates)(const void *state, int contest, pl_arena *arena, pl_candidates *list);
    // NULL, with the entrant's members (its looks and stats) written and its effort spent; or why
    // it cannot enter, with nothing changed.
    const char *(*enter)(void *state, int contest, const char *candidate, pl_turn *turn,
                         pl_writer *entrant);
    // Fills the field with rivals and runs it. Entrants may come from an older version of the game.
    void (*run_heat)(const void *content, pl_heat *heat);
    // Tells a state how its entrant did (from 1). The hub pays the prize. Optional.
    void (*placed)(void *state, int contest, const char *candidate, int place);
    // Sets the view state to show a replay, as the kit shows its own contests. `replay` lives until
    // the next call of this.
    void (*watch)(pl_session *session, const pl_json *replay);
};

// The place of a good or a contest in the rules, or -1.
int pl_good_named(const pl_online_rules *rules, const char *id);
int pl_contest_named(const pl_online_rules *rules, const char *id);
pl_words pl_online_words(pl_arena *arena, const pl_online_rules *rules); // English if that is NULL
const char *pl_parcel_words(pl_arena *arena, const pl_online_rules *rules, pl_parcel parcel);
const char *pl_parcels_words(pl_arena *arena, const pl_online_rules *rules, pl_parcels parcels);
int64_t pl_house_fee(const pl_market *market, int64_t price);
// The kit's `route`, and the engine's own answer for time, sandbox verbs and unknown ones.
pl_route pl_online_route(const pl_kit *kit, const pl_command *command);

// For the kit's screens.

extern const pl_online_page pl_online_screens;

typedef enum {
    PL_NO_HUB,     // a file, or the studio: show nothing of online play
    PL_SIGNED_OUT, // a hub's page, playing the offline save
    PL_SIGNED_IN,  // the session's state is a mirror
} pl_presence;

pl_presence pl_online_presence(const pl_session *session);
// Adds a panel, for a tab of the kit's: signing in, or else auctions, contests and the account.
void pl_online_view(pl_ui *ui);
// The kit's `input` calls this first, and is done if it gives true.
bool pl_online_input(pl_session *session, const pl_command *command);
