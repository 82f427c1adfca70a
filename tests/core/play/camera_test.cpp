#include "core/play/camera.h"
#include "tests/support/suite.h"

using namespace sightline;

class CameraTest : public QObject {
    Q_OBJECT

    static constexpr Rect level{0, 0, 4000, 2000};

    /// A view of 400×240 on a body of 16×32.
    static CameraRule rule(const CameraSettings& camera)
    {
        return cameraRule({.view = PixelSize{400, 240}, .camera = camera}, level, {16, 32});
    }
    static Subject bodyAround(Point center, Point heading = {})
    {
        return {{center.x - 8, center.y - 16, 16, 32}, center, heading};
    }
    static Camera restingAt(const CameraSettings& camera, Point center) { return {rule(camera), bodyAround(center)}; }

private slots:
    void theCentreRuleStopsAtTheEdgesAndCentresASmallMap()
    {
        QCOMPARE(frameAround({199, 119}, {400, 240}, level), (Rect{0, 0, 400, 240}));
        QCOMPARE(frameAround({1000.5, 500}, {400, 240}, level), (Rect{800.5, 380, 400, 240}));
        QCOMPARE(frameAround({3801, 9999}, {400, 240}, level), (Rect{3600, 1760, 400, 240}));
        QCOMPARE(frameAround({10, 500}, {4400, 240}, level), (Rect{-200, 380, 4400, 240}));
    }

    void zoomShrinksTheView() { QCOMPARE(restingAt({.zoom = 2}, {1000, 500}).frame(), (Rect{900, 440, 200, 120})); }

    void aDeadZoneHoldsTheViewUntilThePlayerLeavesIt()
    {
        Camera camera = restingAt({.model = CameraModel::DeadZone}, {1000, 500});
        camera.step(bodyAround({1050, 470}));
        QCOMPARE(camera.frame().center(), (Point{1000, 500}));
        camera.step(bodyAround({1060, 465}));
        QCOMPARE(camera.frame().center(), (Point{1010, 495}));
    }

    void smoothingAndLookAheadSettleAheadOfThePlayer()
    {
        Camera camera = restingAt({.model = CameraModel::LookAhead, .lookAhead = 60}, {1000, 500});
        camera.step(bodyAround({1100, 500}, {1, 0}));
        QVERIFY(camera.frame().center().x > 1000 && camera.frame().center().x < 1020);
        for (int step = 0; step < 300; ++step)
            camera.step(bodyAround({1100, 500}, {1, 0}));
        QVERIFY(length(camera.frame().center() - Point{1160, 500}) < 0.01);
    }

    void roomsChangeAtTheirBorders()
    {
        Camera camera = restingAt({.model = CameraModel::Rooms}, {799, 250});
        QCOMPARE(camera.frame(), (Rect{400, 240, 400, 240}));
        camera.step(bodyAround({800, 239}));
        QCOMPARE(camera.frame(), (Rect{800, 0, 400, 240}));
    }

    void eachEnginePutsASmallMapWhereItsSourceDoes()
    {
        const auto corner = [](CameraModel model) {
            return Camera(cameraRule({.camera = {.model = model}}, {0, 0, 320, 160}, {16, 16}), bodyAround({99, 99}))
                .frame()
                .topLeft();
        };
        QCOMPARE(corner(CameraModel::Phaser), (Point{0, 0}));
        QCOMPARE(corner(CameraModel::FlixelLockOn), (Point{-480, -440}));
        QCOMPARE(corner(CameraModel::FlixelScreenByScreen), (Point{-480, -440}));
        QCOMPARE(corner(CameraModel::Godot), (Point{-240, -220}));
    }

    void flixelCutsOnlyOnceTheWholeBodyHasLeft()
    {
        Camera camera = restingAt({.model = CameraModel::FlixelScreenByScreen}, {500, 100});
        for (const auto& [center, left] : {std::pair{392.0, 400}, {391.0, 0}, {407.0, 0}, {408.0, 400}}) {
            camera.step(bodyAround({center, 100}));
            QCOMPARE(camera.frame().x, left);
        }
    }

    void anOffsetStopsAtTheBoundsExceptInGodot()
    {
        QCOMPARE(restingAt({.offset = {30, -20}}, {1000, 500}).frame().center(), (Point{1030, 480}));
        QCOMPARE(restingAt({.offset = {-30, 0}}, {200, 500}).frame().x, 0);
        QCOMPARE(restingAt({.model = CameraModel::Godot, .offset = {-30, 0}}, {200, 500}).frame().x, -30);
    }

    void aZoneStandsInForTheBounds()
    {
        const std::array zones{Rect{0, 0, 3000, 1000}, Rect{900, 400, 500, 300}};
        Camera camera = restingAt({}, {1000, 500});
        camera.step(bodyAround({1000, 500}), zoneHolding(zones, {1000, 500}));
        QCOMPARE(camera.frame().topLeft(), (Point{900, 400}));
        QVERIFY(!zoneHolding(zones, {3500, 500}));
    }

    // Phaser 3: the dead zone is centred on the view, and each frame scrolls by `lerp` times the distance by which
    // the target is outside it. So the view stops as soon as the target is back inside.
    void phaserLerpsTowardsTheDeadZonesEdge()
    {
        Camera camera =
            restingAt({.model = CameraModel::Phaser, .deadZone = Rect{-50, -50, 100, 100}, .lerp = 0.25}, {1000, 500});
        camera.step(bodyAround({1090, 500}));
        QCOMPARE(camera.frame().center().x, 1010);
        camera.step(bodyAround({1090, 500}));
        QCOMPARE(camera.frame().center().x, 1017.5);
        camera.step(bodyAround({1060, 500}));
        QCOMPARE(camera.frame().center().x, 1017.5);
    }

    // Godot 4's Camera2D: a drag margin of 1 is the screen's edge and the default is 0.2; position smoothing closes
    // the gap at 5 times its size a second; without `limit_smoothed` the view stops dead at a limit.
    void godotDragsByItsMarginsAndSmoothsAtSpeedFive()
    {
        Camera camera = restingAt({.model = CameraModel::Godot}, {1000, 500});
        camera.step(bodyAround({1040, 524}));
        QCOMPARE(camera.frame().center(), (Point{1000, 500}));
        camera.step(bodyAround({1100, 500}));
        QCOMPARE(camera.frame().center().x, 1005);
        camera.step(bodyAround({1050, 500}));
        QCOMPARE(camera.frame().center().x, 1005 + 55.0 / 12);

        camera = restingAt({.model = CameraModel::Godot}, {205, 500});
        camera.step(bodyAround({0, 500}));
        QCOMPARE(camera.frame().x, 0);
    }

    // HaxeFlixel's FlxCamera.follow: each style's dead zone, which holds the whole sprite.
    void flixelStylesHaveTheirDeadZones()
    {
        const auto onScreen = [](CameraModel model) { return rule({.model = model}).deadZone->translated({200, 120}); };
        QCOMPARE(onScreen(CameraModel::FlixelLockOn), (Rect{192, 96, 16, 32}));
        QCOMPARE(onScreen(CameraModel::FlixelPlatformer), (Rect{175, 60, 50, 80}));
        QCOMPARE(onScreen(CameraModel::FlixelTopDown), (Rect{150, 70, 100, 100}));
        QCOMPARE(onScreen(CameraModel::FlixelTopDownTight), (Rect{175, 95, 50, 50}));

        Camera camera = restingAt({.model = CameraModel::FlixelTopDown, .lerp = 0.5}, {1000, 500});
        camera.step(bodyAround({1052, 500}));
        QCOMPARE(camera.frame().center().x, 1005);
    }

    void flixelTurnsTheScreenWhenTheSpritesCornerLeavesIt()
    {
        Camera camera = restingAt({.model = CameraModel::FlixelScreenByScreen}, {407, 100});
        QCOMPARE(camera.frame().x, 0);
        camera.step(bodyAround({408, 100}));
        QCOMPARE(camera.frame().x, 400);
    }

    void anotherScreenKeepsTheHeightAndTheBounds()
    {
        QCOMPARE(frameOnScreen({0, 90, 320, 180}, {.aspect = {21, 9}}, level), (Rect{0, 90, 420, 180}));
    }
};

SIGHTLINE_TEST(CameraTest)
#include "camera_test.moc"
