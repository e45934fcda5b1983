/* Reads a stored result, and holds it to all that the renderers take for granted. */
#include "result/codec.h"

#include "base/gzip.h"
#include "redcode/rules-binary.h"
#include "result/fields.h"
#include "result/value-codec.h"

typedef struct {
    CgBinaryReader *in;
    CgResult *result;
    GHashTable *sources;
    gboolean by_position; /* format 1 */
} Reader;

static void get_struct(Reader *reader, const CgStoredField *fields, gpointer base);

static gpointer get_string(CgBinaryReader *in, CgStoredForm form)
{
    const char *string = cg_get_string(in);
    if (string && form != CG_STORED_BYTES)
        cg_binary_require(in, g_utf8_validate(string, -1, NULL));
    return form == CG_STORED_ID ? (gpointer)g_intern_string(string) : g_strdup(string);
}

static CgOutcomes *get_outcomes(CgBinaryReader *in, guint32 n_cases)
{
    CgOutcomes *outcomes = cg_outcomes_new(n_cases);
    const guint8 *bits = cg_get_bytes(in, cg_outcomes_size(n_cases));
    if (bits)
        memcpy(outcomes->bits, bits, cg_outcomes_size(n_cases));
    return outcomes;
}

static void get_pointers(Reader *reader, const CgStoredField *field, GPtrArray *items)
{
    CgBinaryReader *in = reader->in;
    for (guint left = cg_get_count(in); left > 0 && !in->failed; left--) {
        if (field->form == CG_STORED_VALUES) {
            g_ptr_array_add(items, cg_get_value(in));
        } else if (field->form == CG_STORED_POINTERS) {
            g_ptr_array_add(items, field->create());
            get_struct(reader, field->fields, items->pdata[items->len - 1]);
        } else {
            g_ptr_array_add(items,
                            get_outcomes(in, cg_case_count(&reader->result->evidence->rules)));
        }
    }
}

static void get_structs(Reader *reader, const CgStoredField *fields, GArray *items)
{
    for (guint left = cg_get_count(reader->in); left > 0 && !reader->in->failed; left--) {
        g_autofree gpointer item = g_malloc0(g_array_get_element_size(items));
        get_struct(reader, fields, item);
        g_array_append_vals(items, item, 1);
    }
}

static void get_field(Reader *reader, const CgStoredField *field, gpointer place)
{
    CgBinaryReader *in = reader->in;
    gpointer *pointer = place;
    guint table = 0;
    switch (field->form) {
    case CG_STORED_FLAG:
    case CG_STORED_NUMBER:
        *(guint32 *)place = (guint32)cg_get_number(in, MAX(field->most, TRUE));
        break;
    case CG_STORED_COUNT:
        *(guint64 *)place = cg_get_number(in, G_MAXINT64);
        break;
    case CG_STORED_REAL:
        *(double *)place = cg_get_real(in);
        break;
    case CG_STORED_BYTES:
    case CG_STORED_TEXT:
    case CG_STORED_ID:
        *pointer = get_string(in, field->form);
        break;
    case CG_STORED_SOURCE:
        *pointer = g_strdup(g_hash_table_lookup(reader->sources, cg_get_text(in)));
        break;
    case CG_STORED_VALUE:
        *pointer = cg_get_value(in);
        break;
    case CG_STORED_NAMED_VALUES:
        cg_get_named_values(in, *pointer);
        break;
    case CG_STORED_RULES:
        *(CgRules *)place = cg_get_rules(in);
        break;
    case CG_STORED_TABLE:
        table = cg_get_word(in);
        if (table < reader->result->tables->len)
            *pointer = reader->result->tables->pdata[table];
        break;
    case CG_STORED_STRUCT:
        get_struct(reader, field->fields, place);
        break;
    case CG_STORED_STRUCTS:
        get_structs(reader, field->fields, *pointer);
        break;
    case CG_STORED_POINTER:
        *pointer = cg_get_number(in, TRUE) ? field->create() : NULL;
        if (*pointer)
            get_struct(reader, field->fields, *pointer);
        break;
    case CG_STORED_VALUES:
    case CG_STORED_OUTCOMES:
    case CG_STORED_POINTERS:
        get_pointers(reader, field, *pointer);
        break;
    }
}

/* Names are sought only further down the table, so that damage cannot set a field twice. */
static void get_named_fields(Reader *reader, const CgStoredField *next, gpointer base)
{
    CgBinaryReader *in = reader->in;
    for (const char *name; (name = cg_get_string(in));) {
        gsize size = cg_get_count(in);
        gsize left = in->left;
        const CgStoredField *field = next;
        while (field->name && !g_str_equal(field->name, name))
            field++;
        if (field->name) {
            get_field(reader, field, (char *)base + field->offset);
            next = field + 1;
        } else {
            cg_get_bytes(in, size);
        }
        cg_binary_require(in, left - in->left == size);
    }
}

static void get_struct(Reader *reader, const CgStoredField *fields, gpointer base)
{
    if (!reader->by_position)
        get_named_fields(reader, fields, base);
    for (const CgStoredField *field = fields; field->name; field++) {
        gpointer place = (char *)base + field->offset;
        if (reader->by_position && !field->later)
            get_field(reader, field, place);
        cg_binary_require(reader->in, !field->required || *(gpointer *)place);
    }
}

static CgResult *decode(const CgStoredField *fields, GBytes *stored, GHashTable *sources)
{
    g_autoptr(GBytes) bytes = cg_gunzip(stored);
    g_autoptr(CgResult) result = cg_result_new(NULL);
    CgBinaryReader in = cg_binary_reader(bytes);
    gboolean marked = cg_get_mark(&in, CG_RESULT_MARK);
    cg_binary_require(&in, !marked || cg_get_word(&in) == CG_RESULT_FORMAT);
    get_struct(&(Reader){&in, result, sources, !marked}, fields, result);
    return cg_binary_require(&in, in.left == 0) ? g_steal_pointer(&result) : NULL;
}

void cg_result_decode_summary(GBytes *stored, CgValue **title, CgValue **finding)
{
    g_autoptr(CgResult) summary = decode(cg_summary_fields, stored, NULL);
    *title = summary ? g_steal_pointer(&summary->title) : NULL;
    *finding = summary ? g_steal_pointer(&summary->finding) : NULL;
}

static gboolean nests_in(const CgTable *table, const CgTable *list)
{
    for (guint row = 0; list && row < cg_table_row_count(table); row++) {
        const CgValue *index = cg_table_cell(table, row, 0);
        if (!cg_value_is_number(index) ||
            !(index->number >= 0 && index->number < cg_table_row_count(list)))
            return FALSE;
    }
    return list != NULL;
}

static gboolean tables_fit(const GPtrArray *tables)
{
    const CgTable *list = NULL;
    for (guint i = 0; i < tables->len; i++) {
        const CgTable *table = g_ptr_array_index(tables, i);
        if (table->cells->len != cg_table_row_count(table) * table->columns->len ||
            (table->shape == CG_JSON_NESTED && !nests_in(table, list)) ||
            (table->shape == CG_JSON_NESTED_MAP &&
             (table->columns->len < 3 || !nests_in(table, list))) ||
            (table->shape == CG_JSON_MAP && table->columns->len < 2))
            return FALSE;
        if (table->shape == CG_JSON_LIST)
            list = table;
    }
    return TRUE;
}

static gboolean evidence_fits(const CgEvidence *evidence)
{
    guint64 n_pairings = (guint64)evidence->versions->len * evidence->opponents->len;
    return evidence->versions->len > 0 &&
           (evidence->tables->len == 0 || evidence->tables->len == n_pairings);
}

CgResult *cg_result_decode(GBytes *stored, GHashTable *sources)
{
    g_autoptr(CgResult) result = decode(cg_result_fields, stored, sources);
    gboolean whole = result && tables_fit(result->tables) &&
                     (!result->evidence || evidence_fits(result->evidence));
    return whole ? g_steal_pointer(&result) : NULL;
}
