// The screens of online play, which a kit shows through pl_online_view.
#pragma once

#include "engine/online/client.h"
#include "engine/parts.h"

// Each `input` takes the words after "@online", and gives whether they were its own.
void pl_sign_in_view(pl_ui *ui, const pl_online_client *client);
void pl_account_view(pl_ui *ui, const pl_online_client *client);
void pl_account_dialogs_view(pl_ui *ui, const pl_online_client *client);
bool pl_account_input(pl_online_client *client, const pl_command *command);
void pl_lots_view(pl_ui *ui, pl_online_client *client);
void pl_lot_forms_view(pl_ui *ui, pl_online_client *client);
bool pl_lot_forms_input(pl_online_client *client, const pl_command *command);
void pl_contests_view(pl_ui *ui, pl_online_client *client);
bool pl_contests_input(pl_online_client *client, const pl_command *command);

// parts.c: what they share.
typedef struct {
    const char *value;
    int phrase;
} pl_online_tab;

const char *pl_online_coins(pl_arena *arena, const pl_online_client *client, int64_t amount);
int64_t pl_online_held(const pl_online_client *client, int good);
const char *pl_online_busy(const pl_ui *ui, const pl_online_client *client); // for `disabled`
// A player's name in an answer. The account may have been deleted.
const char *pl_online_player(const pl_ui *ui, const pl_json *object, const char *key);
const char *pl_online_ago(const pl_ui *ui, const pl_online_client *client, const pl_json *time);
// Tabs that set the view value `key`. The list ends with an empty one. Gives the open one's value.
const char *pl_online_tabs(pl_ui *ui, const char *key, int label, const pl_online_tab *tabs);
int pl_online_page_number(const pl_ui *ui); // of the open list, from 1
void pl_online_pager(pl_ui *ui, const pl_json *list, int shown, int size);
void pl_online_empty(pl_ui *ui, const pl_json *loaded, int phrase);
void pl_online_row(pl_ui *ui, bool is_heading, const char *style, const char *const *cells);
