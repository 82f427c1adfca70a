#include "ui/features/play/settings/play_dock.h"

#include "ui/features/play/scope_box.h"

#include "ui/common/widgets.h"
#include "ui/workbench/action_table.h"
#include <QDoubleSpinBox>
#include <QPushButton>

namespace sightline::ui {

namespace {

bool isPlatformer(const ShownSettings& shown)
{
    return shown.physics.model == MovementModel::Platformer;
}

} // namespace

PlayDock::PlayDock(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions)
    : SettingsForm(workspace, games, canvas), m_actions(actions)
{
    addLine({formButton(Tr::tr("Game Set-up…"), Tr::tr("See what was guessed of the game and why, and correct it"),
                        [this] { m_actions.trigger("play.setUp"); })});
    addLine({makeScopeBox(games)});
    addMovement();
    addCamera();
}

void PlayDock::addMovement()
{
    addHeading(Tr::tr("Movement"));
    addRow(Tr::tr("Kind"), makeKindChoice());
    addLine({makeCellsSwitch()},
            [](const ShownSettings& shown) { return shown.physics.model == MovementModel::TopDown; });
    const auto add = [this](Number number, double Physics::*inForce, std::optional<double> MovementSettings::*stated,
                            const Condition& applies) {
        number.get = [=](const ShownSettings& shown) { return shown.physics.*inForce; };
        number.set = [=](Settings& settings, const ShownSettings&, double value) { settings.movement.*stated = value; };
        addRow(number.label, makeNumber(number), applies);
    };
    add({"movement.speed", Tr::tr("Speed"), 1, 1e6, 10, Tr::tr(" px/s")}, &Physics::speed, &MovementSettings::speed,
        {});
    QDoubleSpinBox* acceleration =
        makeNumber({"movement.acceleration", Tr::tr("Acceleration"), 0, 1e6, 100, Tr::tr(" px/s²"),
                    [](const ShownSettings& shown) { return shown.physics.acceleration; },
                    [](Settings& settings, const ShownSettings&, double value) {
                        settings.movement.acceleration = value > 0 ? std::optional(value) : std::nullopt;
                    }});
    acceleration->setSpecialValueText(Tr::tr("At once"));
    addRow(Tr::tr("Acceleration"), acceleration, [](const ShownSettings& shown) { return !shown.physics.cell; });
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
    addMoves();
    addRow(Tr::tr("Hit box"),
           makePair(
               {"player.box", Tr::tr("Hit box"), 1, 4096}, [](const ShownSettings& shown) { return shown.box; },
               [](Settings& settings, const ShownSettings&, Size size) { settings.player.box = size; }));
}

void PlayDock::addCamera()
{
    using Shown = const ShownSettings&;
    addHeading(Tr::tr("Camera"));
    addRow(Tr::tr("View"), makeViewPair());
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
                                      .bounds = settings.camera.bounds,
                                      .offset = settings.camera.offset};
               }));
    addRow(Tr::tr("Follows"),
           makeChoice(
               "player.follow", Tr::tr("What the camera follows"), {Tr::tr("Middle"), Tr::tr("Stored x, y")},
               [](const Settings& settings) { return static_cast<int>(settings.player.follow); },
               [](Settings& settings, int row) { settings.player.follow = static_cast<Follow>(row); }));
    for (const auto& [name, label, axis] : {std::tuple{"camera.offset.x", Tr::tr("Offset x"), &Point::x},
                                            {"camera.offset.y", Tr::tr("Offset y"), &Point::y}}) {
        addRow(label, makeNumber({name, label, -1e6, 1e6, 8, Tr::tr(" px"),
                                  [part = axis](Shown shown) { return shown.settings.camera.offset.*part; },
                                  [part = axis](Settings& settings, Shown, double value) {
                                      settings.camera.offset.*part = value;
                                  }}));
    }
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
