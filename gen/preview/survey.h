/* A scene as the page is told of it. web/types.js describes the results, which are all new references. */
#pragma once

#include "preview/json.h"
#include "preview/scene.h"

/* Of a sound one. */
json_t *pnp_survey_parts(const PnpScene *scene);
json_t *pnp_survey_title(const PnpScene *scene);
/* The pieces of @part whose name or cells hold each word of @query. */
json_t *pnp_survey_search(const PnpPart *part, const char *query);
/* The place and the cells of a card's row; null for other pieces. */
json_t *pnp_survey_row(const PnpPart *part, int piece);

/* Of a planned one. */
json_t *pnp_survey_sheets(const PnpScene *scene);

/* Nothing may be drawn meanwhile. Notes their causes in the scene. */
json_t *pnp_survey_messages(PnpScene *scene);
