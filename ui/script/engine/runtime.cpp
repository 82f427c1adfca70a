#include "ui/script/engine/runtime.h"

#include "core/platform/files.h"
#include "ui/common/convert.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextStream>
#include <QUrl>

namespace sightline::script {
namespace {

thread_local Runtime* runtimeOfThread = nullptr;

/// The engine owns it, and so keeps the node alive while a script can reach it.
class Handle : public QObject {
public:
    explicit Handle(std::shared_ptr<Node> held) : node(std::move(held)) {}
    const std::shared_ptr<Node> node;
};

} // namespace

Runtime::Runtime()
{
    runtimeOfThread = this;
    QFile source(":/scripting/runtime.js");
    source.open(QIODevice::ReadOnly);
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
    m_helpers = runText(QString::fromUtf8(source.readAll()), source.fileName()).call({m_engine.newQObject(this)});
}

Runtime::~Runtime()
{
    runtimeOfThread = nullptr;
}

Runtime& Runtime::ofThisThread()
{
    return *runtimeOfThread;
}

QJSValue Runtime::function(Native native)
{
    m_natives.push_back(std::move(native));
    return help("native", {static_cast<int>(m_natives.size() - 1)});
}

QJSValue Runtime::help(const QString& name, const QJSValueList& arguments)
{
    return m_helpers.property(name).call(arguments);
}

QJSValue Runtime::classNamed(const char* name, const char* base)
{
    if (const auto found = m_classes.find(std::string_view(name)); found != m_classes.end())
        return found->second;
    return m_classes[name] = help("makeClass", {name, base ? classNamed(base) : QJSValue()});
}

QJSValue Runtime::wrap(const std::shared_ptr<Node>& node)
{
    if (!node)
        return QJSValue::NullValue;
    // A handle that the collector has given up gives null until it is deleted.
    if (QJSValue known = node->m_handle ? m_engine.newQObject(node->m_handle) : QJSValue(); known.isQObject())
        return known;
    node->m_handle = new Handle(node);
    m_newBytes += node->bytes();
    QJSValue made = m_engine.newQObject(node->m_handle);
    made.setPrototype(classNamed(node->typeName()).property(QStringLiteral("prototype")));
    return made;
}

std::shared_ptr<Node> Runtime::unwrap(const QJSValue& value)
{
    const auto* handle = dynamic_cast<const Handle*>(value.toQObject());
    return handle ? handle->node : nullptr;
}

QJSValue Runtime::call(const QJSValue& callee, const QJSValue& self, const QJSValueList& arguments)
{
    const QJSValue outcome = help("attempt", QJSValueList{callee, self} + arguments);
    // An interrupted engine gives an error in place of any outcome.
    if (!outcome.isArray())
        throw Thrown(outcome);
    if (!outcome.property(0).toBool())
        throw Thrown(outcome.property(1));
    return outcome.property(1);
}

QJSValue Runtime::callIfThere(const QJSValue& self, const QString& name, const QJSValueList& arguments)
{
    const QJSValue callee = self.property(name);
    return callee.isCallable() ? call(callee, self, arguments) : QJSValue();
}

void Runtime::emitSignal(const QJSValue& owner, const QString& name, const QJSValueList& arguments)
{
    call(m_helpers.property("emit"), {}, QJSValueList{owner, name} + arguments);
}

void Runtime::runFile(const std::filesystem::path& file)
{
    const std::string bytes = orThrow(readFile(file));
    const QString name = ui::toQt(file);
    m_engine.globalObject().setProperty("__filename", name);
    if (!name.endsWith(".mjs", Qt::CaseInsensitive)) {
        runText(QTextStream(QByteArray::fromStdString(bytes)).readAll(), name);
        return;
    }
    const QJSValue imported = m_engine.importModule(name);
    if (m_engine.hasError())
        throw Thrown(m_engine.catchError());
    if (imported.isError() || !imported.isObject())
        throw Thrown(imported);
}

QJSValue Runtime::runText(const QString& text, const QString& fileName)
{
    QStringList stack;
    QJSValue outcome = m_engine.evaluate(text, fileName, 1, &stack);
    if (!stack.isEmpty() || m_engine.isInterrupted())
        throw Thrown(outcome);
    return outcome;
}

void Runtime::settle()
{
    // Each round runs one link of every chain.
    for (bool goesOn = true; goesOn && !m_engine.isInterrupted(); goesOn = help("takePromiseNews", {}).toBool())
        QCoreApplication::sendPostedEvents();
    freeGivenUpNodes();
    if (const QJSValue uncaught = help("takeUncaught", {}); uncaught.property("length").toInt() > 0)
        throw Thrown(uncaught.property(0));
}

void Runtime::freeGivenUpNodes()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QString Runtime::textOf(const QJSValue& value)
{
    if (const auto node = unwrap(value))
        return QString("[%1 %2]")
            .arg(node->typeName(), value.property("name").isString() ? value.property("name").toString() : "")
            .replace(" ]", "]");
    if (!value.isArray())
        return value.toString();
    QStringList items;
    for (quint32 index = 0; index < std::min(value.property("length").toUInt(), 1000U); ++index)
        items << (value.property(index).isArray() ? "[…]" : textOf(value.property(index)));
    return '[' + items.join(", ") + ']';
}

Problem Runtime::problemOf(const QJSValue& thrown)
{
    Problem problem{.message = thrown.toString().remove(QRegularExpression("^Error: ")).toStdString()};
    if (!thrown.isError())
        return problem;
    // A syntax error has its place in these two. An error of the API names `runtime.js` there, and the script below.
    const QString places = QString("@%1:%2\n%3")
                               .arg(thrown.property("fileName").toString(), thrown.property("lineNumber").toString(),
                                    thrown.property("stack").toString());
    const auto first = QRegularExpression("@(file:.+):(\\d+)$", QRegularExpression::MultilineOption).match(places);
    if (first.hasMatch()) {
        problem.file = ui::toPath(QUrl(first.captured(1)).toLocalFile());
        problem.line = first.captured(2).toInt();
    }
    return problem;
}

QJSValue Runtime::callNative(int index, const QJSValue& self, const QJSValue& arguments)
{
    // The collector knows nothing of the memory behind a node.
    constexpr std::size_t mostNewBytes = 128U << 20U;
    if (m_newBytes > mostNewBytes) {
        m_newBytes = 0;
        m_engine.collectGarbage();
        freeGivenUpNodes();
    }
    try {
        return m_natives.at(static_cast<std::size_t>(index))(self, arguments);
    } catch (const Thrown& thrown) {
        m_engine.throwError(thrown.value);
    } catch (const std::bad_alloc&) {
        m_engine.throwError(QJSValue::RangeError, "There is not enough memory.");
    } catch (const std::exception& error) {
        m_engine.throwError(QString::fromUtf8(error.what()));
    }
    return {};
}

} // namespace sightline::script
