#include "ui/features/layers/layers_dock.h"

#include "core/layers/layer_settings.h"
#include "core/model/live_layer.h"
#include "core/tiles/selected_layers.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/features/layers/layer_actions.h"
#include "ui/features/layers/layer_dragging.h"
#include "ui/workbench/menus.h"
#include "ui/workspace/workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline::ui {
namespace {

QString layerIconName(const Layer& layer)
{
    constexpr std::array names{"layer-tiles", "layer-objects", "layer-image", "layer-group"};
    return names.at(layer.content.index());
}

QToolButton* layerButton(const ActionTable& actions, const QString& id)
{
    QToolButton* button = iconButton({}, {});
    button->setDefaultAction(actions.find(id));
    button->setAccessibleName(button->text());
    return button;
}

QToolButton* newLayerButton(const ActionTable& actions)
{
    QToolButton* button = iconButton("add", Tr::tr("New layer"));
    auto* menu = new QMenu(button);
    fillMenu(*menu, actions, [](const auto& entry) { return entry.row.id.startsWith("layer.add."); });
    QObject::connect(button, &QToolButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

} // namespace

LayersDock::LayersDock(Workspace& workspace, ActionTable& actions)
    : m_workspace(workspace), m_actions(actions), m_tree(new QTreeWidget), m_opacity(new QSlider(Qt::Horizontal)),
      m_percent(plainLabel())
{
    m_tree->setObjectName("layers");
    m_tree->setAccessibleName(Tr::tr("Layers"));
    m_tree->setColumnCount(3);
    m_tree->setItemDelegate(new DetailDelegate(m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setIconSize({16, 16});
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(22);
    header->setDefaultSectionSize(22);
    header->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_tree->viewport()->installEventFilter(this);
    m_tree->installEventFilter(this);

    m_opacity->setObjectName("layerOpacity");
    m_opacity->setAccessibleName(Tr::tr("Layer opacity"));
    m_opacity->setRange(0, 100);
    m_percent->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
    m_percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_opacity->setToolTip(m_opacity->accessibleName());
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(3, 2, 6, 3);
    footer->setSpacing(1);
    footer->addWidget(newLayerButton(actions));
    footer->addWidget(layerButton(actions, "layer.duplicate"));
    footer->addWidget(layerButton(actions, "layer.delete"));
    footer->addSpacing(6);
    footer->addWidget(m_opacity, 1);
    footer->addWidget(m_percent);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_tree);
    column->addLayout(footer);

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &LayersDock::takeSelection);
    // A click on a selected group changes no selection, but makes it current again.
    connect(m_tree, &QTreeWidget::itemClicked, this, &LayersDock::takeSelection);
    connect(m_tree, &QTreeWidget::itemChanged, this, &LayersDock::rename);
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Tr::tr("Rename"), this, &LayersDock::startRenaming)->setEnabled(m_tree->currentItem());
        fillMenu(*menu, m_actions, [](const auto& entry) { return entry.row.menu == Menu::Layer; });
        menu->popup(m_tree->viewport()->mapToGlobal(at));
    });
    for (const ActionTable::Entry* entry : actions.entries()) {
        if (entry->row.id.startsWith("layer.add."))
            connect(entry->action, &QAction::triggered, this, &LayersDock::startRenaming);
    }
    dragLayersIn(*m_tree, workspace);
    connect(m_opacity, &QSlider::valueChanged, this, [this](int percent) {
        // The rest of a drag that something has ended, such as a change of tabs, goes nowhere.
        m_opacity->isSliderDown() ? m_fading.extend([&] { setOpacity(percent); }) : setOpacity(percent);
    });
    connect(m_opacity, &QSlider::sliderPressed, this, [this] { m_fading.begin(m_workspace.current()->document()); });
    connect(m_opacity, &QSlider::sliderReleased, this, [this] {
        m_fading.keep();
        showCurrent();
    });

    keep(this, workspace.currentChanged.connect([this] { rebuild(); }));
    keep(this, workspace.currentLayerChanged.connect([this] { showCurrent(); }));
    keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
        if (changes.layerTree)
            rebuild();
        else if (!changes.layers.empty())
            updateRows();
    }));
    rebuild();
}

void LayersDock::rebuild()
{
    const QScopedValueRollback updating(m_updating, true);
    std::vector<LayerId> collapsed;
    for (const auto& entry : m_rows) {
        if (entry.second->childCount() > 0 && !entry.second->isExpanded())
            collapsed.push_back(entry.first);
    }
    m_rows.clear();
    m_tree->clear();
    if (m_workspace.current())
        addRows(m_tree->invisibleRootItem(), m_workspace.current()->map().layers);
    m_tree->setRootIsDecorated(std::ssize(m_rows) > m_tree->topLevelItemCount());
    m_tree->expandAll();
    for (const LayerId id : collapsed) {
        if (m_rows.contains(id))
            m_rows[id]->setExpanded(false);
    }
    updateRows();
    rowsChanged.notify();
}

int LayersDock::neededHeight() const
{
    const int rows = static_cast<int>(std::clamp<std::size_t>(m_rows.size(), 4, 1000));
    return rows * (fontMetrics().height() + 7) + layout()->itemAt(1)->sizeHint().height() + 6;
}

void LayersDock::addRows(QTreeWidgetItem* parent, const std::vector<Layer>& layers)
{
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        auto* row = new QTreeWidgetItem(parent);
        row->setData(Name, Qt::UserRole, number(layer->id));
        row->setIcon(Name, icon(layerIconName(*layer), &Theme::muted));
        row->setSizeHint(Name, {0, fontMetrics().height() + 7});
        row->setFlags(row->flags() | Qt::ItemIsEditable);
        m_rows[layer->id] = row;
        if (const auto* group = layer->as<GroupLayer>())
            addRows(row, group->layers);
    }
}

void LayersDock::updateRows()
{
    const QScopedValueRollback updating(m_updating, true);
    for (const PlacedLayer& placed :
         m_workspace.current() ? placedLayers(m_workspace.current()->map()) : std::vector<PlacedLayer>()) {
        const Layer& layer = *placed.layer;
        QTreeWidgetItem* row = m_rows.at(layer.id);
        const auto setSwitch = [&](Column at, const char* name, QColor Theme::*color, const QString& state) {
            row->setIcon(at, icon(name, color));
            row->setToolTip(at, state);
            row->setData(at, Qt::AccessibleTextRole, state);
        };
        row->setText(Name, toQt(layer.name));
        const bool isLive = liveSettingsOf(layer).has_value();
        row->setData(Name, DetailDelegate::detailRole, isLive ? Tr::tr("live") : QString());
        row->setToolTip(
            Name,
            plainToolTip(
                isLive ? Tr::tr("%1: rules make this layer, and what you paint on it stays.").arg(toQt(layer.name))
                       : toQt(layer.name)));
        row->setForeground(Name, placed.visible ? QBrush() : QColor(Qt::gray));
        setSwitch(Lock, layer.locked ? "lock" : "unlock", placed.locked ? &Theme::warning : &Theme::faint,
                  layer.locked ? Tr::tr("Locked") : Tr::tr("Unlocked"));
        setSwitch(Eye, layer.visible ? "eye" : "eye-off", placed.visible ? &Theme::muted : &Theme::faint,
                  layer.visible ? Tr::tr("Shown") : Tr::tr("Hidden"));
    }
    showCurrent();
}

void LayersDock::showCurrent()
{
    const QScopedValueRollback updating(m_updating, true);
    const Layer* layer = m_workspace.current()
                             ? m_workspace.current()->map().findLayer(m_workspace.current()->editor().currentLayer())
                             : nullptr;
    if (m_workspace.current())
        showSelection(m_workspace.current()->editor());
    m_opacity->setEnabled(layer != nullptr);
    m_opacity->setValue(layer ? floorToInt(layer->opacity * 100 + 0.5) : 100);
    m_percent->setText(Tr::tr("%1%").arg(m_opacity->value()));
}

void LayersDock::showSelection(const Editor& editor)
{
    const std::vector<LayerId>& selected = editor.selectedLayers();
    const bool isAlone = selected == std::vector{editor.currentLayer()};
    // The editor may name a new layer before this dock has heard of the edit that made it.
    const auto current = m_rows.find(editor.currentLayer());
    const bool differs = std::ranges::any_of(m_rows, [&](const auto& entry) {
        return entry.second->isSelected() != (std::ranges::count(selected, entry.first) > 0);
    });
    // Otherwise the keyboard's row stays, from which Shift and an arrow go on.
    if (differs || isAlone)
        m_tree->setCurrentItem(current == m_rows.end() ? nullptr : current->second, Name,
                               QItemSelectionModel::NoUpdate);
    QFont bold;
    bold.setBold(true);
    for (const auto& [id, row] : m_rows) {
        if (differs)
            row->setSelected(std::ranges::count(selected, id) > 0);
        row->setData(Name, Qt::FontRole, !isAlone && id == editor.currentLayer() ? QVariant(bold) : QVariant());
    }
}

void LayersDock::takeSelection()
{
    if (m_updating || !m_workspace.current())
        return;
    Editor& editor = m_workspace.current()->editor();
    std::vector<LayerId> ids;
    for (const QTreeWidgetItem* row : m_tree->selectedItems())
        ids.push_back(layerOfRow(row));
    if (!ids.empty())
        editor.selectLayers(ids, layerToLead(editor, ids, layerOfRow(m_tree->currentItem())));
    // Where the last row was taken out of the selection, this puts it back.
    showCurrent();
}

void LayersDock::startRenaming()
{
    if (m_tree->isVisible() && m_tree->currentItem())
        m_tree->editItem(m_tree->currentItem(), Name);
}

void LayersDock::rename(QTreeWidgetItem* row)
{
    if (m_updating)
        return;
    const std::string name = row->text(Name).toStdString();
    m_workspace.current()->editor().edit(Tr::tr("Rename Layer").toStdString(), [&](Map& map) {
        return changeLayerSettings(map, layerOfRow(row), [&](LayerSettings& layer) { layer.name = name; });
    });
}

void LayersDock::setOpacity(int percent)
{
    if (m_updating)
        return;
    Editor& editor = m_workspace.current()->editor();
    editor.edit(Tr::tr("Change Layer Opacity").toStdString(), [&](Map& map) {
        return changeLayerSettings(map, editor.currentLayer(),
                                   [&](LayerSettings& layer) { layer.opacity = percent / 100.0; });
    });
}

bool LayersDock::eventFilter(QObject* watched, QEvent* event)
{
    // Here F2 and Delete mean the layer, not what is selected on it.
    const bool overriding = event->type() == QEvent::ShortcutOverride;
    const int key = overriding || event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (overriding && (key == Qt::Key_F2 || key == Qt::Key_Delete)) {
        event->accept();
        return true;
    }
    if (key == Qt::Key_Delete)
        return m_actions.trigger("layer.delete");
    // A click on a lock or an eye leaves the current layer as it is.
    if (watched != m_tree->viewport() ||
        (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick))
        return false;
    const auto* press = static_cast<QMouseEvent*>(event);
    const QTreeWidgetItem* row = m_tree->itemAt(press->pos());
    const int column = m_tree->columnAt(press->pos().x());
    if (!row || column == Name || press->button() != Qt::LeftButton)
        return false;
    (column == Eye ? toggleLayersVisible : toggleLayersLocked)(m_workspace.current()->editor(), {layerOfRow(row)});
    return true;
}

} // namespace sightline::ui
