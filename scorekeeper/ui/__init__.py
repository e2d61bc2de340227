"""The window: pages, dialogs and the big screen."""
