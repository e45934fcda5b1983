#include "report/report.h"

#include "base/json.h"

#include <math.h>

static json_t *value_node(const CgValue *value)
{
    if (!value || !isfinite(value->number))
        return json_null();
    if (value->kind == CG_VALUE_INTEGER && fabs(value->number) < 0x1p63)
        return json_integer((json_int_t)value->number);
    if (cg_value_is_number(value))
        return json_real(value->number);
    if (value->kind == CG_VALUE_BOOLEAN)
        return json_boolean(value->number != 0);
    if (value->kind != CG_VALUE_PHRASE)
        return json_string(value->text);
    g_autofree char *text = cg_value_render_neutral(value);
    return json_string(text);
}

/* Sentences that share an id, such as one warning for each warrior, follow one another. */
static json_t *sentences_object(const GArray *sentences)
{
    json_t *object = json_object();
    for (guint i = 0; i < sentences->len; i++) {
        const CgNamedValue *sentence = &g_array_index(sentences, CgNamedValue, i);
        const char *earlier = json_string_value(json_object_get(object, sentence->name));
        g_autofree char *text = cg_value_render_neutral(sentence->value);
        json_object_set_new(object, sentence->name,
                            earlier ? json_sprintf("%s %s", earlier, text) : json_string(text));
    }
    return object;
}

static json_t *row_object(const CgTable *table, guint row, guint first_column)
{
    json_t *object = json_object();
    for (guint column = first_column; column < table->columns->len; column++)
        json_object_set_new(object, cg_table_column(table, column)->name,
                            value_node(cg_table_cell(table, row, column)));
    return object;
}

static json_t *list_array(const CgTable *table)
{
    json_t *list = json_array();
    for (guint row = 0; row < cg_table_row_count(table); row++)
        json_array_append_new(list, row_object(table, row, 0));
    return list;
}

static void nest_table(json_t *parents, const CgTable *table)
{
    gsize n_parents = json_array_size(parents);
    for (guint i = 0; i < n_parents; i++)
        json_object_set_new(json_array_get(parents, i), table->id, json_array());
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        const CgValue *index = cg_table_cell(table, row, 0);
        g_return_if_fail(cg_value_is_number(index) && index->number < n_parents);
        json_t *parent = json_array_get(parents, (guint)index->number);
        json_array_append_new(json_object_get(parent, table->id), row_object(table, row, 1));
    }
}

static void add_to_map(json_t *map, const CgTable *table, guint row, guint key_column)
{
    const CgValue *key = cg_table_cell(table, row, key_column);
    g_autofree char *name = key && key->text ? g_strdup(key->text) : cg_value_render_neutral(key);
    json_object_set_new(map, name, value_node(cg_table_cell(table, row, key_column + 1)));
}

static json_t *map_object(const CgTable *table)
{
    json_t *map = json_object();
    for (guint row = 0; row < cg_table_row_count(table); row++)
        add_to_map(map, table, row, 0);
    return map;
}

static void nest_map(json_t *parents, const CgTable *table)
{
    const char *key = cg_table_column(table, 1)->name;
    for (gsize i = 0; i < json_array_size(parents); i++)
        json_object_set_new(json_array_get(parents, i), key, json_object());
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        json_t *parent = json_array_get(parents, (guint)cg_table_cell(table, row, 0)->number);
        add_to_map(json_object_get(parent, key), table, row, 1);
    }
}

static void add_shaped_tables(json_t *root, const GPtrArray *tables)
{
    json_t *last_list = NULL;
    for (guint i = 0; i < tables->len; i++) {
        const CgTable *table = g_ptr_array_index(tables, i);
        if (table->shape == CG_JSON_LIST) {
            last_list = list_array(table);
            json_object_set_new(root, table->id, last_list);
        } else if (table->shape == CG_JSON_NESTED) {
            g_return_if_fail(last_list);
            nest_table(last_list, table);
        } else if (table->shape == CG_JSON_NESTED_MAP) {
            g_return_if_fail(last_list);
            nest_map(last_list, table);
        } else if (table->shape == CG_JSON_MAP) {
            json_object_set_new(root, table->id, map_object(table));
        }
    }
}

static json_t *table_object(const CgTable *table)
{
    json_t *columns = json_array();
    for (guint column = 0; column < table->columns->len; column++)
        json_array_append_new(columns, json_string(cg_table_column(table, column)->name));
    json_t *rows = json_array();
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        json_t *cells = json_array();
        for (guint column = 0; column < table->columns->len; column++)
            json_array_append_new(cells, value_node(cg_table_cell(table, row, column)));
        json_array_append_new(rows, cells);
    }
    return json_pack("{ss so so}", "id", table->id, "columns", columns, "rows", rows);
}

static json_t *result_object(const CgResult *result)
{
    /* A command holds file names, which need not be UTF-8. */
    g_autoptr(CgValue) command = result->command ? cg_text(result->command) : NULL;
    g_autoptr(CgValue) hypothesis = result->hypothesis ? cg_text(result->hypothesis) : NULL;
    json_t *root = json_object();
    json_object_set_new(root, "kind", json_string(result->kind));
    json_object_set_new(root, "seed", json_integer(result->seed));
    json_object_set_new(root, "rounds", json_integer((json_int_t)result->rounds));
    json_object_set_new(root, "exact", json_boolean(result->exact));
    json_object_set_new(root, "finished", json_boolean(result->state == CG_RESULT_FINISHED));
    json_object_set_new(root, "command", value_node(command));
    json_object_set_new(root, "title", value_node(result->title));
    json_object_set_new(root, "hypothesis", value_node(hypothesis));
    json_object_set_new(root, "finding", value_node(result->finding));
    json_object_set_new(root, "notes", sentences_object(result->notes));
    json_object_set_new(root, "warnings", sentences_object(result->warnings));
    json_object_set_new(root, "method", sentences_object(result->method));
    for (guint i = 0; i < result->figures->len; i++) {
        const CgNamedValue *figure = &g_array_index(result->figures, CgNamedValue, i);
        json_object_set_new(root, figure->name, value_node(figure->value));
    }
    add_shaped_tables(root, result->tables);
    json_t *tables = json_array();
    for (guint i = 0; i < result->tables->len; i++)
        json_array_append_new(tables, table_object(g_ptr_array_index(result->tables, i)));
    json_object_set_new(root, "tables", tables);
    return root;
}

/* Copies the string that begins at @json, and returns its last quote. Jansson lets DEL and the C1
 * controls through, which can steer a terminal, and escapes the others in capitals. */
static const char *append_string(GString *out, const char *json)
{
    g_string_append_c(out, '"');
    for (json++; *json != '"'; json = g_utf8_next_char(json)) {
        gunichar c = g_utf8_get_char(json);
        if (c == '\\' && json[1] == 'u') {
            c = (gunichar)(16 * g_ascii_xdigit_value(json[4]) + g_ascii_xdigit_value(json[5]));
            json += 5;
        }
        if (c == '\\')
            g_string_append_len(out, json++, 2);
        else if (g_unichar_iscntrl(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, '"');
    return json;
}

/* Scripts may search the text, so it keeps a layout that Jansson has no flags for. */
static char *print_object(const json_t *object)
{
    g_autofree char *json = cg_json_print(object, JSON_INDENT(2));
    GString *out = g_string_new(NULL);
    for (const char *p = json; *p; p++) {
        if (*p == '"')
            p = append_string(out, p);
        else if (*p == ':')
            g_string_append(out, " :");
        else if (*p == 'e' && p[1] == '-' && !g_ascii_isdigit(p[3]))
            g_string_append_printf(out, "e%c0", *++p);
        else if (*p == 'e' && g_ascii_isdigit(p[1]))
            g_string_append(out, "e+");
        else if (*p == '{' && p[1] == '}')
            g_string_append(out, "{  ");
        else
            g_string_append_c(out, *p);
    }
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}

char *cg_report_json(const CgResult *result)
{
    g_autoptr(json_t) object = result_object(result);
    return print_object(object);
}

char *cg_report_table_json(const CgTable *table)
{
    g_autoptr(json_t) object = json_object();
    json_object_set_new(object, table->id, list_array(table));
    return print_object(object);
}
