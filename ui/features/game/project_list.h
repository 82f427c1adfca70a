#pragma once

#include "ui/workspace/workspace.h"

#include <QEvent>
#include <QShowEvent>
#include <QString>
#include <QTreeWidget>
#include <QTreeWidgetItem>

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace sightline::ui {

/// The files of the open game under headings: maps with their pictures, worlds, tilesets, templates and images.
class ProjectList : public QTreeWidget {
public:
    enum class Group { Worlds, Maps, Tilesets, Templates, Images };

    explicit ProjectList(Workspace& workspace);

    /// Empty for a heading, or for null.
    [[nodiscard]] static std::filesystem::path fileOf(const QTreeWidgetItem* item);
    [[nodiscard]] static Group groupOf(const QTreeWidgetItem& item);

    void setFilter(const QString& words, bool onlyProblems);
    /// The worst that is known of the file: by the checks if it is open, else by the index.
    [[nodiscard]] std::optional<Problem> problemOf(const std::filesystem::path& file) const;
    [[nodiscard]] bool isUnsaved(const std::filesystem::path& file) const;

protected:
    void showEvent(QShowEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void refill();
    void applyFilter();
    void markCurrent();

    Workspace& m_workspace;
    std::array<std::vector<std::filesystem::path>, 5> m_files; ///< By group, as they are listed.
    QString m_words;
    bool m_onlyProblems = false;
};

} // namespace sightline::ui
