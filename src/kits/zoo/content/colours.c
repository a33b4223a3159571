// The colour wheel: what two goos breed.
#include "kits/zoo/content/content.h"

enum { BLUE = 9, RED = 3, YELLOW = 1 };

static const char *const codes[ZOO_COLOUR_CODES] = {
    [BLUE] = "1b",
    [RED] = "1r",
    [YELLOW] = "1y",
    [BLUE + RED] = "1b1r",
    [BLUE + 2 * RED] = "1b2r",
    [2 * BLUE + RED] = "2b1r",
    [2 * BLUE + 2 * RED] = "2b2r",
    [BLUE + YELLOW] = "1b1y",
    [BLUE + 2 * YELLOW] = "1b2y",
    [2 * BLUE + YELLOW] = "2b1y",
    [2 * BLUE + 2 * YELLOW] = "2b2y",
    [RED + YELLOW] = "1r1y",
    [RED + 2 * YELLOW] = "1r2y",
    [2 * RED + YELLOW] = "2r1y",
    [2 * RED + 2 * YELLOW] = "2r2y",
    [ZOO_BROWN] = "brown",
};

#define FROM_TO(a, b) (a), 2 * (a) + (b), (a) + (b), 2 * (a) + 2 * (b), (a) + 2 * (b)
const int zoo_wheel[ZOO_WHEEL] = {FROM_TO(BLUE, YELLOW), FROM_TO(YELLOW, RED), FROM_TO(RED, BLUE)};

int zoo_colour_parse(const char *code) {
    for (int colour = 1; colour < ZOO_COLOUR_CODES; colour++) {
        if (codes[colour] && pl_text_is_any_case(codes[colour], code)) return colour;
    }
    return ZOO_NO_COLOUR;
}

const char *zoo_colour_code(int colour) {
    return codes[colour] ? codes[colour] : "";
}

int zoo_colour_cross(int a, int b) {
    static const int primaries[] = {BLUE, RED, YELLOW};
    int present[3], counts[3], found = 0;
    for (int i = 0; i < 3; i++) {
        counts[found] = a / primaries[i] % 3 + b / primaries[i] % 3;
        present[found] = primaries[i];
        if (counts[found]) found++;
    }
    if (found == 3) return ZOO_BROWN; // brown counts as all three
    if (found == 1) return present[0];
    if (counts[0] <= 2 && counts[1] <= 2) return counts[0] * present[0] + counts[1] * present[1];
    if (counts[0] == counts[1]) return 2 * present[0] + 2 * present[1];
    return present[counts[0] > counts[1] ? 0 : 1];
}

int zoo_child_kind(const zoo_content *content, int a, int b) {
    int first = content->goos.items[a].colour, second = content->goos.items[b].colour;
    if (first == ZOO_NO_COLOUR || second == ZOO_NO_COLOUR) return a == b ? a : -1;
    int colour = zoo_colour_cross(first, second);
    return a == b && colour == first ? a : content->goo_of_colour[colour];
}
