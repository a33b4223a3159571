// What authors get: bots, tuning, and sensible values for `add`.
#include "kits/estate/bots/canvas.h"
#include "kits/estate/bots/series.h"
#include "kits/estate/words/words.h"

// The slots are those that the schema's examples give a new building.
enum { MAX_SUGGESTED = 3, NEW_IN_SLOTS = 8, NEW_EX_SLOTS = 2 };

static bool fits_new_building(const estate_content *content, const estate_business *business) {
    estate_slots slots = estate_business_slots(business, business->capacity);
    bool fits = slots.in <= NEW_IN_SLOTS && slots.ex <= NEW_EX_SLOTS;
    for (int i = 0; i < business->upgrades.count; i++) {
        const estate_cost *cost = &content->upgrades.items[business->upgrades.items[i]].cost;
        fits &=
            slots.in + cost->in_slots <= NEW_IN_SLOTS && slots.ex + cost->ex_slots <= NEW_EX_SLOTS;
    }
    return fits;
}

// An optional row's example is written too, so that a new thing has a price and an effect.
static const char *example_of(const char *kind, const char *key) {
    for (int i = ESTATE_ADVERT_FILE; i <= ESTATE_BUILDING_FILE; i++) {
        const pl_file_kind *file = &estate_file_kinds[i];
        const pl_field *field = pl_table_field(file->root->item->table, key);
        if (pl_text_is(file->name, kind) && field && field->type != PL_TEXT && !field->required)
            return field->example;
    }
    return NULL;
}

// The hero wakes in it, comes home to it, and can leave it.
static const char *first_room(pl_arena *arena, const char *name) {
    const char *quoted = pl_json_quote(arena, name);
    pl_buf out = {.arena = arena};
    pl_buf_format(
        &out,
        "{\n  %s: {\n    \"img\": \"room-bedroom\",\n    \"objects\": [\n"
        "      { \"name\": \"exit\", \"img\": \"prop-front-door\", \"pos\": [1000, 156] }\n"
        "    ]\n  }",
        quoted);
    for (const char *const *landing = PL_NAMES("entry", "mc_bedroom"); *landing; landing++) {
        if (!pl_text_is(name, *landing)) pl_buf_format(&out, ",\n  \"%s\": %s", *landing, quoted);
    }
    pl_buf_text(&out, "\n}");
    return pl_buf_string(&out);
}

// A new building allows some of the game's businesses that fit, and its adverts, so it can earn.
static const char *add_value(const pl_game *game, pl_arena *arena, const char *kind,
                             const char *key, const char *id) {
    if (pl_text_is(kind, "room")) return first_room(arena, id);
    const estate_content *content = game->content;
    if (!content || !pl_text_is(kind, "building")) return example_of(kind, key);
    if (pl_text_is(key, "location")) {
        pl_writer name = {.buf = {.arena = arena}};
        pl_write_text(&name, NULL, estate_market_district(&content->settings)->id);
        return pl_buf_string(&name.buf);
    }

    pl_writer list = {.buf = {.arena = arena}};
    int count = 0;
    pl_begin_array(&list, NULL);
    for (int i = 0; pl_text_is(key, "adverts") && i < content->adverts.count; i++)
        if (count++ < MAX_SUGGESTED) pl_write_text(&list, NULL, content->adverts.items[i].name);
    for (int i = 0; pl_text_is(key, "allowed_businesses") && i < content->businesses.count; i++) {
        const estate_business *business = &content->businesses.items[i];
        if (fits_new_building(content, business) && count++ < MAX_SUGGESTED)
            pl_write_text(&list, NULL, business->class);
    }
    pl_end_array(&list);
    return count > 0 ? pl_buf_string(&list.buf) : example_of(kind, key);
}

static pl_default_things default_things(const pl_game *game, pl_arena *arena, const char *kind) {
    if (!pl_text_is(kind, "district")) return (pl_default_things){0};
    const estate_content *content = game->content;
    bool has_theme = game->info.theme.has_colours;
    bool has_streets = content ? content->settings.art == ESTATE_TOWN_ART : !has_theme;
    pl_buf list = {.arena = arena};
    for (int i = 0; estate_district_names[i]; i++) {
        const estate_usual_district *usual = &estate_usual_districts[i];
        pl_buf_format(&list, "%s\n  { \"name\": \"%s\", \"threat\": %g", i ? "," : "[",
                      estate_district_names[i], usual->threat);
        if (has_streets) pl_buf_format(&list, ", \"picture\": \"%s\"", usual->street);
        pl_buf_text(&list, " }");
    }
    pl_buf_text(&list, "\n]");
    bool has_own_art = content && content->settings.art != ESTATE_TOWN_ART;
    const char *art = estate_art_names[has_own_art ? content->settings.art : ESTATE_MODERN_ART];
    return (pl_default_things){.list = pl_buf_string(&list),
                               .setting = has_theme ? NULL : "art",
                               .with_none = "\"town\"",
                               .with_some = pl_json_quote(arena, art)};
}

extern const pl_kit pl_estate_kit;

const pl_kit_tools pl_estate_tools = {
    .kit = &pl_estate_kit,
    .default_things = default_things,
    .bots = estate_bots,
    .targets = estate_targets,
    .playtest = estate_playtest,
    .tune = estate_tune,
    .confirm = estate_confirm,
    .add_value = add_value,
    .canvas = estate_canvas,
    .opening = estate_opening,
    .vocabulary = &estate_vocabulary,
    .phrase_help = estate_phrase_help,
};
