#include "ui/features/automap/editor/rule_form.h"

#include "ui/common/widgets.h"
#include "ui/widgets/apply_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace sightline::ui {
namespace {

using automap::GridRule;

QDoubleSpinBox* fractionBox(const QString& name, double least, double most, int decimals)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(name);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

RuleForm::RuleForm(Workspace& workspace, Edit edit)
    : m_workspace(workspace), m_edit(std::move(edit)), m_grid(new PatternGrid),
      m_value(choiceBox(Tr::tr("A click asks for"), {})), m_tiles(new QListWidget),
      m_weight(fractionBox(Tr::tr("Weight"), 0.001, 1000, 3)), m_chance(fractionBox(Tr::tr("Chance"), 0, 100, 1)),
      m_everyX(numberBox(Tr::tr("Every nth column"), 1, 99, 1)), m_everyY(numberBox(Tr::tr("Every nth row"), 1, 99, 1))
{
    m_grid->clicked = [this](CellPos step, std::optional<bool> holds) { setWant(step, holds); };
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_grid, 0, Qt::AlignTop);
    row->addLayout(makeTilesPart());
    row->addLayout(makeOptionsPart());
    // After Enter, Ctrl+Z is to undo the change of the rule, and not the typing.
    for (QAbstractSpinBox* box : findChildren<QAbstractSpinBox*>())
        connect(box, &QAbstractSpinBox::editingFinished, this,
                [this, box] { box->hasFocus() ? m_grid->setFocus() : void(); });
}

QLayout* RuleForm::makeTilesPart()
{
    m_value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_value->setMinimumContentsLength(10);
    m_tiles->setObjectName("ruleTiles");
    m_tiles->setAccessibleName(Tr::tr("The tiles to put"));
    m_tiles->setFlow(QListView::LeftToRight);
    m_tiles->setWrapping(true);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setIconSize({28, 28});
    m_tiles->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tiles->setMinimumHeight(44);
    m_weight->setToolTip(Tr::tr("How often the selected tile is drawn, against the others"));
    auto* use = new QPushButton(Tr::tr("Use Picked"));
    use->setToolTip(Tr::tr("Put the tiles that are picked in Tilesets. One of them is drawn by lot for each cell."));
    QToolButton* add = iconButton("add", Tr::tr("Add the picked tiles"));
    QToolButton* remove = iconButton("trash", Tr::tr("Take the selected tile out"));

    const auto takePicked = [this](bool adds) {
        const std::vector<automap::Variant> picked = pickedVariants();
        if (picked.empty())
            return m_workspace.notice.notify(Tr::tr("Pick one or more tiles in Tilesets first.").toStdString());
        m_edit(Tr::tr("Change a Rule's Tiles"), [&](GridRule& rule) {
            if (!adds)
                rule.variants.clear();
            std::ranges::copy(picked, std::back_inserter(rule.variants));
        });
    };
    connect(use, &QPushButton::clicked, this, [takePicked] { takePicked(false); });
    connect(add, &QToolButton::clicked, this, [takePicked] { takePicked(true); });
    const auto editVariant = [this](const std::function<void(GridRule&, int)>& change) {
        if (const int at = m_tiles->currentRow(); at >= 0) {
            m_edit(Tr::tr("Change a Rule's Tiles"), [&](GridRule& rule) {
                if (at < std::ssize(rule.variants))
                    change(rule, at);
            });
        }
    };
    connect(remove, &QToolButton::clicked, this, [editVariant] {
        editVariant([](GridRule& rule, int at) { rule.variants.erase(rule.variants.begin() + at); });
    });
    connect(m_weight, &QDoubleSpinBox::valueChanged, this, [editVariant](double weight) {
        editVariant([&](GridRule& rule, int at) { rule.variants[static_cast<std::size_t>(at)].weight = weight; });
    });
    connect(m_tiles, &QListWidget::currentRowChanged, this, &RuleForm::showWeight);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addWidget(use, 1);
    buttons->addWidget(add);
    buttons->addWidget(remove);
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addWidget(plainLabel(Tr::tr("A click asks for")));
    column->addWidget(m_value);
    column->addWidget(plainLabel(Tr::tr("The middle then gets")));
    column->addWidget(m_tiles, 1);
    column->addLayout(buttons);
    return column;
}

QLayout* RuleForm::makeOptionsPart()
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    const auto addSwitch = [&](const QString& text, bool GridRule::*member) {
        auto* box = new QCheckBox(text);
        box->setObjectName(text);
        connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
            m_edit(Tr::tr("Change a Rule"), [&](GridRule& rule) { rule.*member = on; });
        });
        m_switches.emplace_back(box, member);
        form->addRow(box);
    };
    addSwitch(Tr::tr("In use"), &GridRule::isOn);
    addSwitch(Tr::tr("Mirror left and right"), &GridRule::mirrorsX);
    addSwitch(Tr::tr("Mirror up and down"), &GridRule::mirrorsY);
    m_chance->setSuffix("%");
    m_chance->setSingleStep(5);
    connect(m_chance, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_edit(Tr::tr("Change a Rule"), [&](GridRule& rule) { rule.chance = std::round(percent * 10) / 1000; });
    });
    auto* every = new QHBoxLayout;
    for (QSpinBox* box : {m_everyX, m_everyY}) {
        box->setKeyboardTracking(false);
        box->setToolTip(box->accessibleName());
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_edit(Tr::tr("Change a Rule"),
                   [every = CellPos{m_everyX->value(), m_everyY->value()}](GridRule& rule) { rule.every = every; });
        });
        every->addWidget(box);
    }
    form->addRow(Tr::tr("Chance"), m_chance);
    form->addRow(Tr::tr("Every"), every);
    form->addRow(Tr::tr("Weight"), m_weight);
    return form;
}

void RuleForm::setWant(CellPos step, std::optional<bool> holds)
{
    automap::Want want = m_wants.at(static_cast<std::size_t>(std::max(0, m_value->currentIndex())));
    want.isAmong = want.isAmong == holds.value_or(true);
    m_edit(Tr::tr("Change a Rule"), [&](GridRule& rule) {
        if (!holds || (rule.wants.contains(step) && rule.wants.at(step) == want))
            rule.wants.erase(step);
        else
            rule.wants[step] = want;
    });
}

void RuleForm::showRule(const automap::GridRules& rules, const GridRule* rule)
{
    OpenMap* open = rule ? m_workspace.current() : nullptr;
    m_rule = rule ? *rule : GridRule();
    setEnabled(open != nullptr);
    m_grid->showRule(open ? &open->renderer() : nullptr, rules, m_rule);
    const QSignalBlocker quiet[]{QSignalBlocker(m_chance), QSignalBlocker(m_everyX), QSignalBlocker(m_everyY),
                                 QSignalBlocker(m_tiles)};
    const int selected = m_tiles->currentRow();
    m_tiles->clear();
    for (const automap::Variant& variant : open ? m_rule.variants : std::vector<automap::Variant>()) {
        const RulePainter pictures{open->renderer(), rules.tilesets};
        auto* row = new QListWidgetItem(pictures.tileIcon(variant.gid), {}, m_tiles);
        row->setSizeHint({40, 34});
        row->setData(Qt::AccessibleTextRole, pictures.nameOf(variant.gid));
        row->setToolTip(plainToolTip(pictures.nameOf(variant.gid)));
    }
    m_tiles->setCurrentRow(std::min(std::max(selected, 0), m_tiles->count() - 1));
    for (const auto& [box, member] : m_switches)
        box->setChecked(m_rule.*member);
    m_chance->setValue(m_rule.chance * 100);
    m_everyX->setValue(m_rule.every.x);
    m_everyY->setValue(m_rule.every.y);
    showWeight();
}

void RuleForm::showWeight()
{
    const QSignalBlocker quiet(m_weight);
    const int at = m_tiles->currentRow();
    m_weight->setEnabled(at >= 0 && m_rule.variants.size() > 1);
    m_weight->setValue(at >= 0 ? m_rule.variants.at(static_cast<std::size_t>(at)).weight : 1);
}

void RuleForm::offerTilesOf(const TileGrid& source, bool afresh)
{
    OpenMap& open = *m_workspace.current();
    if (afresh) {
        m_wants.clear();
        m_value->clear();
    }
    const RulePainter pictures{open.renderer(), open.map().tilesets};
    for (const automap::Want& want : wantsOffered(source)) {
        if (std::ranges::count(m_wants, want) > 0)
            continue;
        m_wants.push_back(want);
        m_value->addItem(pictures.wantIcon(want), pictures.inWords(want));
    }
}

std::vector<automap::Variant> RuleForm::pickedVariants() const
{
    constexpr std::size_t mostTiles = 64;
    std::vector<automap::Variant> variants;
    for (const auto& entry : countGids(m_workspace.current()->tileChoices().stamp().cells)) {
        if (variants.size() < mostTiles)
            variants.push_back({entry.first});
    }
    return variants;
}

} // namespace sightline::ui
