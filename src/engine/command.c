#include "engine/command.h"

#include "content/schema.h"
#include "content/suggest.h"
#include "engine/words/phrases.h"

#include <math.h>
#include <string.h>

static size_t space_length(const char *at, const char *end) {
    if (*at == ' ' || (*at >= '\t' && *at <= '\r') || !*at) return 1;
    return end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static size_t quote_length(const char *at, const char *end) {
    bool is_curly = end - at >= 3 && (memcmp(at, "“", 3) == 0 || memcmp(at, "”", 3) == 0);
    return *at == '"' ? 1 : is_curly ? 3 : 0;
}

// NULL if the quote is never closed.
static const char *take_quoted(pl_arena *arena, const char **from, const char *end) {
    size_t opening = quote_length(*from, end);
    pl_buf word = {.arena = arena};
    for (const char *at = *from + opening; at < end; at++) {
        size_t closing = quote_length(at, end);
        if (closing && closing <= opening) {
            *from = at + closing;
            return pl_buf_string(&word);
        }
        if (*at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\')) at++;
        pl_buf_char(&word, (uint8_t)*at < ' ' ? ' ' : *at);
    }
    return NULL;
}

const char *pl_command_read(pl_words words, const char *line, size_t size, pl_command *command) {
    pl_arena *arena = words.arena;
    *command = (pl_command){0};
    for (const char *at = line, *end = line + size; at < end && *at != '#';) {
        const char *start = at, *word;
        at += space_length(at, end);
        if (at > start) continue;
        if (quote_length(at, end)) {
            word = take_quoted(arena, &at, end);
            if (!word) return PL_SAY(words, PL_SAY_OPEN_QUOTE);
        } else {
            while (at < end && !space_length(at, end)) at++;
            word = pl_text_slice(arena, start, (size_t)(at - start));
        }
        if (command->count == PL_MAX_WORDS - 1) return PL_SAY(words, PL_SAY_TOO_MANY_WORDS);
        if (command->verb) {
            command->args[command->count++] = word;
        } else {
            command->verb = word;
        }
    }
    return NULL;
}

const char *pl_command_parse(pl_arena *arena, const char *line, size_t size, pl_command *command) {
    return pl_command_read((pl_words){arena}, line, size, command);
}

const char *pl_command_quote(pl_arena *arena, const char *word) {
    bool is_plain = *word && *word != '#' && !strpbrk(word, " \t\r\n\v\f\"") &&
                    !strstr(word, "\xc2\xa0") && !quote_length(word, word + strlen(word));
    if (is_plain) return word;
    pl_buf out = {.arena = arena};
    pl_buf_char(&out, '"');
    for (; *word; word++) {
        if (*word == '"' || *word == '\\') pl_buf_char(&out, '\\');
        pl_buf_char(&out, (uint8_t)*word < ' ' ? ' ' : *word);
    }
    pl_buf_char(&out, '"');
    return out.data;
}

const char *pl_quoted_choices(pl_words words, pl_texts names) {
    const char **quoted = PL_NEW(words.arena, const char *, names.count);
    for (int i = 0; i < names.count; i++)
        quoted[i] = pl_format(words.arena, "\"%s\"", pl_text_clip(words.arena, names.items[i], 40));
    return pl_say_choices(words, quoted, names.count);
}

// A bot's turn may have been made without words.
static pl_words words_of(const pl_turn *turn) {
    return (pl_words){turn->arena, turn->words.catalogue};
}

static const char *refuse_number(const pl_command *command, int index, int phrase, double low,
                                 double high, pl_turn *turn) {
    return PL_SAY(words_of(turn), phrase, {"verb", command->verb},
                  {"low", pl_number_text(turn->arena, low)},
                  {"high", pl_number_text(turn->arena, high)},
                  {"word", pl_text_clip(turn->arena, command->args[index], 40)});
}

const char *pl_arg_int(const pl_command *command, int index, int64_t low, int64_t high,
                       int64_t *value, pl_turn *turn) {
    if (index >= command->count) return NULL;
    int64_t number = 0;
    double written;
    bool is_whole = pl_parse_int(command->args[index], &number);
    if (!is_whole && pl_parse_number(command->args[index], &written)) { // such as 1e6
        is_whole = written == floor(written) && fabs(written) <= 0x1p53;
        if (is_whole) number = (int64_t)written;
    }
    if (!is_whole || number < low || number > high) {
        return refuse_number(command, index, PL_SAY_NEEDS_WHOLE, (double)low, (double)high, turn);
    }
    *value = number;
    return NULL;
}

const char *pl_arg_number(const pl_command *command, int index, double low, double high,
                          double *value, pl_turn *turn) {
    if (index >= command->count) return NULL;
    double number;
    if (!pl_parse_number(command->args[index], &number) || number < low || number > high) {
        return refuse_number(command, index, PL_SAY_NEEDS_NUMBER, low, high, turn);
    }
    *value = number + 0.0;
    return NULL;
}

static const char *refuse_unknown(const char *kind, const char *word, pl_texts known,
                                  pl_turn *turn) {
    const char *over_budget = pl_turn_spend(turn, 10.0 * known.count);
    if (over_budget) return over_budget;
    pl_words words = words_of(turn);
    pl_nearest nearest = {.word = pl_text_clip(turn->arena, word, 60)};
    for (int i = 0; i < known.count; i++) pl_nearest_offer(&nearest, known.items[i]);
    bool has_few = known.count > 0 && known.count <= 12;
    int phrase = nearest.best ? PL_SAY_NEAR_THING : has_few ? PL_SAY_OTHER_THINGS : PL_SAY_NO_THING;
    return PL_SAY(words, phrase, {"kind", kind}, {"word", nearest.word}, {"nearest", nearest.best},
                  {"choices", has_few ? pl_quoted_choices(words, known) : ""});
}

const char *pl_arg_thing(const pl_command *command, int index, const pl_things *things,
                         const char *target, int *found, pl_turn *turn) {
    if (index >= command->count) return NULL;
    *found = pl_thing_find(things, target, command->args[index]);
    if (*found >= 0) return NULL;
    pl_texts known = {0};
    for (int i = 0, count = pl_thing_count(things, target); i < count; i++)
        *PL_PUSH(turn->arena, known) = pl_thing_id(things, target, i);
    return refuse_unknown(pl_target_text(turn->arena, target), command->args[index], known, turn);
}

const char *pl_arg_name(const pl_command *command, int index, const char *kind,
                        const char *const *names, int *found, pl_turn *turn) {
    if (index >= command->count) return NULL;
    pl_texts known = {.items = (const char **)names};
    for (; names[known.count]; known.count++) {
        *found = known.count;
        if (pl_text_is_any_case(names[known.count], command->args[index])) return NULL;
    }
    *found = -1;
    return refuse_unknown(kind, command->args[index], known, turn);
}

const char *pl_turn_spend(pl_turn *turn, double work) {
    if (work <= (double)turn->work_left) {
        turn->work_left -= work > 0 ? PL_MIN((int64_t)PL_MIN(work, 0x1p62), turn->work_left) : 0;
        return NULL;
    }
    turn->over_budget = true;
    return PL_SAY(words_of(turn), PL_SAY_OVER_BUDGET);
}
