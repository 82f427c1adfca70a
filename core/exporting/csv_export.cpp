#include "core/exporting/csv_export.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "core/exporting/export_files.h"
#include "core/exporting/standalone_map.h"
#include "core/model/resolve.h"
#include "core/platform/file_names.h"

#include <set>
#include <unordered_map>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// Whether a spreadsheet would work the text out. It leaves a number and a lone sign alone.
bool readsAsFormula(std::string_view text)
{
    const std::string_view plain = trimmed(text);
    return plain.size() > 1 && std::string_view("=+-@").find(plain.front()) != std::string_view::npos &&
           !parseNumber(plain);
}

std::string quotedIfNeeded(std::string_view text)
{
    if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos)
        return std::string(text);
    std::string quoted = "\"";
    for (const char letter : text)
        quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

class CsvWriter {
public:
    explicit CsvWriter(const Map& map) : m_map(map) { addTables(map.layers, ""); }

    Result<std::vector<ExportFile>> files(const fs::path& out)
    {
        if (m_tables.empty())
            return failure(Words::tr("the map has no tile layer, and CSV holds nothing else"));
        // On an infinite map all tables cover the same cells, so that the layers still line up.
        CellRect filled;
        for (const Table& table : m_tables)
            filled = m_map.grid.infinite ? filled.united(table.layer->cells.bounds()) : filled;
        if (filled.count() > limits::cells / std::ssize(m_tables))
            return failure(
                Words::tr("the tiles lie so far apart that the tables would be past the limit of 2^28 cells"));

        std::vector<ExportFile> files;
        for (const Table& table : m_tables) {
            files.push_back({m_tables.size() == 1 ? out : freeFileFor(table, out),
                             textOf(table.layer->cells, m_map.grid.infinite ? filled : table.layer->area)});
            if (m_bytes > limits::fileBytes)
                return failure(Words::tr("the export would be past the limit of 1 GiB"));
        }
        return files;
    }

    [[nodiscard]] const Problems& warnings() const { return m_warnings; }

private:
    struct Table {
        const TileLayer* layer = nullptr;
        std::string ending{}; ///< The names of its groups and its own, each after an underscore.
    };

    void addTables(const std::vector<Layer>& layers, const std::string& groups)
    {
        for (const Layer& layer : layers) {
            const std::string ending = safeFileName(groups + "_" + layer.name);
            if (const auto* tiles = layer.as<TileLayer>())
                m_tables.push_back({tiles, ending});
            else if (const auto* group = layer.as<GroupLayer>())
                addTables(group->layers, ending);
        }
    }

    fs::path freeFileFor(const Table& table, const fs::path& out)
    {
        const std::string ending = m_endings.take(table.ending);
        return out.parent_path() / pathFromUtf8(toUtf8(out.stem()) + ending + toUtf8(out.extension()));
    }

    std::string textOf(const TileGrid& cells, const CellRect& area)
    {
        std::string text;
        std::vector<Gid> row(static_cast<std::size_t>(std::max(area.width, 0)));
        for (int y = area.y; y < area.bottom() && !row.empty(); ++y) {
            cells.read({area.x, y, area.width, 1}, row);
            for (const Gid gid : row) {
                const std::string& field = fieldOf(gid);
                m_bytes += std::ssize(field) + 1;
                if (m_bytes > limits::fileBytes)
                    return {};
                text.append(field).push_back(',');
            }
            text.back() = '\n';
        }
        return text;
    }

    const std::string& fieldOf(Gid gid)
    {
        const auto [entry, isNew] = m_fields.try_emplace(gid, "-1");
        const auto tile = isNew ? tileOf(m_map, gid) : std::nullopt;
        if (!tile)
            return entry->second;
        const Property* name = tile->entry() ? findProperty(tile->entry()->properties, "name") : nullptr;
        if (!name)
            return entry->second = std::to_string(static_cast<std::int32_t>(static_cast<Gid>(tile->id) | tile->flips));
        std::string text = valueText(name->value);
        if (readsAsFormula(text)) {
            if (m_formulas.insert(text).second)
                m_warnings.push_back(
                    {Severity::Warning, Words::tr("the tile name \"{}\" is written after an apostrophe, since a "
                                                  "spreadsheet would take it for a formula",
                                                  text)});
            text.insert(0, "'");
        }
        return entry->second = quotedIfNeeded(text);
    }

    const Map& m_map;
    std::vector<Table> m_tables;
    UniqueNames m_endings;
    std::unordered_map<Gid, std::string> m_fields;
    std::set<std::string> m_formulas;
    std::int64_t m_bytes = 0;
    Problems m_warnings;
};

} // namespace

Result<Exported> exportCsv(const Map& map, const fs::path& file, const Project&, const fs::path& out)
{
    CsvWriter writer(map);
    return checkCellsAreWhole(map)
        .and_then([&] { return writer.files(out); })
        .and_then(
            [&](const std::vector<ExportFile>& files) { return writeExport(map, file, files, writer.warnings()); });
}

} // namespace sightline
