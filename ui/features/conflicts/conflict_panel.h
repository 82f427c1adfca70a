#pragma once

#include "core/diff/conflicted_map.h"
#include "ui/common/git_operation.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace sightline::ui {

/// The indexes of those that get a row and a mark: neither may grow with the map. Open ones that do not fit come as
/// others are settled.
[[nodiscard]] std::vector<std::size_t> listedConflicts(const Settlement& settlement);

/// The list of conflicts in the canvas's corner. It only shows them, and says what the user asks for.
class ConflictPanel : public QFrame {
public:
    explicit ConflictPanel(QWidget& canvas);

    void showSettlement(const Settlement& settlement, const GitOperation& operation);
    /// By its index in the settlement.
    void setCurrent(std::optional<std::size_t> conflict);
    [[nodiscard]] std::optional<std::size_t> current() const { return m_current; }

    std::function<void(std::size_t conflict)> goTo;
    std::function<void(const Choices&)> choose;
    /// The open conflicts count as settled, whatever the map has in them.
    std::function<void()> leaveTheRest;
    std::function<void(Side)> chooseForAll;
    std::function<void()> mergeAgain;
    std::function<void()> markResolved;
    std::function<void()> dismiss;

private:
    [[nodiscard]] QWidget* makeRow(const Settlement& settlement, std::size_t index, const GitOperation& operation);
    void fillFooter(const Settlement& settlement, const GitOperation& operation);
    void place();
    bool eventFilter(QObject* watched, QEvent* event) override;

    QLabel* m_title;
    QLabel* m_sides;
    QScrollArea* m_scroll;
    QWidget* m_footer = nullptr;
    std::map<std::size_t, QWidget*> m_rows;
    std::optional<std::size_t> m_current;
};

} // namespace sightline::ui
