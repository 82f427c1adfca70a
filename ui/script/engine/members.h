#pragma once

#include "ui/script/engine/values.h"

// Shows C++ functions to scripts. Each is a lambda whose parameters say what it takes: a node by reference, which must
// be there; a `shared_ptr` to one, which may be null; or any value of `values.h`.
namespace sightline::script {

/// As a parameter: the array of all arguments.
struct AllArguments {
    QJSValue array{};
};

namespace detail {

template <typename Parameter>
decltype(auto) argumentAt(int index, const QJSValue& self, const QJSValue& arguments)
{
    using Plain = std::remove_cvref_t<Parameter>;
    const QJSValue value = index < 0 ? self : arguments.property(static_cast<quint32>(index));
    if constexpr (std::is_same_v<Plain, AllArguments>)
        return AllArguments{arguments};
    else if constexpr (std::derived_from<Plain, Node>)
        return nodeOf<Plain>(value);
    else
        return fromJs<Plain>(value);
}

/// With a `first` of -1, the first parameter is `this`.
template <typename Lambda, typename Returned, typename... Parameters>
Native nativeOf(Lambda lambda, int first, Returned (Lambda::*)(Parameters...) const)
{
    return [lambda = std::move(lambda), first]([[maybe_unused]] const QJSValue& self,
                                               [[maybe_unused]] const QJSValue& arguments) {
        const auto call = [&]<int... index>(std::integer_sequence<int, index...>)
        {
            return lambda(argumentAt<Parameters>(first + index, self, arguments)...);
        };
        constexpr auto indexes = std::make_integer_sequence<int, sizeof...(Parameters)>();
        if constexpr (std::is_void_v<Returned>) {
            call(indexes);
            return QJSValue();
        } else {
            return toJs(call(indexes));
        }
    };
}

} // namespace detail

/// Adds members to the objects of a class, whose lambdas take the object first, or to one object, whose lambdas do not.
class Members {
public:
    /// Scripts know the class by its name only if it is given a constructor or constants.
    [[nodiscard]] static Members ofClass(const char* name, const char* base = nullptr);
    /// Of the global object of that name, which is made if need be.
    [[nodiscard]] static Members ofGlobal(const char* name);
    [[nodiscard]] static Members ofObject(const char* name, const QJSValue& object) { return {name, object, 0}; }

    [[nodiscard]] const QJSValue& object() const { return m_target; }

    template <typename Lambda>
    Members& method(const char* name, Lambda lambda)
    {
        return value(name, functionOf(std::move(lambda), m_first));
    }
    template <typename Get>
    Members& property(const char* name, Get get)
    {
        return accessor(name, functionOf(std::move(get), m_first), {});
    }
    template <typename Get, typename Set>
    Members& property(const char* name, Get get, Set set)
    {
        return accessor(name, functionOf(std::move(get), m_first), functionOf(std::move(set), m_first));
    }
    template <typename Lambda>
    Members& constructor(Lambda make)
    {
        return constructWith(functionOf(std::move(make), 0));
    }
    Members& value(const char* name, const QJSValue& value);
    /// They go on the class itself, where there is one.
    Members& constants(std::initializer_list<std::pair<const char*, int>> values);
    /// The same, numbered from `first`. These three take names with spaces between.
    Members& numbered(const char* names, int first = 0);
    Members& withSignals(const char* names);
    /// Members of Tiled's that throw an error which names them.
    Members& lacks(const char* names);

private:
    Members(const char* name, QJSValue target, int first) : m_name(name), m_target(std::move(target)), m_first(first) {}

    template <typename Lambda>
    static QJSValue functionOf(Lambda lambda, int first)
    {
        return Runtime::ofThisThread().function(detail::nativeOf(std::move(lambda), first, &Lambda::operator()));
    }
    Members& accessor(const char* name, const QJSValue& get, const QJSValue& set);
    Members& constructWith(const QJSValue& make);
    /// The global that takes constants.
    [[nodiscard]] QJSValue published() const;

    const char* m_name;
    QJSValue m_target;
    int m_first;
};

} // namespace sightline::script
