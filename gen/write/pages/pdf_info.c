/* Mends the date in place where Cairo writes plain objects, and by an update where it packs them. */
#include "write/pages/pdf_info.h"

#include <cairo-pdf.h>
#include <string.h>

#define CREATOR "pnpgen " PNP_VERSION

/* What an update repeats of the file before it. */
typedef struct {
    guint64 offset; /* of the cross-reference stream */
    guint64 size, root, info;
} Trailer;

void pnp_pdf_info_set(cairo_surface_t *surface, GDateTime *date)
{
    g_autofree char *iso_date = g_date_time_format(date, "%Y-%m-%dT%H:%M:%SZ");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, CREATOR);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, iso_date);
}

/* Returns: (nullable). */
static char *find_last(const GString *pdf, const char *text)
{
    gsize length = strlen(text);
    for (gsize end = pdf->len; end >= length; end--)
        if (memcmp(pdf->str + end - length, text, length) == 0)
            return pdf->str + end - length;
    return NULL;
}

/* 0 where @text, which may be NULL, lacks @key. */
static guint64 number_after(const char *text, const char *key)
{
    const char *at = text != NULL ? strstr(text, key) : NULL;
    return at != NULL ? g_ascii_strtoull(at + strlen(key), NULL, 10) : 0;
}

/* FALSE for a file with a plain cross-reference table. */
static gboolean read_packed_trailer(const GString *pdf, Trailer *trailer)
{
    trailer->offset = number_after(find_last(pdf, "startxref"), "startxref");
    if (trailer->offset == 0 || trailer->offset >= pdf->len || !g_ascii_isdigit(pdf->str[trailer->offset]))
        return FALSE;

    const char *entries = pdf->str + trailer->offset;
    trailer->size = number_after(entries, "/Size");
    trailer->root = number_after(entries, "/Root");
    trailer->info = number_after(entries, "/Info");
    return trailer->size > 0 && trailer->root > 0 && trailer->info > 0;
}

/* An object in use, in the widths that /W gives. */
static void append_reference(GString *pdf, gsize offset)
{
    guint64 bytes = GUINT64_TO_BE(offset);
    g_string_append_c(pdf, 1);
    g_string_append_len(pdf, (const char *)&bytes, sizeof bytes);
    g_string_append_c(pdf, 0);
}

static void append_update(GString *pdf, Trailer trailer, const char *digits)
{
    guint info = (guint)trailer.info, own = (guint)trailer.size;

    gsize info_offset = pdf->len;
    g_string_append_printf(
        pdf, "%u 0 obj\n<< /Producer (cairo %s) /Creator (" CREATOR ") /CreationDate (D:%sZ) >>\nendobj\n",
        info, cairo_version_string(), digits);

    gsize own_offset = pdf->len;
    g_string_append_printf(
        pdf,
        "%u 0 obj\n<< /Type /XRef /Size %u /Root %u 0 R /Info %u 0 R /Prev %" G_GUINT64_FORMAT
        " /Index [%u 1 %u 1] /W [1 8 1] /Length 20 >>\nstream\n",
        own, own + 1, (guint)trailer.root, info, trailer.offset, info, own);
    append_reference(pdf, info_offset);
    append_reference(pdf, own_offset);
    g_string_append_printf(pdf, "\nendstream\nendobj\nstartxref\n%" G_GSIZE_FORMAT "\n%%%%EOF\n", own_offset);
}

/* The indent makes room, so no offset moves. */
static void mend_in_place(GString *pdf, const char *digits)
{
    g_autofree char *wrong = g_strconcat("  /CreationDate (", digits, NULL);
    g_autofree char *right = g_strconcat("/CreationDate (D:", digits, NULL);
    const char *at = find_last(pdf, wrong);
    if (at != NULL)
        g_string_overwrite(pdf, at - pdf->str, right);
}

void pnp_pdf_info_mend(GString *pdf, GDateTime *date)
{
    g_autofree char *digits = g_date_time_format(date, "%Y%m%d%H%M%S");
    Trailer trailer;
    if (read_packed_trailer(pdf, &trailer))
        append_update(pdf, trailer, digits);
    else
        mend_in_place(pdf, digits);
}
