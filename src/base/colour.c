#include "base/colour.h"

#include "base/maths.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST = 96 };

// The named colours of CSS Color 4, each between spaces.
static const char names[] =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff "
    "beige#f5f5dc bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 "
    "brown#a52a2a burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e "
    "coral#ff7f50 cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff "
    "darkblue#00008b darkcyan#008b8b darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 "
    "darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00 "
    "darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b "
    "darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3 "
    "deeppink#ff1493 deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff "
    "firebrick#b22222 floralwhite#fffaf0 forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc "
    "ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080 green#008000 greenyellow#adff2f "
    "grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c indigo#4b0082 ivory#fffff0 "
    "khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00 lemonchiffon#fffacd "
    "lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2 "
    "lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a "
    "lightseagreen#20b2aa lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 "
    "lightsteelblue#b0c4de lightyellow#ffffe0 lime#00ff00 limegreen#32cd32 linen#faf0e6 "
    "magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3 "
    "mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a "
    "mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa "
    "mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 "
    "olivedrab#6b8e23 orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa "
    "palegreen#98fb98 paleturquoise#afeeee palevioletred#db7093 papayawhip#ffefd5 "
    "peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6 purple#800080 "
    "rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513 "
    "salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 "
    "skyblue#87ceeb slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa "
    "springgreen#00ff7f steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347 "
    "turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff whitesmoke#f5f5f5 yellow#ffff00 "
    "yellowgreen#9acd32 transparent#00000000 ";

static bool parse_hex(const char *digits, size_t size, pl_rgba *colour) {
    if (strspn(digits, "0123456789abcdef") != size) return false;
    if (size != 3 && size != 4 && size != 6 && size != 8) return false;
    uint8_t parts[4] = {0, 0, 0, 255};
    size_t width = size > 4 ? 2 : 1;
    for (size_t i = 0; i < size / width; i++) {
        const char pair[] = {digits[i * width], digits[i * width + width - 1], 0};
        parts[i] = (uint8_t)strtol(pair, NULL, 16);
    }
    *colour = (pl_rgba){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

static bool parse_name(const char *name, pl_rgba *colour) {
    size_t size = strlen(name);
    for (const char *at = names; size && (at = strstr(at, name)); at++) {
        if (at[-1] != ' ' || at[size] != '#') continue;
        return parse_hex(at + size + 1, strcspn(at + size + 1, " "), colour);
    }
    return false;
}

// A number, a percentage of `whole`, or, where `whole` is 0, an angle in degrees.
static bool parse_component(const char **at, double whole, double *value) {
    static const struct {
        const char *name;
        double degrees;
    } angles[] = {{"deg", 1}, {"grad", 0.9}, {"rad", 180 / PL_PI}, {"turn", 360}};
    *at += strspn(*at, " ,/");
    if (pl_text_starts(*at, "none")) {
        *at += strlen("none");
        *value = 0;
        return true;
    }
    char *end;
    *value = strtod(*at, &end);
    if (end == *at || !(fabs(*value) < 1e9)) return false;
    if (*end == '%' && whole > 0) {
        *value *= whole / 100;
        end++;
    }
    for (int i = 0; whole == 0 && i < PL_COUNT(angles); i++) {
        if (!pl_text_starts(end, angles[i].name)) continue;
        *value *= angles[i].degrees;
        end += strlen(angles[i].name);
    }
    *at = end;
    return true;
}

// These turn three components into red, green and blue from 0 to 1, in place.
static void from_rgb(double c[3]) {
    for (int i = 0; i < 3; i++) c[i] /= 255;
}

static void from_hsl(double c[3]) {
    double hue = fmod(c[0], 360) + 360, lightness = PL_CLAMP(c[2] / 100, 0, 1);
    double reach = PL_CLAMP(c[1] / 100, 0, 1) * PL_MIN(lightness, 1 - lightness);
    for (int i = 0; i < 3; i++) {
        double phase = fmod(12 - 4 * i + hue / 30, 12);
        c[i] = lightness - reach * PL_CLAMP(PL_MIN(phase - 3, 9 - phase), -1, 1);
    }
}

static void from_hwb(double c[3]) {
    double total = PL_MAX(c[1] + c[2], 100), white = c[1] / total, black = c[2] / total;
    c[1] = 100;
    c[2] = 50;
    from_hsl(c);
    for (int i = 0; i < 3; i++) c[i] = c[i] * (1 - white - black) + white;
}

// `matrix` leads to linear sRGB.
static void to_srgb(const double matrix[3][3], const double from[3], double c[3]) {
    for (int i = 0; i < 3; i++) {
        double linear = matrix[i][0] * from[0] + matrix[i][1] * from[1] + matrix[i][2] * from[2];
        c[i] = linear > 0.0031308 ? 1.055 * pl_pow(linear, 1 / 2.4) - 0.055 : 12.92 * linear;
    }
}

static void from_lab(double c[3]) {
    static const double white[] = {0.96430, 1, 0.82510};
    static const double matrix[3][3] = {{3.1341360, -1.6173863, -0.4906619},
                                        {-0.9787955, 1.9161404, 0.0334427},
                                        {0.0719554, -0.2289768, 1.4053861}};
    double y = (c[0] + 16) / 116, xyz[] = {y + c[1] / 500, y, y - c[2] / 200};
    for (int i = 0; i < 3; i++) {
        double f = xyz[i];
        xyz[i] = white[i] * (f > 6 / 29.0 ? f * f * f : (116 * f - 16) * 27 / 24389);
    }
    to_srgb(matrix, xyz, c);
}

static void from_oklab(double c[3]) {
    static const double matrix[3][3] = {{4.0767417, -3.3077116, 0.2309699},
                                        {-1.2684380, 2.6097574, -0.3413194},
                                        {-0.0041961, -0.7034186, 1.7076147}};
    double cones[] = {c[0] + 0.3963378 * c[1] + 0.2158038 * c[2],
                      c[0] - 0.1055613 * c[1] - 0.0638542 * c[2],
                      c[0] - 0.0894842 * c[1] - 1.2914855 * c[2]};
    for (int i = 0; i < 3; i++) cones[i] *= cones[i] * cones[i];
    to_srgb(matrix, cones, c);
}

static const struct {
    const char *opening;
    double wholes[3]; // what 100 % stands for; 0 for a hue
    void (*convert)(double c[3]);
} functions[] = {
    {"rgb(", {255, 255, 255}, from_rgb}, {"rgba(", {255, 255, 255}, from_rgb},
    {"hsl(", {0, 100, 100}, from_hsl},   {"hsla(", {0, 100, 100}, from_hsl},
    {"hwb(", {0, 100, 100}, from_hwb},   {"lab(", {100, 125, 125}, from_lab},
    {"lch(", {100, 150, 0}, from_lab},   {"oklab(", {1, 0.4, 0.4}, from_oklab},
    {"oklch(", {1, 0.4, 0}, from_oklab},
};

static uint8_t to_byte(double share) {
    return (uint8_t)round(PL_CLAMP(share, 0, 1) * 255);
}

static bool parse_function(const char *text, pl_rgba *colour) {
    int f = 0;
    while (f < PL_COUNT(functions) && !pl_text_starts(text, functions[f].opening)) f++;
    if (f == PL_COUNT(functions)) return false;
    const char *at = text + strlen(functions[f].opening);
    double c[3], alpha = 1;
    for (int i = 0; i < 3; i++) {
        if (!parse_component(&at, functions[f].wholes[i], &c[i])) return false;
    }
    if (at[strspn(at, " ")] != ')' && !parse_component(&at, 1, &alpha)) return false;
    if (!pl_text_is(at + strspn(at, " "), ")")) return false;
    bool is_polar = functions[f].wholes[2] == 0;
    if (is_polar) {
        double chroma = c[1], radians = fmod(c[2], 360) * PL_PI / 180;
        c[1] = chroma * pl_cos(radians);
        c[2] = chroma * pl_sin(radians);
    }
    functions[f].convert(c);
    *colour = (pl_rgba){to_byte(c[0]), to_byte(c[1]), to_byte(c[2]), to_byte(alpha)};
    return true;
}

bool pl_colour_parse(const char *text, pl_rgba *colour) {
    char lower[LONGEST + 1] = {0};
    size_t size = text ? strlen(text) : 0;
    if (size == 0 || size > LONGEST) return false;
    for (size_t i = 0; i < size; i++) {
        lower[i] = text[i] >= 'A' && text[i] <= 'Z' ? (char)(text[i] + 32) : text[i];
    }
    if (*lower == '#') return parse_hex(lower + 1, size - 1, colour);
    bool is_name = strspn(lower, "abcdefghijklmnopqrstuvwxyz") == size;
    return is_name ? parse_name(lower, colour) : parse_function(lower, colour);
}
