#pragma once

#include "core/io/extras.h"
#include "core/io/tiled/source.h"

namespace sightline {

/// Finds the extras of a loaded map when they are first asked for.
struct LoadedExtras::Index {
    /// An extra, and where it is in the bytes.
    struct Found {
        Extra extra{};
        io::Span span{};
    };

    explicit Index(Map indexed) : map(std::move(indexed)), source(map.source.loaded.get()) {}

    [[nodiscard]] const std::map<ExtraPlace, std::vector<Found>>& all();
    /// With the field of that name, even if it is no extra.
    [[nodiscard]] std::vector<Found> at(const ExtraPlace& place);
    /// These two are null if the bytes have no such node.
    [[nodiscard]] io::Node nodeOf(const ExtraOwner& owner);
    [[nodiscard]] io::Node holderOf(const ExtraPlace& place);

    Map map;
    const io::Source* source; ///< Null for a map that was made in memory.

private:
    void findOwners();
    [[nodiscard]] std::optional<ExtraOwner> ownerAt(io::Node node);
    void findPassedOver();
    void gather(std::vector<io::Node>& above);
    void gatherComments(const std::vector<io::Node>& above, io::Span gap, io::Node next, std::string_view name = {});
    void add(const std::vector<io::Node>& above, ExtraPlace::Form form, std::string_view name, Found found);

    std::optional<std::map<ExtraPlace, std::vector<Found>>> m_all;
    std::map<ExtraOwner, io::NodeId> m_nodes;
    std::unordered_map<io::NodeId, ExtraOwner> m_owners;
    std::unordered_set<io::NodeId> m_passedOver;
};

} // namespace sightline
