#include "content/suggest.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST = 48, MAX_CHOICES = 16 };

// Lower case without separators, so that "cost_ratio" is no distance from "costRatio".
static int simplify(const char *text, char simple[LONGEST + 1]) {
    int size = 0;
    for (; *text && size < LONGEST; text++) {
        if (*text == '_' || *text == '-' || *text == ' ') continue;
        simple[size++] = *text >= 'A' && *text <= 'Z' ? (char)(*text + 32) : *text;
    }
    simple[size] = 0;
    return size;
}

// Edits, with a swap of neighbours counted as one. Gives up above `most`.
static int edit_distance(const char *a, int a_size, const char *b, int b_size, int most) {
    if (abs(a_size - b_size) > most) return most + 1;
    int rows[3][LONGEST + 1] = {0};
    for (int j = 0; j <= b_size; j++) rows[0][j] = j;
    for (int i = 1; i <= a_size; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        int least = row[0] = i;
        for (int j = 1; j <= b_size; j++) {
            int cost = PL_MIN(above[j], row[j - 1]) + 1;
            cost = PL_MIN(cost, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost = PL_MIN(cost, two_above[j - 2] + 1);
            }
            row[j] = cost;
            least = PL_MIN(least, cost);
        }
        if (least > most) return most + 1;
    }
    return rows[a_size % 3][b_size];
}

static bool is_end_of(const char *part, int part_size, const char *whole, int whole_size) {
    return part_size >= 4 && part_size * 3 >= whole_size && part_size < whole_size &&
           (memcmp(part, whole, (size_t)part_size) == 0 ||
            memcmp(part, whole + whole_size - part_size, (size_t)part_size) == 0);
}

// The length of the word that begins `text`, in camelCase, snake_case or the like.
static int word_length(const char *text) {
    int size = 1;
    for (; text[size] && !strchr("_- ", text[size]); size++) {
        bool is_hump = text[size] >= 'A' && text[size] <= 'Z' && text[size - 1] >= 'a' &&
                       text[size - 1] <= 'z';
        if (is_hump) break;
    }
    return PL_MIN(size, LONGEST);
}

static int count_words(const char *text) {
    int count = 0;
    for (; *text && count < LONGEST; text += word_length(text)) count++;
    return count;
}

// "costMultiplier" is near "capMultiplier" by its letters, but one of its words is another word.
static bool swaps_a_word(const char *a, const char *b) {
    if (count_words(a) != count_words(b) || count_words(a) < 2) return false;
    for (; *a && *b; a += word_length(a), b += word_length(b)) {
        char x[LONGEST + 1] = {0}, y[LONGEST + 1] = {0};
        int x_size = simplify(memcpy(x, a, (size_t)word_length(a)), x);
        int y_size = simplify(memcpy(y, b, (size_t)word_length(b)), y);
        int allowed = PL_MAX(PL_MAX(x_size, y_size) / 3, 1);
        bool is_shortened = memcmp(x, y, (size_t)PL_MIN(x_size, y_size)) == 0;
        if (!is_shortened && edit_distance(x, x_size, y, y_size, allowed) > allowed) return true;
    }
    return false;
}

void pl_nearest_offer(pl_nearest *nearest, const char *name) {
    pl_budget_step();
    if (!nearest->word || pl_text_empty(name)) return;
    char a[LONGEST + 1], b[LONGEST + 1];
    int a_size = simplify(nearest->word, a), b_size = simplify(name, b);
    int allowed = PL_CLAMP(PL_MAX(a_size, b_size) / 3, 1, 3);
    if (PL_MAX(a_size, b_size) == 1) allowed = 0;
    int distance = edit_distance(a, a_size, b, b_size, allowed);
    if (distance > allowed) {
        if (!is_end_of(a, a_size, b, b_size) && !is_end_of(b, b_size, a, a_size)) return;
        distance = 3 + abs(a_size - b_size);
    }
    if (nearest->best && distance >= nearest->distance) return;
    if (distance > 1 && swaps_a_word(nearest->word, name)) return;
    nearest->best = name;
    nearest->distance = distance;
}

// Two texts are one slip apart only if they are the same with at most a letter left out of each.
static void leave_out(const char *simple, int size, int place, char shorter[LONGEST + 1]) {
    memcpy(shorter, simple, (size_t)size + 1);
    if (place < size) memcpy(shorter + place, simple + place + 1, (size_t)(size - place));
}

void pl_nearest_offer_slips(pl_nearest *nearest, pl_arena *arena, pl_slip_index *index,
                            pl_texts names) {
    char simple[LONGEST + 1], shorter[LONGEST + 1];
    for (; index->count < names.count; index->count++) {
        int size = names.items[index->count] ? simplify(names.items[index->count], simple) : -1;
        for (int place = 0; place <= size; place++) {
            leave_out(simple, size, place, shorter);
            if (place < size && pl_index_get(&index->places, shorter) >= 0) continue;
            pl_index_set(arena, &index->places, pl_text_copy(arena, shorter), index->count);
        }
    }
    int size = simplify(nearest->word, simple);
    for (int place = size; place >= 0; place--) {
        leave_out(simple, size, place, shorter);
        int found = pl_index_get(&index->places, shorter);
        if (found >= 0) pl_nearest_offer(nearest, names.items[found]);
    }
}

const char *pl_nearest_of(const char *word, const char *const *names) {
    pl_nearest nearest = {.word = word};
    for (; names && *names; names++) pl_nearest_offer(&nearest, *names);
    return nearest.best;
}

const char *pl_choices_text(pl_arena *arena, const char *const *names, int count) {
    if (count < 0) {
        for (count = 0; names && names[count];) count++;
    }
    pl_buf out = {.arena = arena};
    int shown = count > MAX_CHOICES ? MAX_CHOICES / 2 : count;
    for (int i = 0; i < shown; i++) {
        pl_buf_format(&out, "%s\"%s\"", i == 0 ? "" : i == count - 1 ? " or " : ", ", names[i]);
    }
    if (shown < count) pl_buf_format(&out, " or one of %d more", count - shown);
    return pl_buf_string(&out);
}
