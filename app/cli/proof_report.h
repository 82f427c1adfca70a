#pragma once

#include "app/cli/command.h"
#include "core/index/game_index.h"
#include "core/proof/proof.h"

#include <functional>
#include <set>

namespace sightline::cli {

/// What `check --reach` prints of its proofs, besides their findings.
class ProofReport {
public:
    using NameOf = std::function<std::string(const std::filesystem::path&)>;

    /// Routes may be long, and only JSON shows them.
    explicit ProofReport(bool hasRows) : m_hasRows(hasRows) {}

    void add(const GameIndex& index, const Proof& proof, const std::set<const IndexedMap*>& asked,
             const NameOf& nameOf);

    [[nodiscard]] const Json& rows() const { return m_rows; }
    [[nodiscard]] const Json& maps() const { return m_maps; }
    [[nodiscard]] const std::string& text() const { return m_text; }
    /// The further keys of a problem that a proof has found.
    [[nodiscard]] Json detailsOf(const Problem& problem) const;

private:
    bool m_hasRows;
    Json m_rows = Json::array();
    Json m_maps = Json::array();
    std::string m_text;
    std::map<std::pair<std::filesystem::path, std::string>, Json> m_details; ///< By file and message.
};

} // namespace sightline::cli
