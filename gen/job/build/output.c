/* Names a build's files from -o and --format. */
#include "job/build/output.h"

#include "job/inputs/inputs.h"

PnpBuildOutput pnp_build_output(const PnpJob *job)
{
    const char *path = job->output != NULL ? job->output : "output";
    int ending = pnp_format_of_path(path);
    if (ending >= 0)
        return (PnpBuildOutput){.path = path, .is_file = TRUE, .format = (PnpFormat)ending};
    return (PnpBuildOutput){.path = path,
                            .format = job->format >= 0 ? (PnpFormat)job->format : PNP_FORMAT_PDF};
}

char *pnp_build_output_path(const PnpRun *run, PnpBuildOutput output, const PnpEntry *entry, const char *stem)
{
    g_autofree char *folder = pnp_entry_folder(run, entry, output.path);
    g_autofree char *name = g_strdup_printf("%s.%s", stem, pnp_format_names[output.format]);
    return g_build_filename(folder, name, NULL);
}
