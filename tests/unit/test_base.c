#include "base/geometry.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

#include <math.h>

TEST(division_and_wrapping_round_down_across_zero)
{
    assert_int_equal(floor_div(-1, 16), -1);
    assert_int_equal(floor_div(-16, 16), -1);
    assert_int_equal(floor_div(15, 16), 0);
    assert_int_equal(wrap(-1, 2000), 1999);
    assert_int_equal(fixed_round(FIXED_RATIO(-7, 4)), -2);
    assert_int_equal(scale(2000000000, 3, 4), 1500000000);
}

TEST(roots_and_sines_match_the_maths_library)
{
    struct random random = {1};
    for (int32_t i = 0; i < 2000; i++) {
        const int64_t value = (int64_t)(random_next(&random) >> (14 + i % 50));
        assert_int_equal(square_root(value), (int64_t)sqrt((double)value));
    }
    for (int32_t degrees = -720; degrees <= 720; degrees++) {
        assert_true(fabs(sine(degrees, 10000) - 10000 * sin(degrees * M_PI / 180)) < 1.2);
        assert_true(fabs(cosine(degrees, 10000) - 10000 * cos(degrees * M_PI / 180)) < 1.2);
    }
}

TEST(boxes_that_share_an_edge_do_not_overlap)
{
    const struct box box = {UNITS(0, 0), UNITS(10, 10)};
    assert_false(box_overlaps(box, (struct box){UNITS(10, 0), UNITS(10, 10)}));
    assert_true(box_overlaps(box, (struct box){{FIXED(10) - 1, 0}, UNITS(10, 10)}));
    assert_int_equal(box_kept_inside((struct box){UNITS(50, 0), UNITS(4, 4)}, box).x, FIXED(3));
    assert_int_equal(vec_with_length(VEC(30, 40), FIXED(15)).y, FIXED(12));
}

TEST(the_generator_is_splitmix64_and_reaches_both_ends)
{
    struct random random = {0};
    assert_true(random_next(&random) == 0xe220a8397b1dcdafU);
    int32_t seen[3] = {0};
    for (int32_t i = 0; i < 3000; i++)
        seen[random_between(&random, -1, 1) + 1]++;
    for (size_t i = 0; i < COUNT_OF(seen); i++)
        assert_in_range(seen[i], 900, 1100);
}

TEST(text_is_made_printable_and_cut_between_characters)
{
    char out[8];
    text_copy_printable(out, sizeof out, "a\033[\xc2\x9b\xff\xc0");
    assert_string_equal(out, "a?[???");
    text_copy_printable(out, sizeof out, "日本語");
    assert_string_equal(out, "日本");
}

TEST(numbers_are_digits_only_and_never_overflow)
{
    uint64_t large = 0;
    int32_t small = 0;
    assert_true(text_to_unsigned("18446744073709551615", UINT64_MAX, &large) && large == UINT64_MAX);
    assert_true(text_to_integer("-2147483648", INT32_MIN, 0, &small) && small == INT32_MIN);
    static const char *const bad[] = {"18446744073709551616", "", "-1", "+1", " 1", "1x", "0x1", "1.0"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_unsigned(bad[i], UINT64_MAX, &large));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_and_wrapping_round_down_across_zero),
        cmocka_unit_test(roots_and_sines_match_the_maths_library),
        cmocka_unit_test(boxes_that_share_an_edge_do_not_overlap),
        cmocka_unit_test(the_generator_is_splitmix64_and_reaches_both_ends),
        cmocka_unit_test(text_is_made_printable_and_cut_between_characters),
        cmocka_unit_test(numbers_are_digits_only_and_never_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
