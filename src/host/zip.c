// Games from bytes in memory, which may be a zip; and back into one.
#include "host/host.h"

#include <string.h>
#include <sys/stat.h>
#include <zip.h>

static bool report_damage(pl_problems *problems, const char *cause) {
    pl_error(problems, "bad-zip", pl_at(NULL), "this zip cannot be unpacked: %s", cause);
    pl_fix(problems, "zip the game's folder again, without a password");
    return false;
}

static bool is_link(zip_t *archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16);
}

// The sizes that the zip declares are judged first, so that a bomb is refused before any unpacking.
static bool admit_all(zip_t *archive, zip_uint64_t count, pl_problems *problems) {
    pl_files tally = {0};
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(archive, i, 0, &entry) != 0)
            return report_damage(problems, zip_strerror(archive));
        bool is_skipped = pl_text_ends(entry.name, "/") || pl_path_is_clutter(entry.name);
        pl_files none = {0};
        if (!pl_files_admit(is_skipped ? &none : &tally, entry.name, is_skipped ? 0 : entry.size,
                            problems))
            return false;
        if (is_skipped) continue;
        if (is_link(archive, i)) {
            pl_error(problems, "path-escapes", pl_at(NULL),
                     "\"%s\" is a link, which may leave the game's folder", entry.name);
            pl_fix(problems, "put a copy of what it points to in its place");
            return false;
        }
        tally.list.count++;
        tally.total_bytes += entry.size;
    }
    return true;
}

static void close_entry(void *file) {
    zip_fclose(file);
}

static void discard_archive(void *archive) {
    zip_discard(archive);
}

static bool unpack_entry(zip_t *archive, zip_uint64_t index, pl_files *files,
                         pl_problems *problems) {
    zip_stat_t entry;
    zip_stat_index(archive, index, 0, &entry);
    if (pl_text_ends(entry.name, "/") || pl_path_is_clutter(entry.name)) return true;
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file) return report_damage(problems, zip_strerror(archive));
    pl_cleanup cleanup = {close_entry, file};
    pl_cleanup_push(&cleanup);
    char *data = pl_alloc(files->arena, entry.size + 1, 1), extra;
    pl_cleanup_pop(&cleanup);
    bool is_whole = zip_fread(file, data, entry.size) == (zip_int64_t)entry.size &&
                    zip_fread(file, &extra, 1) == 0;
    zip_fclose(file);
    if (!is_whole) {
        return report_damage(problems,
                             pl_format(files->arena,
                                       "\"%s\" is damaged, or past the size that it declares",
                                       entry.name));
    }
    return pl_files_add(files, entry.name, (pl_bytes){data, entry.size}, problems);
}

static void unpack(pl_bytes bytes, pl_files *files, pl_problems *problems) {
    if (bytes.size > PL_MAX_GAME_BYTES && !pl_files_admit(files, files->name, bytes.size, problems))
        return;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, 0, &error);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!archive) {
        bool is_cut = zip_error_code_zip(&error) == ZIP_ER_NOZIP;
        report_damage(problems, is_cut ? "it is cut off or damaged" : zip_error_strerror(&error));
        zip_source_free(source);
    } else {
        pl_cleanup cleanup = {discard_archive, archive};
        pl_cleanup_push(&cleanup);
        zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(archive, 0);
        bool goes_on = admit_all(archive, count, problems);
        for (zip_uint64_t i = 0; goes_on && i < count; i++)
            goes_on = unpack_entry(archive, i, files, problems);
        pl_cleanup_pop(&cleanup);
        zip_discard(archive);
    }
    zip_error_fini(&error);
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

pl_bytes pl_host_zip(pl_arena *arena, const pl_files *files) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive) pl_out_of_memory();
    zip_source_keep(memory);
    for (int i = 0; i < files->list.count; i++) {
        const pl_file *file = &files->list.items[i];
        zip_source_t *content = zip_source_buffer(archive, file->bytes.data, file->bytes.size, 0);
        zip_int64_t index = zip_file_add(archive, file->path, content, ZIP_FL_OVERWRITE);
        // One date for all (1 January 1980), so that the same files make the same zip.
        if (index >= 0)
            zip_file_set_dostime(archive, (zip_uint64_t)index, 0, 1 << 5 | 1, 0);
        else
            zip_source_free(content);
    }
    if (zip_close(archive) != 0) pl_out_of_memory();
    pl_buf out = {.arena = arena};
    if (zip_source_open(memory) == 0) {
        char piece[1 << 14];
        for (zip_int64_t size; (size = zip_source_read(memory, piece, sizeof piece)) > 0;)
            pl_buf_add(&out, piece, (size_t)size);
        zip_source_close(memory);
    }
    zip_source_free(memory);
    return pl_buf_bytes(&out);
}
