/* A replay being watched. */
#include "ui/pages/viewer.h"

#include "input/layout.h"
#include "play/replay.h"
#include "ui/pages/playback.h"
#include "ui/racing.h"
#include "ui/training.h"

#include <ctype.h>
#include <stdlib.h>

enum { WHEEL_TICKS = SECONDS(1), CARD_COLUMNS = 38 };

static void close_playback(struct ui *ui)
{
    struct playback *playback = page_state(ui);
    timeline_free(&playback->timeline);
    scene_view_free(&playback->scene_view);
}

static void leave(struct ui *ui)
{
    struct playback *playback = page_state(ui);
    /* With no page below, it stays on show until the program has gone. */
    if (page_is_alone(ui)) {
        ui_ask_exit(ui);
        return;
    }
    ui->cues.music = playback->music_before;
    page_pop(ui);
}

static void take_over(struct ui *ui)
{
    struct playback *playback = page_state(ui);
    struct play *watched = &playback->timeline.play;
    if (game_is_over(&watched->run.state.game)) {
        ui_cue(ui, SOUND_REFUSE);
        return;
    }
    session_take_over(&ui->session, watched, ui->now);
    ui_show_taken_over(ui);
}

static void race(struct ui *ui)
{
    struct timeline *timeline = &((struct playback *)page_state(ui))->timeline;
    struct rival rival = {.exists = false};
    timeline_seek(timeline, timeline_length(timeline));
    rival_copy_play(&rival, &timeline->play);
    ui_race(ui, &rival);
}

static void act(struct ui *ui, enum playback_action action)
{
    struct playback *playback = page_state(ui);
    if (action == PLAYBACK_LEAVE) {
        ui_cue(ui, SOUND_MENU_BACK);
        leave(ui);
    } else if (action == PLAYBACK_TAKE_OVER) {
        take_over(ui);
    } else if (action == PLAYBACK_RACE) {
        race(ui);
    } else {
        playback_do(playback, action, &ui->cues);
    }
}

static bool viewer_key(struct ui *ui, const struct key_event *key)
{
    struct playback *playback = page_state(ui);
    static const struct {
        keycode keys[3];
        bool repeats;
    } bindings[PLAYBACK_ACTION_COUNT] = {
        [PLAYBACK_PLAY] = {{K_SPACE, K_ENTER, 'p'}, false},
        [PLAYBACK_BACK] = {{K_LEFT}, true},
        [PLAYBACK_FORWARD] = {{K_RIGHT}, true},
        [PLAYBACK_LAST_LEVEL] = {{'[', K_PAGE_UP}, true},
        [PLAYBACK_NEXT_LEVEL] = {{']', K_PAGE_DOWN}, true},
        [PLAYBACK_STEP_BACK] = {{','}, true},
        [PLAYBACK_STEP] = {{'.'}, true},
        [PLAYBACK_SLOWER] = {{K_DOWN, '-'}, true},
        [PLAYBACK_FASTER] = {{K_UP, '+'}, true},
        [PLAYBACK_START] = {{K_HOME}, false},
        [PLAYBACK_END] = {{K_END}, false},
        [PLAYBACK_TAKE_OVER] = {{'t'}, false},
        [PLAYBACK_RACE] = {{'r'}, false},
        [PLAYBACK_LEAVE] = {{K_ESC, 'q'}, false},
    };
    /* The buttons show signs, which on some layouts need Shift. */
    const keycode typed =
        key->text > ' ' && key->text < 0x7f && ispunct((int)key->text) ? key->text : layout_menu_key(key);
    if (key->stroke == STROKE_RELEASE || key->alt || typed == K_NONE)
        return false;
    playback->dragging = false;
    for (enum playback_action action = 0; action < PLAYBACK_ACTION_COUNT; action++) {
        for (size_t i = 0; i < COUNT_OF(bindings[action].keys); i++) {
            if (bindings[action].keys[i] != typed)
                continue;
            if (key->stroke == STROKE_PRESS || bindings[action].repeats)
                act(ui, action);
            return true;
        }
    }
    return false;
}

static void click(struct ui *ui, const struct mouse_event *mouse)
{
    struct playback *playback = page_state(ui);
    for (enum playback_action action = 0; action < PLAYBACK_ACTION_COUNT; action++) {
        if (rect_contains(playback->buttons[action], mouse->column, mouse->row)) {
            act(ui, action);
            return;
        }
    }
    if (mouse->row < ui->rows - 1)
        act(ui, PLAYBACK_PLAY);
}

static bool viewer_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    struct playback *playback = page_state(ui);
    const int32_t above = playback_rows(ui->rows) - 2;
    const struct rect grip = {playback->bar.x - 1, playback->bar.y - above, playback->bar.width + 2,
                              1 + above};
    if (mouse->change == MOUSE_PRESS)
        playback->dragging = rect_contains(grip, mouse->column, mouse->row);
    else
        playback->dragging &= mouse->change == MOUSE_MOVE && mouse->left_down;

    if (playback->dragging)
        playback_seek(playback, playback_tick_at(playback, mouse->column), &ui->cues);
    else if (mouse->change == MOUSE_PRESS)
        click(ui, mouse);
    else if (mouse->change == MOUSE_WHEEL_UP || mouse->change == MOUSE_WHEEL_DOWN)
        playback_seek(playback,
                      (int64_t)playback->timeline.play.progress.at +
                          (mouse->change == MOUSE_WHEEL_UP ? -WHEEL_TICKS : WHEEL_TICKS),
                      &ui->cues);
    return true;
}

static void tick_viewer(struct ui *ui)
{
    struct playback *playback = page_state(ui);
    playback_tick(playback, &ui->cues);
}

static bool viewer_is_still(const struct ui *ui)
{
    const struct playback *playback = page_state(ui);
    return playback_is_still(playback);
}

struct credit {
    char text[2 * NAME_SIZE + 32];
};

static struct credit credit_of(const struct play *play)
{
    const struct name *names = play->info.names;
    struct credit credit;
    if (play->progress.autopilots != 0)
        snprintf(credit.text, sizeof credit.text, "Autopilot");
    else
        snprintf(credit.text, sizeof credit.text, "%s%s%s", names[0].text[0] ? names[0].text : "Player",
                 names[1].text[0] ? " & " : "", names[1].text);
    return credit;
}

/* How it came out, and whose it was. */
static void draw_card(const struct play *play, struct canvas *canvas, struct rect field)
{
    const struct game *game = &play->run.state.game;
    const bool won = game->phase == PHASE_WON;
    const struct rect box = {(canvas->columns - CARD_COLUMNS) / 2, field.y + (field.height - 7) / 2,
                             CARD_COLUMNS, 7};
    char line[96];
    panel_draw(canvas, box, won ? INK_YELLOW : INK_STEEL,
               won                  ? "VICTORY"
               : game_is_over(game) ? "GAME OVER"
                                    : "END OF THE REPLAY");
    snprintf(line, sizeof line, "%d points in %s", game->score, duration_format(game->tick).text);
    caption_draw(canvas, box.y + 2, INK_WHITE, line);
    caption_draw(canvas, box.y + 3, INK_CREAM, credit_of(play).text);
    snprintf(line, sizeof line, "%s · %s%s%s", play->run.mode->id,
             play->info.practice ? "practice" : difficulty_name(game->difficulty),
             play->info.date.text[0] ? " · " : "", play->info.date.text);
    caption_draw(canvas, box.y + 4, INK_SILVER, line);
    if (play->progress.aided)
        caption_draw(canvas, box.y + 5, INK_ASH, "The autopilot played: not ranked");
    snprintf(line, sizeof line, "Played at %d%% speed: not ranked", play->info.slowed_to);
    if (play->info.slowed_to != 0)
        caption_draw(canvas, box.y + 5, INK_ASH, line);
}

static void draw_viewer(struct ui *ui, struct canvas *canvas)
{
    struct playback *playback = page_state(ui);
    const struct play *play = &playback->timeline.play;
    const bool bare = ui->launch.bare;
    const struct layout layout =
        hud_layout(play->run.mode, canvas->columns, canvas->rows - (bare ? 0 : playback_rows(canvas->rows)));
    const struct credit credit = credit_of(play);
    const struct hud hud = {.run = &play->run,
                            .label = bare ? NULL : "REPLAY",
                            .players = bare ? NULL : credit.text,
                            .keymap = &ui->settings.keymaps[profile_table(&ui->profile, &play->info).mode],
                            .best = playback->timeline.best_score,
                            .bannerless = playback_is_at_end(playback)};
    scene_view_draw(&playback->scene_view, canvas, &layout.viewport, &play->run);
    hud_draw(canvas, &layout, &hud);
    if (playback_is_at_end(playback))
        draw_card(play, canvas, pixels_to_cells(layout.viewport.area));
    if (!bare)
        playback_draw(playback, canvas);
}

static const struct page viewer_page = {
    .state_size = sizeof(struct playback),
    .kind = PAGE_WATCHING,
    .close = close_playback,
    .draw = draw_viewer,
    .tick = tick_viewer,
    .is_still = viewer_is_still,
    .key = viewer_key,
    .mouse = viewer_mouse,
    .escape = leave,
};

bool viewer_open_play(struct ui *ui, const struct play *play)
{
    if (play->log.ticks == 0 && play->progress.at > 0) {
        ui_tell(ui, "this run has no replay");
        return false;
    }
    struct playback *playback = page_push(ui, &viewer_page);
    if (!playback || !timeline_open(&playback->timeline, play)) {
        page_pop(ui);
        ui_tell(ui, "there is not enough memory for this replay");
        return false;
    }
    playback->music_before = ui->cues.music;
    playback_seek(playback, 0, &ui->cues);
    return true;
}

bool viewer_open_file(struct ui *ui, const char *path)
{
    struct play *play = calloc(1, sizeof *play);
    struct problem why = {""};
    const bool read = play && replay_load(play, path, ui->launch.modes, REPLAY_WHOLE, &why);
    const bool opened = read && viewer_open_play(ui, play);
    if (!read)
        problems_add(&ui->notices.incoming, path, 0, "%s", play ? why.text : "there is not enough memory");
    play_destroy(play);
    return opened;
}
