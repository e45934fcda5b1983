#include "app/editor/version-row.h"

#include "app/widgets/parts.h"
#include "app/widgets/widgets.h"
#include "base/text.h"
#include "studies/describe.h"

#include <glib/gi18n.h>

struct _CgVersionRow {
    GtkBox parent;
    GtkWidget *title;
    GtkWidget *time;
    GtkWidget *score;
    GtkWidget *place;
    GtkWidget *remark;
};

G_DEFINE_FINAL_TYPE(CgVersionRow, cg_version_row, GTK_TYPE_BOX)

static void cg_version_row_class_init(CgVersionRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, CG_RESOURCE_PATH "/version-row.ui");
    gtk_widget_class_bind_template_child(widget_class, CgVersionRow, title);
    gtk_widget_class_bind_template_child(widget_class, CgVersionRow, time);
    gtk_widget_class_bind_template_child(widget_class, CgVersionRow, score);
    gtk_widget_class_bind_template_child(widget_class, CgVersionRow, place);
    gtk_widget_class_bind_template_child(widget_class, CgVersionRow, remark);
}

static void cg_version_row_init(CgVersionRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void cg_version_row_show(CgVersionRow *self, const CgStoredVersion *version,
                         const CgVersionMarks *marks)
{
    g_autofree char *title = g_strdup_printf(_("Version %u"), version->number);
    g_autofree char *time = cg_format_moment(version->time);
    g_autofree char *note = cg_text_printable(version->note);
    g_autoptr(CgValue) score =
        marks ? cg_phrase("{score} against {field}", "score", cg_describe_score(marks->score),
                          "field", cg_value_ref(marks->field))
              : NULL;
    g_autoptr(CgValue) place = marks && marks->hill ? cg_phrase("Place {place} on {hill}", "place",
                                                                cg_integer(marks->place), "hill",
                                                                cg_value_ref(marks->hill))
                                                    : NULL;
    cg_paragraph_set(self->title, title);
    cg_paragraph_set(self->time, time);
    cg_paragraph_set_value(self->score, score);
    cg_paragraph_set_value(self->place, place);
    cg_paragraph_set(self->remark, *note ? note : NULL);
}
