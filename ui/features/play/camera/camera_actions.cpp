#include "core/play/tools/camera_tool.h"
#include "core/store/settings_edit.h"
#include "ui/features/play/play_actions.h"
#include "ui/features/play/play_overlays.h"

#include "ui/features/play/camera/stand_in.h"
#include <QAction>
#include <QMenu>

namespace sightline::ui {
namespace {

void addTickedRow(QMenu& menu, const QString& text, bool ticked, const std::function<void()>& run)
{
    QAction* row = menu.addAction(plainCaption(text), &menu, run);
    row->setCheckable(true);
    row->setChecked(ticked);
}

void fillScreens(Workbench& bench, QMenu& menu)
{
    const std::vector<Screen> usual{{"16:9", {16, 9}},
                                    {"4:3", {4, 3}},
                                    {"21:9", {21, 9}},
                                    {QT_TRANSLATE_NOOP("Screens", "Phone"), {19.5, 9}},
                                    {QT_TRANSLATE_NOOP("Screens", "Phone, upright"), {9, 19.5}}};
    const std::vector<Screen> shown = bench.editor().document().settings().screens;
    const auto set = [&bench](const std::vector<Screen>& screens) {
        changeSettings(bench.editor().document(), Tr::tr("Change Screens").toStdString(),
                       [&](Settings& settings) { settings.screens = screens; });
    };
    std::vector<Screen> offered = usual;
    std::ranges::copy_if(shown, std::back_inserter(offered),
                         [&](const Screen& screen) { return std::ranges::count(usual, screen) == 0; });
    for (const Screen& screen : offered) {
        std::vector<Screen> toggled = shown;
        const bool wasShown = std::erase(toggled, screen) > 0;
        if (!wasShown)
            toggled.push_back(screen);
        addTickedRow(menu, screenName(screen), wasShown, [=] { set(toggled); });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("&All Wide Ones"), &menu, [=] { set({usual.begin(), usual.end() - 1}); });
    menu.addAction(Tr::tr("&None"), &menu, [=] { set({}); });
}

struct ViewPreset {
    PixelSize size{};
    QString text{};
};

std::vector<ViewPreset> viewPresets()
{
    std::vector<ViewPreset> presets{{{160, 144}, "Game Boy"}, {{240, 160}, "GBA"},          {{256, 224}, "SNES"},
                                    {{320, 180}, "16:9"},     {{320, 240}, "4:3"},          {{384, 216}, "16:9"},
                                    {{480, 270}, "16:9"},     {{640, 360}, "16:9"},         {{640, 480}, "4:3"},
                                    {{800, 600}, "4:3"},      {{960, 540}, "16:9"},         {{1280, 720}, "16:9"},
                                    {{1920, 1080}, "16:9"},   {{390, 844}, Tr::tr("phone")}};
    for (ViewPreset& preset : presets)
        preset.text = Tr::tr("%1 × %2 (%3)").arg(preset.size.width).arg(preset.size.height).arg(preset.text);
    return presets;
}

void setViewSize(Document& document, PixelSize size)
{
    changeSettings(document, Tr::tr("Change View Size").toStdString(),
                   [&](Settings& settings) { settings.view = size; });
}

} // namespace

void addCameraActions(Workbench& bench, Games& games)
{
    const auto showsFrame = addSwitchedOverlay(
        bench, {.id = "play.frame", .text = Tr::tr("Show &Camera Frame"), .shortcut = "F7", .group = 30}, true,
        {"tool.camera"}, depth::camera, [&games](const OverlayContext& context) {
            if (!context.view.camera())
                paintCameraFrame(context, games.of(context.open));
        });
    bench.canvas().addOverlay(depth::captions + 1, [&games, showsFrame](const OverlayContext& context) {
        if (showsFrame() && !context.view.camera())
            paintCameraCaptions(context, games.of(context.open));
    });
    ActionTable& table = bench.actions();
    const auto anchorParallax = [&bench, &games, showsFrame] {
        const bool applies =
            bench.canvas().openMap() && showsFrame() &&
            std::ranges::any_of(placedLayers(bench.canvas().openMap()->map()), [](const PlacedLayer& placed) {
                return placed.parallax != Point{1, 1};
            });
        GameState* game = applies ? &games.of(*bench.canvas().openMap()) : nullptr;
        bench.canvas().setParallaxAnchor(game && game->player() ? std::optional(game->framing().frame.center())
                                                                : std::nullopt);
    };
    bench.keep(games.changed.connect(anchorParallax));
    QObject::connect(table.find("play.frame"), &QAction::changed, &games, anchorParallax);
    QObject::connect(table.find("play.frame"), &QAction::triggered, &games, anchorParallax);
    addStandIn(bench, games, showsFrame);
    table.add({.id = "play.goToCamera",
               .text = Tr::tr("&Go to Camera Frame"),
               .shortcut = "Shift+F7",
               .menu = Menu::Play,
               .group = 30,
               .run = [&games](Workbench& on) {
                   const Rect frame = games.current().framing().frame;
                   const Size screen = on.canvas().viewTransform().size;
                   const double fit = 0.9 * std::min(screen.width / frame.width, screen.height / frame.height);
                   on.canvas().lookAt(frame.center(), fit >= 1 ? std::floor(fit) : fit);
               }});
    table.add({.id = "play.viewSize",
               .text = Tr::tr("&View Size"),
               .menu = Menu::Play,
               .group = 30,
               .fill = [&games](Workbench& on, QMenu& menu) {
                   for (const ViewPreset& preset : viewPresets()) {
                       addTickedRow(menu, preset.text, preset.size == games.current().settings().viewSize(),
                                    [&on, size = preset.size] { setViewSize(on.editor().document(), size); });
                   }
                   menu.addSeparator();
                   menu.addAction(Tr::tr("&Other…"), &menu, [&on] { on.showDock("play"); });
               }});
    table.add(
        {.id = "play.screens", .text = Tr::tr("&Other Screens"), .menu = Menu::Play, .group = 30, .fill = fillScreens});
    bench.tools().add(
        {.id = "tool.camera",
         .text = Tr::tr("Adjust Ca&mera"),
         .icon = "camera",
         .shortcut = "Shift+K",
         .kind = ToolKind::Any,
         .hint = Tr::tr("Drag the edges of the dead zone or of the camera's bounds · Ctrl: off the grid · Esc: done"),
         .make = [&games](OpenMap& open) {
             return std::make_unique<CameraTool>(
                 open.editor(),
                 [&game = games.of(open)] {
                     Framing framing = game.framing(game.extent().center());
                     framing.frame = game.playing ? game.playing->camera() : framing.frame;
                     return framing;
                 },
                 [&games] { return games.scope(); });
         }});
}

} // namespace sightline::ui
