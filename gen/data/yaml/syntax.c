/* Finds the place and the likely cause of what libyaml refuses. */
#include "data/yaml/syntax.h"

#include "base/words.h"
#include "formula/template.h"

#include <string.h>

PnpSpan pnp_yaml_span(const PnpSource *source, yaml_mark_t mark)
{
    return (PnpSpan){source, (int)mark.line + 1, (int)mark.column + 1};
}

static const char *syntax_hint(const char *problem, const char *line)
{
    if (pnp_text_has_braces(line) && strstr(line, "\"") == NULL)
        return "put a value with {{...}} in quotes: \"{{name}}\"";
    if (g_str_has_prefix(line, "```"))
        return "remove the lines of ``` that were pasted with the definition";
    if (line[strspn(line, " ")] == '\t')
        return "indent with spaces, not tabs";
    if (strstr(line, ": #") != NULL)
        return "put a colour in quotes: \"#336699\"; outside them, # starts a comment";

    if (strstr(problem, "escape") != NULL || strstr(problem, "hexdecimal") != NULL)
        return "write a backslash twice inside \"...\", or use / in paths";
    if (strstr(problem, "mapping values") != NULL)
        return "put a value that holds ': ' in quotes, and check the indentation";
    if (strstr(problem, "end of stream") != NULL)
        return "a quote is not closed";
    return strstr(problem, "expected ','") != NULL
               ? "close the bracket, and put a value that holds a comma, a colon or a bracket in quotes"
               : "check the indentation, brackets and quotes here";
}

/* As in "{{= IF(a, "b", "c")}}", where the quote of the formula's first text ends the value. */
static gboolean follows_quote_in_formula(const char *line, int column)
{
    if (!g_utf8_validate(line, -1, NULL) || column > g_utf8_strlen(line, -1))
        return FALSE;

    g_autofree char *before = g_strchomp(g_utf8_substring(line, 0, column - 1));
    const char *open = g_strrstr(before, "{{");
    return open != NULL && pnp_text_has_formula(open) && strstr(open, "}}") == NULL &&
           (g_str_has_suffix(open, "\"") || g_str_has_suffix(open, "'"));
}

static char *copy_line(const PnpSource *source, int line)
{
    const char *at = source->text;
    for (; line > 1 && strchr(at, '\n') != NULL; line--)
        at = strchr(at, '\n') + 1;
    return g_strndup(at, strcspn(at, "\n"));
}

gboolean pnp_yaml_report_no_break_space(PnpDiags *diags, const char *text, PnpSpan span)
{
    const char *space = strstr(text, PNP_NO_BREAK_SPACE);
    if (space == NULL || !g_regex_match_simple("^[ -]*([a-z-]+:)?" PNP_NO_BREAK_SPACE, text, 0, 0))
        return FALSE;

    span.column += (int)g_utf8_pointer_to_offset(text, space);
    pnp_error((PnpPlace){.diags = diags, .span = span}, "syntax",
              "type an ordinary space, or put a value that needs it in quotes",
              "this is a no-break space, which does not indent or separate");
    return TRUE;
}

static PnpSpan find_problem(const yaml_parser_t *yaml, const PnpSource *source, const char *problem)
{
    /* An open bracket or quote is noticed lines later; where it opened is the place to mend. */
    gboolean unclosed = yaml->context != NULL &&
                        (strstr(yaml->context, "flow") != NULL || strstr(yaml->context, "quoted") != NULL ||
                         strstr(yaml->context, "simple key") != NULL);
    if (unclosed && yaml->context_mark.line < yaml->problem_mark.line && strstr(problem, "escape") == NULL)
        return pnp_yaml_span(source, yaml->context_mark);

    if (yaml->error == YAML_READER_ERROR)
        return pnp_span_at(source, yaml->problem_offset);
    return pnp_yaml_span(source, yaml->problem_mark);
}

static int line_before(PnpSpan span)
{
    return MAX(span.line - 1, 1);
}

void pnp_yaml_report_syntax(const yaml_parser_t *yaml, const PnpSource *source, PnpDiags *diags)
{
    const char *problem = yaml->problem != NULL ? yaml->problem : "out of memory";
    PnpSpan span = find_problem(yaml, source, problem);

    /* An unquoted colour makes the rest of its line a comment, which shows only on the next one. */
    g_autofree char *before = copy_line(source, line_before(span));
    const char *comment = strstr(before, ": #");
    if (comment != NULL && g_ascii_isxdigit(comment[3]) && strchr(before, '{') != NULL) {
        const char *hash = strchr(comment, '#');
        span = (PnpSpan){source, line_before(span), (int)g_utf8_pointer_to_offset(before, hash) + 1};
    }

    g_autofree char *line = copy_line(source, span.line);
    if (pnp_yaml_report_no_break_space(diags, before, (PnpSpan){source, line_before(span), 1}) ||
        pnp_yaml_report_no_break_space(diags, line, (PnpSpan){source, span.line, 1}))
        return;

    const char *hint = follows_quote_in_formula(line, span.column)
                           ? "put the value in double quotes, and the texts of its formula in single ones"
                           : syntax_hint(problem, line);
    if (yaml->context != NULL)
        pnp_error((PnpPlace){.diags = diags, .span = span}, "syntax", hint, "%s %s", problem, yaml->context);
    else
        pnp_error((PnpPlace){.diags = diags, .span = span}, "syntax", hint, "%s", problem);
}
