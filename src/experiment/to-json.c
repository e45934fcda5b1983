#include "experiment/json.h"

#include "experiment/fields.h"
#include "result/sources.h"

#include <json-glib/json-glib.h>

static void write_object(JsonBuilder *out, const CgJsonField *fields, gconstpointer base,
                         GHashTable *sources);

static void write_tagged(JsonBuilder *out, const char *tag, const char *text)
{
    json_builder_begin_object(out);
    json_builder_set_member_name(out, tag);
    json_builder_add_string_value(out, text);
    json_builder_end_object(out);
}

/* json-glib 1.6 does not escape U+001F, so a string with one is treated like one that is not
 * UTF-8. */
static void write_string(JsonBuilder *out, const char *string)
{
    if (!string) {
        json_builder_add_null_value(out);
    } else if (g_utf8_validate(string, -1, NULL) && !strchr(string, 0x1f)) {
        json_builder_add_string_value(out, string);
    } else {
        g_autofree char *base64 = g_base64_encode((const guchar *)string, strlen(string));
        write_tagged(out, "base64", base64);
    }
}

/* json-glib 1.6 would write 1e-08 as "1e-08.0", so a real with an exponent goes in a string. */
static void write_real(JsonBuilder *out, double real)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (strchr(g_ascii_dtostr(digits, sizeof digits, real), 'e'))
        json_builder_add_string_value(out, digits);
    else
        json_builder_add_double_value(out, real);
}

static void write_list(JsonBuilder *out, const CgJsonField *field, const GPtrArray *items,
                       GHashTable *sources)
{
    json_builder_begin_array(out);
    for (guint i = 0; i < items->len; i++) {
        gconstpointer item = g_ptr_array_index(items, i);
        if (field->form == CG_AS_SOURCES)
            write_object(out, field->fields, item, sources);
        else
            write_string(out, field->form == CG_AS_HILLS ? ((const CgHill *)item)->name : item);
    }
    json_builder_end_array(out);
}

static void write_field(JsonBuilder *out, const CgJsonField *field, gconstpointer place,
                        GHashTable *sources)
{
    switch (field->form) {
    case CG_AS_FORMAT:
        json_builder_add_int_value(out, CG_EXPERIMENT_FORMAT);
        break;
    case CG_AS_FLAG:
        json_builder_add_boolean_value(out, *(const gboolean *)place);
        break;
    case CG_AS_NUMBER:
        json_builder_add_int_value(out, *(const guint32 *)place);
        break;
    case CG_AS_REAL:
        write_real(out, *(const double *)place);
        break;
    case CG_AS_CHOICE:
        write_string(out, field->names[*(const guint *)place]);
        break;
    case CG_AS_TEXT:
    case CG_AS_BYTES:
    case CG_AS_SOURCE:
        if (field->form == CG_AS_SOURCE && sources && *(char *const *)place)
            write_tagged(out, "sha256", cg_sources_add(sources, *(char *const *)place));
        else
            write_string(out, *(char *const *)place);
        break;
    case CG_AS_STRINGS:
    case CG_AS_HILLS:
        write_list(out, field, *(GPtrArray *const *)place, sources);
        break;
    case CG_AS_SOURCES:
        write_list(out, field, ((const CgSourceList *)place)->items, sources);
        break;
    case CG_AS_OBJECT:
        write_object(out, field->fields, place, sources);
        break;
    }
}

static void write_object(JsonBuilder *out, const CgJsonField *fields, gconstpointer base,
                         GHashTable *sources)
{
    json_builder_begin_object(out);
    for (const CgJsonField *field = fields; field->name; field++) {
        json_builder_set_member_name(out, field->name);
        write_field(out, field, (const char *)base + field->offset, sources);
    }
    json_builder_end_object(out);
}

char *cg_experiment_to_json(const CgExperiment *experiment, GHashTable *sources)
{
    g_autoptr(JsonBuilder) out = json_builder_new();
    write_object(out, cg_experiment_fields, experiment, sources);
    g_autoptr(JsonNode) root = json_builder_get_root(out);
    return json_to_string(root, FALSE);
}
