#include "ui/features/play/games.h"

#include "core/setup/ways.h"
#include "ui/render/image_probe.h"

#include <utility>

namespace sightline::ui {
namespace {

/// Whether the two differ in no more than what the open tabs hold.
bool isSameOnDisk(const GameIndex& one, const GameIndex& other)
{
    return one.place.root == other.place.root && one.listed == other.listed && one.maps.size() == other.maps.size() &&
           one.settings()->movement.model == other.settings()->movement.model &&
           one.settings()->doors == other.settings()->doors;
}

} // namespace

Games::Games(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, [this] { guessIfNeeded(); });
    const auto followEdit = [this](const ChangeSet& changes, const Snapshot&) {
        // One more object among thousands changes no guess, and looking at them all takes time.
        constexpr std::size_t manyObjects = 5000;
        if (mayChangeTheGuess(changes) &&
            (changes.objects.empty() || m_workspace.current()->map().objectCount() < manyObjects)) {
            m_isOutdated = true;
            m_soon.start(300);
        }
        changed.notify();
    };
    const auto followMap = [this] {
        m_isForOneMap = false;
        teachCurrent();
        changed.notify();
        m_soon.start(0);
    };
    // A map gets its state as it opens, so that the state hears of each edit before whatever asks it.
    m_listening = {
        workspace.opened.connect([this](OpenMap& open) { std::ignore = of(open); }),
        workspace.closing.connect([this](OpenMap& open) { m_loneMap = m_loneMap == &open ? nullptr : m_loneMap; }),
        workspace.currentChanged.connect(followMap), workspace.documentChanged.connect(followEdit),
        workspace.game().changed.connect([this] { guessIfNeeded(); })};
}

void Games::guessIfNeeded()
{
    m_soon.stop();
    const OpenMap* open = m_workspace.current();
    const OpenGame& around = m_workspace.game();
    if (m_guessing.isRunning())
        return;
    if (!open) {
        // The game holds the maps that were open, and freeing a huge one would hold the window up.
        if (m_guessed.game && m_workspace.tabs().empty())
            startJob([last = std::exchange(m_guessed, {})]() mutable { last = {}; });
        return;
    }
    if (around.entryOf(open)) {
        if (!m_guessed.game || !isSameOnDisk(m_guessed.game->index(), around.game()->index()) ||
            (m_isOutdated && !around.isBusy())) {
            m_loneMap = nullptr;
            guess([game = around.game()] { return game; }, std::nullopt);
        } else if (std::exchange(m_guessed.game, around.game()) != around.game()) {
            teachCurrent();
        }
    } else if ((open->file().empty() || !around.isBusy()) && (std::exchange(m_loneMap, open) != open || m_isOutdated)) {
        m_guessed = {};
        guess([map = open->map()] { return std::make_shared<const Game>(indexLoneMap(map)); },
              open->document().settings().movement.model);
    }
}

void Games::guess(const std::function<std::shared_ptr<const Game>()>& read, std::optional<MovementModel> model)
{
    m_isOutdated = false;
    m_guessing.start<GuessedGame>(
        [read, model](const JobControl& job) {
            SetUpOptions options{.loading = probingImages(), .opacity = readingOpacity(), .model = model};
            options.loading.cancel = job.cancel;
            const std::shared_ptr<const Game> game = read();
            return GuessedGame{game, std::make_shared<const SetUp>(guessSetUp(*game, options))};
        },
        [this](const Result<GuessedGame>& guessed) {
            m_guessed = guessed.value_or(GuessedGame());
            teachCurrent();
            changed.notify();
            if (guessed)
                m_soon.start(0);
        },
        Urgency::Urgent);
}

std::optional<GameKnowledge> Games::knowledgeFor(const std::filesystem::path& map) const
{
    return m_guessed.game && m_guessed.game->index().find(map)
               ? std::optional(knowledgeOf(*m_guessed.game, *m_guessed.setUp, map))
               : std::nullopt;
}

void Games::teachCurrent()
{
    OpenMap* open = m_workspace.current();
    if (!open || !m_guessed.game)
        return;
    auto knowledge =
        knowledgeFor(open == m_loneMap && m_guessed.game->index().maps.size() == 1 ? m_guessed.game->index().place.path
                                                                                   : open->file());
    if (knowledge && of(*open).learn(std::move(*knowledge)))
        announce();
}

void Games::catchUp()
{
    const OpenMap* open = m_workspace.current();
    if (open && !open->file().empty() && m_workspace.game().isBusy())
        m_workspace.game().catchUp(false);
    m_guessing.finish();
    guessIfNeeded();
    m_guessing.finish();
}

void Games::announce()
{
    changed.notify();
    if (OpenMap* open = m_workspace.current())
        open->overlaysChanged.notify();
}

void Games::setForOneMap(bool on)
{
    m_isForOneMap = on;
    changed.notify();
}

void Games::waitForFirstGuess()
{
    if (!current().hasLearnt())
        catchUp();
    // Doors that lead out of the game's folder can be taken only if it grows.
    if (OpenGame& around = m_workspace.game(); around.entryOf(m_workspace.current()) && !around.widerRoot().empty()) {
        around.open(std::filesystem::path(around.widerRoot()));
        catchUp();
    }
}

SettingsScope Games::scope()
{
    SettingsScope scope{m_isForOneMap, !current().hasLearnt()};
    if (!m_guessed.game)
        return scope;
    const GameIndex& index = m_guessed.game->index();
    for (const auto& [file, guessed] : m_guessed.setUp->ofMaps) {
        const IndexedMap* entry = index.find(file);
        if (guessed.settings->solid == m_guessed.setUp->ofGame.settings->solid || !entry)
            continue;
        if (file == m_workspace.current()->file())
            scope.hasOwnSolids = true;
        else if (index.settingsFileOf(*entry) == index.settingsFile)
            scope.exceptions.emplace(file, Settings{.solid = guessed.settings->solid});
    }
    return scope;
}

} // namespace sightline::ui
