#pragma once

#include "ui/features/stamps/stamp_commands.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QListWidget;

namespace sightline::ui {

/// The variations of one stamp in a row, each with its share, and the probability of the chosen one.
class VariationStrip : public QWidget {
public:
    explicit VariationStrip(StampCommands& commands);

    /// It hides itself unless the stamp, which may be null, has several.
    void showStamp(const ShelvedStamp* stamp);

private:
    void showProbability();
    [[nodiscard]] std::size_t chosen() const;

    StampCommands& m_commands;
    QLabel* m_title;
    QListWidget* m_list;
    QDoubleSpinBox* m_probability;
    std::filesystem::path m_file;
};

/// The picture in the middle of a square, in its own colours also when its row is selected. A corner has the number
/// of variations, if there are several.
[[nodiscard]] QIcon stampIcon(const QImage& picture, std::size_t variations = 1);

} // namespace sightline::ui
