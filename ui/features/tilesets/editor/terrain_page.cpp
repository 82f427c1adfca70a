#include "core/tiles/cell_tool.h"
#include "core/tilesets/terrain_edits.h"
#include "core/tilesets/terrain_guess.h"
#include "ui/features/tilesets/editor/tileset_pages.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/form/fields.h"
#include "ui/widgets/form/form_view.h"
#include "ui/widgets/terrain_icon.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <set>

namespace sightline::ui {
namespace {

/// The part of a tile, from 0 to 1 across it, that shows and takes the mark of one place.
QPolygonF markOutline(WangType type, std::size_t place)
{
    const auto toward = [](std::size_t at, double reach) {
        return QPointF(0.5, 0.5) + QPointF(wangPlaces[at % 8].x, wangPlaces[at % 8].y) * reach;
    };
    if (type == WangType::Edge)
        return {QList{toward(place, 0), toward(place + 7, 0.5), toward(place + 1, 0.5)}};
    const double side = type == WangType::Corner ? 1.0 / 2 : 1.0 / 3;
    const QPointF center = toward(place, 0.5 - side / 2);
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side);
}

WangColor newTerrainColor(std::size_t index)
{
    return {.name = Tr::tr("Terrain %1").arg(index + 1).toStdString(),
            .color = toColor(QColor::fromHsv(static_cast<int>(index * 137 % 360), 220, 255))};
}

QIcon framedIcon(const QIcon& picture, const QColor& frame)
{
    QPixmap framed(96, 96);
    framed.fill(frame);
    QPainter painter(&framed);
    picture.paint(&painter, framed.rect().adjusted(12, 12, -12, -12));
    painter.end();
    QIcon result(framed);
    result.addPixmap(framed, QIcon::Selected);
    return result;
}

class TerrainPage : public TilesetPage {
public:
    explicit TerrainPage(EditedTileset& edited) : m_edited(edited)
    {
        auto* kinds = new QMenu(this);
        kinds->addAction(Tr::tr("Corners: ground, such as grass and water"), [this] { addSet(WangType::Corner); });
        kinds->addAction(Tr::tr("Edges: lines, such as roads and fences"), [this] { addSet(WangType::Edge); });
        kinds->addAction(Tr::tr("Corners and edges: blob sets"), [this] { addSet(WangType::Mixed); });
        auto* sets = new QHBoxLayout;
        sets->addWidget(m_setNames, 1);
        addIconButton(*sets, "add", Tr::tr("New terrain set"),
                      [this, kinds] { kinds->popup(m_setNames->mapToGlobal(m_setNames->rect().bottomLeft())); });
        addIconButton(*sets, "trash", Tr::tr("Remove the terrain set"), [this] { removeSet(); });
        auto* colors = new QHBoxLayout;
        colors->addWidget(plainLabel(Tr::tr("Terrains")), 1);
        addIconButton(*colors, "add", Tr::tr("New terrain"), [this] { addColor(); });
        addIconButton(*colors, "trash", Tr::tr("Remove the terrain"), [this] { removeColor(); });
        m_setNames->setPlaceholderText(Tr::tr("No terrain set yet"));
        m_colors->setObjectName("terrainColors");
        m_colors->setAccessibleName(Tr::tr("Terrains"));
        m_colors->setIconSize({32, 32});
        m_form->setFixedHeight(4 * fontMetrics().height() + 56);
        m_hint->setMargin(0);
        m_hint->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_hint);
        column->addSpacing(6);
        column->addLayout(sets);
        column->addLayout(colors);
        column->addWidget(m_colors, 1);
        column->addWidget(m_form);

        connect(m_setNames, &QComboBox::currentIndexChanged, this, &TerrainPage::refresh);
        connect(m_colors, &QListWidget::currentRowChanged, this, &TerrainPage::followColor);
        keep(this, edited.changed.connect([this] { refresh(); }));
        keep(this, edited.sheet.touching.connect([this](bool down) {
            m_guessing.reset();
            down ? m_drag.begin(m_edited.open.document()) : m_drag.keep();
        }));
        edited.sheet.installEventFilter(this);
    }

private:
    /// A drag with Shift.
    struct Guessing {
        TerrainGuesser guesser;
        int first = 0;
        std::set<int> done{};
    };

    [[nodiscard]] std::size_t setIndex() const { return static_cast<std::size_t>(m_setNames->currentIndex()); }
    [[nodiscard]] const WangSet* set() const { return setIndex() < m_sets.size() ? &m_sets[setIndex()] : nullptr; }
    /// 0 for none.
    [[nodiscard]] std::uint8_t color() const { return static_cast<std::uint8_t>(m_colors->currentRow() + 1); }
    [[nodiscard]] bool isOldTerrain() const { return setIndex() >= m_edited.tileset().wangSets.size(); }

    void showEvent(QShowEvent* /*event*/) override
    {
        m_edited.sheet.touch = [this](const TileSheet::Touch& touch) { m_drag.extend([&] { mark(touch); }); };
        refresh();
    }

    void hideEvent(QHideEvent* /*event*/) override
    {
        m_drag.keep();
        m_edited.sheet.touch = nullptr;
        m_edited.sheet.viewport()->update();
    }

    /// In the middle of a drag, Esc takes the drag back and leaves the editor open.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (!m_drag.isOpen() || event->type() != QEvent::KeyPress ||
            static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        m_drag.cancel();
        return true;
    }

    void refresh()
    {
        if (!isVisible())
            return;
        m_sets = terrainSetsOf(m_edited.tileset());
        const QSignalBlocker quietSets(m_setNames);
        const QSignalBlocker quietColors(m_colors);
        const QStringList kinds{Tr::tr("%1 (corners and edges)"), Tr::tr("%1 (corners)"), Tr::tr("%1 (edges)")};
        const int shownSet = std::max(0, m_setNames->currentIndex());
        m_setNames->clear();
        for (const WangSet& each : m_sets)
            m_setNames->addItem(kinds[static_cast<int>(each.type)].arg(toQt(each.name)));
        m_setNames->setCurrentIndex(std::min(shownSet, m_setNames->count() - 1));
        const int shownColor = std::max(0, m_colors->currentRow());
        m_colors->clear();
        for (std::size_t index = 0; set() && index < std::min<std::size_t>(set()->colors.size(), 255); ++index) {
            const WangColor& terrain = set()->colors[index];
            const QIcon picture = terrainIcon(m_edited.open.renderer(), m_edited.tileset(), *set(), index + 1);
            new QListWidgetItem(framedIcon(picture, toQt(terrain.color)), toQt(terrain.name), m_colors);
        }
        m_colors->setCurrentRow(std::min(shownColor, m_colors->count() - 1));
        m_form->refreshSoon();
        m_edited.sheet.viewport()->update();
    }

    /// The brush takes the terrain that is being marked, ready to try it.
    void followColor()
    {
        m_form->changeSubjectSoon();
        if (color() > 0)
            m_edited.open.tileChoices().setTerrain({m_edited.index(), setIndex(), color()});
    }

    [[nodiscard]] FormRows rows() const
    {
        if (!set() || color() == 0)
            return {};
        const auto editSet = [&edited = m_edited, index = setIndex()](const QString& label, const auto& change) {
            return edited.edit(label, [&](Tileset& tileset) {
                changeTerrainSet(tileset, index, change);
                return Status{};
            });
        };
        const std::size_t at = color() - 1U;
        const Fields<WangColor> terrain({&set()->colors[at]}, [editSet, at](const QString& label, const auto& change) {
            return editSet(label, [&](WangSet& changed) {
                if (at < changed.colors.size())
                    change(changed.colors[at]);
            });
        });
        FormRows rows{rowOf(terrain.field(Tr::tr("Name"), SIGHTLINE_MEMBER(name)))};
        if (isOldTerrain())
            return rows;
        rows.push_back(rowOf(terrain.field(Tr::tr("Colour"), SIGHTLINE_MEMBER(color))));
        rows.push_back(
            rowOf(terrain.field(Tr::tr("Probability"), SIGHTLINE_MEMBER(probability), {.least = 0, .step = 0.1})));
        rows.push_back(rowOf(Fields<WangSet>({set()}, editSet).field(Tr::tr("Set's name"), SIGHTLINE_MEMBER(name))));
        return rows;
    }

    void addSet(WangType type)
    {
        const std::size_t index = m_edited.tileset().wangSets.size();
        m_edited.change(Tr::tr("Add Terrain Set"), [&](Tileset& tileset) {
            tileset.wangSets.push_back(
                {.name = Tr::tr("Set %1").arg(index + 1).toStdString(), .type = type, .colors = {newTerrainColor(0)}});
        });
        m_setNames->setCurrentIndex(static_cast<int>(index));
        followColor();
    }

    void removeSet()
    {
        if (set())
            m_edited.change(Tr::tr("Remove Terrain Set"),
                            [&](Tileset& tileset) { removeTerrainSet(tileset, setIndex()); });
    }

    void addColor()
    {
        if (!set())
            return addSet(WangType::Corner);
        m_edited.edit(Tr::tr("Add Terrain"), [&](Tileset& tileset) {
            return addTerrainColor(tileset, setIndex(), newTerrainColor(set()->colors.size()));
        });
        m_colors->setCurrentRow(m_colors->count() - 1);
    }

    void removeColor()
    {
        if (color() > 0)
            m_edited.change(Tr::tr("Remove Terrain"),
                            [&](Tileset& tileset) { removeTerrainColor(tileset, setIndex(), color()); });
    }

    /// From the square on which marks are laid out to a tile, both from 0 to 1. On a diamond grid the square is the
    /// tile's footprint, with its top edge at the upper right.
    [[nodiscard]] QTransform marksToTile() const
    {
        const Tileset& tileset = m_edited.tileset();
        const Grid& grid = m_edited.open.map().grid;
        const bool own = tileset.grid.orientation == Orientation::Isometric && !tileset.grid.size.isEmpty();
        if (!own && !runsDiagonally(grid))
            return {};
        const double tileHeight = std::max(1, tileset.tileSize.height);
        const double height = std::min(1.0, (own ? tileset.grid.size : grid.tileSize).height / tileHeight);
        const double top = std::clamp(1 - height - tileset.tileOffset.y / tileHeight, 0.0, 1 - height);
        return {0.5, height / 2, -0.5, height / 2, 0.5, top};
    }

    [[nodiscard]] TerrainGuesser makeGuesser() const
    {
        const auto sample = [this](int id, const std::vector<Point>& points) {
            const QImage picture = m_edited.open.renderer().tileImage(m_edited.tileset(), id);
            const QTransform toPicture = marksToTile() * QTransform::fromScale(picture.width(), picture.height());
            std::vector<std::uint32_t> pixels;
            pixels.reserve(points.size());
            for (const Point point : points) {
                const QPointF at = toPicture.map(toQt(point));
                const QPoint pixel(floorToInt(at.x()), floorToInt(at.y()));
                pixels.push_back(picture.valid(pixel) ? picture.pixel(pixel) : 0);
            }
            return pixels;
        };
        // The tips of a diamond are thin and ragged.
        return {*set(), sample, marksToTile().isIdentity() ? 0.19 : 0.3};
    }

    /// Marks what has no mark yet, in the box of tiles from where the drag began.
    void markByColor(int id)
    {
        if (!m_guessing)
            m_guessing = Guessing{makeGuesser(), id};
        if (m_guessing->done.contains(id))
            return;
        if (!m_guessing->guesser.hasExamples())
            return m_edited.notify(Tr::tr("First Ctrl+click a plain tile of each terrain, as its example."));
        const bool loose = m_edited.tileset().isCollection();
        const int columns = loose ? 1 : m_edited.tileset().columns;
        const int first = loose ? id : m_guessing->first;
        const CellSet box(boxBetween({first % columns, first / columns}, {id % columns, id / columns}));
        m_edited.change(Tr::tr("Mark Terrain"), [&](Tileset& tileset) {
            box.forEach([&](CellPos at) {
                const int tile = at.y * columns + at.x;
                if (!m_guessing->done.insert(tile).second)
                    return;
                const auto known = std::ranges::find(set()->tiles, tile, &WangTile::tileId);
                const WangId marks = m_guessing->guesser.marksOf(tile);
                for (std::size_t place = 0; place < 8; ++place) {
                    if (marks[place] != 0 && (known == set()->tiles.end() || known->wangId[place] == 0))
                        markTerrain(tileset, setIndex(), tile, place, marks[place]);
                }
            });
        });
    }

    void mark(const TileSheet::Touch& touch)
    {
        if (color() == 0)
            return m_edited.notify(Tr::tr("Add a terrain first."));
        if (touch.modifiers & Qt::ShiftModifier && touch.buttons & Qt::LeftButton)
            return markByColor(touch.id);
        const WangType type = set()->type;
        const QPointF at = marksToTile().inverted().map(touch.at);
        m_edited.change(Tr::tr("Mark Terrain"), [&](Tileset& tileset) {
            for (std::size_t place = 0; place < 8; ++place) {
                const bool hit = touch.modifiers & Qt::ControlModifier ||
                                 markOutline(type, place).containsPoint(at, Qt::OddEvenFill);
                if (usesPlace(type, place) && hit)
                    markTerrain(tileset, setIndex(), touch.id, place, touch.buttons & Qt::LeftButton ? color() : 0);
            }
        });
    }

    void decorate(QPainter& painter, int id, const QRect& box) const override
    {
        if (!set())
            return;
        const auto tile = std::ranges::find(set()->tiles, id, &WangTile::tileId);
        const QTransform toBox = marksToTile() * QTransform(box.width(), 0, 0, box.height(), box.x(), box.y());
        for (std::size_t place = 0; tile != set()->tiles.end() && place < 8; ++place) {
            const std::size_t marked = tile->wangId[place] - std::size_t{1};
            if (!usesPlace(set()->type, place) || marked >= set()->colors.size())
                continue;
            QColor paint = toQt(set()->colors[marked].color);
            painter.setPen(Qt::NoPen);
            paint.setAlpha(120);
            painter.setBrush(paint);
            painter.drawPolygon(toBox.map(markOutline(set()->type, place)));
        }
    }

    EditedTileset& m_edited;
    std::vector<WangSet> m_sets;
    std::optional<Guessing> m_guessing;
    Gesture m_drag;
    QComboBox* m_setNames = choiceBox(Tr::tr("Terrain set"), {});
    QListWidget* m_colors = new QListWidget;
    FormView* m_form = new FormView([this](FormView&) { return rows(); });
    QLabel* m_hint = hintLabel(Tr::tr("1. Add each terrain, and Ctrl+click a plain tile of it.\n"
                                      "2. Shift+drag over tiles to mark them by colour.\n"
                                      "3. Drag to mark by hand; the right button clears."));
};

} // namespace

QWidget* makeTerrainPage(EditedTileset& edited)
{
    return new TerrainPage(edited);
}

} // namespace sightline::ui
