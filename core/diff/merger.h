#pragma once

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/diff/merge.h"

// What the steps of a merge share.
namespace sightline::diffing {

/// Merges values field by field, and words the conflicts.
class FieldMerger {
public:
    explicit FieldMerger(const MergeOptions& options) : m_options(options) {}

    [[nodiscard]] bool oursWins() const { return m_options.winner == Side::Ours; }
    [[nodiscard]] const std::string& nameOf(Side side) const
    {
        return side == Side::Ours ? m_options.ours : m_options.theirs;
    }
    [[nodiscard]] const std::string& nameOfOther(Side side) const
    {
        return side == Side::Ours ? m_options.theirs : m_options.ours;
    }
    [[nodiscard]] std::string deletedAndChanged(Side deleter) const
    {
        return Words::tr("deleted in {} but changed in {}", nameOf(deleter), nameOfOther(deleter));
    }
    [[nodiscard]] std::string disagreement(std::string_view label, std::string_view ours, std::string_view theirs) const
    {
        constexpr std::size_t longest = 60;
        if (ours == theirs || std::max(ours.size(), theirs.size()) > longest)
            return Words::tr("{} was changed differently in {} and in {}", label, m_options.ours, m_options.theirs);
        return Words::tr("{} is {} in {} but {} in {}", label, ours, m_options.ours, theirs, m_options.theirs);
    }

    /// For what is not worth a conflict, such as a layer's compression.
    template <typename T>
    [[nodiscard]] const T& pick(const T& base, const T& ours, const T& theirs) const
    {
        return theirs == base || (ours != base && oursWins()) ? ours : theirs;
    }

    /// Leaves the result in `ours`, and returns the conflicts.
    template <typename T>
    [[nodiscard]] std::vector<std::string> merge(const T& base, T& ours, const T& theirs,
                                                 const std::string& label = {}) const
    {
        std::vector<std::string> clashes;
        mergeInto(base, ours, theirs, label, clashes);
        return clashes;
    }

private:
    template <typename T>
    void mergeInto(const T& base, T& ours, const T& theirs, const std::string& label,
                   std::vector<std::string>& clashes) const
    {
        if (alike(base, theirs) || alike(ours, theirs))
            return;
        if constexpr (HasFields<T>) {
            forEachField<T>([&](const char* name, auto member) {
                mergeInto(base.*member, ours.*member, theirs.*member, fieldLabel(label, name), clashes);
            });
        } else if (alike(base, ours)) {
            ours = theirs;
        } else if constexpr (OneOf<T, Shared<Text>, SharedProperties>) {
            mergeInto(*base, ours.edit(), *theirs, label, clashes);
        } else if constexpr (KeyedList<T>) {
            ours = mergedList(base, ours, theirs, label, clashes);
        } else {
            if constexpr (std::is_same_v<T, Property>) {
                if (membersOf(base) && membersOf(ours) && membersOf(theirs) && ours.customType == theirs.customType)
                    return mergeInto(*membersOf(base), std::get<Properties>(ours.value), *membersOf(theirs),
                                     Words::tr("{} member", label), clashes);
            } else if constexpr (OneOf<T, Point, Size>) {
                if (mergeAxes(base, ours, theirs))
                    return;
            }
            clashes.push_back(disagreement(label, spell(ours), spell(theirs)));
            if (!oursWins())
                ours = theirs;
        }
    }

    /// Both axes or neither: half of one move and half of another is a place that nobody chose.
    template <typename Pair>
    bool mergeAxes(const Pair& base, Pair& ours, const Pair& theirs) const
    {
        const auto [base1, base2] = base;
        const auto [ours1, ours2] = ours;
        const auto [theirs1, theirs2] = theirs;
        const auto agree = [](double was, double a, double b) { return a == was || b == was || a == b; };
        if (!agree(base1, ours1, theirs1) || !agree(base2, ours2, theirs2))
            return false;
        ours = {pick(base1, ours1, theirs1), pick(base2, ours2, theirs2)};
        return true;
    }

    template <typename Item>
    std::vector<Item> mergedList(const std::vector<Item>& base, const std::vector<Item>& ours,
                                 const std::vector<Item>& theirs, const std::string& label,
                                 std::vector<std::string>& clashes) const
    {
        std::vector<Item> result;
        for (const auto& row : linedUp(std::array{&ours, &theirs, &base})) {
            const Item* mine = row[0];
            const Item* other = row[1];
            const Item* old = row[2];
            const Item* any = mine ? mine : other;
            if (!any)
                continue;
            const std::string name = phrase(label, spell(keyOf(*any)));
            if (mine && other) {
                mergeInto(old ? *old : Item(), result.emplace_back(*mine), *other, name, clashes);
                if constexpr (std::is_same_v<Item, Property>) {
                    // An empty text that was added is not the blank that stood in for the base.
                    if (!old && !alike(*mine, *other) && (alike(*mine, Item()) || alike(*other, Item()))) {
                        clashes.push_back(disagreement(name, spell(*mine), spell(*other)));
                        result.back() = oursWins() ? *mine : *other;
                    }
                }
            } else if (!old) {
                result.push_back(*any);
            } else if (!alike(*old, *any)) {
                const Side deleter = mine ? Side::Theirs : Side::Ours;
                clashes.push_back(
                    Words::tr("{} was deleted in {} but changed in {}", name, nameOf(deleter), nameOfOther(deleter)));
                if (oursWins() == (mine != nullptr))
                    result.push_back(*any);
            }
        }
        const auto key = [](const Item& item) { return keyOf(item); };
        if (std::ranges::is_sorted(ours, {}, key) && std::ranges::is_sorted(theirs, {}, key))
            std::ranges::stable_sort(result, {}, key);
        return result;
    }

    const MergeOptions& m_options;
};

/// The three maps of a merge. The first steps change them until their gids, ids and bounds agree.
struct Merging {
    Map base;
    Map ours;
    Map theirs;
    const MergeOptions& options;
    FieldMerger fields;
    Changes conflicts;

    [[nodiscard]] Map& of(Side side) { return side == Side::Ours ? ours : theirs; }
    [[nodiscard]] Side loser() const { return options.winner == Side::Ours ? Side::Theirs : Side::Ours; }
    void report(Change::Subject subject, std::string_view title, const std::vector<std::string>& clashes)
    {
        for (const std::string& clash : clashes)
            conflicts.push_back({.subject = subject, .description = fmt::format("{}: {}", title, clash)});
    }
};

struct MergedTileset {
    TilesetRef reference{};
    std::optional<Side> removedBy{}; ///< It goes unless the merged map needs it.
    bool changed = false;            ///< By the side that did not remove it.
};

/// Gives the three maps the gids of the tilesets that it returns.
[[nodiscard]] std::vector<MergedTileset> mergeTilesets(Merging& merging);
/// Gives `result`, whose layers are merged, its tilesets.
void settleTilesets(Merging& merging, const std::vector<MergedTileset>& tilesets, Map& result);

/// Hands out ids that none of the maps that it has covered uses.
struct FreshIds {
    int layer = 1;
    int object = 1;

    void cover(const Map& map);
};

/// Gives the base and theirs the ids of ours, and what both added under one id two. Returns how theirs changed.
[[nodiscard]] IdMatch alignIds(Merging& merging, FreshIds& fresh);
/// Carries a resize on one side over to the other maps, or else takes the loser's back as a conflict.
void alignBounds(Merging& merging);
/// Only one side's bytes can be kept, and with them its changes to what the model does not hold.
[[nodiscard]] Side chooseBytes(Merging& merging);

/// With their cells and objects.
[[nodiscard]] std::vector<Layer> mergeLayers(Merging& merging, const Grid& grid);

} // namespace sightline::diffing
