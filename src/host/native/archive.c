#include "host/system.h"

#include <sys/stat.h>
#include <zip.h>
#include <zlib.h>

const char *pl_system_open_archive(pl_arena *arena, pl_bytes bytes, pl_archive **archive,
                                   int *count) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(bytes.data, bytes.size, 0, &error);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    char cause[200] = "it is cut off or damaged";
    if (zip) {
        *archive = (pl_archive *)zip;
        *count = (int)zip_get_num_entries(zip, 0);
    } else {
        if (zip_error_code_zip(&error) != ZIP_ER_NOZIP)
            pl_text_copy_into(cause, sizeof cause, zip_error_strerror(&error));
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return zip ? NULL : pl_text_copy(arena, cause);
}

const char *pl_system_archive_entry(pl_arena *arena, pl_archive *archive, int index,
                                    pl_archive_entry *entry) {
    zip_t *zip = (zip_t *)archive;
    zip_stat_t status;
    if (zip_stat_index(zip, (zip_uint64_t)index, 0, &status) != 0)
        return pl_text_copy(arena, zip_strerror(zip));
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, (zip_uint64_t)index, 0, &system, &attributes);
    *entry = (pl_archive_entry){.size = status.size,
                                .name = status.name,
                                .is_link = system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16)};
    return NULL;
}

const char *pl_system_extract(pl_arena *arena, pl_archive *archive, int index, char *into,
                              size_t size, bool *is_whole) {
    zip_t *zip = (zip_t *)archive;
    zip_file_t *file = zip_fopen_index(zip, (zip_uint64_t)index, 0);
    if (!file) return pl_text_copy(arena, zip_strerror(zip));
    char extra;
    *is_whole = zip_fread(file, into, size) == (zip_int64_t)size && zip_fread(file, &extra, 1) == 0;
    zip_fclose(file);
    return NULL;
}

void pl_system_close_archive(void *archive) {
    zip_discard(archive);
}

pl_bytes pl_system_gzip(pl_arena *arena, pl_bytes bytes) {
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8, GZIP_WRAPPER = 18 };
    size_t room = compressBound(bytes.size) + GZIP_WRAPPER;
    char *packed = pl_alloc(arena, room, 1);
    z_stream stream = {.next_in = (Bytef *)bytes.data,
                       .avail_in = (uInt)bytes.size,
                       .next_out = (Bytef *)packed,
                       .avail_out = (uInt)room};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        pl_out_of_memory();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return (pl_bytes){packed, room - stream.avail_out};
}
