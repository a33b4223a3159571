#include "engine/new_files.h"

#include "content/writer.h"

#include <stdlib.h>
#include <string.h>

// Names are ordered as text, so a number must be as wide as those before it. Where that cannot be,
// the new names continue the last one.
const char *pl_appended_path(pl_arena *arena, const pl_game *game, const char *folder,
                             const char *id, int place, int count) {
    pl_file_range files = pl_files_under(&game->files, folder);
    const char *last = "00";
    for (int i = 0; i < files.count; i++) {
        if (pl_path_is_data(files.items[i].path)) last = files.items[i].path + strlen(folder);
    }
    int width = (int)strspn(last, "0123456789");
    long number = width < 9 ? strtol(last, NULL, 10) : 0;
    if (width > 0 && width < 9 && (int)strlen(pl_format(arena, "%ld", number + count)) <= width) {
        return pl_format(arena, "%s%0*ld-%s.jsonc", folder, width, number + 1 + place, id);
    }
    bool ends_number = width > 0 && pl_text_lower(arena, last)[width] < 'z';
    int kept = ends_number ? width : (int)strcspn(last, "./");
    if (count == 1) return pl_format(arena, "%s%.*sz-%s.jsonc", folder, kept, last, id);
    return pl_format(arena, "%s%.*sz%03d-%s.jsonc", folder, kept, last, place + 1, id);
}

void pl_add_file(pl_arena *arena, const pl_game *game, pl_new_file file, pl_edits *edits,
                 pl_rewrites *created) {
    if (!game->given.single) {
        const char *text = pl_format(arena, "%s\n", pl_text_trim(arena, file.text));
        *PL_PUSH(arena, *created) = (pl_rewrite){file.path, pl_bytes_of(text)};
        return;
    }
    pl_writer member = {.buf = {.arena = arena}, .pretty = true};
    if (pl_path_is_data(file.path)) {
        pl_write_raw(&member, file.path, file.text);
    } else {
        pl_write_text(&member, file.path, file.text);
    }
    pl_edit_insert(arena, edits, game->packed_files, member.buf.data, false);
}

pl_rewrites pl_add_files(pl_arena *arena, const pl_game *game, pl_new_files files) {
    pl_edits edits = {0};
    pl_rewrites created = {0};
    for (int i = 0; i < files.count; i++)
        pl_add_file(arena, game, files.items[i], &edits, &created);
    return game->given.single ? pl_edits_apply(arena, edits) : created;
}
