#include "ui/features/play/set_up/set_up_form.h"

#include "core/base/text.h"
#include "core/io/settings_file.h"
#include "core/platform/files.h"
#include "core/play/tools/solid_corrections.h"
#include "ui/common/widgets.h"
#include "ui/workbench/action_table.h"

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

void toggleName(std::vector<std::string>& names, const std::string& name)
{
    if (std::erase_if(names, [&](const std::string& listed) { return equalIgnoringCase(listed, name); }) == 0)
        names.push_back(name);
}

/// The commonest, since names of their own may be many.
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

/// The top one first, as the Layers dock has them.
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

/// What the file says for all maps.
Settings statedForGame(const Document& document)
{
    const HeldFile& file = settingsFileOf(document);
    return parseSettings(*std::get<Shared<std::string>>(file.now), pathOrStandIn(file), pathOrStandIn(file))
        .value_or(Loaded<Settings>())
        .value;
}

template <typename Value>
Value& stateAsInForce(std::optional<Value>& stated, const std::optional<Value>& inForce)
{
    return stated.emplace(inForce.value_or(Value()));
}

} // namespace

SetUpForm::SetUpForm(Workspace& workspace, Games& games, QWidget& canvas, ActionTable& actions)
    : SettingsForm(workspace, games, canvas)
{
    static_cast<QFormLayout*>(widget()->layout())->setVerticalSpacing(1);
    onRefresh([this](const ShownSettings& shown) {
        m_lines = linesOfSetUp(shown.stated, shown.settings);
        const Settings ofGame = statedForGame(current()->document());
        m_linesOfGame = linesOfSetUp(ofGame, withGuesses(ofGame, shown.settings));
    });
    addPart("movement.model", {makeKindChoice()}, false, [](Settings& settings) { settings.movement.model.reset(); });
    addPart("movement.cells",
            {makeSwitch(
                "movement.cells", Tr::tr("By whole cells"),
                [](const ShownSettings& shown) { return shown.physics.cell.has_value(); },
                [](Settings& settings, bool on) { settings.movement.cells = on; })},
            false, [](Settings& settings) { settings.movement.cells.reset(); });
    addPart("view", {makeViewPair()}, false, [](Settings& settings) { settings.view.reset(); });
    addSolids(actions);
    addPreview();
    addWays();
}

void SetUpForm::addPart(const std::string& key, std::initializer_list<QWidget*> controls, bool showsValue,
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
        const bool isOwn = std::ranges::none_of(m_linesOfGame, [&](const SetUpLine& each) {
            return each.key == key && each.isStated && each.value == line->value;
        });
        reason->say(line->isStated ? (isOwn ? Tr::tr("Set for this map alone; a change stays with it.")
                                            : Tr::tr("Set for the whole game."))
                    : guess.text.empty()
                        ? Tr::tr("Looking at the game's maps…")
                        : (guess.isSure ? Tr::tr("Guessed: %1.") : Tr::tr("Unsure: %1.")).arg(toQt(guess.text)));
        return true;
    });
    const auto isListed = [this, key](const ShownSettings&) {
        return std::ranges::count(m_lines, key, &SetUpLine::key) > 0;
    };
    addLine({value}, [=](const ShownSettings& shown) { return showsValue && isListed(shown); });
    addLine({reason}, isListed);
}

QWidget* SetUpForm::makeMenuButton(const QString& name, const QString& text, const Filler& fill)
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

void SetUpForm::addTick(QMenu& menu, const QString& text, bool ticked, const Edit& toggle)
{
    QAction* row = menu.addAction(plainCaption(text), this, [this, toggle] { change(Tr::tr("Game Set-up"), toggle); });
    row->setCheckable(true);
    row->setChecked(ticked);
}

void SetUpForm::addTicks(QMenu& menu, const Map& map, const Selector& selector, const Stater& stated)
{
    const auto add = [&](QMenu& into, const QString& words, const std::string& name, NameList list) {
        addTick(into, words.arg(toQt(name)), listsName(selector.*list, name),
                [=](Settings& settings, const ShownSettings& shown) {
                    toggleName(stated(settings, shown, list, name).*list, name);
                });
    };
    for (const std::string& name : layerNamesOf(map))
        add(menu, Tr::tr("Layer “%1”"), name, &Selector::layers);
    menu.addSeparator();
    QMenu& objects = *menu.addMenu(Tr::tr("Objects and Properties"));
    for (const std::string& kind : kindsIn(map))
        add(objects, Tr::tr("Class “%1”"), kind, &Selector::classes);
    for (const std::string& name : selector.names)
        add(objects, Tr::tr("Objects named “%1”"), name, &Selector::names);
    for (const std::string& property : selector.properties)
        add(objects, Tr::tr("Property “%1”"), property, &Selector::properties);
    objects.setEnabled(!objects.isEmpty());
}

void SetUpForm::addSolids(ActionTable& actions)
{
    const auto chooser = [this](const QString& button, Surface surface) {
        return makeMenuButton(
            button, Tr::tr("Choose"), [this, surface](QMenu& menu, const ShownSettings& shown, const Map& map) {
                SolidSettings now = shown.solid;
                addTicks(menu, map, selectorFor(now, surface),
                         [surface](Settings& settings, const ShownSettings& then, NameList list,
                                   const std::string& name) -> Selector& {
                             SolidSettings& solid = settings.solid.emplace(then.solid);
                             for (const Surface other : {Surface::Solid, Surface::OneWay, Surface::Ladder}) {
                                 if (std::vector<std::string>& names = selectorFor(solid, other).*list;
                                     other != surface && listsName(names, name))
                                     toggleName(names, name);
                             }
                             return selectorFor(solid, surface);
                         });
                if (surface != Surface::Solid)
                    return;
                menu.addSeparator();
                for (const auto& [text, flag] :
                     {std::pair{Tr::tr("Tiles' collision shapes"), &SolidSettings::tileShapes},
                      {Tr::tr("Slopes by the tiles' pixels"), &SolidSettings::pixels}}) {
                    addTick(menu, text, now.*flag, [part = flag](Settings& settings, const ShownSettings& then) {
                        settings.solid.emplace(then.solid).*part = !(then.solid.*part);
                    });
                }
            });
    };
    QPushButton* mark = formButton(Tr::tr("Mark Solids"),
                                   Tr::tr("Click tiles and objects, in the preview or on the canvas, to switch them"),
                                   [&actions] { actions.trigger("tool.solids"); });
    mark->setAutoDefault(false);
    addPart("solid", {mark, chooser("choose.solid", Surface::Solid)}, true,
            [](Settings& settings) { settings.solid.reset(); });
    addPart("solid.oneWay", {chooser("choose.oneWay", Surface::OneWay)}, true, {});
    addPart("solid.ladders", {chooser("choose.ladders", Surface::Ladder)}, true, {});
}

void SetUpForm::addPreview()
{
    const auto fillHidden = [this](QMenu& menu, const ShownSettings& shown, const Map& map) {
        addTicks(menu, map, shown.settings.preview.hide.value_or(Selector()),
                 [](Settings& settings, const ShownSettings& then, NameList, const std::string&) -> Selector& {
                     return stateAsInForce(settings.preview.hide, then.settings.preview.hide);
                 });
    };
    addPart("preview.hide", {makeMenuButton("choose.hide", Tr::tr("Choose"), fillHidden)}, true,
            [](Settings& settings) { settings.preview.hide.reset(); });
    const auto fillLayers = [this](QMenu& menu, const ShownSettings&, const Map& map) {
        const Layer* now = map.findLayer(games().current().look().playerLayer);
        for (const std::string& name : layerNamesOf(map)) {
            addTick(menu, Tr::tr("Just above “%1”").arg(toQt(name)), now && now->name == name,
                    [name](Settings& settings, const ShownSettings&) { settings.preview.playerLayer = name; });
        }
    };
    addPart("preview.playerLayer", {makeMenuButton("choose.playerLayer", Tr::tr("Choose"), fillLayers)}, true,
            [](Settings& settings) {
                settings.preview.playerLayer.reset();
                settings.preview.above.reset();
            });
}

void SetUpForm::addWays()
{
    const auto fillDoors = [this](QMenu& menu, const ShownSettings& shown, const Map&) {
        const std::vector<DoorRule> rules = shown.settings.doors.value_or(std::vector<DoorRule>());
        const bool press = std::ranges::any_of(rules, &DoorRule::press);
        for (const auto& [text, needed] :
             {std::pair{Tr::tr("A touch takes a door"), false}, {Tr::tr("A door needs a key press"), true}}) {
            addTick(menu, text, press == needed, [wanted = needed](Settings& settings, const ShownSettings& then) {
                for (DoorRule& rule : stateAsInForce(settings.doors, then.settings.doors))
                    rule.press = wanted;
            });
            menu.actions().back()->setEnabled(!rules.empty());
        }
    };
    addPart("doors", {makeMenuButton("choose.doors", Tr::tr("Choose"), fillDoors)}, true,
            [](Settings& settings) { settings.doors.reset(); });

    QPushButton* here = formButton(Tr::tr("Use This Map"), Tr::tr("The game begins in the current map"), [this] {
        change(Tr::tr("Game Set-up"), [this](Settings& settings, const ShownSettings&) {
            const Document& document = current()->document();
            settings.start = {toUtf8(pathFrom(settingsFileOf(document).path.parent_path(), document.file()))};
        });
    });
    here->setAutoDefault(false);
    onRefresh(
        [this, here](const ShownSettings&) { here->setEnabled(!current()->file().empty() && !games().isForOneMap()); });
    addPart("start", {here}, true, [](Settings& settings) { settings.start = {}; });

    const auto fillStarts = [this](QMenu& menu, const ShownSettings& shown, const Map& map) {
        addTicks(menu, map, shown.settings.player.starts.value_or(Selector()),
                 [](Settings& settings, const ShownSettings& then, NameList, const std::string&) -> Selector& {
                     return stateAsInForce(settings.player.starts, then.settings.player.starts);
                 });
    };
    addPart("player.starts", {makeMenuButton("choose.starts", Tr::tr("Choose"), fillStarts)}, true,
            [](Settings& settings) { settings.player.starts.reset(); });
}

} // namespace sightline::ui
