#include "ui/features/doors/door_linking.h"

#include "core/objects/object_frame.h"
#include "core/objects/tools/picking.h"
#include "ui/canvas/captions.h"

#include <QColor>
#include <QKeyEvent>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QPushButton>
#include <QRectF>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

/// Whether an object's other job is to make way for the door. Gives nothing if the user gives up.
std::optional<bool> askToReplace(QWidget* parent, const Properties& job)
{
    QStringList lines;
    for (const Property& property : std::span(job).first(std::min<std::size_t>(job.size(), 8)))
        lines << toQt(property.name + " = " + valueText(property.value)).simplified().left(80);
    QMessageBox box(QMessageBox::NoIcon, Tr::tr("Link Door"),
                    Tr::tr("The object that is to be the door does something else already:") + "\n\n" +
                        lines.join('\n'),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* replace = box.addButton(Tr::tr("Replace That"), QMessageBox::AcceptRole);
    const QPushButton* add = box.addButton(Tr::tr("Add to That"), QMessageBox::AcceptRole);
    box.setDefaultButton(replace);
    box.exec();
    if (box.clickedButton() != replace && box.clickedButton() != add)
        return std::nullopt;
    return box.clickedButton() == replace;
}

} // namespace

DoorLinking::DoorLinking(Workbench& bench) : m_bench(bench)
{
    bench.canvas().addInterceptor([this](QEvent& event) { return m_isOn && intercept(event); });
    bench.canvas().addOverlay(depth::cards, [this](const OverlayContext& context) { paint(context); });
    bench.keep(bench.workspace().currentChanged.connect([this] {
        if (m_isOn)
            m_bench.workspace().tabs().empty() ? stop() : takeCanvas();
    }));
}

void DoorLinking::start()
{
    const auto game = m_bench.workspace().game().catchUp();
    m_isOn = game != nullptr;
    m_door.reset();
    const Editor& editor = m_bench.editor();
    if (const Object* only =
            m_isOn && editor.selection().size() == 1 ? editor.map().findObject(editor.selection().front()) : nullptr) {
        const fs::path& file = m_bench.current()->file();
        if (doorEndAmong(*game, editor.document().snapshot(), file, std::array{only}, true) == only->id)
            m_door = DoorEnd{file, only->id, boundsOfObjects(editor.map(), {only->id}).value_or(Rect()).center()};
    }
    if (m_isOn)
        takeCanvas();
    if (m_door)
        m_bench.showDock("project");
}

void DoorLinking::takeCanvas()
{
    m_bench.canvas().setFocus();
    m_bench.canvas().updateOverlays();
    m_bench.setHint(Tr::tr("Link Door") + " · " + Tr::tr("Esc: give up"));
}

void DoorLinking::stop()
{
    m_isOn = false;
    m_door.reset();
    m_bench.setHint({});
    m_bench.canvas().updateOverlays();
    m_bench.actions().refresh();
}

DoorEnd DoorLinking::endAt(QPointF screen) const
{
    const PointerEvent event = m_bench.canvas().pointerEvent(screen, Button::None, {});
    std::vector<const Object*> hits;
    for (const PlacedObject& hit : objectsAt(m_bench.editor(), {.scene = event.scene, .zoom = event.zoom * 4}))
        hits.push_back(hit.object);
    const auto& game = m_bench.workspace().game().game();
    const fs::path& file = m_bench.current()->file();
    return {file,
            game && !hits.empty() ? doorEndAmong(*game, m_bench.editor().document().snapshot(), file, hits, !m_door)
                                  : ObjectId::None,
            event.scene};
}

void DoorLinking::choose(const DoorEnd& end)
{
    if (end.file.empty())
        return m_bench.notify(Tr::tr("Save the map first, so that it is a part of a game."));
    if (!m_door) {
        m_door = end;
        m_bench.showDock("project");
        return m_bench.canvas().updateOverlays();
    }
    DoorLink wanted{*m_door, end};
    stop();
    const auto game = m_bench.workspace().game().catchUp();
    if (const Properties job = game ? otherJobOf(*game, wanted.door) : Properties(); !job.empty()) {
        const std::optional<bool> replaces = askToReplace(m_bench.window(), job);
        if (!replaces || !m_bench.current())
            return;
        wanted.replacesJob = *replaces;
    }
    if (const auto link = write([&](const Game&) { return wanted; }, Tr::tr("Link Door")))
        offerWayBack(*link);
}

Result<DoorLink> DoorLinking::write(const std::function<Result<DoorLink>(const Game&)>& wanted, const QString& label)
{
    OpenGame& open = m_bench.workspace().game();
    Result<DoorLink> written = open.exact().and_then([&](const std::shared_ptr<const Game>& game) {
        return wanted(*game).and_then([&](const DoorLink& link) {
            Transaction edit = m_bench.editor().document().begin(label.toStdString());
            return linkDoor(edit, *game, link).and_then([&](const DoorLink& made) {
                return edit.commit().map([&] { return made; });
            });
        });
    });
    if (written)
        open.catchUp();
    else
        m_bench.notify(toQt(describe(written.error())));
    return written;
}

void DoorLinking::offerWayBack(const DoorLink& link)
{
    OpenMap& open = *m_bench.current();
    const auto& game = m_bench.workspace().game().game();
    const QString there = toQt(link.door.file.filename());
    const QString done = liesInWall(m_bench.workspace().store(), link.door)
                             ? Tr::tr("The door in %1 now leads here, but it lies in a wall.").arg(there)
                             : Tr::tr("The door in %1 now leads here.").arg(there);
    const auto isNear = [&](const std::optional<Rect>& box, Point scene) {
        return !box || box->grown(2.0 * open.map().grid.tileSize.width).contains(scene);
    };
    const auto leadsBack = [&](const Door& door) {
        return door.target == link.door.file && isNear(door.box(), link.arrival.scene) &&
               isNear(door.arrivalBox(), link.door.scene);
    };
    if (game && link.door.file != link.arrival.file &&
        std::ranges::any_of(game->doorsFrom(game->index().find(open.file())), leadsBack))
        return m_bench.notify(done);
    const auto addWayBack = [this, link, there] {
        // The banner, and this with it, goes in the middle of the edit.
        Workbench& bench = m_bench;
        const QString notice = Tr::tr("A door now leads back to %1.").arg(there);
        const auto wayBack = [&bench, ends = link](const Game& now) {
            return wayBackOf(bench.workspace().store(), now, ends);
        };
        if (write(wayBack, Tr::tr("Add the Way Back")))
            bench.notify(notice);
    };
    open.showBanner("way-back", {.text = done, .choices = {{Tr::tr("Add the Way Back"), addWayBack}}});
    m_offering = open.document().historyChanged.connect([&open, label = open.document().undoLabel()] {
        if (open.document().undoLabel() != label)
            open.hideBanner("way-back");
    });
}

bool DoorLinking::intercept(QEvent& event)
{
    if (event.type() == QEvent::KeyPress && static_cast<QKeyEvent&>(event).key() == Qt::Key_Escape) {
        stop();
        return true;
    }
    if (event.type() == QEvent::MouseMove)
        m_bench.canvas().updateOverlays();
    const bool isPress = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    if ((!isPress && event.type() != QEvent::MouseButtonRelease) ||
        static_cast<QMouseEvent&>(event).button() != Qt::LeftButton || m_bench.canvas().isAboutToPan())
        return false;
    if (std::exchange(m_hasPressed, isPress) && !isPress)
        choose(endAt(static_cast<QMouseEvent&>(event).position()));
    return true;
}

void DoorLinking::paint(const OverlayContext& context) const
{
    if (!m_isOn)
        return;
    QPainter& painter = context.painter;
    const auto outline = [&](const DoorEnd& end) {
        const Projection projection(context.open.map().grid);
        const QRectF box = context.transform.toScreen(boundsOfObjects(context.open.map(), {end.object})
                                                          .value_or(projection.cellBox(projection.cellAt(end.scene))));
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(theme().camera, 2)}) {
            painter.setPen(pen);
            painter.drawRect(box.adjusted(-1, -1, 1, 1));
        }
    };
    if (m_door && m_door->file == context.open.file())
        outline(*m_door);
    if (const auto pointer = context.open.pointer())
        outline(endAt(context.transform.toScreen(*pointer)));
    const QString text =
        m_door ? Tr::tr("Click where the door of %1 arrives, here or in a map that you open from the Project dock")
                     .arg(toQt(m_door->file.stem()))
               : Tr::tr("Click a door, or the place for a new one");
    paintCaption(
        painter,
        captionBox(painter, {context.view.width() / 2.0, 10}, text, context.view.width()).adjusted(-6, -4, 6, 4), text,
        QColor(0x1c, 0x64, 0xc8));
}

} // namespace sightline::ui
