/* Takes a page through the steps that prepare it for a press. */
#include "write/press/press.h"

#include "write/press/plates.h"
#include "write/press/steps.h"

/* Plates can show what overprints, so that is settled first, as it is for PDF/X-4. */
static PnpList *flatten_in_inks(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error)
{
    g_autoptr(PnpList) overprinted = pnp_press_overprint_black(context, list, page, error);
    if (overprinted == NULL)
        return NULL;
    return pnp_press_flatten(context, overprinted, page, PNP_BLEND_INKS, error);
}

static PnpList *flatten_in_light(const PnpPdfContext *context, PnpList *list, PnpSize page, GError **error)
{
    g_autoptr(PnpList) flat = pnp_press_flatten(context, list, page, PNP_BLEND_LIGHT, error);
    if (flat == NULL)
        return NULL;
    return pnp_press_overprint_black(context, flat, page, error);
}

static PnpList *prepare_page(const PnpPdfContext *context, const PnpPage *page, GError **error)
{
    g_autoptr(PnpList) inked = pnp_press_use_black_ink(context, page->list, page->size);
    if (!pnp_pdf_is_x1a(&context->options))
        return pnp_press_overprint_black(context, inked, page->size, error);

    /* One way for the whole page, or a colour would change where two pictures meet. */
    if (pnp_press_needs_plates(inked))
        return flatten_in_inks(context, inked, page->size, error);
    return flatten_in_light(context, inked, page->size, error);
}

PnpWriter *pnp_press_writer_new(PnpOutputs *outputs, const char *path, const PnpPdfOptions *options)
{
    PnpPdfOptions for_press = *options;
    for_press.prepare = prepare_page;
    return pnp_pdf_writer_new(outputs, path, &for_press);
}
