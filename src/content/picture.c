#include "content/picture.h"

#include "content/files.h"
#include "content/svg.h"

#include <string.h>

const char *pl_media_type(const char *path) {
    static const char *const types[][2] = {
        {".svg", "image/svg+xml"}, {".png", "image/png"},   {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},   {".webp", "image/webp"}, {".gif", "image/gif"},
        {".mp3", "audio/mpeg"},    {".ogg", "audio/ogg"},   {".oga", "audio/ogg"},
        {".opus", "audio/ogg"},    {".wav", "audio/wav"},   {".m4a", "audio/mp4"},
        {".aac", "audio/aac"},     {".flac", "audio/flac"}, {".webm", "audio/webm"},
    };
    for (int i = 0; i < PL_COUNT(types); i++) {
        if (pl_text_ends(path, types[i][0])) return types[i][1];
    }
    return NULL;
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

static void scan_jpeg(pl_bytes bytes, pl_picture_info *info) {
    size_t at = 2;
    while (big(bytes, at, 1) == 0xff) {
        uint32_t marker = big(bytes, at + 1, 1);
        bool is_frame =
            (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (is_frame) {
            set_size(info, "image/jpeg", big(bytes, at + 7, 2), big(bytes, at + 5, 2));
            return;
        }
        at += marker == 0xff ? 1 : 2 + big(bytes, at + 2, 2);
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
        set_size(&info, "image/png", big(bytes, 16, 4), big(bytes, 20, 4));
    } else if (has_at(bytes, 0, "GIF8")) {
        set_size(&info, "image/gif", little(bytes, 6, 2), little(bytes, 8, 2));
    } else if (has_at(bytes, 0, "\xff\xd8\xff")) {
        scan_jpeg(bytes, &info);
    } else if (has_at(bytes, 0, "RIFF") && has_at(bytes, 8, "WEBP")) {
        scan_webp(bytes, &info);
    } else if (pl_text_ends(path, ".svg")) {
        pl_svg_scan(arena, pl_source_decode(arena, path, bytes), &info);
    } else {
        info.fault =
            bytes.size ? "it is not an SVG, PNG, JPEG, WebP or GIF picture" : "it is empty";
    }
    return info;
}
