#include "ui/widgets/sheet_chooser.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tilesets/sheet_guess.h"
#include "ui/common/theme.h"
#include "ui/render/image_store.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workspace/file_references.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QImageReader>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

namespace sightline::ui {
namespace {

/// What sheets without an alpha channel use for "nothing".
constexpr Color keyMagenta{255, 0, 255};

} // namespace

SheetChooser::SheetChooser(ApplyDialog& dialog)
    : m_dialog(dialog), m_browse(new QPushButton(Tr::tr("Choose…"))),
      m_tileSize(new NumberPair(Tr::tr("Tile width"), Tr::tr("Tile height"), 1, limits::tileSide, {16, 16})),
      m_gaps(new NumberPair(Tr::tr("Margin"), Tr::tr("Spacing"), 0, limits::tileSide, {})),
      m_keyed(new QCheckBox(Tr::tr("Magenta is transparent")))
{
    setObjectName("sheet");
    setAccessibleName(Tr::tr("Tile sheet"));
    setAcceptDrops(true);
    setMinimumSize(420, 360);
    m_browse->setAutoDefault(false);
    dialog.addBeside(this);
    dialog.form().addRow(Tr::tr("&Sheet"), m_browse);
    dialog.form().addRow(Tr::tr("&Tile size"), m_tileSize);
    dialog.form().addRow(Tr::tr("&Margin, spacing"), m_gaps);
    dialog.form().addRow(QString(), m_keyed);
    dialog.form().setRowVisible(m_keyed, false);
    m_gaps->changed = [this] { describe(); };
    m_tileSize->changed = [this] {
        const PixelSize now = m_tileSize->value();
        const PixelSize before = std::exchange(m_lastSize, now);
        // Square tiles stay square until their height is changed.
        if (before.width == before.height && now.height == before.height && now.width != before.width)
            m_tileSize->setValue(m_lastSize = {now.width, now.width});
        describe();
    };
    m_lastSize = m_tileSize->value();
    connect(m_browse, &QPushButton::clicked, this, &SheetChooser::browse);
}

void SheetChooser::choose(const std::filesystem::path& file)
{
    const Result<Image> image = imageAt(file, file.parent_path());
    if (!image)
        return m_dialog.say(toQt(image.error().message), true);
    const QImage pixels = ImageStore().get(*image);
    if (pixels.isNull())
        return m_dialog.say(Tr::tr("%1 is damaged, and cannot be read.").arg(toQt(file.filename())), true);
    m_image = *image;
    m_pixels = pixels;
    m_browse->setText(plainCaption(fontMetrics().elidedText(toQt(file.filename()), Qt::ElideMiddle, 170)));

    const std::span all(reinterpret_cast<const std::uint32_t*>(m_pixels.constBits()),
                        static_cast<std::size_t>(m_pixels.sizeInBytes()) / 4);
    const auto keyed = std::ranges::count(all, toQt(keyMagenta).rgba());
    m_dialog.form().setRowVisible(m_keyed, keyed > 0);
    m_keyed->setChecked(keyed > std::ssize(all) / 100 && std::ranges::count(all, 0U) == 0);
    const SheetLayout guess = guessSheetLayout(all, {m_pixels.width(), m_pixels.height()});
    m_tileSize->setValue(m_lastSize = guess.tileSize);
    m_gaps->setValue({guess.margin, guess.spacing});
}

SheetLayout SheetChooser::sheetLayout() const
{
    return {m_tileSize->value(), m_gaps->value().width, m_gaps->value().height};
}

Result<Tileset> SheetChooser::tileset(const std::filesystem::path& folder) const
{
    if (file().empty())
        return failure(Tr::tr("Choose a tile sheet first.").toStdString());
    return sheetTileset(toUtf8(file().stem()),
                        {.file = FileRef::to(file(), folder),
                         .size = m_image.size,
                         .transparentColor = m_keyed->isChecked() ? std::optional(keyMagenta) : std::nullopt},
                        sheetLayout());
}

void SheetChooser::browse()
{
    const QString chosen =
        QFileDialog::getOpenFileName(this, Tr::tr("Choose a Tile Sheet"), toQt(file()), imageFileFilter());
    if (!chosen.isEmpty())
        choose(toPath(chosen));
}

void SheetChooser::describe()
{
    if (const Result<Tileset> cut = tileset(file().parent_path())) {
        m_dialog.say(Tr::tr("%1, in %n columns. Check that the lines run between them.", nullptr, cut->columns)
                         .arg(tileCountText(cut->tileCount)));
    } else if (!file().empty()) {
        m_dialog.say(toQt(cut.error().message), true);
    }
    update();
    if (changed)
        changed();
}

void SheetChooser::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    if (m_pixels.isNull()) {
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawRect(rect().adjusted(10, 10, -11, -11));
        painter.drawText(rect(), Qt::AlignCenter, Tr::tr("Drop a tile sheet here,\nor click to choose one"));
        return;
    }
    // A long sheet is cut off rather than shown too small to check the grid on.
    const SheetLayout layout = sheetLayout();
    const QRectF room = QRectF(rect()).adjusted(8, 8, -8, -8);
    const double fitting = std::min(room.width() / m_pixels.width(), room.height() / m_pixels.height());
    const double scale = std::max(fitting, std::min(2.0, 16.0 / layout.tileSize.width));
    const QSizeF size = QSizeF(m_pixels.size()) * scale;
    painter.setClipRect(room.adjusted(0, 0, 1, 1));
    painter.translate(std::floor(std::max(room.x(), room.center().x() - size.width() / 2)),
                      std::floor(std::max(room.y(), room.center().y() - size.height() / 2)));
    painter.fillRect(QRectF({}, size), theme().border);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.drawImage(QRectF({}, size), m_pixels);

    const Result<Tileset> cut = tileset(file().parent_path());
    if (!cut)
        return;
    const QSizeF tile = QSizeF(layout.tileSize.width, layout.tileSize.height) * scale;
    const QSizeF pitch = tile + QSizeF(1, 1) * layout.spacing * scale;
    const int rows = cut->tileCount / cut->columns;
    const double first = layout.margin * scale;
    const QPointF last(first + (cut->columns - 1) * pitch.width() + tile.width(),
                       first + (rows - 1) * pitch.height() + tile.height());
    QList<QLineF> lines;
    for (int column = 0; column < cut->columns && column * pitch.width() < width(); ++column) {
        for (const double x : {first + column * pitch.width(), first + column * pitch.width() + tile.width()})
            lines << QLineF(x, first, x, last.y());
    }
    for (int row = 0; row < rows && row * pitch.height() < height(); ++row) {
        for (const double y : {first + row * pitch.height(), first + row * pitch.height() + tile.height()})
            lines << QLineF(first, y, last.x(), y);
    }
    painter.setPen(QColor(0xff, 0x4f, 0xd8));
    painter.drawLines(lines);
}

void SheetChooser::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_pixels.isNull())
        browse();
}

void SheetChooser::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void SheetChooser::dropEvent(QDropEvent* event)
{
    choose(toPath(event->mimeData()->urls().value(0).toLocalFile()));
    event->acceptProposedAction();
}

QString imageFileFilter()
{
    return Tr::tr("Images (*.%1);;All files (*)").arg(QString(QImageReader::supportedImageFormats().join(" *.")));
}

} // namespace sightline::ui
