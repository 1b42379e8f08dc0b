/* Runs the program under a cap on memory and processor time, and makes large inputs for it. */
#include "support/caps.h"

#include <string.h>

Run run_capped(const char *arguments)
{
    return run_shell(CAPS " exec \"$PNPGEN\" %s --jobs 2", arguments);
}

void refused(const char *arguments, const char *file, const char *limit)
{
    Run run = run_capped(format("%s -o out/new.pdf", arguments));
    char **lines = scratch_keep(g_strsplit(run.err, "\n", -1), (GDestroyNotify)g_strfreev);
    while (*lines != NULL && !(strstr(*lines, "error: ") && strstr(*lines, file) && strstr(*lines, limit)))
        lines++;
    if (run.status != 1 || *lines == NULL || scratch_exists("out"))
        fail_msg("%s ended with %d, and should name %s and '%s':\n%s", arguments, run.status, file, limit,
                 run.err);
}

void definition_refused(const char *text, const char *limit)
{
    scratch_write("a.yaml", text);
    refused("build a.yaml", "a.yaml", limit);
}

const char *accepted(const char *arguments)
{
    Run run = run_capped(arguments);
    if (run.status != 0)
        fail_msg("%s ended with %d:\n%s", arguments, run.status, run.err);
    return run.out;
}

const char *definition_accepted(const char *text)
{
    scratch_write("a.yaml", text);
    return accepted("check a.yaml --whole");
}

const char *series(const char *pattern, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        for (const char *at = pattern; *at != '\0'; at++) {
            if (*at == '@' || *at == '^')
                g_string_append_printf(text, "%d", i + (*at == '^'));
            else
                g_string_append_c(text, *at);
        }
    }
    return scratch_keep(g_string_free(text, FALSE), g_free);
}

const char *filler(gsize length, char letter)
{
    return scratch_keep(g_strnfill(length, letter), g_free);
}
