#pragma once

#include "ui/workspace/open_map.h"

#include <QPixmap>

// Small pictures of objects and classes, for the canvas and for lists.
namespace sightline::ui {

/// One of the icons that a class can be given.
struct ClassSymbol {
    std::string name{}; ///< As `ClassLook::icon` has it.
    QString title{};
};
[[nodiscard]] std::vector<ClassSymbol> classSymbols();

/// The colour in which the canvas draws the object, on that layer if it is on one.
[[nodiscard]] QColor colorOfObject(const OpenMap& open, const Object& object, const Layer* layer = nullptr);

/// Paints the icon of the class in the middle of `box`. Returns false if it has none that this map can show.
bool paintClassIcon(QPainter& painter, OpenMap& open, const std::string& className, const QRectF& box);

/// The object's tile, else the icon of its class, else its shape in its colour.
[[nodiscard]] QPixmap objectPicture(OpenMap& open, const Object& object, const Layer* layer, int side,
                                    double pixelRatio);

} // namespace sightline::ui
