/* One line of a text, as it is being drawn. */
#pragma once

#include "text/layout.h"

typedef struct {
    const PnpItem *item;
    float x, width; /* in ems from the line's origin */
} PnpLineSlot;

typedef struct {
    const PnpText *text;
    PnpList *list;
    double size;
    PnpPoint origin;
    PnpLineSlot *slots; /* in reading order */
    int count;
} PnpSetter;

/* Aligns the line at @index in @width from @at. Its slots are the caller's to free. */
PnpSetter pnp_setter_start(const PnpText *text, int index, PnpList *list, PnpPoint at, double width);
void pnp_setter_draw(const PnpSetter *setter);

/* Of the first line, below the top of a box of @height. */
double pnp_text_find_baseline(const PnpText *text, double height);
