#include "ui/features/automap/editor/pattern_grid.h"

#include "ui/common/convert.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace sightline::ui {
namespace {

constexpr CellRect allSteps{-automap::widestRadius, -automap::widestRadius, 2 * automap::widestRadius + 1,
                            2 * automap::widestRadius + 1};

CellPos stepOfKey(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

PatternGrid::PatternGrid(QWidget* parent) : QWidget(parent)
{
    setObjectName("rulePattern");
    setAccessibleName(Tr::tr("What the cells must hold"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void PatternGrid::showRule(MapRenderer* renderer, const automap::GridRules& rules, const automap::GridRule& rule)
{
    m_renderer = renderer;
    m_tilesets = rules.tilesets;
    m_grid = rules.grid;
    m_rule = rule;
    update();
}

QRectF PatternGrid::boxOf(CellPos step) const
{
    return boxOfStep(m_grid, rect(), automap::widestRadius, step).adjusted(1, 1, -1, -1);
}

std::optional<CellPos> PatternGrid::stepAt(QPointF point) const
{
    std::optional<CellPos> found;
    CellSet(allSteps).forEach(
        [&](CellPos step) { found = boxOf(step).adjusted(-1, -1, 1, 1).contains(point) ? step : found; });
    return found;
}

void PatternGrid::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_renderer)
        return;
    QPainter painter(this);
    CellSet(allSteps).forEach([&](CellPos step) {
        QColor ground = theme().muted;
        ground.setAlpha(std::max(std::abs(step.x), std::abs(step.y)) < 2 ? 70 : 28);
        painter.fillRect(boxOf(step), ground);
        if (const auto want = m_rule.wants.find(step); want != m_rule.wants.end())
            RulePainter{*m_renderer, m_tilesets}.paintWant(painter, boxOf(step), want->second);
    });
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(boxOf({}));
    painter.setPen(QPen(theme().text, 1, Qt::DotLine));
    if (hasFocus())
        painter.drawRect(boxOf(m_cursor).adjusted(2, 2, -3, -3));
}

void PatternGrid::mousePressEvent(QMouseEvent* event)
{
    const auto step = stepAt(event->position());
    if (!step || !m_renderer)
        return;
    m_cursor = *step;
    clicked(*step,
            event->button() == Qt::MiddleButton ? std::nullopt : std::optional(event->button() == Qt::LeftButton));
}

void PatternGrid::keyPressEvent(QKeyEvent* event)
{
    if (const CellPos next = m_cursor + stepOfKey(event->key()); next != m_cursor)
        m_cursor = allSteps.contains(next) ? next : m_cursor;
    else if (m_renderer && event->key() == Qt::Key_Space)
        clicked(m_cursor, !event->modifiers().testFlag(Qt::ShiftModifier));
    else if (m_renderer && event->key() == Qt::Key_Delete)
        clicked(m_cursor, std::nullopt);
    else
        QWidget::keyPressEvent(event);
    update();
}

bool PatternGrid::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || key == Qt::Key_Delete || stepOfKey(key) != CellPos())
            event->accept();
    } else if (event->type() == QEvent::ToolTip && m_renderer) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto want = m_rule.wants.find(stepAt(help->pos()).value_or(CellPos{allSteps.right(), 0}));
        const QString how =
            Tr::tr("Click or Space: must hold\nRight click or Shift+Space: must not\nAgain, or Del: does not matter");
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(want == m_rule.wants.end()
                             ? how
                             : RulePainter{*m_renderer, m_tilesets}.inWords(want->second) + "\n\n" + how),
            this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace sightline::ui
