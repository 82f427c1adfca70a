#include "core/play/movement.h"

#include "core/play/camera.h"

#include <numbers>

namespace sightline {
namespace {

constexpr double stepTime = 1.0 / stepsPerSecond;
constexpr int mostSlides = 4;
constexpr std::uint8_t jumpBufferSteps = 6;
/// What is left of the upward speed when jump is let go early.
constexpr double jumpCut = 0.4;
/// How far the steepest floor drops for each pixel across.
constexpr double steepestFloor = 1.8;
/// The share of the box that may catch a corner and still slip round it: walking, and with the head in a jump.
constexpr double cornerGrace = 0.45;
constexpr double headGrace = 0.25;
constexpr int wallKickSteps = 6;
/// What water leaves of the speed across, and of the fastest fall.
constexpr double swimPace = 0.7;
constexpr double sinkPace = 0.2;

bool isSquareOn(Point normal)
{
    return normal.x == 0 || normal.y == 0;
}

/// Goes as far as it can, along slanted walls too. Gives the last sweep.
Sweep slide(Collider& collider, Point at, Point by)
{
    const Point wanted = by;
    Sweep sweep = collider.sweep(at, by);
    for (int turn = 0; turn < mostSlides && sweep.hit && !isSquareOn(sweep.normal); ++turn) {
        by = by * (1 - sweep.share);
        by = by - sweep.normal * (by.x * sweep.normal.x + by.y * sweep.normal.y);
        if (by.x * wanted.x + by.y * wanted.y <= 0)
            break;
        sweep = collider.sweep(sweep.at, by);
    }
    return sweep;
}

/// The sideways shift, of at most `most`, after which a move along one axis gets past the corner that `stop` hit.
std::optional<Point> wayRound(Collider& collider, const Sweep& stop, Point forward, double most)
{
    if (!stop.hit || !isSquareOn(stop.normal))
        return std::nullopt;
    const Rect box = collider.boxAt(stop.at);
    const Rect& corner = stop.obstacle;
    const auto shifts = forward.x != 0
                            ? std::array{Point{0, corner.y - box.bottom()}, Point{0, corner.bottom() - box.y}}
                            : std::array{Point{corner.x - box.right(), 0}, Point{corner.right() - box.x, 0}};
    for (const Point shift : shifts) {
        if (std::abs(shift.x + shift.y) <= most && !collider.sweep(stop.at, shift).hit &&
            collider.sweep(stop.at + shift, forward).share > 0.01)
            return shift;
    }
    return std::nullopt;
}

/// A move along one axis that slips round a corner which it only just catches, as in most games. Without that, nobody
/// gets into a corridor that is as wide as the player.
Sweep slipRound(Collider& collider, Point at, Point by)
{
    Sweep stop = slide(collider, at, by);
    const double side = by.x != 0 ? collider.box().height : collider.box().width;
    if (const auto shift = wayRound(collider, stop, by, side * cornerGrace)) {
        const double left = std::abs(by.x + by.y) * (1 - stop.share);
        stop = {.at = stop.at + *shift * std::min(1.0, left / std::abs(shift->x + shift->y))};
    }
    return stop;
}

Point walk(Collider& collider, Point at, Point by)
{
    if (by.x == 0 || by.y == 0)
        return by == Point{} ? at : slipRound(collider, at, by).at;
    by = by * (1 / std::numbers::sqrt2);
    // Brushing along a wall turns into an opening that the step would otherwise carry past.
    for (const auto& [forward, along] : {std::pair{Point{by.x, 0}, Point{0, by.y}}, {Point{0, by.y}, Point{by.x, 0}}}) {
        const Sweep stop = collider.sweep(at, forward);
        const auto shift = wayRound(collider, stop, forward, std::abs(along.x + along.y));
        if (shift && shift->x * along.x + shift->y * along.y > 0)
            return slide(collider, stop.at + *shift, forward * (1 - stop.share)).at;
    }
    return slide(collider, slide(collider, at, {by.x, 0}).at, {0, by.y}).at;
}

/// The pace that one step of speeding up or slowing down makes of `now`.
double pacedTowards(const Physics& physics, double now, double wanted)
{
    const double most = physics.acceleration * stepTime * stepTime;
    return std::abs(wanted - now) <= most ? wanted : now + std::copysign(most, wanted - now);
}

void walkWithMomentum(Collider& collider, const Physics& physics, Body& body, Point wanted)
{
    if (wanted.x != 0 && wanted.y != 0)
        wanted = wanted * (1 / std::numbers::sqrt2);
    const Point pace{pacedTowards(physics, body.pace.x, wanted.x), pacedTowards(physics, body.pace.y, wanted.y)};
    const Point before = body.at;
    body.at = walk(collider, body.at, pace.x != 0 && pace.y != 0 ? pace * std::numbers::sqrt2 : pace);
    body.pace = length(body.at - before) < Collider::slack ? Point{} : pace;
}

/// A step that has begun is finished. With two keys it goes across if it can.
void walkByCells(Collider& collider, const Physics& physics, Size cell, Body& body, Keys keys)
{
    for (const Point way : {Point{keys.across() * cell.width, 0}, Point{0, keys.along() * cell.height}}) {
        if (body.pace == Point{} && way != Point{} && !collider.sweep(body.at, way).hit)
            body.pace = way;
    }
    const double left = length(body.pace);
    const double reach = physics.speed * stepTime;
    const Point by = left <= reach + Collider::slack ? body.pace : body.pace * (reach / left);
    body.at = body.at + by;
    body.pace = body.pace - by;
}

/// Keeps its speed across on slopes, and steps over a curb.
void run(Collider& collider, const Physics& physics, Body& body, double across)
{
    Point by{across, 0};
    for (int turn = 0; turn < mostSlides && by.x != 0; ++turn) {
        const Sweep sweep = collider.sweep(body.at, by, body.grounded);
        body.at = sweep.at;
        if (!sweep.hit)
            return;
        by.x *= 1 - sweep.share;
        if (!isFloor(sweep.normal))
            break;
        by.y = -by.x * sweep.normal.x / sweep.normal.y;
    }
    if (!body.grounded || by.x == 0)
        return;
    const Sweep over = collider.sweep(collider.sweep(body.at, {0, -physics.curb}).at, {by.x, 0});
    if (over.share == 0)
        return;
    if (const Sweep down = collider.sweep(over.at, {0, physics.curb}, true); !down.hit || isFloor(down.normal))
        body.at = down.at;
}

void rise(Collider& collider, const Physics& physics, Body& body)
{
    // The last step ends on the apex itself, so that a jump is exactly as high as it was set to be.
    const double next = std::min(0.0, body.fall + physics.gravity * stepTime);
    const Point by{0, (next * next - body.fall * body.fall) / (2 * physics.gravity)};
    Sweep sweep = collider.sweep(body.at, by);
    if (const auto shift = wayRound(collider, sweep, by, collider.box().width * headGrace))
        sweep = collider.sweep(sweep.at + *shift, by * (1 - sweep.share));
    body.at = sweep.at;
    body.fall = sweep.hit ? 0 : next;
}

void drop(Collider& collider, const Physics& physics, Body& body)
{
    const double next =
        std::min(physics.maxFallSpeed * (body.swimming ? sinkPace : 1), body.fall + physics.gravity * stepTime);
    const Point by{0, (body.fall + next) / 2 * stepTime};
    const Sweep sweep = collider.sweep(body.at, by, true);
    body.grounded = sweep.hit && isFloor(sweep.normal);
    body.at = sweep.at;
    if (sweep.hit && !body.grounded) {
        const Point rest = by * (1 - sweep.share);
        const Sweep slid = collider.sweep(sweep.at, rest - sweep.normal * (rest.y * sweep.normal.y), true);
        body.at = slid.at;
        body.grounded = slid.hit && (isFloor(slid.normal) || slid.normal.x * sweep.normal.x < 0); // Or wedged.
    }
    body.fall = body.grounded ? 0 : next;
}

void climb(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    const double pace = physics.climbSpeed * stepTime;
    double across = keys.across() * pace;
    // A climber is drawn to the middle of a ladder, though not to that of a wide net.
    if (const auto ladder = collider.ladderAt(body.at);
        across == 0 && ladder && ladder->width <= 2 * collider.box().width)
        across = std::clamp(ladder->center().x - collider.boxAt(body.at).center().x, -pace, pace);
    body.at = collider.sweep(body.at, {across, 0}).at;
    const Sweep sweep =
        keys.along() == 0 ? Sweep{.at = body.at} : slipRound(collider, body.at, {0, keys.along() * pace});
    body.at = sweep.at;
    body.grounded = sweep.hit && isFloor(sweep.normal);
    body.climbing = !body.grounded && collider.isAtLadder(body.at);
}

void jumpInAir(Collider& collider, const Physics& physics, Body& body)
{
    if (const int wall = physics.wallJump ? wallBeside(collider, body.at) : 0; wall != 0) {
        body.kick = static_cast<std::int8_t>(-wall * wallKickSteps);
        body.pace.x = physics.acceleration > 0 ? -wall * physics.speed * stepTime : 0;
    } else if (body.airJumps < physics.airJumps) {
        ++body.airJumps;
    } else {
        return;
    }
    body.fall = std::min(body.fall, -physics.takeOffSpeed());
    body.buffered = 0;
}

/// Takes a step off a count that runs to 0 from either side, and gives that side.
int countDown(std::int8_t& steps)
{
    const int side = (steps > 0) - (steps < 0);
    steps = static_cast<std::int8_t>(steps - side);
    return side;
}

/// Returns whether this step is one of a dash, which gravity leaves alone.
bool dashOn(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    if (body.dash == 0 && keys.dash && keys.across() != 0 && physics.dashDistance > 0 && !body.hasDashed) {
        body.dash = static_cast<std::int8_t>(keys.across() * dashSteps);
        body.hasDashed = true;
        body.climbing = false;
        body.fall = body.coyote = body.buffered = 0;
        body.kick = 0;
    }
    if (body.dash == 0)
        return false;
    run(collider, physics, body, countDown(body.dash) * physics.dashDistance / dashSteps);
    body.grounded = bodyAt(collider, physics, body.at).grounded;
    body.jumpHeld = keys.jump;
    return true;
}

/// It stays down until there is room to stand.
void crouch(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    const bool wanted = keys.down && body.grounded && !collider.isAtLadder(body.at, 0.5);
    const double duck = duckOf(physics, collider.box(), body);
    collider.duck(duck);
    body.crouched = wanted || (body.crouched && collider.sweep(body.at, {0, -duck}).share < 1 - 1e-4);
    collider.duck(duckOf(physics, collider.box(), body));
}

/// Moves the platforms, and with them a player that stands on one or that one comes up under.
void ride(Collider& collider, Body& body)
{
    constexpr double slack = 1e-3;
    const Rect box = collider.boxAt(body.at);
    bool isCarried = false;
    for (const MovingPlatform& platform : collider.platforms()) {
        if (isCarried || body.climbing || body.fall < 0 || !platform.swept().grown(1).intersects(box))
            continue;
        const Rect from = platform.boxAt(body.clock);
        const Rect to = platform.boxAt(body.clock + 1);
        if (box.right() <= from.x || box.x >= from.right() || box.bottom() > from.y + slack)
            continue;
        const bool stands = body.grounded && box.bottom() > from.y - slack;
        isCarried = stands || box.bottom() > to.y;
        if (isCarried) {
            body.at = collider.sweep(body.at, {0, to.y - box.bottom()}, true).at;
            body.at = collider.sweep(body.at, {stands ? to.x - from.x : 0, 0}).at;
        }
    }
    collider.placePlatforms(++body.clock, body.at);
}

void meetSpringsAndWater(Collider& collider, const Physics& physics, Body& body)
{
    body.thrown = body.thrown && body.fall < 0;
    const Collider::Ambience around = collider.ambienceAt(body.at, collider.boxAt(body.at));
    body.swimming = around.isInWater && physics.swims;
    if (around.springHeight > 0 && !body.thrown) {
        body.fall = -std::sqrt(2 * physics.gravity * around.springHeight);
        body.thrown = true;
        body.grounded = body.climbing = body.hasDashed = false;
        body.coyote = body.buffered = body.airJumps = 0;
        body.dash = 0;
    }
    if (body.isHeld() && body.dash == 0) {
        body.airJumps = 0;
        body.hasDashed = false;
    }
}

/// Returns whether the jump goes down through a one-way platform.
bool startJump(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    const bool pressed = keys.jump && !body.jumpHeld;
    if (!keys.jump && body.jumpHeld && body.fall < 0 && !body.thrown)
        body.fall *= jumpCut;
    body.jumpHeld = keys.jump;
    if (pressed)
        body.buffered = jumpBufferSteps;
    else if (body.buffered > 0)
        body.buffered = keys.jump ? body.buffered - 1 : 0;
    if (body.buffered == 0)
        return false;
    if (!body.isHeld() && body.coyote == 0) {
        if (pressed && !keys.down)
            jumpInAir(collider, physics, body);
        return false;
    }
    body.fall = keys.down ? 0 : -physics.takeOffSpeed();
    body.buffered = body.coyote = 0;
    body.grounded = body.climbing = false;
    return keys.down;
}

void runAndJump(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    const bool dropsThrough = startJump(collider, physics, body, keys);
    if (!body.climbing && !dropsThrough && keys.along() != 0 && body.fall >= 0 &&
        collider.isAtLadder(body.at, keys.down ? 0.5 : 0)) {
        body.climbing = true;
        body.pace.x = body.fall = body.coyote = 0;
    }
    if (body.climbing) {
        climb(collider, physics, body, keys);
        return;
    }

    const int way = body.kick != 0 ? countDown(body.kick) : keys.across();
    double across = way * physics.speed * (body.swimming ? swimPace : 1) * stepTime;
    const double before = body.at.x;
    if (physics.acceleration > 0)
        across = body.pace.x = pacedTowards(physics, body.pace.x, across);
    run(collider, physics, body, across);
    if (std::abs(body.at.x - before) < Collider::slack)
        body.pace.x = 0;
    if (body.grounded) {
        const Sweep floor = collider.sweep(body.at, {0, std::abs(across) * steepestFloor + physics.curb}, true);
        if (floor.hit && isFloor(floor.normal)) {
            body.at = floor.at;
            return;
        }
        body.grounded = false;
        body.coyote = static_cast<std::uint8_t>(physics.coyoteSteps + 1);
    }
    if (dropsThrough) {
        const Point dip{0, 0.5};
        const auto shift = wayRound(collider, collider.sweep(body.at, dip), dip, collider.box().width * headGrace);
        body.at = collider.sweep(body.at + shift.value_or(Point{}), dip).at;
    }
    if (body.fall < 0)
        rise(collider, physics, body);
    else
        drop(collider, physics, body);
    body.coyote = body.grounded || body.coyote == 0 ? 0 : body.coyote - 1;
}

void platformerStep(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    if (physics.crouchHeight > 0)
        crouch(collider, physics, body, keys);
    if (!collider.platforms().empty())
        ride(collider, body);
    if (!dashOn(collider, physics, body, keys))
        runAndJump(collider, physics, body, keys);
    meetSpringsAndWater(collider, physics, body);
}

} // namespace

Physics physicsOf(const MovementSettings& settings, const Grid& grid)
{
    const double tile = std::max(1, grid.tileSize.height);
    const bool canFall = grid.orientation == Orientation::Orthogonal;
    Physics physics{.model = settings.kind() == MovementModel::Platformer && !canFall ? MovementModel::TopDown
                                                                                      : settings.kind(),
                    .speed = settings.speed.value_or(7.5 * tile),
                    .gravity = settings.gravity.value_or(56.25 * tile),
                    .jumpHeight = settings.jumpHeight.value_or(3.5 * tile),
                    .coyoteSteps = static_cast<int>(std::lround(settings.coyoteTime * stepsPerSecond)),
                    .curb = tile / 8,
                    .acceleration = settings.acceleration.value_or(0),
                    .airJumps = settings.airJumps,
                    .wallJump = settings.wallJump,
                    .crouchHeight = settings.crouchHeight.value_or(0),
                    .dashDistance = settings.dash.value_or(DashSettings()).distance,
                    .swims = settings.swim};
    if (physics.model == MovementModel::TopDown && canFall && settings.cells.value_or(false))
        physics.cell = grid.tileSize.toSize();
    physics.climbSpeed = settings.climbSpeed.value_or(physics.speed * 0.6);
    physics.maxFallSpeed = settings.maxFallSpeed.value_or(std::max(20 * tile, 1.5 * physics.takeOffSpeed()));
    return physics;
}

Physics withGrants(Physics physics, std::span<const GrantRule> grants, const Inventory& inventory, Size box,
                   double tile)
{
    const auto orElse = [](double stated, double usual) { return stated > 0 ? stated : usual; };
    for (const GrantRule& rule : grants) {
        if (static_cast<const Selector&>(rule) == Selector())
            continue;
        const bool has = inventory.has(rule.move);
        switch (rule.move) {
        case Ability::AirJump:
            physics.airJumps = has ? std::max(1, physics.airJumps) : 0;
            break;
        case Ability::WallJump:
            physics.wallJump = has;
            break;
        case Ability::Dash:
            physics.dashDistance = has ? orElse(physics.dashDistance, 3 * tile) : 0;
            break;
        case Ability::Crouch:
            physics.crouchHeight = has ? orElse(physics.crouchHeight, box.height / 2) : 0;
            break;
        case Ability::Swim:
            physics.swims = has;
            break;
        case Ability::Strike:
            physics.strikes = has;
            break;
        }
    }
    return physics;
}

double duckOf(const Physics& physics, Size box, const Body& body)
{
    return body.crouched && physics.crouchHeight > 0 ? std::max(0.0, box.height - physics.crouchHeight) : 0;
}

int wallBeside(Collider& collider, Point at)
{
    for (const int side : {-1, 1}) {
        const Sweep sweep = collider.sweep(at, {1.0 * side, 0});
        if (sweep.hit && sweep.normal.y == 0 && !Collider::isMapEdge(sweep.obstacle))
            return side;
    }
    return 0;
}

Body bodyAt(Collider& collider, const Physics& physics, Point at)
{
    if (physics.model != MovementModel::Platformer)
        return {.at = at};
    const Sweep floor = collider.sweep(at, {0, 0.01}, true);
    return {.at = at, .grounded = floor.hit && isFloor(floor.normal)};
}

void moveBody(Collider& collider, const Physics& physics, Body& body, Keys keys)
{
    const Collider::Posture posture(collider, keys.strike && physics.strikes);
    if (physics.model == MovementModel::Platformer)
        return platformerStep(collider, physics, body, keys);
    const Point by = Point{1.0 * keys.across(), 1.0 * keys.along()} * (physics.speed / stepsPerSecond);
    if (physics.cell)
        walkByCells(collider, physics, *physics.cell, body, keys);
    else if (physics.acceleration > 0)
        walkWithMomentum(collider, physics, body, by);
    else if ((by.x == 0 || by.y == 0) && collider.isClear(body.at, by))
        body.at = body.at + by;
    else
        body.at = walk(collider, body.at, by);
}

} // namespace sightline
