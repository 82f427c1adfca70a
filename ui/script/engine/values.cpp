#include "ui/script/engine/values.h"

#include "core/platform/paths.h"
#include "ui/common/convert.h"

#include <QFileInfo>
#include <QUrl>
#include <fmt/format.h>

namespace sightline::script {
namespace {

QJSValue helped(const QString& name, const QJSValueList& arguments)
{
    return Runtime::ofThisThread().help(name, arguments);
}

template <typename Number>
Number memberOf(const QJSValue& value, const QString& name, std::string_view wanted)
{
    // A position that is left out is the origin, as in `layer.resize(size)`.
    if (!value.isObject() && !value.isUndefined())
        refuseValue(value, wanted);
    return value.isObject() ? fromJs<Number>(value.property(name)) : Number();
}

constexpr std::string_view aPoint = "a point, such as Qt.point(1, 2)";
constexpr std::string_view aSize = "a size, such as Qt.size(1, 2)";

} // namespace

QJSValue toJs(const std::string& text)
{
    return QString::fromStdString(text);
}

QJSValue toJs(const std::filesystem::path& path)
{
    return ui::toQt(path);
}

QJSValue toJs(const QByteArray& bytes)
{
    return Runtime::ofThisThread().engine().toScriptValue(bytes);
}

QJSValue toJs(Point point)
{
    return helped(QStringLiteral("point"), {point.x, point.y});
}

QJSValue toJs(CellPos cell)
{
    return helped(QStringLiteral("point"), {cell.x, cell.y});
}

QJSValue toJs(Size size)
{
    return helped(QStringLiteral("size"), {size.width, size.height});
}

QJSValue toJs(PixelSize size)
{
    return toJs(size.toSize());
}

QJSValue toJs(const QRect& rect)
{
    return helped(QStringLiteral("cellRect"), {rect.x(), rect.y(), rect.width(), rect.height()});
}

QJSValue toJs(const QColor& color)
{
    return helped(QStringLiteral("color"), {color.red(), color.green(), color.blue(), color.alpha(), color.isValid()});
}

QJSValue toJs(const QStringList& texts)
{
    return toJs(std::vector(texts.begin(), texts.end()));
}

QJSValue objectOf(std::initializer_list<std::pair<QString, QJSValue>> members)
{
    QJSValue object = Runtime::ofThisThread().engine().newObject();
    for (const auto& [name, value] : members)
        object.setProperty(name, value);
    return object;
}

QString kindOfValue(const QJSValue& value)
{
    return value.isObject() ? helped(QStringLiteral("kindOf"), {value}).toString() : QString();
}

QJSValue filePathValue(const QString& path)
{
    return helped("filePath", {QUrl::fromLocalFile(path).toString(), path});
}

void refuseValue(const QJSValue& value, std::string_view wanted)
{
    const auto node = Runtime::unwrap(value);
    const std::string given = node ? fmt::format("a {}", node->typeName()) : value.toString().left(60).toStdString();
    throw ScriptError(
        fmt::format("This takes {}, and was given {}.", wanted, value.isString() ? '"' + given + '"' : given));
}

void read(const QJSValue& value, QJSValue& into)
{
    into = value;
}

void read(const QJSValue& value, bool& into)
{
    into = value.toBool();
}

void read(const QJSValue& value, int& into)
{
    into = value.toInt();
}

void read(const QJSValue& value, double& into)
{
    into = value.toNumber();
    if (!std::isfinite(into))
        refuseValue(value, "a number");
}

void read(const QJSValue& value, QString& into)
{
    into = isNothing(value) ? QString() : value.toString();
}

void read(const QJSValue& value, std::string& into)
{
    into = fromJs<QString>(value).toStdString();
}

void read(const QJSValue& value, std::filesystem::path& into)
{
    QString text = fromJs<QString>(value);
    if (text.startsWith("file:"))
        text = QUrl(text).toLocalFile();
    else if (text.startsWith("ext:"))
        text = QFileInfo(text).absoluteFilePath();
    into = text.isEmpty() ? std::filesystem::path() : normalPath(ui::toPath(text));
}

void read(const QJSValue& value, QByteArray& into)
{
    const QJSValue buffer = helped(QStringLiteral("bufferOf"), {value});
    into = buffer.isUndefined() ? fromJs<QString>(value).toUtf8() : buffer.toVariant().toByteArray();
}

void read(const QJSValue& value, Point& into)
{
    into = {memberOf<double>(value, "x", aPoint), memberOf<double>(value, "y", aPoint)};
}

void read(const QJSValue& value, CellPos& into)
{
    const auto point = fromJs<Point>(value);
    into = {floorToInt(point.x), floorToInt(point.y)};
}

void read(const QJSValue& value, Size& into)
{
    into = {memberOf<double>(value, "width", aSize), memberOf<double>(value, "height", aSize)};
}

void read(const QJSValue& value, PixelSize& into)
{
    const auto size = fromJs<Size>(value);
    into = {floorToInt(size.width), floorToInt(size.height)};
}

void read(const QJSValue& value, QRect& into)
{
    if (!value.isObject() || value.isQObject())
        refuseValue(value, "a rectangle, such as Qt.rect(0, 0, 1, 2)");
    const auto corner = fromJs<CellPos>(value);
    const auto size = fromJs<PixelSize>(value);
    into = QRect(corner.x, corner.y, size.width, size.height);
}

void read(const QJSValue& value, QColor& into)
{
    const bool isColor = kindOfValue(value) == "Color";
    const QString name = fromJs<QString>(value);
    const bool isNone = name.isEmpty() || (isColor && !value.property("valid").toBool());
    into = isNone ? QColor() : QColor(name);
    if (!isNone && !into.isValid())
        refuseValue(value, "a colour, such as \"#ff8000\"");
}

void read(const QJSValue& value, QStringList& into)
{
    const auto texts = fromJs<std::optional<std::vector<QString>>>(value).value_or(std::vector<QString>());
    into = {texts.begin(), texts.end()};
}

} // namespace sightline::script
