/* The story of a run, in a game that has builds and routes. */
#include "ui/pages/results.h"

#include "profile/unlocks.h"
#include "ui/widgets/summary_view.h"

#include <stdarg.h>
#include <string.h>

enum { PADDING = 2, COLUMN_GAP = 2, PLAYER_WIDTH = 3, MOST_NEWS_ROWS = 3, GAPS = 4 };

__attribute__((format(printf, 2, 3))) static void append(struct inked_text *line, const char *format, ...)
{
    const size_t used = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
}

static const char *next_in_list(const struct inked_text *line)
{
    return line->text[0] == '\0' ? "UNLOCKED: " : ", ";
}

struct inked_text results_opened(struct results results)
{
    const struct mode *mode = results.play->info.mode;
    const struct variants variants = mode_variants(mode, 0);
    const struct unlocks before = results.profile->recording.open_before,
                         now = unlocks_of(results.profile, mode);
    const uint32_t heats = now.heats & ~before.heats;
    struct inked_text line = {.ink = INK_LIME};
    /* A first win on hard opens the heats below it too, and only the highest is news. */
    if (heats != 0)
        append(&line, "%sheat %d", next_in_list(&line), 31 - __builtin_clz(heats));
    for (int32_t ship = 0; ship < variants.ship_count; ship++)
        if ((now.ships & ~before.ships) >> ship & 1)
            append(&line, "%s%s", next_in_list(&line), variants.ships[ship].name);
    return line;
}

/* The card beside this panel has the next ship. */
static struct inked_text next_heat(struct results results)
{
    const struct mode *mode = results.play->info.mode;
    const int32_t heat = __builtin_ctz(~unlocks_of(results.profile, mode).heats);
    struct inked_text line = {.ink = INK_FROST};
    if (heat == 1)
        append(&line, "To unlock heat 1: win on normal");
    else if (heat <= mode_variants(mode, 0).most_heat)
        append(&line, "To unlock heat %d: win at heat %d", heat, heat - 1);
    return line;
}

/* With no canvas, these only measure. They return the rows that they take. */

static int32_t draw_news(struct results results, struct canvas *canvas, struct rect box)
{
    const struct inked_text lines[] = {results_opened(results), next_heat(results)};
    int32_t rows = 0;
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        rows += paragraph_draw(canvas, (struct rect){box.x, box.y + rows, box.width, MOST_NEWS_ROWS},
                               lines[i].ink, INK_BLACK, lines[i].text);
    return rows;
}

static int32_t draw_builds(const struct run *run, struct canvas *canvas, struct rect box)
{
    const int32_t players = run->state.game.players, indent = players > 1 ? PLAYER_WIDTH : 0;
    int32_t rows = 0;
    for (int32_t player = 0; player < players; player++) {
        const struct inventory inventory = run->mode->inventory(&run->state, player);
        if (canvas && players > 1)
            text_draw(canvas, box.x, box.y + rows, INK_WHITE, INK_BLACK, player == 0 ? "P1" : "P2");
        rows +=
            build_draw(&inventory, canvas,
                       (struct rect){box.x + indent, box.y + rows, box.width - indent, box.height / players});
    }
    return rows;
}

/* A narrow panel gives up its padding, for one more column of the build. */
static struct rect inside_of(struct rect box)
{
    const int32_t padding = box.width >= 3 * (BELONGING_WIDTH + 1) + 2 * PADDING ? PADDING : 1;
    return (struct rect){box.x + padding, box.y + 1, box.width - 2 * padding, box.height - 2};
}

int32_t results_run_height(struct results results, int32_t width)
{
    const struct rect inside = inside_of((struct rect){.width = width});
    return 2 + MAX_SOURCES + draw_builds(&results.play->run, NULL, inside) + draw_news(results, NULL, inside);
}

static struct inked_text title_of(const struct play *play)
{
    const struct setup *setup = &play->info.setup;
    const struct variants variants = mode_variants(play->info.mode, setup->rules);
    struct inked_text title = {.ink = play->info.mode->ink};
    for (int32_t player = 0; player < setup->players && variants_exist(variants); player++)
        append(&title, "%s%s", player > 0 ? " & " : "", variants.ships[setup->ships[player]].name);
    if (title.text[0] == '\0')
        append(&title, "The run");
    return title;
}

void results_run_draw(struct results results, struct canvas *canvas, struct rect box)
{
    const struct run *run = &results.play->run;
    const struct summary summary = run->mode->records->summary(&run->state);
    const struct inked_text title = title_of(results.play);
    const int32_t spare = box.height - results_run_height(results, box.width),
                  new_finds = results.profile->recording.new_finds;
    const int32_t gap = spare >= 2, edge = spare >= GAPS;
    struct rect inside = inside_of(box);
    inside.y += edge;
    inside.height -= 2 * edge;
    const int32_t route = inside.width >= 3 * WIDE_ROUTE_WIDTH ? WIDE_ROUTE_WIDTH : ROUTE_WIDTH;
    const int32_t news = draw_news(results, NULL, inside);
    panel_draw(canvas, box, title.ink, title.text);
    route_draw(&summary, canvas, (struct rect){inside.x, inside.y, route, MAX_STOPS});
    sources_draw(&summary, canvas,
                 (struct rect){inside.x + route + COLUMN_GAP, inside.y, inside.width - route - COLUMN_GAP,
                               MAX_SOURCES});
    draw_builds(run, canvas,
                (struct rect){inside.x, inside.y + MAX_SOURCES + gap, inside.width,
                              inside.height - MAX_SOURCES - news - gap});
    draw_news(results, canvas, (struct rect){inside.x, inside.y + inside.height - news, inside.width, news});

    struct inked_text foot = {.ink = INK_AMBER};
    append(&foot, " Best chain %d ", summary.best_chain);
    if (new_finds > 0)
        append(&foot, "· %d new in Records ", new_finds);
    text_centre(canvas, box.x + box.width / 2, box.y + box.height - 1, foot.ink, INK_BLACK, foot.text);
}
