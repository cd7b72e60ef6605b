#include "ui/training.h"

#include "session/training.h"
#include "ui/runs.h"

/* A key that the player has bound beats Backspace. */
static bool has_restart_key(const struct ui *ui)
{
    const struct session *session = &ui->session;
    return session->play.info.practice && !session->shared && !session_is_demo(session) &&
           session->table.mode == ui->mode && !keymap_owner(&ui->settings.keymaps[ui->mode], K_BACKSPACE);
}

void ui_show_taken_over(struct ui *ui)
{
    ui_show_run(ui);
    ui_resume(ui);
    if (has_restart_key(ui))
        game_view_announce(&ui->view, INK_NONE, RESTART_HINT);
}

void ui_train(struct ui *ui, const char *boss_id)
{
    if (training_start(&ui->session, ui->launch.modes.list[ui->mode], ui->choices[ui->mode].players, boss_id,
                       ui->now))
        ui_show_taken_over(ui);
}

void ui_retry(struct ui *ui)
{
    training_retry(&ui->session, ui->now);
    ui_show_taken_over(ui);
}

void ui_restart(struct ui *ui)
{
    if (!training_can_restart(&ui->session)) {
        ui_start_again(ui);
        return;
    }
    training_restart(&ui->session, ui->now);
    ui_show_taken_over(ui);
}

bool ui_take_restart_key(struct ui *ui, const struct key_event *key)
{
    if (key->key != K_BACKSPACE || key->stroke != STROKE_PRESS || !has_restart_key(ui))
        return false;
    ui_restart(ui);
    return true;
}
