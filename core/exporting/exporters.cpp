#include "core/exporting/exporters.h"

#include "core/base/built_in_rows.h"

namespace sightline {

Registry<Exporter>& exporters()
{
    static BuiltInRows<Exporter> table({});
    return table.registry();
}

} // namespace sightline
