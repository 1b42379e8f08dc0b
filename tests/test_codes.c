/* The table of message codes, the source and the manual agree. Under ASan, each message that any test
 * provokes is held against the table too. */
#include "base/codes.h"
#include "support/scratch.h"

#include <string.h>

static const char *read_source(void)
{
    return run_shell("find \"$PROJECT/gen\" -name '*.c' ! -name codes.c -exec cat {} +").out;
}

/* Returns how many calls @source has, and adds those that the table does not allow to @strays. */
static int check_calls(const char *source, GString *strays)
{
    static const char *const functions[] = {
        [PNP_NOTE] = "note", [PNP_FLAW] = "flaw", [PNP_WARNING] = "warning", [PNP_ERROR] = "error"};
    int calls = 0;

    for (PnpSeverity severity = PNP_NOTE; severity <= PNP_ERROR; severity++) {
        const char *pattern = format(
            "\\bpnp_%s\\((?:[^;\"(){}]|(\\((?:[^()]|(?1))*\\))|\\{[^;\"]*?\\})*?,\\s*\"([a-z0-9-]+)\",",
            functions[severity]);
        g_autoptr(GRegex) call = g_regex_new(pattern, 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;

        for (g_regex_match(call, source, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_autofree char *code = g_match_info_fetch(match, 2);
            calls++;
            if (!pnp_code_allows(code, severity))
                g_string_append_printf(strays, "%s as %s; ", code, functions[severity]);
        }
    }
    return calls;
}

static void test_every_code_in_the_source_is_in_the_table(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) strays = g_string_new(NULL);
    assert_true(check_calls(read_source(), strays) > 250);
    assert_string_equal(strays->str, "");

    check_calls("pnp_note(at(a, (b)), \"limit\", NULL); pnp_error((P){a, b},\n \"new-one\", x);", strays);
    assert_string_equal(strays->str, "limit as note; new-one as error; ");
}

static void test_every_code_in_the_table_is_used_and_listed_once(void **state G_GNUC_UNUSED)
{
    const char *source = read_source(), *page = scratch_read(project_path("docs/messages.md"), NULL);
    assert_string_equal(run_ok("manual messages").out, page);

    for (const PnpCode *code = pnp_codes; code->name != NULL; code++) {
        if (strstr(source, format("\"%s\"", code->name)) == NULL)
            fail_msg("no message has the code %s", code->name);
        assert_true(code == pnp_codes || strcmp(code[-1].name, code->name) < 0);
        assert_int_equal(count_occurrences(page, format("\n| `%s` |", code->name)), 1);
    }
    assert_contains(page, "| `covered` | warning, possible flaw |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_every_code_in_the_source_is_in_the_table),
        scratch_test(test_every_code_in_the_table_is_used_and_listed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
