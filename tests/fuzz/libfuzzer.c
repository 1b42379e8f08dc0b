/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include "fuzz/targets.h"

#include "base/environment.h"
#include "platform/paths.h"

#include <stdint.h>
#include <string.h>

#define SCRATCH "build/fuzz/empty"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
/* The linker's --wrap gives these their meaning. */
char *unconfined_path_beside(const char *beside, const char *path) __asm__("__real_pnp_path_beside");
char *confined_path_beside(const char *beside, const char *path) __asm__("__wrap_pnp_path_beside");

static const FuzzTarget *target = fuzz_targets;

/* A mutated path must not lead to the machine's other files. */
char *confined_path_beside(const char *beside, const char *path)
{
    g_autofree char *joined = unconfined_path_beside(beside, path);
    g_autofree char *plain = g_canonicalize_filename(joined, NULL);
    g_autofree char *scratch = fuzz_scratch_path("");
    g_autofree char *fixtures = fuzz_link_fixtures("FIXTURES");
    g_autofree char *templates = pnp_bundled_path("templates");
    if (g_str_has_prefix(plain, scratch) || g_str_has_prefix(plain, fixtures) ||
        g_str_has_prefix(plain, templates))
        return g_steal_pointer(&joined);
    return fuzz_scratch_path("elsewhere");
}

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED)
{
    while (target->name != NULL && g_strcmp0(target->name, g_getenv("FUZZ_TARGET")) != 0)
        target++;
    if (target->name == NULL)
        g_error("FUZZ_TARGET must name a folder in tests/fuzz/inputs");
    g_mkdir_with_parents(SCRATCH, 0777);
    fuzz_setup(SCRATCH);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(target, data, size);
    return 0;
}
