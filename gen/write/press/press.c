/* Takes a page through the steps that prepare it for a press. */
#include "write/press/press.h"

#include "write/press/steps.h"

static PnpList *prepare_page(const PnpPdfContext *context, const PnpPage *page, GError **error)
{
    g_autoptr(PnpList) inked = pnp_press_use_black_ink(context, page->list, page->size);
    if (!pnp_pdf_is_x1a(&context->options))
        return pnp_press_overprint_black(context, inked, page->size, error);

    g_autoptr(PnpList) flat = pnp_press_flatten(context, inked, page->size, error);
    if (flat == NULL)
        return NULL;
    return pnp_press_overprint_black(context, flat, page->size, error);
}

PnpWriter *pnp_press_writer_new(PnpOutputs *outputs, const char *path, const PnpPdfOptions *options)
{
    PnpPdfOptions for_press = *options;
    for_press.prepare = prepare_page;
    return pnp_pdf_writer_new(outputs, path, &for_press);
}
