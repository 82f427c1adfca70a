#include "ui/shell/status_bar.h"

#include "core/geometry/projection.h"
#include "core/model/resolve.h"
#include "ui/features/problems/problems_dock.h"
#include "ui/workbench/workbench.h"

#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QStyle>
#include <QToolButton>

namespace sightline::ui {
namespace {

QString zoomText(double zoom)
{
    return Tr::tr("%1%").arg(zoom * 100, 0, 'f', zoom < 0.1 ? 1 : 0);
}

/// The current layer's tile if that is a tile layer, else the top one that shows.
QString describePlace(Workbench& bench, Point scene)
{
    const Map& map = bench.map();
    const Projection projection(map.grid);
    const Point pixel = projection.toMapPixel(scene);
    CellPos cell = projection.cellAt(scene);
    Gid gid = 0;
    for (const PlacedLayer& placed : placedLayers(map)) {
        const auto* tiles = placed.layer->as<TileLayer>();
        if (!tiles)
            continue;
        const bool isCurrent = placed.layer->id == bench.editor().currentLayer();
        const CellPos here = projection.cellAt(scene - bench.canvas().layerOffset(placed));
        if (isCurrent || (placed.visible && tiles->cells.at(here) != 0)) {
            cell = here;
            gid = tiles->cells.at(here);
        }
        if (isCurrent)
            break;
    }
    QStringList parts{Tr::tr("x %1, y %2").arg(floorToInt(pixel.x)).arg(floorToInt(pixel.y))};
    if (map.grid.infinite || CellRect{0, 0, map.grid.width, map.grid.height}.contains(cell)) {
        parts << Tr::tr("cell %1, %2").arg(cell.x).arg(cell.y);
        if (const auto tile = tileOf(map, gid))
            parts << Tr::tr("tile %1 (gid %2)").arg(tile->id).arg(withoutFlips(gid));
        else
            parts << (gid == 0 ? Tr::tr("no tile") : Tr::tr("gid %1").arg(withoutFlips(gid)));
    }
    return parts.join("  ·  ");
}

} // namespace

StatusBar::StatusBar(Workbench& bench)
    : m_bench(bench), m_hint(plainLabel()), m_pointer(plainLabel()), m_problems(iconButton("good", Tr::tr("Problems"))),
      m_zoom(new QToolButton)
{
    setSizeGripEnabled(false);
    m_hint->setObjectName("hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(6);
    m_pointer->setObjectName("pointer");
    m_pointer->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const QString usualPlace =
        QStringList{Tr::tr("x %1, y %2").arg(999).arg(999), Tr::tr("cell %1, %2").arg(99).arg(99),
                    Tr::tr("tile %1 (gid %2)").arg(99).arg(999)}
            .join("  ·  ");
    // A fixed size spares the whole window a new layout at each move of the pointer.
    m_pointer->setFixedSize(fontMetrics().horizontalAdvance(usualPlace), fontMetrics().height());
    m_problems->setObjectName("problemCount");
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_problems, &QToolButton::clicked, this, [this] { m_bench.showDock("problems"); });

    m_zoom->setObjectName("zoom");
    m_zoom->setAccessibleName(Tr::tr("Zoom"));
    m_zoom->setToolTip(Tr::tr("Zoom"));
    m_zoom->setFixedWidth(fontMetrics().horizontalAdvance("6400%") + 14);
    auto* levels = new QMenu(this);
    for (const double zoom : {0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0})
        levels->addAction(zoomText(zoom), this, [this, zoom] { m_bench.canvas().zoomTo(zoom); });
    levels->addSeparator();
    levels->addAction(bench.actions().find("view.fit"));
    connect(m_zoom, &QToolButton::clicked, this,
            [this, levels] { levels->popup(m_zoom->mapToGlobal(QPoint(0, -levels->sizeHint().height()))); });
    addPermanentWidget(m_hint, 1);
    addPermanentWidget(m_pointer);
    addPermanentWidget(m_problems);
    addPermanentWidget(m_zoom);

    m_noticeShown.setSingleShot(true);
    m_noticeShown.setInterval(6000);
    m_noticeShown.callOnTimeout([this] { showHint(); });
    keep(this, bench.noticed.connect([this](const QString& text) {
        m_notice = text;
        m_noticeShown.start();
        showHint();
    }));
    keep(this, bench.hintChanged.connect([this](const QString& text) {
        m_modeHint = text;
        showHint();
    }));
    keep(this, bench.tools().changed.connect([this] { showHint(); }));
    keep(this, bench.canvas().viewChanged.connect([this] { showZoom(); }));
    Workspace& workspace = bench.workspace();
    keep(this, workspace.pointerMoved.connect([this] { showPointer(); }));
    keep(this, workspace.problemsChanged.connect([this] { showProblems(); }));
    const auto showAll = [this] {
        showProblems();
        showZoom();
        showPointer();
        showHint();
    };
    keep(this, workspace.currentChanged.connect(showAll));
    showAll();
}

void StatusBar::resizeEvent(QResizeEvent* event)
{
    QStatusBar::resizeEvent(event);
    showHint();
}

void StatusBar::showHint()
{
    const bool noticing = m_noticeShown.isActive() && !m_notice.isEmpty();
    const ToolRow* tool = m_bench.current() ? m_bench.tools().current() : nullptr;
    const QString text = noticing ? m_notice : !m_modeHint.isEmpty() ? m_modeHint : tool ? tool->hint : QString();
    layout()->activate();
    m_hint->setText(fontMetrics().elidedText(text.simplified(), Qt::ElideRight, m_hint->width() - 8));
    m_hint->setToolTip(plainToolTip(text));
    if (const QVariant role = noticing ? "notice" : "muted"; m_hint->property("role") != role) {
        m_hint->setProperty("role", role);
        m_hint->style()->polish(m_hint);
    }
}

void StatusBar::showPointer()
{
    const auto scene = m_bench.current() ? m_bench.current()->pointer() : std::nullopt;
    m_pointer->setText(scene ? describePlace(m_bench, *scene) : QString());
    if (const int needed = m_pointer->fontMetrics().horizontalAdvance(m_pointer->text()) + 2;
        needed > m_pointer->width())
        m_pointer->setFixedWidth(needed);
}

void StatusBar::showProblems()
{
    m_problems->setVisible(m_bench.current() != nullptr);
    if (!m_bench.current())
        return;
    const auto problems = problemsToShow(*m_bench.current());
    m_problems->setText(QString::number(problems.size()));
    m_problems->setIcon(problems.empty()                                        ? icon("good", &Theme::good)
                        : problems.front()->problem.severity == Severity::Error ? icon("error", &Theme::error)
                                                                                : icon("warning", &Theme::warning));
}

void StatusBar::showZoom()
{
    m_zoom->setVisible(m_bench.current() != nullptr);
    if (const QString text = zoomText(m_bench.canvas().viewTransform().zoom); text != m_zoom->text())
        m_zoom->setText(text);
}

} // namespace sightline::ui
