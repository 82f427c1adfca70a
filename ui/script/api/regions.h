#pragma once

#include "core/model/cell_set.h"
#include "ui/script/engine/node.h"

#include <QJSValue>
#include <QRegion>

namespace sightline::script {

class RegionNode final : public Node {
public:
    static constexpr const char* kind = "a region";
    const char* typeName() const override { return "Region"; }

    explicit RegionNode(QRegion cells) : region(std::move(cells)) {}
    QRegion region;
};

/// Of a region or a rectangle.
[[nodiscard]] QRegion regionFrom(const QJSValue& value);
[[nodiscard]] QRegion regionOf(const CellSet& cells);
/// The part in `bounds`. It refuses more cells than a selection may have.
[[nodiscard]] CellSet cellsOf(const QRegion& region, const CellRect& bounds);

} // namespace sightline::script
