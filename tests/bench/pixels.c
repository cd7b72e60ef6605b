/* Real pixels: bytes, CPU, the first frame, and what the terminal must hold. */
#include "bench/bench.h"

#include "modes/registry.h"
#include "support/check.h"
#include "support/offline_demo.h"
#include "support/pixel_screen.h"
#include "term/pacer.h"

#include <math.h>

#define ZLIB_CONST
#include <zlib.h>

#define MEBIBYTE (1024.0 * 1024.0)

enum { MOST_RAW = 250, MOST_DEFLATED = 30, MOST_HELD = 64, MINUTES = 10, TICKS_A_FRAME = 6 };

/* In kB. */
struct rates {
    double raw, deflated;
};

struct viewer {
    const char *name;
    struct graphics_kind kind;
    int64_t round_trip; /* in microseconds */
};

/* As ssh -C does: one stream, flushed for each packet. */
static size_t deflated_size(z_stream *stream, const struct buffer *frame)
{
    static Bytef packed[1 << 20];
    stream->next_in = (const Bytef *)frame->bytes;
    stream->avail_in = (uInt)frame->length;
    stream->next_out = packed;
    stream->avail_out = sizeof packed;
    assert_int_equal(deflate(stream, Z_PARTIAL_FLUSH), Z_OK);
    return sizeof packed - stream->avail_out;
}

/* The worst run of 60 frames after the first 60. */
static struct rates worst_second(const struct mode *mode, struct viewer viewer, int32_t columns, int32_t rows)
{
    struct pixel_screen *screen = pixel_screen_open(viewer.kind, columns, rows);
    const struct pacer pacer = {.fps = screen->fps, .answers = true, .base = viewer.round_trip};
    screen->room_to_spare = pacer_has_room_to_spare(&pacer);
    screen->upload_bytes = pacer_upload_bytes(&pacer);
    struct offline_demo *demo = offline_demo_open(mode, 0, columns, rows);
    z_stream stream = {.next_in = NULL};
    assert_int_equal(deflateInit(&stream, Z_DEFAULT_COMPRESSION), Z_OK);
    struct rates frames[TICKS_PER_SECOND] = {{0}}, sum = {0}, worst = {0};
    for (int32_t tick = 0; tick < SECONDS(60 * MINUTES); tick++) {
        offline_demo_tick(demo);
        offline_demo_draw_on(demo, &screen->canvas);
        struct rates now = {0}, *oldest = &frames[tick % TICKS_PER_SECOND];
        if (pixel_screen_show(screen) != FRAME_UNCHANGED) {
            buffer_add_text(&screen->frame, SYNCHRONISED_END "\033[6n" SYNCHRONISED_START);
            now = (struct rates){(double)screen->frame.length / 1000,
                                 (double)deflated_size(&stream, &screen->frame) / 1000};
        }
        sum = (struct rates){sum.raw + now.raw - oldest->raw, sum.deflated + now.deflated - oldest->deflated};
        *oldest = now;
        if (tick + 1 >= 2 * TICKS_PER_SECOND)
            worst = (struct rates){fmax(worst.raw, sum.raw), fmax(worst.deflated, sum.deflated)};
    }
    deflateEnd(&stream);
    offline_demo_close(demo);
    pixel_screen_close(screen);
    return worst;
}

static void measure_output(const struct mode *mode, struct viewer viewer)
{
    const struct rates small = worst_second(mode, viewer, 80, 24),
                       large = worst_second(mode, viewer, 200, 50);
    row_print((struct row){
        .what = words("Pixels, %s in %s, the worst second of %d minutes, 80x24; 200x50", mode->id,
                      viewer.name, MINUTES),
        .target = words("at most %d kB, and %d deflated", MOST_RAW, MOST_DEFLATED),
        .measured =
            words("%.0f and %.1f; %.0f and %.1f", small.raw, small.deflated, large.raw, large.deflated),
        .met =
            fmax(small.raw, large.raw) <= MOST_RAW && fmax(small.deflated, large.deflated) <= MOST_DEFLATED,
    });
}

static struct terminal *open_large(const struct mode *mode, const char *glyphs)
{
    return terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, mode->id, "--demo", "--seed", "1", "--sound", "off", "--color", "256",
                         "--glyphs", glyphs),
        .columns = 200,
        .rows = 50,
        .graphics = AS_KITTY,
    });
}

/* From the start, so that making the first images counts. */
static void measure_cpu(const struct bench *bench, const struct mode *mode)
{
    struct terminal *pixels = open_large(mode, "pixels"), *blocks = open_large(mode, "blocks");
    const struct cost start = {.seconds = stopwatch_now()};
    terminals_run(bench->seconds);
    const struct cost own = cost_since(pixels, start), rival = cost_since(blocks, start);
    const bool stayed = terminal_graphics(pixels)->placement_count > 0;
    terminal_close(pixels);
    terminal_close(blocks);
    row_print((struct row){
        .what = words("Pixels, CPU, %s, 200x50", mode->id),
        .target = words("no more than half blocks, in all and a frame"),
        .measured = words("%.1f%% of a core at %.0f fps, against %.1f%% at %.0f", percent_of_core(own),
                          own.frames / own.seconds, percent_of_core(rival), rival.frames / rival.seconds),
        .met = stayed && own.cpu_seconds <= rival.cpu_seconds &&
               own.cpu_seconds / own.frames <= rival.cpu_seconds / rival.frames,
    });
}

/* The most that the terminal holds in each half of the hour, in MiB. */
static void held_over_an_hour(const struct mode *mode, double most[2])
{
    struct pixel_screen *screen = pixel_screen_open(AS_KONSOLE, 200, 50);
    struct offline_demo *demo = offline_demo_open(mode, 0, 200, 50);
    for (int32_t tick = 0; tick < SECONDS(3600); tick++) {
        offline_demo_tick(demo);
        if (tick % TICKS_A_FRAME != 0)
            continue;
        offline_demo_draw_on(demo, &screen->canvas);
        pixel_screen_show(screen);
        double *half = &most[tick / SECONDS(1800)];
        *half = fmax(*half, (double)graphics_model_bytes_held(&screen->model) / MEBIBYTE);
    }
    offline_demo_close(demo);
    pixel_screen_close(screen);
}

static double held_after_leaving(const struct mode *mode)
{
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = WORDS(PROGRAM, mode->id, "--demo", "--sound", "off"), .graphics = AS_KONSOLE});
    TERMINAL_AWAIT(terminal, terminal_graphics(terminal)->uploads > 30);
    terminal_tap_with_ctrl(terminal, 'c');
    terminal_await_exit(terminal);
    const double held = (double)graphics_model_bytes_held(terminal_graphics(terminal)) / MEBIBYTE;
    terminal_close(terminal);
    return held;
}

static void measure_held(const struct mode *mode)
{
    double most[2] = {0, 0};
    held_over_an_hour(mode, most);
    const double left = held_after_leaving(mode);
    row_print((struct row){
        .what = words("Pixels, images held over an hour of %s", mode->id),
        .target = words("at most %d MiB, flat (within 1), none after leaving", MOST_HELD),
        .measured = words("%.1f MiB, then %.1f; %g after", most[0], most[1], left),
        .met = fmax(most[0], most[1]) <= MOST_HELD && most[1] <= most[0] + 1 && left == 0,
    });
}

void bench_pixels(const struct bench *bench)
{
    const struct viewer far_kitty = {"a far kitty", AS_KITTY, 160000};
    for (size_t i = 0; i < all_modes.count; i++)
        measure_output(all_modes.list[i], (struct viewer){"kitty", AS_KITTY, 0});
    /* Konsole's placements are a little longer, and a far terminal is sent less decoration. Both matter only
     * in crowded scenes. */
    measure_output(mode_find("overdrive"), (struct viewer){"Konsole", AS_KONSOLE, 0});
    measure_output(mode_find("overdrive"), far_kitty);
    measure_output(mode_find("reef"), far_kitty);
    for (size_t i = 0; i < all_modes.count; i++)
        measure_cpu(bench, all_modes.list[i]);
    for (size_t i = 0; i < all_modes.count; i++)
        measure_held(all_modes.list[i]);
}
