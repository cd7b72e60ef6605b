#include "bench/rehearsal.h"

#include "gfx/picture.h"
#include "modes/registry.h"
#include "support/check.h"
#include "ui/ui.h"

#include <stdlib.h>

struct rehearsal {
    struct ui *ui;
    struct canvas canvas;
    int64_t ticks;
};

struct rehearsal *rehearsal_open(const struct mode *mode, int32_t columns, int32_t rows)
{
    struct rehearsal *rehearsal = calloc(1, sizeof *rehearsal);
    assert_true(canvas_resize(&rehearsal->canvas, columns, rows));
    rehearsal->ui = ui_create(&(struct launch){.modes = all_modes,
                                               .mode = mode,
                                               .setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL},
                                               .has_seed = true,
                                               .demo = true});
    ui_open(rehearsal->ui, false, 0);
    ui_set_size(rehearsal->ui, columns, rows);
    return rehearsal;
}

void rehearsal_close(struct rehearsal *rehearsal)
{
    ui_destroy(rehearsal->ui);
    canvas_free(&rehearsal->canvas);
    free(rehearsal);
}

void rehearsal_tick(struct rehearsal *rehearsal)
{
    ui_tick(rehearsal->ui, ++rehearsal->ticks * 1000000 / TICKS_PER_SECOND);
    ui_take_cues(rehearsal->ui);
}

const struct canvas *rehearsal_draw(struct rehearsal *rehearsal)
{
    canvas_clear(&rehearsal->canvas);
    ui_draw(rehearsal->ui, &rehearsal->canvas);
    return &rehearsal->canvas;
}

double rehearsal_fps(const struct mode *mode, int32_t columns, int32_t rows, bool octants, double seconds)
{
    struct rehearsal *rehearsal = rehearsal_open(mode, columns, rows);
    struct picture picture = {.cells = NULL};
    assert_true(picture_resize(&picture, columns, rows));
    rehearsal->canvas.look.octants = octants ? OCTANTS_ALWAYS : OCTANTS_NEVER;
    int32_t changes = 0;
    while ((double)rehearsal->ticks < seconds * TICKS_PER_SECOND) {
        rehearsal_tick(rehearsal);
        changes += picture_update(&picture, rehearsal_draw(rehearsal), NULL, NULL);
    }
    picture_free(&picture);
    rehearsal_close(rehearsal);
    return changes / seconds;
}
