/* The backend that plays on a GPU, through OpenCL. */
#pragma once

#include "play/dispatcher.h"

typedef enum {
    CG_DEVICE_AUTO, /* a GPU joins the threads once a job has proved large */
    CG_DEVICE_CPU,
    CG_DEVICE_GPU, /* it plays all that it can, and there must be one */
} CgDeviceChoice;

/* @name is as in --device, or NULL for the default. */
gboolean cg_device_choice_parse(const char *name, CgDeviceChoice *choice, GError **error);

/* Attaches the backend, unless the choice is the CPU. It fails only where a device is demanded and
 * there is none. COREGAUGE_ENGINE overrides @choice. */
gboolean cg_gpu_attach(CgDispatcher *dispatcher, CgDeviceChoice choice, GError **error);

/* One line of what `devices` and the preferences show. */
typedef struct {
    char *name;
    const char *type; /* "cpu", "gpu" or "accelerator" */
    gboolean used;
} CgDeviceEntry;

/* Of CgDeviceEntry: the threads, then the OpenCL devices. It can take a moment. */
GArray *cg_list_devices(CgDeviceChoice choice);

/* Once, after the device was dropped: a translated message, which the caller frees. Else NULL. */
char *cg_gpu_take_message(void);
