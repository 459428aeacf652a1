find_package(GTest REQUIRED)

# Finds the checkout and the shared material, and runs queries. The benchmark uses it too.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(smtroid_test_support STATIC ${support})
target_link_libraries(smtroid_test_support PUBLIC smtroid_src)
set_source_files_properties(support/paths.cpp PROPERTIES
                            COMPILE_DEFINITIONS SMTROID_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/shell.cpp PROPERTIES
                            COMPILE_DEFINITIONS SMTROID_PROGRAM_DIR="${PROJECT_BINARY_DIR}")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(smtroid_tests ${tests})
target_link_libraries(smtroid_tests PRIVATE smtroid_test_support GTest::gmock GTest::gmock_main)
add_dependencies(smtroid_tests smtroid)
# The tests' own code needs no optimising, and compiles in half the time without.
target_compile_options(smtroid_tests PRIVATE -O0)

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
  add_test(NAME browser COMMAND "${NODE}" --test-reporter=tap tests/browser/page.test.js
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(browser PROPERTIES ENVIRONMENT "SMTROID_PROGRAM=$<TARGET_FILE:smtroid>")
endif()

add_subdirectory(fuzz)

file(GLOB benchmarks CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(smtroid_benchmark ${benchmarks})
target_link_libraries(smtroid_benchmark PRIVATE smtroid_test_support)
set_target_properties(smtroid_tests smtroid_benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
