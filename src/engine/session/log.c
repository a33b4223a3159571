// The commands so far. A short log is plain lines; a long one is packed (steps.h).
#include "engine/session/private.h"

#include <math.h>
#include <string.h>

enum { MAX_PLAIN_BYTES = 512 << 10 };

static void print_wait(int64_t ticks, int ticks_per_second, pl_buf *out) {
    if (ticks == 0) return;
    pl_buf_text(out, "wait ");
    pl_buf_number(out, (double)ticks / ticks_per_second);
    pl_buf_char(out, '\n');
}

static void flush_steps(pl_log *log) {
    if (!log->steps) return;
    pl_steps_print(log->steps, &log->text);
    *log->steps = (pl_steps){0};
}

void pl_log_flush(pl_log *log, int ticks_per_second) {
    flush_steps(log);
    print_wait(log->waited_ticks, ticks_per_second, &log->text);
    log->waited_ticks = 0;
}

// What earned a result is kept, whatever follows it.
static void check_size(pl_log *log) {
    if (log->text.size <= PL_MAX_LOG_BYTES) return;
    *log = (pl_log){.text = log->text, .result_size = log->result_size, .overflowed = true};
    pl_buf_cut(&log->text, log->result_size);
}

void pl_log_wait(pl_log *log, int64_t ticks, int ticks_per_second) {
    if (log->overflowed) return;
    if (log->waited_ticks + ticks > (int64_t)PL_LONGEST_WAIT * ticks_per_second) {
        pl_log_flush(log, ticks_per_second);
    }
    log->waited_ticks += ticks;
    check_size(log);
}

// The ticks of a `wait` that can be joined with others; else 0.
static int64_t whole_ticks(const pl_command *command, int ticks_per_second) {
    double seconds = 0;
    bool is_wait = pl_text_is(command->verb, "wait") && command->count == 1 &&
                   pl_parse_number(command->args[0], &seconds) && seconds > 0 &&
                   seconds <= PL_LONGEST_WAIT;
    double ticks = is_wait ? seconds * ticks_per_second : 0;
    return fabs(ticks - round(ticks)) < 1e-9 ? llround(ticks) : 0;
}

static bool add_step(pl_log *log, pl_arena *scratch, const pl_command *command,
                     int ticks_per_second) {
    int64_t ticks = whole_ticks(command, ticks_per_second);
    if (ticks) {
        pl_log_wait(log, ticks, ticks_per_second);
        return true;
    }
    if (!pl_steps_add(log->steps, scratch, log->waited_ticks, command)) {
        flush_steps(log);
        if (!pl_steps_add(log->steps, scratch, log->waited_ticks, command)) return false;
    }
    log->waited_ticks = 0;
    return true;
}

// Packs what is there as well, unless the result's place has been noted in it.
static void begin_packing(pl_log *log, pl_arena *scratch, int ticks_per_second) {
    log->steps = PL_NEW(log->text.arena, pl_steps, 1);
    if (log->result_size) return;
    const char *plain = pl_text_copy(scratch, pl_buf_string(&log->text));
    pl_buf_cut(&log->text, 0);
    for (size_t size; *plain; plain += size + (plain[size] != 0)) {
        size = strcspn(plain, "\n");
        pl_command command;
        bool is_step = !pl_command_parse(scratch, plain, size, &command) && command.verb &&
                       !pl_text_is(command.verb, PL_STEPS_VERB) &&
                       add_step(log, scratch, &command, ticks_per_second);
        if (is_step) continue;
        pl_log_flush(log, ticks_per_second);
        pl_buf_add(&log->text, plain, size);
        pl_buf_char(&log->text, '\n');
    }
}

void pl_log_command(pl_log *log, pl_arena *scratch, const pl_command *command,
                    int ticks_per_second) {
    if (log->overflowed) return;
    if (!log->steps || !add_step(log, scratch, command, ticks_per_second)) {
        pl_log_flush(log, ticks_per_second);
        pl_buf_text(&log->text, command->verb);
        for (int i = 0; i < command->count; i++) {
            pl_buf_char(&log->text, ' ');
            pl_buf_text(&log->text, pl_command_quote(scratch, command->args[i]));
        }
        pl_buf_char(&log->text, '\n');
    }
    if (!log->steps && log->text.size > MAX_PLAIN_BYTES) {
        begin_packing(log, scratch, ticks_per_second);
    }
    check_size(log);
}

void pl_log_note_result(pl_log *log, const pl_kit *kit, const void *state) {
    pl_score score = {0};
    if (log->result_size || log->overflowed || !kit->score) return;
    if (!kit->score(state, &score) || !score.lower_is_better) return;
    pl_log_flush(log, kit->clock.ticks_per_second);
    log->result_size = log->text.size;
}

void pl_log_print(const pl_log *log, int ticks_per_second, pl_buf *out) {
    pl_buf_add(out, log->text.data, log->text.size);
    if (log->steps) pl_steps_print(log->steps, out);
    print_wait(log->waited_ticks, ticks_per_second, out);
}

void pl_log_save(const pl_log *log, int ticks_per_second, pl_writer *out) {
    if (log->overflowed) pl_write_bool(out, "tooManyCommands", true);
    if (log->overflowed && !log->result_size) return;
    pl_buf commands = {.arena = out->buf.arena};
    pl_log_print(log, ticks_per_second, &commands);
    pl_write_bytes(out, "commands", pl_buf_bytes(&commands));
    if (log->result_size) pl_write_int(out, "resultAt", (int64_t)log->result_size);
}

void pl_log_restore(pl_log *log, pl_restore *from, const pl_json *save) {
    const char *commands = pl_restore_text(from, save, "commands", NULL);
    pl_buf_text(&log->text, commands);
    log->overflowed = !commands || pl_json_get(save, "tooManyCommands");
    int64_t result_at = pl_json_int(pl_json_get(save, "resultAt"), 0);
    bool ends_a_line = commands && result_at > 0 && result_at <= (int64_t)log->text.size &&
                       commands[result_at - 1] == '\n';
    if (ends_a_line) log->result_size = (size_t)result_at;
    if (log->overflowed) pl_buf_cut(&log->text, log->result_size);
}
