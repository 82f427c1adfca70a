#include "ui/features/game/search_dock.h"

#include "core/check/check_run.h"
#include "core/game/find_replace.h"
#include "ui/common/object_text.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"

#include <QAbstractItemView>
#include <QAbstractTableModel>
#include <QAction>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QModelIndex>
#include <QPushButton>
#include <QScrollBar>
#include <QShowEvent>
#include <QSizePolicy>
#include <QString>
#include <QStringList>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>
#include <QVariant>
#include <QWidget>

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

struct SearchResults : FoundTexts {
    std::shared_ptr<const Game> game{}; ///< The matches point into it.
};

Result<SearchResults> searchGame(const std::shared_ptr<const Game>& game, const Search& search,
                                 const std::stop_token& cancel = {})
{
    std::vector<const IndexedMap*> maps;
    for (const auto& map : game->index().maps)
        maps.push_back(map.get());
    return findTexts(maps, search, cancel).map([&](FoundTexts found) { return SearchResults{std::move(found), game}; });
}

class MatchTable : public QAbstractTableModel {
public:
    enum Column { File, Holder, Field, Text, Becomes, Count };

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const SearchResults& results() const { return *m_results; }
    void setResults(SearchResults results)
    {
        beginResetModel();
        // Freeing the last hold on a game would keep the next key waiting.
        startJob([old = std::exchange(m_results, std::make_shared<SearchResults>(std::move(results)))] { *old = {}; });
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex&) const override
    {
        return static_cast<int>(m_results->matches.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return Count; }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        const QStringList titles{Tr::tr("Map"), Tr::tr("Place"), Tr::tr("Field"), Tr::tr("Now"), Tr::tr("Becomes")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const TextMatch& match = m_results->matches.at(static_cast<std::size_t>(index.row()));
        if (role == Qt::ForegroundRole && index.column() < Text)
            return theme().muted;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QStringList fields{Tr::tr("Name"), Tr::tr("Class"), Tr::tr("Property name"), oneLine(match.property)};
        const QStringList cells{toQt(match.map->file.filename()),
                                oneLine(Culprit{match.layer, match.object}.words(match.map->outline)),
                                fields[static_cast<int>(match.field)], oneLine(match.text), oneLine(match.becomes)};
        return role == Qt::DisplayRole
                   ? cells[index.column()]
                   : plainToolTip(index.column() == File ? toQt(match.map->file) : cells[index.column()]);
    }

private:
    std::shared_ptr<SearchResults> m_results = std::make_shared<SearchResults>();
};

class SearchDock : public QWidget {
public:
    explicit SearchDock(Workbench& bench) : m_bench(bench)
    {
        layOut();
        for (QLineEdit* line : {m_text, m_replacement})
            connect(line, &QLineEdit::textChanged, this, &SearchDock::search);
        connect(m_replace, &QPushButton::clicked, this, &SearchDock::replaceAll);
        connect(m_table, &QAbstractItemView::clicked, this, &SearchDock::goTo);
        connect(m_table, &QAbstractItemView::activated, this, &SearchDock::goTo);
        keep(this, bench.workspace().game().changed.connect([this] { search(); }));
        setFocusProxy(m_text);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { search(); }

private:
    void layOut()
    {
        const auto name = [](QLineEdit* line, const char* id, const QString& text) {
            line->setObjectName(id);
            line->setAccessibleName(text);
            line->setPlaceholderText(text);
        };
        name(m_text, "searchText", Tr::tr("Find in all maps"));
        name(m_replacement, "searchReplacement", Tr::tr("Replace with"));
        m_text->addAction(icon("search", &Theme::muted), QLineEdit::LeadingPosition);

        auto* menu = new QMenu(this);
        const auto addSwitch = [&](const QString& text, bool on) {
            QAction* action = menu->addAction(text, this, &SearchDock::search);
            action->setCheckable(true);
            action->setChecked(on);
            return action;
        };
        m_matchCase = addSwitch(Tr::tr("Match Case"), false);
        m_whole = addSwitch(Tr::tr("Whole Text Only"), false);
        m_regex = addSwitch(Tr::tr("Regular Expression"), false);
        menu->addSeparator();
        m_fields = {addSwitch(Tr::tr("In Names"), true), addSwitch(Tr::tr("In Classes"), true),
                    addSwitch(Tr::tr("In Property Names"), true), addSwitch(Tr::tr("In Property Values"), true)};
        auto* options = new QPushButton(Tr::tr("Options"));
        options->setMenu(menu);
        QToolButton* close = iconButton("close", Tr::tr("Close"));
        connect(close, &QToolButton::clicked, this, [this] { m_bench.dock("search")->hide(); });

        m_table->setObjectName("searchMatches");
        m_table->setAccessibleName(Tr::tr("Results"));
        m_table->setModel(m_model);
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setSelectionMode(QAbstractItemView::SingleSelection);
        m_table->setTabKeyNavigation(false);
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setTextElideMode(Qt::ElideMiddle);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        for (const auto& [column, letters] :
             {std::pair(MatchTable::File, 24), {MatchTable::Holder, 24}, {MatchTable::Field, 13}}) {
            m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Interactive);
            m_table->setColumnWidth(column, letters * fontMetrics().averageCharWidth());
        }
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setMinimumSectionSize(1);
        m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        m_table->setMinimumHeight(8 * m_table->verticalHeader()->defaultSectionSize());
        m_summary->setObjectName("searchSummary");
        m_summary->setProperty("role", "muted");
        m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        auto* head = new QHBoxLayout;
        head->addWidget(m_text, 1);
        head->addWidget(options);
        head->addWidget(m_replacement, 1);
        head->addWidget(m_replace);
        head->addWidget(close);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 4);
        column->setSpacing(4);
        column->addLayout(head);
        setTabOrder(m_text, m_replacement);
        setTabOrder(m_replacement, m_replace);
        column->addWidget(m_table, 1);
        column->addWidget(m_summary);
    }

    [[nodiscard]] Search wanted() const
    {
        Search search{.text = m_text->text().toStdString(),
                      .isRegex = m_regex->isChecked(),
                      .ignoresCase = !m_matchCase->isChecked(),
                      .wholeText = m_whole->isChecked(),
                      .replacement = m_replacement->text().toStdString()};
        std::erase_if(search.fields,
                      [this](TextField field) { return !m_fields.at(static_cast<std::size_t>(field))->isChecked(); });
        return search;
    }

    void search()
    {
        const auto& game = m_bench.workspace().game().game();
        m_searching.cancel();
        if (!isVisible() || !game || m_text->text().isEmpty())
            return list(SearchResults());
        Search search = wanted();
        search.mostListed = 5000;
        if (m_replacement->text().isEmpty())
            search.replacement.reset();
        m_searching.start<SearchResults>(
            [game, search](const JobControl& job) { return searchGame(game, search, job.cancel); },
            [this](Result<SearchResults> found) { list(std::move(found)); }, Urgency::Urgent);
    }

    void list(Result<SearchResults> found)
    {
        QString summary = found ? QString() : asSentence(found.error().message);
        if (found && found->game) {
            summary = found->matches.empty() ? Tr::tr("Nothing matches.")
                                             : Tr::tr("Matches: %L1 · Maps: %L2").arg(found->count).arg(found->maps);
            if (found->count > found->matches.size())
                summary += " · " + Tr::tr("The first %L1 are listed").arg(found->matches.size());
        }
        m_summary->setText(summary);
        m_replace->setEnabled(found && !found->matches.empty());

        const QModelIndex current = m_table->currentIndex();
        const int scrolled = m_table->verticalScrollBar()->value();
        const std::size_t before = m_model->results().matches.size();
        m_model->setResults(std::move(found).value_or(SearchResults()));
        m_table->setColumnHidden(MatchTable::Becomes, m_replacement->text().isEmpty());
        // Going to a match opens its map, after which the same matches come again.
        if (before == m_model->results().matches.size() && current.isValid()) {
            m_table->setCurrentIndex(m_model->index(current.row(), current.column()));
            m_table->verticalScrollBar()->setValue(scrolled);
        }
    }

    void goTo(const QModelIndex& index)
    {
        const TextMatch& match = m_model->results().matches.at(static_cast<std::size_t>(index.row()));
        m_bench.goTo(fs::path(match.map->file), match.object ? ObjectIds{match.object->id} : ObjectIds());
    }

    void replaceAll()
    {
        const QString question =
            Tr::tr("Take \"%1\" out of all that is listed, and put nothing in its place?").arg(m_text->text());
        if ((m_replacement->text().isEmpty() && !confirmLoss(this, question, Tr::tr("Take It Out"))) ||
            !m_bench.current())
            return;
        const Search search = wanted();
        const Status done = m_bench.workspace()
                                .game()
                                .exact()
                                .and_then([&](const auto& game) { return searchGame(game, search); })
                                .and_then([&](const SearchResults& found) {
                                    const MapEdits edits = replacingEdits(found.matches, search);
                                    Transaction edit =
                                        m_bench.editor().document().begin(Tr::tr("Replace in All Maps").toStdString());
                                    return edits.applyIn(edit).and_then([&] { return edit.commit(); }).map([&] {
                                        m_bench.notify(Tr::tr("Changed %Ln maps. Saving this one saves them all.",
                                                              nullptr, pluralCount(edits.files().size())));
                                        m_bench.canvas().setFocus();
                                    });
                                });
        if (!done)
            m_summary->setText(toQt(describe(done.error())));
    }

    Workbench& m_bench;
    QLineEdit* m_text = lineField();
    QLineEdit* m_replacement = lineField();
    QPushButton* m_replace = new QPushButton(Tr::tr("Replace All"));
    QAction* m_matchCase = nullptr;
    QAction* m_whole = nullptr;
    QAction* m_regex = nullptr;
    std::array<QAction*, 4> m_fields{}; ///< In the order of `TextField`.
    QTableView* m_table = new QTableView;
    MatchTable* m_model = new MatchTable(this);
    QLabel* m_summary = plainLabel();
    Job m_searching;
};

} // namespace

QWidget* makeSearchDock(Workbench& bench)
{
    return new SearchDock(bench);
}

} // namespace sightline::ui
