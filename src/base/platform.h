// All that the core asks of libraries: encodings, Unicode and XML. Natively these are iconv,
// utf8proc and expat (platform/native.c). WebAssembly imports them (platform/wasm.c) from
// web/player/platform.ts.
#pragma once

#include "base/text.h"

// To UTF-8 from "UTF-16LE", "UTF-16BE" or "WINDOWS-1252". Every input has a result.
pl_bytes pl_platform_decode(pl_arena *arena, const char *encoding, pl_bytes bytes);

typedef enum { PL_COMPOSED, PL_DECOMPOSED, PL_CASE_FOLDED } pl_unicode_form;
// `text` is valid UTF-8.
const char *pl_platform_normalize(pl_arena *arena, const char *text, pl_unicode_form form);
uint32_t pl_platform_capital(uint32_t codepoint); // itself if it has none

// Offsets are in bytes. `attributes` holds a name and a value for each, then NULL.
typedef struct {
    void *context;
    // False ends the parse without an error.
    bool (*open)(void *context, const char *name, const char *const *attributes, size_t start);
    void (*close)(void *context, size_t end);
} pl_xml_handler;

typedef struct {
    const char *message; // NULL if the text is well formed
    size_t offset;
    bool is_structural; // the tags do not pair up into one root element
} pl_xml_error;

// `text` is UTF-8, whatever it declares. Namespaces are left to the handler.
pl_xml_error pl_platform_parse_xml(pl_arena *arena, pl_bytes text, const pl_xml_handler *handler);
