/* Replays the fuzzers' seeds and findings. A broken promise aborts, below the name of its input. */
#include "fuzz/targets.h"
#include "platform/files.h"
#include "support/scratch.h"

/* A seed that is refused would leave the fuzzer at the parser's door. */
static int replay(const FuzzTarget *target)
{
    const char *folder = project_path(format("tests/fuzz/inputs/%s", target->name));
    g_autoptr(GPtrArray) names = pnp_folder_list(folder);
    assert_true(names->len > 0);
    int refused_seeds = 0;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        gsize size = 0;
        const char *data = scratch_read(format("%s/%s", folder, name), &size);
        print_message("%s/%s\n", target->name, name);
        if (!fuzz_run(target, data, size) && g_str_has_prefix(name, "seed-")) {
            print_message("    is refused\n");
            refused_seeds++;
        }
    }
    return refused_seeds;
}

static void test_inputs_keep_every_promise_and_seeds_are_accepted(void **state G_GNUC_UNUSED)
{
    fuzz_setup(scratch_path("."));
    int refused_seeds = 0;
    for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++)
        refused_seeds += replay(target);
    assert_int_equal(refused_seeds, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(test_inputs_keep_every_promise_and_seeds_are_accepted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
