#include "report/report.h"

#include <json-glib/json-glib.h>
#include <math.h>

/* json-glib 1.6 adds ".0" to every real that has no point, which makes "1e+20" invalid. A real
 * that prints so gets its neighbour, one unit in the last place away. */
static double writable_real(double number)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_dtostr(digits, sizeof digits, number);
    return strchr(digits, 'e') && !strchr(digits, '.') ? nextafter(number, 0) : number;
}

static JsonNode *value_node(const CgValue *value)
{
    JsonNode *node = json_node_alloc();
    if (!value || !isfinite(value->number))
        return json_node_init_null(node);
    if (value->kind == CG_VALUE_INTEGER && fabs(value->number) < 0x1p63)
        return json_node_init_int(node, (gint64)value->number);
    if (cg_value_is_number(value))
        return json_node_init_double(node, writable_real(value->number));
    if (value->kind == CG_VALUE_BOOLEAN)
        return json_node_init_boolean(node, value->number != 0);
    if (value->kind != CG_VALUE_PHRASE)
        return json_node_init_string(node, value->text);
    g_autofree char *text = cg_value_render_neutral(value);
    return json_node_init_string(node, text);
}

/* Sentences that share an id, such as one warning for each warrior, follow one another. */
static JsonObject *sentences_object(const GArray *sentences)
{
    JsonObject *object = json_object_new();
    for (guint i = 0; i < sentences->len; i++) {
        const CgNamedValue *sentence = &g_array_index(sentences, CgNamedValue, i);
        const char *earlier =
            json_object_get_string_member_with_default(object, sentence->name, "");
        g_autofree char *text = cg_value_render_neutral(sentence->value);
        g_autofree char *joined = g_strconcat(earlier, *earlier ? " " : "", text, NULL);
        json_object_set_string_member(object, sentence->name, joined);
    }
    return object;
}

static JsonObject *row_object(const CgTable *table, guint row, guint first_column)
{
    JsonObject *object = json_object_new();
    for (guint column = first_column; column < table->columns->len; column++)
        json_object_set_member(object, cg_table_column(table, column)->name,
                               value_node(cg_table_cell(table, row, column)));
    return object;
}

static JsonArray *list_array(const CgTable *table)
{
    JsonArray *list = json_array_new();
    for (guint row = 0; row < cg_table_row_count(table); row++)
        json_array_add_object_element(list, row_object(table, row, 0));
    return list;
}

static void nest_table(JsonArray *parents, const CgTable *table)
{
    guint n_parents = json_array_get_length(parents);
    for (guint i = 0; i < n_parents; i++)
        json_object_set_array_member(json_array_get_object_element(parents, i), table->id,
                                     json_array_new());
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        const CgValue *index = cg_table_cell(table, row, 0);
        g_return_if_fail(cg_value_is_number(index) && index->number < n_parents);
        JsonObject *parent = json_array_get_object_element(parents, (guint)index->number);
        json_array_add_object_element(json_object_get_array_member(parent, table->id),
                                      row_object(table, row, 1));
    }
}

static JsonObject *map_object(const CgTable *table)
{
    JsonObject *map = json_object_new();
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        const CgValue *key = cg_table_cell(table, row, 0);
        g_autofree char *name =
            key && key->text ? g_strdup(key->text) : cg_value_render_neutral(key);
        json_object_set_member(map, name, value_node(cg_table_cell(table, row, 1)));
    }
    return map;
}

static void add_shaped_tables(JsonObject *root, const GPtrArray *tables)
{
    JsonArray *last_list = NULL;
    for (guint i = 0; i < tables->len; i++) {
        const CgTable *table = g_ptr_array_index(tables, i);
        if (table->shape == CG_JSON_LIST) {
            last_list = list_array(table);
            json_object_set_array_member(root, table->id, last_list);
        } else if (table->shape == CG_JSON_NESTED) {
            g_return_if_fail(last_list);
            nest_table(last_list, table);
        } else if (table->shape == CG_JSON_MAP) {
            json_object_set_object_member(root, table->id, map_object(table));
        }
    }
}

static JsonObject *table_object(const CgTable *table)
{
    JsonArray *columns = json_array_new();
    for (guint column = 0; column < table->columns->len; column++)
        json_array_add_string_element(columns, cg_table_column(table, column)->name);
    JsonArray *rows = json_array_new();
    for (guint row = 0; row < cg_table_row_count(table); row++) {
        JsonArray *cells = json_array_new();
        for (guint column = 0; column < table->columns->len; column++)
            json_array_add_element(cells, value_node(cg_table_cell(table, row, column)));
        json_array_add_array_element(rows, cells);
    }
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "id", table->id);
    json_object_set_array_member(object, "columns", columns);
    json_object_set_array_member(object, "rows", rows);
    return object;
}

static JsonObject *result_object(const CgResult *result)
{
    /* A command holds file names, which need not be UTF-8. */
    g_autoptr(CgValue) command = result->command ? cg_text(result->command) : NULL;
    g_autoptr(CgValue) hypothesis = result->hypothesis ? cg_text(result->hypothesis) : NULL;
    JsonObject *root = json_object_new();
    json_object_set_string_member(root, "kind", result->kind);
    json_object_set_int_member(root, "seed", result->seed);
    json_object_set_int_member(root, "rounds", (gint64)result->rounds);
    json_object_set_boolean_member(root, "exact", result->exact);
    json_object_set_boolean_member(root, "finished", result->state == CG_RESULT_FINISHED);
    json_object_set_member(root, "command", value_node(command));
    json_object_set_member(root, "title", value_node(result->title));
    json_object_set_member(root, "hypothesis", value_node(hypothesis));
    json_object_set_member(root, "finding", value_node(result->finding));
    json_object_set_object_member(root, "notes", sentences_object(result->notes));
    json_object_set_object_member(root, "warnings", sentences_object(result->warnings));
    json_object_set_object_member(root, "method", sentences_object(result->method));
    for (guint i = 0; i < result->figures->len; i++) {
        const CgNamedValue *figure = &g_array_index(result->figures, CgNamedValue, i);
        json_object_set_member(root, figure->name, value_node(figure->value));
    }
    add_shaped_tables(root, result->tables);
    JsonArray *tables = json_array_new();
    for (guint i = 0; i < result->tables->len; i++)
        json_array_add_object_element(tables, table_object(g_ptr_array_index(result->tables, i)));
    json_object_set_array_member(root, "tables", tables);
    return root;
}

/* json-glib lets U+001F and the C1 controls through: the first is invalid JSON, and the others can
 * steer a terminal. They occur only inside strings. */
static GString *escape_controls(const char *json)
{
    GString *out = g_string_new(NULL);
    for (const char *p = json; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (g_unichar_iscntrl(c) && c != '\n')
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    return out;
}

static char *print_object(JsonObject *object)
{
    g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
    g_autofree char *json = json_to_string(root, TRUE);
    return g_string_free(g_string_append_c(escape_controls(json), '\n'), FALSE);
}

char *cg_report_json(const CgResult *result)
{
    g_autoptr(JsonObject) object = result_object(result);
    return print_object(object);
}

char *cg_report_table_json(const CgTable *table)
{
    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_array_member(object, table->id, list_array(table));
    return print_object(object);
}
