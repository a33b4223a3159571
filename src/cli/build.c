#include "cli/cli.h"
#include "engine/site.h"

#include <stdio.h>
#include <string.h>

// Any zip but a built one may be a game's source.
static bool is_source_zip(const pl_call *call, const char *path) {
    const char *failure = NULL;
    pl_load_options options = pl_host_load_options();
    options.quick = true;
    const pl_game *game = pl_host_open(call->arena, path, &options, &failure);
    return game && game->kit && !game->is_from_page;
}

static const char *build_zip(const pl_game *game, const pl_page_options *options, pl_buf *out) {
    pl_files site = {.arena = out->arena};
    const char *fault = pl_site_build(game, pl_host_assets(), *options, &site);
    if (fault) return fault;
    pl_bytes zip = pl_host_zip(out->arena, &site);
    pl_buf_add(out, zip.data, zip.size);
    return NULL;
}

// The address of a site's folder, from that of the folder or of its page.
static const char *folder_of(pl_arena *arena, const char *url) {
    size_t size = strcspn(url, "?#");
    url = pl_text_slice(arena, url, size);
    if (pl_text_ends(url, "/index.html"))
        return pl_text_slice(arena, url, size - strlen("index.html"));
    return pl_text_ends(url, "/") ? url : pl_format(arena, "%s/", url);
}

static int build(pl_call *call) {
    const char *output = pl_flag_text(call, "output");
    bool is_zip = pl_text_ends(output, ".zip");
    if (pl_path_is_data(output)) {
        return pl_cli_fail(
            call, "build writes a web page, not a %s file: give a name that ends in .html or .zip",
            pl_path_extension(output));
    }
    if (is_zip && is_source_zip(call, output)) {
        return pl_cli_fail(
            call, "%s holds a game's source, which this would replace: give another name", output);
    }
    const char *url = pl_flag_text(call, "url");
    if (url && !is_zip)
        return pl_cli_fail(call, "--url is for a site: give -o a name that ends in .zip");
    if (url && !pl_text_starts(url, "https://") && !pl_text_starts(url, "http://"))
        return pl_cli_fail(call, "--url must begin with https:// or http://");
    const pl_game *game = pl_cli_open(call, call->args.items[0], false);
    if (!game) return PL_EXIT_MISUSE;
    bool to_output = pl_text_is(output, "-"),
         fails_strict = game->problems.warnings && pl_flag_on(call, "strict");
    if (!to_output || !game->content || fails_strict) pl_cli_refuse_game(call, game, false);
    if (!game->content || fails_strict) return game->content ? PL_EXIT_STRICT : PL_EXIT_ERRORS;

    pl_buf page = {.arena = call->arena};
    pl_page_options options = {.sandbox = pl_flag_on(call, "sandbox"),
                               .site_url = url ? folder_of(call->arena, url) : NULL,
                               .without_comments = pl_flag_on(call, "no-comments")};
    const char *fault = is_zip ? build_zip(game, &options, &page)
                               : pl_page_build(game, pl_host_assets(), &options, &page);
    if (!fault && !to_output) fault = pl_create_file(call->arena, output, pl_buf_bytes(&page));
    if (fault) return pl_cli_fail(call, "%s", fault);
    if (to_output) {
        pl_cli_print(&page);
    } else {
        printf("Built %s (%zu KiB).\n", output, (page.size + 1023) / 1024);
    }
    return PL_EXIT_FINE;
}

const pl_cli_command pl_build_command = {
    "build",
    "GAME",
    "make one HTML file that plays offline, or a zip for a web site",
    "On any error it writes nothing. Every command opens what it builds as the game within.",
    "playloom build orchard.json -o orchard.html",
    PL_FLAGS({"output", "FILE", "the page (.html) or site (.zip) to write; - is standard output",
              'o', true},
             {"strict", NULL, "write nothing if there is a warning"},
             {"no-comments", NULL, "leave the comments in the game's files out of the page"},
             {"url", "URL", "where the site will be, so that a link to it is shown with its icon"},
             {"sandbox", NULL, "allow the kit's commands for authors, on a separate save"}),
    build};
