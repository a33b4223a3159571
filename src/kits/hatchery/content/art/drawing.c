#include "kits/hatchery/content/art/drawing.h"

#include "base/hash.h"
#include "base/random.h"

#define LINE " fill='none' stroke='" HATCH_INK "' stroke-width='2.4'/>"
#define OPEN_EYES                                                                                  \
    "<g fill='" HATCH_INK "'><ellipse cx='-12' rx='4.2' ry='5.2'/><ellipse cx='12' rx='4.2' "      \
    "ry='5.2'/></g><g fill='#fff'><circle cx='-13.2' cy='-2' r='1.7'/><circle cx='10.8' cy='-2' "  \
    "r='1.7'/></g>"

static const struct {
    const char *eyes, *mouth;
} faces[] = {
    [HATCH_FACE_CONTENT] = {OPEN_EYES, "<path d='M-5 7q5 5 10 0'" LINE},
    [HATCH_FACE_JOY] = {"<path d='M-17 1q5-7 10 0M7 1q5-7 10 0'" LINE,
                        "<path d='M-6 6h12q-1 9-6 9t-6-9' fill='#b8405a' class='l'/>"},
    [HATCH_FACE_GLUM] = {OPEN_EYES, "<path d='M-4 9h8'" LINE},
    [HATCH_FACE_SAD] = {OPEN_EYES "<path d='M-17 6q-4 7 0 8 4-1 0-8' fill='#5cc2ff'/>"
                                  "<path d='M-18-7l8-3M18-7l-8-3'" LINE,
                        "<path d='M-5 11q5-5 10 0'" LINE},
    [HATCH_FACE_ASLEEP] = {"<path d='M-17 0q5 5 10 0M7 0q5 5 10 0'" LINE,
                           "<ellipse cy='9' rx='2.2' ry='2.6' fill='" HATCH_INK "'/>"},
    [HATCH_FACE_CROSS] = {OPEN_EYES "<path d='M-18-10l10 4M18-10l-10 4'" LINE,
                          "<path d='M-6 10l3-2 3 2 3-2 3 2'" LINE},
    [HATCH_FACE_ILL] = {"<path d='M-16-4l8 4-8 4M16-4l-8 4 8 4'" LINE,
                        "<path d='M-7 10q2-3 4.5 0t5 0 4.5 0'" LINE},
};

pl_buf hatch_begin_drawing(pl_arena *arena, const char *base, const char *accent) {
    pl_buf svg = {.arena = arena};
    // The loader has checked that both are colours, so neither can end the style sheet.
    pl_buf_format(&svg,
                  "svg:<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' "
                  "stroke-linecap='round' stroke-linejoin='round'><style>.b{fill:%s}.a{fill:%s}"
                  ".l{stroke:" HATCH_INK ";stroke-width:2.2}</style>",
                  base, accent);
    return svg;
}

const char *hatch_end_drawing(pl_buf *svg) {
    pl_buf_text(svg, "</svg>");
    return pl_buf_string(svg);
}

void hatch_draw_face(pl_buf *svg, hatch_face face, int y, const char *muzzle) {
    if (face == HATCH_FACE_NONE) return;
    pl_buf_format(svg,
                  "<g transform='translate(50 %d)'><g fill='%s' opacity='.55'><ellipse cx='-19' "
                  "cy='8' rx='5' ry='3.2'/><ellipse cx='19' cy='8' rx='5' ry='3.2'/></g>%s%s</g>",
                  y, face == HATCH_FACE_ILL ? "#7fb84a" : "#ff7d94", faces[face].eyes,
                  muzzle ? muzzle : faces[face].mouth);
}

void hatch_draw_dirt(pl_buf *svg, int dirt) {
    if (dirt < 1) return;
    pl_buf_text(svg, "<g fill='#7a5633' opacity='.6'><path d='M58 78q6-7 12-2t-2 9-10-7'/>"
                     "<circle cx='53' cy='86' r='2'/>");
    if (dirt > 1) {
        pl_buf_text(svg, "<path d='M30 76q8-5 11 2t-6 7-5-9M52 36q8-5 11 1t-5 6-6-7'/>"
                         "<circle cx='38' cy='42' r='2.4'/>");
    }
    pl_buf_text(svg, "</g>");
}

static int pick(const char *id, const char *purpose, int count) {
    pl_random random = pl_random_from(pl_hash_text(id), pl_hash_text(purpose));
    return pl_random_below(&random, count);
}

void hatch_choose_part(int *part, const char *id, const char *const *names, int count) {
    if (*part < 0) *part = pick(id, names[1], count);
}

void hatch_choose_colours(const char **base, const char **accent, const char *id) {
    static const char *const palettes[][2] = {
        {"#ffd966", "#ff9f43"}, {"#9be08f", "#f2fbd2"}, {"#8fd3f4", "#4a90d9"},
        {"#ffb3c7", "#fff0f4"}, {"#c5aef5", "#ffe08a"}, {"#ff9b71", "#ffe6b3"},
        {"#7fdcc8", "#2fa391"}, {"#f4ead9", "#c79a6b"}, {"#a9b8f0", "#f5f7ff"},
        {"#d6e86a", "#6fb24a"}, {"#f28b9b", "#8e4a7a"}, {"#c9a27e", "#fbeed9"},
    };
    const char *const *palette = palettes[pick(id, "colours", PL_COUNT(palettes))];
    if (pl_text_empty(*base)) *base = palette[0];
    if (pl_text_empty(*accent)) *accent = palette[1];
}
