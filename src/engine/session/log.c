#include "engine/session/private.h"

static void print_wait(int64_t ticks, int ticks_per_second, pl_buf *out) {
    if (ticks == 0) return;
    pl_buf_text(out, "wait ");
    pl_buf_number(out, (double)ticks / ticks_per_second);
    pl_buf_char(out, '\n');
}

static void check_size(pl_log *log) {
    if (log->text.size <= PL_MAX_LOG_BYTES) return;
    log->overflowed = true;
    pl_buf_cut(&log->text, 0);
}

static void flush_wait(pl_log *log, int ticks_per_second) {
    print_wait(log->waited_ticks, ticks_per_second, &log->text);
    log->waited_ticks = 0;
    check_size(log);
}

void pl_log_wait(pl_log *log, int64_t ticks, int ticks_per_second) {
    if (log->overflowed) return;
    if (log->waited_ticks + ticks > (int64_t)PL_LONGEST_WAIT * ticks_per_second) {
        flush_wait(log, ticks_per_second);
    }
    log->waited_ticks += ticks;
}

void pl_log_command(pl_log *log, pl_arena *scratch, const pl_command *command,
                    int ticks_per_second) {
    if (log->overflowed) return;
    flush_wait(log, ticks_per_second);
    pl_buf_text(&log->text, command->verb);
    for (int i = 0; i < command->count; i++) {
        pl_buf_char(&log->text, ' ');
        pl_buf_text(&log->text, pl_command_quote(scratch, command->args[i]));
    }
    pl_buf_char(&log->text, '\n');
    check_size(log);
}

void pl_log_print(const pl_log *log, int ticks_per_second, pl_buf *out) {
    pl_buf_add(out, log->text.data, log->text.size);
    print_wait(log->waited_ticks, ticks_per_second, out);
}
