/* The survey walks what an SVG file draws. It changes what librsvg would draw wrong into what it draws right,
 * and finds what is left. This is what its files share. */
#pragma once

#include "art/svg/cascade.h"
#include "art/svg/properties.h"
#include "art/svg/source.h"
#include "draw/path/path.h"

/* That are placed one by one, in a file. */
#define PNP_SVG_MOST_LETTERS 100000
/* A copied element takes memory, so it counts for more against the limit than a visit. */
#define PNP_SVG_VISITS_PER_COPY 8

typedef struct {
    PnpSvgDocument *document;
    PnpArena *arena; /* the document's */
    PnpSvgJob *job;
    PnpSize size; /* of the whole picture, in CSS pixels */
    int visits_left, letters_left;
    gsize embedded_bytes;
    GPtrArray *clipped;     /* the elements that show under a clip of their own */
    GHashTable *idle_names; /* of attributes that were found to be a program's own */
    GHashTable *safe_tiles; /* the feTile elements that librsvg may see */
    gboolean shares_uses;   /* there were too many to give each a copy of its own */
    GError *error;
} PnpSvgSurvey;

/* An element as it is used, inside those from which it inherits. */
typedef struct PnpSvgScope PnpSvgScope;
struct PnpSvgScope {
    PnpSvgSurvey *survey;
    PnpSvgNode *node;
    const PnpSvgScope *outer;
    int depth;
    double font_size;
    PnpSize viewport;
    PnpMatrix matrix;     /* from its own units to the whole picture's pixels */
    gboolean is_clip;     /* only its outline counts */
    gboolean is_effect;   /* it lies in a mask or a filter */
    gboolean is_resource; /* it is drawn for another element, so the matrix tells only its scale */
};

/* survey.c */
void pnp_svg_survey(PnpSvgSurvey *survey);
void pnp_svg_survey_children(const PnpSvgScope *scope);

#define pnp_svg_lost(scope, ...)                                                                             \
    pnp_svg_find((scope)->survey->job->findings, PNP_SVG_LOST, (scope)->node->spot, __VA_ARGS__)
#define pnp_svg_doubt(scope, ...)                                                                            \
    pnp_svg_find((scope)->survey->job->findings, PNP_SVG_DOUBTFUL, (scope)->node->spot, __VA_ARGS__)

/* resources.c */
/* For an element that is drawn: reports the settings that bear on it and are not known, and surveys what it
 * is painted with. @kind is one of PnpCssTrait. Returns whether it shows. */
gboolean pnp_svg_survey_leaf(const PnpSvgScope *scope, unsigned kind);

/* scope.c */
/* Judges @node too, the first time. */
PnpSvgScope pnp_svg_enter(const PnpSvgScope *outer, PnpSvgNode *node);
/* As it inherits where it stands in the file. It lasts as long as the document. */
PnpSvgScope *pnp_svg_enter_in_place(PnpSvgSurvey *survey, PnpSvgNode *node);
/* Returns: (nullable): the setting that holds for an inherited property. */
const PnpSvgSetting *pnp_svg_find_inherited(const PnpSvgScope *scope, const char *name);
/* Its value, or @fallback. */
const char *pnp_svg_inherited(const PnpSvgScope *scope, const char *name, const char *fallback);
gboolean pnp_svg_is_displayed(const PnpSvgNode *node);
/* A length of the element's geometry, from its style or its attributes. */
double pnp_svg_get_length(const PnpSvgScope *scope, const char *name, double fallback);

/* judge.c */
/* Rewords the values of the element's settings and attributes where that helps, and marks the unknown. */
void pnp_svg_judge(const PnpSvgScope *scope);
/* Reports those of the element and of all round it that bear on @traits. */
void pnp_svg_report_doubts(const PnpSvgScope *scope, unsigned traits);

/* variables.c */
/* Returns: (nullable): @value with each var() filled in. */
const char *pnp_svg_fill_variables(const PnpSvgScope *scope, const char *value);

/* geometry.c */
/* Adds the outline of a shape, or the box of anything else that has one. */
void pnp_svg_outline(const PnpSvgScope *scope, PnpPath *path);
/* In its own units, without strokes. Returns FALSE where that cannot be told, as for flowed text. */
gboolean pnp_svg_find_bounds(const PnpSvgScope *scope, PnpRect *bounds);
/* Makes @scope the inside of a viewport over @area, with the viewBox of @view. */
void pnp_svg_enter_view(PnpSvgScope *scope, const PnpSvgNode *view, PnpRect area);
/* Where preserveAspectRatio, which may be NULL, puts @shape in @area. */
PnpRect pnp_svg_fit(PnpSize shape, PnpRect area, const char *aspect);
gboolean pnp_svg_get_view_box(const PnpSvgNode *node, PnpRect *box);
const char *pnp_svg_view_box_text(PnpArena *arena, PnpRect box);
/* Whether @box, in its units, surely lies beside the page. */
gboolean pnp_svg_is_off_page(const PnpSvgScope *scope, PnpRect box);
/* As the value of `d`. */
const char *pnp_svg_path_text(PnpArena *arena, const PnpPath *path);

/* placing.c */
/* Says the element's transforms and their origin as one attribute, and adds that to @scope's matrix. */
void pnp_svg_place(PnpSvgScope *scope);

/* strokes.c */
void pnp_svg_mend_stroke(const PnpSvgScope *scope);

/* rewrites.c */
/* Before the walk: gives each `use` a copy of its own, where the survey may change that to suit it. */
void pnp_svg_unshare(PnpSvgSurvey *survey);
void pnp_svg_mend_background(const PnpSvgScope *root);
void pnp_svg_mend_solid_color(const PnpSvgScope *scope);
/* @used is a symbol or an `svg`. */
void pnp_svg_mend_viewport(const PnpSvgScope *use, const PnpSvgScope *used);

/* filters.c */
void pnp_svg_mend_drop_shadow(const PnpSvgScope *scope);
void pnp_svg_mend_filter(const PnpSvgScope *user);
/* After that: looks at the tiles and pictures in each of its filters. */
void pnp_svg_check_filters(const PnpSvgScope *user);

/* tiles.c */
/* For each element that shows under @filter. */
void pnp_svg_check_tiles(const PnpSvgScope *user, PnpSvgNode *filter);
/* After the walk: every feTile that was not found safe passes its input on. */
void pnp_svg_disarm_tiles(PnpSvgSurvey *survey);

/* markers.c */
void pnp_svg_check_markers(const PnpSvgScope *shape);

/* symbols.c */
/* After the survey. Returns whether there were any. */
gboolean pnp_svg_crop_symbols(PnpSvgDocument *document);

/* clips.c */
void pnp_svg_mend_clip(const PnpSvgScope *clip);
/* For an element that shows, and may have a clip. */
void pnp_svg_note_clipped(const PnpSvgScope *user);
/* After the walk, as it moves elements. */
void pnp_svg_apply_clips(PnpSvgSurvey *survey);

/* foreign.c */
/* Returns: (nullable): the first child from @child on that a switch may choose. */
PnpSvgNode *pnp_svg_choose(const PnpSvgScope *scope, PnpSvgNode *child);
void pnp_svg_survey_foreign(const PnpSvgScope *scope);

/* links.c */
/* Whether @link, which may be NULL, leads out of the file. */
gboolean pnp_svg_is_outward(const char *link);
/* Returns: (transfer full) (nullable): a bitmap's file; else it sets the survey's error. */
GBytes *pnp_svg_read_linked(PnpSvgSurvey *survey, const char *link);
/* Notes every file that a picture links to, shown or not. */
void pnp_svg_note_links(PnpSvgSurvey *survey);
/* Returns: (transfer full): what a gzip file holds, or else @file itself. */
GBytes *pnp_svg_unpack(GBytes *file);
/* After the walk: takes out the "data:" addresses through which librsvg would draw an SVG unsurveyed. */
void pnp_svg_drop_unread_data(PnpSvgSurvey *survey);
void pnp_svg_refuse_link(PnpSvgSurvey *survey, const char *link);

/* pictures.c */
void pnp_svg_survey_picture(const PnpSvgScope *scope);

/* text.c */
void pnp_svg_survey_text(const PnpSvgScope *scope);

/* typeset.c */
/* Adds the cells of its letters to @bounds. Returns FALSE for text on a path. */
gboolean pnp_svg_find_text_bounds(const PnpSvgScope *scope, PnpRect *bounds);
