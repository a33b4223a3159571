// glibc's qsort keeps equal items in their order and wasi-libc's does not, which would show in the
// output. This merge sort takes its place.
#ifdef __wasm__

#include "base/budget.h"

#include <stdlib.h>
#include <string.h>

typedef int comparison(const void *a, const void *b);

static void merge_sort(char *items, size_t count, size_t size, comparison *compare, char *room) {
    if (count < 2) return;
    size_t half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    merge_sort(items, half, size, compare, room);
    merge_sort(right, count - half, size, compare, room);
    if (compare(right - size, right) <= 0) return;
    char *left = memcpy(room, items, half * size), *left_end = left + half * size;
    for (char *to = items; left < left_end; to += size) {
        char **next = right < end && compare(left, right) > 0 ? &right : &left;
        memcpy(to, *next, size);
        *next += size;
    }
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
void qsort(void *items, size_t count, size_t size, comparison *compare) {
    _Alignas(16) char small[1024];
    size_t needed = count / 2 * size;
    char *room = needed <= sizeof small ? small : pl_heap_resize(NULL, needed);
    merge_sort(items, count, size, compare, room);
    if (room != small) pl_heap_free(room);
}

#endif
