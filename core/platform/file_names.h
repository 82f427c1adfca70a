#pragma once

#include <map>
#include <string>
#include <string_view>

// Names for new files, made from users' text, that are good on any system.
namespace sightline {

/// Hands out names that differ in more than their letter case, by adding `_2`, `_3` and so on.
class UniqueNames {
public:
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::map<std::string, int> m_lastNumbers; ///< By each name that is taken, in folded case.
};

/// The name with all that some file system would refuse or misread replaced.
[[nodiscard]] std::string safeFileName(std::string_view name);

} // namespace sightline
