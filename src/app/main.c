#include "app/entropy.h"
#include "app/headless.h"
#include "app/options.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    struct options options;
    struct problem why;
    if (!options_parse(&options, argc, argv, &why)) {
        fprintf(stderr, "megamania: %s\n", why.text);
        return EXIT_USAGE;
    }
    if (!options.has_seed)
        options.setup.seed = entropy_random().state;
    if (options.task == TASK_HEADLESS)
        return headless_run(options.mode, options.setup, stdin, stdout, stderr);
    options_print_help(stdout);
    return EXIT_SUCCESS;
}
