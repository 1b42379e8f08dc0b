/* How the items of an <ol> are numbered. */
#pragma once

#include "text/html.h"

typedef struct {
    int next;
    gboolean reversed;
    char style; /* 'a', 'A', 'i', 'I' or '1'; NUL where none is given */
} PnpNumbering;

/* For an <ol>. @rest is the text after the tag, whose items a reversed list has to count. */
PnpNumbering pnp_numbering_read(const PnpTag *tag, const char *rest);

/* The style that an <ol> or <li> asks for, or NUL where that is none that we have. */
char pnp_numbering_read_style(const PnpTag *tag);

/* Returns FALSE, and leaves @number alone, where @attribute is no whole number. */
gboolean pnp_numbering_read_number(const PnpTag *tag, const char *attribute, int *number);

/* Without a full stop. */
char *pnp_numbering_spell(int number, char style);
