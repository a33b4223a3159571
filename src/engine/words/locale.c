// A language's formats and plural rule, from the table that tools/locales.mjs makes of CLDR.
// Each line of it is a lower-case tag, the language's names and a JSON object, with tabs between.
#include "content/suggest.h"
#include "engine/assets.h"
#include "engine/words/private.h"

#include <math.h>
#include <string.h>

#define TABLE_PATH "words/locales.txt"
enum { WHOLES = 200, HALVES = 3, MAX_TAG_BYTES = 35 };

static const pl_locale english = {
    .decimal = ".", .group = ",", .group_size = 3, .min_grouped = 4, .categories = "ox"};

const pl_locale *pl_locale_of(const pl_catalogue *catalogue) {
    return catalogue && catalogue->locale.categories ? &catalogue->locale : &english;
}

// Past 199, every language's rule depends on the last two digits alone, or on whole millions.
static char category_of(const pl_locale *locale, double number) {
    number = fabs(number);
    if (!locale->wholes || !isfinite(number)) return number == 1 ? 'o' : 'x';
    if (number != floor(number)) return locale->halves[(int)fmin(number, HALVES - 1)];
    if (number < WHOLES) return locale->wholes[(int)number];
    if (fmod(number, 1e6) == 0) return locale->large[0];
    return locale->wholes[100 + (int)fmod(number, 100)];
}

int pl_plural_form(const pl_locale *locale, double number, int forms) {
    char category = category_of(locale, number);
    if (forms == 2) return category != 'o';
    const char *place = strchr(locale->categories, category);
    return place ? PL_MIN((int)(place - locale->categories), forms - 1) : forms - 1;
}

typedef struct {
    pl_bytes line;
    const char *tag, *english_name, *own_name;
    pl_bytes json;
} table_row;

static const char *take_column(pl_arena *arena, const char **at) {
    size_t size = strcspn(*at, "\t\n");
    const char *column = pl_text_slice(arena, *at, size);
    *at += size + ((*at)[size] == '\t');
    return column;
}

// Reads the row at `*at` and moves past it. False at the end of the table.
static bool next_row(pl_arena *arena, const char **at, table_row *row) {
    const char *start = *at, *end = strchr(start, '\n');
    if (!end) return false;
    row->line = (pl_bytes){start, (size_t)(end + 1 - start)};
    row->tag = take_column(arena, at);
    row->english_name = take_column(arena, at);
    row->own_name = take_column(arena, at);
    row->json = (pl_bytes){*at, (size_t)(end - *at)};
    *at = end + 1;
    return true;
}

// The row whose tag is the longest start of this one: "pt" serves "pt-br".
static table_row find_row(pl_arena *arena, const char *table, const char *tag) {
    table_row row, best = {0};
    while (next_row(arena, &table, &row)) {
        size_t size = strlen(row.tag);
        bool fits = strncmp(tag, row.tag, size) == 0 && (tag[size] == 0 || tag[size] == '-');
        if (fits && (!best.tag || size > strlen(best.tag))) best = row;
    }
    return best;
}

static void report_unknown(pl_loader *loader, const char *table, const pl_json *language) {
    pl_nearest nearest = {.word = language->text};
    const char *tag = NULL;
    for (table_row row; next_row(loader->arena, &table, &row);) {
        pl_nearest_offer(&nearest, row.english_name);
        pl_nearest_offer(&nearest, row.own_name);
        if (nearest.best == row.english_name || nearest.best == row.own_name) tag = row.tag;
    }
    pl_warning(loader->problems, "unknown-language", pl_at(language),
               "\"%s\" is not the tag of a known language, so the game stays in English",
               pl_text_clip(loader->arena, language->text, 40));
    if (tag) {
        pl_fix(loader->problems, "write \"%s\", the tag for %s", tag, nearest.best);
    } else {
        pl_fix(loader->problems, "write a BCP 47 tag, such as \"es\", \"de\", \"fr\" or \"pt-BR\"");
    }
}

// NULL unless it is letters and digits with hyphens between. "pt_BR" is taken for "pt-BR".
static char *tidy_tag(pl_arena *arena, const char *written) {
    char *tag = pl_text_copy(arena, pl_text_trim(arena, written));
    if (strlen(tag) > MAX_TAG_BYTES) return NULL;
    for (char *c = tag; *c; c++) {
        if (*c == '_') *c = '-';
        bool is_letter = (*c | 32) >= 'a' && (*c | 32) <= 'z';
        if (!is_letter && *c != '-' && (*c < '0' || *c > '9')) return NULL;
    }
    return tag;
}

static const char *text_of(const pl_json *object, const char *key) {
    return pl_json_text(pl_json_get(object, key), NULL);
}

const pl_json *pl_locale_load(pl_loader *loader, pl_catalogue *catalogue, const pl_json *language) {
    pl_arena *arena = loader->arena;
    catalogue->language = "en";
    if (!pl_json_is(language, PL_JSON_STRING) || !*language->text || !loader->assets) return NULL;
    const char *table = loader->assets->get(loader->assets, TABLE_PATH).data;
    if (!table) return NULL;
    const char *tag = tidy_tag(arena, language->text);
    table_row row = tag ? find_row(arena, table, pl_text_lower(arena, tag)) : (table_row){0};
    if (!row.tag) {
        report_unknown(loader, table, language);
        return NULL;
    }
    const pl_json *formats = pl_json_parse(arena, row.json);
    catalogue->language = tag;
    catalogue->locale = (pl_locale){
        .right_to_left = pl_json_bool(pl_json_get(formats, "rightToLeft"), false),
        .decimal = text_of(formats, "decimal"),
        .group = text_of(formats, "group"),
        .digits = text_of(formats, "digits"),
        .group_size = (int)pl_json_int(pl_json_get(formats, "groupSize"), 3),
        .min_grouped = (int)pl_json_int(pl_json_get(formats, "minGrouped"), 4),
        .categories = text_of(formats, "categories"),
        .wholes = text_of(formats, "wholes"),
        .halves = text_of(formats, "halves"),
        .large = text_of(formats, "large"),
    };
    *PL_PUSH(arena, catalogue->sources) = (pl_catalogue_source){TABLE_PATH, row.line};
    return pl_json_get(formats, "text");
}
