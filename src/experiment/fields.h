/* The fields of an experiment and of its parts, by which its JSON is both written and read. */
#pragma once

#include "redcode/rule-fields.h"

#define CG_EXPERIMENT_FORMAT 1

typedef enum {
    CG_AS_FORMAT,  /* no field: always CG_EXPERIMENT_FORMAT */
    CG_AS_FLAG,    /* gboolean */
    CG_AS_NUMBER,  /* guint32, up to @most */
    CG_AS_REAL,    /* double, from 0 to @most */
    CG_AS_CHOICE,  /* an enumeration, by its @names */
    CG_AS_TEXT,    /* char * in UTF-8, or NULL */
    CG_AS_BYTES,   /* char * in any encoding, or NULL */
    CG_AS_SOURCE,  /* text that a hash may stand for */
    CG_AS_STRINGS, /* GPtrArray of char * in any encoding */
    CG_AS_HILLS,   /* GPtrArray of const CgHill */
    CG_AS_RULES,   /* CgRules */
    CG_AS_OBJECT,  /* a struct of @fields */
    CG_AS_SOURCES, /* a whole CgSourceList's sources, each of @fields */
} CgFieldForm;

typedef struct CgJsonField CgJsonField;
struct CgJsonField {
    const char *name; /* NULL ends a list */
    CgFieldForm form;
    gsize offset;
    gboolean required; /* a field that a later version adds is not, so that old records load */
    guint32 most;
    const char *const *names;
    const CgJsonField *fields;
};

extern const CgJsonField cg_experiment_fields[];

/* Fills @fields with those of CgRules, and returns it. */
const CgJsonField *cg_rules_json_fields(CgJsonField fields[CG_N_RULES + 1]);
