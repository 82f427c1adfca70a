#include "ui/features/game/project_list.h"

#include "core/model/query.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QFont>
#include <QFontMetrics>
#include <QHelpEvent>
#include <QList>
#include <QModelIndex>
#include <QPainter>
#include <QPoint>
#include <QRect>
#include <QSize>
#include <QStringList>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <algorithm>
#include <set>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

constexpr int projectFileRole = Qt::UserRole;
constexpr int projectFolderRole = Qt::UserRole + 1;
constexpr int projectGroupRole = Qt::UserRole + 2;
constexpr QSize thumbnailSize(44, 33);

/// It asks for a row's picture and marks only when that row is seen.
class ProjectDelegate : public QStyledItemDelegate {
public:
    ProjectDelegate(ProjectList& list, Workspace& workspace)
        : QStyledItemDelegate(&list), m_list(list), m_workspace(workspace)
    {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        return {0, isMap(index) ? std::max(thumbnailSize.height() + 5, 2 * line + 4) : line + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (!index.parent().isValid())
            return QStyledItemDelegate::paint(painter, option, index);
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const fs::path file = toPath(index.data(projectFileRole).toString());
        QRect text = option.rect.adjusted(6, 2, -4, -2);
        if (isMap(index)) {
            const QRect area(QPoint(text.left(), text.center().y() - thumbnailSize.height() / 2), thumbnailSize);
            const auto& game = m_workspace.game().game();
            const IndexedMap* map = game ? game->index().find(file) : nullptr;
            if (!map || !m_workspace.pictures().paint(*painter, fittedInto(area, map->bounds), game->index(), *map))
                painter->fillRect(area, theme().field);
            text.setLeft(area.right() + 7);
        } else {
            text.setLeft(text.left() + 16);
        }
        if (const auto problem = m_list.problemOf(file)) {
            const bool isError = problem->severity == Severity::Error;
            icon(isError ? "error" : "warning", isError ? &Theme::error : &Theme::warning)
                .paint(painter, {text.right() - 15, text.center().y() - 7, 16, 16});
            text.setRight(text.right() - 18);
        }
        paintName(*painter, text, index, m_list.isUnsaved(file) ? " •" : "");
    }

private:
    /// A map's row has a second line: for its folder, or else for the rest of a long name.
    static void paintName(QPainter& painter, const QRect& area, const QModelIndex& index, const QString& mark)
    {
        const QFontMetrics metrics = painter.fontMetrics();
        QString first = index.data().toString();
        QString second = isMap(index) ? index.data(projectFolderRole).toString() : QString();
        const bool hasFolder = !second.isEmpty();
        const auto fits = [&](const QString& line) { return metrics.horizontalAdvance(line + mark) <= area.width(); };
        if (isMap(index) && !fits(first))
            first.truncate(std::max<qsizetype>(first.lastIndexOf('.'), 1));
        static const QRegularExpression gap("[_ -]");
        const QString whole = first;
        while (isMap(index) && !hasFolder && !fits(first) && first.lastIndexOf(gap, -2) > 0) {
            first.truncate(first.lastIndexOf(gap, -2) + 1);
            second = whole.mid(first.size());
        }
        painter.setPen(theme().text);
        painter.drawText(area, Qt::TextSingleLine | (second.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop),
                         metrics.elidedText(first, Qt::ElideMiddle, area.width() - metrics.horizontalAdvance(mark)) +
                             mark);
        painter.setPen(hasFolder ? theme().muted : theme().text);
        painter.drawText(area, Qt::TextSingleLine | Qt::AlignBottom,
                         metrics.elidedText(second, Qt::ElideLeft, area.width()));
    }

    static bool isMap(const QModelIndex& index)
    {
        return index.parent().isValid() && index.data(projectGroupRole) == static_cast<int>(ProjectList::Group::Maps);
    }

    ProjectList& m_list;
    Workspace& m_workspace;
};

/// The folder that all of the files, which are sorted, lie in or below.
fs::path commonFolderOf(const std::vector<fs::path>& files)
{
    fs::path folder = files.front().parent_path();
    while (!std::ranges::all_of(files, [&](const fs::path& file) { return isWithin(folder, file); }))
        folder = folder.parent_path();
    return folder;
}

} // namespace

ProjectList::ProjectList(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("projectFiles");
    setAccessibleName(Tr::tr("Files of the game"));
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setIconSize({14, 14});
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new ProjectDelegate(*this, workspace));
    const QStringList titles{Tr::tr("Worlds"), Tr::tr("Maps"), Tr::tr("Tilesets"), Tr::tr("Templates"),
                             Tr::tr("Images")};
    for (const QString& title : titles) {
        auto* heading = new QTreeWidgetItem(this, {title});
        heading->setData(0, projectFolderRole, title);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setIcon(0, icon("fold-closed", &Theme::muted));
        heading->setHidden(true);
    }
    connect(this, &QTreeWidget::itemExpanded,
            [](QTreeWidgetItem* item) { item->setIcon(0, icon("fold-open", &Theme::muted)); });
    connect(this, &QTreeWidget::itemCollapsed,
            [](QTreeWidgetItem* item) { item->setIcon(0, icon("fold-closed", &Theme::muted)); });
    for (const Group group : {Group::Worlds, Group::Maps})
        topLevelItem(static_cast<int>(group))->setExpanded(true);

    keep(this, workspace.game().changed.connect([this] { refill(); }));
    keep(this, workspace.currentChanged.connect([this] { markCurrent(); }));
    for (Signal<>* signal : {&workspace.pictures().changed, &workspace.historyChanged, &workspace.problemsChanged})
        keep(this, signal->connect([this] { viewport()->update(); }));
}

fs::path ProjectList::fileOf(const QTreeWidgetItem* item)
{
    return item ? toPath(item->data(0, projectFileRole).toString()) : fs::path();
}

ProjectList::Group ProjectList::groupOf(const QTreeWidgetItem& item)
{
    return static_cast<Group>(item.data(0, projectGroupRole).toInt());
}

std::optional<Problem> ProjectList::problemOf(const fs::path& file) const
{
    const auto& known = m_workspace.game().problems();
    std::optional<Problem> worst = known.contains(file) ? std::optional(known.at(file)) : std::nullopt;
    if (const OpenMap* open = m_workspace.loaded(file)) {
        for (const auto& source : open->problems()) {
            for (const ListedProblem& listed : source.second) {
                if (source.first != "doors" && (!worst || listed.problem.severity > worst->severity))
                    worst = listed.problem;
            }
        }
    }
    return worst;
}

bool ProjectList::isUnsaved(const fs::path& file) const
{
    const HeldFiles& files = m_workspace.store().files();
    return std::ranges::any_of(files.all(), [&](const auto& entry) {
        return !entry.second.unsaved.empty() && entry.second.path.native() == file.native();
    });
}

void ProjectList::setFilter(const QString& words, bool onlyProblems)
{
    m_words = words;
    m_onlyProblems = onlyProblems;
    applyFilter();
}

void ProjectList::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    refill();
    markCurrent();
}

bool ProjectList::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeWidget::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    const fs::path file = fileOf(itemAt(help.pos()));
    const auto problem = problemOf(file);
    QToolTip::showText(help.globalPos(),
                       plainToolTip(toQt(file) + (problem ? '\n' + asSentence(problem->message) : "")), this);
    return true;
}

void ProjectList::refill()
{
    if (!isVisible())
        return;
    decltype(m_files) files;
    if (const auto& game = m_workspace.game().game()) {
        const GameIndex& index = game->index();
        const std::set<fs::path> images = imagesOf(index);
        files = {{{}, {}, index.tilesets, index.templates, {images.begin(), images.end()}}};
        std::ranges::transform(index.worlds, std::back_inserter(files[0]), &IndexedWorld::file);
        for (const bool rules : {false, true}) {
            for (const auto& map : index.maps) {
                if (map->isRules == rules)
                    files[1].push_back(map->file);
            }
        }
    }
    bool isNew = false;
    for (std::size_t group = 0; group < files.size(); ++group) {
        if (std::ranges::equal(files[group], m_files[group], {}, &fs::path::native, &fs::path::native))
            continue;
        isNew = true;
        QTreeWidgetItem* heading = topLevelItem(static_cast<int>(group));
        qDeleteAll(heading->takeChildren());
        const qsizetype common = files[group].empty() ? 0 : toQt(commonFolderOf(files[group])).size() + 1;
        QList<QTreeWidgetItem*> rows;
        for (const fs::path& file : files[group]) {
            const QString path = toQt(file);
            const qsizetype name = path.lastIndexOf('/') + 1;
            auto* row = rows.emplace_back(new QTreeWidgetItem({path.mid(name)}));
            row->setData(0, projectFileRole, path);
            row->setData(0, projectFolderRole, path.left(name - 1).mid(common));
            row->setData(0, projectGroupRole, static_cast<int>(group));
        }
        heading->addChildren(rows);
    }
    m_files = std::move(files);
    if (isNew || m_onlyProblems)
        applyFilter();
    if (isNew)
        markCurrent();
    viewport()->update();
}

void ProjectList::applyFilter()
{
    const Query query(m_words.toStdString());
    for (int group = 0; group < topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = topLevelItem(group);
        int shown = 0;
        for (int at = 0; at < heading->childCount(); ++at) {
            QTreeWidgetItem* row = heading->child(at);
            const bool fits =
                (query.isEmpty() ||
                 query.rank((row->data(0, projectFolderRole).toString() + '/' + row->text(0)).toStdString())) &&
                (!m_onlyProblems || problemOf(fileOf(row)));
            if (fits == row->isHidden())
                row->setHidden(!fits);
            shown += fits ? 1 : 0;
        }
        heading->setText(0, QString("%1 (%L2)").arg(heading->data(0, projectFolderRole).toString()).arg(shown));
        heading->setHidden(shown == 0);
        if (!query.isEmpty())
            heading->setExpanded(true);
    }
}

void ProjectList::markCurrent()
{
    const std::vector<fs::path>& maps = m_files[static_cast<std::size_t>(Group::Maps)];
    const auto found = isVisible() && m_workspace.current()
                           ? std::ranges::find(maps, m_workspace.current()->file().native(), &fs::path::native)
                           : maps.end();
    if (found != maps.end())
        setCurrentItem(topLevelItem(static_cast<int>(Group::Maps))->child(static_cast<int>(found - maps.begin())));
}

} // namespace sightline::ui
