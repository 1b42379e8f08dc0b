/* The four scales of the printer test sheet, and the correction that their readings give. Arithmetic only.
 *
 * A scale is a straight line of 100 mm on the front, read from 0 to 100. A line on the back crosses it at 50
 * with a slope of 1:10, so a drift of 0.1 mm across the scale moves the crossing by 1 mm along it. */
#pragma once

#include "sheet/printer.h"

#define PNP_SCALE_COUNT 4
#define PNP_SCALE_MIDDLE 50
#define PNP_SCALE_END 100
#define PNP_SCALE_SLOPE 0.1

/* A, B, C and D run clockwise from the top of an upright page. Each points at the page's centre, so that
 * paper which shrinks between its two passes does not pass for skew. */
typedef struct {
    PnpPoint middle, along, across;
} PnpScale;

PnpScale pnp_scale_get(PnpSize paper, int index);
/* The point on the front at @reading, @offset to the side of the scale. */
PnpPoint pnp_scale_point(PnpScale scale, double reading, double offset);
/* The point of the slanted line that belongs beside @reading, on the front. */
PnpPoint pnp_scale_slant_point(PnpScale scale, double reading);

/* Reports options with which the test sheet cannot be printed. */
gboolean pnp_calibration_check(const PnpSheetOptions *options, PnpDiags *diags);

/* The profile, still without a name, for readings from a sheet that was printed with @options, whose own
 * correction it takes in. @disagreement is how far the readings are from any shift and skew. */
PnpPrinter pnp_printer_from_readings(const double readings[PNP_SCALE_COUNT], const PnpSheetOptions *options,
                                     double *disagreement);
