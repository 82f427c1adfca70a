#pragma once

#include "core/model/project.h"
#include "ui/script/engine/node.h"

#include <functional>

namespace sightline::script {

class Asset;
class Drafts;

/// Anything that has a class and custom properties.
class Holder : public Node {
public:
    static constexpr const char* kind = "a map, a layer, an object, a tileset or a tile";

    struct Labels {
        std::string className{};
        Properties properties{};
    };

    [[nodiscard]] virtual Labels labels() = 0;
    virtual void setLabels(Labels labels) = 0;
    [[nodiscard]] virtual ClassUse use() const = 0;
    /// The map or the tileset that it is a part of; null if it is in none.
    [[nodiscard]] virtual std::shared_ptr<Asset> asset() = 0;
};

/// A map or a tileset.
class Asset : public Holder {
public:
    static constexpr const char* kind = "a map or a tileset";

    /// Empty if it has no file of its own.
    [[nodiscard]] virtual std::filesystem::path file() const = 0;
    std::shared_ptr<Asset> asset() final { return shared(*this); }
};

} // namespace sightline::script
