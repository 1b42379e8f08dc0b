/* Finds the bundled files from the program's own place, so that a checkout or a prefix can be moved. */
#include "base/environment.h"

#include "platform/process.h"
#include "platform/threads.h"

#define LAST_DATE G_GINT64_CONSTANT(253402300799) /* the end of the year 9999 */

static char *bundle;

static gboolean holds_bundle(const char *folder)
{
    g_autofree char *icons = g_build_filename(folder, "templates", "icons", NULL);
    g_autofree char *fonts = g_build_filename(folder, "fonts", NULL);
    return g_file_test(icons, G_FILE_TEST_IS_DIR) || g_file_test(fonts, G_FILE_TEST_IS_DIR);
}

static void find_bundle(void)
{
    /* An installed prefix first; then a checkout, whose programs lie up to three folders deep. */
    static const char *const places[] = {"../share/pnpgen", "..", "../..", "../../.."};

    const char *chosen = g_getenv("PNPGEN_DATA");
    if (chosen != NULL && *chosen != '\0') {
        bundle = g_canonicalize_filename(chosen, NULL);
        return;
    }

    g_autofree char *folder = pnp_program_folder();
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *place = g_canonicalize_filename(places[i], folder);
        if (holds_bundle(place)) {
            bundle = g_steal_pointer(&place);
            return;
        }
    }
    bundle = g_canonicalize_filename(places[0], folder);
}

char *pnp_bundled_path(const char *relative)
{
    static PnpOnce once = PNP_ONCE_INIT;
    pnp_once(&once, find_bundle);
    return g_build_filename(bundle, relative, NULL);
}

char *pnp_config_path(const char *relative)
{
    return g_build_filename(g_get_user_config_dir(), "pnpgen", relative, NULL);
}

GDateTime *pnp_run_date(void)
{
    const char *fixed = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = 0;
    if (fixed == NULL || !g_ascii_string_to_signed(fixed, 10, 0, LAST_DATE, &seconds, NULL))
        seconds = g_get_real_time() / G_USEC_PER_SEC;
    return g_date_time_new_from_unix_utc(seconds);
}
