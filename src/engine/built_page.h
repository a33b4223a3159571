// A built page is its own source: this takes a game's files back out of one.
#pragma once

#include "content/files.h"
#include "content/problems.h"

// If `files` is a built page, or a site with one as its index.html, replaces it by the finished
// table of the game within, and gives true.
bool pl_built_page_open(pl_files *files, pl_problems *problems);
