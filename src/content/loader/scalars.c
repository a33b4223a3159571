// Numbers, texts, names and colours.
#include "base/colour.h"
#include "content/loader/state.h"

#include <math.h>
#include <string.h>

#define LARGEST_NUMBER 1e300
#define LARGEST_INT 2147483647.0

static bool is_quoted_bool(const pl_json *value) {
    return pl_text_is_any_case(value->text, "true") || pl_text_is_any_case(value->text, "false");
}

static bool is_list_of_texts(const pl_json *value) {
    for (int i = 0; i < pl_json_count(value); i++) {
        if (value->items[i].type != PL_JSON_STRING) return false;
    }
    return value->type == PL_JSON_ARRAY && value->count > 0;
}

bool pl_field_takes(const pl_field *field, const pl_json *value, bool leniently) {
    bool is_text = value->type == PL_JSON_STRING;
    double number;
    switch (field->type) {
    case PL_BOOL:
        return value->type == PL_JSON_BOOL || (leniently && is_text && is_quoted_bool(value));
    case PL_INT:
    case PL_NUMBER:
        return value->type == PL_JSON_NUMBER ||
               (leniently && is_text && pl_parse_number(value->text, &number));
    case PL_TEXT: return is_text || (field->joins_lines && is_list_of_texts(value));
    case PL_OBJECT:
    case PL_MAP: return value->type == PL_JSON_OBJECT;
    case PL_LIST:
        if (value->type != PL_JSON_ARRAY) {
            return field->one_or_many && pl_field_takes(field->item, value, leniently);
        }
        return leniently || value->count == 0 || pl_field_takes(field->item, value->items, false) ||
               (field->one_or_many && pl_field_takes(field->item, value, false));
    case PL_EITHER:
        for (const pl_field *const *choice = field->choices; *choice; choice++) {
            if (pl_field_takes(*choice, value, leniently)) return true;
        }
        return false;
    case PL_ANY: return true;
    default: return is_text;
    }
}

// From here on the tree holds the value itself, so kits that look at it see no difference.
static void unquote(pl_loader *loader, const pl_location *location) {
    pl_json *value = location->json;
    if (pl_load_is_first_note(loader, value, NOTE_QUOTED_VALUE)) {
        pl_note(loader->problems, "quoted-value", pl_at(value),
                "%s is in quotes, and is read as %s", pl_location_text(loader, location),
                value->text);
        pl_fix(loader->problems, "write numbers, true and false without quotes");
    }
    value->type = pl_parse_number(value->text, &value->number) ? PL_JSON_NUMBER : PL_JSON_BOOL;
    value->boolean = pl_text_is_any_case(value->text, "true");
    value->has_point = strchr(value->text, '.') != NULL;
}

static bool load_number(pl_loader *loader, const pl_field *field, const pl_location *location,
                        void *stored) {
    pl_problems *problems = loader->problems;
    double number = PL_CLAMP(location->json->number, -LARGEST_NUMBER, LARGEST_NUMBER);
    bool is_int = field->type == PL_INT;
    if (!pl_field_admits(field, number)) {
        const char *range = pl_field_range_text(problems->arena, field);
        pl_error(problems, "out-of-range", pl_at(location->json), "%s is %s, but must be %s",
                 pl_location_text(loader, location), pl_number_text(problems->arena, number),
                 range);
        bool may_be_percent = !is_int && field->max.set && field->max.value == 1 && number > 1 &&
                              pl_field_admits(field, number / 100);
        if (may_be_percent) {
            pl_fix(problems, "write %g if you mean %g %%", number / 100, number);
        } else {
            pl_fix(problems, "write %s that is %s", pl_field_type_text(problems->arena, field),
                   range);
        }
    } else if (is_int && fabs(number) > LARGEST_INT) {
        pl_error(problems, "out-of-range", pl_at(location->json), "%s is too large a number",
                 pl_location_text(loader, location));
        pl_fix(problems, "write a whole number of at most 2147483647");
    } else if (is_int && number != floor(number)) {
        pl_error(problems, "wrong-type", pl_at(location->json),
                 "%s is %s, but must be a whole number", pl_location_text(loader, location),
                 pl_number_text(problems->arena, number));
        pl_fix(problems, "write %.0f or %.0f", floor(number), ceil(number));
    } else if (is_int) {
        *(int *)stored = (int)number;
        return true;
    } else {
        *(double *)stored = number;
        return true;
    }
    return false;
}

// A word, or numbers in rgb() or hsl(): safe in a style, even if no browser knows it as a colour.
static bool resembles_colour(const char *text) {
    size_t word = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    if (!text[word]) return word > 0;
    if (!pl_text_starts(text, "rgb") && !pl_text_starts(text, "hsl")) return false;
    const char *inside = text + 3 + (text[3] == 'a');
    return *inside == '(' &&
           pl_text_is(inside + 1 + strspn(inside + 1, "0123456789.,%/ +-deg"), ")");
}

static bool load_colour(pl_loader *loader, const pl_location *location, const char **stored) {
    *stored = pl_text_trim(loader->arena, location->json->text);
    pl_rgba colour;
    if (pl_colour_parse(*stored, &colour) || pl_text_is(*stored, "none") ||
        pl_text_is_any_case(*stored, "currentColor"))
        return true;
    bool is_kept = resembles_colour(pl_text_lower(loader->arena, *stored));
    if (is_kept && loader->quick) return true;
    (is_kept ? pl_warning : pl_error)(loader->problems, "bad-colour", pl_at(location->json),
                                      "%s is \"%s\", which is not a colour",
                                      pl_location_text(loader, location),
                                      pl_text_clip(loader->arena, *stored, 60));
    pl_fix(loader->problems,
           "write a colour such as \"#c08040\", \"rgb(192, 128, 64)\" or \"teal\"");
    return is_kept;
}

static const char *joined_lines(pl_arena *arena, const pl_json *list) {
    pl_buf out = {.arena = arena};
    for (int i = 0; i < list->count; i++) {
        if (i) pl_buf_char(&out, ' ');
        pl_buf_text(&out, pl_text_trim(arena, list->items[i].text));
    }
    return pl_buf_string(&out);
}

int pl_load_name(pl_loader *loader, const pl_field *field, const pl_location *location,
                 const char *name, pl_place place) {
    pl_problems *problems = loader->problems;
    int index = pl_text_index(field->names, name);
    for (int i = 0; index < 0 && field->names[i]; i++) {
        if (!pl_text_is_any_case(field->names[i], name)) continue;
        index = i;
        if (field->any_case || !pl_load_is_first_note(loader, location->json, NOTE_LETTER_CASE))
            break;
        pl_note(problems, "letter-case", place, "\"%s\" is read as \"%s\"", name, field->names[i]);
        pl_fix(problems, "write \"%s\"", field->names[i]);
    }
    if (index >= 0) return index;
    const char *nearest = pl_nearest_of(name, field->names);
    pl_error(problems, "unknown-name", place, "%s cannot %s \"%s\"",
             pl_location_text(loader, location), field->type == PL_MAP ? "have the key" : "be",
             pl_text_clip(problems->arena, name, 60));
    if (nearest) {
        pl_fix(problems, "write \"%s\"", nearest);
    } else {
        pl_fix(problems, "write %s", pl_choices_text(problems->arena, field->names, -1));
    }
    return -1;
}

bool pl_load_scalar(pl_loader *loader, const pl_field *field, const pl_location *location,
                    void *stored) {
    pl_json *value = location->json;
    if (!pl_field_takes(field, value, false)) unquote(loader, location);
    switch (field->type) {
    case PL_BOOL:
        *(bool *)stored = value->boolean;
        if (value->boolean || !field->true_only) return true;
        pl_error(loader->problems, "wrong-type", pl_at(value), "%s can only be true",
                 pl_location_text(loader, location));
        pl_fix(loader->problems, "write true, or leave it out");
        return false;
    case PL_INT:
    case PL_NUMBER: return load_number(loader, field, location, stored);
    case PL_ENUM:
        *(int *)stored = pl_load_name(loader, field, location, value->text, pl_at(value));
        return *(int *)stored >= 0;
    case PL_REF:
        pl_load_refer(loader, (pl_reference){stored, field->target, value->text, location});
        return true;
    case PL_COLOUR: return load_colour(loader, location, stored);
    default:
        *(const char **)stored =
            value->type == PL_JSON_ARRAY ? joined_lines(loader->arena, value) : value->text;
        return true;
    }
}
