// The chapters of the help.
#pragma once

#include "kits/match3/screens/page.h"

void m3_help_basics(const m3_page *page);
void m3_help_amulets(const m3_page *page);
void m3_help_specials(const m3_page *page);
void m3_help_badges(const m3_page *page);
void m3_help_boons(const m3_page *page);
void m3_help_floors(const m3_page *page);

// The names of a list's things, joined by commas.
#define M3_NAMES_OF(page, list)                                                                    \
    m3_join_names(page, (list).count ? &(list).items->name : NULL, (list).count,                   \
                  sizeof *(list).items)
const char *m3_join_names(const m3_page *page, const char *const *first, int count, size_t stride);
