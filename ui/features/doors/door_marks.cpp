#include "ui/features/doors/door_marks.h"

#include "core/game/door_findings.h"
#include "core/objects/object_frame.h"
#include "core/objects/tools/picking.h"
#include "ui/common/preferences.h"

#include <QColor>
#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QRect>
#include <QRectF>
#include <QSize>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

const QColor leavingPlate(0x0f, 0x76, 0x6e, 235);
const QColor arrivingPlate(0x5b, 0x3f, 0xa8, 235);
const QColor brokenPlate(0xb9, 0x1c, 0x1c, 240);

QString destinationName(const Door& door)
{
    return door.target.empty() ? toQt(door.text[DoorText::Map]) : toQt(door.target.stem());
}

QStringList sourcesOf(const DoorMarks::Mark& mark)
{
    QStringList names;
    for (const Door* door : mark.in)
        names << toQt(door->from->file.stem());
    names.removeDuplicates();
    return names;
}

} // namespace

DoorMarks::DoorMarks(Workbench& bench) : m_bench(bench), m_isShown(preferences().value("view.doors", true).toBool())
{
    Workspace& workspace = bench.workspace();
    MapView& canvas = bench.canvas();
    bench.keep(workspace.game().changed.connect([this] { collect(); }));
    bench.keep(workspace.currentChanged.connect([this] { collect(); }));
    bench.keep(workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
        if (!changes.objects.empty())
            followObjects();
    }));
    bench.keep(workspace.pointerMoved.connect([this, &canvas] {
        if (const Mark* mark = markAt(m_bench.current()->pointer()); std::exchange(m_hovered, mark) != mark)
            canvas.updateOverlays();
    }));
    bench.keep(workspace.pictures().changed.connect([this, &canvas] {
        if (m_hovered)
            canvas.updateOverlays();
    }));
    canvas.addOverlay(depth::badges, [this](const OverlayContext& context) { paintMarks(context); });
    canvas.addOverlay(depth::tool + 1, [this](const OverlayContext& context) { paintCard(context); });
    canvas.noteOnObject = [this](ObjectId id) {
        const auto found = m_isShown ? m_notes.find(id) : m_notes.end();
        return found == m_notes.end() ? QString() : found->second;
    };
    canvas.addInterceptor([this](QEvent& event) { return intercept(event); });
}

void DoorMarks::setShown(bool shown)
{
    m_isShown = shown;
    preferences().setValue("view.doors", shown);
    m_bench.canvas().updateOverlays();
}

void DoorMarks::collect()
{
    const bool hadMarks = !m_marks.empty();
    m_marks.clear();
    m_notes.clear();
    m_hovered = nullptr;
    m_game = m_bench.workspace().game().game();
    if (const IndexedMap* map = m_bench.workspace().game().entryOf(m_bench.current())) {
        std::map<std::tuple<ObjectId, double, double>, std::size_t> known;
        const auto markFor = [&](ObjectId object, const Rect& box) -> Mark& {
            const auto [place, isNew] = known.try_emplace({object, box.x, box.y}, m_marks.size());
            return isNew ? m_marks.emplace_back(Mark{object, box}) : m_marks[place->second];
        };
        for (const Door& door : m_game->doorsFrom(map)) {
            if (const auto box = door.box()) {
                markFor(door.objectId(), *box).out = &door;
                m_notes[door.objectId()] = "→ " + destinationName(door).simplified();
            }
        }
        for (const Door* door : m_game->doorsInto(map)) {
            if (const auto box = door->arrivalBox())
                markFor(door->arrivalObject ? door->arrivalObject->id : ObjectId::None, *box).in.push_back(door);
        }
        followObjects();
    }
    if (hadMarks || !m_marks.empty()) {
        m_bench.canvas().updateOverlays();
        m_bench.actions().refresh();
    }
}

void DoorMarks::followObjects()
{
    std::erase_if(m_marks, [this](Mark& mark) {
        const auto box = mark.object == ObjectId::None ? mark.box : boundsOfObjects(m_bench.map(), {mark.object});
        mark.box = box.value_or(Rect());
        return !box;
    });
    m_hovered = markAt(m_bench.current()->pointer());
}

const DoorMarks::Mark* DoorMarks::markAt(std::optional<Point> scene) const
{
    const MapView& canvas = m_bench.canvas();
    const auto rank = [](const Mark& mark) { return std::pair(mark.out == nullptr, mark.box.width * mark.box.height); };
    const Mark* best = nullptr;
    for (const Mark& mark : scene && !canvas.camera() ? std::span(m_marks) : std::span<const Mark>()) {
        if (mark.box.grown(mark.box.isEmpty() ? pointerReach / canvas.viewTransform().zoom : 0).contains(*scene) &&
            (!best || rank(mark) < rank(*best)))
            best = &mark;
    }
    return best;
}

const Door* DoorMarks::selectedDoor() const
{
    const ObjectIds& selection = m_bench.editor().selection();
    const auto found =
        selection.size() == 1 ? std::ranges::find(m_marks, selection.front(), &Mark::object) : m_marks.end();
    return found != m_marks.end() && found->out && !found->out->target.empty() ? found->out : nullptr;
}

void DoorMarks::goThrough(const Door& door)
{
    if (door.target.empty())
        return m_bench.notify(door.fault != Door::Fault::None ? asSentence(faultOf(*m_game, door))
                                                              : Tr::tr("\"%1\" is no map.").arg(destinationName(door)));
    travel(fs::path(door.target), door.arrivalObject ? door.arrivalObject->id : ObjectId::None, door.arrivalBox());
}

void DoorMarks::travel(const fs::path& file, ObjectId object, std::optional<Rect> place)
{
    MapView& canvas = m_bench.canvas();
    m_trail.emplace_back(m_bench.current()->file(), canvas.placementIn(*m_bench.current()));
    m_bench.workspace().open(file, [this, &canvas, object, place](OpenMap& open) {
        if (&open != m_bench.current())
            return;
        if (open.map().findObject(object))
            m_bench.goTo({object});
        if (place)
            canvas.reveal(*place);
    });
    m_bench.actions().refresh();
}

bool DoorMarks::goBack()
{
    if (m_trail.empty())
        return false;
    const auto [file, stand] = m_trail.back();
    m_trail.pop_back();
    m_bench.workspace().open(
        file, [&canvas = m_bench.canvas(), back = stand](OpenMap& open) { canvas.setPlacementIn(open, back); });
    return true;
}

bool DoorMarks::intercept(QEvent& event)
{
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = static_cast<QMouseEvent&>(event);
    if (mouse.button() != Qt::LeftButton)
        return false;
    const Mark* mark = markAt(m_bench.canvas().viewTransform().toScene(mouse.position()));
    if (event.type() == QEvent::MouseButtonPress) {
        // The brushes have a use of their own for Ctrl.
        const ToolRow* tool = m_bench.tools().current();
        return m_isTravelling =
                   mark && mouse.modifiers() == Qt::ControlModifier && !(tool && tool->kind == ToolKind::Tiles);
    }
    if (!std::exchange(m_isTravelling, false))
        return false;
    if (mark && mark->out)
        goThrough(*mark->out);
    else if (const Door* source = mark ? mark->in.front() : nullptr)
        travel(fs::path(source->from->file), source->objectId(), source->box());
    return true;
}

void DoorMarks::paintMarks(const OverlayContext& context) const
{
    if (!m_isShown || context.view.camera())
        return;
    QPainter& painter = context.painter;
    const Rect visible = context.transform.visible();
    for (const Mark& mark : m_marks) {
        if (!mark.box.grown(1).intersects(visible))
            continue;
        const QRectF box = context.transform.toScreen(mark.box);
        const QColor plate = !mark.out                              ? arrivingPlate
                             : mark.out->fault == Door::Fault::None ? leavingPlate
                                                                    : brokenPlate;
        painter.setPen(QPen(Qt::white, 1.2));
        painter.setBrush(plate);
        const double radius = std::clamp(std::min(box.width(), box.height()) / 4, 3.0, 6.0);
        painter.drawEllipse(box.center(), radius, radius);
        context.room.addBadge(Rect{box.center().x(), box.center().y()}.grown(radius));
    }
}

void DoorMarks::paintCard(const OverlayContext& context) const
{
    const ToolRow* tool = m_bench.tools().current();
    if (!m_hovered || !m_isShown || context.open.document().isMidGesture() || (tool && tool->kind == ToolKind::Tiles))
        return;
    const Mark& mark = *m_hovered;
    const Door& door = mark.out ? *mark.out : *mark.in.front();
    const IndexedMap* shown = mark.out ? door.to : door.from;
    QStringList lines;
    if (mark.out)
        lines << (door.fault != Door::Fault::None ? asSentence(faultOf(*m_game, door))
                                                  : Tr::tr("Leads to %1").arg(destinationName(door)));
    if (!mark.in.empty())
        lines << Tr::tr("One arrives here from %1").arg(sourcesOf(mark).mid(0, 8).join(", "));

    QPainter& painter = context.painter;
    constexpr int margin = 8;
    constexpr int width = 256;
    constexpr int wrapping = Qt::TextWordWrap | Qt::AlignLeft;
    const QString hint = shown ? Tr::tr("Ctrl+click: go there") : QString();
    const int pictureHeight = shown ? fittedInto(QRectF(0, 0, width, 176), shown->bounds).height() + margin : 0;
    const int textHeight = painter.fontMetrics().boundingRect({0, 0, width, 0}, wrapping, lines.join('\n')).height();
    QRect card(0, 0, width + 2 * margin,
               pictureHeight + textHeight + (shown ? painter.fontMetrics().height() : 0) + 2 * margin);
    const QRect view = context.view.viewport()->rect();
    const QRect box = (context.transform.toScreen(mark.box.grown(1)) & view).toRect();
    card.moveTopLeft({box.right() + 12 + card.width() <= view.width() ? box.right() + 12
                                                                      : std::max(0, box.left() - 12 - card.width()),
                      std::clamp(box.top() - card.height() / 2, 0, std::max(0, view.height() - card.height()))});
    painter.setPen(theme().border);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(card, 6, 6);

    QRect inside = card.adjusted(margin, margin, -margin, -margin);
    if (shown) {
        const QRect picture = fittedInto(QRectF(inside.topLeft(), QSize(width, pictureHeight - margin)), shown->bounds);
        m_bench.workspace().pictures().paint(painter, picture, m_game->index(), *shown);
        if (const auto spot = mark.out ? door.arrivalBox() : door.box();
            spot && shown->bounds.grown(1).contains(spot->center())) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(mark.out ? arrivingPlate : leavingPlate);
            painter.drawEllipse(picture.topLeft() + toQt((spot->center() - shown->bounds.topLeft()) *
                                                         (picture.width() / shown->bounds.width)),
                                5, 5);
        }
        inside.setTop(inside.top() + pictureHeight);
    }
    painter.setPen(theme().text);
    painter.drawText(inside, wrapping, lines.join('\n'));
    painter.setPen(theme().muted);
    painter.drawText(inside, Qt::AlignBottom, hint);
}

} // namespace sightline::ui
