cmake_minimum_required(VERSION 3.21)
project(smtroid VERSION 0.1.0 DESCRIPTION "A logic checker for game randomizers" LANGUAGES CXX)

option(SMTROID_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(SMTROID_INSTALL "Give the rules to install and package it" ${PROJECT_IS_TOP_LEVEL})
option(SMTROID_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths relative to the checkout, every checkout shares one cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE}")
endif()

find_package(Boost REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
# Debian's Z3 has no CMake package.
find_path(Z3_INCLUDE_DIR z3.h REQUIRED)
find_library(Z3_LIBRARY z3 REQUIRED)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow
                    $<$<BOOL:${SMTROID_WERROR}>:-Werror>)
# GCC 12 takes the move of a Boost small_vector for a read past its inline storage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     demo/help_examples.json demo/world/*.json region/*.json
     src/formats/html/page/*.html src/formats/html/page/*.css src/formats/html/page/*.js
     src/cli/*.roff)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DFILES=${embedded}"
          -DOUTPUT=embedded_files.cpp -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${embedded} cmake/embed.cmake
  VERBATIM)
set_source_files_properties(embedded_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

include(cmake/unity.cmake)

# One library for each folder, each built on the one below it.
function(smtroid_layer folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(smtroid_${folder} STATIC)
  smtroid_add_sources(smtroid_${folder} ${sources})
  target_link_libraries(smtroid_${folder} PUBLIC ${ARGN})
endfunction()

smtroid_layer(region fmt::fmt nlohmann_json::nlohmann_json Boost::headers Threads::Threads)
target_sources(smtroid_region PRIVATE embedded_files.cpp)
target_include_directories(smtroid_region PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(smtroid_region PRIVATE simdjson::simdjson)

smtroid_layer(solver smtroid_region)
target_include_directories(smtroid_solver SYSTEM PRIVATE "${Z3_INCLUDE_DIR}")
target_link_libraries(smtroid_solver PRIVATE "${Z3_LIBRARY}")

smtroid_layer(encode smtroid_solver)
smtroid_layer(queries smtroid_encode)
smtroid_layer(src smtroid_queries Boost::program_options)
target_compile_definitions(smtroid_src PRIVATE SMTROID_VERSION="${PROJECT_VERSION}")

add_executable(smtroid src/cli/main.cpp)
target_link_libraries(smtroid PRIVATE smtroid_src)

# The layers as one archive, behind include/smtroid/smtroid.h. The command line stays out, so that
# the library needs no Boost to link.
include(GNUInstallDirs)
add_library(smtroid_library STATIC)
add_library(smtroid::smtroid ALIAS smtroid_library)
foreach(folder region solver encode queries src)
  target_sources(smtroid_library PRIVATE
                 $<FILTER:$<TARGET_OBJECTS:smtroid_${folder}>,EXCLUDE,units/src_cli>)
endforeach()
set_target_properties(smtroid_library PROPERTIES OUTPUT_NAME smtroid EXPORT_NAME smtroid)
target_compile_features(smtroid_library INTERFACE cxx_std_17)
target_include_directories(smtroid_library INTERFACE
                           "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(smtroid_library PRIVATE fmt::fmt simdjson::simdjson Threads::Threads
                      "$<BUILD_INTERFACE:${Z3_LIBRARY}>" $<INSTALL_INTERFACE:z3>)

if(SMTROID_INSTALL)
  include(cmake/install.cmake)
endif()

if(SMTROID_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
