/* From a definition's list to checked elements, with styles, overrides and layouts resolved. */
#pragma once

#include "element/element.h"

/* A faulty element is reported and left out. With @strict, placeholders must be in @canvas's scope.
 * The result lives as long as @definition. */
PnpSequence pnp_sequence_build(PnpDefinition *definition, const PnpNode *list, const PnpCanvas *canvas,
                               gboolean strict);

/* Builds each of a definition's layouts, for the mistakes that need no row to show. */
void pnp_layouts_check(PnpDefinition *definition);

/* Of the keys that were @typed on the element itself: a style may hold more than each of its users needs. */
void pnp_element_report_idle_keys(const PnpReader *reader, const PnpElement *element, const PnpNode *typed);
/* Of a map that gives only a shape's figure, which messages call @what. */
void pnp_figure_report_idle_keys(const PnpReader *reader, const PnpNode *map, const char *what);
