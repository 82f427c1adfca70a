#include "core/base/words.h"

#include <atomic>

namespace sightline {
namespace {

std::atomic<Words::Translator> installedTranslator = nullptr;
thread_local int englishScopes = 0;

std::optional<std::string> translationOf(const Words::Message& message)
{
    const Words::Translator translator = installedTranslator;
    return translator && englishScopes == 0 && !message.text.empty() ? translator(message) : std::nullopt;
}

} // namespace

std::string Words::lookUp(std::string_view marked)
{
    return translationOf({.text = marked}).value_or(std::string(marked));
}

void Words::install(Translator translator)
{
    installedTranslator = translator;
}

Words::InEnglish::InEnglish()
{
    ++englishScopes;
}

Words::InEnglish::~InEnglish()
{
    --englishScopes;
}

std::string Words::format(const Message& message, std::string_view english, fmt::format_args args)
{
    const std::optional<std::string> translation = translationOf(message);
    try {
        return fmt::vformat(translation ? std::string_view(*translation) : english, args);
    } catch (const fmt::format_error&) { // The compiler has checked only the English.
        return fmt::vformat(english, args);
    }
}

} // namespace sightline
