#include "ui/features/objects/palette/palette_dock.h"

#include "core/base/text.h"
#include "core/objects/tools/stamp_tool.h"
#include "ui/features/objects/palette/palette_list.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace sightline::ui {

PaletteDock::PaletteDock(Workbench& bench, PerMap<MapPalette>& palettes)
    : m_bench(bench), m_palettes(palettes), m_filter(new QLineEdit), m_list(new PaletteList), m_empty(hintLabel({}))
{
    m_filter->setObjectName("paletteFilter");
    m_filter->setPlaceholderText(Tr::tr("Filter"));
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

    // A drag edits many times a second, and each listing looks at every object.
    m_refreshing.setSingleShot(true);
    m_refreshing.setInterval(120);
    m_refreshing.callOnTimeout(this, &PaletteDock::refresh);
    connect(m_filter, &QLineEdit::textChanged, this, &PaletteDock::refresh);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { chooseRow(0); });
    connect(m_list, &QListView::clicked, this, [this](const QModelIndex& index) { chooseRow(index.row()); });
    connect(m_list, &QListView::activated, this, [this](const QModelIndex& index) { chooseRow(index.row()); });
    connect(add, &QToolButton::clicked, this, [this] {
        const QString file = QFileDialog::getOpenFileName(
            this, Tr::tr("Add Template"), m_bench.current() ? toQt(m_bench.current()->file().parent_path()) : QString(),
            Tr::tr("Tiled templates (*.tx *.tj *.json *.xml)"));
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
    keep(this, bench.tools().changed.connect([this] { markChoice(); }));
    addTool();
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
         .hint = Tr::tr("Click: place the next one · Drag: place a row · Ctrl: toggle the grid · Esc: done"),
         .make = [this](OpenMap& open) {
             m_bench.showDock("palette");
             const auto source = [this, &open]() -> Result<Object> {
                 for (const PaletteEntry& entry : m_palettes.of(open).entries()) {
                     if (isChosen(entry))
                         return entry.object;
                 }
                 return failure(Tr::tr("Pick a class or a template in the Palette first.").toStdString());
             };
             return std::make_unique<StampTool>(open.editor(), source, StampTool::Drag::PlacesRow);
         }});
}

void PaletteDock::followMap()
{
    m_listening.reset();
    if (OpenMap* open = m_bench.current()) {
        auto& palette = m_palettes.of(*open);
        m_listening = palette.changed.connect([this] { m_refreshing.start(); });
        palette.findTemplates();
        if (open->map().objectCount() > 5000) { // The canvas first.
            m_list->setEntries({}, open);
            return m_refreshing.start();
        }
    }
    refresh();
}

void PaletteDock::refresh()
{
    OpenMap* open = m_bench.current();
    std::vector<PaletteEntry> entries;
    if (open) {
        const std::string wanted = foldCase(m_filter->text().trimmed().toStdString());
        std::ranges::copy_if(
            m_palettes.of(*open).entries(), std::back_inserter(entries),
            [&](const PaletteEntry& entry) { return foldCase(entry.title).find(wanted) != std::string::npos; });
    }
    m_list->setVisible(!entries.empty());
    m_empty->setVisible(entries.empty());
    m_empty->setText(m_filter->text().isEmpty()
                         ? Tr::tr("Give an object a class, or save it as a template, and it is here to place again.")
                         : Tr::tr("No class or template has such a name."));
    m_list->setEntries(std::move(entries), open);
    markChoice();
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
}

void PaletteDock::choose(const PaletteEntry& entry)
{
    m_kind = entry.kind;
    m_key = entry.key;
    m_bench.tools().choose("tool.entity");
    m_bench.canvas().setFocus();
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
    m_filter->clear();
    refresh();
    choose({.kind = PaletteEntry::Kind::Template, .key = toUtf8(link->file.path())});
}

} // namespace sightline::ui
