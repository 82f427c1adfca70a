#include "ui/common/theme.h"

#include "ui/common/icon_files.h"
#include "ui/common/window_style.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QToolTip>

namespace sightline::ui {
namespace {

Theme makeTheme(bool dark)
{
    if (dark) {
        return {.dark = true,
                .window = 0x23262e,
                .panel = 0x1c1f26,
                .field = 0x15171c,
                .backdrop = 0x111318,
                .border = 0x363b47,
                .text = 0xdfe3ec,
                .muted = 0x939bad,
                .faint = 0x535a69,
                .accent = 0x5aa9ff,
                .camera = 0xffc857,
                .good = 0x5fd08a,
                .warning = 0xf2b24c,
                .error = 0xff7070};
    }
    return {.dark = false,
            .window = 0xeef0f4,
            .panel = 0xfbfcfd,
            .field = 0xffffff,
            .backdrop = 0xc9ced8,
            .border = 0xcfd4de,
            .text = 0x20242d,
            .muted = 0x626b7d,
            .faint = 0xb2b9c6,
            .accent = 0x1a6fe0,
            .camera = 0xf5a300,
            .good = 0x1c8a4a,
            .warning = 0xb36b00,
            .error = 0xd03030};
}

Theme& activeTheme()
{
    static Theme active = makeTheme(true);
    return active;
}

QColor mixed(const QColor& base, const QColor& other, float share)
{
    const auto mix = [&](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), other.redF()), mix(base.greenF(), other.greenF()),
                            mix(base.blueF(), other.blueF()));
}

QColor selectedColor(const Theme& colors)
{
    return mixed(colors.panel, colors.accent, colors.dark ? 0.3F : 0.22F);
}

QPalette paletteOf(const Theme& colors)
{
    QPalette palette(mixed(colors.window, colors.dark ? colors.text : colors.field, colors.dark ? 0.06F : 0.6F),
                     colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, mixed(colors.window, colors.text, 0.4F));
    }
    palette.setColor(QPalette::Base, colors.panel);
    palette.setColor(QPalette::AlternateBase, mixed(colors.panel, colors.text, 0.03F));
    palette.setColor(QPalette::ToolTipBase, colors.window);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, selectedColor(colors));
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::Mid, colors.border);
    return palette;
}

QByteArray resourceBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString styleSheetOf(const Theme& colors)
{
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window},
        {"@panel", colors.panel},
        {"@field", colors.field},
        {"@border", colors.border},
        {"@text", colors.text},
        {"@muted", colors.muted},
        {"@accent", colors.accent},
        {"@error", colors.error},
        {"@hover", mixed(colors.window, colors.text, 0.09F)},
        {"@grip", mixed(colors.window, colors.text, 0.25F)},
        {"@selected", selectedColor(colors)},
        {"@infoTint", mixed(colors.window, colors.accent, 0.16F)},
        {"@warningTint", mixed(colors.window, colors.camera, 0.18F)},
        {"@alarmTint", mixed(colors.window, colors.error, 0.18F)}};
    QString sheet = QString::fromUtf8(resourceBytes(":/themes/window.qss"));
    for (const auto& [name, color] : names)
        sheet.replace(name, color.name());
    return sheet.replace(".svg", drawingSuffix());
}

/// Draws an SVG in the theme's colour of the moment, so that no icon need be set again when the theme changes.
class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Theme::*color) : m_name(std::move(name)), m_color(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QColor color = state == QIcon::On && m_color == &Theme::text ? theme().accent : theme().*m_color;
        if (mode == QIcon::Disabled)
            color = mixed(theme().window, color, 0.35F);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon/%1/%2/%3").arg(m_name, color.name()).arg(side);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = iconPicture(m_name, side, color);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
    QColor Theme::*m_color;
};

} // namespace

const Theme& theme()
{
    return activeTheme();
}

QString applyThemeButForSheet(bool dark)
{
    const bool first = qApp->styleSheet().isEmpty();
    if (!first && dark == theme().dark)
        return qApp->styleSheet();
    activeTheme() = makeTheme(dark);
    if (first)
        QApplication::setStyle(makeWindowStyle());
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(QApplication::palette());
    return styleSheetOf(theme());
}

void applyTheme(bool dark)
{
    qApp->setStyleSheet(applyThemeButForSheet(dark));
}

QIcon icon(const QString& name, QColor Theme::*color)
{
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIcon(name, color));
}

} // namespace sightline::ui
