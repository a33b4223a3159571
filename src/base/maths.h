// Maths that gives the same bits natively and in WebAssembly, which libm's does not. Rules may also
// use sqrt, floor, ceil, round, fabs, fmod, frexp and ldexp from <math.h>: those are exact.
#pragma once

#include <stdint.h>

#define PL_PI 3.14159265358979323846

double pl_exp(double x);
double pl_log(double x);
double pl_pow(double base, double exponent); // base >= 0
double pl_pow_int(double base, int64_t exponent);
double pl_sin(double radians);
double pl_cos(double radians);
double pl_atan2(double y, double x);
