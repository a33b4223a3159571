# The WebAssembly modules: one for each kit's page, and the studio's with every kit and its bots.
set(PL_WEB_DIR "${CMAKE_BINARY_DIR}/web" CACHE PATH "Where the modules go")

# clang runs wasm-opt on every link that has -O, so the option is given to the compiler alone.
set(CMAKE_C_FLAGS_RELEASE "")
target_compile_options(core PRIVATE -O2)
add_compile_options(-O2)
# Every page carries a module, so what is not a rule, a bot or a mesh is compiled for size.
set(small_sources ${core_sources})
list(FILTER small_sources INCLUDE REGEX "/src/(content|engine|kits/[^/]+/(content|screens|words))/")
list(FILTER small_sources EXCLUDE REGEX "/src/(engine/(scene|story/(condition|rules))|kits/zoo/screens)")
set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz)
add_link_options("LINKER:--strip-debug,--stack-first,-z,stack-size=1048576")

file(GLOB shared_sources CONFIGURE_DEPENDS src/wasm/*.c)
file(GLOB player_sources CONFIGURE_DEPENDS src/wasm/player.c)
file(GLOB studio_sources CONFIGURE_DEPENDS src/wasm/studio*.c)
list(FILTER shared_sources EXCLUDE REGEX "/(player|studio[^/]*)\\.c$")

function(pl_module name output optimisation)
  add_executable(${name} ${ARGN} ${shared_sources})
  target_link_libraries(${name} core)
  target_link_options(${name} PRIVATE -mexec-model=reactor)
  get_filename_component(folder ${PL_WEB_DIR}/${output} DIRECTORY)
  set(finish wasm-opt ${optimisation} $<TARGET_FILE:${name}> -o)
  if(PL_QUICK)
    set(finish ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}>)
  endif()
  add_custom_command(OUTPUT ${PL_WEB_DIR}/${output} DEPENDS ${name}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${finish} ${PL_WEB_DIR}/${output})
  add_custom_target(${name}_module ALL DEPENDS ${PL_WEB_DIR}/${output})
endfunction()

if(player_sources)
  foreach(kit IN LISTS kits)
    pl_module(player_${kit} player/${kit}.wasm -Os ${player_sources})
    target_compile_definitions(player_${kit} PRIVATE PL_KIT=pl_${kit}_kit)
  endforeach()
endif()
if(studio_sources)
  pl_module(studio studio/studio.wasm -O2 ${studio_sources})
endif()

add_custom_target(benchmarks)
pl_glob_for_kits(programs bench/portable/*.c)
file(GLOB support CONFIGURE_DEPENDS bench/support/*.c)
foreach(source IN LISTS programs)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${source} ${support})
  target_include_directories(bench_${name} PRIVATE bench)
  target_link_libraries(bench_${name} core)
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name}.wasm
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bench)
  add_dependencies(benchmarks bench_${name})
endforeach()
