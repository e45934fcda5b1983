#include "app/widgets/sentences.h"

#include "app/widgets/parts.h"

/* A folder of junk can give a warning for each of its files. */
#define MAX_SHOWN 20

struct _CgSentences {
    GtkBox parent;
    gboolean warnings;
};

G_DEFINE_FINAL_TYPE(CgSentences, cg_sentences, GTK_TYPE_BOX)

static void cg_sentences_init(CgSentences *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "visible", FALSE,
                 NULL);
}

static GtkWidget *append_line(CgSentences *self)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    if (self->warnings) {
        GtkWidget *sign = g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                       "valign", GTK_ALIGN_START, "margin-top", 1, NULL);
        gtk_widget_add_css_class(sign, "warning");
        gtk_box_append(GTK_BOX(line), sign);
    }
    GtkWidget *sentence = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(line), sentence);
    gtk_box_append(GTK_BOX(self), line);
    return line;
}

/* It always keeps one line. GTK 4.8 remembers of a box that was empty while it was hidden that its
 * height does not depend on its width. */
static void set_warnings(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CG_SENTENCES(object)->warnings = g_value_get_boolean(value);
    append_line(CG_SENTENCES(object));
}

static void cg_sentences_class_init(CgSentencesClass *class)
{
    G_OBJECT_CLASS(class)->set_property = set_warnings;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_boolean("warnings", NULL, NULL, FALSE,
                             G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY));
}

static CgValue *sentence_at(const GArray *sentences, guint index)
{
    if (index == MAX_SHOWN)
        return cg_plural("There is {n} more.", "There are {n} more.", sentences->len - MAX_SHOWN);
    return cg_value_ref(g_array_index(sentences, CgNamedValue, index).value);
}

void cg_sentences_set(CgSentences *self, const GArray *sentences)
{
    guint count = sentences ? MIN(sentences->len, MAX_SHOWN + 1) : 0;
    GtkWidget *line = gtk_widget_get_first_child(GTK_WIDGET(self));
    for (guint i = 0; i < count; i++) {
        if (!line)
            line = append_line(self);
        g_autoptr(CgValue) sentence = sentence_at(sentences, i);
        cg_paragraph_set_value(gtk_widget_get_last_child(line), sentence);
        line = gtk_widget_get_next_sibling(line);
    }
    while (line && count > 0) {
        GtkWidget *spare = line;
        line = gtk_widget_get_next_sibling(line);
        gtk_box_remove(GTK_BOX(self), spare);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}
