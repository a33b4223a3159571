#include "content/picture.h"

#include "content/files.h"
#include "content/svg.h"

#include <string.h>

const char *pl_media_type(const char *path) {
    static const char *const types[][2] = {
        {".svg", "image/svg+xml"}, {".png", "image/png"},   {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},   {".webp", "image/webp"}, {".gif", "image/gif"},
        {".jfif", "image/jpeg"},   {".jpe", "image/jpeg"},  {".pjpeg", "image/jpeg"},
        {".apng", "image/png"},    {".mp3", "audio/mpeg"},  {".ogg", "audio/ogg"},
        {".oga", "audio/ogg"},     {".opus", "audio/ogg"},  {".wav", "audio/wav"},
        {".m4a", "audio/mp4"},     {".aac", "audio/aac"},   {".flac", "audio/flac"},
        {".webm", "audio/webm"},
    };
    for (int i = 0; i < PL_COUNT(types); i++) {
        if (pl_text_ends(path, types[i][0])) return types[i][1];
    }
    return NULL;
}

static bool is_foreign_picture(const char *path) {
    static const char *const extensions[] = {".heic", ".heif", ".avif", ".bmp", ".tif",
                                             ".tiff", ".psd",  ".ico",  ".jxl", ".svgz"};
    for (int i = 0; i < PL_COUNT(extensions); i++) {
        if (pl_text_ends(path, extensions[i])) return true;
    }
    return false;
}

static bool has_at(pl_bytes bytes, size_t at, const char *mark) {
    return bytes.size >= at + strlen(mark) && memcmp(bytes.data + at, mark, strlen(mark)) == 0;
}

// These give 0 past the end.
static uint32_t big(pl_bytes bytes, size_t at, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size && at + size <= bytes.size; i++) {
        value = value << 8 | (uint8_t)bytes.data[at + i];
    }
    return value;
}

static uint32_t little(pl_bytes bytes, size_t at, size_t size) {
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++) value |= big(bytes, at + i, 1) << (8 * i);
    return value;
}

static void set_size(pl_picture_info *info, const char *mime, uint32_t width, uint32_t height) {
    *info = (pl_picture_info){.mime = mime, .width = width, .height = height};
    if (!width || !height) info->fault = "it is cut off or damaged";
}

// Whether the EXIF data says that the picture is shown a quarter turn from how it is stored.
static bool is_on_its_side(pl_bytes exif) {
    enum { ORIENTATION = 0x112, ENTRY_SIZE = 12 };
    uint32_t (*read)(pl_bytes, size_t, size_t) = has_at(exif, 0, "II") ? little : big;
    size_t directory = read(exif, 4, 4);
    if (directory >= exif.size) return false;
    size_t end = PL_MIN(exif.size, directory + 2 + (size_t)read(exif, directory, 2) * ENTRY_SIZE);
    for (size_t at = directory + 2; at < end; at += ENTRY_SIZE) {
        if (read(exif, at, 2) != ORIENTATION) continue;
        uint32_t orientation = read(exif, at + 8, 2);
        return orientation >= 5 && orientation <= 8;
    }
    return false;
}

static void scan_png(pl_bytes bytes, pl_picture_info *info) {
    enum { CHUNK_FRAME = 12 };
    bool is_turned = false;
    for (size_t at = 8; at + CHUNK_FRAME <= bytes.size && !has_at(bytes, at + 4, "IDAT");) {
        size_t size = big(bytes, at, 4);
        if (size > bytes.size - at - CHUNK_FRAME) break;
        if (has_at(bytes, at + 4, "eXIf"))
            is_turned = is_on_its_side((pl_bytes){bytes.data + at + 8, size});
        at += CHUNK_FRAME + size;
    }
    uint32_t width = big(bytes, 16, 4), height = big(bytes, 20, 4);
    set_size(info, "image/png", is_turned ? height : width, is_turned ? width : height);
}

static void scan_jpeg(pl_bytes bytes, pl_picture_info *info) {
    enum { APP1 = 0xe1, START_OF_SCAN = 0xda };
    bool is_turned = false;
    for (size_t at = 2; at + 4 <= bytes.size;) {
        uint32_t marker = big(bytes, at + 1, 1), size = big(bytes, at + 2, 2);
        // Decoders skip padding between segments, and markers that have no segment.
        if (big(bytes, at, 1) != 0xff || marker <= 1 || marker == 0xff ||
            (marker >= 0xd0 && marker <= 0xd8)) {
            at++;
            continue;
        }
        if (marker == START_OF_SCAN) break;
        if (marker == APP1 && size >= 8 && at + 2 + size <= bytes.size &&
            has_at(bytes, at + 4, "Exif")) {
            is_turned |= is_on_its_side((pl_bytes){bytes.data + at + 10, size - 8});
        }
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            uint32_t width = big(bytes, at + 7, 2), height = big(bytes, at + 5, 2);
            set_size(info, "image/jpeg", is_turned ? height : width, is_turned ? width : height);
            return;
        }
        at += 2 + size;
    }
    set_size(info, "image/jpeg", 0, 0);
}

static void scan_webp(pl_bytes bytes, pl_picture_info *info) {
    uint32_t width = 0, height = 0;
    if (has_at(bytes, 12, "VP8X") && bytes.size >= 30) {
        width = little(bytes, 24, 3) + 1;
        height = little(bytes, 27, 3) + 1;
    } else if (has_at(bytes, 12, "VP8L") && bytes.size >= 25) {
        width = (little(bytes, 21, 4) & 0x3fff) + 1;
        height = (little(bytes, 21, 4) >> 14 & 0x3fff) + 1;
    } else if (has_at(bytes, 12, "VP8 ")) {
        width = little(bytes, 26, 2) & 0x3fff;
        height = little(bytes, 28, 2) & 0x3fff;
    }
    set_size(info, "image/webp", width, height);
}

pl_picture_info pl_picture_scan(pl_arena *arena, const char *path, pl_bytes bytes) {
    pl_picture_info info = {0};
    if (has_at(bytes, 0, "\x89PNG")) {
        scan_png(bytes, &info);
    } else if (has_at(bytes, 0, "GIF8")) {
        set_size(&info, "image/gif", little(bytes, 6, 2), little(bytes, 8, 2));
    } else if (has_at(bytes, 0, "\xff\xd8\xff")) {
        scan_jpeg(bytes, &info);
    } else if (has_at(bytes, 0, "RIFF") && has_at(bytes, 8, "WEBP")) {
        scan_webp(bytes, &info);
    } else if (has_at(bytes, 4, "ftyphe") || has_at(bytes, 4, "ftypmif1")) {
        info.fault = "it is a HEIC photo, which most browsers do not show; export it as JPEG";
    } else if (pl_text_ends(path, ".svg")) {
        pl_svg_scan(arena, pl_source_decode(arena, path, bytes), &info);
    } else if (is_foreign_picture(path)) {
        info.fault = pl_format(arena, "a game cannot hold a %s picture; export it as JPEG or PNG",
                               pl_path_extension(path));
    } else if (bytes.size == 0 && pl_media_type(path)) {
        info.fault = "it is empty";
    } else {
        info.fault = "it is not an SVG, PNG, JPEG, WebP or GIF picture";
    }
    if (info.fault && !info.damage) info.damage = PL_PICTURE_UNDRAWABLE;
    return info;
}
