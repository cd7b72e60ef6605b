#include "tools/rooms/plan.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static struct plan plan;
    if (argc < 3) {
        fputs("usage: compile-rooms HEADER ROOM...\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *out = output_open(argv[1]);
    fputs("/* Made by compile-rooms. */\nstatic const struct room compiled_rooms[] = {\n", out);
    for (int i = 2; i < argc; i++) {
        plan_read(&plan, argv[i]);
        plan_check(&plan, i == argc - 1);
        plan_write(&plan, out);
    }
    fputs("};\n", out);
    output_close(out, argv[1]);
    return EXIT_SUCCESS;
}
