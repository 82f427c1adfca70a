#include "core/proof/causes/near_miss.h"

namespace sightline {
namespace {

/// The state that is best by some measure.
struct Nearest {
    double distance = HUGE_VAL;
    const Places* places = nullptr;
    std::uint32_t state = 0;

    void consider(double its, const Places& among, std::uint32_t index)
    {
        if (its < distance)
            *this = {its, &among, index};
    }

    [[nodiscard]] std::vector<Point> attempt(double tile) const
    {
        std::vector<Point> path = places ? places->pathTo(state) : std::vector<Point>();
        double gone = 0;
        std::size_t first = path.size();
        while (first > 1 && gone < 16 * tile) {
            --first;
            gone += length(path[first] - path[first - 1]);
        }
        path.erase(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(first, 1) - 1));
        return path;
    }
};

double gapAcross(const Rect& box, const Rect& other)
{
    return std::max({0.0, other.x - box.right(), box.x - other.right()});
}

} // namespace

std::vector<Point> nearestAttempt(ReachedPlaces reached, const Rect& place, double tile)
{
    Nearest nearest;
    for (const auto& places : reached) {
        for (std::uint32_t index = 0; index < places->states.size(); ++index) {
            const Point away = places->boxOf(places->states[index]).center() - place.center();
            nearest.consider(away.x * away.x + away.y * away.y, *places, index);
        }
    }
    return nearest.attempt(tile);
}

Obstacle measureJump(ReachedPlaces reached, const Rect& wanted, bool isLedge, double tile)
{
    Nearest across;
    Nearest upwards;
    for (const auto& places : reached) {
        for (std::uint32_t index = 0; index < places->states.size(); ++index) {
            const State& state = places->states[index];
            const Rect box = places->boxOf(state);
            const double below = isLedge ? box.bottom() - wanted.y : box.y - wanted.bottom();
            if (below > 0.01 && gapAcross(box, wanted) <= 1)
                upwards.consider(below, *places, index);
            // Where the flight passes that height, between this state and the one before.
            const Rect before = places->boxOf(places->states[state.parent]);
            const double belowBefore = below + before.y - box.y;
            if (below > 0 && belowBefore <= 0.01) {
                const double share = below / (below - belowBefore);
                across.consider(gapAcross(box.translated({(before.x - box.x) * share, 0}), wanted), *places, index);
            }
        }
    }
    const bool isGap = across.distance > 0 && across.distance <= 24 * tile &&
                       (across.distance <= 2 * upwards.distance || upwards.distance > 24 * tile);
    const Nearest& best = isGap ? across : upwards;
    if (best.distance > 24 * tile)
        return {.place = wanted, .attempt = nearestAttempt(reached, wanted, tile)};
    const std::vector<Point> attempt = best.attempt(tile);
    // Of a long ledge, the end that was tried.
    const double near = std::clamp(attempt.back().x, wanted.x, wanted.right());
    return {.kind = isGap ? Obstacle::Kind::Gap : Obstacle::Kind::Height,
            .place = isLedge ? Rect{near, wanted.y, 0, 0}.grown(tile / 2) : wanted,
            .shortfall = std::ceil(best.distance - 0.01),
            .attempt = attempt};
}

} // namespace sightline
