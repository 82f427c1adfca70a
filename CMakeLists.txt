cmake_minimum_required(VERSION 3.25)
project(Sightline VERSION 0.1.0 DESCRIPTION "A level editor for Tiled maps that shows what the player sees"
        LANGUAGES CXX)

option(SIGHTLINE_BUILD_EDITOR "Build the program, which needs Qt" ON)
option(SIGHTLINE_BUILD_TESTS "Build the tests, which need Qt Test" ${PROJECT_IS_TOP_LEVEL})
option(SIGHTLINE_BUILD_FUZZERS "Build the libFuzzer targets, which need clang" OFF)
option(SIGHTLINE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
if(SIGHTLINE_BUILD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(SIGHTLINE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
