#pragma once

#include "core/base/color.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <QColor>
#include <QCoreApplication>
#include <QRectF>

#include <concepts>
#include <filesystem>
#include <limits>
#include <string>
#include <utility>

// Between the types of `core` and those of Qt.
namespace sightline::ui {

/// `Tr::tr("…")` translates, in a class or outside one. The context has the name of the struct, which is all that
/// `lupdate` can tell in every place.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A count as the `int` that `Tr::tr` takes for `%n`.
template <std::integral Count>
[[nodiscard]] int pluralCount(Count count)
{
    return std::in_range<int>(count) ? static_cast<int>(count) : std::numeric_limits<int>::max();
}

/// For a file's name or an argument, which need not be UTF-8. A byte that is not becomes a lone surrogate, U+DC80 to
/// U+DCFF, which `toBytes` turns back. Qt's own functions for files cannot find such a name.
[[nodiscard]] inline QString fromBytes(std::string_view bytes)
{
    QString text;
    while (const auto invalid = firstInvalidUtf8(bytes)) {
        text += QString::fromUtf8(bytes.data(), static_cast<qsizetype>(*invalid));
        text += QChar(0xdc00 + static_cast<unsigned char>(bytes[*invalid]));
        bytes.remove_prefix(*invalid + 1);
    }
    return text + QString::fromUtf8(bytes.data(), std::ssize(bytes));
}
[[nodiscard]] inline std::string toBytes(const QString& text)
{
    std::string bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isLowSurrogate() && (at == 0 || !text[at - 1].isHighSurrogate())) {
            bytes += text.mid(done, at - done).toStdString() + static_cast<char>(text[at].cell());
            done = at + 1;
        }
    }
    return bytes + text.mid(done).toStdString();
}

[[nodiscard]] inline QString toQt(const std::string& text)
{
    return QString::fromStdString(text);
}
[[nodiscard]] inline QString toQt(const std::filesystem::path& path)
{
    return fromBytes(toUtf8(path));
}
[[nodiscard]] inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}
[[nodiscard]] inline QRectF toQt(const Rect& rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}
[[nodiscard]] inline QColor toQt(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

[[nodiscard]] inline std::filesystem::path toPath(const QString& text)
{
    return pathFromUtf8(toBytes(text));
}
[[nodiscard]] inline Rect toRect(const QRectF& box)
{
    return {box.x(), box.y(), box.width(), box.height()};
}

[[nodiscard]] inline Point toPoint(QPointF point)
{
    return {point.x(), point.y()};
}
[[nodiscard]] inline Color toColor(const QColor& color)
{
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

/// A message of `core`, which is written to follow a colon, as a sentence of its own.
[[nodiscard]] inline QString asSentence(const std::string& message)
{
    const QString text = toQt(message);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}
/// A tooltip that shows `text` as it is. Qt would read `<b>` in a name as markup.
[[nodiscard]] inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}
/// For a menu row, a button or a tab, where Qt would read `&` as a mnemonic and a tab character as a shortcut.
[[nodiscard]] inline QString plainCaption(const QString& text)
{
    return text.simplified().replace('&', "&&");
}

} // namespace sightline::ui
