// The four kinds of look.
#include "kits/match3/content/schema.h"

#define LOOK_ROWS(kind, pictures)                                                                  \
    M3_ID_ROW(kind, .folder = (pictures)),                                                         \
        M3_PROSE_ROW("name", name, "Its title.", M3_NEEDED("\"Evening\"")),                        \
        M3_PROSE_ROW("description", description, "A line under the title.", .alias = "desc",       \
                     M3_NEEDED("\"Warm and low light.\"")),                                        \
        PL_PICTURE_ROW(),                                                                          \
        M3_CONDITION_ROW(                                                                          \
            "unlocked_by", unlocked_by,                                                            \
            "What unlocks it. Left out, it is free, or only for sale if it has a price.",          \
            .relation = PL_NEEDS),                                                                 \
        M3_PROSE_ROW("how_to_unlock", how_to_unlock, "Replaces the words for its condition."),     \
        PL_ANY_ROW("currency", PL_ENUM, currency, "With a price: what it is paid for in.",         \
                   .names = m3_currency_names),                                                    \
        PL_ANY_ROW("price", PL_INT, price, "With a currency: what it costs.",                      \
                   .min = PL_INCLUSIVE(1))

#define PL_OWNER m3_colour_changes
static const pl_table changes_table =
    PL_TABLE(m3_colour_changes, "colour changes", "They act as CSS filters do, in written order.",
             PL_ANY_ROW("hue_shift", PL_NUMBER, hue_shift, "Degrees around the colour wheel.",
                        PL_RANGE(-360, 360)),
             PL_ANY_ROW("saturation", PL_NUMBER, saturation, "1 changes nothing.", PL_RANGE(0, 4)),
             PL_ANY_ROW("brightness", PL_NUMBER, brightness, "1 changes nothing.", PL_RANGE(0, 4)),
             PL_ANY_ROW("contrast", PL_NUMBER, contrast, "1 changes nothing.", PL_RANGE(0, 4)),
             PL_ANY_ROW("sepia", PL_NUMBER, sepia, "0 changes nothing.", PL_RANGE(0, 4)),
             PL_ANY_ROW("greyscale", PL_NUMBER, greyscale, "0 changes nothing.", PL_RANGE(0, 4)));
#undef PL_OWNER

#define PL_OWNER m3_frame_colours
static const pl_table frame_colours_table =
    PL_TABLE(m3_frame_colours, "frame colours", "The three colours of a frame.",
             PL_ANY_ROW("face", PL_COLOUR, face, "Its front.", M3_NEEDED("\"#6a4524\"")),
             PL_ANY_ROW("shade", PL_COLOUR, shade, "Its shadow.", M3_NEEDED("\"#2a1808\"")),
             PL_ANY_ROW("edge", PL_COLOUR, edge, "Its bright rim.", M3_NEEDED("\"#a07a44\"")));
#undef PL_OWNER

#define PL_OWNER m3_look
const pl_table m3_look_tables[M3_LOOK_KINDS] = {
    [M3_AMULET_SETS] =
        PL_TABLE(m3_look, "amulet set",
                 "The amulets recoloured, or replaced by pictures in images/amulet-sets/ID/.",
                 LOOK_ROWS("amulet set", "images/amulet-sets/"),
                 PL_OBJECT_ROW("colour_changes", written_changes, changes_table,
                               "How to recolour them. Keep the kinds easy to tell apart."),
                 PL_TEXT_ROW("css_filter", filter,
                             "The same as a CSS filter list, in place of colour_changes.",
                             .joins_lines = true, .is_obscure = true),
                 PL_ANY_ROW("glow", PL_COLOUR, glow, "A halo behind each."),
                 PL_ANY_ROW("tint", PL_COLOUR, tint, "A wash over each."),
                 PL_ANY_ROW("tint_strength", PL_NUMBER, tint_strength, "How much of the tint.",
                            PL_RANGE(0, 1), .default_json = "0.25"),
                 PL_ANY_ROW("pixel_art", PL_BOOL, pixel_art,
                            "Scale its pictures without smoothing.", .is_obscure = true)),
    [M3_FLOOR_SETS] = PL_TABLE(
        m3_look, "floor set",
        "The squares. images/floors/ID/ holds bare, thick, and gilded or gilded-1, gilded-2….",
        LOOK_ROWS("floor set", "images/floors/"),
        PL_ANY_ROW("uses_each_stops_own_stone", PL_BOOL, uses_each_stops_own_stone,
                   "Its bare and thick pictures are see-through, over the stop's stone_colour.")),
    [M3_FRAMES] = PL_TABLE(
        m3_look, "frame", "The frame around the board.", LOOK_ROWS("frame", NULL),
        PL_OBJECT_ROW("colours", frame, frame_colours_table, "Left out, each stop's own.")),
    [M3_SPARKLES] = PL_TABLE(
        m3_look, "sparkle", "The sparks of a stone being gilded.", LOOK_ROWS("sparkle", NULL),
        PL_LIST_ROW("colours", colours, &m3_colour_item, "The sparks are a mix of both.",
                    PL_RANGE(2, 2), M3_NEEDED("[\"#ffe9a8\", \"#ffb347\"]"))),
};
#undef PL_OWNER
