# For FetchContent, add_subdirectory and pip; installing the libraries is the autotools' job.
# dtypemap::dtypemap needs only a C compiler. The other layers are built where their dependencies
# are found. Each layer is a folder, so no source is listed here.
cmake_minimum_required(VERSION 3.16...3.31)
project(dtypemap C)

option(DTYPEMAP_AUDIT "Build the audit, if uthash is found" ON)
option(DTYPEMAP_FILES "Build dtypemap::files, if its libraries are found" ON)
option(DTYPEMAP_COMMAND "Build dtypemap::command, if uthash and jansson are found" ON)

# dtypemap_add(TARGET FOLDER...): adds every C file in and below the folders.
function(dtypemap_add target)
  list(TRANSFORM ARGN APPEND "/*.c")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endfunction()

# dtypemap_find(NAME HEADER [LIBRARY]): defines the target dtypemap::NAME if both are found.
function(dtypemap_find name header)
  find_path(DTYPEMAP_${name}_INCLUDE ${header} PATH_SUFFIXES ${name})
  if(ARGN)
    find_library(DTYPEMAP_${name}_LIBRARY ${ARGN})
  endif()
  if(DTYPEMAP_${name}_INCLUDE AND (DTYPEMAP_${name}_LIBRARY OR NOT ARGN))
    add_library(dtypemap::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(dtypemap::${name} INTERFACE ${DTYPEMAP_${name}_INCLUDE})
    target_link_libraries(dtypemap::${name} INTERFACE ${DTYPEMAP_${name}_LIBRARY})
  else()
    message(STATUS "dtypemap: ${name} was not found, so the layers that need it are left out")
  endif()
endfunction()

dtypemap_find(uthash uthash.h)
dtypemap_find(jansson jansson.h jansson)
dtypemap_find(yajl yajl/yajl_parse.h yajl)
dtypemap_find(libzip zip.h zip)
dtypemap_find(nanopb pb_decode.h protobuf-nanopb)

# Static, with nothing exported: each user gets a private copy.
add_library(dtypemap STATIC)
add_library(dtypemap::dtypemap ALIAS dtypemap)
target_include_directories(dtypemap PUBLIC include)
target_compile_definitions(dtypemap PUBLIC DTM_API=)
target_compile_features(dtypemap PUBLIC c_std_99)
dtypemap_add(dtypemap lib/base lib/generated lib/registry lib/plan lib/names lib/values lib/arrays
  lib/scaled lib/operators)

if(TARGET dtypemap::uthash)
  target_link_libraries(dtypemap PRIVATE dtypemap::uthash)
  target_compile_definitions(dtypemap INTERFACE DTM_HAS_TABLE)
  dtypemap_add(dtypemap lib/table)
  if(DTYPEMAP_AUDIT)
    target_compile_definitions(dtypemap INTERFACE DTM_HAS_AUDIT)
    dtypemap_add(dtypemap lib/audit)
  endif()
endif()

if(DTYPEMAP_FILES AND UNIX AND TARGET dtypemap::uthash AND TARGET dtypemap::jansson
    AND TARGET dtypemap::yajl AND TARGET dtypemap::libzip AND TARGET dtypemap::nanopb)
  add_library(dtypemap-files STATIC EXCLUDE_FROM_ALL)
  add_library(dtypemap::files ALIAS dtypemap-files)
  target_compile_definitions(dtypemap-files PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64 INTERFACE DTM_HAS_FILES)
  target_link_libraries(dtypemap-files PUBLIC dtypemap
    PRIVATE dtypemap::uthash dtypemap::jansson dtypemap::yajl dtypemap::libzip dtypemap::nanopb)
  dtypemap_add(dtypemap-files lib/files)
endif()

if(DTYPEMAP_COMMAND AND UNIX AND TARGET dtypemap::uthash AND TARGET dtypemap::jansson)
  file(GLOB verbs CONFIGURE_DEPENDS cli/*.c)
  add_executable(dtypemap-command EXCLUDE_FROM_ALL ${verbs})
  add_executable(dtypemap::command ALIAS dtypemap-command)
  set_target_properties(dtypemap-command PROPERTIES OUTPUT_NAME dtypemap)
  target_compile_definitions(dtypemap-command PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
  target_link_libraries(dtypemap-command PRIVATE dtypemap::dtypemap dtypemap::jansson)
  dtypemap_add(dtypemap-command cli/export)
  if(DTYPEMAP_AUDIT)
    target_compile_definitions(dtypemap-command PRIVATE WITH_AUDIT)
    dtypemap_add(dtypemap-command cli/audit)
  endif()
  if(TARGET dtypemap::files)
    target_compile_definitions(dtypemap-command PRIVATE WITH_FILES)
    target_link_libraries(dtypemap-command PRIVATE dtypemap::files)
    dtypemap_add(dtypemap-command cli/files)
  endif()
endif()

if(SKBUILD_PROJECT_NAME STREQUAL "dtypemap")
  add_subdirectory(python)
endif()
