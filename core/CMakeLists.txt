find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET libdeflate libzstd libutf8proc re2)

add_library(sightline_core STATIC)
add_library(Sightline::core ALIAS sightline_core)
sightline_target(sightline_core FOLDERS . PRECOMPILE <charconv>)
target_compile_features(sightline_core PUBLIC cxx_std_20)
target_include_directories(sightline_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sightline_core
    PUBLIC fmt::fmt tl::expected Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml PkgConfig::CoreLibraries)
