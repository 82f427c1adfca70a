#include "core/io/settings_file.h"

#include "core/base/text.h"
#include "core/base/words.h"
#include "core/io/json_text.h"
#include "core/io/settings_keys.h"
#include "core/io/settings_slips.h"
#include "core/platform/file_update.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using io::BadSetting;
using io::SettingKey;
using io::SettingValue;

/// The one section whose presence means something: without it, solids are guessed.
constexpr const char* solidSection = "solid";

struct SettingsText {
    std::string bytes{};
    SettingValue root{};
};

Problem settingProblem(const BadSetting& bad, const std::filesystem::path& file)
{
    constexpr std::size_t longest = 40;
    const std::string found = bad.found.dump(-1, ' ', false, SettingValue::error_handler_t::replace);
    const std::string message = !bad.found.is_null() && found.size() <= longest
                                    ? Words::tr("{} must be {}, not {}", bad.part, bad.expected, found)
                                    : Words::tr("{} must be {}", bad.part, bad.expected);
    return {.message = message, .rule = "bad-setting", .file = file};
}

Problem slipWarning(const io::SettingSlip& slip, const std::filesystem::path& file)
{
    return {.severity = Severity::Warning,
            .message = Words::tr("{}{} is ignored; did you mean {}?", slip.scope, slip.key, slip.meant),
            .rule = "bad-setting",
            .file = file};
}

/// A key that is needed may be missing only because it is misspelt.
Problem withSlip(Problem problem, const SettingValue& root, const std::string& needed)
{
    for (const io::SettingSlip& slip : io::slipsInSettings(root)) {
        if (slip.scope + slip.meant == needed)
            problem.message += "; " + slipWarning(slip, problem.file).message;
    }
    return problem;
}

Result<SettingsText> checkedSettingsText(Result<std::string> bytes, const std::filesystem::path& file)
{
    if (!bytes)
        return failure(bytes.error());
    if (const Status checked = checkJson(*bytes, file); !checked)
        return failure(checked.error());
    SettingValue root = SettingValue::parse(*bytes, nullptr, false, true);
    if (!root.is_object())
        return failure({.message = Words::tr("the file must be an object such as {{\"version\": 1}}"),
                        .rule = "bad-setting",
                        .file = file});
    if (root.value("version", SettingValue()) != 1)
        return failure(
            withSlip(settingProblem({"version", "1", root.value("version", SettingValue())}, file), root, "version"));
    if (root.contains("maps") && !root["maps"].is_object())
        return failure(
            settingProblem({"maps", Words::tr("an object with a map's path as each key"), root["maps"]}, file));
    return SettingsText{std::move(*bytes), std::move(root)};
}

/// The key under `maps` that names the map, however it is spelled there, or else the one to add.
std::string mapKey(const SettingValue& root, const std::filesystem::path& mapFile, const std::filesystem::path& file)
{
    const std::filesystem::path folder = normalPath(file).parent_path();
    const std::filesystem::path map = normalPath(mapFile);
    const std::filesystem::path real = canonicalPath(map);
    std::string found = toUtf8(pathFrom(folder, map));
    std::ranges::replace(found, '\\', '/');
    const SettingValue maps = root.value("maps", SettingValue::object());
    for (const auto& entry : maps.items()) {
        std::string spelled = entry.key();
        std::ranges::replace(spelled, '\\', '/');
        const std::filesystem::path named = normalPath(folder / pathFromUtf8(spelled));
        if (named == map)
            return entry.key();
        const bool hasItsName = named.filename() == map.filename() || named.filename() == real.filename();
        if ((hasItsName && canonicalPath(named) == real) ||
            (equalIgnoringCase(toUtf8(named), toUtf8(map)) && !isRegularFile(named)))
            found = entry.key();
    }
    return found;
}

const SettingValue* findSetting(const SettingValue& scope, const SettingKey& key)
{
    const SettingValue* holder = &scope;
    if (!key.section.empty())
        holder = scope.contains(key.section) ? &scope[key.section] : nullptr;
    return holder && holder->contains(key.name) ? &(*holder)[key.name] : nullptr;
}

std::string keyPath(const SettingKey& key)
{
    return key.section.empty() ? key.name : key.section + '.' + key.name;
}

/// Lays one scope, the top of the file or a map's entry, on `settings`. Throws `BadSetting`.
void applyScope(Settings& settings, const SettingValue& scope, const std::string& prefix)
{
    for (const SettingKey& key : io::settingKeys()) {
        if (!key.section.empty() && scope.contains(key.section)) {
            const SettingValue& section = scope[key.section];
            if (section.is_null())
                key.read(settings, section);
            else if (!section.is_object())
                throw BadSetting{prefix + key.section, Words::tr("an object with keys such as \"{}\"", key.name),
                                 section};
        }
        try {
            if (const SettingValue* value = findSetting(scope, key))
                key.read(settings, *value);
        } catch (BadSetting& bad) {
            bad.part = prefix + keyPath(key) + bad.part;
            throw;
        }
    }
    if (!scope.contains(solidSection))
        return;
    if (scope[solidSection].is_null())
        settings.solid.reset();
    else if (!settings.solid)
        settings.solid.emplace();
}

/// The same for what `maps` holds under `name`.
void applyEntry(Settings& settings, const SettingValue& entry, const std::string& name)
{
    const std::string path = fmt::format("maps[\"{}\"]", name);
    if (!entry.is_object())
        throw BadSetting{path, Words::tr("an object with the settings for that map"), entry};
    applyScope(settings, entry, path + '.');
}

/// Makes `scope` say `value`, which takes no key where it is what the scope inherits. Without `inherited` it takes one.
void storeSetting(SettingValue& scope, const SettingKey& key, const SettingValue& value, const SettingValue* inherited)
{
    const bool needless = inherited && value == *inherited;
    if (needless && !findSetting(scope, key))
        return;
    SettingValue& holder = key.section.empty() ? scope : scope[key.section];
    if (needless) {
        holder.erase(key.name);
        if (holder.empty() && !key.section.empty() && key.section != solidSection)
            scope.erase(key.section);
    } else if (value.is_object() && holder.contains(key.name) && holder[key.name].is_object()) {
        // Keys that are not ours stay; one that we no longer state goes.
        std::vector<std::string> dropped;
        for (const auto& part : holder[key.name].items()) {
            if (!value.contains(part.key()) && (key.parts.empty() || std::ranges::count(key.parts, part.key()) > 0))
                dropped.push_back(part.key());
        }
        for (const std::string& part : dropped)
            holder[key.name].erase(part);
        holder[key.name].update(value);
    } else {
        holder[key.name] = value;
    }
}

/// Gids mean other tiles in each map.
bool holdsGids(const SettingValue& value)
{
    return value.is_structured() && (value.contains("gids") || std::any_of(value.begin(), value.end(), holdsGids));
}

/// Makes the section for solids be there just if `after` has solids. `entry` is the map's.
void storeSolidSection(SettingValue& root, SettingValue& entry, const Settings& after, bool isOwn)
{
    const bool isAtTop = root.value(solidSection, SettingValue()).is_object();
    const SettingValue own = entry.value(solidSection, SettingValue::object());
    if (!after.solid && !isOwn)
        root.erase(solidSection);
    else if (!after.solid && isAtTop)
        entry[solidSection] = nullptr;
    else if (!after.solid || (isAtTop && own == SettingValue::object()))
        entry.erase(solidSection);
    else if (own.empty())
        (isOwn ? entry : root)[solidSection] = SettingValue::object();
}

/// The section for solids has come to the top of `root` or gone from it since `old`. The other maps that state their
/// own keep just those.
void keepOwnSolids(SettingValue& root, const SettingValue& old, const std::string& changedMap)
{
    const SettingValue entries = old.value("maps", SettingValue::object());
    for (const auto& entry : entries.items()) {
        if (entry.key() == changedMap || !entry.value().is_object() ||
            !entry.value().value(solidSection, SettingValue()).is_object())
            continue;
        std::array<Settings, 2> states;
        try {
            for (std::size_t index = 0; index < states.size(); ++index) {
                applyScope(states[index], index == 0 ? old : root, "");
                applyEntry(states[index], entry.value(), entry.key());
            }
        } catch (const BadSetting&) {
            continue; // That map's banner says so, and its entry is the user's to mend.
        }
        for (const SettingKey& key : io::settingKeys()) {
            if (key.section == solidSection && key.write(states[0]) != key.write(states[1]))
                storeSetting(root["maps"][entry.key()], key, key.write(states[0]), nullptr);
        }
    }
}

/// Without a `mapName`, all goes to the top.
void storeChanges(SettingValue& root, const std::string& mapName, const Settings& before, const Settings& after,
                  SharedKeys shared)
{
    const SettingValue old = root;
    Settings atTop;
    applyScope(atTop, root, "");
    SettingValue entry = root.value("maps", SettingValue::object()).value(mapName, SettingValue::object());
    const bool hasOwnSolids = shared == SharedKeys::UnderMap || entry.contains(solidSection);
    // Solids that only this map states are not made everyone's by a correction, which would end the others' guess.
    const bool keepsSolids = entry.contains(solidSection) && (!atTop.solid || entry[solidSection].is_null());

    for (const SettingKey& key : io::settingKeys()) {
        const SettingValue value = key.write(after);
        const SettingValue top = key.write(atTop);
        const bool isSolid = key.section == solidSection;
        const bool guessingEnds = isSolid && !before.solid && after.solid && value != top;
        if ((value == key.write(before) && !guessingEnds) || (isSolid && !after.solid))
            continue;
        const SettingValue byDefault = key.write({});
        if ((key.perMap && !mapName.empty()) || (isSolid && keepsSolids)) {
            storeSetting(entry, key, value, &top);
        } else if (shared == SharedKeys::UnderMap || findSetting(entry, key) || holdsGids(value) ||
                   (entry.contains(key.section) && entry[key.section].is_null())) {
            // The key stays even where it says what the top does, or the next change, an undo too, would reach all
            // maps.
            storeSetting(entry, key, value, nullptr);
        } else {
            storeSetting(root, key, value, &byDefault);
        }
    }
    if (before.solid != after.solid)
        storeSolidSection(root, entry, after, hasOwnSolids);
    if (atTop.solid.has_value() != root.value(solidSection, SettingValue()).is_object())
        keepOwnSolids(root, old, mapName);

    if (!entry.empty()) {
        root["maps"][mapName] = std::move(entry);
    } else if (root.contains("maps") && root["maps"].contains(mapName) && !root["maps"][mapName].empty()) {
        root["maps"].erase(mapName);
        if (root["maps"].empty())
            root.erase("maps");
    }
}

/// Empty `bytes` stand for a file that does not exist.
Result<SettingsText> settingsTextOrBlank(const std::string& bytes, const std::filesystem::path& file)
{
    return bytes.empty() ? SettingsText{.root = {{"version", 1}}} : checkedSettingsText(bytes, file);
}

Result<std::string> bytesOfSettings(const SettingsText& text, const std::filesystem::path& file)
{
    const std::string updated = text.root.dump(2, ' ', false, SettingValue::error_handler_t::replace) + '\n';
    return text.bytes.empty() ? updated : patchJson(text.bytes, updated, file);
}

Status writeSettings(const std::filesystem::path& mapFile, const std::filesystem::path& file, const Settings& before,
                     const Settings& after, SharedKeys shared)
{
    if (before == after)
        return {};
    FileUpdate update(file);
    return (isRegularFile(file) ? readFile(file) : std::string())
        .and_then([&](const std::string& bytes) { return withSettings(bytes, mapFile, file, before, after, shared); })
        .and_then([&](const std::string& bytes) { return update.write(bytes); });
}

/// Changes each key of `onto` in which `to` differs from `from`. All three are objects.
void carryKeys(const SettingValue& from, const SettingValue& to, SettingValue& onto, bool changeWins,
               std::vector<std::string>& clashes)
{
    // The order of keys means nothing, and a key that is absent differs from one that is null.
    const auto valueIn = [](const SettingValue& holder, const std::string& key) {
        return holder.contains(key) ? std::optional(nlohmann::json(holder[key])) : std::nullopt;
    };
    const auto isSection = [](const std::optional<nlohmann::json>& value) { return !value || value->is_object(); };
    SettingValue keys = from;
    keys.update(to);
    for (const auto& entry : keys.items()) {
        const std::string& key = entry.key();
        const auto was = valueIn(from, key);
        const auto wanted = valueIn(to, key);
        const auto now = valueIn(onto, key);
        if (was == wanted || now == wanted)
            continue;
        const SettingValue blank = SettingValue::object();
        if (now != was && isSection(was) && isSection(wanted) && isSection(now)) {
            carryKeys(from.value(key, blank), to.value(key, blank), onto[key] = onto.value(key, blank), changeWins,
                      clashes);
            if (onto[key].empty() && (!wanted || !now))
                onto.erase(key);
            continue;
        }
        if (now != was)
            clashes.push_back(key);
        if (now != was && !changeWins)
            continue;
        if (wanted)
            onto[key] = to[key];
        else
            onto.erase(key);
    }
}

/// Whether its folder has other files with its suffix.
bool hasMapsBeside(const std::filesystem::path& map)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(map.parent_path(), error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() == map.extension() && entry->path().filename() != map.filename())
            return true;
    }
    return false;
}

} // namespace

std::filesystem::path settingsFileFor(const std::filesystem::path& mapFile)
{
    const std::vector<std::filesystem::path> folders = foldersAbove(mapFile);
    for (const std::filesystem::path& folder : folders) {
        if (isRegularFile(folder / settingsFileName))
            return folder / settingsFileName;
    }
    return folders.front() / settingsFileName;
}

Result<Loaded<Settings>> loadSettings(const std::filesystem::path& mapFile)
{
    const std::filesystem::path file = settingsFileFor(mapFile);
    return isRegularFile(file) ? loadSettings(mapFile, file) : Loaded<Settings>{};
}

Result<Loaded<Settings>> loadSettings(const std::filesystem::path& mapFile, const std::filesystem::path& file)
{
    return readFile(file).and_then([&](std::string bytes) { return parseSettings(std::move(bytes), mapFile, file); });
}

std::string settingsText(const Settings& settings, const std::filesystem::path& mapFile,
                         const std::filesystem::path& file)
{
    SettingValue root{{"version", 1}};
    storeChanges(root, mapKey(root, mapFile, file), {}, settings, SharedKeys::AtTop);
    return root.dump(2, ' ', false, SettingValue::error_handler_t::replace);
}

Result<Loaded<Settings>> parseSettings(std::string bytes, const std::filesystem::path& mapFile,
                                       const std::filesystem::path& file)
{
    const auto text = checkedSettingsText(std::move(bytes), file);
    if (!text)
        return failure(text.error());
    const SettingValue& root = text->root;
    Loaded<Settings> loaded;
    try {
        applyScope(loaded.value, root, "");
        const std::string name = mapKey(root, mapFile, file);
        if (root.contains("maps") && root["maps"].contains(name))
            applyEntry(loaded.value, root["maps"][name], name);
    } catch (const BadSetting& bad) {
        return failure(withSlip(settingProblem(bad, file), root, bad.part));
    }
    for (const io::SettingSlip& slip : io::slipsInSettings(root))
        loaded.warnings.push_back(slipWarning(slip, file));
    if (const auto slip = io::slipInMapName(root, mapKey(root, mapFile, file), file))
        loaded.warnings.push_back(slipWarning(*slip, file));
    return loaded;
}

Result<std::string> withSettings(const std::string& bytes, const std::filesystem::path& mapFile,
                                 const std::filesystem::path& file, const Settings& before, const Settings& after,
                                 SharedKeys shared)
{
    if (before == after)
        return bytes;
    // A file that makes no sense is the user's to mend: writing into it could lose what they meant.
    if (const auto sound = bytes.empty() ? Loaded<Settings>{} : parseSettings(bytes, mapFile, file); !sound)
        return failure(sound.error());
    return settingsTextOrBlank(bytes, file).and_then([&](SettingsText text) {
        storeChanges(text.root, mapKey(text.root, mapFile, file), before, after, shared);
        return bytesOfSettings(text, file);
    });
}

MergedSettings mergeSettings(const std::string& from, const std::string& to, const std::string& onto, bool changeWins)
{
    const auto was = settingsTextOrBlank(from, {});
    const auto wanted = settingsTextOrBlank(to, {});
    auto now = settingsTextOrBlank(onto, {});
    MergedSettings merged{.bytes = onto};
    if (!was || !wanted || !now)
        return merged;
    const SettingValue before = now->root;
    carryKeys(was->root, wanted->root, now->root, changeWins, merged.clashes);
    if (now->root != before)
        merged.bytes = bytesOfSettings(*now, {}).value_or(onto);
    return merged;
}

Status carrySettings(const std::filesystem::path& from, const std::filesystem::path& to, const Settings& opened,
                     const Settings& now)
{
    const std::filesystem::path file = settingsFileFor(to);
    if (!isRegularFile(file)) {
        return now == opened
                   ? Status()
                   : writeSettings(to, file, {}, now, hasMapsBeside(to) ? SharedKeys::UnderMap : SharedKeys::AtTop);
    }
    const auto there = loadSettings(to, file);
    if (!there)
        return now == opened ? Status() : failure(there.error());
    const Settings& base = !from.empty() && settingsFileFor(from) == file ? there->value : opened;
    Settings wanted = there->value;
    for (const SettingKey& key : io::settingKeys()) {
        if (key.section != solidSection && key.write(now) != key.write(base))
            key.read(wanted, key.write(now));
    }
    if (now.solid != base.solid)
        wanted.solid = now.solid;
    wanted.runCommand = there->value.runCommand;
    wanted.start = there->value.start;
    wanted.accepted = there->value.accepted;
    return writeSettings(to, file, there->value, wanted, SharedKeys::UnderMap);
}

Result<Loaded<AllSettings>> loadAllSettings(const std::filesystem::path& file)
{
    const auto text = checkedSettingsText(readFile(file), file);
    if (!text)
        return failure(text.error());
    Loaded<AllSettings> loaded{{.file = normalPath(file)}};
    try {
        applyScope(loaded.value.top.edit(), text->root, "");
    } catch (const BadSetting& bad) {
        return failure(withSlip(settingProblem(bad, file), text->root, bad.part));
    }
    const SettingValue maps = text->root.value("maps", SettingValue::object());
    for (const auto& entry : maps.items()) {
        const std::filesystem::path map = FileRef(entry.key(), loaded.value.file.parent_path()).path();
        Result<Shared<Settings>>& own =
            loaded.value.byMap.insert_or_assign(foldCase(toUtf8(map)), loaded.value.top).first->second;
        try {
            applyEntry(own->edit(), entry.value(), entry.key());
        } catch (const BadSetting& bad) {
            own = failure(withSlip(settingProblem(bad, file), text->root, bad.part));
        }
    }
    for (const io::SettingSlip& slip : io::slipsInSettings(text->root))
        loaded.warnings.push_back(slipWarning(slip, file));
    return loaded;
}

Result<Shared<Settings>> AllSettings::of(const std::filesystem::path& mapFile) const
{
    const auto own = byMap.empty() ? byMap.end() : byMap.find(foldCase(toUtf8(mapFile)));
    return own == byMap.end() ? top : own->second;
}

Status changeSettingsOf(const std::filesystem::path& mapFile, const std::filesystem::path& file,
                        const std::function<void(Settings&)>& change)
{
    const auto before = isRegularFile(file) ? loadSettings(mapFile, file) : Loaded<Settings>();
    if (!before)
        return failure(before.error());
    Settings after = before->value;
    change(after);
    return writeSettings(mapFile, file, before->value, after, SharedKeys::AtTop);
}

Status changeTopSettings(const std::filesystem::path& file, const std::function<void(Settings&)>& change)
{
    // No entry under `maps` names the settings file itself, so it stands for a map that has none.
    return changeSettingsOf(file, file, change);
}

Result<std::string> withMissingSettings(const std::string& bytes, const std::filesystem::path& file,
                                        const std::map<std::filesystem::path, Shared<Settings>>& offered)
{
    const auto statedFor = [&](const std::string& text, const std::filesystem::path& map) {
        return text.empty() ? Loaded<Settings>() : parseSettings(text, map, file);
    };
    const auto top = statedFor(bytes, file);
    auto text = top ? settingsTextOrBlank(bytes, file) : failure(top.error());
    if (!text)
        return failure(text.error());
    const Settings atTop = withGuesses(top->value, offered.contains(file) ? *offered.at(file) : Settings());
    storeChanges(text->root, {}, top->value, atTop, SharedKeys::AtTop);
    const std::string shared = text->root.dump();
    for (const auto& [map, guessed] : offered) {
        const auto stated = statedFor(bytes, map);
        const auto inherited = statedFor(shared, map);
        if (!stated || !inherited)
            return failure((stated ? inherited : stated).error());
        if (map != file)
            storeChanges(text->root, mapKey(text->root, map, file), inherited->value,
                         withGuesses(stated->value, *guessed), SharedKeys::UnderMap);
    }
    return bytesOfSettings(*text, file);
}

Result<std::string> withMovedMap(const std::string& bytes, const std::filesystem::path& file,
                                 const std::filesystem::path& from, const std::filesystem::path& to)
{
    return checkedSettingsText(bytes, file).and_then([&](SettingsText text) {
        const std::filesystem::path folder = normalPath(file).parent_path();
        const std::string newName = toUtf8(pathFrom(folder, to));
        const auto mendPath = [&](SettingValue& holder, const char* key) {
            if (holder.contains(key) && holder[key].is_string() &&
                isSamePlace(FileRef(holder[key].get<std::string>(), folder).path(), from))
                holder[key] = newName;
        };
        SettingValue& root = text.root;
        if (root.contains("start"))
            mendPath(root["start"], "map");
        if (root.contains("accepted")) {
            for (SettingValue& finding : root["accepted"])
                mendPath(finding, "file");
        }
        if (const std::string key = mapKey(root, from, file); root.contains("maps") && root["maps"].contains(key)) {
            SettingValue renamed = SettingValue::object();
            for (const auto& entry : root["maps"].items())
                renamed[entry.key() == key ? newName : entry.key()] = entry.value();
            root["maps"] = std::move(renamed);
        }
        return bytesOfSettings(text, file);
    });
}

} // namespace sightline
