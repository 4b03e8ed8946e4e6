"""The operating system: starting Qt, its signals, memory, the screen saver, and crashes."""
