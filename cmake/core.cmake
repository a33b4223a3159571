# The core: all that compiles both natively and to WebAssembly.
include(src/kits/registry.cmake)
set(kits "")
foreach(kit IN LISTS PL_ALL_KITS)
  file(GLOB entry CONFIGURE_DEPENDS src/kits/${kit}/kit.c)
  if(NOT PL_KITS AND NOT PL_SANITIZE AND kit IN_LIST PL_TEST_KITS)
    continue()
  endif()
  if(entry AND (NOT PL_KITS OR kit IN_LIST PL_KITS))
    list(APPEND kits ${kit})
    string(APPEND PL_KIT_ROWS "X(${kit}) ")
  endif()
endforeach()
configure_file(src/kits/registry.c.in registry.c @ONLY)

# Fused multiply-add would make native and WebAssembly results differ.
add_compile_options(-ffp-contract=off -fno-math-errno -ffunction-sections -fdata-sections
  -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla -Wno-missing-field-initializers
  -Werror=implicit-function-declaration -Werror=incompatible-pointer-types)
add_compile_definitions(PL_VERSION="${PROJECT_VERSION}")
include_directories(src)
if(PL_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -Werror
    -fsanitize=address,undefined -fno-sanitize-recover=all
    -fsanitize-coverage=inline-8bit-counters,pc-table)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

set(patterns "")
foreach(folder base content engine playtest authoring)
  list(APPEND patterns src/${folder}/*.c)
endforeach()
foreach(kit IN LISTS kits)
  list(APPEND patterns src/kits/${kit}/*.c)
endforeach()
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${patterns})
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  list(FILTER core_sources EXCLUDE REGEX "/platform/native\\.c$")
else()
  list(FILTER core_sources EXCLUDE REGEX "/platform/wasm\\.c$")
endif()
# Hand-tuned word arithmetic only loses by being packed into vectors and out again.
file(GLOB fast_sources CONFIGURE_DEPENDS src/kits/*/bots/fast/builds/*.c)
set(fast_options -fno-slp-vectorize -fno-vectorize)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  # Only the studio has bots, so no player's browser needs vector instructions.
  list(APPEND fast_options -msimd128)
endif()
set_source_files_properties(${fast_sources} PROPERTIES COMPILE_OPTIONS "${fast_options}")
add_library(core STATIC ${core_sources} ${CMAKE_BINARY_DIR}/registry.c)

# Tests and benchmarks named after a kit are left out with it.
function(pl_glob_for_kits result)
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  foreach(kit IN LISTS PL_ALL_KITS)
    if(NOT kit IN_LIST kits)
      list(FILTER found EXCLUDE REGEX "/(tests|bench)/[a-z]+/${kit}[/_.]")
    endif()
  endforeach()
  set(${result} ${found} PARENT_SCOPE)
endfunction()
