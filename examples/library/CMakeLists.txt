# A project of its own. It takes an installed smtroid, or with -DSMTROID_URL=... builds one from git.
cmake_minimum_required(VERSION 3.21)
project(beatable LANGUAGES CXX)

if(SMTROID_URL)
  include(FetchContent)
  FetchContent_Declare(smtroid GIT_REPOSITORY "${SMTROID_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(smtroid)
else()
  find_package(smtroid 0.1 REQUIRED)
endif()

add_executable(beatable main.cpp)
target_link_libraries(beatable PRIVATE smtroid::smtroid)
