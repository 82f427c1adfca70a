#include "ui/features/play/settings/settings_form.h"

#include "core/store/settings_edit.h"

#include "ui/common/language.h"
#include "ui/common/pending_input.h"
#include "ui/common/widgets.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QWheelEvent>

namespace sightline::ui {
namespace {

/// Leaves the wheel to the form's scrolling until the field has the focus.
template <typename Field>
class CalmField : public Field {
public:
    CalmField()
    {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Field::wheelEvent(event) : event->ignore(); }
};

/// Shows no needless zeros, and takes a decimal point in every locale.
class NumberField : public CalmField<QDoubleSpinBox> {
public:
    [[nodiscard]] QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }

    [[nodiscard]] double valueFromText(const QString& text) const override
    {
        return CalmField::valueFromText(inLocale(text));
    }

    QValidator::State validate(QString& text, int& cursor) const override
    {
        text = inLocale(text);
        return CalmField::validate(text, cursor);
    }

protected:
    bool event(QEvent* event) override
    {
        return (!isHistoryKeyOverride(*event) || cleanText() != textFromValue(value())) && CalmField::event(event);
    }

private:
    [[nodiscard]] QString inLocale(const QString& text) const
    {
        const qsizetype length = text.size() - (text.endsWith(suffix()) ? suffix().size() : 0);
        return withDecimalPoint(text.left(length)).replace('.', locale().decimalPoint()) + text.mid(length);
    }
};

QWidget* sideBySide(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return holder;
}

} // namespace

QPushButton* formButton(const QString& text, const QString& tip, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (run)
        QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

ShownSettings::ShownSettings(OpenMap& open, GameState& game)
    : stated(open.document().settings()), settings(game.settings()), solid(game.solidSettings()),
      physics(physicsOf(settings.movement, open.map().grid)), camera(game.framing().rule),
      box(collisionBox(open.map(), settings, game.player().value_or(Subject{}).body, false).size())
{}

SettingsForm::SettingsForm(Workspace& workspace, Games& games, QWidget& canvas)
    : m_workspace(workspace), m_games(games), m_canvas(canvas), m_form(new QFormLayout(new QWidget))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->setContentsMargins(8, 2, 8, 8);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setWidget(m_form->parentWidget());
    keep(this, games.changed.connect([this] { refresh(); }));
}

void SettingsForm::setInView(bool inView)
{
    m_inView = inView;
    refresh();
}

void SettingsForm::addHeading(const QString& text, const Condition& applies)
{
    QLabel* heading = plainLabel(text);
    QFont bold = heading->font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(0, 8, 0, 0);
    addLine({heading}, applies);
}

void SettingsForm::addLine(std::initializer_list<QWidget*> widgets, const Condition& applies)
{
    QWidget* line = widgets.size() == 1 ? *widgets.begin() : sideBySide(widgets);
    m_form->addRow(line);
    showOnlyIf(line, applies);
}

void SettingsForm::addRow(const QString& label, QWidget* field, const Condition& applies)
{
    m_form->addRow(label, field);
    showOnlyIf(field, applies);
}

void SettingsForm::showOnlyIf(QWidget* row, const Condition& applies)
{
    if (applies)
        m_refreshers.emplace_back(
            [=, this](const ShownSettings& shown) { m_form->setRowVisible(row, applies(shown)); });
}

QDoubleSpinBox* SettingsForm::makeNumber(const Number& number)
{
    auto* field = new NumberField;
    field->setObjectName(number.name);
    field->setAccessibleName(number.label);
    field->setDecimals(3);
    field->setRange(number.least, number.most);
    field->setSingleStep(number.step);
    field->setSuffix(number.unit);
    field->setKeyboardTracking(false);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this, number](double value) {
        change(number.label,
               [&](Settings& settings, const ShownSettings& shown) { number.set(settings, shown, value); });
    });
    // Enter gives the keys back to a game that is under way.
    connect(field, &QDoubleSpinBox::editingFinished, this, [this, field] {
        if (field->hasFocus() && m_workspace.current() && m_games.current().playing)
            m_canvas.setFocus();
    });
    m_refreshers.emplace_back([field, get = number.get](const ShownSettings& shown) {
        const QSignalBlocker quiet(field);
        // Even the same value would wipe out what is being typed.
        if (const double value = get(shown); std::abs(value - field->value()) > 5e-4)
            field->setValue(value);
    });
    return field;
}

QWidget* SettingsForm::makePair(const Number& number, const std::function<Size(const ShownSettings&)>& get,
                                const std::function<void(Settings&, const ShownSettings&, Size)>& set)
{
    const auto half = [&](double Size::*side, const QString& name, const QString& label) {
        Number part = number;
        part.name += name;
        part.label = label.arg(number.label);
        part.get = [=](const ShownSettings& shown) { return get(shown).*side; };
        part.set = [=](Settings& settings, const ShownSettings& shown, double value) {
            Size size = get(shown);
            size.*side = value;
            set(settings, shown, size);
        };
        return makeNumber(part);
    };
    QLabel* times = plainLabel("×");
    times->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return sideBySide(
        {half(&Size::width, ".width", Tr::tr("%1 width")), times, half(&Size::height, ".height", Tr::tr("%1 height"))});
}

QWidget* SettingsForm::makeChoice(const QString& name, const QString& label, const QStringList& rows,
                                  const std::function<int(const Settings&)>& get,
                                  const std::function<void(Settings&, int)>& set)
{
    auto* field = new CalmField<QComboBox>;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->addItems(rows);
    field->setMaxVisibleItems(20);
    connect(field, &QComboBox::activated, this, [=, this](int row) {
        change(label, [&](Settings& settings, const ShownSettings&) { set(settings, row); });
    });
    m_refreshers.emplace_back([=](const ShownSettings& shown) { field->setCurrentIndex(get(shown.settings)); });
    return field;
}

QWidget* SettingsForm::makeKindChoice()
{
    return makeChoice(
        "movement.model", Tr::tr("Movement"), {Tr::tr("Top-down"), Tr::tr("Platformer"), Tr::tr("Free")},
        [](const Settings& settings) { return static_cast<int>(settings.movement.kind()); },
        [](Settings& settings, int row) { settings.movement.model = static_cast<MovementModel>(row); });
}

QWidget* SettingsForm::makeCellsSwitch()
{
    return makeSwitch(
        "movement.cells", Tr::tr("By whole cells"),
        [](const ShownSettings& shown) { return shown.physics.cell.has_value(); },
        [](Settings& settings, bool on) { settings.movement.cells = on; });
}

void SettingsForm::addMoves()
{
    using Shown = const ShownSettings&;
    const auto isSideOn = [](Shown shown) { return shown.physics.model == MovementModel::Platformer; };
    const auto add = [&](const Number& number) {
        QDoubleSpinBox* field = makeNumber(number);
        field->setSpecialValueText(Tr::tr("None", "no such move"));
        addRow(number.label, field, isSideOn);
        return field;
    };
    add({"movement.airJumps",
         Tr::tr("Air jumps"),
         0,
         7,
         1,
         {},
         [](Shown shown) { return shown.physics.airJumps; },
         [](Settings& settings, Shown, double value) { settings.movement.airJumps = qRound(value); }})
        ->setDecimals(0);
    add({"movement.dash", Tr::tr("Dash"), 0, 4096, 8, Tr::tr(" px"),
         [](Shown shown) { return shown.physics.dashDistance; },
         [](Settings& settings, Shown, double value) {
             settings.movement.dash = value > 0 ? std::optional(DashSettings{value}) : std::nullopt;
         }});
    add({"movement.crouchHeight", Tr::tr("Crouch to"), 0, 4096, 1, Tr::tr(" px"),
         [](Shown shown) { return shown.physics.crouchHeight; },
         [](Settings& settings, Shown, double value) {
             settings.movement.crouchHeight = value >= 1 ? std::optional(value) : std::nullopt;
         }});
    addLine({makeSwitch(
                "movement.wallJump", Tr::tr("Wall jump"), [](Shown shown) { return shown.physics.wallJump; },
                [](Settings& settings, bool on) { settings.movement.wallJump = on; })},
            isSideOn);
    addLine({makeSwitch(
                "movement.swim", Tr::tr("Can swim"), [](Shown shown) { return shown.physics.swims; },
                [](Settings& settings, bool on) { settings.movement.swim = on; })},
            [](Shown shown) { return shown.settings.rules.water != Selector(); });
}

QWidget* SettingsForm::makeViewPair()
{
    return makePair(
        {"view", Tr::tr("View size"), 1, 16384, 8},
        [](const ShownSettings& shown) { return shown.settings.viewSize().toSize(); },
        [](Settings& settings, const ShownSettings&, Size size) {
            settings.view = {qRound(size.width), qRound(size.height)};
        });
}

QWidget* SettingsForm::makeSwitch(const QString& name, const QString& text, const Condition& get,
                                  const std::function<void(Settings&, bool)>& set)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool on) { change(text, [&](Settings& settings, const ShownSettings&) { set(settings, on); }); });
    m_refreshers.emplace_back([=](const ShownSettings& shown) { box->setChecked(get(shown)); });
    return box;
}

void SettingsForm::change(const QString& label, const std::function<void(Settings&, const ShownSettings&)>& edit)
{
    if (OpenMap* open = m_workspace.current()) {
        const ShownSettings shown(*open, m_games.of(*open));
        changeSettings(
            open->document(), Tr::tr("Change %1").arg(label).toStdString(),
            [&](Settings& settings) { edit(settings, shown); }, m_games.scope());
    }
}

void SettingsForm::refresh()
{
    OpenMap* open = m_workspace.current();
    widget()->setEnabled(open != nullptr);
    if (!open || !m_inView)
        return;
    const ShownSettings shown(*open, m_games.of(*open));
    for (const auto& show : m_refreshers)
        show(shown);
}

} // namespace sightline::ui
