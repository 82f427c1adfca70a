#include "ui/workspace/background_checks.h"

#include "core/edit/fixes.h"
#include "core/geometry/projection.h"
#include "ui/workspace/open_map.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace sightline::ui {
namespace {

QString fixCaption(Fix fix)
{
    switch (fix) {
    case Fix::None:
        break;
    case Fix::ClearLink:
        return Tr::tr("Clear the Link");
    case Fix::GiveNewId:
        return Tr::tr("Give It a New Id");
    case Fix::EraseTiles:
        return Tr::tr("Erase Such Tiles");
    case Fix::DeleteObject:
        return Tr::tr("Delete the Object");
    case Fix::MoveInside:
        return Tr::tr("Move It Inside");
    case Fix::AddClass:
        return Tr::tr("Add the Class");
    case Fix::ConvertValue:
        return Tr::tr("Convert the Value");
    case Fix::ResetValue:
        return Tr::tr("Reset the Value");
    case Fix::KeepAsString:
        return Tr::tr("Make It a String");
    }
    return {};
}

class BackgroundChecks {
public:
    explicit BackgroundChecks(OpenMap& open)
        : m_open(open), m_listening(open.document().changed.connect([this](const ChangeSet&, const Snapshot&) {
              m_cancel.request_stop();
              m_timer.start(quietMilliseconds);
          }))
    {
        m_timer.setSingleShot(true);
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { start(); });
        QObject::connect(&m_running, &QFutureWatcherBase::finished, &m_timer, [this] {
            if (!m_cancel.stop_requested())
                list(m_running.result());
        });
    }
    BackgroundChecks(const BackgroundChecks&) = delete;
    BackgroundChecks& operator=(const BackgroundChecks&) = delete;
    ~BackgroundChecks() { m_cancel.request_stop(); }

    void startSoon() { m_timer.start(0); }

private:
    static constexpr int quietMilliseconds = 150;

    void start()
    {
        if (m_running.isRunning() || m_open.document().gestureStart())
            return m_timer.start(quietMilliseconds);
        m_cancel = {};
        const CheckOptions options{.file = m_open.file(), .mostOfARule = 100, .cancel = m_cancel.get_token()};
        m_running.setFuture(QtConcurrent::run([state = m_open.document().snapshot(), options] {
            return checkMap(state.map, *state.project, *state.settings, options);
        }));
    }

    void list(const std::vector<Finding>& findings)
    {
        std::vector<ListedProblem> rows;
        for (const Finding& finding : findings) {
            ListedProblem& row = rows.emplace_back();
            row.problem = finding.problem;
            if (const auto layer = finding.cell ? placedLayer(m_open.map(), finding.problem.layer) : std::nullopt)
                row.place =
                    Projection(m_open.map().grid).cellBox(finding.cell.value_or(CellPos())).translated(layer->offset);
            if (finding.fix != Fix::None)
                row.fix = Choice{fixCaption(finding.fix), [this, finding] { fix(finding); }};
        }
        if (const auto loading = m_open.problems().find("load"); loading != m_open.problems().end() && !m_listedOnce) {
            Problems warnings;
            for (const ListedProblem& listed : loading->second)
                warnings.push_back(listed.problem);
            m_open.setProblems("load", asChecked(warnings));
        }
        m_listedOnce = true;
        m_open.setProblems("check", std::move(rows));
    }

    void fix(const Finding& finding)
    {
        const Status done = m_open.document().editSnapshot(fixCaption(finding.fix).toStdString(), [&](Snapshot& state) {
            return applyFix(state, finding, m_open.file().parent_path());
        });
        if (!done)
            m_open.editor().notice.notify(done.error().message);
        startSoon();
    }

    OpenMap& m_open;
    QTimer m_timer;
    QFutureWatcher<std::vector<Finding>> m_running;
    std::stop_source m_cancel;
    bool m_listedOnce = false;
    Connection m_listening;
};

} // namespace

void checkInBackground(OpenMap& open)
{
    open.attached<BackgroundChecks>().startSoon();
}

} // namespace sightline::ui
