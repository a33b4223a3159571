#include "cli/database.h"

#include "hub/db/db.h"

#include <stdlib.h>

const char *pl_cli_database(const pl_call *call) {
    const char *address = pl_flag_text(call, "db");
    if (pl_text_empty(address)) address = getenv("PLAYLOOM_DB");
    return pl_text_empty(address) ? "playloom.db" : address;
}

int pl_cli_refuse_database(const pl_call *call, const char *cause) {
    const char *address = pl_cli_database(call);
    return pl_cli_fail(call, "cannot use %s: %s",
                       db_address_is_url(address) ? "the PostgreSQL database" : address, cause);
}
