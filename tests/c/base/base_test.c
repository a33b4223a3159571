#include "base/hash.h"
#include "base/index.h"
#include "base/maths.h"
#include "base/random.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

TEST(lists_keep_their_items_as_they_grow) {
    pl_arena arena = {0};
    pl_ints list = {0};
    for (int i = 0; i < 100000; i++) *PL_PUSH(&arena, list) = i;
    for (int i = 0; i < list.count; i++) assert_int_equal(list.items[i], i);
    pl_arena_reset(&arena);
    assert_int_equal(PL_NEW(&arena, int, 100)[99], 0);
    pl_arena_free(&arena);
}

TEST(a_list_made_at_its_exact_size_can_be_pushed_to) {
    for (int size = 1; size <= 9; size++) {
        pl_ints list = {PL_NEW(test_arena(), int, size), size};
        for (int i = 0; i < 20; i++) *PL_PUSH(test_arena(), list) = i;
        assert_int_equal(list.items[size + 19], 19);
    }
}

TEST(an_index_finds_what_was_set) {
    pl_index index = {0};
    assert_int_equal(pl_index_get(&index, "a"), -1);
    for (int i = 0; i < 5000; i++)
        pl_index_set(test_arena(), &index, pl_number_text(test_arena(), i), i);
    pl_index_set(test_arena(), &index, "7", 70);
    assert_int_equal(pl_index_get(&index, "4999"), 4999);
    assert_int_equal(pl_index_get(&index, "7"), 70);
    assert_int_equal(pl_index_get(&index, "5000"), -1);
}

TEST(any_number_reads_back_exactly) {
    pl_random random = pl_random_from(1, 0);
    for (int i = 0; i < 5000; i++) {
        uint64_t bits = pl_random_bits(&random);
        double number, back;
        memcpy(&number, &bits, sizeof number);
        if (!isfinite(number)) continue;
        assert_true(pl_parse_number(pl_number_text(test_arena(), number), &back));
        assert_true(back == number);
    }
    assert_string_equal(pl_number_text(test_arena(), 0.1), "0.1");
    double number;
    assert_false(pl_parse_number("0x10", &number) || pl_parse_number("nan", &number) ||
                 pl_parse_number("1e999", &number));
}

TEST(any_bytes_come_back_from_base64) {
    pl_random random = pl_random_from(2, 0);
    for (size_t size = 0; size < 70; size++) {
        char bytes[70];
        for (size_t i = 0; i < size; i++) bytes[i] = (char)pl_random_bits(&random);
        pl_buf text = {.arena = test_arena()};
        pl_buf_base64(&text, (pl_bytes){bytes, size});
        pl_bytes back = pl_base64_decode(test_arena(), pl_buf_string(&text), text.size);
        assert_int_equal(back.size, size);
        assert_memory_equal(back.data, bytes, size);
    }
    assert_null(pl_base64_decode(test_arena(), "a*b", 3).data);
}

TEST(our_maths_is_close_to_the_library) {
    pl_random random = pl_random_from(3, 0);
    for (int i = 0; i < 5000; i++) {
        double x = pl_random_unit(&random) * 60 - 30, y = pl_random_unit(&random) * 20 + 1e-6;
        assert_near(pl_exp(x) / exp(x), 1, 1e-14);
        assert_near(pl_log(y), log(y), 1e-14);
        assert_near(pl_pow(y, x) / pow(y, x), 1, 1e-12);
        assert_near(pl_sin(x), sin(x), 1e-13);
        assert_near(pl_cos(x), cos(x), 1e-13);
        assert_near(pl_atan2(x, y - 10), atan2(x, y - 10), 1e-13);
    }
    assert_true(pl_pow_int(2, 10) == 1024 && pl_pow(0, 2) == 0 && pl_pow(5, 0) == 1);
}

// Saves and replays rest on these: the values must never change.
TEST(random_numbers_and_hashes_are_pinned) {
    pl_random random = pl_random_from(1, 2);
    assert_int_equal(pl_random_bits(&random), 0x327ad0f0e5ff92e2U);
    assert_int_equal(pl_hash_text("Playloom, a game engine"), 0x7f440280e3b376a4U);
}

TEST(draws_stay_in_range_and_are_even) {
    pl_random random = pl_random_from(4, 0);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) counts[pl_random_between(&random, -2, 3) + 2]++;
    for (int i = 0; i < 6; i++) assert_in_range(counts[i], 9600, 10400);
}

RUN_TESTS(T(lists_keep_their_items_as_they_grow), T(a_list_made_at_its_exact_size_can_be_pushed_to),
          T(an_index_finds_what_was_set), T(any_number_reads_back_exactly),
          T(any_bytes_come_back_from_base64), T(our_maths_is_close_to_the_library),
          T(random_numbers_and_hashes_are_pinned), T(draws_stay_in_range_and_are_even))
