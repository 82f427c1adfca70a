#include "tests/core/store/small_game.h"
#include "tests/support/random_map.h"

#include <QTest>
#include <fmt/ranges.h>

using namespace sightline;
using namespace sightline::test;

namespace {

/// Plays random moves on a `SmallGame`, and keeps its own account of what each fact must be in memory and on disk. The
/// account knows nothing of snapshots or merges: it is a list of who set which number to what.
class RandomTeam {
public:
    explicit RandomTeam(unsigned seed) : m_dice(seed)
    {
        for (const std::string& file : SmallGame::files)
            m_memory[file] = m_disk[file] = SmallGame::firstFacts;
    }

    void move()
    {
        const std::string tab = m_dice.oneIn(6) ? SmallGame::tileset : SmallGame::maps[m_dice.below(3)];
        const std::string file =
            std::array{tab, SmallGame::tileset, SmallGame::project, SmallGame::settings}[m_dice.below(4)];
        m_game.tab(tab);
        const std::size_t choice = m_dice.below(20);
        if (choice < 7)
            edit(tab, file);
        else if (choice < 11)
            undo(tab);
        else if (choice < 13)
            redo(tab);
        else if (choice < 15)
            save(tab);
        else if (choice < 17)
            discard(tab);
        else
            changeOutside(tab, file);
    }

    /// What is not as the account says; empty if all is.
    [[nodiscard]] std::string fault()
    {
        for (const std::string& file : SmallGame::files) {
            if (!m_game.holdsOnDisk(file, m_disk[file]))
                return fmt::format("{} should say {} on disk, but is\n{}", file, m_disk[file],
                                   m_game.folder.read(file));
            for (const std::string& tab : SmallGame::files) {
                if (m_game.isOpen(tab) && isSeenFrom(tab, file) && m_game.factsIn(tab, file) != m_memory[file])
                    return fmt::format("{} should say {} in {}, but says {}", file, m_memory[file], tab,
                                       m_game.factsIn(tab, file));
            }
            if (m_game.isOpen(file) && m_game.tab(file).canRedo() == m_undone[file].empty())
                return fmt::format("{} has lost its redo, or has one that it should not", file);
        }
        return m_surprise;
    }

    std::string story;

private:
    using Facts = SmallGame::Facts;
    struct Move {
        std::string tab;
        std::string file;
        Facts before;
        Facts after;
        int time = 0;
    };

    static bool isMap(const std::string& file) { return file.ends_with(".tmx"); }
    static bool isSeenFrom(const std::string& tab, const std::string& file) { return file == tab || !isMap(file); }

    /// Undo leaves a fact alone that someone else has set since.
    static void takeBack(const Move& move, Facts& facts)
    {
        for (std::size_t index = 0; index < facts.size(); ++index)
            facts[index] = facts[index] == move.after[index] ? move.before[index] : facts[index];
    }

    Move set(const std::string& tab, const std::string& file, const Facts& facts)
    {
        const Move move{tab, file, std::exchange(m_memory[file], facts), facts, ++m_time};
        if (file == SmallGame::settings)
            m_disk[file] = facts;
        else
            m_unsaved.push_back(move);
        forgetUnsavedIfClean(file);
        return move;
    }

    void edit(const std::string& tab, const std::string& file)
    {
        const std::size_t index = m_dice.below(SmallGame::factsInFile);
        Facts facts = m_memory[file];
        facts[index] = ++m_lastValue;
        story += fmt::format("{} sets {} to {}\n", tab, file, facts);
        m_game.edit(tab, file, static_cast<int>(index), m_lastValue);
        m_done[tab].push_back(set(tab, file, facts));
        m_undone[tab].clear();
    }

    void undo(const std::string& tab)
    {
        story += tab + " undoes\n";
        const bool wasRefused = !m_game.tab(tab).undo();
        if (m_done[tab].empty())
            return;
        const Move move = m_done[tab].back();
        const auto setsTheSameFact = [&](const Move& later) {
            bool same = false;
            for (std::size_t index = 0; index < move.after.size(); ++index)
                same = same || (move.before[index] != move.after[index] && later.before[index] != later.after[index]);
            return same && later.time > move.time && later.file == move.file;
        };
        if (wasRefused) {
            if (std::ranges::none_of(
                    m_done, [&](const auto& steps) { return std::ranges::any_of(steps.second, setsTheSameFact); }))
                m_surprise = "undo was refused, though no later step depends on it";
            return;
        }
        m_done[tab].pop_back();
        Facts facts = m_memory[move.file];
        takeBack(move, facts);
        Move& undone = m_undone[tab].emplace_back(set(tab, move.file, facts));
        std::swap(undone.before, undone.after);
    }

    void redo(const std::string& tab)
    {
        story += tab + " redoes\n";
        VERIFY_OK(m_game.tab(tab).redo());
        if (m_undone[tab].empty())
            return;
        const Move move = m_undone[tab].back();
        m_undone[tab].pop_back();
        Facts facts = m_memory[move.file];
        for (std::size_t index = 0; index < facts.size(); ++index)
            facts[index] = move.before[index] != move.after[index] ? move.after[index] : facts[index];
        m_done[tab].push_back(set(tab, move.file, facts));
    }

    void save(const std::string& tab)
    {
        story += tab + " saves\n";
        VERIFY_OK(m_game.save(tab));
        for (const std::string& file : {tab, SmallGame::tileset, SmallGame::project}) {
            m_disk[file] = m_memory[file];
            forgetUnsavedIfClean(file);
        }
        if (m_game.tab(tab).isModified())
            m_surprise = "the tab is still marked as modified";
    }

    void forgetUnsavedIfClean(const std::string& file)
    {
        if (m_memory[file] == m_disk[file])
            std::erase_if(m_unsaved, [&](const Move& move) { return move.file == file; });
    }

    void discard(const std::string& tab)
    {
        story += tab + " is closed with Discard\n";
        m_game.close(tab);
        m_done[tab].clear();
        m_undone[tab].clear();
        for (const std::string& file : SmallGame::files) {
            const auto isOthers = [&](const Move& move) { return move.file == file && move.tab != tab; };
            const bool isAlone = std::ranges::none_of(m_unsaved, isOthers);

            for (std::size_t index = m_unsaved.size(); index-- > 0;) {
                if (const Move discarded = m_unsaved[index]; discarded.file == file && discarded.tab == tab)
                    takeOutEverywhere(discarded);
            }
            if (isAlone)
                m_memory[file] = m_disk[file];
        }
        std::erase_if(m_unsaved, [&](const Move& move) { return move.tab == tab; });
        for (const std::string& file : SmallGame::files)
            forgetUnsavedIfClean(file);
    }

    void takeOutEverywhere(const Move& discarded)
    {
        takeBack(discarded, m_memory[discarded.file]);
        std::vector<std::vector<Move>*> lists{&m_unsaved};
        for (const std::string& tab : SmallGame::files)
            lists.insert(lists.end(), {&m_done[tab], &m_undone[tab]});
        for (std::vector<Move>* moves : lists) {
            for (Move& later : *moves) {
                if (later.file == discarded.file && later.tab != discarded.tab && later.time > discarded.time) {
                    takeBack(discarded, later.before);
                    takeBack(discarded, later.after);
                }
            }
        }
    }

    void changeOutside(const std::string& tab, const std::string& file)
    {
        const std::size_t index = m_dice.below(SmallGame::factsInFile);
        const bool clashes = m_memory[file][index] != m_disk[file][index];
        const int replaced = std::exchange(m_disk[file][index], ++m_lastValue);
        for (Move& move : m_unsaved) {
            for (Facts* facts : {&move.before, &move.after}) {
                if (move.file == file && (*facts)[index] == replaced)
                    (*facts)[index] = m_lastValue;
            }
        }
        story += fmt::format("{} becomes {} outside\n", file, m_disk[file]);
        m_game.writeOutside(file, m_disk[file]);
        const Facts before = m_memory[file];
        if (!clashes)
            m_memory[file][index] = m_lastValue;
        if (isMap(file))
            m_done[tab].push_back({tab, file, before, m_memory[file], ++m_time});
        forgetUnsavedIfClean(file);

        // A save looks at the disk by itself, and so does an undo of settings.
        if (!clashes && m_dice.oneIn(3))
            return save(tab);
        if (file == SmallGame::settings && !m_done[tab].empty() && m_done[tab].back().file == file && m_dice.oneIn(2))
            undo(tab);
        m_game.store->reloadChanged();
        if (!clashes)
            return;
        if (m_game.save(tab))
            m_surprise = "a save went past a conflict";
        const bool yields = m_dice.oneIn(2);
        story += fmt::format("{} {}\n", tab, yields ? "takes the file's" : "keeps its own");
        m_game.store->settleConflicts(m_game.tab(tab).id(), yields ? Winner::Target : Winner::Change);
        if (yields) {
            Facts facts = m_memory[file];
            facts[index] = m_lastValue;
            m_done[tab].push_back(set(tab, file, facts));
            m_undone[tab].clear();
        }
    }

    Dice m_dice;
    SmallGame m_game;
    std::map<std::string, Facts> m_memory;
    std::map<std::string, Facts> m_disk;
    std::map<std::string, std::vector<Move>> m_done;
    std::map<std::string, std::vector<Move>> m_undone;
    std::vector<Move> m_unsaved;
    std::string m_surprise;
    int m_time = 0;
    int m_lastValue = 9;
};

} // namespace

class ManyTabsTest : public QObject {
    Q_OBJECT

private slots:
    /// Set `SIGHTLINE_SEEDS` to try more.
    void theDiskAlwaysHoldsExactlyWhatWasSaved()
    {
        const int seeds = std::max(60, qEnvironmentVariableIntValue("SIGHTLINE_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            RandomTeam team(static_cast<unsigned>(seed));
            for (int move = 0; move < 80; ++move) {
                team.move();
                if (const std::string fault = team.fault(); !fault.empty() || QTest::currentTestFailed()) {
                    fmt::print("{}", team.story);
                    QFAIL(fmt::format("seed {}: {}", seed, fault).c_str());
                }
            }
        }
    }
};

SIGHTLINE_TEST(ManyTabsTest)
#include "many_tabs_test.moc"
