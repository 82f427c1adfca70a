#include "ui/widgets/sheet_chooser.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/tilesets/sheet_guess.h"
#include "ui/common/theme.h"
#include "ui/render/image_probe.h"
#include "ui/render/image_source.h"
#include "ui/render/image_store.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workspace/file_references.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QFormLayout>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>

namespace sightline::ui {
namespace {

/// What sheets without an alpha channel use for "nothing".
constexpr Color keyMagenta{255, 0, 255};

} // namespace

SheetChooser::SheetChooser(ApplyDialog& dialog, std::filesystem::path folder, const std::vector<GameTileset>& offered)
    : m_dialog(dialog), m_folder(std::move(folder)), m_browse(new QPushButton(Tr::tr("Choose…"))),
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
    if (!offered.empty()) {
        QStringList names;
        for (const GameTileset& each : offered)
            names << toQt(each.name);
        m_offered = choiceBox(Tr::tr("Tileset"), names << Tr::tr("None"));
        m_offered->setPlaceholderText(Tr::tr("From the game…"));
        m_offered->setMaxVisibleItems(24);
        m_offered->setMinimumContentsLength(18);
        m_offered->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        dialog.form().addRow(Tr::tr("Tileset"), m_offered);
        connect(m_offered, &QComboBox::currentIndexChanged, this, [this, offered](int index) {
            if (index >= 0)
                chooseNothing();
            if (index >= 0 && index < std::ssize(offered))
                chooseOffered(offered.at(static_cast<std::size_t>(index)));
        });
    }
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
    if (!offered.empty())
        chooseOffered(offered.front());
}

QSize SheetChooser::roomFor(const QWidget& window)
{
    return QSize(1180, 760).boundedTo(window.size() - QSize(60, 70));
}

void SheetChooser::choose(const std::filesystem::path& file)
{
    if (m_offered)
        m_offered->setCurrentIndex(-1);
    if (kindOfListedFile(file) == ListedKind::Tileset)
        chooseOffered({.file = file});
    else
        chooseImage(file);
}

void SheetChooser::chooseNothing()
{
    m_ready.reset();
    showSheet({}, {});
    m_dialog.say({});
    update();
}

void SheetChooser::chooseOffered(const GameTileset& offered)
{
    if (offered.file.empty())
        return chooseReady(offered.embedded, offered.embedded->image.file.path(), true);
    const auto loaded = loadTileset(offered.file, probingImages());
    if (!loaded)
        return m_dialog.say(toQt(sightline::describe(loaded.error())), true);
    chooseReady(loaded->value, offered.file, false);
}

void SheetChooser::chooseReady(const Shared<Tileset>& tileset, const std::filesystem::path& file, bool isEmbedded)
{
    m_ready = TilesetRef{.file = isEmbedded ? FileRef() : FileRef::to(file, file.parent_path()), .tileset = tileset};
    const bool showsATile = tileset->isCollection() && !tileset->tiles.empty();
    showSheet(file, ImageStore().get(showsATile ? tileset->tiles.front().image : tileset->image));
    m_dialog.form().setRowVisible(m_keyed, false);
    m_tileSize->setValue(m_lastSize = tileset->tileSize);
    m_gaps->setValue({tileset->margin, tileset->spacing});
}

void SheetChooser::showSheet(const std::filesystem::path& file, QImage pixels)
{
    m_file = file;
    m_pixels = std::move(pixels);
    m_zoom = 1;
    m_scrolled = {};
    const bool isOffered = m_offered && m_offered->currentIndex() >= 0;
    m_browse->setText(isOffered ? Tr::tr("Choose…")
                                : plainCaption(fontMetrics().elidedText(toQt(file.filename()), Qt::ElideMiddle, 170)));
    m_tileSize->setDisabled(m_ready.has_value());
    m_gaps->setDisabled(m_ready.has_value());
}

void SheetChooser::chooseImage(const std::filesystem::path& file)
{
    const Result<Image> image = imageAt(file, file.parent_path());
    if (!image)
        return m_dialog.say(toQt(image.error().message), true);
    const QImage pixels = ImageStore().get(*image);
    if (pixels.isNull())
        return m_dialog.say(Tr::tr("%1 is damaged, and cannot be read.").arg(toQt(file.filename())), true);
    m_image = *image;
    m_ready.reset();
    showSheet(m_image.file.path(), pixels);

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

Result<TilesetRef> SheetChooser::tileset(const std::filesystem::path& folder) const
{
    if (file().empty())
        return failure(Tr::tr("Choose a tile sheet first.").toStdString());
    if (m_ready)
        return TilesetRef{.file = m_ready->file.isEmpty() ? FileRef() : FileRef::to(file(), folder),
                          .tileset = m_ready->tileset};
    return sheetTileset(toUtf8(file().stem()),
                        {.file = FileRef::to(file(), folder),
                         .size = m_image.size,
                         .transparentColor = m_keyed->isChecked() ? std::optional(keyMagenta) : std::nullopt},
                        sheetLayout())
        .map([](const Tileset& cut) { return TilesetRef{.tileset = cut}; });
}

void SheetChooser::browse()
{
    const QString chosen = QFileDialog::getOpenFileName(
        this, Tr::tr("Choose a Tile Sheet"), toQt(file().empty() ? m_folder : file()),
        Tr::tr("Sheets and tilesets (*.tsx *.tsj *.%1);;All files (*)").arg(imageSuffixes().join(" *.")));
    if (!chosen.isEmpty())
        choose(toPath(chosen));
}

void SheetChooser::describe()
{
    if (m_ready) {
        m_dialog.say(tileCountText(m_ready->tileset->tileCount));
    } else if (const Result<TilesetRef> cut = tileset(file().parent_path())) {
        m_dialog.say(Tr::tr("%1, in %n columns. Check that the lines run between them.", nullptr, cut->tileset->columns)
                         .arg(tileCountText(cut->tileset->tileCount)));
    } else if (!file().empty()) {
        m_dialog.say(toQt(cut.error().message), true);
    }
    update();
    if (changed)
        changed();
}

QRectF SheetChooser::sheetBox() const
{
    // A long sheet is cut off rather than shown too small to check the grid on.
    const QRectF room = QRectF(rect()).adjusted(8, 8, -8, -8);
    const double fitting = std::min(room.width() / m_pixels.width(), room.height() / m_pixels.height());
    const double scale = std::max(fitting, std::min(3.0, 32.0 / sheetLayout().tileSize.width));
    const QSizeF size = QSizeF(m_pixels.size()) * (scale > 1 ? std::floor(scale) : scale) * m_zoom;
    const auto start = [](double from, double space, double side, double scrolled) {
        return std::floor(from + (side < space ? (space - side) / 2 : -std::clamp(scrolled, 0.0, side - space)));
    };
    return {QPointF(start(room.x(), room.width(), size.width(), m_scrolled.x()),
                    start(room.y(), room.height(), size.height(), m_scrolled.y())),
            size};
}

void SheetChooser::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().backdrop);
    if (m_pixels.isNull()) {
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawRect(rect().adjusted(10, 10, -11, -11));
        painter.drawText(rect(), Qt::AlignCenter,
                         Tr::tr("Drop a tile sheet or a tileset here,\nor click to choose one"));
        return;
    }
    const SheetLayout layout = sheetLayout();
    const QRectF box = sheetBox();
    const double scale = box.width() / m_pixels.width();
    painter.setClipRect(rect().adjusted(8, 8, -7, -7));
    painter.fillRect(box, theme().border);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
    painter.drawImage(box, m_pixels);
    painter.translate(box.topLeft());

    const Shared<Tileset> cut = tileset(file().parent_path()).value_or(TilesetRef()).tileset;
    if (cut->isCollection() || cut->columns <= 0)
        return;
    const QSizeF tile = QSizeF(layout.tileSize.width, layout.tileSize.height) * scale;
    const QSizeF pitch = tile + QSizeF(1, 1) * layout.spacing * scale;
    const int rows = cut->tileCount / cut->columns;
    const double first = layout.margin * scale;
    const QPointF last(first + (cut->columns - 1) * pitch.width() + tile.width(),
                       first + (rows - 1) * pitch.height() + tile.height());
    QList<QLineF> lines;
    for (int column = 0; column < cut->columns && column * pitch.width() < width() - box.x(); ++column) {
        for (const double x : {first + column * pitch.width(), first + column * pitch.width() + tile.width()})
            lines << QLineF(x, first, x, last.y());
    }
    for (int row = 0; row < rows && row * pitch.height() < height() - box.y(); ++row) {
        for (const double y : {first + row * pitch.height(), first + row * pitch.height() + tile.height()})
            lines << QLineF(first, y, last.x(), y);
    }
    painter.setPen(QColor(0xff, 0x4f, 0xd8, m_ready ? 110 : 255));
    painter.drawLines(lines);
}

void SheetChooser::mousePressEvent(QMouseEvent* event)
{
    m_lastPointer = event->position();
}

void SheetChooser::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pixels.isNull())
        return;
    m_scrolled =
        QPointF(8, 8) - sheetBox().topLeft() + std::exchange(m_lastPointer, event->position()) - event->position();
    update();
}

void SheetChooser::wheelEvent(QWheelEvent* event)
{
    if (m_pixels.isNull())
        return;
    const QPointF pointed = (event->position() - sheetBox().topLeft()) / m_zoom;
    m_zoom = std::clamp(m_zoom * std::exp2(event->angleDelta().y() / 240.0), 0.125, 8.0);
    m_scrolled = QPointF(8, 8) + pointed * m_zoom - event->position();
    update();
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
    return Tr::tr("Images (*.%1);;All files (*)").arg(imageSuffixes().join(" *."));
}

} // namespace sightline::ui
