#include "core/game/path_mend.h"

#include "core/base/telling_words.h"
#include "core/base/text.h"
#include "core/model/references.h"
#include "core/platform/paths.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace sightline {

namespace fs = std::filesystem;

namespace {

std::string withWordReplaced(std::string text, const std::string& word, const std::string& replacement)
{
    const auto isBoundary = [&](std::size_t at) {
        return at >= text.size() || std::string_view(" \t\n,:;=|#()\"'").find(text[at]) != std::string_view::npos;
    };
    for (std::size_t at = text.find(word); at != std::string::npos; at = text.find(word, at)) {
        const bool isWhole = (at == 0 || isBoundary(at - 1)) && isBoundary(at + word.size());
        if (isWhole)
            text.replace(at, word.size(), replacement);
        at += isWhole ? replacement.size() : 1;
    }
    return text;
}

} // namespace

std::string changeLine(std::string_view before, std::string_view after)
{
    return fmt::format("{} → {}", before, after);
}

template <typename Owner>
std::vector<std::string> PathMend::applyTo(Owner& owner) const
{
    std::vector<std::string> lines;
    const fs::path folder = newHolder.parent_path();
    const auto mendPath = [&](const FileRef& file) -> std::optional<FileRef> {
        const bool isIt = file.path().filename() == from.filename() && isSamePlace(file.path(), from);
        if (!isIt && folder == holder.parent_path())
            return std::nullopt;
        const std::string text = isIt ? toUtf8(pathFrom(folder, to)) : file.textFrom(folder);
        if (text != file.text() && std::ranges::count(lines, changeLine(file.text(), text)) == 0)
            lines.push_back(changeLine(file.text(), text));
        // Saving spells the others anew.
        return isIt ? std::optional(FileRef(text, folder, to)) : std::nullopt;
    };
    const auto mendText = [&, name = toUtf8(from.filename())](const Property& property) -> std::optional<Property> {
        const auto* text = std::get_if<std::string>(&property.value);
        if (!mendsMentions || !text || text->find(name) == std::string::npos || mendedTexts.contains(*text) ||
            soundsLikeAsset(property.name))
            return std::nullopt;
        Property mended = property;
        mended.value = withWordReplaced(*text, name, toUtf8(to.filename()));
        if (mended == property)
            return std::nullopt;
        lines.push_back(property.name + ": " + changeLine(*text, valueText(mended.value)));
        return mended;
    };
    changeReferences(owner, *project, {.file = mendPath, .property = mendText, .folder = holder.parent_path()});
    return lines;
}

template std::vector<std::string> PathMend::applyTo(Map&) const;
template std::vector<std::string> PathMend::applyTo(Tileset&) const;
template std::vector<std::string> PathMend::applyTo(Template&) const;

} // namespace sightline
