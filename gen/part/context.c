/* Sets up and frees what a run's definitions share. */
#include "part/context.h"

/* Below this a picture looks soft from a home printer. */
#define HOME_DPI 150

PnpContext *pnp_context_new(PnpDiags *diags)
{
    PnpContext *context = g_new(PnpContext, 1);
    PnpLoader *loader = pnp_loader_new();
    *context = (PnpContext){.diags = diags,
                            .loader = loader,
                            .fonts = pnp_fonts_new(loader),
                            .art = pnp_art_store_new(loader),
                            .paper = {210 * PNP_MM, 297 * PNP_MM},
                            .bleed = -1,
                            .safe = -1,
                            .board_bleed = -1,
                            .min_dpi = HOME_DPI};
    return context;
}

void pnp_context_free(PnpContext *context)
{
    if (context == NULL)
        return;
    pnp_art_store_free(context->art);
    pnp_fonts_free(context->fonts);
    pnp_loader_free(context->loader);
    g_free(context);
}
