/* The setup of a game's next run: where it starts, and how the menus change it. */
#ifndef UI_CHOICES_H
#define UI_CHOICES_H

#include "profile/profile.h"
#include "ui/ui.h"
#include "ui/widgets/menu.h"

struct choice_text {
    char text[96];
};

/* For mode number `index`: from the command line, and from the runs last played. */
struct setup choice_at_launch(const struct launch *launch, const struct profile *profile, size_t index);

/* "easy", "normal", "hard", "survival"; or "heat 3" for one that has no name of its own. */
struct choice_text difficulty_label(const struct mode *mode, const struct setup *setup);

/* From easy, through the heats, to survival. `heats` has a bit for each heat at which it may stop. */
void choice_step_difficulty(struct setup *choice, const struct mode *mode, int32_t direction, uint32_t heats);
void choice_step_ship(struct setup *choice, const struct mode *mode, int32_t player, int32_t direction);
/* A row for each player's ship, with ids from `first_id` and no help. */
void choice_add_ships(const struct setup *choice, const struct mode *mode, struct menu *menu,
                      int32_t first_id);
/* How to open a ship, with the best try so far; empty if it is open. */
struct choice_text ship_feat_text(const struct profile *profile, const struct mode *mode, int32_t ship);

#endif
