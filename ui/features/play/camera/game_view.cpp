#include "ui/features/play/camera/game_view.h"

#include "ui/features/play/play_overlays.h"
#include "ui/features/play/playing/play_mode.h"

#include <QComboBox>
#include <QEvent>
#include <QMetaObject>
#include <QMouseEvent>
#include <QObject>
#include <QShowEvent>
#include <QString>
#include <QStringList>
#include <QVariant>

#include <memory>
#include <span>
#include <utility>

namespace sightline::ui {

GameView::GameView(Workbench& bench, Games& games, PlayMode& mode) : m_games(games)
{
    setAccessibleName(Tr::tr("Game view"));
    setOptions({.shapes = false});
    setMinimumSize(96, 54);
    addOverlay(depth::camera,
               [&games](const OverlayContext& context) { paintGameMarks(context, games.of(context.open)); });
    bench.connectView(*this);
    addInterceptor([this](QEvent& event) {
        const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
        if (mouse || event.type() == QEvent::FocusOut) {
            const bool held = mouse && mouse->buttons().testFlag(Qt::LeftButton);
            if (std::exchange(m_held, held) && !held) // Once the tool has had the release.
                QMetaObject::invokeMethod(
                    this, [this] { aim(); }, Qt::QueuedConnection);
        }
        return false;
    });
    for (Signal<>* signal : {&bench.workspace().currentChanged, &games.changed, &mode.switched, &mode.moved})
        keep(this, signal->connect([this] { aim(); }));
}

void GameView::showEvent(QShowEvent* event)
{
    MapView::showEvent(event);
    aim();
}

void GameView::aim()
{
    if (!openMap())
        return;
    GameState& game = m_games.of(*openMap());
    setLook(game.playing ? game.playing->look() : game.look());
    if (game.playing)
        setCamera(game.playing->camera());
    else if (!m_held)
        setCamera(game.framing(game.extent().center()).frame);
}

void showEntrance(Workbench& bench, Games& games, std::optional<std::size_t> index)
{
    GameState& game = games.current();
    const bool wasPlaying = game.playing != nullptr;
    if (wasPlaying)
        bench.actions().trigger("play.toggle");
    game.showEntrance(index);
    games.announce();
    MapView& canvas = bench.canvas();
    if (const auto player = game.player(); player && !canvas.viewTransform().visible().contains(player->body.center()))
        canvas.lookAt(game.framing().frame.center(), canvas.viewTransform().zoom);
    if (wasPlaying)
        bench.actions().trigger("play.toggle");
}

QWidget* makeEntranceList(Workbench& bench, Games& games)
{
    auto* list = new QComboBox;
    list->setObjectName("entrances");
    list->setAccessibleName(Tr::tr("Entrance"));
    list->setToolTip(Tr::tr("Where the player comes into this map"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(20);
    QObject::connect(list, &QComboBox::activated, list, [&bench, &games, list] {
        const QVariant index = list->currentData();
        showEntrance(bench, games, index.isValid() ? std::optional<std::size_t>(index.toUInt()) : std::nullopt);
    });

    const auto refresh = [&bench, &games, list, shown = std::make_shared<QStringList>()] {
        GameState* game = bench.current() ? &games.current() : nullptr;
        const bool hasPlayer = game && game->playerAndZones().player() != ObjectId::None;
        QStringList rows = hasPlayer ? QStringList(Tr::tr("At the player")) : QStringList();
        for (const Entrance& entrance : game ? std::span(game->entrances()) : std::span<const Entrance>())
            rows << toQt(describe(entrance, bench.map())).simplified();
        if (std::exchange(*shown, rows) != rows) {
            list->clear();
            for (int index = 0; index < rows.size(); ++index)
                list->addItem(rows[index],
                              hasPlayer && index == 0 ? QVariant() : QVariant(index - (hasPlayer ? 1 : 0)));
        }
        const auto entrance = game ? game->entrance() : std::nullopt;
        list->setPlaceholderText(!game || !game->hasStandIn() ? QString(" ")
                                 : rows.empty()               ? Tr::tr("On a free spot")
                                                              : Tr::tr("Elsewhere"));
        list->setCurrentIndex((entrance ? static_cast<int>(*entrance) : -1) + (hasPlayer ? 1 : 0));
        list->setEnabled(!rows.empty());
    };
    keep(list, games.changed.connect(refresh));
    refresh();
    return list;
}

} // namespace sightline::ui
