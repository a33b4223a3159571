// A creature faces the viewer with its tail on the left. Ears and wings are drawn for the left side
// and mirrored.
#include "kits/hatchery/content/art/drawing.h"

const char *const hatch_body_names[] = {"round", "pear",   "tall",  "wide",
                                        "drop",  "fluffy", "robot", NULL};
const char *const hatch_ear_names[] = {"none",    "round",   "pointed", "long",  "horns",
                                       "antlers", "feelers", "leaf",    "crest", "frills",
                                       "antenna", "bolts",   NULL};
const char *const hatch_tail_names[] = {"none", "puff", "bushy", "spiked", "fish", "flame", NULL};
const char *const hatch_wing_names[] = {"none", "feathered", "bat", "butterfly", "fins", NULL};
const char *const hatch_mouth_names[] = {"smile", "beak", "snout", "whiskers", "fangs", NULL};
const char *const hatch_coat_names[] = {"plain", "belly", "spots", "stripes", "mask", "star", NULL};

static const struct {
    const char *outline;
    int top, side, face; // where the head begins, the left flank is, and the eyes are
} bodies[] = {
    {"M50 30C31 30 19 44 19 62s13 29 31 29 31-11 31-29S69 30 50 30z", 30, 19, 56},
    {"M50 26c-15 0-23 11-24 25-1 8-7 12-7 22 0 13 14 18 31 18s31-5 31-18c0-10-6-14-7-22-1-14-9-25"
     "-24-25z",
     26, 23, 48},
    {"M50 23c-16 0-25 11-25 26v22c0 14 10 20 25 20s25-6 25-20V49c0-15-9-26-25-26z", 23, 25, 46},
    {"M50 40C28 40 14 53 14 70c0 16 16 21 36 21s36-5 36-21c0-17-14-30-36-30z", 40, 16, 61},
    {"M50 24C42 36 19 45 19 67c0 16 14 24 31 24s31-8 31-24c0-22-23-31-31-43z", 33, 20, 61},
    {"M50 31q-10-6-16 3-12 0-11 12-9 6-4 16-5 11 5 16 1 12 14 10 12 6 24 0 13 2 14-10 10-5 5-16 "
     "5-10-4-16 1-12-11-12-6-9-16-3z",
     31, 19, 56},
    {"M31 30h38q10 0 10 10v41q0 10-10 10H31q-10 0-10-10V40q0-10 10-10z", 30, 21, 52},
};
enum { BODY_ROBOT = 6, EARS_ANTENNA = 10 };

// From the top of the head.
static const char *const ears[] = {
    "",
    "<circle cx='31' cy='3' r='10' class='b l'/><circle cx='31' cy='3' r='5' class='a'/>",
    "<path d='M26 16Q22 0 26-12 39-7 45 4z' class='b l'/><path d='M30 8V-5l9 8z' class='a'/>",
    "<path d='M34 10C22-8 26-22 33-21S45-6 45 6z' class='b l'/>"
    "<path d='M38 3Q30-10 33-15 39-11 40 3z' class='a'/>",
    "<path d='M31 12Q20 1 26-13q4 12 16 16z' fill='#fff3d6' class='l'/>",
    "<path d='M39 6L30-18M35-5L22-9M33-11l6-8' fill='none' stroke='#8a5a3b' stroke-width='4.5'/>",
    "<path d='M42 5Q41-9 31-13' fill='none' class='l'/><circle cx='30' cy='-14' r='5' class='a "
    "l'/>",
    "<path d='M50-5Q46-21 29-17 32-1 50-5V4' fill='#6cc24a' class='l'/>",
    "<path d='M48 6Q30-2 33-13q11 2 14 11Q42-14 50-20V6' class='a l'/>",
    "<path d='M36 10Q22 4 20-7q14 2 18 12M30 17Q15 15 9 5q15-1 23 7M27 25Q13 28 6 20q12-5 22-1' "
    "class='a l'/>",
    "<path d='M50 2v-13' class='l'/><circle cx='50' cy='-15' r='5.5' class='a l'/>",
    "<rect x='11' y='13' width='14' height='20' rx='4' class='a l'/>",
};

// From the left flank.
static const char *const tails[] = {
    "",
    "<circle cx='0' cy='80' r='9' class='a l'/>",
    "<path d='M10 86C-12 88-18 68-11 50 2 54 4 68 12 72z' class='b l'/>"
    "<path d='M-11 50q9 3 12 12l-7-1-2 6-5-3q0-8 2-14z' class='a l'/>",
    "<path d='M10 88Q-11 88-10 68-2 77 10 74z' class='b l'/><path d='M-11 57l7 13-10 2z' class='a "
    "l'/>",
    "<path d='M9 80Q-2 62-14 66l5 12-5 12q12 3 23-6z' class='a l'/>",
    "<path d='M8 86C-14 90-17 72-10 56q2 7 6 8 1-5 4-7 0 12 10 17z' fill='#ff8a3d' class='l'/>"
    "<path d='M4 84Q-10 84-8 70q6 7 12 7z' fill='#ffe066'/>",
};

static const char *const wings[] = {
    "",
    "<path d='M8 52Q-3 38-14 40q-2 8 3 11-2 7 5 9 0 8 12 8z' fill='#fffaf0' class='l'/>",
    "<path d='M9 54Q1 36-14 33q3 10-1 20 7-2 8 7 7-2 12 7z' class='a l'/>",
    ("<path d='M9 56C2 26-20 30-13 50q2 7 10 9-12 6-6 14t17-7z' class='a l'/>"
     "<circle cx='-6' cy='45' r='4' fill='#fff' opacity='.8'/>"),
    "<path d='M7 60Q-8 58-11 72q11 5 19-1z' class='a l'/>",
};

static const char *const coats[] = {
    "",
    "<ellipse cx='50' cy='88' rx='21' ry='16' class='a'/>",
    "<g class='a'><circle cx='64' cy='38' r='7'/><circle cx='29' cy='78' r='7'/>"
    "<circle cx='72' cy='79' r='5'/><circle cx='49' cy='84' r='3.5'/></g>",
    "<path d='M44 20h12l-6 24zM10 68l22 5-22 6zM90 68l-22 5 22 6zM14 81l22 2-18 8zM86 81l-22 2 18 "
    "8z' class='a'/>",
    "",
    "<path d='M50 72l3 5 6 1-4 4 1 6-6-3-6 3 1-6-4-4 6-1z' class='a'/>",
};
enum { COAT_MASK = 4 };

// A beak or a snout stands for the mouth; the others are drawn beside it.
static const struct {
    const char *muzzle, *beside;
} mouths[] = {
    {NULL, ""},
    {"<path d='M-6 6q6-5 12 0l-6 8z' fill='#ffa62b' class='l'/>", ""},
    {"<ellipse cy='9' rx='8' ry='5.5' class='a l'/><path d='M-3 8v2M3 8v2' class='l'/>", ""},
    {NULL, "<path d='M-22 5l-10-2M-22 10l-9 2M22 5l10-2M22 10l9 2M-1 4h2' class='l'/>"},
    {NULL, "<path d='M-7 8l2 6 3-4zM7 8l-2 6-3-4z' fill='#fff' stroke='" HATCH_INK "'/>"},
};

// What one creature wears, to tell it from others of its kind.
static const char *const trinket_colours[] = {"#ef5b6b", "#4aa3f0", "#ffc233", "#48b878",
                                              "#a770e8"};
static const char *const trinkets[] = {
    "<path d='M50 79l-9-5v10l18-10v10z' class='l'/>",
    ("<g transform='translate(66 76)'><path d='M0-3a3.5 3.5 0 1 1 3 3 3.5 3.5 0 1 1-3 3 "
     "3.5 3.5 0 1 1-3-3 3.5 3.5 0 1 1 3-3'/><circle r='2.2' fill='#fff'/></g>"),
    "<path d='M35 75q15 5 30 0L50 88z' class='l'/>",
};

void hatch_complete_look(hatch_species *species) {
    hatch_look *look = &species->look;
    hatch_choose_colours(&look->colour, &look->accent, species->id);
    if (look->body == BODY_ROBOT) {
        if (look->ears < 0) look->ears = EARS_ANTENNA;
        look->mouth = PL_MAX(look->mouth, 0);
    }
    // One whose parts are chosen at all gets no wings or tail that were not asked for.
    bool described = look->body >= 0 && look->ears >= 0;
    if (described && look->wings < 0) look->wings = 0;
    if (described && look->tail < 0) look->tail = 0;
    // A robot's parts come last, and are never chosen unasked.
    hatch_choose_part(&look->body, species->id, hatch_body_names, BODY_ROBOT);
    hatch_choose_part(&look->ears, species->id, hatch_ear_names, EARS_ANTENNA);
    hatch_choose_part(&look->tail, species->id, hatch_tail_names, PL_COUNT(tails));
    hatch_choose_part(&look->wings, species->id, hatch_wing_names, PL_COUNT(wings));
    hatch_choose_part(&look->mouth, species->id, hatch_mouth_names, PL_COUNT(mouths));
    hatch_choose_part(&look->pattern, species->id, hatch_coat_names, PL_COUNT(coats));
}

static void draw_pair(pl_buf *svg, const char *part, int x, int y) {
    if (!*part) return;
    pl_buf_format(
        svg, "<g transform='translate(%d %d)'>%s</g><g transform='matrix(-1 0 0 1 %d %d)'>%s</g>",
        x, y, part, 100 - x, y, part);
}

const char *hatch_creature_picture(pl_arena *arena, const hatch_species *species,
                                   const hatch_pose *pose) {
    if (species->picture) return species->picture;
    const hatch_look *look = &species->look;
    const char *outline = bodies[look->body].outline;
    int side = bodies[look->body].side, eyes = bodies[look->body].face;
    pl_buf svg = hatch_begin_drawing(arena, look->colour, look->accent);
    draw_pair(&svg, wings[look->wings], side, 0);
    pl_buf_format(&svg, "<g transform='translate(%d)'>%s</g>", side, tails[look->tail]);
    draw_pair(&svg, ears[look->ears], 0, bodies[look->body].top);
    draw_pair(&svg, "<ellipse cx='38' cy='91' rx='9' ry='5.5' class='a l'/>", 0, 0);
    pl_buf_format(&svg,
                  "<clipPath id='c'><path d='%s'/></clipPath><path d='%s' class='b'/>"
                  "<g clip-path='url(#c)'>%s",
                  outline, outline, coats[look->pattern]);
    if (look->body == BODY_ROBOT) {
        pl_buf_text(&svg,
                    "<rect x='26' y='38' width='48' height='31' rx='8' fill='#eefbff' class='l'/>"
                    "<path d='M28 76h0M72 76h0M28 85h0M72 85h0' class='l'/>");
    } else if (look->pattern == COAT_MASK) {
        draw_pair(&svg, "<ellipse cx='39' cy='3' rx='15' ry='14' class='a'/>", 0, eyes);
    }
    pl_buf_format(&svg,
                  "<path d='M72 24Q90 88 12 84v16h88V24z' opacity='.09'/></g>"
                  "<path d='%s' fill='none' class='l'/>",
                  outline);
    hatch_draw_dirt(&svg, pose->dirt);
    if (pose->number > 0) {
        pl_buf_format(&svg, "<g fill='%s'>%s</g>",
                      trinket_colours[pose->number % PL_COUNT(trinket_colours)],
                      trinkets[pose->number % PL_COUNT(trinkets)]);
    }
    hatch_face face = pose->face == HATCH_FACE_NONE ? HATCH_FACE_CONTENT : pose->face;
    hatch_draw_face(&svg, face, eyes, mouths[look->mouth].muzzle);
    pl_buf_format(&svg, "<g transform='translate(50 %d)'>%s</g>", eyes, mouths[look->mouth].beside);
    return hatch_end_drawing(&svg);
}
