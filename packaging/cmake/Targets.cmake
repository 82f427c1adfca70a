# What every Sightline target has in common.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

set(SIGHTLINE_COMMON_HEADERS
    <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)

# sightline_target(<target> [FOLDERS <folder>...] [PRECOMPILE <header>...] [OPTIMIZE <level>])
#
# Every source and header below FOLDERS joins the target. OPTIMIZE lowers the optimisation of code that is never hot,
# which halves its build time.
function(sightline_target target)
    cmake_parse_arguments(ARG "" "OPTIMIZE" "FOLDERS;PRECOMPILE" ${ARGN})
    foreach(folder IN LISTS ARG_FOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # CMake 3.25 does not run moc again when a file joins a target.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    if(ARG_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${SIGHTLINE_COMMON_HEADERS} ${ARG_PRECOMPILE})
    endif()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion)
        if(DEFINED ARG_OPTIMIZE)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${ARG_OPTIMIZE}>)
        endif()
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SIGHTLINE_WARNINGS_AS_ERRORS})
endfunction()
