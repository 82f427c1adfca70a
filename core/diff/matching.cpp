#include "core/diff/matching.h"

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/diff/matcher.h"

namespace sightline {
namespace {

diffing::Matched matchParts(const Map& before, const Map& after, const diffing::Stakes* stakes)
{
    const Words::InEnglish keysAreNotShown;
    diffing::Matched matched;
    diffing::matchLayers(before, after, stakes, matched);
    diffing::matchObjects(before, after, stakes, matched);
    if (diffing::areCopies(before, after))
        matched.doubts = {};
    return matched;
}

} // namespace

IdMatch matchIds(const Map& from, const Map& to)
{
    return matchParts(from, to, nullptr).ids;
}

namespace diffing {

Matched matchWithDoubts(const Map& before, const Map& after, const Stakes& stakes)
{
    return matchParts(before, after, &stakes);
}

std::vector<std::optional<std::size_t>> matchTilesets(const std::vector<TilesetRef>& from,
                                                      const std::vector<TilesetRef>& to)
{
    using Test = bool (*)(const TilesetRef&, const TilesetRef&);
    static constexpr Test file = [](const TilesetRef& a, const TilesetRef& b) {
        return !a.file.isEmpty() && sameFile(a.file, b.file);
    };
    static constexpr Test name = [](const TilesetRef& a, const TilesetRef& b) {
        return a.tileset->name == b.tileset->name;
    };
    static constexpr Test image = [](const TilesetRef& a, const TilesetRef& b) {
        return !a.tileset->image.file.isEmpty() && sameFile(a.tileset->image.file, b.tileset->image.file);
    };
    const std::array<Test, 7> surestFirst{
        [](const TilesetRef& a, const TilesetRef& b) { return a.id() == b.id(); }, file,
        [](const TilesetRef& a, const TilesetRef& b) {
            return a.file.isEmpty() && b.file.isEmpty() && a.tileset == b.tileset;
        },
        [](const TilesetRef& a, const TilesetRef& b) { return name(a, b) && image(a, b); }, image, name,
        // A collection that was renamed.
        [](const TilesetRef& a, const TilesetRef& b) {
            return !a.tileset->tiles.empty() && a.tileset->isCollection() && a.tileset->tiles == b.tileset->tiles;
        }};

    std::vector<std::optional<std::size_t>> match(from.size());
    std::vector<bool> taken(to.size());
    for (const Test same : surestFirst) {
        for (std::size_t index = 0; index < from.size(); ++index) {
            for (std::size_t other = 0; other < to.size() && !match[index]; ++other) {
                if (!taken[other] && same(from[index], to[other])) {
                    match[index] = other;
                    taken[other] = true;
                }
            }
        }
    }
    return match;
}

} // namespace diffing
} // namespace sightline
