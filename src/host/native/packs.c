// The packs are linked into the program (cmake/embed.S.in).
#include "host/system.h"

extern const char pl_content_pack[], pl_content_pack_end[], pl_web_pack[], pl_web_pack_end[];

pl_bytes pl_system_pack(pl_pack pack) {
    const char *start = pack == PL_CONTENT_PACK ? pl_content_pack : pl_web_pack;
    const char *end = pack == PL_CONTENT_PACK ? pl_content_pack_end : pl_web_pack_end;
    return (pl_bytes){start, (size_t)(end - start)};
}
