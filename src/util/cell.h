#ifndef UTIL_CELL_H
#define UTIL_CELL_H

/*
 * What to print before a user's text in tab-separated output: an apostrophe if a spreadsheet would run the
 * text or take it for a quotation, and otherwise nothing.
 */
const char *cell_guard(const char *text);

#endif
