#include "content/suggest.h"
#include "engine/theme/private.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double channel(pl_rgb colour, int place) {
    return (colour >> (16 - 8 * place) & 0xff) / 255.0;
}

static pl_rgb from_channels(const double channels[3]) {
    pl_rgb colour = 0;
    for (int i = 0; i < 3; i++) {
        colour = colour << 8 | (pl_rgb)(PL_CLAMP(channels[i], 0, 1) * 255 + 0.5);
    }
    return colour;
}

static bool parse_hex(const char *digits, pl_rgb *colour) {
    size_t size = strlen(digits);
    if (strspn(digits, "0123456789abcdef") != size) return false;
    if (size != 3 && size != 4 && size != 6 && size != 8) return false;
    char whole[7] = {0};
    for (int i = 0; i < 6; i++) whole[i] = digits[size < 6 ? i / 2 : i];
    *colour = (pl_rgb)strtoul(whole, NULL, 16);
    return true;
}

static pl_rgb from_hsl(double hue, double saturation, double lightness) {
    double channels[3], reach = saturation * fmin(lightness, 1 - lightness);
    for (int i = 0; i < 3; i++) {
        double turn = fmod(24 - 4 * i + fmod(hue, 360) / 30, 12);
        channels[i] = lightness - reach * PL_CLAMP(fmin(turn - 3, 9 - turn), -1, 1);
    }
    return from_channels(channels);
}

static bool parse_function(pl_arena *arena, const char *text, pl_rgb *colour) {
    bool is_hsl = pl_text_starts(text, "hsl(") || pl_text_starts(text, "hsla(");
    if (!is_hsl && !pl_text_starts(text, "rgb(") && !pl_text_starts(text, "rgba(")) return false;
    const char *at = strchr(text, '(') + 1;
    double numbers[3];
    for (int i = 0; i < 3; i++) {
        at += strspn(at, ", ");
        size_t size = strspn(at, "0123456789.+-");
        if (!pl_parse_number(pl_text_slice(arena, at, size), &numbers[i])) return false;
        at += size;
        if (!is_hsl) numbers[i] /= *at == '%' ? 100 : 255;
        at += pl_text_starts(at, "deg") ? 3 : *at == '%';
    }
    if (!pl_text_is(at + strspn(at, "0123456789.,%/ "), ")")) return false;
    *colour = is_hsl ? from_hsl(numbers[0], PL_CLAMP(numbers[1] / 100, 0, 1),
                                PL_CLAMP(numbers[2] / 100, 0, 1))
                     : from_channels(numbers);
    return true;
}

bool pl_rgb_parse(pl_arena *arena, const char *text, pl_rgb *colour) {
    text = pl_text_lower(arena, pl_text_trim(arena, text));
    if (*text == '#') return parse_hex(text + 1, colour);
    const char *name = pl_theme_plain_name(arena, text);
    for (const pl_named_colour *named = pl_named_colours; named->name; named++) {
        if (!pl_text_is(named->name, name)) continue;
        *colour = named->colour;
        return true;
    }
    return parse_function(arena, text, colour) || (strlen(text) == 6 && parse_hex(text, colour));
}

const char *pl_rgb_nearest_name(pl_arena *arena, const char *text) {
    pl_nearest nearest = {.word = pl_theme_plain_name(arena, text)};
    for (const pl_named_colour *named = pl_named_colours; named->name; named++) {
        pl_nearest_offer(&nearest, named->name);
    }
    return nearest.best;
}

const char *pl_rgb_text(pl_arena *arena, pl_rgb colour) {
    return pl_format(arena, "#%06x", (unsigned)colour);
}

pl_rgb pl_rgb_mix(pl_rgb from, pl_rgb to, double share) {
    double channels[3];
    for (int i = 0; i < 3; i++) {
        channels[i] = channel(from, i) * (1 - share) + channel(to, i) * share;
    }
    return from_channels(channels);
}

pl_rgb pl_rgb_vivid(pl_rgb colour) {
    double channels[3], least = 1, most = 0;
    for (int i = 0; i < 3; i++) {
        least = fmin(least, channel(colour, i));
        most = fmax(most, channel(colour, i));
    }
    if (most - least < 0.03) return 0x3566c4;
    for (int i = 0; i < 3; i++)
        channels[i] = 0.2 + 0.7 * (channel(colour, i) - least) / (most - least);
    return from_channels(channels);
}

static double luminance(pl_rgb colour) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double value = channel(colour, i);
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

double pl_rgb_contrast(pl_rgb a, pl_rgb b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

bool pl_rgb_is_dark(pl_rgb colour) {
    return pl_rgb_contrast(colour, PL_WHITE) > pl_rgb_contrast(colour, PL_BLACK);
}
