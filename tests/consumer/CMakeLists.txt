# A project of its own, as a game's would be. With -DSIGHTLINE_GIT_URL=… it fetches Sightline; without, it finds it.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(SIGHTLINE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Sightline GIT_REPOSITORY ${SIGHTLINE_GIT_URL} GIT_TAG ${SIGHTLINE_GIT_TAG})
    FetchContent_MakeAvailable(Sightline)
else()
    find_package(Sightline 0.1 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_compile_options(consumer PRIVATE -Wall -Wextra -Wconversion -Werror)
target_link_libraries(consumer PRIVATE Sightline::core)

add_executable(touring touring.cpp)
target_compile_options(touring PRIVATE -Wall -Wextra -Wconversion -Werror)
target_link_libraries(touring PRIVATE Sightline::core)

add_executable(ruled ruled.cpp)
target_compile_options(ruled PRIVATE -Wall -Wextra -Wconversion -Werror)
target_link_libraries(ruled PRIVATE Sightline::core)
