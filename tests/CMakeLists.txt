find_package(GTest REQUIRED)

# Gives the target the sources under tests/ that match the pattern.
function(smtroid_add_test_sources target pattern)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${pattern})
  smtroid_add_sources(${target} ${sources})
endfunction()

# The only source that differs between checkouts, so that they share a ccache for the others.
file(CONFIGURE OUTPUT folders.cpp CONTENT [[
namespace smtroid::testing {
const char* sourceFolder() { return R"(@PROJECT_SOURCE_DIR@)"; }
const char* programFolder() { return R"(@PROJECT_BINARY_DIR@)"; }
}
]] @ONLY)

# Finds the checkout and the shared material, and runs queries. The benchmark uses it too.
add_library(smtroid_test_support STATIC "${CMAKE_CURRENT_BINARY_DIR}/folders.cpp")
smtroid_add_test_sources(smtroid_test_support support/*.cpp)
target_link_libraries(smtroid_test_support PUBLIC smtroid_src)

add_executable(smtroid_tests)
smtroid_add_test_sources(smtroid_tests *_test.cpp)
target_link_libraries(smtroid_tests PRIVATE smtroid_test_support GTest::gmock GTest::gmock_main)
add_dependencies(smtroid_tests smtroid)
# The tests' own code needs no optimising, and compiles in half the time without.
target_compile_options(smtroid_tests PRIVATE -O0)
# Of an inline function that several units emit, the linker keeps the first copy. The search would be
# up to twenty times as slow with the tests' copies.
target_link_options(smtroid_tests PRIVATE
                    LINKER:--whole-archive,$<TARGET_FILE:smtroid_solver>,--no-whole-archive)

# Shards rather than a process for each test, so that each data set is loaded only a few times.
set(shards 2)
foreach(shard RANGE 1 ${shards})
  math(EXPR index "${shard} - 1")
  add_test(NAME shard${shard} COMMAND smtroid_tests --gtest_brief=1)
  set_tests_properties(shard${shard} PROPERTIES
                       ENVIRONMENT "GTEST_TOTAL_SHARDS=${shards};GTEST_SHARD_INDEX=${index}")
endforeach()

find_program(NODE node)
if(NODE)
  foreach(part page lists map)
    add_test(NAME browser_${part} COMMAND "${NODE}" --test-reporter=tap tests/browser/${part}.test.js
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(browser_${part} PROPERTIES
                         ENVIRONMENT "SMTROID_PROGRAM=$<TARGET_FILE:smtroid>")
  endforeach()
endif()

add_subdirectory(fuzz)

add_executable(smtroid_benchmark)
smtroid_add_test_sources(smtroid_benchmark benchmark/*.cpp)
target_link_libraries(smtroid_benchmark PRIVATE smtroid_test_support)
set_target_properties(smtroid_tests smtroid_benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
