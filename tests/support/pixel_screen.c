#include "support/pixel_screen.h"

#include "support/check.h"
#include "term/known_terminals.h"
#include "term/pacer.h"
#include "term/pixels/pixel_renderer.h"

#include <stdlib.h>

struct pixel_screen *pixel_screen_open(struct graphics_kind kind, int32_t columns, int32_t rows)
{
    struct pixel_screen *screen = calloc(1, sizeof *screen);
    struct terminfo terminfo = {.name = "xterm-256color", .ansi = true, .erases_in_colour = true};
    const struct tty_size size = {columns, rows};
    char why[PROBLEM_LINE_SIZE];
    screen->upload_bytes = pacer_upload_bytes(&(struct pacer){.answers = true});
    screen->fps = 60;
    screen->model.kind = kind;
    screen->collage.cell = kind.cell;
    screen->canvas.look = (struct look){.pixels = true, .exact_colours = true, .unicode = true};
    assert_true(terminfo_force_utf8(&terminfo) && canvas_resize(&screen->canvas, columns, rows) &&
                collage_resize(&screen->collage, columns, rows));
    screen->canvas.collage = &screen->collage;
    canvas_clear(&screen->canvas);
    screen->renderer_state = pixel_renderer.open(&terminfo, &screen->canvas.look, why);
    assert_true(screen->renderer_state && pixel_renderer.resize(screen->renderer_state, size, size, why));
    screen->vterm = vterm_new(rows, columns);
    vterm_set_utf8(screen->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(screen->vterm), 1);
    return screen;
}

void pixel_screen_close(struct pixel_screen *screen)
{
    pixel_renderer.close(screen->renderer_state);
    vterm_free(screen->vterm);
    graphics_model_free(&screen->model);
    collage_free(&screen->collage);
    canvas_free(&screen->canvas);
    buffer_free(&screen->frame);
    free(screen);
}

enum frame_result pixel_screen_show(struct pixel_screen *screen)
{
    char why[PROBLEM_LINE_SIZE];
    screen->frame.length = 0;
    const struct frame frame = {.canvas = &screen->canvas,
                                .traits = traits_of_terminal(screen->model.kind.name),
                                .fps = screen->fps,
                                .upload_bytes = screen->upload_bytes,
                                .room_to_spare = screen->room_to_spare};
    const enum frame_result result =
        pixel_renderer.frame(screen->renderer_state, &frame, &screen->frame, why);
    assert_int_not_equal(result, FRAME_FAILED);
    if (result != FRAME_UNCHANGED)
        graphics_model_write(&screen->model, screen->vterm, screen->frame.bytes, screen->frame.length);
    assert_string_equal(screen->model.fault, "");
    assert_false(screen->model.scrolled);
    return result;
}

void pixel_screen_show_whole(struct pixel_screen *screen)
{
    while (pixel_screen_show(screen) == FRAME_UNFINISHED)
        continue;
}
