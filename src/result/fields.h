/* The fields of a result and of its parts, by which its stored form is both written and read. */
#pragma once

#include <glib.h>

typedef enum {
    CG_STORED_FLAG,         /* gboolean */
    CG_STORED_NUMBER,       /* 32 bits, up to @most */
    CG_STORED_COUNT,        /* guint64 */
    CG_STORED_REAL,         /* double */
    CG_STORED_BYTES,        /* char * in any encoding */
    CG_STORED_TEXT,         /* char * in UTF-8 */
    CG_STORED_ID,           /* the same, interned */
    CG_STORED_SOURCE,       /* char *, as its hash */
    CG_STORED_VALUE,        /* CgValue * */
    CG_STORED_VALUES,       /* GPtrArray of CgValue */
    CG_STORED_NAMED_VALUES, /* GArray of CgNamedValue */
    CG_STORED_RULES,        /* CgRules */
    CG_STORED_TABLE,        /* one of the result's tables, as its index */
    CG_STORED_OUTCOMES,     /* GPtrArray of CgOutcomes, under the evidence's rules */
    CG_STORED_STRUCT,       /* a struct of @fields */
    CG_STORED_STRUCTS,      /* GArray of such structs */
    CG_STORED_POINTER,      /* NULL, or such a struct from @create */
    CG_STORED_POINTERS,     /* GPtrArray of such structs from @create */
} CgStoredForm;

/* Rows keep their names, forms and order. A new one goes at the end, and is @later. */
typedef struct CgStoredField CgStoredField;
struct CgStoredField {
    const char *name; /* NULL ends a list */
    CgStoredForm form;
    gsize offset;
    guint32 most;
    gboolean required; /* a pointer that cannot be NULL */
    gboolean later;    /* than format 1 */
    const CgStoredField *fields;
    gpointer (*create)(void); /* with the defaults for fields that are missing */
};

/* Both are of a CgResult. */
extern const CgStoredField cg_result_fields[];
extern const CgStoredField cg_summary_fields[];
