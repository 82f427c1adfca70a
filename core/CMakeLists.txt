# packaging/cmake/SightlineConfig.cmake finds the same libraries for an installed copy.
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SightlineLibraries REQUIRED IMPORTED_TARGET libdeflate libzstd libutf8proc re2)

# What a game links. It sees only the headers in include/.
add_library(sightline_core STATIC)
add_library(Sightline::core ALIAS sightline_core)
sightline_target(sightline_core FOLDERS . PRECOMPILE <charconv>)
set_target_properties(sightline_core PROPERTIES EXPORT_NAME core)
target_compile_features(sightline_core PUBLIC cxx_std_20)
target_include_directories(sightline_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_core
    PUBLIC tl::expected
    PRIVATE fmt::fmt Threads::Threads pugixml::pugixml PkgConfig::SightlineLibraries
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# A proof spends its time in these. Joined with the rest of their folders, they would exhaust what g++ is willing to
# inline in one unit, and run a third slower.
if(NOT MSVC)
    set_source_files_properties(play/movement.cpp play/solids/collider.cpp proof/search/exploration.cpp
        proof/search/state_table.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()

# What the editor and the tests link: the same library with all of its headers.
add_library(sightline_internals INTERFACE)
target_include_directories(sightline_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_internals INTERFACE sightline_core fmt::fmt Threads::Threads)
