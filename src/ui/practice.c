#include "ui/practice.h"

#include "profile/achievements.h"
#include "ui/runs.h"
#include "ui/training.h"

struct practices practices_on_offer(const struct ui *ui)
{
    const struct mode *mode = ui_mode(ui);
    const int32_t reached = achievements_level_reached(&ui->profile, mode);
    struct practices offer = {.levels = mode->level_name && reached > 1 ? reached : 0,
                              .bosses = bosses_met(&ui->profile, mode, ui->choices[ui->mode].players)};
    offer.count = offer.levels + offer.bosses.count;
    return offer;
}

void practice_add_row(const struct ui *ui, struct menu *menu, int32_t id, int32_t choice)
{
    const struct practices offer = practices_on_offer(ui);
    const char *help = "Left and Right choose, Enter starts. It wins no score or medal.";
    char value[32];
    if (offer.count == 0)
        return;
    choice = min_of(choice, offer.count - 1);
    if (choice >= offer.levels) {
        snprintf(value, sizeof value, "%s", offer.bosses.list[choice - offer.levels].name);
        help = "This boss, as you last met it. " RESTART_HINT ". Nothing is saved.";
    } else {
        snprintf(value, sizeof value, "%s %d", ui_mode(ui)->level_name, choice + 1);
        if (offer.bosses.count > 0)
            help = "Left and Right choose, Enter starts. The bosses come last. Nothing is saved.";
    }
    menu_row_set_value(menu_add(menu, id, "Practice", help), value, true);
}

void practice_start(struct ui *ui, int32_t choice)
{
    const struct practices offer = practices_on_offer(ui);
    choice = min_of(choice, offer.count - 1);
    if (choice >= offer.levels)
        ui_train(ui, offer.bosses.list[choice - offer.levels].id);
    else
        ui_start_practice(ui, choice + 1);
}
