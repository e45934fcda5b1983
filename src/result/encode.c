#include "result/codec.h"

#include "base/gzip.h"
#include "redcode/rules-binary.h"
#include "result/fields.h"
#include "result/sources.h"
#include "result/value-codec.h"

typedef struct {
    GByteArray *out;
    const CgResult *result;
    GHashTable *sources;
} Writer;

static void put_struct(Writer *writer, const CgStoredField *fields, gconstpointer base);

static void put_pointers(Writer *writer, const CgStoredField *field, const GPtrArray *items)
{
    cg_put_number(writer->out, items->len);
    for (guint i = 0; i < items->len; i++) {
        const CgOutcomes *outcomes = items->pdata[i];
        if (field->form == CG_STORED_VALUES)
            cg_put_value(writer->out, items->pdata[i]);
        else if (field->form == CG_STORED_POINTERS)
            put_struct(writer, field->fields, items->pdata[i]);
        else
            g_byte_array_append(writer->out, outcomes->bits,
                                (guint)cg_outcomes_size(outcomes->n_cases));
    }
}

static void put_structs(Writer *writer, const CgStoredField *fields, GArray *items)
{
    cg_put_number(writer->out, items->len);
    for (gsize i = 0; i < items->len; i++)
        put_struct(writer, fields, items->data + i * g_array_get_element_size(items));
}

static void put_field(Writer *writer, const CgStoredField *field, gconstpointer place)
{
    GByteArray *out = writer->out;
    gpointer const *pointer = place;
    guint table = G_MAXUINT;
    switch (field->form) {
    case CG_STORED_FLAG:
        cg_put_number(out, *(const gboolean *)place != FALSE);
        break;
    case CG_STORED_NUMBER:
        cg_put_number(out, *(const guint32 *)place);
        break;
    case CG_STORED_COUNT:
        cg_put_number(out, *(const guint64 *)place);
        break;
    case CG_STORED_REAL:
        cg_put_real(out, *(const double *)place);
        break;
    case CG_STORED_BYTES:
    case CG_STORED_TEXT:
    case CG_STORED_ID:
        cg_put_string(out, *pointer);
        break;
    case CG_STORED_SOURCE:
        cg_put_string(out, cg_sources_add(writer->sources, *pointer));
        break;
    case CG_STORED_VALUE:
        cg_put_value(out, *pointer);
        break;
    case CG_STORED_NAMED_VALUES:
        cg_put_named_values(out, *pointer);
        break;
    case CG_STORED_RULES:
        cg_put_rules(out, place);
        break;
    case CG_STORED_TABLE:
        g_ptr_array_find(writer->result->tables, *pointer, &table);
        cg_put_number(out, table);
        break;
    case CG_STORED_STRUCT:
        put_struct(writer, field->fields, place);
        break;
    case CG_STORED_STRUCTS:
        put_structs(writer, field->fields, *pointer);
        break;
    case CG_STORED_POINTER:
        cg_put_number(out, *pointer != NULL);
        if (*pointer)
            put_struct(writer, field->fields, *pointer);
        break;
    case CG_STORED_VALUES:
    case CG_STORED_OUTCOMES:
    case CG_STORED_POINTERS:
        put_pointers(writer, field, *pointer);
        break;
    }
}

static void put_struct(Writer *writer, const CgStoredField *fields, gconstpointer base)
{
    for (const CgStoredField *field = fields; field->name; field++) {
        cg_put_string(writer->out, field->name);
        guint start = writer->out->len;
        put_field(writer, field, (const char *)base + field->offset);
        cg_put_size_before(writer->out, start);
    }
    cg_put_string(writer->out, NULL);
}

static GBytes *encode(const CgStoredField *fields, const CgResult *result, GHashTable *sources)
{
    g_autoptr(GByteArray) out = g_byte_array_new();
    cg_put_number(out, CG_RESULT_MARK);
    cg_put_number(out, CG_RESULT_FORMAT);
    put_struct(&(Writer){out, result, sources}, fields, result);
    return cg_gzip(out->data, out->len);
}

GBytes *cg_result_encode_summary(const CgResult *result)
{
    return encode(cg_summary_fields, result, NULL);
}

GBytes *cg_result_encode(const CgResult *result, GHashTable *sources)
{
    return encode(cg_result_fields, result, sources);
}
