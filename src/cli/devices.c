#include "cli/devices.h"

#include "base/error.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "gpu/backend.h"

#include <glib/gi18n.h>

GOptionEntry cg_device_option(char **place)
{
    return (GOptionEntry){
        "device",    0,
        0,           G_OPTION_ARG_STRING,
        place,       N_("Play on the cpu, on the gpu, or on both as it pays (default: auto)"),
        N_("DEVICE")};
}

static CgTable *tabulate(CgDeviceChoice choice)
{
    g_autoptr(GArray) entries = cg_list_devices(choice);
    CgTable *table = cg_table_new("devices", NULL);
    cg_table_add_column(table, "name", cg_phrase("Device"));
    cg_table_add_column(table, "type", cg_phrase("Type"));
    cg_table_add_column(table, "used", cg_phrase("Used"));
    for (guint i = 0; i < entries->len; i++) {
        const CgDeviceEntry *entry = &g_array_index(entries, CgDeviceEntry, i);
        cg_table_add(table, cg_text(entry->name), cg_text(entry->type), cg_boolean(entry->used));
    }
    return table;
}

static gboolean list(int argc, char **argv, GError **error)
{
    g_autofree char *device = NULL;
    CgOutput output = {0};
    const GOptionEntry entries[] = {
        cg_device_option(&device),
        {"json", 0, 0, G_OPTION_ARG_NONE, &output.json, N_("Print the result as JSON")},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &output.csv, N_("Print the result as CSV")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context,
                                 _("List what rounds can be played on, and what is used."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    CgDeviceChoice choice;
    if (!g_option_context_parse(context, &argc, &argv, error) || !cg_output_check(&output, error) ||
        !cg_device_choice_parse(device, &choice, error))
        return FALSE;
    if (argc > 1)
        return cg_fail(error, CG_ERROR_USAGE, _("There are too many arguments"));
    g_autoptr(CgTable) table = tabulate(choice);
    return cg_output_write_table(&output, table, error);
}

int cg_command_devices(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    return list(argc, argv, &error) ? CG_EXIT_DONE : cg_command_fail(error);
}
