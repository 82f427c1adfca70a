#include "ui/features/problems/problems_dock.h"

#include "core/base/text.h"
#include "ui/features/features.h"
#include "ui/features/problems/background_checks.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStaticText>
#include <QStyledItemDelegate>

namespace sightline::ui {
namespace {

constexpr std::size_t mostProblemRows = 300;
constexpr int problemPlaceRole = Qt::UserRole;
constexpr int problemFixRole = Qt::UserRole + 1;

/// The message, wrapped, with the place and the fix on lines below it.
class ProblemDelegate : public QStyledItemDelegate {
public:
    explicit ProblemDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    static constexpr int margin = 5;
    static constexpr int indent = 26;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list->viewport()->width();
        const int lines = !index.data(problemPlaceRole).toString().isEmpty() + index.data(problemFixRole).isValid();
        return {width, qCeil(message(option, index, width).size().height()) + lines * option.fontMetrics.height() +
                           2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, option.palette.highlight());
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.topLeft() + QPoint(margin, margin), QSize(16, 16)});
        QRect text = option.rect.adjusted(indent, margin, -margin, 0);
        painter->setPen(theme().text);
        const QStaticText wrapped = message(option, index, option.rect.width());
        painter->drawStaticText(text.topLeft(), wrapped);
        text.setTop(text.top() + qCeil(wrapped.size().height()));
        for (const int role : {problemPlaceRole, problemFixRole}) {
            const QString line = index.data(role).toString();
            if (line.isEmpty())
                continue;
            painter->setPen(role == problemFixRole ? theme().accent : theme().muted);
            painter->drawText(text, Qt::TextSingleLine,
                              option.fontMetrics.elidedText(line, Qt::ElideMiddle, text.width()));
            text.setTop(text.top() + option.fontMetrics.height());
        }
    }

private:
    static QStaticText message(const QStyleOptionViewItem& option, const QModelIndex& index, int width)
    {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QStaticText text(index.data().toString());
        text.setTextFormat(Qt::PlainText);
        text.setTextOption(wrapping);
        text.setTextWidth(std::max(40, width - indent - margin));
        text.prepare({}, option.font);
        return text;
    }

    QListWidget* m_list;
};

QString placeOfProblem(const Problem& problem, const OpenMap& open)
{
    QStringList parts;
    const QString name = toQt(problem.file.filename());
    if (problem.line > 0)
        parts << Tr::tr("%1, line %2").arg(name, QString::number(problem.line));
    else if (problem.file != open.file() && !toQt(problem.message).contains(name))
        parts << name;
    if (const Layer* layer = open.map().findLayer(problem.layer))
        parts << toQt(layer->name);
    if (const Object* object = open.map().findObject(problem.object))
        parts << (object->name.empty() ? Tr::tr("object %1").arg(number(object->publicId())) : toQt(object->name));
    return parts.join(" › ");
}

} // namespace

std::vector<const ListedProblem*> problemsToShow(const OpenMap& open)
{
    // The rows that offer to locate a file stand for whatever else reports it as missing.
    const auto located = open.problems().find("files");
    const auto isLocatable = [&](const Problem& problem) {
        return problem.rule == "missing-file" && located != open.problems().end() &&
               std::ranges::any_of(located->second, [&](const ListedProblem& missing) {
                   return problem.message.find(toUtf8(missing.problem.file.filename())) != std::string::npos;
               });
    };
    std::vector<const ListedProblem*> rows;
    for (const auto& source : open.problems()) {
        for (const ListedProblem& listed : source.second) {
            if (source.first == "files" || !isLocatable(listed.problem))
                rows.push_back(&listed);
        }
    }
    std::stable_partition(rows.begin(), rows.end(),
                          [](const ListedProblem* row) { return row->problem.severity == Severity::Error; });
    return rows;
}

ProblemsDock::ProblemsDock(Workbench& bench) : m_bench(bench), m_list(new QListWidget), m_note(hintLabel({}))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(Tr::tr("Problems"));
    m_list->setItemDelegate(new ProblemDelegate(m_list));
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, &ProblemsDock::openMenu);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addWidget(m_note);

    keep(this, bench.workspace().currentChanged.connect([this] { refill(); }));
    keep(this, bench.workspace().problemsChanged.connect([this] { refill(); }));
    refill();
}

QRect ProblemsDock::fixRect(int row) const
{
    const QListWidgetItem* item = m_list->item(row);
    if (!item || !item->data(problemFixRole).isValid())
        return {};
    const QRect whole = m_list->visualItemRect(item);
    const QSize size = m_list->fontMetrics().size(Qt::TextSingleLine, item->data(problemFixRole).toString());
    return {whole.bottomLeft() + QPoint(ProblemDelegate::indent, -size.height() - ProblemDelegate::margin),
            size + QSize(4, ProblemDelegate::margin)};
}

void ProblemsDock::refill()
{
    const int before = m_list->currentRow();
    m_list->clear();
    m_rows.clear();
    const auto all = m_bench.current() ? problemsToShow(*m_bench.current()) : std::vector<const ListedProblem*>();
    for (const ListedProblem* listed : std::span(all).first(std::min(all.size(), mostProblemRows))) {
        const Problem& problem = m_rows.emplace_back(*listed).problem;
        auto* item = new QListWidgetItem(problem.severity == Severity::Error ? icon("error", &Theme::error)
                                                                             : icon("warning", &Theme::warning),
                                         toQt(problem.message), m_list);
        item->setData(problemPlaceRole, placeOfProblem(problem, *m_bench.current()));
        item->setToolTip(plainToolTip(toQt(describe(problem))));
        if (listed->fix)
            item->setData(problemFixRole, listed->fix->text);
    }
    m_list->setCurrentRow(std::min(before, m_list->count() - 1), QItemSelectionModel::NoUpdate);
    // Or the keyboard would go to whichever field comes next, and Undo would be that field's.
    if (all.empty() && m_list->hasFocus())
        m_bench.canvas().setFocus();
    m_list->setVisible(!all.empty());
    m_note->setVisible(all.empty() || all.size() > m_rows.size());
    m_note->setText(all.empty() ? Tr::tr("No problems found.")
                                : Tr::tr("And %L1 more.").arg(all.size() - m_rows.size()));
}

void ProblemsDock::goTo(int row)
{
    if (row < 0 || row >= std::ssize(m_rows))
        return;
    const ListedProblem listed = m_rows[static_cast<std::size_t>(row)];
    if (m_bench.map().findObject(listed.problem.object))
        m_bench.goTo({listed.problem.object});
    else if (m_bench.map().findLayer(listed.problem.layer))
        m_bench.editor().setCurrentLayer(listed.problem.layer);
    if (listed.place)
        m_bench.canvas().reveal(*listed.place);
}

void ProblemsDock::applyFix(int row)
{
    // A copy, since the fix changes the list.
    if (const auto fix = row >= 0 ? m_rows.at(static_cast<std::size_t>(row)).fix : std::nullopt)
        fix->run();
}

void ProblemsDock::openMenu(QPoint at)
{
    const int row = m_list->indexAt(at).isValid() ? m_list->indexAt(at).row() : m_list->currentRow();
    const auto accept = row < 0 ? nullptr : m_rows.at(static_cast<std::size_t>(row)).accept;
    if (!accept)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("&Accept, and List No More"), menu, accept);
    keep(menu, m_bench.workspace().currentChanged.connect([menu] { menu->close(); }));
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

bool ProblemsDock::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_list->viewport() && event->type() == QEvent::MouseButtonRelease &&
        static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        const QPoint at = static_cast<QMouseEvent*>(event)->pos();
        const int row = m_list->indexAt(at).row();
        if (fixRect(row).contains(at))
            applyFix(row);
        else
            goTo(row);
    } else if (watched == m_list && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter)
            applyFix(m_list->currentRow());
    } else if (watched == m_list && event->type() == QEvent::KeyRelease) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_Space)
            goTo(m_list->currentRow());
    }
    return false;
}

void installProblems(Workbench& bench)
{
    bench.addDock({.id = "problems",
                   .title = Tr::tr("Problems"),
                   .place = DockPlace::LeftBottom,
                   .order = 20,
                   .widget = new ProblemsDock(bench)});
    for (Connection& checking : checkInBackground(bench.workspace()))
        bench.keep(std::move(checking));
}

} // namespace sightline::ui
