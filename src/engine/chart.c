#include "engine/chart.h"

#include "base/maths.h"
#include "engine/words.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 560, HEIGHT = 280, LEFT = 62, RIGHT = WIDTH - 20, TOP = 36, BOTTOM = HEIGHT - 44 };
enum { LEGEND_ROW = 20, LEGEND_COLUMNS = 4, MAX_POINTS = 400 };

static const char *const palette[] = {"#3b82d6", "#e8743b", "#19a979", "#c94f9b", "#c9a20a",
                                      "#8a63d2", "#13a4b4", "#d64545", "#7a9a2f", "#8c7b6b"};

typedef struct {
    double low, high, step;
    bool logarithmic;
} axis;

typedef struct {
    const pl_chart *chart;
    pl_buf *out;
    axis x, y;
    int longest; // series
} drawing;

static double scaled(const axis *a, double value) {
    if (!isfinite(value)) return 0;
    value = PL_CLAMP(value, -1e300, 1e300);
    return a->logarithmic ? pl_log(PL_MAX(value, 1)) / pl_log(10) : value;
}

static double along(const axis *a, double scaled_value) {
    return PL_CLAMP((scaled_value - a->low) / (a->high - a->low), 0, 1);
}

static double x_at(const drawing *d, double value) {
    return LEFT + along(&d->x, scaled(&d->x, value)) * (RIGHT - LEFT);
}

static double y_at(const drawing *d, double value) {
    return BOTTOM - along(&d->y, scaled(&d->y, value)) * (BOTTOM - TOP);
}

static void include(axis *a, double value) {
    a->low = PL_MIN(a->low, scaled(a, value));
    a->high = PL_MAX(a->high, scaled(a, value));
}

static void choose_step(axis *a, bool is_seconds, double least_step) {
    static const double clock_steps[] = {5,   15,   30,   60,   120,   300,   600,
                                         900, 1800, 3600, 7200, 21600, 43200, 86400};
    if (!(a->high - a->low > fabs(a->high) * 1e-9 + 1e-12)) a->high = a->low + 1 + fabs(a->low);
    double rough = (a->high - a->low) / 5.5;
    double power = pl_pow_int(10, (int64_t)floor(pl_log(rough) / pl_log(10)));
    a->step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    for (int i = PL_COUNT(clock_steps) - 1; is_seconds && rough > 2 && i >= 0; i--) {
        if (clock_steps[i] >= rough) a->step = clock_steps[i];
    }
    a->step = PL_MAX(a->step, least_step);
}

static void measure(drawing *d) {
    const pl_chart *chart = d->chart;
    d->x = (axis){INFINITY, -INFINITY};
    d->y = (axis){0, chart->y_is_share, .logarithmic = chart->y_is_logarithmic};
    bool x_is_whole = true;
    for (int s = 0; s < chart->series_count; s++) {
        const pl_series *series = &chart->series[s];
        d->longest = PL_MAX(d->longest, series->count);
        for (int i = 0; i < series->count; i++) {
            include(&d->x, series->x ? series->x[i] : i);
            include(&d->y, series->y[i]);
            x_is_whole &= !series->x || series->x[i] == floor(series->x[i]);
        }
    }
    for (int i = 0; i < chart->mark_count; i++) include(&d->x, chart->marks[i].value);
    if (d->x.low > d->x.high) include(&d->x, 0);
    include(&d->y, chart->band_high);
    choose_step(&d->x, chart->x_is_seconds, x_is_whole);
    choose_step(&d->y, false, chart->y_is_logarithmic);
    d->y.low = floor(d->y.low / d->y.step) * d->y.step;
    d->y.high = ceil(d->y.high / d->y.step - 1e-9) * d->y.step;
}

static void add_text(pl_buf *out, double x, double y, const char *attributes, const char *text) {
    if (pl_text_empty(text)) return;
    pl_buf_format(out, "<text x=\"%.1f\" y=\"%.1f\" %s>", x, y, attributes);
    pl_buf_html(out, text);
    pl_buf_text(out, "</text>");
}

static pl_words words_of(const drawing *d) {
    return (pl_words){d->out->arena, d->chart->catalogue};
}

static const char *y_text(const drawing *d, double value) {
    return d->chart->y_is_share ? pl_say_percent(words_of(d), value)
                                : pl_say_amount(words_of(d), value, PL_ROUND_NEAREST);
}

static void draw_frame(const drawing *d) {
    const pl_chart *chart = d->chart;
    if (chart->band_low != chart->band_high) {
        pl_buf_format(d->out, "<path d=\"M%d %.1fH%dV%.1fH%dz\" fill=\"#19a979\" opacity=\".16\"/>",
                      LEFT, y_at(d, chart->band_low), RIGHT, y_at(d, chart->band_high), LEFT);
    }
    for (int i = 0; i < 12 && d->y.low + i * d->y.step <= d->y.high + d->y.step / 2; i++) {
        double tick = d->y.low + i * d->y.step, y = BOTTOM - along(&d->y, tick) * (BOTTOM - TOP);
        pl_buf_format(d->out, "<path d=\"M%d %.1fH%d\" stroke=\"currentColor\" opacity=\"%s\"/>",
                      LEFT, y, RIGHT, tick == 0 ? ".5" : ".13");
        add_text(d->out, LEFT - 6, y + 4, "text-anchor=\"end\" opacity=\".8\"",
                 y_text(d, d->y.logarithmic ? pl_pow_int(10, (int64_t)tick) : tick));
    }
    add_text(d->out, (LEFT + RIGHT) / 2.0, HEIGHT - 8, "text-anchor=\"middle\" opacity=\".8\"",
             chart->x_label);
    add_text(d->out, RIGHT, 18, "text-anchor=\"end\" opacity=\".8\"", chart->y_label);
}

static void draw_series(const drawing *d, const pl_series *series, const char *colour) {
    int stride = series->count / MAX_POINTS + 1;
    pl_buf_format(
        d->out,
        "<path fill=\"none\" stroke=\"%s\" stroke-width=\"2.2\" stroke-linejoin=\"round\" "
        "stroke-linecap=\"round\" d=\"",
        colour);
    for (int i = 0; i < series->count; i++) {
        if (i % stride && i < series->count - 1) continue;
        pl_buf_format(d->out, "%c%.1f %.1f", i ? 'L' : 'M', x_at(d, series->x ? series->x[i] : i),
                      y_at(d, series->y[i]));
    }
    pl_buf_text(d->out, series->count == 1 ? "h1\"/>" : "\"/>");
}

static void draw_lines(const drawing *d) {
    const pl_chart *chart = d->chart;
    double first = ceil(d->x.low / d->x.step) * d->x.step;
    for (int i = 0; i < 12 && first + i * d->x.step <= d->x.high; i++) {
        double tick = first + i * d->x.step;
        add_text(d->out, x_at(d, tick), BOTTOM + 17, "text-anchor=\"middle\" opacity=\".8\"",
                 chart->x_is_seconds ? pl_say_duration(words_of(d), tick)
                                     : pl_say_amount(words_of(d), tick, PL_ROUND_NEAREST));
    }
    for (int s = 0; s < chart->series_count; s++)
        draw_series(d, &chart->series[s], palette[s % PL_COUNT(palette)]);
    for (int i = 0; i < chart->mark_count; i++) {
        double x = x_at(d, chart->marks[i].value);
        bool on_left = x > WIDTH * 0.7;
        pl_buf_format(d->out,
                      "<path d=\"M%.1f %dV%d\" stroke=\"currentColor\" stroke-dasharray=\"4 3\" "
                      "opacity=\".6\"/>",
                      x, TOP, BOTTOM);
        add_text(d->out, x + (on_left ? -4 : 4), TOP + 12 + i % 4 * 14,
                 on_left ? "text-anchor=\"end\"" : "", chart->marks[i].label);
    }
}

static void draw_bars(const drawing *d) {
    const pl_chart *chart = d->chart;
    double slot = (double)(RIGHT - LEFT) / PL_MAX(d->longest, 1), zero = y_at(d, 0);
    double width = PL_MIN(slot * 0.76 / PL_MAX(chart->series_count, 1), 56);
    int label_stride = (int)(28 / slot) + 1, longest_name = 0;
    for (int i = 0; chart->categories && i < d->longest && chart->categories[i]; i++)
        longest_name = PL_MAX(longest_name, (int)strlen(chart->categories[i]));
    for (int i = 0; i < d->longest; i++) {
        double middle = LEFT + slot * (i + 0.5);
        const pl_series *lead = chart->series;
        const char *name =
            chart->categories
                ? chart->categories[i]
                : pl_say_amount(words_of(d), lead->x && i < lead->count ? lead->x[i] : i,
                                PL_ROUND_NEAREST);
        for (int s = 0; s < chart->series_count; s++) {
            if (i >= chart->series[s].count) continue;
            double value = chart->series[s].y[i], y = y_at(d, value);
            pl_buf_format(d->out,
                          "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"2\" "
                          "fill=\"%s\"><title>",
                          middle + width * (s - chart->series_count / 2.0), PL_MIN(y, zero), width,
                          fabs(y - zero),
                          value < 0 && chart->series_count == 1 ? "#d64545"
                                                                : palette[s % PL_COUNT(palette)]);
            pl_buf_html(d->out, name);
            pl_buf_format(d->out, ": %s</title></rect>", y_text(d, value));
        }
        if (i % label_stride || !name) continue;
        int room = (int)(slot * label_stride / 6.2);
        bool staggered = chart->categories && room < PL_MIN(12, longest_name) && !chart->x_label;
        add_text(d->out, middle, BOTTOM + 17 + (staggered && i / label_stride % 2 ? 15 : 0),
                 "text-anchor=\"middle\" opacity=\".8\" font-size=\"11\"",
                 pl_text_clip(d->out->arena, name, staggered ? room * 2 - 1 : room));
    }
}

static void draw_heat(const pl_chart *chart, pl_buf *out) {
    if (chart->series_count < 1 || chart->columns < 1) return;
    const pl_series *cells = chart->series;
    int rows = (cells->count + chart->columns - 1) / chart->columns;
    double size =
        PL_MIN((double)(HEIGHT - TOP - 6) / PL_MAX(rows, 1), (WIDTH - 40.0) / chart->columns);
    for (int i = 0; i < cells->count; i++) {
        if (!(cells->y[i] >= 0)) continue;
        int row = i / chart->columns;
        double x = WIDTH / 2.0 + size * (i % chart->columns - chart->columns / 2.0),
               y = TOP + size * row;
        pl_buf_format(
            out,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"3\" fill=\"#e8543b\" "
            "fill-opacity=\"%.2f\" stroke=\"currentColor\" stroke-opacity=\".2\"/>",
            x + 1, y + 1, size * 0.93, size * 0.93, PL_MIN(cells->y[i], 1) * 0.9);
        if (size < 22 || cells->y[i] < 0.005) continue;
        add_text(out, x + size / 2, y + size / 2 + 4, "text-anchor=\"middle\" font-size=\"11\"",
                 pl_format(out->arena, "%.0f", PL_MIN(cells->y[i], 1) * 100));
    }
}

static void draw_legend(const pl_chart *chart, pl_buf *out) {
    for (int s = 0; s < chart->series_count; s++) {
        int x = 24 + s % LEGEND_COLUMNS * 132, y = HEIGHT + s / LEGEND_COLUMNS * LEGEND_ROW + 8;
        pl_buf_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"5\" fill=\"%s\"/>", x, y,
                      palette[s % PL_COUNT(palette)]);
        const char *name = chart->series[s].name;
        add_text(out, x + 10, y + 4, "", name ? pl_text_clip(out->arena, name, 18) : NULL);
    }
}

void pl_chart_svg(const pl_chart *chart, pl_buf *out) {
    int legend_rows =
        chart->series_count > 1 ? (chart->series_count + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS : 0;
    pl_buf_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" role=\"img\" "
                  "font-size=\"12\" "
                  "fill=\"currentColor\" aria-label=\"",
                  WIDTH, HEIGHT + legend_rows * LEGEND_ROW);
    pl_buf_html(out, chart->title);
    pl_buf_text(out, "\">");
    add_text(out, 8, 18, "font-size=\"14\" font-weight=\"700\"", chart->title);
    if (chart->type == PL_CHART_HEAT) {
        draw_heat(chart, out);
    } else {
        drawing d = {chart, out};
        measure(&d);
        draw_frame(&d);
        chart->type == PL_CHART_BARS ? draw_bars(&d) : draw_lines(&d);
    }
    if (legend_rows) draw_legend(chart, out);
    pl_buf_text(out, "</svg>");
}
