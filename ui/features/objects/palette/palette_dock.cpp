#include "ui/features/objects/palette/palette_dock.h"

#include "core/base/text.h"
#include "core/model/resolve.h"
#include "core/objects/tools/layer_access.h"
#include "ui/features/objects/looks/look_menu.h"
#include "ui/features/objects/palette/palette_list.h"
#include "ui/widgets/tiled_file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sightline::ui {

PaletteDock::PaletteDock(Workbench& bench, PerMap<MapPalette>& palettes)
    : m_bench(bench), m_palettes(palettes), m_filter(new QLineEdit), m_list(new PaletteList), m_empty(hintLabel({})),
      m_newClass(new QPushButton)
{
    m_filter->setObjectName("paletteFilter");
    m_filter->setPlaceholderText(Tr::tr("Find a class, or name a new one"));
    m_filter->setAccessibleName(Tr::tr("Filter the palette"));
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("palette");
    m_list->setAccessibleName(Tr::tr("Classes and templates"));
    QToolButton* add = iconButton("add", Tr::tr("Add a template file"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(2);
    bar->addWidget(m_filter, 1);
    bar->addWidget(add);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_list, 1);
    column->addWidget(m_empty, 1);
    m_newClass->setObjectName("newClass");
    m_newClass->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(4, 0, 4, 0);
    foot->addWidget(m_newClass);
    column->addLayout(foot);
    column->addStretch();
    m_empty->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // A drag edits many times a second, and each listing looks at every object.
    m_refreshing.setSingleShot(true);
    m_refreshing.setInterval(120);
    m_refreshing.callOnTimeout(this, &PaletteDock::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &PaletteDock::refresh);
    connect(m_filter, &QLineEdit::returnPressed, this,
            [this] { m_list->entries().empty() ? chooseNewClass() : chooseRow(0); });
    connect(m_newClass, &QPushButton::clicked, this, &PaletteDock::chooseNewClass);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &PaletteDock::showMenu);
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) { chooseRow(index.row()); });
    connect(m_list, &QListView::activated, this, [this](const QModelIndex& index) { chooseRow(index.row()); });
    connect(add, &QToolButton::clicked, this, [this] {
        const QString file =
            TiledFileDialog(this, Tr::tr("Add Template"),
                            m_bench.current() ? toQt(m_bench.current()->file().parent_path()) : QString(),
                            {{Tr::tr("Tiled templates (*.tx *.tj *.json *.xml)"), ListedKind::Template}})
                .ask(QFileDialog::ExistingFile)
                .value(0);
        if (!file.isEmpty() && m_bench.current())
            addTemplate(toPath(file));
    });
    bench.dropHandlers.emplace_back([this](const std::filesystem::path& file) {
        const std::string suffix = foldCase(toUtf8(file.extension()));
        const bool taken = m_bench.current() && (suffix == ".tx" || suffix == ".tj");
        if (taken)
            addTemplate(file);
        return taken;
    });
    keep(this, bench.workspace().currentChanged.connect([this] { followMap(); }));
    keep(this, bench.workspace().game().changed.connect([this] { followGame(); }));
    keep(this, bench.tools().changed.connect([this] { markChoice(); }));
    addTool();
}

int PaletteDock::neededHeight(int width) const
{
    // It does not follow the filter, or the docks below would jump at each letter.
    const int button = m_filter->text().isEmpty() ? 0 : m_newClass->sizeHint().height() + 4;
    return layout()->itemAt(0)->sizeHint().height() + m_list->heightFor(m_unfiltered, width) + button;
}

void PaletteDock::showEvent(QShowEvent* /*event*/)
{
    followMap();
}

void PaletteDock::addTool()
{
    m_bench.tools().add(
        {.id = "tool.entity",
         .text = Tr::tr("Place from P&alette"),
         .icon = "tool-entity",
         .shortcut = "V",
         .group = 20,
         .hint =
             Tr::tr("Click: place · Drag: a row, or one of any size · F2: name it · Ctrl: toggle the grid · Esc: done"),
         .make = [this](OpenMap& open) {
             m_bench.showDock("palette");
             return std::make_unique<StampTool>(open.editor(), [this, &open] { return chosenIn(open); });
         }});
}

void PaletteDock::followMap()
{
    m_listening.reset();
    if (OpenMap* open = m_bench.current()) {
        auto& palette = m_palettes.of(*open);
        m_listening = palette.changed.connect([this] { m_refreshing.start(); });
        palette.setDoorProperties(m_doorProperties);
        palette.findTemplates();
        if (open->map().objectCount() > 5000) { // The canvas first.
            m_list->setEntries({}, open);
            return m_refreshing.start();
        }
    }
    refresh();
}

void PaletteDock::followGame()
{
    m_ofGame.reset();
    m_doorProperties.clear();
    if (const auto& game = m_bench.workspace().game().game()) {
        for (const Door& door : game->doors())
            m_doorProperties.insert(door.property);
    }
    if (OpenMap* open = m_bench.current())
        m_palettes.of(*open).setDoorProperties(m_doorProperties);
    if (!m_filter->text().isEmpty())
        m_refreshing.start();
}

std::vector<PaletteEntry> PaletteDock::matchingEntries(OpenMap& open)
{
    const std::string wanted = foldCase(m_filter->text().trimmed().toStdString());
    const auto matches = [&](const PaletteEntry& entry) {
        return foldCase(entry.title).find(wanted) != std::string::npos;
    };
    const std::vector<PaletteEntry>& own = m_palettes.of(open).entries();
    std::vector<PaletteEntry> entries;
    std::ranges::copy_if(own, std::back_inserter(entries), matches);
    if (const auto& game = m_bench.workspace().game().game(); game && !wanted.empty()) {
        if (!m_ofGame)
            m_ofGame = paletteEntriesOfGame(game->index(), open.document().project(), m_doorProperties);
        std::ranges::copy_if(*m_ofGame, std::back_inserter(entries), [&](const PaletteEntry& entry) {
            return matches(entry) && std::ranges::count(own, entry.key, &PaletteEntry::key) == 0;
        });
    }
    if (wanted.empty() && m_chosen.isFromOutside && std::ranges::count(own, m_chosen.key, &PaletteEntry::key) == 0)
        entries.insert(entries.begin(), m_chosen);
    // Enter takes the first.
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const PaletteEntry& entry) { return foldCase(entry.title) == wanted; });
    return entries;
}

Result<StampTool::Model> PaletteDock::chosenIn(OpenMap& open)
{
    const std::vector<PaletteEntry>& own = m_palettes.of(open).entries();
    const auto found = std::ranges::find_if(own, [this](const PaletteEntry& entry) { return isChosen(entry); });
    const bool goesAnywhere = m_chosen.kind == PaletteEntry::Kind::Class && !m_chosen.key.empty() &&
                              !isTileObject(m_chosen.object) && !m_chosen.object.templateLink;
    if (found == own.end() && !goesAnywhere)
        return failure(Tr::tr("Pick a class or a template in the Palette first.").toStdString());
    // The first few that are placed must not outweigh what the rest of the game says of the class.
    const PaletteEntry& entry =
        found == own.end() || (m_chosen.isFromOutside && !m_chosen.layers.empty()) ? m_chosen : *found;
    return StampTool::Model{entry.object, entry.variesInSize ? StampTool::Drag::DrawsIt : StampTool::Drag::PlacesRow};
}

void PaletteDock::refresh()
{
    OpenMap* open = m_bench.current();
    std::vector<PaletteEntry> entries = open ? matchingEntries(*open) : std::vector<PaletteEntry>();
    const QString typed = m_filter->text().trimmed();
    m_list->setVisible(!entries.empty());
    m_empty->setVisible(entries.empty() && typed.isEmpty());
    m_empty->setText(Tr::tr("Type the name of a class above, and click the map to place it."));
    m_newClass->setVisible(open && !typed.isEmpty() &&
                           (entries.empty() || !equalIgnoringCase(entries.front().title, typed.toStdString())));
    m_newClass->setText(plainCaption(Tr::tr("New Class “%1”").arg(typed)));
    if (typed.isEmpty())
        m_unfiltered = static_cast<int>(entries.size());
    m_list->setEntries(std::move(entries), open);
    markChoice();

    if (std::exchange(m_lastNeeded, neededHeight(width())) != m_lastNeeded)
        m_bench.dockNeedsChanged.notify();
}

void PaletteDock::markChoice()
{
    const auto& entries = m_list->entries();
    const auto chosen = std::ranges::find_if(entries, [this](const PaletteEntry& entry) { return isChosen(entry); });
    const ToolRow* tool = m_bench.tools().current();
    if (chosen == entries.end() || !tool || tool->id != "tool.entity")
        return m_list->clearSelection();
    m_list->selectionModel()->select(m_list->model()->index(static_cast<int>(chosen - entries.begin()), 0),
                                     QItemSelectionModel::ClearAndSelect);
    m_list->scrollTo(m_list->selectionModel()->selectedIndexes().value(0));
}

void PaletteDock::choose(const PaletteEntry& entry)
{
    m_chosen = entry;
    m_bench.tools().choose("tool.entity");
    Editor& editor = m_bench.editor();
    editor.setCurrentLayer(layerFor(editor.map(), m_chosen, editor.currentLayer()));
    m_filter->clear();
    refresh();
    if (const auto layer = placingLayer(editor); layer && m_chosen.isFromOutside)
        m_bench.notify(
            Tr::tr("Click the map to place %1 on the layer “%2”.").arg(toQt(m_chosen.title), toQt(layer->layer->name)));
    m_bench.canvas().setFocus();
}

void PaletteDock::chooseNewClass()
{
    if (const QString name = m_filter->text().trimmed(); m_bench.current() && !name.isEmpty())
        choose(newClassEntry(m_bench.map(), name.toStdString()));
}

void PaletteDock::showMenu(QPoint at)
{
    const QModelIndex index = m_list->indexAt(at);
    if (!index.isValid() || !m_bench.current())
        return;
    const std::string className =
        classOf(m_bench.map(), m_list->entries().at(static_cast<std::size_t>(index.row())).object);
    if (className.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillLookMenu(*menu, m_bench, className);
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

void PaletteDock::chooseRow(int row)
{
    if (row >= 0 && row < std::ssize(m_list->entries()))
        choose(m_list->entries()[static_cast<std::size_t>(row)]);
}

void PaletteDock::addTemplate(const std::filesystem::path& file)
{
    const Result<TemplateLink> link = m_palettes.of(*m_bench.current()).addTemplate(file);
    if (!link)
        return m_bench.notify(toQt(describe(link.error())));
    choose({.kind = PaletteEntry::Kind::Template, .key = toUtf8(link->file.path())});
}

} // namespace sightline::ui
