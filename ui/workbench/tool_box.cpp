#include "ui/workbench/tool_box.h"

#include "ui/workbench/workbench.h"

#include <QAction>

namespace sightline::ui {
namespace {

/// `Any` for a layer that no tool works on.
ToolKind toolKindOf(const Layer* layer)
{
    if (layer && layer->as<TileLayer>())
        return ToolKind::Tiles;
    return layer && layer->as<ObjectLayer>() ? ToolKind::Objects : ToolKind::Any;
}

/// The layer of that kind that was `last` current, else the top one that can be edited.
LayerId layerForKind(const OpenMap& open, ToolKind kind, LayerId last)
{
    if (open.map().findLayer(last))
        return last;
    LayerId top = LayerId::None;
    for (const PlacedLayer& placed : placedLayers(open.map())) {
        if (toolKindOf(placed.layer) == kind && (top == LayerId::None || (placed.visible && !placed.locked)))
            top = placed.layer->id;
    }
    return top;
}

} // namespace

ToolBox::ToolBox(Workbench& bench)
    : m_bench(bench), m_listening{bench.workspace().currentChanged.connect([this] { followMap(); }),
                                  bench.workspace().currentLayerChanged.connect([this] { followLayer(); }),
                                  bench.actions().keysChanged.connect([this] { shareKeys(); })}
{}

Registration ToolBox::addRemovable(ToolRow row)
{
    const ToolRow* added = &m_rows.emplace_back(std::move(row));
    Registration action;
    if (added->listed) {
        m_lastOfKind.emplace(added->kind, added);
        action = m_bench.actions().addRemovable({.id = added->id,
                                                 .text = added->text,
                                                 .icon = added->icon,
                                                 .shortcut = added->shortcut,
                                                 .menu = Menu::Tools,
                                                 .group = static_cast<int>(added->kind),
                                                 .checked = [this, added](Workbench&) { return m_current == added; },
                                                 .run =
                                                     [this, added](Workbench& bench) {
                                                         choose(added->id);
                                                         if (!qobject_cast<MapView*>(bench.window()->focusWidget()))
                                                             bench.canvas().setFocus();
                                                     }});
    }
    if (m_current)
        shareKeys();
    return {this, [self = std::weak_ptr(m_self), added, action](void*) mutable {
                action.reset();
                if (const auto box = self.lock())
                    (*box)->remove(added);
            }};
}

void ToolBox::remove(const ToolRow* row)
{
    const bool wasCurrent = m_current == row;
    const ToolKind kind = row->kind;
    std::erase_if(m_lastOfKind, [row](const auto& last) { return last.second == row; });
    m_rows.remove_if([row](const ToolRow& each) { return &each == row; });
    if (const auto first = std::ranges::find(m_rows, kind, &ToolRow::kind); first != m_rows.end())
        m_lastOfKind.emplace(kind, &*first);
    if (!wasCurrent)
        return shareKeys();
    const auto last = m_lastOfKind.find(m_kind);
    activate(last == m_lastOfKind.end() ? nullptr : last->second);
}

void ToolBox::choose(const QString& id)
{
    const auto row = std::ranges::find(m_rows, id, &ToolRow::id);
    OpenMap* open = m_bench.current();
    if (row == m_rows.end() || !open)
        return;
    activate(&*row);
    Editor& editor = open->editor();
    if (row->kind != ToolKind::Any && toolKindOf(open->map().findLayer(editor.currentLayer())) != row->kind) {
        if (const LayerId layer = layerForKind(*open, row->kind, m_lastLayers.of(*open)[row->kind]);
            layer != LayerId::None)
            editor.setCurrentLayer(layer);
    }
}

void ToolBox::chooseKind(ToolKind kind)
{
    if (const auto last = m_lastOfKind.find(kind); last != m_lastOfKind.end())
        choose(last->second->id);
}

void ToolBox::chooseDefault()
{
    const auto first = std::ranges::find(m_rows, m_kind, &ToolRow::kind);
    if (first != m_rows.end() && &*first != m_current)
        choose(first->id);
}

void ToolBox::followMap()
{
    OpenMap* open = m_bench.current();
    m_finishing.reset();
    if (!open)
        return;
    m_finishing = open->editor().toolFinished.connect([this] {
        QMetaObject::invokeMethod(
            m_bench.window(), [this] { chooseDefault(); }, Qt::QueuedConnection);
    });
    const auto last = m_lastOfKind.find(m_kind);
    activate(last != m_lastOfKind.end() ? last->second : m_current);
    followLayer();
}

void ToolBox::followLayer()
{
    OpenMap& open = *m_bench.current();
    const LayerId layer = open.editor().currentLayer();
    const ToolKind kind = toolKindOf(open.map().findLayer(layer));
    if (kind == ToolKind::Any)
        return;
    m_lastLayers.of(open)[kind] = layer;
    if (const auto last = m_lastOfKind.find(kind); kind != m_kind && last != m_lastOfKind.end())
        activate(last->second);
}

void ToolBox::activate(const ToolRow* row)
{
    m_current = row;
    if (row && row->listed) {
        constexpr std::array usual{Task::Placing, Task::Painting, Task::Playing};
        m_task = row->task.value_or(usual.at(static_cast<std::size_t>(row->kind)));
    }
    if (row && row->kind != ToolKind::Any) {
        m_kind = row->kind;
        if (row->listed)
            m_lastOfKind[m_kind] = row;
    }
    if (OpenMap* open = m_bench.current()) {
        // The old tool takes back its gesture before the new one looks at the map.
        open->setTool(nullptr);
        if (row)
            open->setTool(row->make(*open));
    }
    shareKeys();
    changed.notify();
}

void ToolBox::shareKeys()
{
    const ActionTable& table = m_bench.actions();
    Shortcuts taken;
    for (const ToolRow& row : m_rows) {
        if (row.listed && row.kind == m_kind)
            taken += table.entry(row.id).keys;
    }
    for (const ToolRow& row : m_rows) {
        if (!row.listed)
            continue;
        Shortcuts keys = table.entry(row.id).keys;
        if (row.kind != m_kind)
            keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        table.find(row.id)->setShortcuts(keys);
    }
}

} // namespace sightline::ui
