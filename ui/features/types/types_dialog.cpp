
#include "core/properties/project_edits.h"
#include "ui/common/detail_delegate.h"
#include "ui/common/object_text.h"
#include "ui/features/types/type_forms.h"
#include "ui/widgets/form/field_editor.h"
#include "ui/widgets/form/form_view.h"
#include "ui/workbench/workbench.h"

#include "ui/common/pending_input.h"
#include "ui/features/features.h"
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace sightline::ui {
namespace {

/// It stays open beside the map, and follows the current one.
class TypesDialog : public QDialog {
public:
    TypesDialog(Workspace& workspace, const ActionTable& actions, QWidget* parent)
        : QDialog(parent), m_workspace(workspace)
    {
        setObjectName("typesDialog");
        setWindowTitle(Tr::tr("Classes and Enums"));
        m_list->setObjectName("types");
        m_list->setAccessibleName(windowTitle());
        m_list->setItemDelegate(new DetailDelegate(this));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setSortingEnabled(true);
        m_where->setProperty("role", "muted");
        m_where->setWordWrap(true);
        layOut();
        for (const char* id : {"edit.undo", "edit.redo", "file.save"})
            addAction(actions.find(id));

        connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            m_current = item ? item->data(Qt::UserRole).toInt() : 0;
            m_form->changeSubjectSoon();
        });
        keep(this, workspace.documentChanged.connect([this](const ChangeSet& changes, const Snapshot&) {
            if (changes.project && isVisible())
                refill();
        }));
        keep(this, workspace.currentChanged.connect([this] {
            m_form->changeSubject();
            if (!m_workspace.current())
                hide();
            else if (isVisible())
                refill();
        }));
    }

    void present()
    {
        refill();
        show();
        raise();
        activateWindow();
    }

private:
    QPushButton* button(const QString& text, const QString& iconName, const std::function<void()>& run)
    {
        auto* made = new QPushButton(icon(iconName), text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    }

    void layOut()
    {
        m_remove = button(Tr::tr("Remove"), "trash", [this] {
            edit(Tr::tr("Remove Type"), [this](Project& project) { removeType(project, m_current); });
        });
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(button(Tr::tr("Class"), "add", [this] { add(Tr::tr("Add Class"), "NewClass", addClass); }));
        buttons->addWidget(button(Tr::tr("Enum"), "add", [this] { add(Tr::tr("Add Enum"), "NewEnum", addEnum); }));
        buttons->addWidget(m_remove);
        auto* left = new QVBoxLayout;
        left->addWidget(m_list);
        left->addLayout(buttons);
        auto* right = new QVBoxLayout;
        right->addWidget(m_hint);
        right->addWidget(m_form, 1);
        auto* halves = new QHBoxLayout;
        halves->addLayout(left, 1);
        halves->addLayout(right, 2);
        auto* footer = new QHBoxLayout;
        footer->addWidget(m_where, 1);
        footer->addWidget(button(Tr::tr("Close"), {}, [this] { reject(); }));
        auto* column = new QVBoxLayout(this);
        column->addLayout(halves, 1);
        column->addLayout(footer);
        resize(780, 500);
    }

    void edit(const QString& label, const std::function<void(Project&)>& change)
    {
        commitPendingInput();
        std::ignore =
            m_workspace.current()->document().editSnapshot(label.toStdString(), [&](Snapshot& state) -> Status {
                change(state.project.edit());
                return {};
            });
    }

    void add(const QString& label, const std::string& stem, Result<int> (*make)(Project&, const std::string&))
    {
        edit(label, [&](Project& project) { m_current = make(project, freeTypeName(project, stem)).value_or(0); });
        m_form->changeSubjectSoon();
        m_form->focusSoon(Tr::tr("Name"));
    }

    void refill()
    {
        const Project& project = m_workspace.current()->document().project();
        const QSignalBlocker quiet(m_list);
        const int rowBefore = m_list->currentRow();
        m_list->clear();
        const auto list = [this](int id, const std::string& name, const QIcon& picture, const QString& kind) {
            auto* item = new QListWidgetItem(picture, oneLine(name));
            item->setData(Qt::UserRole, id);
            item->setData(DetailDelegate::detailRole, kind);
            item->setSizeHint({0, fontMetrics().height() + 8});
            m_list->addItem(item);
            if (id == m_current)
                m_list->setCurrentItem(item);
        };
        for (const CustomClass& type : project.classes)
            list(type.id, type.name, swatchIcon(type.color), Tr::tr("class"));
        for (const CustomEnum& type : project.enums)
            list(type.id, type.name, icon("custom-enum", &Theme::muted), type.flags ? Tr::tr("flags") : Tr::tr("enum"));
        if (!m_list->currentItem())
            m_list->setCurrentRow(std::min(std::max(rowBefore, 0), m_list->count() - 1));
        m_current = m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toInt() : 0;
        m_list->scrollToItem(m_list->currentItem());

        m_remove->setEnabled(m_current != 0);
        m_hint->setVisible(m_current == 0);
        m_where->setText(toQt(project.file).endsWith(".tiled-project", Qt::CaseInsensitive)
                             ? Tr::tr("Saving the map saves these in %1.").arg(toQt(project.file.filename()))
                             : Tr::tr("Saving the map saves these in a .tiled-project file named after the folder."));
        m_form->refreshSoon();
    }

    Workspace& m_workspace;
    int m_current = 0;
    QListWidget* m_list = new QListWidget;
    QLabel* m_hint = hintLabel(Tr::tr("A class gives objects a colour, and properties with defaults. An enum limits a "
                                      "property to a list of values. Add one to start."));
    FormView* m_form = new FormView(
        [this](FormView& form) { return m_workspace.current() ? typeForm(m_workspace, form, m_current) : FormRows(); });
    QLabel* m_where = plainLabel();
    QPushButton* m_remove = nullptr;
};

} // namespace

void installTypes(Workbench& bench)
{
    bench.actions().add({.id = "project.types",
                         .text = Tr::tr("&Classes and Enums…"),
                         .icon = "custom-class",
                         .menu = Menu::Object,
                         .group = 90,
                         .run = [dialog = static_cast<TypesDialog*>(nullptr)](Workbench& from) mutable {
                             if (!dialog)
                                 dialog = &from.make<TypesDialog>(from.workspace(), from.actions(), from.window());
                             dialog->present();
                         }});
}

} // namespace sightline::ui
