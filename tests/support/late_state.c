#include "support/late_state.h"

#include "base/maths.h"
#include "engine/saved/members.h"

enum { MAX_ITEMS = 6 };

typedef struct {
    pl_writer out;
    const pl_things *things;
    pl_random *random;
    double share;
} making;

// Small, middling and huge values are about equally likely, and the ends of the range come too.
static double any_number(const making *m, const pl_saved *row) {
    if (pl_random_chance(m->random, 0.1))
        return pl_random_chance(m->random, 0.5) ? row->min : row->max;
    double span = PL_MIN(row->max - row->min, 1e12), unit = pl_random_unit(m->random);
    return row->min + (span > 100 ? pl_pow(span, unit) - 1 : span * unit);
}

static void write_value(making *m, const pl_saved *row, const char *key, const pl_json *was);

static void write_rows(making *m, const pl_saved *rows, const pl_json *was) {
    pl_index written = {0};
    for (const pl_saved *row = rows; row->key; row++) {
        const pl_json *old = pl_json_get(was, row->key);
        if (pl_index_get(&written, row->key) >= 0) continue;
        pl_index_set(m->out.buf.arena, &written, row->key, 0);
        bool is_new = !was || pl_random_chance(m->random, m->share);
        if (row->type != PL_SAVED_IS_CUSTOM &&
            (is_new || (old && row->type == PL_SAVED_IS_OBJECT))) {
            write_value(m, row, row->key, old);
        } else if (old) {
            pl_write_json(&m->out, row->key, old);
        }
    }
}

static void write_list(making *m, const pl_saved *row, const char *key, const pl_json *was) {
    int count = pl_random_below(m->random, MAX_ITEMS + 1);
    if (!row->grows && !row->counted) count = pl_member_capacity((pl_member){row, NULL, row->size});
    pl_begin_array(&m->out, key);
    for (int i = 0; i < count; i++) write_value(m, row->item, NULL, pl_json_item(was, i));
    pl_end_array(&m->out);
}

static void write_entries(making *m, const pl_saved *row, const char *key, const pl_json *was) {
    pl_keys keys = pl_keys_of(row, m->things);
    bool is_map = row->type == PL_SAVED_IS_MAP;
    (is_map ? pl_begin_object : pl_begin_array)(&m->out, key);
    for (int i = keys.first; i < keys.first + keys.count; i++) {
        const char *name = pl_key_name(keys, i);
        if (pl_key_find(keys, name) != i || pl_random_chance(m->random, 0.3)) continue;
        if (is_map) write_value(m, row->item, name, pl_json_get(was, name));
        if (!is_map) pl_write_text(&m->out, NULL, name);
    }
    (is_map ? pl_end_object : pl_end_array)(&m->out);
}

static void write_value(making *m, const pl_saved *row, const char *key, const pl_json *was) {
    pl_writer *out = &m->out;
    pl_keys keys = pl_keys_of(row, m->things);
    switch (row->type) {
    case PL_SAVED_IS_BOOL: pl_write_bool(out, key, pl_random_chance(m->random, 0.5)); break;
    case PL_SAVED_IS_INT:
        pl_write_int(out, key, (int64_t)PL_CLAMP(any_number(m, row), -0x1p53, 0x1p53));
        break;
    case PL_SAVED_IS_NUMBER: pl_write_number(out, key, any_number(m, row)); break;
    case PL_SAVED_IS_BITS: pl_write_u64(out, key, pl_random_bits(m->random)); break;
    case PL_SAVED_IS_TEXT: pl_write_text(out, key, "Ω"); break;
    case PL_SAVED_IS_KEY:
        pl_write_text(
            out, key,
            pl_key_name(keys, keys.first + pl_random_below(m->random, keys.count + row->optional)));
        break;
    case PL_SAVED_IS_OBJECT:
        pl_begin_object(out, key);
        write_rows(m, row->rows, pl_json_is(was, PL_JSON_OBJECT) ? was : NULL);
        pl_end_object(out);
        break;
    case PL_SAVED_IS_LIST: write_list(m, row, key, was); break;
    case PL_SAVED_IS_CUSTOM: was ? pl_write_json(out, key, was) : pl_write_null(out, key); break;
    default: write_entries(m, row, key, was);
    }
}

pl_bytes test_late_save(const pl_session *session, pl_arena *arena, pl_random *random,
                        double share) {
    pl_writer saved = {.buf = {.arena = arena}};
    pl_session_save(session, &saved);
    const pl_json *save = pl_json_parse(arena, pl_buf_bytes(&saved.buf));
    const pl_state_table *table = session->game->kit->saved;
    making m = {.out = {.buf = {.arena = arena}},
                .things = session->game->things,
                .random = random,
                .share = share};
    pl_begin_object(&m.out, NULL);
    for (int i = 0; i < save->count; i++) {
        const pl_json *member = &save->items[i];
        if (pl_text_is(member->key, "state")) {
            write_value(&m, PL_EACH_OBJECT(table->rows), member->key, member);
        } else {
            pl_write_json(&m.out, member->key, member);
        }
    }
    pl_end_object(&m.out);
    return pl_buf_bytes(&m.out.buf);
}
