#include "core/io/read/read.h"

#include <charconv>

namespace sightline::io {
namespace {

/// Eight numbers, or in TMX before 1.5 one hexadecimal number with a digit for each, the top edge lowest.
std::optional<WangId> parseWangId(std::string_view text)
{
    WangId id{};
    if (text.starts_with("0x")) {
        std::uint32_t digits = 0;
        if (std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16).ec != std::errc{})
            return std::nullopt;
        for (std::size_t place = 0; place < id.size(); ++place)
            id[place] = static_cast<std::uint8_t>(digits >> (4 * place) & 15U);
        return id;
    }
    for (std::uint8_t& color : id) {
        const std::size_t end = std::min(text.find_first_of(",]"), text.size());
        int value = 0;
        if (!parseField(text.substr(0, end), value) || value < 0 || value > 255)
            return std::nullopt;
        color = static_cast<std::uint8_t>(value);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return id;
}

/// Returns how many it added.
std::size_t readWangColors(Reader& reader, Node node, const ListName& list, WangSet& set)
{
    const std::vector<Node> entries = reader.items(node, list);
    for (const Node entry : entries) {
        WangColor& color = set.colors.emplace_back();
        reader.read(entry, fields::wangColor, color);
        color.properties = readProperties(reader, entry);
    }
    return entries.size();
}

WangSet readWangSet(Reader& reader, Node node)
{
    WangSet set;
    reader.read(node, fields::wangSet, set);
    set.properties = readProperties(reader, node);
    readWangColors(reader, node, lists::wangColors, set);

    // Old sets counted edge and corner colours apart. Here the corner colours follow the edge colours in one list.
    const std::size_t edgeColors = readWangColors(reader, node, lists::oldEdgeColors, set);
    const std::size_t cornerColors = readWangColors(reader, node, lists::oldCornerColors, set);
    if (edgeColors + cornerColors > 0) {
        reader.source().dialect.oldWangSets = true;
        set.type = edgeColors == 0 ? WangType::Corner : cornerColors == 0 ? WangType::Edge : WangType::Mixed;
    }

    for (const Node entry : reader.items(node, lists::wangTiles)) {
        const Node stored = entry.field("wangid");
        reader.understandAll(stored);
        reader.passOver(entry, {"hflip", "vflip", "dflip"});
        const auto tileId = reader.integer(entry, "tileid");
        auto wangId = parseWangId(stored.kind() == NodeKind::Array ? stored.raw().substr(1) : stored.text());
        const bool flipped = std::ranges::any_of(std::array{"hflip", "vflip", "dflip"}, [&](const char* key) {
            bool value = false;
            return parseField(entry.field(key).text(), value) && value;
        });
        if (!tileId || !wangId || flipped) {
            reader.leaveAlone(entry);
            continue;
        }
        for (std::size_t corner = 1; corner < wangId->size(); corner += 2) {
            if ((*wangId)[corner] != 0)
                (*wangId)[corner] = static_cast<std::uint8_t>((*wangId)[corner] + edgeColors);
        }
        set.tiles.push_back({*tileId, *wangId});
    }
    return set;
}

} // namespace

std::vector<WangSet> readWangSets(Reader& reader, Node tileset)
{
    std::vector<WangSet> sets;
    for (const Node node : reader.items(tileset, lists::wangSets))
        sets.push_back(readWangSet(reader, node));
    return sets;
}

} // namespace sightline::io
