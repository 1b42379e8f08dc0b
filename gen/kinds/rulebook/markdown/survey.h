/* What each byte of some Markdown is to md4c, so that rewriting it can spare code. */
#pragma once

#include <glib.h>

typedef enum {
    PNP_BYTE_MARKUP,
    PNP_BYTE_TEXT,
    PNP_BYTE_CODE,
    PNP_BYTE_HTML,
    PNP_BYTE_HTML_START /* the first of a block of HTML */
} PnpByteRole;

typedef struct {
    const char *text;
    gsize length;
    guint8 *roles;         /* a PnpByteRole for each byte, and for the final NUL */
    GHashTable *addresses; /* of the links and pictures */
    gboolean html_starts;  /* while it is taken */
} PnpSurvey;

PnpSurvey pnp_survey_take(const char *text);
void pnp_survey_clear(PnpSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PnpSurvey, pnp_survey_clear)

static inline PnpByteRole pnp_survey_role(const PnpSurvey *survey, const char *at)
{
    return survey->roles[at - survey->text];
}

static inline gboolean pnp_survey_is_html(const PnpSurvey *survey, const char *at)
{
    return pnp_survey_role(survey, at) == PNP_BYTE_HTML || pnp_survey_role(survey, at) == PNP_BYTE_HTML_START;
}
