/* Parses Markdown only to note where md4c's pieces of text lie. */
#include "kinds/rulebook/markdown/survey.h"

#include <md4c.h>
#include <string.h>

static int on_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE length, void *data)
{
    PnpSurvey *survey = data;
    gsize offset = (guintptr)text - (guintptr)survey->text;
    if (offset >= survey->length || length > survey->length - offset)
        return 0; /* a line end or an indent of md4c's own */

    PnpByteRole role = type == MD_TEXT_HTML ? PNP_BYTE_HTML : PNP_BYTE_TEXT;
    memset(survey->roles + offset, type == MD_TEXT_CODE ? PNP_BYTE_CODE : role, length);
    if (survey->html_starts)
        survey->roles[offset] = PNP_BYTE_HTML_START;
    survey->html_starts = FALSE;
    return 0;
}

static int on_enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    const PnpSurvey *survey = data;
    const MD_ATTRIBUTE *address = type == MD_SPAN_A ? &((const MD_SPAN_A_DETAIL *)detail)->href : NULL;
    if (type == MD_SPAN_IMG)
        address = &((const MD_SPAN_IMG_DETAIL *)detail)->src;

    if (address != NULL && address->size > 0)
        g_hash_table_add(survey->addresses, g_strndup(address->text, address->size));
    return 0;
}

static int on_leave_span(MD_SPANTYPE type G_GNUC_UNUSED, void *detail G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    return 0;
}

static int on_enter_block(MD_BLOCKTYPE type, void *detail G_GNUC_UNUSED, void *survey)
{
    ((PnpSurvey *)survey)->html_starts = type == MD_BLOCK_HTML;
    return 0;
}

static int on_leave_block(MD_BLOCKTYPE type G_GNUC_UNUSED, void *detail G_GNUC_UNUSED,
                          void *data G_GNUC_UNUSED)
{
    return 0;
}

PnpSurvey pnp_survey_take(const char *text)
{
    static const MD_PARSER callbacks = {.flags = MD_FLAG_TABLES,
                                        .enter_block = on_enter_block,
                                        .leave_block = on_leave_block,
                                        .enter_span = on_enter_span,
                                        .leave_span = on_leave_span,
                                        .text = on_text};

    gsize length = strlen(text);
    PnpSurvey survey = {.text = text,
                        .length = length,
                        .roles = g_malloc0(length + 1),
                        .addresses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    md_parse(text, (MD_SIZE)length, &callbacks, &survey);
    return survey;
}

void pnp_survey_clear(PnpSurvey *survey)
{
    g_clear_pointer(&survey->roles, g_free);
    g_clear_pointer(&survey->addresses, g_hash_table_unref);
}
