// The part of `Store` that keeps each `sightline.json` and the disk alike. Unlike other files, these are written as
// soon as they change.

#include "core/io/settings_file.h"
#include "core/store/first_save.h"
#include "core/store/store.h"

namespace sightline {
namespace {

/// Empty if there is no such file.
Result<std::string> readSoundSettings(const std::filesystem::path& file)
{
    if (!isRegularFile(file))
        return {};
    return readFile(file).and_then([&](const std::string& bytes) {
        return parseSettings(bytes, file, file).map([&](const Loaded<Settings>&) { return bytes; });
    });
}

/// Undoing the change that made the file takes the file away again.
Status writeOrRemoveSettings(HeldFile& file)
{
    FileUpdate update(file.path, FileVersion{file.stamp});
    if (const std::string& bytes = *std::get<Shared<std::string>>(file.now); !bytes.empty())
        return update.write(bytes).map([&] { file.stamp = update.written().stamp; });
    return update.checkUnchanged().and_then([&]() -> Status {
        std::error_code error;
        std::filesystem::remove(file.path, error);
        if (error)
            return failure(Words::tr("cannot write the file: {}", error.message()), file.path);
        file.stamp = {};
        return {};
    });
}

} // namespace

void Store::useSettingsFile(FileId map, const std::filesystem::path& file)
{
    FileId id = m_files.find(FileKind::Settings, file);
    if (id == m_files[map].settings && id != FileId::None)
        return;
    if (id == FileId::None)
        id = m_files.add(FileKind::Settings, file, Shared<std::string>(), {});
    m_files[map].settings = id;
    m_files[map].uses.insert(id);
    rereadSettings(id);
    m_files.applySettings(map);
}

std::filesystem::path Store::settingsPathFor(const std::filesystem::path& map) const
{
    const std::filesystem::path nearest = settingsFileFor(map);
    return isRegularFile(nearest) || m_gameRoot.empty() || !isWithin(m_gameRoot, map) ? nearest
                                                                                      : m_gameRoot / settingsFileName;
}

void Store::setGameRoot(const std::filesystem::path& folder)
{
    if (isMidTransaction() || std::exchange(m_gameRoot, folder) == folder)
        return;
    findSettingsFiles();
    announce();
}

void Store::findSettingsFiles()
{
    std::map<std::filesystem::path, std::filesystem::path> byFolder;
    for (const auto& [id, file] : m_files.all()) {
        if (file.kind != FileKind::Map || file.path.empty() || m_files[file.settings].path.empty())
            continue;
        const auto [nearest, isNew] = byFolder.try_emplace(file.path.parent_path());
        if (isNew)
            nearest->second = settingsPathFor(file.path);
        useSettingsFile(id, nearest->second);
    }
}

void Store::rereadSettings(FileId id)
{
    HeldFile& file = m_files[id];
    if (file.path.empty())
        return;
    file.stamp = stampOf(file.path);
    const Result<std::string> bytes = readSoundSettings(file.path);
    const std::optional<Problem> unreadable = bytes ? std::nullopt : std::optional(bytes.error());
    if (std::exchange(file.unreadable, unreadable) != unreadable)
        m_files.touched.insert(id);
    if (!bytes || *bytes == *std::get<Shared<std::string>>(file.saved))
        return;
    const Content before = std::exchange(file.saved, Shared(*bytes));
    m_files.set(id, carryOver(before, file.now, file.saved, Winner::Change).content);
}

void Store::writeSettings(FileId id)
{
    rereadSettings(id);
    HeldFile& file = m_files[id];
    Status written;
    // If another program overtakes this write, its change is found as any other, and that leads here again.
    if (file.isModified() && !file.path.empty())
        written = file.unreadable ? failure(file.unreadable.value_or(Problem())) : writeOrRemoveSettings(file);
    if (written)
        file.saved = file.now;
    file.unwritable = written ? std::nullopt : std::optional(written.error());
    m_files.touched.insert(id);
    findSettingsFiles();
}

Status Store::moveMap(FileId map, const std::filesystem::path& path)
{
    const HeldFile old = m_files[map];
    const HeldFile& oldSettings = m_files[old.settings];
    const Status carried = carrySettings(old.path, path, *old.settingsWhenOpened, *old.applied.value);
    m_files.rename(map, path);
    useSettingsFile(map, settingsPathFor(path));
    const HeldFile& held = m_files[map];
    rereadSettings(held.settings);
    m_files.applySettings(map);
    if (!old.path.empty())
        return carried;
    placeTypedPaths(map, m_files, m_history);

    // The map had settings of its own until now. Its steps are told anew for the file, so that Undo still reaches them.
    const HeldFile& file = m_files[held.settings];
    const auto retold = [&](const Content& content) -> Content {
        const std::string& now = *std::get<Shared<std::string>>(file.now);
        const auto then =
            parseSettings(*std::get<Shared<std::string>>(content), pathOrStandIn(old), pathOrStandIn(oldSettings));
        return Shared(withSettings(now, path, file.path, *held.applied.value, then ? then->value : Settings(),
                                   SharedKeys::UnderMap)
                          .value_or(now));
    };
    m_history.editEach([&](Step& step, History::Direction) {
        for (FileChange& change : step.changes) {
            if (step.owner == map && change.file == old.settings)
                change = {held.settings, retold(change.before), retold(change.after)};
        }
    });
    return carried;
}

} // namespace sightline
