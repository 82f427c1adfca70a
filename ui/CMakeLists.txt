find_package(GIF 5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Stb REQUIRED IMPORTED_TARGET stb)
if(CMAKE_CROSSCOMPILING)
    # These tools run during the build, so they come from this machine's Qt.
    find_package(Qt6LinguistTools REQUIRED PATHS ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
else()
    find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)
endif()

# Needs no widgets and no display: it serves `render` as well as the window.
add_library(sightline_render STATIC)
sightline_target(sightline_render FOLDERS render PRECOMPILE <QImage> <QPainter>)
target_link_libraries(sightline_render PUBLIC sightline_internals Qt6::Gui PRIVATE GIF::GIF ZLIB::ZLIB PkgConfig::Stb)

set(resources ${PROJECT_SOURCE_DIR}/resources)

# Runs Tiled's extensions. It needs no widgets either.
if(SIGHTLINE_SCRIPTS)
    add_library(sightline_script STATIC)
    sightline_target(sightline_script FOLDERS script PRECOMPILE <QJSEngine> <QImage> OPTIMIZE 1)
    set_target_properties(sightline_script PROPERTIES AUTOMOC ON)
    qt_add_resources(sightline_script scripting PREFIX / BASE ${resources} FILES ${resources}/scripting/runtime.js)
    target_link_libraries(sightline_script PUBLIC sightline_render Qt6::Qml)
else()
    add_library(sightline_script INTERFACE)
    set(left_out ^features/scripts/)
endif()

add_library(sightline_ui STATIC)
sightline_target(sightline_ui FOLDERS common workspace canvas workbench widgets features shell WITHOUT ${left_out}
    PRECOMPILE <QtWidgets> OPTIMIZE 1)
set_target_properties(sightline_ui PROPERTIES AUTOMOC ON)
set_property(SOURCE features/help/help.cpp PROPERTY COMPILE_DEFINITIONS SIGHTLINE_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${resources}/samples/*)
qt_add_resources(sightline_ui samples PREFIX / BASE ${resources} FILES ${samples} ${resources}/themes/window.qss)
target_link_libraries(sightline_ui PUBLIC sightline_render sightline_script Qt6::Widgets)

file(GLOB drawings CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/themes/*.svg)
if(SIGHTLINE_SVG)
    target_link_libraries(sightline_ui PUBLIC Qt6::Svg)
    qt_add_resources(sightline_ui drawings PREFIX / BASE ${resources} FILES ${drawings})
else()
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons ${CMAKE_CURRENT_BINARY_DIR}/themes)
    foreach(drawing IN LISTS drawings)
        file(RELATIVE_PATH name ${resources} ${drawing})
        cmake_path(REPLACE_EXTENSION name png)
        set(picture ${CMAKE_CURRENT_BINARY_DIR}/${name})
        add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
            COMMAND ${RSVG_CONVERT} -w 240 -o ${picture} ${drawing})
        list(APPEND pictures ${picture})
    endforeach()
    qt_add_resources(sightline_ui drawings PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures})
endif()

file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${translation} VERBATIM
        COMMAND Qt6::lrelease -silent ${translation} -qm ${compiled})
    list(APPEND compiled_translations ${compiled})
endforeach()
qt_add_resources(sightline_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled_translations})

add_custom_target(translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DFOLDER=${resources}/translations
            -P ${CMAKE_CURRENT_SOURCE_DIR}/update_translations.cmake)
