#include "core/io/json_text.h"

#include "core/base/text.h"
#include "core/io/syntax/draft.h"
#include "core/platform/paths.h"
#include "sightline/property.h"

#include <nlohmann/json.hpp>

namespace sightline {
namespace {

using io::Draft;

Result<io::Tree> parseJsonFile(std::string_view text, const std::filesystem::path& file)
{
    const io::Span whole{static_cast<std::uint32_t>(io::byteOrderMarkSize(text)),
                         static_cast<std::uint32_t>(text.size())};
    return io::checkEncoding(text)
        .and_then([&] { return io::parseJson(std::string(text), whole, false); })
        .map_error([&](Problem problem) {
            problem.file = file;
            return problem;
        });
}

/// Numbers get one spelling, so that `1.0` and `1` do not count as a change.
Draft draftOfJson(io::Node node)
{
    Draft draft{.kind = Draft::Kind::Bare, .key = std::string(node.key())};
    if (node.isRecord() || node.kind() == io::NodeKind::Array) {
        draft.kind = node.isRecord() ? Draft::Kind::Record : Draft::Kind::List;
        const io::Node known = node.field("id") ? node.field("id") : node.field("name");
        draft.value =
            known && known.kind() == io::NodeKind::Number ? draftOfJson(known).value : std::string(known.text());
        for (const io::Node child : node)
            draft.add(draftOfJson(child));
    } else if (node.kind() == io::NodeKind::String) {
        draft.kind = Draft::Kind::String;
        draft.value = node.text();
    } else if (const auto whole = parseInteger(node.raw())) {
        draft.value = std::to_string(*whole);
    } else if (const auto real = parseNumber(node.raw())) {
        draft.value = formatNumber(*real);
    } else {
        draft.value = node.raw();
    }
    return draft;
}

} // namespace

Status checkJson(std::string_view text, const std::filesystem::path& file)
{
    return parseJsonFile(text, file).map([](const io::Tree&) {});
}

Result<std::string> patchJson(std::string_view original, std::string_view updated, const std::filesystem::path& file)
{
    const auto before = parseJsonFile(original, file);
    const auto after = parseJsonFile(updated, file);
    if (!before || !after)
        return failure(before ? after.error() : before.error());
    auto splices = io::patchJsonTree(*before, draftOfJson(before->root()), draftOfJson(after->root()), {});
    return io::joined(io::splicedPieces(*before, {0, static_cast<std::uint32_t>(original.size())}, splices));
}

Result<std::string> withMovedFile(const std::string& text, const std::filesystem::path& file,
                                  const std::filesystem::path& from, const std::filesystem::path& to)
{
    using Value = nlohmann::ordered_json;
    const auto mend = [&, folder = file.parent_path()](int, Value::parse_event_t event, Value& value) {
        if (event == Value::parse_event_t::object_end && value.value("type", Value()) == "file" &&
            value.value("value", Value()).is_string() &&
            isSamePlace(FileRef(value["value"].get<std::string>(), folder).path(), from))
            value["value"] = toUtf8(pathFrom(folder, to));
        return true;
    };
    return checkJson(text, file).and_then([&] {
        return patchJson(text, Value::parse(text, mend, false).dump(-1, ' ', false, Value::error_handler_t::replace),
                         file);
    });
}

} // namespace sightline
