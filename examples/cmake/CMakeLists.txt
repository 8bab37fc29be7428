# cmake -S . -B build [-DCMAKE_PREFIX_PATH=PREFIX] && cmake --build build
cmake_minimum_required(VERSION 3.13)
project(importer C)

find_package(dtypemap 1.0 REQUIRED)

add_executable(importer ../importer.c)
target_link_libraries(importer PRIVATE dtypemap::dtypemap)
