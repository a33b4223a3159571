// Games from bytes in memory, which may be a zip.
#include "host/host.h"

#include <string.h>

static bool report_damage(pl_problems *problems, const char *cause) {
    pl_error(problems, "bad-zip", pl_at(NULL), "this zip cannot be unpacked: %s", cause);
    pl_fix(problems, "zip the game's folder again, without a password");
    return false;
}

static bool is_skipped(const pl_archive_entry *entry) {
    return pl_text_ends(entry->name, "/") || pl_path_is_clutter(entry->name);
}

// The sizes that the zip declares are judged first, so that a bomb is refused before any unpacking.
static bool admit_all(pl_archive *archive, int count, pl_problems *problems) {
    pl_files tally = {0};
    for (int i = 0; i < count; i++) {
        pl_archive_entry entry;
        const char *cause = pl_system_archive_entry(problems->arena, archive, i, &entry);
        if (cause) return report_damage(problems, cause);
        if (is_skipped(&entry)) {
            if (!pl_files_admit(&(pl_files){0}, entry.name, 0, problems)) return false;
            continue;
        }
        size_t size = (size_t)PL_MIN(entry.size, SIZE_MAX);
        if (!pl_files_admit(&tally, entry.name, size, problems)) return false;
        if (entry.is_link) {
            pl_error(problems, "path-escapes", pl_at(NULL),
                     "\"%s\" is a link, which may leave the game's folder", entry.name);
            pl_fix(problems, "put a copy of what it points to in its place");
            return false;
        }
        tally.list.count++;
        tally.total_bytes += size;
    }
    return true;
}

static bool unpack_entry(pl_archive *archive, int index, pl_files *files, pl_problems *problems) {
    pl_archive_entry entry;
    pl_system_archive_entry(files->arena, archive, index, &entry);
    if (is_skipped(&entry)) return true;
    size_t size = (size_t)entry.size;
    char *data = pl_alloc(files->arena, size + 1, 1);
    bool is_whole = false;
    const char *cause = pl_system_extract(files->arena, archive, index, data, size, &is_whole);
    if (!cause && !is_whole) {
        cause = pl_format(files->arena, "\"%s\" is damaged, or past the size that it declares",
                          entry.name);
    }
    if (cause) return report_damage(problems, cause);
    return pl_files_add(files, entry.name, (pl_bytes){data, size}, problems);
}

static void unpack(pl_bytes bytes, pl_files *files, pl_problems *problems) {
    if (bytes.size > PL_MAX_GAME_BYTES && !pl_files_admit(files, files->name, bytes.size, problems))
        return;
    pl_archive *archive;
    int count;
    const char *cause = pl_system_open_archive(files->arena, bytes, &archive, &count);
    if (cause) {
        report_damage(problems, cause);
        return;
    }
    pl_cleanup cleanup = {pl_system_close_archive, archive};
    pl_cleanup_push(&cleanup);
    bool goes_on = admit_all(archive, count, problems);
    for (int i = 0; goes_on && i < count; i++) goes_on = unpack_entry(archive, i, files, problems);
    pl_cleanup_pop(&cleanup);
    pl_system_close_archive(archive);
}

pl_game *pl_host_open_bytes(pl_arena *arena, const char *name, pl_bytes bytes,
                            const pl_load_options *options) {
    bool is_zip = bytes.size >= 4 &&
                  (memcmp(bytes.data, "PK\3\4", 4) == 0 || memcmp(bytes.data, "PK\5\6", 4) == 0);
    pl_files files = {arena, name, .single = !is_zip};
    pl_problems problems = {.arena = arena};
    if (is_zip) {
        unpack(bytes, &files, &problems);
    } else {
        pl_files_add(&files, name, bytes, &problems);
    }
    pl_files_finish(&files);
    return pl_game_load(arena, &files, &problems, options);
}
