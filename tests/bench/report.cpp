#include "tests/bench/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline::bench {
namespace {

constexpr auto tableLine = "| {:<30} | {:>18} | {:>18} | {:>7} | {:>5} | {:>6} | {} |\n";

Sample medianOf(const std::vector<Sample>& samples)
{
    const auto median = [&samples](const auto& pick) {
        std::vector<double> values;
        std::ranges::transform(samples, std::back_inserter(values), pick);
        return percentile(values, 0.5);
    };
    Sample middle{samples.front().figures, median(&Sample::peakMegabytes), median(&Sample::outputBytes)};
    for (std::size_t index = 0; index < middle.figures.size(); ++index)
        middle.figures[index].value = median([index](const Sample& one) { return one.figures.at(index).value; });
    return middle;
}

/// About three digits.
std::string rounded(double value)
{
    return fmt::format("{:.{}f}", value, value < 10 ? 2 : value < 100 ? 1 : 0);
}

std::string timeAndMemory(const Sample& sample)
{
    return fmt::format("{} {}, {:.0f} MB", rounded(sample.figures[0].value), sample.figures[0].name,
                       sample.peakMegabytes);
}

std::string timesOrNothing(double factor)
{
    return factor > 0 ? fmt::format("{}x", factor) : "";
}

} // namespace

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::max(1.0, std::ceil(share * static_cast<double>(values.size())))) -
                     1);
}

void printTableHead()
{
    fmt::print(tableLine, "Row", "Sightline", "Tiled", "Faster", "Must", "Aim", "Notes");
    fmt::print(tableLine, "---", "---:", "---:", "---:", "---:", "---:", "---");
}

bool printRow(const Row& row, const std::vector<Sample>& ours, const std::vector<Sample>& tiled)
{
    const Sample own = medianOf(ours);
    const double time = own.figures[0].value;
    std::vector<std::string> notes;
    for (const Figure& figure : std::span(own.figures).subspan(1))
        notes.push_back(fmt::format("{} {}", rounded(figure.value), figure.name));
    if (row.cells > 0) {
        notes.push_back(fmt::format("{} ns and {} bytes a cell", rounded(time * 1e6 / row.cells),
                                    rounded(own.peakMegabytes * (1 << 20) / row.cells)));
    }
    bool met = true;
    const auto limit = [&](std::string_view what, double value, double most) {
        if (most > 0) {
            notes.push_back(fmt::format("{} {} (at most {})", what, rounded(value), rounded(most)));
            met = met && value <= most;
        }
    };
    limit("ms", time, row.mostMilliseconds);
    if (const auto longest = std::ranges::find(own.figures, longestName, &Figure::name); longest != own.figures.end())
        met = met && (row.mostLongest == 0 || longest->value <= row.mostLongest);

    std::string theirs;
    std::string faster;
    if (!tiled.empty()) {
        const Sample other = medianOf(tiled);
        theirs = timeAndMemory(other);
        faster = rounded(other.figures[0].value / time) + "x";
        met = met && other.figures[0].value / time >= row.must;
        limit("share of memory", own.peakMegabytes / other.peakMegabytes, row.mostMemoryShare);
        limit("share of file size", own.outputBytes / other.outputBytes, row.mostOutputShare);
    }
    if (!met)
        notes.insert(notes.begin(), "MISSED");
    fmt::print(tableLine, row.name, timeAndMemory(own), theirs, faster, timesOrNothing(row.must),
               timesOrNothing(row.aim), fmt::join(notes, "; "));
    std::fflush(stdout);
    return met;
}

} // namespace sightline::bench
