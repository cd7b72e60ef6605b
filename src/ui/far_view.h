/* The tables of another machine, as the pages show them. Without --via, these find and do nothing. */
#ifndef UI_FAR_VIEW_H
#define UI_FAR_VIEW_H

#include "ui/state.h"
#include "ui/widgets/run_list.h"

/* After the lobby has been served. True if the picture changes. */
bool far_view_serve(struct ui *ui);
int64_t far_view_deadline(const struct ui *ui);

/* Whether the far tables are the ones to show: there is a copy of them. */
bool far_view_has_tables(const struct far_tables *far);
/* That table, from the far end if it has tables, and otherwise from this machine. */
struct run_list far_view_list(const struct ui *ui, struct table_id table);

struct far_label {
    char text[48];
};

/* The destination without its user's name, in at most so many columns. */
struct far_label far_view_machine(const struct far_tables *far, int32_t columns);
/* For the panel of far_view_list: "BEST AT MACHINE" or "SAVED COPY OF MACHINE", or else `local`. */
struct far_label far_view_title(const struct far_tables *far, const char *local);

/* Fetches a far row's replay, on a page that says so, and then watches or races it. */
void far_view_open(struct ui *ui, struct run_record row, bool races);
/* Makes the far leader the rival of a daily run that has just opened, unless the player's own best is better.
 */
void far_view_take_leader(struct ui *ui);

/* Whether the session's run is to be sent, and waits for the player to give a name. */
bool far_view_wants_name(const struct ui *ui);
/* As the footer: what has become of the session's run there. False, with nothing drawn, if it was not sent.
 */
bool far_view_draw_delivery(const struct ui *ui, struct canvas *canvas);

#endif
