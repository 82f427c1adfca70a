#include "ui/features/tilesets/editor/tileset_editor.h"

#include "core/model/resolve.h"
#include "core/objects/tools/layer_access.h"
#include "core/tilesets/shared_tileset_edits.h"
#include "ui/features/tilesets/editor/tileset_pages.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/widgets/sheet_chooser.h"
#include "ui/workbench/workbench.h"
#include "ui/workspace/file_references.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace sightline::ui {
namespace {

/// It stands in a window beside a map, or fills the tab of a tileset that was opened by itself.
class TilesetEditor : public QWidget {
public:
    TilesetEditor(OpenMap& open, TilesetId id, bool atTerrain) : m_edited{open, id, *new TileSheet}
    {
        follow();
        const auto tile = tileOf(open.map(), open.editor().currentTile());
        const Tileset& tileset = m_edited.tileset();
        const int first = tileset.isCollection() && !tileset.tiles.empty() ? tileset.tiles[0].id : 0;
        m_edited.sheet.setSelected({tile && tile->owner == &m_edited.used() ? tile->id : first});

        m_pages->setDocumentMode(true);
        m_pages->addTab(makeTilePage(m_edited), Tr::tr("T&ile"));
        m_pages->addTab(makeTerrainPage(m_edited), Tr::tr("&Terrain"));
        m_pages->addTab(makeCollisionPage(m_edited), Tr::tr("&Collision"));
        m_pages->addTab(makeAnimationPage(m_edited), Tr::tr("&Animation"));
        m_pages->addTab(makeTilesetPage(m_edited), Tr::tr("Tile&set"));
        m_edited.sheet.decorate = [this](QPainter& painter, int id, const QRect& box) {
            if (const auto* page = dynamic_cast<TilesetPage*>(m_pages->currentWidget()))
                page->decorate(painter, id, box);
        };
        connect(m_pages, &QTabWidget::currentChanged, m_edited.sheet.viewport(), qOverload<>(&QWidget::update));
        if (atTerrain)
            m_pages->setCurrentIndex(1);
        auto* sides = new QSplitter;
        sides->addWidget(&m_edited.sheet);
        sides->addWidget(m_pages);
        sides->setChildrenCollapsible(false);

        sides->setSizes({600, 360});
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 4, 6, 6);
        column->addLayout(m_bar);
        fillBar();
        column->addWidget(sides, 1);
        setFocusProxy(&m_edited.sheet);
        listen();
        m_edited.changed.notify();
    }

    /// The pages go first, as they refer to a member and may still have something to commit.
    ~TilesetEditor() override
    {
        m_listening.clear();
        m_edited.sheet.decorate = nullptr;
        delete m_pages;
    }

    /// A window of its own has no toolbar and no status bar, so it shows these rows and what the status bar says.
    void standAlone(Workbench& bench)
    {
        m_bar->insertSpacing(0, 8);
        for (const QString id : {"file.save", "edit.redo", "edit.undo"}) {
            QAction* action = bench.actions().find(id);
            QToolButton* button = iconButton({}, action->iconText());
            button->setDefaultAction(action);
            window()->addAction(action);
            m_bar->insertWidget(0, button);
        }
        m_listening.push_back(bench.noticed.connect([this](const QString& text) { m_status->setText(text); }));
    }

private:
    void fillBar()
    {
        m_bar->setSpacing(2);
        addIconButton(*m_bar, "zoom-out", Tr::tr("Smaller tiles"), [this] { m_edited.sheet.zoomBy(-1); });
        addIconButton(*m_bar, "zoom-in", Tr::tr("Larger tiles"), [this] { m_edited.sheet.zoomBy(1); });
        if (m_edited.tileset().isCollection()) {
            m_bar->addSpacing(8);
            addIconButton(*m_bar, "add", Tr::tr("Add images"), [this] { addImages(); });
            addIconButton(*m_bar, "trash", Tr::tr("Remove the picked tiles"), [this] { removeTiles(); });
        }
        m_bar->addSpacing(8);
        m_status->setProperty("role", "muted");
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_bar->addWidget(m_status, 1);
    }

    void listen()
    {
        const auto followEdit = [this](const ChangeSet& changes, const Snapshot&) {
            if (m_edited.index() == m_edited.open.map().tilesets.size())
                window()->close();
            else if (changes.tilesets || changes.project)
                follow();
        };
        const auto followPick = [this](const std::vector<int>& ids, int) {
            if (m_edited.takePick)
                m_edited.takePick(ids.back());
            else
                m_edited.changed.notify();
        };
        m_listening = {m_edited.open.document().changed.connect(followEdit), m_edited.sheet.picked.connect(followPick)};
    }

    void follow()
    {
        const TilesetRef& used = m_edited.used();
        setWindowTitle(Tr::tr("Tileset %1").arg(toQt(used.tileset->name)));
        m_status->setText(
            m_edited.open.document().isTileset() ? Tr::tr("Every open map that uses this tileset follows your edits")
            : used.file.isEmpty()                ? Tr::tr("Embedded in %1").arg(m_edited.open.title())
                                  : Tr::tr("Saving the map saves %1 too").arg(toQt(used.file.path().filename())));
        m_edited.sheet.setTileset(used.tileset, &m_edited.open.renderer());
        std::vector<int> picked = m_edited.sheet.selected();
        std::erase_if(picked, [&](int id) { return !used.tileset->pictureOf(id); });
        m_edited.sheet.setSelected(std::move(picked));
        m_edited.changed.notify();
    }

    void addImages()
    {
        const Result<std::vector<Image>> images = askForTileImages(this, m_edited.open);
        if (!images)
            return m_edited.notify(toQt(images.error().message));
        m_edited.change(Tr::tr("Add Tiles"), [&](Tileset& tileset) { addTileImages(tileset, *images); });
    }

    void removeTiles()
    {
        const std::vector<int> ids = m_edited.sheet.selected();
        Document& document = m_edited.open.document();
        if (confirmRemoval(this, Tr::tr("the picked tiles"), usesOfTilesEverywhere(document, m_edited.id, ids), true))
            allowed(m_edited.open.editor(), removeTilesEverywhere(document, m_edited.id, ids));
    }

    EditedTileset m_edited;
    QBoxLayout* m_bar = new QHBoxLayout;
    QTabWidget* m_pages = new QTabWidget;
    QLabel* m_status = plainLabel();
    std::vector<Connection> m_listening;
};

} // namespace

const TilesetRef& EditedTileset::used() const
{
    static const TilesetRef gone;
    return index() < open.map().tilesets.size() ? open.map().tilesets[index()] : gone;
}

std::optional<Tile> EditedTileset::tile() const
{
    if (sheet.selected().empty() || !tileset().pictureOf(sheet.selected()[0]))
        return std::nullopt;
    const Tile* entry = tileset().findTile(sheet.selected()[0]);
    return entry ? *entry : Tile{.id = sheet.selected()[0]};
}

Status EditedTileset::edit(const QString& label, const std::function<Status(Tileset&)>& change) const
{
    Status done =
        open.document().edit(label.toStdString(), [&](Map& map) { return editTileset(map, map.indexOf(id), change); });
    allowed(open.editor(), done);
    return done;
}

void EditedTileset::change(const QString& label, const std::function<void(Tileset&)>& apply) const
{
    edit(label, [&](Tileset& tileset) {
        apply(tileset);
        return Status{};
    });
}

QToolButton* addIconButton(QBoxLayout& row, const QString& iconName, const QString& name,
                           const std::function<void()>& run)
{
    QToolButton* button = iconButton(iconName, name);
    button->setObjectName(name);
    QObject::connect(button, &QToolButton::clicked, run);
    row.addWidget(button);
    return button;
}

void showTilesetEditor(Workbench& bench, TilesetId id, bool atTerrain)
{
    delete bench.window()->findChild<QDialog*>("tilesetEditor");
    auto* dialog = new QDialog(bench.window());
    dialog->setObjectName("tilesetEditor");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* editor = new TilesetEditor(*bench.current(), id, atTerrain);
    (new QVBoxLayout(dialog))->addWidget(editor);
    dialog->layout()->setContentsMargins({});
    editor->standAlone(bench);
    dialog->setWindowTitle(editor->windowTitle());
    QObject::connect(editor, &QWidget::windowTitleChanged, dialog, &QWidget::setWindowTitle);
    keep(dialog, bench.workspace().currentChanged.connect([dialog] { delete dialog; }));
    dialog->resize(980, 600);
    editor->setFocus();
    dialog->show();
    dialog->activateWindow();
}

void addTilesetPage(Workbench& bench)
{
    auto* page = new QWidget;
    page->setObjectName("tilesetPage");
    (new QVBoxLayout(page))->setContentsMargins({});
    bench.setTilesetPage(page);
    keep(page, bench.workspace().currentChanged.connect([page, &workspace = bench.workspace()] {
        delete page->findChild<QWidget*>({}, Qt::FindDirectChildrenOnly);
        if (OpenMap* open = workspace.currentFile(); open && !workspace.current()) {
            auto* editor = new TilesetEditor(*open, open->map().tilesets.front().id(), false);
            page->layout()->addWidget(editor);
            page->setFocusProxy(editor);
        }
    }));
}

Result<std::vector<Image>> askForTileImages(QWidget* parent, const OpenMap& open)
{
    const std::filesystem::path folder = referenceFolder(&open);
    std::vector<Image> images;
    for (const QString& file : QFileDialog::getOpenFileNames(parent, Tr::tr("Choose an Image for Each Tile"),
                                                             toQt(folder), imageFileFilter())) {
        Result<Image> image = imageAt(toPath(file), folder);
        if (!image)
            return failure(image.error());
        images.push_back(std::move(*image));
    }
    return images;
}

bool confirmRemoval(QWidget* parent, const QString& name, const TileUses& uses, bool inAllMaps)
{
    QStringList lost;
    if (uses.cells > 0)
        lost << tileCountText(uses.cells);
    if (uses.objects > 0)
        lost << Tr::tr("%Ln tile objects", nullptr, pluralCount(uses.objects));
    if (lost.isEmpty())
        return true;
    const QString all = lost.size() == 1 ? lost[0] : Tr::tr("%1 and %2").arg(lost[0], lost[1]);
    return confirmLoss(
        parent,
        (inAllMaps ? Tr::tr("Removing %1 drops %2 from the open maps.") : Tr::tr("Removing %1 drops %2 from the map."))
            .arg(name, all),
        Tr::tr("Remove"));
}

} // namespace sightline::ui
