#include "base/platform.h"

#include <errno.h>
#include <expat.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

pl_bytes pl_platform_decode(pl_arena *arena, const char *encoding, pl_bytes bytes) {
    bool is_utf16 = pl_text_starts(encoding, "UTF-16");
    size_t left = bytes.size, room = bytes.size * 3;
    char *from = (char *)bytes.data, *text = pl_alloc(arena, room + 1, 1), *to = text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) pl_out_of_memory();
    // What iconv refuses becomes what a browser makes of it, so that the page reads the same.
    while (iconv(converter, &from, &left, &to, &room) == (size_t)-1 && errno == EILSEQ) {
        size_t size =
            (size_t)utf8proc_encode_char(is_utf16 ? 0xfffd : (uint8_t)*from, (uint8_t *)to);
        to += size;
        room -= size;
        from += is_utf16 ? 2 : 1;
        left -= is_utf16 ? 2 : 1;
    }
    iconv_close(converter);
    return (pl_bytes){text, (size_t)(to - text)};
}

const char *pl_platform_normalize(pl_arena *arena, const char *text, pl_unicode_form form) {
    static const utf8proc_option_t options[] = {
        [PL_COMPOSED] = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE,
        [PL_DECOMPOSED] = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_DECOMPOSE,
        [PL_CASE_FOLDED] =
            UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD};
    const uint8_t *bytes = (const uint8_t *)text;
    utf8proc_ssize_t count = utf8proc_decompose(bytes, 0, NULL, 0, options[form]);
    if (count < 0) return text;
    int32_t *buffer = PL_NEW(arena, int32_t, count + 1);
    utf8proc_decompose(bytes, 0, buffer, count, options[form]);
    return utf8proc_reencode(buffer, count, options[form]) < 0 ? text : (const char *)buffer;
}

// Expat allocates from an arena, so that a request's memory budget covers it. Its allocator takes
// no context.
enum { MAX_XML_MEMORY = 256 << 20, SIZE_HEADER = 16 };
static _Thread_local pl_arena *xml_arena;

static void *xml_malloc(size_t size) {
    if (xml_arena->reserved + size > MAX_XML_MEMORY) return NULL;
    char *block = pl_alloc(xml_arena, SIZE_HEADER + size, 1);
    memcpy(block, &size, sizeof size);
    return block + SIZE_HEADER;
}

static void *xml_realloc(void *old, size_t size) {
    void *grown = xml_malloc(size);
    if (!old || !grown) return grown;
    size_t old_size;
    memcpy(&old_size, (char *)old - SIZE_HEADER, sizeof old_size);
    return memcpy(grown, old, PL_MIN(old_size, size));
}

static void xml_free(void *block) {
    (void)block;
}

typedef struct {
    XML_Parser parser;
    const pl_xml_handler *handler;
    bool stopped;
} xml_parse;

static void on_open(void *context, const char *name, const char **attributes) {
    xml_parse *parse = context;
    size_t start = (size_t)XML_GetCurrentByteIndex(parse->parser);
    if (parse->handler->open(parse->handler->context, name, attributes, start)) return;
    parse->stopped = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

static void on_close(void *context, const char *name) {
    (void)name;
    const xml_parse *parse = context;
    size_t end = (size_t)XML_GetCurrentByteIndex(parse->parser) +
                 (size_t)XML_GetCurrentByteCount(parse->parser);
    if (!parse->stopped) parse->handler->close(parse->handler->context, end);
}

static bool is_structural(enum XML_Error code) {
    return code == XML_ERROR_TAG_MISMATCH || code == XML_ERROR_NO_ELEMENTS ||
           code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_JUNK_AFTER_DOC_ELEMENT;
}

pl_xml_error pl_platform_parse_xml(pl_arena *arena, pl_bytes text, const pl_xml_handler *handler) {
    (void)arena;
    static const XML_Memory_Handling_Suite memory = {xml_malloc, xml_realloc, xml_free};
    pl_arena scratch = {0};
    xml_arena = &scratch;
    xml_parse parse = {.parser = XML_ParserCreate_MM("UTF-8", &memory, NULL), .handler = handler};
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_open, on_close);
    pl_xml_error error = {0};
    if (XML_Parse(parse.parser, text.data, (int)text.size, XML_TRUE) != XML_STATUS_OK &&
        !parse.stopped) {
        enum XML_Error code = XML_GetErrorCode(parse.parser);
        error = (pl_xml_error){.message = XML_ErrorString(code),
                               .offset = (size_t)PL_MAX(XML_GetCurrentByteIndex(parse.parser), 0),
                               .is_structural = is_structural(code)};
    }
    xml_arena = NULL;
    pl_arena_free(&scratch);
    return error;
}

uint32_t pl_platform_capital(uint32_t codepoint) {
    return (uint32_t)utf8proc_toupper((utf8proc_int32_t)codepoint);
}
