# The program, and the native benchmarks.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(core_libraries REQUIRED IMPORTED_TARGET expat libutf8proc)
target_link_libraries(core PUBLIC PkgConfig::core_libraries)
pkg_check_modules(host_libraries REQUIRED IMPORTED_TARGET libzip zlib)
pkg_check_modules(hub_libraries REQUIRED IMPORTED_TARGET libmicrohttpd libsodium sqlite3 libpq
  libcurl)
add_compile_definitions(_GNU_SOURCE)
add_link_options("LINKER:--as-needed")

file(GLOB host_sources CONFIGURE_DEPENDS src/host/*.c)
add_library(host STATIC ${host_sources})
target_link_libraries(host PUBLIC core PkgConfig::host_libraries Threads::Threads m)

file(GLOB_RECURSE hub_sources CONFIGURE_DEPENDS src/hub/*.c)
add_library(hub STATIC ${hub_sources} ${CMAKE_BINARY_DIR}/registry.c)
target_link_libraries(hub PUBLIC host PkgConfig::hub_libraries)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(playloom ${cli_sources})
target_link_libraries(playloom hub content_pack web_pack)

add_custom_target(benchmarks)
pl_glob_for_kits(programs bench/native/*.c bench/portable/*.c)
file(GLOB support CONFIGURE_DEPENDS bench/support/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source} ${support})
  target_include_directories(bench_${name} PRIVATE bench)
  target_link_libraries(bench_${name} hub content_pack no_web_pack)
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
  add_dependencies(benchmarks bench_${name})
endforeach()
if(TARGET bench_idle_planted)
  target_sources(bench_idle_planted PRIVATE tests/c/idle/planted.c tests/c/idle/random_game.c)
  target_include_directories(bench_idle_planted PRIVATE tests)
endif()
