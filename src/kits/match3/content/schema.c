// The types that many kinds of file use, and the list of those kinds.
#include "kits/match3/content/schema.h"
#include "engine/story/tables.h"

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

const pl_file_kind m3_file_kinds[] = {
    {"stop", "content/stops/", PL_OBJECT_OF(m3_stop_table),
     "The levels, in the order of the journey.", .required = true},
    {"floor-shape", "content/floor-shapes/", PL_OBJECT_OF(m3_shape_table),
     "Floors that stops share.", .is_obscure = true},
    {"amulet", "content/amulets/", PL_OBJECT_OF(m3_amulet_table), "The words for the pieces."},
    {"trial", "content/trials/", PL_OBJECT_OF(m3_trial_table), "Tasks that a stop may offer."},
    {"boon", "content/boons/", PL_OBJECT_OF(m3_boon_table), "Powers that are held, and used once."},
    {"badge", "content/badges/", PL_OBJECT_OF(m3_badge_table),
     "Marks that falling amulets may wear."},
    {"cover", "content/covers/", PL_OBJECT_OF(m3_cover_table), "What pins an amulet in place."},
    {"curse", "content/curses/", PL_OBJECT_OF(m3_curse_table), "What a failed trial costs."},
    {"omen", "content/omens/", PL_OBJECT_OF(m3_omen_table), "Handicaps that a player may choose."},
    {"relic", "content/relics/", PL_OBJECT_OF(m3_relic_table),
     "Achievements that are shown in a museum."},
    {"event", "content/river-events/", PL_OBJECT_OF(m3_event_table), "What happens between stops."},
    {"chamber", "content/chambers/", PL_OBJECT_OF(m3_chamber_table), "Side boards."},
    {"stall", "content/stall/", PL_OBJECT_OF(m3_stall_table), "Help that is bought and used up."},
    {"treasury", "content/treasury/", PL_OBJECT_OF(m3_treasury_table), "Upgrades that last."},
    PL_ACHIEVEMENT_FILES(m3_achievement_table),
    PL_STORY_FILE("story-event", "content/events/", m3_story_event_table,
                  "The story. A file with a \"kind\" is read as one of content/river-events/."),
    PL_ENDING_FILES(m3_ending_table),
    {"amulet-set", "content/amulet-sets/", PL_OBJECT_OF(m3_look_tables[M3_AMULET_SETS]),
     "Looks for the amulets."},
    {"floor-set", "content/floor-sets/", PL_OBJECT_OF(m3_look_tables[M3_FLOOR_SETS]),
     "Looks for the floor.", .is_obscure = true},
    {"frame", "content/frames/", PL_OBJECT_OF(m3_look_tables[M3_FRAMES]),
     "Looks for the board's frame.", .is_obscure = true},
    {"sparkle", "content/sparkles/", PL_OBJECT_OF(m3_look_tables[M3_SPARKLES]),
     "Looks for the sparks of gilding.", .is_obscure = true},
    {"settings", "content/settings.jsonc", PL_OBJECT_OF(m3_settings_table),
     "The numbers of the whole game."},
    PL_TEXT_FILE,
    {"edition", "edition.jsonc", PL_OBJECT_OF(m3_edition_table),
     "The names of saves; starting looks.", .is_obscure = true},
    {"game", "game.jsonc", PL_OBJECT_OF(m3_game_table), "The title, language, words and look."},
    {0},
};
