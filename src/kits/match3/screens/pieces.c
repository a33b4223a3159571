#include "kits/match3/screens/pieces.h"

#include "base/random.h"

// A part's sprite has its spot's key plus one of these.
enum {
    HALO,
    BEHIND,
    BAND,

    BODY,
    IN_FRONT,
    GLOW,
    BADGE,
    RING,
    COVER,
    EMBLEM,
    COUNT,
    OUTLINE
};
enum { OUTLINE_COPIES = 3, MAX_OUTLINED_COLUMNS = 18 };

// Sizes in squares. The art of specials and covers has a quarter of a square's margin all round.
static const float body_size = .9F, built_in_size = .8F, wide_size = 1.5F, badge_offset = .27F;

m3_painter m3_painter_for(const m3_screen *screen, float width, float height) {
    m3_painter painter = {screen, pl_stage_new(screen->arena, width, height),
                          &screen->content->stops.items[screen->journey->level.stop]};
    for (int kind = 0; kind < M3_LOOK_KINDS; kind++) {
        int worn = screen->journey->worn[kind];
        if (worn >= 0) painter.looks[kind] = &screen->content->looks[kind].items[worn];
    }
    return painter;
}

static void draw(const m3_painter *painter, m3_spot spot, int part, float size, pl_sprite sprite) {
    sprite.key = spot.key ? spot.key + (uint32_t)part : 0;
    sprite.x = spot.x + sprite.x * M3_SQUARE * spot.scale;
    sprite.y = spot.y + sprite.y * M3_SQUARE * spot.scale;
    sprite.width = sprite.height = size * M3_SQUARE * spot.scale;
    sprite.fade = 1 - (1 - spot.fade) * (1 - sprite.fade);
    sprite.ease = spot.ease;
    if (!painter->lively) sprite.motion = PL_STILL;
    pl_stage_sprite(painter->stage, &sprite);
}

static void draw_special(const m3_painter *painter, m3_spot spot, int part, const char *name,
                         float turn, pl_motion motion) {
    const char *picture = m3_special_picture(painter->screen->content, name);
    draw(painter, spot, part, wide_size,
         (pl_sprite){.picture = picture, .turn = turn, .motion = motion});
}

static bool is_built_in(const char *picture) {
    return pl_text_starts(picture, "builtin:") || pl_text_starts(picture, "emoji:");
}

static void draw_badge(const m3_painter *painter, const m3_badge *badge, m3_spot spot) {
    const m3_screen *screen = painter->screen;
    pl_sprite disc = {.shape = PL_ELLIPSE, .x = badge_offset, .y = badge_offset};
    pl_sprite glow = disc;
    glow.fill = badge->colour;
    glow.fill_to = pl_format(screen->arena, "%s00", badge->colour);
    glow.motion = PL_PULSE;
    draw(painter, spot, GLOW, .8F, glow);
    bool framed = badge->picture && !is_built_in(badge->picture);
    if (!framed || badge->cursed) {
        disc.fill = framed ? NULL : "#fff8e6";
        disc.stroke = badge->cursed ? "#e0241b" : badge->colour;
        disc.line = (badge->cursed ? 6.0F : 4.0F) * spot.scale;
        draw(painter, spot, RING, .46F, disc);
    }
    if (!badge->picture) return;
    draw(painter, spot, BADGE, framed ? .82F : .32F,
         (pl_sprite){.picture = badge->picture, .x = badge_offset, .y = badge_offset});
}

void m3_draw_cover(const m3_painter *painter, int cover, int layers, m3_spot spot) {
    const m3_screen *screen = painter->screen;
    const m3_cover *its = &screen->content->covers.items[cover];
    const char *picture = its->pictures[PL_MIN(layers, M3_MAX_COVER_LAYERS)];
    bool framed = picture && !is_built_in(picture);
    if (framed) {
        draw(painter, spot, COVER, wide_size, (pl_sprite){.picture = picture});
    } else {
        draw(painter, spot, COVER, .94F,
             (pl_sprite){.shape = PL_RECT,
                         .fill = its->burst.items[0],
                         .fill_to = its->burst.items[1],
                         .stroke = its->burst.items[1],
                         .line = 5,
                         .radius = 16,
                         .fade = its->matches ? .5F : .22F});
        if (picture) {
            float corner = its->matches ? -.26F : 0;
            draw(painter, spot, EMBLEM, its->matches ? .44F : .62F,
                 (pl_sprite){.picture = picture, .x = corner, .y = corner});
        }
    }
    // A count, where the picture does not change with the layers.
    if (layers < 2 || picture != its->pictures[layers - 1]) return;
    draw(painter, spot, COUNT, .34F,
         (pl_sprite){.shape = PL_WORDS,
                     .text = pl_say_whole(screen->words, layers),
                     .x = .3F,
                     .y = -.28F,
                     .fill = "#fff",
                     .stroke = "#1c1408",
                     .line = 6});
}

// Built-in pictures have no outline of their own. A dark one and a light one inside it, made of
// shifted silhouettes, set them off from gold and stone alike.
static void draw_outline(const m3_painter *painter, const char *picture, m3_spot spot) {
    static const float ways[OUTLINE_COPIES][2] = {{0, -1}, {-.87F, .5F}, {.87F, .5F}};
    bool is_gold = painter->screen->content->game.floor.is_gold;
    for (int i = 0; i < 2 * OUTLINE_COPIES; i++) {
        bool dark = i < OUTLINE_COPIES;
        const float *way = ways[i % OUTLINE_COPIES];
        float reach = dark ? .055F : .022F;
        draw(painter, spot, OUTLINE + i, built_in_size,
             (pl_sprite){.picture = picture,
                         .x = way[0] * reach,
                         .y = way[1] * reach,
                         .tint = dark ? (is_gold ? "#3a2205" : "#12141f") : "#fffaf0",
                         .tint_strength = 1});
    }
}

static void draw_body(const m3_painter *painter, int type, m3_spot spot) {
    const m3_screen *screen = painter->screen;
    const m3_look *set = painter->looks[M3_AMULET_SETS];
    pl_sprite body = {.picture = m3_amulet_picture(screen->arena, screen->content, set, type),
                      .motion = type < 0 && !spot.motion ? PL_PULSE : spot.motion};
    if (set && !pl_text_empty(set->glow)) {
        draw(painter, spot, HALO, 1.15F,
             (pl_sprite){.shape = PL_ELLIPSE, .fill = set->glow, .fill_to = "transparent"});
    }

    bool bare = is_built_in(body.picture);
    bool too_small = painter->stage->width > MAX_OUTLINED_COLUMNS * M3_SQUARE;
    if (bare && !body.motion && !too_small) draw_outline(painter, body.picture, spot);
    if (set) {
        body.filter = set->filter;
        body.tint = set->tint_strength > 0 ? set->tint : NULL;
        body.tint_strength = (float)set->tint_strength;
        body.pixelated = set->pixel_art;
    }
    draw(painter, spot, BODY, bare ? built_in_size : body_size, body);
}

void m3_draw_amulet(const m3_painter *painter, const m3_amulet *amulet, int type, m3_spot spot) {
    bool band = amulet->special == M3_ROW_BAND || amulet->special == M3_COLUMN_BAND;
    float turn = amulet->special == M3_COLUMN_BAND ? 90 : 0;
    if (band) {
        draw_special(painter, spot, BEHIND, "band-glow", turn, PL_PULSE);
        draw_special(painter, spot, BAND, "band", turn, PL_STILL);
    } else if (amulet->special == M3_RING || amulet->special == M3_STAR) {
        const char *glow = amulet->special == M3_RING ? "ring-glow" : "star-glow";
        draw_special(painter, spot, BEHIND, glow, 0, PL_PULSE);
    }
    draw_body(painter, amulet->special == M3_SUN ? -1 : type, spot);
    if (band) draw_special(painter, spot, IN_FRONT, "band-arrows", turn, PL_PULSE);
    if (amulet->special == M3_RING) draw_special(painter, spot, IN_FRONT, "ring", 0, PL_SPIN);
    if (amulet->special == M3_STAR)
        draw_special(painter, spot, IN_FRONT, "star-points", 0, PL_PULSE);
    if (amulet->badge >= 0) {
        draw_badge(painter, &painter->screen->content->badges.items[amulet->badge], spot);
    }
    if (amulet->layers > 0) m3_draw_cover(painter, amulet->cover, amulet->layers, spot);
}

// Its white disc sets it off from all that can be matched.
void m3_draw_piece(const m3_painter *painter, const char *picture, m3_spot spot) {
    draw(painter, spot, BEHIND, .92F,
         (pl_sprite){.shape = PL_ELLIPSE,
                     .fill = "#fff",
                     .fill_to = "#cfe6ff",
                     .stroke = "#16233d",
                     .line = 5 * spot.scale});
    draw(painter, spot, BODY, .66F, (pl_sprite){.picture = picture, .motion = PL_BOB});
}

static const char *stone_picture(const m3_painter *painter, int layers, int variety) {
    const m3_screen *screen = painter->screen;
    const m3_look *set = painter->looks[M3_FLOOR_SETS];
    int mixed = (int)(pl_mix((uint64_t)variety + 1) % 720);
    if (set && layers == 2 && set->thick) return set->thick;
    if (set && layers == 1 && set->bare) return set->bare;
    if (set && layers == 0 && set->gilded.count > 0)
        return set->gilded.items[mixed % set->gilded.count];
    return m3_floor_picture(screen->arena, screen->content, layers, mixed);
}

// Flat colours, told apart by lightness alone, with a mark for each layer.
static void draw_plain_stone(const m3_painter *painter, int layers, m3_spot spot) {
    static const char *const fills[] = {"#fff1a8", "#66707d", "#14171c"};
    draw(painter, spot, 0, 1,
         (pl_sprite){.shape = PL_RECT, .fill = fills[layers], .stroke = "#000", .line = 3});
    for (int i = 0; i < layers; i++) {
        draw(painter, spot, 1 + i, .11F,
             (pl_sprite){
                 .shape = PL_RECT, .x = -.39F + .15F * (float)i, .y = -.39F, .fill = "#fff"});
    }
}

void m3_draw_stone(const m3_painter *painter, int layers, int variety, m3_spot spot) {
    if (painter->screen->ui->screen.high_contrast) {
        draw_plain_stone(painter, layers, spot);
        return;
    }
    const m3_look *set = painter->looks[M3_FLOOR_SETS];
    const m3_floor_look *floor = &painter->screen->content->game.floor;
    const m3_stop *stop = painter->stop;
    if (layers == 0 && !floor->is_gold)
        draw(painter, spot, 0, 1, (pl_sprite){.shape = PL_RECT, .fill = floor->gilded});
    if (layers > 0 && (!set || !set->bare || set->uses_each_stops_own_stone)) {
        draw(painter, spot, 0, 1,
             (pl_sprite){.shape = PL_RECT,
                         .fill = pl_json_get(stop->json, "stone_colour") ? stop->stone_colour
                                                                         : floor->bare});
        if (layers == 2) {
            draw(painter, spot, 1, 1, (pl_sprite){.shape = PL_RECT, .fill = "#000", .fade = .62F});
        }
    }
    draw(painter, spot, 2, 1, (pl_sprite){.picture = stone_picture(painter, layers, variety)});
}

const char *m3_frame_colour(const m3_painter *painter, int part) {
    const m3_look *look = painter->looks[M3_FRAMES];
    const pl_theme *theme = m3_theme(painter->screen->content);
    if (look && look->frame.json)
        return (const char *[]){look->frame.face, look->frame.shade, look->frame.edge}[part];
    if (!theme->has_colours || pl_json_get(painter->stop->json, "frame_colours"))
        return painter->stop->frame_colours.items[part];
    static const double shades[] = {.62, .86, 0};
    return pl_rgb_text(painter->screen->arena,
                       pl_rgb_mix(theme->colours[PL_COLOUR_ACCENT], 0x080a12, shades[part]));
}

void m3_draw_frame(const m3_painter *painter) {
    static const struct {
        int colour;
        float inset, line, radius;
    } bands[] = {{1, 9, 18, 14}, {0, 8.5F, 12, 14}, {2, 3.5F, 2.5F, 19}, {2, 14.5F, 2, 7}};
    pl_stage *stage = painter->stage;
    for (int i = 0; i < PL_COUNT(bands); i++) {
        PL_DRAW(stage, PL_RECT, .x = stage->width / 2, .y = stage->height / 2,
                .width = stage->width - 2 * bands[i].inset,
                .height = stage->height - 2 * bands[i].inset,
                .stroke = m3_frame_colour(painter, bands[i].colour), .line = bands[i].line,
                .radius = bands[i].radius);
    }
}

const char *m3_sparkle_colour(const m3_painter *painter, int which) {
    const m3_look *look = painter->looks[M3_SPARKLES];
    if (look) return look->colours.items[which];
    const m3_floor_look *floor = &painter->screen->content->game.floor;
    return which ? "#ffffff" : floor->is_gold ? "#ffe27a" : floor->gilded;
}

void m3_sample(const m3_screen *screen, int layers, const m3_amulet *amulet, int type) {
    const float size = 1.2F * M3_SQUARE;
    m3_painter painter = m3_painter_for(screen, size, size);
    m3_spot spot = {.x = size / 2, .y = size / 2, .scale = 1};
    if (layers != M3_GAP) m3_draw_stone(&painter, layers, 0, spot);
    if (amulet) m3_draw_amulet(&painter, amulet, type, spot);
    M3_ADD(screen, PL_STAGE, .style = "sample", .stage = painter.stage);
}
