#include "ui/script/api/api.h"
#include "ui/script/engine/members.h"

#include <QCryptographicHash>
#include <QMetaEnum>

namespace sightline::script {
namespace {

template <typename Enum>
void addQtNames(Members& qt)
{
    const QMetaEnum names = QMetaEnum::fromType<Enum>();
    for (int index = 0; index < names.keyCount(); ++index)
        qt.value(names.key(index), names.value(index));
}

} // namespace

void defineQt()
{
    Members qt = Members::ofGlobal("Qt");
    addQtNames<Qt::Key>(qt);
    addQtNames<Qt::KeyboardModifiers>(qt);
    addQtNames<Qt::MouseButtons>(qt);
    addQtNames<Qt::Alignment>(qt);
    addQtNames<Qt::CursorShape>(qt);
    addQtNames<Qt::CheckState>(qt);
    qt.method("point",
              [](double x, double y) {
                  return Point{x, y};
              })
        .method("size",
                [](double width, double height) {
                    return Size{width, height};
                })
        .method("rect",
                [](double x, double y, double width, double height) {
                    return Runtime::ofThisThread().help("rect", {x, y, width, height});
                })
        .method("rgba",
                [](double red, double green, double blue, std::optional<double> alpha) {
                    const auto share = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
                    return QColor::fromRgbF(share(red), share(green), share(blue), share(alpha.value_or(1)));
                })
        .method("btoa", [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); })
        .method("atob", [](const QByteArray& text) { return QString::fromUtf8(QByteArray::fromBase64(text)); })
        .method("md5",
                [](const QByteArray& bytes) {
                    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
                })
        .lacks("openUrlExternally formatDate formatDateTime formatTime font hsla hsva darker lighter tint vector2d");

    Members::ofGlobal("Base64")
        .method("encode", [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); })
        .method("encodeAsBytes", [](const QByteArray& bytes) { return bytes.toBase64(); })
        .method("decode", [](const QByteArray& text) { return QByteArray::fromBase64(text); });
    Members::ofObject("", Runtime::ofThisThread().engine().globalObject())
        .method("qsTr", [](const QString& text) { return text; })
        .lacks("Process XMLHttpRequest Geometry WangSet WangIndex World");
}

} // namespace sightline::script
