/* The colours that an eye gets through a mark's layers, at one point or over its whole area. */
#pragma once

#include "sight/layers.h"
#include "sight/thumbnails.h"

typedef struct {
    const PnpLayers *layers;
    PnpThumbnails *thumbnails;
    /* Letters of this size on the face and more are shapes that a mark may stand on or hide behind. Smaller
     * ones paint nothing here. */
    double least_letter;
} PnpFaceView;

/* At one point. Colours are RGB, and the paper is white. */
typedef struct {
    PnpColor ground, veil; /* all that is under the mark, and all that is over it */
    gboolean is_known;     /* FALSE where a picture that is not looked into has a part in them */
    const PnpLayer *cover; /* the highest layer that hides the mark there; else NULL */
} PnpSample;

PnpSample pnp_view_sample(const PnpFaceView *view, PnpPoint point);

/* How well @ink stands out there, from 0 for not at all to 1 for black on white. */
double pnp_sample_contrast(const PnpSample *sample, PnpColor ink);
double pnp_colors_contrast(PnpColor first, PnpColor second);

/* A contrast that @ink is sure to have with the ground all over the area. Quick, and often too low. */
double pnp_layers_least_contrast(const PnpLayers *layers, PnpColor ink);

/* The bounds of one glyph in its run's coordinates, or PNP_NO_RECT for a space. */
PnpRect pnp_glyph_bounds(const PnpGlyphRun *run, int index);
/* A run's font size on the face. */
double pnp_layer_letter_size(const PnpLayer *layer);
