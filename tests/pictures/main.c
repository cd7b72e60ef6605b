/* The README's pictures: the title screen, each game as the autopilot plays it, two terminals in one game,
 * and a short film. */
#include "pictures/photo.h"

#include "base/numbers.h"
#include "modes/registry.h"
#include "support/check.h"
#include "support/playing.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 120, ROWS = 40, FILM_COLUMNS = 80, FILM_ROWS = 24, FILM_FPS = 20, CLIP_FRAMES = 44 };

/* Where each game's clip starts. One that is not listed is shown like the first. */
static const struct moment {
    const char *mode, *level;
    double seconds;
} moments[] = {
    {"classic", "1", 2},  {"overdrive", "2", 19}, {"mothership", "1", 75},
    {"invaders", "3", 6}, {"wasteland", "1", 2},  {"reef", "2", 12},
};

static const struct moment *moment_of(const struct mode *mode)
{
    for (size_t i = 0; i < COUNT_OF(moments); i++)
        if (strcmp(moments[i].mode, mode->id) == 0)
            return &moments[i];
    return &moments[0];
}

static struct terminal *open_demo(const struct mode *mode, int32_t columns, int32_t rows)
{
    return terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, mode->id, "--demo", "--seed", "1", "--level", moment_of(mode)->level),
        .columns = columns,
        .rows = rows,
    });
}

static struct path_text develop(struct photo *photos, size_t count)
{
    const struct sandbox sandbox = sandbox_create();
    const struct path_text path = sandbox_path(&sandbox, "photos.ppm");
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    for (size_t i = 0; i < count; i++)
        photo_develop(&photos[i], file);
    assert_int_equal(fclose(file), 0);
    return path;
}

static void save_still(struct photo photo, const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    const struct path_text developed = develop(&photo, 1);
    free(image_magick(WORDS("convert", developed.text, "-strip", "-quality", "90", path)));
    puts(path);
}

/* A clip at a time, since the whole film is more than ImageMagick's default limits let it optimise. */
static void save_film(struct photo *photos, size_t clips, const char *folder)
{
    char path[4096], delay[16];
    snprintf(path, sizeof path, "%s/play.gif", folder);
    snprintf(delay, sizeof delay, "1x%d", FILM_FPS);
    struct path_text parts[MAX_MODES];
    const char *join[MAX_MODES + 3] = {"convert"};
    for (size_t i = 0; i < clips; i++) {
        const struct path_text developed = develop(photos + i * CLIP_FRAMES, CLIP_FRAMES);
        snprintf(parts[i].text, sizeof parts[i].text, "%.200s.gif", developed.text);
        free(image_magick(WORDS("convert", "-delay", delay, developed.text, "+dither", "-layers", "Optimize",
                                parts[i].text)));
        join[i + 1] = parts[i].text;
    }
    join[clips + 1] = path;
    free(image_magick(join));
    puts(path);
}

/* How many pixels differ from their neighbours: more of them, more going on. */
static int32_t liveliness(const struct terminal *terminal)
{
    int32_t edges = 0;
    for (int32_t y = 0; y < 2 * ROWS; y++)
        for (int32_t x = 1; x < COLUMNS; x++)
            edges += terminal_pixel(terminal, x, y) != terminal_pixel(terminal, x - 1, y);
    return edges;
}

/* Returns the liveliest moment of a clip. If there is a `small` terminal, the clip is filmed from that. */
static struct photo watch_clip(struct terminal *large, struct terminal *small, struct photo *film)
{
    struct photo best = {0};
    int32_t most = -1;
    const double start = stopwatch_now();
    for (int32_t frame = 0; frame < CLIP_FRAMES; frame++) {
        terminals_run(start + (double)frame / FILM_FPS - stopwatch_now());
        if (small)
            film[frame] = photo_take(small);
        const int32_t now = liveliness(large);
        if (now > most) {
            free(best.cells);
            best = photo_take(large);
            most = now;
        }
    }
    terminal_close(large);
    if (small)
        terminal_close(small);
    return best;
}

static void save_together(const char *folder)
{
    const struct sandbox home = sandbox_create();
    struct terminal *host = terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, "overdrive", "--host", "--seed", "1", "--level", "2"), .sandbox = &home});
    struct terminal *joiner = terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, "--join"), .sandbox = &home, .columns = COLUMNS, .rows = ROWS});
    playing_accept_name(host);
    playing_accept_name(joiner);
    /* Up takes the cards that come before the first wave. */
    for (const double start = stopwatch_now(); terminal_score(joiner) < 150; terminals_run(0.3)) {
        TERMINAL_ASSERT(joiner, stopwatch_now() - start < PATIENCE_SECONDS);
        terminal_tap(host, K_UP);
        terminal_tap(joiner, K_UP);
    }
    struct photo photos[] = {photo_take(host), photo_take(joiner)};
    terminal_close(joiner);
    terminal_close(host);
    char path[4096];
    snprintf(path, sizeof path, "%s/together.png", folder);
    const struct path_text developed = develop(photos, COUNT_OF(photos));
    free(image_magick(WORDS("convert", developed.text, "-bordercolor", "#555", "-border", "4", "-background",
                            "none", "-gravity", "center", "+smush", "16", "-strip", "-quality", "90", path)));
    puts(path);
}

int main(int argc, char **argv)
{
    static struct photo film[MAX_MODES * CLIP_FRAMES];
    if (argc != 2) {
        fputs("usage: pictures FOLDER\n", stderr);
        return 2;
    }
    struct terminal *title =
        terminal_open((struct terminal_options){.command = WORDS(PROGRAM), .columns = COLUMNS, .rows = ROWS});
    terminal_await(title, "Settings");
    save_still(watch_clip(title, NULL, NULL), argv[1], "title");

    for (size_t i = 0; i < all_modes.count; i++) {
        const struct mode *mode = all_modes.list[i];
        struct terminal *large = open_demo(mode, COLUMNS, ROWS);
        struct terminal *small = open_demo(mode, FILM_COLUMNS, FILM_ROWS);
        terminal_await_frames(large, 1);
        terminals_run(moment_of(mode)->seconds);
        save_still(watch_clip(large, small, &film[i * CLIP_FRAMES]), argv[1], mode->id);
    }
    save_film(film, all_modes.count, argv[1]);
    save_together(argv[1]);
    return 0;
}
