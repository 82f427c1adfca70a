#include "ui/features/play/set_up/parts_form.h"

#include "core/base/text.h"
#include "core/io/settings_file.h"
#include "ui/common/widgets.h"

#include <QAbstractButton>
#include <QAction>
#include <QFont>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSizePolicy>
#include <QToolButton>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace sightline::ui {
namespace {

/// What the file says for all maps.
Settings statedForGame(const Document& document)
{
    const HeldFile& file = settingsFileOf(document);
    return parseSettings(*std::get<Shared<std::string>>(file.now), pathOrStandIn(file), pathOrStandIn(file))
        .value_or(Loaded<Settings>())
        .value;
}

/// Those that are true on some object or tile, and so may well mark a kind.
std::set<std::string> truthsIn(const Map& map)
{
    constexpr std::size_t mostTruths = 24;
    std::set<std::string> names;
    const auto add = [&](const auto& properties) {
        for (const Property& property : properties) {
            if (names.size() < mostTruths && foldCase(valueText(property.value)) == "true")
                names.insert(property.name);
        }
    };
    map.forEachObject([&](const Layer&, const Object& object) { add(object.properties); });
    for (const TilesetRef& used : map.tilesets) {
        for (const Tile& tile : used.tileset->tiles)
            add(tile.properties);
    }
    return names;
}

} // namespace

void toggleName(std::vector<std::string>& names, const std::string& name)
{
    if (std::erase_if(names, [&](const std::string& listed) { return equalIgnoringCase(listed, name); }) == 0)
        names.push_back(name);
}

std::set<std::string> kindsIn(const Map& map)
{
    std::map<std::string, int> counts;
    map.forEachObject([&](const Layer&, const Object& object) { ++counts[classOrName(map, object)]; });
    counts.erase("");
    std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string, int>::second);
    constexpr std::size_t mostKinds = 24;
    std::set<std::string> kinds;
    for (std::size_t index = 0; index < std::min(sorted.size(), mostKinds); ++index)
        kinds.insert(sorted[index].first);
    return kinds;
}

std::vector<std::string> layerNamesOf(const Map& map)
{
    std::vector<std::string> names;
    map.forEachLayer([&](const Layer& layer) {
        if (!layer.name.empty() && !listsName(names, layer.name))
            names.insert(names.begin(), layer.name);
    });
    return names;
}

const HeldFile& settingsFileOf(const Document& document)
{
    const HeldFiles& files = document.store().files();
    return files[files[document.id()].settings];
}

PartsForm::PartsForm(Workspace& workspace, Games& games, QWidget& canvas) : SettingsForm(workspace, games, canvas)
{
    static_cast<QFormLayout*>(widget()->layout())->setVerticalSpacing(1);
    onRefresh([this](const ShownSettings& shown) {
        m_lines = linesOfSetUp(shown.stated, shown.settings);
        const Settings ofGame = statedForGame(current()->document());
        m_linesOfGame = linesOfSetUp(ofGame, withGuesses(ofGame, shown.settings));
    });
}

void PartsForm::addPart(const std::string& key, std::initializer_list<QWidget*> controls, bool showsValue,
                        const std::function<void(Settings&)>& forget)
{
    QLabel* title = plainLabel();
    QFont bold = title->font();
    bold.setWeight(QFont::DemiBold);
    title->setFont(bold);
    auto* again = new QToolButton;
    again->setObjectName("guessAgain." + toQt(key));
    again->setText(Tr::tr("Guess Again"));
    again->setAutoRaise(true);
    connect(again, &QToolButton::clicked, this, [this, forget, title] {
        change(title->text(), [&](Settings& settings, const ShownSettings&) { forget(settings); });
    });
    auto* head = new QHBoxLayout;
    head->addWidget(title, 1);
    head->addWidget(again);
    for (QWidget* control : controls) {
        control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        if (!qobject_cast<QAbstractButton*>(control))
            control->setFixedWidth(12 * fontMetrics().height() * 3 / 4 + 16);
        head->addWidget(control);
    }
    auto* value = new WrappedLabel;
    value->setObjectName("value." + toQt(key));
    auto* reason = new WrappedLabel;
    reason->setObjectName("reason." + toQt(key));
    reason->setProperty("role", "muted");
    auto* part = new QWidget;
    part->setLayout(head);
    head->setContentsMargins(0, 4, 0, 0);

    addLine({part}, [=, this](const ShownSettings&) {
        const auto line = std::ranges::find(m_lines, key, &SetUpLine::key);
        if (line == m_lines.end())
            return false;
        const auto& setUp = games().guessed().setUp;
        const Reason guess = setUp ? setUp->of(current()->file()).reasonFor(key) : Reason();
        title->setText(toQt(line->title));
        value->say(toQt(line->value));
        again->setVisible(line->isStated && forget);
        const bool isUnused = !line->help.empty() && !line->isStated;
        value->setProperty("isUnused", isUnused);
        const bool isOwn = std::ranges::none_of(m_linesOfGame, [&](const SetUpLine& each) {
            return each.key == key && each.isStated && each.value == line->value;
        });
        reason->say(!line->help.empty() ? toQt(line->help)
                    : line->isStated    ? (isOwn ? Tr::tr("Set for this map alone; a change stays with it.")
                                                 : Tr::tr("Set for the whole game."))
                    : guess.text.empty()
                        ? Tr::tr("Looking at the game's maps…")
                        : (guess.isSure ? Tr::tr("Guessed: %1.") : Tr::tr("Unsure: %1.")).arg(toQt(guess.text)));
        return true;
    });
    const auto isListed = [this, key](const ShownSettings&) {
        return std::ranges::count(m_lines, key, &SetUpLine::key) > 0;
    };
    addLine({value}, [=](const ShownSettings& shown) {
        return showsValue && isListed(shown) && !value->property("isUnused").toBool();
    });
    addLine({reason}, isListed);
}

QWidget* PartsForm::makeMenuButton(const QString& name, const QString& text, const Filler& fill)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button));
    connect(button->menu(), &QMenu::aboutToShow, this, [this, fill, menu = button->menu()] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>());
        if (current())
            fill(*menu, ShownSettings(*current(), games().current()), current()->map());
    });
    return button;
}

void PartsForm::addTick(QMenu& menu, const QString& text, bool ticked, const Edit& toggle)
{
    QAction* row = menu.addAction(plainCaption(text), this, [this, toggle] { change(Tr::tr("Game Set-up"), toggle); });
    row->setCheckable(true);
    row->setChecked(ticked);
}

void PartsForm::addTicks(QMenu& menu, const Map& map, const Selector& selector, const Stater& stated, First first)
{
    const auto add = [&](QMenu& into, const QString& words, const std::string& name, NameList list) {
        addTick(into, words.arg(toQt(name)), listsName(selector.*list, name),
                [=](Settings& settings, const ShownSettings& shown) {
                    toggleName(stated(settings, shown, list, name).*list, name);
                });
    };
    const auto addLayers = [&](QMenu& into) {
        for (const std::string& name : layerNamesOf(map))
            add(into, Tr::tr("Layer “%1”"), name, &Selector::layers);
    };
    const auto addObjects = [&](QMenu& into) {
        std::set<std::string> kinds = kindsIn(map);
        std::set<std::string> truths = truthsIn(map);
        for (const auto& [offered, chosen] : {std::pair{&kinds, &selector.classes}, {&truths, &selector.properties}}) {
            std::erase_if(*offered, [list = chosen](const std::string& name) { return listsName(*list, name); });
            offered->insert(chosen->begin(), chosen->end());
        }
        for (const std::string& kind : kinds)
            add(into, Tr::tr("Class “%1”"), kind, &Selector::classes);
        for (const std::string& name : selector.names)
            add(into, Tr::tr("Objects named “%1”"), name, &Selector::names);
        for (const std::string& property : truths)
            add(into, Tr::tr("Property “%1”"), property, &Selector::properties);
    };
    first == First::Layers ? addLayers(menu) : addObjects(menu);
    menu.addSeparator();
    QMenu& rest = *menu.addMenu(first == First::Layers ? Tr::tr("Objects and Properties") : Tr::tr("Layers"));
    first == First::Layers ? addObjects(rest) : addLayers(rest);
    rest.setEnabled(!rest.isEmpty());
}

} // namespace sightline::ui
