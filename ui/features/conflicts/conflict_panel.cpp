#include "ui/features/conflicts/conflict_panel.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/widgets/retire.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>

namespace sightline::ui {
namespace {

constexpr std::size_t mostConflictRows = 100;
constexpr int panelWidth = 340;
constexpr int panelMargin = 10;
constexpr int widestTextOnHalfButton = 118;
constexpr int widestTextOnWholeButton = 260;

QLabel* wrappedLabel(const QString& text, const char* role = "")
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    // A long name must not widen the panel.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* addButton(QBoxLayout& layout, const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(plainCaption(text));
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, run);
    layout.addWidget(button, 1);
    return button;
}

/// Adds a button for each side, the user's own first. `pattern` has a place for the side's label. They stand side by
/// side if their texts fit so; a label that is too long even for a whole line is shortened.
std::map<Side, QPushButton*> addSideButtons(QBoxLayout& column, const QString& pattern, const GitOperation& operation,
                                            const std::function<void(Side)>& run)
{
    const QFontMetrics metrics{QFont()};
    const int room = widestTextOnWholeButton - metrics.horizontalAdvance(pattern.arg(""));
    auto* layout = new QBoxLayout(QBoxLayout::LeftToRight);
    column.addLayout(layout);
    std::map<Side, QPushButton*> buttons;
    for (const Side side : {operation.own, opposite(operation.own)}) {
        const QString text = pattern.arg(metrics.elidedText(operation.of(side).label, Qt::ElideMiddle, room));
        if (metrics.horizontalAdvance(text) > widestTextOnHalfButton)
            layout->setDirection(QBoxLayout::TopToBottom);
        buttons[side] = addButton(*layout, text, [run, side] { run(side); });
        buttons[side]->setToolTip(plainToolTip(Tr::tr("Keep what is in %1").arg(operation.of(side).name)));
    }
    return buttons;
}

} // namespace

std::vector<std::size_t> listedConflicts(const Settlement& settlement)
{
    const Changes& conflicts = settlement.conflicts;
    const auto isOpen = [&](const Change& conflict) { return settlement.isOpen(conflict); };
    const auto open = static_cast<std::size_t>(std::ranges::count_if(conflicts, isOpen));
    std::size_t roomForSettled = mostConflictRows - std::min(open, mostConflictRows);
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < conflicts.size() && indexes.size() < mostConflictRows; ++index) {
        if (!isOpen(conflicts[index]) && roomForSettled == 0)
            continue;
        roomForSettled -= isOpen(conflicts[index]) ? 0 : 1;
        indexes.push_back(index);
    }
    return indexes;
}

ConflictPanel::ConflictPanel(QWidget& canvas)
    : QFrame(&canvas), m_title(wrappedLabel({}, "heading")), m_sides(wrappedLabel({}, "muted")),
      m_scroll(new QScrollArea)
{
    setObjectName("conflicts");
    setAccessibleName(Tr::tr("Conflicts"));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_title->setObjectName("conflictsTitle");
    m_sides->setObjectName("conflictsSides");
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setMinimumHeight(1);
    QToolButton* close = iconButton("close", Tr::tr("Hide the Conflicts"));
    connect(close, &QToolButton::clicked, this, [this] { dismiss(); });
    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 0, 0, 0);
    head->addWidget(m_title, 1);
    head->addWidget(close);
    m_sides->setContentsMargins(6, 0, 6, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 6, 8);
    column->setSpacing(4);
    column->addLayout(head);
    column->addWidget(m_sides);
    column->addWidget(m_scroll, 1);
    canvas.installEventFilter(this);
    hide();
}

void ConflictPanel::showSettlement(const Settlement& settlement, const GitOperation& operation)
{
    const auto isOpen = [&](const Change& conflict) { return settlement.isOpen(conflict); };
    const std::ptrdiff_t open = std::ranges::count_if(settlement.conflicts, isOpen);
    m_title->setText(open > 0 ? Tr::tr("%Ln conflicts to settle", nullptr, pluralCount(open))
                              : Tr::tr("No conflict is left"));
    QString sides = Tr::tr("Between %1 and %2.").arg(operation.current.name, operation.incoming.name) + ' ';
    sides += settlement.isUnmerged
                 ? Tr::tr("Git has not merged the map at all, so it lacks one side's other edits too.")
                 : Tr::tr("All their other edits are merged.");
    m_sides->setText(sides);

    auto* rows = new QWidget;
    rows->setObjectName("conflictRows");
    auto* column = new QVBoxLayout(rows);
    column->setContentsMargins({});
    column->setSpacing(2);
    m_rows.clear();
    for (const std::size_t index : listedConflicts(settlement))
        column->addWidget(m_rows[index] = makeRow(settlement, index, operation));
    column->addStretch();
    const int scrolled = m_scroll->verticalScrollBar()->value();
    retire(m_scroll->takeWidget());
    m_scroll->setWidget(rows);
    rows->setEnabled(!settlement.isUnmerged);
    fillFooter(settlement, operation);
    place();
    m_scroll->verticalScrollBar()->setValue(scrolled);
    setCurrent(m_current);
}

void ConflictPanel::setCurrent(std::optional<std::size_t> conflict)
{
    m_current = conflict;
    for (const auto& entry : m_rows) {
        QWidget* row = entry.second;
        row->setProperty("current", entry.first == conflict);
        row->style()->unpolish(row);
        row->style()->polish(row);
    }
}

QWidget* ConflictPanel::makeRow(const Settlement& settlement, std::size_t index, const GitOperation& operation)
{
    const Change& conflict = settlement.conflicts[index];
    const bool isOpen = settlement.isOpen(conflict);
    auto* row = new QFrame;
    row->setObjectName(QString("conflict.%1").arg(index + 1));
    row->setProperty("role", "conflict");
    row->setProperty("index", static_cast<qulonglong>(index));
    row->installEventFilter(this);
    auto* column = new QVBoxLayout(row);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addWidget(
        wrappedLabel(QString("%1.  %2").arg(index + 1).arg(toQt(conflict.description)), isOpen ? "" : "muted"));
    if (!conflict.detail.empty())
        column->addWidget(wrappedLabel(asSentence(conflict.detail), "muted"));
    const std::optional<Side> has = settlement.sideIn(conflict);
    if (conflict.kept)
        column->addWidget(wrappedLabel(has ? Tr::tr("The map has what is in %1.").arg(operation.of(*has).name)
                                           : Tr::tr("The map has been edited here since."),
                                       "muted"));

    const auto keep = [this, index, question = conflict.question](Side side) {
        m_current = index;
        choose({{question, side}});
    };
    const auto tick = [](QPushButton* button, bool isChosen) {
        button->setProperty("role", isChosen ? "primary" : "");
        button->setAccessibleDescription(isChosen ? Tr::tr("Chosen") : "");
        if (isChosen)
            button->setIcon(icon("good", &Theme::good));
    };
    if (!conflict.kept) {
        tick(addButton(*column, Tr::tr("I Have Checked It"), [keep] { keep(Side::Ours); }), !isOpen);
        return row;
    }
    for (const auto& [side, button] : addSideButtons(*column, Tr::tr("Keep %1"), operation, keep))
        tick(button, !isOpen && has == side);
    return row;
}

void ConflictPanel::fillFooter(const Settlement& settlement, const GitOperation& operation)
{
    const Changes& conflicts = settlement.conflicts;
    const auto isOpen = [&](const Change& conflict) { return settlement.isOpen(conflict); };
    retire(std::exchange(m_footer, new QWidget));
    layout()->addWidget(m_footer);
    auto* column = new QVBoxLayout(m_footer);
    column->setContentsMargins(7, 4, 7, 2);
    column->setSpacing(6);
    if (settlement.isUnmerged) {
        addButton(*column, Tr::tr("Merge with Sightline…"), [this] { mergeAgain(); })->setProperty("role", "primary");
        return m_footer->show();
    }
    if (std::ranges::count_if(conflicts, [&](const Change& each) { return isOpen(each) && each.kept; }) > 1) {
        const QString pattern = std::ranges::all_of(conflicts, isOpen) ? Tr::tr("All: %1") : Tr::tr("The Rest: %1");
        addSideButtons(*column, pattern, operation, [this](Side side) { chooseForAll(side); });
    }
    if (std::ranges::any_of(conflicts, isOpen)) {
        addButton(*column, Tr::tr("Leave the Rest as It Is"), [this] {
            leaveTheRest();
        })->setToolTip(plainToolTip(Tr::tr("For conflicts that you have settled by editing the map")));
    } else {
        addButton(*column, Tr::tr("Save and Mark as Resolved"), [this] {
            markResolved();
        })->setProperty("role", "primary");
    }
    m_footer->show();
}

void ConflictPanel::place()
{
    const QSize room = parentWidget()->size() - QSize(2 * panelMargin, 2 * panelMargin);
    const int width = std::min(panelWidth, room.width());
    ensurePolished();
    int height = 2 * frameWidth() + layout()->contentsMargins().top() + layout()->contentsMargins().bottom() +
                 3 * layout()->spacing() + layout()->itemAt(0)->sizeHint().height() + 2 * m_scroll->frameWidth();
    const int inner =
        width - 2 * frameWidth() - layout()->contentsMargins().left() - layout()->contentsMargins().right();
    for (const QWidget* part : std::array<const QWidget*, 3>{m_sides, m_scroll->widget(), m_footer}) {
        if (part)
            height += part->hasHeightForWidth() ? part->heightForWidth(inner) : part->sizeHint().height();
    }
    // Left to itself, the bar would stay for the lines that its own width makes wrap.
    m_scroll->setVerticalScrollBarPolicy(height > room.height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setGeometry(parentWidget()->width() - panelMargin - width, panelMargin, width, std::min(height, room.height()));
    layout()->activate();
}

bool ConflictPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize)
        place();
    else if (watched != parent() && event->type() == QEvent::MouseButtonPress)
        goTo(watched->property("index").toULongLong());
    return false;
}

} // namespace sightline::ui
