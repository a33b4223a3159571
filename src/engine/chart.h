// Charts as data, drawn as SVG for reports and pages.
#pragma once

#include "base/text.h"

typedef enum { PL_CHART_LINES, PL_CHART_BARS, PL_CHART_HEAT } pl_chart_type;

typedef struct {
    const char *name;
    const double *x; // NULL: 0, 1, 2, …
    const double *y;
    int count;
} pl_series;

typedef struct {
    const char *label;
    double value;
} pl_chart_mark;

typedef struct {
    pl_chart_type type;
    const char *title, *x_label, *y_label;
    // A heat map has one series: `columns` shares (0 to 1) a row, and below 0 for no cell.
    const pl_series *series;
    int series_count;
    int columns;
    const char *const *categories; // bars: a name for each value
    bool x_is_seconds, y_is_share, y_is_logarithmic;
    double band_low, band_high; // a shaded range of y, if they differ
    const pl_chart_mark *marks; // labelled lines across x
    int mark_count;
    const struct pl_catalogue *catalogue; // whose language its numbers are in; NULL for English
} pl_chart;

// An <svg> element with every text escaped. It draws its text and axes in `currentColor`.
void pl_chart_svg(const pl_chart *chart, pl_buf *out);
