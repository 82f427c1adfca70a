#pragma once

#include "core/base/color.h"
#include "core/io/syntax/tree.h"

#include <optional>

namespace sightline::ldtk {

/// The farthest that anything may lie from the origin, and the longest side of a level, in pixels.
inline constexpr int farthestPixel = 1 << 24;

/// Ends the reading. `parseSource` turns it into a result.
struct Refusal {
    Problem problem{};
};

struct JsonFile {
    std::filesystem::path file{};
    io::Tree tree{};

    /// Throws `Refusal`.
    JsonFile(std::string bytes, std::filesystem::path path);
};

/// A value in a file, or the place where one is absent. Asking it for what it is not throws a `Refusal` with that
/// place. A fallback stands in for what is absent or null, and such a list or record is an empty one.
class JsonValue {
public:
    explicit JsonValue(const JsonFile& file) : m_file(&file), m_node(file.tree.root()), m_place(m_node) {}

    explicit operator bool() const { return m_node.kind() != io::NodeKind::Null; }
    [[nodiscard]] io::NodeKind kind() const { return m_node.kind(); }
    /// `key` must outlive the result.
    [[nodiscard]] JsonValue operator[](std::string_view key) const;
    [[nodiscard]] JsonValue item(std::size_t index) const;
    template <typename Visit>
    void forEach(Visit visit) const
    {
        requireList();
        for (const io::Node each : m_node)
            visit(JsonValue(*this, each, m_key));
    }
    /// What `read` makes of each item.
    template <typename Read>
    [[nodiscard]] auto list(Read read) const
    {
        std::vector<decltype(read(*this))> items;
        forEach([&](const JsonValue& each) { items.push_back(read(each)); });
        return items;
    }

    [[nodiscard]] std::int64_t wideInteger() const;
    [[nodiscard]] int integer(int least, int most, std::optional<int> fallback = {}) const;
    [[nodiscard]] int uid() const;
    [[nodiscard]] std::optional<int> optionalUid() const { return *this ? std::optional(uid()) : std::nullopt; }
    [[nodiscard]] int pixel(std::optional<int> fallback = {}) const
    {
        return integer(-farthestPixel, farthestPixel, fallback);
    }
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double least, double most, std::optional<double> fallback = {}) const;
    [[nodiscard]] bool truth(bool fallback = false) const;
    [[nodiscard]] std::string text() const;
    /// A text that is more than white space.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string textOrBlank() const { return *this ? text() : std::string(); }
    [[nodiscard]] std::optional<Color> color() const;

    [[noreturn]] void refuse(std::string cause) const;

private:
    JsonValue(const JsonValue& parent, io::Node node, std::string_view key)
        : m_file(parent.m_file), m_node(node), m_place(node ? node : parent.m_place), m_key(key)
    {}
    void requireList() const;
    /// Refuses with `cause`, or if there is no value, for that.
    [[noreturn]] void refuseValue(std::string cause) const;

    const JsonFile* m_file;
    io::Node m_node;
    io::Node m_place;       ///< The value, or else the nearest that is round it.
    std::string_view m_key; ///< Its own, or that of the list that it is in.
};

} // namespace sightline::ldtk
