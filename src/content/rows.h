// Short forms of the commonest rows of a schema table. They describe the struct that PL_OWNER
// names. Each ends with the row's help, which any further designators of pl_field may follow.
//
//   #define PL_OWNER shed
//   static const pl_table shed_table = PL_TABLE(shed, "shed", "A place to keep things.",
//       PL_THING_ROWS("shed"),
//       PL_INT_ROW("size", size, 1, 99, 4, "How much it holds.", .example = "9"),
//       PL_REF_ROW("next", next, "shed", "The shed that it leads to."));
//   #undef PL_OWNER
#pragma once

#include "content/schema.h"

// clang-format off
#define PL_QUOTED(value) #value
#define PL_RANGE(low, high) .min = PL_INCLUSIVE(low), .max = PL_INCLUSIVE(high)

// What a list or map holds, or a file's root.
#define PL_ITEM(...) (&(const pl_field){.type = __VA_ARGS__})
#define PL_OBJECT_OF(inner) PL_ITEM(PL_OBJECT, .table = &(inner))
#define PL_REF_TO(kind) PL_ITEM(PL_REF, .target = (kind))

#define PL_ANY_ROW(key, type, member, ...) {key, type, offsetof(PL_OWNER, member), .help = __VA_ARGS__}
#define PL_INT_ROW(key, member, low, high, usual, ...) \
    PL_ANY_ROW(key, PL_INT, member, __VA_ARGS__, PL_RANGE(low, high), .default_json = PL_QUOTED(usual))
#define PL_NUMBER_ROW(key, member, low, high, usual, ...) \
    PL_ANY_ROW(key, PL_NUMBER, member, __VA_ARGS__, PL_RANGE(low, high), .default_json = PL_QUOTED(usual))
#define PL_BOOL_ROW(key, member, usual, ...) \
    PL_ANY_ROW(key, PL_BOOL, member, __VA_ARGS__, .default_json = #usual)
#define PL_TEXT_ROW(key, member, ...) PL_ANY_ROW(key, PL_TEXT, member, __VA_ARGS__)
#define PL_COLOUR_ROW(key, member, usual, ...) \
    PL_ANY_ROW(key, PL_COLOUR, member, __VA_ARGS__, .default_json = #usual)
#define PL_ENUM_ROW(key, member, choices, usual, ...) \
    PL_ANY_ROW(key, PL_ENUM, member, __VA_ARGS__, .names = (choices), .default_json = #usual)
#define PL_REF_ROW(key, member, kind, ...) PL_ANY_ROW(key, PL_REF, member, __VA_ARGS__, .target = (kind))
#define PL_OBJECT_ROW(key, member, inner, ...) \
    PL_ANY_ROW(key, PL_OBJECT, member, __VA_ARGS__, .table = &(inner))
#define PL_LIST_ROW(key, member, each, ...) PL_ANY_ROW(key, PL_LIST, member, __VA_ARGS__, .item = (each))
// A map from the id of a kind of thing.
#define PL_MAP_ROW(key, member, kind, each, ...) \
    PL_ANY_ROW(key, PL_MAP, member, __VA_ARGS__, .target = (kind), .item = (each))

// Every thing has `name`, `desc` and `picture`. A kit that once spelt one otherwise adds that
// spelling, as in PL_DESC_ROW(.alias = "about").
#define PL_ID_ROW(kind, ...) \
    PL_ANY_ROW("id", PL_ID, id, "The name that other things, commands and saves know it by.", \
               .target = (kind), .required = true, .example = "\"$ID\"", __VA_ARGS__)
#define PL_NAME_ROW(...) \
    PL_TEXT_ROW("name", name, "What players see. Without it, one is made from the id.", __VA_ARGS__)
#define PL_DESC_ROW(...) \
    PL_TEXT_ROW("desc", desc, "A line about it, for players.", .joins_lines = true, __VA_ARGS__)
#define PL_PICTURE_ROW(...) \
    PL_TEXT_ROW("picture", picture, "A built-in picture's name such as \"red-apple\", an emoji, or a " \
                "file of the game.", .editor = PL_EDITOR_PICTURE, __VA_ARGS__)
#define PL_THING_ROWS(kind) PL_ID_ROW(kind), PL_NAME_ROW(), PL_DESC_ROW(), PL_PICTURE_ROW()
// clang-format on
