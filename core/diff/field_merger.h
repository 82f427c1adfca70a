#pragma once

#include "core/base/words.h"
#include "core/diff/fields.h"
#include "core/diff/referee.h"

namespace sightline::diffing {

/// Whichever differs from the base, and ours if both do.
template <typename T>
[[nodiscard]] const T& changedOne(const T& base, const T& ours, const T& theirs)
{
    return ours == base ? theirs : ours;
}

/// Whether the terrains of one side give other meanings to the numbers with which the other marked its tiles.
[[nodiscard]] bool marksWouldShift(const WangSet& base, const WangSet& ours, const WangSet& theirs);

/// Merges the values of one subject field by field. Each function leaves the result in `ours`.
class FieldMerger {
public:
    /// Makes a conflict that names the subject, and then says `words`.
    using About = std::function<Change(std::string_view words)>;

    FieldMerger(Referee& referee, About about) : m_referee(referee), m_about(std::move(about)) {}

    template <typename T>
    void merge(const T& base, T& ours, const T& theirs, const std::string& label = {}) const
    {
        if (alike(base, theirs) || alike(ours, theirs))
            return;
        if constexpr (HasFields<T>) {
            if constexpr (std::is_same_v<T, WangSet>) {
                if (marksWouldShift(base, ours, theirs))
                    return choose(ours, theirs, label);
            } else if constexpr (std::is_same_v<T, EditorSettings>) {
                return mergeEditorSettings(base, ours, theirs, label);
            }
            forEachField<T>([&](const char* name, auto member) {
                merge(base.*member, ours.*member, theirs.*member, fieldLabel(label, name));
            });
        } else if (alike(base, ours)) {
            ours = theirs;
        } else if constexpr (OneOf<T, Shared<Text>, SharedProperties>) {
            merge(*base, ours.edit(), *theirs, label);
        } else if constexpr (KeyedList<T>) {
            ours = mergedList(base, ours, theirs, label);
        } else {
            if constexpr (std::is_same_v<T, Property>) {
                if (membersOf(base) && membersOf(ours) && membersOf(theirs) && ours.customType == theirs.customType)
                    return merge(*membersOf(base), std::get<Properties>(ours.value), *membersOf(theirs),
                                 Words::tr("{} member", label));
            } else if constexpr (OneOf<T, Point, Size>) {
                if (mergeAxes(base, ours, theirs))
                    return;
            }
            choose(ours, theirs, label);
        }
    }

    [[nodiscard]] Side settle(std::string_view words) const { return m_referee.settle(m_about(words)); }

private:
    template <typename T>
    void choose(T& ours, const T& theirs, const std::string& label) const
    {
        if (settle(m_referee.disagreement(label, spell(ours), spell(theirs))) == Side::Theirs)
            ours = theirs;
    }

    /// An export's target and its format go together.
    void mergeEditorSettings(const EditorSettings& base, EditorSettings& ours, const EditorSettings& theirs,
                             const std::string& label) const;

    /// Both axes or neither: half of one move and half of another is a place that nobody chose.
    template <typename Pair>
    static bool mergeAxes(const Pair& base, Pair& ours, const Pair& theirs)
    {
        const auto [base1, base2] = base;
        const auto [ours1, ours2] = ours;
        const auto [theirs1, theirs2] = theirs;
        const auto agree = [](double was, double a, double b) { return a == was || b == was || a == b; };
        if (!agree(base1, ours1, theirs1) || !agree(base2, ours2, theirs2))
            return false;
        ours = {changedOne(base1, ours1, theirs1), changedOne(base2, ours2, theirs2)};
        return true;
    }

    template <typename Item>
    std::vector<Item> mergedList(const std::vector<Item>& base, const std::vector<Item>& ours,
                                 const std::vector<Item>& theirs, const std::string& label) const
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
                Item& merged = result.emplace_back(*mine);
                if (old || !std::is_same_v<Item, Property>)
                    merge(old ? *old : Item(), merged, *other, name);
                else if (!alike(*mine, *other))
                    choose(merged, *other, name);
            } else if (!old) {
                result.push_back(*any);
            } else if (!alike(*old, *any)) {
                const Side deleter = mine ? Side::Theirs : Side::Ours;
                if (settle(Words::tr("{} was deleted in {} but changed in {}", name, m_referee.nameOf(deleter),
                                     m_referee.nameOf(opposite(deleter)))) != deleter)
                    result.push_back(*any);
            }
        }
        const auto key = [](const Item& item) { return keyOf(item); };
        if (std::ranges::is_sorted(ours, {}, key) && std::ranges::is_sorted(theirs, {}, key))
            std::ranges::stable_sort(result, {}, key);
        return result;
    }

    Referee& m_referee;
    About m_about;
};

} // namespace sightline::diffing
