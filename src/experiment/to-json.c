#include "experiment/json.h"

#include "base/json.h"
#include "experiment/fields.h"
#include "result/sources.h"

static json_t *write_object(const CgJsonField *fields, gconstpointer base, GHashTable *sources);

static json_t *write_string(const char *string)
{
    if (!string || g_utf8_validate(string, -1, NULL))
        return json_pack("s?", string);
    g_autofree char *base64 = g_base64_encode((const guchar *)string, strlen(string));
    return json_pack("{ss}", "base64", base64);
}

static json_t *write_list(const CgJsonField *field, const GPtrArray *items, GHashTable *sources)
{
    json_t *list = json_array();
    for (guint i = 0; i < items->len; i++) {
        gconstpointer item = g_ptr_array_index(items, i);
        if (field->form == CG_AS_SOURCES)
            json_array_append_new(list, write_object(field->fields, item, sources));
        else if (field->form == CG_AS_HILLS)
            json_array_append_new(list, json_string(((const CgHill *)item)->name));
        else
            json_array_append_new(list, write_string(item));
    }
    return list;
}

static json_t *write_rules(const CgRules *rules)
{
    CgJsonField fields[CG_N_RULES + 1];
    json_t *object = write_object(cg_rules_json_fields(fields), rules, NULL);
    for (guint i = CG_N_FORMAT_1_RULES; i < CG_N_RULES; i++)
        if (cg_rule_get(rules, cg_rule_at(i)) == 0)
            json_object_del(object, cg_rule_at(i)->key);
    return object;
}

static json_t *write_field(const CgJsonField *field, gconstpointer place, GHashTable *sources)
{
    switch (field->form) {
    case CG_AS_FORMAT:
        return json_integer(CG_EXPERIMENT_FORMAT);
    case CG_AS_FLAG:
        return json_boolean(*(const gboolean *)place);
    case CG_AS_NUMBER:
        return json_integer(*(const guint32 *)place);
    case CG_AS_REAL:
        return json_real(*(const double *)place);
    case CG_AS_CHOICE:
        return json_string(field->names[*(const guint *)place]);
    case CG_AS_TEXT:
    case CG_AS_BYTES:
    case CG_AS_SOURCE:
        if (field->form == CG_AS_SOURCE && sources && *(char *const *)place)
            return json_pack("{ss}", "sha256", cg_sources_add(sources, *(char *const *)place));
        return write_string(*(char *const *)place);
    case CG_AS_STRINGS:
    case CG_AS_HILLS:
        return write_list(field, *(GPtrArray *const *)place, sources);
    case CG_AS_SOURCES:
        return write_list(field, ((const CgSourceList *)place)->items, sources);
    case CG_AS_RULES:
        return write_rules(place);
    case CG_AS_OBJECT:
        break;
    }
    return write_object(field->fields, place, sources);
}

static json_t *write_object(const CgJsonField *fields, gconstpointer base, GHashTable *sources)
{
    json_t *object = json_object();
    for (const CgJsonField *field = fields; field->name; field++)
        json_object_set_new(object, field->name,
                            write_field(field, (const char *)base + field->offset, sources));
    return object;
}

char *cg_experiment_to_json(const CgExperiment *experiment, GHashTable *sources)
{
    g_autoptr(json_t) root = write_object(cg_experiment_fields, experiment, sources);
    return cg_json_print(root, JSON_COMPACT);
}
