/* The starfield behind classic. */
#include "classic/rig.h"

#include "gfx/starfield.h"

static struct starfield sky;

static void fit(int32_t columns, int32_t rows)
{
    const struct viewport viewport = viewport_fit(classic_mode.field, (struct rect){0, 0, columns, rows});
    starfield_fit(&sky, &viewport);
}

TEST(there_is_a_star_for_25_cells_made_anew_on_resize)
{
    fit(80, 24);
    assert_int_equal(sky.count, 53 * 24 / 25);
    const struct vec first = sky.stars[0].at;
    fit(80, 24);
    assert_memory_equal(&sky.stars[0].at, &first, sizeof first);
    fit(200, 50);
    assert_int_equal(sky.count, 110 * 50 / 25);
    assert_memory_not_equal(&sky.stars[0].at, &first, sizeof first);
}

TEST(stars_fall_at_a_half_to_two_a_tick_the_larger_faster_and_wrap)
{
    static struct scene scene;
    start(1);
    run_draw(&run, &scene);
    fit(200, 50);
    int32_t of_size[3] = {0};
    for (struct star *star = sky.stars; star < sky.stars + sky.count; star++) {
        assert_in_range(star->size, 0, 2);
        assert_in_range(star->speed, 128 + 128 * star->size, 256 + 128 * star->size);
        of_size[star->size]++;
        star->at.y = FIXED(1959);
    }
    assert_true(of_size[0] > 0 && of_size[1] > 0 && of_size[2] > 0);
    for (int32_t tick = 0; tick < 10; tick++)
        starfield_tick(&sky, scene.stars);
    for (const struct star *star = sky.stars; star < sky.stars + sky.count; star++)
        assert_int_equal(star->at.y, 10 * star->speed - FIXED(1));
}

TEST(now_and_then_a_star_twinkles_red_or_blue_for_a_moment)
{
    enum { TICKS = SECONDS(600) };
    int32_t red = 0, blue = 0;
    fit(80, 24);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        starfield_tick(&sky, STARS_DOWN);
        assert_in_range(sky.stars[0].twinkle, 0, 30);
        red += sky.stars[0].twinkle > 0 && sky.stars[0].twinkle_ink == INK_RED;
        blue += sky.stars[0].twinkle > 0 && sky.stars[0].twinkle_ink == INK_AZURE;
    }
    assert_in_range(red, 1, TICKS / 20);
    assert_in_range(blue, 1, TICKS / 20);
    starfield_free(&sky);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_star_for_25_cells_made_anew_on_resize),
        cmocka_unit_test(stars_fall_at_a_half_to_two_a_tick_the_larger_faster_and_wrap),
        cmocka_unit_test(now_and_then_a_star_twinkles_red_or_blue_for_a_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
