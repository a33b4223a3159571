// The tuned path for boards of up to 8 by 15, in plain C.
#define HEIGHT 16
#define ENGINE m3_wide_portable_engine
#define ENGINE_NAME "portable"
#include "kits/match3/tuned/engine_body.h"
