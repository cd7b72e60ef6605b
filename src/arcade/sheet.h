/* Rows of cells, printed for a person, for a spreadsheet or for a program. */
#ifndef ARCADE_SHEET_H
#define ARCADE_SHEET_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum sheet_layout { SHEET_ALIGNED, SHEET_TAB_SEPARATED, SHEET_JSON };

struct column {
    const char *name;
    int32_t width;
    bool numeric;
};

struct sheet {
    enum sheet_layout layout;
    FILE *out;
    const struct column *columns;
    size_t column_count, row_count;
};

void sheet_begin(struct sheet *sheet, const struct column *columns, size_t count);
/* A printable text for each column. In JSON an empty one is null. */
void sheet_row(struct sheet *sheet, const char *const *cells);
void sheet_end(const struct sheet *sheet);

#endif
