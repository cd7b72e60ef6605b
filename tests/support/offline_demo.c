#include "support/offline_demo.h"

#include "gfx/picture.h"
#include "modes/registry.h"
#include "support/check.h"
#include "ui/ui.h"

#include <stdlib.h>

struct offline_demo {
    struct ui *ui;
    struct canvas canvas;
    int64_t ticks;
};

struct offline_demo *offline_demo_open(const struct mode *mode, int32_t level, int32_t columns, int32_t rows)
{
    struct offline_demo *demo = calloc(1, sizeof *demo);
    assert_true(canvas_resize(&demo->canvas, columns, rows));
    demo->ui =
        ui_create(&(struct launch){.modes = all_modes,
                                   .mode = mode,
                                   .setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .level = level},
                                   .has_seed = true,
                                   .demo = true});
    ui_open(demo->ui, false, 0);
    ui_set_size(demo->ui, columns, rows);
    return demo;
}

void offline_demo_close(struct offline_demo *demo)
{
    ui_destroy(demo->ui);
    canvas_free(&demo->canvas);
    free(demo);
}

void offline_demo_tick(struct offline_demo *demo)
{
    ui_tick(demo->ui, ++demo->ticks * 1000000 / TICKS_PER_SECOND);
    ui_take_cues(demo->ui);
}

void offline_demo_draw_on(struct offline_demo *demo, struct canvas *canvas)
{
    canvas_clear(canvas);
    ui_draw(demo->ui, canvas);
}

const struct canvas *offline_demo_draw(struct offline_demo *demo)
{
    offline_demo_draw_on(demo, &demo->canvas);
    return &demo->canvas;
}

double offline_demo_fps(const struct mode *mode, int32_t columns, int32_t rows, bool octants, double seconds)
{
    struct offline_demo *demo = offline_demo_open(mode, 0, columns, rows);
    struct picture picture = {.cells = NULL};
    assert_true(picture_resize(&picture, columns, rows));
    demo->canvas.look.octants = octants ? OCTANTS_ALWAYS : OCTANTS_NEVER;
    int32_t changes = 0;
    while ((double)demo->ticks < seconds * TICKS_PER_SECOND) {
        offline_demo_tick(demo);
        changes += picture_update(&picture, offline_demo_draw(demo), NULL, NULL);
    }
    picture_free(&picture);
    offline_demo_close(demo);
    return changes / seconds;
}
