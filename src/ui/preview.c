#include "ui/preview.h"

enum { OPENING_TICKS = SECONDS(3), LEAST_COLUMNS = 80, LEAST_ROWS = 23 };

static void advance(struct preview *preview, struct events *events)
{
    struct command commands[MAX_PLAYERS];
    run_autopilot(&preview->run, commands);
    run_tick(&preview->run, commands, events);
}

void preview_start(struct preview *preview, const struct mode *mode, struct random *random)
{
    struct events unseen;
    run_start(&preview->run, mode,
              (struct setup){.seed = random_next(random),
                             .difficulty = DIFFICULTY_NORMAL,
                             .players = mode->max_players});
    for (int32_t tick = 0; tick < OPENING_TICKS; tick++)
        advance(preview, &unseen);
    stage_reset(&preview->stage);
    preview->stage.camera = VEC(0, 0);
    preview->framed = false;
}

void preview_tick(struct preview *preview, struct random *random)
{
    struct events events;
    advance(preview, &events);
    stage_tick(&preview->stage, preview->run.mode, &events);
    if (game_is_over(&preview->run.state.game))
        preview_start(preview, preview->run.mode, random);
}

/* Along one axis: the part on view stays put while it holds the player, since moving it redraws every cell.
 */
static int32_t frame_axis(int32_t start, bool framed, int32_t player, int32_t window, int32_t field)
{
    if (field <= window)
        return (field - window) / 2;
    const int32_t margin = window / 10;
    if (!framed || player < start + margin || player >= start + window - margin)
        start = player - window / 2;
    return clamp(start, 0, field - window);
}

void preview_draw(struct preview *preview, struct canvas *canvas, struct rect window)
{
    static struct report report; /* too large for the stack of a small system */
    run_report(&preview->run, &report);
    const struct rect room = {0, 0, max_of(window.width, LEAST_COLUMNS), max_of(window.height, LEAST_ROWS)};
    struct viewport viewport = viewport_fit(preview->run.mode->field, room);
    if (report.entity_count > 0) {
        /* Every mode reports its player first. */
        const struct vec player = vec_sub(report.entities[0].box.centre, preview->stage.camera);
        preview->left = frame_axis(preview->left, preview->framed, viewport_across(&viewport, player.x),
                                   window.width, viewport.area.width);
        preview->top = frame_axis(preview->top, preview->framed, viewport_down(&viewport, player.y) / 2,
                                  window.height, viewport.area.height / 2);
        preview->framed = true;
    }
    viewport.area.x = window.x - preview->left;
    viewport.area.y = 2 * (window.y - preview->top);
    canvas_clip(canvas, cells_to_pixels(window));
    stage_draw(&preview->stage, canvas, &viewport, &preview->run);
    for (int32_t row = window.y; row < window.y + window.height; row++) {
        canvas_glyph(canvas, viewport.area.x - 1, row, U'│', INK_SLATE, INK_BLACK);
        canvas_glyph(canvas, viewport.area.x + viewport.area.width, row, U'│', INK_SLATE, INK_BLACK);
    }
    canvas_unclip(canvas);
}
