# Most of the time of compiling a source goes into the library headers that it includes and the
# templates that it instantiates. Compiling many sources as one unit pays for those once. So two
# sources of one unit must not define the same name, even in unnamed namespaces.
#
# CMake's own UNITY_BUILD writes absolute paths, with which checkouts cannot share a ccache.

set(SMTROID_APART "" CACHE STRING "Sources and folders to compile apart, for quick rebuilds")

# A source goes into the unit of the nearest of these above it, or else that of its top folder.
set(smtroid_units
    region/metroid region/metroid/lower region/metroid/seeds region/ocarina
    queries/go_mode queries/review queries/verify src/cli
    tests/support tests/benchmark tests/region tests/region/metroid tests/queries
    tests/queries/go_mode tests/src
    ${SMTROID_APART})

# Little of a run's time is spent in these, and -O3 would make the first build much longer.
set(smtroid_cold_units queries queries_review queries_verify region_metroid_seeds src src_cli)

# Gives the target the sources, which are relative to the project.
function(smtroid_add_sources target)
  set(units "")
  foreach(source IN LISTS ARGN)
    set(unit "${source}")
    while(NOT unit IN_LIST smtroid_units AND unit MATCHES "/")
      cmake_path(GET unit PARENT_PATH unit)
    endwhile()
    string(MAKE_C_IDENTIFIER "${unit}" unit)
    list(APPEND units ${unit})
    string(APPEND includes_of_${unit} "#include \"${source}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/units/${unit}.cpp" CONTENT "${includes_of_${unit}}")
    target_sources(${target} PRIVATE "${PROJECT_BINARY_DIR}/units/${unit}.cpp")
    if(unit IN_LIST smtroid_cold_units)
      set_source_files_properties("${PROJECT_BINARY_DIR}/units/${unit}.cpp" PROPERTIES
                                  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()

  # No default build makes this. It gives editors and linters a command for each source.
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
  add_library(${target}_each OBJECT EXCLUDE_FROM_ALL ${sources})
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS)
    set_property(TARGET ${target}_each PROPERTY ${property} $<TARGET_PROPERTY:${target},${property}>)
  endforeach()
endfunction()
