#include "core/play/camera.h"

namespace sightline {
namespace {

/// The share of its way that the look-ahead covers in a step, so that turning round never jerks the view.
constexpr double leadLerp = 0.05;

double startOnAxis(double target, double view, double low, double extent)
{
    if (extent < view)
        return low + (extent - view) / 2;
    return std::clamp(target - view / 2, low, low + (extent - view));
}

/// How far the span from `low` to `high` must move to hold the one from `first` to `last`.
double excess(double first, double last, double low, double high)
{
    if (last > high)
        return last - high;
    return first < low ? first - low : 0;
}

Rect centered(double width, double height, double raisedBy = 0)
{
    return {-width / 2, -height / 2 - raisedBy, width, height};
}

double lerpFor(double smoothing)
{
    return smoothing > 0 ? std::min(1.0, 1 / (smoothing * stepsPerSecond)) : 1;
}

/// Godot moves the finished view instead, even past the bounds.
Point aimOffset(const CameraRule& rule)
{
    return rule.easing == CameraRule::Easing::Unbounded ? Point{} : rule.offset;
}

void applyModel(CameraRule& rule, CameraModel model, Size body)
{
    const Size view = rule.view;
    const double longSide = std::max(view.width, view.height);
    if (model >= CameraModel::FlixelLockOn) {
        rule.easing = CameraRule::Easing::ToFreeGoal;
        rule.holdsBody = true;
        rule.smaller = CameraRule::Smaller::AtBottomRight;
    }
    switch (model) {
    case CameraModel::Center:
        break;
    case CameraModel::DeadZone:
        rule.deadZone = centered(view.width / 4, view.height / 4);
        break;
    case CameraModel::Smooth:
        rule.lerp = lerpFor(0.2);
        break;
    case CameraModel::LookAhead:
        rule.lerp = lerpFor(0.15);
        rule.lookAhead = view.width / 6;
        break;
    case CameraModel::Rooms:
    case CameraModel::FlixelScreenByScreen:
        rule.room = view;
        rule.waitsForBody = model == CameraModel::FlixelScreenByScreen;
        break;
    case CameraModel::Phaser:
        rule.easing = CameraRule::Easing::FromView;
        rule.smaller = CameraRule::Smaller::AtTopLeft;
        break;
    case CameraModel::Godot: // Drag margins of 0.2 of half the view on each side, and a smoothing speed of 5.
        rule.easing = CameraRule::Easing::Unbounded;
        rule.deadZone = centered(view.width * 0.2, view.height * 0.2);
        rule.lerp = 5.0 / stepsPerSecond;
        break;
    case CameraModel::FlixelLockOn:
        rule.deadZone = centered(body.width, body.height, body.height / 4);
        break;
    case CameraModel::FlixelPlatformer:
        rule.deadZone = centered(view.width / 8, view.height / 3, view.height / 12);
        break;
    case CameraModel::FlixelTopDown:
        rule.deadZone = centered(longSide / 4, longSide / 4);
        break;
    case CameraModel::FlixelTopDownTight:
        rule.deadZone = centered(longSide / 8, longSide / 8);
        break;
    }
}

} // namespace

Rect frameAround(Point target, Size view, const Rect& bounds)
{
    return {startOnAxis(target.x, view.width, bounds.x, bounds.width),
            startOnAxis(target.y, view.height, bounds.y, bounds.height), view.width, view.height};
}

CameraRule cameraRule(const Settings& settings, const Rect& mapBounds, Size body)
{
    const CameraSettings& camera = settings.camera;
    CameraRule rule{.view = {settings.viewSize().width / camera.zoom, settings.viewSize().height / camera.zoom},
                    .bounds = camera.bounds.value_or(mapBounds),
                    .offset = camera.offset};
    applyModel(rule, camera.model, body);
    if (camera.deadZone)
        rule.deadZone = camera.deadZone;
    if (camera.room)
        rule.room = camera.room;
    if (camera.smoothing)
        rule.lerp = lerpFor(*camera.smoothing);
    rule.lerp = camera.lerp.value_or(rule.lerp);
    rule.lookAhead = camera.lookAhead.value_or(rule.lookAhead);
    return rule;
}

Camera::Camera(const CameraRule& rule, const Subject& subject, const std::optional<Rect>& zone)
    : m_rule(rule), m_goal(subject.aim + aimOffset(rule)), m_eased(m_goal), m_lead(subject.heading * rule.lookAhead)
{
    follow(subject, zone.value_or(m_rule.bounds), 1);
}

void Camera::step(const Subject& subject, const std::optional<Rect>& zone)
{
    m_lead = m_lead + (subject.heading * m_rule.lookAhead - m_lead) * leadLerp;
    follow(subject, zone.value_or(m_rule.bounds), m_rule.lerp);
}

Rect Camera::frameAt(Point center, const Rect& bounds) const
{
    Rect frame = frameAround(center, m_rule.view, bounds);
    if (m_rule.smaller != CameraRule::Smaller::Centered) {
        const bool atTopLeft = m_rule.smaller == CameraRule::Smaller::AtTopLeft;
        if (bounds.width < frame.width)
            frame.x = atTopLeft ? bounds.x : bounds.right() - frame.width;
        if (bounds.height < frame.height)
            frame.y = atTopLeft ? bounds.y : bounds.bottom() - frame.height;
    }
    return frame;
}

Point Camera::bounded(Point center, const Rect& bounds) const
{
    return frameAt(center, bounds).center();
}

Point Camera::centerOfRoom(const Rect& followed, const Rect& bounds) const
{
    const Size room = m_rule.room.value_or(m_rule.view);
    if (m_rule.waitsForBody && m_room) {
        const Point away = followed.topLeft() - *m_room;
        const auto shift = [](double start, double length, double side) {
            return start >= side / 2 ? side : start + length < -side / 2 ? -side : 0;
        };
        return bounded(
            *m_room + Point{shift(away.x, followed.width, room.width), shift(away.y, followed.height, room.height)},
            bounds);
    }
    const Point within = followed.topLeft() - m_rule.bounds.topLeft();
    const Rect own{m_rule.bounds.x + std::floor(within.x / room.width) * room.width,
                   m_rule.bounds.y + std::floor(within.y / room.height) * room.height, room.width, room.height};
    return m_rule.waitsForBody ? bounded(own.center(), bounds) : frameAround(m_goal, m_rule.view, own).center();
}

void Camera::follow(const Subject& subject, const Rect& bounds, double lerp)
{
    using Easing = CameraRule::Easing;
    const Rect followed =
        (m_rule.holdsBody ? subject.body : Subject::at(subject.aim).body).translated(aimOffset(m_rule));
    if (m_rule.easing == Easing::FromView)
        m_goal = m_eased;

    if (m_rule.deadZone) {
        const Rect zone = m_rule.deadZone->translated(m_goal);
        const Rect held = followed.translated(m_lead);
        m_goal = m_goal + Point{excess(held.x, held.right(), zone.x, zone.right()),
                                excess(held.y, held.bottom(), zone.y, zone.bottom())};
    } else {
        m_goal = subject.aim + aimOffset(m_rule) + m_lead;
    }
    if (m_rule.room)
        m_goal = m_room.emplace(centerOfRoom(followed, bounds));
    // Without easing the goal goes to `frameAround` untouched, so that the centre model is exact to the last bit.
    if (m_rule.easing == Easing::ToBoundedGoal && lerp < 1)
        m_goal = bounded(m_goal, bounds);
    m_eased = lerp < 1 ? m_eased + (m_goal - m_eased) * lerp : m_goal;
    m_frame = frameAt(m_eased, bounds);
    if (m_rule.easing != Easing::Unbounded)
        m_eased = m_frame.center();
    else
        m_frame = m_frame.translated(m_rule.offset);
    if (m_rule.easing == Easing::ToBoundedGoal)
        m_goal = bounded(m_goal, bounds);
}

Rect frameOnScreen(const Rect& frame, const Screen& screen, const Rect& bounds)
{
    return frameAround(frame.center(), {frame.height * screen.aspect.width / screen.aspect.height, frame.height},
                       bounds);
}

std::optional<Rect> zoneHolding(std::span<const Rect> zones, Point aim)
{
    std::optional<Rect> best;
    for (const Rect& zone : zones) {
        if (zone.contains(aim) && (!best || zone.width * zone.height <= best->width * best->height))
            best = zone;
    }
    return best;
}

} // namespace sightline
