#include "ui/shell/session.h"

#include "ui/common/preferences.h"
#include "ui/workbench/workbench.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace sightline::ui {
namespace {

constexpr const char* tabsKey = "session/tabs";
constexpr const char* currentTabKey = "session/current";
constexpr const char* viewsKey = "session/views";
constexpr int mostViews = 100;

/// The latest first.
QJsonArray storedViews()
{
    return QJsonDocument::fromJson(preferences().value(viewsKey).toString().toUtf8()).array();
}

} // namespace

Session::Session(Workbench& bench) : m_bench(bench)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(2000);
    m_settling.callOnTimeout([this] { m_bench.workspace().isBusy() ? m_settling.start() : remember(); });
    Workspace& workspace = bench.workspace();
    m_listening = {workspace.opened.connect([this](OpenMap& open) { restoreView(open); }),
                   workspace.closing.connect([this](OpenMap& open) { rememberViews({&open}); }),
                   workspace.tabsChanged.connect([this] {
                       if (m_tabsLock)
                           m_settling.start();
                   })};
}

Session::~Session() = default;

void Session::reopenTabs()
{
    QSettings stored = preferences();
    const QDir folder = QFileInfo(stored.fileName()).dir();
    folder.mkpath(".");
    auto lock = std::make_unique<QLockFile>(folder.filePath("session.lock"));
    // Then only the system's own lock counts, which a kill releases.
    lock->setStaleLockTime(1);
    if (!lock->tryLock())
        return;
    m_tabsLock = std::move(lock);

    QStringList files = stored.value(tabsKey).toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
    // The list comes back once the maps are shown, so that a map that ends the program does so only once.
    stored.remove(tabsKey);
    stored.sync();
    m_bench.workspace().openAll(files, stored.value(currentTabKey).toString());
}

void Session::remember()
{
    m_settling.stop();
    const Workspace& workspace = m_bench.workspace();
    rememberViews(workspace.maps());
    if (!m_tabsLock)
        return;
    QStringList files;
    for (const auto& tab : workspace.tabs()) {
        if (!tab->file().empty() && !tab->failure)
            files << toQt(tab->file());
    }
    preferences().setValue(tabsKey, files);
    preferences().setValue(currentTabKey, workspace.currentTab() ? toQt(workspace.currentTab()->file()) : QString());
}

void Session::rememberViews(const std::vector<OpenMap*>& maps)
{
    QJsonArray views;
    QSet<QString> files;
    for (OpenMap* open : maps) {
        if (open->file().empty())
            continue;
        const Placement stand = m_bench.canvas().placementIn(*open);
        files << toQt(open->file());
        views.append(QJsonObject{{"file", toQt(open->file())},
                                 {"x", stand.center.x},
                                 {"y", stand.center.y},
                                 {"zoom", stand.zoom},
                                 {"fit", stand.rule != Placement::Rule::None},
                                 {"whole", stand.rule == Placement::Rule::WholeMap},
                                 {"layer", number(open->editor().currentLayer())}});
    }
    for (const QJsonValueRef view : storedViews()) {
        if (!files.contains(view.toObject().value("file").toString()) && views.size() < mostViews)
            views.append(view);
    }
    preferences().setValue(viewsKey, QString::fromUtf8(QJsonDocument(views).toJson(QJsonDocument::Compact)));
}

void Session::restoreView(OpenMap& open)
{
    for (const QJsonValueRef stored : storedViews()) {
        const QJsonObject view = stored.toObject();
        if (view["file"] != toQt(open.file()))
            continue;
        const auto rule = !view["fit"].toBool(true) ? Placement::Rule::None
                          : view["whole"].toBool()  ? Placement::Rule::WholeMap
                                                    : Placement::Rule::FirstView;
        m_bench.canvas().setPlacementIn(
            open,
            {.center = {view["x"].toDouble(), view["y"].toDouble()}, .zoom = view["zoom"].toDouble(1), .rule = rule});
        if (const LayerId layer{view["layer"].toInt()}; open.map().findLayer(layer))
            open.editor().setCurrentLayer(layer);
    }
}

} // namespace sightline::ui
