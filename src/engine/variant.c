// The name is "DRAWING|#from#to#from#to|INSET", which web/player/assets.ts reads.
#include "engine/variant.h"

#include <string.h>

const char *pl_variant(pl_arena *arena, const char *drawing, const pl_recolouring *colours,
                       int count, const char *inset) {
    pl_buf name = {.arena = arena};
    pl_buf_format(&name, "%s|", drawing);
    for (int i = 0; i < count; i++)
        pl_buf_format(&name, "%s%s", pl_rgb_text(arena, colours[i].from),
                      pl_rgb_text(arena, colours[i].to));
    if (inset) pl_buf_format(&name, "|%s", inset);
    return pl_buf_string(&name);
}

static const char *end_of_drawing(const char *name) {
    return name && pl_text_starts(name, "kit:") ? strchr(name, '|') : NULL;
}

const char *pl_variant_drawing(pl_arena *arena, const char *name) {
    const char *end = end_of_drawing(name);
    return end ? pl_text_slice(arena, name, (size_t)(end - name)) : name;
}

const char *pl_variant_inset(const char *name) {
    const char *end = end_of_drawing(name);
    end = end ? strchr(end + 1, '|') : NULL;
    return end ? end + 1 : NULL;
}
