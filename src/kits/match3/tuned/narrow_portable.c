// The tuned path for boards of up to 8 by 8, in plain C.
#define HEIGHT 8
#define ENGINE m3_narrow_portable_engine
#define ENGINE_NAME "portable"
#include "kits/match3/tuned/engine_body.h"
