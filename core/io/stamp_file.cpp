#include "core/io/stamp_file.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/json_text.h"
#include "core/io/syntax/tree.h"

#include <nlohmann/json.hpp>

namespace fs = std::filesystem;

namespace sightline {
namespace {

using StampJson = nlohmann::ordered_json;

/// The bytes of `node`, after enough space that each keeps its line and its column.
std::string aloneInItsPlace(std::string_view text, io::Node node)
{
    const std::string_view before = text.substr(0, node.span().begin);
    std::string alone(static_cast<std::size_t>(std::ranges::count(before, '\n')), '\n');
    for (const char byte : before.substr(std::max(before.rfind('\n') + 1, io::byteOrderMarkSize(text)))) {
        if ((static_cast<unsigned char>(byte) & 0xc0) != 0x80)
            alone += ' ';
    }
    return alone.append(node.raw());
}

Status checkFitToPaint(const Loaded<Map>& loaded, const LoadOptions& options)
{
    for (const TilesetRef& used : loaded.value.tilesets) {
        if (used.missing && options.followReferences)
            return failure(Words::tr("its tileset \"{}\" is missing or broken; the path counts from the stamp's folder",
                                     used.file.text()));
    }
    Status whole;
    loaded.value.forEachLayer([&](const Layer& layer) {
        if (const auto* tiles = layer.as<TileLayer>(); tiles && tiles->damaged) {
            const auto cause = std::ranges::find(loaded.warnings, layer.id, &Problem::layer);
            whole = cause != loaded.warnings.end()
                        ? failure(*cause)
                        : failure(Words::tr("the tiles of its layer \"{}\" cannot be read", layer.name));
        }
    });
    return whole;
}

Result<StampFile::Variation> readVariation(std::string_view text, io::Node node, const fs::path& file,
                                           const LoadOptions& options)
{
    const io::Node map = node.isRecord() ? node.field("map") : io::Node();
    if (!map.isRecord())
        return io::failureAt(text, node.start(), Words::tr("this variation of the stamp has no \"map\""));
    const io::Node stated = node.field("probability");
    const std::optional<double> probability = stated ? parseNumber(stated.text()) : 1;
    if (!probability || !std::isfinite(*probability) || *probability < 0)
        return io::failureAt(text, stated.start(), Words::tr("a probability must be a number, and 0 or more"));
    return parseMap(aloneInItsPlace(text, map), file, options).and_then([&](Loaded<Map> loaded) {
        return checkFitToPaint(loaded, options).map([&] {
            return StampFile::Variation{std::move(loaded.value), *probability};
        });
    });
}

Result<StampFile> readStamp(std::string_view text, const io::Tree& tree, const fs::path& file,
                            const LoadOptions& options)
{
    const io::Node variations = tree.root().isRecord() ? tree.root().field("variations") : io::Node();
    if (variations.kind() != io::NodeKind::Array)
        return failure(Words::tr("this is not a Tiled stamp: it has no list of \"variations\""));
    StampFile stamp{std::string(tree.root().field("name").text())};
    for (const io::Node node : variations) {
        Result<StampFile::Variation> variation = readVariation(text, node, file, options);
        if (!variation)
            return failure(variation.error());
        stamp.variations.push_back(std::move(*variation));
    }
    if (stamp.variations.empty())
        return io::failureAt(text, variations.start(), Words::tr("the stamp has no variation"));
    return stamp;
}

Result<StampJson> jsonOfVariation(const StampFile::Variation& variation, const fs::path& file)
{
    // The suffix decides the format.
    return mapText(variation.map, fs::path(file) += ".tmj").map([&](const std::string& text) {
        return StampJson{{"map", StampJson::parse(text, nullptr, false)}, {"probability", variation.probability}};
    });
}

std::string stampJsonText(const StampJson& stamp)
{
    return stamp.dump(-1, ' ', false, StampJson::error_handler_t::replace) + '\n';
}

/// `change` is given a record whose `variations` is a list of records.
Result<std::string> changedStamp(std::string_view text, const fs::path& file,
                                 const std::function<Status(StampJson&)>& change)
{
    return parseStamp(text, file, {.followReferences = false}).and_then([&](const StampFile&) -> Result<std::string> {
        StampJson stamp = StampJson::parse(text, nullptr, false);
        if (!stamp.is_object() || !stamp["variations"].is_array() ||
            !std::ranges::all_of(stamp["variations"], &StampJson::is_object))
            return failure(Words::tr("the stamp is not strict JSON, so it cannot be changed"), file);
        return change(stamp).and_then([&] { return patchJson(text, stampJsonText(stamp), file); });
    });
}

Status checkHasVariation(const StampJson& stamp, std::size_t index, const fs::path& file)
{
    if (index < stamp["variations"].size())
        return {};
    return failure(Words::tr("the stamp no longer has that variation"), file);
}

} // namespace

Result<StampFile> parseStamp(std::string_view text, const fs::path& file, const LoadOptions& options)
{
    const io::Span whole{static_cast<std::uint32_t>(io::byteOrderMarkSize(text)),
                         static_cast<std::uint32_t>(text.size())};
    return io::checkEncoding(text)
        .and_then([&] { return io::parseJson(std::string(text), whole); })
        .and_then([&](const io::Tree& tree) { return readStamp(text, tree, file, options); })
        .map_error([&](Problem problem) {
            problem.severity = Severity::Error;
            problem.file = file;
            return problem;
        });
}

Result<std::string> stampText(const StampFile& stamp, const fs::path& file)
{
    StampJson json{{"name", stamp.name}, {"variations", StampJson::array()}};
    for (const StampFile::Variation& variation : stamp.variations) {
        Result<StampJson> added = jsonOfVariation(variation, file);
        if (!added)
            return failure(added.error());
        json["variations"].push_back(std::move(*added));
    }
    return stampJsonText(json);
}

Result<std::string> movedStampText(std::string_view text, const fs::path& from, const fs::path& to)
{
    return parseStamp(text, from).and_then([&](const StampFile& stamp) {
        return changedStamp(text, from, [&](StampJson& json) {
            Status done;
            for (std::size_t index = 0; done && index < stamp.variations.size(); ++index) {
                done = jsonOfVariation(stamp.variations[index], to).map([&](StampJson moved) {
                    json["variations"][index]["map"] = std::move(moved["map"]);
                });
            }
            return done;
        });
    });
}

Result<std::string> withStampName(std::string_view text, const fs::path& file, const std::string& name)
{
    return changedStamp(text, file, [&](StampJson& stamp) {
        stamp["name"] = name;
        return Status{};
    });
}

Result<std::string> withVariation(std::string_view text, const fs::path& file, const StampFile::Variation& variation)
{
    return changedStamp(text, file, [&](StampJson& stamp) {
        return jsonOfVariation(variation, file).map([&](StampJson added) {
            stamp["variations"].push_back(std::move(added));
        });
    });
}

Result<std::string> withoutVariation(std::string_view text, const fs::path& file, std::size_t index)
{
    return changedStamp(text, file, [&](StampJson& stamp) -> Status {
        if (stamp["variations"].size() == 1)
            return failure(Words::tr("that is the stamp's only variation; delete the stamp instead"), file);
        return checkHasVariation(stamp, index, file).map([&] { stamp["variations"].erase(index); });
    });
}

Result<std::string> withProbability(std::string_view text, const fs::path& file, std::size_t index, double probability)
{
    return changedStamp(text, file, [&](StampJson& stamp) {
        return checkHasVariation(stamp, index, file).map([&] {
            stamp["variations"][index]["probability"] = probability;
        });
    });
}

} // namespace sightline
