#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace sightline {

/// The parts of a door, as they are written. A part that is not there is empty.
struct DoorText {
    enum Part : std::size_t { Map, Column, Row, X, Y, Arrival, ArrivalId, Count };

    std::array<std::string, Count> parts{};

    bool operator==(const DoorText&) const = default;
    [[nodiscard]] const std::string& operator[](Part part) const { return parts[part]; }
    [[nodiscard]] std::string& operator[](Part part) { return parts[part]; }
};

/// A text such as `teleport {map},{column},{row},*`, which takes the parts of a door out of one value. `*` stands for
/// any text. At the end it may be left out, together with the sign before it.
class DoorPattern {
public:
    explicit DoorPattern(std::string_view pattern);

    /// Whether it has a part, each only once, and no unknown word in braces.
    [[nodiscard]] bool isSound() const { return m_expression != nullptr; }
    [[nodiscard]] bool has(DoorText::Part part) const;
    /// Nothing if the value does not fit.
    [[nodiscard]] std::optional<DoorText> read(std::string_view value) const;
    /// `value` with those parts replaced that `text` has. If it does not fit, a new value is made from the pattern.
    [[nodiscard]] std::string write(std::string_view value, const DoorText& text) const;

private:
    /// Where each of `m_parts` lies in `value`.
    [[nodiscard]] std::optional<std::vector<std::string_view>> match(std::string_view value) const;

    std::vector<DoorText::Part> m_parts;
    std::vector<std::string> m_literals{1}; ///< What stands before each part, and after the last.
    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace sightline
