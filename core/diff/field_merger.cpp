#include "core/diff/field_merger.h"

namespace sightline::diffing {

bool marksWouldShift(const WangSet& base, const WangSet& ours, const WangSet& theirs)
{
    const auto renumbers = [&](const WangSet& side) {
        for (std::size_t index = 0; index < base.colors.size(); ++index) {
            const std::string& name = base.colors[index].name;
            if (index >= side.colors.size() ||
                (side.colors[index].name != name && std::ranges::count(side.colors, name, &WangColor::name) > 0))
                return true;
        }
        return false;
    };
    const auto marks = [&](const WangSet& side) { return !alike(base.tiles, side.tiles); };
    const bool bothAdded = std::min(ours.colors.size(), theirs.colors.size()) > base.colors.size();
    return !alike(ours.colors, theirs.colors) &&
           (bothAdded || (renumbers(ours) && marks(theirs)) || (renumbers(theirs) && marks(ours)));
}

void FieldMerger::mergeEditorSettings(const EditorSettings& base, EditorSettings& ours, const EditorSettings& theirs,
                                      const std::string& label) const
{
    const auto sameExport = [](const EditorSettings& a, const EditorSettings& b) {
        return alike(a.exportTarget, b.exportTarget) && a.exportFormat == b.exportFormat;
    };
    merge(base.chunkSize, ours.chunkSize, theirs.chunkSize, fieldLabel(label, Words::trLater("chunk size")));
    if (sameExport(base, theirs) || sameExport(ours, theirs))
        return;
    const std::string clash = alike(ours.exportTarget, theirs.exportTarget)
                                  ? m_referee.disagreement(fieldLabel(label, Words::trLater("export format")),
                                                           spell(ours.exportFormat), spell(theirs.exportFormat))
                                  : m_referee.disagreement(fieldLabel(label, Words::trLater("export target")),
                                                           spell(ours.exportTarget), spell(theirs.exportTarget));
    if (sameExport(base, ours) || settle(clash) == Side::Theirs) {
        ours.exportTarget = theirs.exportTarget;
        ours.exportFormat = theirs.exportFormat;
    }
}

} // namespace sightline::diffing
