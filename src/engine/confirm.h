// The one way to ask before a loss.
#pragma once

// With a `question`, the page asks it, and sends the control's command only after a yes.
typedef struct {
    const char *question; // "Sell the mill?"
    const char *loss;     // what goes: "Its two workers leave, and you get nothing for it."
    const char *yes;      // the button that goes ahead: "Sell it"
} pl_confirm;
