"""One set of dice that people play when they like. The daily box is one."""
