#pragma once

#include "core/store/content.h"

#include <deque>

namespace sightline {

/// Rises with every edit, undo and redo, and so tells which of two came first.
using Serial = std::uint64_t;

/// What one transaction did, to however many files.
struct Step {
    std::string label{};
    FileId owner = FileId::None; ///< The map in whose tab it was made.
    std::vector<FileChange> changes{};
    std::size_t bytes = 0; ///< The memory that keeping it takes.
    Serial serial = 0;
    /// For a step that was undone: what others did to its maps before the steps ahead of it were redone, oldest first.
    /// It is merged into `changes` when this step's turn comes.
    std::vector<FileChange> missed{};

    /// Null if the step leaves that file alone.
    [[nodiscard]] const FileChange* changeOf(FileId file) const;
};

/// The undo and redo steps of all maps, under one budget. It only keeps them; `Store::undo` carries them out.
class History {
public:
    static constexpr std::size_t defaultBudget = std::size_t{512} << 20;
    enum class Direction { Undo, Redo };

    explicit History(std::size_t budget) : m_budget(budget) {}

    /// Adds a step that can be undone, and drops the oldest ones if the budget is spent.
    void add(Step step);
    void addUndone(Step step);
    /// What undo or redo in that tab would do. Null if there is nothing.
    [[nodiscard]] const Step* next(FileId owner, Direction direction) const;
    /// Removes the step that `next` gives, which must exist.
    [[nodiscard]] Step take(FileId owner, Direction direction);
    /// The latest step of another tab that needs `step` to stay. Null if there is none.
    [[nodiscard]] const Step* dependentOf(const Step& step) const;

    void forgetUndone(FileId owner);
    void forget(FileId owner);
    /// Whether any step does, or any of that tab.
    [[nodiscard]] bool touches(FileId file, std::optional<FileId> owner = {}) const;
    /// Visits the steps that can be undone, and then those that can be redone.
    void editEach(const std::function<void(Step&, Direction)>& change);

    [[nodiscard]] std::size_t bytes() const;

private:
    std::size_t m_budget;
    std::deque<Step> m_done;
    std::deque<Step> m_undone;
};

} // namespace sightline
