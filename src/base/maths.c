// Series over a reduced range, in plain arithmetic only.
#include "base/maths.h"

#include <math.h>
#include <stdbool.h>

// ln 2 and π/2, each split so that a whole multiple of the first part is exact.
static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
static const double QUARTER_TURN_HIGH = 0x1.921fb544p0, QUARTER_TURN_LOW = 0x1.0b4611a626331p-34;

double pl_exp(double x) {
    if (isnan(x)) return x;
    if (x > 709.78) return INFINITY;
    if (x < -745) return 0;
    double doublings = floor(x / LN2_HIGH + 0.5);
    double rest = (x - doublings * LN2_HIGH) - doublings * LN2_LOW;
    double sum = 1;
#pragma GCC unroll 14
    for (int n = 14; n >= 1; n--) sum = 1 + sum * rest * (1.0 / n);
    return ldexp(sum, (int)doublings);
}

double pl_log(double x) {
    if (!(x > 0)) return x == 0 ? -INFINITY : NAN;
    if (isinf(x)) return x;
    int doublings;
    double rest = frexp(x, &doublings);
    if (rest < 0.7071067811865476) {
        rest *= 2;
        doublings--;
    }
    double t = (rest - 1) / (rest + 1), sum = 0;
#pragma GCC unroll 12
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n + sum * (t * t);
    return doublings * LN2_HIGH + (2 * t * sum + doublings * LN2_LOW);
}

double pl_pow_int(double base, int64_t exponent) {
    double result = 1;
    for (uint64_t left = exponent < 0 ? -(uint64_t)exponent : (uint64_t)exponent; left;
         left >>= 1) {
        if (left & 1) result *= base;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

double pl_pow(double base, double exponent) {
    if (fabs(exponent) <= 1024 && exponent == floor(exponent)) {
        return pl_pow_int(base, (int64_t)exponent);
    }
    if (base == 1) return 1;
    return pl_exp(exponent * pl_log(base));
}

static double sine_after_quarters(double radians, int quarters_added) {
    if (!isfinite(radians)) return NAN;
    if (fabs(radians) > 1e6) radians = fmod(radians, 2 * PL_PI);
    double quarters = floor(radians * (2 / PL_PI) + 0.5);
    double x = (radians - quarters * QUARTER_TURN_HIGH) - quarters * QUARTER_TURN_LOW;
    int quarter = ((int)quarters + quarters_added) & 3;
    double square = x * x, sum = 1;
    if (quarter & 1) {
#pragma GCC unroll 8
        for (int n = 16; n >= 2; n -= 2) sum = 1 - sum * square * (1.0 / (n * (n - 1)));
    } else {
#pragma GCC unroll 8
        for (int n = 16; n >= 2; n -= 2) sum = 1 - sum * square * (1.0 / (n * (n + 1)));
        sum *= x;
    }
    return quarter & 2 ? -sum : sum;
}

double pl_sin(double radians) {
    return sine_after_quarters(radians, 0);
}

double pl_cos(double radians) {
    return sine_after_quarters(radians, 1);
}

// For a slope from 0 to 1. Halving the angle twice makes the series short.
static double arc_tangent(double slope) {
    for (int i = 0; i < 2; i++) slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
#pragma GCC unroll 12
    for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - sum * (slope * slope);
    return 4 * slope * sum;
}

double pl_atan2(double y, double x) {
    if (x == 0 && y == 0) return 0;
    bool steep = fabs(y) > fabs(x);
    double angle = steep ? PL_PI / 2 - arc_tangent(fabs(x / y)) : arc_tangent(fabs(y / x));
    if (x < 0) angle = PL_PI - angle;
    return y < 0 ? -angle : angle;
}
