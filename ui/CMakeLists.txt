# Needs no widgets and no display: it serves `render` as well as the window.
add_library(sightline_render STATIC)
sightline_target(sightline_render FOLDERS render PRECOMPILE <QImage> <QPainter>)
target_link_libraries(sightline_render PUBLIC Sightline::core Qt6::Gui)

add_library(sightline_ui STATIC)
sightline_target(sightline_ui FOLDERS workspace canvas actions docks dialogs shell PRECOMPILE <QtWidgets> OPTIMIZE 1)
set_target_properties(sightline_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(sightline_ui PUBLIC sightline_render Qt6::Widgets Qt6::Svg Qt6::Concurrent)
