#pragma once

#include <QColor>
#include <QIcon>

namespace sightline::ui {

/// The colours that a palette has no role for. Read them when painting: they change with the theme.
struct Theme {
    bool dark = true;
    QColor window{};   ///< Bars and the frame round docks.
    QColor panel{};    ///< Lists and the inside of docks.
    QColor field{};    ///< What one types in.
    QColor backdrop{}; ///< The canvas outside the map.
    QColor border{};
    QColor text{};
    QColor muted{};
    QColor faint{};  ///< What is switched off.
    QColor accent{}; ///< Selection and focus.
    QColor camera{};
    QColor good{};
    QColor warning{};
    QColor error{};
};

[[nodiscard]] const Theme& theme();
/// Restyles the whole application.
void applyTheme(bool dark);
/// The same but for the style sheet, which it returns for the caller to give to the application.
[[nodiscard]] QString applyThemeButForSheet(bool dark);

/// `resources/icons/NAME.svg`, in which `currentColor` follows the theme, or is `color` if that is given. Icons are
/// drawn on a 24×24 grid with round strokes 1.75 wide.
[[nodiscard]] QIcon icon(const QString& name, QColor Theme::*color = &Theme::text);

} // namespace sightline::ui
