/* Medals as the pages show them. Positions are in cells. */
#ifndef UI_WIDGETS_MEDAL_VIEW_H
#define UI_WIDGETS_MEDAL_VIEW_H

#include "profile/achievements.h"
#include "ui/widgets/widgets.h"

enum ink medal_ink(const struct medal *medal);
/* The largest drawing that is at most `rows` high, or the smallest. */
struct stamp medal_stamp(const struct canvas *canvas, const struct medal *medal, bool won, int32_t rows);
/* The cells that such a drawing takes. */
struct rect medal_size(const struct canvas *canvas, int32_t rows);

/* One character. */
void medal_pip_draw(struct canvas *canvas, int32_t column, int32_t row, const struct medal *medal);
/* "3/8", and then a pip for each of the metals that is won. It is at most TALLY_WIDTH wide. */
enum { TALLY_WIDTH = 9 };
void medal_tally_draw(struct canvas *canvas, int32_t column, int32_t row, const struct mode *mode,
                      medal_set won);
int32_t medal_tally_width(const struct mode *mode, medal_set won);
/* The middle column of the first medal, and how far apart they stand. */
struct shelf {
    int32_t first, step;
};

/* The drawings of those `shown`, side by side and centred. They overlap where they must. */
struct shelf medal_shelf_draw(struct canvas *canvas, struct rect box, const struct mode *mode,
                              medal_set shown, medal_set won);

struct figures_text {
    char text[32];
};

/* "1,200,000". */
struct figures_text figures_with_commas(int32_t number);
/* "3/8". */
struct figures_text medal_tally(const struct mode *mode, medal_set won);
/* "1,200/5,000", "2:31/2:00"; empty where there is nothing to count. */
struct figures_text medal_figures(const struct medal *medal, int32_t measure);
/* A bar filled to `share` of ALL_THE_WAY, with figures at its end if there are any. */
void meter_draw(struct canvas *canvas, struct rect line, int32_t share, enum ink ink, const char *figures);

/* The moment of winning one: named, at the foot of these cells; or only its picture, behind what is playing.
 */
void medal_toast_in_margin(struct canvas *canvas, struct rect margin, const struct medal *medal, int32_t age);
void medal_toast_in_corner(struct canvas *canvas, struct rect field, const struct medal *medal, int32_t age);

#endif
