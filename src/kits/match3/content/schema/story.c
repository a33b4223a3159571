// Conditions and rewards, and the achievements, story events and endings that are made of them.
#include "kits/match3/content/schema.h"

#include "engine/story/tables.h"

#define TERM(name, key, stored_as) name, stored_as, offsetof(m3_condition, numbers[key])
#define COUNT(name, key, text)                                                                     \
    { TERM(name, key, PL_INT), .min = PL_INCLUSIVE(1), .help = (text) }
#define FLAG(name, member, text)                                                                   \
    { name, PL_BOOL, offsetof(m3_condition, member), .true_only = true, .help = (text) }

// The rows are in the order of m3_condition_key, as a counter is known by its place.
const pl_table m3_condition_table = {
    "condition",
    "Every entry must hold. A number means at least so many; win_ entries are about the latest "
    "stop won.",
    sizeof(m3_condition),
    PL_FIELDS(
        COUNT("stars", M3_IF_STARS, "The best stars of all stops, added up."),
        COUNT("three_star_stops", M3_IF_THREE_STAR_STOPS, "Stops with three stars."),
        COUNT("stops_gilded", M3_IF_STOPS_GILDED, "Different stops won on this journey."),
        COUNT("stops_won", M3_IF_STOPS_WON, "Wins at stops, replays and all journeys included."),
        COUNT("hard_wins", M3_IF_HARD_WINS, "Wins on the two hardest difficulties."),
        COUNT("trials_finished", M3_IF_TRIALS_FINISHED, "Trials completed."),
        COUNT("river_events", M3_IF_RIVER_EVENTS, "Puzzles won, and choices that did something."),
        COUNT("relics_found", M3_IF_RELICS_FOUND, "Relics owned."),
        COUNT("suns_forged", M3_IF_SUNS_FORGED, "Suns made from runs."),
        COUNT("best_cascade", M3_IF_BEST_CASCADE, "The most steps in one move."),
        COUNT("thick_stones_cracked", M3_IF_THICK_STONES_CRACKED, "Thick stones made bare."),
        COUNT("gold_earned", M3_IF_GOLD_EARNED, "Gold from play and from winning stops."),
        COUNT("gold_held", M3_IF_GOLD_HELD, "Gold in the purse now."),
        COUNT("lapis_held", M3_IF_LAPIS_HELD, "Lapis in the purse now."),
        COUNT("win_streak", M3_IF_WIN_STREAK, "Stops won since the last loss."),
        COUNT("journeys", M3_IF_JOURNEYS, "Journeys begun, counting the first."),
        COUNT("seals_stamped", M3_IF_SEALS_STAMPED, "Seals, over all stops."),
        COUNT("omens_braved", M3_IF_OMENS_BRAVED, "Each stop's most omens in a win, added up."),
        COUNT("chambers_explored", M3_IF_CHAMBERS_EXPLORED, "Different chambers won."),
        COUNT("win_moves_to_spare", M3_IF_WIN_MOVES_TO_SPARE, "Moves left at the win."),
        COUNT("win_after_failures", M3_IF_WIN_AFTER_FAILURES, "Losses just before the win."),
        COUNT("win_with_omens", M3_IF_WIN_WITH_OMENS, "Omens braved in the win."),
        COUNT("win_suns_forged", M3_IF_WIN_SUNS_FORGED, "Suns made in the win."),
        COUNT("win_best_cascade", M3_IF_WIN_BEST_CASCADE, "The most steps in a move of the win."),
        COUNT("win_specials_made", M3_IF_WIN_SPECIALS_MADE, "Specials made in the win."),
        FLAG("win_without_boons", without_boons, "The win used no boon."),
        FLAG("win_two_specials_at_once", two_specials,
             "Two specials or badges fired in one step of the win."),
        {"win_on_difficulty", PL_TEXT, offsetof(m3_condition, difficulty),
         .help = "The name of a difficulty. A harder one counts too."},
        {TERM("win_on_board", M3_IF_WIN_ON_BOARD, PL_ENUM), .names = m3_board_kind_names,
         .help = "The kind of board that the win was on."},
        {TERM("win_at_stop", M3_IF_WIN_AT_STOP, PL_REF), .target = "stop",
         .help = "The stop that was won."},
        {TERM("relic", M3_IF_RELIC, PL_REF), .target = "relic", .help = "A relic that is owned."},
        PL_CONDITION_ROWS(m3_condition_table)),
    .closed = true,
    .not_empty = true,
};

#define PL_OWNER m3_reward
#define MONEY_ROWS                                                                                 \
    PL_ANY_ROW("gold", PL_INT, gold, "An amount of gold.", .min = PL_INCLUSIVE(1)),                \
        PL_ANY_ROW("lapis", PL_INT, lapis, "An amount of lapis.", .min = PL_INCLUSIVE(1))

const pl_table m3_reward_table = {
    "reward",
    "What the player is given: any of these.",
    sizeof(m3_reward),
    PL_FIELDS(MONEY_ROWS,
              PL_TEXT_ROW("boon", written_boon, "A boon's id, or \"random\".", M3_BOON_HINTS)),
    .closed = true,
    .not_empty = true,
};

const pl_table m3_cost_table = {
    "cost",         "What the player pays.", sizeof(m3_reward), PL_FIELDS(MONEY_ROWS),
    .closed = true, .not_empty = true,
};
#undef PL_OWNER

static const pl_table choice_table = PL_CHOICE_TABLE(
    m3_reward_table, {"cost", PL_MAP, offsetof(pl_choice, cost.amounts), .names = m3_currency_names,
                      .item = PL_ITEM(PL_NUMBER, PL_RANGE(0, 1e9)), .help = "What it costs."});

const pl_table m3_achievement_table =
    PL_ACHIEVEMENT_TABLE(m3_condition_table, m3_reward_table, "{\"stops_won\": 3}");
const pl_table m3_story_event_table =
    PL_EVENT_TABLE(m3_condition_table, choice_table, "wins at stops");
const pl_table m3_ending_table = PL_ENDING_TABLE(m3_condition_table);
