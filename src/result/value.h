/* A typed value in a result: a number, a user's text, or a sentence that is translated only when it
 * is rendered. Values never change and are reference counted. Every function in result/ that takes
 * a non-const value takes its reference too. NULL stands for "no value". */
#pragma once

#include <glib.h>

typedef enum {
    CG_VALUE_INTEGER,
    CG_VALUE_REAL,
    CG_VALUE_SIGNED, /* a real that is shown with its sign */
    CG_VALUE_SHARE,  /* a real from 0 to 1 that is shown as a percentage */
    CG_VALUE_BOOLEAN,
    CG_VALUE_TEXT, /* the user's own: never translated, never read as markup */
    CG_VALUE_KEYWORD,
    CG_VALUE_PHRASE,
} CgValueKind;

typedef struct CgValue CgValue;

typedef struct {
    char *name;
    CgValue *value;
} CgNamedValue;

struct CgValue {
    CgValueKind kind;
    double number;     /* also the count that chooses a plural form */
    guint digits;      /* after the decimal point, when shown to people */
    char *text;        /* a text, or a keyword's stable id */
    char *message;     /* untranslated, for a keyword or a phrase */
    char *plural;      /* untranslated; NULL if the phrase has one form */
    GArray *arguments; /* CgNamedValue, for a phrase */
};

CgValue *cg_integer(gint64 number);
CgValue *cg_real(double number, guint digits);
CgValue *cg_signed(double number, guint digits);
CgValue *cg_share(double share, guint digits);
CgValue *cg_boolean(gboolean truth);
CgValue *cg_text(const char *text);

/* Programs see @id, and people the translation of @message. */
CgValue *cg_keyword(const char *id, const char *message);

/* cg_phrase("{name} scores {score}.", "name", cg_text(name), "score", cg_real(score, 1)).
 * xgettext finds the messages of cg_phrase(), cg_plural() and cg_keyword() without N_(). */
#define cg_phrase(...) cg_value_new_phrase(__VA_ARGS__, NULL)

/* cg_plural("{n} round", "{n} rounds", n, …): the count is the argument "n". */
#define cg_plural(...) cg_value_new_plural(__VA_ARGS__, NULL)

CgValue *cg_value_new_phrase(const char *message, ...) G_GNUC_NULL_TERMINATED;
CgValue *cg_value_new_plural(const char *message, const char *plural, guint64 n,
                             ...) G_GNUC_NULL_TERMINATED;

/* One sentence after the other. */
CgValue *cg_sentences(CgValue *first, CgValue *second);

/* Both accept NULL. */
CgValue *cg_value_ref(const CgValue *value);
void cg_value_unref(CgValue *value);

gboolean cg_value_is_number(const CgValue *value);

/* Plain, printable text in the user's language and number format; "" for NULL. The caller frees
 * it. */
char *cg_value_render(const CgValue *value);

/* The same in English with plain numbers, whatever the locale: for JSON and CSV. */
char *cg_value_render_neutral(const CgValue *value);

/* An empty array of CgNamedValue that owns its elements, and the way to add to it. */
GArray *cg_named_values_new(void);
void cg_named_values_add(GArray *values, const char *name, CgValue *value);
const CgValue *cg_named_values_find(const GArray *values, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CgValue, cg_value_unref)
