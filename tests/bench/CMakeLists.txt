add_executable(sightline_bench bench.h main.cpp game_maker.cpp map_maker.cpp map_maker.h other_build.cpp other_build.h process.cpp
               process.h report.cpp report.h ../ui/window_fixture.cpp)
sightline_target(sightline_bench FOLDERS rows OPTIMIZE 1)
target_link_libraries(sightline_bench PRIVATE sightline_ui test_support)
add_executable(bare_window bare_window.cpp)
sightline_target(bare_window)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)
add_dependencies(sightline_bench sightline bare_window)

# Debian's libtiled is built on Qt 5, so it needs a program of its own. That program is only ever used to measure.
find_package(PkgConfig REQUIRED)
pkg_check_modules(Qt5ForTiled QUIET IMPORTED_TARGET Qt5Gui)
find_library(TILED_LIBRARY tiled)
if(Qt5ForTiled_FOUND AND TILED_LIBRARY)
    add_executable(tiled_phases)
    sightline_target(tiled_phases FOLDERS tiled)
    set_target_properties(tiled_phases PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(tiled_phases PRIVATE -fPIC) # Qt 5 refuses -fPIE.
    target_include_directories(tiled_phases PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/include)
    target_link_libraries(tiled_phases PRIVATE PkgConfig::Qt5ForTiled ${TILED_LIBRARY})
    add_dependencies(sightline_bench tiled_phases)
endif()
