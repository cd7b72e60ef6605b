/* The setup of each game's next run: where it starts, and how the menus change it. */
#ifndef UI_CHOICES_H
#define UI_CHOICES_H

#include "ui/state.h"

struct choice_text {
    char text[96];
};

/* From the command line, and from the runs last played. */
void choices_init(struct ui *ui);

/* "easy", "normal", "hard", "survival"; or "heat 3" for one that has no name of its own. */
struct choice_text difficulty_label(const struct mode *mode, const struct setup *setup);

/* The rest are of the UI's mode. */

struct variants ui_variants(const struct ui *ui);
bool ui_has_hangar(const struct ui *ui);
/* From easy, through the heats, to survival. Those that are not open are passed over, unless `any`. */
void choices_step_difficulty(struct ui *ui, int32_t direction, bool any);
void choices_step_ship(struct ui *ui, int32_t player, int32_t direction);
/* A row for each player's ship, with ids from `first_id` and no help. */
void choices_add_ships(const struct ui *ui, struct menu *menu, int32_t first_id);
/* How to open a ship, with the best try so far; empty if it is open. */
struct choice_text choices_feat(const struct ui *ui, int32_t ship);

#endif
