/* coregauge._native: the library's calls, one for one. The package around it checks arguments, and
 * turns statuses into exceptions. A call gives (status, messages, value). */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <coregauge.h>

#define WARRIOR "coregauge.Warrior"
#define CONTEXT "coregauge.Context"

/* A call during which other threads may run. */
typedef struct {
    CoregaugeContext *context;
    PyObject *report; /* or None */
    PyThreadState *thread;
    CoregaugeProgress progress;
} Call;

/* An exception, Ctrl-C included, cancels the call, and is raised when that has ended. */
static int hear_progress(void *data, uint64_t done, uint64_t total)
{
    Call *call = data;
    PyEval_RestoreThread(call->thread);
    if (PyErr_CheckSignals() == 0 && call->report != Py_None)
        Py_DecRef(PyObject_CallFunction(call->report, "KK", (unsigned long long)done,
                                        (unsigned long long)total));
    int is_cancelled = PyErr_Occurred() != NULL;
    call->thread = PyEval_SaveThread();
    return is_cancelled;
}

static void release_interpreter(Call *call)
{
    call->progress = (CoregaugeProgress){hear_progress, call};
    call->thread = PyEval_SaveThread();
}

/* Whether there are figures to make a value of. */
static int resume_interpreter(Call *call, CoregaugeStatus status)
{
    PyEval_RestoreThread(call->thread);
    return status == COREGAUGE_OK && !PyErr_Occurred();
}

/* Takes @item. After a failure, here or in making @item, the list is gone. */
static void append(PyObject **list, PyObject *item)
{
    if (*list && (!item || PyList_Append(*list, item) < 0))
        Py_CLEAR(*list);
    Py_XDECREF(item);
}

/* Takes @messages, and @value, which is NULL for None. */
static PyObject *answer(CoregaugeStatus status, CoregaugeMessage *messages, PyObject *value)
{
    PyObject *list = PyErr_Occurred() ? NULL : PyList_New(0);
    for (const CoregaugeMessage *m = messages; list && m; m = m->next)
        append(&list,
               Py_BuildValue("sNII", m->text, PyBool_FromLong(m->is_error), m->line, m->column));
    coregauge_messages_free(messages);
    PyObject *all = list ? Py_BuildValue("iNO", status, list, value ? value : Py_None) : NULL;
    Py_XDECREF(value);
    return all;
}

static int to_context(PyObject *object, void *context)
{
    return (*(CoregaugeContext **)context = PyCapsule_GetPointer(object, CONTEXT)) != NULL;
}

static int to_warrior(PyObject *object, void *warrior)
{
    return (*(CoregaugeWarrior **)warrior = PyCapsule_GetPointer(object, WARRIOR)) != NULL;
}

/* The arrays borrow from a tuple, which no other thread can change. Free them with PyMem_Free(). */
static CoregaugeWarrior **warrior_array(PyObject *tuple)
{
    CoregaugeWarrior **warriors = PyMem_New(CoregaugeWarrior *, PyTuple_Size(tuple) + 1);
    if (!warriors)
        return (CoregaugeWarrior **)PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++) {
        if (!to_warrior(PyTuple_GetItem(tuple, i), &warriors[i])) {
            PyMem_Free(warriors);
            return NULL;
        }
    }
    return warriors;
}

static char **setting_array(PyObject *tuple)
{
    char **settings = PyMem_Calloc(PyTuple_Size(tuple) + 1, sizeof *settings);
    if (!settings)
        return (char **)PyErr_NoMemory();
    for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++) {
        if (PyBytes_AsStringAndSize(PyTuple_GetItem(tuple, i), &settings[i], NULL) < 0) {
            PyMem_Free(settings);
            return NULL;
        }
    }
    return settings;
}

static void free_warrior(PyObject *capsule)
{
    coregauge_warrior_free(PyCapsule_GetPointer(capsule, WARRIOR));
}

static void free_context(PyObject *capsule)
{
    coregauge_context_free(PyCapsule_GetPointer(capsule, CONTEXT));
}

/* It is over sooner than the interpreter could change threads, so it keeps the lock. */
static PyObject *assemble(PyObject *module, PyObject *args)
{
    const char *source;
    Py_ssize_t size;
    PyObject *tuple;
    char **rules = PyArg_ParseTuple(args, "y#O!", &source, &size, &PyTuple_Type, &tuple)
                       ? setting_array(tuple)
                       : NULL;
    if (!rules)
        return NULL;
    CoregaugeWarrior *warrior;
    CoregaugeMessage *messages;
    CoregaugeStatus status =
        coregauge_assemble(source, size, (const char *const *)rules, &warrior, &messages);
    PyMem_Free(rules);
    return answer(status, messages, warrior ? PyCapsule_New(warrior, WARRIOR, free_warrior) : NULL);
}

static PyObject *describe(PyObject *module, PyObject *capsule)
{
    CoregaugeWarrior *warrior;
    if (!to_warrior(capsule, &warrior))
        return NULL;
    PyObject *rules = PyList_New(0);
    for (const char *const *rule = coregauge_warrior_rules(warrior); rules && *rule; rule++)
        append(&rules, PyUnicode_FromString(*rule));
    char *code = coregauge_warrior_code(warrior);
    PyObject *all = Py_BuildValue(
        "ssssIN", coregauge_warrior_name(warrior), coregauge_warrior_author(warrior),
        coregauge_warrior_source(warrior), code, coregauge_warrior_length(warrior), rules);
    coregauge_string_free(code);
    return all;
}

static PyObject *new_context(PyObject *module, PyObject *args)
{
    PyObject *tuple;
    char **settings =
        PyArg_ParseTuple(args, "O!", &PyTuple_Type, &tuple) ? setting_array(tuple) : NULL;
    if (!settings)
        return NULL;
    CoregaugeContext *context;
    CoregaugeMessage *messages;
    CoregaugeStatus status =
        coregauge_context_new((const char *const *)settings, &context, &messages);
    PyMem_Free(settings);
    return answer(status, messages, context ? PyCapsule_New(context, CONTEXT, free_context) : NULL);
}

static PyObject *play(PyObject *module, PyObject *args)
{
    Call call;
    CoregaugeWarrior *warrior;
    CoregaugeWarrior *opponent;
    unsigned rounds;
    unsigned seed;
    if (!PyArg_ParseTuple(args, "O&O&O&IIO", to_context, &call.context, to_warrior, &warrior,
                          to_warrior, &opponent, &rounds, &seed, &call.report))
        return NULL;
    CoregaugeTally tally;
    CoregaugeMessage *messages;
    release_interpreter(&call);
    CoregaugeStatus status = coregauge_play(call.context, warrior, opponent, rounds, seed, &tally,
                                            &call.progress, &messages);
    if (!resume_interpreter(&call, status))
        return answer(status, messages, NULL);
    return answer(status, messages,
                  Py_BuildValue("KKK", (unsigned long long)tally.wins,
                                (unsigned long long)tally.ties, (unsigned long long)tally.losses));
}

static PyObject *score_rows(const CoregaugeTally *tally, size_t n_rows, size_t n_columns)
{
    PyObject *rows = PyList_New(0);
    for (size_t i = 0; rows && i < n_rows; i++) {
        PyObject *row = PyList_New(0);
        for (size_t k = 0; row && k < n_columns; k++, tally++)
            append(&row, PyFloat_FromDouble((double)(100 * (3 * tally->wins + tally->ties)) /
                                            (double)(tally->wins + tally->ties + tally->losses)));
        append(&rows, row);
    }
    return rows;
}

static PyObject *scores(PyObject *module, PyObject *args)
{
    Call call;
    PyObject *rows;
    PyObject *columns;
    unsigned rounds;
    unsigned seed;
    if (!PyArg_ParseTuple(args, "O&O!O!IIO", to_context, &call.context, &PyTuple_Type, &rows,
                          &PyTuple_Type, &columns, &rounds, &seed, &call.report))
        return NULL;
    size_t n_rows = PyTuple_Size(rows);
    size_t n_columns = PyTuple_Size(columns);
    CoregaugeWarrior **candidates = warrior_array(rows);
    CoregaugeWarrior **field = candidates ? warrior_array(columns) : NULL;
    CoregaugeTally *tallies = field ? PyMem_Calloc(n_rows, n_columns * sizeof *tallies) : NULL;
    PyObject *all = NULL;
    if (tallies) {
        CoregaugeMessage *messages;
        release_interpreter(&call);
        CoregaugeStatus status =
            coregauge_scores(call.context, candidates, n_rows, field, n_columns, rounds, seed,
                             tallies, &call.progress, &messages);
        int has_figures = resume_interpreter(&call, status);
        all = answer(status, messages, has_figures ? score_rows(tallies, n_rows, n_columns) : NULL);
    } else if (field) {
        PyErr_NoMemory();
    }
    PyMem_Free(tallies);
    PyMem_Free(field);
    PyMem_Free(candidates);
    return all;
}

static PyObject *behaviour_list(const CoregaugeBehaviour *behaviours, size_t count)
{
    PyObject *list = PyList_New(0);
    for (const CoregaugeBehaviour *b = behaviours; list && b < behaviours + count; b++)
        append(&list, Py_BuildValue("Kddd", (unsigned long long)b->score, b->survived, b->spawned,
                                    b->reached));
    return list;
}

static PyObject *melee(PyObject *module, PyObject *args)
{
    Call call;
    PyObject *tuple;
    unsigned rounds;
    unsigned seed;
    if (!PyArg_ParseTuple(args, "O&O!IIO", to_context, &call.context, &PyTuple_Type, &tuple,
                          &rounds, &seed, &call.report))
        return NULL;
    size_t count = PyTuple_Size(tuple);
    CoregaugeWarrior **warriors = warrior_array(tuple);
    CoregaugeBehaviour *behaviours = warriors ? PyMem_Calloc(count, sizeof *behaviours) : NULL;
    PyObject *all = NULL;
    if (behaviours) {
        CoregaugeMessage *messages;
        release_interpreter(&call);
        CoregaugeStatus status = coregauge_melee(call.context, warriors, count, rounds, seed,
                                                 behaviours, &call.progress, &messages);
        int has_figures = resume_interpreter(&call, status);
        all = answer(status, messages, has_figures ? behaviour_list(behaviours, count) : NULL);
    } else if (warriors) {
        PyErr_NoMemory();
    }
    PyMem_Free(behaviours);
    PyMem_Free(warriors);
    return all;
}

static PyObject *measure(PyObject *module, PyObject *args)
{
    Call call;
    const char *experiment;
    if (!PyArg_ParseTuple(args, "O&sO", to_context, &call.context, &experiment, &call.report))
        return NULL;
    char *json;
    CoregaugeMessage *messages;
    release_interpreter(&call);
    CoregaugeStatus status =
        coregauge_measure(call.context, experiment, &json, &call.progress, &messages);
    PyObject *result = resume_interpreter(&call, status) ? Py_BuildValue("s", json) : NULL;
    coregauge_string_free(json);
    return answer(status, messages, result);
}

static PyObject *version(PyObject *module, PyObject *unused)
{
    return PyUnicode_FromString(coregauge_version());
}

static PyMethodDef functions[] = {
    {"assemble", assemble, METH_VARARGS},
    {"describe", describe, METH_O},
    {"new_context", new_context, METH_VARARGS},
    {"play", play, METH_VARARGS},
    {"scores", scores, METH_VARARGS},
    {"melee", melee, METH_VARARGS},
    {"measure", measure, METH_VARARGS},
    {"version", version, METH_NOARGS},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "coregauge._native",
                                 .m_methods = functions};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    return PyModuleDef_Init(&definition);
}
