#include "core/recovery/recovery_file.h"

#include "core/base/jobs.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/loaded_text.h"
#include "core/io/project_text.h"
#include "core/io/settings_file.h"
#include "core/io/tiled/compression.h"
#include "core/model/names.h"
#include "core/model/references.h"
#include "core/model/typed_properties.h"

#include <charconv>
#include <libdeflate.h>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>
#include <utility>

namespace fs = std::filesystem;

namespace sightline {
namespace {

using Cbor = nlohmann::json;

constexpr std::string_view recoveryMagic = "sightline-recovery ";
constexpr std::string_view recoveryVersion = "1\n";
/// A record's length and checksum, each as 8 hexadecimal digits.
constexpr std::size_t frameSize = 16;

/// Thrown while a record is made or read.
struct RecordFailure {
    Problem problem;
};

template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw RecordFailure{result.error()};
    return std::move(*result);
}

std::string frameOf(std::string_view payload)
{
    return fmt::format("{:08x}{:08x}", payload.size(), libdeflate_crc32(0, payload.data(), payload.size()));
}

std::string framed(const Cbor& record)
{
    std::string payload;
    Cbor::to_cbor(record, payload);
    return frameOf(payload) + payload;
}

/// Takes the first record off `bytes`, if it is whole.
std::optional<Cbor> takeRecord(std::string_view& bytes)
{
    std::size_t size = 0;
    if (bytes.size() < frameSize)
        return std::nullopt;
    std::from_chars(bytes.data(), bytes.data() + frameSize / 2, size, 16);
    const std::string_view payload = bytes.substr(frameSize, size);
    if (!bytes.starts_with(frameOf(payload)) || payload.empty())
        return std::nullopt;
    bytes.remove_prefix(frameSize + size);
    return Cbor::from_cbor(payload);
}

template <typename Bytes>
Cbor packedBlob(const Bytes& bytes)
{
    const std::string packed = io::pack(std::as_bytes(std::span(bytes)), LayerFormat::Zstd, 1);
    return Cbor::binary({packed.begin(), packed.end()});
}

template <typename Bytes>
Bytes unpackedBlob(const Cbor& blob)
{
    const std::string packed(blob.get_binary().begin(), blob.get_binary().end());
    const auto size = std::min<std::uint64_t>(io::unpackedSizeBound(packed, LayerFormat::Zstd), 2 * limits::fileBytes);
    constexpr std::size_t unit = sizeof(typename Bytes::value_type);
    Bytes bytes;
    bytes.resize(size / unit);
    const io::Unpacked unpacked = io::unpack(packed, LayerFormat::Zstd, std::as_writable_bytes(std::span(bytes)));
    if (unpacked.outcome != io::Unpacked::Outcome::Done)
        throw RecordFailure{{.message = Words::tr("its compressed data is damaged")}};
    bytes.resize(unpacked.bytes / unit);
    return bytes;
}

/// The name under which a patch's texts are written and read. Only its folder matters, to their references.
fs::path standIn(const RecoveryHead& head, const char* name)
{
    // On Windows `/` is the root of the current drive, which may be another one at the next start.
    const char* const root = fs::path::preferred_separator == '/' ? "/" : "C:/";
    return (head.file.empty() ? normalPath(root) : head.file.parent_path()) / name;
}

Cbor encodeCells(const Layer& layer, const TileLayer& tiles, const ChunksByLayer& chunks)
{
    Cbor corners = Cbor::array();
    std::vector<Chunk> cells;
    if (const auto listed = chunks.find(layer.id); listed != chunks.end()) {
        cells.reserve(listed->second.size());
        for (const CellPos corner : listed->second) {
            corners.insert(corners.end(), {Cbor(corner.x), Cbor(corner.y)});
            const Chunk* chunk = tiles.cells.chunkAt(corner);
            cells.push_back(chunk ? *chunk : Chunk{});
        }
    }
    Cbor entry{{"area", {tiles.area.x, tiles.area.y, tiles.area.width, tiles.area.height}},
               {"format", nameOf(tiles.format)},
               {"damaged", tiles.damaged}};
    if (!cells.empty())
        entry.update({{"chunks", std::move(corners)}, {"cells", packedBlob(cells)}});
    return entry;
}

TileLayer decodeCells(const Cbor& entry, std::vector<CellPos>& listed)
{
    const auto area = entry.at("area").get<std::array<int, 4>>();
    TileLayer tiles{.area = {area[0], area[1], area[2], area[3]},
                    .format = parseName<LayerFormat>(entry.at("format").get<std::string>()).value_or(LayerFormat::Csv),
                    .damaged = entry.at("damaged")};
    if (entry.contains("cells")) {
        const Cbor& corners = entry.at("chunks");
        for (const Chunk& chunk : unpackedBlob<std::vector<Chunk>>(entry.at("cells"))) {
            listed.push_back({corners.at(2 * listed.size()), corners.at(2 * listed.size() + 1)});
            tiles.cells.setChunk(listed.back(), chunk);
        }
    }
    return tiles;
}

/// Notes what a map's text cannot say: which paths have no folder yet, and whether the types of members are guesses.
/// Members from the map's own folder are left without their declared types, to stay equal to those in its file.
Cbor takeNotesOnReferences(Map& map, const fs::path& folder)
{
    std::set<std::string> unplaced;
    bool hasGuesses = false;
    const auto noteFile = [&](const FileRef& file) {
        if (file.isUnplaced())
            unplaced.insert(file.text());
        return std::optional<FileRef>();
    };
    const auto noteMember = [&](const Property& member) -> std::optional<Property> {
        if (!member.origin || !member.origin->isTypeGuessed || member.origin->folder != folder)
            return std::nullopt;
        hasGuesses = true;
        return Property{member.name, member.type, member.value, member.customType};
    };
    changeReferences(map, {}, {.file = noteFile, .property = noteMember});
    return unplaced.empty() && !hasGuesses ? Cbor() : Cbor{{"unplaced", unplaced}, {"guesses", hasGuesses}};
}

void applyNotesOnReferences(Map& map, const Cbor& notes)
{
    const auto unplaced = notes.at("unplaced").get<std::set<std::string>>();
    const bool hasGuesses = notes.at("guesses");
    const auto restoreFile = [&](const FileRef& file) {
        return !file.isFound() && unplaced.contains(file.text()) ? std::optional(FileRef::unplaced(file.text()))
                                                                 : std::nullopt;
    };
    std::shared_ptr<const MemberOrigin> guessed;
    const auto restoreMember = [&](const Property& member) -> std::optional<Property> {
        if (!hasGuesses || !member.origin)
            return std::nullopt;
        guessed = guessed ? guessed : std::make_shared<MemberOrigin>(MemberOrigin{member.origin->folder, true});
        return Property{member.name, member.type, member.value, member.customType, guessed};
    };
    changeReferences(map, {}, {.file = restoreFile, .property = restoreMember});
}

/// The map goes through the ordinary writer, but for its cells and for what only memory knows.
Cbor encodePatch(const MapPatch& patch, const RecoveryHead& head)
{
    Map map = patch.parts;
    map.source = {};
    const bool infinite = std::exchange(map.grid.infinite, true);
    Cbor layers = Cbor::array();
    Cbor storedIds = Cbor::array();
    map.editEachLayer([&](Layer& layer) {
        Cbor& entry = layers.emplace_back(Cbor::object());
        if (auto* tiles = layer.as<TileLayer>())
            entry = encodeCells(layer, std::exchange(*tiles, {}), patch.chunks);
        if (const auto stored = std::exchange(layer.storedId, std::nullopt))
            entry["storedId"] = number(*stored);
    });
    map.editObjects(patch.objects, [&](Object& object) {
        const auto stored = std::exchange(object.storedId, std::nullopt);
        storedIds.push_back(stored ? Cbor(number(*stored)) : Cbor());
    });
    Cbor notes = takeNotesOnReferences(map, standIn(head, "patch").parent_path());
    // TMX holds more, but for control characters.
    auto text = mapText(map, standIn(head, "patch.tmx"));
    Cbor record{{"map", packedBlob(orThrow(text ? std::move(text) : mapText(map, standIn(head, "patch.tmj"))))},
                {"infinite", infinite},
                {"layers", std::move(layers)},
                {"objects", patch.objects},
                {"storedIds", std::move(storedIds)},
                {"places", patch.places}};
    if (!notes.is_null())
        record["references"] = std::move(notes);
    if (patch.hasTilesets)
        record["tilesets"] = Cbor::array();
    for (const std::size_t index : patch.heldTilesets) {
        const TilesetRef& reference = map.tilesets[index];
        Cbor& held = record["tilesets"].emplace_back(Cbor::object());
        held["index"] = index;
        held["text"] = packedBlob(orThrow(tilesetText(*reference.tileset, reference.file.path())));
        if (const std::string_view loaded = loadedBytes(*reference.tileset); !loaded.empty())
            held["loaded"] = packedBlob(loaded);
    }
    if (patch.project)
        record["project"] = packedBlob(
            orThrow(io::updatedProjectText({}, standIn(head, "patch.tiled-project"), *patch.project, {}, true)));
    if (patch.settings)
        record["settings"] = settingsText(*patch.settings, standIn(head, "patch"), standIn(head, "sightline.json"));
    return record;
}

Project decodeProject(const Cbor& blob, const fs::path& file)
{
    Project project = orThrow(io::parseProject(unpackedBlob<std::string>(blob), file)).project;
    for (CustomClass& type : project.classes)
        type.members = withDeclaredTypes(type.members, project, file.parent_path());
    return project;
}

MapPatch decodePatch(const Cbor& record, const RecoveryHead& head, const LoadOptions& options)
{
    MapPatch patch{
        .parts = orThrow(parseMap(unpackedBlob<std::string>(record.at("map")), standIn(head, "patch"), options)).value,
        .hasTilesets = record.contains("tilesets"),
        .objects = record.at("objects").get<ObjectIds>(),
        .places = record.at("places").get<std::vector<std::size_t>>()};
    Map& map = patch.parts;
    map.source = {};
    map.grid.infinite = record.at("infinite");
    if (record.contains("references"))
        applyNotesOnReferences(map, record.at("references"));
    std::size_t next = 0;
    map.editEachLayer([&](Layer& layer) {
        const Cbor& entry = record.at("layers").at(next++);
        layer.origin = {};
        if (entry.contains("storedId"))
            layer.storedId = entry.at("storedId").get<LayerId>();
        if (auto* tiles = layer.as<TileLayer>())
            *tiles = decodeCells(entry, patch.chunks[layer.id]);
    });
    next = 0;
    map.editObjects(patch.objects, [&](Object& object) {
        object.origin = {};
        if (const Cbor& stored = record.at("storedIds").at(next++); !stored.is_null())
            object.storedId = stored.get<ObjectId>();
    });
    if (patch.places.size() != map.objectCount())
        throw RecordFailure{{.message = Words::tr("its objects lack their places")}};
    for (const Cbor& held : record.value("tilesets", Cbor::array())) {
        TilesetRef& reference = map.tilesets.at(patch.heldTilesets.emplace_back(held.at("index")));
        const auto parsed = [&](const char* key) {
            return orThrow(parseTileset(unpackedBlob<std::string>(held.at(key)), reference.file.path(), options)).value;
        };
        reference.tileset = parsed("text");
        reference.tileset.edit().source = held.contains("loaded") ? parsed("loaded").source : SourceHandle();
        reference.missing = false;
    }
    if (record.contains("project"))
        patch.project = decodeProject(record.at("project"), standIn(head, "patch.tiled-project"));
    if (record.contains("settings"))
        patch.settings = orThrow(parseSettings(record.at("settings").get<std::string>(), standIn(head, "patch"),
                                               standIn(head, "sightline.json")))
                             .value;
    return patch;
}

/// Each id as its distance from the one before, which packs to almost nothing.
Cbor encodeIds(std::vector<int> ids)
{
    std::adjacent_difference(ids.begin(), ids.end(), ids.begin());
    return ids.empty() ? Cbor() : packedBlob(ids);
}

std::vector<int> decodeIds(const Cbor& blob)
{
    auto ids = blob.is_null() ? std::vector<int>() : unpackedBlob<std::vector<int>>(blob);
    std::partial_sum(ids.begin(), ids.end(), ids.begin());
    return ids;
}

} // namespace

std::string recoveryStart(const RecoveryHead& head)
{
    return fmt::format("{}{}{}", recoveryMagic, recoveryVersion,
                       framed({{"file", toUtf8(head.file)},
                               {"size", head.stamp.size},
                               {"modified", head.stamp.modified},
                               {"inode", head.stamp.inode},
                               {"layerIds", encodeIds(head.layerIds)},
                               {"objectIds", encodeIds(head.objectIds)}}));
}

Result<std::string> recoveryRecord(const RecoveryStep& step, const RecoveryHead& head)
{
    try {
        std::array<Cbor, 2> patches;
        parallelFor(step.saved ? 2 : 1,
                    [&](std::size_t at) { patches[at] = encodePatch(at == 0 ? step.now : step.saved.value(), head); });
        Cbor record = Cbor::object();
        record["now"] = std::move(patches[0]);
        if (step.saved)
            record["saved"] = std::move(patches[1]);
        return framed(record);
    } catch (const RecordFailure& error) {
        return failure(error.problem.message);
    }
}

Result<UnsavedWork> loadRecoveryFile(const fs::path& file, const LoadOptions& options)
{
    const auto contents = readFile(file);
    if (!contents)
        return failure(contents.error());
    std::string_view bytes = *contents;
    if (!bytes.starts_with(recoveryMagic))
        return failure(Words::tr("this is not a recovery file"), file);
    if (!bytes.substr(recoveryMagic.size()).starts_with(recoveryVersion))
        return failure(Words::tr("another version of Sightline wrote this recovery file; restore it with that one"),
                       file);
    bytes.remove_prefix(recoveryMagic.size() + recoveryVersion.size());

    UnsavedWork work;
    std::string cause = Words::tr("it holds no whole record");
    try {
        if (const auto head = takeRecord(bytes)) {
            work.head = {pathFromUtf8(head->at("file").get<std::string>()),
                         {head->at("size"), head->at("modified"), head->at("inode")},
                         decodeIds(head->at("layerIds")),
                         decodeIds(head->at("objectIds"))};
        }
        while (const auto record = takeRecord(bytes)) {
            RecoveryStep step{.now = decodePatch(record->at("now"), work.head, options)};
            if (record->contains("saved"))
                step.saved = decodePatch(record->at("saved"), work.head, options);
            work.steps.push_back(std::move(step));
        }
    } catch (const RecordFailure& error) {
        cause = error.problem.message;
    } catch (const std::exception& error) {
        cause = error.what();
    }
    if (work.steps.empty())
        return failure(Words::tr("the recovery file is damaged: {}", cause), file);
    return work;
}

} // namespace sightline
