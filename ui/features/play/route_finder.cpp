#include "ui/features/play/route_finder.h"

#include "core/game/decisions.h"
#include "core/proof/map_proof.h"
#include "core/setup/game_maps.h"
#include "ui/features/play/games.h"
#include "ui/render/image_probe.h"

namespace sightline::ui {
namespace {

constexpr int pauseAfterEdit = 250;

Shade shadeOf(const Coverage& coverage, QRgb outside, QRgb inside, QRgb rim)
{
    QImage image(coverage.size.width, coverage.size.height, QImage::Format_ARGB32_Premultiplied);
    const auto width = static_cast<std::size_t>(image.width());
    const auto& marks = coverage.marks;
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    // The last row and column are never marked, so a mark has all four neighbours unless it is in the first row.
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const bool deep = marks[index] != 0 && index >= width &&
                          (marks[index - 1] & marks[index + 1] & marks[index - width] & marks[index + width]) != 0;
        pixels[index] = qPremultiply(deep ? inside : marks[index] != 0 ? rim : outside);
    }
    return {coverage.area(), image};
}

Result<std::shared_ptr<const RouteSurvey>> surveyOf(const std::shared_ptr<const PlayableMap>& playable,
                                                    const Arrival& arrival, const GuessedGame& guessed, int revision,
                                                    const std::stop_token& cancel)
{
    std::optional<GameMaps> others;
    MapSource neighbours;
    if (guessed.game) {
        others.emplace(guessed.game, guessed.setUp,
                       SetUpOptions{.loading = probingImages(), .opacity = readingOpacity()});
        neighbours = [&others](const std::filesystem::path& file) { return others.value().load(file); };
    }
    const auto stage = Stage::make(*playable, arrival);
    auto proof =
        stage ? proveMap(playable, arrival, {.neighbours = neighbours, .cancel = cancel}) : failure(stage.error());
    if (!proof || cancel.stop_requested())
        return failure(proof ? Problem() : proof.error());
    MapProof& map = proof->maps.front();
    RouteSurvey survey{.revision = revision,
                       .reachable = shadeOf(reachedArea(**stage, map), 0, 0x2ae8fcff, 0xd0a8f4ff)};
    // After a search that was cut short, no place can be said to be never seen.
    if (map.isComplete)
        survey.neverSeen = shadeOf(seenArea(**stage, map), RouteSurvey::neverSeenColor, 0, 0);
    survey.proof = std::make_shared<const Proof>(std::move(*proof));
    survey.map = &survey.proof->maps.front();
    return std::make_shared<const RouteSurvey>(std::move(survey));
}

} // namespace

RouteFinder::RouteFinder(Workspace& workspace, Games& games) : m_workspace(workspace), m_games(games)
{
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout([this] { m_scope == Scope::Game ? searchGame() : searchMap(); });
    const auto followEdit = [this] {
        if (m_scope == Scope::Game)
            followGame();
        else if ((showsRoutes() || m_showsNeverSeen) && m_workspace.current() &&
                 m_games.current().revision() != m_revision)
            restart(pauseAfterEdit);
    };
    m_listening = {workspace.currentChanged.connect([this] { m_scope == Scope::Game ? publish() : restart(0); }),
                   games.changed.connect(followEdit), workspace.game().changed.connect(followEdit)};
}

void RouteFinder::show(Scope scope, bool neverSeen)
{
    if ((scope == Scope::Game) != (m_scope == Scope::Game) || (scope == Scope::None && !neverSeen)) {
        for (OpenMap* open : m_workspace.maps()) {
            m_games.of(*open).survey.reset();
            open->setProblems("routes", Problems());
        }
        m_search.cancel();
        // Freeing a large game's proof takes a moment.
        startJob([prover = std::move(m_prover), proof = std::move(m_gameProof)]() mutable {
            prover.reset();
            proof.reset();
        });
        m_provedGame.reset();
    }
    m_scope = scope;
    m_showsNeverSeen = neverSeen && scope != Scope::Game;
    restart(0);
}

std::shared_ptr<const Proof> RouteFinder::proof() const
{
    const auto survey = m_workspace.current() ? m_games.current().survey : nullptr;
    return m_scope == Scope::Game ? m_gameProof : m_scope == Scope::Map && survey ? survey->proof : nullptr;
}

void RouteFinder::followGame()
{
    const GuessedGame& now = m_games.guessed();
    if (now.game && (now.game != m_provedGame || now.setUp != m_provedSetUp) && !m_pause.isActive())
        restart(0);
}

void RouteFinder::restart(int delay)
{
    m_search.cancel();
    m_pause.stop();
    m_failure.clear();
    OpenMap* open = m_workspace.current();
    GameState* game = open ? &m_games.of(*open) : nullptr;
    m_revision = game ? game->revision() : 0;
    const bool wanted =
        game && (m_scope == Scope::Game || ((showsRoutes() || m_showsNeverSeen) &&
                                            (!game->survey || game->survey->revision != game->revision())));
    if (wanted)
        m_pause.start(delay);
    const bool wasSearching = std::exchange(m_searching, wanted);
    if (!wanted || delay == 0)
        publish();
    else if (!wasSearching)
        changed.notify();
}

void RouteFinder::searchMap()
{
    m_games.waitForFirstGuess();
    m_pause.stop();
    GameState& game = m_games.current();
    using Found = std::shared_ptr<const RouteSurvey>;
    m_search.start<Found>(
        [playable = game.playable(), arrival = game.arrival(), guessed = m_games.guessed(), revision = game.revision()](
            const JobControl& job) { return surveyOf(playable, arrival, guessed, revision, job.cancel); },
        [this, &game](const Result<Found>& survey) {
            m_searching = false;
            m_failure = survey ? std::string() : survey.error().message;
            game.survey = survey.value_or(nullptr);
            publish();
        });
}

void RouteFinder::searchGame()
{
    if (m_workspace.current())
        m_games.waitForFirstGuess();
    m_pause.stop();
    const GuessedGame guessed = m_games.guessed();
    m_provedGame = guessed.game;
    m_provedSetUp = guessed.setUp;
    if (!m_prover)
        m_prover = std::make_shared<GameProver>(probingImages(), readingOpacity());
    using Found = std::shared_ptr<const Proof>;
    m_search.start<Found>(
        [prover = m_prover, guessed](const JobControl& job) {
            return std::make_shared<const Proof>(guessed.game ? prover->prove(*guessed.game, *guessed.setUp, job.cancel)
                                                              : Proof());
        },
        [this](const Result<Found>& proof) {
            m_searching = false;
            m_failure = proof ? std::string() : proof.error().message;
            m_gameProof = proof.value_or(nullptr);
            publish();
        });
}

std::filesystem::path RouteFinder::settingsFileOf(const Alarm& alarm) const
{
    const auto& game = m_workspace.game().game();
    const IndexedMap* entry = game ? game->index().find(alarm.problem.file) : nullptr;
    return entry ? game->index().settingsFileOf(*entry) : game ? game->index().settingsFile : std::filesystem::path();
}

void RouteFinder::gradeAlarms()
{
    m_alarms.clear();
    const auto shown = proof();
    const auto& game = m_workspace.game().game();
    for (Alarm alarm : shown ? shown->alarms : std::vector<Alarm>()) {
        const OpenMap* open = m_scope == Scope::Map ? m_workspace.current() : m_workspace.loaded(alarm.problem.file);
        const IndexedMap* entry = game ? game->index().find(alarm.problem.file) : nullptr;
        const Shared<Settings> indexed =
            entry ? game->index().settingsOf(*entry).value_or(Shared<Settings>()) : Shared<Settings>();
        std::vector<Finding> graded{alarm};
        applyLevels(graded, open ? open->document().settings() : *indexed, settingsFileOf(alarm).parent_path());
        if (graded.empty())
            continue;
        alarm.problem.severity = graded.front().problem.severity;
        m_alarms.push_back(std::move(alarm));
    }
}

void RouteFinder::accept(const Alarm& alarm)
{
    const std::filesystem::path file = settingsFileOf(alarm);
    const Finding finding = alarm;
    const Status written = acceptFindings(std::span(&finding, 1), file);
    m_workspace.store().reloadChanged();
    if (OpenMap* open = m_workspace.current())
        open->editor().notice.notify(written ? Tr::tr("Accepted in %1").arg(toQt(file)).toStdString()
                                             : describe(written.error()));
    publish();
}

void RouteFinder::publish()
{
    gradeAlarms();
    std::map<std::filesystem::path, std::size_t> order;
    for (const MapProof& map :
         m_gameProof && m_gameProof->isOfGame ? std::span(m_gameProof->maps) : std::span<const MapProof>())
        order.emplace(map.map->file, map.order);
    m_workspace.game().setProvenOrder(std::move(order));
    if (OpenMap* open = m_workspace.current()) {
        GameState& game = m_games.of(*open);
        if (m_scope == Scope::Game) {
            const MapProof* map = m_gameProof ? m_gameProof->find(open->file()) : nullptr;
            game.survey = map ? std::make_shared<const RouteSurvey>(RouteSurvey{m_gameProof, map}) : nullptr;
        }
        std::vector<ListedProblem> rows;
        for (const Alarm& alarm : m_alarms) {
            if (alarm.problem.file != open->file())
                continue;
            rows.push_back({alarm.problem, alarm.place});
            if (!open->file().empty())
                rows.back().accept = [this, alarm] { accept(alarm); };
        }
        open->setProblems("routes", std::move(rows));
        open->overlaysChanged.notify();
    }
    changed.notify();
}

} // namespace sightline::ui
