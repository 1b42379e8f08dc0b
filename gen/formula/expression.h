/* What templates and conditions compile to. An expression never changes, so any thread can evaluate it. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "formula/scope.h"
#include "formula/value.h"

typedef enum {
    PNP_EXPRESSION_CONSTANT,
    PNP_EXPRESSION_NAME,
    PNP_EXPRESSION_MISTAKE, /* reported when it is reached, so that an unused one does no harm */
    PNP_EXPRESSION_JOIN,    /* of texts */
    PNP_EXPRESSION_ALL,
    PNP_EXPRESSION_ANY,
    PNP_EXPRESSION_COMPARE, /* of two operands */
    PNP_EXPRESSION_MATCH,   /* the first operand against the pattern that the second gives */
    PNP_EXPRESSION_FORMULA, /* the text of its operand, unless there is a column with all of it for a name */
    /* These stand only inside a formula. */
    PNP_EXPRESSION_CALL,
    PNP_EXPRESSION_RELATION, /* a comparison by a spreadsheet's rules */
    PNP_EXPRESSION_CHAIN,    /* a number, then steps; flat, so that a long sum is not deep */
    PNP_EXPRESSION_STEP,     /* a sign of arithmetic, and the operand after it */
} PnpExpressionKind;

/* Outside a formula, the last four hold only between numbers. */
typedef enum { PNP_EQUAL, PNP_UNEQUAL, PNP_LESS, PNP_AT_MOST, PNP_GREATER, PNP_AT_LEAST } PnpComparison;

typedef struct {
    const char *typed;
    const char *folded;
    const char *original; /* "name@", under which a scope may hold a column in its own language */
} PnpName;

typedef struct {
    const char *code, *hint, *message;
} PnpMistake;

typedef struct PnpFunction PnpFunction;

typedef struct PnpExpression PnpExpression;
struct PnpExpression {
    PnpExpressionKind kind;
    PnpSpan span;
    union {
        PnpValue constant;
        PnpName name;
        PnpMistake mistake;
        PnpComparison comparison;
        const PnpFunction *function;
        char sign;
    };
    int count;
    const PnpExpression **operands;
};

/* All live in @arena, and borrow their texts, except that a name is copied. */
const PnpExpression *pnp_expression_constant(PnpArena *arena, PnpValue value);
const PnpExpression *pnp_expression_name(PnpArena *arena, PnpSpan span, const char *name, gsize length);
const PnpExpression *pnp_expression_mistake(PnpArena *arena, PnpSpan span, PnpMistake mistake);
const PnpExpression *pnp_expression_compare(PnpArena *arena, const PnpExpression *left,
                                            PnpComparison comparison, const PnpExpression *right);
const PnpExpression *pnp_expression_formula(PnpArena *arena, PnpSpan span, const char *typed, gsize length,
                                            const PnpExpression *root);
/* With room for @capacity operands. */
PnpExpression *pnp_expression_new(PnpArena *arena, PnpSpan span, PnpExpressionKind kind, int capacity);
void pnp_expression_append(PnpExpression *expression, const PnpExpression *operand);

gboolean pnp_comparison_holds(double a, PnpComparison comparison, double b);

/* Adds the folded names that it may read, borrowed, to the set @names. All of a formula, from its =, is one.
 */
void pnp_expression_list_names(const PnpExpression *expression, GHashTable *names);

/* Why a condition may not have come out as its author meant; the gravest is last. */
typedef enum {
    PNP_DOUBT_NONE,
    PNP_DOUBT_NO_NUMBER,
    PNP_DOUBT_GARBLED,
    PNP_DOUBT_OTHER_MEANING, /* of a number would turn the outcome */
    PNP_DOUBT_GUESSED,       /* a comparison holds only by our guess at an ambiguous number */
} PnpDoubtKind;

typedef struct {
    PnpDoubtKind kind;
    const char *text; /* the value or the pattern in question */
    PnpSpan span;
} PnpDoubt;

typedef struct {
    PnpArena *arena; /* holds the texts that are made */
    const PnpScope *scope;
    gboolean translated; /* a column may be in another language than its own */
    gboolean original;   /* names take it in its own, not in the one that is printed */
    PnpDiags *diags;
    const PnpSubject *subject;
    PnpDoubt *doubt; /* keeps the gravest; may be NULL */
} PnpEvaluation;

/* Reports its mistakes and the names that the scope lacks, in every branch, and works nothing out. */
gboolean pnp_expression_check(const PnpExpression *expression, const PnpEvaluation *evaluation);

/* Every operand is evaluated, or in a formula at least checked, so that each mistake is reported in one run.
 * What a name gives is never looked at for placeholders, so a cell stays text. */
PnpValue pnp_expression_evaluate(const PnpExpression *expression, const PnpEvaluation *evaluation);
