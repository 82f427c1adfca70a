#include "ui/features/automap/dialogs/live_layer_dialog.h"

#include "ui/features/automap/editor/rule_pictures.h"
#include "ui/widgets/tiled_file_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QToolButton>

namespace sightline::ui {
namespace {

QStringList tileLayerNames(const Map& map)
{
    QStringList names;
    map.forEachLayer([&](const Layer& layer) {
        if (layer.as<TileLayer>())
            names.prepend(toQt(layer.name));
    });
    names.removeDuplicates();
    return names;
}

} // namespace

LiveLayerDialog* LiveLayerDialog::make(Workbench& bench, automap::Automapper& automapper, const QString& title,
                                       const QString& verb, bool needsTarget)
{
    if (bench.current()->file().empty())
        bench.notify(Tr::tr("Save the map first: its rules are kept in a file beside it."));
    else if (needsTarget && tileLayerNames(bench.map()).size() < 2)
        bench.notify(Tr::tr("Learning takes two tile layers: one with the meaning, and one with the art."));
    else
        return new LiveLayerDialog(bench, automapper, title, verb, needsTarget);
    return nullptr;
}

LiveLayerDialog::LiveLayerDialog(Workbench& bench, automap::Automapper& automapper, const QString& title,
                                 const QString& verb, bool needsTarget)
    : ApplyDialog(bench.window(), title, verb), m_bench(bench), m_automapper(automapper), m_open(*bench.current()),
      m_source(choiceBox(Tr::tr("You paint on"), tileLayerNames(m_open.map()))),
      m_target(choiceBox(Tr::tr("The rules make"), tileLayerNames(m_open.map()))), m_file(lineField()),
      m_keeps(new QCheckBox(Tr::tr("Keep its tiles until I paint near them"))),
      m_lists(new QCheckBox(Tr::tr("On saving, name the rules in rules.txt for Tiled")))
{
    for (QComboBox* box : {m_source, m_target}) {
        box->setEditable(!needsTarget);
        box->setInsertPolicy(QComboBox::NoInsert);
        if (!needsTarget)
            box->setCompleter(nullptr);
    }
    m_source->setToolTip(needsTarget ? Tr::tr("The layer that holds the meaning, such as what is solid")
                                     : Tr::tr("The layer for the meaning: one of the map's, or a new name"));
    m_target->setToolTip(needsTarget ? Tr::tr("The layer that holds the art")
                                     : Tr::tr("The layer for the art: one of the map's, or a new name"));
    m_file->setObjectName("rulesFile");
    m_keeps->setChecked(true);
    m_lists->setChecked(true);
    form().addRow(m_source->accessibleName(), m_source);
    form().addRow(m_target->accessibleName(), m_target);

    const Map& map = m_open.map();
    const Layer* current = map.findLayer(m_open.editor().currentLayer());
    const Layer* live = map.findLayer(automap::liveLayerFor(map, m_open.editor().currentLayer()));
    const std::string liveSource = live ? liveSettingsOf(*live).value_or(LiveSettings()).source : "";
    if (live && current && (live == current || current->name == liveSource))
        chooseLayers(liveSource, live->name);
    else
        chooseLayers(current && current->as<TileLayer>() ? current->name : Tr::tr("Plan").toStdString(),
                     Tr::tr("Art").toStdString());
    for (QComboBox* box : {m_source, m_target})
        connect(box, &QComboBox::currentTextChanged, this, &LiveLayerDialog::followLayers);
    keep(this, m_open.aboutToGo.connect([this] { delete this; }));
}

void LiveLayerDialog::chooseLayers(const std::string& source, const std::string& target)
{
    m_source->setCurrentText(toQt(source));
    m_target->setCurrentText(toQt(target));
}

void LiveLayerDialog::addLastRows(bool offersExistingFiles)
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_file);
    if (offersExistingFiles) {
        QToolButton* browse = iconButton("open", Tr::tr("Choose rules that exist"));
        connect(browse, &QToolButton::clicked, this, [this] {
            const std::filesystem::path folder = m_open.file().parent_path();
            const TiledFileType rules{Tr::tr("Rule maps and lists") + " (*.tmx *.tmj *.json *.txt)", ListedKind::Map};
            for (const QString& chosen :
                 TiledFileDialog(this, Tr::tr("Choose Rules"), toQt(folder), {rules, allFiles()})
                     .ask(QFileDialog::ExistingFile)) {
                m_file->setText(toQt(pathFrom(folder, normalPath(toPath(chosen)))));
                m_file->setModified(true);
                followFile();
            }
        });
        connect(m_file, &QLineEdit::textEdited, this, &LiveLayerDialog::followFile);
        row->addWidget(browse);
    }
    m_file->setAccessibleName(Tr::tr("Rules file"));
    form().addRow(m_file->accessibleName(), row);
    form().addRow(m_keeps);
    form().addRow(m_lists);
    followLayers();
}

void LiveLayerDialog::followLayers()
{
    const Layer* layer = automap::findTargetLayer(m_open.map(), target());
    m_keeps->setEnabled(layer && !layer->as<TileLayer>()->cells.isEmpty());
    if (!m_file->isModified())
        m_file->setText(toQt(automap::freeRulesFile(m_open.file(), target()).filename()));
    layersChanged.notify();
}

void LiveLayerDialog::followFile()
{
    if (!isRegularFile(rulesFile()))
        return say(Tr::tr("There is no such file yet, so the layer starts with no rules."));
    const auto rules = m_automapper.library().load(rulesFile(), m_open.file());
    if (!rules)
        return say(toQt(automap::describeBriefly(rules.error())), true);
    std::size_t count = 0;
    for (auto ruleMap = rules->rbegin(); ruleMap != rules->rend(); ++ruleMap) {
        count += (*ruleMap)->rules.size();
        for (const automap::TargetLayer& layer : (*ruleMap)->layers) {
            if (!layer.holdsObjects && layer.isRead != layer.isWritten &&
                automap::findTargetLayer(m_open.map(), layer.name))
                (layer.isRead ? m_source : m_target)->setCurrentText(toQt(layer.name));
        }
    }
    say(Tr::tr("The file has %Ln rules.", nullptr, pluralCount(count)));
}

std::string LiveLayerDialog::source() const
{
    return m_source->currentText().toStdString();
}

std::string LiveLayerDialog::target() const
{
    return m_target->currentText().toStdString();
}

std::filesystem::path LiveLayerDialog::rulesFile() const
{
    return FileRef(toBytes(m_file->text().trimmed()), m_open.file().parent_path()).path();
}

std::optional<LayerId> LiveLayerDialog::editableTarget() const
{
    const Layer* layer = automap::findTargetLayer(m_open.map(), target());
    const bool isEditable = layer && liveSettingsOf(*layer).value_or(LiveSettings()).source == source() &&
                            gridRulesOf(m_open.map(), layer->id, m_automapper.library());
    return isEditable ? std::optional(layer->id) : std::nullopt;
}

void LiveLayerDialog::askForNewFile(bool asks)
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_file, m_lists})
        part->setEnabled(asks);
    m_keeps->setEnabled(asks && m_keeps->isEnabled());
}

Status LiveLayerDialog::createRules(const automap::GridRules& rules)
{
    // After a failure, the user may try again with the same name.
    if (std::error_code ignored; !m_created.empty())
        std::filesystem::remove(std::exchange(m_created, {}), ignored);
    return automap::checkLayerNames(m_open.map(), source(), target())
        .and_then([&] { return createRulesFile(rules, rulesFile()); })
        .map([&] { m_created = rulesFile(); });
}

Status LiveLayerDialog::makeLive(Gid brush) const
{
    const automap::LiveRequest request{source(), target(), rulesFile(), m_keeps->isChecked()};
    const FileId id = m_open.document().id();
    const Status done = m_open.document().edit(Tr::tr("Make Layer Live").toStdString(), [&](Map& map) {
        return makeLayerLive(map, request, m_automapper.surroundingsOf(id)).map([](LayerId) {});
    });
    if (!done)
        return failure(automap::describeBriefly(done.error()));
    if (m_lists->isChecked())
        m_automapper.listWhenSaved(id, request.rules);
    const Layer& painted = *automap::findTargetLayer(m_open.map(), request.source);
    const std::vector<automap::Want> offered = wantsOffered(painted.as<TileLayer>()->cells);
    m_open.editor().selectOnlyLayer(painted.id);
    if (const Gid gid = brush == 0 && offered.size() > 1 ? offered[1].tiles[0] : brush; gid != 0) {
        m_open.tileChoices().setStamp(stampOf(gid));
        m_bench.tools().choose("tool.stamp");
    }
    m_bench.notify(
        Tr::tr("Paint on %1, and %2 follows. Ctrl+E shows the rules.").arg(toQt(request.source), toQt(request.target)));
    return {};
}

} // namespace sightline::ui
