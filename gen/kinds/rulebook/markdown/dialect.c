/* Rewrites what GitHub and its like add to Markdown into what md4c knows, before it is parsed. Lines keep
 * their numbers: a new one ends in CR, which md4c counts as a line end and messages do not. */
#include "kinds/rulebook/markdown/front_matter.h"
#include "kinds/rulebook/markdown/reading.h"
#include "kinds/rulebook/markdown/survey.h"
#include "text/emphasis.h"

#include <string.h>

#define CODE_INDENT 4
#define LONGEST_LABEL 100

typedef struct {
    const PnpMarkdownInput *input;
    PnpSurvey survey;
    PnpClosers closers;
    const char *comment_end; /* the next "-->", or the end of the text */
    GHashTable *footnotes;   /* from a label to its number */
    GString *out;
    const char *line_start;
    int line;
    int rows; /* lines in a row that have bars, up to this one */
    gboolean in_footnote;
} Rewriter;

static PnpPlace get_place(const Rewriter *rewriter)
{
    return pnp_markdown_place(rewriter->input, rewriter->line, 1);
}

static gboolean is_code(const Rewriter *rewriter, const char *at)
{
    return pnp_survey_role(&rewriter->survey, at) == PNP_BYTE_CODE;
}

static gsize measure_line(const char *line)
{
    return strcspn(line, "\n");
}

/* Returns: (nullable): the label of "[^label]". */
static char *read_footnote_label(const char *at)
{
    if (at[0] != '[' || at[1] != '^')
        return NULL;

    gsize length = 0;
    while (length < LONGEST_LABEL && strchr("[] \n", at[2 + length]) == NULL)
        length++;
    return length > 0 && at[2 + length] == ']' ? g_strndup(at + 2, length) : NULL;
}

/* Returns: (nullable): the label of the footnote whose text starts on @line. */
static char *read_footnote_start(const Rewriter *rewriter, const char *line)
{
    g_autofree char *label = is_code(rewriter, line) ? NULL : read_footnote_label(line);
    return label != NULL && line[strlen(label) + strlen("[^]")] == ':' ? g_steal_pointer(&label) : NULL;
}

/* A footnote is printed where it is written, so they are numbered in that order. */
static void number_footnotes(Rewriter *rewriter)
{
    for (const char *line = rewriter->survey.text; *line != '\0';
         line += measure_line(line), line += *line == '\n') {
        g_autofree char *label = read_footnote_start(rewriter, line);
        guint number = g_hash_table_size(rewriter->footnotes) + 1;
        if (label != NULL && !g_hash_table_contains(rewriter->footnotes, label))
            g_hash_table_insert(rewriter->footnotes, g_steal_pointer(&label), GUINT_TO_POINTER(number));
    }
}

/* Each function that is named for a construct returns where the text goes on: @at, where there is none. */
static const char *rewrite_footnote_mark(Rewriter *rewriter, const char *at)
{
    g_autofree char *label = read_footnote_label(at);
    guint number = label != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(rewriter->footnotes, label)) : 0;
    if (number == 0)
        return at;

    const char *end = at + strlen(label) + strlen("[^]");
    g_string_append_printf(rewriter->out, "<sup>%u%s</sup>", number, g_str_has_prefix(end, "[^") ? " " : "");
    return end;
}

static const char *rewrite_footnote(Rewriter *rewriter, const char *line)
{
    g_autofree char *label = read_footnote_start(rewriter, line);
    if (label != NULL) {
        rewriter->in_footnote = TRUE;
        g_string_append_c(rewriter->out, '\r');
        return rewrite_footnote_mark(rewriter, line) + 1;
    }

    /* Its further paragraphs are indented, and would be taken for code. */
    rewriter->in_footnote &= g_ascii_isspace(*line);
    if (!rewriter->in_footnote)
        return line;
    return *line == '\t' ? line + 1 : line + MIN(strspn(line, " "), CODE_INDENT);
}

/* In bold, on a line of its own. A translation's punctuation is no markup. */
static void add_alert_heading(const Rewriter *rewriter, const char *alert)
{
    g_autofree char *id = g_strconcat("rulebook.", alert, NULL);
    g_autofree char *heading = g_strstrip(pnp_say(rewriter->input->definition->wording, id));

    g_string_append(rewriter->out, "<b>");
    for (const char *at = g_strdelimit(heading, "\r\n", ' '); *at != '\0'; at++) {
        if (g_ascii_ispunct(*at))
            g_string_append_c(rewriter->out, '\\');
        g_string_append_c(rewriter->out, *at);
    }
    g_string_append(rewriter->out, "</b><br>");
}

static const char *rewrite_alert(Rewriter *rewriter, const char *line)
{
    static const char *const alerts[] = {"note", "tip", "important", "warning", "caution"};
    const char *start = line + strspn(line, " >");
    if (*line != '>' || !g_str_has_prefix(start, "[!") || is_code(rewriter, start))
        return line;

    for (gsize i = 0; i < G_N_ELEMENTS(alerts); i++) {
        gsize length = strlen(alerts[i]);
        if (g_ascii_strncasecmp(start + 2, alerts[i], length) == 0 && start[2 + length] == ']') {
            g_string_append_len(rewriter->out, line, start - line);
            add_alert_heading(rewriter, alerts[i]);
            return start + length + strlen("[!]");
        }
    }
    return line;
}

static gboolean is_table_rule(const Rewriter *rewriter, const char *line)
{
    const char *start = line + strspn(line, " \t>");
    gsize length = measure_line(line);
    return !g_str_has_prefix(start, "- ") && strspn(line, "|-: \t>") == length &&
           memchr(line, '|', length) != NULL && memchr(line, '-', length) != NULL &&
           !is_code(rewriter, start);
}

/* Whether the line before @line is one of a paragraph. */
static gboolean follows_text(const Rewriter *rewriter, const char *line)
{
    const char *text = rewriter->survey.text;
    if (line == text)
        return FALSE;

    const char *start = line - 1;
    while (start > text && start[-1] != '\n')
        start--;
    start += strspn(start, " \t>");
    return strchr("\n#=", *start) == NULL && !g_str_has_prefix(start, "```") &&
           !g_str_has_prefix(start, "---");
}

/* md4c 0.4 wants a blank line before a table, and three dashes under each of its headings. */
static const char *rewrite_table_start(Rewriter *rewriter, const char *line)
{
    gsize length = measure_line(line), indent = strspn(line, " \t>");
    rewriter->rows = memchr(line, '|', length) != NULL ? rewriter->rows + 1 : 0;

    if (rewriter->rows == 1 && line[length] == '\n' && is_table_rule(rewriter, line + length + 1) &&
        strchr("-*+", line[indent]) == NULL && follows_text(rewriter, line))
        g_string_append_printf(rewriter->out, "%.*s\r", (int)indent, line);
    if (rewriter->rows != 2 || !is_table_rule(rewriter, line))
        return line;

    for (gsize i = 0; i < length; i++) {
        if (line[i] == '-')
            g_string_append(rewriter->out, "--");
        g_string_append_c(rewriter->out, line[i]);
    }
    return line + length;
}

/* "[Fire]: burns" defines a link, and so prints nothing. */
static void check_definition(const Rewriter *rewriter, const char *line)
{
    const char *close = line + strcspn(line, "]\n");
    if (*line != '[' || !g_str_has_prefix(close, "]:") ||
        pnp_survey_role(&rewriter->survey, close + 1) != PNP_BYTE_MARKUP)
        return;

    const char *start = close + 2 + strspn(close + 2, " \n");
    g_autofree char *address = g_strndup(start, strcspn(start, " \n"));
    gboolean is_word = strpbrk(address, "/#<:") == NULL && strchr(address, '.') == NULL;
    gboolean ends_sentence = strpbrk(address, "/#<:") == NULL && g_str_has_suffix(address, ".");
    if ((is_word || ends_sentence) && !g_hash_table_contains(rewriter->survey.addresses, address))
        pnp_flaw(get_place(rewriter), "unprinted-line", "to print it, write \\[ for its first bracket",
                 "this line is read as the definition of a link, and is not printed");
}

/* A block of HTML ends the list or the table before it, but a comment may stand between items. */
static void set_html_apart(const Rewriter *rewriter, const char *line)
{
    if (pnp_survey_role(&rewriter->survey, line) == PNP_BYTE_HTML_START && !g_str_has_prefix(line, "<!--"))
        g_string_append_c(rewriter->out, '\r');
}

static const char *rewrite_line_start(Rewriter *rewriter, const char *line)
{
    set_html_apart(rewriter, line);
    const char *at = rewrite_table_start(rewriter, line);
    if (at == line)
        at = rewrite_footnote(rewriter, line);
    if (at == line)
        at = rewrite_alert(rewriter, line);
    if (at == line)
        check_definition(rewriter, line);
    return at;
}

/* Leaves an empty comment on each line, so that the paragraph, list or table round it goes on. */
static const char *leave_out(Rewriter *rewriter, const char *at, const char *end)
{
    const char *rest = end + strspn(end, " \t");
    gboolean ends_block = at == rewriter->line_start && *rest == '\n' && rest[1] != '|';
    g_string_append(rewriter->out, PNP_EMPTY_COMMENT);
    for (; at < end; at++) {
        if (*at == '\n') {
            g_string_append(rewriter->out, "\n" PNP_EMPTY_COMMENT);
            rewriter->line++;
        }
    }

    if (ends_block)
        g_string_append(rewriter->out, "\r ");
    return end;
}

static const char *rewrite_comment(Rewriter *rewriter, const char *at)
{
    if (!g_str_has_prefix(at, "<!--"))
        return at;

    if (rewriter->comment_end < at + 2) {
        const char *found = strstr(at + 2, "-->");
        rewriter->comment_end = found != NULL ? found : rewriter->survey.text + rewriter->survey.length;
    }

    /* One that starts inside a paragraph has to end in it. */
    const char *end = rewriter->comment_end;
    gboolean is_html = pnp_survey_is_html(&rewriter->survey, at);
    if (*end != '\0' && (is_html || end < pnp_closers_find_paragraph_end(&rewriter->closers, at)))
        return leave_out(rewriter, at, end + strlen("-->"));

    if (is_html)
        pnp_flaw(get_place(rewriter), "unread-html", "end it with -->",
                 "this comment has no end, and prints as typed");
    return at;
}

/* Returns: (nullable): what follows the end tag, where the element of @name starts at @at. */
static const char *find_element_end(Rewriter *rewriter, const char *at, const char *name)
{
    if (!pnp_tag_starts(at, "<", name))
        return NULL;

    const char *closer = pnp_closers_find(&rewriter->closers, at, name);
    if (*closer == '\0' || is_code(rewriter, closer))
        return NULL;

    closer += strlen("</") + strlen(name);
    return *closer == '>' ? closer + 1 : NULL;
}

/* Elements whose content is no text of the page. */
static const char *rewrite_foreign(Rewriter *rewriter, const char *at)
{
    static const char *const media[] = {"svg", "math", "video", "audio", "iframe", "object", "canvas"};
    for (gsize i = 0; i < G_N_ELEMENTS(media); i++) {
        const char *end = find_element_end(rewriter, at, media[i]);
        if (end != NULL) {
            pnp_warning(get_place(rewriter), "unprintable-html",
                        "save it as a picture, and show that: ![Caption](picture.svg)",
                        "this <%s> cannot be printed, and is left out", media[i]);
            return leave_out(rewriter, at, end);
        }
    }

    const char *end = find_element_end(rewriter, at, "style");
    if (end != NULL)
        pnp_flaw(get_place(rewriter), "unread-html", "a rulebook's look is set by the keys of its definition",
                 "this style sheet is not applied");
    else
        end = find_element_end(rewriter, at, "script");
    return end != NULL ? leave_out(rewriter, at, end) : at;
}

/* Hides the spaces, line ends and punctuation of a <pre> from md4c. */
static const char *rewrite_preformatted(Rewriter *rewriter, const char *at)
{
    const char *end = find_element_end(rewriter, at, "pre");
    if (end == NULL)
        return at;

    gboolean in_tag = FALSE;
    for (const char *content = at + strcspn(at, ">") + 1; at < end; at++) {
        in_tag = in_tag || (*at == '<' && (g_ascii_isalpha(at[1]) || at[1] == '/'));
        if (*at == '\n')
            g_string_append(rewriter->out, in_tag || at == content ? "\n" : "<br>\n");
        else if (!in_tag && strchr(" \t*_`[]~\\|>-+=.):", *at) != NULL)
            g_string_append_printf(rewriter->out, "&#%d;", *at);
        else
            g_string_append_c(rewriter->out, *at);

        in_tag = in_tag && *at != '>';
        rewriter->line += *at == '\n';
    }
    return end;
}

/* In "2~4 players, 30~60 minutes" and "2*3*4", nothing is struck or slanted. */
static gboolean is_arithmetic(const Rewriter *rewriter, const char *at)
{
    const char *text = rewriter->survey.text;
    gboolean is_range = *at == '~' && at > text && g_ascii_isdigit(at[1]) && strchr(" \n~/", at[-1]) == NULL;
    return (is_range || pnp_star_multiplies(text, at)) && !pnp_survey_is_html(&rewriter->survey, at);
}

/* An address in angle brackets knows no escapes. */
static const char *rewrite_autolink(Rewriter *rewriter, const char *at)
{
    if (*at != '<' || pnp_survey_role(&rewriter->survey, at) != PNP_BYTE_MARKUP)
        return at;

    const char *end = at + 1;
    while (pnp_survey_role(&rewriter->survey, end) == PNP_BYTE_TEXT && *end != '\n')
        end++;
    g_string_append_len(rewriter->out, at, end - at);
    return end;
}

static const char *rewrite_next(Rewriter *rewriter, const char *at)
{
    static const char *(*const constructs[])(Rewriter *, const char *) = {
        rewrite_footnote_mark, rewrite_comment, rewrite_foreign, rewrite_preformatted, rewrite_autolink};

    gboolean is_prose = !is_code(rewriter, at);
    for (gsize i = 0; is_prose && (*at == '<' || *at == '[') && i < G_N_ELEMENTS(constructs); i++) {
        const char *next = constructs[i](rewriter, at);
        if (next != at)
            return next;
    }

    if (is_prose && *at == '\\' && g_ascii_ispunct(at[1]))
        g_string_append_c(rewriter->out, *at++);
    else if (is_prose && is_arithmetic(rewriter, at))
        g_string_append_c(rewriter->out, '\\');
    g_string_append_c(rewriter->out, *at);
    return at + 1;
}

GString *pnp_markdown_rewrite(const PnpMarkdownInput *input)
{
    GString *out = g_string_sized_new(input->source->length);
    const char *at = pnp_front_matter_skip(input->source->text, out, pnp_markdown_place(input, 1, 1));
    g_autoptr(GHashTable) footnotes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Rewriter rewriter = {.input = input,
                         .survey = pnp_survey_take(at),
                         .comment_end = at,
                         .footnotes = footnotes,
                         .out = out,
                         .line = pnp_span_at(input->source, at - input->source->text).line};
    number_footnotes(&rewriter);

    for (; *at != '\0'; rewriter.line++) {
        rewriter.line_start = at;
        at = rewrite_line_start(&rewriter, at);
        while (*at != '\0' && *at != '\n')
            at = rewrite_next(&rewriter, at);
        if (*at == '\n')
            g_string_append_c(out, *at++);
    }

    pnp_survey_clear(&rewriter.survey);
    pnp_closers_clear(&rewriter.closers);
    return out;
}
