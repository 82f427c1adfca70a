#pragma once

#include "core/automap/authoring/grid_rules.h"

// What hand-made maps show about how one layer follows from another: the first step of learning.
namespace sightline::automap {

/// A map, and the two layers of it that are to be learnt from.
struct Lesson {
    Map map{};
    LayerId source = LayerId::None;
    LayerId target = LayerId::None;
};

/// Of all maps together.
inline constexpr std::int64_t mostCellsToLearnFrom = std::int64_t{1} << 22;

/// Rules are learnt over the 7×7 cells round one, since a cliff is often three cells tall.
inline constexpr int learntRadius = widestRadius;
inline constexpr std::size_t stepCount = (2 * learntRadius + 1) * (2 * learntRadius + 1);
/// The nearest first, so the middle is at 0 and the 3×3 are the first nine.
[[nodiscard]] const std::array<CellPos, stepCount>& learntSteps();

/// A tile of the source, as an index into `Examples::symbols`. 0 is the empty cell.
using Symbol = std::uint8_t;
/// Only the most common tiles of a source are told apart. All others are this one.
inline constexpr Symbol otherSymbol = 31;
/// A tile of the target, as an index into `Examples::labels`. 0 is the empty cell.
using Label = std::uint32_t;

/// What a rule can see of a cell: the symbol at each step, and last whether its column (1) and its row (2) are odd.
using Context = std::array<Symbol, stepCount + 1>;

/// The cells that have one context and one label.
struct Example {
    Context context{};
    Label label = 0;
    std::uint32_t count = 0;
};

struct ExampleCell {
    std::size_t lesson = 0;
    CellPos cell{};
    std::uint32_t example = 0;
    std::array<Label, 4> beside{}; ///< The labels of the four nearest cells.
};

/// A few places, well apart, at which something is seen. With fewer than `enough` it may be a one-off, such as a pond.
struct Spots {
    static constexpr std::size_t enough = 3;

    std::vector<const ExampleCell*> cells{};

    void add(const ExampleCell& added);
};

struct Examples {
    std::vector<TilesetRef> tilesets{}; ///< Those of the first map, and then the others'.
    std::vector<Gid> symbols{};
    std::vector<Gid> labels{};
    std::vector<Example> distinct{};
    std::vector<ExampleCell> cells{};
};

/// `repeatsEdge` is as in `GridRules`.
[[nodiscard]] Result<Examples> collectExamples(std::span<const Lesson> lessons, bool repeatsEdge);

} // namespace sightline::automap
