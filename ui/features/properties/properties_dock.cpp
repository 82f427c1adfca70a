#include "core/objects/tools/layer_access.h"
#include "ui/features/features.h"
#include "ui/features/properties/subject_forms.h"
#include "ui/widgets/form/form_view.h"
#include "ui/widgets/form/property_clipboard.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QToolButton>

namespace sightline::ui {
namespace {

class PropertiesDock : public QWidget {
public:
    enum class Page { Objects, Layer, Map };

    explicit PropertiesDock(Workbench& bench)
        : m_bench(bench), m_pages(new QButtonGroup(this)), m_hint(hintLabel({})),
          m_form(new FormView([this](FormView& form) { return build(form); }))
    {
        auto* switcher = new QHBoxLayout;
        switcher->setContentsMargins(4, 4, 4, 0);
        switcher->setSpacing(2);
        for (const QString& name : {Tr::tr("Object"), Tr::tr("Layer"), Tr::tr("Map")}) {
            auto* button = new QToolButton;
            button->setText(name);
            button->setCheckable(true);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_pages->addButton(button, switcher->count());
            switcher->addWidget(button);
        }
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(switcher);
        column->addWidget(m_hint);
        column->addWidget(m_form, 1);
        connect(m_pages, &QButtonGroup::idClicked, this, [this](int page) { turnTo(static_cast<Page>(page)); });
        follow(bench.workspace());
        turnTo(Page::Map);
    }

    void turnTo(Page page)
    {
        m_page = page;
        m_pages->button(static_cast<int>(page))->setChecked(true);
        m_form->changeSubjectSoon(delay());
    }

private:
    void follow(Workspace& workspace)
    {
        keep(this, workspace.currentChanged.connect([this] {
            turnTo(hasSelection() ? Page::Objects : Page::Map);
            m_form->changeSubject();
        }));
        keep(this, workspace.selectionChanged.connect([this] {
            turnTo(hasSelection() ? Page::Objects : m_page == Page::Objects ? Page::Layer : m_page);
        }));
        keep(this, workspace.currentLayerChanged.connect([this] {
            const Editor& editor = m_bench.editor();
            const Layer* home = hasSelection() ? editor.map().layerOf(editor.selection().front()) : nullptr;
            turnTo(home && home->id == editor.currentLayer() ? Page::Objects : Page::Layer);
        }));
        keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
            if (changes.cells.empty() || changes.mapSettings || !changes.layers.empty() || !changes.objects.empty())
                m_form->refreshSoon(delay());
        }));
        keep(this, workspace.saved.connect([this](OpenMap&) { m_form->refreshSoon(delay()); }));
    }

    [[nodiscard]] bool hasSelection() const { return m_bench.current() && !m_bench.editor().selection().empty(); }

    /// Going through a large selection at each step of a drag would slow the drag.
    [[nodiscard]] int delay() const { return hasSelection() && m_bench.editor().selection().size() > 2000 ? 150 : 0; }

    FormRows build(FormView& form)
    {
        FormRows rows;
        QString hint = Tr::tr("Open a map to see its properties.");
        if (m_bench.current() && m_page == Page::Objects) {
            rows = objectForm(m_bench, form, m_bench.editor().selection());
            hint = Tr::tr("Select an object on the map or in the Objects list.");
        } else if (m_bench.current() && m_page == Page::Layer) {
            rows = layerForm(m_bench, form, m_bench.editor().currentLayer());
            hint = Tr::tr("This map has no layers.");
        } else if (m_bench.current()) {
            rows = mapForm(m_bench, form);
        }
        m_hint->setText(hint);
        m_hint->setVisible(rows.empty());
        return rows;
    }

    Workbench& m_bench;
    Page m_page = Page::Map;
    QButtonGroup* m_pages;
    QLabel* m_hint;
    FormView* m_form;
};

void addPropertyClipboardActions(Workbench& bench)
{
    const auto source = [](Workbench& on) {
        const ObjectIds& selection = on.editor().selection();
        return selection.size() == 1 ? on.map().findObject(selection.front()) : nullptr;
    };
    bench.actions().add({.id = "edit.copyProperties",
                         .text = Tr::tr("Copy Pr&operties"),
                         .shortcut = "Ctrl+Alt+C",
                         .menu = Menu::Edit,
                         .group = 25,
                         .contextMenu = true,
                         .enabled = [source](Workbench& on) { return source(on) && !source(on)->properties.empty(); },
                         .run =
                             [source](Workbench& on) {
                                 const Document& document = on.editor().document();
                                 copyProperties(source(on)->properties, document.project(),
                                                document.file().parent_path(), document.id());
                             }});
    bench.actions().add(
        {.id = "edit.pasteProperties",
         .text = Tr::tr("Paste Propertie&s"),
         .shortcut = "Ctrl+Alt+V",
         .menu = Menu::Edit,
         .group = 25,
         .contextMenu = true,
         .enabled = [](Workbench& on) { return !on.editor().selection().empty() && hasCopiedProperties(); },
         .run =
             [](Workbench& on) {
                 const Document& document = on.editor().document();
                 editSelection(
                     on.editor(), Tr::tr("Paste Properties").toStdString(), [&](Map& map, const ObjectIds& ids) {
                         return editObjectProperties(map, ids, document.project(), pastingProperties(document.id()));
                     });
             }});
}

} // namespace

void installProperties(Workbench& bench)
{
    addPropertyClipboardActions(bench);
    auto* dock = new PropertiesDock(bench);
    bench.addDock({.id = "properties",
                   .title = Tr::tr("Properties"),
                   .place = DockPlace::Right,
                   .order = 40,
                   .tasks = {Task::Placing, Task::PlacingTiles},
                   .widget = dock});
    const auto showing = [dock](PropertiesDock::Page page) {
        return [dock, page](Workbench& from) {
            from.showDock("properties");
            dock->turnTo(page);
        };
    };
    bench.actions().add({.id = "map.properties",
                         .text = Tr::tr("Map &Properties"),
                         .menu = Menu::Map,
                         .group = 90,
                         .run = showing(PropertiesDock::Page::Map)});
    bench.actions().add({.id = "layer.properties",
                         .text = Tr::tr("Layer &Properties"),
                         .menu = Menu::Layer,
                         .group = 90,
                         .run = showing(PropertiesDock::Page::Layer)});
    bench.actions().add({.id = "object.properties",
                         .text = Tr::tr("Object &Properties"),
                         .menu = Menu::Object,
                         .group = 90,
                         .contextMenu = true,
                         .enabled = [](Workbench& from) { return !from.editor().selection().empty(); },
                         .run = showing(PropertiesDock::Page::Objects)});
}

} // namespace sightline::ui
