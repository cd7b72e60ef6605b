/* Another process's game, as it is played. */
#include "input/layout.h"
#include "ui/arcade_runs.h"
#include "ui/company.h"
#include "ui/page.h"

static bool has_game(const struct arcade *arcade)
{
    return arcade->together.role == ROLE_WATCHER;
}

static void tick_watch(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    struct events events;
    if (!has_game(arcade)) {
        arcade->cues.music = SOUND_TITLE;
        page_tick_sky(arcade);
    } else if (play_advance(&session->play, &events)) {
        stage_tick(&session->stage, session->play.run.mode, &events);
        cues_follow(&arcade->cues, &session->play.run, &events, session->stage.camera);
    }
}

static void step(struct arcade *arcade, bool forward)
{
    arcade_cue(arcade, SOUND_MENU_MOVE, 0);
    together_seek(&arcade->together,
                  (struct search){.quest = forward ? QUEST_WATCH_NEXT : QUEST_WATCH_PREVIOUS});
}

static bool watch_key(struct arcade *arcade, const struct key_event *key)
{
    const keycode meant = layout_menu_key(key);
    if (key->stroke != STROKE_PRESS || !has_game(arcade) || (meant != K_LEFT && meant != K_RIGHT))
        return false;
    step(arcade, meant == K_RIGHT);
    return true;
}

static bool watch_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_PRESS && has_game(arcade))
        step(arcade, mouse->column >= arcade->columns / 2);
    return true;
}

static void leave_watch(struct arcade *arcade)
{
    together_leave(&arcade->together);
    page_go(arcade, &title_page);
    page_push(arcade, &together_page);
}

static const char *state_of(const struct arcade *arcade)
{
    const enum phase phase = arcade->session.play.run.state.game.phase;
    const int32_t stance = together_listing(&arcade->together)->stance;
    return phase == PHASE_WON         ? "VICTORY"
           : phase == PHASE_LOST      ? "GAME OVER"
           : stance == STANCE_PAUSED  ? "PAUSED"
           : stance == STANCE_WAITING ? "Waiting for a second player"
                                      : NULL;
}

/* In the left margin where there is one, and otherwise along the bottom, beneath the actors. */
static void draw_heading(const struct arcade *arcade, struct canvas *canvas, const struct layout *layout)
{
    const struct rect field = pixels_to_cells(layout->viewport.area);
    const struct names_text names = listing_names(together_listing(&arcade->together));
    char line[sizeof names + 64];
    if (layout->in_margins) {
        struct rect margin = {field.x + field.width + 2, canvas->rows - 8,
                              canvas->columns - field.x - field.width - 2, 3};
        text_draw(canvas, margin.x, margin.y++, INK_MINT, INK_BLACK, "WATCHING");
        paragraph_draw(canvas, margin, INK_WHITE, INK_BLACK, names.text);
        margin.y = canvas->rows - 3;
        paragraph_draw(canvas, margin, INK_ASH, INK_BLACK, "Left/Right: switch. Esc: leave");
        return;
    }
    snprintf(line, sizeof line, "WATCHING %s · Left/Right: other games · Esc: leave", names.text);
    if (text_width(line) > canvas->columns)
        snprintf(line, sizeof line, "WATCHING %s", names.text);
    canvas->beneath = true;
    caption_draw(canvas, canvas->rows - 1, INK_MINT, line);
    canvas->beneath = false;
}

static void draw_watch(struct arcade *arcade, struct canvas *canvas)
{
    struct session *session = &arcade->session;
    if (!has_game(arcade)) {
        page_draw_sky(arcade, canvas);
        caption_draw(canvas, canvas->rows / 2 - 1, INK_MINT, "WATCHING");
        lines_centre(canvas, canvas->rows / 2 + 1, INK_SILVER,
                     "Nobody is playing. The next game will show here.");
        footer_draw(canvas, "Esc goes back", "");
        return;
    }
    const struct run *run = &session->play.run;
    const struct table_id table = records_table(&arcade->records, &session->play.ticket);
    const struct layout layout = hud_layout(run->mode, canvas->columns, canvas->rows);
    const char *state = state_of(arcade);
    stage_draw(&session->stage, canvas, &layout.viewport, run);
    hud_draw(canvas, &layout,
             &(struct hud){.run = run,
                           .keymap = &arcade->settings.keymaps[table.mode],
                           .best = records_best(&arcade->records, &session->play),
                           .bannerless = state != NULL});
    draw_heading(arcade, canvas, &layout);
    if (state)
        caption_draw(canvas, canvas->rows / 2, INK_WHITE, state);
}

const struct page watch_page = {
    .draw = draw_watch, .tick = tick_watch, .key = watch_key, .mouse = watch_mouse, .escape = leave_watch};
