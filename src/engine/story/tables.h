// The schema tables of achievements, events and endings, made for one kit's conditions and effects.
#pragma once

#include "engine/story.h"

// clang-format off
// The two shapes of a choice's `cost`.
#define PL_COST_NUMBER(its_help) \
    {"cost", PL_NUMBER, offsetof(pl_choice, cost.number), .min = PL_INCLUSIVE(0), .help = (its_help)}
#define PL_COST_AMOUNTS(kind, its_help) \
    {"cost", PL_MAP, offsetof(pl_choice, cost.amounts), .target = (kind), .relation = PL_COSTS, \
     .item = &(const pl_field){.type = PL_NUMBER, .min = PL_INCLUSIVE(0)}, .help = (its_help)}

#define PL_STORY_ID(type, kind, ...) \
    {"id", PL_ID, offsetof(type, id), .target = (kind), .example = "\"$ID\"", \
     .help = "The name that conditions and saves know it by.", __VA_ARGS__}
#define PL_STORY_PICTURE(type) \
    {"picture", PL_TEXT, offsetof(type, picture), .editor = PL_EDITOR_PICTURE, \
     .help = "A built-in picture's name, an emoji, or a file of the game."}
#define PL_STORY_WHEN(type, conditions, ...) \
    {"when", PL_OBJECT, offsetof(type, when), .table = &(conditions), .boxed = true, \
     .relation = PL_NEEDS, __VA_ARGS__}
#define PL_STORY_EFFECT(type, effects, its_help) \
    {"effect", PL_OBJECT, offsetof(type, effect), .table = &(effects), .boxed = true, \
     .help = (its_help)}

// `example` is a condition as JSON, for `add`. A kit may give a table rows of its own after these,
// if it lists its achievements in another way.
#define PL_ACHIEVEMENT_TABLE(conditions, effects, example_json) \
    PL_TABLE(pl_achievement, "achievement", "Earned once, when its condition first holds.", \
        PL_STORY_ID(pl_achievement, "achievement", .required = true), \
        {"name", PL_TEXT, offsetof(pl_achievement, name), .help = "What players see."}, \
        {"desc", PL_TEXT, offsetof(pl_achievement, desc), .joins_lines = true, \
         .help = "How it is earned. Without it, the condition is put in words."}, \
        PL_STORY_PICTURE(pl_achievement), \
        PL_STORY_WHEN(pl_achievement, conditions, .required = true, .example = (example_json), \
                      .help = "What earns it."), \
        PL_STORY_EFFECT(pl_achievement, effects, "Its reward."), \
        {"hidden", PL_BOOL, offsetof(pl_achievement, hidden), .default_json = "false", \
         .help = "Stays a secret until it is earned."})

#define PL_CHOICE_TABLE(effects, ...) \
    PL_TABLE(pl_choice, "choice", "One answer to an event.", \
        PL_STORY_ID(pl_choice, "choice", .required = true, .shares_id = true), \
        {"label", PL_TEXT, offsetof(pl_choice, label), .required = true, .example = "\"Agree\"", \
         .help = "The words on its button."}, \
        __VA_ARGS__, PL_STORY_EFFECT(pl_choice, effects, "What choosing it does."))

// `unit` is the kit's unit of time, in the plural.
#define PL_EVENT_TABLE(conditions, choice_table, unit) \
    PL_TABLE(pl_story_event, "event", \
        "A piece of story. One waits for an answer at a time, and it does not stop the clock.", \
        PL_STORY_ID(pl_story_event, "story event", .required = true), \
        {"title", PL_TEXT, offsetof(pl_story_event, title), .alias = "name", \
         .help = "Its heading."}, \
        {"text", PL_TEXT, offsetof(pl_story_event, text), .alias = "desc", .joins_lines = true, \
         .example = "\"A stranger knocks.\"", .help = "What happens."}, \
        PL_STORY_PICTURE(pl_story_event), \
        PL_STORY_WHEN(pl_story_event, conditions, .help = "When it can come. Without it, at once."), \
        {"every", PL_NUMBER, offsetof(pl_story_event, every), .min = PL_INCLUSIVE(1), \
         .max = PL_INCLUSIVE(1e9), \
         .help = "It comes by chance while \"when\" holds, on average once in this many " unit \
                 ". Without it, it comes once."}, \
        {"choices", PL_LIST, offsetof(pl_story_event, choices), .max = PL_INCLUSIVE(9), \
         .item = &(const pl_field){.type = PL_OBJECT, .table = &(choice_table)}, \
         .help = "The player's answers. Without them, it is only read."})

#define PL_ENDING_TABLE(conditions) \
    PL_TABLE(pl_ending, "ending", "What the winner reads. The first whose condition holds is shown.", \
        {"id", PL_TEXT, offsetof(pl_ending, id), .help = "A name for your own use."}, \
        PL_STORY_WHEN(pl_ending, conditions, .help = "Without it, it always holds."), \
        {"title", PL_TEXT, offsetof(pl_ending, title), .alias = "name", .help = "Its heading."}, \
        {"message", PL_TEXT, offsetof(pl_ending, message), .alias = "desc", .required = true, \
         .joins_lines = true, .example = "\"And all was well.\"", .help = "Its story."}, \
        PL_STORY_PICTURE(pl_ending))

// The rows of a folder kit's list of file kinds.
#define PL_STORY_FILE(name, path, its_table, help) \
    {name, path, &(const pl_field){.type = PL_OBJECT, .table = &(its_table)}, help}
#define PL_ACHIEVEMENT_FILES(table) \
    PL_STORY_FILE("achievement", "content/achievements/", table, "Feats to earn.")
#define PL_EVENT_FILES(table) PL_STORY_FILE("event", "content/events/", table, "The story.")
#define PL_ENDING_FILES(table) PL_STORY_FILE("ending", "content/endings/", table, "Ways to end.")
// clang-format on
