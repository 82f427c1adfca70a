#include "ui/widgets/changes_preview.h"

#include "core/store/store.h"
#include "ui/common/convert.h"
#include "ui/common/object_text.h"
#include "ui/common/theme.h"
#include "ui/widgets/apply_dialog.h"

#include <QDialog>
#include <QHeaderView>
#include <QList>
#include <QTreeWidgetItem>

#include <algorithm>
#include <span>
#include <string>

namespace sightline::ui {

ChangesPreview::ChangesPreview()
{
    setObjectName("changesPreview");
    setAccessibleName(Tr::tr("Preview"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void ChangesPreview::list(const std::vector<FileChanges>& changes, const std::filesystem::path& root)
{
    constexpr std::size_t mostLines = 200;
    clear();
    QList<QTreeWidgetItem*> headings;
    for (const FileChanges& own : changes) {
        auto* heading = headings.emplace_back(
            new QTreeWidgetItem({own.file.empty() ? Tr::tr("Untitled") : toQt(own.file.lexically_proximate(root))}));
        heading->setIcon(0, icon("file", &Theme::muted));
        for (const std::string& line : std::span(own.lines).first(std::min(own.lines.size(), mostLines)))
            heading->addChild(new QTreeWidgetItem({oneLine(line)}));
        if (own.lines.size() > mostLines)
            heading->addChild(new QTreeWidgetItem({Tr::tr("And %L1 more.").arg(own.lines.size() - mostLines)}));
    }
    addTopLevelItems(headings);
    expandAll();
}

Status confirmWideEdit(QWidget* parent, const Transaction& edit, const QString& title, const QString& remark)
{
    const HeldFiles& files = edit.store().files();
    const auto isAnotherMap = [&](const FileChange& change) {
        return change.file != edit.owner() && files[change.file].kind == FileKind::Map &&
               files[change.file].standsFor == FileId::None;
    };
    const auto changes =
        std::ranges::any_of(edit.changes(), isAnotherMap) ? changesOf(edit) : std::vector<FileChanges>();
    if (changes.empty())
        return {};
    auto* dialog = new ApplyDialog(parent, title, Tr::tr("Apply"));
    auto* preview = new ChangesPreview;
    preview->list(changes, files[edit.owner()].path.parent_path());
    dialog->addBeside(preview);
    dialog->say(Tr::tr("This changes %Ln files, as one undo step. Saving this map saves them all.", nullptr,
                       pluralCount(changes.size())) +
                ' ' + remark);
    dialog->apply = [] { return Status(); };
    dialog->resize(680, 420);
    dialog->open();
    if (dialog->exec() == QDialog::Accepted && edit.isOpen())
        return {};
    return failure(Tr::tr("Nothing was changed.").toStdString());
}

} // namespace sightline::ui
