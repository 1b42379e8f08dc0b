/* What all users of Jansson need. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Any bytes, made valid; NULL gives null. */
json_t *pnp_json_text(const char *text);
