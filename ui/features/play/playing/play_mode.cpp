#include "ui/features/play/playing/play_mode.h"

#include "core/store/settings_edit.h"
#include "ui/common/latin_key.h"
#include "ui/features/play/route_finder.h"
#include "ui/render/recording/play_marks.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>

namespace sightline::ui {
namespace {

constexpr const char* guessBanner = "play.guess";
constexpr const char* stageBanner = "play.stage";
/// After a stall the game goes on from where it was, and does not race to catch up.
constexpr double mostStepsAtOnce = 6;

std::optional<Control> controlOf(int key)
{
    static const std::map<int, Control> controls{
        {Qt::Key_Left, Control::Left}, {Qt::Key_A, Control::Left}, {Qt::Key_Right, Control::Right},
        {Qt::Key_D, Control::Right},   {Qt::Key_Up, Control::Up},  {Qt::Key_W, Control::Up},
        {Qt::Key_Down, Control::Down}, {Qt::Key_S, Control::Down}, {Qt::Key_Space, Control::Jump}};
    const auto found = controls.find(key);
    return found == controls.end() ? std::nullopt : std::optional(found->second);
}

bool isGameKey(const QKeyEvent& event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (controlOf(latinKey(event.key())) || latinKey(event.key()) == Qt::Key_R || event.key() == Qt::Key_Escape);
}

/// Menus, dialogs and fields for text keep their keys.
bool leavesKeysToGame(const QWidget& widget, const QWidget* mainWindow)
{
    if (widget.window() != mainWindow && !qobject_cast<const QDockWidget*>(widget.window()))
        return false;
    const bool takesText = widget.testAttribute(Qt::WA_InputMethodEnabled) && !qobject_cast<const MapView*>(&widget) &&
                           !qobject_cast<const QAbstractItemView*>(&widget);
    return !takesText && !qobject_cast<const QMenuBar*>(&widget);
}

/// Says what is taken to be solid, and offers the two corrections that a map is most likely to need.
Banner guessOffer(Workbench& bench, const Stage& stage)
{
    const QString guess = toQt(describeSolids(stage.solids().settings()));
    Banner banner{.text = guess.isEmpty() ? Tr::tr("Nothing in this map looks solid, so nothing stops the player.")
                                          : Tr::tr("Guessed to be solid: %1.").arg(guess),
                  .choices = {{Tr::tr("Correct by Clicking"), [&bench] { bench.actions().trigger("tool.solids"); }}}};
    if (stage.map().grid.orientation != Orientation::Orthogonal)
        return banner;
    const bool sideOn = stage.physics().model == MovementModel::Platformer;
    banner.choices.push_back({sideOn ? Tr::tr("Play Top-down") : Tr::tr("Play as a Platformer"), [&bench, sideOn] {
                                  changeSettings(bench.editor().document(), Tr::tr("Change Movement").toStdString(),
                                                 [&](Settings& settings) {
                                                     settings.movement.model =
                                                         sideOn ? MovementModel::TopDown : MovementModel::Platformer;
                                                 });
                              }});
    return banner;
}

/// A tool that changes the game's settings, and has its own things to say.
bool isSettingUp(Workbench& bench)
{
    return bench.tools().current() && bench.tools().current()->kind == ToolKind::Any && bench.tools().current()->listed;
}

QString playingHint(MovementModel model)
{
    if (model == MovementModel::Platformer)
        return Tr::tr(
            "Arrows or WASD: run and climb · Space: jump · Down+Space: drop · R: start again · Esc: back to editing");
    return Tr::tr("Arrows or WASD: move · R: start again · Esc: back to editing");
}

} // namespace

PlayMode::PlayMode(Workbench& bench, Games& games) : m_bench(bench), m_games(games)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { tick(); });
    m_listening = {bench.workspace().currentChanged.connect([this] { stop(); }),
                   bench.workspace().documentChanged.connect([this](const ChangeSet&, const Snapshot&) { wake(); }),
                   bench.tools().changed.connect([this] {
                       if (m_run && m_open == m_bench.current())
                           showNotices();
                   })};
}

void PlayMode::start(std::optional<Point> from)
{
    stop();
    OpenMap& open = *m_bench.current();
    GameState& game = m_games.of(open);
    MapView& canvas = m_bench.canvas();
    open.cancelGesture();
    if (!from && !game.player()) {
        const auto spawn = subjectOf(open.map(), likelyPlayer(open.map()), Follow::Center);
        from = spawn ? spawn->aim : game.nearestInside(canvas.viewTransform().visible().center());
    }
    auto stage = game.makeStage(from);
    if (!stage)
        return m_bench.notify(asSentence(stage.error().message));

    // Its handles would stay behind at the start.
    if (open.editor().selection() == ObjectIds{game.playerAndZones().player()})
        open.editor().select({});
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
    qApp->installEventFilter(this);
    wake();
    switched.notify();
}

void PlayMode::watch(ObjectId id)
{
    const GameState& game = m_games.current();
    const auto survey = game.survey;
    if (!survey || survey->revision != game.revision())
        return m_bench.notify(Tr::tr("The search for routes has not finished yet."));
    const Reach::Target* target = survey->reach.target(id);
    if (!target || !target->reached)
        return m_bench.notify(target ? asSentence(survey->reach.whyNot()) : QString());
    start();
    if (!isPlaying())
        return;
    m_controls.follow(survey->reach.route(*target));
    m_bench.setHint(Tr::tr("The route to %1 · Arrows or WASD: take over · Esc: back to editing")
                        .arg(entityName(m_bench.map(), *m_bench.map().findObject(id))));
}

void PlayMode::stop()
{
    if (!m_run)
        return;
    m_timer.stop();
    qApp->removeEventFilter(this);
    m_controls = {};
    m_said.clear();
    GameState& game = m_games.of(*m_open);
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
    m_bench.setHint(isSettingUp(m_bench) ? QString() : playingHint(stage.physics().model));
    const bool guessed = !m_open->document().settings().solid && stage.physics().model != MovementModel::Free;
    showBanner(guessBanner, guessed ? guessOffer(m_bench, stage) : Banner{});
    QStringList problems;
    for (const Problem& problem : stage.problems())
        problems << asSentence(problem.message);
    showBanner(stageBanner, {.text = problems.join(' '), .tone = Banner::Tone::Warning});
}

void PlayMode::showBanner(const std::string& id, Banner banner)
{
    const QString said = banner.text + (banner.choices.empty() ? QString() : banner.choices.back().text);
    if (std::exchange(m_said[id], said) == said)
        return;
    if (said.isEmpty())
        m_open->hideBanner(id);
    else
        m_open->showBanner(id, std::move(banner));
}

bool PlayMode::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate) // The releases will go to another window.
        m_controls.releaseAll();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease && !key.isAutoRepeat())
        m_controls.release(latinKey(key.key()));
    if (!isGameKey(key) || !leavesKeysToGame(*static_cast<QWidget*>(watched), m_bench.window()))
        return false;
    event->accept();
    if (type == QEvent::KeyPress && !key.isAutoRepeat())
        handleKey(key);
    return true;
}

void PlayMode::handleKey(const QKeyEvent& event)
{
    if (const auto control = controlOf(latinKey(event.key()))) {
        if (m_controls.isFollowing())
            showNotices();
        m_controls.press(latinKey(event.key()), *control);
        wake();
    } else if (latinKey(event.key()) == Qt::Key_R) {
        start(m_from);
    } else if (isSettingUp(m_bench)) {
        m_bench.tools().chooseDefault();
    } else {
        stop();
    }
}

void PlayMode::wake()
{
    if (!m_run || m_timer.isActive())
        return;
    m_owed = 1;
    m_clock.start();
    m_timer.start(std::clamp(static_cast<int>(1000 / std::max(1.0, m_bench.canvas().screen()->refreshRate())), 4, 16));
}

void PlayMode::tick()
{
    GameState& game = m_games.of(*m_open);
    const bool edited = std::exchange(m_revision, game.revision()) != game.revision();
    if (edited) {
        auto stage = game.makeStage(m_from);
        if (!stage) {
            stop();
            return m_bench.notify(asSentence(stage.error().message));
        }
        m_run->restage(std::move(*stage), m_open->editor().objectIndex());
        m_controls.follow({});
        if (!m_open->document().isMidGesture())
            showNotices();
    }

    const int falls = m_run->game().falls();
    const bool wasFollowing = m_controls.isFollowing();
    m_owed = std::min(mostStepsAtOnce, m_owed + static_cast<double>(m_clock.nsecsElapsed()) * 1e-9 * stepsPerSecond);
    m_clock.restart();
    const bool steps = m_owed >= 1;
    for (; m_owed >= 1; --m_owed)
        m_run->step(m_controls.next(m_run->game()));
    if (m_run->game().falls() != falls)
        m_bench.notify(Tr::tr("The player fell out of the map, and starts again."));
    if (wasFollowing && !m_controls.isFollowing())
        showNotices();

    const auto& touches = m_run->touches();
    if (m_run->show(m_owed) || edited)
        showFrame();
    else if (!touches.empty() && m_run->game().steps() - touches.back().step <= flashSteps + mostStepsAtOnce)
        m_open->overlaysChanged.notify();
    if (steps && m_run->isAtRest() && !m_controls.isFollowing())
        m_timer.stop();
}

void PlayMode::showFrame()
{
    m_bench.canvas().showInstead(&m_run->map(), &m_run->objects());
    m_bench.canvas().setCamera(m_run->camera());
    moved.notify();
}

} // namespace sightline::ui
