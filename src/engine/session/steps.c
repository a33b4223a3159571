#include "engine/session/private.h"
#include "engine/words/phrases.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
enum { BASE = 32, MAX_DIGITS = 8, MAX_STEP_SIZE = MAX_DIGITS * (PL_MAX_SHAPE_NUMBERS + 1) };
#define MAX_TENTHS 1e9

static const char *tenths_text(pl_arena *arena, int64_t tenths) {
    const char *sign = tenths < 0 ? "-" : "";
    int64_t whole = llabs(tenths) / 10, rest = llabs(tenths) % 10;
    return rest ? pl_format(arena, "%s%" PRId64 ".%" PRId64, sign, whole, rest)
                : pl_format(arena, "%s%" PRId64, sign, whole);
}

// Only a word that comes back letter for letter counts, as an id may look like a number.
static bool read_tenths(pl_arena *arena, const char *word, int64_t *tenths) {
    double number = 0;
    if (!pl_parse_number(word, &number) || fabs(number * 10) > MAX_TENTHS) return false;
    *tenths = llround(number * 10);
    return pl_text_is(word, tenths_text(arena, *tenths));
}

static void add_number(pl_steps *steps, int64_t number) {
    for (; number >= BASE; number /= BASE)
        steps->data[steps->size++] = letters[BASE + number % BASE];
    steps->data[steps->size++] = letters[number];
}

// -1 if there is no room for another.
static int place_of_shape(pl_steps *steps, const char *shape) {
    for (int i = 0; i < steps->shape_count; i++) {
        if (pl_text_is(steps->shapes[i], shape)) return i;
    }
    if (steps->shape_count == PL_MAX_SHAPES || strlen(shape) >= PL_SHAPE_SIZE) return -1;
    memcpy(steps->shapes[steps->shape_count], shape, strlen(shape) + 1);
    return steps->shape_count++;
}

bool pl_steps_add(pl_steps *steps, pl_arena *scratch, int64_t ticks, const pl_command *command) {
    if (steps->size + MAX_STEP_SIZE > sizeof steps->data) return false;
    pl_buf shape = {.arena = scratch};
    int64_t tenths[PL_MAX_SHAPE_NUMBERS];
    int count = 0;
    pl_buf_text(&shape, command->verb);
    for (int i = 0; i < command->count; i++) {
        const char *word = command->args[i];
        if (pl_text_is(word, "%") || pl_command_quote(scratch, word) != word) return false;
        bool changes = count < PL_MAX_SHAPE_NUMBERS && read_tenths(scratch, word, &tenths[count]);
        count += changes;
        pl_buf_format(&shape, " %s", changes ? "%" : word);
    }
    int place = place_of_shape(steps, shape.data);
    if (place < 0) return false;
    add_number(steps, ticks * PL_MAX_SHAPES + place);
    for (int i = 0; i < count; i++) {
        int64_t change = tenths[i] - steps->tenths[place][i];
        add_number(steps, 2 * llabs(change) + (change < 0));
        steps->tenths[place][i] = tenths[i];
    }
    return true;
}

void pl_steps_print(const pl_steps *steps, pl_buf *out) {
    if (steps->size == 0) return;
    pl_buf_format(out, PL_STEPS_VERB " %.*s", (int)steps->size, steps->data);
    for (int i = 0; i < steps->shape_count; i++) {
        pl_buf_format(out, " %s", pl_command_quote(out->arena, steps->shapes[i]));
    }
    pl_buf_char(out, '\n');
}

typedef struct {
    const char *at;
    pl_command shapes[PL_MAX_SHAPES];
    int64_t tenths[PL_MAX_SHAPES][PL_MAX_SHAPE_NUMBERS];
    int shape_count;
} unpacker;

// -1 if the data is damaged.
static int64_t take_number(unpacker *from) {
    int64_t number = 0, weight = 1;
    for (int i = 0; i < MAX_DIGITS && *from->at; i++, weight *= BASE) {
        const char *letter = strchr(letters, *from->at++);
        if (!letter) break;
        number += (letter - letters) % BASE * weight;
        if (letter - letters < BASE) return number;
    }
    return -1;
}

// Gives the ticks to wait before the command, or -1 if the data is damaged.
static int64_t take_step(unpacker *from, pl_arena *arena, pl_command *command) {
    int64_t head = take_number(from), place = head % PL_MAX_SHAPES;
    if (head < 0 || place >= from->shape_count) return -1;
    *command = from->shapes[place];
    for (int i = 0, count = 0; i < command->count; i++) {
        if (!pl_text_is(command->args[i], "%")) continue;
        int64_t change = take_number(from);
        if (change < 0 || count == PL_MAX_SHAPE_NUMBERS) return -1;
        int64_t *tenths = &from->tenths[place][count++];
        *tenths += change % 2 ? -(change / 2) : change / 2;
        if (fabs((double)*tenths) > MAX_TENTHS) return -1;
        command->args[i] = tenths_text(arena, *tenths);
    }
    return head / PL_MAX_SHAPES;
}

static bool read_shapes(unpacker *from, pl_arena *arena, const pl_command *line) {
    if (line->count < 2 || line->count > PL_MAX_SHAPES + 1) return false;
    from->at = pl_text_copy(arena, line->args[0]);
    for (int i = 1; i < line->count; i++) {
        pl_command *shape = &from->shapes[from->shape_count++];
        size_t size = strlen(line->args[i]);
        if (size >= PL_SHAPE_SIZE || pl_command_parse(arena, line->args[i], size, shape))
            return false;
        if (!shape->verb || pl_text_is_any_case(shape->verb, PL_STEPS_VERB)) return false;
    }
    return true;
}

static const char *play_step(pl_session *session, int64_t ticks, const pl_command *command) {
    const char *refusal = ticks ? pl_session_wait(session, ticks) : NULL;
    return refusal ? refusal : pl_session_command(session, command);
}

const char *pl_steps_play(pl_session *session, const pl_command *line) {
    pl_arena *arena = &session->own->steps_arena, *turn_arena = &session->own->turn_arena;
    int64_t longest = (int64_t)PL_LONGEST_WAIT * session->game->kit->clock.ticks_per_second;
    pl_arena_reset(arena);
    unpacker *from = PL_NEW(arena, unpacker, 1);
    const char *first = NULL;
    bool is_sound = read_shapes(from, arena, line);
    while (is_sound && *from->at && !session->over_budget) {
        pl_command command;
        pl_arena_reset(turn_arena);
        int64_t ticks = take_step(from, turn_arena, &command);
        is_sound = ticks >= 0 && ticks <= longest;
        const char *refusal = is_sound ? play_step(session, ticks, &command) : NULL;
        if (refusal && !first) first = pl_text_copy(arena, refusal);
    }
    return is_sound ? first : PL_SAY(pl_words_of(session->game, arena), PL_SAY_STEPS_DAMAGED);
}
