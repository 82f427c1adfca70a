#include "app/cli/invocation.h"

#include "core/base/text.h"
#include "core/io/stated_sheet.h"
#include "ui/common/convert.h"
#include "ui/render/image_probe.h"

#include <QCommandLineParser>
#include <fmt/format.h>

namespace sightline::cli {
namespace {

QString optionName(std::string_view option)
{
    return QString::fromUtf8(option.data(), std::ssize(option));
}

[[noreturn]] void refuseValue(std::string_view option, std::string_view wanted, std::string_view given)
{
    throw UsageError(fmt::format("--{} takes {}, not \"{}\"", option, wanted, given));
}

std::optional<Point> numberPair(std::string_view text, std::string_view separators)
{
    const std::size_t split = text.find_first_of(separators);
    const auto first = parseNumber(text.substr(0, split));
    const auto second = split == std::string_view::npos ? std::nullopt : parseNumber(text.substr(split + 1));
    return first && second ? std::optional(Point{*first, *second}) : std::nullopt;
}

} // namespace

std::vector<std::filesystem::path> Invocation::arguments() const
{
    std::vector<std::filesystem::path> paths;
    for (const QString& word : m_parser.positionalArguments())
        paths.push_back(ui::toPath(word));
    return paths;
}

std::string Invocation::lastArgumentAsText() const
{
    return ui::toBytes(m_parser.positionalArguments().constLast());
}

bool Invocation::has(std::string_view option) const
{
    return m_parser.isSet(optionName(option));
}

void Invocation::require(std::string_view option) const
{
    if (!has(option))
        throw UsageError(fmt::format("--{} is required", option));
}

std::optional<std::string> Invocation::text(std::string_view option) const
{
    return has(option) ? std::optional(ui::toBytes(m_parser.value(optionName(option)))) : std::nullopt;
}

std::vector<std::string> Invocation::texts(std::string_view option) const
{
    std::vector<std::string> values;
    for (const QString& value : m_parser.values(optionName(option)))
        values.push_back(ui::toBytes(value));
    return values;
}

std::optional<double> Invocation::number(std::string_view option) const
{
    const auto given = text(option);
    const auto value = given ? parseNumber(*given) : std::nullopt;
    if (given && !value)
        refuseValue(option, "a number", *given);
    return value;
}

std::optional<std::int64_t> Invocation::integer(std::string_view option, std::int64_t least, std::int64_t most) const
{
    const auto given = text(option);
    const auto value = given ? parseInteger(*given) : std::nullopt;
    if (given && (!value || *value < least || *value > most))
        refuseValue(option, fmt::format("a whole number from {} to {}", least, most), *given);
    return value;
}

std::optional<Point> Invocation::point(std::string_view option) const
{
    const auto given = text(option);
    const auto value = given ? numberPair(*given, ",") : std::nullopt;
    if (given && !value)
        refuseValue(option, "X,Y, such as 64,-32.5", *given);
    return value;
}

std::optional<Size> Invocation::size(std::string_view option) const
{
    const auto given = text(option);
    if (!given)
        return std::nullopt;
    const auto value = numberPair(*given, "xX");
    if (!value || value->x < 0 || value->y < 0)
        refuseValue(option, "WxH, such as 320x180", *given);
    return Size{value->x, value->y};
}

std::optional<PixelSize> Invocation::pixelSize(std::string_view option) const
{
    const auto value = size(option);
    if (!value)
        return std::nullopt;
    const PixelSize whole{floorToInt(value->width), floorToInt(value->height)};
    if (whole.isEmpty() || whole.toSize() != *value)
        refuseValue(option, "WxH in whole pixels, such as 320x180", *text(option));
    return whole;
}

Result<Map> Invocation::load(const std::filesystem::path& file)
{
    auto loaded = loadMap(file, ui::probingImages());
    if (!loaded)
        return failure(loaded.error());
    report(loaded->warnings);
    markChangedSheets(loaded->value);
    report(changedSheetWarnings(loaded->value, file));
    return std::move(loaded->value);
}

void Invocation::willWrite(const std::filesystem::path& file) const
{
    const auto out = text("output");
    m_update.emplace(out ? pathFromUtf8(*out) : file);
}

Result<Map> Invocation::loadToEdit() const
{
    willWrite(arguments().front());
    return load();
}

std::optional<Problem> Invocation::overtaken(const Problem& failed) const
{
    if (failed.rule == overtakenRule)
        return failed;
    // A file that was half written when it was read is refused for that. After a save, the change may be our own.
    const Status unchanged = m_update && !m_hasTriedToSave ? m_update->checkUnchanged() : Status();
    return unchanged ? std::nullopt : std::optional(unchanged.error());
}

Status Invocation::save(const Map& map) const
{
    if (!m_update)
        throw std::logic_error("a command saves without having said which file it writes");
    m_hasTriedToSave = true;
    const auto warnings = saveMap(map, *m_update);
    if (!warnings)
        return failure(warnings.error());
    report(*warnings);
    return {};
}

Status Invocation::save(std::string_view bytes) const
{
    m_hasTriedToSave = true;
    return m_update.value().write(bytes);
}

void Invocation::print(const Json& json, std::string_view text) const
{
    if (has("json"))
        printJson(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
    else
        printText(fmt::format("{}{}", text, text.empty() || text.ends_with('\n') ? "" : "\n"));
}

void report(const Problem& problem)
{
    printMessage(describe(problem));
}

void report(const Problems& problems)
{
    for (const Problem& problem : problems)
        report(problem);
}

Json jsonNumber(double value)
{
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

} // namespace sightline::cli
