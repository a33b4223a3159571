#include "base/platform.h"

#include <string.h>
#include <wctype.h>

#define IMPORT(name) __attribute__((import_module("platform"), import_name(name)))

// `request` gives the size of its answer, and `take` copies the answer into memory.
IMPORT("request") size_t pl_import_request(const pl_bytes *service, const pl_bytes *input);
IMPORT("take") void pl_import_take(char *room);

static pl_bytes ask(pl_arena *arena, const char *service, pl_bytes input) {
    pl_bytes name = pl_bytes_of(service);
    size_t size = pl_import_request(&name, &input);
    char *answer = pl_alloc(arena, size + 1, 1);
    pl_import_take(answer);
    return (pl_bytes){answer, size};
}

pl_bytes pl_platform_decode(pl_arena *arena, const char *encoding, pl_bytes bytes) {
    return ask(arena, encoding, bytes);
}

const char *pl_platform_normalize(pl_arena *arena, const char *text, pl_unicode_form form) {
    static const char *const services[] = {
        [PL_COMPOSED] = "NFC", [PL_DECOMPOSED] = "NFD", [PL_CASE_FOLDED] = "fold"};
    return ask(arena, services[form], pl_bytes_of(text)).data;
}

static const char *next_field(const char **at) {
    const char *field = *at;
    *at += strlen(field) + 1;
    return field;
}

// The answer is a row of fields, each ended by NUL, which XML cannot hold. An event is its kind,
// an offset, and then: for "open" a name, the attributes and an empty field; for "close" nothing;
// for "error" and "structural" a message.
pl_xml_error pl_platform_parse_xml(pl_arena *arena, pl_bytes text, const pl_xml_handler *handler) {
    pl_arena scratch = {0};
    pl_xml_error error = {0};
    const char *at = ask(&scratch, "xml", text).data;
    for (bool goes_on = true; goes_on && *at;) {
        const char *kind = next_field(&at);
        uint64_t offset = 0;
        pl_parse_u64(next_field(&at), &offset);
        if (pl_text_is(kind, "close")) {
            handler->close(handler->context, (size_t)offset);
        } else if (pl_text_is(kind, "open")) {
            const char *name = next_field(&at);
            pl_texts attributes = {0};
            while (*at) {
                *PL_PUSH(&scratch, attributes) = next_field(&at);
                *PL_PUSH(&scratch, attributes) = next_field(&at);
            }
            at++;
            *PL_PUSH(&scratch, attributes) = NULL;
            goes_on = handler->open(handler->context, name, attributes.items, (size_t)offset);
        } else {
            error = (pl_xml_error){.message = pl_text_copy(arena, at),
                                   .offset = (size_t)offset,
                                   .is_structural = pl_text_is(kind, "structural")};
            goes_on = false;
        }
    }
    pl_arena_free(&scratch);
    return error;
}

// This C library knows Unicode without a locale. Making one would read an environment, and trap.
uint32_t pl_platform_capital(uint32_t codepoint) {
    return (uint32_t)towupper((wint_t)codepoint);
}
