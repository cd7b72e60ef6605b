#include "ui/widgets/preview.h"

#include <string.h>

enum { UNSEEN_TICKS = SECONDS(4), TICKS_BETWEEN_CUTS = SECONDS(3), LEAST_COLUMNS = 80, LEAST_ROWS = 23 };
/* Room round the player, each way. */
enum { PLAYER_COLUMNS = 6, PLAYER_ROWS = 3 };

/* An opening and a choice of cards have nothing to watch, so the preview comes in some seconds after them. */
static void skip_to_action(struct preview *preview)
{
    const struct run *run = &preview->play.run;
    for (int32_t tick = 0; tick < UNSEEN_TICKS && !game_is_over(&run->state.game); tick++) {
        struct events unseen;
        play_advance(&preview->play, &unseen);
        if (run_status(run).shows_cards)
            tick = 0;
    }
    scene_view_reset(&preview->scene_view);
    preview->framed_at = 0;
}

void preview_start(struct preview *preview, const struct mode *mode, struct random *random)
{
    const struct run_info info = {.mode = mode,
                                  .setup = {.seed = random_next(random),
                                            .difficulty = DIFFICULTY_NORMAL,
                                            .players = mode->max_players}};
    play_start(&preview->play, &info, (struct terms){.counts = false});
    play_seat_all(&preview->play, SEAT_AUTOPILOT);
    skip_to_action(preview);
    preview->scene_view.camera = VEC(0, 0);
}

void preview_tick(struct preview *preview, struct random *random)
{
    struct events events;
    play_advance(&preview->play, &events);
    scene_view_tick(&preview->scene_view, preview->play.run.mode, &events);
    if (run_status(&preview->play.run).shows_cards)
        skip_to_action(preview);
    if (game_is_over(&preview->play.run.state.game))
        preview_start(preview, preview->play.run.mode, random);
}

/* Modes report the player first. */
static struct vec place_of_player(const struct preview *preview, const struct report *report)
{
    return vec_sub(report->entities[0].box.centre, preview->scene_view.camera);
}

/* The middle of all that is in view; across, halfway from there to the player. */
static struct vec centre_of_action(const struct preview *preview, const struct report *report)
{
    const struct box view = box_from_corner(VEC(0, 0), preview->play.run.mode->field);
    struct vec sum = {0, 0};
    int32_t count = 0;
    for (size_t i = 0; i < report->entity_count; i++) {
        const struct vec at = vec_sub(report->entities[i].box.centre, preview->scene_view.camera);
        if (box_overlaps(view, (struct box){at, {0, 0}})) {
            sum = vec_add(sum, at);
            count++;
        }
    }
    if (count == 0)
        return view.centre;
    return (struct vec){(sum.x / count + place_of_player(preview, report).x) / 2, sum.y / count};
}

/* Along one axis, in cells. It stays put while that is near enough, since moving redraws every cell. */
static int32_t frame_axis(int32_t start, bool framed, int32_t centre, int32_t window, int32_t field)
{
    if (field <= window)
        return (field - window) / 2;
    const int32_t wanted = clamp(centre - window / 2, 0, field - window);
    return framed && magnitude(wanted - start) < window / 4 ? clamp(start, 0, field - window) : wanted;
}

/* Along one axis, in cells: moves the view no further than it must to keep the player in it. */
static int32_t keep_in_view(int32_t start, int32_t player, int32_t reach, int32_t window, int32_t field)
{
    return field <= window ? start
                           : clamp(clamp(start, player + reach - window, player - reach), 0, field - window);
}

void preview_draw(struct preview *preview, struct canvas *canvas, struct rect window)
{
    const struct rect room = {0, 0, max_of(window.width, LEAST_COLUMNS), max_of(window.height, LEAST_ROWS)};
    struct viewport viewport = viewport_fit(preview->play.run.mode->field, room);
    const uint32_t tick = preview->play.run.state.game.tick;
    const bool framed = preview->framed_at > 0 && memcmp(&window, &preview->window, sizeof window) == 0;
    const struct report *report = play_report(&preview->play.run);
    if (!framed || tick - preview->framed_at >= TICKS_BETWEEN_CUTS) {
        const struct vec centre = centre_of_action(preview, report);
        preview->left = frame_axis(preview->left, framed, viewport_across(&viewport, centre.x), window.width,
                                   viewport.area.width);
        preview->top = frame_axis(preview->top, framed, viewport_down(&viewport, centre.y) / 2, window.height,
                                  viewport.area.height / 2);
        preview->framed_at = tick;
        preview->window = window;
    }
    const struct vec player = place_of_player(preview, report);
    preview->left = keep_in_view(preview->left, viewport_across(&viewport, player.x), PLAYER_COLUMNS,
                                 window.width, viewport.area.width);
    preview->top = keep_in_view(preview->top, viewport_down(&viewport, player.y) / 2, PLAYER_ROWS,
                                window.height, viewport.area.height / 2);
    viewport.area.x = window.x - preview->left;
    viewport.area.y = 2 * (window.y - preview->top);
    canvas_clip(canvas, cells_to_pixels(window));
    preview->scene_view.wordless = true; /* the window's edges would cut them */
    scene_view_draw(&preview->scene_view, canvas, &viewport, &preview->play.run);
    for (int32_t row = window.y; row < window.y + window.height; row++) {
        canvas_glyph(canvas, viewport.area.x - 1, row, U'│', INK_SLATE, INK_BLACK);
        canvas_glyph(canvas, viewport.area.x + viewport.area.width, row, U'│', INK_SLATE, INK_BLACK);
    }
    canvas_unclip(canvas);
}
