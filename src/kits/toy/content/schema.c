// Every field of a toy game.
#include "content/rows.h"
#include "kits/toy/content/content.h"

#define PL_OWNER toy_jar
static const pl_table jar_table =
    PL_TABLE(toy_jar, "jar", "Something to fill.", PL_THING_ROWS("jar"),
             PL_INT_ROW("size", size, 1, 999, 5, "The drops that fill it."));
#undef PL_OWNER

#define PL_OWNER toy_content
static const pl_table game_table =
    PL_TABLE(toy_content, "game", "The game as a whole.", PL_GAME_FIELDS(toy_content),
             PL_INT_ROW("turns", turns, 1, 100000, 10, "How often the player may pour."));
#undef PL_OWNER

const pl_file_kind toy_file_kinds[] = {
    {"game", "game.jsonc", PL_OBJECT_OF(game_table), "The game's settings."},
    {"jar", "content/jars/", PL_OBJECT_OF(jar_table), "The jars.", .required = true},
    PL_TEXT_FILE,
    {0},
};
