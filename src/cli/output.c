#include "cli/output.h"

#include "base/error.h"
#include "chart/export.h"
#include "cli/commands.h"
#include "report/report.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define TEXT_WIDTH 100

void cg_output_add_options(CgOutput *output, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &output->json, N_("Print the result as JSON"), NULL},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &output->csv, N_("Print the main table as CSV"), NULL},
        {"verbose", 'v', 0, G_OPTION_ARG_NONE, &output->verbose,
         N_("Print the method and every table"), NULL},
        {"chart", 0, 0, G_OPTION_ARG_FILENAME, &output->chart,
         N_("Draw the main chart as SVG, PNG or PDF"), N_("FILE")},
        {"report", 0, 0, G_OPTION_ARG_FILENAME, &output->report,
         N_("Write the whole result as one HTML or Markdown file"), N_("FILE")},
        {"select", 0, 0, G_OPTION_ARG_STRING, &output->selected,
         N_("The table for --csv, or the chart for --chart, instead of the main one"), N_("ID")},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

void cg_output_clear(CgOutput *output)
{
    g_free(output->selected);
    g_free(output->chart);
    g_free(output->report);
}

gboolean cg_check_destination(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return cg_fail(error, CG_ERROR_FAILED, _("%s: there is no folder “%s” to write to"), path,
                       folder);
    if (access(folder, W_OK) != 0)
        return cg_fail(error, CG_ERROR_FAILED, _("%s: the folder “%s” cannot be written to"), path,
                       folder);
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return cg_fail(error, CG_ERROR_FAILED, _("%s: this is a folder, not a file"), path);
    return TRUE;
}

gboolean cg_output_check(const CgOutput *output, GError **error)
{
    if (output->json && output->csv)
        return cg_fail(error, CG_ERROR_USAGE, _("Give either --json or --csv, not both"));
    CgPictureFormat picture;
    if (output->chart && !(cg_picture_format_for_path(output->chart, &picture, error) &&
                           cg_check_destination(output->chart, error)))
        return FALSE;
    CgReportFormat report;
    return !output->report || (cg_report_format_for_path(output->report, &report, error) &&
                               cg_check_destination(output->report, error));
}

static const char *table_id(gconstpointer table)
{
    return ((const CgTable *)table)->id;
}

static const char *chart_id(gconstpointer chart)
{
    return ((const CgChart *)chart)->id;
}

static gconstpointer select_item(const GPtrArray *items, const char *(*id_of)(gconstpointer),
                                 const char *wanted, GError **error)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++) {
        gconstpointer item = g_ptr_array_index(items, i);
        if (!wanted || g_str_equal(wanted, id_of(item)))
            return item;
        g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "", id_of(item));
    }
    if (items->len == 0)
        cg_fail(error, CG_ERROR_FAILED, _("This result has nothing to draw or list"));
    else
        cg_fail(error, CG_ERROR_USAGE, _("This result has no “%s”. Select one of: %s"), wanted,
                ids->str);
    return NULL;
}

static guint terminal_width(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0)
        return TEXT_WIDTH;
    return MIN(size.ws_col, TEXT_WIDTH);
}

static char *render(const CgOutput *output, const CgResult *result, GError **error)
{
    if (output->json)
        return cg_report_json(result);
    if (!output->csv)
        return cg_report_text(result, terminal_width(), output->verbose);

    /* CSV has no place for these, and they must not get lost. */
    for (guint i = 0; i < result->warnings->len; i++) {
        g_autofree char *warning =
            cg_value_render(g_array_index(result->warnings, CgNamedValue, i).value);
        fprintf(stderr, "%s\n", warning);
    }
    fprintf(stderr, _("Seed %u\n"), result->seed);
    const CgTable *table = select_item(result->tables, table_id, output->selected, error);
    return table ? cg_report_csv(table) : NULL;
}

gboolean cg_output_gather(GError **error, GError **fault)
{
    if (!*fault)
        return TRUE;
    if (error && *error) {
        g_prefix_error(fault, "%s\n", (*error)->message);
        g_clear_error(error);
    }
    g_propagate_error(error, g_steal_pointer(fault));
    return FALSE;
}

gboolean cg_output_write(const CgOutput *output, const CgResult *result, GError **error)
{
    GError *fault = NULL;
    g_autofree char *text = render(output, result, &fault);
    if (text)
        cg_command_print(text, &fault);
    gboolean done = cg_output_gather(error, &fault);

    if (output->report)
        cg_report_save(result, output->report, &fault);
    done &= cg_output_gather(error, &fault);

    const CgChart *chart =
        output->chart ? select_item(result->charts, chart_id, output->selected, &fault) : NULL;
    if (chart)
        cg_chart_save(chart, output->chart, &fault);
    return cg_output_gather(error, &fault) && done;
}

gboolean cg_output_write_table(const CgOutput *output, const CgTable *table, GError **error)
{
    g_autofree char *text = output->json  ? cg_report_table_json(table)
                            : output->csv ? cg_report_csv(table)
                                          : cg_report_table_text(table, terminal_width());
    return cg_command_print(text, error);
}
