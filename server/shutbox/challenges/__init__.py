"""The daily box: a day's dice, the parties that are its goes, and its totals."""
