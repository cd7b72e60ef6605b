/* Arcades without a terminal, in simulated time, that share one home. */
#ifndef PROFILE_RIG_H
#define PROFILE_RIG_H

#include "modes/registry.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "ui/state.h"

enum { RIG_TODAY = 20310504 };

/* For those opened from now on. */
void rig_new_home(void);
const struct sandbox *rig_home(void);

/* At 80x24. Without modes, the launch gets all of them. */
struct ui *rig_open(struct launch launch, int32_t world_day);
struct ui *rig_open_menu(const char *mode_id, int32_t day);
struct ui *rig_open_daily_page(int32_t day);
/* That day's daily run, twenty seconds in. */
struct ui *rig_start_daily(int32_t day);
/* A new game of this mode, on normal. */
struct ui *rig_start(const char *mode_id);
/* As on quitting, a hang-up or SIGTERM. */
void rig_close(struct ui *ui);
/* As SIGKILL would: only what has reached the write queue is kept. */
void rig_crash(struct ui *ui);

void rig_pass(struct ui *ui, int32_t ticks);
/* Ticks in which the seats get the autopilot's commands, as if a player had given them. */
void rig_play(struct ui *ui, int32_t ticks);
/* Leaves the game alone until it is less than a second from being lost. */
void rig_idle_to_the_brink(struct ui *ui);
/* Leaves the game to be lost, and waits until its results take keys. */
void rig_lose(struct ui *ui);
/* Accepts the name that the results offer, if they ask for one. */
void rig_accept_name(struct ui *ui);
void rig_press(struct ui *ui, keycode key);
/* Moves to the menu's row with this label, and presses Enter. */
void rig_choose(struct ui *ui, const char *label);
void rig_select(struct ui *ui, const char *label);

void rig_resize(struct ui *ui, int32_t columns, int32_t rows);
/* The text on screen, in ASCII, a line a row. */
const char *rig_screen(struct ui *ui);

#define assert_shows(ui, text) rig_expect(ui, text, true, __FILE__, __LINE__)
#define assert_lacks(ui, text) rig_expect(ui, text, false, __FILE__, __LINE__)
void rig_expect(struct ui *ui, const char *text, bool shown, const char *file, int line);

/* The real program, in the same home: the phrase is in its output, or among its errors if it is to fail. */
void rig_assert_says(const char *const *command, int status, const char *phrase);

/* As the file has it now. */
const struct score_table *rig_table(const struct ui *ui, struct table_id id);

extern struct play rig_loaded;
/* Into rig_loaded. */
void rig_load_whole(const char *path);
/* The table has so many rows, and each one's replay gives its score. The last is left in rig_loaded. */
void rig_assert_rows_are_proved(struct table_id id, size_t rows);

#endif
