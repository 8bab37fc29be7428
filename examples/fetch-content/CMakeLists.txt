# cmake -S . -B build -DDTYPEMAP_URL=PATH/dtypemap-VERSION.tar.gz && cmake --build build
cmake_minimum_required(VERSION 3.16...3.31)
project(importer C)

include(FetchContent)
FetchContent_Declare(dtypemap URL "${DTYPEMAP_URL}")
FetchContent_MakeAvailable(dtypemap)

add_executable(importer ../importer.c)
target_link_libraries(importer PRIVATE dtypemap::dtypemap)
