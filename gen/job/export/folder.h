/* Whether an export's folder will hold what its summary and its job sheet say. */
#pragma once

#include "job/export/exporters.h"

/* Call it when all files are written, before they take their names. */
void pnp_export_check_folder(const PnpExport *export);
