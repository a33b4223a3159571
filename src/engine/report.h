// What bots found. A kit fills it in once; the terminal, JSON and HTML forms are made from it.
#pragma once

#include "content/writer.h"
#include "engine/chart.h"

typedef struct {
    const char *id, *kind;
    const char *name; // for people; NULL: the id
    int runs, wins;
    const char *verdict;
    const char *fields; // further members for --json, as a JSON object, or NULL
} pl_level;

// How the bot fared with one thing, for the studio's diagram.
typedef struct {
    const char *kind, *id;
    const char *text; // a few words: "first at 2:10"
    bool is_dead_end; // the bot never got to it
} pl_finding;

typedef enum {
    PL_BLOCK_TEXT,
    PL_BLOCK_FACT,
    PL_BLOCK_WARNING,
    PL_BLOCK_TABLE,
    PL_BLOCK_CHART
} pl_block_type;

// One piece of the report for people, shown in the order added.
typedef struct {
    pl_block_type type;
    const char *title; // a fact's label; a table's heading
    const char *text;
    int columns;
    pl_texts cells;        // row by row, the headings first
    const pl_chart *chart; // HTML only
} pl_block;

// One scale for every kit, beside the kit's own word for its verdict.
typedef enum { PL_FAIR, PL_TOO_EASY, PL_TOO_HARD, PL_UNWINNABLE } pl_rating;
const char *pl_rating_name(pl_rating rating);

// Something that the author should change.
typedef struct {
    double weight;    // how much it matters, from 0 to 1
    const char *code; // stable and kebab-case, such as "never-worth-buying"
    pl_place place;
    const char *text; // what is wrong and what to do, in whole sentences
} pl_advice;

typedef struct {
    pl_arena *arena;
    const char *bot;
    const char *verdict;
    pl_rating rating;
    PL_LIST_OF(pl_advice) advice; // the most important first
    bool fair;                    // false makes --strict fail
    const char *headline;         // one sentence for the author
    const char *replay;  // a winning script, if there is one and it was asked for or is cheap
    const char *mistake; // set instead of all else when the options make no sense: exit status 2
    PL_LIST_OF(pl_level) levels;
    PL_LIST_OF(pl_finding) findings;
    PL_LIST_OF(pl_block) blocks;
    pl_writer fields; // inside an open object: further members for --json
    // One number that would make the game fair, which the studio applies with a click.
    struct {
        const pl_json *object;
        const char *key, *label; // label: "Set the deadline to 2,400 seconds"
        double value;
    } suggestion;
    double cpu_seconds; // filled in by the front end
} pl_report;

void pl_report_level(pl_report *report, const pl_level *level);
// The bot first had or used a thing after so many seconds, or below 0 never.
void pl_report_timing(pl_report *report, const char *kind, const char *id, double seconds);
void pl_report_text(pl_report *report, const char *format, ...) PL_PRINTF(2);
void pl_report_fact(pl_report *report, const char *label, const char *format, ...) PL_PRINTF(3);
void pl_report_warning(pl_report *report, const char *format, ...) PL_PRINTF(2);
void pl_report_table(pl_report *report, const char *title, const char *const *headings);
void pl_report_cell(pl_report *report, const char *format, ...) PL_PRINTF(2); // of the last table
void pl_report_chart(pl_report *report, const pl_chart *chart); // copies the struct, not its data
void pl_report_advise(pl_report *report, double weight, const char *code, pl_place place,
                      const char *format, ...) PL_PRINTF(5);
const char *pl_advice_place(pl_arena *arena, const pl_advice *advice); // "orchard.json:41", or ""
