#include "core/base/limits.h"
#include "core/game/own_names.h"
#include "core/geometry/projection.h"
#include "core/maps/new_level.h"
#include "core/platform/file_update.h"
#include "ui/features/maps/map_actions.h"
#include "ui/widgets/apply_dialog.h"
#include "ui/workbench/workbench.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QString>

#include <functional>

namespace sightline::ui {

namespace fs = std::filesystem;

namespace {

/// `town_2.tmx` for `town.tmx`, and `level4.tmx` for `level3.tmx`.
QString freeMapName(const fs::path& model)
{
    const QRegularExpressionMatch parts = QRegularExpression(R"(^(.*?)(\d{0,6})$)").match(toQt(model.stem()));
    const QString digits = parts.captured(2);
    for (int count = digits.isEmpty() ? 2 : digits.toInt() + 1;; ++count) {
        QString name = parts.captured(1) + (digits.isEmpty() ? "_" : "") +
                       QString::number(count).rightJustified(digits.size(), '0') + toQt(model.extension());
        if (!stampOf(model.parent_path() / toPath(name)).exists())
            return name;
    }
}

Status writeNewMap(const Map& map, const fs::path& file)
{
    if (stampOf(file).exists())
        return failure(Words::tr("there is a file of that name already"));
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
    FileUpdate update(file, FileVersion());
    return saveMap(map, update).map([](const Problems&) {});
}

} // namespace

void askForMapLike(Workbench& bench, const std::function<Status(const fs::path&, const Rect&)>& made)
{
    const Snapshot model = bench.editor().document().snapshot();
    const fs::path beside = bench.current()->file();
    auto* dialog =
        new ApplyDialog(bench.window(), Tr::tr("New Map Like %1").arg(bench.current()->title()), Tr::tr("Create"));
    QLineEdit* name = lineField(freeMapName(beside));
    name->setObjectName("mapName");
    name->setSelection(0, static_cast<int>(name->text().size() - toQt(beside.extension()).size()));
    auto* size = new NumberPair(Tr::tr("Columns"), Tr::tr("Rows"), 1, limits::cellCoordinate,
                                {model.map.grid.width, model.map.grid.height});
    size->setDisabled(model.map.grid.infinite);
    dialog->form().addRow(Tr::tr("&File"), name);
    dialog->form().addRow(Tr::tr("&Columns, rows"), size);
    dialog->say(Tr::tr("It gets the same layers, tilesets, properties and formats, and no tiles or objects."));
    dialog->apply = [&bench, model, beside, name, size, made]() -> Status {
        if (name->text().trimmed().isEmpty())
            return failure(Tr::tr("The map needs a name.").toStdString());
        fs::path file = normalPath(beside.parent_path() / toPath(name->text().trimmed().replace('\\', '/')));
        if (!formatForSuffix(file))
            file += beside.extension();
        return mapLike(model.map, *model.project, size->value()).and_then([&](Map map) {
            if (const auto game = bench.workspace().game().catchUp())
                nameAfterFile(map, game->index(), beside, file);
            return writeNewMap(map, file).and_then([&] {
                if (made)
                    return made(file, mapBounds(map));
                bench.workspace().open(file);
                return Status();
            });
        });
    };
    dialog->open();
}

} // namespace sightline::ui
