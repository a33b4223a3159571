// Looks: their prices, and the filters of amulet sets, rebuilt from numbers so that they are safe.
#include "kits/match3/content/loading.h"

#include <string.h>

static const char *const change_names[] = {"hue_shift", "saturation", "brightness", "contrast",
                                           "sepia",     "greyscale",  NULL};
static const char *const filter_names[] = {"hue-rotate", "saturate",  "brightness", "contrast",
                                           "sepia",      "grayscale", NULL};
enum { HUE = 0 };

static void add_filter(pl_buf *out, int filter, double amount) {
    pl_buf_format(out, "%s%s(", out->size ? " " : "", filter_names[filter]);
    pl_buf_number(out, amount);
    pl_buf_text(out, filter == HUE ? "deg)" : ")");
}

static void add_changes(pl_buf *out, const m3_colour_changes *changes) {
    const double amounts[] = {changes->hue_shift, changes->saturation, changes->brightness,
                              changes->contrast,  changes->sepia,      changes->greyscale};
    for (int i = 0; i < pl_json_count(changes->json); i++) {
        const pl_json *member = &changes->json->items[i];
        int filter = pl_text_index(change_names, member->key);
        if (filter >= 0 && member->type != PL_JSON_NULL) add_filter(out, filter, amounts[filter]);
    }
}

static bool read_argument(pl_arena *arena, const char *text, int filter, double *amount) {
    static const struct {
        const char *unit;
        double size;
        bool is_angle;
    } units[] = {{"deg", 1, true},    {"grad", 0.9, true}, {"rad", 57.29577951308232, true},
                 {"turn", 360, true}, {"%", 0.01, false},  {"", 1, false}};
    *amount = filter == HUE ? 0 : 1;
    for (int i = 0; *text && i < PL_COUNT(units); i++) {
        if (!pl_text_ends(text, units[i].unit)) continue;
        int length = (int)(strlen(text) - strlen(units[i].unit));
        const char *number = pl_format(arena, "%s%.*s", *text == '.' ? "0" : "", length, text);
        if (!pl_parse_number(number, amount) || *amount > 1e6 || *amount < -1e6) return false;
        *amount *= units[i].size;
        return filter == HUE ? units[i].is_angle || *amount == 0
                             : !units[i].is_angle && *amount >= 0;
    }
    return true;
}

// The length of the first function of a filter list, with all that is in its brackets.
static size_t function_length(const char *text) {
    size_t length = 0;
    for (int depth = 0; text[length];) {
        char c = text[length++];
        depth += (c == '(') - (c == ')');
        if (c == ')' && depth <= 0) break;
    }
    return length;
}

static bool add_function(pl_buf *out, const char *call) {
    const char *open = strchr(call, '(');
    if (!open || !pl_text_ends(call, ")")) return pl_text_is(call, "none");
    int filter =
        pl_text_index(filter_names, pl_text_slice(out->arena, call, (size_t)(open - call)));
    const char *inside = pl_text_slice(out->arena, open + 1, strlen(open) - 2);
    double amount = 0;
    if (filter < 0 ||
        !read_argument(out->arena, pl_text_trim(out->arena, inside), filter, &amount)) {
        return false;
    }
    add_filter(out, filter, amount);
    return true;
}

static void add_css(const m3_loading *load, pl_buf *out, const m3_look *set) {
    const char *skipped = NULL;
    for (const char *rest = pl_text_lower(load->arena, set->filter); *rest;) {
        size_t length = function_length(rest);
        const char *call = pl_text_trim(load->arena, pl_text_slice(load->arena, rest, length));
        if (*call && !add_function(out, call) && !skipped) skipped = call;
        rest += length;
    }
    if (!skipped) return;
    pl_warning(load->problems, "unknown-filter", pl_at_field(set->json, "css_filter"),
               "\"%s\" is not a filter that amulets take, and is skipped", m3_clip(load, skipped));
    pl_fix(load->problems, "use hue-rotate(), saturate(), brightness(), contrast(), sepia() or "
                           "grayscale(); for a halo, write \"glow\"");
}

static void settle_filter(const m3_loading *load, m3_look *set) {
    pl_buf filter = {.arena = load->arena};
    if (set->written_changes.json && m3_is_written(set->json, "css_filter")) {
        pl_error(load->problems, "two-filters", pl_at_key(pl_json_get(set->json, "css_filter")),
                 "an amulet set takes \"colour_changes\" or \"css_filter\", not both");
        pl_fix(load->problems, "remove one of them");
    } else if (set->written_changes.json) {
        add_changes(&filter, &set->written_changes);
    } else {
        add_css(load, &filter, set);
    }
    set->filter = pl_buf_string(&filter);
}

static void settle_look(const m3_loading *load, m3_look *look, m3_look_kind kind) {
    m3_settle_condition(load, look->unlocked_by);
    if (m3_is_written(look->json, "price")) {
        m3_require(load, look->json, "currency", "a look with a price", "\"gold\"");
    } else if (m3_is_written(look->json, "currency")) {
        m3_require(load, look->json, "price", "a look with a currency", "200");
    }
    if (kind == M3_AMULET_SETS) {
        settle_filter(load, look);
    } else {
        look->filter = look->glow = look->tint = "";
    }
}

void m3_settle_looks(const m3_loading *load) {
    m3_content *content = load->content;
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        const m3_looks *looks = &content->looks[kind];
        for (int i = 0; i < looks->count; i++) settle_look(load, &looks->items[i], kind);
        m3_starting_looks *starting = &content->edition.starting_looks;
        if (!m3_is_written(starting->json, m3_look_kind_names[kind])) {
            starting->look[kind] = looks->count ? 0 : -1;
        }
    }
}
