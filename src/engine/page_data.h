// The JSON element that carries a page's data. Files are large, so they are not copied into the
// JSON first: it holds a mark for each, and they are encoded straight into the page.
#pragma once

#include "content/writer.h"

typedef struct {
    pl_writer json;
    PL_LIST_OF(pl_bytes) files; // in the order of their marks
} pl_page_data;

// `type` is the media type, or NULL. `bytes` must last until the element is added.
void pl_page_data_write_file(pl_page_data *data, const char *path, const char *type,
                             pl_bytes bytes);
// `room_after` is about how much the page grows after the element.
void pl_page_data_add_element(const pl_page_data *data, size_t room_after, pl_buf *page);
