find_package(nlohmann_json 3.11 REQUIRED)

# An object library, so that each command's file registers itself.
add_library(sightline_cli OBJECT)
sightline_target(sightline_cli FOLDERS cli PRECOMPILE <nlohmann/json.hpp> <QImage> OPTIMIZE 1)
target_compile_definitions(sightline_cli PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sightline_cli PUBLIC sightline_render PRIVATE nlohmann_json::nlohmann_json)

add_executable(sightline)
sightline_target(sightline FOLDERS editor OPTIMIZE 1)
target_link_libraries(sightline PRIVATE sightline_cli sightline_ui)
