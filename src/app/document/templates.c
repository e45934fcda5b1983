#include "app/document/templates.h"

#include "app/widgets/background.h"
#include "base/paths.h"

static const char blank[] = ";redcode-94\n"
                            ";name\n"
                            ";author\n"
                            ";strategy\n"
                            ";assert CORESIZE > 1\n"
                            "\n"
                            "start   mov.i   0, 1\n"
                            "\n"
                            "        end     start\n";

typedef struct {
    char *path;
    char *source;
    GError *error;
} Example;

static void add_warrior(CgWorkspace *workspace, const char *template)
{
    g_autofree char *title = cg_workspace_dup_new_title(workspace);
    g_autofree char *author =
        g_strstrip(g_settings_get_string(cg_workspace_get_settings(workspace), "author"));
    g_auto(GStrv) lines = g_strsplit(template, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *old = *line;
        if (g_str_has_prefix(old, ";name"))
            *line = g_strconcat(";name ", title, NULL);
        else if (g_str_has_prefix(old, ";author"))
            *line = g_strconcat(";author ", *author ? author : "Anonymous", NULL);
        else
            *line = g_steal_pointer(&old);
    }
    g_autofree char *source = g_strjoinv("\n", lines);
    g_autoptr(CgDocument) document = cg_document_new(title, source);
    cg_workspace_present(workspace, document);
}

void cg_new_blank_warrior(CgWorkspace *workspace)
{
    add_warrior(workspace, blank);
}

static void read_example(gpointer data)
{
    Example *example = data;
    example->source = cg_document_read(example->path, NULL, &example->error);
}

static void use_example(gpointer workspace, gpointer data)
{
    const Example *example = data;
    if (example->source)
        add_warrior(workspace, example->source);
    else
        cg_workspace_show_message(workspace, "%s", example->error->message);
}

static void free_example(gpointer data)
{
    Example *example = data;
    g_free(example->path);
    g_free(example->source);
    g_clear_error(&example->error);
    g_free(example);
}

void cg_new_warrior_like(CgWorkspace *workspace, const char *example)
{
    g_autofree char *relative = g_strdup_printf("warriors/examples/%s.red", example);
    Example *job = g_new0(Example, 1);
    job->path = cg_bundled_path(relative);
    cg_in_background_cancellable(workspace, NULL, read_example, use_example, job, free_example);
}
