/* The ways into the pages. */
#ifndef UI_PAGES_PAGES_H
#define UI_PAGES_PAGES_H

#include "profile/share.h"
#include "session/session.h"
#include "ui/hud/hints.h"
#include "ui/page.h"

/* These start, show or follow runs, and share ui/state.h. */
extern const struct page title_page, game_menu_page, play_page, ending_page, scores_page, daily_page,
    settings_page, together_page, waiting_page, watch_page;

/* Opens Scores on that table. */
void page_show_table(struct ui *ui, struct table_id table);
/* These two ask first, if there is an unfinished run of that kind, or a save point, to lose. */
void page_start_new_game(struct ui *ui);
void page_start_daily(struct ui *ui);
/* Calls `start`, but asks first if that would cost a save point, or with `again` the race that is paused. */
void page_start_race(struct ui *ui, struct setup setup, bool again, void (*start)(struct ui *ui));

/* The rest know only what they are given here. */

void page_show_medals(struct ui *ui, struct profile *profile, const struct mode *mode);
void page_show_records(struct ui *ui, struct profile *profile, const struct mode *mode);
/* How to play, under that version of the rules. With `start_game`, Enter calls that and turns no sheet. */
void page_show_guide(struct ui *ui, struct hint_source keys, int32_t rules,
                     void (*start_game)(struct ui *ui));
/* The hangar, which changes `choice`. */
void page_choose_ship(struct ui *ui, const struct session *session, const struct mode *mode,
                      struct setup *choice);
/* `keymaps` has one for each mode. Changes are saved in `keeper`, unless that is NULL. */
void page_bind_keys(struct ui *ui, struct mode_list modes, size_t mode, struct keymap *keymaps,
                    struct profile *keeper);
/* Asks for a name, comes back, and calls `then`, if there is one, once a name has been given. */
void page_ask_name(struct ui *ui, struct profile *profile, void (*then)(struct ui *ui));
/* Copies a run's result, and shows it. */
void page_share(struct ui *ui, const struct play *play, struct par *par);

#endif
