/* A qemu plugin that prints how many instructions the guest ran.
 * Distributions do not install qemu-plugin.h, so the little that is needed is declared here. */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

struct qemu_plugin_tb;
size_t qemu_plugin_tb_n_insns(const struct qemu_plugin_tb *block);
void qemu_plugin_register_vcpu_tb_exec_cb(struct qemu_plugin_tb *block,
                                          void (*callback)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id,
                                           void (*callback)(uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*callback)(uint64_t, void *), void *data);

int qemu_plugin_version = QEMU_MAJOR_VERSION < 9 ? 1 : 2;

/* Not atomic: only one of the harness's threads works at a time. */
static uint64_t instructions;

static void on_run(unsigned cpu __attribute__((unused)), void *length) {
    instructions += (uintptr_t)length;
}

static void on_translate(uint64_t id __attribute__((unused)), struct qemu_plugin_tb *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void print_total(uint64_t id __attribute__((unused)), void *stream) {
    fprintf(stream, "instructions %" PRIu64 "\n", instructions);
    fflush(stream);
}

int qemu_plugin_install(uint64_t id) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_atexit_cb(id, print_total, stdout);
    return 0;
}
