#include "tools/waves/book.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static struct book book;
    static struct source source;
    if (argc < 3) {
        fputs("usage: compile-waves HEADER WAVES...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 2; i < argc; i++)
        book_read(&book, &source, argv[i]);
    book_check_pools(&book, &source);
    FILE *out = output_open(argv[1]);
    book_write(&book, out);
    output_close(out, argv[1]);
    return EXIT_SUCCESS;
}
