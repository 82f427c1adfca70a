#pragma once

#include "core/base/units.h"

#include <algorithm>
#include <vector>

namespace sightline {

/// What the badges and labels of one frame have taken of the screen, so that no label covers any other of them.
class ScreenRoom {
public:
    struct Claim {
        Rect box{};
        bool isLabel = false;
    };

    /// A badge stands where it must, so all badges come before the first label.
    void addBadge(const Rect& box) { m_claims.push_back({box, false}); }
    /// Takes the room for a label if it is free, and returns whether it was.
    bool claim(const Rect& box)
    {
        if (!isFree(box))
            return false;
        m_claims.push_back({box, true});
        return true;
    }
    [[nodiscard]] bool isFree(const Rect& box) const
    {
        return std::ranges::none_of(m_claims, [&](const Claim& other) { return other.box.intersects(box); });
    }
    [[nodiscard]] const std::vector<Claim>& claims() const { return m_claims; }

private:
    std::vector<Claim> m_claims;
};

} // namespace sightline
