# For find_package(smtroid). The library is static, so whoever links it links these too, and Z3.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(simdjson)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/smtroid-targets.cmake")
