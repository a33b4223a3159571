// wasi-libc's allocator knows no threads, so the linker sends its callers here (--wrap).
#ifdef __wasm__

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

enum { PAGE = 1 << 16, MAX_PAGES = 1 << 16 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static size_t pages;      // of the memory
static uint64_t heap_end; // what lies past it has not been handed to the allocator

// Growing interrupts every thread, so it is done in large steps.
void *sbrk(intptr_t increment) {
    if (!pages) {
        pages = __builtin_wasm_memory_size(0);
        heap_end = (uint64_t)pages * PAGE;
    }
    uint64_t start = heap_end, needed = (start + (uintptr_t)increment + PAGE - 1) / PAGE;
    if (needed >= MAX_PAGES) return (void *)-1; // NOLINT(performance-no-int-to-ptr)
    if (needed > pages) {
        size_t wanted = (size_t)needed + pages / 2;
        if (wanted > MAX_PAGES) wanted = MAX_PAGES;
        if (__builtin_wasm_memory_grow(0, wanted - pages) == SIZE_MAX)
            return (void *)-1; // NOLINT(performance-no-int-to-ptr)
        pages = wanted;
    }
    heap_end += (uintptr_t)increment;
    return (void *)(uintptr_t)start; // NOLINT(performance-no-int-to-ptr)
}

static void enter(void) {
    pthread_mutex_lock(&lock);
    // V8 tells a thread only later that another has grown the memory. Growing by nothing asks now.
    if (__builtin_wasm_memory_size(0) < pages) __builtin_wasm_memory_grow(0, 0);
}

void *__wrap_realloc(void *memory, size_t size) {
    enter();
    memory = __real_realloc(memory, size);
    pthread_mutex_unlock(&lock);
    if (memory) return memory;
    fputs("playloom: out of memory\n", stderr);
    _Exit(2);
}

void *__wrap_malloc(size_t size) {
    return __wrap_realloc(NULL, size);
}

void *__wrap_calloc(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
    return memset(__wrap_malloc(bytes), 0, bytes);
}

void __wrap_free(void *memory) {
    enter();
    __real_free(memory);
    pthread_mutex_unlock(&lock);
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
