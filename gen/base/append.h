/* GLib's own appending costs some hundred instructions a call, which a page of short tokens notices. */
#pragma once

#include <glib.h>
#include <string.h>

static inline void pnp_append_bytes(GString *out, const char *bytes, gsize length)
{
    if (out->len + length >= out->allocated_len) {
        g_string_append_len(out, bytes, (gssize)length);
        return;
    }

    memcpy(out->str + out->len, bytes, length);
    out->len += length;
    out->str[out->len] = '\0';
}

static inline void pnp_append_text(GString *out, const char *text)
{
    pnp_append_bytes(out, text, strlen(text));
}
