/* Arcades without a terminal, in simulated time, that share one home. */
#ifndef KEEP_RIG_H
#define KEEP_RIG_H

#include "modes/registry.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "ui/page.h"

enum { RIG_TODAY = 20310504 };

/* For those opened from now on. */
void rig_new_home(void);
const struct sandbox *rig_home(void);

/* At 80x24. Without modes, the launch gets all of them. */
struct arcade *rig_open(struct launch launch, int32_t world_day);
/* A new game of this mode, on normal. */
struct arcade *rig_start(const char *mode_id);
/* As on quitting, a hang-up or SIGTERM. */
void rig_close(struct arcade *arcade);
/* As SIGKILL would: only what has reached the scribe is kept. */
void rig_crash(struct arcade *arcade);

void rig_pass(struct arcade *arcade, int32_t ticks);
/* Ticks in which the seats get the autopilot's commands, as if a player had given them. */
void rig_play(struct arcade *arcade, int32_t ticks);
/* Leaves the game alone until it is less than a second from being lost. */
void rig_idle_to_the_brink(struct arcade *arcade);
/* Leaves the game to be lost, and waits until its results take keys. */
void rig_lose(struct arcade *arcade);
void rig_press(struct arcade *arcade, keycode key);
/* Moves to the menu's row with this label, and presses Enter. */
void rig_choose(struct arcade *arcade, const char *label);
void rig_select(struct arcade *arcade, const char *label);

void rig_resize(struct arcade *arcade, int32_t columns, int32_t rows);
/* The text on screen, in ASCII, a line a row. */
const char *rig_screen(struct arcade *arcade);

#define assert_shows(arcade, text) rig_expect(arcade, text, true, __FILE__, __LINE__)
#define assert_lacks(arcade, text) rig_expect(arcade, text, false, __FILE__, __LINE__)
void rig_expect(struct arcade *arcade, const char *text, bool shown, const char *file, int line);

/* As the file has it now. */
const struct score_table *rig_table(const struct arcade *arcade, struct table_id id);

#endif
