#include "core/base/words.h"
#include "core/diff/merger.h"
#include "core/io/loaded_text.h"
#include "core/io/map_file.h"

namespace sightline::diffing {
namespace {

/// The parts in whose comments or unknown keys `side` differs from the base, and from `carrier` if that is given.
Changes unknownChanges(const Map& side, const UnknownParts& parts, const UnknownParts& base,
                       const UnknownParts& carrier, std::string_view words)
{
    const auto differs = [](const auto& texts, const auto& before, const auto& carried, auto id) {
        const auto textIn = [id](const auto& all) {
            return all.contains(id) ? std::string_view(all.at(id)) : std::string_view();
        };
        return textIn(texts) != textIn(before) && (!carried.contains(id) || textIn(texts) != textIn(carried));
    };
    Changes changes;
    if (parts.map != base.map && parts.map != carrier.map)
        changes.push_back({.description = Words::tr("Map: {}", words)});
    side.forEachLayer([&](const Layer& layer) {
        if (differs(parts.layers, base.layers, carrier.layers, layer.id))
            changes.push_back(aboutLayer(layer, words));
    });
    side.forEachObject([&](const Layer& layer, const Object& object) {
        if (differs(parts.objects, base.objects, carrier.objects, object.id)) {
            changes.push_back({.subject = Change::Subject::Object,
                               .description = fmt::format("{}: {}", titleOf(object), words),
                               .layer = layer.id,
                               .object = object.id,
                               .layerName = layer.name,
                               .publicId = object.publicId()});
        }
    });
    return changes;
}

} // namespace

Side chooseBytes(Merging& merging)
{
    if (merging.options.alwaysKeepOurBytes || !merging.theirs.source.loaded ||
        merging.theirs.source.loaded == merging.base.source.loaded)
        return Side::Ours;
    const bool isOneFormat = loadedFormat(merging.ours) == loadedFormat(merging.theirs);
    if (isOneFormat && loadedBytes(merging.ours) == loadedBytes(merging.base))
        return Side::Theirs;
    const UnknownParts base = unknownParts(merging.base);
    const UnknownParts ours = unknownParts(merging.ours);
    const Changes lost = unknownChanges(
        merging.theirs, unknownParts(merging.theirs), base, ours,
        Words::tr("comments or keys that Sightline does not know were changed in {}; carry them over by hand",
                  merging.options.theirs));
    if (!lost.empty() && isOneFormat && unknownChanges(merging.ours, ours, base, base, {}).empty())
        return Side::Theirs;
    merging.conflicts.insert(merging.conflicts.end(), lost.begin(), lost.end());
    return Side::Ours;
}

} // namespace sightline::diffing
