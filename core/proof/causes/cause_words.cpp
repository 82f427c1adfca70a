#include "core/proof/causes/cause_words.h"

#include "core/base/words.h"

namespace sightline {

std::string nameOfTarget(const Map& map, ObjectId id)
{
    const Object& object = *map.findObject(id);
    const std::string& name = object.name.empty() ? classOf(map, object) : object.name;
    const int shown = number(object.publicId());
    return name.empty() ? Words::tr("object {}", shown) : Words::tr("object {} \"{}\"", shown, name);
}

std::string placeWords(const Rect& place)
{
    return fmt::format("{},{}", floorToInt(place.center().x + 0.5), floorToInt(place.center().y + 0.5));
}

std::string describeLock(const Part& lock, const std::string& key, KeyTrouble trouble)
{
    const std::string at = placeWords(lock.box());
    switch (trouble) {
    case KeyTrouble::Nowhere:
        return Words::tr("the {} at {} has no key anywhere", lock.name, at);
    case KeyTrouble::BehindIt:
        return Words::tr("the {} at {} needs the {}, which it shuts in", lock.name, at, key);
    case KeyTrouble::OutOfReach:
        return Words::tr("the {} at {} needs the {}, which cannot be reached", lock.name, at, key);
    case KeyTrouble::TooFew:
        return Words::tr("the {} at {} needs more keys than the player can bring", lock.name, at);
    case KeyTrouble::NoWayBack:
        break;
    }
    return Words::tr("the {} at {} needs the {}, from which no way leads back to it", lock.name, at, key);
}

std::string describeLoss(const Loss& loss)
{
    const std::string maps = loss.maps.size() == 1 ? Words::tr("the map \"{}\"", loss.maps.front())
                                                   : Words::trCount("{} map", "{} maps", loss.maps.size());
    if (loss.isEntered)
        return Words::tr("it cuts the map in two, so that only another entrance leads to {}", loss.first);
    if (!loss.maps.empty())
        return loss.goals == 0
                   ? Words::tr("behind it: {}", maps)
                   : Words::trCount("{} goal and {} lie behind it", "{} goals and {} lie behind it", loss.goals, maps);
    return loss.goals <= 1 ? Words::tr("{} lies behind it", loss.first)
                           : Words::trCount("{} goal lies behind it", "{} goals lie behind it", loss.goals);
}

std::string describeObstacle(const Obstacle& obstacle, const std::string& lockWords, const Loss& loss)
{
    using Kind = Obstacle::Kind;
    const std::string at = placeWords(obstacle.place);
    const auto barring = [&](const std::string& cause) { return Words::tr("{}; {}", cause, describeLoss(loss)); };
    // Here the thing itself is out of reach, and there is no "behind".
    const auto itself = [&](const std::string& cause) {
        if (!loss.maps.empty())
            return barring(cause);
        return loss.goals <= 1 ? cause
                               : Words::trCount("{1}; the same goes for {0} more goal",
                                                "{1}; the same goes for {0} more goals", loss.goals - 1, cause);
    };
    switch (obstacle.kind) {
    case Kind::Wall:
        return barring(Words::tr("the wall at {} has no way through", at));
    case Kind::Narrow:
        return barring(Words::tr("the passage at {} is too small for the player", at));
    case Kind::Door:
        return barring(Words::tr("the door at {} lies in the way, and takes the player off", at));
    case Kind::Lock:
        return barring(lockWords);
    case Kind::Breakable:
        return barring(Words::tr("the block at {} needs a strike, which the player lacks", at));
    case Kind::Water:
        return barring(Words::tr("the water at {} needs swimming, which the player lacks", at));
    case Kind::Hazard:
        return barring(Words::tr("the hazard at {} cannot be passed alive", at));
    case Kind::Gap:
        return obstacle.isLedge
                   ? barring(Words::tr("the gap at {} is {} px wider than a jump", at, obstacle.shortfall))
                   : itself(Words::tr("{} at {} is {} px too far for a jump", loss.first, at, obstacle.shortfall));
    case Kind::Height:
        return obstacle.isLedge
                   ? barring(Words::tr("the ledge at {} is {} px higher than a jump", at, obstacle.shortfall))
                   : itself(Words::tr("{} at {} is {} px too high for a jump", loss.first, at, obstacle.shortfall));
    case Kind::Buried:
        return itself(Words::tr("{} at {} lies in a solid, or where the player does not fit", loss.first, at));
    case Kind::Outside:
        return itself(Words::tr("{} at {} lies outside the map", loss.first, at));
    case Kind::Deadly:
        return itself(Words::tr("{} at {} cannot be survived: whoever touches it dies", loss.first, at));
    case Kind::Unclear:
        break;
    }
    return barring(Words::tr("no way was found to {}", at));
}

} // namespace sightline
