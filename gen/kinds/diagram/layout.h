/* The measures of a stone game's chart, before its scale. */
#pragma once

#include "kinds/diagram/chart.h"

#define PNP_CHART_BADGE (5.6 * PNP_MM)
#define PNP_CHART_BADGE_ROOM (8.2 * PNP_MM)
#define PNP_CHART_LINE (3.7 * PNP_MM)
#define PNP_CHART_TITLE_HEIGHT (7 * PNP_MM)
#define PNP_CHART_RULE_HEIGHT (4.5 * PNP_MM)
#define PNP_CHART_HEADINGS_HEIGHT (4.5 * PNP_MM)
#define PNP_CHART_VERDICT_HEIGHT (8 * PNP_MM)
#define PNP_CHART_COLUMN_GAP (10 * PNP_MM)
#define PNP_CHART_INK 0x20272e
#define PNP_CHART_QUIET_INK 0x565f68

typedef enum {
    PNP_CHART_TITLE,
    PNP_CHART_REMARK, /* the smallest, which `label-size` sets */
    PNP_CHART_NAME,
    PNP_CHART_RESULT,
    PNP_CHART_NUMBER,
    PNP_CHART_VERDICT
} PnpChartRole;

typedef struct {
    const PnpDefinition *definition;
    const PnpDiagramKeys *keys;
    const PnpMatch *match;
    PnpChartWords words;
    PnpHeapLayout heaps;
    PnpList *list; /* that it is drawn into */

    GPtrArray *rule;    /* its lines */
    GPtrArray *remarks; /* for each turn, the lines that tell its move */
    double zoom;        /* of the stones */
    double heaps_x;     /* from a column's left edge */
    double column_width, row_height;
    int columns, rows; /* a long game runs on in further columns */
    double width, height;
    double turns_y, verdict_y;
    PnpPoint legend[PNP_STONE_STATES]; /* the left end of each entry's middle line */

    PnpRect page;
    double scale;
} PnpChart;

/* @chart has its definition, keys, match and words. */
void pnp_chart_lay_out(PnpChart *chart);
void pnp_chart_clear(PnpChart *chart);

PnpTextStyle pnp_chart_style(const PnpChart *chart, PnpChartRole role);
