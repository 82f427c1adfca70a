#pragma once

#include "core/store/gesture.h"
#include "core/store/settings_edit.h"
#include "tests/support/folders.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <chrono>

namespace sightline::test {

/// Three maps that share a tileset, a project and settings. Each file states a few numbers, its facts, and its text
/// follows from those, so a test can say byte for byte what the disk must hold.
class SmallGame {
public:
    static constexpr int factsInFile = 3;
    using Facts = std::array<int, factsInFile>;
    static constexpr Facts firstFacts{1, 2, 3};

    static inline const std::vector<std::string> maps{"a.tmx", "b.tmx", "c.tmx"};
    static inline const std::string tileset = "land.tsx";
    static inline const std::string project = "game.tiled-project";
    static inline const std::string settings = "sightline.json";
    static inline const std::vector<std::string> files{"a.tmx", "b.tmx", "c.tmx", tileset, project, settings};

    SmallGame()
    {
        for (const std::string& file : files)
            writeOutside(file, firstFacts);
    }

    static std::string textOf(const std::string& file, const Facts& facts)
    {
        std::string parts;
        for (int index = 0; index < factsInFile; ++index) {
            const int fact = facts[static_cast<std::size_t>(index)];
            if (file == tileset)
                parts += fmt::format(" <tile id='{}' type='v{}'/>\n", index, fact);
            else if (file == project)
                parts +=
                    fmt::format(R"({}{{"id": {}, "type": "class", "name": "C{}", "useAs": ["object"], "members": [)"
                                R"({{"name": "hp", "type": "int", "value": {}}}]}})",
                                index == 0 ? "" : ", ", index + 1, index, fact);
            else
                parts += fmt::format("  <object id='{}' name='v{}' type='C0' x='1' y='1'/>\n", index + 1, fact);
        }
        if (file == tileset)
            return "<tileset name='land' tilewidth='8' tileheight='8' tilecount='4' columns='2'>\n <!-- ours -->\n"
                   " <image source='land.png' width='16' height='16'/>\n" +
                   parts + "</tileset>\n";
        if (file == project)
            return R"({"folders": ["."], "propertyTypes": [)" + parts + "]}\n";
        if (file == settings)
            return fmt::format(R"({{"version": 1, "movement": {{"speed": {}, "gravity": {}, "jumpHeight": {}}}}})",
                               facts[0], facts[1], facts[2]);
        return "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8' nextlayerid='3' "
               "nextobjectid='4'>\n <tileset firstgid='1' source='land.tsx'/>\n"
               " <layer id='1' name='Ground' width='2' height='1'><data encoding='csv'>1,3</data></layer>\n"
               " <objectgroup id='2' name='Things'>\n" +
               parts + " </objectgroup>\n</map>\n";
    }

    /// As the tab of `map` shows them. `file` is that map or one that all maps share.
    [[nodiscard]] Facts factsIn(const std::string& map, const std::string& file)
    {
        const Snapshot& state = tab(map).snapshot();
        const MovementSettings& movement = state.settings->movement;
        Facts facts{};
        for (std::size_t index = 0; index < facts.size(); ++index) {
            if (file == tileset)
                facts[index] = std::stoi(state.map.tilesets[0].tileset->tiles.at(index).className.substr(1));
            else if (file == project)
                facts[index] = propertyOr(state.project->classes.at(index).members, "hp", 0);
            else if (file == settings)
                facts[index] = static_cast<int>(
                    std::array{movement.speed, movement.gravity, movement.jumpHeight}[index].value_or(0));
            else
                facts[index] = std::stoi(state.map.findObject(ObjectId{static_cast<int>(index) + 1})->name.substr(1));
        }
        return facts;
    }

    void edit(const std::string& map, const std::string& file, int index, int value)
    {
        VERIFY_OK(tab(map).editSnapshot(fmt::format("Set {}", value), [&](Snapshot& state) {
            const std::string word = fmt::format("v{}", value);
            const auto at = static_cast<std::size_t>(index);
            if (file == tileset) {
                state.map.tilesets[0].tileset.edit().editTile(index).className = word;
            } else if (file == project) {
                state.project.edit().classes.at(at).members.at(0).value = std::int64_t{value};
            } else if (file == settings) {
                MovementSettings& movement = state.settings.edit().movement;
                *std::array{&movement.speed, &movement.gravity, &movement.jumpHeight}[at] = value;
            } else {
                state.map.editObjects({ObjectId{index + 1}}, [&](Object& object) { object.name = word; });
            }
            return Status();
        }));
    }

    void writeOutside(const std::string& file, const Facts& facts) { writeTextOutside(file, textOf(file, facts)); }

    /// Each write gets a time of its own, since two within one tick of the clock may look alike.
    void writeTextOutside(const std::string& file, const std::string& text)
    {
        m_time += std::chrono::seconds(1);
        std::filesystem::last_write_time(folder.write(file, text), m_time);
    }

    /// Opens the file if it is not open yet.
    Document& tab(const std::string& file)
    {
        std::unique_ptr<Document>& document = m_tabs[file];
        if (!document)
            document = std::make_unique<Document>(store, store->open(folder.path(file)).value());
        return *document;
    }

    [[nodiscard]] bool isOpen(const std::string& file) const { return m_tabs.contains(file); }
    void close(const std::string& file) { m_tabs.erase(file); }
    [[nodiscard]] Result<Problems> save(const std::string& file) { return store->save(tab(file).id()); }
    [[nodiscard]] bool holdsOnDisk(const std::string& file, const Facts& facts) const
    {
        return folder.read(file) == textOf(file, facts);
    }

    ScratchFolder folder;
    std::shared_ptr<Store> store = std::make_shared<Store>();

private:
    std::map<std::string, std::unique_ptr<Document>> m_tabs;
    std::filesystem::file_time_type m_time = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
};

} // namespace sightline::test
