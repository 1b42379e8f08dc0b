/* The Info dictionary, viewer preferences, and for PDF/X the output intent, XMP and ID. */
#include "write/pdf/info.h"

#include "base/environment.h"

#define PRODUCER "pnpgen " PNP_VERSION
/* Stands in the XMP for the file's ID, until that is known. */
#define BLANK_ID "00000000-0000-0000-0000-000000000000"

static void add_preferences(GString *catalog, PnpDuplex duplex)
{
    static const char *const sides[] = {[PNP_DUPLEX_NONE] = "Simplex",
                                        [PNP_DUPLEX_LONG_EDGE] = "DuplexFlipLongEdge",
                                        [PNP_DUPLEX_SHORT_EDGE] = "DuplexFlipShortEdge"};
    g_string_append_printf(catalog, "/ViewerPreferences<</PrintScaling/None/Duplex/%s/DisplayDocTitle true>>",
                           sides[duplex]);
}

static PnpPdfObject *add_output_intent(PnpPdfFile *file, const PnpSeparator *separator)
{
    const char *name = pnp_separator_get_name(separator);
    const char *condition = pnp_separator_get_condition(separator);
    PnpPdfObject *intent = pnp_pdf_file_add_dict(file, "/Type/OutputIntent/S/GTS_PDFX");
    pnp_pdf_append_text(intent->entries, "/OutputConditionIdentifier", condition == NULL ? name : condition);
    if (condition != NULL)
        pnp_pdf_append_text(intent->entries, "/RegistryName", "http://www.color.org");
    pnp_pdf_append_text(intent->entries, "/OutputCondition", name);
    pnp_pdf_append_text(intent->entries, "/Info", name);

    gsize size = 0;
    const void *profile = g_bytes_get_data(pnp_separator_get_profile(separator), &size);
    pnp_pdf_append_link(intent->entries, "/DestOutputProfile",
                        pnp_pdf_file_add_deflated(file, "/N 4", profile, size));
    return intent;
}

static char *make_xmp(const char *title, const char *standard, GDateTime *now)
{
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");
    return g_markup_printf_escaped(
        "<?xpacket begin=\"\xef\xbb\xbf\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
        "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n"
        "<rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n"
        "<rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\"\n"
        " xmlns:pdf=\"http://ns.adobe.com/pdf/1.3/\" xmlns:xmp=\"http://ns.adobe.com/xap/1.0/\"\n"
        " xmlns:xmpMM=\"http://ns.adobe.com/xap/1.0/mm/\" xmlns:pdfxid=\"http://www.npes.org/pdfx/ns/id/\">\n"
        "<xmpMM:DocumentID>uuid:" BLANK_ID "</xmpMM:DocumentID>\n"
        "<xmpMM:InstanceID>uuid:" BLANK_ID "</xmpMM:InstanceID>\n"
        "<xmpMM:VersionID>1</xmpMM:VersionID>\n"
        "<xmpMM:RenditionClass>default</xmpMM:RenditionClass>\n"
        "<dc:format>application/pdf</dc:format>\n"
        "<dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">%s</rdf:li></rdf:Alt></dc:title>\n"
        "<pdfxid:GTS_PDFXVersion>%s</pdfxid:GTS_PDFXVersion>\n"
        "<pdf:Producer>" PRODUCER "</pdf:Producer>\n"
        "<pdf:Trapped>False</pdf:Trapped>\n"
        "<xmp:CreatorTool>" PRODUCER "</xmp:CreatorTool>\n"
        "<xmp:CreateDate>%s</xmp:CreateDate>\n"
        "<xmp:ModifyDate>%s</xmp:ModifyDate>\n"
        "<xmp:MetadataDate>%s</xmp:MetadataDate>\n"
        "</rdf:Description>\n</rdf:RDF>\n</x:xmpmeta>\n<?xpacket end=\"w\"?>",
        title, standard, date, date, date);
}

static gboolean complete_id(PnpPdfObject *metadata, GError **error G_GNUC_UNUSED)
{
    PnpPdfFile *file = metadata->data;
    const char *id = pnp_pdf_file_get_digest(file);
    g_string_append_printf(pnp_pdf_file_get_root(file, PNP_PDF_TRAILER)->entries, "/ID[<%s><%s>]", id, id);

    g_autofree char *uuid =
        g_strdup_printf("%.8s-%.4s-%.4s-%.4s-%.12s", id, id + 8, id + 12, id + 16, id + 20);
    GString *xmp = g_string_new_len(g_bytes_get_data(metadata->stream, NULL),
                                    (gssize)g_bytes_get_size(metadata->stream));
    g_string_replace(xmp, BLANK_ID, uuid, 2);
    g_bytes_unref(metadata->stream);
    metadata->stream = g_string_free_to_bytes(xmp);
    return TRUE;
}

/* PDF/X needs a title, and XML cannot hold control characters. */
static char *clean_title(const char *title)
{
    g_autofree char *valid = g_utf8_make_valid(title == NULL || title[0] == '\0' ? "Untitled" : title, -1);
    GString *clean = g_string_new(NULL);
    for (const char *at = valid; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const gboolean banned = g_unichar_iscntrl(character) || character == 0xfffe || character == 0xffff;
        g_string_append_unichar(clean, banned ? ' ' : character);
    }
    return g_string_free(clean, FALSE);
}

/* A tag has hyphens, where a locale's name has underscores. */
static void add_language(GString *catalog, const char *language)
{
    g_autofree char *tag = g_strdelimit(g_strdup(language != NULL ? language : "en"), "_", '-');
    if (g_str_is_ascii(tag))
        pnp_pdf_append_text(catalog, "/Lang", tag);
}

void pnp_pdf_describe(PnpPdfFile *file, const PnpPdfOptions *options)
{
    GString *catalog = pnp_pdf_file_get_root(file, PNP_PDF_CATALOG)->entries;
    GString *info = pnp_pdf_file_get_root(file, PNP_PDF_INFO)->entries;

    g_autoptr(GDateTime) now = pnp_run_date();
    g_autofree char *date = g_date_time_format(now, "D:%Y%m%d%H%M%SZ");
    g_autofree char *title = clean_title(options->title);
    pnp_pdf_append_text(info, "/Title", title);
    /* By the space, base/signatures.c tells a single face from a whole build. */
    pnp_pdf_append_text(info, options->signature.purpose == PNP_PURPOSE_FACE ? "/Creator " : "/Creator",
                        PRODUCER);
    pnp_pdf_append_text(info, "/Producer", PRODUCER);
    pnp_pdf_append_text(info, "/CreationDate", date);
    pnp_pdf_append_text(info, "/ModDate", date);
    add_language(catalog, options->language);

    if (options->separator == NULL) {
        add_preferences(catalog, options->duplex);
        return;
    }

    const char *standard = pnp_pdf_is_x1a(options) ? "PDF/X-1a:2003" : "PDF/X-4";
    pnp_pdf_append_text(info, "/Trapped/False/GTS_PDFXVersion", standard);
    if (pnp_pdf_is_x1a(options))
        pnp_pdf_append_text(info, "/GTS_PDFXConformance", standard);

    g_autofree char *label = pnp_signature_label_press(options->signature);
    pnp_pdf_append_text(info, PNP_SIGNATURE_KEY, label);
    g_string_append_printf(catalog, "/OutputIntents[%d 0 R]",
                           add_output_intent(file, options->separator)->number);

    char *xmp = make_xmp(title, standard, now);
    PnpPdfObject *metadata =
        pnp_pdf_file_add_stream(file, "/Type/Metadata/Subtype/XML", g_bytes_new_take(xmp, strlen(xmp)));
    metadata->complete = complete_id;
    metadata->data = file;
    pnp_pdf_append_link(catalog, "/Metadata", metadata);
}
