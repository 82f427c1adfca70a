#include "ui/features/scripts/running_scripts.h"
#include "ui/features/scripts/script_dialog.h"
#include "ui/script/api/images.h"
#include "ui/script/engine/members.h"
#include "ui/workbench/workbench.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QRadioButton>
#include <QSlider>
#include <QTextEdit>

// A script's `Dialog` and its widgets. The nodes are on the scripts' thread, and reach their widgets through the host.
namespace sightline::ui {
namespace {

using script::Members;

class WidgetNode final : public script::Node {
public:
    static constexpr const char* kind = "a widget";
    const char* typeName() const override { return m_typeName; }

    /// A dialog has no `dialog`, and owns its widget.
    WidgetNode(RunningScripts& running, const char* name, std::shared_ptr<WidgetNode> owner)
        : scripts(running), dialog(std::move(owner)), m_typeName(name)
    {}
    ~WidgetNode() override
    {
        if (!dialog && widget)
            widget->deleteLater();
    }

    RunningScripts& scripts;
    const std::shared_ptr<WidgetNode> dialog;
    QPointer<QWidget> widget;

    template <typename Widget>
    void with(const std::function<void(Widget&)>& work)
    {
        scripts.session().onHost([&](script::Host&) {
            auto* live = qobject_cast<Widget*>(widget.data());
            if (!live)
                throw script::ScriptError("This widget is no longer in its dialog.");
            work(*live);
        });
    }

    /// Makes a signal of Qt's one of this node's.
    template <typename Sender, typename Declarer, typename... Arguments>
    void relay(Sender* sender, void (Declarer::*signal)(Arguments...), const QString& name)
    {
        const auto tell = [weak = std::weak_ptr(script::shared(*this)), name](Arguments... arguments) {
            const auto node = weak.lock();
            if (!node)
                return;
            const std::string label = node->widget->window()->windowTitle().toStdString();
            node->scripts.run({.label = label, .isByUser = true}, [&] {
                node->scripts.session().runtime().emitSignal(script::toJs(node), name, {script::toJs(arguments)...});
            });
        };
        QObject::connect(sender, signal, &scripts, tell);
    }

private:
    const char* m_typeName;
};
using SharedWidget = std::shared_ptr<WidgetNode>;

/// Shows scripts these properties of Qt's, whose names have spaces between.
Members widgetClass(const char* name, const char* base, const char* properties)
{
    Members members = Members::ofClass(name, base);
    for (const QByteArray& property : QByteArray(properties).split(' ')) {
        members.property(
            property,
            [property](WidgetNode& self) {
                QVariant value;
                self.with<QWidget>([&](QWidget& widget) { value = widget.property(property); });
                return value.typeId() == QMetaType::QColor
                           ? script::toJs(value.value<QColor>())
                           : script::Runtime::ofThisThread().engine().toScriptValue(value);
            },
            [property](WidgetNode& self, const QJSValue& given) {
                const QVariant value = given.isObject() ? given.toString() : given.toVariant();
                self.with<QWidget>([&](QWidget& widget) { widget.setProperty(property, value); });
            });
    }
    return members;
}

/// `make` runs on the window's thread, and places the widget.
SharedWidget addScriptWidget(WidgetNode& parent, const char* typeName, const QString& toolTip,
                             const std::function<QWidget*(ScriptDialog&, WidgetNode&)>& make)
{
    const SharedWidget dialog = parent.dialog ? parent.dialog : script::shared(parent);
    auto node = std::make_shared<WidgetNode>(parent.scripts, typeName, dialog);
    dialog->with<ScriptDialog>([&](ScriptDialog& shown) {
        node->widget = make(shown, *node);
        node->widget->setToolTip(toolTip);
    });
    script::Runtime::ofThisThread().help("keepWith", {script::toJs(dialog), script::toJs(node)});
    return node;
}

/// The same for a widget that goes into the dialog's rows.
template <typename Widget>
SharedWidget addScriptField(WidgetNode& dialog, const char* typeName, const QString& label, const QString& toolTip,
                            const std::function<void(Widget*, WidgetNode&)>& prepare)
{
    return addScriptWidget(dialog, typeName, toolTip, [&](ScriptDialog& shown, WidgetNode& node) {
        auto* widget = new Widget;
        prepare(widget, node);
        shown.add(label, widget);
        return widget;
    });
}

void relayButton(QAbstractButton* button, WidgetNode& node)
{
    node.relay(button, &QAbstractButton::clicked, "clicked");
    node.relay(button, &QAbstractButton::toggled, "toggled");
    node.relay(button, &QAbstractButton::pressed, "pressed");
    node.relay(button, &QAbstractButton::released, "released");
}

SharedWidget addRadioButton(WidgetNode& group, const QString& text, const QString& toolTip)
{
    SharedWidget added = addScriptWidget(group, "QRadioButton", toolTip, [&](ScriptDialog&, WidgetNode& node) {
        if (!group.widget)
            throw script::ScriptError("This widget is no longer in its dialog.");
        auto* button = new QRadioButton(text);
        auto* buttons = group.widget->findChild<QButtonGroup*>();
        buttons->addButton(button, static_cast<int>(buttons->buttons().size()));
        group.widget->layout()->addWidget(button);
        relayButton(button, node);
        return button;
    });
    QJSValue buttons = script::toJs(script::shared(group)).property("buttons");
    buttons.setProperty(buttons.property("length").toUInt(), script::toJs(added));
    return added;
}

std::vector<SharedWidget> addRadioButtons(WidgetNode& group, const QStringList& texts, const QStringList& toolTips)
{
    std::vector<SharedWidget> added;
    for (const QString& text : texts)
        added.push_back(addRadioButton(group, text, toolTips.value(std::ssize(added))));
    return added;
}

void showScriptImage(WidgetNode& node, const QImage& image)
{
    node.with<QLabel>([&](QLabel& label) { label.setPixmap(QPixmap::fromImage(image)); });
}

void defineWidgetClasses()
{
    widgetClass("QWidget", nullptr,
                "toolTip visible enabled styleSheet minimumWidth minimumHeight maximumWidth maximumHeight");
    widgetClass("QLabel", "QWidget", "text wordWrap openExternalLinks");
    widgetClass("QAbstractButton", "QWidget", "text checkable checked").withSignals("clicked toggled pressed released");
    widgetClass("QRadioButton", "QAbstractButton", "autoExclusive");
    widgetClass("QPushButton", "QAbstractButton", "default flat");
    widgetClass("QCheckBox", "QAbstractButton", "tristate").withSignals("stateChanged");
    widgetClass("QLineEdit", "QWidget", "text placeholderText readOnly maxLength")
        .withSignals("textChanged textEdited editingFinished returnPressed");
    widgetClass("QTextEdit", "QWidget", "plainText html markdown readOnly placeholderText").withSignals("textChanged");
    widgetClass("QSlider", "QWidget", "minimum maximum value singleStep tickInterval").withSignals("valueChanged");
    widgetClass("QDoubleSpinBox", "QWidget", "minimum maximum value singleStep decimals prefix suffix")
        .withSignals("valueChanged editingFinished");
    widgetClass("ColorButton", "QWidget", "color").withSignals("colorChanged");
    widgetClass("FileEdit", "QWidget", "fileName fileUrl filter isDirectory").withSignals("fileUrlChanged");
    widgetClass("QComboBox", "QWidget", "currentIndex currentText count editable")
        .withSignals("currentIndexChanged currentTextChanged")
        .method("clear", [](WidgetNode& self) { self.with<QComboBox>(&QComboBox::clear); })
        .method("addItems", [](WidgetNode& self, const QStringList& texts) {
            self.with<QComboBox>([&](QComboBox& box) { box.addItems(texts); });
        });
    Members::ofClass("ImageWidget", "QWidget")
        .property(
            "image",
            [](WidgetNode& self) {
                QImage image;
                self.with<QLabel>([&](QLabel& label) { image = label.pixmap().toImage(); });
                return std::make_shared<script::ImageNode>(image);
            },
            [](WidgetNode& self, script::ImageNode& pixels) { showScriptImage(self, pixels.image); });
    const auto checkedIndex = [](WidgetNode& self) {
        int index = -1;
        self.with<QWidget>([&](QWidget& group) { index = group.findChild<QButtonGroup*>()->checkedId(); });
        return index;
    };
    Members::ofClass("QButtonGroup", "QWidget")
        .withSignals("idToggled")
        .property("checkedIndex", checkedIndex)
        .property("checkedButton",
                  [checkedIndex](WidgetNode& self) {
                      return script::toJs(script::shared(self))
                          .property("buttons")
                          .property(QString::number(checkedIndex(self)));
                  })
        .method("addItem", [](WidgetNode& self, const QString& text,
                              const QString& toolTip) { return addRadioButton(self, text, toolTip); })
        .method("addItems", [](WidgetNode& self, const QStringList& texts, const QStringList& toolTips) {
            return addRadioButtons(self, texts, toolTips);
        });
}

void defineDialogTexts(Members& dialog)
{
    const auto addWide = [](WidgetNode& self, const char* typeName, const std::function<QWidget*()>& make) {
        return addScriptWidget(self, typeName, {}, [&](ScriptDialog& shown, WidgetNode&) {
            QWidget* widget = make();
            shown.addWide(widget);
            return widget;
        });
    };
    dialog
        .method("addLabel",
                [](WidgetNode& self, const QString& text, const QString& toolTip) {
                    return addScriptField<QLabel>(self, "QLabel", {}, toolTip,
                                                  [&](QLabel* label, WidgetNode&) { label->setText(text); });
                })
        .method("addHeading",
                [addWide](WidgetNode& self, const QString& text, bool isWide) {
                    if (!isWide) {
                        self.with<ScriptDialog>(&ScriptDialog::endRow);
                        return addScriptField<QLabel>(self, "QLabel", {}, {}, [&](QLabel* label, WidgetNode&) {
                            label->setText(text);
                            label->setWordWrap(true);
                        });
                    }
                    return addWide(self, "QLabel", [&] {
                        auto* heading = new QLabel(text);
                        heading->setWordWrap(true);
                        return heading;
                    });
                })
        .method("addSeparator",
                [addWide](WidgetNode& self, const QString& text) {
                    return addWide(self, "QWidget", [&] {
                        auto* separator = new QWidget;
                        auto* row = new QHBoxLayout(separator);
                        row->setContentsMargins(0, 4, 0, 4);
                        if (!text.isEmpty())
                            row->addWidget(new QLabel(text));
                        auto* line = new QFrame;
                        line->setFixedHeight(1);
                        line->setStyleSheet("background: " + theme().border.name());
                        row->addWidget(line, 1);
                        return separator;
                    });
                })
        .method("addImage",
                [](WidgetNode& self, const QJSValue& first, const QJSValue& second, const QString& toolTip) {
                    const QImage image = script::nodeOf<script::ImageNode>(first.isQObject() ? first : second).image;
                    SharedWidget added =
                        addScriptField<QLabel>(self, "ImageWidget", first.isString() ? first.toString() : "", toolTip,
                                               [](QLabel* label, WidgetNode&) { label->setProperty("isImage", true); });
                    showScriptImage(*added, image);
                    return added;
                });
}

void defineDialogChoices(Members& dialog)
{
    dialog
        .method("addButton",
                [](WidgetNode& self, const QString& text, const QString& toolTip) {
                    return addScriptField<QPushButton>(self, "QPushButton", {}, toolTip,
                                                       [&](QPushButton* button, WidgetNode& node) {
                                                           button->setText(text);
                                                           relayButton(button, node);
                                                       });
                })
        .method("addCheckBox",
                [](WidgetNode& self, const QString& text, bool isChecked, const QString& toolTip) {
                    return addScriptField<QCheckBox>(self, "QCheckBox", {}, toolTip,
                                                     [&](QCheckBox* box, WidgetNode& node) {
                                                         box->setText(text);
                                                         box->setChecked(isChecked);
                                                         relayButton(box, node);
                                                         node.relay(box, &QCheckBox::stateChanged, "stateChanged");
                                                     });
                })
        .method(
            "addComboBox",
            [](WidgetNode& self, const QString& label, const QStringList& texts, int index, const QString& toolTip) {
                return addScriptField<QComboBox>(
                    self, "QComboBox", label, toolTip, [&](QComboBox* box, WidgetNode& node) {
                        box->addItems(texts);
                        box->setCurrentIndex(index);
                        node.relay(box, &QComboBox::currentIndexChanged, "currentIndexChanged");
                        node.relay(box, &QComboBox::currentTextChanged, "currentTextChanged");
                    });
            })
        .method("addColorButton",
                [](WidgetNode& self, const QString& label, const QColor& color, const QString& toolTip) {
                    return addScriptField<ScriptColorButton>(
                        self, "ColorButton", label, toolTip, [&](ScriptColorButton* button, WidgetNode& node) {
                            button->setColor(color.isValid() ? color : button->color());
                            node.relay(button, &ScriptColorButton::colorChanged, "colorChanged");
                        });
                })
        .method("addRadioButtonGroup", [](WidgetNode& self, const QString& label, const QStringList& texts,
                                          const QString& toolTip, const QStringList& toolTips) {
            SharedWidget group =
                addScriptField<QWidget>(self, "QButtonGroup", label, toolTip, [](QWidget* holder, WidgetNode& node) {
                    (new QVBoxLayout(holder))->setContentsMargins(0, 0, 0, 0);
                    node.relay(new QButtonGroup(holder), &QButtonGroup::idToggled, "idToggled");
                });
            script::toJs(group).setProperty("buttons", script::toJs(QStringList()));
            addRadioButtons(*group, texts, toolTips);
            return group;
        });
}

void defineDialogInputs(Members& dialog)
{
    dialog
        .method("addTextInput",
                [](WidgetNode& self, const QString& label, const QString& text, const QString& toolTip) {
                    return addScriptField<QLineEdit>(
                        self, "QLineEdit", label, toolTip, [&](QLineEdit* line, WidgetNode& node) {
                            line->setText(text);
                            node.relay(line, &QLineEdit::textChanged, "textChanged");
                            node.relay(line, &QLineEdit::textEdited, "textEdited");
                            node.relay(line, &QLineEdit::editingFinished, "editingFinished");
                            node.relay(line, &QLineEdit::returnPressed, "returnPressed");
                        });
                })
        .method("addTextEdit",
                [](WidgetNode& self, const QString& label, const QString& text, const QString& toolTip) {
                    return addScriptField<QTextEdit>(self, "QTextEdit", label, toolTip,
                                                     [&](QTextEdit* edit, WidgetNode& node) {
                                                         edit->setText(text);
                                                         node.relay(edit, &QTextEdit::textChanged, "textChanged");
                                                     });
                })
        .method("addNumberInput",
                [](WidgetNode& self, const QString& label, std::optional<double> value, const QString& toolTip) {
                    return addScriptField<QDoubleSpinBox>(
                        self, "QDoubleSpinBox", label, toolTip, [&](QDoubleSpinBox* box, WidgetNode& node) {
                            box->setRange(std::min(box->minimum(), value.value_or(0)),
                                          std::max(box->maximum(), value.value_or(0)));
                            box->setValue(value.value_or(0));
                            node.relay(box, &QDoubleSpinBox::valueChanged, "valueChanged");
                            node.relay(box, &QDoubleSpinBox::editingFinished, "editingFinished");
                        });
                })
        .method("addSlider",
                [](WidgetNode& self, const QString& label, int value, const QString& toolTip) {
                    return addScriptField<QSlider>(
                        self, "QSlider", label, toolTip, [&](QSlider* slider, WidgetNode& node) {
                            slider->setOrientation(Qt::Horizontal);
                            slider->setRange(std::min(slider->minimum(), value), std::max(slider->maximum(), value));
                            slider->setValue(value);
                            node.relay(slider, &QSlider::valueChanged, "valueChanged");
                        });
                })
        .method("addFilePicker",
                [](WidgetNode& self, const QString& label, const QString& file, const QString& toolTip) {
                    return addScriptField<ScriptFileField>(
                        self, "FileEdit", label, toolTip, [&](ScriptFileField* field, WidgetNode& node) {
                            field->setFileName(file);
                            node.relay(field, &ScriptFileField::fileUrlChanged, "fileUrlChanged");
                        });
                });
}

SharedWidget newScriptDialog(RunningScripts& scripts, const QString& title)
{
    auto node = std::make_shared<WidgetNode>(scripts, "Dialog", nullptr);
    scripts.session().askHost([&](script::Host&) {
        auto* dialog = new ScriptDialog(title, scripts.bench().window());
        node->widget = dialog;
        node->relay(dialog, &QDialog::accepted, "accepted");
        node->relay(dialog, &QDialog::rejected, "rejected");
        node->relay(dialog, &QDialog::finished, "finished");
        // A dialog that shows is kept, although its script may hold it no longer.
        QObject::connect(dialog, &QDialog::finished, &scripts, [&scripts, weak = std::weak_ptr(node)] {
            scripts.later([&scripts, weak] {
                if (const auto ended = weak.lock(); ended && !ended->widget->isVisible())
                    scripts.run({}, [&] { scripts.session().runtime().unpin(ended.get()); });
            });
        });
    });
    return node;
}

} // namespace

void defineDialogs(RunningScripts& scripts)
{
    defineWidgetClasses();
    // The class is there already, with a constructor that asks for the window.
    Members dialog = widgetClass("Dialog", nullptr, "windowTitle newRowMode modal");
    QJSValue(dialog.object()).setPrototype(Members::ofClass("QWidget").object());
    defineDialogTexts(dialog);
    defineDialogChoices(dialog);
    defineDialogInputs(dialog);
    dialog.constructor([&scripts](const QString& title) { return newScriptDialog(scripts, title); })
        .numbered("Rejected Accepted")
        .numbered("SameWidgetRows ManualRows SingleWidgetRows")
        .withSignals("accepted rejected finished")
        .method("addNewRow", [](WidgetNode& self) { self.with<ScriptDialog>(&ScriptDialog::endRow); })
        .method("clear", [](WidgetNode& self) { self.with<ScriptDialog>(&ScriptDialog::clear); })
        .method("accept", [](WidgetNode& self) { self.with<QDialog>(&QDialog::accept); })
        .method("reject", [](WidgetNode& self) { self.with<QDialog>(&QDialog::reject); })
        .method("close", [](WidgetNode& self) { self.with<QDialog>(&QDialog::close); })
        .method("done", [](WidgetNode& self,
                           int result) { self.with<QDialog>([result](QDialog& shown) { shown.done(result); }); })
        .method("show",
                [&scripts](WidgetNode& self) {
                    scripts.session().runtime().pin(script::shared(self));
                    self.with<QDialog>([](QDialog& shown) {
                        shown.show();
                        shown.activateWindow();
                    });
                })
        .method("exec", [&scripts](WidgetNode& self) {
            int result = 0;
            scripts.ask([&](QWidget*) {
                if (auto* shown = qobject_cast<QDialog*>(self.widget.data()))
                    result = shown->exec();
            });
            return result;
        });
}

} // namespace sightline::ui
