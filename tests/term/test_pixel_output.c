/* What a frame in real pixels sends, and what gives way in a crowd. */
#include "gfx/collage/sprites.h"
#include "gfx/lettering.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/offline_demo.h"
#include "support/pixel_screen.h"
#include "term/pixels/sheets.h"

#include <stdio.h>
#include <string.h>

/* The lowest placement not yet `taken` that shows the piece, or NULL. */
static const struct model_placement *take_placement(const struct graphics_model *model, bool *taken,
                                                    const struct collage_piece *piece)
{
    for (size_t i = 0; i < model->placement_count; i++) {
        const struct model_placement *placement = &model->placements[i];
        if (!taken[i] && memcmp(&placement->place, &piece->place, sizeof piece->place) == 0 &&
            memcmp(&placement->source, &piece->source, sizeof piece->source) == 0) {
            taken[i] = true;
            return placement;
        }
    }
    return NULL;
}

static size_t count_in_place(const struct pixel_screen *screen, enum need need)
{
    bool taken[MODEL_PLACEMENTS] = {false};
    size_t count = 0;
    for (size_t i = 0; i < screen->collage.count; i++)
        count += screen->collage.pieces[i].role.need == need &&
                 take_placement(&screen->model, taken, &screen->collage.pieces[i]);
    return count;
}

static bool must_cover(const struct collage_piece *piece, const struct collage_piece *under)
{
    return !rect_is_empty(rect_intersection(piece->place, under->place)) &&
           (piece->role.crowd == NO_CROWD || piece->role.crowd != under->role.crowd);
}

static void assert_shows_the_collage(const struct pixel_screen *screen)
{
    const struct collage_piece *pieces = screen->collage.pieces;
    const struct model_placement *placements[MAX_PIECES_IN_COLLAGE];
    bool taken[MODEL_PLACEMENTS] = {false};
    size_t count = 0;
    for (size_t i = 0; i < screen->collage.count; i++) {
        placements[i] = take_placement(&screen->model, taken, &pieces[i]);
        assert_true(placements[i] || rect_is_empty(pieces[i].place));
        count += placements[i] != NULL;
        for (size_t under = 0; placements[i] && under < i; under++)
            if (placements[under] && must_cover(&pieces[i], &pieces[under]))
                assert_true(placements[i]->z > placements[under]->z);
    }
    assert_int_equal(screen->model.placement_count, count);
}

TEST(after_each_frame_the_terminal_shows_every_piece_in_order_and_nothing_else)
{
    for (size_t mode = 0; mode < all_modes.count; mode++) {
        struct pixel_screen *screen = pixel_screen_open(mode % 2 ? AS_KONSOLE : AS_KITTY, 80, 24);
        struct offline_demo *demo = offline_demo_open(all_modes.list[mode], 0, 80, 24);
        screen->fps = 20;
        for (int32_t tick = 0; tick < SECONDS(20); tick++) {
            offline_demo_tick(demo);
            if (tick % 3 != 0)
                continue;
            offline_demo_draw_on(demo, &screen->canvas);
            pixel_screen_show_whole(screen);
            assert_shows_the_collage(screen);
        }
        offline_demo_close(demo);
        pixel_screen_close(screen);
    }
}

static void show_score(struct pixel_screen *screen, int32_t score)
{
    char text[16];
    snprintf(text, sizeof text, "%d", score);
    canvas_clear(&screen->canvas);
    big_text_draw(&screen->canvas, 40, 10, (struct big_style){1, INK_YELLOW, INK_ORANGE, INK_RED}, text);
    pixel_screen_show_whole(screen);
}

TEST(a_score_needs_ten_images_and_sends_only_the_digit_that_changes)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    for (int32_t score = 20000; score <= 20222; score++)
        show_score(screen, score);
    assert_int_equal(screen->model.uploads, 1 + 10);
    const size_t before = screen->model.placings;
    show_score(screen, 20223);
    assert_int_equal(screen->model.placings, before + 1);
    pixel_screen_close(screen);
}

TEST(text_that_scrolls_has_the_images_placed_again)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    for (int32_t first = 0; first < 3; first++) {
        canvas_clear(&screen->canvas);
        for (int32_t row = 0; row < 24; row++)
            for (int32_t column = 0; column < 80 && row % 12 != 0; column++)
                canvas_glyph(&screen->canvas, column, row, (uint32_t)('A' + (first + row + column) % 50),
                             INK_WHITE, INK_BLACK);
        pixel_screen_show_whole(screen);
        assert_shows_the_collage(screen);
    }
    assert_int_equal(screen->model.placings, 3);
    pixel_screen_close(screen);
}

TEST(a_new_image_with_an_old_number_is_placed_again)
{
    static struct sheets sheets;
    static struct placements wanted = {{{.image = 1, .z = -1}}, 1};
    struct buffer out = {.bytes = NULL};
    sheets_show(&sheets, &wanted, true, &out);
    out.length = 0;
    sheets_show(&sheets, &wanted, true, &out);
    assert_int_equal(out.length, 0);
    sheets_forget_image(&sheets, 1);
    sheets_show(&sheets, &wanted, true, &out);
    buffer_add(&out, "", 1);
    assert_non_null(strstr(out.bytes, "a=p"));
    buffer_free(&out);
}

/* As many sprites of each need, all moving. */
static void draw_crowd(struct pixel_screen *screen, int32_t each, int32_t tick)
{
    const struct stamp stamp = {.sprite = SPRITE_OVERDRIVE_BALL, .zoom = {TIER_LARGE, 1}};
    canvas_clear(&screen->canvas);
    for (int32_t need = NEED_ORNAMENT; need >= NEED_ALWAYS; need--) {
        screen->collage.role = (struct collage_role){need == NEED_ALWAYS ? PLANE_DANGER : PLANE_BACKDROP,
                                                     CROWD_OF_SPECKS, (enum need)need};
        for (int32_t i = 0; i < each; i++)
            collage_sprite(&screen->canvas, &stamp, 20 + 15 * i, 20 + 100 * need + (tick + 7 * i) % 60);
    }
}

/* After a second to settle: the next one's bytes, and the percent of each need that stood in their places. */
static size_t play_crowd(struct pixel_screen *screen, int32_t each, size_t percents[NEED_ORNAMENT + 1])
{
    size_t bytes = 0, counts[NEED_ORNAMENT + 1] = {0};
    for (int32_t tick = -TICKS_PER_SECOND; tick < TICKS_PER_SECOND; tick++) {
        draw_crowd(screen, each, tick + TICKS_PER_SECOND);
        pixel_screen_show(screen);
        assert_int_equal(count_in_place(screen, NEED_ALWAYS), 1 + each);
        bytes += tick >= 0 ? screen->frame.length : 0;
        for (enum need need = NEED_DECORATION; tick >= 0 && need <= NEED_ORNAMENT; need++)
            counts[need] += count_in_place(screen, need);
    }
    for (enum need need = NEED_DECORATION; need <= NEED_ORNAMENT; need++)
        percents[need] = 100 * counts[need] / (size_t)(each * TICKS_PER_SECOND);
    return bytes;
}

TEST(in_a_crowd_decoration_gives_way_and_enemy_fire_does_not)
{
    static const struct {
        int32_t each, fps;
        size_t decoration, ornaments;
    } cases[] = {
        {10, 60, 100, 100}, {27, 60, 50, 50}, {45, 60, 50, 0}, {45, 10, 100, 100}, {10, 60, 100, 100}};
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t percents[NEED_ORNAMENT + 1];
        screen->fps = cases[i].fps;
        const size_t bytes = play_crowd(screen, cases[i].each, percents);
        assert_in_range(bytes * (size_t)cases[i].fps / TICKS_PER_SECOND, 0, 250000);
        assert_int_equal(percents[NEED_DECORATION], cases[i].decoration);
        assert_int_equal(percents[NEED_ORNAMENT], cases[i].ornaments);
    }
    pixel_screen_close(screen);
}

TEST(a_terminal_with_room_to_spare_gets_all_of_a_crowd)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    size_t percents[NEED_ORNAMENT + 1];
    screen->room_to_spare = true;
    play_crowd(screen, 45, percents);
    assert_int_equal(percents[NEED_DECORATION], 100);
    assert_int_equal(percents[NEED_ORNAMENT], 100);
    pixel_screen_close(screen);
}

TEST(a_crowd_that_stops_comes_to_rest_in_its_places)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KONSOLE, 100, 30);
    for (int32_t tick = 0; tick < 40; tick++) {
        draw_crowd(screen, 45, tick);
        if (tick < 38)
            pixel_screen_show(screen);
        else
            pixel_screen_show_whole(screen);
        assert_true(tick < 38 || count_in_place(screen, NEED_DECORATION) == 45);
    }
    pixel_screen_close(screen);
}

TEST(an_actor_whose_next_frame_must_wait_keeps_its_last_one)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    struct stamp stamp = {.sprite = SPRITE_OVERDRIVE_BEE, .zoom = {TIER_LARGE, 4}};
    for (; stamp.age < sprite_duration(stamp.sprite); stamp.age++) {
        canvas_clear(&screen->canvas);
        screen->canvas.rank = RANK_ACTOR;
        collage_sprite(&screen->canvas, &stamp, 100 + stamp.age, 100);
        screen->upload_bytes = stamp.age == 0 ? screen->upload_bytes : 0;
        pixel_screen_show(screen);
        assert_shows_the_collage(screen);
    }
    assert_int_equal(pixel_screen_show(screen), FRAME_UNFINISHED);
    pixel_screen_close(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_each_frame_the_terminal_shows_every_piece_in_order_and_nothing_else),
        cmocka_unit_test(a_score_needs_ten_images_and_sends_only_the_digit_that_changes),
        cmocka_unit_test(text_that_scrolls_has_the_images_placed_again),
        cmocka_unit_test(a_new_image_with_an_old_number_is_placed_again),
        cmocka_unit_test(in_a_crowd_decoration_gives_way_and_enemy_fire_does_not),
        cmocka_unit_test(a_terminal_with_room_to_spare_gets_all_of_a_crowd),
        cmocka_unit_test(a_crowd_that_stops_comes_to_rest_in_its_places),
        cmocka_unit_test(an_actor_whose_next_frame_must_wait_keeps_its_last_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
