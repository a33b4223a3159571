#include "base/colour.h"
#include "support/testing.h"

TEST(reads_every_notation) {
    static const char *const cases[][2] = {{"Teal", "008080ff"},
                                           {"red", "ff0000ff"},
                                           {"transparent", "00000000"},
                                           {"#fc3", "ffcc33ff"},
                                           {"#FC38", "ffcc3388"},
                                           {"#c0804020", "c0804020"},
                                           {"rgba(1, 2, 3, .5)", "01020380"},
                                           {"rgb(100% 0 300 / 20%)", "ff00ff33"},
                                           {"hsl(120, 100%, 25%)", "008000ff"},
                                           {"hsl(-0.25turn 100% 50%)", "8000ffff"},
                                           {"hwb(0 20% 20%)", "cc3333ff"},
                                           {"lab(54.29 80.8 69.89)", "ff0000ff"},
                                           {"lch(29.57% 131.2 301.36)", "0000ffff"},
                                           {"oklch(62.8% 0.2577 29.23)", "ff0000ff"},
                                           {"oklab(1 0 0)", "ffffffff"}};
    for (int i = 0; i < PL_COUNT(cases); i++) {
        pl_rgba c = {0};
        assert_true(pl_colour_parse(cases[i][0], &c));
        assert_string_equal(
            pl_format(test_arena(), "%02x%02x%02x%02x", c.red, c.green, c.blue, c.alpha),
            cases[i][1]);
    }
}

TEST(refuses_what_is_no_colour) {
    static const char *const texts[] = {"",          "notacolour",   "ed",
                                        "#12",       "#ggg",         "rgb(1, 2)",
                                        "rgb(1 2 3", "rgb(1 2 3);x", "rgb(nan 0 0)"};
    for (int i = 0; i < PL_COUNT(texts); i++)
        assert_false(pl_colour_parse(texts[i], &(pl_rgba){0}));
}

RUN_TESTS(T(reads_every_notation), T(refuses_what_is_no_colour))
