# Two packs of assets are linked into the program: the content (games, pictures, guides) and the web
# (modules, scripts, styles). C tests need only the first, which is quick to make.
enable_language(ASM)
find_program(NODE node REQUIRED)

set(npm_stamp ${CMAKE_SOURCE_DIR}/node_modules/.package-lock.json)
if(NOT EXISTS ${npm_stamp})
  execute_process(COMMAND npm ci --no-audit --no-fund WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
    COMMAND_ERROR_IS_FATAL ANY)
endif()

function(pl_embed target symbol pack)
  configure_file(cmake/embed.S.in ${target}.S @ONLY)
  add_library(${target} OBJECT ${CMAKE_BINARY_DIR}/${target}.S)
  set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "" COMPILE_DEFINITIONS "")
  set_source_files_properties(${CMAKE_BINARY_DIR}/${target}.S PROPERTIES OBJECT_DEPENDS ${pack})
endfunction()

file(GLOB_RECURSE content_inputs CONFIGURE_DEPENDS games/* src/kits/*.svg src/kits/*.md
  src/kits/*.json src/engine/words/*.json src/engine/theme/*.svg)
set(content_pack ${CMAKE_BINARY_DIR}/content.pack)
# The list itself is an input, so that a removed file leaves the pack.
file(CONFIGURE OUTPUT content.list CONTENT "${content_inputs}" @ONLY)
add_custom_command(OUTPUT ${content_pack}
  COMMAND ${NODE} tools/pack.mjs ${content_pack} --content ${kits}
  DEPENDS ${content_inputs} ${CMAKE_BINARY_DIR}/content.list tools/pack.mjs
    tools/builtin-pictures.mjs tools/locales.mjs tools/translations.mjs ${CMAKE_BINARY_DIR}/registry.c
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
pl_embed(content_pack pl_content_pack ${content_pack})

file(CONFIGURE OUTPUT empty.pack CONTENT "")
pl_embed(no_web_pack pl_web_pack ${CMAKE_BINARY_DIR}/empty.pack)

if(PL_WEB_PACK)
  pl_embed(web_pack pl_web_pack ${PL_WEB_PACK})
  return()
endif()

include(ExternalProject)
set(web_dir ${CMAKE_BINARY_DIR}/web)
string(REPLACE ";" "," kit_list "${kits}")
ExternalProject_Add(wasm SOURCE_DIR ${CMAKE_SOURCE_DIR} BINARY_DIR ${CMAKE_BINARY_DIR}/wasm
  LIST_SEPARATOR , BUILD_ALWAYS ON INSTALL_COMMAND "" USES_TERMINAL_BUILD ON
  CMAKE_ARGS --toolchain ${CMAKE_SOURCE_DIR}/cmake/wasm32.cmake --log-level=WARNING
    -DPL_KITS=${kit_list} -DPL_QUICK=${PL_QUICK} -DPL_WEB_DIR=${web_dir}
    -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER})

set(fonts_made ${web_dir}/fonts/rounded.notice.txt)
add_custom_command(OUTPUT ${fonts_made} COMMAND ${NODE} tools/fonts.mjs ${web_dir}/fonts
  DEPENDS tools/fonts.mjs package-lock.json WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})

# Bundling takes a moment, so it always runs; the pack is replaced only when it changes.
set(web_pack ${CMAKE_BINARY_DIR}/web.pack)
add_custom_target(web BYPRODUCTS ${web_pack} DEPENDS wasm ${fonts_made}
  COMMAND ${NODE} tools/bundle.mjs ${web_dir}
  COMMAND ${NODE} tools/icons.mjs ${web_dir}/icons ${kits}
  COMMAND ${NODE} tools/pack.mjs ${web_pack} --folder ${web_dir}
  WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
pl_embed(web_pack pl_web_pack ${web_pack})
add_dependencies(web_pack web)
