#include "base/colour.h"
#include "base/maths.h"
#include "engine/theme/private.h"

#include <math.h>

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

bool pl_rgb_parse(pl_arena *arena, const char *text, pl_rgb *colour) {
    text = pl_text_trim(arena, text);
    pl_rgba read;
    if (!pl_colour_parse(text, &read) && !pl_colour_parse(pl_theme_plain_name(arena, text), &read))
        return false;
    *colour = (pl_rgb)read.red << 16 | (pl_rgb)read.green << 8 | read.blue;
    return true;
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
        sum +=
            weights[i] * (value <= 0.04045 ? value / 12.92 : pl_pow((value + 0.055) / 1.055, 2.4));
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
