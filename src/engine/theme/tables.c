// The built-in palettes, backdrops and fonts.
#include "engine/theme/private.h"

const pl_theme_name pl_colour_roles[] = {
    {"page", PL_NAMES("background", "bg")},
    {"surface", PL_NAMES("panel", "panels", "card", "cards")},
    {"raised", PL_NAMES("button", "buttons")},
    {"ink", PL_NAMES("text", "foreground", "fg")},
    {"muted", PL_NAMES("mutedtext", "textmuted", "secondarytext")},
    {"accent", PL_NAMES("primary", "main")},
    {"good", PL_NAMES("success", "positive")},
    {"bad", PL_NAMES("danger", "error", "negative")},
    {"warn", PL_NAMES("warning")},
    {"on-accent", PL_NAMES("accenttext", "onprimary")},
    {"line", PL_NAMES("border", "borders")},
    {"gold", PL_NAMES("highlight", "secondary")},
    {0},
};

const pl_palette pl_palettes[] = {
    {{"space", PL_NAMES("scifi", "galaxy", "cosmic", "stars")}, 0x0b0f26, 0x161c3d, 0xe9edff, 0x5fd8ff, "space", "techno"},
    {{"noir", PL_NAMES("dark", "detective")}, 0x121316, 0x1e2025, 0xf0ebe0, 0xf0bd5e, "city", "condensed"},
    {{"neon", PL_NAMES("cyberpunk", "synthwave", "arcade")}, 0x14081f, 0x231038, 0xfaeeff, 0xff7ad9, "city", "techno"},
    {{"ocean", PL_NAMES("sea", "deepsea")}, 0x06263a, 0x0b3750, 0xe4f8fb, 0x58e3cf, "underwater", "rounded"},
    {{"forest", PL_NAMES("jungle", "woods", "nature")}, 0x11231b, 0x1b3327, 0xedf4e1, 0xb5dd6c, "forest", "serif"},
    {{"ember", PL_NAMES("fire", "volcano", "lava")}, 0x1e1211, 0x2f1c19, 0xfceee2, 0xff9d52, "cave", "rounded"},
    {{"dusk", PL_NAMES("night", "magic", "spooky")}, 0x1d1736, 0x2b234d, 0xf4eeff, 0xc7a6ff, "cave", "serif"},
    {{"meadow", PL_NAMES("garden", "spring")}, 0xe9f3dc, 0xfcfef7, 0x22331f, 0x2c7031, "meadow", "rounded"},
    {{"desert", PL_NAMES("sand", "western")}, 0xf7e3c1, 0xfff8ea, 0x3f2616, 0xa8401a, "desert", "serif"},
    {{"candy", PL_NAMES("pastel", "pink", "sweets")}, 0xffe4f0, 0xfffafd, 0x4a1d3f, 0xbd1a70, "sweets", "playful"},
    {{"seaside", PL_NAMES("beach", "coast", "tropical")}, 0xd9f1f2, 0xfffdf6, 0x12333f, 0x086783, "harbour", "rounded"},
    {{"frost", PL_NAMES("ice", "winter", "arctic")}, 0xe1ecf9, 0xfbfdff, 0x1a2945, 0x2b58b8, "snow", "rounded"},
    {{"slate", PL_NAMES("light", "steel", "science")}, 0xe5eaee, 0xffffff, 0x1b252e, 0x0a6a66, "laboratory", "techno"},
    {{"parchment", PL_NAMES("paper", "cosy", "cozy", "medieval")}, 0xecdfc6, 0xfbf5e6, 0x33261c, 0x8a2b33, "indoors", "serif"},
    {0},
};

const pl_builtin_backdrop pl_backdrops[] = {
    {{"space", PL_NAMES("stars", "moon", "planet", "galaxy")}, 0x070a22, 0x3b2f7a, 0x6a6f9c, false, "space"},
    {{"city", PL_NAMES("town", "street", "skyline", "urban")}, 0x141a38, 0xd9837a, 0x34364d, true, "noir"},
    {{"indoors", PL_NAMES("indoor", "room", "interior", "home", "house", "shop")}, 0xe9cfa4, 0xf6e4c3, 0xb57d4e, false, "parchment"},
    {{"underwater", PL_NAMES("ocean", "reef", "deepsea", "seabed")}, 0x2fb4cf, 0x0d5d8c, 0xcdbb8a, false, "ocean"},
    {{"desert", PL_NAMES("dunes", "sand", "canyon")}, 0x58b0cf, 0xffe0a8, 0xeebb72, true, "desert"},
    {{"farm", PL_NAMES("fields", "countryside", "ranch")}, 0x6cb8ee, 0xfdf3cf, 0x8fc257, true, "meadow"},
    {{"cave", PL_NAMES("cavern", "mine", "underground", "dungeon")}, 0x140e22, 0x4d3a72, 0x4a3a58, false, "ember"},
    {{"meadow", PL_NAMES("hills", "garden", "park", "mountains")}, 0x62b1f0, 0xe6f6f5, 0x86c55c, true, "meadow"},
    {{"forest", PL_NAMES("woods", "jungle", "trees")}, 0x1c4a3d, 0xcfe6a0, 0x477a3c, true, "forest"},
    {{"laboratory", PL_NAMES("lab", "factory", "station")}, 0xbfd3dc, 0xe8f3f5, 0x9db3c0, false, "slate"},
    {{"snow", PL_NAMES("winter", "arctic", "ice")}, 0x6f9be0, 0xfbe6e6, 0xf1f6ff, true, "frost"},
    {{"harbour", PL_NAMES("harbor", "sea", "port", "coast", "beach", "seaside")}, 0x55b4ea, 0xfdf0d5, 0xe6d3ab, true, "seaside"},
    {{"sweets", PL_NAMES("candy", "candyland")}, 0xc5aef7, 0xffeedd, 0xffb3d2, true, "candy"},
    {0},
};

// tools/fonts.mjs makes each one's files.
const pl_font pl_fonts[] = {
    {{"rounded", PL_NAMES("nunito", "sans", "sansserif", "default")}, "Nunito", "system-ui, sans-serif", 100},
    {{"playful", PL_NAMES("fredoka", "cartoon", "bubbly")}, "Fredoka", "system-ui, sans-serif", 100},
    {{"techno", PL_NAMES("exo2", "scifi", "futuristic")}, "Exo", "system-ui, sans-serif", 98},
    {{"serif", PL_NAMES("bitter", "storybook", "classic", "fantasy")}, "Bitter", "Georgia, serif", 96},
    {{"condensed", PL_NAMES("oswald", "poster", "headline")}, "Oswald", "system-ui, sans-serif", 100},
    {{"mono", PL_NAMES("jetbrainsmono", "monospace", "terminal", "typewriter")}, "JetBrains", "ui-monospace, monospace", 88},
    {{"handwritten", PL_NAMES("patrickhand", "hand", "handwriting", "cursive")}, "Patrick", "system-ui, sans-serif", 114},
    {0},
};

const char *pl_theme_plain_name(pl_arena *arena, const char *written) {
    char *name = pl_text_lower(arena, written), *end = name;
    for (const char *c = name; *c; c++) {
        if (*c != ' ' && *c != '-' && *c != '_') *end++ = *c;
    }
    *end = 0;
    return name;
}

const void *pl_theme_find(pl_arena *arena, const void *table, size_t row_size,
                          const char *written) {
    const char *name = pl_theme_plain_name(arena, written);
    for (const char *at = table;; at += row_size) {
        const pl_theme_name *row = (const void *)at;
        if (!row->name) return NULL;
        if (pl_text_is(pl_theme_plain_name(arena, row->name), name)) return row;
        if (pl_text_index(row->synonyms, name) >= 0) return row;
    }
}
