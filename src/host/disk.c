#include "host/host.h"

#include <stdlib.h>

bool pl_exists(const char *path) {
    return pl_system_entry(path, true).kind != PL_NO_ENTRY;
}

bool pl_is_folder(const char *path) {
    return pl_system_entry(path, true).kind == PL_FOLDER_ENTRY;
}

static const char *failure(pl_arena *arena, const char *path, const char *cause) {
    return cause ? pl_format(arena, "cannot read %s: %s", path, cause) : NULL;
}

const char *pl_list_folder(pl_arena *arena, const char *path, pl_texts *names) {
    *names = (pl_texts){0};
    const char *cause = pl_system_list(arena, path, names);
    if (names->count)
        qsort((void *)names->items, (size_t)names->count, sizeof(char *), pl_compare_texts);
    return failure(arena, path, cause);
}

const char *pl_read_file(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes) {
    const char *file = pl_text_is(path, "-") ? NULL : path;
    return failure(arena, path, pl_system_read(arena, file, most, bytes));
}
