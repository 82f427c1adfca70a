#pragma once

#include "core/base/units.h"
#include "ui/script/engine/runtime.h"

#include <QColor>
#include <QRect>

#include <optional>
#include <vector>

// Between the values of scripts and those of C++. What cannot be read as it is wanted throws a `ScriptError`.
namespace sightline::script {

[[nodiscard]] inline QJSValue toJs(const QJSValue& value)
{
    return value;
}
[[nodiscard]] QJSValue toJs(const std::string& text);
[[nodiscard]] QJSValue toJs(const std::filesystem::path& path);
[[nodiscard]] QJSValue toJs(const QByteArray& bytes);
[[nodiscard]] QJSValue toJs(Point point);
[[nodiscard]] QJSValue toJs(CellPos cell);
[[nodiscard]] QJSValue toJs(Size size);
[[nodiscard]] QJSValue toJs(PixelSize size);
[[nodiscard]] QJSValue toJs(const QRect& rect);
[[nodiscard]] QJSValue toJs(const QColor& color);
[[nodiscard]] QJSValue toJs(const QStringList& texts);
[[nodiscard]] inline QJSValue toJs(const QString& text)
{
    return text;
}
[[nodiscard]] inline QJSValue toJs(const char* text)
{
    return QString::fromUtf8(text);
}
template <typename Number>
requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
[[nodiscard]] QJSValue toJs(Number number)
{
    if constexpr (std::is_same_v<Number, bool> || std::is_same_v<Number, int>)
        return number;
    else if constexpr (std::is_enum_v<Number>)
        return static_cast<int>(number);
    else
        return static_cast<double>(number);
}
template <std::derived_from<Node> Kind>
[[nodiscard]] QJSValue toJs(const std::shared_ptr<Kind>& node)
{
    return Runtime::ofThisThread().wrap(node);
}
template <typename Item>
[[nodiscard]] QJSValue toJs(const std::vector<Item>& items)
{
    QJSValue array = Runtime::ofThisThread().engine().newArray(static_cast<uint>(items.size()));
    for (std::size_t index = 0; index < items.size(); ++index)
        array.setProperty(static_cast<quint32>(index), toJs(items[index]));
    return array;
}

/// A plain object, with its members in this order.
[[nodiscard]] QJSValue objectOf(std::initializer_list<std::pair<QString, QJSValue>> members);
/// `Color`, `FilePath`, `ObjectRef` or `PropertyValue` for one of the small values of `runtime.js`; else empty.
[[nodiscard]] QString kindOfValue(const QJSValue& value);
[[nodiscard]] QJSValue filePathValue(const QString& path);
[[nodiscard]] inline bool isNothing(const QJSValue& value)
{
    return value.isUndefined() || value.isNull();
}
[[noreturn]] void refuseValue(const QJSValue& value, std::string_view wanted);

void read(const QJSValue& value, QJSValue& into);
void read(const QJSValue& value, bool& into);
void read(const QJSValue& value, int& into);
void read(const QJSValue& value, double& into);
void read(const QJSValue& value, QString& into);
void read(const QJSValue& value, std::string& into);
/// Absolute. It takes a `FilePath`, a `file:` URL, and `ext:NAME` for a file beside the extensions too.
void read(const QJSValue& value, std::filesystem::path& into);
/// Of an `ArrayBuffer`, a typed array, or a text as UTF-8.
void read(const QJSValue& value, QByteArray& into);
void read(const QJSValue& value, Point& into);
void read(const QJSValue& value, CellPos& into);
void read(const QJSValue& value, Size& into);
void read(const QJSValue& value, PixelSize& into);
void read(const QJSValue& value, QRect& into);
void read(const QJSValue& value, QColor& into);
void read(const QJSValue& value, QStringList& into);

template <typename Value>
[[nodiscard]] Value fromJs(const QJSValue& value);

/// Null for `null` and `undefined`.
template <std::derived_from<Node> Kind>
void read(const QJSValue& value, std::shared_ptr<Kind>& into)
{
    into = std::dynamic_pointer_cast<Kind>(Runtime::unwrap(value));
    if (!into && !isNothing(value))
        refuseValue(value, Kind::kind);
}
template <typename Value>
void read(const QJSValue& value, std::optional<Value>& into)
{
    if (!isNothing(value))
        into = fromJs<Value>(value);
}
template <typename Item>
void read(const QJSValue& value, std::vector<Item>& into)
{
    if (!value.isObject())
        refuseValue(value, "an array");
    for (quint32 index = 0, count = value.property(QStringLiteral("length")).toUInt(); index < count; ++index) {
        const QJSValue item = value.property(index);
        if (isNothing(item))
            throw ScriptError("The array has an empty place.");
        into.push_back(fromJs<Item>(item));
    }
}

template <typename Value>
Value fromJs(const QJSValue& value)
{
    Value converted{};
    read(value, converted);
    return converted;
}

/// The node lives as long as `value` does.
template <std::derived_from<Node> Kind>
[[nodiscard]] Kind& nodeOf(const QJSValue& value)
{
    auto* node = dynamic_cast<Kind*>(Runtime::unwrap(value).get());
    if (!node)
        refuseValue(value, Kind::kind);
    return *node;
}

} // namespace sightline::script
