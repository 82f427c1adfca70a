#pragma once

#include "core/base/registry.h"
#include "core/check/checks.h"
#include "core/io/tiled/file_finder.h"
#include "core/model/property_rows.h"

#include <unordered_map>

// How to write a check. `checkMap` walks the map once, and shows each thing in it to every check.
namespace sightline {

/// An object, a layer, or with neither the map.
struct Culprit {
    const Layer* layer = nullptr;
    const Object* object = nullptr;

    /// How a message calls it. An object without a name goes by its class, which its tile in `map` may lend it.
    [[nodiscard]] std::string words(const Map& map) const;
    /// Gives the finding this place, and `problem`, whose message is only the cause so far.
    void blame(const Map& map, Finding& finding, Problem problem) const;
};

/// A property, or a member or an item inside one.
struct CheckedProperty {
    Culprit at;
    const Property& outermost;
    const Property& property; ///< Has its declared type, and may not outlive the call.
    const Property* declared; ///< The member of the holder's class that an outermost property overrides, if any.
};

/// What a check wants to be shown; any of these may be empty. The walk is in file order, and starts with the map's own
/// properties. Each layer and each object comes before its properties, and those come before what a layer holds.
struct CheckSteps {
    std::function<void(const Layer&)> layer{};
    std::function<void(const Layer&, const TileLayer&)> cells{};
    std::function<void(const PlacedLayer&, const Object&)> object{};
    /// The map, a layer or an object, with its class and all that it inherits.
    std::function<void(Culprit, const std::string& className, const PropertyHolder&)> holder{};
    /// Once a check has reported a property, later checks are not shown it: one fault mostly explains the others.
    std::function<void(const CheckedProperty&)> property{};
    std::function<void()> finish{};
};

class CheckRun;
struct Check;

/// Lets one check add findings under its own rule. It is good until `checkMap` returns.
class Reporter {
public:
    Reporter(CheckRun& run, const Check& check) : m_run(&run), m_check(&check) {}

    /// Fills in the `problem` and the place of `details`. The severity is the check's, unless one is given.
    void operator()(Culprit at, std::string_view cause, Finding details = {},
                    std::optional<Severity> severity = {}) const;

private:
    CheckRun* m_run;
    const Check* m_check;
};

struct Check {
    std::string rule{};
    Severity severity = Severity::Warning;
    /// Is called for each map that is checked, on any thread. What the check remembers belongs in the steps.
    std::function<CheckSteps(CheckRun&, Reporter)> start{};
};

/// The checks that `checkMap` runs.
[[nodiscard]] Registry<Check>& checks();

/// What the checks of one map share.
class CheckRun {
public:
    CheckRun(const Map& checked, const Project& types, const Settings& chosen, const CheckOptions& options);

    const Map& map;
    const Project& project;
    const Settings& settings;
    const std::filesystem::path folder; ///< Where file names count from.

    [[nodiscard]] const std::filesystem::path& file() const { return m_options.file; }
    /// Where the file or folder that a property names really is. The disk is asked once for each.
    [[nodiscard]] const io::FoundFile& locate(const FileRef& file);
    [[nodiscard]] bool isOfDoor(const Property& property) const
    {
        return m_options.doorProperties.contains(property.name);
    }
    /// Lists a problem that has a rule and a place already.
    void add(Problem problem);

    /// How often a `Reporter` was called, whether or not the finding is listed.
    [[nodiscard]] std::size_t reportCount() const { return m_reportCount; }
    /// Errors first, and otherwise in the order found.
    [[nodiscard]] std::vector<Finding> takeFindings();

private:
    friend Reporter;

    struct Tally {
        Severity severity = Severity::Warning;
        std::size_t count = 0;
    };

    const CheckOptions& m_options;
    io::FileFinder m_finder;
    std::unordered_map<std::string, io::FoundFile> m_files;
    std::map<std::string_view, Tally> m_tallies;
    std::size_t m_reportCount = 0;
    std::vector<Finding> m_findings;
};

} // namespace sightline
