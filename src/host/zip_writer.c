// No two zip libraries write the same headers, and a zip must be the same from the native program
// and the npm package. So only the compression is a library's.
#include "host/host.h"

#include <string.h>

enum { GZIP_HEADER = 10, GZIP_TRAILER = 8, CRC_SIZE = 4 };
enum { VERSION = 20, MADE_ON_UNIX = 3 << 8, UTF8_NAME = 1 << 11, STORED = 0, DEFLATED = 8 };
enum { FIRST_OF_JANUARY_1980 = 1 << 5 | 1, PLAIN_FILE = 0100644 };

static void add_number(pl_buf *out, size_t number, int bytes) {
    for (int i = 0; i < bytes; i++) pl_buf_char(out, (char)(number >> 8 * i));
}

// What an entry's local header and its row of the directory have in common.
static pl_bytes describe(pl_arena *arena, const pl_file *file, pl_bytes content, const char *crc) {
    pl_buf out = {.arena = arena};
    add_number(&out, VERSION, 2);
    add_number(&out, pl_is_utf8(pl_bytes_of(file->path)) ? UTF8_NAME : 0, 2);
    add_number(&out, content.size < file->bytes.size ? DEFLATED : STORED, 2);
    add_number(&out, 0, 2); // midnight
    add_number(&out, FIRST_OF_JANUARY_1980, 2);
    pl_buf_add(&out, crc, CRC_SIZE);
    add_number(&out, content.size, 4);
    add_number(&out, file->bytes.size, 4);
    add_number(&out, strlen(file->path), 2);
    add_number(&out, 0, 2); // no extra field
    return pl_buf_bytes(&out);
}

static void add_entry(pl_buf *zip, pl_buf *directory, const pl_file *file) {
    pl_arena scratch = {0};
    // A gzip holds both things that an entry needs: the deflated bytes, and then their CRC.
    pl_bytes gzip = pl_system_gzip(&scratch, file->bytes);
    pl_bytes deflated = {gzip.data + GZIP_HEADER, gzip.size - GZIP_HEADER - GZIP_TRAILER};
    pl_bytes content = deflated.size < file->bytes.size ? deflated : file->bytes;
    pl_bytes description = describe(&scratch, file, content, deflated.data + deflated.size);

    pl_buf_text(directory, "PK\1\2");
    add_number(directory, MADE_ON_UNIX | VERSION, 2);
    pl_buf_add(directory, description.data, description.size);
    pl_buf_repeat(directory, 0, 6); // no comment, the first disk, no internal attributes
    add_number(directory, (size_t)PLAIN_FILE << 16, 4);
    add_number(directory, zip->size, 4);
    pl_buf_text(directory, file->path);

    pl_buf_text(zip, "PK\3\4");
    pl_buf_add(zip, description.data, description.size);
    pl_buf_text(zip, file->path);
    pl_buf_add(zip, content.data, content.size);
    pl_arena_free(&scratch);
}

// A game's limits keep it far from the 65,535 files and 4 GiB that would need zip64.
pl_bytes pl_host_zip(pl_arena *arena, const pl_files *files) {
    pl_buf zip = {.arena = arena}, directory = {.arena = arena};
    for (int i = 0; i < files->list.count; i++) add_entry(&zip, &directory, &files->list.items[i]);
    size_t directory_start = zip.size;
    pl_buf_add(&zip, pl_buf_string(&directory), directory.size);
    pl_buf_text(&zip, "PK\5\6");
    add_number(&zip, 0, 4);                         // the first disk
    add_number(&zip, (size_t)files->list.count, 2); // on this disk
    add_number(&zip, (size_t)files->list.count, 2);
    add_number(&zip, directory.size, 4);
    add_number(&zip, directory_start, 4);
    add_number(&zip, 0, 2); // no comment
    return pl_buf_bytes(&zip);
}
