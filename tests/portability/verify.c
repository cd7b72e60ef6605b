/* verify FILE...: `megamania --verify` without the libraries, so that it can be built for any processor. */
#include "app/verify.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    return argc > 1 ? verify_files(argv + 1, (size_t)argc - 1, stdout) : EXIT_FAILURE;
}
