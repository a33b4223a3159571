// The types that many kinds of file use, and the list of those kinds.
#include "kits/match3/content/tables.h"

#include <string.h>

bool m3_is_id(const char *text) {
    return text[0] >= 'a' && text[0] <= 'z' &&
           !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

void m3_check_id(pl_loader *loader, const pl_json *value, void *stored) {
    const char *id = *(const char **)stored;
    if (m3_is_id(id)) return;
    char *mended = pl_text_lower(loader->arena, id);
    for (char *at = mended; *at; at++) {
        if (*at == ' ' || *at == '_') *at = '-';
    }
    pl_error(loader->problems, "bad-id", pl_at(value),
             "an id is lower-case letters, digits and hyphens, with a letter first; \"%s\" is not",
             pl_text_clip(loader->arena, id, 40));
    pl_fix(loader->problems, "write something like \"%s\"", m3_is_id(mended) ? mended : "old-mill");
}

void m3_check_text(pl_loader *loader, const pl_json *value, void *stored) {
    if (loader->quick || !strpbrk(*(const char **)stored, "<>")) return;
    pl_warning(loader->problems, "markup", pl_at(value),
               "this text has < or > in it, which players will see as typed");
    pl_fix(loader->problems, "write **bold**, *italic* and \\n in place of HTML");
}

const pl_field m3_text_item = {.type = PL_TEXT};
const pl_field m3_colour_item = {.type = PL_COLOUR};
const pl_field m3_amulet_item = {.type = PL_TEXT, M3_AMULET_HINTS};

static const pl_field one_amulet = {
    .type = PL_TEXT, .offset = offsetof(m3_written_amulets, id), M3_AMULET_HINTS};
static const pl_field amulet_list = {
    .type = PL_LIST, .offset = offsetof(m3_written_amulets, ids), .item = &m3_amulet_item};
static const pl_field *const amulet_or_list[] = {&one_amulet, &amulet_list, NULL};
const pl_field m3_amulets_item = {
    .type = PL_EITHER, .choices = amulet_or_list, .size = sizeof(m3_written_amulets)};

#define TERM(name, key, stored_as) name, stored_as, offsetof(m3_condition, written.numbers[key])
#define COUNT(name, key, text)                                                                     \
    { TERM(name, key, PL_INT), .min = PL_INCLUSIVE(1), .help = (text) }
#define FLAG(name, text)                                                                           \
    { name, PL_BOOL, offsetof(m3_condition, written.flag), .true_only = true, .help = (text) }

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
        FLAG("win_without_boons", "The win used no boon."),
        FLAG("win_two_specials_at_once", "Two specials or badges fired in one step of the win."),
        {"win_on_difficulty", PL_TEXT, offsetof(m3_condition, written.difficulty),
         .help = "The name of a difficulty. A harder one counts too."},
        {TERM("win_on_board", M3_IF_WIN_ON_BOARD, PL_ENUM), .names = m3_board_kind_names,
         .help = "The kind of board that the win was on."},
        {TERM("win_at_stop", M3_IF_WIN_AT_STOP, PL_REF), .target = "stop",
         .help = "The stop that was won."},
        {TERM("relic", M3_IF_RELIC, PL_REF), .target = "relic", .help = "A relic that is owned."}),
    .closed = true,
    .not_empty = true,
};

#define MONEY_ROWS                                                                                 \
    {M3_ROW(m3_reward, gold, PL_INT), .min = PL_INCLUSIVE(1), .help = "An amount of gold."}, {     \
        M3_ROW(m3_reward, lapis, PL_INT), .min = PL_INCLUSIVE(1), .help = "An amount of lapis."    \
    }

const pl_table m3_reward_table = {
    "reward",
    "What the player is given: any of these.",
    sizeof(m3_reward),
    PL_FIELDS(MONEY_ROWS, {"boon", PL_TEXT, offsetof(m3_reward, written_boon), M3_BOON_HINTS,
                           .help = "A boon's id, or \"random\"."}),
    .closed = true,
    .not_empty = true,
};

const pl_table m3_cost_table = {
    "cost",         "What the player pays.", sizeof(m3_reward), PL_FIELDS(MONEY_ROWS),
    .closed = true, .not_empty = true,
};

#define OBJECT(of) (&(const pl_field){.type = PL_OBJECT, .table = &(of)})

static const pl_field any_item = {.type = PL_ANY};
static const pl_field text_root = {
    .type = PL_MAP,
    .item = &any_item,
    .help = "Groups of texts, nested to any depth. A text's key is its dotted path, as in "
            "win.title.",
    .example = "{\"title\": {\"name\": \"My journey\"}}"};

const pl_file_kind m3_file_kinds[] = {
    {"stop", "content/stops/", OBJECT(m3_stop_table), "The levels, in the order of the journey.",
     .required = true},
    {"floor-shape", "content/floor-shapes/", OBJECT(m3_shape_table), "Floors that stops share."},
    {"amulet", "content/amulets/", OBJECT(m3_amulet_table), "The words for the pieces."},
    {"trial", "content/trials/", OBJECT(m3_trial_table), "Tasks that a stop may offer."},
    {"boon", "content/boons/", OBJECT(m3_boon_table), "Powers that are held, and used once."},
    {"badge", "content/badges/", OBJECT(m3_badge_table), "Marks that falling amulets may wear."},
    {"cover", "content/covers/", OBJECT(m3_cover_table), "What pins an amulet in place."},
    {"curse", "content/curses/", OBJECT(m3_curse_table), "What a failed trial costs."},
    {"omen", "content/omens/", OBJECT(m3_omen_table), "Handicaps that a player may choose."},
    {"relic", "content/relics/", OBJECT(m3_relic_table), "Achievements."},
    {"event", "content/river-events/", OBJECT(m3_event_table), "What happens between stops."},
    {"chamber", "content/chambers/", OBJECT(m3_chamber_table), "Side boards."},
    {"stall", "content/stall/", OBJECT(m3_stall_table), "Help that is bought and used up."},
    {"treasury", "content/treasury/", OBJECT(m3_treasury_table), "Upgrades that last."},
    {"amulet-set", "content/amulet-sets/", OBJECT(m3_look_tables[M3_AMULET_SETS]),
     "Looks for the amulets."},
    {"floor-set", "content/floor-sets/", OBJECT(m3_look_tables[M3_FLOOR_SETS]),
     "Looks for the floor."},
    {"frame", "content/frames/", OBJECT(m3_look_tables[M3_FRAMES]), "Looks for the board's frame."},
    {"sparkle", "content/sparkles/", OBJECT(m3_look_tables[M3_SPARKLES]),
     "Looks for the sparks of gilding."},
    {"settings", "content/settings.jsonc", OBJECT(m3_settings_table),
     "The numbers of the whole game."},
    {"text", "content/text.jsonc", &text_root, "The words on screen, in place of the kit's own."},
    {"edition", "edition.jsonc", OBJECT(m3_edition_table), "The names of saves; starting looks."},
    {"game", "game.jsonc", OBJECT(m3_game_table), "The kit and the title."},
    {0},
};
