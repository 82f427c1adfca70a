#include "ui/workspace/open_game.h"

#include "core/doors/game_layout.h"
#include "core/game/game_check.h"
#include "core/game/map_edits.h"
#include "core/game/reading.h"
#include "core/platform/files.h"
#include "ui/common/preferences.h"
#include "ui/workspace/workspace.h"

#include <QGuiApplication>
#include <QSet>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <utility>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

constexpr const char* openedGameKey = "session/game";

/// The game that the user has last opened, if the map is a part of it; else the map's own.
Result<Place> placeForMap(const fs::path& map)
{
    const QString opened = preferences().value(openedGameKey).toString();
    if (Result<Place> place = opened.isEmpty() ? failure(std::string()) : placeAt(toPath(opened));
        place && place->covers(map))
        return place;
    return placeAt(map);
}

/// How many open maps the game keeps in memory with their cells.
std::ptrdiff_t heldMapsOf(const Game* game)
{
    return game ? std::ranges::count_if(game->index().maps, [](const auto& map) { return map->held.has_value(); }) : 0;
}

} // namespace

OpenGame::OpenGame(Workspace& workspace) : m_workspace(workspace)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(120);
    m_soon.callOnTimeout(
        this, [this] { m_reading.isRunning() || m_workspace.store().isMidTransaction() ? m_soon.start() : renew(); });
    m_listening = {m_watch.changed.connect([this] { renewSoon(true); }),
                   workspace.tabsChanged.connect([this] { followCurrentMap(); }),
                   workspace.closing.connect([this](OpenMap&) { renewSoon(false); }),
                   workspace.store().mapChanged.connect([this](FileId) { renewSoon(false); })};
}

OpenGame::~OpenGame() = default;

const IndexedMap* OpenGame::entryOf(const OpenMap* open) const
{
    return open && game() ? game()->index().find(open->file()) : nullptr;
}

void OpenGame::open(const fs::path& path)
{
    const Result<Place> place = placeAt(path);
    if (!place)
        return m_workspace.notice.notify(describe(place.error()));
    m_place = *place;
    m_isOpening = m_diskChanged = true;
    m_choosing.start<fs::path>(
        [opened = *place](const JobControl& job) { return mapToShowMeanwhile(opened, job.cancel); },
        [this](const Result<fs::path>& map) {
            if (m_isOpening && map && !map->empty() &&
                !(m_workspace.current() && m_place && m_place->covers(m_workspace.current()->file())))
                m_workspace.open(*map);
        },
        Urgency::Urgent);
    renew();
}

void OpenGame::followCurrentMap()
{
    const OpenMap* open = m_workspace.current();
    if (m_isOpening || !open || open->file().empty() || open->file() == m_followed)
        return;
    const bool isBeside = std::exchange(m_followed, open->file()).parent_path() == open->file().parent_path();
    const bool isKnown = entryOf(open) != nullptr;
    if (m_place && (isBeside || (isKnown && m_place->kind != Place::Kind::Map)))
        return isKnown ? void() : renewSoon(true);
    const Result<Place> place = placeForMap(open->file());
    if (!place || (m_place && isKnown && (place->root == m_place->root || !place->isMarked)))
        return;
    m_place = *place;
    m_reading.cancel();
    renewSoon(true);
}

void OpenGame::renewSoon(bool diskChanged)
{
    m_diskChanged = m_diskChanged || diskChanged;
    if (m_place && !m_soon.isActive())
        m_soon.start();
}

IndexOptions OpenGame::options(const Transaction* before) const
{
    IndexOptions options{.previous = game() ? game()->sharedIndex() : nullptr};
    std::map<FileId, const Content*> earlier;
    for (const FileChange& change : before ? std::span(before->changes()) : std::span<const FileChange>())
        earlier[change.file] = &change.before;
    for (const auto& [id, file] : m_workspace.store().files().all()) {
        const Content& content = earlier.contains(id) ? *earlier.at(id) : file.now;
        if (file.kind == FileKind::Map && file.standsFor == FileId::None)
            options.held.maps.emplace(file.path, std::get<Shared<Map>>(content));
        else if (file.kind == FileKind::World)
            options.held.worlds.emplace(file.path, std::get<Shared<World>>(content));
    }
    return options;
}

void OpenGame::renew()
{
    m_soon.stop();
    if (!m_place)
        return;
    IndexOptions chosen = options(nullptr);
    // A look at the disk that this one cuts short is still owed.
    m_isReadingDisk = std::exchange(m_diskChanged, false) || (m_reading.isRunning() && m_isReadingDisk);
    chosen.trustsPrevious = !m_isReadingDisk;
    chosen.mostBytes = mostBytesUnasked;
    m_reading.start<std::shared_ptr<const Known>>(
        [place = *m_place, chosen, wider = widerRoot()](const JobControl& job) mutable {
            chosen.cancel = job.cancel;
            return readGame(place, chosen).map([&](const std::shared_ptr<const Game>& read) {
                return std::make_shared<const Known>(Known{read, vocabularyOf(read->index()), worstProblemsOf(*read),
                                                           chosen.trustsPrevious ? wider : widerRootOf(*read)});
            });
        },
        [this](const Result<std::shared_ptr<const Known>>& read) { takeIn(read); },
        m_isOpening ? Urgency::Urgent : Urgency::Normal);
}

void OpenGame::takeIn(const Result<std::shared_ptr<const Known>>& read)
{
    std::shared_ptr<const Known> old = std::exchange(m_known, read.value_or(std::make_shared<const Known>()));
    if (!read) {
        m_place.reset();
        m_workspace.notice.notify(describe(read.error()));
    } else {
        m_workspace.store().setGameRoot(game()->index().place.root);
    }
    changed.notify();
    // Freeing a large index would hold the window up.
    const bool freesAMap = heldMapsOf(old->game.get()) > heldMapsOf(game().get());
    startJob([last = std::move(old), freesAMap]() mutable {
        last.reset();
        if (freesAMap)
            releaseFreedMemory();
    });
    if (m_isReadingDisk)
        QTimer::singleShot(m_isOpening ? 200 : 0, this,
                           [this] { m_watch.follow(game() ? &game()->index() : nullptr); });
    if (std::exchange(m_isOpening, false) && read)
        showAMap();
}

void OpenGame::showAMap()
{
    const std::shared_ptr<const Game> read = game();
    const Place& place = read->index().place;
    const std::vector<const IndexedMap*> maps = read->index().mapsAsked();
    if (maps.empty()) {
        const Problems unread = unreadPartsOf(read->index());
        const auto own = std::ranges::find(unread, place.path, &Problem::file);
        m_workspace.notice.notify(own != unread.end()
                                      ? describe(*own)
                                      : Tr::tr("No map was found in %1.").arg(toQt(place.path)).toStdString());
        m_place.reset();
        m_followed.clear();
        return followCurrentMap();
    }
    preferences().setValue(openedGameKey, toQt(place.path));
    const Tab* tab = m_workspace.currentTab();
    if (!tab || std::ranges::count(maps, read->index().find(tab->file())) == 0)
        m_workspace.open(mainMapOf(*read, maps)->file);
    opened.notify(place);
}

std::shared_ptr<const Game> OpenGame::catchUp(bool looksAtDisk)
{
    m_diskChanged = m_diskChanged || looksAtDisk;
    renew();
    m_reading.finish();
    return game();
}

Result<std::shared_ptr<const Game>> OpenGame::exact(const Transaction* before)
{
    if (!m_place)
        return failure(Tr::tr("Save the map first, so that it is a part of a game.").toStdString());
    return readGame(*m_place, options(before));
}

Place OpenGame::placeToEdit() const
{
    std::vector<fs::path> shared;
    for (const auto& [id, file] : m_workspace.store().files().all()) {
        if (file.kind == FileKind::Tileset || file.kind == FileKind::Template ||
            (file.kind == FileKind::Project && file.stamp.exists()))
            shared.push_back(file.path);
    }
    return placeToMend(m_place.value_or(Place()), shared);
}

Result<std::shared_ptr<const Game>> OpenGame::saved()
{
    return m_place ? readGame(placeToEdit(), {.previous = options(nullptr).previous}) : exact();
}

Result<OpenGame::MapsToEdit> OpenGame::mapsToEdit(const OpenMap& first, const std::function<bool(const Map&)>& isWanted)
{
    MapsToEdit found{m_workspace.mapIdsFrom(first)};
    if (!m_place || first.file().empty())
        return found;
    const auto read = indexGame(placeToEdit(), options(nullptr));
    if (!read)
        return failure(read.error());
    const GameIndex& index = **read;
    found.templates = index.templates;
    found.remark = Tr::tr("All maps in %1 were looked at.").arg(toQt(index.place.root));
    if (const Problems unread = unreadPartsOf(index); !unread.empty())
        found.remark +=
            ' ' + Tr::tr("%1 cannot be read, and is left as it is.").arg(toQt(index.nameOf(unread.front().file)));
    return m_workspace.store().openAll(mapsAndTilesetsWhere(index, isWanted)).map([&](const std::vector<FileId>& more) {
        const std::set<FileId> known(found.ids.begin(), found.ids.end());
        std::ranges::copy_if(more, std::back_inserter(found.ids), [&](FileId id) { return !known.contains(id); });
        return found;
    });
}

} // namespace sightline::ui
