/* The parts of the HUD, which hud.c puts together. */
#ifndef UI_HUD_GAUGES_H
#define UI_HUD_GAUGES_H

#include "ui/hud/hud.h"

struct label {
    char text[32];
};

/* "SCORE 00100", "BEST  00100" with `padded`, and "WAVE 2" (empty where the mode shows no level). */
struct label label_score(const struct hud *hud);
struct label label_best(const struct hud *hud, bool padded);
struct label label_level(const struct run *run);
/* The gauge's name, behind its key if it has one. */
struct label label_gauge(const struct hud *hud, const struct gauge *gauge);
struct label label_value(const struct gauge *gauge);

enum ink gauge_ink(const struct gauge *gauge);
/* A bar `width` cells long. */
void gauge_bar(struct canvas *canvas, int32_t column, int32_t row, int32_t width, const struct gauge *gauge);

/* The rows at the foot of each margin that are kept for words. */
enum { FOOT_ROWS = 5 };

/* In cells, from top to bottom. */
struct rect hud_margin(const struct canvas *canvas, const struct layout *layout, enum side side);
/* What it leaves free is the rest of the right margin. */
struct hud_outcome hud_draw_margins(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                                    const struct status *status);
/* Returns the first row that they take in the right margin, or else the first that they leave free below. */
int32_t hud_draw_words(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                       const struct status *status);
void hud_draw_row(struct canvas *canvas, const struct layout *layout, const struct hud *hud,
                  const struct status *status);

#endif
