// The four kinds of look.
#include "kits/match3/content/tables.h"

#define LOOK_ROWS(kind, pictures)                                                                  \
    {M3_ID(m3_look, kind), .folder = (pictures)},                                                  \
        {M3_TEXT(m3_look, name, "Evening"), .help = "Its title."},                                 \
        {M3_TEXT(m3_look, description, "Warm and low light."), .help = "A line under the title."}, \
        {M3_GROUP(m3_look, unlocked_by, m3_condition_table), .relation = PL_NEEDS,                 \
         .help = "What unlocks it. Left out, it is free, or only for sale if it has a price."},    \
        {M3_WORDS(m3_look, how_to_unlock), .help = "Replaces the words for its condition."},       \
        {M3_ROW(m3_look, currency, PL_ENUM), .names = m3_currency_names,                           \
         .help = "With a price: what it is paid for in."},                                         \
    {                                                                                              \
        M3_ROW(m3_look, price, PL_INT), .min = PL_INCLUSIVE(1),                                    \
                                        .help = "With a currency: what it costs."                  \
    }
#define CHANGE(member) M3_ROW(m3_colour_changes, member, PL_NUMBER), M3_RANGE(0, 4)
#define FRAME_COLOUR(member, colour)                                                               \
    M3_ROW(m3_frame_colours, member, PL_COLOUR), M3_NEEDED(M3_QUOTED(colour))

static const pl_table changes_table = PL_TABLE(
    m3_colour_changes, "colour changes", "They act as CSS filters do, in written order.",
    {M3_ROW(m3_colour_changes, hue_shift, PL_NUMBER), M3_RANGE(-360, 360),
     .help = "Degrees around the colour wheel."},
    {CHANGE(saturation), .help = "1 changes nothing."},
    {CHANGE(brightness), .help = "1 changes nothing."},
    {CHANGE(contrast), .help = "1 changes nothing."}, {CHANGE(sepia), .help = "0 changes nothing."},
    {CHANGE(greyscale), .help = "0 changes nothing."});

static const pl_table frame_colours_table =
    PL_TABLE(m3_frame_colours, "frame colours", "The three colours of a frame.",
             {FRAME_COLOUR(face, "#6a4524"), .help = "Its front."},
             {FRAME_COLOUR(shade, "#2a1808"), .help = "Its shadow."},
             {FRAME_COLOUR(edge, "#a07a44"), .help = "Its bright rim."});

const pl_table m3_look_tables[M3_LOOK_KINDS] = {
    [M3_AMULET_SETS] = PL_TABLE(
        m3_look, "amulet set",
        "The amulets recoloured, or replaced by pictures in images/amulet-sets/ID/.",
        LOOK_ROWS("amulet set", "images/amulet-sets/"),
        {"colour_changes", PL_OBJECT, offsetof(m3_look, written_changes), .table = &changes_table,
         .help = "How to recolour them. Keep the kinds easy to tell apart."},
        {"css_filter", PL_TEXT, offsetof(m3_look, filter), .joins_lines = true,
         .help = "The same as a CSS filter list, in place of colour_changes."},
        {M3_ROW(m3_look, glow, PL_COLOUR), .help = "A halo behind each."},
        {M3_ROW(m3_look, tint, PL_COLOUR), .help = "A wash over each."},
        {M3_ROW(m3_look, tint_strength, PL_NUMBER), M3_RANGE(0, 1), .default_json = "0.25",
         .help = "How much of the tint."},
        {M3_ROW(m3_look, pixel_art, PL_BOOL), .help = "Scale its pictures without smoothing."}),
    [M3_FLOOR_SETS] = PL_TABLE(
        m3_look, "floor set",
        "The squares. images/floors/ID/ holds bare, thick, and gilded or gilded-1, gilded-2….",
        LOOK_ROWS("floor set", "images/floors/"),
        {M3_ROW(m3_look, uses_each_stops_own_stone, PL_BOOL),
         .help = "Its bare and thick pictures are see-through, over the stop's stone_colour."}),
    [M3_FRAMES] =
        PL_TABLE(m3_look, "frame", "The frame around the board.", LOOK_ROWS("frame", NULL),
                 {"colours", PL_OBJECT, offsetof(m3_look, frame), .table = &frame_colours_table,
                  .help = "Left out, each stop's own."}),
    [M3_SPARKLES] = PL_TABLE(
        m3_look, "sparkle", "The sparks of a stone being gilded.", LOOK_ROWS("sparkle", NULL),
        {M3_COLOURS(m3_look, colours, 2), M3_NEEDED("[\"#ffe9a8\", \"#ffb347\"]"),
         .help = "The sparks are a mix of both."}),
};
