#pragma once

#include "ui/features/stamps/variation_strip.h"

class QLabel;
class QLineEdit;
class QListWidgetItem;
class QToolButton;

namespace sightline::ui {

/// The game's stamps as pictures. A click paints with one.
class StampsDock : public QWidget {
public:
    explicit StampsDock(Workbench& bench);

    [[nodiscard]] StampCommands& commands() { return m_commands; }
    /// For all its stamps, up to two rows of them. Variations take the place of the second.
    [[nodiscard]] int neededHeight(int width) const;

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    [[nodiscard]] QLayout* makeBar();
    void listStamps();
    void filterStamps();
    void goTo(const std::filesystem::path& file);
    void showChosen();
    void enableButtons();
    void showMenu(QPoint at);
    void rename(const QListWidgetItem* row);
    /// The file of the selected row; empty if there is none.
    [[nodiscard]] std::filesystem::path chosenFile() const;
    /// The same stamp, unless it is broken; else null.
    [[nodiscard]] const ShelvedStamp* chosenStamp();

    Workbench& m_bench;
    StampCommands m_commands;
    QLineEdit* m_filter;
    QToolButton* m_save;
    QToolButton* m_addVariation;
    QToolButton* m_delete;
    QListWidget* m_list;
    QLabel* m_hint;
    QLabel* m_failure;
    VariationStrip* m_variations;
    bool m_mayShowMore = false; ///< Some stamp has variations or a failure to show below the list.
    bool m_isPressed = false;
    Connection m_followingStamp;
};

} // namespace sightline::ui
