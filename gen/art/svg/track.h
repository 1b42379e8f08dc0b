/* A path as a line along which distances are measured. */
#pragma once

#include "draw/path/path.h"

typedef struct {
    GArray *legs;
    double length;
    gboolean is_closed;
} PnpSvgTrack;

void pnp_svg_track_init(PnpSvgTrack *track, const PnpPath *path);
void pnp_svg_track_clear(PnpSvgTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSvgTrack, pnp_svg_track_clear)

/* The map that puts the origin at @distance, with x along the track. Returns FALSE beyond its ends. */
gboolean pnp_svg_track_find(const PnpSvgTrack *track, double distance, PnpMatrix *matrix);
