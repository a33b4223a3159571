// The tools that the MCP server offers.
#pragma once

#include "content/writer.h"

typedef struct {
    const char *text; // for the model
    const char *json; // the same as an object, or NULL
    bool failed;
} pl_tool_result;

void pl_mcp_list_tools(pl_writer *out);
// False if there is no such tool. `progress` may be NULL.
bool pl_mcp_call_tool(pl_arena *arena, const char *name, pl_json *arguments,
                      void (*progress)(const char *line), pl_tool_result *result);
