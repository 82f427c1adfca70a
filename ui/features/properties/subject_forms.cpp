#include "ui/features/properties/subject_forms.h"

#include "ui/common/object_text.h"
#include "ui/widgets/form/form_view.h"
#include "ui/workbench/workbench.h"

#include <QPointer>

namespace sightline::ui {

PropertySection sectionInMap(Workbench& bench, FormView& form, ObjectId source)
{
    OpenMap& open = *bench.current();
    const auto describe = [&open](ObjectId id) -> std::optional<QString> {
        const Object* target = open.map().findObject(id);
        if (!target)
            return std::nullopt;
        return target->name.empty()
                   ? kindAndId(open.map(), *target)
                   : QString("%1 #%2").arg(oneLine(target->name), QString::number(number(id))).trimmed();
    };
    const auto pick = [&bench, &open, alive = QPointer(&form), source](const std::function<void(ObjectId)>& picked) {
        open.editor().pickRequested.notify({.source = source, .picked = [alive, picked](ObjectId target) {
                                                if (alive)
                                                    picked(target);
                                            }});
        bench.canvas().setFocus();
    };
    const auto known = [&game = bench.workspace().game()](const std::string& name) {
        QStringList texts;
        for (const auto& [its, values] : game.vocabulary()) {
            if (name.empty())
                texts << toQt(its);
            else if (its == name)
                std::ranges::transform(values, std::back_inserter(texts),
                                       [](const std::string& value) { return toQt(value); });
        }
        return texts;
    };
    return {.project = open.document().snapshot().project,
            .folder = open.file().parent_path(),
            .home = open.document().id(),
            .links = LinkAccess{
                .describe = describe,
                .find = [&open](const QString& text) { return objectCalled(open.map(), text.toStdString()); },
                .pick = pick,
                .goTo = [&bench](ObjectId id) { bench.goTo({id}); }},
            .known = known};
}

bool addHeading(FormRows& rows, const FormView& form, const QString& key, const QString& title)
{
    const bool open = form.isOpen(key, true);
    rows.push_back({.key = key, .label = title, .heading = true, .open = open});
    return open;
}

} // namespace sightline::ui
