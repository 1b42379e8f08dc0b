/* Random texts from a small grammar. In a pattern, " | " parts alternatives, "<1..5>" is a number in that
 * range, and "<name>" is the pattern of a rule. */
#pragma once

#include "support/scratch.h"

/* A list of them ends with an empty one. */
typedef struct {
    const char *name, *pattern;
} TextRule;

/* Often a round one, since edges that meet exactly find the most. */
const char *random_number(GRand *random, double least, double most);
/* Lasts until the end of the test. Angle brackets that hold neither a range nor a rule's name stay. */
const char *random_text(GRand *random, const TextRule *rules, const char *pattern);
