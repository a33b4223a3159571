// A theme of no more than one of these palettes and an accent tints the kit's own hills, and
// follows the player's choice of light or dark. Games were written for that before themes had
// backdrops.
#include "kits/idle/content/content.h"

const char *const idle_palettes[] = {"meadow", "ember", "ocean", "frost", "dusk",
                                     "sand",   "candy", "slate", NULL};

idle_theme idle_take_tint(pl_arena *arena, pl_game_info *info) {
    const pl_written_theme *written = &info->theme.written;
    idle_theme tint = {.palette = "", .accent = ""};
    if (!written->json || *written->font || *written->backdrop || written->colours.count ||
        written->colors.count) {
        return tint;
    }
    const char *palette = pl_text_lower(arena, written->palette);
    if (pl_text_index(idle_palettes, palette) >= 0) {
        tint.palette = palette;
    } else if (info->theme.backdrop.picture) {
        return tint;
    }
    pl_rgb accent;
    if (pl_rgb_parse(arena, written->accent, &accent)) tint.accent = pl_rgb_text(arena, accent);
    info->theme = (pl_theme){0};
    return tint;
}
