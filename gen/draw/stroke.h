/* Strokes that every viewer and printer draws alike. */
#pragma once

#include "draw/list.h"

/* Programs differ over dashes at corners and where a figure closes, over lines of no length, and over curves
 * that are smaller than their pen. Where @path has such, this adds each dash and dot to @spelled as a figure
 * of its own, changes @stroke to suit, and returns @spelled, which may stay empty. Otherwise it returns
 * @path. */
const PnpPath *pnp_stroke_spell_out(const PnpPath *path, PnpStroke *stroke, PnpPath *spelled);
