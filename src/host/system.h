// All that the host and the command line ask of the system, beyond standard C and POSIX threads.
// native/ does it with Linux and its libraries. In the npm package these functions are the imports
// of a WebAssembly module, and node/imports.ts does them with Node, which knows each struct's
// layout.
//
// A path has "/" between its parts on every system. A function that gives text, and is not said to
// give anything else, gives NULL or the cause of its failure.
#pragma once

#include "base/text.h"

// Files

// A path as a person typed it, which on Windows may have backslashes.
const char *pl_system_path(pl_arena *arena, const char *typed);
// The absolute path with no links in it, or NULL if nothing is there.
const char *pl_system_real_path(pl_arena *arena, const char *path);

typedef enum {
    PL_NO_ENTRY,
    PL_FILE_ENTRY,
    PL_FOLDER_ENTRY,
    PL_LINK_ENTRY,
    PL_OTHER_ENTRY
} pl_entry_kind;
typedef struct {
    uint64_t size, modified, inode; // `modified` is in nanoseconds
    pl_entry_kind kind;
} pl_disk_entry;

pl_disk_entry pl_system_entry(const char *path, bool follows_link);
const char *pl_system_list(pl_arena *arena, const char *folder, pl_texts *names); // in any order
// Stops just past `most` bytes, and puts a NUL after them. A NULL path is standard input.
const char *pl_system_read(pl_arena *arena, const char *path, size_t most, pl_bytes *bytes);
const char *pl_system_write(pl_arena *arena, const char *path, pl_bytes bytes);
// Makes the file `temporary` with the permissions of `path`, if that exists, and syncs it to disk.
const char *pl_system_stage(pl_arena *arena, const char *path, const char *temporary,
                            pl_bytes bytes);
const char *pl_system_make_folder(pl_arena *arena, const char *path); // which may exist
const char *pl_system_rename(pl_arena *arena, const char *from, const char *to);
bool pl_system_remove(const char *path); // a file, or an empty folder
void pl_system_remove_tree(const char *path);
// While this is on, only the user can read the files and folders that are made.
void pl_system_write_privately(bool is_on);

typedef enum { PL_CONTENT_PACK, PL_WEB_PACK } pl_pack;
pl_bytes pl_system_pack(pl_pack pack); // ask once for each

// The process

void pl_system_start(void); // before anything else
int pl_system_cores(void);
double pl_cpu_seconds(void);
int pl_system_process_id(void);
int pl_system_task_id(void); // tells apart the tasks (below) that share a process
bool pl_system_has_ended(int process_id);
// A signal to stop waits while this is on. It does not nest.
void pl_system_hold_signals(bool is_on);
// Does nothing if there is no browser.
void pl_system_open_browser(const char *url);

// Tasks: work with memory of its own, which can be stopped at any point.

enum { PL_MAX_TASKS = 8, PL_STANDARD_INPUT = 0 };

// Gives the task's id, which is above 0, or 0 if it cannot start. `run` can count on no global that
// was set before. What it prints on standard output comes to pl_system_receive.
int pl_system_start_task(void (*run)(const pl_bytes *input), pl_bytes input);
void pl_system_stop_task(int id);

typedef struct {
    int source;      // a task's id, or PL_STANDARD_INPUT
    size_t size;     // 0 once that source has ended
    bool has_failed; // a task that has ended did not reach its end
    char data[1 << 16];
} pl_piece;

// Waits for the output of any task, and for standard input if `takes_input`.
void pl_system_receive(bool takes_input, pl_piece *piece);

// Zips

typedef struct pl_archive pl_archive;
typedef struct {
    uint64_t size;    // as the zip declares it
    const char *name; // in UTF-8
    bool is_link;
} pl_archive_entry;

const char *pl_system_open_archive(pl_arena *arena, pl_bytes bytes, pl_archive **archive,
                                   int *count);
const char *pl_system_archive_entry(pl_arena *arena, pl_archive *archive, int index,
                                    pl_archive_entry *entry);
// `*is_whole` is false if the entry is damaged, or is not of the size that it declares.
const char *pl_system_extract(pl_arena *arena, pl_archive *archive, int index, char *into,
                              size_t size, bool *is_whole);
void pl_system_close_archive(void *archive);
// The bytes that zlib itself gives at level 9 and memory level 8.
pl_bytes pl_system_gzip(pl_arena *arena, pl_bytes bytes);

// HTTP

typedef struct {
    int status;
    const char *type;
    const char *policy; // Content-Security-Policy. Optional.
    pl_bytes body;      // must last until the next request
} pl_reply;

// Called for one request at a time. `host` is its Host header, or NULL.
typedef void pl_responder(void *context, const char *host, const char *path, pl_reply *reply);

// Listens on 127.0.0.1; port 0 takes any. Gives the port, or 0 if it cannot be had.
int pl_system_listen(int port, pl_responder *respond, void *context);
void pl_system_serve(void); // until Ctrl-C or SIGTERM

typedef struct {
    int status;
    pl_bytes body;
    const char *redirect; // where the server points instead, which is not followed
} pl_response;

// Sends `body` as application/octet-stream. `header` is one more, as "Name: value".
const char *pl_system_send(pl_arena *arena, const char *method, const char *url, const char *header,
                           pl_bytes body, pl_response *response);
