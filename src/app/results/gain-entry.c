#include "app/results/gain-entry.h"

#include "app/widgets/parts.h"
#include "studies/noise/gain.h"

#include <glib/gi18n.h>

struct _CgGainEntry {
    GtkBox parent;
    CgResult *result;
    GtkWidget *entry;
    GtkWidget *answer;
};

G_DEFINE_FINAL_TYPE(CgGainEntry, cg_gain_entry, GTK_TYPE_BOX)

double cg_gain_entry_get_gain(CgGainEntry *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    return cg_gain_parse(g_strstrip(text));
}

static void answer(CgGainEntry *self)
{
    gboolean empty = gtk_entry_get_text_length(GTK_ENTRY(self->entry)) == 0;
    g_autoptr(CgValue) sentence =
        self->result ? cg_gain_advice(self->result, cg_gain_entry_get_gain(self)) : NULL;
    gtk_widget_set_css_classes(self->answer, (const char *[]){sentence ? NULL : "dim-label", NULL});
    if (!sentence && empty)
        sentence = cg_phrase("Type it in, to see how many rounds it takes to trust it.");
    else if (!sentence)
        sentence = cg_phrase("A gain is a number of points above 0 and up to {limit}.", "limit",
                             cg_integer(CG_MAX_GAIN));
    cg_paragraph_set_value(self->answer, sentence);
}

static void on_typed(CgGainEntry *self)
{
    answer(self);
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CG_GAIN_ENTRY(object)->result, cg_result_unref);
    G_OBJECT_CLASS(cg_gain_entry_parent_class)->finalize(object);
}

static void cg_gain_entry_class_init(CgGainEntryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", CG_TYPE_GAIN_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void cg_gain_entry_init(CgGainEntry *self)
{
    self->entry =
        g_object_new(GTK_TYPE_ENTRY, "name", "gain-entry", "placeholder-text", _("Points"),
                     "input-purpose", GTK_INPUT_PURPOSE_NUMBER, "width-chars", 7, "max-width-chars",
                     7, "valign", GTK_ALIGN_CENTER, "margin-start", 12, NULL);
    GtkWidget *question = cg_paragraph_new(_("Have you seen a gain?"), "heading");
    gtk_label_set_mnemonic_widget(GTK_LABEL(question), self->entry);
    cg_widget_set_spoken_name(self->entry, _("A gain that you have seen, in points"));
    self->answer = cg_paragraph_new(NULL, NULL);
    gtk_widget_set_name(self->answer, "gain-answer");

    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_widget_set_hexpand(words, TRUE);
    cg_widget_set_margins(words, 10, 12);
    gtk_box_append(GTK_BOX(words), question);
    gtk_box_append(GTK_BOX(words), self->answer);
    gtk_box_append(GTK_BOX(self), self->entry);
    gtk_box_append(GTK_BOX(self), words);
    gtk_widget_add_css_class(GTK_WIDGET(self), "card");
    gtk_widget_hide(GTK_WIDGET(self));
    g_signal_connect_object(self->entry, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
}

CgGainEntry *cg_gain_entry_new(void)
{
    return g_object_new(CG_TYPE_GAIN_ENTRY, NULL);
}

void cg_gain_entry_set_gain(CgGainEntry *self, double gain)
{
    g_autofree char *text = gain > 0 ? g_strdup_printf("%g", gain) : g_strdup("");
    gtk_editable_set_text(GTK_EDITABLE(self->entry), text);
}

void cg_gain_entry_set_result(CgGainEntry *self, const CgResult *result)
{
    G_GNUC_UNUSED g_autoptr(CgResult) previous = self->result;
    self->result = cg_result_ref(result);
    g_autoptr(CgValue) any_answer = cg_gain_advice(result, 1);
    gtk_widget_set_visible(GTK_WIDGET(self), any_answer != NULL);
    answer(self);
}
