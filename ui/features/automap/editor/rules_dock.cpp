#include "ui/features/automap/editor/rules_dock.h"

#include "core/automap/rule_edits.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace sightline::ui {

using automap::GridRules;

RulesDock::RulesDock(Workbench& bench, automap::Automapper& automapper)
    : m_bench(bench), m_automapper(automapper), m_pages(new QStackedWidget), m_title(plainLabel()),
      m_list(new QListWidget),
      m_form(new RuleForm(bench.workspace(),
                          [this](const QString& label, const std::function<void(automap::GridRule&)>& change) {
                              const int row = m_list->currentRow();
                              editRules(label, row, [&](GridRules& rules) {
                                  if (row >= 0 && row < std::ssize(rules.rules))
                                      change(rules.rules[static_cast<std::size_t>(row)]);
                              });
                          })),
      m_message(hintLabel({}))
{
    m_pages->addWidget(makeMessagePage());
    m_pages->addWidget(makeEditorPage());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->addWidget(m_pages);
    setFocusProxy(m_list);

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RulesDock::refresh);
    Workspace& workspace = bench.workspace();
    keep(this, workspace.currentChanged.connect([this] {
        // The form must let go of the last map's renderer now, whether or not the dock shows.
        m_form->showRule(m_rules = {}, nullptr);
        m_source.reset();
        m_list->clear();
        refresh();
    }));
    keep(this, workspace.currentLayerChanged.connect([this] { m_soon.start(0); }));
    keep(this, workspace.historyChanged.connect([this] { m_soon.start(0); }));
}

QWidget* RulesDock::makeMessagePage()
{
    m_starters = new QWidget;
    auto* starters = new QHBoxLayout(m_starters);
    for (const auto& [id, text] : {std::pair("automap.block", Tr::tr("From a Block of Tiles…")),
                                   std::pair("automap.learn", Tr::tr("Learn from This Map…")),
                                   std::pair("automap.live", Tr::tr("Empty or Existing Rules…"))}) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [this, action = id] { m_bench.actions().trigger(action); });
        starters->addWidget(button);
    }
    m_openAsMap = new QPushButton(Tr::tr("Open as a Map"));
    connect(m_openAsMap, &QPushButton::clicked, this, [this] { m_bench.workspace().open(settings().rules.path()); });
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addStretch();
    column->addWidget(m_message);
    column->addWidget(m_starters, 0, Qt::AlignCenter);
    column->addWidget(m_openAsMap, 0, Qt::AlignCenter);
    column->addStretch();
    return page;
}

QLayout* RulesDock::makeListButtons()
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(1);
    using Rules = std::vector<automap::GridRule>;
    // `change` is given the chosen rule, or the end if there is none. `step` leads to the row to choose afterwards.
    const auto add = [&](const QString& picture, const QString& label, int step,
                         const std::function<void(Rules&, Rules::iterator)>& change) {
        QToolButton* button = iconButton(picture, label);
        connect(button, &QToolButton::clicked, this, [=, this] {
            const int row = std::max(0, m_list->currentRow());
            editRules(label, row + step, [&](GridRules& rules) {
                change(rules.rules, rules.rules.begin() + std::min<std::ptrdiff_t>(row, std::ssize(rules.rules)));
            });
        });
        buttons->addWidget(button);
    };
    add("add", Tr::tr("New Rule"), 0, [this](Rules& rules, Rules::iterator at) {
        rules.insert(at, {{{CellPos(), automap::Want::anyTile()}}, m_form->pickedVariants()});
    });
    add("layer-copy", Tr::tr("Duplicate Rule"), 0, [](Rules& rules, Rules::iterator at) {
        if (at != rules.end())
            rules.insert(at, automap::GridRule(*at));
    });
    add("move-up", Tr::tr("Try Rule Earlier"), -1, [](Rules& rules, Rules::iterator at) {
        if (at != rules.begin() && at != rules.end())
            std::iter_swap(at, at - 1);
    });
    add("move-down", Tr::tr("Try Rule Later"), 1, [](Rules& rules, Rules::iterator at) {
        if (rules.end() - at > 1)
            std::iter_swap(at, at + 1);
    });
    add("trash", Tr::tr("Delete Rule"), 0, [](Rules& rules, Rules::iterator at) {
        if (at != rules.end())
            rules.erase(at);
    });

    QToolButton* edges = iconButton("world", Tr::tr("At the map's edge"));
    connect(edges, &QToolButton::clicked, this, [this, edges] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const auto& [text, option] :
             {std::pair(Tr::tr("The Edge's Cells Go On Beyond It"), &GridRules::repeatsEdge),
              std::pair(Tr::tr("See the Neighbours in the World"), &GridRules::acrossSeams)}) {
            QAction* row = menu->addAction(text, this, [this, member = option](bool on) {
                editRules(Tr::tr("Change a Rule"), m_list->currentRow(), [&](GridRules& rules) { rules.*member = on; });
            });
            row->setCheckable(true);
            row->setChecked(m_rules.*option);
        }
        menu->popup(edges->mapToGlobal(edges->rect().bottomLeft()));
    });
    buttons->addWidget(edges);
    buttons->addStretch();
    return buttons;
}

QWidget* RulesDock::makeEditorPage()
{
    m_list->setObjectName("tileRules");
    m_list->setAccessibleName(Tr::tr("Rules, of which the first that fits decides a cell"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(RulePainter::ruleIconSize);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_list, &QListWidget::currentRowChanged, this, &RulesDock::showChosenRule);
    auto* left = new QVBoxLayout;
    left->setSpacing(2);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    left->addWidget(m_title);
    left->addWidget(m_list, 1);
    left->addLayout(makeListButtons());
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(left, 1);
    row->addWidget(m_form);
    return page;
}

LiveSettings RulesDock::settings() const
{
    const Layer* layer = m_bench.current() ? m_bench.map().findLayer(m_layer) : nullptr;
    return (layer ? liveSettingsOf(*layer) : std::nullopt).value_or(LiveSettings());
}

void RulesDock::showEvent(QShowEvent* /*event*/)
{
    load();
}

void RulesDock::refresh()
{
    if (isVisible())
        load();
}

void RulesDock::load()
{
    OpenMap* open = m_bench.current();
    m_layer = open ? automap::liveLayerFor(open->map(), open->editor().currentLayer()) : LayerId::None;
    Result<GridRules> rules = m_layer == LayerId::None
                                  ? failure(Tr::tr("Paint what is solid on one layer, and let rules put the art on "
                                                   "another. This map has no such live layer yet.")
                                                .toStdString())
                                  : gridRulesOf(open->map(), m_layer, m_automapper.library());
    m_pages->setCurrentIndex(rules ? 1 : 0);
    if (rules)
        return showRules(std::move(*rules));
    m_message->setText(toQt(automap::describeBriefly(rules.error())));
    m_starters->setVisible(open && m_layer == LayerId::None);
    m_openAsMap->setVisible(isRegularFile(settings().rules.path()) && !automap::isRuleList(settings().rules.path()));
}

void RulesDock::showRules(GridRules rules)
{
    OpenMap& open = *m_bench.current();
    const std::string source = settings().source.empty() ? rules.source : settings().source;
    m_title->setText(Tr::tr("%1, made from %2").arg(toQt(open.map().findLayer(m_layer)->name), toQt(source)));
    m_title->setToolTip(plainToolTip(toQt(settings().rules.path())));
    const Layer* from = automap::findTargetLayer(open.map(), source);
    const TileGrid cells = from ? from->as<TileLayer>()->cells : TileGrid();
    // Counting a large layer again after each stroke would be felt, and only a tile that is new to it matters.
    if (const auto old = std::exchange(m_source, cells); !old || m_rules.tilesets != rules.tilesets)
        m_form->offerTilesOf(cells, true);
    else if (*old != cells)
        m_form->offerTilesOf(stampFrom(cells, CellSet::differing(*old, cells)).cells, false);

    const GridRules old = std::exchange(m_rules, std::move(rules));
    const RulePainter pictures{open.renderer(), m_rules.tilesets};
    const QSignalBlocker quiet(m_list);
    const int chosen = std::max(0, m_list->currentRow());
    while (m_list->count() > std::ssize(m_rules.rules))
        delete m_list->takeItem(m_list->count() - 1);
    for (std::size_t at = 0; at < m_rules.rules.size(); ++at) {
        QListWidgetItem* row = m_list->item(static_cast<int>(at));
        if (row && old.tilesets == m_rules.tilesets && at < old.rules.size() && old.rules[at] == m_rules.rules[at])
            continue;
        if (!row) {
            row = new QListWidgetItem(m_list);
            row->setSizeHint(RulePainter::ruleIconSize + QSize(8, 6));
            row->setData(Qt::AccessibleTextRole, Tr::tr("Rule %1").arg(at + 1));
            row->setToolTip(Tr::tr("Rule %1. The first that fits decides a cell.").arg(at + 1));
        }
        row->setIcon(pictures.ruleIcon(m_rules.rules[at], m_rules.grid, at + 1));
    }
    m_list->setCurrentRow(std::min(chosen, m_list->count() - 1));
    showChosenRule();
}

void RulesDock::showChosenRule()
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    m_form->showRule(m_rules, row < m_rules.rules.size() ? &m_rules.rules[row] : nullptr);
}

bool RulesDock::choose(const std::filesystem::path& ruleMap, const std::string& name)
{
    for (const LayerId id : liveLayersOf(m_bench.map())) {
        const auto named = liveSettingsOf(*m_bench.map().findLayer(id));
        if (named && named->rules.path() == ruleMap &&
            automap::liveLayerFor(m_bench.map(), m_bench.editor().currentLayer()) != id)
            m_bench.editor().setCurrentLayer(id);
    }
    load();
    const auto index = automap::indexOfGridRule(name);
    if (m_pages->currentIndex() == 0 || settings().rules.path() != ruleMap || !index)
        return false;
    m_list->setCurrentRow(static_cast<int>(*index));
    return true;
}

void RulesDock::editRules(const QString& label, int row, const std::function<void(GridRules&)>& change)
{
    OpenMap* open = m_bench.current();
    if (!open)
        return;
    Transaction edit = open->document().begin(label.toStdString());
    const Status done = editGridRules(m_automapper, edit, open->document().id(), m_layer, change).and_then([&] {
        return edit.commit();
    });
    edit.cancel();
    if (!done)
        m_bench.notify(toQt(automap::describeBriefly(done.error())));
    load();
    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
}

} // namespace sightline::ui
