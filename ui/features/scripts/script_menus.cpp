#include "ui/features/scripts/script_menus.h"

#include "core/platform/file_names.h"
#include "ui/features/scripts/editor_api.h"
#include "ui/features/scripts/script_tool.h"
#include "ui/script/api/actions.h"
#include "ui/workbench/key_clashes.h"
#include "ui/workbench/workbench.h"

#include <QAction>
#include <QFileDialog>

namespace sightline::ui {
namespace {

constexpr int scriptGroup = 95;

/// The first that Sightline has a counterpart of, or else Scripts.
Menu menuForTileds(const QStringList& names)
{
    static const std::map<QString, Menu> menus{{"File", Menu::File},   {"Edit", Menu::Edit},
                                               {"View", Menu::View},   {"Map", Menu::Map},
                                               {"Layer", Menu::Layer}, {"LayerView.Layers", Menu::Layer},
                                               {"Help", Menu::Help},   {"MapView.Objects", Menu::Object}};
    const auto known = std::ranges::find_if(names, [](const QString& name) { return menus.contains(name); });
    return known == names.end() ? Menu::Scripts : menus.at(*known);
}

/// A script names a file beside itself.
void setScriptIcon(QAction& action, const QString& name)
{
    const QString file = QDir::isAbsolutePath(name) || name.startsWith("ext:") ? name : "ext:" + name;
    if (!name.isEmpty() && QFileInfo(file).isFile())
        action.setIcon(QIcon(QFileInfo(file).absoluteFilePath()));
}

ToolKind kindOfScriptTool(const script::ToolState& tool)
{
    constexpr int tileLayers = 1;
    constexpr int objectLayers = 2;
    if (tool.layerTypes == tileLayers || (tool.layerTypes == 0 && tool.usesTiles))
        return ToolKind::Tiles;
    return tool.layerTypes == objectLayers ? ToolKind::Objects : ToolKind::Any;
}

void exportTilesetWith(RunningScripts& scripts, const Exporter& exporter)
{
    Workbench& bench = scripts.bench();
    const auto tileset = tilesetInView(bench);
    if (!tileset)
        return;
    const Document& document = bench.workspace().currentFile()->document();
    Map holder;
    holder.tilesets = {*tileset};
    const Shared<Project> project = document.snapshot().project;
    const std::filesystem::path source = tileset->isExternal() ? tileset->file.path() : document.file();
    const QString suggested =
        toQt(source.parent_path() / pathFromUtf8(safeFileName(tileset->tileset->name) + exporter.suffix));
    const QString out =
        QFileDialog::getSaveFileName(bench.window(), Tr::tr("Export Tileset"), suggested,
                                     QString("%1 (*%2)").arg(toQt(exporter.title), toQt(exporter.suffix)));
    if (!out.isEmpty() &&
        scripts.report(exporter.write(holder, source, *project, toPath(out)).map([](const Exported&) {})))
        bench.notify(Tr::tr("Exported %1").arg(QFileInfo(out).fileName()));
}

} // namespace

ScriptMenus::ScriptMenus(RunningScripts& scripts, script::ScriptRows::Background background)
    : m_scripts(scripts), m_background(std::move(background)),
      m_following(scripts.session().ran.connect([this] { follow(); }))
{
    follow();
}

void ScriptMenus::follow()
{
    const script::Extensions& extensions = m_scripts.session().extensions;
    std::vector<ShownAction> now;
    for (const script::ScriptedAction& each : extensions.actions)
        now.push_back(
            {each.name, each.action->look, each.action->isEnabled, each.action->isVisible, each.action->isChecked});
    if (now != m_shown) {
        const bool looksTheSame = std::ranges::equal(
            now, m_shown, [](const ShownAction& a, const ShownAction& b) { return a.id == b.id && a.look == b.look; });
        m_shown = std::move(now);
        if (!looksTheSame)
            addActions();
        for (const ShownAction& action : m_shown)
            m_scripts.bench().actions().find("script." + action.id)->setVisible(action.isVisible);
        m_scripts.bench().actions().refresh();
    }
    if (std::exchange(m_revision, extensions.revision) != extensions.revision) {
        m_toolsAndExporters.clear();
        m_rows.emplace(m_scripts.session(), m_background);
        addTools();
        addTilesetExporters();
    }
}

void ScriptMenus::addActions()
{
    m_actions.clear();
    ActionTable& table = m_scripts.bench().actions();
    for (std::size_t index = 0; index < m_shown.size(); ++index) {
        const ShownAction& shown = m_shown[index];
        Action row{.id = "script." + shown.id,
                   .text = shown.look.text.isEmpty() ? plainCaption(shown.id) : shown.look.text.simplified(),
                   .shortcut = freeKey(shown),
                   .menu = menuForTileds(shown.look.menus),
                   .group = scriptGroup,
                   .contextMenu = shown.look.menus.contains("MapView.Objects"),
                   .needsMap = false,
                   .enabled = [this, index](Workbench&) { return index < m_shown.size() && m_shown[index].isEnabled; }};
        if (shown.look.isCheckable)
            row.checked = [this, index](Workbench&) { return index < m_shown.size() && m_shown[index].isChecked; };
        const script::Run how{.label = plainName(row).remove("...").toStdString(),
                              .script = m_scripts.session().extensions.actions[index].script};
        row.run = [&scripts = m_scripts, how, id = shown.id](Workbench&) {
            scripts.catchUp();
            scripts.run(how, [&] { script::triggerAction(scripts.session(), id); });
        };
        m_actions.push_back(table.addRemovable(row));
        setScriptIcon(*table.find(row.id), shown.look.icon);
    }
}

QString ScriptMenus::freeKey(const ShownAction& action)
{
    const QKeySequence key(action.look.shortcut);
    const auto entries = m_scripts.bench().actions().entries();
    const auto holder =
        std::ranges::find_if(entries, [&](const ActionTable::Entry* entry) { return entry->keys.contains(key); });
    if (key.isEmpty() || (holder == entries.end() && whyKeyIsReserved(key).isEmpty()))
        return key.toString();
    if (m_toldOfKey.insert(action.id).second) {
        m_scripts.host().print({.text = Tr::tr("%1 is taken, so \"%2\" has no key. Give it one in Preferences.")
                                            .arg(key.toString(QKeySequence::NativeText), action.look.text)
                                            .toStdString()});
    }
    return {};
}

void ScriptMenus::addTools()
{
    Workbench& bench = m_scripts.bench();
    for (const script::ScriptedTool& tool : m_scripts.session().extensions.tools) {
        const ToolKind kind = kindOfScriptTool(*tool.state);
        const ToolRow row{.id = "scriptTool." + tool.name,
                          .text = plainCaption(tool.state->text),
                          .icon = "script",
                          .kind = kind,
                          .group = scriptGroup,
                          .task = kind == ToolKind::Tiles || tool.state->usesTiles ? Task::Painting : Task::Placing,
                          .hint = tool.state->text,
                          .usesStamp = tool.state->usesTiles,
                          .make = [&scripts = m_scripts, state = tool.state](OpenMap& open) {
                              return std::make_unique<ScriptTool>(scripts, open, state);
                          }};
        m_toolsAndExporters.push_back(bench.tools().addRemovable(row));
        setScriptIcon(*bench.actions().find(row.id), tool.state->icon);
    }
}

void ScriptMenus::addTilesetExporters()
{
    for (const Exporter& exporter : m_rows ? m_rows->tilesetExporters() : std::vector<Exporter>()) {
        m_toolsAndExporters.push_back(m_scripts.bench().actions().addRemovable(
            {.id = "scriptFormat." + toQt(exporter.name),
             .text = plainCaption(toQt(exporter.title)) + "…",
             .menu = Menu::Scripts,
             .submenu = Tr::tr("Export the Tileset As"),
             .group = scriptGroup - 1,
             .forTilesets = true,
             .enabled = [](Workbench& bench) { return tilesetInView(bench).has_value(); },
             .run = [&scripts = m_scripts, exporter](Workbench&) { exportTilesetWith(scripts, exporter); }}));
    }
}

} // namespace sightline::ui
