/* A guide's steps while they are worked out. */
#pragma once

#include "job/kit/index.h"
#include "job/kit/look.h"

typedef struct {
    const char *text;        /* Markdown */
    const char *drawing;     /* templates/guide/NAME.svg */
    const PnpKitItem *tiled; /* whose map stands in place of a drawing; may be NULL */
    unsigned tools;          /* PnpTool */
    GArray *pages;           /* PnpKitPage: those that it is about */
    GPtrArray *names;        /* of the parts on them */
} PnpKitStep;

typedef struct {
    PnpKitLook *look;
    const PnpKitIndex *index;
    const PnpSheetOptions *binding;
    GPtrArray *steps; /* PnpKitStep */
} PnpStepList;

typedef enum {
    PNP_ON_FRONTS = 1 << PNP_FRONT,
    PNP_ON_BACKS = 1 << PNP_BACK,
    PNP_ON_BOTH = PNP_ON_FRONTS | PNP_ON_BACKS
} PnpStepSides;

/* The caller owns its steps. */
PnpStepList pnp_steps_begin(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding);

const char *pnp_steps_say(const PnpStepList *guide, const char *phrase);
const char *pnp_steps_say_with(const PnpStepList *guide, const char *phrase, const char *hole,
                               const char *command);
const char *pnp_steps_join(const PnpStepList *guide, const char *first, const char *second);

PnpKitStep *pnp_steps_add(const PnpStepList *guide, const char *text, const char *drawing, unsigned tools);
void pnp_step_add_pages(PnpKitStep *step, const PnpKitItem *item, PnpStepSides sides);
/* Adds @item to the step that says @text under @drawing, which is added first if there is none. */
void pnp_steps_take(const PnpStepList *guide, const PnpKitItem *item, PnpStepSides sides, const char *text,
                    const char *drawing, unsigned tools);
