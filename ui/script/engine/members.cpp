#include "ui/script/engine/members.h"

namespace sightline::script {

Members Members::ofClass(const char* name, const char* base)
{
    return {name, Runtime::ofThisThread().classNamed(name, base).property("prototype"), -1};
}

Members Members::ofGlobal(const char* name)
{
    QJSEngine& engine = Runtime::ofThisThread().engine();
    if (!engine.globalObject().hasOwnProperty(name))
        engine.globalObject().setProperty(name, engine.newObject());
    return ofObject(name, engine.globalObject().property(name));
}

Members& Members::value(const char* name, const QJSValue& value)
{
    m_target.setProperty(name, value);
    return *this;
}

Members& Members::constants(std::initializer_list<std::pair<const char*, int>> values)
{
    QJSValue holder = published();
    for (const auto& [name, number] : values)
        holder.setProperty(name, number);
    return *this;
}

Members& Members::numbered(const char* names, int first)
{
    QJSValue holder = published();
    for (const QString& name : QString(names).split(' '))
        holder.setProperty(name, first++);
    return *this;
}

Members& Members::withSignals(const char* names)
{
    for (const QString& name : QString(names).split(' '))
        Runtime::ofThisThread().help("defineSignal", {m_target, name});
    return *this;
}

Members& Members::lacks(const char* names)
{
    for (const QString& name : QString(names).split(' '))
        Runtime::ofThisThread().help("defineLacking", {m_target, m_name, name});
    return *this;
}

Members& Members::accessor(const char* name, const QJSValue& get, const QJSValue& set)
{
    Runtime::ofThisThread().help("defineAccessor", {m_target, m_name, name, get, set});
    return *this;
}

Members& Members::constructWith(const QJSValue& make)
{
    Runtime::ofThisThread().help("constructWith", {published(), make});
    return *this;
}

QJSValue Members::published() const
{
    if (m_first == 0)
        return m_target;
    Runtime& runtime = Runtime::ofThisThread();
    runtime.engine().globalObject().setProperty(m_name, runtime.classNamed(m_name));
    return runtime.classNamed(m_name);
}

} // namespace sightline::script
