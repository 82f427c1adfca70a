#include "core/stamps/saved_stamps.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/stamp_file.h"
#include "core/platform/file_update.h"

#include <fmt/format.h>
#include <set>

namespace fs = std::filesystem;

namespace sightline {
namespace {

/// `red-house` for `Red House!`: a name that any system and any shell takes.
std::string stemForStamp(std::string_view name)
{
    constexpr std::size_t longest = 80;
    std::string stem;
    for (const char letter : foldCase(name)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (stem.size() >= longest && (byte & 0xc0) != 0x80)
            break;
        if (byte >= 0x80 || std::isalnum(byte) || letter == '_')
            stem += letter;
        else if (!stem.empty() && !stem.ends_with('-'))
            stem += '-';
    }
    if (stem.ends_with('-'))
        stem.pop_back();
    return stem.empty() ? "stamp" : stem;
}

/// One that no file but `own` has.
fs::path freeStampFile(const fs::path& folder, std::string_view name, const fs::path& own = {})
{
    const std::string stem = stemForStamp(name);
    fs::path file = folder / pathFromUtf8(stem + ".stamp");
    std::error_code error;
    for (int count = 2; file != own && fs::exists(fs::symlink_status(file, error)); ++count)
        file = folder / pathFromUtf8(fmt::format("{}-{}.stamp", stem, count));
    return file;
}

/// A file stores every cell of the box, however few of them hold a tile.
Status checkStampSize(const Variations& variations, const fs::path& file)
{
    for (const Variation& variation : variations) {
        if (const CellRect& area = variation.cutout.area; area.count() > mostCellsAtOnce)
            return failure(Words::tr("a stamp of {} × {} cells is past the limit of 2^24", area.width, area.height),
                           file);
    }
    return {};
}

Result<fs::path> writeNewStamp(const fs::path& file, const Result<std::string>& text)
{
    if (!text)
        return failure(text.error());
    if (std::error_code error; !fs::create_directories(file.parent_path(), error) && error)
        return failure(Words::tr("cannot make the folder for stamps: {}", error.message()), file.parent_path());
    return FileUpdate(file, FileVersion{}).write(*text).map([&] { return file; });
}

Status changeStampFile(const fs::path& file, const std::function<Result<std::string>(const std::string&)>& change)
{
    FileUpdate update(file);
    return readFile(file).and_then(change).and_then([&](const std::string& text) { return update.write(text); });
}

} // namespace

bool isStampFile(const fs::path& file)
{
    return equalIgnoringCase(toUtf8(file.extension()), ".stamp");
}

fs::path stampFolderOf(const GameIndex& game)
{
    return game.place.root / "stamps";
}

std::vector<fs::path> stampFilesOf(const GameIndex& game)
{
    std::set<fs::path> folders(game.listing.folders.begin(), game.listing.folders.end());
    folders.insert(stampFolderOf(game));
    std::vector<fs::path> files;
    for (const fs::path& folder : folders) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
             entry.increment(error)) {
            const fs::path& file = entry->path();
            // Build tools leave empty files with this suffix.
            if (isStampFile(file) && !file.filename().native().starts_with('.') && isRegularFile(file) &&
                (folder == stampFolderOf(game) || stampOf(file).size > 0))
                files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

Result<SavedStamp> loadStamp(const fs::path& file, const LoadOptions& options)
{
    return readFile(file)
        .and_then([&](const std::string& text) { return parseStamp(text, file, options); })
        .and_then([&](const StampFile& read) {
            SavedStamp stamp{trimmed(read.name).empty() ? toUtf8(file.stem()) : read.name};
            for (const StampFile::Variation& variation : read.variations)
                stamp.variations.push_back({wholeOf(variation.map), variation.probability});
            return checkStampSize(stamp.variations, file).map([&] { return stamp; });
        });
}

Result<fs::path> saveStamp(const SavedStamp& stamp, const fs::path& folder)
{
    if (const Status small = checkStampSize(stamp.variations, {}); !small)
        return failure(small.error());
    StampFile stored{stamp.name};
    for (const Variation& variation : stamp.variations)
        stored.variations.push_back({asMap(variation.cutout), variation.probability});
    const fs::path file = freeStampFile(folder, stamp.name);
    return writeNewStamp(file, stampText(stored, file));
}

Result<fs::path> importStamp(const fs::path& file, const fs::path& folder)
{
    const fs::path copy = freeStampFile(folder, toUtf8(file.stem()));
    return writeNewStamp(
        copy, readFile(file).and_then([&](const std::string& text) { return movedStampText(text, file, copy); }));
}

Result<fs::path> renameStamp(const fs::path& file, const std::string& name)
{
    return changeStampFile(file, [&](const std::string& text) { return withStampName(text, file, name); }).map([&] {
        const fs::path renamed = freeStampFile(file.parent_path(), name, file);
        // The name inside is the one that counts, so a file that cannot be renamed is no failure.
        std::error_code error;
        fs::rename(file, renamed, error);
        return error ? file : renamed;
    });
}

Status deleteStamp(const fs::path& file)
{
    if (std::error_code error; !fs::remove(file, error) && error)
        return failure(Words::tr("cannot delete the stamp: {}", error.message()), file);
    return {};
}

Status addVariations(const fs::path& file, const Variations& variations)
{
    return changeStampFile(file, [&](const std::string& old) {
        Result<std::string> text = checkStampSize(variations, file).map([&] { return old; });
        for (const Variation& variation : variations) {
            if (text)
                text = withVariation(*text, file, {asMap(variation.cutout), variation.probability});
        }
        return text;
    });
}

Status removeVariation(const fs::path& file, std::size_t index)
{
    return changeStampFile(file, [&](const std::string& text) { return withoutVariation(text, file, index); });
}

Status setProbability(const fs::path& file, std::size_t index, double probability)
{
    return changeStampFile(file,
                           [&](const std::string& text) { return withProbability(text, file, index, probability); });
}

} // namespace sightline
