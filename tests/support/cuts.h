/* A cutter's files, read back as paths in millimetres. */
#pragma once

#include "draw/path/path.h"
#include "support/paper.h"

/* The paths of one group of an SVG file. */
PnpPath cut_read_svg(const char *name, const char *group);
/* The polylines of one layer of a DXF file, with y turned to run down a page of @height. */
PnpPath cut_read_dxf(const char *name, const char *layer, double height);

double path_length(const PnpPath *path);
int path_count_closed(const PnpPath *path);
void assert_same_rect(PnpRect a, PnpRect b, double tolerance);
