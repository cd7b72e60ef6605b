/* Every game in real pixels, as the model of a terminal shows it. The model also checks each command. */
#include "gfx/art.h"
#include "gfx/lettering.h"
#include "gfx/scene_view.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/games.h"
#include "support/offline_demo.h"
#include "support/pixel_screen.h"
#include "term/pacer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SHARP_KITTY ((struct graphics_kind){"kitty(0.26.5)", {22, 44}, false})

static struct run run;
static struct scene_view scene_view;
static struct scene scene;

static void start(const struct mode *mode)
{
    run_start(&run, mode, (struct setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    scene_view_reset(&scene_view);
}

/* The field alone, as large as fits. Returns it in real pixels. */
static struct viewport draw_field(struct pixel_screen *screen)
{
    const struct viewport viewport =
        viewport_fit(run.mode->field, (struct rect){0, 0, screen->canvas.columns, screen->canvas.rows});
    canvas_clear(&screen->canvas);
    scene_view_draw(&scene_view, &screen->canvas, &viewport, &run);
    run_draw(&run, &scene);
    return viewport_in_real_pixels(&viewport, screen->collage.cell);
}

static struct composed compose(const struct pixel_screen *screen)
{
    return graphics_model_compose(&screen->model, screen->canvas.columns, screen->canvas.rows);
}

static bool shows_ink(struct composed composed, double x, double y, enum ink ink)
{
    return memcmp(&composed.pixels[lround(floor(y)) * composed.size.width + lround(floor(x))],
                  &art_palette[ink].rgb, sizeof(struct rgb)) == 0;
}

struct point {
    double x, y;
};

/* Where the rules put the middle of an item. */
static struct point middle_of(const struct item *item, const struct viewport *real)
{
    const struct vec at = vec_sub(item->at, scene.camera);
    return (struct point){real->area.x + (double)at.x * real->area.width / real->field.x,
                          real->area.y + (double)at.y * real->area.height / real->field.y};
}

static bool is_actor_in_view(const struct item *item, const struct viewport *real)
{
    const struct point middle = middle_of(item, real);
    return item->shape == SHAPE_SPRITE && item->layer >= LAYER_SHOTS && item->shown == SHOWN_ALWAYS &&
           !art_sprites[item->sprite].fireball &&
           rect_contains(real->area, (int32_t)middle.x, (int32_t)middle.y);
}

/* An image of its drawing's size, with or without an even border, has its middle there. */
static bool is_placed(const struct graphics_model *model, const struct item *item,
                      const struct viewport *real)
{
    const struct drawing *drawing = &art_sprites[item->sprite].pixels[TIER_LARGE];
    const struct extent drawn = {drawing->width * real->zoom.times, drawing->height * real->zoom.times};
    struct point middle = middle_of(item, real);
    if (item->standing)
        middle.y += ((double)item->size.y * real->area.height / real->field.y - drawn.height) / 2;
    for (const struct model_placement *at = model->placements;
         at < model->placements + model->placement_count; at++) {
        const struct extent image = model->images[at->image].size;
        if (image.width >= drawn.width && image.width - drawn.width == image.height - drawn.height &&
            fabs(at->place.x - at->source.x + image.width / 2.0 - middle.x) <= 1 &&
            fabs(at->place.y - at->source.y + image.height / 2.0 - middle.y) <= 1)
            return true;
    }
    return false;
}

static void check_places(struct graphics_kind kind, int32_t columns, int32_t rows)
{
    struct pixel_screen *screen = pixel_screen_open(kind, columns, rows);
    for (size_t mode = 0; mode < all_modes.count; mode++) {
        int32_t checked = 0;
        start(all_modes.list[mode]);
        for (int32_t look = 0; look < 40; look++) {
            game_autopilot(&run, INT32_MAX, 37);
            const struct viewport real = draw_field(screen);
            pixel_screen_show_whole(screen);
            for (const struct item *item = scene.items; item < scene.items + scene.count; item++) {
                if (is_actor_in_view(item, &real) && !is_placed(&screen->model, item, &real))
                    fail_msg("%s, tick %u: sprite %d is not in its place", run.mode->id, run.state.game.tick,
                             item->sprite);
                checked += is_actor_in_view(item, &real);
            }
        }
        assert_true(checked > 40);
    }
    pixel_screen_close(screen);
}

TEST(every_sprite_stands_within_a_pixel_of_where_the_rules_put_it)
{
    check_places(AS_KITTY, 80, 24);
    check_places(AS_KONSOLE, 200, 50);
}

/* The last piece of enemy fire that is well within the field, or NULL. */
static const struct item *topmost_fire(const struct viewport *real)
{
    const struct item *found = NULL;
    for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
        found = item->layer == LAYER_DANGER ? item : found;
    const struct box inner = {vec_add(scene.camera, vec_scale(real->field, 1, 2)),
                              vec_scale(real->field, 3, 4)};
    const bool fit = found && found->shape == SHAPE_SPRITE && !found->standing && !found->flip_x &&
                     !found->flip_y && !found->flash && found->ink == INK_NONE &&
                     box_overlaps(inner, (struct box){found->at, {0, 0}});
    return fit ? found : NULL;
}

static void assert_drawing_shows(struct composed composed, const struct item *item,
                                 const struct viewport *real)
{
    const struct drawing *drawing = &art_sprites[item->sprite].pixels[TIER_LARGE];
    const uint8_t *inks = drawing->cells + (ptrdiff_t)sprite_frame(item->sprite, drawing, item->age) *
                                               drawing->width * drawing->height;
    const struct point middle = middle_of(item, real);
    for (int32_t y = 0; y < drawing->height; y++)
        for (int32_t x = 0; x < drawing->width; x++, inks++)
            assert_true(*inks == INK_NONE ||
                        shows_ink(composed, middle.x + (x + 0.5 - drawing->width / 2.0) * real->zoom.times,
                                  middle.y + (y + 0.5 - drawing->height / 2.0) * real->zoom.times, *inks));
}

TEST(enemy_fire_shows_in_its_own_colours_over_explosions_and_notices)
{
    static const struct event_kind blast = {.animation = SPRITE_BIG_EXPLOSION,
                                            .burst = {30, FIXED(4), 20, 0, {INK_WHITE, INK_RED, INK_RED}}};
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    for (size_t mode = 0; mode < all_modes.count; mode++) {
        struct viewport real;
        start(all_modes.list[mode]);
        do {
            game_autopilot(&run, INT32_MAX, 7);
            assert_false(game_is_over(&run.state.game));
            real = draw_field(screen);
        } while (!topmost_fire(&real));
        effects_add(&scene_view.effects, &blast, &(struct event){.at = topmost_fire(&real)->at});
        draw_field(screen);
        screen->canvas.beneath = true;
        canvas_erase(&screen->canvas, (struct rect){0, 0, 80, 24}, INK_BLUE);
        pixel_screen_show_whole(screen);
        const struct composed composed = compose(screen);
        assert_drawing_shows(composed, topmost_fire(&real), &real);
        assert_true(shows_ink(composed, 0, 0, INK_BLUE));
        free(composed.pixels);
    }
    pixel_screen_close(screen);
}

TEST(a_menu_covers_the_game_and_its_text_has_no_background_of_its_own)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KONSOLE, 80, 24);
    start(mode_find("reef"));
    draw_field(screen);
    canvas_erase(&screen->canvas, (struct rect){0, 4, 80, 16}, INK_BLACK);
    text_draw(&screen->canvas, 20, 10, INK_BLACK, INK_YELLOW, "Go on");
    pixel_screen_show_whole(screen);
    const struct composed composed = compose(screen);
    for (int32_t y = 4 * 17; y < 20 * 17; y++)
        for (int32_t x = 0; x < 80 * 8; x++)
            assert_true(shows_ink(
                composed, x, y,
                rect_contains((struct rect){20 * 8, 10 * 17, 5 * 8, 17}, x, y) ? INK_YELLOW : INK_BLACK));
    assert_false(shows_ink(composed, 320, 3 * 17, INK_BLACK));
    VTermScreenCell cell;
    vterm_screen_get_cell(vterm_obtain_screen(screen->vterm), (VTermPos){10, 20}, &cell);
    assert_true(cell.chars[0] == 'G' && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    assert_int_equal(pixel_screen_show(screen), FRAME_UNCHANGED);
    free(composed.pixels);
    pixel_screen_close(screen);
}

static bool jolt_changes_the_picture(bool calm)
{
    struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
    screen->canvas.look.calm = calm;
    start(mode_find("wasteland"));
    draw_field(screen);
    while (pixel_screen_show(screen) != FRAME_UNCHANGED)
        continue;
    effects_add(&scene_view.effects, &(struct event_kind){.shake = 4, .flash = INK_WHITE},
                &(struct event){.kind = 0});
    draw_field(screen);
    const bool changed = pixel_screen_show(screen) != FRAME_UNCHANGED;
    pixel_screen_close(screen);
    return changed;
}

TEST(with_reduced_motion_nothing_shakes_or_flashes)
{
    assert_true(jolt_changes_the_picture(false));
    assert_false(jolt_changes_the_picture(true));
}

static size_t pieces_to_show(const struct collage *collage)
{
    size_t count = 0;
    for (size_t i = 0; i < collage->count; i++)
        count += !rect_is_empty(collage->pieces[i].place);
    return count;
}

static void check_memory(struct graphics_kind kind)
{
    struct pixel_screen *screen = pixel_screen_open(kind, 200, 50);
    int64_t most = 0;
    for (size_t mode = 0; mode < all_modes.count; mode++) {
        struct offline_demo *demo =
            offline_demo_open(all_modes.list[mode], all_modes.list[mode]->last_level, 200, 50);
        for (int32_t tick = 1; tick <= SECONDS(12); tick++) {
            offline_demo_tick(demo);
            if (tick % 45 != 0)
                continue;
            offline_demo_draw_on(demo, &screen->canvas);
            pixel_screen_show_whole(screen);
            assert_int_equal(screen->model.placement_count, pieces_to_show(&screen->collage));
            const int64_t held = graphics_model_bytes_held(&screen->model);
            most = held > most ? held : most;
        }
        offline_demo_close(demo);
    }
    assert_in_range(most, 48 << 20, 64 << 20);
    pixel_screen_close(screen);
}

TEST(even_on_the_largest_screen_the_whole_picture_fits_in_64_mebibytes)
{
    struct graphics_kind kind = SHARP_KITTY;
    check_memory(kind);
    kind.keeps_images = true;
    kind.cell = AS_KITTY.cell;
    check_memory(kind);
}

TEST(on_a_far_link_a_scene_arrives_over_many_frames_and_the_player_in_the_first)
{
    /* What 1 Mbit carries in 50 ms, as base64, with a frame's placements. */
    enum { LARGEST_FRAME = 6250 * 4 / 3 + 3000 };
    for (size_t mode = 0; mode < all_modes.count; mode++) {
        struct pixel_screen *screen = pixel_screen_open(AS_KITTY, 80, 24);
        screen->upload_bytes = pacer_upload_bytes(&(struct pacer){.fps = 60, .answers = true, .base = 80000});
        start(all_modes.list[mode]);
        game_autopilot(&run, INT32_MAX, SECONDS(5));
        const struct viewport real = draw_field(screen);
        assert_int_equal(pixel_screen_show(screen), FRAME_UNFINISHED);
        for (const struct item *item = scene.items; item < scene.items + scene.count; item++)
            if (is_actor_in_view(item, &real) && (item->player || item->layer == LAYER_DANGER))
                assert_true(is_placed(&screen->model, item, &real));
        for (int32_t frame = 0; frame < TICKS_PER_SECOND / 2; frame++) {
            assert_in_range(screen->frame.length, 0, LARGEST_FRAME);
            pixel_screen_show(screen);
        }
        assert_int_equal(screen->model.placement_count, pieces_to_show(&screen->collage));
        pixel_screen_close(screen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_stands_within_a_pixel_of_where_the_rules_put_it),
        cmocka_unit_test(enemy_fire_shows_in_its_own_colours_over_explosions_and_notices),
        cmocka_unit_test(a_menu_covers_the_game_and_its_text_has_no_background_of_its_own),
        cmocka_unit_test(with_reduced_motion_nothing_shakes_or_flashes),
        cmocka_unit_test(even_on_the_largest_screen_the_whole_picture_fits_in_64_mebibytes),
        cmocka_unit_test(on_a_far_link_a_scene_arrives_over_many_frames_and_the_player_in_the_first),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    scene_view_free(&scene_view);
    return failed;
}
