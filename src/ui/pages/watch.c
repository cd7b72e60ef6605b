/* Another process's game, as it is played. */
#include "input/layout.h"
#include "ui/multiplayer.h"
#include "ui/runs.h"

static bool has_game(const struct ui *ui)
{
    return ui->session.together.role == ROLE_SPECTATOR;
}

static void tick_watch(struct ui *ui)
{
    struct play *play = &ui->session.play;
    struct tick_news news = {.ticked = false};
    if (has_game(ui)) {
        news.ticked = play_advance(play, &news.events);
        if (news.ticked)
            together_follow(&ui->session.together, &news.events);
        game_view_tick(&ui->view, &play->run, &news, &ui->cues);
    } else {
        ui->cues.music = SOUND_TITLE;
        page_tick_sky(ui);
    }
}

static void step(struct ui *ui, bool forward)
{
    ui_cue(ui, SOUND_MENU_MOVE);
    sharing_browse(&ui->session, forward ? SEARCH_WATCH_NEXT : SEARCH_WATCH_PREVIOUS);
}

static bool watch_key(struct ui *ui, const struct key_event *key)
{
    const keycode meant = layout_menu_key(key);
    if (key->stroke != STROKE_PRESS || !has_game(ui) || (meant != K_LEFT && meant != K_RIGHT))
        return false;
    step(ui, meant == K_RIGHT);
    return true;
}

static bool watch_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    if (mouse->change == MOUSE_PRESS && has_game(ui))
        step(ui, mouse->column >= ui->columns / 2);
    return true;
}

static const char *state_of(const struct ui *ui)
{
    const enum phase phase = ui->session.play.run.state.game.phase;
    const int32_t state = together_listing(&ui->session.together)->state;
    return phase == PHASE_WON         ? "VICTORY"
           : phase == PHASE_LOST      ? "GAME OVER"
           : state == LISTING_PAUSED  ? "PAUSED"
           : state == LISTING_HOLDING ? "Waiting for a player to reconnect"
           : state == LISTING_WAITING ? "Waiting for a second player"
                                      : NULL;
}

static void draw_watch(struct ui *ui, struct canvas *canvas)
{
    struct session *session = &ui->session;
    if (!has_game(ui)) {
        page_draw_sky(ui, canvas);
        caption_draw(canvas, canvas->rows / 2 - 1, INK_MINT, "WATCHING");
        lines_centre(canvas, canvas->rows / 2 + 1, INK_SILVER,
                     multiplayer_link_trouble(&ui->launch.lobby)
                         ? multiplayer_link_trouble(&ui->launch.lobby)
                         : "Nobody is playing. The next game will show here.");
        footer_draw(canvas, "Esc goes back", "");
        return;
    }
    const struct run *run = &session->play.run;
    const struct table_id table = profile_table(&ui->profile, &session->play.info);
    const struct layout layout = hud_layout(run->mode, canvas->columns, canvas->rows);
    const char *state = state_of(ui);
    const struct names_text names = listing_names(together_listing(&session->together));
    scene_view_draw(&ui->view.scene_view, canvas, &layout.viewport, run);
    hud_draw(canvas, &layout,
             &(struct hud){.run = run,
                           .keymap = &ui->settings.keymaps[table.mode],
                           .best = profile_best(&ui->profile, &session->play),
                           .label = "WATCHING",
                           .players = names.text,
                           .advice = "Left/Right: other games. Esc: leave",
                           .bannerless = state != NULL});
    if (state)
        caption_draw(canvas, canvas->rows / 2, INK_WHITE, state);
}

const struct page watch_page = {
    .kind = PAGE_WATCHING,
    .draw = draw_watch,
    .tick = tick_watch,
    .key = watch_key,
    .mouse = watch_mouse,
    .escape = multiplayer_leave,
};
