#include "ui/docks/play/play_dock.h"

#include "core/edit/settings_edit.h"
#include "core/tools/play/solid_tool.h"
#include "ui/workspace/play/game_state.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

namespace sightline::ui {

struct ShownSettings {
    explicit ShownSettings(OpenMap& open)
        : settings(gameOf(open).settings()), guessed(!open.document().settings().solid),
          solid(settings.solid.value_or(SolidSettings{})), physics(physicsOf(settings.movement, open.map().grid)),
          camera(gameOf(open).framing().rule),
          box(collisionBox(open.map(), settings, gameOf(open).player().value_or(Subject{}).body, false).size())
    {}

    Settings settings;
    bool guessed;
    SolidSettings solid;
    Physics physics;
    CameraRule camera;
    Size box;
};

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

/// Shows no needless zeros.
class NumberField : public CalmField<QDoubleSpinBox> {
public:
    [[nodiscard]] QString textFromValue(double value) const override
    {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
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

QPushButton* formButton(const QString& text, const QString& tip, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (run)
        QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

bool isPlatformer(const ShownSettings& shown)
{
    return shown.physics.model == MovementModel::Platformer;
}

} // namespace

PlayDock::PlayDock(Workbench& bench) : m_bench(bench), m_form(new QFormLayout(new QWidget))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_form->setContentsMargins(8, 2, 8, 8);
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addMovement();
    addSolids();
    addCamera();
    setWidget(m_form->parentWidget());
    keep(this, bench.workspace().currentChanged.connect([this] { refresh(); }));
    keep(this, bench.workspace().documentChanged.connect([this](const ChangeSet&, const Snapshot&) { refresh(); }));
}

void PlayDock::setInView(bool inView)
{
    m_inView = inView;
    refresh();
}

void PlayDock::addMovement()
{
    addHeading(Tr::tr("Movement"));
    addRow(Tr::tr("Kind"),
           makeChoice(
               "movement.model", Tr::tr("Movement"), {Tr::tr("Top-down"), Tr::tr("Platformer"), Tr::tr("Free")},
               [](const Settings& settings) { return static_cast<int>(settings.movement.model); },
               [](Settings& settings, int row) { settings.movement.model = static_cast<MovementModel>(row); }));
    const auto add = [this](Number number, double Physics::*inForce, std::optional<double> MovementSettings::*stated,
                            const Condition& applies) {
        number.get = [=](const ShownSettings& shown) { return shown.physics.*inForce; };
        number.set = [=](Settings& settings, const ShownSettings&, double value) { settings.movement.*stated = value; };
        addRow(number.label, makeNumber(number), applies);
    };
    add({"movement.speed", Tr::tr("Speed"), 1, 1e6, 10, Tr::tr(" px/s")}, &Physics::speed, &MovementSettings::speed,
        {});
    add({"movement.jumpHeight", Tr::tr("Jump"), 0, 1e6, 4, Tr::tr(" px")}, &Physics::jumpHeight,
        &MovementSettings::jumpHeight, isPlatformer);
    add({"movement.gravity", Tr::tr("Gravity"), 1, 1e6, 50, Tr::tr(" px/s²")}, &Physics::gravity,
        &MovementSettings::gravity, isPlatformer);
    add({"movement.climbSpeed", Tr::tr("Climb"), 1, 1e6, 10, Tr::tr(" px/s")}, &Physics::climbSpeed,
        &MovementSettings::climbSpeed, isPlatformer);
    addRow(Tr::tr("Coyote time"),
           makeNumber(
               {"movement.coyoteTime", Tr::tr("Coyote time"), 0, 1, 0.02, Tr::tr(" s"),
                [](const ShownSettings& shown) { return shown.settings.movement.coyoteTime; },
                [](Settings& settings, const ShownSettings&, double value) { settings.movement.coyoteTime = value; }}),
           isPlatformer);
    addRow(Tr::tr("Hit box"),
           makePair(
               {"player.box", Tr::tr("Hit box"), 1, 4096}, [](const ShownSettings& shown) { return shown.box; },
               [](Settings& settings, const ShownSettings&, Size size) { settings.player.box = size; }));
}

void PlayDock::addSolids()
{
    addHeading(Tr::tr("Solids"));
    QLabel* summary = plainLabel();
    summary->setObjectName("solid.summary");
    summary->setWordWrap(true);
    summary->setProperty("role", "muted");
    auto* shapes = new QCheckBox(Tr::tr("Tiles' collision shapes"));
    connect(shapes, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Solids"), [on](Settings& settings, const ShownSettings& shown) {
            settings.solid.emplace(shown.solid).tileShapes = on;
        });
    });
    QPushButton* guess = formButton(Tr::tr("Guess"), Tr::tr("Go by the usual names and properties again"), [this] {
        change(Tr::tr("Solids"), [](Settings& settings, const ShownSettings&) { settings.solid.reset(); });
    });
    m_refreshers.emplace_back([=](const ShownSettings& shown) {
        const QString words = toQt(describeSolids(shown.solid));
        if (words.isEmpty())
            summary->setText(shown.guessed ? Tr::tr("Nothing looks solid.") : Tr::tr("Nothing is solid."));
        else
            summary->setText(shown.guessed ? Tr::tr("Guessed: %1.").arg(words) : asSentence(words.toStdString()));
        shapes->setChecked(shown.solid.tileShapes);
        guess->setEnabled(!shown.guessed);
    });

    QPushButton* layers = formButton(Tr::tr("Layers"), Tr::tr("Choose the layers that are solid as a whole"), {});
    layers->setMenu(new QMenu(layers));
    connect(layers->menu(), &QMenu::aboutToShow, this, [this, menu = layers->menu()] {
        menu->clear();
        if (!m_bench.current())
            return;
        const auto surfaces = layerSurfaces(m_bench.map(), ShownSettings(*m_bench.current()).solid);
        m_bench.map().forEachLayer([&](const Layer& layer) {
            if (layer.as<ImageLayer>() || layer.name.empty())
                return;
            QAction* row = menu->addAction(plainCaption(toQt(layer.name)), this, [this, name = layer.name](bool on) {
                change(Tr::tr("Solids"), [&](Settings& settings, const ShownSettings& shown) {
                    setLayerSurface(settings.solid.emplace(shown.solid), name, on ? Surface::Solid : Surface::None);
                });
            });
            row->setCheckable(true);
            row->setChecked(surfaces.contains(layer.id));
        });
    });
    m_form->addRow(summary);
    m_form->addRow(shapes);
    m_form->addRow(
        sideBySide({formButton(Tr::tr("Mark"), Tr::tr("Click tiles and objects on the canvas to switch them"),
                               [this] { m_bench.actions().trigger("tool.solids"); }),
                    layers, guess}));
}

void PlayDock::addCamera()
{
    using Shown = const ShownSettings&;
    addHeading(Tr::tr("Camera"));
    addRow(Tr::tr("View"),
           makePair(
               {"view", Tr::tr("View size"), 1, 16384, 8}, [](Shown shown) { return shown.settings.view.toSize(); },
               [](Settings& settings, Shown, Size size) {
                   settings.view = {qRound(size.width), qRound(size.height)};
               }));
    addRow(Tr::tr("Model"),
           makeChoice(
               "camera.model", Tr::tr("Camera model"),
               {Tr::tr("Center"), Tr::tr("Dead zone"), Tr::tr("Smooth"), Tr::tr("Look-ahead"), Tr::tr("Room by room"),
                Tr::tr("Phaser"), Tr::tr("Godot"), Tr::tr("Flixel: lock-on"), Tr::tr("Flixel: platformer"),
                Tr::tr("Flixel: top-down"), Tr::tr("Flixel: top-down tight"), Tr::tr("Flixel: screen by screen")},
               [](const Settings& settings) { return static_cast<int>(settings.camera.model); },
               [](Settings& settings, int row) {
                   settings.camera = {.model = static_cast<CameraModel>(row),
                                      .zoom = settings.camera.zoom,
                                      .bounds = settings.camera.bounds};
               }));
    addRow(Tr::tr("Follows"),
           makeChoice(
               "player.follow", Tr::tr("What the camera follows"), {Tr::tr("Middle"), Tr::tr("Stored x, y")},
               [](const Settings& settings) { return static_cast<int>(settings.player.follow); },
               [](Settings& settings, int row) { settings.player.follow = static_cast<Follow>(row); }));
    addRow(Tr::tr("Zoom"), makeNumber({"camera.zoom", Tr::tr("Zoom"), 0.05, 64, 0.25, Tr::tr(" ×"),
                                       [](Shown shown) { return shown.settings.camera.zoom; },
                                       [](Settings& settings, Shown, double value) { settings.camera.zoom = value; }}));
    const auto countsInLerp = [](Shown shown) {
        return shown.settings.camera.model == CameraModel::Phaser ||
               shown.settings.camera.model >= CameraModel::FlixelLockOn;
    };
    addRow(Tr::tr("Lerp"),
           makeNumber({"camera.lerp",
                       Tr::tr("Lerp"),
                       0,
                       1,
                       0.05,
                       {},
                       [](Shown shown) { return shown.camera.lerp; },
                       [](Settings& settings, Shown, double value) { settings.camera.lerp = value; }}),
           countsInLerp);
    addRow(Tr::tr("Smoothing"),
           makeNumber({"camera.smoothing", Tr::tr("Smoothing"), 0, 60, 0.05, Tr::tr(" s"),
                       [](Shown shown) { return shown.camera.lerp < 1 ? 1 / (shown.camera.lerp * stepsPerSecond) : 0; },
                       [](Settings& settings, Shown, double value) {
                           settings.camera.smoothing = value;
                           settings.camera.lerp.reset();
                       }}),
           std::not_fn(countsInLerp));
    addRow(Tr::tr("Look-ahead"),
           makeNumber({"camera.lookAhead", Tr::tr("Look-ahead"), 0, 1e6, 8, Tr::tr(" px"),
                       [](Shown shown) { return shown.camera.lookAhead; },
                       [](Settings& settings, Shown, double value) { settings.camera.lookAhead = value; }}));
    addRow(Tr::tr("Dead zone"), makePair(
                                    {"camera.deadZone", Tr::tr("Dead zone"), 0, 1e6, 8},
                                    [](Shown shown) { return shown.camera.deadZone.value_or(Rect{}).size(); },
                                    [](Settings& settings, Shown shown, Size size) {
                                        const Point center = shown.camera.deadZone.value_or(Rect{}).center();
                                        settings.camera.deadZone =
                                            Rect{center.x - size.width / 2, center.y - size.height / 2, size.width,
                                                 size.height};
                                    }));
    addRow(Tr::tr("Room"),
           makePair(
               {"camera.room", Tr::tr("Room"), 1, 1e6, 16},
               [](Shown shown) { return shown.camera.room.value_or(Size{}); },
               [](Settings& settings, Shown, Size size) { settings.camera.room = size; }),
           [](Shown shown) { return shown.camera.room.has_value(); });

    QPushButton* unbound =
        formButton(Tr::tr("Whole Map"), Tr::tr("Make the map's edges the camera's bounds again"), [this] {
            change(Tr::tr("Camera bounds"), [](Settings& settings, Shown) { settings.camera.bounds.reset(); });
        });
    m_refreshers.emplace_back(
        [unbound](Shown shown) { unbound->setEnabled(shown.settings.camera.bounds.has_value()); });
    m_form->addRow(sideBySide({formButton(Tr::tr("Drag"), Tr::tr("Drag the dead zone and the bounds on the canvas"),
                                          [this] { m_bench.actions().trigger("tool.camera"); }),
                               unbound}));
}

void PlayDock::addHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    QFont bold = heading->font();
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
    heading->setContentsMargins(0, 8, 0, 0);
    m_form->addRow(heading);
}

void PlayDock::addRow(const QString& label, QWidget* field, const Condition& applies)
{
    m_form->addRow(label, field);
    if (applies)
        m_refreshers.emplace_back(
            [=, this](const ShownSettings& shown) { m_form->setRowVisible(field, applies(shown)); });
}

QDoubleSpinBox* PlayDock::makeNumber(const Number& number)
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
    m_refreshers.emplace_back([field, get = number.get](const ShownSettings& shown) {
        const QSignalBlocker quiet(field);
        field->setValue(get(shown));
    });
    return field;
}

QWidget* PlayDock::makePair(const Number& number, const std::function<Size(const ShownSettings&)>& get,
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

QWidget* PlayDock::makeChoice(const QString& name, const QString& label, const QStringList& rows,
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

void PlayDock::change(const QString& label, const std::function<void(Settings&, const ShownSettings&)>& edit)
{
    if (OpenMap* open = m_bench.current()) {
        const ShownSettings shown(*open);
        changeSettings(open->document(), Tr::tr("Change %1").arg(label).toStdString(),
                       [&](Settings& settings) { edit(settings, shown); });
    }
}

void PlayDock::refresh()
{
    OpenMap* open = m_bench.current();
    widget()->setEnabled(open != nullptr);
    if (!open || !m_inView)
        return;
    const ShownSettings shown(*open);
    for (const auto& show : m_refreshers)
        show(shown);
}

} // namespace sightline::ui
