
#include "core/base/text.h"
#include "core/model/query.h"
#include "core/model/resolve.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/workbench/workbench.h"

#include "core/base/jobs.h"
#include "ui/features/features.h"
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPointer>

namespace sightline::ui {
namespace {

constexpr std::size_t mostHits = 60;
constexpr QChar actionPrefix = u'>';

struct Hit {
    int rank = 0;
    QString text{};
    QString detail{};
    QString icon{};
    std::function<void()> go{}; ///< Null for what cannot be chosen now.
};
using Hits = std::vector<Hit>;

/// It goes nowhere yet.
Hit objectHit(const Map& map, const FoundObject& found, const QString& place)
{
    const Object& object = *found.object;
    QStringList details{object.name.empty() ? QString() : oneLine(classOf(map, object)), place,
                        QString("#%1").arg(number(object.publicId()))};
    if (const Property* property = found.match.property)
        details.prepend(oneLine(property->name + ": " + valueText(property->value)).left(40));
    details.removeAll(QString());
    return {found.match.rank, object.name.empty() ? kindOfObject(map, object) : oneLine(object.name),
            details.join(" · "), shapeIcon(object)};
}

void addObjectHits(Hits& hits, Workbench& bench, const Query& query)
{
    for (const FoundObject& found : findObjects(bench.map(), query, mostHits))
        hits.emplace_back(objectHit(bench.map(), found, oneLine(found.layer->name))).go =
            [&bench, id = found.object->id] { bench.goTo({id}); };
}

void addLayerHits(Hits& hits, Workbench& bench, const Query& query)
{
    constexpr std::array icons{"layer-tiles", "layer-objects", "layer-image", "layer-group"};
    bench.map().forEachLayer([&](const Layer& layer) {
        if (const auto rank = query.rank(layer.name))
            hits.push_back(
                {*rank, oneLine(layer.name), Tr::tr("Layer"), icons.at(layer.content.index()), [&bench, id = layer.id] {
                     bench.editor().select({});
                     bench.editor().setCurrentLayer(id);
                 }});
    });
}

/// The game's other maps, and after all else their objects.
Hits otherMapHits(Workbench& bench, const Query& query, const GameIndex& index, const std::filesystem::path& current)
{
    constexpr int elsewhereRank = 50;
    std::vector<std::optional<int>> ofMaps(index.maps.size());
    std::vector<std::vector<FoundObject>> ofObjects(index.maps.size());
    parallelFor(index.maps.size(), [&](std::size_t at) {
        const IndexedMap& map = *index.maps[at];
        if (map.file.native() == current.native())
            return;
        ofMaps[at] = query.rank(toUtf8(map.file.filename()));
        if (!ofMaps[at] && query.rank(index.nameOf(map.file)))
            ofMaps[at] = 6;
        if (!query.isEmpty())
            ofObjects[at] = findObjects(map.outline, query, mostHits);
    });
    std::vector<std::tuple<int, std::size_t, const FoundObject*>> ranked;
    for (std::size_t at = 0; at < index.maps.size(); ++at) {
        if (const auto rank = ofMaps[at])
            ranked.emplace_back(*rank, at, nullptr);
        for (const FoundObject& found : ofObjects[at])
            ranked.emplace_back(elsewhereRank + found.match.rank, at, &found);
    }
    const auto best = std::span(ranked).first(std::min(ranked.size(), mostHits));
    std::partial_sort(ranked.begin(), ranked.begin() + std::ssize(best), ranked.end());

    Hits hits;
    for (const auto& [rank, at, found] : best) {
        const IndexedMap& map = *index.maps[at];
        const std::filesystem::path folder = map.file.parent_path().lexically_relative(index.place.root);
        Hit& hit = hits.emplace_back(found ? objectHit(map.outline, *found, toQt(map.file.filename()))
                                           : Hit{0, toQt(map.file.filename()),
                                                 folder == "." ? Tr::tr("Map") : Tr::tr("Map in %1").arg(toQt(folder)),
                                                 "file"});
        hit.rank = rank;
        hit.go = [&bench, file = map.file, ids = found ? ObjectIds{found->object->id} : ObjectIds()] {
            bench.goTo(file, ids);
        };
    }
    return hits;
}

Hits actionHits(Workbench& bench, const Query& query)
{
    constexpr int disabledRank = 100;
    bench.actions().refresh();
    Hits hits;
    for (const ActionTable::Entry* entry : bench.actions().entries()) {
        const QString name = plainName(entry->row);
        const QString place =
            plainName({.text = entry->row.submenu.isEmpty() ? menuTitle(entry->row.menu) : entry->row.submenu});
        const auto inName = query.rank(name.toStdString());
        // The id has English words, which are what the manual gives.
        if (!inName && !query.rank((place + ' ' + name).toStdString()) && !query.rank(entry->row.id.toStdString()))
            continue;
        QStringList details{place, entry->action->shortcut().toString(QKeySequence::NativeText)};
        details.removeAll(QString());
        Hit hit{inName.value_or(20), entry->action->isChecked() ? name + " ✓" : name, details.join(" · "),
                entry->row.icon};
        if (!entry->action->isEnabled())
            hit.rank += disabledRank;
        else if (QMenu* menu = entry->action->menu())
            hit.go = [&bench, menu] {
                menu->popup(bench.window()->mapToGlobal(QPoint(bench.window()->width() / 3, 70)));
            };
        else
            hit.go = [&bench, id = entry->row.id] { bench.actions().trigger(id); };
        hits.push_back(std::move(hit));
    }
    return hits;
}

class Finder : public QFrame {
public:
    explicit Finder(Workbench& bench) : QFrame(bench.window()), m_bench(bench)
    {
        setObjectName("finder");
        m_line->setObjectName("findText");
        m_line->setAccessibleName(Tr::tr("Find"));
        m_line->setPlaceholderText(Tr::tr("An object's name, class, id or value, a layer or a map; > for actions"));
        m_line->addAction(icon("search", &Theme::muted), QLineEdit::LeadingPosition);
        m_line->installEventFilter(this);
        m_list->setObjectName("findResults");
        m_list->setAccessibleName(Tr::tr("Results"));
        m_list->setItemDelegate(new DetailDelegate(this));
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setFrameShape(NoFrame);
        m_list->setIconSize({16, 16});
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusProxy(m_line);
        setFocusPolicy(Qt::ClickFocus);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 8, 8, 8);
        column->addWidget(m_line);
        column->addWidget(m_list);
        hide();

        connect(m_line, &QLineEdit::textEdited, this, &Finder::search);
        connect(m_list, &QListWidget::itemClicked, this, &Finder::choose);

        keep(this, bench.actions().rowsChanged.connect([this] {
            if (isVisible())
                search();
        }));
        keep(this, bench.workspace().game().changed.connect([this] {
            if (isVisible() && m_list->currentRow() <= 0)
                search();
        }));
        keep(this, bench.workspace().currentChanged.connect([this] { dismiss(); }));
    }

    void start(const QString& text)
    {
        if (isHidden())
            m_focusBefore = window()->focusWidget();
        m_line->setText(text);
        search();
        show();
        raise();
        m_line->setFocus();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            QApplication::focusWidget() ? hide() : dismiss();
        if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
            return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool moves = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        if (!moves && key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        if (event->type() == QEvent::ShortcutOverride)
            event->accept();
        else if (moves)
            QCoreApplication::sendEvent(m_list, event);
        else
            key == Qt::Key_Escape ? dismiss() : choose();
        event->accept();
        return true;
    }

private:
    void search()
    {
        const bool forActions = m_line->text().startsWith(actionPrefix) || !m_bench.current();
        const Query query(m_line->text().mid(m_line->text().startsWith(actionPrefix) ? 1 : 0).toStdString());
        m_hits = forActions ? actionHits(m_bench, query) : Hits();
        if (!forActions) {
            if (!query.isEmpty())
                addObjectHits(m_hits, m_bench, query);
            addLayerHits(m_hits, m_bench, query);
            if (const auto game = m_bench.workspace().game().game())
                std::ranges::move(otherMapHits(m_bench, query, game->index(), m_bench.current()->file()),
                                  std::back_inserter(m_hits));
        }
        std::ranges::stable_sort(m_hits, {}, &Hit::rank);
        if (!forActions)
            m_hits.resize(std::min(m_hits.size(), mostHits));
        if (m_hits.empty())
            m_hits.push_back({.text = Tr::tr("Nothing matches.")});
        showHits();
    }

    void showHits()
    {
        const int rowHeight = fontMetrics().height() + 9;
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        m_list->clear();
        for (const Hit& hit : m_hits) {
            auto* item =
                new QListWidgetItem(hit.icon.isEmpty() ? blank : icon(hit.icon, &Theme::muted), hit.text, m_list);
            item->setData(DetailDelegate::detailRole, hit.detail);
            item->setSizeHint({0, rowHeight});
            if (!hit.go)
                item->setFlags(Qt::NoItemFlags);
        }
        m_list->setCurrentRow(m_hits.front().go ? 0 : -1);
        m_list->setFixedHeight(std::min(m_list->count(), 12) * rowHeight + 2);
        const int wide = std::min(560, parentWidget()->width() - 40);
        layout()->activate();
        setGeometry((parentWidget()->width() - wide) / 2, 70, wide, sizeHint().height());
    }

    void dismiss()
    {
        if (isVisible() && m_focusBefore)
            m_focusBefore->setFocus();
        hide();
    }

    void choose()
    {
        const int row = m_list->currentRow();
        if (const auto go = row < 0 ? nullptr : m_hits.at(static_cast<std::size_t>(row)).go) {
            if (!m_line->text().startsWith(actionPrefix) && m_bench.current())
                m_focusBefore = &m_bench.canvas();
            dismiss();
            go();
        }
    }

    Workbench& m_bench;
    QLineEdit* m_line = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QPointer<QWidget> m_focusBefore;
    Hits m_hits;
};

} // namespace

void installFind(Workbench& bench)
{
    Finder& finder = bench.make<Finder>(bench);
    bench.actions().add({.id = "edit.find",
                         .text = Tr::tr("&Find…"),
                         .icon = "search",
                         .shortcut = "Ctrl+P",
                         .menu = Menu::Edit,
                         .group = 40,
                         .run = [&finder](Workbench&) { finder.start({}); }});
    bench.actions().add({.id = "edit.findAction",
                         .text = Tr::tr("Find Actio&n…"),
                         .shortcut = "Ctrl+Shift+P",
                         .menu = Menu::Edit,
                         .group = 40,
                         .needsMap = false,
                         .run = [&finder](Workbench&) { finder.start(actionPrefix); }});
}

} // namespace sightline::ui
