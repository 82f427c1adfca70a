#include "ui/features/play/settings/play_dock.h"

#include "core/play/tools/solid_tool.h"

#include "ui/common/widgets.h"
#include "ui/workbench/action_table.h"
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace sightline::ui {

namespace {

/// A form's layout goes on with the height of a wrapped label's old text, so this one asks for its own.
class WrappedLabel : public QLabel {
public:
    WrappedLabel()
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
    }

    void say(const QString& text)
    {
        setText(text);
        fit();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void fit() { setMinimumHeight(fontMetrics().boundingRect(contentsRect(), Qt::TextWordWrap, text()).height()); }
};

QPushButton* formButton(const QString& text, const QString& tip, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (run)
        QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

bool isPlatformer(const ShownSettings& shown)
{
    return shown.physics.model == MovementModel::Platformer;
}

} // namespace

PlayDock::PlayDock(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions)
    : SettingsForm(workspace, games, canvas), m_actions(actions)
{
    addMovement();
    addSolids();
    addCamera();
}

void PlayDock::addMovement()
{
    addHeading(Tr::tr("Movement"));
    addRow(Tr::tr("Kind"),
           makeChoice(
               "movement.model", Tr::tr("Movement"), {Tr::tr("Top-down"), Tr::tr("Platformer"), Tr::tr("Free")},
               [](const Settings& settings) { return static_cast<int>(settings.movement.model); },
               [](Settings& settings, int row) { settings.movement.model = static_cast<MovementModel>(row); }));
    const auto add = [this](Number number, double Physics::*inForce, std::optional<double> MovementSettings::*stated,
                            const Condition& applies) {
        number.get = [=](const ShownSettings& shown) { return shown.physics.*inForce; };
        number.set = [=](Settings& settings, const ShownSettings&, double value) { settings.movement.*stated = value; };
        addRow(number.label, makeNumber(number), applies);
    };
    add({"movement.speed", Tr::tr("Speed"), 1, 1e6, 10, Tr::tr(" px/s")}, &Physics::speed, &MovementSettings::speed,
        {});
    add({"movement.jumpHeight", Tr::tr("Jump"), 0, 1e6, 4, Tr::tr(" px")}, &Physics::jumpHeight,
        &MovementSettings::jumpHeight, isPlatformer);
    add({"movement.gravity", Tr::tr("Gravity"), 1, 1e6, 50, Tr::tr(" px/s²")}, &Physics::gravity,
        &MovementSettings::gravity, isPlatformer);
    add({"movement.climbSpeed", Tr::tr("Climb"), 1, 1e6, 10, Tr::tr(" px/s")}, &Physics::climbSpeed,
        &MovementSettings::climbSpeed, isPlatformer);
    addRow(Tr::tr("Coyote time"),
           makeNumber(
               {"movement.coyoteTime", Tr::tr("Coyote time"), 0, 1, 0.02, Tr::tr(" s"),
                [](const ShownSettings& shown) { return shown.settings.movement.coyoteTime; },
                [](Settings& settings, const ShownSettings&, double value) { settings.movement.coyoteTime = value; }}),
           isPlatformer);
    addRow(Tr::tr("Hit box"),
           makePair(
               {"player.box", Tr::tr("Hit box"), 1, 4096}, [](const ShownSettings& shown) { return shown.box; },
               [](Settings& settings, const ShownSettings&, Size size) { settings.player.box = size; }));
}

void PlayDock::addSolids()
{
    addHeading(Tr::tr("Solids"));
    auto* summary = new WrappedLabel;
    summary->setObjectName("solid.summary");
    summary->setProperty("role", "muted");
    auto* shapes = new QCheckBox(Tr::tr("Tiles' collision shapes"));
    connect(shapes, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Solids"), [on](Settings& settings, const ShownSettings& shown) {
            settings.solid.emplace(shown.solid).tileShapes = on;
        });
    });
    QPushButton* guess =
        formButton(Tr::tr("Guess Again"), Tr::tr("Go by the usual names and properties again"), [this] {
            change(Tr::tr("Solids"), [](Settings& settings, const ShownSettings&) { settings.solid.reset(); });
        });
    onRefresh([=](const ShownSettings& shown) {
        const QString words = toQt(describeSolids(shown.solid));
        if (words.isEmpty())
            summary->say(shown.guessed ? Tr::tr("Nothing looks solid.") : Tr::tr("Nothing is solid."));
        else
            summary->say(shown.guessed ? Tr::tr("Guessed: %1.").arg(words) : asSentence(words.toStdString()));
        shapes->setChecked(shown.solid.tileShapes);
    });

    QPushButton* layers = formButton(Tr::tr("Layers"), Tr::tr("Choose the layers that are solid as a whole"), {});
    layers->setMenu(new QMenu(layers));
    connect(layers->menu(), &QMenu::aboutToShow, this, [this, menu = layers->menu()] {
        menu->clear();
        if (!current())
            return;
        const auto surfaces = layerSurfaces(current()->map(), ShownSettings(*current(), games().current()).solid);
        current()->map().forEachLayer([&](const Layer& layer) {
            if (layer.as<ImageLayer>() || layer.name.empty())
                return;
            QAction* row = menu->addAction(plainCaption(toQt(layer.name)), this, [this, name = layer.name](bool on) {
                change(Tr::tr("Solids"), [&](Settings& settings, const ShownSettings& shown) {
                    setLayerSurface(settings.solid.emplace(shown.solid), name, on ? Surface::Solid : Surface::None);
                });
            });
            row->setCheckable(true);
            row->setChecked(surfaces.contains(layer.id));
        });
    });
    addLine({summary});
    addLine({shapes});
    addLine({formButton(Tr::tr("Mark on Map"), Tr::tr("Click tiles and objects on the canvas to switch them"),
                        [this] { m_actions.trigger("tool.solids"); }),
             layers});
    addLine({guess}, [](const ShownSettings& shown) { return !shown.guessed; });
}

void PlayDock::addCamera()
{
    using Shown = const ShownSettings&;
    addHeading(Tr::tr("Camera"));
    addRow(Tr::tr("View"),
           makePair(
               {"view", Tr::tr("View size"), 1, 16384, 8}, [](Shown shown) { return shown.settings.view.toSize(); },
               [](Settings& settings, Shown, Size size) {
                   settings.view = {qRound(size.width), qRound(size.height)};
               }));
    addRow(Tr::tr("Model"),
           makeChoice(
               "camera.model", Tr::tr("Camera model"),
               {Tr::tr("Center"), Tr::tr("Dead zone"), Tr::tr("Smooth"), Tr::tr("Look-ahead"), Tr::tr("Room by room"),
                Tr::tr("Phaser"), Tr::tr("Godot"), Tr::tr("Flixel: lock-on"), Tr::tr("Flixel: platformer"),
                Tr::tr("Flixel: top-down"), Tr::tr("Flixel: top-down tight"), Tr::tr("Flixel: screen by screen")},
               [](const Settings& settings) { return static_cast<int>(settings.camera.model); },
               [](Settings& settings, int row) {
                   settings.camera = {.model = static_cast<CameraModel>(row),
                                      .zoom = settings.camera.zoom,
                                      .bounds = settings.camera.bounds};
               }));
    addRow(Tr::tr("Follows"),
           makeChoice(
               "player.follow", Tr::tr("What the camera follows"), {Tr::tr("Middle"), Tr::tr("Stored x, y")},
               [](const Settings& settings) { return static_cast<int>(settings.player.follow); },
               [](Settings& settings, int row) { settings.player.follow = static_cast<Follow>(row); }));
    addRow(Tr::tr("Zoom"), makeNumber({"camera.zoom", Tr::tr("Zoom"), 0.05, 64, 0.25, Tr::tr(" ×"),
                                       [](Shown shown) { return shown.settings.camera.zoom; },
                                       [](Settings& settings, Shown, double value) { settings.camera.zoom = value; }}));
    const auto countsInLerp = [](Shown shown) {
        return shown.settings.camera.model == CameraModel::Phaser ||
               shown.settings.camera.model >= CameraModel::FlixelLockOn;
    };
    addRow(Tr::tr("Lerp"),
           makeNumber({"camera.lerp",
                       Tr::tr("Lerp"),
                       0,
                       1,
                       0.05,
                       {},
                       [](Shown shown) { return shown.camera.lerp; },
                       [](Settings& settings, Shown, double value) { settings.camera.lerp = value; }}),
           countsInLerp);
    addRow(Tr::tr("Smoothing"),
           makeNumber({"camera.smoothing", Tr::tr("Smoothing"), 0, 60, 0.05, Tr::tr(" s"),
                       [](Shown shown) { return shown.camera.lerp < 1 ? 1 / (shown.camera.lerp * stepsPerSecond) : 0; },
                       [](Settings& settings, Shown, double value) {
                           settings.camera.smoothing = value;
                           settings.camera.lerp.reset();
                       }}),
           std::not_fn(countsInLerp));
    addRow(Tr::tr("Look-ahead"),
           makeNumber({"camera.lookAhead", Tr::tr("Look-ahead"), 0, 1e6, 8, Tr::tr(" px"),
                       [](Shown shown) { return shown.camera.lookAhead; },
                       [](Settings& settings, Shown, double value) { settings.camera.lookAhead = value; }}));
    addRow(Tr::tr("Dead zone"), makePair(
                                    {"camera.deadZone", Tr::tr("Dead zone"), 0, 1e6, 8},
                                    [](Shown shown) { return shown.camera.deadZone.value_or(Rect{}).size(); },
                                    [](Settings& settings, Shown shown, Size size) {
                                        const Point center = shown.camera.deadZone.value_or(Rect{}).center();
                                        settings.camera.deadZone =
                                            Rect{center.x - size.width / 2, center.y - size.height / 2, size.width,
                                                 size.height};
                                    }));
    addRow(Tr::tr("Room"),
           makePair(
               {"camera.room", Tr::tr("Room"), 1, 1e6, 16},
               [](Shown shown) { return shown.camera.room.value_or(Size{}); },
               [](Settings& settings, Shown, Size size) { settings.camera.room = size; }),
           [](Shown shown) { return shown.camera.room.has_value(); });

    QPushButton* unbound =
        formButton(Tr::tr("Whole Map"), Tr::tr("Make the map's edges the camera's bounds again"), [this] {
            change(Tr::tr("Camera bounds"), [](Settings& settings, Shown) { settings.camera.bounds.reset(); });
        });
    onRefresh([unbound](Shown shown) { unbound->setEnabled(shown.settings.camera.bounds.has_value()); });
    addLine({formButton(Tr::tr("Edit on Map"), Tr::tr("Drag the dead zone and the bounds on the canvas"),
                        [this] { m_actions.trigger("tool.camera"); }),
             unbound});
}

} // namespace sightline::ui
