// Signing in and up, and looking after an account.
#include "engine/online/screens/screens.h"

typedef struct {
    const char *key; // of its view value
    const char *member;
    int phrase;
    pl_field_mode mode;
} field;

static const field name = {"online-name", "name", ONLINE_NAME, PL_FIELD_TEXT};
static const field code = {"online-code", "recoveryCode", ONLINE_RECOVERY_CODE, PL_FIELD_TEXT};
static const field password = {"online-password", "password", ONLINE_PASSWORD, PL_FIELD_PASSWORD};
static const field reset = {"online-reset", "password", ONLINE_NEW_PASSWORD, PL_FIELD_PASSWORD};
static const field next = {"online-next", "newPassword", ONLINE_NEW_PASSWORD, PL_FIELD_PASSWORD};

typedef enum { SIGN_IN, SIGN_UP, RECOVER, CHANGE_PASSWORD, NEW_CODE, DELETE, FORMS } form_kind;

typedef struct {
    const char *id, *method, *url;
    const field *fields[4];
    int title, help, button;
} form;

static const form forms[FORMS] = {
    [SIGN_IN] = {"sign-in", "POST", "/api/tokens", {&name, &password}, .button = ONLINE_SIGN_IN},
    [SIGN_UP] = {"sign-up", "POST", "/api/accounts", {&name, &password}, .button = ONLINE_SIGN_UP},
    [RECOVER] = {"recover",
                 "POST",
                 "/api/accounts/recovery",
                 {&name, &code, &reset},
                 .title = ONLINE_FORGOTTEN,
                 .help = ONLINE_PASSWORD_RULE,
                 .button = ONLINE_SIGN_IN},
    [CHANGE_PASSWORD] = {"change-password",
                         "PUT",
                         "/api/accounts/password",
                         {&password, &next},
                         .title = ONLINE_CHANGE_PASSWORD,
                         .help = ONLINE_CHANGE_PASSWORD_HELP,
                         .button = ONLINE_CHANGE_PASSWORD},
    [NEW_CODE] = {"new-code",
                  "POST",
                  "/api/accounts/recovery-code",
                  {&password},
                  .title = ONLINE_NEW_CODE,
                  .help = ONLINE_NEW_CODE_HELP,
                  .button = ONLINE_NEW_CODE},
    [DELETE] = {"delete",
                "DELETE",
                "/api/accounts",
                {&password},
                .title = ONLINE_DELETE_ACCOUNT,
                .help = ONLINE_DELETE_ACCOUNT_HELP,
                .button = ONLINE_DELETE_ACCOUNT},
};

static const form *form_named(const char *id) {
    for (int i = 0; i < FORMS; i++) {
        if (pl_text_is(forms[i].id, id)) return &forms[i];
    }
    return NULL;
}

static void fields_view(pl_ui *ui, const pl_online_client *client, const form *shown) {
    for (const field *const *at = shown->fields; *at; at++) {
        PL_ADD(ui, PL_FIELD, (*at)->key, .text = PL_SAY(ui->words, (*at)->phrase),
               .mode = (*at)->mode, .value_text = pl_view_get(ui->view, (*at)->key, ""),
               .command = pl_format(ui->arena, "@set %s", (*at)->key));
    }
    if (client->failure) {
        PL_ADD(ui, PL_LABEL, "online-failure", "bad", .text = client->failure, .live = true);
    }
}

static void send_button(pl_ui *ui, const pl_online_client *client, const form *sent,
                        const char *style) {
    const char *why_not = pl_online_busy(ui, client);
    for (const field *const *at = sent->fields; *at; at++) {
        if (!pl_view_get(ui->view, (*at)->key, NULL)) why_not = PL_SAY(ui->words, ONLINE_FILL_IN);
    }
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-%s", sent->id), style,
           .text = PL_SAY(ui->words, sent->button), .disabled = why_not,
           .command = pl_format(ui->arena, "@online %s", sent->id));
}

static void open_button(pl_ui *ui, form_kind kind, const char *style) {
    PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-open-%s", forms[kind].id), style,
           .text = PL_SAY(ui->words, forms[kind].title),
           .command = pl_format(ui->arena, "@online form %s", forms[kind].id));
}

void pl_sign_in_view(pl_ui *ui, const pl_online_client *client) {
    PL_BEGIN(ui, PL_PANEL, "online-welcome", "card online-welcome",
             .text = PL_SAY(ui->words, ONLINE_WELCOME));
    pl_ui_label(ui, NULL, PL_SAY(ui->words, ONLINE_INVITATION));
    if (client->link.has_account) {
        pl_ui_label(ui, NULL, PL_SAY(ui->words, ONLINE_HAS_ACCOUNT));
        PL_ADD(ui, PL_BUTTON, "online-go", "primary", .text = PL_SAY(ui->words, ONLINE_GO_ONLINE),
               .command = "!go-online");
        PL_ADD(ui, PL_BUTTON, "online-sign-out", .text = PL_SAY(ui->words, ONLINE_SIGN_OUT),
               .command = "!sign-out");
    } else if (!pl_view_get(ui->view, "online-form", NULL)) {
        fields_view(ui, client, &forms[SIGN_IN]);
        pl_ui_panel(ui, "row");
        send_button(ui, client, &forms[SIGN_IN], "primary grow");
        send_button(ui, client, &forms[SIGN_UP], "grow");
        pl_ui_end(ui);
        open_button(ui, RECOVER, "quiet small");
        pl_ui_label(ui, "muted small", PL_SAY(ui->words, ONLINE_PASSWORD_RULE));
    }
    pl_ui_label(ui, "muted small", PL_SAY(ui->words, ONLINE_TERMS));
    pl_ui_end(ui);
}

void pl_account_view(pl_ui *ui, const pl_online_client *client) {
    PL_BEGIN(ui, PL_PANEL, "online-you", "card online-welcome",
             .text = client->name ? PL_SAY(ui->words, ONLINE_SIGNED_IN, {"name", client->name})
                                  : PL_SAY(ui->words, ONLINE_FETCHING));
    pl_ui_label(ui, "muted", PL_SAY(ui->words, ONLINE_KEPT_ON_HUB));
    pl_widget *out = PL_ADD(ui, PL_BUTTON, "online-sign-out",
                            .text = PL_SAY(ui->words, ONLINE_SIGN_OUT), .command = "!sign-out");
    if (client->outbox.text.size && client->link.is_cut_off) {
        out->confirm = (pl_confirm){.question = PL_SAY(ui->words, ONLINE_SIGN_OUT_QUESTION),
                                    .loss = PL_SAY(ui->words, ONLINE_SIGN_OUT_LOSS),
                                    .yes = out->text};
    }
    open_button(ui, CHANGE_PASSWORD, NULL);
    open_button(ui, NEW_CODE, NULL);
    open_button(ui, DELETE, "danger");
    pl_ui_end(ui);
}

void pl_account_dialogs_view(pl_ui *ui, const pl_online_client *client) {
    const form *open = form_named(pl_view_get(ui->view, "online-form", NULL));
    if (!open || !open->title) return;
    PL_BEGIN(ui, PL_DIALOG, "online-form", "online-dialog", .text = PL_SAY(ui->words, open->title),
             .command = "@online form");
    pl_ui_label(ui, NULL, PL_SAY(ui->words, open->help));
    fields_view(ui, client, open);
    send_button(ui, client, open, open == &forms[DELETE] ? "danger" : "primary");
    pl_ui_end(ui);
}

static void show_form(pl_online_client *client, const char *id) {
    static const field *const secrets[] = {&code, &password, &reset, &next};
    for (int i = 0; i < PL_COUNT(secrets); i++) {
        pl_view_set(&client->session->view, secrets[i]->key, NULL);
    }
    pl_view_set(&client->session->view, "online-form", id);
    client->failure = NULL;
}

static void accepted(pl_online_client *client, const pl_json *answer) {
    pl_view_state *view = &client->session->view;
    if (pl_view_is(view, "online-form", forms[CHANGE_PASSWORD].id)) {
        pl_online_toast(client, "good", ONLINE_PASSWORD_CHANGED);
    }
    show_form(client, NULL);
    pl_view_set(view, name.key, NULL);
    const char *fresh = pl_text_in(answer, "recoveryCode");
    if (*fresh) pl_view_set(view, "online-new-code", fresh);
}

bool pl_account_input(pl_online_client *client, const pl_command *command) {
    if (pl_text_is(command->args[0], "form")) {
        show_form(client, command->args[1]);
        return true;
    }
    const form *sent = form_named(command->args[0]);
    if (!sent) return false;
    pl_writer body = {.buf = {.arena = &client->scratch}};
    pl_begin_object(&body, NULL);
    for (const field *const *at = sent->fields; *at; at++) {
        pl_write_text(&body, (*at)->member, pl_view_get(&client->session->view, (*at)->key, ""));
    }
    pl_end_object(&body);
    pl_online_send(client, (pl_online_request){sent->method, sent->url, body.buf.data, accepted});
    return true;
}
