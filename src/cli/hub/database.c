#include "cli/hub/database.h"

#include <stdlib.h>

const char *pl_cli_database(const pl_call *call) {
    const char *address = pl_flag_text(call, "db");
    if (pl_text_empty(address)) address = getenv("PLAYLOOM_DB");
    return pl_text_empty(address) ? "playloom.db" : address;
}

int pl_cli_refuse_database(const pl_call *call, const char *cause) {
    const char *address = pl_cli_database(call);
    return pl_cli_fail(call, "cannot use %s: %s",
                       db_address_is_postgres(address) ? "the PostgreSQL database" : address,
                       cause);
}

bool pl_cli_open_database(const pl_call *call, db_link *db) {
    *db = (db_link){.source = db_source_new(pl_cli_database(call), false), .arena = call->arena};
    const char *failure = db_check_version(db);
    if (!failure) return true;
    db_fail(db, DB_BROKEN, failure);
    return pl_cli_close_database(call, db);
}

bool pl_cli_close_database(const pl_call *call, db_link *db) {
    bool is_fine = !db->fault;
    if (!is_fine) pl_cli_refuse_database(call, db->message);
    db_close(db);
    db_source_free(db->source);
    return is_fine;
}
