#pragma once

#include "core/base/text.h"

#include <functional>
#include <vector>

namespace sightline {

/// A Lua string literal that holds exactly these bytes, in Lua 5.1 and later.
[[nodiscard]] std::string luaString(std::string_view text);

/// Writes a Lua file that returns one table. A key is written as it is given, and an empty one makes a list's item.
class LuaWriter {
public:
    /// LuaJIT refuses a function with more than 65,536 tables and strings. With `splitsLists`, each part of a list is
    /// therefore made by a function of its own.
    explicit LuaWriter(bool splitsLists = false);

    /// `code` is a Lua expression.
    void expression(std::string_view key, std::string_view code);
    void text(std::string_view key, std::string_view value) { expression(key, luaString(value)); }
    void number(std::string_view key, double value) { expression(key, formatNumber(value)); }
    void flag(std::string_view key, bool value) { expression(key, value ? "true" : "false"); }
    /// A list of numbers with commas between them, and line ends between its rows.
    void rows(std::string_view key, std::string_view numbers);
    /// `fill` adds the table's entries.
    void table(std::string_view key, const std::function<void()>& fill) { enclose(key, "{", fill, "}"); }

    /// A list with a table for each item, which `fill` is given.
    template <typename Items, typename Fill>
    void tables(std::string_view key, const Items& items, const Fill& fill)
    {
        auto next = items.begin();
        list(key, items.size(), [&] { table({}, [&] { fill(*next++); }); });
    }
    /// Calls `addNext` that many times.
    void list(std::string_view key, std::size_t count, const std::function<void()>& addNext);

    /// Whether LuaJIT may refuse the file unless its lists are split.
    [[nodiscard]] bool isCrowded() const;
    [[nodiscard]] std::string finish() &&;

private:
    void begin(std::string_view key);
    void enclose(std::string_view key, std::string_view opening, const std::function<void()>& fill,
                 std::string_view closing);

    bool m_splitsLists;
    std::string m_text;
    std::size_t m_depth = 1;
    bool m_isTableEmpty = true;
    std::size_t m_constants = 0;
};

} // namespace sightline
