#pragma once

#include "ui/script/engine/node.h"

#include <QJSEngine>

#include <deque>
#include <functional>

namespace sightline::script {

/// What a script threw, on its way through C++.
struct Thrown : std::exception {
    explicit Thrown(QJSValue thrown) : value(std::move(thrown)) {}
    QJSValue value;
};

/// Is given `this` and the array of arguments.
using Native = std::function<QJSValue(const QJSValue& self, const QJSValue& arguments)>;

/// A JavaScript engine with the means to show it nodes. It belongs to the thread that made it, which has only this one.
/// The half of it that is written in JavaScript is `resources/scripting/runtime.js`.
class Runtime : public QObject {
    Q_OBJECT

public:
    Runtime();
    ~Runtime() override;

    [[nodiscard]] static Runtime& ofThisThread();
    [[nodiscard]] QJSEngine& engine() { return m_engine; }

    [[nodiscard]] QJSValue function(Native native);
    /// Calls a function of `runtime.js`.
    QJSValue help(const QString& name, const QJSValueList& arguments);
    /// Makes the class, or gives the one of that name. Its objects inherit from those of `base`, if that is given.
    QJSValue classNamed(const char* name, const char* base = nullptr);

    [[nodiscard]] QJSValue wrap(const std::shared_ptr<Node>& node);
    /// Null if the value stands for no node.
    [[nodiscard]] static std::shared_ptr<Node> unwrap(const QJSValue& value);
    /// Keeps the node's object, with all that a script has put on it, although no script holds it.
    void pin(const std::shared_ptr<Node>& node) { m_pinned[node.get()] = wrap(node); }
    void unpin(const Node* node) { m_pinned.erase(node); }

    /// These throw `Thrown`.
    QJSValue call(const QJSValue& callee, const QJSValue& self, const QJSValueList& arguments = {});
    /// Gives `undefined` if the object has no such function.
    QJSValue callIfThere(const QJSValue& self, const QString& name, const QJSValueList& arguments = {});
    void emitSignal(const QJSValue& owner, const QString& name, const QJSValueList& arguments = {});
    /// A file whose name ends in `.mjs` is a module. The others share their global names.
    void runFile(const std::filesystem::path& file);
    QJSValue runText(const QString& text, const QString& fileName = {});
    /// Runs what promises have left to do. It throws what one of those functions threw, unless another caught that.
    void settle();
    static void freeGivenUpNodes();

    /// As a console shows it.
    [[nodiscard]] QString textOf(const QJSValue& value);
    /// With the file and the line of the script that is to blame.
    [[nodiscard]] Problem problemOf(const QJSValue& thrown);
    /// The same for the line that is running.
    [[nodiscard]] Problem problemHere(const QString& message) { return problemOf(help("error", {message})); }

    /// For `runtime.js`.
    Q_INVOKABLE QJSValue callNative(int index, const QJSValue& self, const QJSValue& arguments);

private:
    QJSEngine m_engine;
    QJSValue m_helpers;
    std::deque<Native> m_natives;
    std::size_t m_newBytes = 0; ///< Of the nodes that were made since the last collection.
    std::map<std::string, QJSValue, std::less<>> m_classes;
    std::map<const Node*, QJSValue> m_pinned;
};

} // namespace sightline::script
