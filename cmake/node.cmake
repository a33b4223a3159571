# The npm package's module: the command line without the hub, with threads on one shared memory.
set(CMAKE_C_FLAGS_RELEASE "")
set(features atomics bulk-memory mutable-globals nontrapping-fptoint sign-ext simd128)
list(TRANSFORM features PREPEND -m OUTPUT_VARIABLE feature_options)
target_compile_options(core PUBLIC -O2 ${feature_options})

file(GLOB sources CONFIGURE_DEPENDS src/host/*.c src/host/node/*.c src/cli/*.c src/cli/mcp/*.c)
add_executable(playloom ${sources})
target_compile_definitions(playloom PRIVATE _GNU_SOURCE)
target_include_directories(playloom PRIVATE src/host/node/include)
target_link_libraries(playloom core)

# src/host/node/heap.ts lists the exports, and worker.ts the memory's sizes.
set(exports __main_argc_argv __stack_pointer fflush pl_alloc pl_heap_alloc pl_heap_free
  pl_heap_resize)
list(TRANSFORM exports PREPEND LINKER:--export=)
list(JOIN features , feature_list)
target_link_options(playloom PRIVATE -mexec-model=reactor ${exports}
  "LINKER:--export-table,--import-undefined,--strip-debug,--stack-first,-z,stack-size=8388608"
  "LINKER:--import-memory,--shared-memory,--initial-memory=33554432,--max-memory=4294967296"
  # wasi-libc was built without threads. Of what threads call in it, only the allocator has state.
  "LINKER:--no-check-features,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"
  "SHELL:-Xlinker --features=${feature_list}")
# wasm-opt is left out: it makes this module no faster, and takes the names out of a fault's trace.
set_target_properties(playloom PROPERTIES SUFFIX .wasm)
