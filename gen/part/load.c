/* Finds the language in which pnpgen's own words are printed for an input. */
#include "part/load.h"

const PnpWording *pnp_load_get_wording(const PnpLoad *load)
{
    PnpContext *context = load->context;
    const char *asked = context->options->language, *code = asked != NULL ? asked : load->language;
    if (code == NULL)
        return NULL;

    g_autofree char *key = g_strdup_printf("%s\n%s", code, load->game != NULL ? load->game : "");
    PnpWording *wording = g_hash_table_lookup(context->wordings, key);
    if (wording != NULL)
        return wording;

    PnpLanguage *language = pnp_language_load(context->loader, code, load->game, context->diags);
    wording = g_new(PnpWording, 1);
    *wording = (PnpWording){.language =
                                pnp_loader_keep(context->loader, language, (GDestroyNotify)pnp_language_free),
                            .asked = asked != NULL,
                            .diags = context->diags};
    g_hash_table_insert(context->wordings, g_steal_pointer(&key), wording);
    return wording;
}
