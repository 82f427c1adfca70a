#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace sightline {

/// Every sentence that `core` says to the user. They are English until a translator is installed.
///
/// `lupdate` finds them by the qualified names below, so the text must be a literal in the call; a `//:` comment before
/// it is a note to the translator. A translation may reorder the arguments as `{1}` and `{0}`.
class Words {
public:
    /// Translates, then formats.
    template <typename... Args>
    [[nodiscard]] static std::string tr(fmt::format_string<Args...> text, Args&&... args)
    {
        static_assert(!(std::is_array_v<std::remove_reference_t<Args>> || ...),
                      "A literal belongs in the message: lupdate would take it for a disambiguation.");
        return format({.text = view(text)}, view(text), fmt::make_format_args(args...));
    }

    /// The same in the form that suits `count`, which is the first argument of both texts.
    template <typename Count, typename... Args>
    [[nodiscard]] static std::string trCount(fmt::format_string<Count, Args...> one,
                                             fmt::format_string<Count, Args...> many, Count count, Args&&... args)
    {
        return format({view(one), view(many), static_cast<std::int64_t>(count)}, view(count == 1 ? one : many),
                      fmt::make_format_args(count, args...));
    }

    /// Only marks a text, for a table. `lookUp` translates it later, and does not format it.
    [[nodiscard]] static constexpr const char* trLater(const char* text) { return text; }
    [[nodiscard]] static std::string lookUp(std::string_view marked);

    struct Message {
        std::string_view text{};
        std::string_view plural{}; ///< Empty unless the message counts.
        std::int64_t count = 0;
    };
    /// Is called on any thread. Gives nothing for a message that it does not know.
    using Translator = std::optional<std::string> (*)(const Message&);
    /// Null brings English back.
    static void install(Translator translator);

    /// While one lives its thread speaks English, for text that is compared rather than shown.
    class InEnglish {
    public:
        InEnglish();
        ~InEnglish();
        InEnglish(const InEnglish&) = delete;
        InEnglish& operator=(const InEnglish&) = delete;
    };

private:
    template <typename Format>
    static std::string_view view(const Format& format)
    {
#if FMT_VERSION >= 100000
        const fmt::string_view text = format.get();
#else
        const fmt::string_view text = format;
#endif
        return {text.data(), text.size()};
    }
    static std::string format(const Message& message, std::string_view english, fmt::format_args args);
};

} // namespace sightline
