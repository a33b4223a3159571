#include "kits/hatchery/content/art/drawing.h"

#define BREAK "M0 46l24 2 9-8 9 10 9-11 9 11 8-9 9 7 23-2"
#define LID "M0 36h100"

const char *const hatch_shape_names[] = {"egg", "crystal", "seed", "orb", "capsule", "box", NULL};

// Each is wide enough for the face, the dirt and the cracks. Its details lie over the pattern.
static const struct {
    const char *outline, *details, *shine;
} shapes[] = {
    {"M50 7C31 7 16 39 16 61c0 20 15 33 34 33s34-13 34-33C84 39 69 7 50 7z", "",
     "M29 36q3-10 10-16"},
    {"M50 5 82 32 79 78 62 94H38L21 78 18 32z",
     "M50 5 36 36H64zM18 32l18 4M82 32l-18 4M21 78l13 2 4 14M79 78l-13 2-4 14M34 80h32",
     "M28 30l12-11"},
    {"M50 6C54 24 84 36 84 64c0 19-15 30-34 30S16 83 16 64C16 36 46 24 50 6z",
     "M50 16q-1 12-7 22M52 20q3 10 8 17", "M25 50q4-8 11-14"},
    {"M50 12a41 41 0 1 0 .1 0z", "", "M22 40q5-12 16-17"},
    {"M18 38a32 31 0 0 1 64 0v26a32 30 0 0 1-64 0z", "M18 38h64M22 79h56", "M28 28q4-8 12-11"},
    {"M23 16h54q7 0 7 7v64q0 7-7 7H23q-7 0-7-7V23q0-7 7-7z", "M16 34h68M44 16v18M56 16v18",
     "M24 27v-3h10"},
};

const char *const hatch_shell_names[] = {"plain",  "speckles", "spots", "stripes",
                                         "zigzag", "stars",    "waves", NULL};

static const char *const patterns[] = {
    "",
    "<circle cx='42' cy='22' r='2.5'/><circle cx='57' cy='18' r='1.8'/>"
    "<circle cx='63' cy='32' r='3'/><circle cx='49' cy='34' r='2'/><circle cx='33' cy='39' r='3'/>"
    "<circle cx='72' cy='45' r='2'/><circle cx='23' cy='54' r='2'/><circle cx='33' cy='81' r='3'/>"
    "<circle cx='52' cy='87' r='2'/><circle cx='68' cy='80' r='2.6'/>",
    "<circle cx='62' cy='25' r='10'/><circle cx='28' cy='38' r='9'/><circle cx='82' cy='52' r='7'/>"
    "<circle cx='30' cy='88' r='10'/><circle cx='66' cy='88' r='7'/>",
    "<path d='M0 14q50 16 100 0v7q-50 16-100 0zM0 29q50 16 100 0v7q-50 16-100 0z"
    "M0 75q50 16 100 0v7q-50 16-100 0z'/>",
    "<path d='M10 34l10-8 10 8 10-8 10 8 10-8 10 8 10-8 10 8v9l-10-8-10 8-10-8-10 8-10-8-10 8"
    "-10-8-10 8zM10 88l10-8 10 8 10-8 10 8 10-8 10 8 10-8 10 8v12H10z'/>",
    "<path d='M57 16l3 7 7 1-5 5 1 7-6-3-7 3 2-7-5-5 7-1zM34 33l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"
    "M73 42l1 3 3 1-3 2-1 3-2-3-3-2 3-1zM36 77l2 4 4 2-4 2-2 4-2-4-4-2 4-2z"
    "M63 79l1 3 4 2-4 1-1 4-2-4-3-1 3-2z'/>",
    "<path d='M8 30q7-8 14 0t14 0 14 0 14 0 14 0 14 0V0H8zM8 83q7-8 14 0t14 0 14 0 14 0 14 0 14 0"
    "v17H8z'/>",
};

static const char *const cracks[] = {
    "",
    "M53 8l-4 8 6 5-3 6",
    "M53 8l-4 8 6 5-5 9 4 6M55 21l8 3M79 41l-8-1-3 6",
    "M53 8l-4 8 6 5-5 9 3 10M55 21l8 3 2 6M19 46l6 1 8-7 9 8 10-8 8 8 8-7 12 4M50 30l-9-2-4-6",
};

void hatch_complete_shell(hatch_egg *egg) {
    hatch_choose_colours(&egg->colour, &egg->markings, egg->id);
    egg->shape = PL_MAX(egg->shape, 0);
    hatch_choose_part(&egg->pattern, egg->id, hatch_shell_names, PL_COUNT(patterns));
}

static void draw_shell(pl_buf *svg, const hatch_egg *egg) {
    const char *outline = shapes[egg->shape].outline;
    pl_buf_format(svg,
                  "<clipPath id='c'><path d='%s'/></clipPath><path d='%s' class='b'/>"
                  "<g clip-path='url(#c)'><g class='a'>%s</g>"
                  "<path d='M66 8Q92 84 14 82v18h86V8z' opacity='.1'/></g>"
                  "<path d='%s' fill='none' class='l' opacity='.4'/>"
                  "<path d='%s' fill='none' stroke='#fff' stroke-width='4' opacity='.6'/>"
                  "<path d='%s' fill='none' class='l'/>",
                  outline, outline, patterns[egg->pattern], shapes[egg->shape].details,
                  shapes[egg->shape].shine, outline);
}

const char *hatch_egg_picture(pl_arena *arena, const hatch_egg *egg, const hatch_pose *pose) {
    if (egg->stages.count && pose->face != HATCH_FACE_NONE)
        return egg->stages
            .items[PL_MIN((int)(pose->grown * egg->stages.count), egg->stages.count - 1)];
    if (egg->picture) return egg->picture;
    pl_buf svg = hatch_begin_drawing(arena, egg->colour, egg->markings);
    draw_shell(&svg, egg);
    hatch_draw_dirt(&svg, pose->dirt);
    if (pose->cracks && !hatch_has_lid(egg))
        pl_buf_format(&svg, "<path d='%s' fill='none' class='l'/>", cracks[pose->cracks]);
    hatch_draw_face(&svg, pose->face, 57, NULL);
    return hatch_end_drawing(&svg);
}

const char *hatch_shell_picture(pl_arena *arena, const hatch_egg *egg, bool top) {
    pl_buf svg = hatch_begin_drawing(arena, egg->colour, egg->markings);
    const char *edge = hatch_has_lid(egg) ? LID : BREAK;
    pl_buf_format(&svg, "<clipPath id='h'><path d='%sV%dH0z'/></clipPath><g clip-path='url(#h)'>",
                  edge, top ? 0 : 100);
    draw_shell(&svg, egg);
    pl_buf_format(&svg, "</g><path d='%s' clip-path='url(#c)' fill='none' class='l'/>", edge);
    return hatch_end_drawing(&svg);
}
