#include "ui/features/play/set_up/lock_dialog.h"

#include "core/model/selecting.h"
#include "ui/common/convert.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <fmt/ranges.h>

namespace sightline::ui {
namespace {

enum LockUse { KeyIsKept, KeyIsSpent, KeyIsSwitch };

/// Its first row keeps the selector as it is. Every other has the class or the property that it picks as its data.
QComboBox* makeThingChoice(const Selector& now, const std::set<std::string>& kinds,
                           const std::set<std::string>& properties)
{
    auto* choice = new QComboBox;
    choice->setMaxVisibleItems(24);
    choice->addItem(now == Selector() ? QString() : toQt(fmt::format("{}", fmt::join(describeSelector(now), "; "))));
    for (const std::string& kind : kinds)
        choice->addItem(toQt(kind), QStringList{"class", toQt(kind)});
    for (const std::string& name : properties)
        choice->addItem(Tr::tr("All that have the property “%1”").arg(toQt(name)), QStringList{"property", toQt(name)});
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return choice;
}

Selector chosenIn(const QComboBox& choice, const Selector& before)
{
    const QStringList data = choice.currentData().toStringList();
    if (data.empty())
        return before;
    return data[0] == "class" ? Selector{.classes = {data[1].toStdString()}}
                              : Selector{.properties = {data[1].toStdString() + "=*"}};
}

} // namespace

LockDialog::LockDialog(LockRule rule, std::span<const Map* const> maps, QWidget* parent)
    : QDialog(parent), m_rule(std::move(rule)), m_match(new QComboBox), m_use(new QComboBox), m_count(new QSpinBox)
{
    setObjectName("lockDialog");
    setWindowTitle(Tr::tr("Keys and locks"));
    constexpr std::size_t mostOffered = 400;
    std::set<std::string> kinds;
    std::set<std::string> properties;
    for (const Map* map : maps) {
        map->forEachObject([&](const Layer&, const Object& object) {
            const std::string& kind = classOrName(*map, object);
            if (kinds.size() < mostOffered && !kind.empty())
                kinds.insert(kind);
            if (!kinds.contains(kind))
                return;
            ++m_objectsByKind[kind];
            for (const Property& property : propertiesOf(*map, object)) {
                if (properties.size() < mostOffered)
                    properties.insert(property.name);
                ++m_holders[{kind, property.name}];
            }
        });
    }
    m_key = makeThingChoice(m_rule.key, kinds, properties);
    m_lock = makeThingChoice(m_rule.lock, kinds, properties);
    m_match->addItem(Tr::tr("Nothing: any key fits"), QString());
    if (!m_rule.match.empty())
        properties.insert(m_rule.match);
    for (const std::string& name : properties)
        m_match->addItem(toQt(name), toQt(name));
    m_match->setCurrentIndex(std::max(0, m_match->findData(toQt(m_rule.match))));
    m_use->addItems({Tr::tr("Is kept, and opens every lock that it fits"),
                     Tr::tr("Is used up by the lock that is pushed"),
                     Tr::tr("Is a switch for the locks of its own map")});
    m_use->setCurrentIndex(m_rule.isSwitch ? KeyIsSwitch : m_rule.spend ? KeyIsSpent : KeyIsKept);
    m_count->setRange(1, 10000);
    m_count->setValue(m_rule.count);

    auto* form = new QFormLayout(this);
    const auto add = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, field);
    };
    add("lock.key", Tr::tr("Key"), m_key);
    add("lock.lock", Tr::tr("Lock"), m_lock);
    add("lock.match", Tr::tr("They agree in"), m_match);
    add("lock.use", Tr::tr("The key"), m_use);
    add("lock.count", Tr::tr("Keys for one lock"), m_count);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto check = [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(!m_key->currentText().isEmpty() && !m_lock->currentText().isEmpty());
    };
    for (QComboBox* choice : {m_key, m_lock})
        connect(choice, &QComboBox::currentIndexChanged, this, check);
    check();
}

LockRule LockDialog::rule() const
{
    LockRule rule{.key = chosenIn(*m_key, m_rule.key),
                  .lock = chosenIn(*m_lock, m_rule.lock),
                  .match = m_match->currentData().toString().toStdString(),
                  .count = m_count->value(),
                  .spend = m_use->currentIndex() == KeyIsSpent,
                  .isSwitch = m_use->currentIndex() == KeyIsSwitch};
    // Of a class such as "door", those without the property are plain doors.
    if (const std::string kind = m_lock->currentText().toStdString();
        m_holders.contains({kind, rule.match}) && m_holders.at({kind, rule.match}) < m_objectsByKind.at(kind))
        rule.lock = {.properties = {rule.match + "=*"}};
    return rule;
}

} // namespace sightline::ui
