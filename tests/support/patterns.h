/* Regular expressions on what was read back. Results last until the end of the test. */
#pragma once

/* The pieces between the matches, with each match's groups among them. Ends with NULL. */
const char *const *split(const char *text, const char *pattern);
/* ^ and $ match at each line. */
const char *replace(const char *text, const char *pattern, const char *replacement);
/* Each run of white space, no-break spaces too, as one space. */
const char *one_line(const char *text);
