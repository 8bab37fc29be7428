# The extension and the command, for pip. The root CMakeLists.txt has found their layers.
cmake_minimum_required(VERSION 3.26...3.31)
find_package(Python REQUIRED COMPONENTS Interpreter Development.SABIModule)

Python_add_library(dtypemap-python MODULE USE_SABI 3.10 WITH_SOABI)
set_target_properties(dtypemap-python PROPERTIES OUTPUT_NAME _native)
dtypemap_add(dtypemap-python native)
target_link_libraries(dtypemap-python PRIVATE dtypemap::dtypemap $<TARGET_NAME_IF_EXISTS:dtypemap-files>)
# nanopb is often a static archive, whose symbols could meet another package's.
target_link_options(dtypemap-python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
install(TARGETS dtypemap-python DESTINATION dtypemap)

if(TARGET dtypemap-command)
  add_dependencies(dtypemap-python dtypemap-command)
  install(TARGETS dtypemap-command DESTINATION dtypemap/bin)
endif()
