// Small pieces that the online screens share.
#include "engine/online/client.h"

const char *pl_text_in(const pl_json *object, const char *key) {
    return pl_json_text(pl_json_get(object, key), "");
}

int64_t pl_int_in(const pl_json *object, const char *key) {
    return pl_json_int(pl_json_get(object, key), 0);
}

const char *pl_online_coins(pl_arena *arena, const pl_online_client *client, int64_t amount) {
    return pl_parcel_words(arena, client->rules, (pl_parcel){client->rules->coin, amount});
}

int64_t pl_online_held(const pl_online_client *client, int good) {
    return client->kit->held(client->session->state, good);
}

const char *pl_online_tabs(pl_ui *ui, const char *key, const char *label,
                           const char *const *pairs) {
    const char *open = pl_view_get(ui->view, key, pairs[0]);
    bool is_inner = ui->open->first != NULL;
    PL_BEGIN(ui, PL_TABS, key, is_inner ? "online-inner" : NULL, .label = label);
    for (; *pairs; pairs += 2)
        PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-%s", pairs[0]),
               is_inner ? "quiet" : NULL, .text = pairs[1], .selected = pl_text_is(open, pairs[0]),
               .command = pl_format(ui->arena, "@set %s %s\n@set online-page", key, pairs[0]));
    pl_ui_end(ui);
    return open;
}

void pl_online_pager(pl_ui *ui, const pl_json *list) {
    int page = pl_view_get_int(ui->view, "online-page", 1);
    bool has_more = pl_int_in(list, "next") > 0;
    if (page <= 1 && !has_more) return;
    pl_ui_panel(ui, "row centre");
    PL_ADD(ui, PL_BUTTON, "online-earlier", .text = "Back",
           .disabled = page <= 1 ? "This is the first page." : NULL,
           .command = pl_format(ui->arena, "@set online-page %d", page - 1));
    pl_ui_text(ui, "muted", "Page %d", page);
    PL_ADD(ui, PL_BUTTON, "online-later", .text = "More",
           .disabled = has_more ? NULL : "This is the last page.",
           .command = pl_format(ui->arena, "@set online-page %d", page + 1));
    pl_ui_end(ui);
}

void pl_online_empty(pl_ui *ui, const pl_json *loaded, const char *text) {
    PL_ADD(ui, PL_LABEL, "online-empty", "card muted online-empty",
           .text = loaded ? text : "Asking the hub…");
}

void pl_online_failure(pl_ui *ui, const pl_online_client *client) {
    if (client->failure)
        PL_ADD(ui, PL_LABEL, "online-failure", "bad", .text = client->failure, .live = true);
}

void pl_online_row(pl_ui *ui, bool is_heading, const char *style, const char *const *cells) {
    PL_BEGIN(ui, PL_ROW, .style = style, .level = is_heading);
    for (; *cells; cells++) PL_ADD(ui, PL_LABEL, .text = *cells);
    pl_ui_end(ui);
}
