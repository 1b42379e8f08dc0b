/* Keys of a target, and flags of an export, that do nothing for it. */
#pragma once

#include "job/export/exporters.h"

/* Call it after the exporter, which heeds the flags that only it can judge. */
void pnp_export_report_idle(const PnpExport *export);
