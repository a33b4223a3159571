// The look of the floor and the map: as written, or else to suit the theme.
#include "kits/match3/content/loading.h"

#include "content/suggest.h"
#include "kits/match3/words/words.h"

static const double LEAST_FLOOR_CONTRAST = 1.6;

static const struct {
    pl_rgb bare, gilded;
} floor_colours[M3_FLOOR_STYLES] = {
    [M3_FLOOR_STONE] = {0xa8977a, 0xf7cd55},  [M3_FLOOR_TILES] = {0x555c70, 0xf3e9d8},
    [M3_FLOOR_PANELS] = {0x3d465c, 0x8fe9ff}, [M3_FLOOR_GLASS] = {0x33597d, 0xd3f3fb},
    [M3_FLOOR_GARDEN] = {0x6b4a32, 0xb4e284}, [M3_FLOOR_WOOD] = {0x5c524b, 0xf2c98c},
};

static const pl_rgb map_colours[M3_MAP_STYLES] = {
    [M3_MAP_PARCHMENT] = 0xefddb0, [M3_MAP_PLAIN] = 0xe8e6ee,  [M3_MAP_SPACE] = 0x10143a,
    [M3_MAP_SEA] = 0x1f6f9e,       [M3_MAP_FIELDS] = 0xb5d98a, [M3_MAP_CITY] = 0x2b3048,
    [M3_MAP_BLUEPRINT] = 0x1d4a86,
};

typedef struct {
    const char *backdrop;
    m3_floor_style floor;
    m3_map_style map;
} pairing;

static pairing pairing_for(const pl_theme *theme) {
    static const pairing pairings[] = {{"space", M3_FLOOR_PANELS, M3_MAP_SPACE},
                                       {"laboratory", M3_FLOOR_PANELS, M3_MAP_BLUEPRINT},
                                       {"city", M3_FLOOR_TILES, M3_MAP_CITY},
                                       {"underwater", M3_FLOOR_GLASS, M3_MAP_SEA},
                                       {"harbour", M3_FLOOR_WOOD, M3_MAP_SEA},
                                       {"snow", M3_FLOOR_GLASS, M3_MAP_PLAIN},
                                       {"forest", M3_FLOOR_GARDEN, M3_MAP_FIELDS},
                                       {"meadow", M3_FLOOR_GARDEN, M3_MAP_FIELDS},
                                       {"farm", M3_FLOOR_GARDEN, M3_MAP_FIELDS},
                                       {"indoors", M3_FLOOR_WOOD, M3_MAP_PLAIN}};
    if (!theme->has_colours) return (pairing){.floor = M3_FLOOR_STONE, .map = M3_MAP_PARCHMENT};
    for (int i = 0; i < PL_COUNT(pairings); i++) {
        if (pl_text_is(pairings[i].backdrop, theme->backdrop.name)) return pairings[i];
    }
    return (pairing){.floor = M3_FLOOR_TILES, .map = M3_MAP_PLAIN};
}

// A lone word is a style or a colour.
static void read_word(const m3_loading *load, const char *key, const char *word,
                      const char *const *styles, int *style, const char **colour) {
    const pl_json *written = m3_sound_member(load, load->content->game.json, key);
    pl_rgb rgb = 0;
    if (!pl_json_is(written, PL_JSON_STRING)) return;
    const char *name = pl_text_lower(load->arena, pl_text_trim(load->arena, word));
    *style = pl_text_index(styles, name);
    if (*style >= 0) return;
    if (pl_rgb_parse(load->arena, name, &rgb)) {
        *colour = name;
        return;
    }
    const char *nearest = pl_nearest_of(name, styles);
    pl_warning(load->problems, "unknown-style", pl_at(written),
               "\"%s\" is neither a colour nor a style of %s, and is ignored", m3_clip(load, word),
               key);
    pl_fix(load->problems, "write %s, or a colour such as \"#3fd0ff\"",
           pl_choices_text(load->arena, nearest ? &nearest : styles, nearest ? 1 : -1));
}

static pl_rgb colour_or(const m3_loading *load, const char *written, pl_rgb usual) {
    pl_rgb colour = usual;
    return pl_rgb_parse(load->arena, written, &colour) ? colour : usual;
}

static void settle_floor(const m3_loading *load) {
    m3_content *content = load->content;
    m3_floor_look *floor = &content->game.floor;
    const pl_theme *theme = m3_theme(content);
    const pl_json *written = m3_sound_member(load, content->game.json, "floor");
    read_word(load, "floor", floor->word, m3_floor_style_names, &floor->style, &floor->gilded);
    if (floor->style < 0) floor->style = pairing_for(theme).floor;
    if (floor->style == M3_FLOOR_STONE && *floor->gilded) floor->style = M3_FLOOR_TILES;
    pl_rgb bare = floor_colours[floor->style].bare, gilded = floor_colours[floor->style].gilded;
    if (floor->style == M3_FLOOR_TILES && theme->has_colours) {
        pl_rgb accent = pl_rgb_vivid(theme->colours[PL_COLOUR_ACCENT]);
        bare = pl_rgb_mix(0x474a58, accent, 0.12);
        gilded = pl_rgb_mix(accent, PL_WHITE, 0.6);
    }
    gilded = colour_or(load, floor->gilded, gilded);
    if (pl_rgb_contrast(bare, gilded) < 2 && floor->style != M3_FLOOR_STONE) bare = 0xc9ccd6;
    bare = colour_or(load, floor->bare, bare);
    if (*floor->bare && pl_rgb_contrast(bare, gilded) < LEAST_FLOOR_CONTRAST) {
        pl_warning(load->problems, "low-contrast", pl_at_field(floor->json, "bare"),
                   "the two states of the floor are so near in lightness that some players cannot "
                   "tell them apart");
        pl_fix(load->problems, "make \"bare\" much %s",
               pl_rgb_is_dark(gilded) ? "lighter" : "darker");
    }
    floor->bare = pl_rgb_text(load->arena, bare);
    floor->gilded = pl_rgb_text(load->arena, gilded);
    floor->is_gold = floor->style == M3_FLOOR_STONE || content->looks[M3_FLOOR_SETS].count > 0;
    if (!written || content->looks[M3_FLOOR_SETS].count == 0) return;
    pl_warning(load->problems, "no-effect", pl_at_key(written),
               "the game's floor sets are drawn in place of \"floor\"");
    pl_fix(load->problems, "remove one or the other");
}

static void settle_map(const m3_loading *load) {
    m3_map_look *map = &load->content->game.map;
    const pl_theme *theme = m3_theme(load->content);
    read_word(load, "map", map->word, m3_map_style_names, &map->style, &map->colour);
    if (map->style < 0) map->style = *map->colour ? M3_MAP_PLAIN : pairing_for(theme).map;
    bool follows_theme = map->style == M3_MAP_PLAIN && theme->has_colours;
    pl_rgb colour =
        colour_or(load, map->colour,
                  follows_theme ? theme->colours[PL_COLOUR_RAISED] : map_colours[map->style]);
    map->colour = pl_rgb_text(load->arena, colour);
    map->is_dark = pl_rgb_is_dark(colour);
}

static void write_forms(pl_writer *out, const char *noun, const char *one, const char *other) {
    pl_begin_array(out, noun);
    pl_write_text(out, NULL, one);
    pl_write_text(out, NULL, other);
    pl_end_array(out);
}

// Each phrase that suits only shining floors in old ruins, and the one that suits any.
static const int plain_phrases[][2] = {
    {SAY_WIN_LEDE, SAY_PLAIN_WIN_LEDE},
    {SAY_WIN_LEDE_LAST, SAY_PLAIN_WIN_LAST},
    {SAY_CHAMBER_WON, SAY_PLAIN_SIDE_WON},
    {SAY_OASIS_WON, SAY_PLAIN_SIDE_WON},
    {SAY_CHAMBER_LOST, SAY_LOSE_TITLE},
    {SAY_CHAMBER_KICKER, SAY_OASIS_KICKER},
    {SAY_CODEX_BASICS_BARE, SAY_PLAIN_TO_DO},
    {SAY_CODEX_FLOORS_BARE, SAY_PLAIN_TO_DO},
    {SAY_CODEX_FLOORS_THICK_TEXT, SAY_PLAIN_THICK_TEXT},
    {SAY_CODEX_PLACES_TOMBS, SAY_PLAIN_TOMBS},
    {SAY_BOARDS_OMEGA_NAME, SAY_PLAIN_VAST},
};
static const int phrases_without_ruins[][2] = {
    {SAY_BOARDS_RUINS_NAME, SAY_PLAIN_RAGGED},
    {SAY_SHAPES_RUINS, SAY_PLAIN_RAGGED},
    {SAY_SHAPES_GREAT_RUIN, SAY_PLAIN_VAST},
    {SAY_BOARDS_OMEGA_DESC, SAY_PLAIN_VAST_DESC},
};

// Only gold is gilded. Any other floor is restored, unless the author has a word for it.
static void settle_verb(const m3_loading *load, pl_game_info *info) {
    const pl_json *written = load->content->game.common.words;
    const pl_json *verb = pl_json_get_any_case(written, "gild"),
                  *done = pl_json_get_any_case(written, "gilded");
    if (!verb != !done) {
        pl_note(load->problems, "half-renamed", pl_at_key(verb ? verb : done),
                "\"gild\" and \"gilded\" go together, and only one of them is renamed");
        pl_fix(load->problems,
               "write both, as in \"gild\": [\"power\", \"powers\"], \"gilded\": \"powered\"");
    }
    if (load->content->game.floor.is_gold) return;
    pl_words words = {load->arena, info->catalogue};
    pl_writer out = {.buf = {.arena = load->arena}};
    pl_begin_object(&out, NULL);
    if (!verb)
        write_forms(&out, "gild", PL_SAY(words, SAY_FLOOR_VERB),
                    PL_SAY(words, SAY_FLOOR_VERB_DOES));
    if (!done)
        write_forms(&out, "gilded", PL_SAY(words, SAY_FLOOR_VERB_DONE),
                    PL_SAY(words, SAY_FLOOR_VERB_DONE_FEMININE));
    pl_end_object(&out);
    pl_catalogue *own = pl_catalogue_renamed(load->loader, info->catalogue,
                                             pl_json_parse(load->arena, pl_buf_bytes(&out.buf)));
    for (int i = 0; i < PL_COUNT(plain_phrases); i++)
        pl_catalogue_substitute(load->arena, own, plain_phrases[i][0], plain_phrases[i][1]);
    for (int i = 0; i < PL_COUNT(phrases_without_ruins) && !pl_json_get_any_case(written, "ruin");
         i++)
        pl_catalogue_substitute(load->arena, own, phrases_without_ruins[i][0],
                                phrases_without_ruins[i][1]);
    info->catalogue = own;
}

void m3_settle_appearance(const m3_loading *load, pl_game_info *info) {
    settle_floor(load);
    settle_map(load);
    settle_verb(load, info);
}
