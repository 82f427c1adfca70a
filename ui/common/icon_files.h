#pragma once

#include <QIcon>

// The drawings in `resources`. A build without Qt Svg has them as large PNG pictures, which are scaled down.
namespace sightline::ui {

/// `.svg` or `.png`.
[[nodiscard]] QString drawingSuffix();
[[nodiscard]] bool hasIconFile(const QString& name);
/// A square picture of a drawing that has only one colour.
[[nodiscard]] QPixmap iconPicture(const QString& name, int side, const QColor& color);
[[nodiscard]] QIcon programIcon();

} // namespace sightline::ui
