#include "ui/actions/play/play_mode.h"

#include "ui/render/play/play_marks.h"
#include "ui/workspace/play/route_finder.h"

#include <QKeyEvent>
#include <QScreen>

namespace sightline::ui {
namespace {

constexpr const char* guessBanner = "play.guess";
constexpr const char* stageBanner = "play.stage";
/// After a stall the game goes on from where it was, and does not race to catch up.
constexpr double mostStepsAtOnce = 6;

bool isGameKey(const QKeyEvent& event)
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,  Qt::Key_W,     Qt::Key_A,
                              Qt::Key_S,    Qt::Key_D,     Qt::Key_R,  Qt::Key_Space, Qt::Key_Escape};
    const bool isShortcut = event.type() != QEvent::KeyRelease &&
                            event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !isShortcut && std::ranges::count(keys, event.key()) > 0;
}

QString playingHint(MovementModel model)
{
    if (model == MovementModel::Platformer)
        return Tr::tr(
            "Arrows or WASD: run and climb · Space: jump · Down+Space: drop · R: start again · Esc: back to editing");
    return Tr::tr("Arrows or WASD: move · R: start again · Esc: back to editing");
}

} // namespace

PlayMode::PlayMode(Workbench& bench) : m_bench(bench)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { tick(); });
    m_listening = {bench.workspace().currentChanged.connect([this] { stop(); })};
}

void PlayMode::takeKeysOf(MapView& view)
{
    view.addInterceptor([this](QEvent& event) { return intercept(event); });
}

void PlayMode::start(std::optional<Point> from)
{
    stop();
    OpenMap& open = *m_bench.current();
    GameState& game = gameOf(open);
    MapView& canvas = m_bench.canvas();
    open.cancelGesture();
    if (!from && !game.player())
        from = frameAround(canvas.viewTransform().visible().center(), {1, 1}, game.extent()).center();
    auto stage = game.makeStage(from);
    if (!stage)
        return m_bench.notify(asSentence(stage.error().message));

    m_open = &open;
    m_from = from;
    m_revision = game.revision();
    m_run = std::make_unique<Playthrough>(std::move(*stage), open.editor().objectIndex());
    game.playing = m_run.get();
    m_editingOptions = canvas.options();
    canvas.setOptions({.shapes = false});
    canvas.setFocus();
    showFrame();
    showNotices();
    m_owed = 0;
    m_clock.start();
    m_timer.start(std::clamp(static_cast<int>(1000 / std::max(1.0, canvas.screen()->refreshRate())), 4, 16));
    switched.notify();
}

void PlayMode::watch(ObjectId id)
{
    const GameState& game = gameOf(*m_bench.current());
    const auto survey = game.survey;
    if (!survey || survey->revision != game.revision())
        return m_bench.notify(Tr::tr("The search for routes has not finished yet."));
    const Reach::Target* target = survey->reach.target(id);
    if (!target || !target->reached)
        return m_bench.notify(target ? asSentence(survey->reach.whyNot()) : QString());
    start();
    if (!isPlaying())
        return;
    const Inputs route = survey->reach.route(*target);
    m_script.assign(route.begin(), route.end());
    m_bench.setHint(Tr::tr("The route to %1 · Arrows or WASD: take over · Esc: back to editing")
                        .arg(entityName(m_bench.map(), *m_bench.map().findObject(id))));
}

void PlayMode::stop()
{
    if (!m_run)
        return;
    m_timer.stop();
    m_script.clear();
    m_held.clear();
    m_tapped.clear();
    GameState& game = gameOf(*m_open);
    game.playing = nullptr;
    game.trail = m_run->trail();
    game.touched = m_run->game().touched();
    m_open->hideBanner(guessBanner);
    m_open->hideBanner(stageBanner);
    MapView& canvas = m_bench.canvas();
    canvas.showInstead(nullptr, nullptr);
    canvas.setCamera(std::nullopt);
    canvas.setOptions(m_editingOptions);
    m_bench.setHint({});
    const auto ended = std::exchange(m_run, nullptr); // Other views still point into it until they have been told.
    m_open = nullptr;
    switched.notify();
}

void PlayMode::showNotices()
{
    const Stage& stage = m_run->game().stage();
    m_bench.setHint(playingHint(stage.physics().model));
    if (m_open->document().settings().solid || stage.physics().model == MovementModel::Free) {
        m_open->hideBanner(guessBanner);
    } else {
        const QString guess = toQt(describeSolids(stage.solids().settings()));
        m_open->showBanner(guessBanner,
                           {.text = guess.isEmpty()
                                        ? Tr::tr("Nothing in this map looks solid, so nothing stops the player.")
                                        : Tr::tr("Guessed to be solid: %1.").arg(guess),
                            .choices = {{Tr::tr("Correct by Clicking"), [this] {
                                             m_bench.tools().choose("tool.solids");
                                             m_bench.canvas().setFocus();
                                         }}}});
    }
    QStringList problems;
    for (const Problem& problem : stage.problems())
        problems << asSentence(problem.message);
    if (problems.isEmpty())
        m_open->hideBanner(stageBanner);
    else
        m_open->showBanner(stageBanner, {.text = problems.join(' '), .tone = Banner::Tone::Warning});
}

bool PlayMode::intercept(QEvent& event)
{
    if (!m_run)
        return false;
    if (event.type() == QEvent::FocusOut)
        m_held.clear();
    const auto* key = dynamic_cast<QKeyEvent*>(&event);
    if (!key || !isGameKey(*key))
        return false;
    event.accept();
    if (event.type() != QEvent::ShortcutOverride && !key->isAutoRepeat())
        handleKey(*key);
    return true;
}

void PlayMode::handleKey(const QKeyEvent& event)
{
    if (event.type() == QEvent::KeyRelease) {
        m_held.erase(event.key());
    } else if (event.key() == Qt::Key_Escape) {
        stop();
    } else if (event.key() == Qt::Key_R) {
        start(m_from);
    } else {
        m_held.insert(event.key());
        m_tapped.insert(event.key());
        m_script.clear();
        m_bench.setHint(playingHint(m_run->game().stage().physics().model));
    }
}

Keys PlayMode::nextKeys()
{
    if (!m_script.empty()) {
        const Keys keys = m_script.front().keys;
        if (--m_script.front().steps <= 0)
            m_script.pop_front();
        return keys;
    }
    const std::set<int> tapped = std::exchange(m_tapped, {});
    const auto isDown = [&](int key) { return m_held.contains(key) || tapped.contains(key); };
    Keys keys{isDown(Qt::Key_Left) || isDown(Qt::Key_A), isDown(Qt::Key_Right) || isDown(Qt::Key_D),
              isDown(Qt::Key_Up) || isDown(Qt::Key_W), isDown(Qt::Key_Down) || isDown(Qt::Key_S),
              isDown(Qt::Key_Space)};
    // Away from a ladder, a press of Up jumps too, and keeps the jump going while it is held.
    const Body& body = m_run->game().body();
    const bool upPressed = tapped.contains(Qt::Key_Up) || tapped.contains(Qt::Key_W);
    if (keys.up && (upPressed || body.jumpHeld) && !body.climbing &&
        !m_run->game().stage().collider().isAtLadder(body.at))
        keys.jump = true;
    return keys;
}

void PlayMode::tick()
{
    GameState& game = gameOf(*m_open);
    const bool edited = std::exchange(m_revision, game.revision()) != game.revision();
    if (edited) {
        auto stage = game.makeStage(m_from);
        if (!stage)
            return stop();
        m_run->restage(std::move(*stage), m_open->editor().objectIndex());
        m_script.clear();
        if (!m_open->document().gestureStart())
            showNotices();
    }

    const int falls = m_run->game().falls();
    m_owed = std::min(mostStepsAtOnce, m_owed + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9 * stepsPerSecond);
    m_clock.restart();
    for (; m_owed >= 1; --m_owed)
        m_run->step(nextKeys());
    if (m_run->game().falls() != falls)
        m_bench.notify(Tr::tr("The player fell out of the map, and starts again."));

    const auto& touches = m_run->touches();
    if (m_run->show(m_owed) || edited)
        showFrame();
    else if (!touches.empty() && m_run->game().steps() - touches.back().step <= flashSteps + mostStepsAtOnce)
        m_open->overlaysChanged.notify();
}

void PlayMode::showFrame()
{
    m_bench.canvas().showInstead(&m_run->map(), &m_run->objects());
    m_bench.canvas().setCamera(m_run->camera());
    moved.notify();
}

} // namespace sightline::ui
