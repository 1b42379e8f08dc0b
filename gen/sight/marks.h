/* Whether the marks of a face can be seen: its texts, icons, pictures and QR codes. */
#pragma once

#include "sight/view.h"

/* A pip is one of the repetitions that a cell counts out. */
typedef enum { PNP_MARK_TEXT, PNP_MARK_ICON, PNP_MARK_PICTURE, PNP_MARK_PIP, PNP_MARK_QR } PnpMarkKind;

typedef struct {
    PnpMarkKind kind;
    const PnpOp *op;
    PnpMatrix matrix; /* from its list to the face */
    double opacity;
    PnpRect bounds; /* on the face, within its clips */
    PnpRect trim;   /* of the face */
    const PnpSpan *origin;
    gboolean is_ornament; /* one of a pattern */
} PnpMark;

/* The gravest is last. */
typedef enum {
    PNP_SEEN_WELL,
    PNP_SEEN_FAINTLY,
    PNP_SEEN_OVER_TEXT,
    PNP_SEEN_IN_PART,   /* something hides part of it */
    PNP_SEEN_REPLACED,  /* all of it is hidden, by what may be meant to take its place */
    PNP_SEEN_AS_GROUND, /* it has the very colour of its ground */
    PNP_SEEN_COVERED,   /* all of it is hidden */
} PnpSeen;

typedef struct {
    PnpSeen seen;
    const PnpLayer *culprit; /* the cover or the other text; else NULL */
    PnpColor ink, ground;    /* where it is faint */
} PnpVerdict;

/* Layers of the origin @meant, which may be NULL, are there on purpose, and spoil nothing. */
PnpVerdict pnp_text_judge(const PnpMark *mark, PnpFaceView view, const PnpSpan *meant);
/* Any other mark. */
PnpVerdict pnp_figure_judge(const PnpMark *mark, PnpFaceView view, const PnpSpan *meant);

/* Contrasts: below the first, text is hard to read, and below the second, nothing shows. */
#define PNP_WEAK_CONTRAST 0.17
#define PNP_NO_CONTRAST 0.012
/* What is more see-through is a watermark, and meant to be faint. */
#define PNP_WATERMARK_OPACITY 0.6
